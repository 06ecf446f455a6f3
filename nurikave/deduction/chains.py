"""The moves that a what-if's contradiction needs, and no others."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from nurikave.deduction.engine import Engine
from nurikave.deduction.position import ContradictionError, Position
from nurikave.deduction.solving import Move
from nurikave.deduction.techniques import WHAT_IF, Technique


class Link(NamedTuple):
    """A technique to try, and the cells that it may decide: none if it is only to find a fault."""

    technique: Technique
    wall: int = 0
    open: int = 0


class Chain(NamedTuple):
    moves: list[tuple[Position, Move]]  # each with the position before it
    end: Position
    fault: ContradictionError | None


def needed_chain(engine: Engine, position: Position, supposed: Move) -> Chain:
    """From a refuted supposition to its contradiction, with no move that can be left out."""
    start = position.copy()
    try:
        start.decide(supposed.wall, supposed.open)
    except ContradictionError as fault:
        return Chain([], start, fault)
    links = _trail(engine, start.copy(), position.free, nested=supposed.technique is not WHAT_IF)
    while len(fewer := _pruned(engine, start, links)) < len(links):
        links = fewer
    return _replay(engine, start, links)


def _trail(engine: Engine, position: Position, free_before: int, *, nested: bool) -> list[Link]:
    """All that follows, nearest consequences first, up to a contradiction."""
    links: list[Link] = []
    with suppress(ContradictionError):
        while batch := _direct_links(engine, position) or (
            nested and _what_if_link(engine, position, free_before)
        ):
            for link in batch:
                links.append(link)
                if move := _move(engine, position, link):
                    position.decide(move.wall, move.open)
    return links


def _direct_links(engine: Engine, position: Position) -> list[Link]:
    batch: list[Link] = []
    for technique in engine.direct:
        if batch and technique.stage != batch[-1].technique.stage:
            break
        try:
            batch += _split(technique, position)
        except ContradictionError:
            return [Link(technique)]
    return batch


def _what_if_link(engine: Engine, position: Position, free_before: int) -> list[Link]:
    grow = position.board.grow
    for within in grow(grow(free_before ^ position.free)), -1:
        if refuted := engine.first_refuted(position, within=within, supposing=True):
            return [Link(WHAT_IF, refuted[1], refuted[0])]
    return []


def _split(technique: Technique, position: Position) -> Iterator[Link]:
    for wall, open_, subject in technique.find(position):
        while wall or open_:
            some_wall, some_open, _ = technique.first_step(position, (wall, open_, subject))
            yield Link(technique, some_wall, some_open)
            wall, open_ = wall ^ some_wall, open_ ^ some_open


def _pruned(engine: Engine, start: Position, links: Sequence[Link]) -> list[Link]:
    """Drop each link in turn, last first, if the contradiction survives."""
    before = [start]
    for link in links[:-1]:
        before.append(_replay(engine, before[-1], [link]).end)
    kept: list[Link] = []
    for link, position in zip(reversed(links), reversed(before), strict=False):
        if not _replay(engine, position, kept).fault:
            kept.insert(0, link)
    return kept


def _replay(engine: Engine, position: Position, links: Sequence[Link]) -> Chain:
    moves = []
    position = position.copy()
    try:
        for link in links:
            if move := _move(engine, position, link):
                moves.append((position, move))
                position = position.copy()
                position.decide(move.wall, move.open)
    except ContradictionError as fault:
        return Chain(moves, position, fault)
    return Chain(moves, position, None)


def _move(engine: Engine, position: Position, link: Link) -> Move | None:
    """What the link's technique still gives of the link's cells."""
    position.deadline.check()
    technique, wall, open_ = link.technique, link.wall & position.free, link.open & position.free
    if technique is WHAT_IF:
        refuted = (wall or open_) and engine.suppose(position, open_, wall) is None
        return Move(WHAT_IF, wall, open_) if refuted else None
    # The best of all findings, since the order in which they come depends on the position's past.
    findings = [(w & wall, o & open_, subject) for w, o, subject in technique.find(position)]
    best = max(findings, key=lambda f: ((f[0] | f[1]).bit_count(), f), default=(0, 0, 0))
    return Move(technique, *technique.first_step(position, best)) if best[0] | best[1] else None
