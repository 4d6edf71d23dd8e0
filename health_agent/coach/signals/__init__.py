"""One signal a file. The order is that of importance: nothing else can be trusted while the data is old or thin."""

from health_agent.coach.signals import (
    calories,
    device_gap,
    exercise,
    freshness,
    logging_gaps,
    missed_sets,
    pace,
    protein,
    recovery,
    sleep,
    stalled_lifts,
    steps,
    weight_trend,
)

SIGNALS = (
    freshness.SIGNAL,
    pace.SIGNAL,
    logging_gaps.SIGNAL,
    device_gap.SIGNAL,
    weight_trend.SIGNAL,
    calories.SIGNAL,
    protein.SIGNAL,
    recovery.SIGNAL,
    sleep.SIGNAL,
    stalled_lifts.SIGNAL,
    missed_sets.SIGNAL,
    steps.SIGNAL,
    exercise.SIGNAL,
)
