"""Steps: what the core found, in the user's orientation and in words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from textwrap import indent
from typing import TYPE_CHECKING, Any

from nurikave.bitboard import Board
from nurikave.board import OPEN, WALL, Cell, Shading
from nurikave.deduction.sentences import Facts, reason
from nurikave.deduction.techniques import TECHNIQUE_NAMED, WHAT_IFS
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.plain_data import FrozenDict, json_value
from nurikave.puzzle import Puzzle
from nurikave.symmetry import inverse, transform_cells, transform_size

if TYPE_CHECKING:
    from nurikave._deduction import RawStep

_Cells = tuple[Cell, ...]
_Decided = tuple[int, int]  # the wall and the open cells, as bitboards


@dataclass(frozen=True)
class Step:
    """One deduction.

    Attributes
    ----------
    technique, tier
        How it is made.
    wall, open
        The cells that it decides.
    support
        The decided cells that it rests on.
    facts
        What its reason is worded from.
    reason
        A sentence that can be checked by eye.
    chain
        For a what-if, the steps from the opposite value to a contradiction. The last decides
        nothing and says what breaks; its technique is ``contradiction``.
    puzzle
        The puzzle itself.
    marks
        The board just after the step, with whatever is supposed.
    supposed
        For a link, the cells that are supposed by the chains that hold it.

    Examples
    --------
    >>> nk.explain(nk.Puzzle("nurikabe", 3, 3, {(0, 0): 2, (0, 2): 2})).steps[0].wall
    ((0, 1),)
    """

    technique: str
    tier: str
    wall: tuple[Cell, ...]
    open: tuple[Cell, ...]
    support: tuple[Cell, ...]
    facts: Mapping[str, Any] = field(hash=False)
    reason: str
    chain: tuple["Step", ...]
    puzzle: Puzzle = field(repr=False, compare=False)
    _after: _Decided = field(repr=False, compare=False)
    supposed: tuple[Cell, ...] = field(default=(), repr=False, compare=False)

    @property
    def marks(self) -> Shading:
        board, (wall, open_) = Board(self.puzzle.rows, self.puzzle.cols), self._after
        return board.shading(wall, board.all ^ wall ^ open_)

    def to_json(self) -> dict[str, Any]:
        """The fields as ``--json`` prints them."""
        return {
            "technique": self.technique,
            "tier": self.tier,
            "wall": list(map(list, self.wall)),
            "open": list(map(list, self.open)),
            "support": list(map(list, self.support)),
            "facts": json_value(self.facts),
            "reason": self.reason,
            "chain": [step.to_json() for step in self.chain],
        }

    def __str__(self) -> str:
        links = (indent(str(link), " " * 8) for link in self.chain if len(self.chain) > 1)
        return "\n".join([f"[{self.technique}] {self.reason}", *links])

    def _repr_svg_(self) -> str:
        return draw_panels([step_panel(self)], self.reason)


def step_panel(step: Step) -> Panel:
    """The board just after a step."""
    cells = step.wall + step.open
    return Panel(step.puzzle, step.marks, cells, step.support, True, step.supposed)


def _with_named_cell(support: _Cells, facts: Facts) -> _Cells:
    """A piece that is cut off goes by its first cell, which depends on how the board is turned."""
    is_cut_off = facts.get("fault") in ("split-wall", "sealed-wall", "split-cave")
    piece = facts["cells"] if is_cut_off else facts.get("behind", ())
    return tuple(sorted({*support, *piece[:1]}))


class StepBuilder:
    """Makes the steps of one solve in turn. The core saw the puzzle turned by `symmetry`."""

    def __init__(self, puzzle: Puzzle, symmetry: int, start: Shading | None) -> None:
        self._puzzle = puzzle
        self._symmetry = symmetry
        self._board = board = Board(puzzle.rows, puzzle.cols)
        wall, open_ = (board.where(start, symbol) if start else 0 for symbol in (WALL, OPEN))
        self._decided = wall, open_ | board.mask(puzzle.clues)

    def step(self, raw: "RawStep") -> Step:
        step = self._step(raw, self._decided)
        self._decided = self._with(self._decided, step.wall, step.open)
        return step

    def facts(self, raw: Mapping[str, Any]) -> Facts:
        return FrozenDict({name: self._fact(name, value) for name, value in raw.items()})

    def _step(self, raw: "RawStep", before: _Decided, supposed: _Cells = ()) -> Step:
        name, wall_places, open_places, raw_facts, support_places, links = raw
        tier, facts = TECHNIQUE_NAMED[name].tier, self.facts(raw_facts)
        wall, open_, support = map(self._cells, (wall_places, open_places, support_places))
        support = _with_named_cell(support, facts)
        chain: list[Step] = []
        if name in WHAT_IFS:  # its facts and support are those of the contradiction
            now, within = self._with(before, open_, wall), supposed + wall + open_
            for link in links:
                chain.append(self._step(link, now, within))
                now = self._with(now, chain[-1].wall, chain[-1].open)
            forced = tuple(FrozenDict(wall=link.wall, open=link.open) for link in chain)
            end = (
                "contradiction",
                tier,
                (),
                (),
                support,
                facts,
                reason("contradiction", (), (), facts),
            )
            chain.append(Step(*end, (), self._puzzle, now, within))
            facts = FrozenDict(forced=forced, breaks=facts)
            used = self._board.mask({cell for link in chain for cell in link.support})
            support = self._board.cells(used & (before[0] | before[1]))
        told = name, tier, wall, open_, support, facts, reason(name, wall, open_, facts)
        return Step(*told, tuple(chain), self._puzzle, self._with(before, wall, open_), supposed)

    def _fact(self, name: str, value: Any) -> object:
        """Lists of places become cells. Numbers and names stay as they are."""
        if name == "clue" and value is not None:
            return self._clue(self._cell_at[value])
        if name == "clues":
            return tuple(map(self._clue, self._cells(value)))
        match value:
            case dict():
                return self.facts(value)
            case [dict(), *_]:
                return tuple(map(self.facts, value))
            case [list(), *_]:
                return tuple(sorted(map(self._cells, value)))
            case list():
                return self._cells(value)
        return value

    def _clue(self, cell: Cell) -> Facts:
        return FrozenDict(cell=cell, number=self._puzzle.clues[cell])

    def _cells(self, places: Iterable[int]) -> _Cells:
        return tuple(sorted(map(self._cell_at.__getitem__, places)))

    def _with(self, decided: _Decided, wall: Iterable[Cell], open_: Iterable[Cell]) -> _Decided:
        return decided[0] | self._board.mask(wall), decided[1] | self._board.mask(open_)

    @cached_property
    def _cell_at(self) -> list[Cell]:
        """The user's cell for each of the core's places."""
        rows, cols = transform_size(self._puzzle.rows, self._puzzle.cols, self._symmetry)
        cells = product(range(rows), range(cols))
        return transform_cells(cells, rows, cols, inverse(self._symmetry))
