"""What a report states is what plain code works out from the rows, time-outs and ties included."""

import random
from itertools import combinations_with_replacement
from math import exp, inf, isnan, log
from statistics import linear_regression, mean, median

import numpy as np
import pandas as pd
import pytest

import nurikave as nk
from nurikave.reports.trends import exponent, rank_correlation
from tests.reports.examples import row

OPTIONS = {method.name: dict(method.options or {}) for method in nk.methods()}


def timed(id, method, seconds, timeout=10, **fields):
    verdict = "unique" if seconds < timeout else "unknown"
    return row(id, method, min(seconds, timeout), verdict, timeout=timeout, **fields)


def encoded(id, preset, seconds, fields=(), **changes):
    name = preset + "".join(f":{key}={value}" for key, value in changes.items())
    told = {"backend": "sat", "options": OPTIONS[preset] | changes, **dict(fields)}
    return timed(id, name, seconds, **told)


def costs(rows, method, field="seconds", unsolved=inf):
    own = [each for each in rows if each["method"] == method]
    return [unsolved if each["verdict"] == "unknown" else each[field] for each in own]


def said(report):
    return " ".join(report.findings)


@pytest.mark.parametrize("ties", [0, 40, 88, 400])
def test_ties_do_not_hide_a_winner(ties):
    pairs = [(10, 20 + n) for n in range(33)] + [(15 + n, 10) for n in range(7)] + [(4, 4)] * ties
    rows = [row(n, "a", 1, conflicts=own) for n, (own, _) in enumerate(pairs)]
    rows += [row(n, "b", 1, conflicts=rival) for n, (_, rival) in enumerate(pairs)]
    rows += [row("late", "a", 1, conflicts=10), timed("late", "b", 99, conflicts=90)]
    logs = [log(rival / own) for own, rival in [*pairs, (10, 90)] if own != rival]
    expected = exp(median(map(mean, combinations_with_replacement(logs, 2))))
    report = nk.report(rows, metric="conflicts")
    [duel] = report["duels"].itertuples()
    assert (duel.faster, duel.slower, duel.tied) == (34, 7, ties)
    assert 1 < duel.speed_up_low < duel.speed_up == pytest.approx(expected)
    assert report.leaders == {"nurikabe": ["a"]}
    assert (f"41 of {41 + ties} puzzles that are not ties" in said(report)) == bool(ties)


def test_wins_and_losses_of_one_size_do_not_hide_a_winner():
    pairs = [(1, 3)] * 130 + [(3, 1)] * 70
    rows = [row(n, m, each[m == "b"]) for n, each in enumerate(pairs) for m in "ab"]
    assert nk.report(rows).leaders == {"nurikabe": ["a"]}


def test_a_shorter_time_out_gives_an_equal_method_no_speed_up():
    pairs = [(0.5 + n / 100, 20) for n in range(30)]
    pairs += [pair[::-1] for pair in pairs]
    rows = [timed(n, "a", own, timeout=1) for n, (own, _) in enumerate(pairs)]
    rows += [timed(n, "b", rival, timeout=60) for n, (_, rival) in enumerate(pairs)]
    [duel] = nk.report(rows, baseline="b")["duels"].itertuples()
    assert (duel.faster, duel.slower, duel.speed_up) == (30, 30, pytest.approx(1))
    assert duel.p_value > 0.5


def test_tables_and_boxes_count_unsolved_runs_as_the_costliest():
    times = {
        "sat": [0.1, 0.2, 0.2, 0.4, 99, 99],
        "sat-flow": [0.1, 0.2, 0.3, 0.3, 0.5, 0.6],
        "sat-tree": [0.1, 0.2, 0.3, 99, 99, 99],
    }
    rows = [
        timed(n, method, seconds, conflicts=round(seconds * 100) if seconds < 10 else 1)
        for method, own in times.items()
        for n, seconds in enumerate(own)
    ]
    report = nk.report(rows)
    table, summary = report["encodings"], report["summary"].set_index("method").loc[list(times)]
    seconds, conflicts = (
        [median(costs(rows, m, f)) for m in times] for f in ("seconds", "conflicts")
    )
    assert seconds[-1] == inf
    assert table.conflicts.fillna(inf).tolist() == conflicts
    for each in table, summary:
        assert each.median_seconds.fillna(inf).tolist() == pytest.approx(seconds)
        assert each.par2_seconds.tolist() == pytest.approx(
            [mean(costs(rows, method, unsolved=20)) for method in times]
        )
    lines = report["connectivity"].axes[0].lines
    drawn = [
        line.get_xdata()[0]
        for line in lines
        if line.get_linewidth() == 1.3 and line.get_color() == "black"
    ]
    assert [inf if isnan(at) else at for at in drawn] == pytest.approx(seconds)


def test_a_wrong_answer_is_unsolved():
    rows = [row("a", "x", 1, "none"), row("b", "x", 2), row("a", "y", 5), row("b", "y", 9)]
    report = nk.report(rows)
    assert report["summary"][["solved", "par2_seconds"]].values.tolist() == [[2, 7], [1, 11]]
    assert "among the methods with no wrong answer, y solved 2 of 2" in said(report)


def test_findings_and_tables_charge_the_same_time_out():
    runs = [timed(n, "search", 0.82, timeout=30) for n in range(10)]
    runs += [timed(n, "sat-lazy", 0.3 if n else 5, timeout=1) for n in range(10)]
    checks = [
        {"id": n, "kind": "nurikabe", "ok": True, "verdicts": {}, "runs": runs[n::10]}
        for n in range(10)
    ]
    report = nk.report(checks)
    expected = [mean(costs(runs, method, unsolved=60)) for method in ("search", "sat-lazy")]
    assert report["summary"].par2_seconds.tolist() == pytest.approx(expected)
    assert "search has the best PAR-2" in said(report) and "PAR-2 of 820 ms" in said(report)
    assert "counts each as twice the longest" in said(report)


def test_the_table_by_family():
    times = {("thin", "x"): [1, 1, 99], ("thin", "y"): [2, 3, 4], ("wide", "x"): [1, 1]}
    times |= {("wide", "y"): [2, 99], (None, "x"): [3], (None, "y"): [4]}
    rows = [
        timed(f"{family}{n}", method, seconds, family=family)
        for (family, method), own in times.items()
        for n, seconds in enumerate(own)
    ]
    table = nk.report(rows).tables["families"].fillna({"family": "", "median_seconds": inf})
    order = [("thin", "y"), ("thin", "x"), ("wide", "x"), ("wide", "y"), (None, "x"), (None, "y")]
    for found, (family, method) in zip(table.itertuples(), order, strict=True):
        own = [seconds if seconds < 10 else inf for seconds in times[family, method]]
        assert (found.family, found.method) == (family or "", method)
        assert (found.solved, found.median_seconds) == (len(own) - own.count(inf), median(own))
        assert found.par2_seconds == pytest.approx(mean(min(each, 20) for each in own))
    assert "families" not in nk.report([row("a", "x", 1)]).tables


def test_two_pairs_give_no_correlation_among_boards_of_one_size():
    sizes = [25, 25, 36, 36, *range(40, 48)]
    rows = [
        timed(n, "x", 1 + n, cells=cells, score=n // 2 + n % 2) for n, cells in enumerate(sizes)
    ]
    ranks = pd.DataFrame({"x": [each["score"] for each in rows], "y": costs(rows, "x")}).rank()
    report = nk.report(rows)
    [found] = report["correlations"].itertuples()
    assert found.rho_time_low < found.rho_time == pytest.approx(np.corrcoef(ranks.x, ranks.y)[0, 1])
    assert isnan(found.rho_time_same_size) and "of one size" not in said(report)
    assert f"{found.rho_time:.2f} (95% interval: {found.rho_time_low:.2f} to" in said(report)
    assert "correlation" not in said(nk.report(rows[:9]))


def sized(count, family, power, factor=1e-4):
    rng = random.Random(1)
    return [
        timed(f"{family}{cells}-{n}", "x", factor * cells**power * rng.uniform(1, 1.2) if n else 99)
        | {"cells": cells, "family": family}
        for cells in (25, 64, 100)
        for n in range(count)
    ]


def test_an_exponent_needs_enough_puzzles_of_one_family():
    assert "to the power" not in said(nk.report(sized(4, "thin", 2) + sized(4, "wide", 1)))
    rows = sized(9, "thin", 2)
    medians = {n: median(costs([r for r in rows if r["cells"] == n], "x")) for n in (25, 64, 100)}
    slope = linear_regression(list(map(log, medians)), list(map(log, medians.values()))).slope
    report = nk.report(rows + sized(3, "wide", 0, factor=5))
    [fit] = report["scaling"].itertuples()
    assert fit.exponent_low < fit.exponent == pytest.approx(slope)
    assert "On 27 Nurikabe puzzles (thin)" in said(report)
    assert f"power {slope:.1f} (95% interval: {fit.exponent_low:.1f} to" in said(report)


def test_growth_names_the_true_sizes_also_where_they_are_grouped_in_bands():
    rows = [row((s, n), "a", s * s + n, cells=s * s) for s in range(5, 30) for n in range(5)]
    assert "On 125 Nurikabe puzzles of 25 to 841 cells" in said(nk.report(rows))


def test_a_wrong_method_that_lacks_rows_does_not_narrow_the_ranking():
    rows = [row(n, name, 1 + n) for n in range(9) for name in "ab"] + [row(0, "w", 1, "none")]
    assert "w lacks 8. The ranking is on 9 of them." in said(nk.report(rows))


def test_a_flat_or_unbounded_growth_is_not_overstated():
    assert "-0.0" not in said(flat := nk.report(sized(15, None, -0.02)))
    assert "to the power 0.0" in said(flat)
    often_unsolved = nk.report(
        [
            each | {"verdict": "unknown"} if each["id"][-1] == "1" else each
            for each in sized(5, None, 2)
        ]
    )
    assert often_unsolved["scaling"].exponent_high[0] == inf
    assert "to the power" not in said(often_unsolved)


def test_the_intervals_cover_the_truth_at_the_fewest_puzzles():
    rng, slopes, rhos = np.random.default_rng(1), 0, 0
    for _ in range(100):
        fit = exponent({n: pd.Series(n**2 * rng.lognormal(0, 1, 5)) for n in (25, 64, 100)})
        slopes += fit.low <= 2 <= fit.high
        rho = rank_correlation(pd.DataFrame({"x": rng.random(10), "y": rng.random(10), "cells": 0}))
        rhos += rho.low <= 0 <= rho.high
    assert min(slopes, rhos) >= 90


def test_a_lazy_preset_joins_the_ways_to_connect_only_where_nothing_else_differs():
    rows = [
        row(n, m, 1 + n, kind=(n % 2 and "cave") or "nurikabe")
        for n in range(4)
        for m in ("sat-lazy", "sat-flow")
    ]
    table = nk.report(rows)["encodings"]
    assert table[["kind", "connectivity"]].values.tolist() == [["cave", "lazy"], ["cave", "flow"]]


def test_an_option_that_a_kind_lacks_has_no_effect_there():
    rows = [encoded(n, "sat", 1, {"kind": "cave"}) for n in range(20)]
    rows += [encoded(n, "sat", 2, {"kind": "cave"}, cycles="lazy") for n in range(20)]
    report = nk.report(rows)
    assert "factors" not in report.tables and len(report.leaders["cave"]) == 2


@pytest.mark.parametrize("reached", [0, 12])
def test_solvers_are_compared_only_where_they_ran(reached):
    rows = [
        encoded(n, "auto", seconds, {"solver": solver, "variables": 50 * (n < reached)})
        for n in range(30)
        for solver, seconds in (("glucose42", 1), ("minisat22", 3 if n < reached else 1.1))
    ]
    report = nk.report(rows)
    for table in report["duels"], report["factors"]:
        assert (table.tied[0], table.faster[0] + table.slower[0]) == (30 - reached, reached)
    assert len(report.leaders["nurikabe"]) == (1 if reached else 2)
    assert f"On {30 - reached} of 30 Nurikabe puzzles, the presolve left nothing" in said(report)


@pytest.mark.parametrize("shapes", [0, 30])
def test_a_sweep_of_open_says_that_listed_islands_stay(shapes):
    rows = [encoded(0, "sat", 1, open=way, shapes=shapes) for way in ("lazy", "flow")]
    assert ("With shapes=30" in said(nk.report(rows))) == bool(shapes)


def test_listed_islands_are_not_mentioned_where_open_is_not_compared():
    rows = [encoded(0, "sat", 1, wall=way) for way in ("lazy", "flow")] + [encoded(0, "auto", 1)]
    assert "shapes" not in said(nk.report(rows))


@pytest.mark.parametrize("counting", ["mixed", "totalizer"])
def test_a_comparison_of_solvers_says_when_the_model_changes_too(counting):
    rows = [
        encoded(0, "sat", 1, {"solver": s}, counting=counting) for s in ("gluecard4", "minisat22")
    ]
    assert ("With counting=mixed" in said(nk.report(rows))) == (counting == "mixed")


@pytest.mark.parametrize(("count", "note"), [(2, ""), (3, "The 2 best of 3 rivals")])
def test_the_head_to_head_names_each_rival_in_full_or_says_so(count, note, monkeypatch):
    monkeypatch.setattr("nurikave.reports.figures._MOST_DUELS", 2)
    names = [
        f"sat:open=hybrid,wall=elimination,cycles=lazy,implied=off,shapes={n}"
        for n in range(count + 1)
    ]
    figure = nk.report([row("a", name, 1 + n) for n, name in enumerate(names)])["head_to_head"]
    labels = [figure.axes[0].get_ylabel(), *(ax.get_xlabel() for ax in figure.axes)]
    assert ["".join(label.split()) for label in labels] == names[:3]
    assert figure.get_supxlabel().partition(".")[0] == note
