"""Days' steps and calories. The rows are raw: several apps tell of the same minutes, and one may overlap itself."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from statistics import fmean
from typing import NamedTuple

from health_agent.core.overlaps import MISSED_BELOW_SHARE, WHOLE_DAY_SECONDS
from health_agent.core.records import DAY_SECONDS, Moment
from health_agent.sources.wearables.health_connect.database import ACTIVITY, ConnectDatabase
from health_agent.sources.wearables.reading import DayFigure, day_of, measure_of

# Energy is in small calories.
KCAL = 0.001
KCAL_A_DAY_PER_WATT = DAY_SECONDS / 4184


class Portion(NamedTuple):
    """A record, or as much of it as lies in one day. They sort best first."""

    rank: int
    # Of one app's records, the one written last.
    age: float
    start: int
    end: int
    value: float
    app: str


class _DaySum(NamedTuple):
    # The one that gave most of it.
    app: str
    value: float
    seconds: int


def counted_once(portions: Iterable[Portion]) -> _DaySum:
    """Each counts for the share of its time that no better one covers, as in Android's own sums."""
    ordered = sorted(portions)
    origin = min(one.start for one in ordered)
    covered, sums = bytearray(max(one.end for one in ordered) - origin), defaultdict[str, float](float)
    for one in ordered:
        start, end = one.start - origin, one.end - origin
        sums[one.app] += one.value * covered.count(0, start, end) / (end - start)
        covered[start:end] = b"\1" * (end - start)
    return _DaySum(max(sums, key=sums.__getitem__), sum(sums.values()), covered.count(1))


def day_totals(database: ConnectDatabase) -> Iterator[tuple[str, DayFigure]]:
    stepped: dict[str, set[date]] = defaultdict(set)
    for day, portions in _by_day(database, "steps_record_table", "count", "steps", 1):
        for one in portions:
            stepped[one.app].add(day)
        if steps := _sum_of(portions):
            yield steps.app, DayFigure(measure_of("steps").metric, day, round(steps.value))
    by_any_app = set[date]().union(*stepped.values())

    def was_worn(app: str, day: date) -> bool:
        """A watch in a drawer goes on writing resting calories, while the phone may count steps."""
        return not by_any_app or day in stepped.get(app, by_any_app)

    for day, portions in _by_day(database, "active_calories_burned_record_table", "energy", "active_energy", KCAL):
        if burn := _sum_of(portions):
            yield burn.app, DayFigure(measure_of("active_energy").metric, day, burn.value)
    for day, portions in _by_day(database, "total_calories_burned_record_table", "energy", "total_energy", KCAL):
        # Some apps' "total" is of their workouts only.
        if burn := _sum_of([one for one in portions if was_worn(one.app, day)], least_seconds=WHOLE_DAY_SECONDS):
            yield burn.app, DayFigure(measure_of("total_energy").metric, day, burn.value)

    table, rates = "basal_metabolic_rate_record_table", defaultdict(list)
    for record in database.points(table, "basal_metabolic_rate"):
        rate = database.figure(table, record.cells[0], "basal_energy", KCAL_A_DAY_PER_WATT)
        if rate and was_worn(record.app, day := day_of(record.start)):
            rates[day, record.app].append(rate)
    ranks = database.ranks(ACTIVITY)
    for day, app in dict(sorted(rates, key=lambda known: -ranks[known[1]])).items():
        yield app, DayFigure(measure_of("basal_energy").metric, day, fmean(rates[day, app]))


def _sum_of(portions: list[Portion], least_seconds: int = 0) -> _DaySum | None:
    """An app's total for the day does not say when it happened, so it can fill no gaps. It is this or that."""
    totals = [one for one in portions if one.end - one.start >= WHOLE_DAY_SECONDS]
    parts = [one for one in portions if one.end - one.start < WHOLE_DAY_SECONDS]
    total = min(totals, default=None)
    if parts and not (total and total.rank <= min(parts).rank):
        summed = counted_once(parts)
        if summed.seconds >= least_seconds and not (total and summed.value < MISSED_BELOW_SHARE * total.value):
            return summed
    return _DaySum(total.app, total.value, total.end - total.start) if total else None


def _by_day(
    database: ConnectDatabase, table: str, column: str, metric: str, scale: float
) -> Iterator[tuple[date, list[Portion]]]:
    """Only a few days are held at a time."""
    ranks, held = database.ranks(ACTIVITY), defaultdict[int, list[Portion]](list)

    def released(before: float) -> Iterator[tuple[date, list[Portion]]]:
        for number in [number for number in held if number < before]:
            yield day_of(Moment(number * DAY_SECONDS, 0)), held.pop(number)

    for record in database.spans(table, column):
        if not (value := database.figure(table, record.cells[0], metric, scale)):
            continue
        start, seconds = record.start.start, max(record.seconds, 1)
        # No zone puts a later record on a day before yesterday.
        yield from released(start // DAY_SECONDS - 1)
        for number, begins, ends in _cut_at_midnight(record.start, record.end):
            share = value * (ends - begins) / seconds
            held[number].append(Portion(ranks[record.app], -record.written, begins, ends, share, record.app))
    yield from released(float("inf"))


def _cut_at_midnight(start: Moment, end: Moment) -> Iterator[tuple[int, int, int]]:
    """Each day's number, with the instants at which its share begins and ends."""
    begins, ends = start.start, max(end.start, start.start + 1)
    # By the end's own clock, so that a day of 25 hours stays one day.
    first = start.wall // DAY_SECONDS
    for number in range(first, (end.wall - 1) // DAY_SECONDS):
        if (midnight := (number + 1) * DAY_SECONDS - (start.wall - start.start)) >= ends:
            break
        yield number, begins, midnight
        first, begins = number + 1, midnight
    yield first, begins, ends
