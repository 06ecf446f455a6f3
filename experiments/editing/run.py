"""How soon does the editor answer, when published 10×10 puzzles are typed in clue by clue?"""

import argparse
import random
import time
from statistics import median, quantiles

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.board import differences
from nurikave.editing.analysis import reports
from nurikave.editing.edit import EDITOR_TIMEOUT
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline


def typed(puzzle, order):
    """For each clue: the seconds to the first report and to the last, and whether that is whole."""
    for count in range(1, len(order) + 1):
        draft = puzzle.replace(clues={cell: puzzle.clues[cell] for cell in order[:count]})
        started, times = time.process_time(), []
        for report in reports(draft, Deadline(EDITOR_TIMEOUT)):
            times.append(time.process_time() - started)
            assert report.state != "impossible", draft.grid
        yield times[0], times[-1], "No more is known" not in report.text


def halved(puzzle, timeout):
    cells = random.Random(puzzle.id).sample(list(puzzle.clues), len(puzzle.clues) // 2)
    result = nk.draft(puzzle.replace(clues={c: puzzle.clues[c] for c in cells}), timeout=timeout)
    is_wrong = result.completable is False or bool(differences(result.forced, puzzle.solution))
    return result.complete, is_wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=30, help="puzzles of each kind to type")
    parser.add_argument("--timeout", type=float, default=0.5, help="for a halved puzzle")
    args = parser.parse_args()
    typing, halving = [], []
    for kind in KINDS:
        published = load(f"janko-{kind}")
        usual = [each for each in published if each.rows == each.cols == 10]
        sample = usual[:: max(1, len(usual) // args.sample)]
        orders = {
            "reading": list,
            "random": lambda cells: random.Random(1).sample(cells, len(cells)),
        }
        for name, order in orders.items():
            runs = [run for each in sample for run in typed(each, order(list(each.clues)))]
            first, last, whole = zip(*runs, strict=True)
            middle, tail = median(last), quantiles(last, n=20)[-1]
            times = (f"{1000 * each:.1f}" for each in (median(first), middle, tail))
            typing.append([kind, name, f"{sum(whole):,} of {len(runs):,}", *times])
        complete, wrong = map(
            sum, zip(*(halved(each, args.timeout) for each in published), strict=True)
        )
        halving.append([kind, f"{len(published):,}", f"{complete:,}", wrong])
    times = "First report, ms", "Median", "95th percentile"
    save(
        __file__,
        table(["Kind", "Order", "Whole answers", *times], typing),
        "With half of the clues removed:",
        table(["Kind", "Puzzles", f"Complete in {args.timeout:g} s", "Wrong"], halving),
    )
    raise SystemExit(any(wrong for *_, wrong in halving))


if __name__ == "__main__":
    main()
