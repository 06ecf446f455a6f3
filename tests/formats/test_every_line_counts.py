"""A line of a file is part of a puzzle, a title or a comment, or else the cause of an error."""

import io
import random
import re

import pytest

import nurikave as nk
from nurikave.files.text import decode
from tests.formats.examples import FOUND, SAMPLES
from tests.formats.test_samples import cases_in

CASES = [
    pytest.param(folder, case, id=case["file"])
    for folder in (SAMPLES, FOUND)
    for case in cases_in(folder)
    if "puzzles" in case and not case["file"].endswith((".xlsx", ".xml"))
]
STRAYS = [". 2 . 4", "3 . . . . 1 .", ",,7,,,,", "..5..1", "0 0 4", "4,4", "? 3", "7/5/2r3gag2n1n"]


def reading(lines, case):
    """The puzzles, or None if there is any error."""
    flags = case.get("flags", [])
    options = dict(zip(["clue_list", "origin"], [*flags[1:2], 0], strict=False)) if flags else {}
    try:
        return list(nk.read(io.StringIO("\n".join(lines)), kind=case.get("kind_flag"), **options))
    except nk.InputError:
        return None


def damaged(lines, rng):
    at = rng.randrange(len(lines))
    line, cut = lines[at], rng.randrange(len(lines[at]) + 1)
    added, dropped, split, doubled = (
        [rng.choice(STRAYS), line],
        [],
        [line[:cut], line[cut:]],
        [line] * 2,
    )
    return [*lines[:at], *rng.choice([added, dropped, split, doubled]), *lines[at + 1 :]]


def is_title_or_comment(line):
    """Words, a puzzle's number, a rule, a size (the grid shows it too), or the end of a batch."""
    return re.search(r"[A-Za-z]{2}|^#", line) or re.fullmatch(
        r"[-+ ]*|\d+|\d+ \d+ ?|[A-Za-z]", line
    )


@pytest.mark.parametrize(("folder", "case"), CASES)
def test_no_line_of_a_damaged_file_is_passed_over(folder, case):
    """A line is passed over if the file reads the same without it."""
    lines, rng = decode((folder / case["file"]).read_bytes()).splitlines(), random.Random(1)
    assert len(reading(lines, case)) == len(case["puzzles"])
    for _ in range(40):
        changed = damaged(lines, rng)
        if (puzzles := reading(changed, case)) is None:
            continue
        for at, line in enumerate(changed):
            if line.strip() and (line in STRAYS or not is_title_or_comment(line.strip())):
                assert reading(changed[:at] + changed[at + 1 :], case) != puzzles, (at, changed)
