"""The board as one HTML file that works offline."""

import base64
import json
import zlib
from collections.abc import Mapping, Sequence

from nurikave.checking.vetting import Vetted, vet
from nurikave.errors import OutOfTimeError
from nurikave.generation.bank import GROUPS, bank
from nurikave.generation.cave import LEVELS
from nurikave.generation.generate import generate_many
from nurikave.playing.board_data import Packed, pack
from nurikave.puzzle import Puzzle
from nurikave.web_assets import page
from nurikave.wording import plural, printable

SIGNATURE = b'<meta name="generator" content="nurikave play">'
_CAVE_BOARDS = {"easy": 12, "medium": 12, "hard": 5}  # a level


def puzzles_page(
    puzzles: Sequence[Puzzle], *, title: str = "", timeout: float, jobs: int | None
) -> str:
    vetted = vet(puzzles, timeout=timeout, jobs=jobs, with_steps=True)
    names = ", ".join(entry.name for entry in vetted)
    untitled = names if len(vetted) == 1 else plural(len(vetted), "puzzle")
    data = {"puzzles": _packed(vetted), "title": printable(title)}
    return page_of(data, title or untitled, names)


def full_game_page(*, seed: int, timeout: float, jobs: int | None) -> str:
    title = "Nurikabe and Cave"
    return page_of({"groups": full_game_groups(seed, timeout, jobs)}, title, title)


def page_of(data: Mapping[str, object], title: str, contents: str) -> str:
    compressed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 7)
    puzzles = base64.b64encode(compressed).decode()
    element = f'<script id="puzzles" type="application/octet-stream">{puzzles}</script>'
    return page("play", title, f"play {contents}", element, "game")


def full_game_groups(seed: int, timeout: float, jobs: int | None) -> list[Packed]:
    def group(id: str, puzzles: Sequence[Puzzle], **labels: object) -> Packed:
        vetted = vet(puzzles, timeout=timeout, jobs=jobs, with_steps=True)
        if late := next((entry.grade for entry in vetted if not entry.grade.tier), None):
            raise OutOfTimeError(f"{late.id} could not be explained: {late.limit}")
        return {"id": id, "kind": puzzles[0].kind, **labels, "puzzles": _packed(vetted)}

    groups = [
        group(f"{tier}-{side}", bank(difficulty=tier, size=side), tier=tier, side=side)
        for tier, side in GROUPS
    ]
    for number, level in LEVELS.items():
        count = _CAVE_BOARDS[level.tier]
        caves = generate_many("cave", count, level=number, seed=seed, timeout=timeout, jobs=jobs)
        groups.append(
            group(f"cave-{number}", list(caves), level=number, tier=level.tier, side=level.side)
        )
    return groups


def _packed(vetted: Sequence[Vetted]) -> list[Packed]:
    return [pack(each, for_hints=True) for each in vetted]
