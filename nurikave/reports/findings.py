"""What was found, in a few sentences: first whether the answers can be trusted, then the rest."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from nurikave.kinds import NURIKABE
from nurikave.reports.comparable import LAZY_PRESETS, encoding_groups
from nurikave.reports.puzzle_rows import objects
from nurikave.reports.study import Study
from nurikave.reports.tables import Tables, by_kind, ranking
from nurikave.reports.text import duration, kind_title
from nurikave.wording import full_listing, plural

_VERDICT_WORDS = {
    "unique": "unique",
    "multiple": "with several solutions",
    "none": "with no solution",
    "unknown": "undecided",
}
_DIFFICULTY_NAMES = {"rating": "people's ratings", "score": "the deduction engine's score"}


class Finding(NamedTuple):
    text: str
    alarming: bool = False


def findings_of(study: Study, tables: Tables) -> list[Finding]:
    speed = (
        *_leaders(study),
        *_connectivity(study, tables),
        *_growth(study, tables),
        *_effort(tables),
    )
    return [*_trust(study, tables), *map(Finding, speed), *_caveats(study)]


def _trust(study: Study, tables: Tables) -> Iterator[Finding]:
    codes = Counter(tables["problems"].code) if "problems" in tables else Counter[str]()
    if study.checks:
        yield _cross_check(study)
    compared = (study.runs[study.runs.solved].groupby("puzzle").label.nunique() > 1).sum()
    if clashes := codes["disagreement"]:
        culprits = study.discredited
        blame = f" Wrong answers came from {full_listing(culprits)}." if culprits else ""
        yield Finding(f"The methods disagree on {plural(clashes, 'puzzle')}.{blame}", True)
    elif compared:
        yield Finding(
            f"No answers conflict on the {plural(compared, 'puzzle')} that several methods decided."
        )
    verdicts = Counter(study.puzzles.verdict)
    counts = [f"{verdicts[v]:,} {words}" for v, words in _VERDICT_WORDS.items() if verdicts[v]]
    if len(study.runs) and not study.checks:
        size = f"{plural(len(study.runs), 'run')} on {plural(len(study.puzzles), 'puzzle')}"
        yield Finding(f"The rows hold {size}: {full_listing(counts)}.")
    if crashes := study.runs.crashed.sum():
        culprits = list(study.runs.label[study.runs.crashed].unique())
        yield Finding(f"{plural(crashes, 'run')} crashed, of {full_listing(culprits)}.", True)
    if study.unreadable:
        yield Finding(f"{plural(len(study.unreadable), 'input')} could not be read.", True)


def _cross_check(study: Study) -> Finding:
    results = Counter(None if row.get("ok") is None else bool(row["ok"]) for row in study.checks)
    text = f"{results[True]:,} of {plural(results.total(), 'puzzle')} passed the cross-check."
    if results[False]:
        problems = (problem for row in study.checks for problem in objects(row.get("problems")))
        codes = Counter(str(problem.get("code")) for problem in problems)
        causes = ", ".join(f"{count:,} {code}" for code, count in codes.most_common())
        text += f" {results[False]:,} failed ({causes})."
    if results[None]:
        text += f" {results[None]:,} stayed undecided."
    return Finding(text, results[True] < results.total())


def _leaders(study: Study) -> Iterator[str]:
    for kind in study.kinds:
        runs = study.runs[study.runs.kind == kind]
        if runs.solved.any():
            yield f"On {kind_title(kind)}, {_standing(study, kind, runs)}."
        elif len(runs):
            yield f"On {kind_title(kind)}, no run reached a verdict."


def _standing(study: Study, kind: str, runs: pd.DataFrame) -> str:
    best, *others = ranking(study, kind)
    own = runs[runs.label == best]
    facts = (
        f"reached a verdict in {own.solved.sum():,} of {plural(len(own), 'run')}, "
        f"with a PAR-2 of {duration(own.par2.mean())}"
    )
    for rival in others:
        theirs = runs[runs.label == rival]
        # PAR-2 compares only methods that ran the same puzzles.
        if set(theirs.puzzle) == set(own.puzzle) and rival not in study.discredited:
            return f"{best} leads: it {facts}. Next is {rival}, with {duration(theirs.par2.mean())}"
    return f"{best} {facts}"


def _connectivity(study: Study, tables: Tables) -> Iterator[str]:
    for kind, of_kind in by_kind(tables, "encodings").items():
        parts = []
        for backend, table in of_kind.groupby("backend", sort=False):
            best = table.sort_values("par2_seconds").iloc[0]
            if best.solved:
                wins = f"fastest on {best.fastest:,} of {best.puzzles:,}"
                parts.append(f"{best.connectivity} on {backend} ({wins})")
        if parts:
            best_ways = full_listing(parts)
            yield f"For {kind_title(kind)}, the best connectivity by PAR-2 is {best_ways}."
        compared = {
            label for group in encoding_groups(study, kind).values() for label in group.values()
        }
        presets = study.runs.method[
            study.runs.label.isin(compared) & study.runs.method.isin(LAZY_PRESETS)
        ]
        if parts and kind == NURIKABE and len(presets):
            yield (
                f"That is not connectivity alone: {full_listing(list(presets.unique()))} "
                "also had layers for islands, and cuts on cycles of contacts. "
                "Plain sat and cpsat have neither."
            )


def _growth(study: Study, tables: Tables) -> Iterator[str]:
    for kind, table in by_kind(tables, "scaling").items():
        label = next(each for each in ranking(study, kind) if each in set(table.method))
        row = table[table.method == label].iloc[0]
        yield (
            f"On {kind_title(kind)} of {row.smallest:,.0f} to {row.largest:,.0f} cells, the "
            f"median time of {label} grows as the cells to the power {row.exponent:.1f}."
        )


def _effort(tables: Tables) -> Iterator[str]:
    if "correlations" not in tables:
        return
    table = tables["correlations"].dropna(subset="rho_time")
    for _, row in table.drop_duplicates("kind").iterrows():  # the best method, ratings first
        within = row.rho_time_same_size
        yield (
            f"On {kind_title(row.kind)}, the time of {row.method} has a rank correlation of "
            f"{row.rho_time:.2f} with {_DIFFICULTY_NAMES[row.difficulty]}"
            + ("." if pd.isna(within) else f", and of {within:.2f} among boards of one size.")
        )


def _caveats(study: Study) -> Iterator[Finding]:
    if (origins := len(study.origins.drop_duplicates())) > 1:
        yield Finding(f"The rows come from {origins} machines or sets of versions.", True)
    busy = study.runs[study.runs.solved].dropna(subset="cpu_seconds")
    if busy.seconds.sum() > max(1.0, 1.25 * busy.cpu_seconds.sum()):
        excess = f"{busy.seconds.sum():,.1f} s against {busy.cpu_seconds.sum():,.1f} s"
        yield Finding(f"Wall time exceeds CPU time ({excess}): a busy machine may blur the times.")
