"""A step frames all that it rests on, and no more."""

import re
from collections import Counter
from functools import cache

import pytest

import nurikave as nk
from nurikave.deduction.steps import step_panel
from nurikave.deduction.techniques import TECHNIQUE_NAMED
from nurikave.deduction.trace import Trace
from nurikave.drawing.svg import draw_panels
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from tests.deduction.boards import marks_from, steps_alone, with_chains

# With only its fence marked, a wall's one exit is a link.
GENERAL = {"wall-exit": "wall-link"}
TRIMMED = {"out-of-reach", "island-border", "island-room", "must-see"}


@cache
def steps_of(kind):
    puzzles = nk.generate_many(kind, 25, rows=10, what_ifs=(3, 99), seed=2)
    return [step for puzzle in puzzles for step in with_chains(nk.explain(puzzle).steps)]


def follows_from(step, cells):
    marks = marks_from(step.marks, cells)
    technique = TECHNIQUE_NAMED[GENERAL.get(step.technique, step.technique)]
    alone = steps_alone(technique, step.puzzle, marks)
    return all(
        {cell for each in alone for cell in getattr(each, value)} >= set(getattr(step, value))
        for value in ("wall", "open")
    )


@pytest.mark.parametrize("kind", KINDS)
def test_a_step_follows_from_its_support_alone(kind):
    steps = [s for s in steps_of(kind) if not (s.chain or s.supposed)]
    assert len({step.technique for step in steps}) >= 8
    for step in steps:
        assert follows_from(step, step.support), (step.puzzle.grid, step.reason)


@pytest.mark.parametrize("kind", KINDS)
def test_a_contradiction_shows_from_its_support_alone(kind):
    ends = [step for step in steps_of(kind) if step.technique == "contradiction"]
    assert len(Counter(step.facts["fault"] for step in ends)) >= 4
    for step in ends:
        marks = marks_from(step.marks, step.support)
        assert Trace(step.puzzle, Deadline(60), "medium", start=marks).contradiction, step.reason


@pytest.mark.parametrize("kind", KINDS)
def test_a_wall_is_framed_only_if_it_is_needed(kind):
    tried = 0
    for step in (s for s in steps_of(kind) if s.technique in TRIMMED and not s.supposed):
        marks, technique = step.marks, TECHNIQUE_NAMED[step.technique]
        for row, col in (cell for cell in step.support if marks[cell[0]][cell[1]] == "#"):
            fewer = marks_from(marks, set(step.support) - {(row, col)})
            for other in steps_alone(technique, step.puzzle, fewer)[:1]:
                is_same = {*other.wall, *other.open} >= {*step.wall, *step.open}
                assert not (is_same and other.facts == step.facts), (marks, step.reason)
            tried += 1
    assert tried > 100


@pytest.mark.parametrize("kind", KINDS)
def test_no_direct_step_frames_half_the_board_and_each_frames_the_pieces_that_it_names(kind):
    for step in (each for each in steps_of(kind) if not each.chain):
        assert len(step.support) < 50 or "clues leave" in step.reason  # which counts all the wall
        named = re.findall(
            r"(?:he wall at|he open cell|open cells at|he \d+ at) R(\d+)C(\d+)", step.reason
        )
        assert {(int(r) - 1, int(c) - 1) for r, c in named} <= set(step.support), step.reason


def test_an_island_with_no_shape_says_what_it_must_reach():
    solves = map(nk.explain, nk.bank(difficulty="hard", size=10))
    steps = (step for solve in solves for step in with_chains(solve.steps))
    ends = [s for s in steps if s.facts.get("fault") == "no-shape"]
    assert any(step.facts["strays"] for step in ends) and any(s.facts["blocks"] for s in ends)
    for step in ends:
        assert all(set(stray) <= set(step.support) for stray in step.facts["strays"])
        assert ("2×2 block" in step.reason) == bool(step.facts["blocks"])
        assert bool(re.search("open cell R|cells at R", step.reason)) == bool(step.facts["strays"])


def test_the_shapes_that_are_counted_are_given():
    steps = [step for step in steps_of("nurikabe") if step.facts.get("shapes")]
    assert steps
    for step in steps:
        shapes = set(step.facts["placements"])
        assert len(shapes) == step.facts["shapes"]
        assert {len(shape) for shape in shapes} == {step.facts["clue"]["number"]}
        assert all(set(step.open) <= set(shape) for shape in shapes)


def test_a_links_picture_marks_the_supposed_cell_and_keeps_its_dots():
    link = next(step for step in steps_of("cave") if step.supposed)
    panel = step_panel(link)
    full = [row.replace("?", ".") for row in panel.marks]
    picture = draw_panels([type(panel)(**vars(panel) | {"marks": full})])
    assert picture.count("<circle") == 1 and 'stroke-linecap="round"' in picture
