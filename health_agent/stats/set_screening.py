"""Sets whose load or reps look mistyped, as 2255 among sets of 225 does."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from health_agent.stats.arrays import Floats

# A set is judged by its lift's sessions on both sides of it, so that a typo in the first one is found too.
NEARBY_SESSIONS = 11
# Of that many sessions, this is the third best. What was done three times is no typo.
USUAL_QUANTILE = 0.8
# A very long set is believable with a load that is under this share of the usual.
LIGHT_SHARE = 0.75


class Leap(NamedTuple):
    """How far over the usual a typo lies. It must pass both, since a small load can really treble."""

    times: float
    by: float


LOAD_LEAP, REPS_LEAP = Leap(times=3, by=25), Leap(times=4, by=30)


def screen_sets(sets: pd.DataFrame) -> pd.DataFrame:
    """For each set, oldest first: `looks_mistyped`, and the `usual_kg` and `usual_reps` that it was judged by."""
    lift, started = (sets[name].factorize(sort=True)[0] for name in ("lift", "started"))
    # Sessions are numbered by lift, and then by time.
    _, first_set, session = np.unique(lift * len(sets) + started, return_index=True, return_inverse=True)
    loads, reps = (sets[name].to_numpy(float) for name in ("weight_kg", "reps"))
    usual_kg = _usual(loads, session, lift[first_set], LOAD_LEAP)
    usual_reps = _usual(reps, session, lift[first_set], REPS_LEAP)
    is_light = (loads > 0) & (loads < LIGHT_SHARE * usual_kg)
    mistyped = _leaps(loads, usual_kg, LOAD_LEAP) | (_leaps(reps, usual_reps, REPS_LEAP) & ~is_light)
    return pd.DataFrame({"looks_mistyped": mistyped, "usual_kg": usual_kg, "usual_reps": usual_reps}, sets.index)


def _usual(values: Floats, session: NDArray[np.intp], lift_of_session: NDArray[np.intp], leap: Leap) -> Floats:
    """What the lift's nearby sessions reach, or what the set's own session works up to if that is more."""

    def top_of_each_session(of_sets: Floats) -> Floats:
        tops = np.full(len(lift_of_session), np.nan)
        np.fmax.at(tops, session, of_sets)
        return tops

    values = np.where(values > 0, values, np.nan)
    tops = pd.Series(top_of_each_session(values)).dropna()
    nearby = tops.groupby(lift_of_session[tops.index]).rolling(NEARBY_SESSIONS, center=True, min_periods=2)
    of_sessions = np.full(len(lift_of_session), np.nan)
    of_sessions[tops.index] = nearby.quantile(USUAL_QUANTILE, interpolation="lower")
    usual = of_sessions[session]
    # A lift that was done once has only its own sets to go by.
    is_alone = np.isnan(usual)
    usual[is_alone] = pd.Series(values[is_alone]).groupby(session[is_alone]).transform("median")
    worked_up_to = top_of_each_session(np.where(_leaps(values, usual, leap), np.nan, values))[session]
    return np.where(worked_up_to > usual, worked_up_to, usual)


def _leaps(values: Floats, usual: Floats, leap: Leap) -> NDArray[np.bool_]:
    return (values > leap.times * usual) & (values >= usual + leap.by)
