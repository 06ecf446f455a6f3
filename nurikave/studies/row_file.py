"""The file of a benchmark, which a later run carries on."""

from collections.abc import Callable, Iterable
from pathlib import Path

from nurikave.errors import InputError
from nurikave.files import PathLike, replacing
from nurikave.studies.rows import Row, read_rows, row_line


class RowFile:
    """Opening it mends a torn last line, and moves outdated rows to `superseded_path`."""

    def __init__(self, path: PathLike, is_current: Callable[[Row], bool]) -> None:
        self.path = Path(path)
        self.superseded_path = self.path.parent / f"{self.path.stem}.superseded{self.path.suffix}"
        self.rows: list[Row] = []
        self.superseded: list[Row] = []
        for row in _bench_rows(self.path):
            (self.rows if is_current(row) else self.superseded).append(row)
        if self.superseded:  # first, so that a kill between the two writes loses nothing
            _rewrite(self.superseded_path, [*_bench_rows(self.superseded_path), *self.superseded])
        _rewrite(self.path, self.rows)

    def add(self, row: Row) -> None:
        with self.path.open("ab") as file:
            file.write(row_line(row))


def _bench_rows(path: Path) -> list[Row]:
    try:
        rows = list(read_rows(path)) if path.is_file() else []
        if not all(isinstance(row.get("method"), str) for row in rows):
            raise InputError(f"{path} holds rows that are not from bench")
    except InputError as error:
        raise InputError(f"{error}. It was left as it is: write to another file") from None
    return rows


def _rewrite(path: Path, rows: Iterable[Row]) -> None:
    with replacing(path) as draft, draft.open("wb") as file:
        file.writelines(map(row_line, rows))
