"""Fits the noise to the person: the most probable values, given their last year and what is typical."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from health_agent.stats.arrays import Floats
from health_agent.stats.body.dynamics import Dynamics, Noise
from health_agent.stats.body.log import Diary

# Scale and water together make the published half a kilogram a day.
TYPICAL = Noise(
    scale_kg=0.3,
    water_kg=0.4,
    water_days=3.0,
    daily_energy_kcal=250.0,
    spell_kcal=110.0,
    habit_drift_kcal=35.0,
    intake_kcal=400.0,
)
# People differ from the typical by a factor of about 1.6, which is this much on a log scale.
SPREAD = 0.5
# Scales and habits change, and a year is enough to measure them.
RECENT_DAYS = 365
# One sweep of the search for each step, on a log scale. More sweeps cost time and change no estimate that matters.
SEARCH_STEPS = (0.6, 0.3)
# The typical day-to-day change in intake counts for as much as this many of the person's own.
TYPICAL_INTAKE_DAYS = 5


def fit_noise(diary: Diary) -> Noise:
    # An odd reading would raise the noise, and so count for less the further off it is. Confirmed ones have no say.
    if (diary.weighed & ~diary.confirmed).any():
        diary = replace(diary, weight_kg=np.where(diary.confirmed, np.nan, diary.weight_kg))
    weighed = np.flatnonzero(diary.weighed)
    recent = diary.part(slice(weighed[weighed > weighed[-1] - RECENT_DAYS][0], weighed[-1] + 2))
    dynamics, intake_kcal = Dynamics(recent), _intake_sd_kcal(recent)
    searched = np.array(TYPICAL[:-1])

    def noise_at(log_ratios: Floats) -> Noise:
        return Noise._make([*searched * np.exp(log_ratios), intake_kcal])

    def log_probability(log_ratios: Floats) -> float:
        return dynamics.log_evidence(noise_at(log_ratios)) - float(np.square(log_ratios / SPREAD).sum()) / 2

    return noise_at(_climb(log_probability, len(searched)))


def _intake_sd_kcal(diary: Diary) -> float:
    """Intake is seen directly, so its noise needs no search."""
    changes = np.diff(diary.intake_kcal[diary.logged])
    squares = np.square(changes).sum() / 2 + TYPICAL_INTAKE_DAYS * TYPICAL.intake_kcal**2
    return float(np.sqrt(squares / (len(changes) + TYPICAL_INTAKE_DAYS)))


def _climb(height: Callable[[Floats], float], dimensions: int) -> Floats:
    """From the origin, along each axis in turn to the top of a parabola, at most two steps away.

    The cost is fixed and so is the reach, so that noiseless or wild data cannot drive a variance to zero or infinity.
    """
    point = np.zeros(dimensions)
    for step in SEARCH_STEPS:
        for stride in step * np.eye(dimensions):
            behind, here, ahead = (height(point + side * stride) for side in (-1, 0, 1))
            bend = max(2 * here - behind - ahead, np.finfo(float).eps)
            point = point + stride * np.clip((ahead - behind) / (2 * bend), -2, 2)
    return point
