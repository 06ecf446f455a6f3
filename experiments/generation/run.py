"""How fast are the generators, and do the Cave levels rise?"""

import argparse
import time
from functools import cache
from pathlib import Path
from statistics import median, quantiles

import psutil

import nurikave as nk
from experiments.corpus import machine
from nurikave.generation.cave import LEVELS
from nurikave.generation.making import make_puzzle
from nurikave.generation.options import order_from
from nurikave.generation.order import Order
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline

# Each order, and the share of the seeds that it gets.
TIMED = {
    Order("nurikabe", 5, 5, "easy"): 1,
    Order("nurikabe", 7, 7, "easy"): 1,
    Order("nurikabe", 8, 8, "medium"): 1,
    Order("nurikabe", 10, 10, "medium"): 1,
    Order("nurikabe", 10, 10, "hard"): 1,
    Order("nurikabe", 10, 10, "expert"): 0.2,
    Order("nurikabe", 17, 17, "hard"): 0.4,
    Order("nurikabe", 20, 36, "medium"): 0.3,
    Order("nurikabe", 50, 50, "hard"): 0.03,
    Order("nurikabe", 64, 64, "easy"): 0.03,
    Order("cave", 10, 10, "medium"): 1,
    Order("cave", 10, 10, "hard"): 1,
    Order("cave", 10, 10, "expert"): 0.2,
    Order("cave", 17, 17, "hard"): 0.2,
}


@cache
def made(order, seeds):
    """Each seed's puzzle and CPU seconds, with all its checks."""
    puzzles, seconds = [], []
    for seed in range(seeds):
        started = time.process_time()
        puzzles.append(make_puzzle(order, seed, Deadline(600)))
        seconds.append(time.process_time() - started)
    return puzzles, seconds


def spread(values):
    deciles = quantiles(values, n=10, method="inclusive")
    return ", ".join(f"{round(deciles[n], 2):g}" for n in (0, 4, 8))


def speed(seeds):
    looks = "Largest clue", "Share of 1s", "With a chain of over 10 links"
    yield "Puzzle", "Seeds", "Median ms", "p90", "Slowest", *looks
    for order, share in TIMED.items():
        puzzles, seconds = made(order, max(3, round(seeds * share)))
        figures = median(seconds), quantiles(seconds, n=10, method="inclusive")[8], max(seconds)
        numbers = [list(puzzle.clues.values()) for puzzle in puzzles]
        is_hard = order.difficulty == "hard"
        yield (
            order,
            len(seconds),
            *(f"{1000 * figure:,.1f}" for figure in figures),
            f"{median(map(max, numbers)):g}",
            f"{median(each.count(1) / len(each) for each in numbers):.0%}",
            sum(nk.grade(puzzle).longest_chain > 10 for puzzle in puzzles) if is_hard else "",
        )


def levels(seeds):
    yield "Level", "Side", "Tier", "What-ifs", "Score (p10, median, p90)", "Median ms", "Slowest"
    for level in LEVELS:
        puzzles, seconds = made(order_from("cave", {"level": level}), seeds)
        grades = [nk.grade(puzzle) for puzzle in puzzles]
        what_ifs = [grade.what_ifs for grade in grades]
        yield (
            level,
            ", ".join(sorted({str(puzzle.rows) for puzzle in puzzles})),
            ", ".join(sorted({grade.tier for grade in grades})),
            f"{min(what_ifs)} to {max(what_ifs)}",
            spread([grade.score for grade in grades]),
            f"{1000 * median(seconds):.1f}",
            f"{1000 * max(seconds):.1f}",
        )


def memory(count):
    yield "Easy 5×6 puzzles made in one batch", "MB"
    for kind in KINDS:
        batch = nk.generate_many(kind, count, rows=5, cols=6, difficulty="easy", seed=0, jobs=1)
        for number, _ in enumerate(batch, 1):
            if number in (count // 10, count // 2, count):
                yield f"{number:,} {kind}", psutil.Process().memory_info().rss >> 20


def table(title, rows):
    header, *body = ["| " + " | ".join(map(str, row)) + " |" for row in rows]
    text = "\n".join([f"## {title}\n", header, "| --- " * (header.count("|") - 1) + "|", *body])
    print(text + "\n", flush=True)
    return text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--batch", type=int, default=5000, help="puzzles of the memory test")
    args = parser.parse_args()
    sections = [
        f"# Generation\n\n{machine()}. CPU seconds on one core, and medians over seeds.",
        table("Speed", speed(args.seeds)),
        table("Cave levels", levels(args.seeds)),
        table("Memory", memory(args.batch)),
    ]
    Path(__file__).with_name("results.md").write_text("\n\n".join(sections) + "\n", "utf-8")


if __name__ == "__main__":
    main()
