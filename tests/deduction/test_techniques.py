import doctest
import json
import random
import re
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import pytest

import nurikave as nk
from nurikave.board import cell_name, differences
from nurikave.deduction.sentences import reason
from nurikave.deduction.techniques import TECHNIQUES
from nurikave.deduction.trace import Trace
from nurikave.kinds import KINDS
from nurikave.locales import catalogue_of
from nurikave.runtime.deadline import Deadline
from nurikave.solving.run import completion
from tests.deduction.boards import (
    holds,
    marks_from,
    middling,
    next_step,
    steps_alone,
    tiny,
    with_chains,
)
from tests.deduction.reference import Reference
from tests.support import puzzle_of

PAGE = Path(__file__).parents[2] / "docs" / "techniques.md"
DIRECT = [technique for technique in TECHNIQUES if technique.kind]


def name_of(technique):
    return technique.name


@cache
def explained(kind):
    return [(p, solutions, nk.explain(p)) for p, solutions in tiny(kind) + middling(kind)]


@pytest.mark.parametrize("kind", KINDS)
def test_every_step_holds_in_all_solutions(kind):
    tiers = Counter()
    for puzzle, solutions, result in explained(kind):
        for step in result.steps:
            assert all(holds(step, solution) for solution in solutions), (puzzle.grid, step)
            tiers[step.tier] += len(solutions) > 1
    assert len(+tiers) == 4  # each tier met an ambiguous board


@pytest.mark.parametrize("kind", KINDS)
def test_the_outcome_tells_the_number_of_solutions(kind):
    for puzzle, solutions, result in explained(kind):
        expected = ("contradiction", "solved", "stuck")[min(len(solutions), 2)]
        assert result.outcome == expected, puzzle.grid


@pytest.mark.parametrize("technique", DIRECT, ids=name_of)
def test_a_technique_is_sound_on_its_own(technique):
    """With the others left out, and from random marks, it meets positions that they would hide."""
    rng = random.Random(technique.name)
    findings = 0
    for puzzle, solutions in middling(technique.kind):
        cells = list(product(range(puzzle.rows), range(puzzle.cols)))
        for share in (0.1, 0.25, 0.4, 0.55, 0.7, 0.85) * 3:
            given = {cell for cell in cells if rng.random() < share}
            marks = marks_from(rng.choice(sorted(solutions)), given)
            fitting = [other for other in solutions if not differences(marks, other)]
            for step in steps_alone(technique, puzzle, marks):
                assert all(holds(step, other) for other in fitting), (puzzle.grid, marks, step)
                assert cell_name(min(step.wall + step.open)) in step.reason
                findings += 1
    assert findings >= 10


def test_a_ring_is_sound():
    """With no direct technique, what-ifs find little, and leave the rings to be seen."""
    rng, rings = random.Random(0), 0
    direct = [technique.name for technique in DIRECT]
    for puzzle, solutions in middling("nurikabe"):
        cells = list(product(range(puzzle.rows), range(puzzle.cols)))
        for share in 0.5, 0.6, 0.7, 0.8:
            given = {cell for cell in cells if rng.random() < share}
            marks = marks_from(rng.choice(sorted(solutions)), given)
            fitting = [other for other in solutions if not differences(marks, other)]
            for step in Trace(
                puzzle, Deadline(60), without=direct, with_steps=True, start=marks
            ).steps:
                assert all(holds(step, other) for other in fitting), (puzzle.grid, marks, step)
                rings += step.facts["breaks"]["fault"] == "ring"
    assert rings >= 30


@pytest.mark.parametrize("kind", KINDS)
def test_a_step_is_of_the_lowest_tier_that_has_one(kind):
    for puzzle, _, result in explained(kind)[len(tiny(kind)) :: 2]:
        reference = Reference(puzzle)
        for step in result.steps:
            wall, open_ = reference.finds("easy")
            if step.tier == "easy":
                assert wall >= set(step.wall) and open_ >= set(step.open), (puzzle.grid, step)
            else:
                assert not wall and not open_, (puzzle.grid, step)
            if step.chain:
                assert not any(reference.finds("medium")), (puzzle.grid, step)
            reference.wall.update(step.wall)
            reference.open.update(step.open)
        assert not any(reference.finds("medium"))


@pytest.mark.parametrize("kind", KINDS)
def test_steps_name_their_cells_and_rest_on_decided_ones(kind):
    for puzzle, _, result in explained(kind):
        decided = set(puzzle.clues)
        for step in result.steps:
            cells = step.wall + step.open
            assert cells and not decided & set(cells)
            assert cell_name(min(cells)) in step.reason
            assert set(step.support) <= decided, (puzzle.grid, step)
            for clue, row, col in re.findall(r"he ([\d?]+) at R(\d+)C(\d+)", step.reason):
                assert puzzle.grid[int(row) - 1].split()[int(col) - 1] == clue
            decided.update(cells)


@pytest.mark.parametrize("kind", KINDS)
def test_a_what_if_has_a_chain_that_ends_in_a_contradiction(kind):
    what_ifs = 0
    for _, _, result in explained(kind):
        for step in result.steps:
            assert bool(step.chain) == (step.tier in ("hard", "expert"))
            if step.chain:
                *links, last = step.chain
                assert last.technique == "contradiction"
                assert last.reason[1:-1] in step.reason
                is_at_once = last.facts["fault"] == "ring" or bool(last.cases)
                assert (is_at_once or any(link.chain for link in links)) == (step.tier == "expert")
                ((row, col),) = step.wall + step.open
                assert last.marks[row][col] == ("." if step.wall else "#")
                what_ifs += 1
    assert what_ifs > 20


@pytest.mark.parametrize("kind", KINDS)
def test_a_reason_can_be_worded_from_the_json_alone_and_the_docs_list_its_facts(kind):
    page = PAGE.with_name("facts.md").read_text("utf-8")
    techniques, faults = page.split("## Faults")
    documented = dict(re.findall(r"^\| `([\w-]+)` \|(.*)$", techniques, re.MULTILINE))
    seen = set()
    for _, _, result in explained(kind)[::2]:
        for step in with_chains(result.steps):
            told = json.loads(json.dumps(step.to_json()))
            facts = told["facts"]
            assert str(reason(told["technique"], told["wall"], told["open"], facts)) == step.reason
            assert all(f"`{name}`" in documented[step.technique] for name in facts), step
            assert "fault" not in facts or f"| `{facts['fault']}` |" in faults
            seen.add(step.technique)
    assert len(seen) >= 10


def test_facts_are_in_the_users_orientation():
    puzzle = puzzle_of("nurikabe", ". . . 3 / 1 . . .")
    for symmetry in range(8):
        turned = nk.transform(puzzle, symmetry)
        (cell,) = [cell for cell, clue in turned.clues.items() if clue == 1]
        facts = nk.explain(turned).steps[0].facts
        assert facts == {"clue": {"cell": cell, "number": 1}, "island": (cell,)}


def test_a_chain_leaves_out_what_its_contradiction_does_not_need():
    puzzle = puzzle_of("cave", ". . 2 / . . . / . 2 .")
    step = next_step(puzzle, ("??.", "???", "?.?"))
    assert [link.technique for link in step.chain] == ["clue-complete", "too-much", "contradiction"]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("nurikabe", ". . . . . . . . / . 1 . . . . 7 . / 1 . . . . . . . / . . 1 . . . . ."),
        ("cave", ". . . . . / 4 4 . . . / . . . 3 . / . . . 3 ."),
        ("nurikabe", ". . . . / . 8 . . / . . . . / . . . ?"),
    ],
)
def test_chains_do_not_depend_on_the_order_of_findings(kind, text):
    for symmetry in range(8):
        puzzle = nk.transform(puzzle_of(kind, text), symmetry)
        marks = ("?" * puzzle.cols,) * puzzle.rows
        while step := next_step(puzzle, marks):
            assert not step.chain or step.chain[-1].technique == "contradiction"
            marks = step.marks
        assert marks == nk.grade(puzzle).marks


@pytest.mark.parametrize("technique", TECHNIQUES, ids=name_of)
def test_the_example_in_the_docs(technique):
    section = rf"### {technique.name}\n\n(.*?)```(\w+)\n(.*?)\n```\n\n> (.*?)\n"
    text, kind, drawing, words = re.search(section, PAGE.read_text("utf-8"), re.DOTALL).groups()
    description = catalogue_of("en").say(f"description-{technique.name}")
    assert text.startswith(f"*{technique.tier.capitalize()}.* {description}")
    rows = [re.findall(r"\[_\]|[\d#._]+", line) for line in drawing.splitlines()]
    clues = "/".join(" ".join(t if t.isdigit() else "." for t in row) for row in rows)
    marks = tuple("".join("?" if "_" in t else "#" if t == "#" else "." for t in r) for r in rows)
    bracketed = {(r, c) for r, row in enumerate(rows) for c, t in enumerate(row) if t == "[_]"}
    puzzle = puzzle_of(kind, clues)
    step = next_step(puzzle, marks)
    assert (step.technique, step.reason) == (technique.name, words)
    assert {*step.wall, *step.open} == bracketed
    assert holds(step, completion(puzzle, marks, Deadline(60)))


def test_the_page_on_grading_runs_and_lists_each_effort():
    page = PAGE.with_name("grading.md")
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0
    for technique in TECHNIQUES:
        assert re.search(
            rf"\| {technique.effort:g} \|.*`{technique.name}`", page.read_text("utf-8")
        )
