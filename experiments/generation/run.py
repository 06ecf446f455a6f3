"""How fast are the generators, do their puzzles look published, and do the Cave levels rise?"""

import argparse
import gc
import os
import time
from functools import cache
from pathlib import Path
from statistics import mean, median, quantiles

import psutil

import nurikave as nk
from experiments.corpus import load, machine
from nurikave.generation.levels import LEVELS
from nurikave.generation.making import make_puzzle
from nurikave.generation.settings import DIFFICULTIES, checked_settings
from nurikave.puzzle import KINDS
from nurikave.runtime.deadline import Deadline

TARGETS = [  # the most that the median may take, in seconds
    (checked_settings("nurikabe", 5, difficulty="easy"), 0.03),
    (checked_settings("nurikabe", 7, difficulty="easy"), 0.055),
    (checked_settings("nurikabe", 8, difficulty="medium"), 0.105),
    (checked_settings("nurikabe", 10, difficulty="medium"), 0.27),
    (checked_settings("nurikabe", 10, difficulty="hard"), 0.435),
    (checked_settings("nurikabe", 12, difficulty="hard"), 0.705),
    (checked_settings("nurikabe", 20, difficulty="medium"), 9.3),
    (checked_settings("cave", level=1), 0.03),
    (checked_settings("cave", level=5), 0.03),
    (checked_settings("cave", level=8), 0.525),
]
LOOKS = {
    "Clues a cell": lambda puzzle, clues: len(clues) / 100,
    "Open share": lambda puzzle, clues: "".join(puzzle.solution).count(".") / 100,
    "Mean clue": lambda puzzle, clues: mean(clues),
    "Largest clue": lambda puzzle, clues: max(clues),
    "Share of 1s": lambda puzzle, clues: clues.count(1) / len(clues),
}


@cache
def made(settings, seeds):
    """Each seed's puzzle and CPU seconds, by what a worker runs: all checks are included."""
    puzzles, seconds = [], []
    for seed in range(seeds):
        started = time.process_time()
        puzzles.append(make_puzzle(settings, seed, Deadline(600)))
        seconds.append(time.process_time() - started)
    return puzzles, seconds


def spread(values):
    deciles = quantiles(values, n=10, method="inclusive")
    return ", ".join(f"{round(deciles[n], 2):g}" for n in (0, 4, 8))


def speed(seeds):
    yield "Puzzle", "Seeds", "Median s", "Target", "p90", "Slowest", "Limit"
    for settings, target in TARGETS:
        _, seconds = made(settings, max(2, seeds // 10) if settings.area > 200 else seeds)
        middle, p90 = median(seconds), quantiles(seconds, n=10, method="inclusive")[8]
        name = f"cave level {settings.level}" if settings.level else settings
        figures = middle, target, p90, max(seconds), max(1, 10 * middle)
        yield name, len(seconds), *(f"{figure:.3f}" for figure in figures)


def levels(seeds):
    yield "Level", "Side", "Tier", "What-ifs", "Score (p10, median, p90)", "Median s", "Slowest s"
    for level in LEVELS:
        puzzles, seconds = made(checked_settings("cave", level=level), seeds)
        grades = [nk.grade(puzzle) for puzzle in puzzles]
        what_ifs = [grade.what_ifs for grade in grades]
        yield (
            level,
            ", ".join(sorted({str(puzzle.rows) for puzzle in puzzles})),
            ", ".join(sorted({grade.tier for grade in grades})),
            f"{min(what_ifs)} to {max(what_ifs)}",
            spread([grade.score for grade in grades]),
            f"{median(seconds):.3f}",
            f"{max(seconds):.3f}",
        )


def style(seeds):
    yield "10×10 (p10, median, p90)", *LOOKS
    for kind in KINDS:
        sets = {t: made(checked_settings(kind, difficulty=t), seeds)[0] for t in DIFFICULTIES}
        if os.environ.get("NURIKAVE_CORPUS"):
            sets["published"] = [p for p in load(f"janko-{kind}") if p.rows == p.cols == 10]
        else:
            print("No published puzzles to compare with: NURIKAVE_CORPUS is not set.")
        for name, puzzles in sets.items():
            numbers = [(puzzle, list(filter(None, puzzle.clues.values()))) for puzzle in puzzles]
            columns = (spread([look(*pair) for pair in numbers]) for look in LOOKS.values())
            yield f"{name} {kind}", *columns


def memory(count):
    yield "Easy 5×6 puzzles made in one batch", "Caller MB", "Worker MB"
    caller = psutil.Process()
    for kind in KINDS:
        batch = nk.generate_many(kind, count, rows=5, cols=6, difficulty="easy", seed=0, jobs=1)
        for number, _ in enumerate(batch, 1):
            if number in (count // 10, count // 2, count):
                workers = sum(child.memory_info().rss for child in caller.children())
                yield f"{number:,} {kind}", caller.memory_info().rss >> 20, workers >> 20


def table(title, rows):
    header, *body = ["| " + " | ".join(map(str, row)) + " |" for row in rows]
    text = "\n".join([f"## {title}\n", header, "| --- " * (header.count("|") - 1) + "|", *body])
    print(text + "\n", flush=True)
    return text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50, help="200 shows the tails")
    parser.add_argument("--batch", type=int, default=2000, help="puzzles of the memory test")
    args = parser.parse_args()
    gc.set_threshold(200_000)  # as in a worker
    made(checked_settings("cave", rows=4), 1)  # loads the solver
    sections = [
        f"# Generation\n\n{machine()}. CPU seconds on one core, over {args.seeds} seeds.",
        table("Speed", speed(args.seeds)),
        table("Cave levels", levels(args.seeds)),
        table("Style", style(args.seeds)),
        table("Memory", memory(args.batch)),
    ]
    Path(__file__).with_name("results.md").write_text("\n\n".join(sections) + "\n", "utf-8")


if __name__ == "__main__":
    main()
