"""Cross-checking one puzzle: sharing its time among the checkers, and weighing what they say."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from nurikave.puzzle import Puzzle
from nurikave.studies.answers import Answer
from nurikave.studies.checkers import ENGINE, FAMILIES_NEEDED, Checker, families_of, shortfall
from nurikave.studies.claims import (
    TierClaims,
    claimed_solution,
    known_solutions,
    malformed_tier,
    tier_fault,
    tier_named,
)
from nurikave.studies.evidence import Evidence
from nurikave.studies.rows import FORMAT, Row, grade_fields, puzzle_fields
from nurikave.wording import full_listing

SHORT_WHILE = 1.0  # seconds
_GROWTH = 4  # a checker starts afresh each round, so steep growth keeps the wasted share small
_RECORD = "the record"


class PuzzleCheck:
    """Everyone gets a short while. Only those whose word is still needed get longer rounds, so a
    method that would take an hour never holds up one that takes three seconds."""

    def __init__(
        self, puzzle: Puzzle, checkers: Sequence[Checker], tiers: TierClaims, timeout: float
    ) -> None:
        self._puzzle = puzzle
        self._checkers = [checker for checker in checkers if checker.takes(puzzle.kind)]
        self._tier_claim = tiers.of(puzzle)
        self._timeout = timeout
        self._spent = 0.0
        self._answers: dict[Checker, Answer] = {}
        self._evidence = Evidence()
        self._first_round()
        self._claimed, self._solution_fault = claimed_solution(puzzle, self._evidence.solutions)
        self._evidence.add(_RECORD, "unknown", known_solutions(puzzle, self._evidence.solutions))
        self._longer_rounds()
        if (grade := self._answers[ENGINE].grade) and grade.outcome in ("stuck", "timeout"):
            self._evidence.test_marks(ENGINE.name, grade.marks)

    def row(self, repeats: Sequence[Row] = ()) -> Row:
        """The result. `repeats` are the problems that it has with earlier puzzles."""
        problems = [{"code": code, "message": text} for code, text in self._problems() if text]
        problems += repeats
        doubt = None if problems else self._doubt()
        answers = [self._answers[checker] for checker in self._checkers]
        return {
            "format": FORMAT,
            "id": self._puzzle.id,
            "kind": self._puzzle.kind,
            "ok": None if doubt else not problems,
            "verdicts": {answer.method: answer.verdict for answer in answers},
            **grade_fields(self._answers[ENGINE]),
            "problems": problems,
            "reason": doubt,
            "seconds": self._spent,
            **puzzle_fields(self._puzzle),
            "boards": self._boards() if problems else [],
            "runs": [answer.to_json() for answer in answers],
        }

    def _first_round(self) -> None:
        checkers = list(
            dict.fromkeys([*self._checkers, ENGINE])
        )  # the engine grades even if unnamed
        for position, checker in enumerate(checkers):
            # One that overran must not leave the rest with no time at all.
            share = max(self._left / (len(checkers) - position), self._timeout / len(checkers))
            self._ask(checker, min(SHORT_WHILE, share))

    def _longer_rounds(self) -> None:
        allowance, asked = SHORT_WHILE, True
        while asked:
            allowance, asked = allowance * _GROWTH, False
            waiting = list(self._answers)
            while waiting := [checker for checker in waiting if self._is_needed(checker)]:
                is_alone = sum(map(self._is_needed, self._answers)) == 1
                gets_all = is_alone and math.isfinite(self._left)  # a row cannot hold infinity
                seconds = self._left if gets_all else min(allowance, self._left / len(waiting))
                checker = waiting.pop(0)
                if seconds > self._answers[checker].timeout:
                    self._ask(checker, seconds)
                    asked = True

    def _ask(self, checker: Checker, seconds: float) -> None:
        answer = self._answers[checker] = checker.ask(self._puzzle, seconds)
        self._spent += answer.seconds
        self._evidence.add(checker.name, answer.verdict, answer.solutions)
        if answer.refuted and answer.error:
            self._evidence.add_refutation(answer.error)

    @property
    def _left(self) -> float:
        return self._timeout - self._spent

    def _is_needed(self, checker: Checker) -> bool:
        if not self._answers[checker].hit_limit or self._evidence.verdict == "multiple":
            return False  # two refereed solutions need no second answer
        if checker == ENGINE and self._tier_is_open():
            return True
        proved = self._families_with_proof()
        if checker not in self._checkers or len(proved) >= FAMILIES_NEEDED:
            return False
        return checker.family not in proved if checker.family else not proved

    def _families_with_proof(self) -> set[str]:
        verdict = self._evidence.verdict
        agreeing = (
            checker for checker in self._checkers if self._answers[checker].verdict == verdict
        )
        return set() if verdict == "unknown" else families_of(agreeing)

    def _tier_is_open(self) -> bool:
        claimed, engine = tier_named(self._tier_claim), self._answers[ENGINE]
        if not claimed or self._evidence.verdict in ("multiple", "none"):
            return False
        return engine.verdict == "unknown" and not tier_fault(claimed, engine)

    def _problems(self) -> Iterator[tuple[str, str | None]]:
        verdict, witnesses = self._evidence.verdict, full_listing(self._evidence.witnesses)
        if verdict == "multiple":
            yield "multiple", f"It has several solutions, from {witnesses}."
        elif verdict == "none":
            yield "none", f"It has no solution, by {witnesses}."
        elif claimed := tier_named(self._tier_claim):  # only a unique puzzle has a tier
            yield "wrong-tier", tier_fault(claimed, self._answers[ENGINE])
        yield "wrong-tier", malformed_tier(self._tier_claim)
        yield "disagreement", " ".join(self._evidence.disagreements())
        yield "wrong-solution", self._solution_fault

    def _doubt(self) -> str | None:
        """Why a puzzle without problems has still not passed."""
        if len(proved := self._families_with_proof()) < FAMILIES_NEEDED:
            who = f"only one family ({proved.pop()}) has" if proved else "no family has"
            lack = f"{who} proved it unique, and a pass needs two"
            return shortfall(self._checkers, [self._puzzle.kind]) or lack
        if self._tier_is_open():
            return f"its tier could not be checked: {self._answers[ENGINE].reason}"
        return None

    def _boards(self) -> list[dict[str, Any]]:
        boards = self._evidence.boards()
        if self._claimed and self._solution_fault:
            false = {"shading": list(self._claimed), "by": [f"{_RECORD} (false)"], "false": True}
            boards.append(false)
        return boards
