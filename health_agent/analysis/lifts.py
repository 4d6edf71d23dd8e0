"""Strength from working sets."""

import pandas as pd

# Epley's formula holds up to about here (Reynolds 2006).
MOST_REPS_FOR_A_MAX = 10


def with_estimated_max(sets: pd.DataFrame) -> pd.DataFrame:
    """Adds `estimated_max_kg`: NaN for a failed, unloaded or long set."""
    reps, weight = sets["reps"], sets["weight_kg"]
    estimate = (weight * (1 + reps / 30)).where(reps > 1, weight)
    return sets.assign(estimated_max_kg=estimate.where(reps.between(1, MOST_REPS_FOR_A_MAX) & (weight > 0)))


def by_weight(sets: pd.DataFrame) -> pd.DataFrame:
    """The sets that were lifted, heaviest first; then by reps, which is all that body weight has; then the earliest."""
    done = sets[~sets["failed"]]
    return done.sort_values(["weight_kg", "reps", "started"], ascending=[False, False, True])


def volume_kg(sets: pd.DataFrame) -> float:
    """Reps times added load. Help from a machine is not negative work."""
    return float((sets["reps"] * sets["weight_kg"].clip(lower=0)).sum())
