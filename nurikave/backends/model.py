"""What an encoding may ask of a solver."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from nurikave.runtime.deadline import Deadline

Clause: TypeAlias = Sequence[int]
Values: TypeAlias = Sequence[int]  # variable x is true when values[x - 1] > 0
Number: TypeAlias = Any  # each backend has its own form, which encodings only pass back to it

TRUE, FALSE = 1, -1


@dataclass
class Tally:
    """A model's size, and the work done on it."""

    variables: int = 0
    constraints: int = 0
    cut_rounds: int = 0
    cuts: int = 0
    conflicts: int | None = 0  # None where the solver does not tell


class Model(ABC):
    """Literals are integers as in DIMACS: -x negates x. Variable 1 is the constant `TRUE`."""

    def __init__(self, deadline: Deadline) -> None:
        self.deadline = deadline
        self.tally = Tally()

    def measured(self) -> Tally:
        return self.tally

    def new_literal(self) -> int:
        return self.new_literals(1)[0]

    @abstractmethod
    def new_literals(self, count: int) -> range: ...

    @abstractmethod
    def add_clauses(self, clauses: Sequence[Clause]) -> None:
        """In each clause, some literal is true."""

    @abstractmethod
    def at_most(self, literals: Sequence[int], bound: int) -> None:
        """At most `bound` of the literals are true."""

    @abstractmethod
    def exactly(self, literals: Sequence[int], count: int) -> None:
        """Exactly `count` of the literals are true."""

    def exactly_by_halves(self, literals: Sequence[int], count: int) -> None:
        """`exactly`, for a sum that is hard to reason about: a backend may name the partial sums
        of each half of the list, and of their halves."""
        self.exactly(literals, count)

    @abstractmethod
    def new_depth(self, most: int) -> Number:
        """A number from 0 to `most` or more, for `less_if`."""

    @abstractmethod
    def less_if(self, condition: int, smaller: Number, larger: Number) -> None:
        """Where the condition holds, one depth is less than another of the same range."""

    @abstractmethod
    def new_amount(self, most: int, used: int) -> Number:
        """A number for `conserve`: from 1 to `most` or more if `used` holds, and else 0."""

    @abstractmethod
    def conserve(
        self, inflow: Sequence[Number], outflow: Sequence[Number], consumes: int, source: int
    ) -> None:
        """Inflow is outflow, plus 1 if `consumes` holds, unless `source` holds.

        The caller sees to it that at most one inflow is used, and one is if anything is needed.
        """

    @abstractmethod
    def solve(self) -> Values | None:
        """The values, or None if there provably are none. Raises OutOfTimeError if in doubt."""

    @abstractmethod
    def exported(self, walls: dict[str, int], *, as_text: bool) -> bytes:
        """The model in the solver's own file format, with a named variable a cell."""


def holds(literal: int, values: Values) -> bool:
    return values[literal - 1] > 0 if literal > 0 else values[-literal - 1] <= 0


def without_constants(literals: Sequence[int], count: int) -> tuple[list[int], int]:
    """The literals that are still free, and what is left of `count` after the true ones."""
    free = [literal for literal in literals if literal > TRUE or literal < FALSE]
    return free, count - literals.count(TRUE)
