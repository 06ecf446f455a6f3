"""The puzzle as plain immutable data."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from nurikave.arguments import is_whole
from nurikave.board import OPEN, UNDECIDED, WALL, Cell, Clue, Shading, cell_name, clue_text
from nurikave.drawing.svg import draw_svg
from nurikave.errors import InputError
from nurikave.kinds import Kind, kind_named
from nurikave.plain_data import copied, json_object, read_only
from nurikave.symmetry import (
    SYMMETRIES,
    canonical_id,
    transform_shading,
    transform_size,
    turned_clues,
)
from nurikave.wording import plural

TIERS = ("easy", "medium", "hard", "expert")
MAX_SIDE = 128
RECORD_FORMAT = 1
OWN_FIELDS = ("format", "id", "kind", "grid")


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Puzzle:
    """A rectangular board of one kind, with its clues.

    The other fields of its record, such as ``solution``, read as attributes. Two puzzles are equal
    when kind, size and clues are.

    Parameters
    ----------
    kind
        ``nurikabe`` or ``cave`` (also ``corral``, ``bag``), in any letter case.
    rows, cols
        The size, from 1 to 128 each.
    clues
        A number from 1, or None for ``?``, by ``(row, column)`` from 0.
    id
        Its name in results.
    fields
        Further fields of its record.

    Attributes
    ----------
    kind
        ``"nurikabe"`` or ``"cave"``.
    rows, cols, id
        As given.

    Raises
    ------
    InputError
        If the kind, the size or a clue is not acceptable.

    Examples
    --------
    >>> nk.Puzzle("nurikabe", 2, 3, {(0, 0): 2, (1, 2): None}).grid
    ('2 . .', '. . ?')
    """

    kind: Kind
    rows: int
    cols: int
    id: str
    _clues: dict[Cell, Clue]
    _fields: dict[str, Any]

    def __init__(
        self,
        kind: str,
        rows: int,
        cols: int,
        clues: Mapping[Cell, Clue],
        id: str = "puzzle",
        fields: Mapping[str, Any] | None = None,
    ) -> None:
        require_size(rows, cols)
        self.__dict__.update(
            kind=kind_named(kind),
            rows=int(rows),
            cols=int(cols),
            id=str(id),
            _clues=dict(sorted([_checked_clue(c, clue, rows, cols) for c, clue in clues.items()])),
            _fields={k: copied(v) for k, v in (fields or {}).items() if k not in OWN_FIELDS},
        )

    @property
    def clues(self) -> Mapping[Cell, Clue]:
        """The clues in reading order."""
        return MappingProxyType(self._clues)

    @property
    def fields(self) -> Mapping[str, Any]:
        """What the record holds besides format, id, kind and grid."""
        return MappingProxyType({name: read_only(value) for name, value in self._fields.items()})

    @property
    def grid(self) -> tuple[str, ...]:
        """The clues as a record holds them, a string a row."""
        tokens = [["."] * self.cols for _ in range(self.rows)]
        for (row, col), clue in self._clues.items():
            tokens[row][col] = clue_text(clue)
        return tuple(" ".join(row) for row in tokens)

    @property
    def canonical_id(self) -> str:
        """A name for the kind, size and clues that is the same in all eight symmetries."""
        return canonical_id(self)

    def replace(
        self, *, clues: Mapping[Cell, Clue] | None = None, id: str | None = None, **fields: Any
    ) -> "Puzzle":
        """A copy with other clues, another id or further fields.

        Parameters
        ----------
        clues
            All of the new clues.
        id
            The new id.
        **fields
            Fields to add or change.

        Returns
        -------
        Puzzle
            The copy.

        Raises
        ------
        InputError
            If a clue is not acceptable.

        Examples
        --------
        >>> nk.Puzzle("cave", 1, 2, {}).replace(clues={(0, 0): 2}, note="draft").note
        'draft'
        """
        return Puzzle(
            self.kind,
            self.rows,
            self.cols,
            self._clues if clues is None else clues,
            self.id if id is None else id,
            self._fields | fields,
        )

    def to_json(self) -> dict[str, Any]:
        """The puzzle's record.

        Returns
        -------
        dict
            In JSON's own types: NumPy's values are Python's, and NaN is None.

        Examples
        --------
        >>> nk.Puzzle("cave", 1, 2, {(0, 0): 2}, fields={"rating": float("nan")}).to_json()
        {'format': 1, 'id': 'puzzle', 'kind': 'cave', 'grid': ['2 .'], 'rating': None}
        """
        own = {"format": RECORD_FORMAT, "id": self.id, "kind": self.kind, "grid": self.grid}
        return json_object(own | self._fields)

    def __getattr__(self, name: str) -> Any:
        # Underscored names are hooks that pickle and Jupyter probe: a record must not supply them.
        if name.startswith("_") or name not in self._fields:
            raise AttributeError(f"this puzzle has no field {name!r}")
        return read_only(self._fields[name])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<Puzzle {self.id!r}: {self.kind} {self.rows}×{self.cols}>"

    def __str__(self) -> str:
        return "\n".join(self.grid)

    def _key(self) -> tuple[object, ...]:
        return self.kind, self.rows, self.cols, tuple(self._clues.items())

    def _repr_svg_(self) -> str:
        return draw_svg(self)


def require_size(rows: int, cols: int) -> None:
    if not all(is_whole(side) and 1 <= side <= MAX_SIDE for side in (rows, cols)):
        raise InputError(f"a board has 1 to {MAX_SIDE} cells a side, not {rows!r}×{cols!r}")


def require_puzzle(value: object) -> Puzzle:
    if not isinstance(value, Puzzle):
        raise InputError(
            f"expected a Puzzle, not {type(value).__name__}: get one from nk.parse or nk.read"
        )
    return value


def each_puzzle(puzzles: Puzzle | Iterable[Puzzle]) -> Iterator[Puzzle]:
    """The puzzles, or the one puzzle."""
    if isinstance(puzzles, str) or not isinstance(puzzles, Iterable):
        puzzles = [require_puzzle(puzzles)]
    return map(require_puzzle, puzzles)


def require_shading(puzzle: Puzzle, rows: object, *, partial: bool = False) -> Shading:
    """`rows` as a shading that fits the puzzle; with `partial`, cells may be undecided."""
    if isinstance(rows, str):
        rows = rows.split()
    shading = tuple(rows) if isinstance(rows, tuple | Iterable) else (rows,)
    name, has = ("marks", "have") if partial else ("shading", "has")
    if not all(isinstance(row, str) for row in shading):
        raise InputError(f"give the {name} as one string a row, with '#' for wall and '.' for open")
    if len(shading) != puzzle.rows:
        rows_given = plural(len(shading), "row")
        raise InputError(f"the {name} {has} {rows_given}, the puzzle {puzzle.rows}")
    symbols = WALL + OPEN + (UNDECIDED if partial else "")
    for number, row in enumerate(shading, 1):
        if stray := row.strip(symbols):
            raise InputError(f"row {number} of the {name} holds {stray[0]!r}: use only {symbols}")
        if len(row) != puzzle.cols:
            cells = plural(len(row), "cell")
            raise InputError(f"row {number} of the {name} has {cells}, the puzzle {puzzle.cols}")
    return shading


def _checked_clue(cell: Cell, clue: Clue, rows: int, cols: int) -> tuple[Cell, Clue]:
    row, col = cell if isinstance(cell, tuple) and len(cell) == 2 else (-1, -1)
    if not (is_whole(row) and is_whole(col) and 0 <= row < rows and 0 <= col < cols):
        raise InputError(f"{cell!r} is not a (row, column) on a {rows}×{cols} board")
    if clue is not None and not (is_whole(clue) and clue >= 1):
        raise InputError(f"the clue at {cell_name(cell)} is {clue!r}, not a number from 1 or ?")
    return (int(row), int(col)), None if clue is None else int(clue)


def transform(puzzle: Puzzle, symmetry: int) -> Puzzle:
    """Turn or mirror a puzzle.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    symmetry
        0 to 3 quarter turns clockwise; 4 to 7 mirror it first.

    Returns
    -------
    Puzzle
        With the same id and fields, and any ``solution`` turned too.

    Raises
    ------
    InputError
        If the symmetry is not a number from 0 to 7.

    Examples
    --------
    >>> nk.transform(nk.Puzzle("cave", 1, 2, {(0, 0): 2}), 1).grid
    ('2', '.')
    """
    require_puzzle(puzzle)
    if not is_whole(symmetry) or symmetry not in SYMMETRIES:
        raise InputError(f"a symmetry is a number from 0 to 7, not {symmetry!r}")
    fields = dict(puzzle.fields)
    with suppress(InputError):  # a claim that is missing or malformed stays as it is
        solution = require_shading(puzzle, fields.get("solution"))
        fields["solution"] = list(transform_shading(solution, symmetry))
    return turned(puzzle, symmetry, fields)


def turned(puzzle: Puzzle, symmetry: int, fields: Mapping[str, object] | None = None) -> Puzzle:
    """The turned board and clues, with no fields but those given."""
    size = transform_size(puzzle.rows, puzzle.cols, symmetry)
    return Puzzle(puzzle.kind, *size, dict(turned_clues(puzzle, symmetry)), puzzle.id, fields)
