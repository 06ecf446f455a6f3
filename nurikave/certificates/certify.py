"""Making a certificate: a verdict with a proof that anyone can check."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from itertools import count
from pathlib import Path
from time import perf_counter

from nurikave.board import Shading
from nurikave.certificates.verifier.certificate import (
    CLAIM,
    FORMULA,
    MOST_MEGABYTES,
    PROOF,
    SOLUTIONS_SHOWN,
    Claim,
)
from nurikave.checking.results import AboutPuzzle
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.errors import LimitError, WorkerLostError
from nurikave.files.output import Output, PathLike, require_path, safe_name
from nurikave.kinds import parts_in
from nurikave.plain_data import json_line, json_object
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.runtime.pool import isolate
from nurikave.runtime.worker import retire_after_task
from nurikave.solving.methods import modules_for
from nurikave.solving.presets import method_named
from nurikave.solving.run import find_solutions
from nurikave.wording import printable, public_name

# PySAT never closes the C stream of a proof, and on Windows a process can open 512.
_MOST_PROOFS_A_WORKER = 200
_proofs_begun = count(1)


@dataclass(frozen=True)
class Certification(AboutPuzzle):
    """What `certify` made. Like a `Verdict`, it is true only when the verdict is ``unique``.

    Attributes
    ----------
    verdict
        ``unique``, ``multiple`` or ``none``; or ``unknown`` if no certificate was made.
    certificate
        The path of the puzzle's folder, or None.
    solutions
        Those in the certificate.
    puzzle, id, kind
        The puzzle, with its id and kind.
    seconds
        For solving and proving.
    reason
        Why no certificate was made, or None.
    error
        The same, if that is a crash and not a limit.

    Examples
    --------
    >>> made = nk.certify(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 4}), "proofs")
    >>> made.verdict, bool(made)
    ('none', False)
    """

    puzzle: Puzzle = field(repr=False)
    verdict: str = "unknown"
    certificate: str | None = None
    solutions: tuple[Shading, ...] = field(default=(), repr=False)
    seconds: float = field(default=0.0, compare=False)
    reason: str | None = None
    error: str | None = None

    def to_json(self) -> dict[str, object]:
        """The fields as ``--json`` prints them."""
        names = ["id", "kind", "verdict", "certificate", "solutions", "seconds"]
        names += [name for name in ("reason", "error") if getattr(self, name)]
        return json_object({name: getattr(self, name) for name in names})

    def __bool__(self) -> bool:
        return self.verdict == "unique"

    def __str__(self) -> str:
        if self.certificate is None:
            return f"unknown, with no certificate: {self.reason}"
        return f"{self.verdict}, certified in {printable(self.certificate)}"

    def _repr_svg_(self) -> str:
        return draw_panels(
            [Panel(self.puzzle, each) for each in self.solutions or [None]], str(self)
        )


def certify(puzzle: Puzzle, out: PathLike, *, timeout: float = DEFAULT_TIMEOUT) -> Certification:
    """Find a puzzle's verdict, and write a proof of it that `verify` or any DRAT checker can check.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    out
        A folder, in which the puzzle gets one of its own.
    timeout
        Seconds for all of the work.

    Returns
    -------
    Certification
        After a time-out, its verdict is ``unknown`` and nothing is written.

    Raises
    ------
    InputError
        If the files cannot be written.
    NurikaveError
        If ``auto`` and the certificate's own formula disagree.

    Examples
    --------
    >>> nk.certify(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2}), "proofs").verdict
    'unique'
    """
    return certify_into(folder_for(require_puzzle(puzzle), out), puzzle, timeout)


def folder_for(puzzle: Puzzle, out: PathLike) -> Path:
    """Two puzzles share one only if they are the same, and have the same id."""
    id = public_name(puzzle.id)
    digest = sha256(ascii([id, puzzle.kind, puzzle.grid]).encode()).hexdigest()[:12]
    return Path(require_path("out", out), f"{safe_name(id) or puzzle.kind}-{digest}")


def certify_into(folder: Path, puzzle: Puzzle, timeout: float) -> Certification:
    modules = __name__, "nurikave.certificates.refutation", *parts_in("certificates.verifier")
    started = perf_counter()
    try:
        with ExitStack() as stack:
            # The claim is locked first and put in place last, so that it never lacks its proof.
            outputs = {CLAIM: stack.enter_context(_output(folder, CLAIM))}
            solutions, files, seconds = isolate(
                partial(_work, puzzle), timeout, (*modules, *modules_for(method_named("auto")))
            )
            for name, data in files.items():
                if name not in outputs:
                    outputs[name] = stack.enter_context(_output(folder, name))
                outputs[name].write(data)
    except WorkerLostError as lost:
        return Certification(puzzle, seconds=lost.seconds, reason=str(lost), error=lost.crash)
    except LimitError as error:
        return Certification(puzzle, seconds=perf_counter() - started, reason=str(error))
    return Certification(puzzle, _verdict(solutions), str(folder), solutions, seconds)


def _output(folder: Path, name: str) -> Output:
    """The digest in the folder's name shows that these files are this puzzle's certificate."""
    return Output(folder / name, content=None)


def _work(
    puzzle: Puzzle, deadline: Deadline
) -> tuple[tuple[Shading, ...], dict[str, bytes], float]:
    from nurikave.certificates.refutation import refute  # only workers load the solver

    solutions = find_solutions(puzzle, deadline)
    claim, files = Claim(puzzle, _verdict(solutions), solutions), {}
    if claim.verdict != "multiple":
        if next(_proofs_begun) >= _MOST_PROOFS_A_WORKER:
            retire_after_task()
        cuts, files[FORMULA], files[PROOF] = refute(puzzle, solutions, deadline)
        claim = claim._replace(cuts=cuts)
    files[CLAIM] = json_line(claim.to_json()).encode()
    for name, data in files.items():
        if len(data) > MOST_MEGABYTES[name] << 20:
            raise LimitError(f"{name} would pass the limit of {MOST_MEGABYTES[name]:,} MB")
    return solutions, files, deadline.elapsed


def _verdict(solutions: Sequence[Shading]) -> str:
    return next(name for name, shown in SOLUTIONS_SHOWN.items() if shown == len(solutions))
