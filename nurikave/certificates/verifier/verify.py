"""Verifying a certificate in a worker, and saying what came of it."""

import os
import re
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from nurikave.board import Shading
from nurikave.certificates.verifier.certificate import (
    CLAIM,
    MOST_MEGABYTES,
    prove_claim,
    read_claim,
)
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.drawing.text import draw_text, side_by_side
from nurikave.errors import CertificateError, InputError, LimitError, WorkerLostError
from nurikave.kinds import parts_in
from nurikave.plain_data import json_object
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.runtime.pool import isolate
from nurikave.wording import printable

_FOLDER_NAME = re.compile(r".+-[0-9a-f]{12}")  # as certify makes it
_PROVED = {
    "unique": "the puzzle has this solution and no other",
    "none": "the puzzle has no solution",
    "multiple": "the puzzle has these two solutions",
}


@dataclass(frozen=True)
class Verification:
    """What `verify` found. It is true only when the certificate is valid.

    Attributes
    ----------
    valid
        Whether it proves its verdict. None if the check could not finish, as when time ran out.
    verdict
        What is proved: ``unique``, ``multiple`` or ``none``. It is ``unknown`` unless it is valid.
    reason
        Why it is valid or is not, in words.
    puzzle, id, kind
        The puzzle that it speaks of, with its id and kind; None if it cannot be read. Compare it
        with the puzzle that you mean.
    solutions
        Those that are proved.
    certificate
        The path of its folder.
    seconds
        How long the check took.

    Examples
    --------
    >>> made = nk.certify(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2}), "proofs")
    >>> nk.verify(made.certificate).reason
    'the puzzle has this solution and no other'
    """

    certificate: str
    valid: bool | None
    reason: str
    verdict: str = "unknown"
    puzzle: Puzzle | None = None
    solutions: tuple[Shading, ...] = field(default=(), repr=False)
    seconds: float = field(default=0.0, compare=False)

    @property
    def id(self) -> str | None:
        return self.puzzle.id if self.puzzle else None

    @property
    def kind(self) -> str | None:
        return self.puzzle.kind if self.puzzle else None

    def to_json(self) -> dict[str, object]:
        """The fields as ``--json`` prints them."""
        names = "id", "kind", "valid", "verdict", "reason", "certificate", "solutions", "seconds"
        grid = self.puzzle and self.puzzle.grid
        return json_object({name: getattr(self, name) for name in names} | {"grid": grid})

    def __bool__(self) -> bool:
        return self.valid is True

    def __str__(self) -> str:
        if not (self.valid and self.puzzle):
            return self._headline()
        boards = [draw_text(self.puzzle, marks) for marks in self.solutions or [None]]
        return f"{self._headline()}\n{side_by_side(boards)}"

    def _repr_svg_(self) -> str | None:
        if self.puzzle is None:
            return None
        panels = [Panel(self.puzzle, marks) for marks in self.solutions or [None]]
        return draw_panels(panels, self._headline())

    def _headline(self) -> str:
        state = {True: "valid", False: "not valid", None: "undecided"}[self.valid]
        return f"{state}: {printable(self.reason)}"


def verify(folder: str | os.PathLike[str], *, timeout: float = DEFAULT_TIMEOUT) -> Verification:
    """Check a certificate from the clues alone, with no solver, trusting nothing in it.

    Parameters
    ----------
    folder
        One puzzle's folder, as `certify` wrote it.
    timeout
        Seconds for all of the work.

    Returns
    -------
    Verification
        A damaged, forged or oversized certificate gives one that is not valid.

    Raises
    ------
    InputError
        If there is no such folder, or it holds several certificates.

    Examples
    --------
    >>> puzzle = nk.Puzzle("cave", 2, 2, {(0, 0): 1})
    >>> checked = nk.verify(nk.certify(puzzle, "proofs").certificate)
    >>> checked.valid, checked.verdict, checked.puzzle == puzzle
    (True, 'unique', True)
    """
    path, *others = certificates_in(folder)
    if others:
        raise InputError(
            f"{folder} holds {len(others) + 1:,} certificates: verify each folder in it"
        )
    return verify_one(path, timeout)


def verify_one(path: str, timeout: float) -> Verification:
    modules = __name__, *parts_in("certificates.verifier", "referee")
    try:
        return isolate(partial(_verified, path, Path(path).absolute()), timeout, modules)
    except WorkerLostError as lost:
        return Verification(path, None, str(lost), puzzle=lost.partial, seconds=lost.seconds)


def certificates_in(folder: str | os.PathLike[str]) -> list[str]:
    """Each certificate in the folder, at any depth. With none, the folder stands for one."""
    if not isinstance(folder, str | os.PathLike):
        raise InputError(f"a certificate is given as its folder, not as {type(folder).__name__}")
    top = Path(folder).parent if Path(folder).name == CLAIM else Path(folder)
    found, waiting, seen = [], [top], set()
    while waiting:
        path = waiting.pop()
        try:
            if (real := os.path.realpath(path)) in seen:  # links may lead in a circle
                continue
            seen.add(real)
            entries = sorted(path.iterdir(), reverse=True)
            inner = [entry for entry in entries if entry.is_dir()]
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise InputError(f"cannot read the folder {path}: {cause}") from error
        has_lost_its_files = not inner and _FOLDER_NAME.fullmatch(path.name)
        if has_lost_its_files or any(entry.name in MOST_MEGABYTES for entry in entries):
            found.append(path)
        waiting += inner
    return list(map(str, found or [top]))


def _verified(name: str, folder: Path, deadline: Deadline) -> Verification:
    puzzle = None
    try:
        claim = read_claim(folder)
        deadline.keep(puzzle := claim.puzzle)
        prove_claim(claim, folder, deadline)
        result = Verification(
            name, True, _PROVED[claim.verdict], claim.verdict, solutions=claim.solutions
        )
    except CertificateError as error:
        result = Verification(name, False, str(error))
    except LimitError as error:
        result = Verification(name, None, str(error))
    return replace(result, puzzle=puzzle, seconds=deadline.elapsed)
