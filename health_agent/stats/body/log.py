"""What the person recorded, and the same laid out day by day."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np
import pandas as pd

from health_agent.stats.arrays import Floats, Mask
from health_agent.stats.daily import day_numbers, values_of

# More than this in a day is a slip of the finger, even on a feast day.
MAX_INTAKE_KCAL = 15_000.0


@dataclass(frozen=True, eq=False)
class BodyLog:
    """Daily series on naive midnights, where a gap has no row. Two logs that say the same are equal."""

    weight_kg: pd.Series[float]  # the day's first reading; may hold typos and other people
    intake_kcal: pd.Series[float]  # fully logged days; a marked fast is 0.0
    half_logged_kcal: pd.Series[float]  # days on which at least this much was eaten
    confirmed_days: frozenset[date] = frozenset()  # weigh-ins that the person vouches for

    def until(self, end: date) -> BodyLog:
        confirmed = frozenset(day for day in self.confirmed_days if day <= end)
        weight, intake, half_logged = (_until(daily, end) for daily in self._series)
        return BodyLog(weight, intake, half_logged, confirmed)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BodyLog) and self._content == other._content

    def __hash__(self) -> int:
        return hash(self._content)

    @property
    def _series(self) -> tuple[pd.Series[float], ...]:
        return self.weight_kg, self.intake_kcal, self.half_logged_kcal

    @cached_property
    def _content(self) -> Hashable:
        return self.confirmed_days, *(np.c_[day_numbers(one), values_of(one)].tobytes() for one in self._series)


@dataclass(frozen=True)
class Diary:
    """One slot a day, NaN for a gap, from the first weigh-in to the morning after the last day."""

    days: pd.DatetimeIndex
    weight_kg: Floats
    intake_kcal: Floats
    least_intake_kcal: Floats
    step_kg: Floats  # a lasting jump before the next morning that food cannot explain, such as a new scale; else 0
    confirmed: Mask

    @classmethod
    def of(cls, log: BodyLog, weigh_ins: pd.Series[float], steps_kg: pd.Series[float], end: date) -> Diary:
        """Of a log that holds nothing after `end`."""
        first = np.datetime64(weigh_ins.index[0], "D")
        days = pd.DatetimeIndex(np.arange(first, np.datetime64(end) + 2))

        def by_day(daily: pd.Series[float]) -> Floats:
            slots = np.full(len(days), np.nan)
            slot = (daily.index.to_numpy("datetime64[D]") - first).astype(int)
            slots[slot[slot >= 0]] = daily.to_numpy()[slot >= 0]
            return slots

        def believable(kcal: Floats) -> Floats:
            return np.where((kcal >= 0) & (kcal <= MAX_INTAKE_KCAL), kcal, np.nan)

        return cls(
            days,
            weight_kg=by_day(weigh_ins),
            intake_kcal=believable(by_day(log.intake_kcal)),
            least_intake_kcal=np.nan_to_num(believable(by_day(log.half_logged_kcal))),
            step_kg=np.nan_to_num(np.roll(by_day(steps_kg), -1)),
            confirmed=days.isin(pd.DatetimeIndex(sorted(log.confirmed_days))),
        )

    @property
    def weighed(self) -> Mask:
        return np.isfinite(self.weight_kg)

    @property
    def logged(self) -> Mask:
        return np.isfinite(self.intake_kcal)

    def part(self, span: slice) -> Diary:
        return Diary(
            self.days[span],
            self.weight_kg[span],
            self.intake_kcal[span],
            self.least_intake_kcal[span],
            self.step_kg[span],
            self.confirmed[span],
        )


def _until(daily: pd.Series[float], end: date) -> pd.Series[float]:
    """The finite values up to and including `end`, one a day."""
    days, values = pd.DatetimeIndex(daily.index), daily.to_numpy(dtype=float, na_value=np.nan)
    kept = np.isfinite(values) & (days <= pd.Timestamp(end)) & ~days.duplicated()
    return pd.Series(values[kept], index=days[kept], name=daily.name).sort_index()
