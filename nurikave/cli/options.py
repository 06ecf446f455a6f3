"""The flags that several commands share."""

import argparse
import math

from nurikave.errors import InputError
from nurikave.kinds import ANY_KIND, Kind, kind_named
from nurikave.locales import DEFAULT_LANGUAGE, languages
from nurikave.runtime.deadline import DEFAULT_TIMEOUT

METHOD_HELP = "NAME or NAME:KEY=VALUE,...; see 'nurikave methods', also with --options"
SOLVER_HELP = "a PySAT solver such as cadical195:chrono=0; cpsat:workers=2; or exec:COMMAND"


def add_inputs(parser: argparse.ArgumentParser, *, required: bool = True) -> None:
    parser.add_argument(
        "inputs",
        metavar="INPUT",
        nargs="+" if required else "*",
        help="a file, a folder, a puzzle link, or - for standard input",
    )
    parser.add_argument(
        "--kind", type=kind, help=f"{ANY_KIND}, for inputs that do not say which they are"
    )
    add_size(parser)
    other = parser.add_argument_group("for other programs' files").add_argument
    other("--grid-field", metavar="NAME", help="where a JSON record keeps its grid or link")
    other("--solution-field", metavar="NAME", help="where a JSON record keeps its solution")
    other(
        "--clue-list",
        metavar="row,col,value",
        help="read a size line and then a clue a line, with its numbers in this order",
    )
    other("--origin", type=int, choices=(0, 1), help="of such a list's rows and columns")


def add_size(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--size",
        metavar="ROWSxCOLS",
        help="of a grid that does not state it: blank last rows and columns are added or dropped",
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_language(
    parser: "argparse._ActionsContainer", default: str | None = DEFAULT_LANGUAGE
) -> None:
    said = default or "the browser's"
    parser.add_argument(
        "--language",
        type=str.lower,
        choices=languages(),
        default=default,
        help=f"of the sentences that a player reads (default: {said})",
    )


def add_marks_to_fit(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--marks",
        metavar="FILE",
        help="only the solutions that fit these, a line a row: # wall, . open, ? undecided "
        "(- for standard input)",
    )


def add_method(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--method", default="auto", help=f"{METHOD_HELP} (default: %(default)s)")
    parser.add_argument("--solver", help=SOLVER_HELP)
    add_plugins(parser)


def add_timeout(
    parser: argparse.ArgumentParser, default: float = DEFAULT_TIMEOUT, work: str = "one puzzle"
) -> None:
    parser.add_argument(
        "--timeout",
        type=seconds,
        default=default,
        metavar="SECONDS",
        help=f"time for {work} (default: %(default)g)",
    )


def add_limits(parser: argparse.ArgumentParser, default_jobs: int | None = None) -> None:
    add_timeout(parser)
    parser.add_argument(
        "--jobs",
        type=positive,
        default=default_jobs,
        metavar="N",
        help=f"puzzles at a time (default: {default_jobs or 'one a core'})",
    )


def add_solver_limits(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cpu-limit",
        type=seconds,
        metavar="SECONDS",
        help="the processor's time for one run, which other work on the machine does not use up",
    )
    parser.add_argument(
        "--conflict-limit",
        type=positive,
        metavar="N",
        help="conflicts for one run, which then gives the same on any machine",
    )


def add_scheduler(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")


def add_plugins(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--plugin",
        action=_LoadPlugin,
        metavar="FILE.py",
        help="run a file that registers your own methods, connectivities or hooks (repeatable)",
    )


def kind(text: str) -> Kind:
    try:
        return kind_named(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise argparse.ArgumentTypeError(f"expected a number of seconds above 0, not {text!r}")
    return value


class _LoadPlugin(argparse.Action):
    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: object,
        option_string: str | None = None,
    ) -> None:
        from nurikave.solving.plugins import load_plugin

        load_plugin(str(values))
