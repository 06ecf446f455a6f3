from collections import Counter

import pytest

import nurikave as nk
from nurikave.bitboard import Board
from nurikave.generation.seeds import SeededRandom
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from nurikave.suite import escapes, pigeonholes
from nurikave.suite.families import FAMILIES
from nurikave.suite.planting import Planter
from nurikave.symmetry import canonical_form
from tests.support import cli, json_lines

SHOWN = {"none": 0, "unique": 1, None: 1, "multiple": 2}
PIGEONHOLES = {"nurikabe": pigeonholes.island_clues, "cave": pigeonholes.cave_clues}
ESCAPES = {"nurikabe": escapes.islands, "cave": escapes.cave}


def assert_shows_its_answer(puzzle):
    shown = {puzzle.fields.get(name) for name in ("solution", "second_solution")} - {None}
    assert len(shown) == SHOWN[puzzle.verdict]
    assert not any(nk.broken_rules(puzzle, solution) for solution in shown)


def test_the_suite_is_whole_and_shows_its_answers():
    suite = nk.instances()
    assert len({canonical_form(puzzle)[0] for puzzle in suite}) == len(suite) >= 200
    assert Counter(puzzle.family for puzzle in suite) == {
        name: len(family.in_suite) for name, family in FAMILIES.items()
    }
    for puzzle in suite:
        assert_shows_its_answer(puzzle)


@pytest.mark.parametrize("name", [name for name in FAMILIES if name != "evolved"])
def test_a_seed_makes_the_suites_instance_again(name):
    shipped = nk.instances(name)[0]
    (made,) = nk.instances(name, size=shipped.size, seed=shipped.seed)
    assert made.to_json() == shipped.to_json()


@pytest.mark.parametrize("size", [5, pytest.param(7, marks=pytest.mark.sweep)])
def test_fresh_instances_have_the_verdict_that_they_claim(size):
    puzzles = nk.instances(size=size, count=2, seed=9)
    assert len(puzzles) == 2 * len(FAMILIES)
    for puzzle in puzzles:
        assert (puzzle.kind, puzzle.rows) == (FAMILIES[puzzle.family].kind, size)
        assert_shows_its_answer(puzzle)
        assert puzzle.verdict in (None, nk.check(puzzle, "sat-tree").verdict)


def test_the_hard_instances_are_of_the_suite_and_are_made_again_without_a_solver():
    hard = nk.instances(hard=True)
    assert hard == [each for each in nk.instances() if "hard" in each.fields]
    assert Counter((each.kind, each.verdict) for each in hard) == {
        ("nurikabe", "none"): 7,
        ("cave", "none"): 13,
        ("nurikabe", "unique"): 5,
        ("cave", "unique"): 5,
    }
    for each in hard:
        planter = Planter(
            Board(each.size, each.size),
            SeededRandom(each.family, each.size, each.seed),
            Deadline(600),
        )
        assert each.clues == FAMILIES[each.family].make(planter, None).puzzle.clues


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("side", range(15, 21))
def test_pigeonholes_lack_just_one_cell(kind, side):
    puzzles = (PIGEONHOLES[kind](side, SeededRandom(side), lack) for lack in (0, 1))
    verdicts = [nk.check(nk.Puzzle(kind, side, side, clues), "lcg").verdict for clues in puzzles]
    assert verdicts == ["multiple", "none"]


@pytest.mark.parametrize(
    ("kind", "sides"), [("nurikabe", range(5, 19)), ("cave", [*range(5, 14), *range(23, 28)])]
)
def test_an_escape_is_the_only_solution_at_any_side(kind, sides):
    for side in sides:
        clues, solution = ESCAPES[kind](side, SeededRandom(side))
        result = nk.check(nk.Puzzle(kind, side, side, clues), "lcg")
        assert (result.verdict, result.solutions) == ("unique", (solution,))


def test_a_wall_in_pieces_breaks_no_other_rule():
    planter = Planter(Board(9, 9), SeededRandom(1), Deadline(60))
    wall = planter.islands(7, 0.64, wall_pieces=6)
    puzzle = nk.Puzzle("nurikabe", 9, 9, planter.island_clues(wall))
    assert {each.rule for each in nk.broken_rules(puzzle, planter.board.shading(wall))} == {
        "split-wall"
    }


def test_evolving_raises_the_conflicts_of_the_method_that_is_named():
    def conflicts(puzzle):
        return nk.check(puzzle, "sat-tree").statistics.conflicts

    (evolved,) = nk.instances("evolved", size=6, seed=1, method="sat-tree")
    usual = nk.generate_many("nurikabe", 10, rows=6, island_share=0.55, seed=1)
    assert conflicts(evolved) > 2 * max(map(conflicts, usual))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"families": "mazes"}, "no family 'mazes': use large-islands"),
        ({"size": 4}, "5 to 128"),
        ({"hard": True, "size": 9}, "take no size"),
        ({"hard": True, "families": "evolved"}, "pigeonhole-cave and escape-cave do"),
        ({"count": 0}, "from 1"),
        ({"families": "evolved", "kind": "cave"}, "none of these"),
        ({"families": "evolved", "method": "search"}, "must have a solver"),
    ],
)
def test_bad_orders(options, cause):
    with pytest.raises(nk.InputError, match=cause):
        nk.instances(**options)


def test_the_command(tmp_path):
    assert [each["family"] for each in json_lines(cli("instances", "--list", "--json").stdout)] == [
        *FAMILIES
    ]
    assert cli("instances", "--kind=cave", "--out", tmp_path / "a.jsonl").returncode == 0
    assert list(nk.read(tmp_path / "a.jsonl")) == nk.instances(
        ["sparse-cave", "minimal-cave", "pigeonhole-cave", "escape-cave"]
    )
    assert len(cli("instances", "--hard", "--kind=cave").stdout.splitlines()) == 18
    late = cli("instances", "thin-walls", "--size=100", "--timeout=0.2")
    assert (late.returncode, "no thin-walls instance of size 100" in late.stderr) == (3, True)
