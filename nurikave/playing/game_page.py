"""The board as one HTML file that works offline."""

import base64
import json
import zlib
from collections.abc import Mapping, Sequence

from nurikave.checking.vetting import vet
from nurikave.generation.bank import GROUPS, bank
from nurikave.generation.cave import LEVELS
from nurikave.kinds import CAVE, NURIKABE
from nurikave.locales import DEFAULT_LANGUAGE, catalogue_of
from nurikave.playing.board_data import Packed, pack
from nurikave.puzzle import Puzzle
from nurikave.web_assets import pack_board, page
from nurikave.wording import printable

SIGNATURE = b'<meta name="generator" content="nurikave play">'


def puzzles_page(
    puzzles: Sequence[Puzzle],
    *,
    title: str = "",
    language: str | None = None,
    timeout: float,
    jobs: int | None,
) -> str:
    vetted = vet(puzzles, timeout=timeout, jobs=jobs)
    names = ", ".join(entry.name for entry in vetted)
    count = catalogue_of(language or DEFAULT_LANGUAGE).say("puzzle-count", count=len(vetted))
    untitled = names if len(vetted) == 1 else count
    data = {"puzzles": list(map(pack, vetted)), "title": printable(title)}
    return page_of(data, title or untitled, names, language)


def full_game_page(*, seed: int | None = None, language: str | None = None) -> str:
    """With a seed, every player gets the fresh boards in the same order."""
    title = catalogue_of(language or DEFAULT_LANGUAGE).say("game-title")
    data = {"groups": _groups(), "seed": None if seed is None else str(seed)}
    return page_of(data, title, title, language)


def page_of(data: Mapping[str, object], title: str, contents: str, language: str | None) -> str:
    """With no language, the page follows the browser once its script runs."""
    data, written_in = {**data, "language": language}, language or DEFAULT_LANGUAGE
    compressed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 7)
    puzzles = base64.b64encode(compressed).decode()
    element = f'<script id="puzzles" type="application/octet-stream">{puzzles}</script>'
    noscript = catalogue_of(written_in).say("game-needs-script", contents=contents)
    return page("play", title, noscript, element, "game", language=written_in)


def _groups() -> list[Packed]:
    """Saved games name a group by its id."""
    banked = [
        {"id": f"{tier}-{side}", "kind": NURIKABE, "tier": tier, "side": side}
        | {"puzzles": list(map(_with_solution, bank(difficulty=tier, size=side)))}
        for tier, side in GROUPS
    ]
    levels = [
        {"id": f"cave-{number}", "kind": CAVE, "tier": level.tier, "side": level.side}
        | {"level": number, "puzzles": []}
        for number, level in LEVELS.items()
    ]
    return [*banked, *levels]


def _with_solution(puzzle: Puzzle) -> Packed:
    return pack_board(puzzle) | {"solution": "".join(puzzle.solution)}
