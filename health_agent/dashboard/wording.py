"""Phrases that several pages use."""

from datetime import date

from health_agent.core.words import Voice, label
from health_agent.findings.freshness import EXPECTED_WITHIN_DAYS

NOT_MEDICAL_ADVICE = "Not medical advice. Talk to a doctor about anything that worries you."


def ago(day: date, today: date) -> str:
    days = (today - day).days
    if days < 2:
        return "yesterday" if days == 1 else "today"
    if days < 60:
        return f"{days} days ago"
    return f"{days // 30} months ago" if days < 2 * 365 else f"{days // 365} years ago"


def is_old(last_day: date, today: date) -> bool:
    return (today - last_day).days > min(EXPECTED_WITHIN_DAYS.values())


def name_of(metric: str, voice: Voice) -> str:
    return voice.say(label(metric))
