"""The one clock. Entry points build it, and everything else is handed it."""

from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class Clock:
    zone: ZoneInfo
    pinned_day: date | None = None

    def now(self) -> datetime:
        now = datetime.now(self.zone)
        return datetime.combine(self.pinned_day, now.timetz()) if self.pinned_day else now

    def today(self) -> date:
        return self.now().date()
