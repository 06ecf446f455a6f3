import pytest

import nurikave as nk
from nurikave.board import Board
from nurikave.deduction.engine import blank_position
from nurikave.deduction.techniques import TECHNIQUES
from nurikave.playing.packing import STANDING_ALONE
from nurikave.runtime.deadline import Deadline
from tests.playing.samples import hard_puzzles


@pytest.mark.parametrize("name", sorted(STANDING_ALONE))
def test_a_step_that_stands_alone_follows_from_its_support_alone(name):
    (technique,) = [each for each in TECHNIQUES if each.name == name]
    steps = [
        (puzzle, step)
        for puzzle in hard_puzzles(technique.kind)
        for step in nk.explain(puzzle).steps
        if step.technique == name
    ]
    assert steps
    for puzzle, step in steps:
        board = Board(puzzle.rows, puzzle.cols)
        clues = {board.index(cell): clue for cell, clue in puzzle.clues.items()}
        position = blank_position(puzzle.kind, board, clues, Deadline(60))
        known, walls = board.mask([*step.support, *puzzle.clues]), board.where(puzzle.solution, "#")
        position.decide(known & walls, known & ~walls)
        found = {
            cell for each in technique.find(position) for cell in board.cells(each[0] | each[1])
        }
        assert found >= {*step.wall, *step.open}, step.reason
