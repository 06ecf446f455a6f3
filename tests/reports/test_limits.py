"""Rows with a limit on CPU time or conflicts, and those of outside methods, against plain code."""

from statistics import mean, median

import pytest

import nurikave as nk
from tests.reports.examples import row

COSTS = {"a": [1, 2, 3, 4, 5, 6, 7, 99], "b": [2, 4, 6, 8, 10, 12, 99, 99]}
LIMIT = 20


def limited(name, limits=None):
    """The machine was busy, so wall time is thrice the CPU time."""
    rows = []
    for method, costs in COSTS.items():
        limit = (limits or {}).get(method, LIMIT)
        for id, cost in enumerate(costs):
            used, is_stopped = min(cost, limit), cost > limit
            told = {"cpu_seconds": used, "conflicts": used, "timeout": 500, name: limit}
            verdict, stopped_by = ("unknown", name) if is_stopped else ("unique", None)
            rows.append(row(id, method, 3 * used, verdict, **told, stopped_by=stopped_by))
    return rows


def par2(method, limit, scale=1):
    return mean(scale * cost if cost <= LIMIT else 2 * limit for cost in COSTS[method])


def said(report):
    return " ".join(report.findings)


@pytest.mark.parametrize(
    ("name", "column", "words"),
    [("cpu_limit", "par2_seconds", "by CPU time"), ("conflict_limit", "par2_conflicts", "by conf")],
)
def test_a_report_compares_what_was_limited_and_charges_twice_that_limit(name, column, words):
    report = nk.report(limited(name))
    assert report["summary"][column].tolist() == [par2("a", LIMIT), par2("b", LIMIT)]
    assert report["summary"].solved.tolist() == [7, 6]
    assert words in said(report)
    assert "busy machine" not in said(report) and "stopped at a limit" not in said(report)


@pytest.mark.parametrize("name", ["cpu_limit", "conflict_limit"])
def test_in_wall_time_a_stopped_run_is_not_said_to_have_lasted_until_the_time_out(name):
    rows = [each for each in limited(name) if each["id"] == 6]
    report = nk.report(rows, metric="seconds")
    assert report["duels"].speed_up[0] == pytest.approx(LIMIT / 7)
    assert "1 run stopped at a limit on" in said(report)
    everything = nk.report(limited(name), metric="seconds")["summary"]
    assert everything.par2_seconds.tolist() == [par2("a", 500, 3), par2("b", 500, 3)]


@pytest.mark.parametrize(
    ("name", "column"), [("cpu_limit", "par2_seconds"), ("conflict_limit", "par2_conflicts")]
)
def test_a_lower_limit_is_no_cheaper(name, column):
    report = nk.report(limited(name, {"a": 50}))
    assert report["summary"][column].tolist() == [par2("a", 50), par2("b", 50)]
    assert "The limits differ" in said(report)


def test_each_kind_pays_its_own_conflict_limit():
    caves = [each | {"kind": "cave"} for each in limited("conflict_limit", {"a": 50, "b": 50})]
    table = nk.report(limited("conflict_limit") + caves)["kinds"]
    assert table.par2_conflicts.tolist() == [par2(m, limit) for limit in (20, 50) for m in "ab"]


def test_runs_under_different_limits_are_listed_apart():
    rows = [row(1, "a", 1, cpu_limit=2), row(1, "a", 1, conflict_limit=1000), row(1, "a", 1)]
    assert set(nk.report(rows)["summary"].method) == {
        "a (10 s)",
        "a (10 s, 2 s of CPU)",
        "a (10 s, 1,000 conflicts)",
    }


def test_a_time_out_before_the_limit_is_told():
    late = row(9, "a", 500, "unknown", timeout=500, cpu_limit=LIMIT, stopped_by="timeout")
    rows = [*limited("cpu_limit"), late | {"cpu_seconds": 3}]
    assert "1 run met the time-out before the limit" in said(nk.report(rows))


def test_an_outside_methods_options_and_statistics_get_tables():
    rows = [
        row(id, f"{name}:depth={depth}", (id + 1) / depth**power, options={"depth": depth})
        | {"extra": {"nodes": id * depth}}
        for name, power in (("mine", 1), ("yours", 2))
        for depth in (1, 3)
        for id in range(9)
    ]
    rows[0] |= {"verdict": "unknown", "seconds": 10}
    report = nk.report(rows)
    mine, yours = report["factors"].itertuples()
    assert (mine.backend, mine.option, mine.value, mine.against) == ("mine", "depth", "3", "1")
    assert (mine.faster, yours.tied, yours.speed_up) == (9, 0, pytest.approx(9))
    assert report["statistics"]["median"].tolist()[:2] == [median([*range(1, 9), 99]), 12]


def test_the_figure_by_family_states_each_par2_and_marks_the_best():
    rows = [each | {"family": "xy"[each["id"] // 4]} for each in limited("cpu_limit")]
    cells = nk.report(rows).figures["by_family"].axes[0].texts
    assert [(cell.get_text(), cell.get_weight()) for cell in cells] == [
        (f"{mean([1, 2, 3, 4]):.2f} s\n4 of 4", "bold"),
        (f"{mean([2, 4, 6, 8]):.2f} s\n4 of 4", "normal"),
        (f"{mean([5, 6, 7, 2 * LIMIT]):.1f} s\n3 of 4", "bold"),
        (f"{mean([10, 12, 2 * LIMIT, 2 * LIMIT]):.1f} s\n2 of 4", "normal"),
    ]


def test_in_the_figure_by_family_no_method_is_best_by_lacking_a_puzzle():
    rows = [each | {"family": "xy"[each["id"] // 4]} for each in limited("cpu_limit")]
    rows = [each for each in rows if each["method"] == "a" or each["id"] in (0, 4)]
    cells = nk.report(rows).figures["by_family"].axes[0].texts
    bold = [cell.get_text() for cell in cells if cell.get_weight() == "bold"]
    assert bold == ["1.00 s\n4 of 4", "5.00 s\n3 of 4"]


def presolved(id, name, seconds, **fields):
    options = next(dict(each.options) for each in nk.methods() if each.name == "auto")
    return row(id, name, seconds, backend="sat", options=options, variables=0, conflicts=0) | fields


def test_runs_that_the_presolve_finished_tie_whatever_code_would_have_followed():
    rows = [presolved(id, "auto", 1, method_version="1") for id in range(9)]
    rows += [presolved(id, "auto:wall=mine", 2, method_version="1+ab") for id in range(9)]
    assert nk.report(rows)["duels"].tied.tolist() == [9]


def test_no_conflicts_beat_a_run_stopped_at_one_and_the_presolves_part_is_told():
    stopped = {"conflicts": 1, "conflict_limit": 1, "stopped_by": "conflict_limit"}
    rows = [presolved(id, "auto", 1, conflict_limit=1) for id in range(9)]
    report = nk.report(rows + [row(id, "lcg", 1, "unknown", **stopped) for id in range(9)])
    assert report.leaders == {"nurikabe": ["auto"]}
    assert "Conflicts flatter auto" in said(report) and "finished 9 of 9 runs" in said(report)


def test_each_swept_parameter_of_a_solver_is_an_option():
    plain = next(dict(each.options) for each in nk.methods() if each.name == "sat")
    rows = [
        row(id, "sat", 2**a * 3**b, backend="sat", options=plain, solver=f"cadical195:a={a},b={b}")
        for a in (0, 1)
        for b in (0, 1)
        for id in range(3)
    ]
    effects = nk.report(rows)["factors"].set_index("option").speed_up.to_dict()
    assert effects == pytest.approx({"solver.a": 1 / 2, "solver.b": 1 / 3})
