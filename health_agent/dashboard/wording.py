"""Phrases that several pages use."""

from datetime import date

from health_agent.core.amounts import Amount, Interval
from health_agent.core.words import Voice, label
from health_agent.findings.freshness import EXPECTED_WITHIN_DAYS
from health_agent.findings.weight import Direction

NOT_MEDICAL_ADVICE = "Not medical advice. Talk to a doctor about anything that worries you."

_DIRECTIONS: dict[Direction, str] = {
    "losing": "Losing {rate:size}",
    "gaining": "Gaining {rate:size}",
    "flat": "Holding steady",
    "unclear": "No clear direction",
}


def ago(day: date, today: date) -> str:
    days = (today - day).days
    if days < 2:
        return "yesterday" if days == 1 else "today"
    if days < 60:
        return f"{days} days ago"
    return f"{days // 30} months ago" if days < 2 * 365 else f"{days // 365} years ago"


def is_old(last_day: date, today: date) -> bool:
    return (today - last_day).days > min(EXPECTED_WITHIN_DAYS.values())


def dated(day: date, today: date, voice: Voice) -> str:
    return voice.format("{}, {}", day, ago(day, today))


def rate_in_words(direction: Direction, rate: Interval, voice: Voice) -> tuple[str, str]:
    """The direction, and how sure it is."""
    likely = "Likely {:size range}" if rate.excludes_zero else "Likely {:range}"
    return voice.format(_DIRECTIONS[direction], rate=rate), voice.format(likely, rate)


def signed(amount: Amount, voice: Voice) -> str:
    """A change that stands alone shows its sign either way."""
    is_a_rise = amount.statistic == "change" and voice.display.rounded(amount.value, amount.unit) > 0
    return "+" * is_a_rise + voice.amount(amount)


def name_of(metric: str, voice: Voice) -> str:
    return voice.say(label(metric))
