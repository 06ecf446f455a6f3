import random

import pytest

import nurikave as nk
from nurikave._layouts import start_cave, start_walk
from nurikave.bitboard import Board
from nurikave.board import rows_of
from nurikave.generation.cave import CaveStyle
from nurikave.generation.nurikabe import (
    fewest_open,
    lattice,
    lattice_by_lake,
    most_open,
)
from nurikave.generation.orders import checked_settings
from nurikave.generation.seeded_random import SeededRandom, digest
from nurikave.kinds import KINDS, part_of
from nurikave.referee.regions import regions
from nurikave.runtime.deadline import Deadline
from tests.support import _layouts

SIZES = [(1, 1), (1, 6), (5, 1), (2, 2), (2, 7), (4, 4), (7, 6)]


def broken(kind, size, draft):
    return nk.broken_rules(nk.Puzzle(kind, *size, draft.clues), rows_of(draft.solution, size[1]))


def started(size, wall, symmetry=None, kind="nurikabe"):
    rng, settings = SeededRandom(size, wall), checked_settings(kind, *size, symmetry=symmetry)
    looks = part_of(settings.kind, "generation").drawn_looks(settings, "medium", rng, 1)
    return start_walk(rng, settings.demands, looks, "".join(Board(*size).shading(wall)), [])


def test_the_core_draws_what_python_would():
    ours, pythons = SeededRandom("a", 1), random.Random(digest("a", 1))
    assert [ours.fraction() for _ in range(1000)] == [pythons.random() for _ in range(1000)]


@pytest.mark.parametrize("symmetry", [None, "rotational"])
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_walk_keeps_its_layout_legal(kind, size, symmetry):
    draft = started(size, lattice(Board(*size)) if kind == "nurikabe" else 0, symmetry, kind)
    for _ in range(30):
        assert not broken(kind, size, draft)
        draft.shape(Deadline(60), 1)


@pytest.mark.parametrize("size", SIZES)
def test_a_sown_cave_is_legal_and_finished_by_its_tier(size):
    demands, style = checked_settings("cave", *size).demands, CaveStyle(1, False, False, False)
    drafts = [start_cave(SeededRandom(size, seed), demands, style, "") for seed in range(30)]
    sown = [draft for draft in drafts if draft.sow(Deadline(60), "medium", [1, 2, 3, 4], 500)]
    assert sown
    for draft in sown:
        grade = nk.grade(nk.Puzzle("cave", *size, draft.clues), max_tier="medium")
        assert grade.outcome == "solved" and "".join(grade.marks) == draft.solution


@pytest.mark.parametrize("size", SIZES)
def test_a_lake_is_legal(size):
    for most in range(1, size[0] * size[1] + 1):
        wall = lattice_by_lake(Board(*size), most, SeededRandom(most))
        assert not broken("nurikabe", size, started(size, wall))


@pytest.mark.parametrize("tier", ["easy", "medium"])
def test_a_repair_ends_where_the_grade_does(tier):
    draft, repaired = started((7, 7), lattice(Board(7, 7))), 0
    for _ in range(20):
        draft.shape(Deadline(60), 3)
        is_finished = draft.repair(Deadline(60), tier, 100)
        grade = nk.grade(nk.Puzzle("nurikabe", 7, 7, draft.clues), max_tier=tier)
        assert is_finished == ("".join(grade.marks) == draft.solution)
        repaired += is_finished
    assert repaired >= 10


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("share", [0.2, 0.6, 1])
def test_a_dug_cave_is_legal_and_each_tier_leaves_what_the_grade_does(size, share):
    wanted = max(1, round(share * size[0] * size[1]))
    demands = checked_settings("cave", *size).demands
    demands = demands._replace(least_open=wanted - 1, most_open=wanted + 1)
    style, start = CaveStyle(wanted, True, False, False), "." * size[0] * size[1]
    drafts = (start_cave(SeededRandom(size, seed), demands, style, start) for seed in range(50))
    draft = next(draft for draft in drafts if draft.dig(Deadline(60), "medium"))
    draft.show_enough(Deadline(60), "medium", 2, 1, 9)
    draft.strip(Deadline(60), "hard")
    assert abs(draft.solution.count(".") - wanted) <= 1
    assert not broken("cave", size, draft)
    for tier in "easy", "medium", "hard":
        grade = nk.grade(nk.Puzzle("cave", *size, draft.clues), max_tier=tier)
        assert draft.undecided(Deadline(60), tier, []) == "".join(grade.marks).count("?")


@pytest.mark.parametrize("size", [(1, 6), (2, 5), (3, 3), (3, 4)])
def test_the_bounds_that_refuse_settings_refuse_no_real_layout(size):
    for shading in _layouts("nurikabe", *size):
        islands = [len(island) for island in regions(shading, ".")]
        assert fewest_open(*size) <= sum(islands) <= most_open(*size, max(islands, default=1))
