import pytest

import nurikave as nk
from nurikave.deduction.techniques import TECHNIQUES
from nurikave.playing.board_data import STANDING_ALONE
from tests.deduction.boards import marks_from, steps_alone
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
        alone = steps_alone(technique, puzzle, marks_from(puzzle.solution, step.support))
        found = {cell for each in alone for cell in each.wall + each.open}
        assert found >= {*step.wall, *step.open}, step.reason
