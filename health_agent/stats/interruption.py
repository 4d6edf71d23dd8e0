"""What happened to a daily series from a date on, beyond the course that it was already on.

The days before give a straight course. The effect is how far the days after lie from it, on average.
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd

from health_agent.core.estimate import Estimate
from health_agent.core.window import Window
from health_agent.stats.arrays import Floats
from health_agent.stats.daily import day_numbers, number_of, tamed, values_of, weekly_rhythm
from health_agent.stats.serial_noise import MEMORY_DAYS, Fits, SerialNoise

LEAST_DAYS_BEFORE, LEAST_DAYS_AFTER = 14, 7
# An effect of this many standard errors is found four times in five.
DETECTABLE_ERRORS = 2.9


@dataclass(frozen=True)
class Interruption:
    effect: Estimate
    # The mean that the earlier course would have given over the days after.
    expected: float
    # The middle of those days, as a day's number, and the earlier course's change in a day.
    middle: float
    slope: float

    def course_on(self, day: date) -> float:
        return self.expected + self.slope * (number_of(day) - self.middle)


def interruption(before: pd.Series[float], after: pd.Series[float]) -> Interruption | None:
    """None with too few days on either side."""
    if len(before) < LEAST_DAYS_BEFORE or len(after) < LEAST_DAYS_AFTER:
        return None
    values = np.append(_evened(before), _evened(after, like=before))
    earlier, later = day_numbers(before), day_numbers(after)
    if not values.std():
        return Interruption(Estimate(0, 0, 0), float(values[0]), float(later.mean()), 0)
    fits = Fits.of(values, _design(earlier, later), np.append(earlier, later))
    effect, slope = fits.estimate(), fits.probability @ fits.coefficients[:, 1] / (later[-1] - earlier[0])
    return Interruption(effect, float(values[len(before) :].mean()) - effect.value, float(later.mean()), float(slope))


def smallest_detectable(before: pd.Series[float], planned: Window) -> float | None:
    """The effect that the planned days would probably show, if they are recorded as often as those before."""
    if len(before) < LEAST_DAYS_BEFORE or not (values := _evened(before)).std():
        return None
    earlier = day_numbers(before)
    readings = round(planned.days * len(before) / (np.ptp(earlier) + 1))
    if readings < LEAST_DAYS_AFTER:
        return None
    later = np.linspace(number_of(planned.start), number_of(planned.end), readings)
    noise = Fits.of(values, np.c_[np.ones(len(earlier)), earlier - earlier.mean()], earlier)
    design = np.asfortranarray(_design(earlier, later))
    kinds = SerialNoise.kinds(np.append(earlier, later), MEMORY_DAYS)
    variances = noise.noise_variance * [np.linalg.inv(kind.cross_products(design)[0])[-1, -1] for kind in kinds]
    return DETECTABLE_ERRORS * float(np.sqrt(noise.probability @ variances))


def _design(earlier: Floats, later: Floats) -> Floats:
    """A level and a slope throughout, and a further slope and level after. The last is the mean effect."""
    days = np.append(earlier, later)
    is_after, from_middle = (days > earlier[-1]).astype(float), (days - later.mean()) / np.ptp(days)
    return np.column_stack([np.ones(len(days)), from_middle, is_after * from_middle, is_after])


def _evened(daily: pd.Series[float], like: pd.Series[float] | None = None) -> Floats:
    """Without wild days, or the weekly rhythm that it has, or that `like` has."""
    days, usual = day_numbers(daily), daily if like is None else like
    usual_days = day_numbers(usual)
    rhythm = weekly_rhythm(tamed(values_of(usual), usual_days), usual_days, on=days)
    return tamed(values_of(daily), days) - rhythm
