"""How a cost goes with size or with difficulty: an estimate and its 95% interval, or nothing."""

from collections.abc import Mapping
from math import atanh, inf, nan, sqrt, tanh
from typing import NamedTuple

import numpy as np
import pandas as pd

from nurikave.reports.comparison import NORMAL_QUANTILE
from nurikave.reports.costs import SHORTEST

FEWEST_TO_CORRELATE = 10
FEWEST_SIZES = 3
FEWEST_OF_A_SIZE = 5

_RESAMPLES = 1000


class Estimate(NamedTuple):
    value: float = nan
    low: float = nan
    high: float = nan

    def columns(self, name: str) -> dict[str, float]:
        return {name: self.value, f"{name}_low": self.low, f"{name}_high": self.high}


def rank_correlation(pairs: pd.DataFrame) -> Estimate:
    """Spearman's, of `x` and `y`, with ranks taken among puzzles of as many `cells`.

    The interval is from Fisher's transformation, with Bonett and Wright's variance.
    """
    pairs = pairs.dropna(subset=["x", "y", "cells"])
    varies = pairs.groupby("cells")[["x", "y"]].transform("nunique") > 1
    pairs = pairs[varies.all(axis="columns")]
    count = len(pairs) - pairs.cells.nunique() + 1  # each further size uses up one puzzle
    if count < FEWEST_TO_CORRELATE:
        return Estimate()
    peers = pairs.groupby("cells")
    x, y = ((peers[name].rank() - 0.5) / peers[name].transform("size") - 0.5 for name in "xy")
    rho = float((x * y).sum() / sqrt((x**2).sum() * (y**2).sum()))
    one_swap = 1 - 12 / (count**3 - count)  # a perfect order would get an interval of no width
    centre = atanh(min(max(rho, -one_swap), one_swap))
    margin = NORMAL_QUANTILE * sqrt((1 + rho**2 / 2) / (count - 3))
    return Estimate(rho, min(rho, tanh(centre - margin)), max(rho, tanh(centre + margin)))


def exponent(times: Mapping[float, "pd.Series[float]"]) -> Estimate:
    """The slope through each size's median, so that time-outs below half of a size do not bend it.

    The interval is from resampling each size's puzzles. It is open where a median may be unsolved.
    """
    logs, counts = np.log(list(times)), np.array(list(map(len, times.values())))
    offsets = logs - np.average(logs, weights=counts)
    weights = counts * offsets / (counts * offsets**2).sum()
    rng = np.random.default_rng(0)  # the same rows give the same report
    slope, slopes = 0.0, np.zeros(_RESAMPLES)
    for weight, own in zip(weights, times.values(), strict=True):
        values = np.sort(own.clip(SHORTEST))
        slope += weight * np.log(np.median(values))
        medians = np.median(rng.choice(values, (_RESAMPLES, len(values))), axis=1)
        with np.errstate(invalid="ignore"):  # unsolved at both ends, a slope may be anything
            slopes += weight * np.log(medians)
    low, high = (
        float(np.quantile(np.where(np.isnan(slopes), end, slopes), share, method="inverted_cdf"))
        for end, share in ((-inf, 0.025), (inf, 0.975))
    )
    return Estimate(float(slope), low, high)
