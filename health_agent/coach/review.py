"""Every signal's verdict on a history."""

from datetime import date

from health_agent.coach.signals import SIGNALS
from health_agent.coach.verdict import STATUS_WORDS, Signal, Verdict, verdict_of
from health_agent.core.history import History


def review(history: History, end: date) -> list[tuple[Signal, Verdict]]:
    """Worst first, and within a status in the order of SIGNALS."""
    verdicts = [(signal, verdict_of(signal, history, end)) for signal in SIGNALS]
    return sorted(verdicts, key=lambda pair: list(STATUS_WORDS).index(pair[1].status))
