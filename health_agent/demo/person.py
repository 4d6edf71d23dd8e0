"""What really happened to the demo's person, day by day, and which of it was recorded badly.

They gained, held, cut for six months, and have been stuck since. Every day below is a number of days before today.
"""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

# One under which the noise leaves each figure below close to its truth.
SEED = 142
DAYS = 425

# Each phase begins on its day, and lasts until the next. The gain begins with the data.
HOLD_DAYS, CUT_DAYS, PLATEAU_DAYS = 350, 250, 68
GAIN_INTAKE_KCAL, HOLD_INTAKE_KCAL, CUT_INTAKE_KCAL = 3150, 2850, 2150
GOAL_KG = 78

# What the body burns: this much at the first weight and the usual steps, and more for each further kg and step.
FIRST_KG, FIRST_BURN_KCAL = 92, 2770
KCAL_PER_KG_CARRIED, KCAL_PER_STEP = 24, 0.045
KCAL_PER_KG_LOST = 7700
WATCH_OVERSTATES_KCAL = 700

# The plateau's causes, beside a lighter body. Both begin with it.
WEEKDAY_CREEP_KCAL, WEEKEND_CREEP_KCAL = 100, 625
USUAL_STEPS, STEPS_DROP = 9700, 2500

# The one drift, in a straight line from the first day to today.
FIRST_HRV_MS, LAST_HRV_MS = 43, 56

PROTEIN_G = 128
SLEEP_MINUTES, WEEKEND_LIE_IN_MINUTES = 425, 20
RESTING_BPM = 56
VO2_MAX = 43

# The links. An hour's less sleep acts on the day that the night ends, and an evening's drink on the next day.
SHORT_HOUR_ADDS_KCAL, SHORT_HOUR_ADDS_BPM = 120, 1
ALCOHOL_ADDS_BPM, ALCOHOL_HRV_FACTOR = 5, 0.82

# Each day of the illness, and what it adds to the resting heart rate. HRV and steps fall with it.
ILLNESS_ADDS_BPM = {42: 12, 41: 17, 40: 16, 39: 12}
TRIPS = (range(152, 159), range(300, 310))  # no food log, no scale, no gym
TRIP_INTAKE_KCAL = 2750
# Taken for sleep, to which it does nothing.
MAGNESIUM = range(5, 33)

# How much of a day's noise is still there on the next. Runs and drinks break up steps and the heart's figures,
# so theirs is higher, which leaves every metric with a day-to-day correlation of about 0.3 to 0.5.
MEMORY = dict.fromkeys(("sleep", "intake", "protein", "water", "vo2"), 0.45) | {
    "steps": 0.55,
    "hrv": 0.55,
    "pulse": 0.7,
}

# The traps. Before the last of the half-logged days, the food log also slips by chance.
HALF_LOGGED = (3, 17, 33, 71)
UNLOGGED = (9, 24)
WATCH_LEFT_AT_HOME = (12, 13, *range(400, 406))
SCALE_TYPO = 6
CHILD_ON_THE_SCALE = 20

# Weekly rhythms, from Monday. The first two add up to nothing.
_WEEKLY_KCAL = (-70, -70, -60, -50, 20, 140, 90)
_WEEKLY_WATER_KG = (0.15, 0.05, 0, -0.05, -0.15, -0.1, 0.1)
_WEEKLY_THIRST = (1, 2, 3, 3, 5, 5, 1)
# Weekday: (how often they run on it, the usual km).
_RUNS = {1: (0.4, 4), 5: (0.9, 6.5)}
_STEPS_PER_KM_RUN = 600  # beyond the walking that a run replaces
_USUAL_KM_A_DAY = sum(often * km for often, km in _RUNS.values()) / 7


@dataclass(frozen=True)
class Run:
    km: float
    minutes: float
    heart_rate: int


@dataclass(frozen=True)
class Day:
    date: date
    days_ago: int
    eaten_kcal: float
    protein_g: float
    burned_kcal: float
    # In the morning, without the water that the scale also weighs.
    mass_kg: float
    # 1 is a full log, 0 none.
    meals_logged: float
    scale_kg: float | None
    steps: int
    sleep_minutes: int
    resting_heart_rate: int
    hrv_ms: float
    vo2_max: float
    lifts: bool
    run: Run | None
    drinks: bool
    says_if_drank: bool

    @property
    def wears_watch(self) -> bool:
        return self.days_ago not in WATCH_LEFT_AT_HOME


def live(today: date, for_days: int = DAYS) -> list[Day]:
    """Every day up to and including today. It is the same story on any date, with its weekends on real ones."""
    noises = {name: _noise(name, memory) for name, memory in MEMORY.items()}
    days: list[Day] = []
    mass_kg: float = FIRST_KG
    for days_ago in range(for_days, -1, -1):
        day, chance = today - timedelta(days_ago), random.Random(f"{SEED} day {days_ago}")
        noise = {name: next(values) for name, values in noises.items()}
        fever_bpm, hungover = ILLNESS_ADDS_BPM.get(days_ago, 0), bool(days) and days[-1].drinks
        hours_short = -0.7 * noise["sleep"]
        weighs_in, slip, says_if_drank = chance.random() < 0.87, chance.random(), chance.random() < 0.88
        run = None if fever_bpm else _run(day, chance)
        steps = _steps(days_ago, run, noise["steps"])
        eaten = _usual_intake(day, days_ago) + SHORT_HOUR_ADDS_KCAL * hours_short + 170 * noise["intake"]
        burned = FIRST_BURN_KCAL + KCAL_PER_KG_CARRIED * (mass_kg - FIRST_KG) + KCAL_PER_STEP * (steps - USUAL_STEPS)
        scale = round(mass_kg + _WEEKLY_WATER_KG[day.weekday()] + 0.35 * noise["water"], 1)
        odd_readings = {SCALE_TYPO: scale + 10, CHILD_ON_THE_SCALE: 31.4}
        pulse = RESTING_BPM + SHORT_HOUR_ADDS_BPM * hours_short + ALCOHOL_ADDS_BPM * hungover + fever_bpm
        hrv = LAST_HRV_MS - (LAST_HRV_MS - FIRST_HRV_MS) * min(days_ago / DAYS, 1)
        days.append(
            Day(
                date=day,
                days_ago=days_ago,
                eaten_kcal=eaten,
                protein_g=PROTEIN_G + 16 * noise["protein"],
                burned_kcal=burned,
                mass_kg=mass_kg,
                meals_logged=_meals_logged(days_ago, slip),
                scale_kg=odd_readings.get(days_ago, scale if weighs_in and not is_away(days_ago) else None),
                steps=steps,
                sleep_minutes=round(SLEEP_MINUTES + WEEKEND_LIE_IN_MINUTES * (day.weekday() > 4) - 60 * hours_short),
                resting_heart_rate=round(pulse + 2.3 * noise["pulse"]),
                hrv_ms=hrv * (ALCOHOL_HRV_FACTOR if hungover else 1) * math.exp(0.13 * noise["hrv"] - fever_bpm / 35),
                vo2_max=VO2_MAX + 0.5 * noise["vo2"],
                lifts=day.weekday() in (0, 2, 4) and not is_away(days_ago) and not fever_bpm,
                run=run,
                drinks=_drinks(day, days_ago) and not fever_bpm,
                says_if_drank=says_if_drank,
            )
        )
        mass_kg += (eaten - burned) / KCAL_PER_KG_LOST
    return days


def _noise(name: str, memory: float) -> Iterator[float]:
    """Noise with a deviation of one that remembers yesterday. Each has its own seed, so none shifts another."""
    chance = random.Random(f"{SEED} {name}")
    value = chance.gauss()
    while True:
        yield value
        value = memory * value + math.sqrt(1 - memory**2) * chance.gauss()


def is_away(days_ago: int) -> bool:
    return any(days_ago in trip for trip in TRIPS)


def _usual_intake(day: date, days_ago: int) -> float:
    if is_away(days_ago):
        return TRIP_INTAKE_KCAL
    creep = WEEKEND_CREEP_KCAL if day.weekday() > 4 else WEEKDAY_CREEP_KCAL
    phases = {
        PLATEAU_DAYS: CUT_INTAKE_KCAL + creep,
        CUT_DAYS: CUT_INTAKE_KCAL,
        HOLD_DAYS: HOLD_INTAKE_KCAL,
        DAYS: GAIN_INTAKE_KCAL,
    }
    # A longer life, as the benchmarks ask for, holds its first weight until the story begins.
    kcal = next((kcal for began, kcal in phases.items() if days_ago <= began), FIRST_BURN_KCAL)
    return kcal + _WEEKLY_KCAL[day.weekday()]


def _steps(days_ago: int, run: Run | None, noise: float) -> int:
    usual = USUAL_STEPS - STEPS_DROP * (days_ago <= PLATEAU_DAYS) - _STEPS_PER_KM_RUN * _USUAL_KM_A_DAY
    spread = 0.21
    walked = usual * math.exp(spread * noise - spread**2 / 2) * (0.5 if days_ago in ILLNESS_ADDS_BPM else 1)
    return round(walked + _STEPS_PER_KM_RUN * (run.km if run else 0))


def _meals_logged(days_ago: int, slip: float) -> float:
    may_slip = days_ago > max(HALF_LOGGED)
    if is_away(days_ago) or days_ago in UNLOGGED or (may_slip and slip < 0.05):
        return 0
    return 0.25 if days_ago in HALF_LOGGED or (may_slip and slip < 0.09) else 1


def _drinks(day: date, days_ago: int) -> bool:
    """Whether it is one of the one or two evenings of its calendar week."""
    chance = random.Random(f"{SEED} drinks {(days_ago + day.weekday()) // 7}")
    return day.weekday() in chance.choices(range(7), _WEEKLY_THIRST, k=chance.choice((1, 2, 2)))


def _run(day: date, chance: random.Random) -> Run | None:
    often, usual_km = _RUNS.get(day.weekday(), (0, 0))
    if chance.random() >= often:
        return None
    km, effort = round(usual_km * chance.lognormvariate(0, 0.22), 2), chance.gauss()
    minutes_per_km = 5.9 * (km / 5) ** 0.06 - 0.22 * effort + chance.gauss(0, 0.1)
    return Run(km, km * minutes_per_km, round(chance.gauss(151 + 6 * effort, 3)))
