"""One puzzle that the format tests spell in many ways, and random ones."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from hypothesis import strategies

import nurikave as nk
from nurikave.formats.reading import Unreadable, read_entries
from nurikave.formats.reading_options import reading_options
from tests.support import puzzle_of

SAMPLES = Path(__file__).parent / "samples"
FOUND = Path(__file__).parent / "found"
PUZZLE = puzzle_of("nurikabe", "2 . . . . / . . . . ? / . 10 . 3 . / . . . . .")
ROWS = [row.split() for row in PUZZLE.grid]
TEXT = "\n".join(PUZZLE.grid) + "\n"
LINK = "https://puzz.link/p?nurikabe/5/4/2n.gag3l"
RECORD = {"kind": "nurikabe", "grid": list(PUZZLE.grid)}
LINE = json.dumps(RECORD)


def spelled(separator=" ", empty=".", before="", after="", rows=ROWS):
    cells = [[empty if cell == "." else cell for cell in row] for row in rows]
    return "".join(before + separator.join(row) + after + "\n" for row in cells)


def refusal(source, kind="nurikabe"):
    with pytest.raises(nk.InputError) as caught:
        nk.parse(source, kind=kind)
    return str(caught.value)


def entries(folder, content, kind=None):
    """What a batch makes of a file: each puzzle, or its error without the path."""
    path = folder / "file"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return [
        entry.error.removeprefix(str(path)) if isinstance(entry, Unreadable) else entry
        for entry in read_entries([str(path)], reading_options(kind))
    ]


def penpa_link(puzzle, *, margins=(0, 0, 0, 0), title="", rules="", tags=(), drawn="", edit=None):
    """A link as Penpa+ 3 writes it. `edit` may change the unpacked text."""
    top, bottom, left, right = margins
    width, height = puzzle.cols + left + right, puzzle.rows + top + bottom

    def key(row, col):
        return (row + top + 2) * (width + 4) + col + left + 2

    numbers = {key(*cell): [str(clue or "?"), 1, "1"] for cell, clue in puzzle.clues.items()}
    keys = [key(row, col) for row in range(puzzle.rows) for col in range(puzzle.cols)]
    text = "\n".join(
        [
            f"square,{width},{height},38,0,1,1,228,190,31,31,0,0,0,0,Title: {title},Author: ,,"
            f"{rules},OFF,false",
            json.dumps(margins),
            '["1","2","1"]~zS~["",1]',
            f"{{zR:{{z_:[]}},zU:{{z_:[[zN,20,zO,zQ]]}},zN:{json.dumps(numbers)},zT:[]{drawn}}}",
            "",
            json.dumps([b - a for a, b in zip([0, *keys], keys, strict=False)]),
            *['"x"'] * 11,
            json.dumps(list(tags)),
        ]
    )
    packed = zlib.compress((edit or str)(text).encode(), wbits=-15)
    return "https://example.org/penpa-edit/#m=solve&p=" + base64.b64encode(packed).decode()


@strategies.composite
def puzzles(draw, ids=None):
    rows, cols = draw(strategies.integers(1, 7)), draw(strategies.integers(1, 7))
    cells = strategies.tuples(strategies.integers(0, rows - 1), strategies.integers(0, cols - 1))
    values = strategies.none() | strategies.integers(1, 4) | strategies.integers(1, 100_000)
    return nk.Puzzle(
        draw(strategies.sampled_from(["nurikabe", "cave"])),
        rows,
        cols,
        draw(strategies.dictionaries(cells, values)),
        draw(strategies.text(max_size=12) if ids is None else ids),
    )
