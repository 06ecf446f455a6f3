"""How far past listing does `count` reach, and is it right?"""

import argparse
import json
import os
import queue
import random
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from functools import partial
from itertools import product
from statistics import median, quantiles

import psutil

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.editing.drafts import packed
from nurikave.editing.session import Session
from nurikave.editing.store import DraftStore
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
SECONDS, MEGABYTES = 10, 1000
MOST_TO_LIST = 3000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=500, help="the most puzzles of each kind")
    parser.add_argument("--seed", default="counting")
    args = parser.parse_args()
    os.environ.update(OMP_NUM_THREADS="1")
    published = {kind: load(f"janko-{kind}") for kind in KINDS}
    parts = {
        # First, since it reads this process's peak of memory.
        "Published 10×10 with half of their numbers gone": loosened(published, args),
        "Blank Caves": blank_caves(),
        "Ten times as long": long_boards(),
        "Unique puzzles": unique_puzzles(published),
        "Agreement": agreement(published, args),
        "Boards that cannot be counted": vast_boards(),
        "The editor": editor(published, args),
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


def side_by_side(works, repeats):
    """The median CPU time of each, taken in turns so that all meet the same load and caches."""
    rounds = [[timed(work)[1] for work in works] for _ in range(repeats + 1)]
    return list(map(median, zip(*rounds[1:], strict=True)))


def peak_megabytes(usage):
    return usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)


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
        if side == 8:
            peers = [partial(graphillion_cycles, side, way) for way in (None, "as-is")]
            require(all(cycles() == known for cycles in peers), "Graphillion differs")
            seconds, *others = side_by_side([partial(nk.count, result.puzzle), *peers], 9)
            peer = [f"{ms(other)} ({other / seconds:,.0f}×)" for other in others]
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
        counts, times = [], []
        for puzzle in ten_by_ten(puzzles, args.count, rng):
            result, seconds = timed_count(loosen(puzzle, 0.5, rng))
            peak = peak_megabytes(resource.getrusage(resource.RUSAGE_SELF))
            if result.complete:
                counts.append(result.count)
            times.append(seconds if result.complete and peak <= MEGABYTES else float("inf"))
        times.sort()
        share = sum(seconds <= SECONDS for seconds in times) / len(times)
        figures = f"{median(times):.2f} s", f"{times[(9 * len(times) - 1) // 10]:.2f} s"
        sizes = f"{median(counts):.1e}", f"{max(counts):.1e}"
        rows.append([kind, len(times), f"{share:.1%}", *figures, *sizes])
    header = ["Kind", "Puzzles", f"Counted in {SECONDS} s and 1 GB", "Median", "90th percentile"]
    whole = f"The process that counted them all held at most {peak:,} MB."
    return table([*header, "Median count", "Largest"], rows) + f"\n\n{whole}"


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
        counts = [partial(nk.count, patterned(kind, n, cols, numbers)) for n in (12, 120)]
        result = counts[1]()
        require(result and result.complete, f"{kind} {cols}: {result}")
        short, long = side_by_side(counts, 3 if cols > 8 else 9)
        board = f"{kind}, {cols} wide, {'with clues' if numbers else 'blank'}"
        rows.append([board, ms(short), ms(long), f"{long / short:.0f}×", len(str(result.count))])
    return table(["Board", "12 long", "120 long", "Ratio", "Digits of the count"], rows)


def unique_puzzles(published):
    rows = []
    for kind, puzzles in published.items():
        counts, checks = [], []
        for puzzle in puzzles[::4]:
            result = nk.count(puzzle)
            require(result.complete and result.count == 1, f"{puzzle.id}: {result}")
            count, check = side_by_side([partial(nk.count, puzzle), partial(nk.check, puzzle)], 5)
            counts.append(count)
            checks.append(check)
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


def vast_boards():
    cave = nk.Puzzle("cave", 128, 128, {})
    nurikabe = nk.Puzzle("nurikabe", 20, 20, dict.fromkeys(product(range(1, 20, 3), repeat=2)))
    rows = []
    for puzzle, arguments, megabytes, interrupt_at in [
        (cave, "count --timeout 3", None, None),
        (cave, "count", None, None),
        (cave, "count", None, 2),
        (cave, "count", 900, None),
        (cave, "count --per-cell", 900, None),
        (cave, "sample", 900, None),
        (nurikabe, "count", 200, None),
        (nurikabe, "count --per-cell", 200, None),
        (nurikabe, "sample", 200, None),
    ]:
        said, status, peak = commanded(puzzle, arguments, megabytes, interrupt_at)
        require(peak <= (megabytes or peak), f"{arguments} held {peak} MB of {megabytes}")
        board = f"{puzzle.kind} {puzzle.rows}×{puzzle.cols}"
        limit = f"{megabytes} MB" if megabytes else "default"
        rows.append([board, f"`{arguments}`", limit, f"{peak:,} MB", status, said])
    header = ["Board", "Command", "Memory limit", "Peak", "Exit status", "Outcome"]
    return table(header, rows)


def commanded(puzzle, arguments, megabytes, interrupt_at):
    """What the command says, its exit status, and its peak of memory."""
    command = [sys.executable, "-m", "nurikave", *arguments.split(), "-"]
    limit = {"NURIKAVE_MEMORY_MB": str(megabytes)} if megabytes else {}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with psutil.Popen(command, env=os.environ | limit, text=True, **pipes) as process:
        process.stdin.write(json.dumps(puzzle.to_json()))
        process.stdin.close()
        peak, interrupted = 0, None
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            if interrupt_at and not interrupted and sum(process.cpu_times()) > interrupt_at:
                interrupted = time.perf_counter()
                process.send_signal(signal.SIGINT)
            time.sleep(0.005)
        said = process.stdout.read().rpartition(": ")[2].strip()
    require(bool(interrupted) == bool(interrupt_at), "it ended before Ctrl-C")
    if interrupted:
        said = f"Ctrl-C ends it {time.perf_counter() - interrupted:.2f} s later"
    return said, process.returncode, peak >> 20


def editor(published, args):
    replies, rng = queue.SimpleQueue(), random.Random(f"{args.seed} editor")
    slow = {"topic": "count", "number": 0, "draft": packed(nk.Puzzle("cave", 30, 30, {(3, 3): 5}))}

    def seconds_to_answer(draft, is_counting, cancels):
        session.hear(slow if is_counting else {"topic": "count"})
        time.sleep(rng.uniform(0.05, 0.2))
        start = time.perf_counter()
        if cancels:
            session.hear({"topic": "count"})
        session.hear({"topic": "analyse", "number": 0, "draft": packed(draft)})
        while not replies.get()["answer"].get("is_final"):
            pass
        return time.perf_counter() - start

    cases = {
        "None runs": (False, True),
        "One gives way, as when a clue is typed": (True, True),
        "One goes on, as when a dialog is open": (True, False),
    }
    wholes = [each for kind in KINDS for each in ten_by_ten(published[kind], 25, rng)]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NURIKAVE_DATA"] = folder
        with closing(Session(replies.put, SECONDS, DraftStore())) as session:
            drafts = [loosen(whole, 0.5, rng) for whole in wholes]
            runs = [[seconds_to_answer(d, *case) for case in cases.values()] for d in drafts]
    columns = zip(cases, zip(*runs, strict=True), strict=True)
    rows = [[name, ms(median(each)), ms(quantiles(each, n=20)[-1])] for name, each in columns]
    return table(["Count", "Median answer", "95th percentile"], rows)


if __name__ == "__main__":
    main()
