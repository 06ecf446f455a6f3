"""Who is best, and whom the rows cannot tell from the best."""

from collections.abc import Mapping, Sequence
from math import comb
from typing import NamedTuple, TypeVar

import pandas as pd

from nurikave.reports.comparison import Comparison, compare, corrected, gains, is_faster
from nurikave.reports.study import Study

Name = TypeVar("Name")


class Standing(NamedTuple):
    puzzles: "pd.Index[int]"  # that all of them ran
    scores: "pd.Series[float]"  # each one's PAR-2 on those, best first
    against: dict[str, Comparison]  # of the best with each other one, on all that both ran

    @property
    def leaders(self) -> list[str]:
        best, *others = self.scores.index
        return [best, *(each for each in others if not is_faster(self.against[each]))]


def contenders(study: Study, kind: str) -> list[str]:
    """Those with a cost on this kind. One that gave a wrong answer is none, unless all did."""
    labels = list(study.of_kind(study.scores, kind).columns)
    return [label for label in labels if label not in study.discredited] or labels


def standings(
    study: Study, fields: Mapping[Name, tuple[str, Sequence[str]]]
) -> dict[Name, Standing]:
    """For each field, which is a kind and some labels. The p-values allow for all of their pairs,
    since the best is only known from the rows."""
    found = {name: _standing(study, *field) for name, field in fields.items() if field[1]}
    pairs = sum(comb(len(each.scores), 2) for each in found.values())
    places = [(each.against, rival) for each in found.values() for rival in each.against]
    results = corrected([against[rival] for against, rival in places], pairs)
    for (against, rival), result in zip(places, results, strict=True):
        against[rival] = result
    return found


def standing_of_kinds(study: Study) -> dict[str, Standing]:
    return standings(study, {kind: (kind, contenders(study, kind)) for kind in study.kinds})


def ranking(study: Study, among: "pd.Index[int]") -> list[str]:
    """The labels from best to worst: right before wrong, then by PAR-2 on the puzzles of each kind
    that all ran. Where one has not run a kind, each is measured against the virtual best."""
    scores = shared_scores(study, among)
    best = scores.notna().mul(scores.min(axis="columns").clip(1e-9), axis="index")
    ran = study.runs[study.runs.puzzle.isin(among)].groupby("label", sort=False).par2.mean()
    marks = pd.DataFrame(
        {
            "wrong": ran.index.isin(study.discredited),
            "shared": scores.sum() / best.sum(),
            "all": ran,
        },
        index=ran.index,
    )
    return list(marks.sort_values(["wrong", "shared", "all"], kind="stable").index)


def shared_scores(study: Study, among: "pd.Index[int]") -> pd.DataFrame:
    """On those of the puzzles that all the contenders for their kind ran."""
    parts = (
        study.of_kind(study.scores, kind).dropna(subset=contenders(study, kind))
        for kind in study.kinds
    )
    scores = pd.concat(parts)
    return scores[scores.index.isin(among)]


def _standing(study: Study, kind: str, labels: Sequence[str]) -> Standing:
    own = study.of_kind(study.scores, kind).reindex(columns=list(labels))
    shared = own.dropna()
    scores = (shared if len(shared) else own).mean().sort_values(kind="stable")
    best, *rivals = scores.index
    against = {rival: compare(gains(study.costs_of(kind), best, rival)) for rival in rivals}
    return Standing(shared.index, scores, against)
