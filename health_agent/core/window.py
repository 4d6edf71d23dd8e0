"""A run of whole days. Daily data is indexed by naive midnights, and a day with no data has no row."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Self, TypeVar

import numpy as np
import pandas as pd

Daily = TypeVar("Daily", "pd.Series[float]", "pd.Series[bool]", pd.DataFrame)


@dataclass(frozen=True)
class Window:
    """A run of days, both ends included."""

    start: date
    end: date

    @classmethod
    def ending(cls, end: date, days: int) -> Self:
        return cls(end - timedelta(days - 1), end)

    @property
    def days(self) -> int:
        return (self.end - self.start).days + 1

    def __contains__(self, day: date) -> bool:
        return self.start <= day <= self.end

    def previous(self, days: int | None = None) -> Self:
        """The window that ends where this one starts; as long as this one unless told."""
        return self.ending(self.start - timedelta(1), days or self.days)

    def of(self, daily: Daily) -> Daily:
        """The rows that fall inside, of data that is oldest first."""
        # Several times as quick as slicing by label, and every finding starts here.
        days = daily.index.to_numpy("datetime64[D]")
        return daily.iloc[days.searchsorted(np.datetime64(self.start)) : days.searchsorted(np.datetime64(self.end) + 1)]
