"""How do the compiled searches, SAT, CP-SAT and answer sets compare, family by family?"""

import argparse
from pathlib import Path

import nurikave as nk
from experiments.corpus import save, table
from experiments.options.run import markdown, wrong_answers
from nurikave.reports.text import duration
from nurikave.suite.families import FAMILIES

FIGURE = Path(__file__).parents[2] / "docs" / "images" / "encodings.png"
METHODS = (
    *("auto", "lcg", "search", "asp", "sat-lazy", "sat-flow", "sat-tree"),
    *("cpsat-lazy", "cpsat-flow", "cpsat-tree", "cpsat-loop"),
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu-limit", type=float, default=2)
    parser.add_argument("--seeds", type=int, default=5, help="instances of each family and size")
    parser.add_argument("--sizes", type=int, default=2, help="of each family, from the smallest")
    parser.add_argument("--rows", metavar="FILE.jsonl", help="keep the rows, to carry on later")
    args = parser.parse_args()
    suite = [
        each
        for each in nk.instances()
        if each.size in FAMILIES[each.family].sizes[: args.sizes] and each.seed <= args.seeds
    ]
    limits = {"cpu_limit": args.cpu_limit, "timeout": 600 * args.cpu_limit}
    rows = nk.bench(suite, METHODS, **limits, no_grade=True, out=args.rows)
    report, wrong = nk.report(rows, baseline="sat-lazy"), wrong_answers(rows, suite)
    report["by_family"].savefig(FIGURE, dpi=200, metadata={"Software": None})
    save(
        __file__,
        f"Wrong answers: {wrong}. Runs that failed: {rows.error.notna().sum()}.",
        "## By family",
        *by_family(rows),
        "## Each method against `sat-lazy`",
        markdown(report["duels_by_kind"].drop(columns="rival")),
    )
    if wrong:
        raise SystemExit(1)


def by_family(rows):
    own = rows[rows.method == "sat-lazy"]
    yield (
        f"On these {len(own)} instances `sat-lazy` has a median of {own.conflicts.median():,.0f} "
        "conflicts, counting an unsolved run's as far as it got. Building is "
        f"{own.build_seconds.sum() / own.seconds.sum():.0%} of its time."
    )
    yield "Each cell has the PAR-2 in CPU time, and in brackets the instances that were solved."
    families = nk.report(rows)["families"]
    cells = families.par2_seconds.map(duration) + " (" + families.solved.astype(str) + ")"
    lines = []
    for family, own in families.groupby("family", sort=False):
        told = dict(zip(own.method, cells[own.index], strict=True))
        lines.append([f"`{family}`", own.puzzles.max(), *(told.get(m, "–") for m in METHODS)])
    yield table(["Family", "Instances", *(f"`{method}`" for method in METHODS)], lines)


if __name__ == "__main__":
    main()
