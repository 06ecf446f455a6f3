"""Making a Cave: sow its clues, or dig it and show those that it takes; then walk on from there."""

from collections.abc import Iterator
from math import inf, log1p
from typing import NamedTuple

from nurikave._layouts import CaveClues, Walk, start_cave, start_walk
from nurikave.board import OPEN, WALL, cell_name
from nurikave.deduction.grading import Grade
from nurikave.deduction.score import EFFORTS
from nurikave.generation.looks import (
    Looks,
    care,
    clue_count,
    drawn_number,
    edge_share,
    may_have_theme,
    nearest,
    with_theme,
)
from nurikave.generation.repairing import quick_tier, repair
from nurikave.generation.seeded_random import SeededRandom
from nurikave.generation.settings import Settings
from nurikave.puzzle import TIERS, Puzzle
from nurikave.runtime.deadline import Deadline

USUAL_SHARE = 0.6
_SHARES = 0.51, 0.71
# Each puzzle draws how many places are compared for a new clue. More make a sparser puzzle.
_PLACES_COMPARED = 1, 2, 4, 8

_SHAPING_SWEEPS = 20
_POLISH = 100_000  # solves, times the cells
_SOWINGS = 12
_SOWING_SOLVES = 20  # a cell
_LARGEST_SOWN = 12

STAND_INS: dict[str, tuple[str, str]] = {}


class Level(NamedTuple):
    side: int
    tier: str
    what_ifs: tuple[int, float]  # the least and the most
    grades: tuple[float, float]  # from the first, and below the second
    vague_from: int = 1  # clues from this number are preferred, which makes for more what-ifs

    def admits(self, graded: Grade) -> bool:
        """Games are saved under their clues, so a level's boards must never change. It therefore
        has a scale of its own, which does not follow the score."""
        effort = sum(EFFORTS[name] * steps for name, steps in graded.techniques.items())
        grade = round(1.11 + 0.33 * log1p(effort) + 0.96 * graded.features.stall, 2)
        (least, most), (lowest, too_high) = self.what_ifs, self.grades
        return least <= graded.what_ifs <= most and lowest <= grade < too_high


LEVELS = {
    1: Level(5, "easy", (0, 0), (0, 1.6)),
    2: Level(6, "medium", (0, 0), (1.5, 1.74)),
    3: Level(7, "medium", (0, 0), (1.74, 1.9)),
    4: Level(7, "medium", (0, 0), (1.9, 2.1)),
    5: Level(8, "medium", (0, 0), (2.0, 2.8), vague_from=4),
    6: Level(8, "hard", (1, 2), (2.3, 3.0)),
    7: Level(9, "hard", (2, 4), (2.7, 3.3)),
    8: Level(10, "hard", (5, inf), (3.1, inf), vague_from=5),
}


class CaveStyle(NamedTuple):
    size: int
    has_crosses: bool
    walls_in_sight: bool
    has_clues_apart: bool


def make_draft(
    settings: Settings,
    tier: str,
    start: str | None,
    rng: SeededRandom,
    attempt: int,
    deadline: Deadline,
) -> tuple[Walk | None, bool]:
    """A draft that starts from a filling, if one was found, and whether it is solvable."""
    if not (start := start or _any_shading(settings)):
        return None, False
    if settings.level and not settings.pattern:
        return _level_draft(settings, tier, start, rng, deadline)
    looks = drawn_looks(settings, tier, rng, attempt)
    if settings.pattern:
        walk = start_walk(rng, settings.demands, looks, start, [])
        if not settings.is_tied and not walk.shape(deadline, _SHAPING_SWEEPS):
            return walk, False
    else:
        walk = _clued(settings, tier, looks, start, rng, deadline)
    polish = min(_POLISH // settings.area, (2 if tier == "easy" else 10) * settings.area)
    return walk, repair(walk, settings, tier, attempt, deadline, polish=polish)


def _clued(
    settings: Settings, tier: str, looks: Looks, start: str, rng: SeededRandom, deadline: Deadline
) -> Walk:
    """Few and small clues are sown. If neither that nor digging gets there, the walk may."""
    demands, largest = settings.demands, max(looks.numbers)
    has_crosses = largest > 0.7 * (settings.rows + settings.cols)
    style = CaveStyle(round(looks.open), has_crosses, tier == "easy", has_clues_apart=True)
    cave = start_cave(rng, demands, style, start)
    is_sparse = looks.clues < 0.185 * settings.area and largest <= _LARGEST_SOWN
    if (
        is_sparse
        and tier != "easy"
        and may_have_theme(settings)
        and _sown(cave, looks, settings, deadline)
    ):
        demands = with_theme(settings, range(1, largest + 1), attempt=1)
    elif cave.dig(deadline, quick_tier(tier)):
        cave.show_enough(deadline, quick_tier(tier), 3, 1, largest)
    return start_walk(rng, demands, looks, cave.solution, list(cave.clues))


def _sown(cave: CaveClues, looks: Looks, settings: Settings, deadline: Deadline) -> bool:
    """A few successes may be passed over for one with fewer clues."""
    successes = 0
    for _ in range(_SOWINGS):
        if cave.sow(deadline, "medium", looks.numbers, _SOWING_SOLVES * settings.area):
            successes += 1
            if len(cave.clues) <= looks.clues + successes:
                break
    return successes > 0


def _any_shading(settings: Settings) -> str | None:
    return None if WALL in settings.demands.picture else OPEN * settings.area


def _level_draft(
    settings: Settings, tier: str, start: str, rng: SeededRandom, deadline: Deadline
) -> tuple[Walk | None, bool]:
    """With no regard to looks, which would blur the levels."""
    size = round((settings.island_share or rng.triangular(*_SHARES)) * settings.area)
    cave = start_cave(rng, settings.demands, CaveStyle(size, False, tier == "easy", False), start)
    if not cave.dig(deadline, quick_tier(tier)):
        return None, False
    liked = LEVELS[settings.level or 1].vague_from, settings.area
    cave.show_enough(deadline, quick_tier(tier), rng.pick(_PLACES_COMPARED), *liked)
    if tier == "hard":
        cave.strip(deadline, tier)
    below = TIERS[TIERS.index(tier) - 1]
    if tier != "easy" and cave.undecided(deadline, below, []) < settings.least_left:
        return None, False
    as_it_is = Puzzle(settings.kind, settings.rows, settings.cols, cave.clues)
    return start_walk(rng, settings.demands, as_it_is, cave.solution, list(cave.clues)), True


def drawn_looks(settings: Settings, tier: str, rng: SeededRandom, attempt: int) -> Looks:
    """Setters come in three schools: many clues of all sizes; few and small ones; and those with
    two very large ones among them."""
    school, widest = rng.fraction(), settings.rows + settings.cols - 1
    is_dense, has_giants = school < 0.45, school > 0.86
    density = rng.triangular(0.18, 0.275) if is_dense else rng.triangular(0.1, 0.16)
    density += 0.04 * (tier == "easy") + max(0, 1 / settings.area - 0.01)
    count = clue_count(settings, density * settings.area)
    if is_dense:
        mean = rng.triangular(4.3, 7.3)
        numbers = [_seldom_two(rng, mean, 4) for _ in range(count)]
    elif has_giants:
        giants = [widest - (rng.fraction() < 0.3), widest - rng.below(widest * 3 // 5 + 1)]
        numbers = giants + [_seldom_two(rng, 3.3, 2) for _ in range(count - 2)]
    else:
        numbers = _small_numbers(count, rng)
    share = settings.island_share or (0.62 if is_dense or has_giants else 0.59) + rng.triangular(
        -0.08, 0.08
    )
    closeness = (
        rng.triangular(0.05, 1) if is_dense else rng.triangular(-0.4, 0.6) + 0.15 * has_giants
    )
    return Looks(
        care=care(settings, attempt),
        clues=count,
        open=share * settings.area,
        numbers=[nearest(settings.allowed, min(number, widest)) for number in numbers],
        on_edge=edge_share(settings) * rng.triangular(0.25, 1.9),
        beside=0.6 * rng.fraction() - (0.14 if is_dense else 0.48),
        diagonal=closeness,
        in_line=rng.triangular(0, 1) if is_dense else closeness / 2 + rng.triangular(-0.35, 0.65),
    )


def _small_numbers(count: int, rng: SeededRandom) -> list[int]:
    if (theme := rng.fraction()) < 0.06:
        return [2] * count
    mean = rng.triangular(2.6, 3.6)
    largest = round(mean + rng.triangular(0.1, 3.1))
    numbers = [min(largest, _seldom_two(rng, mean, 20)) for _ in range(count)]
    return [drawn_number(rng, 6, 7.5, 1), *numbers[1:]] if theme < 0.35 else numbers


def _seldom_two(rng: SeededRandom, mean: float, evenness: int) -> int:
    number = drawn_number(rng, 2, mean, evenness)
    return 3 if number == 2 and rng.fraction() < 0.5 else number


def conflicts(settings: Settings) -> Iterator[str]:
    """Why no puzzle meets the settings, where that can be seen at once."""
    board, widest = f"{settings.rows}×{settings.cols}", settings.rows + settings.cols - 1
    if settings.max_island is not None:
        yield "a largest island is for nurikabe: a cave has no islands"
    if settings.allowed[0] > widest:
        yield f"every allowed number is too large: on {board} a clue sees at most {widest} cells"
    for cell, clue in settings.demands.pattern.clues.items():
        if clue and clue > widest:
            name = f"{settings.words.part} {clue} at {cell_name(cell)}"
            yield f"{name} is too large: on {board} a clue sees at most {widest} cells"
    # Lines of sight decide only walls beside the cave, and n open cells have 2n + 2 neighbours.
    if settings.difficulty == "easy" and 3 * settings.open_cells[-1] + 2 < settings.area:
        yield (
            f"an island share of {settings.island_share} conflicts with the difficulty easy: "
            "every wall must be in sight of the cave, which takes over a third of the board"
        )
