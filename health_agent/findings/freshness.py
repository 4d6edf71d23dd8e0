"""How long ago each source last reported."""

from dataclasses import dataclass
from datetime import date

from health_agent.core.history import History

# What the coach leans on, and after how many days without it something has probably stopped.
EXPECTED_WITHIN_DAYS = {"intake": 3, "steps": 3, "sleep": 3, "resting_heart_rate": 3, "weight": 8, "lifting": 14}
# A source that stopped this long before the rest was given up, and did not break.
GIVEN_UP_AFTER_DAYS = 90


@dataclass(frozen=True)
class Supply:
    """One kind of data, and the source that gave it last."""

    source: str
    kind: str
    last: date
    age_days: int

    @property
    def lateness(self) -> float:
        """Above 1 when it is overdue."""
        return self.age_days / EXPECTED_WITHIN_DAYS[self.kind]


def supplies(history: History) -> list[Supply]:
    """The most overdue first."""
    latest = {name: (c.latest_source, c.last) for name, c in history.coverage.items() if name in EXPECTED_WITHIN_DAYS}
    if len(history.sets):
        latest["lifting"] = (history.sets["source"].iloc[-1], history.sets.index[-1].date())
    found = [Supply(source, kind, last, (history.today - last).days) for kind, (source, last) in latest.items()]
    youngest = min((supply.age_days for supply in found), default=0)
    return sorted((s for s in found if s.age_days - youngest <= GIVEN_UP_AFTER_DAYS), key=lambda s: -s.lateness)
