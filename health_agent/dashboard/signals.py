"""The coach's verdicts as cards. A status has its word, its icon and its border, and not only a colour."""

from collections import Counter
from collections.abc import Sequence

from health_agent.coach.verdict import STATUS_WORDS, Signal, Status, Verdict
from health_agent.core.words import Voice
from health_agent.dashboard.markup import Html, icon, tag

_COUNTED: dict[Status, str] = {"act": "to act on", "watch": "to watch", "unknown": "unknown", "ok": "on track"}


def tally(verdicts: Sequence[tuple[Signal, Verdict]]) -> str:
    counts = Counter(verdict.status for _, verdict in verdicts)
    return ", ".join(f"{number} {_COUNTED[status]}" for status, number in counts.items())


def card(signal: Signal, verdict: Verdict, voice: Voice) -> Html:
    status = tag("span", icon(verdict.status), voice.say(STATUS_WORDS[verdict.status]), css="status")
    dates = tag("span", voice.format("{}", verdict.window), css="muted")
    return tag(
        "article",
        tag("header", status, tag("strong", voice.say(signal.title)), dates),
        tag("p", voice.say(verdict.finding), css="finding"),
        tag("p", "Rule: ", voice.say(signal.rule), css="muted"),
        css=f"signal {verdict.status}",
    )
