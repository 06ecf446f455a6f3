"""How far past listing does `count` reach, and is it right?"""

import argparse
import os
import random
import signal
import subprocess
import sys
import time
from collections import Counter
from functools import partial
from statistics import median

import psutil

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.kinds import KINDS, WITH_OPTIONAL_CLUES

A140517 = [
    1,
    13,
    213,
    9349,
    1222363,
    487150371,
    603841648931,
    2318527339461265,
    27359264067916806101,
    988808811046283595068099,
    109331355810135629946698361371,
    36954917962039884953387868334644457,
]
SECONDS, MEGABYTES = 10, 900  # which leaves the interpreter room within 1 GB
MOST_TO_LIST = 3000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=500, help="the most puzzles of each kind")
    parser.add_argument("--seed", default="counting")
    args = parser.parse_args()
    os.environ.update(NURIKAVE_MEMORY_MB=str(MEGABYTES), OMP_NUM_THREADS="1")
    published = {kind: load(f"janko-{kind}") for kind in KINDS}
    parts = {
        "Blank Caves": blank_caves(),
        "Published 10×10 with half of their numbers gone": loosened(published, args),
        "Ten times as long": long_boards(),
        "Unique puzzles": unique_puzzles(published),
        "Agreement": agreement(published, args),
        "A blank 128×128 Cave": vast_board(),
    }
    save(__file__, *(f"## {title}\n\n{text}" for title, text in parts.items()))


def timed(work, repeats=1):
    """Its result, and the median of its CPU times."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        result = work()
        times.append(time.process_time() - start)
    return result, median(times)


def timed_count(puzzle, repeats=1):
    return timed(lambda: nk.count(puzzle, timeout=3 * SECONDS), repeats)


def require(holds, fault):
    if not holds:
        raise SystemExit(fault)


def ms(seconds):
    return f"{seconds * 1000:,.1f} ms"


def blank_caves():
    rows = []
    for side, known in enumerate(A140517, 1):
        result, seconds = timed_count(nk.Puzzle("cave", side, side, {}), 5 if side < 11 else 1)
        require(result.complete and result.count == known, f"the blank {side}×{side}: {result}")
        peer = []
        for traversal in (None, "as-is") if side == 8 else ():
            cycles, other = timed(lambda s=side, t=traversal: graphillion_cycles(s, t), 3)
            require(cycles == known, f"Graphillion finds {cycles} for the side {side}")
            peer.append(f"{ms(other)} ({other / seconds:,.0f}×)")
        rows.append([side, f"{known:,}", ms(seconds), *(peer or ["", ""])])
    header = ["Side", "Solutions", "`count`", "Graphillion", "With its edges in reading order"]
    return table(header, rows[5:])


def graphillion_cycles(side, traversal):
    from graphillion import GraphSet, tutorial

    edges = tutorial.grid(side, side)
    GraphSet.set_universe(edges, traversal) if traversal else GraphSet.set_universe(edges)
    return GraphSet.cycles().len()


def loosen(puzzle, share, rng):
    """A Cave loses this share of its clues, and a Nurikabe's become ?."""
    gone = rng.sample(sorted(puzzle.clues), int(share * len(puzzle.clues)))
    kept = {cell: clue for cell, clue in puzzle.clues.items() if cell not in gone}
    clues = kept if puzzle.kind in WITH_OPTIONAL_CLUES else dict.fromkeys(gone) | kept
    return nk.Puzzle(puzzle.kind, puzzle.rows, puzzle.cols, clues)


def ten_by_ten(puzzles, count, rng):
    found = [puzzle for puzzle in puzzles if puzzle.rows == puzzle.cols == 10]
    return rng.sample(found, min(count, len(found)))


def loosened(published, args):
    rows = []
    for kind, puzzles in published.items():
        rng = random.Random(f"{args.seed} {kind}")
        runs = [timed_count(loosen(p, 0.5, rng)) for p in ten_by_ten(puzzles, args.count, rng)]
        times = sorted(seconds if result.complete else float("inf") for result, seconds in runs)
        counts = sorted(result.count for result, _ in runs if result.complete)
        share = sum(seconds <= SECONDS for seconds in times) / len(times)
        figures = f"{median(times):.2f} s", f"{times[(9 * len(times) - 1) // 10]:.2f} s"
        sizes = f"{median(counts):.1e}", f"{counts[-1]:.1e}"
        rows.append([kind, len(runs), f"{share:.1%}", *figures, *sizes])
    header = ["Kind", "Puzzles", f"Counted in {SECONDS} s and 1 GB", "Median", "90th percentile"]
    return table([*header, "Median count", "Largest"], rows)


def patterned(kind, rows, cols, numbers):
    """A clue in every third row, so that a longer board is more of the same."""
    cells = [(row, (1 + 2 * (row // 3 % 4)) % cols) for row in range(1, rows, 3) if numbers]
    return nk.Puzzle(kind, rows, cols, {c: numbers[n % 4] for n, c in enumerate(cells)})


def long_boards():
    rows = []
    for kind, cols, numbers in [
        ("cave", 4, ()),
        ("cave", 8, ()),
        ("cave", 12, ()),
        ("cave", 8, (5, 3, 7, 4)),
        ("nurikabe", 6, (5, None, 3, None)),
    ]:
        repeats = 1 if cols > 8 else 5
        runs = [timed_count(patterned(kind, n, cols, numbers), repeats) for n in (12, 120)]
        require(all(result and result.complete for result, _ in runs), f"{kind} {cols}: {runs}")
        (_, short), (result, long) = runs
        board = f"{kind}, {cols} wide, {'with clues' if numbers else 'blank'}"
        rows.append([board, ms(short), ms(long), f"{long / short:.0f}×", len(str(result.count))])
    return table(["Board", "12 long", "120 long", "Ratio", "Digits of the count"], rows)


def unique_puzzles(published):
    rows = []
    for kind, puzzles in published.items():
        counts, checks = [], []
        for puzzle in puzzles[::4]:
            result, seconds = timed_count(puzzle, 3)
            require(result.complete and result.count == 1, f"{puzzle.id}: {result}")
            counts.append(seconds)
            checks.append(timed(lambda p=puzzle: nk.check(p), 3)[1])
        medians = (f"{median(times) * 1000:.2f} ms" for times in (counts, checks))
        rows.append([kind, len(counts), *medians, f"{sum(counts) / sum(checks):.2f}"])
    return table(["Kind", "Puzzles", "Median `count`", "Median `check`", "Ratio of sums"], rows)


def agreement(published, args):
    rows = []
    for kind, puzzles in published.items():
        rng, agreed = random.Random(f"{args.seed} agreement {kind}"), Counter()
        chosen = ten_by_ten(puzzles, args.count // 10, rng)
        for whole in chosen:
            puzzle = loosen(whole, 0.25, rng)
            marks = ["".join(rng.choice([v, *"?" * 9]) for v in row) for row in whole.solution]
            count = partial(nk.count, puzzle, marks=marks, per_cell=True, timeout=SECONDS)
            if not (usual := count()).complete:
                continue
            for method in "frontier", "search":
                is_in_reach = method == "frontier" or usual.count <= MOST_TO_LIST
                if is_in_reach and (other := count(method=method)).complete:
                    same = (other.count, other.wall_counts) == (usual.count, usual.wall_counts)
                    require(same, f"{whole.id}: {method} differs")
                    agreed[method] += 1
            turned = (nk.transform(puzzle, turn) for turn in range(8))
            counts = {(each.count, each.complete) for each in map(nk.count, turned)}
            require(len(counts) == 1 and min(counts)[1], f"{whole.id} in its symmetries: {counts}")
            agreed["auto"] += 1
        rows.append([kind, len(chosen), agreed["auto"], agreed["frontier"], agreed["search"]])
    header = ["Kind", "Puzzles", "Alike in 8 symmetries"]
    header += [f"`{method}` finishes and agrees" for method in ("frontier", "search")]
    return table(header, rows) + "\n\nNone differs, or the script would have stopped."


def vast_board():
    command = [sys.executable, "-m", "nurikave", "count", "cave/128/128/" + "z" * 819 + "j"]
    rows = []
    for timeout, interrupt_at in (3, None), (600, None), (600, 2):
        with psutil.Popen([*command, f"--timeout={timeout}"], stdout=subprocess.PIPE) as process:
            peak, interrupted = 0, None
            while process.poll() is None:
                peak = max(peak, process.memory_info().rss)
                if interrupt_at and not interrupted and sum(process.cpu_times()) > interrupt_at:
                    interrupted = time.perf_counter()
                    process.send_signal(signal.SIGINT)
                time.sleep(0.01)
            said = process.stdout.read().decode().partition(": ")[2].strip()
        require(bool(interrupted) == bool(interrupt_at), "it ended before Ctrl-C")
        if interrupted:
            said = f"It ends {time.perf_counter() - interrupted:.2f} s later"
        case = "Ctrl-C" if interrupted else f"`--timeout {timeout}`"
        rows.append([case, said, process.returncode, f"{peak >> 20} MB"])
    return table(["Case", "Outcome", "Exit status", "Peak memory"], rows)


if __name__ == "__main__":
    main()
