"""Choosing a what-if as a good solver would: one that is short and settles much."""

from collections.abc import Iterator
from fractions import Fraction

from nurikave.board import bits
from nurikave.deduction.engine import Engine, Supposition
from nurikave.deduction.position import Position

# Effort is counted in rounds of the engine, never by the clock, so every machine chooses alike.
_LOOKING_ROUNDS = 600  # after these, the best what-if found so far is taken
_GLANCE = 4  # the rounds that it takes just to think of a what-if


class WhatIfs:
    """Finds the what-ifs of one solve, and remembers where it has looked in vain."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._refuted: list[Supposition] = []
        # For each harmless supposition: the undecided cells in and around what it led to.
        self._harmless: dict[Supposition, int] = {}

    def choose(self, position: Position) -> Supposition | None:
        """The supposition to refute next."""
        engine = self._engine
        enough = engine.rounds + _LOOKING_ROUNDS
        found: list[tuple[Fraction, Supposition]] = []
        for wall, open_, length in self._tries(position):
            if length:
                outcome = engine.suppose(position, open_, wall)
                settled = (position.free ^ (outcome.free if outcome else 0)).bit_count()
                found.append((Fraction(settled, length + _GLANCE), (wall, open_)))
            if found and engine.rounds > enough:
                break
        if not found:
            return None
        found.sort(key=lambda entry: -entry[0])
        self._refuted = [supposition for _, supposition in found]
        return self._refuted[0]

    def _tries(self, position: Position) -> Iterator[tuple[int, int, int]]:
        """Each supposition, the likeliest first, with its refutation's length or 0."""
        engine, free = self._engine, position.free
        grow = position.board.grow
        done_wall, done_open = ~free | engine.solved_wall, ~free | engine.solved_open
        for wall, open_ in self._by_promise(position):
            if wall & done_wall or open_ & done_open:
                continue
            started = engine.rounds
            trial = engine.suppose(position, wall, open_)
            if trial is None:
                self._harmless.pop((wall, open_), None)
                done_wall, done_open = done_wall | wall, done_open | open_
                yield wall, open_, engine.rounds - started + 1
            else:
                self._harmless[wall, open_] = grow(grow(free ^ trial.free)) & free
                done_wall, done_open = done_wall | trial.wall, done_open | trial.open
                yield wall, open_, 0

    def _by_promise(self, position: Position) -> Iterator[Supposition]:
        yield from self._refuted
        decided = ~position.free
        unchanged = []
        for supposition in suppositions(position):
            around = self._harmless.get(supposition)
            if around is None or around & decided:
                yield supposition
            else:
                unchanged.append(supposition)
        yield from unchanged


def suppositions(position: Position) -> Iterator[Supposition]:
    frontier = position.board.grow(position.wall | position.open)
    for cells in position.free & frontier, position.free & ~frontier:
        for cell in bits(cells):
            yield 0, cell
            yield cell, 0
