"""The kinds of table that makers share. Each is told where its figures lie, and never reads any other column."""

from collections.abc import Callable, Generator, Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from health_agent.core.catalog import METRIC_OF_SLEEP_PART, Metric
from health_agent.core.records import DAY_SECONDS, Moment, Rejected, Skipped
from health_agent.core.tags import tag_name
from health_agent.sources.activities import activity_of
from health_agent.sources.faults import which_person
from health_agent.sources.spreadsheet.vocabulary import Measure
from health_agent.sources.table import CellError
from health_agent.sources.wearables.reading.findings import (
    Contents,
    DayFigure,
    NotWorn,
    SummedSleep,
    TagAnswer,
    TimedFigure,
    Training,
)
from health_agent.sources.wearables.reading.measures import WORKOUT_TOTALS, measure_of
from health_agent.sources.wearables.reading.parts import RecordsReader
from health_agent.sources.wearables.reading.records import TitledRow, TitledRows, Where
from health_agent.sources.wearables.reading.times import DayOf, MomentOf

# Stages are rounded, and a night on the wall clock may hold a change of the clocks.
SLACK_MINUTES = 65

RowTest = Callable[[TitledRow], object]


def each(
    records: Iterable[TitledRow], read: Callable[[TitledRow], Contents], only: RowTest = lambda _: True
) -> Contents:
    """What each record holds. One that cannot be read is rejected by itself."""
    for record in records:
        try:
            if only(record):
                yield from read(record)
        except CellError as error:
            yield Rejected(record.place, str(error))


def unused(what: str) -> RecordsReader:
    """For a table that holds no measurement, and that must not pass for a spreadsheet when it comes alone."""

    def read(records: TitledRows) -> Contents:
        yield Skipped(what, len(records.table.rows))

    return read


@dataclass(frozen=True, kw_only=True)
class _RowReader:
    # Other rows are passed over in silence.
    only: RowTest = lambda _: True

    def __call__(self, records: TitledRows) -> Contents:
        return each(records, self.read, self.only)

    def read(self, record: TitledRow) -> Contents:
        raise NotImplementedError


@dataclass(frozen=True)
class DayTable(_RowReader):
    """A row a day."""

    day: DayOf
    # By the metric's name.
    metrics: Mapping[str, Where]
    # On any other day the totals are a gap, though the device wrote resting calories.
    worn: RowTest = lambda _: True
    # Of several rows for one day, the one for which this is largest counts.
    best: Callable[[TitledRow], float | None] = lambda _: None

    def __call__(self, records: TitledRows) -> Contents:
        best_first = np.argsort(-np.fromiter(map(self._merit, records), float), kind="stable")
        return each(records.selected(best_first), self.read, self.only)

    def read(self, record: TitledRow) -> Contents:
        day = self.day(record)
        if not self.worn(record):
            yield NotWorn(day)
        for metric, value in (yield from _metrics(record, self.metrics)).items():
            yield DayFigure(metric, day, value)

    def _merit(self, record: TitledRow) -> float:
        try:
            return self.best(record) or 0
        except CellError:
            return 0


@dataclass(frozen=True)
class WeighInTable(_RowReader):
    """A row for each time on a scale. A zero was not measured."""

    at: MomentOf
    metrics: Mapping[str, Where]
    # Whose row it is, in words that they would know. Of several people, the person is asked which they are.
    person: Callable[[TitledRow], str] = lambda _: ""
    # Which of them the account belongs to, where the export says. Then nobody need be asked.
    owner: Callable[[TitledRows], str] = lambda _: ""

    def __call__(self, records: TitledRows) -> Contents:
        people = sorted({self.person(record) for record in records} - {""})
        is_own, chosen = np.ones(len(records.table.rows), bool), records.archive.hints.person or self.owner(records)
        # An answer is held to even where a file has one person, who may be someone else.
        if people and (chosen or people[1:]):
            if chosen not in people:
                raise which_person(people, chosen, "weigh-ins")
            is_own = np.fromiter((self.person(record) == chosen for record in records), bool)
            if others := int((~is_own).sum()):
                yield Skipped("other people's weigh-ins", others)
        yield from each(records.selected(is_own), self.read, self.only)

    def read(self, record: TitledRow) -> Contents:
        at = self.at(record)
        for metric, value in (yield from _metrics(record, self.metrics)).items():
            if value:
                yield TimedFigure(metric, at, value)


@dataclass(frozen=True)
class SleepTable(_RowReader):
    """A row for each sleep, already summed. A row with no time asleep is none, whatever its times."""

    start: MomentOf
    end: MomentOf
    # Any of `asleep`, `deep`, `rem`, `light`, `awake` and `in_bed`. With no `asleep`, it is the sum of the stages.
    lengths: Mapping[str, Where]
    is_nap: Callable[[TitledRow], bool | None] = lambda _: None
    # The time that it took to fall asleep, where `start` and `awake` include it.
    latency: Where | None = None

    def read(self, record: TitledRow) -> Contents:
        measures = {part: measure_of(METRIC_OF_SLEEP_PART[part]) for part in self.lengths}
        minutes = {part: value for part in measures if (value := record.figure(self.lengths[part], measures[part]))}
        if "asleep" not in self.lengths:
            minutes["asleep"] = sum(minutes.get(stage, 0) for stage in ("light", "deep", "rem"))
        if not minutes.get("asleep"):
            return
        start, end = self.start(record), self.end(record)
        seconds = end.start - start.start
        if not 0 < seconds <= DAY_SECONDS or minutes["asleep"] > seconds / 60 + SLACK_MINUTES:
            raise CellError("its sleep does not fit between its start and its end")
        latency = record.figure(self.latency, measure_of("sleep_awake")) or 0
        if latency + minutes["asleep"] > seconds / 60:
            latency = 0
        if "awake" in minutes:
            minutes["awake"] = max(0, minutes["awake"] - latency)
        waited = round(60 * latency)
        # The clock at waking decides the night's day.
        yield SummedSleep(Moment(start.start + waited, end.utc_offset), seconds - waited, minutes, self.is_nap(record))


@dataclass(frozen=True)
class WorkoutTable(_RowReader):
    """A row a workout."""

    start: MomentOf
    # The maker's name for the sport, in English where that is known.
    activity: Callable[[TitledRow], str]
    # Any of `minutes`, `distance_km`, `energy_kcal` and `heart_rate_bpm`.
    totals: Mapping[str, Where] = field(default_factory=dict)
    # Without it, a workout ends after its `minutes`.
    end: MomentOf | None = None

    def read(self, record: TitledRow) -> Contents:
        start = self.start(record)
        totals = yield from _figures(record, self.totals, WORKOUT_TOTALS.__getitem__)
        seconds = self.end(record).start - start.start if self.end else round(60 * totals.get("minutes", 0))
        if seconds < 0:
            raise CellError("it ends before it starts")
        spanned = {"minutes": seconds / 60} if seconds else {}
        yield Training(start, seconds, activity_of(self.activity(record)), spanned | totals)


@dataclass(frozen=True)
class TagTable(_RowReader):
    """Rows that say what did or did not happen. One yes makes the day a yes."""

    day: DayOf
    # By the tag's title. None is no answer.
    answers: Callable[[TitledRow], Mapping[str, bool | None]]

    def read(self, record: TitledRow) -> Contents:
        for title, happened in self.answers(record).items():
            if happened is not None and (tag := tag_name(title)):
                yield TagAnswer(tag, self.day(record), happened)


def _metrics(record: TitledRow, places: Mapping[str, Where]) -> Generator[Rejected, None, dict[Metric, float]]:
    figures = yield from _figures(record, places, measure_of)
    return {measure_of(name).metric: value for name, value in figures.items()}


def _figures(
    record: TitledRow, places: Mapping[str, Where], measure: Callable[[str], Measure]
) -> Generator[Rejected, None, dict[str, float]]:
    """One bad cell does not cost the row's others."""
    figures = {}
    for name, where in places.items():
        try:
            if (value := record.figure(where, measure(name))) is not None:
                figures[name] = value
        except CellError as error:
            yield Rejected(f"{record.place}, its {name.replace('_', ' ')}", str(error))
    return figures
