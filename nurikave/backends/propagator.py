"""Cuts during the search, through CaDiCaL's external propagator (IPASIR-UP)."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from nurikave.backends.model import Clause, PartialCuts, Tally


@dataclass(eq=False)
class _Watch:
    literals: Mapping[int, int]
    cuts: PartialCuts
    decided: list[int] = field(default_factory=lambda: [0, 0])  # the false keys, and the true


class CutPropagator:
    """Follows the solver's assignments, and hands it the cuts that they break. CaDiCaL calls
    every method but `watch`."""

    is_lazy = False  # it hears of partial assignments too

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self._watches: list[_Watch] = []
        self._effects: dict[int, list[tuple[_Watch, bool, int]]] = defaultdict(list)
        self._levels: list[list[int]] = [[]]
        self._fixed: set[int] = set()
        self._changed: dict[_Watch, None] = {}  # an ordered set, so that runs repeat
        self._waiting: list[Clause] = []

    def watch(self, literals: Mapping[int, int], cuts: PartialCuts) -> None:
        self._watches.append(watch := _Watch(literals, cuts))
        for key, literal in literals.items():
            self._effects[literal].append((watch, True, 1 << key))
            self._effects[-literal].append((watch, False, 1 << key))

    def on_assignment(self, literal: int, fixed: bool = False) -> None:
        if fixed:
            self._fixed.add(literal)
        self._levels[-1].append(literal)
        for watch, value, bit in self._effects[literal]:
            watch.decided[value] |= bit
            self._changed[watch] = None

    def on_new_level(self) -> None:
        self._levels.append([])

    def on_backtrack(self, level: int) -> None:
        while len(self._levels) > level + 1:
            for literal in self._levels.pop():
                if literal not in self._fixed:
                    for watch, value, bit in self._effects[literal]:
                        watch.decided[value] &= ~bit

    def propagate(self) -> list[int]:
        while self._changed and not self._waiting:
            watch, _ = self._changed.popitem()
            self._cut(watch, watch.decided[True], watch.decided[False])
        return []

    def check_model(self, model: list[int]) -> bool:
        """From the model itself, so that no slip in following the search can pass a false one."""
        true = set(model)
        for watch in self._watches:
            keys = watch.literals.items()
            yes = sum([1 << key for key, literal in keys if literal in true])
            self._cut(watch, yes, sum([1 << key for key, literal in keys if literal not in true]))
        return not self._waiting

    def has_clause(self) -> bool:
        return bool(self._waiting)

    def add_clause(self) -> list[int]:
        return list(self._waiting.pop()) if self._waiting else []

    def decide(self) -> int:
        return 0

    def provide_reason(self, literal: int) -> list[int]:
        raise AssertionError("nothing is propagated but by clauses")

    def _cut(self, watch: _Watch, true: int, false: int) -> None:
        if cuts := watch.cuts(true, false):
            self._tally.cut_rounds += 1
            self._tally.cuts += len(cuts)
            self._waiting += cuts
