"""Does a published puzzle that was saved as a sheet with blank cells read as the same board?"""

import argparse
import io
from collections import Counter
from statistics import median
from time import process_time

from openpyxl import Workbook

import nurikave as nk
from experiments.corpus import load, save, table

OUTCOMES = "read", "refused", "another board, sound", "another board, unsound"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth puzzle")
    puzzles = [*load("janko-nurikabe"), *load("janko-cave")][:: parser.parse_args().every]
    rows = []
    for form, saved in ("CSV", as_csv), ("Workbook", as_workbook):
        for change, changed in CHANGES.items():
            results = [outcome(each, saved(changed(cells_of(each)))) for each in puzzles]
            counts, seconds = Counter(name for name, _ in results), [s for _, s in results]
            times = f"{median(seconds) * 1000:.1f} ms", f"{max(seconds):.1f} s"
            rows.append([form, change, *(counts[name] for name in OUTCOMES), *times])
    header = ["Form", "Saved", *map(str.capitalize, OUTCOMES), "Median CPU", "Most"]
    save(__file__, f"{len(puzzles):,} puzzles.", table(header, rows))


def outcome(puzzle, data):
    started = process_time()
    try:
        (found,) = nk.read(io.BytesIO(data), kind=puzzle.kind)
    except nk.InputError:
        return "refused", process_time() - started
    seconds = process_time() - started
    return "read" if found == puzzle else OUTCOMES[2 if nk.check(found) else 3], seconds


def cells_of(puzzle):
    return [["" if cell == "." else cell for cell in row.split()] for row in puzzle.grid]


def without_blank_last_rows(rows):
    return rows if any(rows[-1]) else without_blank_last_rows(rows[:-1])


CHANGES = {
    "as it is": lambda rows: rows,
    "with a trailing separator": lambda rows: [[*row, ""] for row in rows],
    "with two blank rows added": lambda rows: rows + [[""] * len(rows[0])] * 2,
    "without its blank last rows": without_blank_last_rows,
}


def as_csv(rows):
    return "".join(",".join(row) + "\r\n" for row in rows).encode()


def as_workbook(rows):
    """Every cell is touched, so the sheet's used range is that of the rows."""
    workbook, data = Workbook(), io.BytesIO()
    for row in rows:
        workbook.active.append([int(cell) if cell.isdecimal() else cell or None for cell in row])
    workbook.save(data)
    return data.getvalue()


if __name__ == "__main__":
    main()
