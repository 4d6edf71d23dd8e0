"""The days to look at for one kind of data, which may have stopped before the rest."""

from datetime import date

from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.daily import latest_day

# A shorter silence is a gap in the present. After this long, the weeks that the coach reads would be empty.
STOPPED_AFTER_DAYS = 14


def span_of(history: History, *metrics: str) -> Window | None:
    """The days that these metrics share; None if there are none."""
    found = [history.coverage[metric] for metric in metrics if metric in history.coverage]
    if len(found) < len(metrics):
        return None
    first, last = max(one.first for one in found), min(one.last for one in found)
    return span_between(history, first, last) if first <= last else None


def span_between(history: History, first: date, last: date) -> Window:
    """It ends where every other window does, unless the data has stopped."""
    latest = latest_day(history)
    return Window(first, last if (latest - last).days >= STOPPED_AFTER_DAYS else latest)
