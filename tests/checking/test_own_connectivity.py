import runpy
from pathlib import Path

import pytest

import nurikave as nk
from nurikave.encodings import options
from nurikave.errors import WrongAnswerError
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from nurikave.solving.run import find_solutions
from tests.checking.test_all_methods import CORNER_CASES
from tests.support import brute_force, cli, json_lines, puzzle_of, small_puzzle

EXAMPLE = Path(__file__).parents[2] / "models" / "border_cuts.py"
SPLIT = puzzle_of("cave", "1 . 1 / . . .")


def by_steps(graph, member, roots, pool):
    """An eager way with variables of its own. With no roots, the first member is the root."""
    cells = list(graph)
    reached = {cell: pool.id() for cell in cells}
    for place, cell in enumerate(cells):
        yield [-reached[cell], member[cell]]
        if roots and cell not in roots:
            yield [-reached[cell]]
        yield from ([-reached[cell], -member[other]] for other in cells[:place] if not roots)
    for _ in cells[1:]:
        before, reached = reached, {cell: pool.id() for cell in cells}
        for cell in cells:
            yield [-reached[cell], member[cell]]
            yield [-reached[cell], before[cell], *(before[other] for other in graph[cell])]
    yield from ([-member[cell], reached[cell]] for cell in cells)


@pytest.fixture(autouse=True)
def own_registry(monkeypatch):
    monkeypatch.setattr(options, "connectivities", dict(options.connectivities))
    nk.register_connectivity("Steps", by_steps)
    runpy.run_path(str(EXAMPLE))


@pytest.mark.parametrize("backend", ["sat", "cpsat"])
@pytest.mark.parametrize("way", ["Steps", "border"])
@pytest.mark.parametrize("kind", KINDS)
def test_it_serves_every_region_of_both_kinds_on_both_backends(kind, way, backend):
    ringed = "? ? ? / ? . ? / ? ? ?"  # a cave's wall has no cell of the edge to reach
    puzzles = [puzzle_of(kind, grid) for grid in [*CORNER_CASES, ringed]]
    method = f"{backend}:open={way},wall={way},shapes=0,implied=off"
    for puzzle in puzzles + [small_puzzle(kind, seed) for seed in range(40)]:
        if len(brute_force(puzzle)) <= 14:
            found = find_solutions(puzzle, Deadline(60), 100, method)
            assert sorted(found) == sorted(brute_force(puzzle)), puzzle.grid


def test_the_example_reaches_the_workers_of_a_batch(tmp_path):
    puzzles = [small_puzzle(kind, seed) for kind in KINDS for seed in range(8)]
    nk.write(puzzles, tmp_path / "set.jsonl")
    flags = "--plugin", EXAMPLE, "--method", "sat:open=border,wall=border", "--jobs", 2, "--json"
    lines = json_lines(cli("count", tmp_path / "set.jsonl", *flags).stdout)
    assert [line["count"] for line in lines] == [len(brute_force(puzzle)) for puzzle in puzzles]
    assert "border" in cli("methods", "--options", "--plugin", EXAMPLE).stdout


def test_reports_set_it_beside_the_built_in_ones_and_only_where_the_rest_is_equal(tmp_path):
    names = ["sat-tree", "sat:open=border,wall=border", "sat:wall=Steps", "sat-flow:implied=off"]
    names += ["sat:implied=off", "sat:open=propagator,wall=propagator"]  # on another solver
    nk.bench(nk.bank(size=5, count=2, seed=1), names, out=tmp_path / "rows.jsonl")
    options.connectivities.clear()  # a report needs only the rows
    report = nk.report(tmp_path / "rows.jsonl", out=tmp_path / "report.html")
    assert report["encodings"][["backend", "connectivity"]].values.tolist() == [
        ["SAT", "open=lazy, wall=Steps"],
        ["SAT", "tree"],
        ["SAT", "border"],
        ["SAT (implied=off)", "lazy"],
        ["SAT (implied=off)", "flow"],
    ]
    confounded = nk.report(nk.bench(nk.bank(size=5, count=1, seed=1), ["sat-lazy", "sat-tree"]))
    assert "encodings" not in confounded.tables


def test_rows_tell_its_version():
    rows = nk.bench(SPLIT, ["sat", "sat:wall=Steps", "sat:wall=border"])
    assert rows.method_version.nunique() == 3


def test_an_eager_one_can_be_exported_and_a_lazy_one_says_why_not(tmp_path):
    nk.export(SPLIT, tmp_path / "a.cnf", method="sat:open=Steps,wall=Steps")
    with pytest.raises(nk.InputError, match="lazy"):
        nk.export(SPLIT, tmp_path / "a.cnf", method="sat:open=border,wall=Steps")


@pytest.mark.parametrize(
    ("function", "cuts", "error", "cause"),
    [
        (lambda *region: None, None, WrongAnswerError, "false solution"),
        (lambda *region: [[0]], None, nk.InputError, "uses 0"),
        (lambda *region: [], lambda *region: [[10**6]], nk.InputError, "neither given"),
        (lambda *region: [], lambda *region: [[1]], nk.InputError, "do not rule out"),
    ],
)
def test_a_faulty_one_gives_no_verdict(function, cuts, error, cause):
    nk.register_connectivity("faulty", function, cuts)
    with pytest.raises(error, match=cause):
        nk.check(SPLIT, "sat:open=faulty,implied=off")


def test_a_built_in_name_cannot_be_taken():
    with pytest.raises(nk.InputError, match="built-in connectivity"):
        nk.register_connectivity("flow", by_steps)
