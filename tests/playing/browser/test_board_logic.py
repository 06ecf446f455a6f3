"""The board's JavaScript against the Python that it must agree with, on seeded positions."""

import random
import re
from collections import Counter
from functools import partial
from itertools import product

import pytest

import nurikave as nk
from nurikave.checking.vetting import Vetted
from nurikave.deduction.trace import Trace
from nurikave.kinds import KINDS
from nurikave.playing.board_data import pack
from nurikave.puzzle import TIERS
from nurikave.referee.marks import with_open_clues
from nurikave.runtime.deadline import Deadline
from nurikave.symmetry import SYMMETRIES
from nurikave.web_assets import pack_board
from tests.deduction.boards import marks_from, next_step
from tests.deduction.reference import Reference
from tests.in_node import call_in_node
from tests.playing.browser.player import cells_holding
from tests.playing.samples import CAVE, NURIKABE, hard_puzzles
from tests.support import planted, puzzle_of

pytestmark = pytest.mark.browser
MODULES = ["game/hints.js", "game/kinds.js", "shared/grid.js", "shared/puzzle.js"]
CELL_NAME = re.compile(r"R(\d+)C(\d+)")


@pytest.fixture
def call():
    return partial(call_in_node, MODULES)


def indices(puzzle, cells):
    return sorted(row * puzzle.cols + col for row, col in cells)


def explained(puzzle, **options):
    explanation = nk.explain(puzzle)
    return pack(Vetted(puzzle, explanation.marks, explanation), **options)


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


def test_a_clue_is_done_when_walls_close_it_off_at_its_size(call):
    cases = [
        ("nurikabe", "2 . . . 1", "??#??", [(0, 0)]),
        ("nurikabe", "2 . . . 1", "..?#?", [(0, 4)]),
        ("nurikabe", "3 . 3 .", "???#", []),
        ("nurikabe", "? . .", "??#", []),
        ("nurikabe", "? . .", "?.#", [(0, 0)]),
        ("cave", "2 . . / ? . .", "?#? ???", [(0, 0)]),
        ("cave", "2 . . / ? . .", "??? ???", []),
        ("cave", "3 . .", "???", []),
        ("cave", "3 . .", "?..", [(0, 0)]),
    ]
    boards = [(puzzle_of(kind, grid), marks) for kind, grid, marks, _ in cases]
    found = call(
        "(packed, marks) => [...findDoneClues(unpackPuzzle(packed), marks).keys()]",
        [
            (
                pack_board(each) | {"steps": [], "solution": ""},
                "".join(with_open_clues(each, marks)),
            )
            for each, marks in boards
        ],
    )
    assert found == [indices(each, case[-1]) for (each, _), case in zip(boards, cases, strict=True)]


def test_turned_steps_are_those_that_the_engine_gives_for_the_turned_puzzle(call):
    deals = [(puzzle, s) for kind in KINDS for puzzle in hard_puzzles(kind) for s in SYMMETRIES]
    packs = {puzzle: explained(puzzle) for puzzle in dict(deals)}
    dealt = call("unpackPuzzle", [(packs[puzzle], symmetry) for puzzle, symmetry in deals])
    blocks_named = 0
    for (puzzle, symmetry), deal in zip(deals, dealt, strict=True):
        turned = nk.transform(puzzle, symmetry)
        assert deal["solution"] == "".join(turned.solution)
        for step, truth in zip(deal["steps"], nk.explain(turned).steps, strict=True):
            assert step["wall"] + step["open"] == [
                place for cells in (truth.wall, truth.open) for place in indices(turned, cells)
            ]
            if not truth.chain and "behind" not in truth.facts:  # those frame a piece's first cell
                assert step["support"] == indices(turned, truth.support)
            words = re.sub(r"([Ee])ach of the \d+ shapes", r"\1very shape", truth.reason)
            assert_same_reason(turned, step["reason"], words)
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


def hints_on(call, positions):
    """For each puzzle's marks: the hint, on the board as the player sees it."""
    hints = call(
        "(packed, boards) => (puzzle => boards.map(marks => findHint(puzzle, marks)))"
        "(unpackPuzzle(packed))",
        [(explained(p, for_hints=True), list(map("".join, each))) for p, each in positions.items()],
    )
    for (puzzle, boards), found in zip(positions.items(), hints, strict=True):
        yield from ((puzzle, marks, hint) for marks, hint in zip(boards, found, strict=True))


def assert_true_of_the_board(puzzle, marks, hint):
    """Gives its tier."""
    before, after, notice = "".join(marks), hint["marks"], hint["notice"]
    solution, place = "".join(puzzle.solution), (puzzle.id, marks, notice["text"])
    changed = [cell for cell, mark in enumerate(after) if mark != before[cell]]
    assert changed == sorted(notice["target"]) != [], place
    assert all((before[cell], after[cell]) == ("?", solution[cell]) for cell in changed), place
    chain = [mark for mark in notice["tentative"] if "order" in mark]
    implied = {mark["cell"] for mark in notice["tentative"] if "order" not in mark}
    assert all(solution[cell] == "." for cell in implied), place
    assert all(before[cell] != "?" or cell in implied for cell in notice["support"]), place
    tier = notice["title"].rpartition(" ")[2]
    if next_step(puzzle, marks).tier == "easy":
        assert tier == "easy", place
    if tier == "hard":  # all that it says follows is of empty cells, and is drawn
        forced, _, _ = notice["text"].rpartition("But then")
        named = [(int(r) - 1, int(c) - 1) for r, c in CELL_NAME.findall(forced)]
        assert all(before[cell] == "?" for cell in indices(puzzle, named)), place
        for count in re.findall(r"(\d+) forced steps", notice["text"]):
            assert {mark["order"] for mark in chain} == set(range(1, int(count) + 1)), place
    return tier


def solved_but_for(puzzle, top, left, side=4):
    marks = [
        "".join(
            "?" if 0 <= row - top < side and 0 <= col - left < side else mark
            for col, mark in enumerate(line)
        )
        for row, line in enumerate(puzzle.solution)
    ]
    return with_open_clues(puzzle, marks)


def is_unsolved(puzzle, marks):
    return tuple(row.replace("?", ".") for row in marks) != puzzle.solution


def test_hints_on_the_whole_bank_solved_but_for_one_area(call):
    def boards(puzzle):
        starts = {0, (puzzle.rows - 4) // 2, puzzle.rows - 4}
        holed = (solved_but_for(puzzle, top, left) for top in starts for left in starts)
        return [marks for marks in holed if is_unsolved(puzzle, marks)]

    found = hints_on(call, {puzzle: boards(puzzle) for puzzle in nk.bank()})
    tiers = Counter(assert_true_of_the_board(*each) for each in found)
    assert tiers.total() > 6000


@pytest.mark.parametrize("kind", KINDS)
def test_hints_where_the_player_has_gone_another_way(call, kind):
    """From scattered right marks, and from those with all that is easy added."""
    rng = random.Random(kind)

    def boards(puzzle):
        for share in 0.03, 0.06, 0.1, 0.2, 0.4, 0.7:
            lines = (
                "".join(m if rng.random() < share else "?" for m in r) for r in puzzle.solution
            )
            marks = with_open_clues(puzzle, list(lines))
            closed = (Trace(puzzle, Deadline(60), tier, start=marks).marks for tier in TIERS[:2])
            yield from (each for each in (marks, *closed) if is_unsolved(puzzle, each))

    puzzles = nk.generate_many(kind, 25, rows=8, cols=10, difficulty="hard", seed=1)
    found = hints_on(call, {puzzle: list(boards(puzzle)) for puzzle in puzzles})
    tiers = Counter(assert_true_of_the_board(*each) for each in found)
    assert min(tiers[tier] for tier in TIERS[:3]) >= 10


def test_a_what_if_that_meets_a_mark_is_told_by_what_can_be_seen(call):
    (puzzle,) = (each for each in nk.bank() if each.id.endswith("108d80515fe0c6d5"))
    empty = {(2, 6), (2, 7), (3, 6), (4, 5)}
    cells = set(product(range(10), repeat=2)) - empty
    ((_, marks, hint),) = hints_on(call, {puzzle: [marks_from(puzzle.solution, cells)]})
    assert_true_of_the_board(puzzle, marks, hint)
    assert "would have to be" not in hint["notice"]["text"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_easy_techniques_find_what_their_definitions_do(call, kind):
    rng, positions = random.Random(kind), []
    for seed in range(300):
        puzzle, solution = planted(kind, rng.randint(1, 7), rng.randint(2, 7), seed, unknown=0.15)
        share = rng.random()
        marks = ["".join(m if rng.random() < share else "?" for m in row) for row in solution]
        positions.append((puzzle, with_open_clues(puzzle, marks)))
    found = call(
        """(packed, marks) => Object.values(KINDS[packed.kind].techniques).flatMap(find =>
            [...find({ ...unpackPuzzle(packed), marks })].map(step => ({ ...step })))""",
        [(pack_board(puzzle), "".join(marks)) for puzzle, marks in positions],
    )
    for (puzzle, marks), steps in zip(positions, found, strict=True):
        truth = Reference(puzzle, cells_holding("#", marks), cells_holding(".", marks))
        for value, cells in zip(("wall", "open"), truth.finds("easy"), strict=True):
            settled = {cell for step in steps for cell in step.get(value, ())}
            assert sorted(settled) == indices(puzzle, cells), (puzzle.grid, marks)
        assert all("".join(marks)[cell] != "?" for step in steps for cell in step["support"])


def test_the_examples_in_help_are_solved(call):
    (examples,) = call("() => Object.entries(KINDS).map(([k, { example }]) => [k, example])", [[]])
    for kind, rows in examples:
        puzzle = nk.parse([" ".join(row.replace("#", ".")) for row in rows], kind=kind)
        assert nk.check(puzzle).solutions == (tuple(re.sub(r"\d", ".", row) for row in rows),)


def test_hints_alone_finish_a_puzzle(call):
    packs = [
        explained(puzzle, for_hints=True) for puzzle in (NURIKABE, CAVE, *hard_puzzles("nurikabe"))
    ]
    titles = call(
        """packed => {
            const puzzle = unpackPuzzle(packed, 5), titles = [];
            for (let marks = puzzle.blank; marks.replaceAll("?", ".") !== puzzle.solution; ) {
                const hint = findHint(puzzle, marks);
                marks = hint.marks;
                if (titles.push(hint.notice.title) > marks.length) throw new Error("no end");
            }
            return titles;
        }""",
        [[packed] for packed in packs],
    )
    assert all("·" in title for each in titles for title in each)  # techniques, and no reveal
    assert "What-if · hard" in titles[-1]
