"""The contract in plain clauses: counting by a chosen encoding, and numbers in unary or in bits."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product, zip_longest
from typing import NamedTuple

from nurikave.backends.model import FALSE, TRUE, Clause, Model, Values, without_constants
from nurikave.runtime.deadline import Deadline

_LARGEST_TOTALIZER = 150_000  # literals times count, which is about half of its clauses
_LARGEST_PAIRWISE = 6
_LARGEST_UNARY = 32  # unary propagates better, but its clauses grow with the range


class Depth(NamedTuple):
    is_unary: bool
    digits: range  # unary digit k says "above k"; bits come lowest first


class Amount(NamedTuple):
    used: int
    bits: Sequence[int]


class CnfModel(Model):
    """Collects clauses, to be exported. Its subclasses give them to a solver.

    `counting` is that option's value. A seed other than 0 shuffles the clauses and numbers the
    cells from another start, which sends any solver another way.
    """

    _counts_natively = False

    def __init__(self, deadline: Deadline, counting: str = "mixed", seed: int = 0) -> None:
        super().__init__(deadline)
        self.clauses: list[Clause] = [[TRUE]]
        self._counting = counting
        self._random = random.Random(seed) if seed else None
        self._clauses_by_part: Counter[str] = Counter()

    def new_literals(self, count: int) -> range:
        self.tally.variables += count
        self.top += count
        return range(self.top - count + 1, self.top + 1)

    def in_seeded_order(self, items: list[int]) -> list[int]:
        start = self._random.randrange(len(items)) if self._random and items else 0
        return items[start:] + items[:start]

    def add_clauses(self, clauses: Sequence[Clause]) -> None:
        self.deadline.check()
        self.tally.constraints += len(clauses)
        self._clauses_by_part[self.current_part] += len(clauses)
        if self._random:
            clauses = [self._random.sample(clause, len(clause)) for clause in clauses]
            self._random.shuffle(clauses)
        self._store(clauses)

    def at_most(self, literals: Sequence[int], bound: int) -> None:
        self._bound(*without_constants(literals, bound))

    def exactly(self, literals: Sequence[int], count: int) -> None:
        if self._counts_natively:
            self._bound_both_ways(*without_constants(literals, count))
        else:
            self.exactly_by_halves(literals, count)

    def exactly_by_halves(self, literals: Sequence[int], count: int) -> None:
        free, count = without_constants(literals, count)
        if 2 * count > len(free):
            free, count = [-literal for literal in free], len(free) - count
        is_small = len(free) * count <= _LARGEST_TOTALIZER
        if count > 1 and (
            self._counting == "totalizer" or (self._counting == "mixed" and is_small)
        ):
            at_least = self.totalize(free, count + 1)
            self.add_clauses([[at_least[count]], [-at_least[count + 1]]])
        else:
            self._bound_both_ways(free, count)

    def new_depth(self, most: int) -> Depth:
        if most > _LARGEST_UNARY:
            return Depth(False, self.new_literals(most.bit_length()))
        above = self.new_literals(most)
        self.add_clauses([[-digit, digit - 1] for digit in above[1:]])
        return Depth(True, above)

    def less_if(self, condition: int, smaller: Depth, larger: Depth) -> None:
        if smaller.is_unary:
            steps = zip([TRUE, *smaller.digits], [*larger.digits, FALSE], strict=True)
            self.add_clauses([[-condition, -low, high] for low, high in steps])
            return
        clauses = []
        tied = condition  # the higher bits are equal, so the lower ones must decide
        for low, high in zip(reversed(smaller.digits), reversed(larger.digits), strict=True):
            still_tied = self.new_literal()
            clauses += [[-tied, -low, high], [-tied, -low, still_tied], [-tied, high, still_tied]]
            tied = still_tied
        self.add_clauses([*clauses, [-tied]])

    def new_amount(self, most: int, used: int) -> Amount:
        bits = self.new_literals(most.bit_length())
        self.add_clauses([[-used, *bits], *([-bit, used] for bit in bits)])
        return Amount(used, bits)

    def conserve(
        self, inflow: Sequence[Amount], outflow: Sequence[Amount], consumes: int, source: int
    ) -> None:
        first, second, *others = [amount.bits for amount in outflow] + [[FALSE]] * (
            2 - len(outflow)
        )
        needed = self._sum(first, second, consumes, may_overflow=source)
        for bits in others:
            needed = self._sum(needed, bits, FALSE, may_overflow=source)
        for used, bits in inflow:
            for given, taken in zip_longest(bits, needed, fillvalue=FALSE):
                self.add_clauses([[-used, -given, taken], [-used, given, -taken]])

    def solve(self) -> Values | None:
        raise NotImplementedError("a plain CNF model has no solver")

    def exported(self, walls: dict[str, int], *, as_text: bool) -> bytes:
        parts = (+self._clauses_by_part).items()
        comments = [
            "c The cell of each 'wall' line is wall when that variable is true.",
            *(f"c wall {name} {variable}" for name, variable in walls.items()),
            f"c Clauses by part: {', '.join(f'{name} {count}' for name, count in parts)}.",
        ]
        return "\n".join([*comments, self.dimacs()]).encode()

    def dimacs(self) -> str:
        lines = (" ".join(map(str, [*clause, 0])) for clause in self.clauses)
        return "\n".join([f"p cnf {self.top} {len(self.clauses)}", *lines, ""])

    def _store(self, clauses: Sequence[Clause]) -> None:
        self.clauses += clauses

    def _bound_both_ways(self, free: list[int], count: int) -> None:
        self._bound(free, count)
        self._bound([-literal for literal in free], len(free) - count)

    def _bound(self, free: list[int], bound: int) -> None:
        if bound < 0:
            self.add_clauses([[FALSE]])
        elif bound == 0:
            self.add_clauses([[-literal] for literal in free])
        elif bound == len(free) - 1:
            self.add_clauses([[-literal for literal in free]])
        elif bound < len(free):
            self._at_most(free, bound)

    def _at_most(self, literals: list[int], bound: int) -> None:
        name = self._counting
        if name == "mixed" and bound == 1 and len(literals) <= _LARGEST_PAIRWISE:
            self.add_clauses([[-a, -b] for a, b in combinations(literals, 2)])
            return
        from pysat.card import CardEnc, EncType

        if name == "mixed":
            name = "seqcounter" if bound == 1 else "kmtotalizer"
        formula = CardEnc.atmost(literals, bound, top_id=self.top, encoding=getattr(EncType, name))
        self.new_literals(max(0, formula.nv - self.top))
        self.add_clauses(formula.clauses)

    def _sum(
        self, left: Sequence[int], right: Sequence[int], carry: int, may_overflow: int
    ) -> list[int]:
        """A ripple adder that is as wide as its inputs."""
        total = []
        for a, b in zip_longest(left, right, fillvalue=FALSE):
            c = carry
            bit, carry = self.new_literals(2)
            parity = [
                [-s * a, -t * b, -u * c, s * t * u * bit] for s, t, u in product((1, -1), repeat=3)
            ]
            majority = [
                [-s * x, -s * y, s * carry] for x, y in combinations((a, b, c), 2) for s in (1, -1)
            ]
            self.add_clauses([clause for clause in parity + majority if TRUE not in clause])
            total.append(bit)
        self.add_clauses([[-carry, may_overflow]])
        return total
