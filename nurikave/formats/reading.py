"""Reading puzzles from text, links, files and Python values."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nurikave.errors import InputError
from nurikave.formats.decoding import decode
from nurikave.puzzle import Clue, Puzzle

_LINK = re.compile(r"(?:.*\?)?([a-z]+)/(\d+)/(\d+)/([^/]*)/?")


@dataclass(frozen=True)
class Unreadable:
    """What stands in a batch for a puzzle that could not be read."""

    id: str
    error: str


def parse(source: Any, *, kind: str | None = None) -> Puzzle:
    """The one puzzle in a text, link or record."""
    if isinstance(source, dict):
        return _record(source, kind, "puzzle")
    if isinstance(source, list):
        return _record({"grid": source}, kind, "puzzle")
    return next(_puzzles(source, kind, "puzzle"))


def read(source: Any, *, kind: str | None = None) -> Iterator[Puzzle]:
    """Each puzzle in a file, folder or link."""
    source = os.fspath(source)
    if source == "-":
        with open(0, "rb", closefd=False) as stream:
            yield from _puzzles(decode(stream.read()), kind, "stdin")
    elif os.path.isdir(source):
        for path in sorted(Path(source).iterdir()):
            yield from read(path, kind=kind)
    elif os.path.exists(source):
        yield from _puzzles(decode(Path(source).read_bytes()), kind, source)
    elif _LINK.fullmatch(source):
        yield parse(source)
    else:
        raise InputError(f"{source}: no such file")


def read_entries(inputs: Iterable[str], kind: str | None) -> Iterator[Puzzle | Unreadable]:
    """Each puzzle of a command's inputs, going on past what cannot be read."""
    for source in inputs:
        try:
            yield from read(source, kind=kind)
        except ValueError as error:
            yield Unreadable(source, str(error))


def _puzzles(text: str, kind: str | None, name: str) -> Iterator[Puzzle]:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if lines and not (lines[0].startswith("{") or _LINK.fullmatch(lines[0])):
        yield _record({"grid": lines}, kind, name)
        return
    for number, line in enumerate(lines, 1):
        if link := _LINK.fullmatch(line):
            yield _link(link, f"{name}:{number}")
        else:
            yield _record(json.loads(line), kind, f"{name}:{number}")


def _record(record: dict[str, Any], kind: str | None, name: str) -> Puzzle:
    rows = [row.split() if isinstance(row, str) else row for row in record["grid"]]
    clues = {
        (r, c): None if token == "?" else int(token)
        for r, row in enumerate(rows)
        for c, token in enumerate(row)
        if token not in (".", "0", 0)
    }
    kind = record.get("kind", kind)
    return Puzzle(kind or "", len(rows), len(rows[0]), clues, record.get("id", name), record)


def _link(link: re.Match[str], name: str) -> Puzzle:
    cols, index = int(link[2]), 0
    clues: dict[tuple[int, int], Clue] = {}
    for token in re.findall(r"-..|\+...|.", link[4]):
        if token >= "g":
            index += int(token, 36) - 15
        else:
            clues[divmod(index, cols)] = None if token == "." else int(token.lstrip("-+"), 16)
            index += 1
    return Puzzle(link[1], int(link[3]), cols, clues, name)
