"""The demo's person as Liftosaur would export them."""

import csv
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from health_agent.demo.lifting import sets_of
from health_agent.demo.person import Day

STARTS_AT = time(18)

_HEADER = (
    "Workout DateTime,Program,Day Name,Exercise,Is Warmup Set?,Required Reps,Completed Reps,Is AMRAP?,Required RPE,"
    "Completed RPE,Log RPE?,Required Weight Value,Required Weight Unit,Completed Weight Value,Completed Weight Unit,"
    "Ask Weight?,Completed Reps Time,Target Muscles,Synergist Muscles,Notes"
)


def write_liftosaur_export(path: Path, days: list[Day], zone: ZoneInfo) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(_HEADER.split(","))
        for day in filter(lambda day: day.lifts, days):
            start = datetime.combine(day.date, STARTS_AT, zone).astimezone(UTC)
            for n, (lift, kg, planned, done, warmup) in enumerate(sets_of(day)):
                began, at = (
                    f"{moment:%Y-%m-%dT%H:%M:%S}.000Z" for moment in (start, start + timedelta(minutes=4 * n + 4))
                )
                workout, reps = [began, "Full Body", f"{day.date:%A}"], [int(warmup), planned, done, 0, "", "", 0]
                writer.writerow([*workout, lift, *reps, kg, "kg", kg, "kg", 0, at, "", "", ""])
