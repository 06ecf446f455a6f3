"""Clauses and decisions during the search, through CaDiCaL's external propagator (IPASIR-UP)."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import TypeVar

from nurikave.backends.model import FALSE, Clause, PartialCuts, Tally
from nurikave.runtime.deadline import Deadline

T = TypeVar("T")


class Follower(ABC):
    """Hears of each assignment to its variables, and is asked for clauses after some."""

    @abstractmethod
    def assigned(self, literal: int) -> None: ...

    @abstractmethod
    def unassigned(self, literal: int) -> None: ...

    @abstractmethod
    def clauses(self) -> Sequence[Clause]:
        """For the assignment so far."""

    @abstractmethod
    def objections(self, true: Set[int]) -> Sequence[Clause]:
        """Clauses that a whole assignment breaks. They come from that assignment itself, so that no
        slip in following the search can pass a false one."""

    def decide(self) -> int:
        """A free literal, or 0 to leave the choice to the solver."""
        return 0


class CutFollower(Follower):
    """Keeps the keys of the false literals and of the true ones, each as a set of bits."""

    def __init__(self, literals: Mapping[int, int], cuts: PartialCuts) -> None:
        self._literals, self._cuts = literals, cuts
        self._decided = [0, 0]
        self._effects: dict[int, list[tuple[bool, int]]] = defaultdict(list)
        for key, literal in literals.items():
            self._effects[literal].append((True, 1 << key))
            self._effects[-literal].append((False, 1 << key))

    def assigned(self, literal: int) -> None:
        for value, bit in self._effects[literal]:
            self._decided[value] |= bit

    def unassigned(self, literal: int) -> None:
        for value, bit in self._effects[literal]:
            self._decided[value] &= ~bit

    def clauses(self) -> Sequence[Clause]:
        return self._cuts(self._decided[True], self._decided[False])

    def objections(self, true: Set[int]) -> Sequence[Clause]:
        keys = self._literals.items()
        yes = sum([1 << key for key, literal in keys if literal in true])
        return self._cuts(yes, sum([1 << key for key, literal in keys if literal not in true]))


class Propagator:
    """Tells its followers what the solver assigns, and hands the solver what they answer.

    CaDiCaL calls every method but the first two. An error must not pass through it, so that is
    kept, and a false clause ends the solve. Its answer then means nothing.
    """

    is_lazy = False  # it hears of partial assignments too

    def __init__(self, tally: Tally, deadline: Deadline) -> None:
        self._tally, self._deadline = tally, deadline
        self._followers: list[Follower] = []
        self._hearers: dict[int, list[Follower]] = defaultdict(list)  # by variable
        self._levels: list[list[int]] = [[]]
        self._true: set[int] = set()
        self._fixed: set[int] = set()
        self._changed: dict[Follower, None] = {}  # an ordered set, so that runs repeat
        self._waiting: list[Clause] = []
        self._failure: BaseException | None = None

    def add(self, follower: Follower, variables: Iterable[int]) -> None:
        self._followers.append(follower)
        self._changed[follower] = None
        for variable in variables:
            self._hearers[variable].append(follower)
            for literal in self._true & {variable, -variable}:
                follower.assigned(literal)

    def raise_any_failure(self) -> None:
        if self._failure:
            raise self._failure

    def on_assignment(self, literal: int, fixed: bool = False) -> None:
        if fixed:
            self._fixed.add(literal)
        if literal in self._true:
            return
        self._true.add(literal)
        self._levels[-1].append(literal)
        for follower in self._hearers[abs(literal)]:
            self._guarded(follower.assigned, literal)
            self._changed[follower] = None

    def on_new_level(self) -> None:
        self._levels.append([])

    def on_backtrack(self, level: int) -> None:
        while len(self._levels) > level + 1:
            for literal in reversed(self._levels.pop()):
                if literal not in self._fixed:
                    self._true.remove(literal)
                    for follower in self._hearers[abs(literal)]:
                        self._guarded(follower.unassigned, literal)

    def propagate(self) -> list[int]:
        self._guarded(self._deadline.check)
        while self._changed and not self._waiting:
            follower, _ = self._changed.popitem()
            self._hand_over(self._guarded(follower.clauses))
        return []

    def check_model(self, model: list[int]) -> bool:
        true = set(model)
        for follower in self._followers:
            self._hand_over(self._guarded(follower.objections, true))
        return not self._waiting

    def has_clause(self) -> bool:
        return bool(self._waiting)

    def add_clause(self) -> list[int]:
        return list(self._waiting.pop()) if self._waiting else []

    def decide(self) -> int:
        return next(filter(None, (self._guarded(each.decide) for each in self._followers)), 0)

    def provide_reason(self, literal: int) -> list[int]:
        raise AssertionError("nothing is propagated but by clauses")

    def _hand_over(self, clauses: Sequence[Clause] | None) -> None:
        if clauses:
            self._tally.cut_rounds += 1
            self._tally.cuts += len(clauses)
            self._waiting += clauses

    def _guarded(self, call: Callable[..., T], *arguments: object) -> T | None:
        try:
            return None if self._failure else call(*arguments)
        except BaseException as failure:
            self._failure, self._waiting = failure, [[FALSE]]
            return None
