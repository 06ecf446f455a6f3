import re
import subprocess
from pathlib import Path

import pytest
from ortools.sat.python import cp_model

import nurikave as nk
from tests.support import brute_force, cli, need_program, puzzle_of

EXPORTS = Path(__file__).parents[2] / "models" / "exports"
PUZZLES = [
    puzzle_of("nurikabe", "1 . . . / . . . . / . 7 . . / . . . ."),
    puzzle_of("cave", "2 . . . / . . 4 . / . 3 . ."),
]


def shading_of(puzzle, is_wall):
    return tuple(
        "".join(".#"[is_wall[f"R{row + 1}C{col + 1}"]] for col in range(puzzle.cols))
        for row in range(puzzle.rows)
    )


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize("method", ["sat-flow", "sat-tree"])
def test_a_stand_alone_solver_decodes_to_a_solution(tmp_path, puzzle, method):
    path = tmp_path / "puzzle.cnf"
    nk.export(puzzle, path, method=method)
    answer = subprocess.run([need_program("cadical"), path], capture_output=True, text=True).stdout
    true = {word for line in answer.splitlines() if line[:2] == "v " for word in line.split()}
    names = re.findall(r"^c wall (R\d+C\d+) (\d+)$", path.read_text(), re.MULTILINE)
    is_wall = {name: variable in true for name, variable in names}
    assert shading_of(puzzle, is_wall) in brute_force(puzzle)


@pytest.mark.parametrize("method", ["cpsat-flow", "cpsat-tree", "cpsat-loop"])
def test_a_cpsat_file_loads_and_decodes_to_a_solution(tmp_path, method):
    path = tmp_path / "puzzle.pb.txt"
    nk.export(PUZZLES[1], path, method=method)
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    model.proto.parse_text_format(path.read_text())
    solver.parameters.num_workers = 1
    solver.parameters.catch_sigint_signal = False
    solver.solve(model)
    values = zip(model.proto.variables, solver.response_proto.solution, strict=True)
    is_wall = {variable.name.removeprefix("wall_"): value for variable, value in values}
    assert shading_of(PUZZLES[1], is_wall) in brute_force(PUZZLES[1])


@pytest.mark.parametrize(
    ("method", "reason"), [("auto", "lazy"), ("cpsat-lazy", "lazy"), ("search", "no solver")]
)
def test_a_method_with_no_complete_model_is_refused(tmp_path, method, reason):
    done = cli("export", "cave/2/2/2i", "--method", method, "--out", tmp_path / "model")
    assert (done.returncode, reason in done.stderr) == (2, True)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "name", ["sat-flow.cnf", "sat-tree.cnf", "cpsat-flow.txt", "cpsat-tree.txt", "cpsat-loop.txt"]
)
def test_the_sample_exports_are_current(name):
    """`make exports` renews them."""
    done = cli("export", "cave/2/2/2i", "--method", Path(name).stem)
    assert done.stdout == (EXPORTS / name).read_text()
