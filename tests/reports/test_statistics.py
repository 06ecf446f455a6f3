"""A report claims a difference only where the rows support it."""

import json
from math import inf

import numpy as np
import pandas as pd
import pytest

import nurikave as nk
from experiments.false_winners.run import names_a_winner, simulated
from nurikave.cli.main import main
from nurikave.reports.comparison import Comparison, Costs, compare, corrected, gains
from tests.reports.examples import row


def duel(own, rival, limit=inf):
    times = pd.DataFrame({"own": own, "rival": rival}, dtype=float)
    return compare(
        gains(
            Costs(times.clip(upper=limit), times > limit, times * np.nan, times * np.nan),
            "own",
            "rival",
        )
    )


def study(count=20, **factors):
    return [
        row(n, method, factor * (1 + n) / 1000 * (1 + (n * len(method) % 7) / 100))
        for n in range(count)
        for method, factor in factors.items()
    ]


def test_the_p_value_is_exact_for_few_puzzles():
    result = duel([1] * 8, range(2, 10))
    assert (result.faster, result.slower, result.p_value) == (8, 0, pytest.approx(2 / 2**8))


def test_too_few_puzzles_give_no_interval():
    result = duel([1] * 5, range(2, 7))
    assert (result.speed_up_low, result.speed_up_high) == (0, inf)


@pytest.mark.parametrize("limit", [inf, 4])
def test_the_interval_covers_the_true_speed_up_also_past_time_outs(limit):
    rng, covered = np.random.default_rng(1), 0
    for _ in range(200):
        hardness = rng.lognormal(0, 1, 40)
        own, rival = (hardness * factor * rng.lognormal(0, 0.3, 40) for factor in (1, 3))
        result = duel(own, rival, limit)
        covered += result.speed_up_low <= 3 <= result.speed_up_high
    assert covered >= 184


def test_a_time_out_is_a_bound_and_two_tell_nothing():
    result = duel([1] * 12 + [99] * 5, [99] * 17, limit=10)
    assert (result.puzzles, result.faster) == (12, 12)
    assert result[4:7] == pytest.approx((10, 10, inf))


def test_a_shorter_time_out_is_no_win_and_no_loss():
    rows = [row(n, "x", 5 + n / 10) for n in range(20)]
    rows += [row(n, "y", 1, "unknown", timeout=1) for n in range(20)]
    assert len(nk.report(rows).leaders["nurikabe"]) == 2


def test_holms_correction():
    results = [Comparison(0, 0, 0, 0, 1, 1, 1, p) for p in (0.04, 0.01, 0.03)]
    assert [each.p_value for each in corrected(results)] == pytest.approx([0.06, 0.03, 0.06])
    assert corrected(results, among=10)[1].p_value == pytest.approx(0.1)


@pytest.mark.sweep
def test_equal_methods_seldom_have_a_winner_and_a_faster_one_mostly_wins():
    assert sum(names_a_winner(simulated(seed, puzzles=12, repeats=3)) for seed in range(60)) <= 3
    assert all(names_a_winner(simulated(seed, speed_up=3)) for seed in range(5))


def test_seven_wins_and_seven_losses_are_no_lead():
    rows = [row(n, "x", 1 + n % 2) for n in range(14)] + [row(n, "y", 1.6) for n in range(14)]
    report = nk.report(rows)
    assert report.leaders == {"nurikabe": ["x", "y"]}
    assert any("the rows cannot tell it from y" in finding for finding in report.findings)
    assert not any("leads" in finding for finding in report.findings)


def test_repeats_are_not_more_puzzles():
    rows = [each | {"repeat": turn} for each in study(3, x=1, y=2) for turn in range(40)]
    assert nk.report(rows).leaders["nurikabe"] == ["x", "y"]


def test_missing_rows_do_not_make_a_slow_method_lead():
    rows = study(60, slow=17, fast=1)
    del rows[-1], rows[-2]
    report = nk.report(rows)
    assert report.leaders == {"nurikabe": ["fast"]}
    assert report["summary"].method.tolist() == ["fast", "slow"]
    assert any("fast lacks 2. The ranking is on 58 of" in each for each in report.findings)


def test_a_method_does_not_lead_by_lacking_the_hard_puzzles_or_a_kind():
    rows = [*study(fast=1, slow=2), row("hard", "fast", 9), row("c", "slow", 1e-4, kind="cave")]
    report = nk.report(rows)
    assert report["summary"].method.tolist() == ["fast", "slow"]
    assert report.leaders == {"nurikabe": ["fast"], "cave": ["slow"]}


def test_the_same_rows_twice_count_once(tmp_path):
    rows = study(x=1, y=2)
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    report = nk.report([tmp_path / "a.jsonl", tmp_path / "a.jsonl", pd.DataFrame(rows).round(10)])
    assert report["summary"].runs.tolist() == [20, 20]
    assert "Left out as copies of earlier rows: 80 rows." in report.findings


def test_exponents_are_fitted_over_the_same_sizes():
    rows = [
        row(f"{side}-{n}", method, side**2 * factor, cells=side**2, timeout=1000)
        | ({"verdict": "unknown"} if side**2 * factor > 1000 else {})
        for side in (2, 4, 8, 16, 30)
        for n in range(5)
        for method, factor in (("fast", 1), ("slow", 10), ("hopeless", 200))
    ]
    scaling = nk.report(rows)["scaling"]
    assert scaling[["method", "smallest", "largest"]].values.tolist() == [
        ["fast", 4, 64],
        ["slow", 4, 64],
    ]


def test_the_virtual_best():
    rows = [row("a", "x", 1), row("b", "x", 10, "unknown"), row("a", "y", 3), row("b", "y", 5)]
    (best,) = nk.report(rows)["virtual_best"].to_dict("records")
    assert (best["solved"], best["par2_seconds"], best["best_single"]) == (2, 3, "y")


def test_a_baseline(tmp_path, capsys):
    rows = study(a=1, bb=2, ccc=8)
    duels = nk.report(rows, baseline="bb")["duels"]
    assert duels[["method", "rival"]].values.tolist() == [["a", "bb"], ["ccc", "bb"]]
    assert duels.speed_up.tolist() == pytest.approx([2, 0.25], rel=0.05)
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert main(["report", str(tmp_path / "a.jsonl"), "--baseline=bb"]) == 0
    assert "Ahead of it: a. Behind it: ccc." in capsys.readouterr().out
    with pytest.raises(nk.InputError, match="one of 'a', 'bb' and 'ccc', not 'd'"):
        nk.report(rows, baseline="d")


def test_each_metric_has_its_own_leader(tmp_path):
    def costs(n, best):
        unit = 1 + n / 100
        cost = {name: unit * (1 if name == best else 2) for name in ("wall", "cpu", "solve", "few")}
        return {
            "seconds": 3 * cost["wall"],
            "cpu_seconds": cost["cpu"],
            "solve_seconds": cost["solve"] / 10,
            "conflicts": round(cost["few"] * 1000),
            "build_seconds": 3 * cost["wall"] - cost["solve"] / 10,
        }

    names = {"seconds": "wall", "cpu": "cpu", "solve": "solve", "conflicts": "few"}
    rows = [row(n, name, 0) | costs(n, name) for n in range(20) for name in names.values()]
    rows += [row(n, "search", 9, cpu_seconds=9, solve_seconds=9) for n in range(20)]
    for metric, name in names.items():
        report = nk.report(rows, metric=metric, out=tmp_path / "r.html")
        assert (report.leaders["nurikabe"], report["summary"].method[0]) == ([name], name)
        said = " ".join(report.findings)
        assert ("building the model dominates" in said) == (metric in ("seconds", "cpu"))
        assert ("do not tell their conflicts: search" in said) == (metric == "conflicts")


@pytest.mark.parametrize(("metric", "cause"), [("conflicts", "do not tell"), ("luck", "one of")])
def test_a_metric_that_cannot_be_had(metric, cause):
    with pytest.raises(nk.InputError, match=cause):
        nk.report(study(x=1), metric=metric)


def test_factors_recover_each_options_effect_from_an_unbalanced_sweep():
    plain = dict(next(each for each in nk.methods() if each.name == "sat").options)
    rows = [
        each | {"backend": "sat", "options": plain | {"wall": wall, "implied": implied}}
        for wall, cost in (("lazy", 1), ("flow", 5), ("tree", 2))
        for implied, more in (("on", 1), ("off", 3))
        if (wall, implied) != ("tree", "on")
        for each in study(**{f"{wall}-{implied}": cost * more})
    ]
    report = nk.report(rows)
    effects = report.tables["factors"].set_index(["option", "value", "against"])
    assert effects.speed_up.to_dict() == pytest.approx(
        {("wall", "flow", "lazy"): 1 / 5, ("wall", "tree", "lazy"): 1 / 2}
        | {("implied", "off", "on"): 1 / 3},
        rel=0.05,
    )
    assert (effects.puzzles.tolist(), effects.settings.tolist()) == ([20] * 3, [2, 1, 2])
    assert "effects" in report.figures
    assert set(nk.report(rows, baseline="flow-off")["factors"].against) == {"flow", "off"}


def test_giving_up_sooner_is_not_rewarded():
    rows = [row(n, "a", 1, "unknown", timeout=1) for n in range(9)]
    report = nk.report(rows + [row(n, "b", 5, timeout=60) for n in range(9)])
    assert report["summary"].method[0] == report.leaders["nurikabe"][0] == "b"
    assert any("time-outs differ" in finding for finding in report.findings)


def test_one_row_of_a_third_method_does_not_hide_a_clear_gap():
    report = nk.report([*study(a=1, b=20), row(0, "c", 5)])
    assert report.leaders["nurikabe"] == ["a", "c"]
    assert any("too few puzzles to tell it from c" in finding for finding in report.findings)


def test_a_method_with_wrong_answers_is_not_ahead_of_the_baseline():
    rows = [*study(a=1, b=2, c=9), row("x", "a", 1, "unknown", refuted=True, error="false")]
    assert "On Nurikabe, the baseline is b. Behind it: c." in nk.report(rows, baseline="b").findings


def test_a_method_without_the_metric_is_not_ranked_by_its_time_outs():
    rows = [each | {"cpu_seconds": None} for each in [*study(a=1), row("x", "a", 10, "unknown")]]
    report = nk.report(rows + study(b=1, c=9), metric="cpu")
    assert report.leaders["nurikabe"] == ["b"]
    assert not any("missing" in finding for finding in report.findings)
