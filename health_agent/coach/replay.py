"""Run the coach over the past, to see whether a signal or a nudge never fires, or always does."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import timedelta

from health_agent.coach.arbiter import advice_of
from health_agent.coach.board import Facts
from health_agent.coach.nudges import NUDGES
from health_agent.coach.signals import SIGNALS
from health_agent.coach.verdict import HABIT_DAYS, Status
from health_agent.core.history import History
from health_agent.findings.daily import first_day, latest_day


@dataclass
class Replay:
    mornings: int = 0
    statuses: dict[str, Counter[Status]] = field(default_factory=lambda: defaultdict(Counter))
    applied: Counter[str] = field(default_factory=Counter)
    spoke_first: Counter[str] = field(default_factory=Counter)


def replay(history: History, every_days: int) -> Replay:
    found, now = Replay(), Facts(history)
    first, last = first_day(history) + timedelta(HABIT_DAYS), latest_day(history) + timedelta(1)
    for days_back in range(0, (last - first).days + 1, every_days):
        facts = now.on(last - timedelta(days_back))
        found.mornings += 1
        for signal in SIGNALS:
            found.statuses[signal.id][facts.status(signal.id)] += 1
        applying = [nudge.id for nudge in NUDGES if advice_of(nudge, facts)]
        found.applied.update(applying)
        found.spoke_first.update(applying[:1])
    return found
