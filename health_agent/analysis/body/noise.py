"""Fits the noise to the person."""

import numpy as np

from health_agent.analysis.body.dynamics import Dynamics, Noise
from health_agent.analysis.body.log import Diary

TYPICAL = Noise(0.25, 0.35, 3.0, 200.0, 12.0, 30.0, 400.0)
SPREAD = Noise(0.7, 0.5, 0.5, 0.5, 0.5, 0.5, 0.7)
LEAST = Noise(0.05, 0.05, 0.5, 50.0, 3.0, 10.0, 50.0)
RECENT_DAYS = 365
STEPS = (0.7, 0.35, 0.2)


def fit_noise(diary: Diary) -> Noise:
    weighed = np.flatnonzero(np.isfinite(diary.weight_kg))
    dynamics = Dynamics(diary.part(slice(weighed[weighed > weighed[-1] - RECENT_DAYS][0], weighed[-1] + 2)))

    def score(point):
        return (
            dynamics.solve(Noise(*np.exp(point)), False).log_evidence
            - 0.5 * np.square((point - np.log(TYPICAL)) / SPREAD).sum()
        )

    point = np.log(TYPICAL)
    best = score(point)
    for step in STEPS:
        for axis in np.eye(len(point)):
            below, above = score(point - step * axis), score(point + step * axis)
            bend = max(2 * best - below - above, 1e-9)
            point = np.maximum(point + axis * step * np.clip((above - below) / (2 * bend), -2, 2), np.log(LEAST))
            best = score(point)
    return Noise(*np.exp(point))
