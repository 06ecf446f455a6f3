"""Rows as a page or a paper may show them: with no local path in an id, a solver or a message."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from nurikave.reports.puzzle_rows import objects
from nurikave.studies.rows import Row
from nurikave.wording import public_name, without_folders

_MESSAGES = "reason", "error", "message"
_PARTS = "runs", "problems"


class PublicRows:
    """Names that differ only in their folders get a number, so that they stay apart."""

    def __init__(self, rows: Sequence[Row]) -> None:
        runs = [*rows, *(run for row in rows for run in objects(row.get("runs")))]
        self._names = {
            "id": _renamed((row.get("id") for row in rows), _public_id),
            "solver": _renamed((run.get("solver") for run in runs), without_folders),
        }
        self.rows = list(map(self._public, rows))

    def label(self, label: str) -> str:
        """A method's label, which may hold its solver."""
        for solver in sorted(self._names["solver"], key=len, reverse=True):
            if solver in label:
                return label.replace(solver, self._names["solver"][solver])
        return label

    def _public(self, row: Row) -> Row:
        public = dict(row)
        for field, value in row.items():
            if field in self._names and isinstance(value, str):
                public[field] = self._names[field].get(value, value)
            elif field in _MESSAGES and isinstance(value, str):
                public[field] = without_folders(value)
            elif field in _PARTS and isinstance(value, list):
                public[field] = list(map(self._public, objects(value)))
            elif field == "original" and isinstance(value, dict):
                public[field] = self._public(value)
        return public


def _public_id(id: str) -> str:
    """The id of an input that could not be read is its path, with no number."""
    return without_folders(public_name(id))


def _renamed(names: Iterable[object], shorten: Callable[[str], str]) -> dict[str, str]:
    short = {name: shorten(name) for name in names if isinstance(name, str)}
    uses = Counter(name for name in short if short[name] == name)
    renamed = {}
    for name, public in short.items():
        if public != name:
            uses[public] += 1
            renamed[name] = public if uses[public] == 1 else f"{public} ({uses[public]})"
    return renamed
