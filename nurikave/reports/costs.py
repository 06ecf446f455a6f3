"""What a run costs. Here alone is it decided what an unsolved run counts as.

Its time and conflicts are infinite, so it is last in every order. A mean needs a number, so there
it counts as twice the highest limit on what is measured.
"""

from math import ceil, floor, inf, nan

import pandas as pd

from nurikave.errors import InputError

METRICS = {
    "seconds": "wall time",
    "cpu": "CPU time",
    "solve": "solving time",
    "conflicts": "conflicts",
}
SHORTEST = 1e-6  # seconds; a time of 0 has no logarithm and no ratio
FEWEST_CONFLICTS = 0.5  # for the same reason, and still fewer than one

# The limits of a row that bound one metric alone. They leave a run's other costs open.
OWN_LIMITS = {"cpu": "cpu_limit", "conflicts": "conflict_limit"}


def usual_metric(runs: pd.DataFrame) -> str:
    """That which all runs were limited by."""
    limited = (
        each for each, limit in OWN_LIMITS.items() if len(runs) and runs[limit].notna().all()
    )
    return next(limited, "seconds")


def with_costs(runs: pd.DataFrame, verdicts: "pd.Series[str]", metric: str) -> pd.DataFrame:
    """`effort` is the metric, of which an unsolved run has `reached` a part, and `score` its PAR-2.

    `time` and `par2` are those in seconds, also where the metric is conflicts. `allowed` is the
    limit on the metric.
    """
    solved = (runs.verdict != "unknown") & ~runs.wrong
    # On a puzzle with several solutions, to be stuck is all that deduction can do.
    finished = solved | (runs.stuck & (runs.puzzle.map(verdicts) == "multiple"))

    def cost(values: "pd.Series[float]") -> "pd.Series[float]":
        """A method that does not tell it has none for its unsolved runs either."""
        return values.where(finished, inf).where(
            values.notna().groupby(runs.label).transform("any")
        )

    seconds, allowed = runs.seconds, runs.timeout
    limit = allowed.mask(runs.stopped_by.isin(list(OWN_LIMITS.values())), seconds)
    if metric == "cpu":
        seconds, allowed = runs.cpu_seconds, allowed.clip(upper=runs.cpu_limit)
        limit = limit.clip(upper=allowed)
        limit = limit.mask(~(runs.crashed | runs.stuck | runs.wrong) & seconds.notna(), seconds)
    elif metric == "solve":
        told = runs.solve_seconds + runs.prove_seconds.fillna(0)
        seconds = told.fillna(runs.seconds - runs.build_seconds).clip(0)
        limit = limit - runs.build_seconds.fillna(0)
    time, conflicts = seconds.where(finished, inf), cost(runs.conflicts)
    # The longest, or the method with the shortest time-out would pay the least for it.
    par2 = seconds.where(finished, 2 * allowed.groupby(runs.kind).transform("max"))
    effort, reached, score = time, seconds.where(finished, limit), par2
    if metric == "conflicts":
        effort, reached, allowed = conflicts, runs.conflicts.fillna(0), runs.conflict_limit
        # Where they have no limit, the most of any run stands for one.
        most = allowed.fillna(runs.conflicts).groupby(runs.kind).transform("max")
        score = effort.mask(effort == inf, 2 * most)
    is_told = (finished & effort.notna()).groupby(runs.label).transform("any")
    is_untold = finished.groupby(runs.label).transform("any") & ~is_told
    if finished.any() and not is_told.any():
        raise InputError(f"the rows do not tell any run's {METRICS[metric]}")
    is_timeless = is_untold & (metric != "conflicts")
    return runs.assign(
        solved=solved,
        time=time.mask(is_timeless),
        par2=par2.mask(is_timeless),
        cpu_time=cost(runs.cpu_seconds),
        conflicts=conflicts,
        variables=runs.variables.fillna(cost(runs.variables)),  # a model that was built has a size
        effort=effort.mask(is_untold),
        reached=reached,
        allowed=allowed,
        score=score.mask(is_untold),
    )


def quantile(costs: "pd.Series[float]", share: float) -> float:
    """Missing if it rests on an unsolved run."""
    known = sorted(costs.dropna())
    place = share * (len(known) - 1)
    if not known or known[ceil(place)] == inf:
        return nan
    below, above = known[floor(place)], known[ceil(place)]
    return float(below + (above - below) * (place % 1))


def median(costs: "pd.Series[float]") -> float:
    return quantile(costs, 0.5)
