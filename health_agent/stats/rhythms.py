"""What a daily series does every week and every year, and the days on which it did something else."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

from health_agent.core.estimate import Estimate
from health_agent.stats.arrays import Floats
from health_agent.stats.daily import (
    YEAR_DAYS,
    day_numbers,
    day_of,
    local_mean,
    local_median,
    spread,
    tamed,
    values_of,
    weekdays_of,
    weekly_rhythm,
)
from health_agent.stats.serial_noise import Fits

LEAST_WEEKS = 6
WEEKEND = (5, 6)
# In deviations of one day. Years of data can prove a rhythm that nobody would notice.
WORTHWHILE = 0.3
# One year cannot tell a season from a change that came and went.
LEAST_SEASONAL_WEEKS = 96
LEAST_READINGS = 28
# Normal noise goes this many deviations from its level about once in six years of days.
UNUSUAL_DEVIATIONS = 3.5


@dataclass(frozen=True)
class WeekdayEffect:
    # Monday is zero.
    weekdays: tuple[int, ...]
    # Against the other days of the same week.
    size: Estimate


@dataclass(frozen=True)
class SeasonalWave:
    highest_month: int
    lowest_month: int
    # From trough to peak.
    size: Estimate


def weekday_effect(daily: pd.Series[float], at_most_chance: float) -> WeekdayEffect | None:
    """The weekend or the one weekday that stands out most. Each week is compared within itself."""
    from scipy.special import stdtr, stdtrit

    if len(daily) < LEAST_READINGS:
        return None
    days = day_numbers(daily)
    values = tamed(values_of(daily), days)
    values, weekdays = values - local_mean(values, days), weekdays_of(days)
    week = ((days - weekdays - days[0]) // 7).astype(int) + 1
    table = np.full((week[-1] + 1, 7), np.nan)
    table[week, weekdays] = values
    groups, found = [WEEKEND, *((weekday,) for weekday in range(7))], []
    for group in groups:
        inside, outside = table[:, group], np.delete(table, group, axis=1)
        has_both = np.isfinite(inside).any(axis=1) & np.isfinite(outside).any(axis=1)
        if (weeks := int(has_both.sum())) < LEAST_WEEKS:
            continue
        gaps = np.nanmean(inside[has_both], axis=1) - np.nanmean(outside[has_both], axis=1)
        size, error = float(gaps.mean()), max(float(gaps.std(ddof=1) / np.sqrt(weeks)), 1e-12)
        chance = 2 * stdtr(weeks - 1, -abs(size) / error) * len(groups)
        if chance <= at_most_chance and abs(size) >= WORTHWHILE * spread(values) > 0:
            explained = size**2 * len(group) * (7 - len(group))
            found.append((explained, WeekdayEffect(group, Estimate.around(size, stdtrit(weeks - 1, 0.975) * error))))
    return max(found, key=lambda one: one[0])[1] if found else None


def can_show_seasons(daily: pd.Series[float]) -> bool:
    return len(np.unique(day_numbers(daily) // 7)) >= LEAST_SEASONAL_WEEKS


def seasonal_wave(daily: pd.Series[float], at_most_chance: float) -> SeasonalWave | None:
    """A yearly wave in the weekly means, beyond a trend and a level that wanders."""
    if not can_show_seasons(daily):
        return None
    _, week, counts = np.unique(day_numbers(daily) // 7, return_inverse=True, return_counts=True)
    values = tamed(values_of(daily), day_numbers(daily))
    days, means = np.bincount(week, day_numbers(daily)) / counts, np.bincount(week, values) / counts
    if not means.std():
        return None
    angle = 2 * np.pi * days / YEAR_DAYS
    trend = np.c_[np.ones(len(days)), (days - days.mean()) / YEAR_DAYS]
    cosine, sine = np.linalg.lstsq(np.c_[trend, np.cos(angle), np.sin(angle)], means)[0][2:]
    peak = float(np.arctan2(sine, cosine))
    fits = Fits.of(means, np.c_[trend, np.sin(angle - peak), np.cos(angle - peak)], days)
    size = fits.estimate().scaled(2)
    if _with_any_peak(fits.chance()) > at_most_chance or size.value < WORTHWHILE * spread(values):
        return None
    highest, lowest = (day_of((peak / (2 * np.pi) + half) * YEAR_DAYS).month for half in (1, 1.5))
    return SeasonalWave(highest, lowest, size)


def unusual_days(daily: pd.Series[float]) -> pd.DataFrame:
    """value, usual and deviations, for the days far from their weekday's level in the weeks around them."""
    if len(daily) < LEAST_READINGS:
        return pd.DataFrame({"value": [], "usual": [], "deviations": []}, index=daily.index[:0])
    days, values = day_numbers(daily), values_of(daily)
    rhythm = weekly_rhythm(tamed(values, days), days)
    usual = local_median(values - rhythm) + rhythm
    deviations = _in_deviations(values - usual)
    table = pd.DataFrame({"value": values, "usual": usual, "deviations": deviations}, index=daily.index)
    return table[abs(deviations) >= UNUSUAL_DEVIATIONS]


def _in_deviations(departures: Floats) -> Floats:
    """Each side has its own, since steps and the like stray much further up than down."""
    from scipy.special import ndtri

    least = spread(departures) or np.inf
    below, above = (max(abs(end) / ndtri(0.9), least) for end in np.quantile(departures, [0.1, 0.9]))
    return np.asarray(departures / np.where(departures < 0, below, above))


def _with_any_peak(chance: float) -> float:
    """The peak was put where it fits best, which makes it a test of two coefficients."""
    from scipy.special import ndtri

    return float(np.exp(-(ndtri(max(chance, 1e-300) / 2) ** 2) / 2))
