"""Whether one daily series follows another, quickly enough to try hundreds of pairs.

Only departures are compared: what is left of a day once its weekday and the weeks around it are taken out. So two
series that share a trend, a season or a weekend are not linked by that.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

from health_agent.core.estimate import Estimate
from health_agent.core.window import Window
from health_agent.stats.arrays import Floats
from health_agent.stats.daily import LOCAL_DAYS, day_numbers, local_mean, number_of, tamed, values_of, weekly_rhythm

LEAST_PAIRS = 28
# Departures resemble each other for no longer than this.
MEMORY_DAYS = 10
# A series with less than this share of its spread left over follows nothing but the calendar.
LEAST_OWN_SPREAD = 0.01


@dataclass(frozen=True)
class Slope:
    """How far the outcome departs for each unit that the exposure does."""

    estimate: Estimate
    # How often unrelated series would show one as clear.
    chance: float
    correlation: float


def departures(daily: pd.Series[float], window: Window) -> Floats:
    """One for each day of the window, and NaN for a gap."""
    on_calendar = np.full(window.days, np.nan)
    if len(daily) < LEAST_PAIRS:
        return on_calendar
    days, values = day_numbers(daily), values_of(daily)
    # The rare answers of a yes-or-no series are its point, and no wild days.
    own = values if len(np.unique(values)) <= 2 else tamed(values, days)
    own = own - weekly_rhythm(own, days)
    own = own - local_mean(own, days)
    if own.std() > LEAST_OWN_SPREAD * values.std() > 0:
        on_calendar[days.astype(int) - number_of(window.start)] = own
    return on_calendar


def delayed(on_calendar: Floats, days: int) -> Floats:
    """Each day's value, moved that many days later."""
    return np.append(np.full(days, np.nan), on_calendar)[: len(on_calendar)]


def slope_of(outcome: Floats, exposure: Floats, beside: Floats | None = None) -> Slope | None:
    """Of departures, with any share of them that goes with `beside` taken out. None with too few days."""
    from scipy.special import stdtr, stdtrit

    both = np.isfinite(outcome + exposure + (0 if beside is None else beside))
    if (pairs := int(both.sum())) < LEAST_PAIRS:
        return None
    y, x = _centred(outcome, both), _centred(exposure, both)
    if beside is not None and (z := _centred(beside, both)).any():
        y, x = (one - z * (one @ z) / (z @ z) for one in (y, x))
    if not (x @ x > 1e-9 and y @ y > 1e-9):
        return None
    slope = float(x @ y / (x @ x))
    rest = y - slope * x
    # Bartlett's formula is the steadier. Newey and West's also holds when exposed days vary more than others.
    bartlett = _two_sided(_lagged_products(x) * _lagged_products(rest) / np.maximum(_lagged_products(both * 1.0), 1))
    newey_west = _two_sided(_lagged_products(x * rest))
    # Seven weekdays and a level for every few weeks were fitted to each series.
    freedom = pairs * (1 - 1 / LOCAL_DAYS) - 8
    error = max(np.sqrt(max(bartlett, newey_west) * pairs / freedom) / (x @ x), 1e-12)
    # A rare exposure has only its own few days to judge the error by.
    freedom = min(freedom, 2 * (x @ x) ** 2 / (x**4).sum())
    return Slope(
        Estimate.around(slope, float(stdtrit(freedom, 0.975) * error)),
        chance=float(2 * stdtr(freedom, -abs(slope) / error)),
        correlation=float(x @ y / np.sqrt((x @ x) * (y @ y))),
    )


def _centred(values: Floats, known: np.ndarray[tuple[int], np.dtype[np.bool_]]) -> Floats:
    """With zero for a gap, which then adds nothing to any product."""
    return np.where(known, values - values[known].mean(), 0)


def _lagged_products(values: Floats) -> Floats:
    return np.correlate(np.append(values, np.zeros(MEMORY_DAYS)), values)


def _two_sided(by_lag: Floats) -> float:
    """The sum over lags either way, tapered. Never under that of lag zero: gaps can make days seem to alternate."""
    taper = 1 - np.arange(1, MEMORY_DAYS + 1) / (MEMORY_DAYS + 1)
    return float(by_lag[0] + 2 * max(float(taper @ by_lag[1:]), 0))
