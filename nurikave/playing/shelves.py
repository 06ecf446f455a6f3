"""The full game's puzzles: the whole bank, and a seeded set of boards for each level of Cave."""

from collections.abc import Sequence

from nurikave.errors import OutOfTimeError
from nurikave.generation.bank import GROUPS, bank
from nurikave.generation.generating import generate_many
from nurikave.generation.levels import LEVELS
from nurikave.playing.packing import Packed, pack
from nurikave.playing.vetting import vet
from nurikave.puzzle import Puzzle

_CAVE_BOARDS = {"easy": 12, "medium": 12, "hard": 5}  # a level


def stock_shelves(seed: int, timeout: float, jobs: int | None) -> list[Packed]:
    def shelf(id: str, puzzles: Sequence[Puzzle], **labels: object) -> Packed:
        vetted = vet(puzzles, timeout=timeout, jobs=jobs, with_steps=True)
        if late := next((entry.grade for entry in vetted if not entry.grade.tier), None):
            raise OutOfTimeError(f"{late.id} could not be explained: {late._limit}")
        return {"id": id, "kind": puzzles[0].kind, **labels, "puzzles": list(map(pack, vetted))}

    shelves = [
        shelf(f"{tier}-{side}", bank(difficulty=tier, size=side), tier=tier, side=side)
        for tier, side in GROUPS
    ]
    for number, level in LEVELS.items():
        count = _CAVE_BOARDS[level.tier]
        caves = generate_many("cave", count, level=number, seed=seed, timeout=timeout, jobs=jobs)
        shelves.append(
            shelf(f"cave-{number}", list(caves), level=number, tier=level.tier, side=level.side)
        )
    return shelves
