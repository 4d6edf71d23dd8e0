"""Real burn over time: what the coach would have said on a run of days, each from the data up to that day."""

from datetime import timedelta
from functools import lru_cache
from math import ceil

from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.energy import EnergyBalance, energy_balance
from health_agent.findings.weight import usual_window

# Each estimate is a fit of its own, so a longer window spaces them wider.
MOST_ESTIMATES = 13
# Estimates closer together than this share nearly all of their days.
FEWEST_DAYS_APART = 4


@lru_cache(maxsize=4)
def burn_course(history: History, window: Window) -> tuple[EnergyBalance, ...]:
    """Oldest first, and the last is for the window's end. One with no `scale` is a gap."""
    apart = max(FEWEST_DAYS_APART, ceil((window.days - 1) / (MOST_ESTIMATES - 1)))
    ends = [window.end - timedelta(back) for back in reversed(range(0, window.days, apart))]
    # Never shorter than their spacing, so that no logged day goes unseen.
    windows = (Window.ending(end, max(apart, usual_window(history, end).days)) for end in ends)
    return tuple(energy_balance(history, one) for one in windows)
