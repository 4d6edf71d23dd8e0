"""The model's equations: how food, expenditure and water make the number on the scale."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from health_agent.stats.arrays import Floats, Mask
from health_agent.stats.body import effects
from health_agent.stats.body.banded import Equation, Posterior
from health_agent.stats.body.log import Diary
from health_agent.stats.body.physiology import ADAPTATION_KCAL_PER_KG, KCAL_PER_KG

# So wide that the data alone sets the starting levels.
VAGUE_KG = 30.0
VAGUE_KCAL = 2000.0
# A spell of more or less activity (a training block, a busy month) fades over about this long.
SPELL_DAYS = 45.0
# Lasting change in expenditure, about 100 kcal in a year: too slow to measure in one person, so it is not fitted.
BASE_DRIFT_KCAL = 5.0
# Unlogged days may differ from logged ones, all in the same direction, by about this much.
UNLOGGED_BIAS_KCAL = 200.0
# A logged day is taken as written; its errors are part of `Noise.daily_energy_kcal`.
AS_LOGGED_KCAL = 1.0
# This far from any weigh-in, the last known rate is no guide, and weight just wanders: about 4 kg in a year.
ADRIFT_DAYS = 21
ADRIFT_KG = 0.2


class State(IntEnum):
    """What is unknown on each day. Weights count from the usual weight, and energies from the usual intake."""

    TREND = 0  # kg in the morning, without passing water
    WATER = 1  # kg that lingers for a few days and that food does not explain
    BASE = 2  # kcal burned in the long run
    SPELL = 3  # kcal burned on top of that for some weeks
    HABIT = 4  # kcal eaten on a typical day around this time
    INTAKE = 5  # kcal eaten on this day


class Noise(NamedTuple):
    """How much one person varies: standard deviations, but for `water_days`."""

    scale_kg: float
    water_kg: float
    water_days: float
    daily_energy_kcal: float  # a day's activity and logging errors
    spell_kcal: float
    habit_drift_kcal: float
    intake_kcal: float  # a day around the habit


class Dynamics:
    """One diary's equations, ready to be solved under any noise."""

    def __init__(self, diary: Diary) -> None:
        self.diary = diary
        self.usual_kg = float(np.nanmedian(diary.weight_kg))
        # With no food log, only the difference between intake and expenditure means anything.
        self.usual_kcal = float(np.nanmedian(diary.intake_kcal)) if diary.logged.any() else 0.0
        excess_kcal = effects.intake_excess_kcal(diary, self.usual_kcal)
        self._water_kg = effects.water_kg(diary, excess_kcal)
        self._response_kcal = effects.intake_response_kcal(excess_kcal)
        self._first_day = np.arange(len(diary.days)) == 0

    def log_evidence(self, noise: Noise) -> float:
        """How well this noise explains the diary."""
        return Posterior(self._equations(noise), len(self.diary.days), len(State)).log_evidence

    def solve(self, noise: Noise) -> Posterior:
        return Posterior([*self._equations(noise), self._adrift()], len(self.diary.days), len(State))

    def _equations(self, noise: Noise) -> list[Equation]:
        return [
            self._scale(noise),
            self._energy_balance(noise),
            *self._eating(noise),
            Equation({State.TREND: 1}, _only(self._first_day, VAGUE_KG)),
            *self._fading(State.WATER, noise.water_kg, noise.water_days),
            *self._fading(State.SPELL, noise.spell_kcal, SPELL_DAYS),
            *self._drifting(State.BASE, BASE_DRIFT_KCAL),
            *self._drifting(State.HABIT, noise.habit_drift_kcal),
        ]

    def _scale(self, noise: Noise) -> Equation:
        return Equation(
            {State.TREND: 1, State.WATER: 1},
            effects=self._water_kg.shapes,
            target=np.nan_to_num(self.diary.weight_kg - self.usual_kg - self._water_kg.expected),
            sd=_only(self.diary.weighed, noise.scale_kg),
        )

    def _energy_balance(self, noise: Noise) -> Equation:
        """In kcal: what is stored by tomorrow, plus what is burned, less what is eaten, is nothing."""
        step_kcal = self.diary.step_kg * KCAL_PER_KG
        return Equation(
            {State.TREND: ADAPTATION_KCAL_PER_KG - KCAL_PER_KG, State.BASE: 1, State.SPELL: 1, State.INTAKE: -1},
            tomorrow={State.TREND: KCAL_PER_KG},
            effects=self._response_kcal.shapes,
            # A step is no tissue, so it must not be adapted to either.
            target=step_kcal + ADAPTATION_KCAL_PER_KG * self.diary.step_kg.cumsum() - self._response_kcal.expected,
            sd=np.hypot(noise.daily_energy_kcal, step_kcal),
        )

    def _eating(self, noise: Noise) -> tuple[Equation, Equation]:
        logged = self.diary.logged
        bias = {"unlogged bias": np.where(logged, 0.0, UNLOGGED_BIAS_KCAL)}
        return (
            Equation({State.INTAKE: 1, State.HABIT: -1}, noise.intake_kcal, effects=bias),
            Equation(
                {State.INTAKE: 1},
                target=np.nan_to_num(self.diary.intake_kcal - self.usual_kcal),
                sd=_only(logged, AS_LOGGED_KCAL),
            ),
        )

    def _fading(self, state: State, sd: float, days: float) -> tuple[Equation, Equation]:
        kept = math.exp(-1 / days)
        return (
            Equation({state: 1}, _only(self._first_day, sd)),
            Equation({state: -kept}, sd * math.sqrt(1 - kept**2), tomorrow={state: 1}),
        )

    def _drifting(self, state: State, daily_kcal: float) -> tuple[Equation, Equation]:
        return (
            Equation({state: 1}, _only(self._first_day, VAGUE_KCAL)),
            Equation({state: -1}, daily_kcal, tomorrow={state: 1}),
        )

    def _adrift(self) -> Equation:
        """A belief and not an observation, so it has no part in the evidence."""
        nearby = np.convolve(self.diary.weighed, np.ones(2 * ADRIFT_DAYS + 1))[ADRIFT_DAYS:-ADRIFT_DAYS]
        return Equation({State.TREND: -1}, _only(nearby == 0, ADRIFT_KG), tomorrow={State.TREND: 1})


def _only(days: Mask, sd: float) -> Floats:
    return np.where(days, sd, np.inf)
