"""Puzzles in any format, for ``nk.write`` and ``convert`` alike."""

import logging
import math
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from nurikave.errors import InputError
from nurikave.files.output import Output, PathLike
from nurikave.formats.contents import RECORDS, Content, suits
from nurikave.formats.registry import WRITTEN
from nurikave.formats.writing_options import Options
from nurikave.locales import DEFAULT_LANGUAGE
from nurikave.puzzle import Puzzle, each_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT
from nurikave.wording import printable

if TYPE_CHECKING:
    from nurikave.deduction.grading import Grade


class _Publication(NamedTuple):
    """A format that vouches for its puzzles, and so has them solved first."""

    suffix: str
    maker: str  # gives the bytes for some puzzles and `Options`. It is imported only when needed


_PUBLICATIONS = {
    "penpa": _Publication(".txt", "penpa_links:penpa_links"),
    "svg": _Publication(".svg", "svg_sheet:svg_sheet"),
    "png": _Publication(".png", "png_sheet:png_sheet"),
    "pdf": _Publication(".pdf", "booklet:booklet_pdf"),
}
DRAWN = ("svg", "png", "pdf")  # these cannot be read back
SUFFIXES = {name: each.suffixes[0] for name, each in WRITTEN.items()} | {
    name: each.suffix for name, each in _PUBLICATIONS.items()
}
_IMPLIED = {suffix: name for name, each in WRITTEN.items() for suffix in each.suffixes} | {
    SUFFIXES[name]: name for name in DRAWN
}
_ONLY_FOR = {
    **dict.fromkeys(("title", "paper", "per_page", "no_solutions"), ("pdf",)),
    "no_grades": DRAWN,
    "language": tuple(_PUBLICATIONS),
}


def write(
    puzzles: Puzzle | Iterable[Puzzle],
    path: PathLike,
    *,
    to: str | None = None,
    title: str | None = None,
    paper: str | None = None,
    per_page: int | None = None,
    no_solutions: bool = False,
    no_grades: bool = False,
    drafts: bool = False,
    language: str = DEFAULT_LANGUAGE,
    sort: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    jobs: int | None = None,
) -> None:
    """Write puzzles to a file. One that is there is replaced only once all are written.

    Parameters
    ----------
    puzzles
        One puzzle or many.
    path
        The file, whose folder is made if need be, or ``"-"`` for standard output.
    to
        ``jsonl``, ``text``, ``csv``, ``url`` or ``pzprv3``; ``penpa`` for Penpa+ links that check
        the answer; ``svg`` or ``png`` for a sheet; or ``pdf`` for a booklet. By default the suffix
        says which, and records are written if it does not. Only records keep all of a puzzle's
        further fields.
    title
        Heads a booklet. By default it names the kinds of puzzle.
    paper
        A booklet's: ``a4``, the default, ``a5``, ``letter``, or a size such as ``6x9in``.
    per_page
        Puzzles on a booklet's page, up to 48. By default as many as leave room for a pencil.
    no_solutions
        Leave the solutions out of a booklet.
    no_grades
        Leave tiers and scores out of a booklet or a sheet.
    drafts
        Let a booklet, a sheet or Penpa links have puzzles that are not proved unique. Each is
        labelled, and has no solution or answer check. The other formats always take them.
    language
        Of the rules and captions in a booklet, a sheet or Penpa links: ``en`` or ``ja``.
    sort
        ``difficulty`` grades every puzzle afresh and puts the lowest score first. Those that the
        grader does not finish go last, with a warning.
    timeout
        Seconds to prove a puzzle unique, and as many to grade it, where either is needed.
    jobs
        Puzzles at a time for that work. By default one a core.

    Returns
    -------
    None
        The result is the file.

    Raises
    ------
    InputError
        If the format is unknown or cannot hold the puzzles, an option does not go with it, or the
        file cannot be written.
    NurikaveError
        If a puzzle must be unique and is not, a booklet lacks the ``pdf`` extra, or no installed
        font can write the language.
    OutOfTimeError
        If a puzzle must be unique and was not proved so in time.

    Examples
    --------
    >>> nk.write(nk.Puzzle("cave", 2, 2, {(0, 0): 3}), "caves.csv")
    >>> list(nk.read("caves.csv"))
    [<Puzzle 'puzzle': cave 2×2>]
    >>> nk.write(nk.bank(count=4, seed=1), "sheet.svg", sort="difficulty", no_grades=True)
    """
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"write takes the puzzles and then a path, not {type(path).__name__}")
    to = format_for(path) if to is None else str(to).lower()
    parts = converted(
        puzzles,
        to,
        title=title,
        paper=paper,
        per_page=per_page,
        no_solutions=no_solutions,
        no_grades=no_grades,
        drafts=drafts,
        language=language,
        sort=sort,
        timeout=timeout,
        jobs=jobs,
    )
    with Output(path, content=content_of(to, path)) as output:
        for part in parts:
            output.write(part)


def format_for(path: PathLike) -> str:
    suffix = Path(path).suffix.lower()
    if suffix not in _IMPLIED and not suits(suffix, RECORDS):
        raise InputError(
            f"cannot write {path}: use another suffix. The formats are {', '.join(SUFFIXES)}"
        )
    return _IMPLIED.get(suffix, "jsonl")


def content_of(to: str, path: PathLike) -> Content:
    """A format that the user has named may go under any suffix."""
    return Content(to, (Path(path).suffix.lower(),), replaces_puzzles=to not in DRAWN)


def converted(puzzles: Puzzle | Iterable[Puzzle], to: str, **options: Any) -> Iterator[bytes]:
    """A file's parts. The keywords are those of `write`, and are checked at once; the puzzles are
    read only as parts are asked for."""
    return _parts(each_puzzle(puzzles), to, options_for(to, **options))


def options_for(to: str, **options: Any) -> Options:
    """An option that would do nothing in this format is refused."""
    if to not in SUFFIXES:
        raise InputError(f"unknown format {to!r}: use one of {', '.join(SUFFIXES)}")
    chosen = Options(**options)
    for name, formats in _ONLY_FOR.items():
        if getattr(chosen, name) not in (None, "", getattr(Options, name)) and to not in formats:
            raise InputError(f"--{name.replace('_', '-')} is only for --to {', '.join(formats)}")
    return chosen


def difficulties(
    puzzles: Sequence[Puzzle],
    timeout: float,
    jobs: int | None,
    note: Callable[["Grade"], None] = lambda grade: None,
) -> list[float]:
    """Keys that sort easy puzzles first, and last those that the grader does not finish."""
    from nurikave.deduction.grading import grade
    from nurikave.runtime.batch import map_batch

    scores = []
    with closing(map_batch(partial(grade, timeout=timeout), puzzles, jobs=jobs)) as grades:
        for result in grades:
            scores.append(result.score if result.outcome == "solved" else math.inf)
            if result.outcome != "solved":
                logging.getLogger("nurikave").warning(
                    "nurikave: %s goes last, since its grading ended in: %s",
                    printable(result.id),
                    result.outcome,
                )
            note(result)
    return scores


def _parts(puzzles: Iterable[Puzzle], to: str, options: Options) -> Iterator[bytes]:
    if options.sort:
        given = list(puzzles)
        scores = difficulties(given, options.timeout, options.jobs)
        puzzles = [given[place] for place in sorted(range(len(given)), key=scores.__getitem__)]
    if to in WRITTEN:
        yield from (text.encode(errors="backslashreplace") for text in texts_of(puzzles, to))
    elif puzzles := list(puzzles):
        yield resolve_name(f"nurikave.printing.{_PUBLICATIONS[to].maker}")(puzzles, options)
    else:
        raise InputError("there is no puzzle to publish")


def texts_of(puzzles: Iterable[Puzzle], to: str) -> Iterator[str]:
    """Each puzzle's part of a file."""
    chosen = WRITTEN[to]
    text_of = resolve_name(f"nurikave.formats.{chosen.module}:{chosen.writer}")
    for index, puzzle in enumerate(puzzles):
        try:
            yield (chosen.gap if index else "") + text_of(puzzle)
        except InputError as error:
            raise InputError(f"{puzzle.id}: {error}") from error
