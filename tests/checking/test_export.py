import re
import subprocess
from pathlib import Path

import pytest
from ortools.sat.python import cp_model

import nurikave as nk
from tests.support import brute_force, cli, json_lines, need_program, puzzle_of, small_puzzle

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
@pytest.mark.sweep
def test_the_sample_exports_are_current(name):
    """`make exports` renews them."""
    done = cli("export", "cave/2/2/2i", "--method", Path(name).stem)
    assert done.stdout == (EXPORTS / name).read_text()


def is_satisfiable(path):
    if path.suffix == ".cnf":
        status = subprocess.run([need_program("cadical"), path], capture_output=True).returncode
        return {10: True, 20: False}[status]
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    model.proto.parse_text_format(path.read_text())
    solver.parameters.num_workers = 1
    solver.parameters.catch_sigint_signal = False
    return {cp_model.OPTIMAL: True, cp_model.INFEASIBLE: False}[solver.solve(model)]


@pytest.mark.parametrize(
    "method",
    [
        *("auto", "sat-lazy", "sat-tree", "sat-flow:presolve=on", "sat:shapes=0,implied=off"),
        *("sat:open=propagator,wall=propagator", "cpsat:implied=off", "cpsat-flow"),
    ],
)
def test_the_uniqueness_question_is_unsatisfiable_just_without_a_second_solution(tmp_path, method):
    puzzles = [small_puzzle(kind, seed) for kind in ("nurikabe", "cave") for seed in range(25)]
    counts = [len(brute_force(puzzle)) for puzzle in puzzles]
    assert {0, 1, 2} <= set(counts)
    larger = [*nk.bank(size=10, count=2, seed=1), nk.generate("cave", level=8, seed=1)]
    paths = nk.export(puzzles + larger, tmp_path / "new", method=method, unique=True, jobs=1)
    assert list(map(is_satisfiable, paths)) == [count > 1 for count in counts] + [False] * 3


def test_a_set_gets_a_file_a_puzzle_within_the_folder(tmp_path):
    ids = "../../up", "same", "same", "ぬりかべ", "x" * 999
    nk.write([PUZZLES[1].replace(id=id) for id in ids], tmp_path / "set.jsonl")
    done = cli("export", tmp_path / "set.jsonl", "missing", "--out", tmp_path / "out", "--json")
    *written, unread = json_lines(done.stdout)
    assert done.returncode == 2 and "error" in unread
    assert [Path(line["path"]) for line in written] == sorted((tmp_path / "out").iterdir())
    assert [Path(line["path"]).stem for line in written[:4]] == [
        "0001-up",
        "0002-same",
        "0003-same",
        "0004-cave",
    ]


@pytest.mark.parametrize("out", [[], ["--out", "one.cnf"]])
def test_several_puzzles_do_not_share_a_file(tmp_path, out):
    done = cli("export", "cave/2/2/2i", "cave/2/2/3i", *out, cwd=tmp_path)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert "write them to a folder" in done.stderr


def test_one_puzzles_question_goes_to_a_folder_unless_the_name_is_a_files(tmp_path):
    assert nk.export(PUZZLES[0], tmp_path / "a.cnf", unique=True) == [tmp_path / "a.cnf"]
    assert nk.export(PUZZLES[0], tmp_path / "b", unique=True) == [tmp_path / "b/0001-puzzle.cnf"]
    assert nk.export(PUZZLES[0], tmp_path / "c") == [tmp_path / "c"]
