"""How fast is `auto` beside puzzlekit, and is it ever wrong?"""

import argparse
from statistics import median, quantiles
from time import process_time

import nurikave as nk
from experiments.corpus import load, puzzlekit_seconds, save, table

TIMEOUT = 10
BASELINE_LIMIT = 8  # well above puzzlekit's median, which the cap therefore does not change


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline-every", type=int, default=75, metavar="N")
    parser.add_argument("links", nargs="*", help="further puzzles to time")
    args = parser.parse_args()
    columns = [measure(load(f"janko-{kind}"), args.baseline_every) for kind in ("nurikabe", "cave")]
    rows = [[name, *(column[name] for column in columns)] for name in columns[0]]
    further = [nk.check(nk.parse(link), timeout=TIMEOUT) for link in args.links]
    save(
        __file__,
        table(["", "Nurikabe", "Cave"], rows),
        *(
            f"Further puzzle {number} ({result.kind}): {result.verdict} in {result.seconds:.2f} s."
            for number, result in enumerate(further, 1)
        ),
    )


def measure(puzzles, every):
    plain, turned, pairs = [], [], []
    puzzlekit_seconds(puzzles[0], BASELINE_LIMIT)  # imports
    for index, puzzle in enumerate(puzzles):
        plain.append(nk.check(puzzle, timeout=TIMEOUT))
        turned.append(nk.check(nk.transform(puzzle, 1 + index % 7), timeout=TIMEOUT))
        if index % every == 0 and None not in puzzle.clues.values():
            pairs.append(
                (plain[-1].cpu_seconds, puzzlekit_seconds(puzzle, BASELINE_LIMIT, process_time))
            )
    ours, theirs = map(median, zip(*pairs, strict=True))
    figures = {"Puzzles": len(puzzles)}
    for label, results in ("", plain), ("Turned: ", turned):
        seconds = [result.cpu_seconds for result in results]
        figures |= {
            f"{label}wrong": sum(map(is_wrong, results)),
            f"{label}unknown at {TIMEOUT} s": sum(r.verdict == "unknown" for r in results),
            f"{label}median": ms(median(seconds)),
            f"{label}99th percentile": ms(quantiles(seconds, n=100)[-1]),
            f"{label}slowest": ms(max(seconds)),
            f"{label}within puzzlekit's median": f"{share(seconds, theirs):.1%}",
        }
    return figures | {
        "Side by side: puzzles": len(pairs),
        "Side by side: auto's median": ms(ours),
        "Side by side: puzzlekit's median": ms(theirs),
        "Side by side: ratio": f"{theirs / ours:.0f}×",
    }


def is_wrong(result):
    if result.verdict == "unknown":
        return False
    return (result.verdict, result.solutions) != ("unique", (result.puzzle.solution,))


def share(seconds, limit):
    return sum(each <= limit for each in seconds) / len(seconds)


def ms(seconds):
    return f"{seconds * 1000:,.{2 if seconds < 0.001 else 1 if seconds < 0.1 else 0}f} ms"


if __name__ == "__main__":
    main()
