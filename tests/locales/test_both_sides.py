"""The page says what Python says."""

import random
from itertools import product

import pytest

import nurikave as nk
from nurikave.kinds import KINDS
from nurikave.locales import languages
from nurikave.web_assets import pack_board
from tests.deduction.boards import BY_CASES, with_chains
from tests.in_node import call_in_node
from tests.playing.samples import AMBIGUOUS, hard_puzzles
from tests.support import planted

MODULES = ["shared/catalogue.ts", "shared/grid.js", "engine/mistakes.ts", "engine/sentences.ts"]


def noisy_position(kind, seed):
    rng = random.Random(seed)
    puzzle, solution = planted(kind, rng.randint(1, 7), rng.randint(1, 7), seed // 6, unknown=0.2)
    shown, wrong = rng.choice([0.3, 0.7, 1]), rng.choice([0, 0.1, 0.4])

    def mark(right):
        if rng.random() > shown:
            return "?"
        return rng.choice("#.") if rng.random() < wrong else right

    return puzzle, ["".join(map(mark, row)) for row in solution]


@pytest.mark.parametrize("language", languages())
def test_mistakes_equal_the_referees(language):
    boards = [noisy_position(*each) for each in product(KINDS, range(200))]
    found = call_in_node(
        MODULES,
        """({ kind, rows, cols, clues }, marks, language) => {
            const board = { kind, grid: new Grid(rows, cols), clues: new Map(clues) };
            return findMistakes(board, marks, catalogueOf(language));
        }""",
        [(pack_board(puzzle), "".join(marks), language) for puzzle, marks in boards],
    )
    for (puzzle, marks), mistakes in zip(boards, found, strict=True):
        placed = [
            m | {"cells": [list(divmod(c, puzzle.cols)) for c in m["cells"]]} for m in mistakes
        ]
        assert placed == [each.to_json() for each in nk.mistakes(puzzle, marks, language=language)]
    assert len({each["rule"] for mistakes in found for each in mistakes}) == 12


@pytest.mark.parametrize("language", languages())
def test_steps_cases_and_hints_have_the_same_reasons(language):
    asked = [(p, None) for p in (*hard_puzzles("nurikabe"), *hard_puzzles("cave"))]
    asked += [(BY_CASES, ["#" * 8] * 8), *((p, nk.grade(p).marks) for p in (BY_CASES, AMBIGUOUS))]
    solves = [nk.explain(puzzle, language=language) for puzzle in dict(asked)]
    steps = [step for solve in solves for step in with_chains(solve.steps)]
    cases = [case for step in steps for case in step.cases]
    hints = [nk.hint(*each, language=language) for each in asked]
    told = [
        *(("reasonOf", step.to_json() | {"chain": [], "cases": []}) for step in steps),
        *(("caseReason", case.to_json()) for case in cases),
        *(("hintReason", hint.to_json() | {"isLate": False}) for hint in hints),
    ]
    said = call_in_node(
        MODULES,
        "(name, facts, language) => globalThis[name](catalogueOf(language), facts)",
        [(name, facts | {"reason": None}, language) for name, facts in told],
    )
    assert said == [facts["reason"] for _, facts in told]
    assert cases and len({step.technique for step in steps}) > 17
    assert {hint.action for hint in hints} == {"undo", "deduce", "reveal", "done"}
