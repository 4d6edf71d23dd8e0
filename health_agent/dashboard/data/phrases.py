"""Small pieces of wording and markup that the parts of this page share."""

from collections.abc import Collection, Sequence
from datetime import datetime

from health_agent.app import App
from health_agent.coach.verdict import Status
from health_agent.core.catalog import CATALOG
from health_agent.core.records import SET_SERIES, SLEEP_SERIES, SUMMED_SLEEP_SERIES, WORKOUT_SERIES
from health_agent.dashboard.folders import voice_of
from health_agent.dashboard.markup import Html, icon, tag
from health_agent.dashboard.wording import ago

_FOREMOST = (
    "intake",
    "weight",
    "steps",
    SLEEP_SERIES,
    SUMMED_SLEEP_SERIES,
    WORKOUT_SERIES,
    SET_SERIES,
    "protein",
    "active_energy",
    "resting_heart_rate",
)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(names: Sequence[str], at_most: int = 4) -> str:
    *first, last = names if len(names) <= at_most + 1 else [*names[:at_most], f"{len(names) - at_most} more"]
    return f"{', '.join(first)} and {last}" if first else last


def in_order(series: Collection[str]) -> list[str]:
    """What the coach leans on comes first, and then the well known."""
    return [name for name in dict.fromkeys([*_FOREMOST, *CATALOG, *sorted(series)]) if name in series]


def moment(at: datetime, app: App) -> str:
    local, today = at.astimezone(app.settings.zone), app.clock.today()
    day = ago(local.date(), today) if 0 <= (today - local.date()).days < 2 else local.date()
    return voice_of(app).format("{}, {}", day, local.time())


def badge(tone: Status, text: str) -> Html:
    return tag("span", icon(tone), text, css=f"status {tone}")


def material(name: str) -> Html:
    return tag("span", name, css="icon", **{"aria-hidden": "true"})
