"""Refusing at once an order that no puzzle meets."""

from collections.abc import Iterator
from typing import NamedTuple

from nurikave.board import OPEN, WALL, cell_name, rows_of
from nurikave.deduction.score import score_limits
from nurikave.deduction.techniques import TECHNIQUE_NAMED, TECHNIQUES
from nurikave.errors import InputError
from nurikave.generation.fillings import Fillings
from nurikave.generation.order import Order
from nurikave.kinds import WITH_OPTIONAL_CLUES, part_of
from nurikave.puzzle import TIERS
from nurikave.referee.marks import mistakes
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.wording import listing, plural


class PatternWords(NamedTuple):
    """What a refusal calls the pattern."""

    whole: str
    part: str  # before a clue, or "islands"


_PATTERN = PatternWords("the pattern", "the pattern's")


def require_possible(order: Order, words: PatternWords = _PATTERN) -> Order:
    for conflict in _conflicts(order, words):
        raise InputError(conflict)
    return order


def _conflicts(order: Order, words: PatternWords) -> Iterator[str]:
    """Each later one may assume that there was none before it."""
    yield from _tier_conflicts(order)
    yield from _pattern_conflicts(order, words)
    yield from _clue_conflicts(order)
    yield from _picture_conflicts(order)
    yield from part_of(order.kind, "generation").conflicts(order, words.part)
    yield from _technique_conflicts(order)
    yield from _score_conflicts(order)
    fillings, pattern = Fillings(order, Deadline(DEFAULT_TIMEOUT)), words.whole
    if fillings.are_all and not fillings.found:
        parts = {pattern: order.pattern, "the picture": order.picture}
        given = [name for name, part in parts.items() if part]
        seen = mistakes(order.required, rows_of(order.marks, order.cols))
        cause = f". {seen[0].message}" if seen and order.kind in WITH_OPTIONAL_CLUES else ""
        yield f"no shading that keeps the rules of {order.kind} fits {listing(given)}{cause}"
    is_settled = not order.most_added and all(order.required.clues.values())
    if is_settled and len(fillings.found) > 1:
        yield f"{pattern} has several solutions, and no ? or added clue that could change that"


def _tier_conflicts(order: Order) -> Iterator[str]:
    if order.needs in (order.without or ()):
        yield f"{order.needs} is both needed and left out"
    if not order.tiers:
        own = order.difficulty or (order.needs and TECHNIQUE_NAMED[order.needs].tier)
        causes = [
            f"{order.against(each)} rules out {each}" for each in TIERS if own in (None, each)
        ]
        yield f"no tier is left for this order: {listing(causes[:3])}"
    if order.what_ifs and order.what_ifs[0] >= order.area:
        yield f"{order.what_ifs[0]:,} what-ifs are too many for {plural(order.area, 'cell')}"
    if order.level:
        level = part_of(order.kind, "generation").LEVELS[order.level]
        bands = zip(("what-ifs", "scores"), level[2:], (order.what_ifs, order.score), strict=True)
        for name, own, given in bands:
            if given and given[1] < own[0]:
                yield f"level {order.level} has {name} from {own[0]:g}, and not {given[1]:g}"
            if given and given[0] > own[1]:
                yield f"level {order.level} has {name} up to {own[1]:g}, and not {given[0]:g}"


def _clue_conflicts(order: Order) -> Iterator[str]:
    limits = {"the board's cells": order.area, "the largest island": order.max_island}
    limits["the largest clue"] = order.largest and order.largest[1]
    most, limit = min((most, name) for name, most in limits.items() if most)
    if not order.allowed:
        yield f"every allowed number is above {limit}, {most:,}"
    given = order.required.clues
    least, most = max(1, len(given)), min(order.area, len(given) + order.most_added)
    (low, high), middle = order.clues or (0, order.area), (order.rows // 2, order.cols // 2)
    if high < least or low > most:
        cause = "pattern" if order.pattern else "board"
        yield f"the {cause} takes {least:,} to {most:,} clues, not {low:,} to {high:,}"
    if low == high and low % 2 and order.partner(middle) != middle:
        yield f"on this board the symmetry pairs all clues, so they cannot be {low}"
    is_open = order.most_added > 0 or not all(given.values())
    reachable = order.allowed[-1] if is_open else max(filter(None, given.values()))
    if order.largest and reachable < order.largest[0]:
        yield f"no clue can be {order.largest[0]:,}: the order allows none above {reachable:,}"


def _pattern_conflicts(order: Order, words: PatternWords) -> Iterator[str]:
    if (pattern := order.pattern) is None:
        if order.add_clues:
            yield "clues can only be added to a pattern: give one"
        return
    (whole, part), (_, most_open) = words, order.open_cells or (1, order.area)
    if not pattern.clues and not order.add_clues:
        yield f"{whole} has no clue: put a ? or a number in each place, or allow added clues"
    for cell, clue in pattern.clues.items():
        name = f"{part} {clue} at {cell_name(cell)}"
        if clue and order.numbers and clue not in order.numbers:
            yield f"{name} is not one of the allowed numbers"
        if clue and clue > (order.max_island or clue):
            yield f"{name} conflicts with a largest island of {order.max_island}"
        if clue and order.largest and clue > order.largest[1]:
            yield f"{name} conflicts with a largest clue of {order.largest[1]}"
        if clue and clue > most_open:
            yield f"{name} needs more than the {most_open:,} cells that may be open"
    if (added := len(order.required.clues) - len(pattern.clues)) > (order.add_clues or 0):
        yield (
            f"{whole} conflicts with the symmetry: it takes "
            f"{plural(added, 'added clue')} to give each of its clues a partner"
        )


def _picture_conflicts(order: Order) -> Iterator[str]:
    if (picture := order.picture) is None:
        return
    for row, col in order.required.clues:
        if picture[row][col] == WALL:
            by = "pattern" if order.pattern and (row, col) in order.pattern.clues else "symmetry"
            yield f"the {by} needs a clue at {cell_name((row, col))}, where the picture has wall"
    marks, (least_open, most_open) = order.marks, order.open_cells or (1, order.area)
    least, most = marks.count(OPEN), order.area - marks.count(WALL)
    if not most:
        yield "the picture is all wall, which leaves no place for a clue"
    if least > most_open or most < least_open:
        yield (
            f"an island share of {order.island_share} conflicts with the picture, which leaves "
            f"{least / order.area:.2f} to {most / order.area:.2f} of the board open"
        )


def _technique_conflicts(order: Order) -> Iterator[str]:
    if (name := order.needs) is None:
        return
    part, without = part_of(order.kind, "generation"), order.without or ()
    first = next(each.name for each in TECHNIQUES if each.kind == order.kind)
    opens_nothing = order.tiers == TIERS[:1] and set(without) >= set(part.OPENING_TECHNIQUES)
    if opens_nothing and first not in (name, *without):
        yield f"no technique that is left opens a cell, so only {first} can be needed"
    _, kind, tier, *_ = TECHNIQUE_NAMED[name]
    lowest = TIERS.index(order.tiers[0])
    if kind not in (None, order.kind):
        yield f"{name} is a technique of {kind}, so no {order.kind} can need it"
    if TIERS.index(tier) > lowest:
        yield f"{name} is of the {tier} tier, so no {order.tiers[0]} puzzle can need it"
    if (found := part.STAND_INS.get(name)) and found[0] not in without:
        stand_in, why = found
        from_tier = TECHNIQUE_NAMED[stand_in].tier
        cause = f"since {stand_in} and the rest of its tier find the same cells: {why}"
        if from_tier == tier:
            yield f"no puzzle can need {name}, {cause}"
        if TIERS.index(from_tier) <= lowest:
            yield f"only a puzzle of the {tier} tier can need {name}, {cause}"


def _score_conflicts(order: Order) -> Iterator[str]:
    if order.score is None:
        return
    low, high = order.score
    least = score_limits(order.kind, order.area, order.tiers[0])[0]
    most = score_limits(order.kind, order.area, order.tiers[-1])[1]
    board = f"{order.rows}×{order.cols} {order.kind}"
    if high < least:
        tier = "" if order.tiers[0] == TIERS[0] else f"{order.tiers[0]} "
        yield f"a score of {high:g} is too low: no {tier}{board} scores under {least:g}"
    if low > most:
        tier = order.tiers[-1]
        higher = "" if order.difficulty else "; an expert one, which must be asked for, may"
        yield f"a score of {low:g} is too high: no {tier} {board} scores over {most:g}{higher}"
    if round(low + 0.0005 - 1e-9, 3) > high:
        yield f"scores have three decimals, so none lies from {low} to {high}"
