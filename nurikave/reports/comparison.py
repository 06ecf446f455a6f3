"""Paired statistics on costs, some of which a limit has cut short.

Everything is on the logarithm of two costs' ratio, with one value a puzzle.
"""

from collections.abc import Iterable, Sequence
from math import exp, floor, inf, isclose, nan, sqrt
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

# A report makes several sorts of claim. At this level each, equal methods get any in under 5%.
LEVEL = 0.02
FEWEST_PUZZLES = 7  # with fewer, even a win on each does not reach that level
NORMAL_QUANTILE = 1.96  # of a 95% interval

_MOST_POINTS = 2000  # their pairs are held in memory; more are thinned to so many quantiles


class Costs(NamedTuple):
    """A row a puzzle and a column a method. NaN where it did not run."""

    reached: pd.DataFrame  # positive: the cost, or the least that it can be
    is_cut_short: pd.DataFrame
    limit: pd.DataFrame  # on that cost; NaN where there is none
    work: pd.DataFrame  # equal where the same code ran, under whatever names


class Comparison(NamedTuple):
    puzzles: int  # that at least one of the two finished
    faster: int
    slower: int
    tied: int
    speed_up: float
    speed_up_low: float
    speed_up_high: float
    p_value: float


def gains(costs: Costs, method: str, rival: str) -> pd.DataFrame:
    """For each puzzle, how much faster the method is: `least`, `most`, and as far as it is `seen`.

    A puzzle that neither finished tells nothing, and is left out. One that both finished by the
    same work is a tie, whatever the clock says.
    """
    pair = [method, rival]
    reached = costs.reached[pair].dropna()
    is_cut, limits, work = (part.loc[reached.index, pair] for part in costs[1:])
    own_cut, rival_cut = is_cut[method], is_cut[rival]
    is_same = (work[method] == work[rival]) & ~own_cut & ~rival_cut

    def log_ratio(both: pd.DataFrame) -> "pd.Series[float]":
        return pd.Series(np.log(both[rival] / both[method])).mask(is_same, 0.0)

    # Both stop at the lower limit, or the one that has it would win by more than it loses.
    shorter = limits.min(axis="columns").where(limits[method] != limits[rival]).fillna(inf)
    gain, seen = log_ratio(reached), log_ratio(reached.clip(upper=shorter, axis="index"))
    # A run that was stopped before the other had finished may yet have been the faster.
    is_open = (own_cut & (seen > 0)) | (rival_cut & (seen < 0))
    bounds = {
        "least": gain.mask(own_cut, -inf),
        "seen": seen.mask(is_open, 0.0),
        "most": gain.mask(rival_cut, inf),
    }
    return pd.DataFrame(bounds)[~(own_cut & rival_cut)]


def pooled(parts: Iterable[pd.DataFrame]) -> pd.DataFrame:
    """Several pairs' gains as one, still with one value a puzzle."""
    return pd.concat(list(parts)).groupby(level=0).median()


def compare(gain: pd.DataFrame) -> Comparison:
    """Wilcoxon's signed-rank test, and the Hodges–Lehmann estimate and interval that go with it.

    All three are of the puzzles on which the two differ. One that a time-out leaves open only
    widens the interval.
    """
    from scipy.stats import wilcoxon

    untied, seen = gain[(gain != 0).any(axis="columns")], gain.seen[gain.seen != 0]
    counts = len(gain), int((seen > 0).sum()), int((seen < 0).sum()), len(gain) - len(untied)
    if seen.empty:
        return Comparison(*counts, nan, nan, nan, 1.0)
    pairs = len(untied) * (len(untied) + 1) / 2
    outside = floor(pairs / 2 - NORMAL_QUANTILE * sqrt(pairs * (2 * len(untied) + 1) / 12))
    low, high = -inf, inf
    if outside > 0:
        share = (outside - 0.5) / pairs
        low = float(np.quantile(_pair_means(untied.least), share, method="inverted_cdf"))
        high = float(np.quantile(_pair_means(untied.most), 1 - share, method="inverted_cdf"))
    middle = float(np.median(_pair_means(seen)))
    ends = exp(min(low, middle)), exp(max(high, middle))
    return Comparison(*counts, exp(middle), *ends, float(wilcoxon(seen.to_numpy()).pvalue))


def corrected(comparisons: Sequence[Comparison], among: int = 0) -> list[Comparison]:
    """With Holm's p-values. If the rows decided which these are, `among` is of how many."""
    result, highest = list(comparisons), 0.0
    order = sorted(range(len(result)), key=lambda place: result[place].p_value)
    for done, place in enumerate(order):
        highest = max(highest, result[place].p_value * (max(among, len(result)) - done))
        result[place] = result[place]._replace(p_value=min(1.0, highest))
    return result


def is_faster(comparison: Any) -> bool:
    """Of a corrected comparison, or a table's row of one."""
    return bool(comparison.p_value < LEVEL and _lead(comparison) > 0)


def is_slower(comparison: Any) -> bool:
    return bool(comparison.p_value < LEVEL and _lead(comparison) < 0)


def _lead(comparison: Any) -> float:
    """Wins and losses of one size cancel in the estimate, and then their numbers tell the side."""
    if isclose(comparison.speed_up, 1):
        return float(comparison.faster - comparison.slower)
    return float(comparison.speed_up - 1)


def _pair_means(values: "pd.Series[float]") -> np.ndarray:
    points = np.sort(values.to_numpy())
    if len(points) > _MOST_POINTS:
        points = points[((np.arange(_MOST_POINTS) + 0.5) * len(points) / _MOST_POINTS).astype(int)]
    first, second = np.triu_indices(len(points))
    return np.asarray((points[first] + points[second]) / 2)
