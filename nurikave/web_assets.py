"""The pages' JavaScript and CSS, as `make web` builds them from web/ into nurikave/static/."""

from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from nurikave.puzzle import Puzzle
from nurikave.wording import printable


def asset(name: str) -> str:
    return (files("nurikave") / "static" / name).read_text(encoding="utf-8")


def pack_board(puzzle: Puzzle) -> dict[str, Any]:
    """The size and the clues, as web/shared/puzzle.js takes them."""
    clues = [[row * puzzle.cols + col, clue] for (row, col), clue in puzzle.clues.items()]
    return {"kind": puzzle.kind, "rows": puzzle.rows, "cols": puzzle.cols, "clues": clues}


def page(
    command: str,
    title: str,
    noscript: str,
    data: str,
    bundle: str,
    nonce: str = "",
    language: str = "en",
) -> str:
    """`data` is the element from which the `bundle`'s script reads."""
    return Template(asset("page.html")).substitute(
        command=command,
        title=escape(printable(title)),
        language=language,
        noscript=escape(printable(noscript)),
        data=data,
        style=asset(f"{bundle}.css"),
        script=asset(f"{bundle}.js"),
        nonce=nonce and f' nonce="{nonce}"',
    )
