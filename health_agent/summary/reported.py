"""Stated conditions and the watch's heart notifications: the facts behind the cautions, without their advice."""

from collections.abc import Iterator
from datetime import timedelta

from health_agent.core import heart_notifications
from health_agent.core.amounts import count
from health_agent.core.history import History
from health_agent.core.person import Condition
from health_agent.core.window import Window
from health_agent.language.voice import Voice
from health_agent.stats.streaks import runs
from health_agent.summary.fitting import latest_spells
from health_agent.summary.sheet import DatedLine

NOTIFICATIONS = {
    heart_notifications.IRREGULAR_RHYTHM: "Irregular rhythm",
    heart_notifications.HIGH_HEART_RATE: "High heart rate",
    heart_notifications.LOW_HEART_RATE: "Low heart rate",
    heart_notifications.LOW_CARDIO_FITNESS: "Low cardio fitness",
}
CONDITION_TITLES: dict[Condition, str] = {
    "pregnancy": "Pregnancy",
    "breastfeeding": "Breastfeeding",
    "kidney": "Kidney disease",
    "liver_or_heart": "A liver or heart condition",
    "diabetes_medicine": "Insulin or other diabetes medicine",
    "eating_disorder": "An eating disorder, now or before",
}


def reported_in(history: History, window: Window, voice: Voice) -> list[DatedLine]:
    conditions = "; ".join(_conditions(history, window, voice))
    return [*([DatedLine("Conditions", f"{conditions}.")] if conditions else []), *_notified(history, window, voice)]


def _conditions(history: History, window: Window, voice: Voice) -> Iterator[str]:
    """Those that held in the span, or hold at the time of the visit."""
    profile = history.profile
    days = [*(window.start + timedelta(n) for n in range(window.days)), history.today]
    for condition, name in CONDITION_TITLES.items():
        if spell := next(filter(None, (profile.recorded_spell(condition, day) for day in reversed(days))), None):
            when = Window(spell.start, spell.end) if spell.end else voice.format("from {}", spell.start)
            yield voice.format("{} (recorded {})", name, when)
        elif profile.conditions and any(profile.is_stated(condition, day) for day in days):
            yield voice.format("{} (stated {})", name, profile.conditions[condition].on)


def _notified(history: History, window: Window, voice: Voice) -> Iterator[DatedLine]:
    for name, title in NOTIFICATIONS.items():
        if (tag := history.tags.get(name)) and len(given := window.of(tag.days[tag.days])):
            days, dates = count(len(given), "days", name), latest_spells(runs(given.index), voice)
            yield DatedLine(title, voice.format("Notified on {}: {}.", days, dates))
