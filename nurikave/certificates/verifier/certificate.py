"""A certificate's files, and the check that they prove its verdict. Nothing in them is trusted."""

import json
import re
import reprlib
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from nurikave._proof_checker import Checker
from nurikave.board import Cell, Shading, cell_name
from nurikave.certificates.verifier.formula import Cut, Formula
from nurikave.errors import CertificateError, InputError
from nurikave.puzzle import MAX_SIDE, Puzzle, require_shading
from nurikave.referee.rules import rules_broken_by
from nurikave.runtime.deadline import Deadline
from nurikave.wording import public_name

FORMAT = 1
CLAIM, FORMULA, PROOF = "certificate.json", "formula.cnf", "proof.drat"
MOST_MEGABYTES = {CLAIM: 16, FORMULA: 512, PROOF: 1024}
SOLUTIONS_SHOWN = {"none": 0, "unique": 1, "multiple": 2}

_LONGEST_LINE = 1 << 20
_MOST_REMARKS = 2 * MAX_SIDE**2
_PROOF_CHUNK = 1 << 12  # between looks at the clock


class Claim(NamedTuple):
    puzzle: Puzzle
    verdict: str
    solutions: tuple[Shading, ...]
    cuts: Sequence[Cut] = ()

    def to_json(self) -> dict[str, Any]:
        puzzle = self.puzzle
        return {
            "format": FORMAT,
            "id": public_name(puzzle.id),
            "kind": puzzle.kind,
            "grid": puzzle.grid,
            "verdict": self.verdict,
            "solutions": self.solutions,
            "cuts": [cut._asdict() for cut in self.cuts],
        }


def prove_claim(claim: Claim, folder: Path, deadline: Deadline) -> None:
    """Raises CertificateError unless the claim is true."""
    _require_count(claim.verdict, len(set(claim.solutions)))
    for solution in claim.solutions:
        if broken := rules_broken_by(claim.puzzle, solution):
            raise CertificateError(f"a solution is false: {broken[0].message.rstrip('.')}")
    if claim.verdict != "multiple":
        with _opened(folder, FORMULA) as formula, _opened(folder, PROOF) as proof:
            _replay(proof, _rebuilt(claim, formula, deadline), deadline)


def _require_count(verdict: str, count: int) -> None:
    if count != (wanted := SOLUTIONS_SHOWN[verdict]):
        needed = ("no solution", "one solution", "two different solutions")
        raise CertificateError(f"{verdict} needs {needed[wanted]}")


def _rebuilt(claim: Claim, file: BinaryIO, deadline: Deadline) -> Checker:
    """A checker that holds the formula as it is built here. The file must say the same."""
    checker, count, names = Checker(), 0, []

    def statements() -> Iterator[list[str]]:
        remarks = 0
        while line := _line(file, FORMULA):
            deadline.check()
            words = line.decode("ascii", "replace").split()
            if words and words[0] != "c":
                yield words
                continue
            # Another checker might take a control character for the end of the comment.
            if not re.fullmatch(rb"[\t -~]*\r?\n?", line):
                raise CertificateError(f"a comment in {FORMULA} is not plain ASCII")
            if (remarks := remarks + 1) > _MOST_REMARKS:
                raise CertificateError(f"{FORMULA} has over {_MOST_REMARKS:,} lines with no clause")
            if words[1:2] == ["wall"]:
                names.append(words[2:])

    def add(clause: Sequence[int]) -> None:
        nonlocal count
        count += 1
        if (words := next(stated, None)) != [*map(str, clause), "0"]:
            fault = "not what the claim gives" if words else "missing: it may be cut off"
            raise CertificateError(f"clause {count:,} of {FORMULA} is {fault}")
        checker.add_premise(clause)

    stated = statements()
    if (header := next(stated, []))[:2] != ["p", "cnf"]:
        raise CertificateError(f"{FORMULA} has no p cnf line before its clauses")
    formula = Formula(claim.puzzle, add)
    for number, cut in enumerate(claim.cuts, 1):
        if fault := formula.fault_of(cut):
            raise CertificateError(f"cut {number:,} is false: {fault}")
        formula.add_cut(cut)
    for solution in claim.solutions:
        formula.forbid(solution)
    if next(stated, None):
        raise CertificateError(
            f"{FORMULA} has more than the {count:,} clauses that the claim gives"
        )
    if header != ["p", "cnf", str(formula.variables), str(count)]:
        raise CertificateError(f"the header of {FORMULA} is not p cnf {formula.variables} {count}")
    if names != [[cell_name(cell), str(variable)] for cell, variable in formula.wall.items()]:
        raise CertificateError(f"the 'c wall' lines of {FORMULA} do not name each cell's variable")
    return checker


def _replay(proof: BinaryIO, checker: Checker, deadline: Deadline) -> None:
    _require_text(proof.read(_PROOF_CHUNK))
    unfinished = CertificateError(f"{PROOF} does not end in the empty clause: it may be cut off")
    proof.seek(max(0, proof.seek(0, 2) - _LONGEST_LINE))
    if not re.search(rb"^[ \t]*0\s*$", proof.read(), re.MULTILINE):  # which saves a long wait
        raise unfinished
    proof.seek(0)
    while lines := proof.read(_PROOF_CHUNK) + _line(proof, PROOF):
        deadline.check()
        try:
            if checker.replay(lines):
                return
        except ValueError as error:
            raise CertificateError(f"in {PROOF}, {error}") from None
    raise unfinished


def _require_text(start: bytes) -> None:
    """In binary DRAT a step is a or d, then its literals as bytes, then a zero byte."""
    if re.match(rb"(?!d [- 0-9]+\r?\n)[ad][^\0]*\0", start):
        raise CertificateError(
            f"{PROOF} is binary DRAT, and only text is read: have the solver write text, "
            "as cadical --no-binary does"
        )
    if re.match(rb"[^c\n][^\n]{0,7}?[^\t-~]|[^\t-~]", start):
        raise CertificateError(f"{PROOF} is not plain text: it may be compressed, or in UTF-16")


def read_claim(folder: Path) -> Claim:
    with _opened(folder, CLAIM) as file:
        try:
            fields = json.load(file, object_pairs_hook=_without_repeats)
        except (ValueError, RecursionError):
            raise CertificateError(f"{CLAIM} is not valid JSON") from None
    if (version := _field(fields, "format", int)) != FORMAT:
        raise CertificateError(
            f"{CLAIM} has format {reprlib.repr(version)}, and this release reads format {FORMAT}"
        )
    if (verdict := _field(fields, "verdict", str)) not in SOLUTIONS_SHOWN:
        raise CertificateError(f"the verdict is none of {', '.join(SOLUTIONS_SHOWN)}")
    _require_count(verdict, len(_field(fields, "solutions", list)))
    try:
        puzzle = _puzzle(fields)
        solutions = [require_shading(puzzle, each) for each in fields["solutions"]]
    except InputError as error:
        raise CertificateError(f"in {CLAIM}, {str(error)[:200]}") from None
    cuts = [
        Cut(_field(cut, "region", str), _cells(cut, "cells"), _cells(cut, "fence"))
        for cut in _field({"cuts": []} | fields, "cuts", list)
    ]
    return Claim(puzzle, verdict, tuple(solutions), cuts)


def _puzzle(fields: dict[str, Any]) -> Puzzle:
    grid = [str(line).split(maxsplit=MAX_SIDE) for line in _field(fields, "grid", list)]
    if len({len(row) for row in grid}) != 1 or max(len(grid), len(grid[0])) > MAX_SIDE:
        raise InputError(f"the grid is not a rectangle of at most {MAX_SIDE} cells a side")
    if not all(re.fullmatch(r"[.?]|[0-9]{1,18}", token) for token in chain(*grid)):
        raise InputError("a cell of the grid is not a number, . or ?")
    clues = {
        (row, col): None if token == "?" else int(token)
        for row, tokens in enumerate(grid)
        for col, token in enumerate(tokens)
        if token != "."
    }
    id = _field({"id": "puzzle"} | fields, "id", str)
    return Puzzle(_field(fields, "kind", str), len(grid), len(grid[0]), clues, id)


def _cells(cut: dict[str, Any], name: str) -> tuple[Cell, ...]:
    cells = _field(cut, name, list)
    if not all(type(cell) is list and list(map(type, cell)) == [int, int] for cell in cells):
        raise CertificateError(f"in {CLAIM}, a cut's {name} is not a list of [row, column]")
    return tuple(map(tuple, cells))


def _field(fields: object, name: str, sort: type) -> Any:
    if not isinstance(fields, dict):
        raise CertificateError(f"in {CLAIM}, what should hold {name} is not a JSON object")
    if type(fields.get(name)) is not sort:
        raise CertificateError(f"in {CLAIM}, {name} is missing or of the wrong type")
    return fields[name]


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Another reader might show the value that was not checked."""
    if len(fields := dict(pairs)) < len(pairs):
        raise CertificateError(f"{CLAIM} gives a field twice")
    return fields


def _opened(folder: Path, name: str) -> BinaryIO:
    path = folder / name
    try:
        if not path.is_file():
            raise CertificateError(f"there is no file {name}")
        if path.stat().st_size > MOST_MEGABYTES[name] << 20:
            raise CertificateError(f"{name} is over the limit of {MOST_MEGABYTES[name]:,} MB")
        return path.open("rb")
    except OSError as error:
        raise CertificateError(f"{name} cannot be read: {error.strerror}") from None


def _line(file: BinaryIO, name: str) -> bytes:
    if len(line := file.readline(_LONGEST_LINE)) == _LONGEST_LINE:
        raise CertificateError(f"{name} has a line of over 1 MB")
    return line
