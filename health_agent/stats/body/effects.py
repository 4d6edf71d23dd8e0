"""The regular ways in which food and the calendar move the scale and expenditure.

Each has a known shape over the days and an unknown size. A shape is scaled so that the size has a standard normal
prior around what is expected of anyone, and the person's own data moves it from there.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from health_agent.stats.arrays import Floats
from health_agent.stats.body.log import Diary

# Food in the gut passes in a couple of days. Glycogen, its water and the body's adaptation take a week or two.
GUT_DAYS = 2.0
ADAPTING_DAYS = 10.0
# Water that stays off this long counts as weight lost, so that the trend keeps to the readings.
SETTLING_DAYS = 60.0
# Expected size and spread between people, for each kcal a day eaten above the settled level.
GUT_KG_PER_KCAL = (0.0005, 0.0004)
GLYCOGEN_KG_PER_KCAL = (0.0003, 0.0003)
# The share of a change in intake that expenditure follows: a tenth by digestion, the rest by adaptation.
INTAKE_RESPONSE = (0.25, 0.07)
# The share of one day's swing that is never stored: digestion again, and whatever was a slip in the log.
SAME_DAY_RESPONSE = (0.1, 0.3)
# Weekends show on the scale as about 0.35% from peak to trough.
WEEKLY_RHYTHM_KG = 0.12
# A log often starts with a diet and its water drop. None is assumed, so a straight fall is read at its full rate.
DIET_START_KG = 0.8
DIET_START_DAYS = 6.0
# Logging again after this long is a new start. Older starts than the latest few no longer touch an estimate.
RESTART_AFTER_DAYS = 21
STARTS_KEPT = 3


@dataclass(frozen=True)
class Effects:
    expected: Floats
    shapes: dict[str, Floats]

    def __add__(self, other: "Effects") -> "Effects":
        return Effects(self.expected + other.expected, self.shapes | other.shapes)


def intake_excess_kcal(diary: Diary, usual_kcal: float) -> Floats:
    """Intake above the usual, with gaps taken at the recent level."""
    excess = pd.Series(diary.intake_kcal - usual_kcal)
    return np.asarray(excess.fillna(excess.ewm(ADAPTING_DAYS).mean().bfill()).fillna(0.0), dtype=np.float64)


def water_kg(diary: Diary, excess_kcal: Floats) -> Effects:
    """What the scale shows on top of the trend."""
    settled = _recent(excess_kcal, SETTLING_DAYS)
    gut = _sized("gut", _recent(excess_kcal, GUT_DAYS) - settled, *GUT_KG_PER_KCAL)
    glycogen = _sized("glycogen", _recent(excess_kcal, ADAPTING_DAYS) - settled, *GLYCOGEN_KG_PER_KCAL)
    day = np.arange(len(excess_kcal))
    rhythm = {wave.__name__: WEEKLY_RHYTHM_KG * wave(2 * np.pi * day / 7) for wave in (np.sin, np.cos)}
    starts = {f"start on day {start}": DIET_START_KG * _water_drop(day, start) for start in _starts(diary)}
    return gut + glycogen + Effects(np.zeros(len(day)), rhythm | starts)


def intake_response_kcal(excess_kcal: Floats) -> Effects:
    """What is burned on top of the base, for having eaten more."""
    recent = _recent(excess_kcal, ADAPTING_DAYS)
    return _sized("lasting", recent, *INTAKE_RESPONSE) + _sized("same day", excess_kcal - recent, *SAME_DAY_RESPONSE)


def _sized(name: str, shape: Floats, expected: float, spread: float) -> Effects:
    return Effects(expected * shape, {name: spread * shape})


def _recent(kcal: Floats, days: float) -> Floats:
    """Each morning's fading memory of the days before. Before the log, intake is taken to be as at its start."""
    before = pd.Series(np.append(kcal[: int(ADAPTING_DAYS)].mean(), kcal[:-1]))
    return before.ewm(alpha=-np.expm1(-1 / days), adjust=False).mean().to_numpy()


def _starts(diary: Diary) -> list[int]:
    logged = np.flatnonzero(diary.logged)
    restarts = logged[np.diff(logged, prepend=0) > RESTART_AFTER_DAYS]
    return [0, *restarts.tolist()][-STARTS_KEPT:]


def _water_drop(day: NDArray[np.int64], start: int) -> Floats:
    """At the first weigh-in the trend is free to begin below the readings. Later it has to settle into the drop."""
    since = np.maximum(day - start, 0)
    return np.exp(-since / DIET_START_DAYS) - (np.exp(-since / SETTLING_DAYS) if start else 0.0)
