"""What cannot be right is refused. What is only unlikely is asked about."""

from collections.abc import Iterator, Mapping
from datetime import date

import pandas as pd

from health_agent.core.catalog import DESCRIPTIONS
from health_agent.core.errors import HealthAgentError
from health_agent.core.history import History
from health_agent.core.periods import EARLIEST
from health_agent.entry.reading import TITLES, Entry
from health_agent.entry.wording import amount_of
from health_agent.findings.foods import KCAL_PER_GRAM
from health_agent.language.voice import Voice

# A weigh-in is held against the middle one of this many, the nearest in time, so that one bad reading misleads nobody.
NEAREST_WEIGH_INS = 3
# How far off it may be: by water, and by each week between. Never as far as pounds are from kilograms.
WATER_SHARE, WEEKLY_SHARE, LARGEST_SHARE = 0.04, 0.01, 0.3
# Further back than this, the year is more likely mistyped.
LONG_AGO_DAYS = 364


class DoubtfulEntryError(HealthAgentError):
    """An entry that is saved only if the person says that it is right."""


def refuse_impossible(entry: Entry, today: date, voice: Voice) -> None:
    if entry.day > today:
        raise HealthAgentError(voice.format("{} has not come yet.", entry.day))
    if entry.day < EARLIEST:
        raise HealthAgentError(voice.format("{} is too long ago.", entry.day))
    for metric, value in _amounts(entry).items():
        low, high = DESCRIPTIONS[metric].possible
        if (metric, value) == ("intake", 0):
            raise HealthAgentError("For a day with no food, mark it as a fast on the Data page's Review tab.")
        if not low < value <= high:
            said = "{} cannot be right: {} must be over {} and at most {}."
            typed, *limits = (amount_of(metric, size) for size in (value, low, high))
            raise HealthAgentError(voice.format(said, typed, TITLES[metric], *limits))


def doubts(entry: Entry, typed_before: Mapping[str, float], history: History, voice: Voice) -> Iterator[str]:
    amounts = _amounts(entry)
    if amounts and not typed_before and (history.today - entry.day).days > LONG_AGO_DAYS:
        yield voice.format("{} is a year or more ago.", entry.day)
    for metric, value in amounts.items():
        if doubt := doubt_of(metric, value, entry.day, history, voice):
            yield doubt
    day = {**typed_before, **entry.values}
    kcal, protein = day.get("intake"), day.get("protein")
    if amounts.keys() - {"weight"} and kcal and protein and KCAL_PER_GRAM["protein"] * protein > kcal:
        said = "{} of protein alone has more than the day's {}."
        yield voice.format(said, amount_of("protein", protein), amount_of("intake", kcal))


def doubt_of(metric: str, value: float, day: date, history: History, voice: Voice) -> str | None:
    """Why this one value is unlikely, if it is."""
    low, high = DESCRIPTIONS[metric].usual
    if metric == "weight" and (nearby := _far_from(value, day, history)):
        said = "{} is far from your nearest weigh-ins, of about {}. Check the number and its unit."
        return voice.format(said, amount_of(metric, value), amount_of(metric, nearby))
    if not low <= value <= high:
        return voice.format("{} is unusual for a day's {}.", amount_of(metric, value), TITLES[metric])
    return None


def _amounts(entry: Entry) -> dict[str, float]:
    return {metric: value for metric, value in entry.values.items() if metric in TITLES and value is not None}


def _far_from(kg: float, day: date, history: History) -> float | None:
    """The person's weight around that day, if this weigh-in is far from it and from any that they confirmed."""
    weigh_ins = history.days("weight")
    weigh_ins = weigh_ins[weigh_ins["flag"] != "outlier"]
    if not len(weigh_ins):
        return None
    days_apart = (weigh_ins.index.to_series() - pd.Timestamp(day)).dt.days.abs()
    nearest = weigh_ins.assign(weeks_apart=days_apart / 7).nsmallest(NEAREST_WEIGH_INS, "weeks_apart")
    usual = float(nearest["value"].median())
    allowed = min(WATER_SHARE + WEEKLY_SHARE * nearest["weeks_apart"].median(), LARGEST_SHARE)
    believed = [usual, *nearest.loc[nearest["flag"] == "confirmed", "value"]]
    return None if any(abs(kg - one) <= allowed * one for one in believed) else usual
