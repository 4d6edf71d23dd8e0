"""What readers find in an export, and how it becomes rows. Of two findings of one thing, the first counts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, time
from typing import NamedTuple

import pyarrow as pa

from health_agent.core.catalog import METRIC_OF_SLEEP_PART, Metric
from health_agent.core.records import (
    DAY_SECONDS,
    SAMPLES,
    SLEEPS,
    SUMMED_SLEEP_SERIES,
    WORKOUT_SERIES,
    WORKOUTS,
    Device,
    Moment,
    Reading,
    ReadItem,
    Rows,
    Skipped,
    tag_rows,
)
from health_agent.sources.limits import refuse_endless_findings, refuse_endless_names
from health_agent.sources.table import Stamp


class DayFigure(NamedTuple):
    """A whole day's total or level, in the metric's unit."""

    metric: Metric
    day: date
    value: float


class TimedFigure(NamedTuple):
    """One reading, such as a weigh-in's, in the metric's unit."""

    metric: Metric
    at: Moment
    value: float


class NotWorn(NamedTuple):
    """Makes a gap of this day's steps, energy and other totals, whichever file has them. Its night stands."""

    day: date


class SummedSleep(NamedTuple):
    start: Moment
    seconds: int
    # Of `asleep`, `deep`, `rem`, `light`, `awake` and `in_bed`, those that are known.
    minutes: dict[str, float]
    # None leaves it to the time of day.
    is_nap: bool | None = None


class Training(NamedTuple):
    start: Moment
    seconds: int
    activity: str
    # Of `minutes`, `distance_km`, `energy_kcal` and `heart_rate_bpm`, those that are known.
    totals: dict[str, float]


class TagAnswer(NamedTuple):
    tag: str
    day: date
    happened: bool


Finding = DayFigure | TimedFigure | NotWorn | SummedSleep | Training | TagAnswer
# `Rows` pass straight through, for what is too plentiful to be held, such as steps by the minute.
Contents = Iterator[Finding | ReadItem]


def rows_of(contents: Contents, source: str, device: Device) -> Reading:
    findings = _Findings()
    for item in contents:
        if isinstance(item, ReadItem):
            yield item
        else:
            findings.add(item)
            refuse_endless_findings(len(findings))
    for series, rows, schema in findings.series():
        yield Rows(series, source, pa.Table.from_pylist(rows, schema), device)
    refuse_endless_names(len(findings.tags))
    for tag, answers in findings.tags.items():
        yield replace(tag_rows(tag, source, answers), device=device)
    if gaps := findings.unworn_days():
        yield Skipped("the totals of days when the device was not worn", gaps)


@dataclass
class _Findings:
    days: dict[tuple[Metric, date], float] = field(default_factory=dict)
    readings: dict[tuple[Metric, Moment], float] = field(default_factory=dict)
    not_worn: set[date] = field(default_factory=set)
    # By the number of the day on which they start.
    sleeps: dict[int, list[SummedSleep]] = field(default_factory=lambda: defaultdict(list))
    workouts: dict[int, Training] = field(default_factory=dict)
    tags: dict[str, dict[date, bool]] = field(default_factory=lambda: defaultdict(dict))
    _sleep_count: int = 0

    def __len__(self) -> int:
        return len(self.days) + len(self.readings) + self._sleep_count + len(self.workouts)

    def add(self, found: Finding) -> None:
        match found:
            case DayFigure(metric, day, value):
                self.days.setdefault((metric, day), value)
            case TimedFigure(metric, at, value):
                self.readings.setdefault((metric, at), value)
            case NotWorn(day):
                self.not_worn.add(day)
            case SummedSleep(start):
                number = start.start // DAY_SECONDS
                if not any(_overlap(found, other) for n in (-1, 0, 1) for other in self.sleeps[number + n]):
                    self.sleeps[number].append(found)
                    self._sleep_count += 1
            case Training(start):
                self.workouts.setdefault(start.start, found)
            case TagAnswer(tag, day, happened):
                self.tags[tag][day] = happened or self.tags[tag].get(day, False)

    def unworn_days(self) -> int:
        return len({day for metric, day in self.days if self._is_filler(metric, day)})

    def series(self) -> Iterator[tuple[Metric | str, list[dict[str, object]], pa.Schema]]:
        samples = defaultdict(list)
        for (metric, day), value in self.days.items():
            if not self._is_filler(metric, day):
                samples[metric].append(_whole_day(metric, day) | {"value": value, "typed_in": False})
        for (metric, at), value in self.readings.items():
            samples[metric].append(_when(at, 0) | {"value": value, "typed_in": False})
        yield from ((metric, rows, SAMPLES) for metric, rows in samples.items())
        sleeps = (sleep for of_day in self.sleeps.values() for sleep in of_day)
        yield SUMMED_SLEEP_SERIES, [_when(s.start, s.seconds) | s.minutes | {"nap": s.is_nap} for s in sleeps], SLEEPS
        workouts = [_when(w.start, w.seconds) | w.totals | {"activity": w.activity} for w in self.workouts.values()]
        yield WORKOUT_SERIES, workouts, WORKOUTS

    def _is_filler(self, metric: Metric, day: date) -> bool:
        return day in self.not_worn and metric.rule == "total" and metric.name not in METRIC_OF_SLEEP_PART.values()


def _overlap(a: SummedSleep, b: SummedSleep) -> bool:
    """Whether they share over half of the shorter. The parts of a broken night may touch."""
    shared = min(a.start.start + a.seconds, b.start.start + b.seconds) - max(a.start.start, b.start.start)
    return 2 * shared > min(a.seconds, b.seconds)


def _when(start: Moment, seconds: int) -> dict[str, object]:
    return {"start": start.start, "seconds": seconds, "utc_offset": start.utc_offset}


def _whole_day(metric: Metric, day: date) -> dict[str, object]:
    """With offset 0, so that no zone moves the day. A total spans it, and so is never added to another's."""
    if metric.rule == "total":
        return _when(Moment(Stamp(day, time.min).wall_seconds, 0), DAY_SECONDS - 1)
    return _when(Moment(Stamp(day).wall_seconds, 0), 0)
