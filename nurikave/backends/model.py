"""What an encoding may ask of a solver."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from typing import Any, TypeAlias

from nurikave.runtime.deadline import Deadline

Clause: TypeAlias = Sequence[int]
Values: TypeAlias = Sequence[int]  # variable x is true when values[x - 1] > 0
Number: TypeAlias = Any  # each backend has its own form, which encodings only pass back to it

PartialCuts: TypeAlias = Callable[[int, int], Sequence[Clause]]
"""Gets the keys of the true literals and of the false ones, each as a set of bits."""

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
        self.top = TRUE  # the last variable so far
        self.current_part = "rules"

    @contextmanager
    def adding(self, part: str) -> Iterator[None]:
        """What is added meanwhile belongs to this part, such as the one that an option chooses."""
        outer, self.current_part = self.current_part, part
        yield
        self.current_part = outer

    def measured(self) -> Tally:
        return self.tally

    def new_literal(self) -> int:
        return self.new_literals(1)[0]

    def in_seeded_order(self, items: list[int]) -> list[int]:
        """For items that get a variable each. A seed may change which comes first."""
        return items

    def variable_for(self, literal: int) -> int:
        """The literal itself, or for a constant a new variable with its value."""
        if abs(literal) != TRUE:
            return literal
        self.add_clauses([[(variable := self.new_literal()) * literal]])
        return variable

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

    def totalize(self, literals: list[int], cap: int) -> list[int]:
        """Entry k is true just when at least k of the literals are, for k up to `cap`.

        PySAT's totalizers imply in one direction only, so "exactly" would need two of them.
        """
        if len(literals) == 1:
            return [TRUE, literals[0]]
        middle = len(literals) // 2
        left = [*self.totalize(literals[:middle], cap), FALSE]
        right = [*self.totalize(literals[middle:], cap), FALSE]
        top = min(len(literals), cap)
        total = [TRUE, *self.new_literals(top)]
        pairs = list(product(range(len(left) - 1), range(len(right) - 1)))
        self.add_clauses(
            [[-left[i], -right[j], total[i + j]] for i, j in pairs if 0 < i + j <= top]
            + [[left[i + 1], right[j + 1], -total[i + j + 1]] for i, j in pairs if i + j < top]
        )
        return total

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

    def propagate(self, literals: Mapping[int, int], cuts: PartialCuts) -> None:
        """Have the solver ask for cuts whenever it has decided more of the literals."""
        raise NotImplementedError("this solver takes no propagator")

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
