"""The demo's person as Liftosaur would export them."""

import csv
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from health_agent.demo.person import DAYS, Day

STARTS_AT = time(18)
BENCH_STALLS_DAYS_AGO = 70

_HEADER = (
    "Workout DateTime,Program,Day Name,Exercise,Is Warmup Set?,Required Reps,Completed Reps,Is AMRAP?,Required RPE,"
    "Completed RPE,Log RPE?,Required Weight Value,Required Weight Unit,Completed Weight Value,Completed Weight Unit,"
    "Ask Weight?,Completed Reps Time,Target Muscles,Synergist Muscles,Notes"
)
# Lift: (weekdays, first load, last load), in kg.
_PROGRAM = {
    "Squat": ((0, 4), 70, 135),
    "Bench Press": ((0, 4), 55, 100),
    "Deadlift": ((2,), 90, 175),
    "Overhead Press": ((2,), 25, 65),
    "Pull Up": ((2, 4), 0, 0),
}


def write_liftosaur_export(path: Path, days: list[Day], zone: ZoneInfo) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(_HEADER.split(","))
        for day in filter(lambda day: day.lifts, days):
            start = datetime.combine(day.date, STARTS_AT, zone).astimezone(UTC)
            for n, (lift, warmup, planned, done, kg) in enumerate(_sets(day)):
                began, at = (
                    f"{moment:%Y-%m-%dT%H:%M:%S}.000Z" for moment in (start, start + timedelta(minutes=4 * n + 4))
                )
                load = [kg, "kg", kg, "kg"]
                writer.writerow(
                    [
                        began,
                        "Full Body",
                        f"{day.date:%A}",
                        lift,
                        int(warmup),
                        planned,
                        done,
                        0,
                        "",
                        "",
                        0,
                        *load,
                        0,
                        at,
                        "",
                        "",
                        "",
                    ]
                )


def _sets(day: Day) -> Iterator[tuple[str, bool, int, int | None, float]]:
    """(lift, is a warm-up, planned reps, reps done, kg). None is a set that was planned and never done."""
    for lift, (weekdays, first_kg, last_kg) in _PROGRAM.items():
        if day.date.weekday() not in weekdays:
            continue
        stalled = lift == "Bench Press" and day.days_ago < BENCH_STALLS_DAYS_AGO
        progress = 1 - (BENCH_STALLS_DAYS_AGO if stalled else day.days_ago) / DAYS
        kg, reps = round(first_kg + (last_kg - first_kg) * progress), 5 if last_kg else 8
        if kg:
            yield lift, True, 8, 8, kg // 2
        yield lift, False, reps, reps, kg
        yield lift, False, reps, reps, kg
        yield lift, False, reps, 0 if stalled else None if day.days_ago % 11 == 0 else reps, kg
