"""What a result is, which decides the names that it may have and the files that it may replace."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from nurikave.errors import OutputError
from nurikave.formats.parsed import Parsed
from nurikave.formats.reading_options import ReadingOptions
from nurikave.formats.sources import named_sources


class Content(NamedTuple):
    noun: str
    suffixes: tuple[str, ...]  # the usual one first
    replaces_puzzles: bool = False
    replaces_rows: bool = False

    def require_fit(self, name: str, replaced: Path | None) -> None:
        if replaced and (held := _would_be_lost(replaced, self)):
            raise OutputError(f"{name} holds {held}, which would be lost: write to another file")
        if not suits(Path(name).suffix.lower(), self):
            raise OutputError(
                f"cannot write {name}: it would hold {self.noun}, so use another suffix, "
                f"such as {self.suffixes[0]}"
            )


_JSON_LINES = ".jsonl", ".ndjson", ".json", ".txt"
RECORDS = Content("records in JSON Lines", _JSON_LINES, replaces_puzzles=True)
ROWS = Content("rows in JSON Lines", _JSON_LINES, True, True)  # bench reads what is there itself
PAGE = Content("an HTML page", (".html", ".htm"))
DIMACS = Content("DIMACS", (".cnf", ".dimacs", ".txt"))
CP_SAT_MODEL = Content("a CP-SAT model", (".pb", ".bin", ".pbtxt", ".txt"))

# Each promises a type of file. Any other suffix promises none, and so suits every result.
_TYPED_SUFFIXES = {
    *(suffix for each in (RECORDS, PAGE, DIMACS) for suffix in each.suffixes),
    *(".pb", ".pbtxt", ".lp", ".mps", ".opb", ".wcnf", ".smt2", ".mzn", ".fzn", ".drat"),
    *(".csv", ".tsv", ".xlsx", ".xls", ".ods", ".parquet", ".pkl", ".db", ".sqlite"),
    *(".xml", ".yaml", ".yml", ".toml", ".url", ".urls", ".pzpr", ".pzprv3"),
    *(".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".eps", ".ps"),
    *(".pdf", ".tex", ".md", ".rtf", ".doc", ".docx", ".odt", ".pptx", ".epub"),
    *(".zip", ".gz", ".bz2", ".xz", ".zst", ".tar", ".py", ".ipynb", ".js", ".css"),
}
# Such a document may quote a link, and still holds no puzzle.
_PICTURE_OR_PAGE = b"<!doctype html", b"<svg"
_MODEL = b"c the cell", b"variables {"
_ENTRIES_READ = 20


def suits(suffix: str, content: Content) -> bool:
    return suffix in content.suffixes or suffix not in _TYPED_SUFFIXES


def _would_be_lost(path: Path, content: Content) -> str | None:
    if path.name in ("formula.cnf", "proof.drat") and path.with_name("certificate.json").exists():
        return "a part of a certificate"
    if content.replaces_rows or _starts_with(path, (*_PICTURE_OR_PAGE, *_MODEL)):
        return None
    records = _first_records(path)
    if records and not content.replaces_puzzles:
        return "puzzles or rows"
    if any(map(_is_row, records)):
        return "rows from bench or crosscheck"
    is_certificate = any({"verdict", "solutions", "cuts"} <= record.keys() for record in records)
    return "a certificate" if is_certificate else None


def is_exported_model(path: Path) -> bool:
    return _starts_with(path, _MODEL)


def _starts_with(path: Path, starts: tuple[bytes, ...]) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(32).lower().startswith(starts)
    return False


def _first_records(path: Path) -> list[Mapping[str, Any]]:
    """The fields of each puzzle or JSON object."""
    sources = named_sources(str(path), ReadingOptions(is_one_puzzle=True))
    entries = islice((found for source in sources for found in source.found), _ENTRIES_READ)
    records = (found.fields if isinstance(found, Parsed) else found.record for found in entries)
    return [record for record in records if record is not None]


def _is_row(record: Mapping[str, Any]) -> bool:
    return {"ok", "verdicts"} <= record.keys() or {"method", "verdict", "timeout"} <= record.keys()
