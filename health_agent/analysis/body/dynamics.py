"""The model's equations: how food, expenditure and water make the number on the scale."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import pandas as pd

from health_agent.analysis.body.banded import Equation, Floats, Posterior
from health_agent.analysis.body.log import Diary
from health_agent.analysis.body.physiology import ADAPTATION_KCAL_PER_KG, INTAKE_RESPONSE, KCAL_PER_KG

TYPICAL_INTAKE_KCAL = 2400.0
VAGUE_KCAL = 2000.0
VAGUE_KG = 30.0
INTAKE_RESPONSE_SD = 0.12
UNLOGGED_BIAS_KCAL = 250.0
GUT_DAYS = 2.0
GLYCOGEN_DAYS = 7.0
SETTLED_DAYS = 28.0
FOOD_WATER_KG_PER_KCAL = 0.0003
WEEKLY_RHYTHM_KG = 0.12
DIET_START_KG = 0.7
BREAK_DAYS = 21
UNWEIGHED_CHANGE_KG = 0.2


class State(IntEnum):
    TREND = 0
    WATER = 1
    BASE = 2
    HABIT = 3
    INTAKE = 4


class Noise(NamedTuple):
    scale_kg: float
    water_kg: float
    water_days: float
    daily_energy_kcal: float
    expenditure_drift_kcal: float
    habit_drift_kcal: float
    intake_kcal: float


class Dynamics:
    def __init__(self, diary: Diary) -> None:
        self.diary = diary
        n = len(diary.days)
        self.weighed = np.isfinite(diary.weight_kg)
        self.logged = np.isfinite(diary.intake_kcal)
        self.reference_kg = float(np.nanmedian(diary.weight_kg))
        self.usual = float(np.nanmedian(diary.intake_kcal)) if self.logged.any() else TYPICAL_INTAKE_KCAL
        eaten = pd.Series(diary.intake_kcal - self.usual)
        eaten = eaten.fillna(eaten.ewm(span=14).mean().bfill()).fillna(0.0)
        before = pd.concat([pd.Series([eaten[:14].mean()]), eaten[:-1]])

        def recent(days):
            return before.ewm(alpha=1 - np.exp(-1 / days), adjust=False).mean().to_numpy()

        gut = FOOD_WATER_KG_PER_KCAL * (recent(GUT_DAYS) - recent(SETTLED_DAYS))
        glycogen = FOOD_WATER_KG_PER_KCAL * (recent(GLYCOGEN_DAYS) - recent(SETTLED_DAYS))
        t = np.arange(n)
        angle = 2 * np.pi * t / 7
        self.scale_effects = np.zeros((n, 7))
        self.scale_effects[:, :5] = np.c_[
            gut,
            glycogen,
            WEEKLY_RHYTHM_KG * np.sin(angle),
            WEEKLY_RHYTHM_KG * np.cos(angle),
            DIET_START_KG * np.exp(-t / GLYCOGEN_DAYS),
        ]
        self.scale_target = np.nan_to_num(diary.weight_kg - self.reference_kg - gut)
        self.energy_effects = np.zeros((n, 7))
        self.energy_effects[:, 5] = INTAKE_RESPONSE_SD * eaten / KCAL_PER_KG
        self.energy_target = diary.step_kg - INTAKE_RESPONSE * eaten.to_numpy() / KCAL_PER_KG
        self.intake_effects = np.zeros((n, 7))
        self.intake_effects[:, 6] = UNLOGGED_BIAS_KCAL * ~self.logged
        self.adrift = np.convolve(self.weighed, np.ones(2 * BREAK_DAYS + 1))[BREAK_DAYS:-BREAK_DAYS] == 0

    def solve(self, noise: Noise, anchored: bool = True) -> Posterior:
        n = len(self.diary.days)
        first = np.arange(n) == 0
        keep = float(np.exp(-1 / noise.water_days))
        S = State
        on = lambda days, sd: np.where(days, sd, np.inf)
        return Posterior(
            [
                Equation(
                    {S.TREND: 1, S.WATER: 1},
                    on(self.weighed, noise.scale_kg),
                    self.scale_target,
                    effects=self.scale_effects,
                ),
                Equation(
                    {
                        S.TREND: ADAPTATION_KCAL_PER_KG / KCAL_PER_KG - 1,
                        S.BASE: 1 / KCAL_PER_KG,
                        S.INTAKE: -1 / KCAL_PER_KG,
                    },
                    np.hypot(noise.daily_energy_kcal / KCAL_PER_KG, self.diary.step_kg),
                    self.energy_target,
                    {S.TREND: 1},
                    self.energy_effects,
                ),
                Equation({S.WATER: -keep}, noise.water_kg * np.sqrt(1 - keep**2), tomorrow={S.WATER: 1}),
                Equation({S.BASE: -1}, noise.expenditure_drift_kcal, tomorrow={S.BASE: 1}),
                Equation({S.HABIT: -1}, noise.habit_drift_kcal, tomorrow={S.HABIT: 1}),
                Equation({S.INTAKE: 1, S.HABIT: -1}, noise.intake_kcal, effects=self.intake_effects),
                Equation({S.INTAKE: 1}, on(self.logged, 1.0), np.nan_to_num(self.diary.intake_kcal - self.usual)),
                Equation(
                    {S.TREND: -1},
                    on(self.adrift & anchored & (self.diary.step_kg == 0), UNWEIGHED_CHANGE_KG),
                    tomorrow={S.TREND: 1},
                ),
                Equation({S.TREND: 1}, on(first, VAGUE_KG)),
                Equation({S.WATER: 1}, on(first, noise.water_kg)),
                Equation({S.BASE: 1}, on(first, VAGUE_KCAL)),
                Equation({S.HABIT: 1}, on(first, VAGUE_KCAL)),
            ],
            n,
            len(State),
            7,
        )
