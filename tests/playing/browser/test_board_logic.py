"""The board's JavaScript against the Python that it must agree with, on seeded positions."""

import json
import random
import re

import pytest

import nurikave as nk
from nurikave.deduction.trace import next_step
from nurikave.kinds import KINDS
from nurikave.playing.board_data import pack
from nurikave.playing.vetting import Vetted
from nurikave.playing.web_assets import script
from nurikave.referee.marks import done_clues, with_open_clues
from nurikave.runtime.deadline import Deadline
from nurikave.symmetry import SYMMETRIES
from tests.playing.samples import CAVE, NURIKABE, hard_puzzles
from tests.support import planted

pytestmark = pytest.mark.browser
CELL_NAME = re.compile(r"R(\d+)C(\d+)")


@pytest.fixture
def call(new_page):
    """Runs a JavaScript function that can see the board's modules, on each list of arguments."""
    page = new_page()

    def run(function, calls):
        source = f"{script('hints.js', 'kinds.js', 'puzzle.js')}\nwindow.tested = {function};"
        page.add_script_tag(content=source, type="module")
        page.wait_for_function("'tested' in window")
        each = "text => JSON.stringify(JSON.parse(text).map(call => tested(...call)))"
        return json.loads(page.evaluate(each, json.dumps(calls)))

    return run


def indices(puzzle, cells):
    return sorted(row * puzzle.cols + col for row, col in cells)


def explained(puzzle):
    explanation = nk.explain(puzzle)
    return pack(Vetted(puzzle, explanation.marks, explanation))


def noisy_position(kind, seed):
    rng = random.Random(seed)
    puzzle, solution = planted(kind, rng.randint(1, 7), rng.randint(1, 7), seed // 6, unknown=0.2)
    shown, wrong = rng.choice([0.3, 0.7, 1]), rng.choice([0, 0.1, 0.4])

    def mark(row, col):
        if (row, col) in puzzle.clues or rng.random() > shown:
            return "?"
        return rng.choice("#.") if rng.random() < wrong else solution[row][col]

    marks = ["".join(mark(r, c) for c in range(puzzle.cols)) for r in range(puzzle.rows)]
    return puzzle, solution, with_open_clues(puzzle, marks)


@pytest.mark.parametrize(("kind", "rule_count"), [("nurikabe", 6), ("cave", 4)])
def test_mistakes_and_done_clues_equal_the_referees(call, kind, rule_count):
    positions = [noisy_position(kind, seed) for seed in range(400)]
    found = call(
        """(packed, marks) => [
            findMistakes(unpackPuzzle(packed), marks),
            [...findDoneClues(unpackPuzzle(packed), marks).keys()],
        ]""",
        [
            (pack(Vetted(puzzle, full, nk.grade(puzzle, max_tier="easy"))), "".join(marks))
            for puzzle, full, marks in positions
        ],
    )
    for (puzzle, _, marks), (mistakes, done) in zip(positions, found, strict=True):
        referees = [(m.rule, indices(puzzle, m.cells)) for m in nk.mistakes(puzzle, marks)]
        assert sorted((m["rule"], sorted(m["cells"])) for m in mistakes) == sorted(referees)
        assert sorted(done) == indices(puzzle, done_clues(puzzle, marks))
    assert len({m["rule"] for mistakes, _ in found for m in mistakes}) >= rule_count


def test_turned_steps_are_those_that_the_engine_gives_for_the_turned_puzzle(call):
    deals = [(puzzle, s) for kind in KINDS for puzzle in hard_puzzles(kind) for s in SYMMETRIES]
    packs = {puzzle: explained(puzzle) for puzzle in dict(deals)}
    dealt = call("unpackPuzzle", [(packs[puzzle], symmetry) for puzzle, symmetry in deals])
    blocks_named = 0
    for (puzzle, symmetry), deal in zip(deals, dealt, strict=True):
        turned = nk.transform(puzzle, symmetry)
        assert deal["solution"] == "".join(turned.solution)
        for step, truth in zip(deal["steps"], nk.explain(turned).steps, strict=True):
            settled = sorted(each["cell"] for each in step["settles"])
            assert settled == indices(turned, truth.wall + truth.open)
            assert step["support"] == indices(turned, truth.support)
            assert_same_reason(turned, step["reason"], truth.reason)
            blocks_named += "block at" in truth.reason
    assert blocks_named


def assert_same_reason(puzzle, reason, truth):
    """Lists may run in another order, and a piece may go by another of its cells."""

    def words(text):
        return sorted(re.findall(r"\w+", re.sub(r"R\d+C\d+|\d+", "", text)))

    def blocks(text):
        lists = re.findall(r"blocks? at ((?:R\d+C\d+|, | and )+)", text)
        return sorted(CELL_NAME.findall(" ".join(lists)))

    assert words(reason) == words(truth)  # so no word, such as "left", depends on the turn
    for clue, row, col in re.findall(r"[Tt]he (\d+) at R(\d+)C(\d+)", reason):
        assert puzzle.clues[int(row) - 1, int(col) - 1] == int(clue)
    if " more" not in truth:
        assert blocks(reason) == blocks(truth)


@pytest.mark.parametrize("kind", KINDS)
def test_a_hint_on_any_right_marks_follows_from_what_is_on_the_board(call, kind):
    rng = random.Random(kind)
    positions = []
    for puzzle in hard_puzzles(kind):
        for share in [0.1, 0.3, 0.5, 0.7] * 4:
            marks = [
                "".join(m if rng.random() < share else "?" for m in r) for r in puzzle.solution
            ]
            positions.append((puzzle, with_open_clues(puzzle, marks)))
    packs = {puzzle: explained(puzzle) for puzzle in dict(positions)}
    hints = call(
        "(packed, marks) => findHint(unpackPuzzle(packed), marks)",
        [(packs[puzzle], "".join(marks)) for puzzle, marks in positions],
    )
    for (puzzle, marks), hint in zip(positions, hints, strict=True):
        shown, solution, notice = list("".join(marks)), "".join(puzzle.solution), hint["notice"]
        assert (shown[hint["cell"]], hint["mark"]) == ("?", solution[hint["cell"]])
        for ghost in notice["ghosts"]:
            if "order" not in ghost:
                assert ghost["mark"] == solution[ghost["cell"]]
                shown[ghost["cell"]] = ghost["mark"]
        assert all(shown[cell] != "?" for cell in notice["support"])
        if notice["title"].endswith("easy"):
            assert next_step(puzzle, marks, Deadline(60)).tier == "easy"


def test_hints_alone_finish_a_puzzle(call):
    packs = [explained(puzzle) for puzzle in (NURIKABE, CAVE, *hard_puzzles("nurikabe"))]
    titles = call(
        """packed => {
            const puzzle = unpackPuzzle(packed, 5), titles = [];
            for (let marks = puzzle.blank; marks.replaceAll("?", ".") !== puzzle.solution; ) {
                const hint = findHint(puzzle, marks);
                marks = withMark(marks, hint.cell, hint.mark);
                if (titles.push(hint.notice.title) > marks.length) throw new Error("no end");
            }
            return titles;
        }""",
        [[packed] for packed in packs],
    )
    assert all("·" in title for each in titles for title in each)  # techniques, and no reveal
    assert "What-if · hard" in titles[-1]
