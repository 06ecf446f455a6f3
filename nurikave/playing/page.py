"""The board as one HTML file that works offline."""

import base64
import json
import zlib
from collections.abc import Mapping, Sequence
from html import escape
from string import Template

from nurikave.drawing.text import plural, printable
from nurikave.playing.assets import asset, script, style
from nurikave.playing.packing import pack
from nurikave.playing.shelves import stock_shelves
from nurikave.playing.vetting import vet
from nurikave.puzzle import Puzzle

SIGNATURE = b'<meta name="generator" content="nurikave play">'


def puzzles_page(puzzles: Sequence[Puzzle], *, timeout: float, jobs: int | None) -> str:
    vetted = vet(puzzles, timeout=timeout, jobs=jobs, with_steps=True)
    names = ", ".join(entry.name for entry in vetted)
    title = names if len(vetted) == 1 else plural(len(vetted), "puzzle")
    return page_of({"puzzles": list(map(pack, vetted))}, title, names)


def full_game_page(*, seed: int, timeout: float, jobs: int | None) -> str:
    title = "Nurikabe and Cave"
    return page_of({"shelves": stock_shelves(seed, timeout, jobs)}, title, title)


def page_of(data: Mapping[str, object], title: str, contents: str) -> str:
    compressed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 7)
    return Template(asset("page.html")).substitute(
        title=escape(printable(title)),
        contents=escape(printable(contents)),
        puzzles=base64.b64encode(compressed).decode(),
        style=style(),
        script=script("page.js"),
    )
