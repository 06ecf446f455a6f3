"""The ready-made Nurikabe that ship with the package."""

import json
from functools import cache
from pathlib import Path

from nurikave.arguments import require_positive
from nurikave.errors import InputError
from nurikave.formats.reading import parse
from nurikave.generation.options import require_difficulty
from nurikave.generation.seeds import SeededRandom, chosen_seed
from nurikave.puzzle import TIERS, Puzzle

BANK_FILE = Path(__file__).with_name("bank.jsonl")
GROUPS = {  # how many puzzles of each difficulty and side
    ("easy", 5): 120,
    ("easy", 7): 130,
    ("medium", 8): 130,
    ("medium", 10): 130,
    ("hard", 10): 130,
    ("hard", 12): 130,
}


def bank(
    *,
    difficulty: str | None = None,
    size: int | None = None,
    count: int | None = None,
    seed: int | str | None = None,
) -> list[Puzzle]:
    """Deal from the bank of 770 graded Nurikabe.

    Without ``count`` and ``seed``, all that match come in the bank's order. With either they are
    shuffled.

    Parameters
    ----------
    difficulty
        Only ``easy``, ``medium`` or ``hard`` ones.
    size
        Only boards with this side.
    count
        Deal so many.
    seed
        Of the shuffle: a whole number, or any text.

    Returns
    -------
    list of Puzzle
        With the fields that `generate` gives.

    Raises
    ------
    InputError
        If the bank has no such puzzles, or too few.

    Examples
    --------
    >>> [(each.tier, each.rows) for each in nk.bank(difficulty="hard", size=12, count=1)]
    [('hard', 12)]
    """
    groups = _matching_groups(difficulty, size)
    lines = [line for group in groups for line in _lines_by_group()[group]]
    if count is not None and require_positive("the count", count) > len(lines):
        raise InputError(
            f"the bank holds {len(lines)} such puzzles, not {count:,}: generate makes more"
        )
    if count is not None or seed is not None:
        lines = SeededRandom(chosen_seed(seed)).shuffled(lines)[:count]
    return [parse(json.loads(line)) for line in lines]


def _matching_groups(difficulty: str | None, size: int | None) -> list[tuple[str, int]]:
    tier = None if difficulty is None else require_difficulty(difficulty, TIERS[:-1])
    side = None if size is None else require_positive("the size", size)
    groups = [group for group in GROUPS if tier in (None, group[0]) and side in (None, group[1])]
    if not groups:
        held = ", ".join(f"{name} {n}×{n}" for name, n in GROUPS)
        wanted = f"{tier or ''} {side}×{side}".strip()
        raise InputError(f"the bank has no {wanted} puzzles: it holds {held}")
    return groups


@cache
def _lines_by_group() -> dict[tuple[str, int], list[str]]:
    groups: dict[tuple[str, int], list[str]] = {group: [] for group in GROUPS}
    for line in BANK_FILE.read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        groups[record["tier"], len(record["grid"])].append(line)
    return groups
