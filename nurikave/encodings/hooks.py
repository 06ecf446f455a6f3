"""Users' constraints and propagators, joined to the built-in model."""

from collections.abc import Callable, Iterable, Set
from functools import partial
from itertools import product
from typing import Any

from nurikave.backends.model import FALSE, TRUE, Clause
from nurikave.backends.propagator import Follower
from nurikave.backends.sat import SatModel
from nurikave.board import Cell
from nurikave.encodings.encoding import Encoding
from nurikave.encodings.options import Hook
from nurikave.encodings.user_clauses import add_users_clauses, as_literal, plain, within
from nurikave.errors import InputError
from nurikave.puzzle import Puzzle


class _Owns(dict[tuple[Cell, Cell], int]):
    """It lists the cells that an island may reach. For any other, the literal is false."""

    def __init__(
        self, pairs: dict[tuple[Cell, Cell], int], clues: Set[Cell], cells: Set[Cell]
    ) -> None:
        super().__init__(pairs)
        self._clues, self._cells = clues, cells

    def __missing__(self, key: tuple[Cell, Cell]) -> int:
        if key[0] not in self._clues or key[1] not in self._cells:
            raise KeyError(key)
        return FALSE


def add_hooks(puzzle: Puzzle, encoding: Encoding, hooks: Iterable[Hook]) -> None:
    model, board = encoding.model, encoding.board
    cells = {board.index(cell): cell for cell in product(range(puzzle.rows), range(puzzle.cols))}
    wall = {cell: encoding.wall[index] for index, cell in cells.items()}
    islands = dict(zip(puzzle.clues, encoding.owners_by_clue(), strict=False))  # none in Cave
    pairs = {(clue, cells[i]): own[i] for clue, own in islands.items() for i in sorted(own)}
    literals = [TRUE, *wall.values(), *pairs.values()]
    for hook in hooks:
        call = partial(hook.function, puzzle, dict(wall), _Owns(pairs, islands.keys(), wall.keys()))
        if hook.is_propagator:
            assert isinstance(model, SatModel)
            model.follow(_UsersFollower(hook.name, call(), literals), literals)
        else:
            with model.adding(f"add={hook.name}"):
                add_users_clauses(model, call, literals, hook.name)


class _UsersFollower(Follower):
    """Keeps the true literals for a user's object, and passes on only what the solver can take."""

    def __init__(self, name: str, propagator: object, literals: Iterable[int]) -> None:
        if not (hasattr(propagator, "clauses") or hasattr(propagator, "decide")):
            raise InputError(f"the propagator {name} has neither clauses(true) nor decide(true)")

        def method(name: str) -> Callable[[Any], Any]:
            return getattr(propagator, name, lambda _: None)

        self._name, self._variables = name, set(map(abs, literals))
        self._clauses, self._decide = method("clauses"), method("decide")
        self._assigned, self._unassigned = method("assigned"), method("unassigned")
        self._trail: dict[int, None] = {}  # whose keys are a set that the user cannot change
        self._given: set[frozenset[int]] = set()

    def assigned(self, literal: int) -> None:
        self._trail[literal] = None
        self._assigned(literal)

    def unassigned(self, literal: int) -> None:
        del self._trail[literal]
        self._unassigned(literal)

    def clauses(self) -> list[Clause]:
        """Each only once, or the solver could be handed the same one for ever."""
        new = {key: c for c in self._asked() if (key := frozenset(c)) not in self._given}
        self._given.update(new)
        return list(new.values())

    def objections(self, true: Set[int]) -> list[Clause]:
        """The user's object is shown this assignment as it is shown any other."""
        whole = [x if x in true else -x for x in sorted(self._variables)]
        stale = [literal for literal in self._trail if literal not in true]
        unheard = [literal for literal in whole if literal not in self._trail]
        self._change(stale, unheard)
        broken = [each for each in self._asked() if self._trail.keys().isdisjoint(each)]
        self._change(unheard, stale)
        return broken

    def decide(self) -> int:
        if not (literal := as_literal(self._decide(self._trail.keys()) or 0)):
            return 0
        within(self._variables, [[literal]], self._name)
        return 0 if literal in self._trail or -literal in self._trail else literal

    def _asked(self) -> list[Clause]:
        return within(self._variables, plain(self._clauses(self._trail.keys()) or ()), self._name)

    def _change(self, undone: list[int], made: list[int]) -> None:
        for literal in reversed(undone):
            self.unassigned(literal)
        for literal in made:
            self.assigned(literal)
