"""Cross-checking one puzzle: sharing its time among the judges, and weighing what they say."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from nurikave.puzzle import Puzzle
from nurikave.studies.claims import (
    claim_in,
    claimed_solution,
    malformed_tier,
    tier_fault,
    tier_named,
)
from nurikave.studies.evidence import Evidence, listed
from nurikave.studies.opinions import Opinion
from nurikave.studies.panel import ENGINE, FAMILIES_NEEDED, Judge, families_of, shortfall
from nurikave.studies.rows import FORMAT, Row, grade_fields, puzzle_fields

SHORT_WHILE = 1.0  # seconds
_GROWTH = 4  # a judge starts afresh each round, so steep growth keeps the wasted share small
_RECORD = "the record"


class Hearing:
    """Everyone gets a short while. Only those whose word is still needed get longer rounds, so a
    method that would take an hour never holds up one that takes three seconds."""

    def __init__(
        self, puzzle: Puzzle, panel: Sequence[Judge], tier_field: str, timeout: float
    ) -> None:
        self._puzzle = puzzle
        self._panel = [judge for judge in panel if judge.takes(puzzle.kind)]
        self._tier_claim = claim_in(puzzle, tier_field)
        self._timeout = timeout
        self._spent = 0.0
        self._opinions: dict[Judge, Opinion] = {}
        self._evidence = Evidence()
        self._hear_first_round()
        self._claimed, self._solution_fault = claimed_solution(puzzle, self._evidence.solutions)
        if self._claimed and not self._solution_fault:
            self._evidence.add(_RECORD, "unknown", [self._claimed])
        self._hear_longer_rounds()
        if (grade := self._opinions[ENGINE].grade) and grade.outcome in ("stuck", "timeout"):
            self._evidence.test_marks(ENGINE.name, grade.marks)

    def row(self, duplicate: str | None = None) -> Row:
        """The result. `duplicate` says which earlier puzzle this one repeats."""
        problems = [{"code": code, "message": text} for code, text in self._problems() if text]
        if duplicate:
            problems.append({"code": "duplicate", "message": duplicate})
        doubt = None if problems else self._doubt()
        opinions = [self._opinions[judge] for judge in self._panel]
        return {
            "format": FORMAT,
            "id": self._puzzle.id,
            "kind": self._puzzle.kind,
            "ok": None if doubt else not problems,
            "verdicts": {opinion.method: opinion.verdict for opinion in opinions},
            **grade_fields(self._opinions[ENGINE]),
            "problems": problems,
            "reason": doubt,
            "seconds": self._spent,
            **puzzle_fields(self._puzzle),
            "boards": self._boards() if problems else [],
            "runs": [opinion.to_json() for opinion in opinions],
        }

    def _hear_first_round(self) -> None:
        judges = list(dict.fromkeys([*self._panel, ENGINE]))  # the engine grades even if unnamed
        for position, judge in enumerate(judges):
            # One that overran must not leave the rest with no time at all.
            share = max(self._left / (len(judges) - position), self._timeout / len(judges))
            self._hear(judge, min(SHORT_WHILE, share))

    def _hear_longer_rounds(self) -> None:
        allowance, heard = SHORT_WHILE, True
        while heard:
            allowance, heard = allowance * _GROWTH, False
            waiting = list(self._opinions)
            while waiting := [judge for judge in waiting if self._is_needed(judge)]:
                is_alone = sum(map(self._is_needed, self._opinions)) == 1
                gets_all = is_alone and math.isfinite(self._left)  # a row cannot hold infinity
                seconds = self._left if gets_all else min(allowance, self._left / len(waiting))
                judge = waiting.pop(0)
                if seconds > self._opinions[judge].timeout:
                    self._hear(judge, seconds)
                    heard = True

    def _hear(self, judge: Judge, seconds: float) -> None:
        opinion = self._opinions[judge] = judge.ask(self._puzzle, seconds)
        self._spent += opinion.seconds
        self._evidence.add(judge.name, opinion.verdict, opinion.solutions)
        if opinion.refuted and opinion.error:
            self._evidence.add_refutation(opinion.error)

    @property
    def _left(self) -> float:
        return self._timeout - self._spent

    def _is_needed(self, judge: Judge) -> bool:
        if not self._opinions[judge].hit_limit or self._evidence.verdict == "multiple":
            return False  # two refereed solutions need no second opinion
        if judge == ENGINE and self._tier_is_open():
            return True
        proved = self._families_with_proof()
        if judge not in self._panel or len(proved) >= FAMILIES_NEEDED:
            return False
        return judge.family not in proved if judge.family else not proved

    def _families_with_proof(self) -> set[str]:
        verdict = self._evidence.verdict
        agreeing = (judge for judge in self._panel if self._opinions[judge].verdict == verdict)
        return set() if verdict == "unknown" else families_of(agreeing)

    def _tier_is_open(self) -> bool:
        claimed, engine = tier_named(self._tier_claim), self._opinions[ENGINE]
        if not claimed or self._evidence.verdict in ("multiple", "none"):
            return False
        return engine.verdict == "unknown" and not tier_fault(claimed, engine)

    def _problems(self) -> Iterator[tuple[str, str | None]]:
        verdict, witnesses = self._evidence.verdict, listed(self._evidence.witnesses)
        if verdict == "multiple":
            yield "multiple", f"It has several solutions, from {witnesses}."
        elif verdict == "none":
            yield "none", f"It has no solution, by {witnesses}."
        elif claimed := tier_named(self._tier_claim):  # only a unique puzzle has a tier
            yield "wrong-tier", tier_fault(claimed, self._opinions[ENGINE])
        yield "wrong-tier", malformed_tier(self._tier_claim)
        yield "disagreement", " ".join(self._evidence.disagreements())
        yield "wrong-solution", self._solution_fault

    def _doubt(self) -> str | None:
        """Why a puzzle without problems has still not passed."""
        if len(proved := self._families_with_proof()) < FAMILIES_NEEDED:
            who = f"only one family ({proved.pop()}) has" if proved else "no family has"
            lack = f"{who} proved it unique, and a pass needs two"
            return shortfall(self._panel, [self._puzzle.kind]) or lack
        if self._tier_is_open():
            return f"its tier could not be checked: {self._opinions[ENGINE].reason}"
        return None

    def _boards(self) -> list[dict[str, Any]]:
        boards = self._evidence.boards()
        if self._claimed and self._solution_fault:
            false = {"shading": list(self._claimed), "by": [f"{_RECORD} (false)"], "false": True}
            boards.append(false)
        return boards
