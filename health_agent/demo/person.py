"""What really happened to the demo's person, day by day, and which of it was recorded badly."""

import random
from dataclasses import dataclass
from datetime import date, timedelta

DAYS = 730
CUT_DAYS = 98
CUT_INTAKE_KCAL = 2000
WATCH_OVERSTATES_KCAL = 650

# The traps, in days before today.
HOLIDAYS = (*range(45, 52), *range(300, 314))  # no food log, no scale, no gym
HALF_LOGGED = (3, 17, 33, 71)
UNLOGGED = (9, 24)
WATCH_LEFT_AT_HOME = (12, 13, *range(400, 406))
SCALE_TYPO = 6
CHILD_ON_THE_SCALE = 20


@dataclass(frozen=True)
class Day:
    date: date
    days_ago: int
    eaten_kcal: float
    protein_g: float
    burned_kcal: float
    # 1 is a full log, 0 none.
    meals_logged: float
    scale_kg: float | None
    steps: int
    sleep_minutes: int
    resting_heart_rate: int
    hrv_ms: float
    lifts: bool
    run_km: float

    @property
    def wears_watch(self) -> bool:
        return self.days_ago not in WATCH_LEFT_AT_HOME


def live(today: date, for_days: int = DAYS) -> list[Day]:
    """Every day up to and including today. The same seed makes the same person on any date."""
    chance = random.Random(7)
    days, mass_kg, water_kg = [], 90.0, 0.0
    for days_ago in range(for_days, -1, -1):
        day, away, cutting = today - timedelta(days_ago), days_ago in HOLIDAYS, days_ago <= CUT_DAYS
        sleep = chance.gauss(415, 42)
        steps = max(1500, chance.gauss(8600, 2400))
        burned = 2620 + 24 * (mass_kg - 90) + 0.03 * (steps - 8600)
        # A short night brings a bigger appetite: a real association for the tools to find.
        eaten = chance.gauss(3000 if away else CUT_INTAKE_KCAL if cutting else 2670, 170) + 2 * (415 - sleep)
        water_kg = 0.6 * water_kg + chance.gauss(0, 0.28)
        weighs_in = chance.random() < 0.85 and not away
        slip = chance.random() if not cutting else 1
        logged = (
            0.0
            if away or days_ago in UNLOGGED or slip < 0.08
            else 0.25
            if days_ago in HALF_LOGGED or slip < 0.12
            else 1
        )
        scale = round(mass_kg + water_kg, 1)
        odd_readings = {SCALE_TYPO: scale + 10, CHILD_ON_THE_SCALE: 31.4}
        run_km = round(chance.uniform(4, 9), 2)
        days.append(
            Day(
                date=day,
                days_ago=days_ago,
                eaten_kcal=eaten,
                protein_g=chance.gauss(128, 16),
                burned_kcal=burned,
                meals_logged=logged,
                scale_kg=odd_readings.get(days_ago, scale if weighs_in else None),
                steps=round(steps),
                sleep_minutes=round(sleep),
                resting_heart_rate=round(chance.gauss(57, 1.8) + (415 - sleep) / 60),
                hrv_ms=chance.lognormvariate(3.9, 0.16),
                lifts=day.weekday() in (0, 2, 4) and not away,
                run_km=run_km if day.weekday() == 5 else 0,
            )
        )
        mass_kg += (eaten - burned) / 7700
    return days
