"""Metrics and tags as things that may go together: when in the day each happens, and which say the same thing."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache

import pandas as pd

from health_agent.core.catalog import CATALOG, DESCRIPTIONS, GIRTHS, TIMES_OF_SLEEP, is_of_the_night
from health_agent.core.history import History
from health_agent.core.tags import ALCOHOL, PERIOD
from health_agent.core.window import Window
from health_agent.findings.cycle import late_cycle_days
from health_agent.findings.daily import Days, days_of, sources_of
from health_agent.language.names import label, tag_label
from health_agent.language.sentence import Sentence
from health_agent.sources import spreadsheet
from health_agent.stats.arrays import Floats
from health_agent.stats.links import departures

WORKOUT, LATE_CYCLE = "workout", "late_cycle"
# What people most want to know about, in the order in which a review tells it.
HEADLINE_METRICS = (
    "intake", "protein", "steps", "exercise_minutes", "sleep", "bedtime", "resting_heart_rate", "hrv", "vo2_max",
    "blood_pressure_systolic", "body_fat", "waist",
)  # fmt: skip
# Each one that is watched takes time, and gives chance another try. Any other can still be asked about by name.
MOST_OWN_METRICS_WATCHED = 12


class PartOfDay(IntEnum):
    """A night is filed under the day it ends, so it comes first in that day."""

    NIGHT = 0
    MORNING = 1
    DAY = 2


# Members of one family measure the same thing, or one is worked out from another. A metric can be in several.
_FAMILIES = {
    "sleep": "sleep(_.*)?|time_in_bed|heart_rate|stand_(hours|time)|" + "|".join(TIMES_OF_SLEEP),
    "food": "water|caffeine|number_of_alcoholic_beverages",
    "alcohol": "alcohol|number_of_alcoholic_beverages",
    "activity": r"steps|distance.*|\w+_energy|exercise_minutes|flights_climbed|stand_.*|move_time|physical_effort"
    "|(walking|running|cycling|swimming|stair)_.*|push_count|time_in_daylight|heart_rate|vo2_max|.*_sound_.*|.*audio.*",
    "heart": ".*heart_rate.*|hrv|respiratory_rate|vo2_max",
    "pressure": "blood_pressure_.*",
    "body": r"weight|height|waist|body_(fat|water|mass_index)|\w+_mass|(basal|total)_energy|vo2_max|"
    + "|".join(one.metric.name for one in GIRTHS),
    "temperature": ".*temperature",
}
# What the body does, and the person does not choose. It can follow something, and is never offered as a reason.
_RESPONSE = re.compile(
    f"{_FAMILIES['heart']}|{_FAMILIES['pressure']}|{_FAMILIES['body']}|{_FAMILIES['temperature']}|oxygen_saturation"
    "|blood_glucose|sleep_(deep|rem|light)|sleeping_.*|(walking|running|cycling|stair)_.*"
)
_OF_THE_MORNING = re.compile("resting_heart_rate|hrv|respiratory_rate|oxygen_saturation|.*temperature")
_FAMILY_OF_TAG = {ALCOHOL: "alcohol", WORKOUT: "activity", PERIOD: "cycle", LATE_CYCLE: "cycle"}


@dataclass(frozen=True, eq=False)
class Factor:
    name: str
    window: Window
    # For a tag, one for a yes and zero for a no.
    values: "pd.Series[float]"
    sources: list[str]
    # None for a tag.
    days: Days | None = None

    @property
    def label(self) -> Sentence:
        if self.days:
            return label(self.name)
        implied = {WORKOUT: Sentence("workouts", "训练"), LATE_CYCLE: Sentence("menstrual cycle", "生理周期")}
        return implied.get(self.name) or tag_label(self.name)

    @property
    def maker_notes(self) -> list[Sentence]:
        return self.days.maker_notes if self.days else []

    @cached_property
    def families(self) -> set[str]:
        if not self.days:
            return {_FAMILY_OF_TAG.get(self.name, self.name)}
        is_food = self.days.metric.rule == "food" or self.days.metric.follows == "intake"
        named = {family for family, members in _FAMILIES.items() if re.fullmatch(members, self.name)}
        return named | ({"food"} if is_food else set()) or {self.name}

    @cached_property
    def part_of_day(self) -> PartOfDay:
        if self.days and is_of_the_night(self.name):
            return PartOfDay.NIGHT
        is_early = self.days and (self.days.metric.rule == "first" or _OF_THE_MORNING.fullmatch(self.name))
        return PartOfDay.MORNING if is_early else PartOfDay.DAY

    @property
    def can_lead(self) -> bool:
        return not (self.days and _RESPONSE.fullmatch(self.name))

    @property
    def rank(self) -> int:
        """Lower for what speaks better for its family: steps, and not flights climbed."""
        return 0 if not self.days or self.name in HEADLINE_METRICS else 1 if self.name in CATALOG else 2

    @cached_property
    def departures(self) -> Floats:
        return departures(self.values, self.window)


@lru_cache(maxsize=4)
def factors_of(history: History, window: Window) -> list[Factor]:
    """Every metric, every tag, and what the data implies of each day: a workout, and the place in a cycle."""
    return factors_among(history, history.coverage, window)


def factors_among(history: History, names: Iterable[str], window: Window) -> list[Factor]:
    """With these metrics alone, so that no other is read."""
    metrics = (metric_factor(days_of(history, name, window)) for name in names)
    return [one for one in (*metrics, *tag_factors(history, window)) if len(one.values)]


def metric_factor(days: Days) -> Factor:
    return Factor(days.metric.name, days.window, days.counted, sources_of(days.rows), days)


def tag_factors(history: History, window: Window) -> list[Factor]:
    known = {name: (tag.days, tag.sources) for name, tag in history.tags.items()}
    if len(sessions := history.sessions):
        # Outside the training log's own span, a day without a session is unknown.
        logged = pd.date_range(sessions.index[0], sessions.index[-1], unit="s")
        known.setdefault(WORKOUT, (pd.Series(logged.isin(sessions.index), logged), sources_of(window.of(sessions))))
    if PERIOD in known:
        known.setdefault(LATE_CYCLE, (late_cycle_days(history), known[PERIOD][1]))
    return [Factor(name, window, window.of(days).astype(float), sources) for name, (days, sources) in known.items()]


def watched_metrics(history: History) -> list[str]:
    """What is looked at when no metric is named: the headline ones, and columns of the person's own, such as mood."""
    coverage = history.coverage
    own = (name for name in coverage if name not in DESCRIPTIONS and spreadsheet.SOURCE in coverage[name].sources)
    fullest = sorted(own, key=lambda name: -coverage[name].days_with_data)[:MOST_OWN_METRICS_WATCHED]
    return [*(name for name in HEADLINE_METRICS if name in coverage), *fullest]
