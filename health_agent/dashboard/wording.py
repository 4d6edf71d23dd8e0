"""Phrases that several pages use."""

from collections.abc import Collection, Sequence
from datetime import date, datetime

from health_agent.core.amounts import Amount, Interval
from health_agent.core.catalog import CATALOG
from health_agent.core.clock import Clock
from health_agent.core.records import SET_SERIES, SLEEP_SERIES, SUMMED_SLEEP_SERIES, WORKOUT_SERIES
from health_agent.core.tags import tag_labels
from health_agent.findings.freshness import ARRIVING_WITHIN_DAYS
from health_agent.findings.weight import Direction
from health_agent.language.english import capital
from health_agent.language.names import label
from health_agent.language.voice import Voice

FOR_YOUR_DOCTOR = "With your health condition, this is for you and your doctor"
NOT_MEDICAL_ADVICE = "Not medical advice. Talk to a doctor about anything that worries you."

_FOREMOST = (
    "intake", "weight", "steps", "sleep", SLEEP_SERIES, SUMMED_SLEEP_SERIES, WORKOUT_SERIES, SET_SERIES, "protein",
    "active_energy", "resting_heart_rate", "hrv",
)  # fmt: skip
_DIRECTIONS: dict[Direction, str] = {
    "losing": "Losing {rate:size}",
    "gaining": "Gaining {rate:size}",
    "flat": "Holding steady",
    "unclear": "No clear direction",
}


def listed(names: Sequence[str], at_most: int = 4) -> str:
    *first, last = names if len(names) <= at_most + 1 else [*names[:at_most], f"{len(names) - at_most} more"]
    return f"{', '.join(first)} and {last}" if first else last


def in_order(series: Collection[str]) -> list[str]:
    """What the coach leans on comes first, and then the well known."""
    return [name for name in dict.fromkeys([*_FOREMOST, *CATALOG, *sorted(series)]) if name in series]


def ago(day: date, today: date) -> str:
    days = (today - day).days
    if days < 2:
        return "yesterday" if days == 1 else "today"
    if days < 60:
        return f"{days} days ago"
    return f"{days // 30} months ago" if days < 2 * 365 else f"{days // 365} years ago"


def is_old(last_day: date, today: date) -> bool:
    return (today - last_day).days > ARRIVING_WITHIN_DAYS


def dated(day: date, today: date, voice: Voice) -> str:
    return voice.format("{}, {}", day, ago(day, today))


def moment(at: datetime, clock: Clock, voice: Voice) -> str:
    local, today = at.astimezone(clock.zone), clock.today()
    day = ago(local.date(), today) if 0 <= (today - local.date()).days < 2 else local.date()
    return voice.format("{}, {}", day, local.time())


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


def tag_title(name: str) -> str:
    """It is safe in a widget's label, which is Markdown, since a tag's name has only letters and digits."""
    return capital(tag_labels(name)[0])


def data_ends(end: date, today: date, voice: Voice) -> str:
    return f"Your data ends on {dated(end, today, voice)}."
