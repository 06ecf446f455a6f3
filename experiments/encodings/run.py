"""Which encoding and which SAT solver win, and does their effort follow human difficulty?"""

import argparse
import os
from pathlib import Path

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.reports.text import worded

SIDES = 6, 8, 10, 12, 14
SOLVERS = "gluecard4", "minicard", "glucose42", "minisat22", "maplechrono", "cadical195"
TIMEOUT = 3
FIGURE = Path(__file__).parents[2] / "docs" / "images" / "encodings.png"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=16, help="puzzles of each kind and size")
    count = parser.parse_args().seeds
    puzzles = [
        puzzle
        for kind in ("nurikabe", "cave")
        for side in SIDES
        for puzzle in nk.generate_many(kind, count, rows=side, difficulty="hard", seed=1, jobs=1)
    ]
    methods = study(puzzles, [method.name for method in nk.methods()])
    methods["cactus"].savefig(FIGURE, dpi=200, metadata={"Software": None})
    save(
        __file__,
        "## Which connectivity encoding wins, and where?",
        "\n".join(f"- {finding}" for finding in methods.findings),
        markdown(methods["encodings"]),
        "The encoding with the lowest median at each size:",
        winners_by_size(methods["sizes"]),
        "## How does cost grow with size?",
        "The exponent k in time ∝ cells^k:",
        markdown(exponents(methods["scaling"])),
        "## Which SAT solver?",
        *solver_results(puzzles),
        "## Does solver effort predict human difficulty?",
        *effort_results(),
    )


def study(puzzles, methods, solvers=None):
    """A report on CPU time, which other work on the machine disturbs less than wall time."""
    rows = nk.bench(puzzles, methods, solvers=solvers, timeout=TIMEOUT)
    return nk.report(rows.assign(seconds=rows.cpu_seconds.fillna(rows.seconds)))


def winners_by_size(sizes):
    encodings = sizes[sizes.method.str.contains("-")].dropna().sort_values("median_seconds")
    backend = encodings.method.str.split("-").str[0].rename("backend")
    best = encodings.groupby(["kind", backend, "cells"]).method.first().unstack()
    header = ["Kind", *(f"{side}×{side}" for side in SIDES)]
    return table(header, [[kind.capitalize(), *names] for (kind, _), names in best.iterrows()])


def exponents(scaling):
    by_kind = scaling.pivot(index="method", columns="kind", values="exponent")
    return by_kind.map("{:.1f}".format, na_action="ignore").reset_index()


def solver_results(puzzles):
    for method in "sat-lazy", "sat-tree":
        summary = study(puzzles, [method], SOLVERS)["summary"]
        yield f"By PAR-2 over both kinds, the best is {summary.method[0]}."
        yield markdown(summary[["method", "runs", "solved", "par2_seconds", "median_seconds"]])


def effort_results():
    if not os.environ.get("NURIKAVE_CORPUS"):
        yield "Skipped: NURIKAVE_CORPUS does not name a folder of published puzzles."
        return
    rated = [puzzle for puzzle in load("rated") if puzzle.kind == "nurikabe"]
    correlations = study(rated, ["auto", "sat-lazy", "sat-tree"])["correlations"]
    ratings = correlations[correlations.difficulty == "rating"].drop(columns=["difficulty", "kind"])
    best = ratings.loc[ratings.rho_conflicts_same_size.idxmax()]
    yield (
        f"Among Nurikabe of one size, the conflicts of {best.method} have a rank correlation of "
        f"{best.rho_conflicts_same_size:.2f} with the setters' ratings, and its time has "
        f"{best.rho_time_same_size:.2f}."
    )
    yield markdown(ratings)


def markdown(frame):
    words = worded(frame)
    return table(words.headings, words.rows)


if __name__ == "__main__":
    main()
