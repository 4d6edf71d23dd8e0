"""Differences and associations in daily data, with intervals that allow for one day resembling the next.

An effect may be claimed when its interval excludes zero. docs/methods.md has the measured error rates.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from health_agent.core.estimate import Estimate
from health_agent.stats.arrays import Floats
from health_agent.stats.daily import YEAR_DAYS, day_numbers
from health_agent.stats.serial_noise import MEMORY_DAYS, Fits

# A working week on each side.
MIN_DAYS = 5
# Trend and weekdays use up eight pairs; three weeks leave a dozen to judge by.
MIN_PAIRS = 21
# Between two windows, a level that lasts longer than both of these is no noise but the difference being asked about.
NOISE_LASTS_DAYS = 8
NOISE_LASTS_SHARE = 1 / 8
# Fewer days than this cannot show that noise is brief, so the briefest kinds of noise are not tried on them.
BRIEF_NOISE_SHOWS_DAYS = 28
BRIEF_NOISE_DAYS = 2
# Seasons are a yearly and a half-yearly wave. Each is allowed for once this many more days let it show.
SEASON_HARMONICS = 2
DAYS_PER_HARMONIC = 120
# A series with less than this share of its spread left after trend and weekdays has nothing of its own to relate.
LEAST_OWN_SPREAD = 1e-6


@dataclass(frozen=True)
class Association:
    """How two series move together from day to day, beyond trend, weekly rhythm and slow drift."""

    correlation: Estimate
    slope: Estimate  # units of y per unit of x
    pairs: int


def difference_of_means(first: pd.Series[float], second: pd.Series[float]) -> Estimate | None:
    """mean(first) - mean(second), for two windows or kinds of day of one series. None with too few days.

    Between windows a trend is a real difference. Between kinds of day it confounds, and the interval allows for it.
    """
    first, second = _finite(first), _finite(second)
    if min(len(first), len(second)) < MIN_DAYS:
        return None
    difference = float(first.mean() - second.mean())
    pooled = first.combine_first(second)
    if (pooled[second.index] != second).any():  # two values for one day: these are not parts of one series
        return None
    in_first, in_second = (pooled.index.isin(side.index).astype(float) for side in (first, second))
    if first.nunique() == second.nunique() == 1 or (in_first == in_second).all():
        return Estimate(difference, difference, difference)

    values, days, level = np.asarray(pooled, dtype=np.float64), day_numbers(pooled), np.ones(len(pooled))
    inflation, freedom = _welch(first, second)
    interleaved = not (in_first * in_second).any() and np.count_nonzero(np.diff(in_first)) > 2
    if interleaved:
        fits = Fits.of(values, np.c_[_calendar(days, level), in_first], days)
        adjusted = fits.mixed(fits.slope, inflation * fits.slope_variance, min(freedom, fits.degrees_of_freedom))
        # The interval holds both the plain difference and what is left of it once drift is taken out.
        drift = difference - adjusted.value
        return Estimate(difference, adjusted.low + min(drift, 0), adjusted.high + max(drift, 0))

    shortest = BRIEF_NOISE_DAYS if len(pooled) < BRIEF_NOISE_SHOWS_DAYS else 0
    longest = max(NOISE_LASTS_DAYS, NOISE_LASTS_SHARE * len(pooled))
    memories = [memory for memory in MEMORY_DAYS if shortest <= memory <= longest]
    fits = Fits.of(values, np.c_[level, in_first - in_second], days, memories)
    contrast = in_first / len(first) - in_second / len(second)
    variance = fits.noise_variance * [kind.variance_of_sum(contrast) for kind in fits.kinds]
    error = fits.mixed(np.zeros_like(variance), inflation * variance, freedom)
    return Estimate(difference, difference - error.high, difference + error.high)


def associate(x: pd.Series[float], y: pd.Series[float], lag_days: int = 0) -> Association | None:
    """x on a day with y `lag_days` later. None with too few pairs, or when either only follows the calendar."""
    if min(len(x), len(y)) < MIN_PAIRS:
        return None
    xs, ys = _finite(x).align(_finite(y).shift(-lag_days, freq="D"), join="inner")
    if len(xs) < MIN_PAIRS or 1 in (xs.nunique(), ys.nunique()):
        return None
    days = day_numbers(xs)
    calendar = _calendar(days, levels=np.eye(7)[days.astype(int) % 7])
    both = np.c_[_standardized(np.asarray(xs)), _standardized(np.asarray(ys))]
    own = both - calendar @ np.linalg.lstsq(calendar, both)[0]
    if own.std(axis=0).min() < LEAST_OWN_SPREAD:
        return None

    fits = Fits.of(own[:, 1], np.c_[calendar, own[:, 0]], days)
    slope = fits.estimate()
    # Fisher's z is asinh(t / sqrt(df)). Mapping the slope and its margins alike, both intervals agree about zero.
    unit = np.sqrt(fits.degrees_of_freedom * (fits.probability @ fits.slope_variance))
    z, below, above = np.arcsinh(np.array([slope.value, slope.value - slope.low, slope.high - slope.value]) / unit)
    return Association(
        correlation=Estimate(*np.tanh([z, z - below, z + above]).tolist()),
        slope=slope.scaled(float(ys.std() / xs.std())),
        pairs=len(xs),
    )


def discoveries(chances: Sequence[float], false_share: float) -> list[bool]:
    """Which of many tests to believe, so that at most this share of those believed is false (Benjamini-Hochberg)."""
    ranked = sorted(chances)
    bar = max((one for rank, one in enumerate(ranked, 1) if one <= false_share * rank / len(ranked)), default=-1)
    return [chance <= bar for chance in chances]


def _calendar(days: Floats, levels: Floats) -> Floats:
    """Independent columns that span the given levels, a straight trend and, with enough days, the seasons."""
    harmonics = min(int(np.ptp(days)) // DAYS_PER_HARMONIC, SEASON_HARMONICS) if len(days) >= MIN_PAIRS else 0
    angles = 2 * np.pi * np.outer(days, np.arange(1, harmonics + 1)) / YEAR_DAYS
    basis, sizes, _ = np.linalg.svd(np.c_[levels, _standardized(days), np.sin(angles), np.cos(angles)], False)
    return np.asarray(basis[:, sizes > LEAST_OWN_SPREAD * sizes[0]], dtype=np.float64)


def _welch(first: pd.Series[float], second: pd.Series[float]) -> tuple[float, float]:
    """How far pooling understates the error when the smaller side varies more, and the degrees of freedom."""
    counts, variances = np.array([len(first), len(second)]), np.array([first.var(), second.var()], dtype=np.float64)
    errors = variances / counts
    pooled = np.average(variances, weights=counts - 1) * (1 / counts).sum()
    return max(float(errors.sum() / pooled), 1.0), float(1 / ((errors / errors.sum()) ** 2 / (counts - 1)).sum())


def _finite(daily: pd.Series[float]) -> pd.Series[float]:
    return daily[np.isfinite(daily.to_numpy(dtype=np.float64))]


def _standardized(values: Floats) -> Floats:
    return (values - float(values.mean())) / float(values.std())
