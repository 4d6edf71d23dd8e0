"""Daily series as arrays, and the first steps that every search of one takes. No gap is ever filled."""

from __future__ import annotations

from datetime import date, timedelta

import numpy as np
import pandas as pd

from health_agent.stats.arrays import Floats

YEAR_DAYS = 365.25
# A day's usual level is that of the four weeks around it.
LOCAL_DAYS = 29
# A day further from its usual level than this many deviations is pulled in to there, so that it decides nothing alone.
TAMED_DEVIATIONS = 3.0
_EPOCH = date(1970, 1, 1)
# The distance from a normal distribution's 10th percentile to its 90th.
_DEVIATIONS_IN_EIGHT_TENTHS = 2.563


def day_numbers(daily: pd.Series[float] | pd.Series[bool]) -> Floats:
    return np.asarray(daily.index.to_numpy().astype("datetime64[D]"), dtype=np.float64)


def values_of(daily: pd.Series[float]) -> Floats:
    return np.asarray(daily, dtype=np.float64)


def number_of(day: date) -> int:
    return (day - _EPOCH).days


def day_of(number: float) -> date:
    return _EPOCH + timedelta(round(number))


def weekdays_of(days: Floats) -> np.ndarray[tuple[int], np.dtype[np.int64]]:
    """Monday is zero."""
    return (days.astype(np.int64) + _EPOCH.weekday()) % 7


def local_mean(values: Floats, days: Floats) -> Floats:
    """For each day, the mean of the readings in the weeks around it."""
    sums = np.append(0, np.cumsum(values))
    first, last = np.searchsorted(days, days - LOCAL_DAYS / 2), np.searchsorted(days, days + LOCAL_DAYS / 2)
    return np.asarray((sums[last] - sums[first]) / (last - first))


def weekly_rhythm(values: Floats, days: Floats, on: Floats | None = None) -> Floats:
    """For each of the days, or of those in `on`, how far its weekday usually lies from the local mean."""
    weekdays = weekdays_of(days)
    totals = np.bincount(weekdays, values - local_mean(values, days), 7)
    by_weekday = totals / np.maximum(np.bincount(weekdays, minlength=7), 1)
    return np.asarray(by_weekday[weekdays if on is None else weekdays_of(on)])


def spread(departures: Floats) -> float:
    """A standard deviation that a few wild days do not widen."""
    low, high = np.quantile(departures, [0.1, 0.9])
    return float((high - low) / _DEVIATIONS_IN_EIGHT_TENTHS or departures.std())


def tamed(values: Floats, days: Floats) -> Floats:
    """The values, with wild days pulled in toward the median of the readings around them."""
    level = local_median(values)
    furthest = TAMED_DEVIATIONS * spread(values - level)
    return np.asarray(level + np.clip(values - level, -furthest, furthest))


def local_median(values: Floats) -> Floats:
    """Of neighbouring readings. Unlike a mean it keeps a step sharp, and takes no notice of a typo."""
    from scipy.ndimage import median_filter

    return np.asarray(median_filter(values, min(LOCAL_DAYS, len(values)), mode="reflect"))
