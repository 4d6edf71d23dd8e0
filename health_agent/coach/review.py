"""Every signal's verdict on a history."""

from datetime import date

from health_agent.coach.focus import emphasis_of
from health_agent.coach.signals import SIGNALS
from health_agent.coach.verdict import STATUS_WORDS, Signal, Verdict, verdict_of
from health_agent.core.history import History
from health_agent.findings.freshness import GIVEN_UP_AFTER_DAYS


def review(history: History, end: date) -> list[tuple[Signal, Verdict]]:
    """Worst first. Within a status, what the person cares about leads, and the rest is in the order of SIGNALS."""
    first = ("freshness", *emphasis_of(history).signals)
    signals = sorted(SIGNALS, key=lambda signal: first.index(signal.id) if signal.id in first else len(first))
    verdicts = [(signal, verdict_of(signal, history, end)) for signal in signals]
    return sorted(verdicts, key=lambda pair: list(STATUS_WORDS).index(pair[1].status))


def without_a_source(history: History, end: date) -> set[str]:
    """The ids of the signals that rest on something which the person does not record, or has given up."""
    last = {name: known.last for name, known in history.coverage.items()}
    if len(history.sets):
        last["lifting"] = history.sets.index[-1].date()
    recorded = {name for name, day in last.items() if (end - day).days <= GIVEN_UP_AFTER_DAYS}
    return {
        signal.id
        for signal in SIGNALS
        if any(recorded.isdisjoint(source.split("|")) for source in signal.rests_on)
        and verdict_of(signal, history, end).status == "unknown"
    }
