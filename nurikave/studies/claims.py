"""Checking what a record says about its puzzle."""

import reprlib
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from nurikave.arguments import settings_in
from nurikave.board import Shading
from nurikave.errors import InputError
from nurikave.plain_data import FrozenDict, field_at, json_value
from nurikave.puzzle import TIERS, Puzzle, require_shading
from nurikave.studies.answers import Answer


class TierClaims(NamedTuple):
    """Where records claim a tier, and what their own words for the tiers mean."""

    field: str = "tier"
    meanings: Mapping[str, str] = FrozenDict()
    is_required: bool = False  # of some record, since the caller has named it

    def of(self, puzzle: Puzzle) -> object:
        claim = claim_in(puzzle, self.field)
        return self.meanings.get(_spelled(claim), claim) if claim is not None else None


def tier_claims(field: str | None, meanings: Mapping[Any, str] | str | None) -> TierClaims:
    if field is not None and not (isinstance(field, str) and field):
        raise InputError(f"the tier field is the name of a field, not {field!r}")
    pairs = settings_in(meanings) if isinstance(meanings, str) else meanings or {}
    if not isinstance(pairs, Mapping) or not all(map(tier_named, pairs.values())):
        raise InputError(f"a tier map is such as 1=easy,2=hard, with tiers of {', '.join(TIERS)}")
    words = FrozenDict({_spelled(word): tier for word, tier in pairs.items()})
    return TierClaims(field or "tier", words, is_required=bool(field or words))


def _spelled(claim: object) -> str:
    return str(claim).strip().lower().removesuffix(".0")


def claim_in(puzzle: Puzzle, field: str) -> object:
    """None where nothing is claimed: the field is missing, null, NaN or blank."""
    value = json_value(field_at(puzzle.fields, field))
    return None if isinstance(value, str) and not value.strip() else value


def tier_named(claim: object) -> str | None:
    name = claim.strip().lower() if isinstance(claim, str) else None
    return name if name in TIERS else None


def claimed_solution(
    puzzle: Puzzle, refereed: Collection[Shading], field: str = "solution"
) -> tuple[Shading | None, str | None]:
    """The record's solution if it is well formed, and what is wrong with it, if anything."""
    claim = claim_in(puzzle, field)
    if claim is None:
        return None, None
    try:
        shading = require_shading(puzzle, claim)
    except InputError as error:
        return None, f"The record's solution is malformed: {error}."
    if shading in refereed:
        return shading, None
    from nurikave.referee.rules import broken_rules

    broken = broken_rules(puzzle, shading)
    return shading, f"The record's solution is false. {broken[0].message}" if broken else None


def known_solutions(puzzle: Puzzle, refereed: Collection[Shading]) -> list[Shading]:
    """Those in the record that pass the referee."""
    claims = [claimed_solution(puzzle, refereed, name) for name in ("solution", "second_solution")]
    return [shading for shading, fault in claims if shading and not fault]


def refutation(puzzle: Puzzle, verdict: str, found: Collection[Shading]) -> str | None:
    """The verdict, and how the record's solutions show that it is wrong, if they do."""
    if verdict == "none" and known_solutions(puzzle, found):
        return "no solution, but the record holds one"
    if verdict == "unique" and set(known_solutions(puzzle, found)).difference(found):
        return "exactly one solution, but the record holds another"
    return None


def malformed_tier(claim: object) -> str | None:
    if claim is None or tier_named(claim):
        return None
    return f"The record's tier is {reprlib.repr(claim)}, which is none of {', '.join(TIERS)}."


def tier_fault(tier: str, engine: Answer) -> str | None:
    """Why a puzzle does not have this tier; None if it does, or if the engine cannot tell yet."""
    grade = engine.grade
    if grade is None or grade.tier == tier or grade.outcome == "contradiction":
        return None
    if grade.outcome == "solved":
        return f"The record says {tier}, but it grades {grade.tier}."
    if grade.outcome == "stuck":
        return f"The record says {tier}, but the techniques of no tier finish it."
    from nurikave.deduction.techniques import TECHNIQUES

    # The engine always takes a simplest step, so even an unfinished solve bounds the tier.
    used = [TIERS.index(each.tier) for each in TECHNIQUES if each.name in grade.techniques]
    if (hardest := max(used, default=0)) > TIERS.index(tier):
        return f"The record says {tier}, but it is at least {TIERS[hardest]}."
    return None
