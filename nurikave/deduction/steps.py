"""Steps: what the core found, in the user's orientation and in words."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product
from textwrap import indent
from typing import TYPE_CHECKING, Any

from nurikave.bitboard import Board
from nurikave.board import OPEN, WALL, Cell, Shading
from nurikave.deduction.sentences import Facts, reason, technique_label
from nurikave.deduction.techniques import TECHNIQUE_NAMED, WHAT_IFS
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.locales import DEFAULT_LANGUAGE, Phrase, catalogue_of, worded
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
    cases
        For a last link that splits, a `Case` for each value of one cell.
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
    chain: tuple["Step", ...]
    cases: tuple["Case", ...]
    puzzle: Puzzle = field(repr=False, compare=False)
    _before: _Decided = field(repr=False, compare=False)
    supposed: tuple[Cell, ...] = field(default=(), repr=False, compare=False)
    _language: str = field(default=DEFAULT_LANGUAGE, repr=False, compare=False)

    @cached_property
    def reason(self) -> str:
        return str(reason(self.technique, self.wall, self.open, self.facts, self._language))

    @property
    def marks(self) -> Shading:
        board = Board(self.puzzle.rows, self.puzzle.cols)
        wall, open_ = _with(board, self._before, self.wall, self.open)
        return board.shading(wall, board.all & ~(wall | open_))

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
        } | ({"cases": [case.to_json() for case in self.cases]} if self.cases else {})

    def __str__(self) -> str:
        label = technique_label(self.technique, self._language)
        return "\n".join([f"[{label}] {self.reason}", *details(self)])

    def _repr_svg_(self) -> str:
        return draw_panels([step_panel(self)], self.reason)


@dataclass(frozen=True)
class Case:
    """One value of the cell on which a proof splits, and what breaks it.

    Attributes
    ----------
    cell, value
        What is supposed: ``wall`` or ``open``.
    reason
        Where that leads, in words.
    chain
        Each `Step` from there to a contradiction. The last may split again.

    Examples
    --------
    >>> link = nk.explain(nk.Puzzle("nurikabe", 3, 3, {(2, 0): 5})).steps[0]
    >>> [(case.cell, case.value) for case in link.cases]  # most steps do not split
    []
    """

    cell: Cell
    value: str
    chain: tuple[Step, ...]
    _language: str = field(repr=False, compare=False)
    reason: str = worded()

    def to_json(self) -> dict[str, Any]:
        """The fields as ``--json`` prints them."""
        return {
            "cell": list(self.cell),
            "value": self.value,
            "reason": self.reason,
            "chain": [step.to_json() for step in self.chain],
        }

    def __str__(self) -> str:
        label = catalogue_of(self._language).say("case-label")
        return "\n".join([f"[{label}] {self.reason}", *details(self)])

    def _repr_svg_(self) -> str:
        return draw_panels([step_panel(self.chain[-1])], self.reason)


def links_within(steps: Iterable[Step]) -> Iterator[Step]:
    """The links of their chains and cases, at every depth."""
    for step in steps:
        for chain in step.chain, *(case.chain for case in step.cases):
            yield from chain
            yield from links_within(chain)


def _parts_of(told: Step | Case) -> tuple[Step | Case, ...]:
    """The links of a what-if or a case, or the cases of a link that splits."""
    return told.chain + (told.cases if isinstance(told, Step) else ())


def details(told: Step | Case) -> list[str]:
    """Its parts as indented text, unless its own reason already tells all."""
    parts = _parts_of(told)
    is_told = len(parts) == 1 and not _parts_of(parts[0])
    return [] if is_told else [indent(str(part), " " * 8) for part in parts]


def step_panel(step: Step) -> Panel:
    """The board just after a step."""
    cells = step.wall + step.open
    return Panel(step.puzzle, step.marks, cells, step.support, True, step.supposed)


def _with(board: Board, decided: _Decided, wall: _Cells, open_: _Cells) -> _Decided:
    new_wall, new_open = board.mask(wall), board.mask(open_)
    return decided[0] & ~new_open | new_wall, decided[1] & ~new_wall | new_open


def _facts_of(chain: tuple[Step, ...]) -> Facts:
    forced = tuple(FrozenDict(wall=link.wall, open=link.open) for link in chain[:-1])
    return FrozenDict(forced=forced, breaks=chain[-1].facts)


def _with_named_cell(support: _Cells, facts: Facts) -> _Cells:
    """A piece that is cut off goes by its first cell, which depends on how the board is turned."""
    is_cut_off = facts.get("fault") in ("split-wall", "sealed-wall", "split-cave")
    piece = facts["cells"] if is_cut_off else facts.get("behind", ())
    return tuple(sorted({*support, piece[0]})) if piece else support


@lru_cache(maxsize=16)
def _cells_by_place(rows: int, cols: int, symmetry: int) -> list[Cell]:
    """The user's cell for each of the core's places."""
    rows, cols = transform_size(rows, cols, symmetry)
    return transform_cells(product(range(rows), range(cols)), rows, cols, inverse(symmetry))


class StepBuilder:
    """Makes the core's steps from one position. The core saw the puzzle turned by `symmetry`."""

    def __init__(self, puzzle: Puzzle, symmetry: int, start: Shading | None, language: str) -> None:
        self._puzzle, self._language = puzzle, language
        self._cell_at = _cells_by_place(puzzle.rows, puzzle.cols, symmetry)
        self._board = board = Board(puzzle.rows, puzzle.cols)
        wall, open_ = (board.where(start, symbol) if start else 0 for symbol in (WALL, OPEN))
        self._decided = wall, open_ | board.mask(puzzle.clues)

    def step(self, raw: "RawStep") -> Step:
        return self._step(raw, self._decided)

    def take(self, raw: "RawStep") -> Step:
        """The step, after which the next starts from the position that it leaves."""
        step = self.step(raw)
        self._decided = _with(self._board, self._decided, step.wall, step.open)
        return step

    def facts(self, raw: Mapping[str, Any]) -> Facts:
        return FrozenDict({name: self._fact(name, value) for name, value in raw.items()})

    def _step(self, raw: "RawStep", before: _Decided, supposed: _Cells = ()) -> Step:
        name, wall_places, open_places, raw_facts, support_places, _, _ = raw
        wall, open_ = self._cells(wall_places), self._cells(open_places)
        chain: tuple[Step, ...] = ()
        if name in WHAT_IFS:
            chain = self._chain(
                raw, _with(self._board, before, open_, wall), supposed + wall + open_
            )
            facts, support = _facts_of(chain), self._used_by(chain, before)
        else:
            facts = self.facts(raw_facts)
            support = _with_named_cell(self._cells(support_places), facts)
        told = name, TECHNIQUE_NAMED[name].tier, wall, open_, support, facts, chain, ()
        return Step(*told, self._puzzle, before, supposed, self._language)

    def _chain(self, what_if: "RawStep", now: _Decided, supposed: _Cells) -> tuple[Step, ...]:
        """The facts and the support that come with a what-if are those of its contradiction."""
        name, _, _, raw_facts, support_places, raw_links, raw_cases = what_if
        links = []
        for raw in raw_links:
            links.append(link := self._step(raw, now, supposed))
            now = _with(self._board, now, link.wall, link.open)
        facts = self.facts(raw_facts)
        cases = tuple(self._case(raw, now, supposed) for raw in raw_cases)
        if cases:
            support = self._used_by([link for case in cases for link in case.chain], now)
        else:
            support = _with_named_cell(self._cells(support_places), facts)
        end = "contradiction", TECHNIQUE_NAMED[name].tier, (), (), support, facts, (), cases
        return *links, Step(*end, self._puzzle, now, supposed, self._language)

    def _case(self, what_if: "RawStep", before: _Decided, supposed: _Cells) -> Case:
        """The core tells a case as the what-if that rules it out."""
        open_, wall = self._cells(what_if[1]), self._cells(what_if[2])
        (cell,) = wall + open_
        chain = self._chain(what_if, _with(self._board, before, wall, open_), (*supposed, cell))
        value = "wall" if wall else "open"
        facts = {"cell": cell, "value": value, **_facts_of(chain)}
        words = Phrase("case-reason", facts, self._language)
        return Case(cell, value, chain, self._language, words)  # type: ignore[arg-type]

    def _used_by(self, links: Iterable[Step], decided: _Decided) -> _Cells:
        used = self._board.mask({cell for link in links for cell in link.support})
        return self._board.cells(used & (decided[0] | decided[1]))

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
        return tuple(sorted([self._cell_at[place] for place in places]))
