"""What was found, in a few sentences: first whether the answers can be trusted, then the rest."""

from collections import Counter
from collections.abc import Iterator
from itertools import repeat
from math import inf
from typing import Any, NamedTuple

import pandas as pd

from nurikave.backends.solvers import WITH_CARDINALITY
from nurikave.kinds import NURIKABE
from nurikave.reports.comparable import encoding_groups
from nurikave.reports.comparison import FEWEST_PUZZLES, is_faster, is_slower
from nurikave.reports.costs import METRICS, OWN_LIMITS
from nurikave.reports.puzzle_rows import objects
from nurikave.reports.standings import Standing, contenders, ranking, standing_of_kinds, standings
from nurikave.reports.study import Study
from nurikave.reports.tables import Tables, by_kind
from nurikave.reports.text import decimal, duration, factor, kind_title
from nurikave.studies.rows import outcome_of
from nurikave.wording import full_listing, listing, plural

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
    link: str | None = None  # to the part of the page that shows it


def findings_of(study: Study, tables: Tables) -> list[Finding]:
    speed = (
        *_leaders(study),
        *_baseline(study, tables),
        *_virtual_best(study, tables),
        *_connectivity(study, tables),
        *_options(study, tables),
        *_same_work(study),
        *_side_effects(study, tables),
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
        yield Finding(
            f"An answer is refuted on {plural(clashes, 'puzzle')}.{blame}", True, "disagreements"
        )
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
    results = Counter(map(outcome_of, study.checks))
    text = f"{results['passed']:,} of {plural(results.total(), 'puzzle')} passed the cross-check."
    if results["failed"]:
        problems = (problem for row in study.checks for problem in objects(row.get("problems")))
        codes = Counter(str(problem.get("code")) for problem in problems)
        causes = ", ".join(f"{count:,} {code}" for code, count in codes.most_common())
        text += f" {results['failed']:,} failed ({causes})."
    if results["undecided"]:
        text += f" {results['undecided']:,} stayed undecided."
    link = "failures" if results["failed"] else "undecided" if results["undecided"] else None
    return Finding(text, link is not None, link)


def _leaders(study: Study) -> Iterator[str]:
    standing = standing_of_kinds(study)
    for kind in study.kinds:
        runs = study.runs[study.runs.kind == kind]
        if len(runs) and (runs.verdict == "unknown").all():
            yield f"On {kind_title(kind)}, no run solved its puzzle."
        elif kind in standing:
            by = "" if study.metric == "seconds" else f", by {METRICS[study.metric]}"
            if set(runs.label) & set(study.discredited) - set(standing[kind].scores.index):
                by += ", among the methods with no wrong answer"
            yield f"On {kind_title(kind)}{by}, {_standing(study, standing[kind], runs)}."


def _standing(study: Study, standing: Standing, runs: pd.DataFrame) -> str:
    (best, *level), scores = standing.leaders, standing.scores
    if standing.puzzles.empty:
        return "no puzzle was run by all of the methods, so they are not ranked"
    own = runs[(runs.label == best) & runs.puzzle.isin(standing.puzzles)]
    facts = (
        f"solved {own.solved.sum():,} of {plural(len(own), 'run')}, "
        f"with a PAR-2 of {_amount(study, scores[best])}"
    )
    if len(scores) == 1:
        return f"{best} {facts}"
    if not level:
        rival = scores.index[1]
        gain = _gain(study, standing.against[rival])
        return f"{best} leads: it {facts}. Against the next, {rival}, {gain}"
    rivals = [each for each in level if is_slower(standing.against[each])]
    doubt = f"the rows cannot tell it from {listing(level, 5)}"
    duels = [standing.against[each] for each in level]
    if all(duel.puzzles - duel.tied < FEWEST_PUZZLES for duel in duels):
        few = "puzzles without a tie" if any(duel.tied for duel in duels) else "puzzles"
        doubt = f"there are too few {few} to tell it from {listing(level, 5)}"
    if rivals:
        doubt = f"on a typical puzzle it is behind {listing(rivals, 5)}"
    return f"no method stands out: {best} has the best PAR-2, but {doubt}. It {facts}"


def _amount(study: Study, score: float) -> str:
    return f"{score:,.0f} conflicts" if study.metric == "conflicts" else duration(score)


def _gain(study: Study, result: Any) -> str:
    gain = "saving in conflicts" if study.metric == "conflicts" else "speed-up"
    interval = f"{factor(result.speed_up_low)} to {factor(result.speed_up_high)}"
    told = f"its {gain} is {factor(result.speed_up)} (95% interval: {interval})"
    untied = f"{result.puzzles - result.tied:,} of {plural(result.puzzles, 'puzzle')}"
    return f"{told} on the {untied} that are not ties" if result.tied else told


def _baseline(study: Study, tables: Tables) -> Iterator[str]:
    if study.baseline is None or "duels" not in tables:
        return
    parts = by_kind(tables, "duels_by_kind") or {study.kinds[0]: tables["duels"]}
    for kind, duels in parts.items():
        sides: dict[str, list[str]] = {"Ahead of it": [], "Behind it": [], "Not clearly apart": []}
        for duel in duels[~duels.method.isin(study.discredited)].itertuples():
            place = 0 if is_faster(duel) else 1 if is_slower(duel) else 2
            list(sides.values())[place].append(str(duel.method))
        told = " ".join(f"{side}: {listing(names, 5)}." for side, names in sides.items() if names)
        if told:
            yield f"On {kind_title(kind)}, the baseline is {study.baseline}. {told}"


def _virtual_best(study: Study, tables: Tables) -> Iterator[str]:
    for kind, table in by_kind(tables, "virtual_best").items():
        row = table.iloc[0]
        if row.solved > row.single_solved:
            yield (
                f"On {kind_title(kind)}, the best method for each puzzle would solve "
                f"{row.solved:,} of {row.puzzles:,}, "
                f"where {row.best_single} solves {row.single_solved:,}."
            )


def _options(study: Study, tables: Tables) -> Iterator[str]:
    for kind, table in by_kind(tables, "factors").items():
        start = f"On {kind_title(kind)}, with all else equal,"
        rows = list(table.dropna(subset="speed_up").sort_values("speed_up").itertuples())
        helpful, harmful = list(filter(is_faster, rows)), list(filter(is_slower, rows))
        for verb, found in ("helps", helpful[-1:]), ("hurts", harmful[:1]):
            for row in found:
                change = f"{row.backend}'s {row.option}={row.value} for {row.option}={row.against}"
                yield f"{start} it {verb} most to take {change}: {_gain(study, row)}."
        if not (helpful or harmful):
            yield f"{start} the rows do not show that any option has an effect."


def _connectivity(study: Study, tables: Tables) -> Iterator[str]:
    groups = {kind: encoding_groups(study, kind) for kind in by_kind(tables, "encodings")}
    fields = {
        (kind, backend): (kind, [each for each in ways.values() if each in contenders(study, kind)])
        for kind, of_kind in groups.items()
        for backend, ways in of_kind.items()
    }
    standing = standings(study, {name: each for name, each in fields.items() if len(each[1]) > 1})
    for kind, of_kind in groups.items():
        parts = []
        for backend, ways in of_kind.items():
            if found := standing.get((kind, backend)):
                names = {label: name.replace(", ", ",") for name, label in ways.items()}
                best = [names[label] for label in found.leaders]
                is_clear = len(best) == 1
                told = (
                    f"{best[0]} is best" if is_clear else f"none of {listing(best, 4)} stands out"
                )
                parts.append(f"on {backend} {told}")
        if parts:
            yield f"Of the ways to connect {kind_title(kind)}, {'; '.join(parts)}."


def _same_work(study: Study) -> Iterator[str]:
    for kind in study.kinds:
        runs = study.runs[(study.runs.kind == kind) & study.runs.solved]
        runs = runs.sort_values("work", kind="stable").drop_duplicates(["puzzle", "label"])
        alike = runs[runs.duplicated(["puzzle", "work"], keep=False)]
        for presolved, own in alike.groupby("presolved"):
            cause = (
                "the presolve left nothing to solve"
                if presolved
                else "some methods differ in no option that applies"
            )
            yield (
                f"On {own.puzzle.nunique():,} of "
                f"{plural(len(study.ids_of(kind)), f'{kind_title(kind)} puzzle')}, "
                f"{cause}, so runs that did the same work count as ties. "
                f"They are of {listing(sorted(set(own.label)), 5)}."
            )


def _side_effects(study: Study, tables: Tables) -> Iterator[str]:
    """Where a comparison changes less, or more, than its name says."""
    runs = study.runs[~study.runs.presolved].drop_duplicates(["kind", "label"])
    runs = runs.dropna(subset="in_effect")
    options = runs[runs.kind == NURIKABE].set_index("label").in_effect
    limits: dict[str, None] = {}
    for ways in encoding_groups(study, NURIKABE).values():
        compared = [options[label] for label in ways.values() if label in options]
        if len({each["open"] for each in compared}) > 1 and compared[0]["shapes"] != "0":
            limits[f"shapes={compared[0]['shapes']}"] = None
    if limits:
        yield (
            f"With {listing(list(limits), 4)}, an island that has so few placements is listed, "
            "and is the same whatever open is. To compare open on all islands, set shapes=0."
        )
    mixed = runs.solver[[each.get("counting") == "mixed" for each in runs.in_effect]].dropna()
    natives = {str(each).partition(":")[0] in WITH_CARDINALITY for each in mixed}
    if len(natives) > 1 and "factors" in tables and "solver" in set(tables["factors"].option):
        yield (
            "With counting=mixed, the model differs along with the solver, since only some count "
            "natively. To compare solvers on one model, set counting=totalizer."
        )


def _growth(study: Study, tables: Tables) -> Iterator[str]:
    """Of the best method that has a closed interval, on the family with the most puzzles."""
    for kind, table in by_kind(tables, "scaling").items():
        closed = table[table.exponent_high - table.exponent_low < inf]
        order = ranking(study, study.ids_of(kind))
        rows = sorted(
            closed.to_dict("records"), key=lambda r: (order.index(r["method"]), -r["puzzles"])
        )
        for row in rows[:1]:
            family = f" ({row['family']})" if pd.notna(row.get("family")) else ""
            yield (
                f"On {row['puzzles']:,} {kind_title(kind)} puzzles{family} of "
                f"{row['smallest']:,.0f} to {row['largest']:,.0f} cells, the median time of "
                f"{row['method']} goes as the cells to the power {_estimate(row, 'exponent', 1)}."
            )


def _effort(tables: Tables) -> Iterator[str]:
    if "correlations" not in tables:
        return
    table = tables["correlations"].dropna(subset="rho_time")
    for row in table.drop_duplicates("kind").to_dict("records"):  # the best method, ratings first
        within = f" Among boards of one size it is {_estimate(row, 'rho_time_same_size')}."
        yield (
            f"On {row['puzzles']:,} {kind_title(row['kind'])} puzzles, the time of {row['method']} "
            f"has a rank correlation of {_estimate(row, 'rho_time')} "
            f"with {_DIFFICULTY_NAMES[row['difficulty']]}."
            + ("" if pd.isna(row["rho_time_same_size"]) else within)
        )


def _estimate(row: Any, name: str, places: int = 2) -> str:
    value, low, high = (decimal(row[name + end], places) for end in ("", "_low", "_high"))
    return f"{value} (95% interval: {low} to {high})"


def _gaps(study: Study) -> Iterator[str]:
    for kind in study.kinds:
        scores = study.of_kind(study.scores, kind).dropna(how="all")
        missing = scores.isna().sum()
        if missing.any():
            gaps = [f"{label} lacks {count:,}" for label, count in missing.items() if count]
            shared = len(scores.dropna(subset=contenders(study, kind)))
            yield (
                f"Rows are missing: of {plural(len(scores), f'{kind_title(kind)} puzzle')}, "
                f"{listing(gaps, 5)}."
                + (f" The ranking is on {shared:,} of them." if shared else "")
            )


def _building(study: Study) -> Iterator[str]:
    runs = study.runs[study.runs.solved]
    for kind in study.kinds if study.metric in ("seconds", "cpu") and not study.checks else ():
        by_label = runs[runs.kind == kind].groupby("label", sort=False)
        shares = by_label.build_seconds.sum() / by_label.seconds.sum()
        if len(shares := shares[shares > 0.5]):
            parts = [f"{label} ({share:.0%})" for label, share in shares.items()]
            yield (
                f"On {kind_title(kind)}, building the model dominates the solved runs of "
                f"{listing(parts, 4)}. To compare solving, use harder puzzles or --metric solve."
            )


def _limits(study: Study) -> Iterator[Finding]:
    runs, own_limit = study.runs, OWN_LIMITS.get(study.metric)
    is_limited = runs[list(OWN_LIMITS.values())].notna().any(axis="columns")
    if (runs.time == inf).any():
        if own_limit and runs[own_limit].notna().any():
            if (runs.groupby("kind").allowed.nunique(dropna=False) > 1).any():
                yield Finding("The limits differ, so PAR-2 counts each as twice the highest.")
        elif (runs.groupby("kind").timeout.nunique() > 1).any():
            yield Finding("The time-outs differ, so PAR-2 counts each as twice the longest.")
    for metric, limit in OWN_LIMITS.items():
        if limit != own_limit and (stopped := (runs.stopped_by == limit).sum()):
            yield Finding(
                f"{plural(stopped, 'run')} stopped at a limit on {METRICS[metric]}, which is not "
                f"what is compared here. PAR-2 counts each like any unsolved run, and --metric "
                f"{metric} counts it by that limit."
            )
    if early := (is_limited & (runs.stopped_by == "timeout")).sum():
        yield Finding(
            f"{plural(early, 'run')} met the time-out before the limit on CPU time or conflicts, "
            "so the machine's load may have decided that. A longer --timeout avoids it.",
            True,
        )


def _uncounted(study: Study) -> Iterator[Finding]:
    if study.metric != "conflicts":
        return
    runs = study.runs.dropna(subset="in_effect")
    searching = runs[runs.in_effect.map(lambda own: own.get("presolve") == "search").astype(bool)]
    if len(searching):
        yield Finding(
            f"Conflicts flatter {listing(list(searching.label.unique()), 5)}: the presolve is a "
            "search that counts none, and that no conflict limit stops. It finished "
            f"{searching.presolved.sum():,} of {plural(len(searching), 'run')}.",
            True,
        )
    if len(study.labels) > 1 and (zeros := (study.runs.conflicts == 0).sum()):
        yield Finding(
            f"{plural(zeros, 'run')} had 0 conflicts, which a ratio takes as {study.least}."
        )


def _caveats(study: Study) -> Iterator[Finding]:
    yield from map(Finding, _gaps(study), repeat(True))
    yield from map(Finding, _building(study))
    yield from _limits(study)
    yield from _uncounted(study)
    if study.doubled:
        yield Finding(f"Left out as copies of earlier rows: {plural(study.doubled, 'row')}.")
    if study.below_tick and study.metric == "cpu":
        runs = plural(study.below_tick, "run")
        yield Finding(f"The CPU clock was too coarse to time {runs}, so wall time stands in.")
    if unmeasured := list(study.scores.columns[study.scores.isna().all()]):
        names = listing(unmeasured, 5)
        yield Finding(
            f"Not ranked, since the rows do not tell their {METRICS[study.metric]}: {names}."
        )
    if (origins := len(study.origins.drop_duplicates())) > 1:
        yield Finding(f"The rows come from {origins} machines or sets of versions.", True)
    busy = study.runs[study.runs.solved].dropna(subset="cpu_seconds")
    is_exposed = study.metric not in OWN_LIMITS or study.runs[OWN_LIMITS[study.metric]].isna().any()
    if is_exposed and busy.seconds.sum() > max(1.0, 1.25 * busy.cpu_seconds.sum()):
        excess = f"{busy.seconds.sum():,.1f} s against {busy.cpu_seconds.sum():,.1f} s"
        yield Finding(f"Wall time exceeds CPU time ({excess}): a busy machine may blur the times.")
