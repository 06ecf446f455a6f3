"""Users' constraints and propagators in the built-in model."""

import runpy
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

import nurikave as nk
from nurikave.encodings import options
from nurikave.errors import WrongAnswerError
from nurikave.kinds import KINDS
from nurikave.referee.regions import regions
from nurikave.runtime.deadline import Deadline
from nurikave.solving.methods import solver_for
from nurikave.solving.presets import method_named
from nurikave.solving.run import Run, find_solutions
from tests.studies.examples import TWO_WAYS, codes
from tests.support import brute_force, planted, puzzle_of, small_puzzle

MODELS = Path(__file__).parents[2] / "models"
SEEDED = [small_puzzle(kind, seed) for kind in KINDS for seed in range(30)]


@pytest.fixture(autouse=True)
def own_registry(monkeypatch):
    monkeypatch.setattr(options, "hooks", {})


class Giving:
    """Gives a constraint's clauses, but each only once the assignment breaks it."""

    def __init__(self, constraint, puzzle, wall, owns):
        self.waiting, self.heard = list(constraint(puzzle, wall, owns, None)), set()
        self.assigned, self.unassigned = self.heard.add, self.heard.remove

    def clauses(self, true):
        assert self.heard == true and not any(-x in true for x in true)
        return [clause for clause in self.waiting if all(-x in true for x in clause)]


def register(sort, constraint):
    if sort == "propagator":
        nk.register_propagator("mine", partial(Giving, constraint))
    else:
        nk.register_constraint("mine", constraint)


def solutions(puzzle, method):
    return set(find_solutions(puzzle, Deadline(60), 1000, method))


def in_this_process(name, solver):
    """A new worker would take most of a test's time."""
    method = method_named(name)
    run = Run(TWO_WAYS, method, 2, solver_for(method, solver))
    run.solve(Deadline(60))
    return run.solutions(2)


@pytest.mark.parametrize(
    "method", ["sat:add=rings", "cpsat:add=rings", "sat:add=span", "sat:shapes=0,add=rings+span"]
)
def test_the_examples_lose_no_solution(method):
    for name in "rings.py", "span.py":
        runpy.run_path(MODELS / name)
    for puzzle in SEEDED:
        if len(brute_force(puzzle)) <= 8:
            assert solutions(puzzle, method) == brute_force(puzzle), puzzle.grid


@pytest.mark.parametrize(
    ("sort", "method"),
    [
        ("constraint", "sat:add=mine"),
        ("constraint", "sat-tree:presolve=on,shapes=0,add=mine"),
        ("propagator", "sat:wall=propagator,add=mine"),
    ],
)
@pytest.mark.parametrize(
    "grid", ["? . ? / . . . / . . ?", "3 . . . / . . . ? / . . . .", "1 . 2 ."]
)
def test_owns_means_that_the_clues_island_holds_the_cell(sort, method, grid):
    puzzle, asked = puzzle_of("nurikabe", grid), []
    register(sort, lambda puzzle, wall, owns, pool: [[asked[0] * owns[asked[1]]]])
    for clue in puzzle.clues:
        for cell in ((row, col) for row in range(puzzle.rows) for col in range(puzzle.cols)):
            holding = {
                shading
                for shading in brute_force(puzzle)
                if any(clue in island and cell in island for island in regions(shading, "."))
            }
            for sign, expected in (1, holding), (-1, brute_force(puzzle) - holding):
                asked[:] = sign, (clue, cell)
                assert solutions(puzzle, method) == expected, asked


def test_in_cave_owns_is_empty_and_wall_has_every_cell():
    seen = []
    nk.register_constraint("mine", lambda puzzle, wall, owns, pool: seen.append((len(wall), owns)))
    solutions(puzzle_of("cave", "2 . / . ."), "sat:add=mine")
    assert seen == [(4, {})]


@pytest.mark.parametrize("solver", ["cadical195", "cadical300"])
@pytest.mark.parametrize("sign", [1, -1])
def test_a_propagator_chooses_decisions_and_may_repeat_itself(solver, sign):
    class Chooses:
        def __init__(self, puzzle, wall, owns):
            self.wall = wall

        def clauses(self, true):
            return [[self.wall[0, 1], self.wall[1, 0]]]

        def decide(self, true):
            return sign * self.wall[0, 1]

    nk.register_propagator("mine", Chooses)
    first, _ = in_this_process("sat:shapes=0,add=mine", solver)
    assert (first[0][1] == "#") == (sign > 0)


def test_a_propagator_sees_partial_assignments():
    sizes = []

    class Looks:
        def __init__(self, puzzle, wall, owns):
            pass

        def clauses(self, true):
            sizes.append(len(true))

    nk.register_propagator("mine", Looks)
    find_solutions(planted("cave", 5, 5, 1)[0], Deadline(60), 1, "sat:add=mine")
    assert len(set(sizes)) > 2


@pytest.mark.parametrize("solver", ["cadical195", "cadical300"])
@pytest.mark.parametrize("name", ["clauses", "decide", "assigned"])
def test_an_error_in_a_propagator_is_no_proof(solver, name):
    methods = {"clauses": lambda self, true: [], name: lambda self, given: 1 / 0}
    nk.register_propagator("mine", lambda *given: type("Faulty", (), methods)())
    with pytest.raises(ZeroDivisionError):
        in_this_process("sat:shapes=0,add=mine", solver)


@pytest.mark.parametrize("sort", ["constraint", "propagator"])
def test_a_literal_of_another_part_of_the_model_is_refused(sort):
    def stray(puzzle, wall, owns, pool):
        return [[max(wall.values()) + 1]]

    class Stray:
        def __init__(self, *given):
            self.clauses = lambda true: stray(*given, None)

    nk.register_propagator("propagator", Stray)
    nk.register_constraint("constraint", stray)
    with pytest.raises(nk.InputError, match=f"{sort} uses .*neither given"):
        solutions(puzzle_of("cave", "3 . . / . . ."), f"sat-tree:add={sort}")


def test_an_unsound_clause_is_exposed_and_reaches_no_other_method():
    nk.register_constraint("mine", lambda puzzle, wall, owns, pool: [[wall[0, 1]]])
    assert nk.check(TWO_WAYS, "sat:add=mine").verdict == "unique"
    assert nk.check(TWO_WAYS, "sat").verdict == "multiple"
    with pytest.raises(WrongAnswerError, match="auto finds a solution that sat:add=mine does not"):
        nk.check(TWO_WAYS, "sat:add=mine", why=True)
    [row] = nk.crosscheck(TWO_WAYS, ["sat:add=mine", "lcg"]).to_dict("records")
    assert not row["ok"] and "disagreement" in codes(row)
    report = nk.report(nk.bench(TWO_WAYS, sweep={"add": ["off", "mine"]}))
    assert report["summary"].set_index("method").wrong.to_dict() == {
        "sat:add=off": 0,
        "sat:add=mine": 1,
    }


def test_an_export_names_its_constraints_and_holds_no_propagator(tmp_path):
    nk.register_constraint("mine", lambda puzzle, wall, owns, pool: [[wall[0, 1]]])
    [path] = nk.export(TWO_WAYS, tmp_path / "a.cnf", method="sat-tree:add=mine")
    assert "add=mine 1" in path.read_text()
    nk.register_propagator("mine", Giving)
    with pytest.raises(nk.InputError, match="a file cannot hold"):
        nk.export(TWO_WAYS, tmp_path / "b.cnf", method="sat-tree:add=mine", unique=True)


def test_rows_are_made_again_just_when_a_hook_has_changed(tmp_path):
    def hook(sign):
        class First:
            def __init__(self, puzzle, wall, owns):
                self.literal = sign * wall[0, 1]

            def decide(self, true):
                return self.literal

        return First

    def seconds(sign):
        nk.register_propagator("mine", hook(sign))
        return nk.bench(TWO_WAYS, "sat:add=mine", out=tmp_path / "rows.jsonl").seconds[0]

    first = seconds(1)
    assert seconds(1) == first
    with pytest.warns(UserWarning, match="another version of the method"):
        assert seconds(-1) != first


@pytest.mark.parametrize(
    ("method", "solver", "cause"),
    [
        ("cpsat:add=idle", None, "CP-SAT takes none"),
        ("sat:add=idle", "glucose4", "needs a propagator, which glucose4 lacks"),
        ("sat:add=idle,counting=native", None, "no native counting"),
        ("sat:add=other", None, "no constraint or propagator 'other' to add: use idle"),
        ("auto:add=idle", None, "may finish without what you add"),
        ("sat:add=flat", None, "a clause is a list of literals, not 2"),
        ("sat:shapes=0,add=cell", None, r"a literal is a number .*not \(0, 1\)"),
        ("sat:add=idle", None, r"neither clauses\(true\) nor decide\(true\)"),
    ],
)
def test_what_cannot_work_is_refused(method, solver, cause):
    nk.register_propagator("idle", lambda *given: object())
    nk.register_constraint("flat", lambda *given: [2])
    nk.register_propagator("cell", lambda *given: SimpleNamespace(decide=lambda true: (0, 1)))
    with pytest.raises(nk.InputError, match=cause):
        in_this_process(method, solver)


@pytest.mark.parametrize(("name", "function"), [("a+b", list), ("off", list), ("mine", 3)])
def test_a_bad_name_or_function_is_refused(name, function):
    with pytest.raises(nk.InputError, match=r"name|function"):
        nk.register_constraint(name, function)
