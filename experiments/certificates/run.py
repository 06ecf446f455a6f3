"""How many published puzzles get a certificate, at what cost?"""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import pandas as pd

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.kinds import KINDS
from nurikave.reports.text import duration
from nurikave.runtime.batch import map_batch


def main():
    puzzles = [puzzle for kind in KINDS for puzzle in load(f"janko-{kind}")]
    rows = pd.DataFrame(map_batch(measure, puzzles))
    made = rows[rows.certified]
    missed = ", ".join(rows.about[~rows.certified]) or "none"
    save(
        __file__,
        table(
            ["Kind", "Puzzles", "Certified in 60 s", "Of those, verified"],
            [
                [
                    kind,
                    len(own),
                    f"{own.certified.sum()} ({own.certified.mean():.1%})",
                    own.valid.sum(),
                ]
                for kind, own in rows.groupby("kind", sort=False)
            ],
        ),
        f"Not certified: {missed}.",
        "## Times and sizes of those certified",
        table(["Kind", "", "Median", "99th percentile", "Largest"], list(spreads(made))),
        "## Medians on 10×10",
        table(["Kind", "Puzzles", "`sat-lazy`", "Certify", "Verify"], list(ratios(rows))),
    )
    if not made.valid.all():
        raise SystemExit(1)


def measure(puzzle):
    largest = max(clue or 0 for clue in puzzle.clues.values())
    about = f"{puzzle.id} ({puzzle.rows}×{puzzle.cols}, largest clue {largest})"
    row = {"kind": puzzle.kind.capitalize(), "about": about, "valid": False}
    if puzzle.rows == puzzle.cols == 10:
        row["lazy"] = timed(nk.check, puzzle, "sat-lazy")[1]
    with TemporaryDirectory() as folder:
        made, row["certify"] = timed(nk.certify, puzzle, folder)
        if made.certificate:
            checked, row["verify"] = timed(partial(nk.verify, timeout=600), made.certificate)
            row["valid"] = checked.verdict == "unique" and checked.solutions == (puzzle.solution,)
            row |= {path.name: path.stat().st_size for path in Path(made.certificate).iterdir()}
    return row | {"certified": made.certificate is not None}


def timed(function, *arguments):
    started = perf_counter()
    return function(*arguments), perf_counter() - started


def spreads(rows):
    for kind, own in rows.groupby("kind", sort=False):
        for name in "certify", "verify", "certificate.json", "formula.cnf", "proof.drat":
            show = duration if name.isalpha() else size
            yield [kind, f"`{name}`", *map(show, own[name].quantile([0.5, 0.99, 1]))]


def ratios(rows):
    for kind, own in rows.dropna(subset="lazy").groupby("kind", sort=False):
        lazy, *others = own[["lazy", "certify", "verify"]].median()
        costs = (f"{duration(each)} ({each / lazy:.1f} times)" for each in others)
        yield [kind, len(own), duration(lazy), *costs]


def size(count):
    return f"{count / 1e6:,.1f} MB" if count >= 1e6 else f"{count / 1e3:,.1f} kB"


if __name__ == "__main__":
    main()
