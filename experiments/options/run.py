"""Which connectivity wins with all else equal, and what is each implied constraint worth?"""

import argparse
import os
from functools import partial
from pathlib import Path

import pandas as pd

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.kinds import CAVE, KINDS, NURIKABE
from nurikave.reports.text import worded
from nurikave.suite.families import FAMILIES

FIGURE = Path(__file__).parents[2] / "docs" / "images" / "options.png"
BASES = {  # each method differs from its base in one option
    ("sat", NURIKABE): {"open": "hybrid", "wall": "lazy", "cycles": "lazy"},
    ("sat", CAVE): {"open": "lazy", "wall": "lazy"},
    ("cpsat", NURIKABE): {"open": "tree", "wall": "tree", "cycles": "eager"},
    ("cpsat", CAVE): {"open": "tree", "wall": "tree"},
}
WAYS = ["lazy", "layers", "flow", "tree", "elimination"]
PROPAGATORS = "sat", "sat:open=propagator", "sat:wall=propagator"
SOLVERS = "gluecard4", "minicard", "glucose42", "minisat22"
PUBLISHED_OF_A_KIND = 60


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeout", type=float, default=2)
    parser.add_argument("--rows", metavar="FILE.jsonl", help="keep the rows, to carry on later")
    args = parser.parse_args()
    bench = partial(nk.bench, timeout=args.timeout, out=args.rows, jobs=None)
    suite = [each for each in nk.instances() if not FAMILIES[each.family].hard]
    small = [each for each in suite if each.size <= FAMILIES[each.family].usual_size]
    study = Study(bench, suite, small, suite[::3])
    sections = list(study.answers("the suite"))
    on_sat = pd.concat([study.changes["sat", kind] for kind in KINDS])
    report(on_sat, baseline=name_of("sat", NURIKABE))["effects"].savefig(
        FIGURE, dpi=200, metadata={"Software": None}
    )
    wrong = wrong_answers(study.rows, suite)
    if os.environ.get("NURIKAVE_CORPUS"):
        published = [each for kind in KINDS for each in spread(load(f"janko-{kind}"))]
        study = Study(bench, published, published, published)
        wrong += wrong_answers(study.rows, [each.replace(verdict="unique") for each in published])
        sections += [*study.answers("published puzzles"), *effort(bench)]
    save(__file__, f"Wrong answers: {wrong}.", *sections)
    if wrong:
        raise SystemExit(1)


def spread(puzzles):
    return [puzzles[len(puzzles) * n // PUBLISHED_OF_A_KIND] for n in range(PUBLISHED_OF_A_KIND)]


class Study:
    def __init__(self, bench, puzzles, for_cpsat, for_solvers):
        self.solvers = bench(for_solvers, "sat", solvers=SOLVERS)
        self.propagators = bench(puzzles, PROPAGATORS, solvers=["cadical195"])
        self.changes = {}
        for backend, kind in BASES:
            own = [
                each for each in (puzzles if backend == "sat" else for_cpsat) if each.kind == kind
            ]
            names = [name_of(backend, kind, *change) for change in changes_for(backend, kind)]
            self.changes[backend, kind] = bench(own, [name_of(backend, kind), *names])
        caves = [each for each in for_cpsat if each.kind == CAVE]
        self.loop = bench(caves, [name_of("cpsat", CAVE), "cpsat-loop"])
        parts = self.solvers, self.propagators, self.loop, *self.changes.values()
        self.rows = pd.concat(parts, ignore_index=True)

    def answers(self, name):
        yield f"## On {name}"
        yield "Which connectivity wins? The best by PAR-2, and those that it does not beat:"
        yield table(["Backend", "Kind", "`open`", "`wall`"], list(map(self._winners, BASES)))
        for (backend, kind), rows in self.changes.items():
            base = name_of(backend, kind)
            solved = rows.verdict[rows.method == base] != "unknown"
            yield f"### {kind.capitalize()} from `{base}`"
            yield f"That base solves {solved.sum()} of {len(solved)}."
            yield effects(report(rows, baseline=base), "kind")
        yield "### The propagator, from `sat` on `cadical195`"
        yield effects(report(self.propagators, baseline="sat"))
        yield "### The loop, which changes both regions of a Cave"
        yield markdown(report(self.loop, baseline=name_of("cpsat", CAVE))["duels"])
        yield "### Other solvers for `sat`"
        yield effects(report(self.solvers), "option")

    def _winners(self, place):
        (backend, kind), rows = place, self.changes[place]
        cells = []
        for region in "open", "wall":
            ways = {name_of(*place, region, way): way for way in [*WAYS, BASES[place][region]]}
            leaders = report(rows[rows.method.isin(ways)]).leaders[kind]
            cells.append(", ".join(f"`{ways[method]}`" for method in leaders))
        return [f"`{backend}`", kind.capitalize(), *cells]


def changes_for(backend, kind):
    changes = [(region, way) for region in ("open", "wall") for way in WAYS]
    changes += [("implied", "off"), ("presolve", "on")]
    if kind == NURIKABE:
        changes += [("implied", "extra"), ("shapes", 0)]
        changes += [("cycles", when) for when in ("off", "lazy", "eager")]
    return [(key, value) for key, value in changes if BASES[backend, kind].get(key) != value]


def name_of(backend, kind, key=None, value=None):
    settings = BASES[backend, kind] | ({key: value} if key else {})
    return f"{backend}:{','.join(f'{key}={value}' for key, value in settings.items())}"


def effects(result, *dropped):
    return markdown(result["factors"].drop(columns=["backend", "settings", *dropped]))


def report(rows, **options):
    """On CPU time, which other work on the machine disturbs less than wall time."""
    return nk.report(rows, metric="cpu", **options)


def wrong_answers(rows, puzzles):
    known = rows.id.map({puzzle.id: puzzle.verdict for puzzle in puzzles})
    denied = known.notna() & (rows.verdict != "unknown") & (rows.verdict != known)
    return int((denied | rows.refuted | (known.isna() & (rows.verdict == "none"))).sum())


def effort(bench):
    rated = [puzzle for puzzle in load("rated") if puzzle.kind == NURIKABE]
    correlations = report(bench(rated, ["sat-lazy", "sat-tree"]))["correlations"]
    ratings = correlations[correlations.difficulty == "rating"].drop(columns=["difficulty", "kind"])
    yield "## Does solver effort predict human difficulty?"
    yield "Rank correlations with setters' ratings of Nurikabe:"
    yield markdown(ratings)


def markdown(frame):
    words = worded(frame)
    return table(words.headings, words.rows)


if __name__ == "__main__":
    main()
