"""One suite for every option but `add`: a new value is picked up by itself."""

from collections import defaultdict
from functools import cache
from itertools import combinations, product

import pytest

import nurikave as nk
from nurikave.backends.cnf import CnfModel
from nurikave.encodings.options import MEANINGS, values_of
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from nurikave.solving.methods import solver_for
from nurikave.solving.presets import method_named
from nurikave.solving.run import encode_method, find_solutions, propagated
from tests.checking.test_all_methods import CORNER_CASES
from tests.support import brute_force, cli, json_lines, planted, puzzle_of, small_puzzle

VALUES = {key: values_of(key) or ["0", "2", "30", "500"] for key in MEANINGS if key != "add"}
SINGLES = [(key, value) for key, values in VALUES.items() for value in values]
BACKENDS = "sat", "cpsat"


def named(backend, settings):
    """Islands are listed only if asked, since on small boards that leaves none to connect."""
    settings = {"shapes": "0"} | settings
    if "loop" in settings.values():
        settings = {"open": "loop", "wall": "loop"} | settings
    return f"{backend}:{','.join(f'{key}={value}' for key, value in settings.items())}"


def cannot_work(backend, settings):
    ways = {settings[key] for key in ("open", "wall") if key in settings}
    if backend == "cpsat":
        is_counted = settings.get("counting", "native") == "native"
        return "propagator" in ways or not is_counted or ("loop" in ways and len(ways) > 1)
    return "loop" in ways or ("propagator" in ways and settings.get("counting") == "native")


def assert_counts_rightly(backend, settings, puzzles):
    name = named(backend, settings)
    if cannot_work(backend, settings):
        with pytest.raises(nk.InputError, match=r"in the method .*(loop|propagator|counting)"):
            method_named(name)
        return
    for puzzle in puzzles:
        if puzzle.kind in method_named(name).kinds:
            found = find_solutions(puzzle, Deadline(120), limit=100, method=name)
            assert sorted(found) == sorted(brute_force(puzzle)), (name, puzzle.kind, puzzle.grid)


def boards(seeds, most_solutions):
    puzzles = (small_puzzle(kind, seed) for seed in seeds for kind in KINDS)
    return [puzzle for puzzle in puzzles if len(brute_force(puzzle)) <= most_solutions]


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize(("key", "value"), SINGLES)
def test_every_value_finds_what_brute_force_finds(backend, key, value):
    corners = [puzzle_of(kind, grid) for kind in KINDS for grid in CORNER_CASES]
    most = 30 if backend == "sat" else 6  # CP-SAT starts anew for each
    corners = [puzzle for puzzle in corners if len(brute_force(puzzle)) <= most]
    assert_counts_rightly(backend, {key: value}, corners + boards(range(40), most))


@pytest.mark.sweep
@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize("keys", list(combinations(VALUES, 2)), ids="+".join)
def test_every_pair_of_values_finds_what_brute_force_finds(backend, keys):
    pool = [puzzle for puzzle in boards(range(150), 8) if puzzle.rows * puzzle.cols >= 9]
    for turn, values in enumerate(product(*(VALUES[key] for key in keys))):
        puzzles = pool[turn % 8 :: 8]
        assert {puzzle.kind for puzzle in puzzles} == set(KINDS)
        assert_counts_rightly(backend, dict(zip(keys, values, strict=True)), puzzles)


class Parts(CnfModel):
    """Notes each part's constraints, with variables numbered within the part that made them."""

    def __init__(self):
        super().__init__(Deadline(60))
        self.names, self.made, self.parts = {1: "true"}, defaultdict(int), defaultdict(list)

    def new_literals(self, count):
        for variable in (variables := super().new_literals(count)):
            self.made[self.current_part] += 1
            self.names[variable] = self.current_part, self.made[self.current_part]
        return variables

    def note(self, relation, literals, *bound):
        named_literals = [(literal > 0, self.names[abs(literal)]) for literal in literals]
        self.parts[self.current_part].append((relation, named_literals, *bound))

    def add_clauses(self, clauses):
        for clause in clauses:
            self.note("or", clause)

    def at_most(self, literals, bound):
        self.note("at most", literals, bound)

    def exactly(self, literals, count):
        self.note("exactly", literals, count)

    exactly_by_halves = exactly

    def propagate(self, literals, cuts):
        self.note("propagator", literals.values())


@cache
def parts_of(name, puzzle):
    model, method = Parts(), method_named(name)
    remainder = propagated(puzzle, model.deadline) if method.options["presolve"] != "off" else None
    for cutter in encode_method(puzzle, method, model, remainder).cutters:
        part = "cycles" if cutter.__name__ == "cut_cycles" else "connectivity"
        model.parts[f"{part} cuts"].append(cutter.__name__)
    return model.parts


def changed_parts(one, other, puzzle):
    first, second = parts_of(one, puzzle), parts_of(other, puzzle)
    return {part for part in {*first, *second} if first[part] != second[part]}


# Listing an island stands for its size and its connectivity. Cycles are stated over contacts,
# which are implied constraints themselves.
OWN_PARTS = {
    "open": {"open", "connectivity cuts"},
    "wall": {"wall", "connectivity cuts"},
    "cycles": {"cycles", "cycles cuts"},
    "implied": {"implied", "contacts"},
    "counting": set(),
    "shapes": {"shapes", "rules", "open", "implied"},
}
LARGER = [
    *nk.bank(size=8, count=3, seed=1),
    *(planted(kind, 6, 7, seed, unknown=0.2)[0] for kind in KINDS for seed in range(2)),
    nk.Puzzle("nurikabe", 5, 5, {(0, 0): 9, (4, 4): 9}),
]


@pytest.mark.parametrize("key", OWN_PARTS)
def test_an_option_changes_only_its_own_part_of_the_model(key):
    base = {"open": "tree", "wall": "tree", "shapes": "0"}
    names = [named("sat", base | {key: value}) for value in VALUES[key] if value != "loop"]
    for one, other in combinations(names, 2):
        changed = set().union(*(changed_parts(one, other, puzzle) for puzzle in LARGER))
        assert changed <= OWN_PARTS[key], (one, other)
        is_same_there = key == "counting" or ("wall=lazy" in one and "wall=hybrid" in other)
        assert changed or is_same_there, (one, other)


def test_listing_shapes_only_takes_islands_away_from_the_other_parts():
    for puzzle in LARGER:
        listed, unlisted = parts_of("sat:shapes=500", puzzle), parts_of("sat:shapes=0", puzzle)
        assert not unlisted["shapes"]
        for part in "rules", "implied":
            assert all(constraint in unlisted[part] for constraint in listed[part])


def test_counting_changes_the_clauses_and_nothing_that_is_counted():
    sizes = {
        nk.check(LARGER[0], f"sat:shapes=0,counting={value}").statistics.variables
        for value in VALUES["counting"]
    }
    assert len(sizes) >= len(VALUES["counting"]) - 2


def test_the_presolve_only_settles_cells_and_leaves_the_rest_to_the_solver():
    cave = LARGER[-2]
    assert changed_parts("sat-tree", "sat-tree:presolve=on", cave) == {"presolve"}
    off, on = (nk.check(LARGER[0], f"sat-tree:presolve={x}").statistics for x in ("off", "on"))
    assert off.presolved_cells is None and on.presolved_cells > len(LARGER[0].clues)
    assert 0 <= on.variables < off.variables


@pytest.mark.parametrize("method", [m for m in nk.methods() if m.encoding], ids=lambda m: m.name)
def test_a_preset_is_its_options(method):
    spelled = named(method.backend, {key: str(value) for key, value in method.options.items()})
    puzzle = LARGER[-2 if method.name == "cpsat-loop" else 0]
    preset, same = (nk.check(puzzle, name).statistics for name in (method.name, spelled))
    assert (preset.variables, preset.constraints, preset.conflicts) == (
        same.variables,
        same.constraints,
        same.conflicts,
    )


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("sat:wal=flow", "no option 'wal': use open, wall"),
        ("sat:wall=flo", "wall is one of lazy, layers.*not 'flo'"),
        ("sat:wall=flow,WALL=tree", "given twice"),
        ("sat:wall", "expected KEY=VALUE"),
        ("sat:", "expected KEY=VALUE"),
        ("sat:shapes=-1", "whole number"),
        ("sat:shapes=" + "9" * 5000, "whole number"),
        ("search:wall=flow", "search has no options"),
        ("sat-elimination", "no method"),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_option_is_refused_with_the_cause(name, cause):
    with pytest.raises(nk.InputError, match=cause):
        nk.check(LARGER[0], name)


@pytest.mark.parametrize(
    ("method", "solver", "cause"),
    [
        ("sat:wall=propagator", "glucose4", "needs a propagator, which glucose4 lacks"),
        ("sat:counting=native", "cadical195", "needs native counting"),
        ("sat", "cpsat:workers=2", "takes no solver"),
        ("cpsat", "glucose4", "takes no solver"),
    ],
)
def test_a_solver_that_cannot_serve_the_options_is_refused(method, solver, cause):
    with pytest.raises(nk.InputError, match=cause):
        solver_for(method_named(method), solver)


def test_a_propagator_cuts_within_one_solve_and_before_a_candidate_is_whole(monkeypatch):
    from nurikave.backends.propagator import CutFollower
    from nurikave.backends.sat import SatModel

    early, solves, cut, solve = [], [], CutFollower.clauses, SatModel.solve

    def noting_cut(self):
        cuts = cut(self)
        early.append(bool(cuts) and sum(map(int.bit_count, self._decided)) < len(self._literals))
        return cuts

    monkeypatch.setattr(CutFollower, "clauses", noting_cut)
    monkeypatch.setattr(SatModel, "solve", lambda self: solves.append(1) or solve(self))
    puzzle = nk.generate("cave", level=8, seed=1)
    found = find_solutions(puzzle, Deadline(60), method="sat:open=propagator,wall=propagator")
    assert found == (puzzle.solution,) and any(early) and len(solves) == 2


def test_options_are_listed_and_reach_results_and_rows():
    listed = json_lines(cli("methods", "--options", "--json").stdout)
    shared = {line["key"]: line["values"] for line in listed if "method" not in line}
    assert shared == VALUES | {"shapes": [], "add": ["off"]}
    assert (listed[-1]["method"], listed[-1]["key"]) == ("asp", "configuration")
    assert "elimination" in cli("methods", "--options").stdout
    presets = {
        line["name"]: line["options"] for line in json_lines(cli("methods", "--json").stdout)
    }
    assert presets["sat-flow"] == presets["sat"] | {"open": "flow", "wall": "flow"}
    (row,) = nk.bench(LARGER[0], "sat-flow: wall = Tree").to_dict("records")
    assert (row["method"], row["options"]) == (
        "sat-flow:wall=Tree",
        presets["sat-flow"] | {"wall": "tree"},
    )


def test_in_a_cross_check_no_option_borrows_the_search():
    (row,) = nk.crosscheck(LARGER[0], ["sat:presolve=on", "search"]).to_dict("records")
    assert row["ok"] and row["runs"][0]["presolved_cells"] is None
