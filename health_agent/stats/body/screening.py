"""Tells the person's own weigh-ins from typos and other people, before any model sees them."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from health_agent.stats.arrays import Floats, Mask

# Outside this range a reading is a parcel, a pet or a slipped decimal point.
PLAUSIBLE_KG = (20.0, 400.0)
# Outside this one it is no body, whoever vouches for it.
CONFIRMABLE_KG = (2.0, 700.0)
# How far two readings of one body can lie apart, as a share of it: water overnight, then tissue with each day between.
OVERNIGHT_CHANGE = 0.04
DAILY_CHANGE = 0.002
LARGEST_CHANGE = 0.6
# A jump beyond that is believed (a new scale, a birth) once more than this many readings stay with it.
READINGS_TO_BELIEVE_A_STEP = 10
# With a confirmed reading among them, this many in a row are enough. Fewer do not tell a new level from a passing one.
READINGS_TO_CONFIRM_A_STEP = 3
# A smaller slip shows as a spike: beyond both this share of the body and this many of the person's own deviations.
SPIKE_SHARE = 0.025
SPIKE_DEVIATIONS = 4.5
SPIKE_NEIGHBOURHOOD = "7D"
SD_PER_MEDIAN_DEVIATION = 1.4826


@dataclass(frozen=True)
class Screened:
    weigh_ins: pd.Series[float]
    counted_kg: pd.Series[float]  # the same, with those that stand apart drawn towards the rest
    steps_kg: pd.Series[float]  # each believed jump, on the day of the first reading after it


def screen(readings: pd.Series[float], confirmed_days: frozenset[date]) -> Screened:
    """Keeps the longest chain of readings that one body could have produced, less its spikes, and those confirmed."""
    vouched = readings.index.isin(pd.DatetimeIndex(sorted(confirmed_days)))
    possible = readings.between(*PLAUSIBLE_KG).to_numpy() | (vouched & readings.between(*CONFIRMABLE_KG).to_numpy())
    readings, vouched = readings[possible], vouched[possible]
    if readings.empty:
        return Screened(readings, readings, readings)
    log_kg = np.log(readings.to_numpy())
    day = readings.index.to_numpy().astype("datetime64[D]").astype(float)
    # A confirmed reading that interrupts the rest must not cut those after it off from the chain.
    rest = np.flatnonzero(~(vouched & _interrupts(log_kg)))
    # Close readings stand or fall as a run, so vouching for one reading of a new scale vouches for its neighbours.
    run = np.append(0, np.cumsum(np.abs(np.diff(log_kg[rest])) > OVERNIGHT_CHANGE))
    is_vouched_for = np.isin(run, run[vouched[rest]])
    is_lasting = np.bincount(run)[run] >= READINGS_TO_CONFIRM_A_STEP
    on_a_level = np.isin(run, _best_chain(run, log_kg[rest], day[rest])) | (is_vouched_for & is_lasting)
    level = rest[on_a_level]
    level = level[vouched[level] | ~_is_spike(pd.Series(log_kg[level], index=readings.index[level]))]
    stepped = np.append(False, _is_jump(np.diff(log_kg[level]), np.diff(day[level])))

    # These make no step, which would cancel their value. Each counts against the level that it interrupts.
    apart = np.setdiff1d(np.union1d(np.flatnonzero(vouched), rest[is_vouched_for]), rest[on_a_level])
    beside = level[np.maximum(np.searchsorted(level, apart) - 1, 0)]
    counted_kg = readings.to_numpy(dtype=float, copy=True)
    counted_kg[apart] = np.exp(log_kg[beside] + _damped(log_kg[apart] - log_kg[beside], day[apart] - day[beside]))
    kept = np.union1d(level, apart)
    counted = pd.Series(counted_kg, readings.index)
    return Screened(readings.iloc[kept], counted.iloc[kept], readings.iloc[level].diff()[stepped])


def _interrupts(log_kg: Floats) -> Mask:
    """Far from the reading before or after, while those two agree."""
    is_far, found = np.abs(np.diff(log_kg)) > OVERNIGHT_CHANGE, np.zeros(len(log_kg), dtype=bool)
    found[1:-1] = (is_far[:-1] | is_far[1:]) & (np.abs(log_kg[2:] - log_kg[:-2]) <= OVERNIGHT_CHANGE)
    return found


def _possible_change(days_apart: Floats) -> Floats:
    return np.minimum(OVERNIGHT_CHANGE + DAILY_CHANGE * np.abs(days_apart), LARGEST_CHANGE)


def _is_jump(log_change: Floats, days_apart: Floats) -> Mask:
    return np.abs(log_change) > _possible_change(days_apart)


def _damped(log_change: Floats, days_apart: Floats) -> Floats:
    """In full as far as a body can change. Beyond that, more is always more, but never twice as much."""
    possible = _possible_change(days_apart)
    beyond = np.maximum(np.abs(log_change) - possible, 0)
    return np.clip(log_change, -possible, possible) + np.sign(log_change) * possible * beyond / (possible + beyond)


def _is_spike(log_kg: pd.Series[float]) -> Mask:
    """Far above, or far below, both the days before and any days after. A real change stays, so it is no spike."""

    def departure(readings: pd.Series[float], neighbours: int) -> pd.Series[float]:
        return readings - readings.rolling(SPIKE_NEIGHBOURHOOD, closed="left", min_periods=neighbours).median()

    from_before = departure(log_kg, neighbours=2)
    # With nothing after it, a reading that agrees with the one before may be the start of a real change.
    from_after = departure(log_kg.iloc[::-1], neighbours=1).iloc[::-1].fillna(log_kg.diff())
    if from_before.isna().all():
        return np.zeros(len(log_kg), dtype=bool)
    limit = max(SPIKE_SHARE, SPIKE_DEVIATIONS * SD_PER_MEDIAN_DEVIATION * from_before.abs().median())
    return ((from_before.abs() > limit) & (from_after * np.sign(from_before) > limit)).to_numpy()


def _best_chain(run_of_reading: NDArray[np.int64], log_kg: Floats, day: Floats) -> list[int]:
    """The runs that hold the most readings, less the cost of the jumps between them."""
    _, first, score = np.unique(run_of_reading, return_index=True, return_counts=True)
    last = first + score - 1
    last_log_kg, last_day = log_kg[last], day[last]
    previous = np.full(len(first), -1)
    for run in range(1, len(first)):
        jumps = _is_jump(log_kg[first[run]] - last_log_kg[:run], day[first[run]] - last_day[:run])
        gains = score[:run] - READINGS_TO_BELIEVE_A_STEP * jumps
        best = gains.argmax()
        if gains[best] > 0:
            score[run] += gains[best]
            previous[run] = best
    chain = [int(score.argmax())]
    while previous[chain[-1]] >= 0:
        chain.append(previous[chain[-1]])
    return chain
