"""Whatever was imported, repeated, pushed, marked and undone, the days are those of a folder given only what stands."""

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from itertools import groupby
from zoneinfo import ZoneInfo

import pytest

from health_agent.core.errors import HealthAgentError
from health_agent.ingest import rebuild
from tests.exports import ago, apple, ate, days, lifted, liftosaur, load, meal, sleep, steps, weigh_in, workout
from tests.ingest.test_importing import zipped
from tests.ingest.test_ledger import auto_export, numbers, run_at, short_days
from tests.sources.auto_export import at, metric, walked
from tests.sync.phone import push_at

STEPS = 16
# Few days, across the end of a month, so that reports meet.
DAYS = [ago(n) for n in range(34, 27, -1)]
MARKS = {"intake": ["complete", "half_logged", None], "weight": ["confirmed", "outlier", None]}
ONE_DAY = timedelta(1)


class Reports:
    """Random files and pushes, no two of which are the same. Each is a function of the app that imports it."""

    def __init__(self, chance):
        self.chance = chance

    def any(self):
        files = [self.apple, self.sheet, self.lifts, self.days_file, self.export, self.zip, self.diary]
        made = self.chance.choice([*files, *[self.push] * 4])()
        return made if callable(made) else partial(load, content=made)

    def some_days(self, until=DAYS[-1]):
        days = [day for day in DAYS if day <= until]
        return sorted(self.chance.sample(days, self.chance.randint(1, min(4, len(days)))))

    def amount(self, about):
        return round(about * self.chance.uniform(0.7, 1.3), 3)

    def apple(self):
        made, records = self.chance.choice(DAYS), []
        for day in self.some_days(made):
            records += [steps(self.amount(8000), f"{day} 09:00"), meal(self.amount(2000), f"{day} 12:00")]
            others = [
                weigh_in(self.amount(80), f"{day} 07:00"),
                sleep("AsleepCore", f"{day - ONE_DAY} 23:00", f"{day} 06:00"),
                workout("Running", f"{day} 08:01", f"{day} 08:30"),
                workout("TraditionalStrengthTraining", f"{day} 18:02", f"{day} 18:50"),
            ]
            records += self.chance.sample(others, 2)
        return apple(*records, made=f"{self.chance.choice([made] * 4 + ['2099-01-01'])} 20:00")

    def sheet(self):
        rows = (f"{day},{self.amount(2000):.1f},{self.chance.uniform(78, 82):.2f}\n" for day in self.some_days())
        return "Date,Calories,Weight (kg)\n" + "".join(rows)

    def lifts(self):
        return liftosaur(*(lifted(day, kg=self.amount(100)) for day in self.some_days() for _ in range(2)))

    def zip(self):
        return zipped({"a.csv": self.sheet(), "b.csv": self.lifts(), "c.json": self.days_file()})

    def diary(self):
        return partial(ate, kcal={day: self.amount(2000) for day in self.some_days()}, lost=self.some_days())

    def days_file(self):
        return auto_export(walked((str(self.chance.choice(DAYS[2:5])), self.amount(8000))))

    def export(self):
        metrics, workouts = self.phones(self.some_days())
        return auto_export(*metrics, workouts=workouts)

    def push(self):
        day = self.chance.choice(DAYS[1:])
        metrics, workouts = self.phones([day - ONE_DAY, day])
        when = f"{day} {self.chance.randint(19, 23)}:{self.chance.randrange(60):02}"
        return lambda app: push_at(app, when, *metrics, workouts=workouts, today=ago(0))

    def phones(self, days):
        times = self.chance.choice([[""], [" 08:00", " 17:00"]])
        began = [self.chance.choice([str(day), f"{day - ONE_DAY} 23:00"]) for day in days]
        nights = [
            {"sleepStart": at(start), "sleepEnd": at(f"{day} 07:00"), "totalSleep": self.amount(5)}
            for start, day in zip(began, days, strict=True)
        ]
        metrics = [
            walked(*((f"{day}{time}", self.amount(4000)) for day in days for time in times)),
            metric("dietary_energy", "kcal", *((str(day), self.amount(2000)) for day in days)),
            metric("sleep_analysis", "hr", *nights),
        ]
        runs = [run_at(f"{day} {self.chance.choice(['08', '15'])}", self.chance.randint(20, 40)) for day in days]
        return metrics, self.chance.sample(runs, self.chance.randint(0, len(runs)))


@dataclass(frozen=True)
class Step:
    do: Callable
    # The import's number, and the metric and day of a mark.
    number: int | None = None
    marks: tuple | None = None


@dataclass
class Folder:
    app: object
    # For each marked day, its value at the mark and after every step since.
    judged: dict = field(default_factory=dict)

    def take(self, step):
        if step.marks:
            self.judged[step.marks] = []
        result = step.do(self.app)
        values = {name: days(self.app, name) for name in {name for name, _ in self.judged}}
        for (name, day), seen in self.judged.items():
            seen.append(values[name].get(str(day)))
        return result

    def course(self, marked):
        return [value for value, _ in groupby(self.judged[marked])]

    def state(self, unflagged):
        with self.app.history() as history:
            found = {name: history.days(name).copy() for name in history.coverage}
            found |= {"nights": history.nights, "sessions": history.sessions, "sets": history.sets}
            for name, day in unflagged:
                if name in found:
                    found[name].loc[found[name].index == str(day), "flag"] = ""
            tables = {name: rows.to_csv(float_format="%.6f") for name, rows in found.items()}
            return tables | {"goals": history.goals, "short": short_days(self.app)}


def mark(name, day, word, app):
    # A mark may need a value to judge.
    with suppress(HealthAgentError):
        app.mark_day(name, day, word)


def live(folder, chance):
    """Take random steps, and return those that still stand."""
    reports, standing, ever = Reports(chance), [], []
    for _ in range(STEPS):
        imported = [step for step in standing if step.number]
        kind = chance.choice(["import"] * 5 + ["repeat", "undo"] * 2 + ["mark", "target"]) if imported else "import"
        if kind == "undo":
            standing.remove(undone := chance.choice(imported))
            folder.take(Step(lambda app, number=undone.number: app.importer.undo(number)))
        elif kind == "mark":
            name, day = chance.choice(list(MARKS)), chance.choice(DAYS)
            standing.append(Step(partial(mark, name, day, chance.choice(MARKS[name])), marks=(name, day)))
            folder.take(standing[-1])
        elif kind == "target":
            since, kcal = chance.choice(DAYS), chance.randrange(1800, 2400)
            standing.append(Step(lambda app, since=since, kcal=kcal: app.change_goal(since, intake_kcal=kcal)))
            folder.take(standing[-1])
        else:
            ever.append(step := Step(reports.any()) if kind == "import" else chance.choice(ever))
            before = set(numbers(folder.app))
            number = folder.take(step).import_id or min(set(numbers(folder.app)) - before, default=None)
            # A file that comes again stands once, at its new place.
            earlier = [one for one in standing if one.do is step.do]
            standing = [one for one in standing if one not in earlier]
            standing.append(replace(step, number=number or earlier[0].number))
    return standing


@pytest.mark.parametrize(("seed", "zone"), [(1, "UTC"), (2, "America/Los_Angeles"), (3, "Pacific/Auckland")])
def test_any_sequence_gives_what_a_fresh_folder_gives_for_what_still_stands(open_app, monkeypatch, seed, zone):
    with open_app(zone=ZoneInfo(zone)) as one, open_app(zone=ZoneInfo(zone)) as other:
        lived, fresh = Folder(one), Folder(other)
        for step in live(lived, random.Random(seed)):
            fresh.take(step)
        # A mark is about the value that it saw. Where an undone import showed it another, its flag may differ.
        unflagged = [marked for marked in lived.judged if lived.course(marked) != fresh.course(marked)]
        expected = fresh.state(unflagged)
        assert lived.state(unflagged) == expected
        # So do all days when they are redone, even a few imports at a time.
        monkeypatch.setattr(rebuild, "IMPORTS_READ_AT_ONCE", 2)
        with one.database.writing() as connection:
            connection.execute("UPDATE state SET built_with = '{}'")
        one.importer.catch_up()
        assert lived.state(unflagged) == expected
