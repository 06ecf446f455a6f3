"""The generators' recipe, compiled from core/generation. Its generator.hpp explains each name."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from nurikave.board import Cell
from nurikave.generation.order import Order
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline

_State = TypeVar("_State")

GENERATOR: int

class Draft:
    clues: dict[Cell, int]
    solution: str
    tier: str
    score: float
    what_ifs: int

class Generator:
    is_exhausted: bool
    closest: tuple[str, float, float, str]
    def attempt(self, deadline: Deadline, starts: Sequence[str], /) -> Draft | None: ...
    def choose(self, deadline: Deadline, shadings: Sequence[str], /) -> Draft | None: ...
    def mend(
        self, deadline: Deadline, setters: Puzzle, starts: Sequence[str], reshapes: bool, /
    ) -> Draft | None: ...
    def sketch(self, deadline: Deadline, /) -> Draft: ...

def start_generator(order: Order, seed: str, /) -> Generator: ...
def levels() -> list[tuple[int, str, tuple[int, int], tuple[float, float]]]: ...
def usual_tier(area: int, score: float, /) -> str: ...
def seed_of(text: str, /) -> int: ...
def anneal(
    start: _State,
    tries: int,
    move: Callable[[_State], _State | None],
    tolerance: Callable[[int], float],
    cost: Callable[[_State], float],
    /,
) -> _State: ...
