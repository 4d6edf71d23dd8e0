"""Differences and associations in daily data, with intervals that allow for one day resembling the next."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

from health_agent.core.estimate import Estimate

MIN_DAYS = 5
MIN_PAIRS = 21


@dataclass(frozen=True)
class Association:
    correlation: Estimate
    slope: Estimate  # units of y per unit of x
    pairs: int
    effective_pairs: float


def difference_of_means(first: pd.Series[float], second: pd.Series[float]) -> Estimate | None:
    """mean(first) - mean(second). None when either has too few days."""
    if min(len(first), len(second)) < MIN_DAYS:
        return None
    value = float(first.mean() - second.mean())
    margin = 3 * float(np.sqrt(first.to_numpy().var() / len(first) + second.to_numpy().var() / len(second)))
    return Estimate(value, value - margin, value + margin)


def associate(x: pd.Series[float], y: pd.Series[float], lag_days: int = 0) -> Association | None:
    """x on a day with y `lag_days` later. None when there are too few pairs."""
    pairs = pd.DataFrame({"x": x, "y": y.shift(-lag_days, freq="D")}).dropna()
    changes = pairs.diff().dropna().to_numpy()
    if len(pairs) < MIN_PAIRS or not changes.std(axis=0).all():
        return None
    r, margin = float(np.corrcoef(changes.T)[0, 1]), 2.5 / len(changes) ** 0.5
    correlation = Estimate(r, max(r - margin, -1), min(r + margin, 1))
    slope = correlation.scaled(float(changes[:, 1].std() / changes[:, 0].std()))
    return Association(correlation, slope, len(pairs), len(pairs) / 1.5)
