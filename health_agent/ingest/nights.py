"""Pieces of sleep from several sources become one account of each night."""

from collections.abc import Mapping
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pyarrow as pa

from health_agent.core.overlaps import MISSED_BELOW_SHARE
from health_agent.core.records import Stage
from health_agent.ingest.timeline import DAY, Priority, Seconds, on_timeline

# Pieces closer than this are one sleep.
JOINED_WITHIN_SECONDS = 2 * 3600
# A sleep that ends after this hour belongs to the coming night.
EVENING_HOUR = 18
# A sleep centred in these hours is a nap, unless it is the day's longest and long enough to be a shift worker's night.
NAP_HOURS = (10, 20)
SHORTEST_DAYTIME_NIGHT_MINUTES = 180

_MINUTES = {
    "asleep": (Stage.ASLEEP, Stage.LIGHT, Stage.DEEP, Stage.REM),
    "deep": (Stage.DEEP,),
    "rem": (Stage.REM,),
    "light": (Stage.LIGHT,),
    "awake": (Stage.AWAKE,),
    "in_bed": (Stage.IN_BED,),
}


def night_of(fell_asleep: Seconds, woke: Seconds) -> Seconds:
    """The number of the day that a sleep is filed under. An app may run a night and that day's nap together."""
    began_that_day = fell_asleep // DAY == woke // DAY
    return np.asarray(woke // DAY + (began_that_day & (woke % DAY > EVENING_HOUR * 3600)))


def joined_sleeps(pieces: Mapping[str, pa.Table], zone: ZoneInfo) -> dict[str, pd.DataFrame]:
    """Each source's sleeps, from its pieces."""
    return {
        source: _joined(on_timeline({source: own}, zone, "value").sort_values("start"))
        for source, own in pieces.items()
    }


def summed_sleeps(sleeps: Mapping[str, pa.Table], zone: ZoneInfo) -> dict[str, pd.DataFrame]:
    """Each source's sleeps, as its app summed them."""
    times = {"local_start": "fell_asleep", "local_end": "woke"}
    return {
        source: on_timeline({source: own}, zone, *_MINUTES)[[*times, *_MINUTES]]
        .rename(columns=times)
        .fillna(0)
        .assign(nap=own["nap"].cast(pa.float64()).to_numpy())
        for source, own in sleeps.items()
    }


def reconcile_nights(sleeps: Mapping[str, pd.DataFrame], priority: Priority) -> pd.DataFrame:
    """One row a night, indexed by the number of the day on which it ends. Minutes that no source knows are NaN.

    A day with naps and no night has a row too, with `only_naps` set and the times of those naps.
    """
    all_feed_days = pd.concat(_nights(own).assign(source=source) for source, own in sleeps.items()).reset_index()
    longest = all_feed_days.groupby("day")["asleep"].transform("max")
    ranked = all_feed_days.assign(
        missed=(all_feed_days["asleep"] < MISSED_BELOW_SHARE * longest) | (all_feed_days["asleep"] == 0),
        choice=all_feed_days["source"].map(priority.choice),
        unstaged=all_feed_days[["deep", "rem", "light"]].sum(axis=1) == 0,
        rank=priority.ranks(all_feed_days["source"]),
    ).sort_values(["day", "only_naps", "missed", "choice", "unstaged", "rank"])
    ranked = ranked.replace({column: {0: np.nan} for column in [*_MINUTES, "naps"]})
    nights = ranked.drop_duplicates("day").set_index("day")
    # A phone that knows only the time in bed sees no naps, so those of a watch stand beside its night.
    nights["naps"] = nights["naps"].where(nights["asleep"].notna(), ranked.groupby("day")["naps"].first())
    return nights[["fell_asleep", "woke", *_MINUTES, "naps", "only_naps", "source"]]


def times_of_sleep(nights: pd.DataFrame) -> pd.DataFrame:
    """Each night's bedtime, waking and midpoint, as the minute of the day that a clock showed."""
    began, ended = nights["fell_asleep"], nights["woke"]
    moments = {"bedtime": began, "wake_time": ended, "sleep_midpoint": (began + ended) // 2}
    return pd.DataFrame(moments) % DAY // 60


def _joined(pieces: pd.DataFrame) -> pd.DataFrame:
    """One source's pieces joined into sleeps. Overlapping pieces count once."""
    sleep = (pieces["start"] - pieces["end"].cummax().shift() >= JOINED_WITHIN_SECONDS).cumsum()
    minutes = {}
    for column, stages in _MINUTES.items():
        own = pieces[pieces["value"].isin(stages)]
        fresh = own["end"] - own["start"].clip(lower=own["end"].cummax().shift(fill_value=0))
        minutes[column] = fresh.clip(lower=0).groupby(sleep).sum() / 60
    # The times are those of sleep itself, or of being in bed where that is all there is.
    asleep = pieces["value"].isin(_MINUTES["asleep"])
    timed = pieces[asleep | ~asleep.groupby(sleep).transform("any")].groupby(sleep)
    return pd.DataFrame(
        {"fell_asleep": timed["local_start"].min(), "woke": timed["local_end"].max(), **minutes}
    ).fillna(0)


def _nights(sleeps: pd.DataFrame) -> pd.DataFrame:
    day = pd.Series(night_of(*sleeps[["fell_asleep", "woke"]].to_numpy(np.int64).T), sleeps.index, name="day")
    length = sleeps["asleep"].where(sleeps["asleep"] > 0, sleeps["in_bed"])
    middle_hour = (sleeps["fell_asleep"] + sleeps["woke"]) / 2 % DAY / 3600
    is_main = (length == length.groupby(day).transform("max")) & (length >= SHORTEST_DAYTIME_NIGHT_MINUTES)
    is_nap = middle_hour.between(*NAP_HOURS) & ~is_main
    if "nap" in sleeps:
        is_nap = (sleeps["nap"] == 1) | (is_nap & sleeps["nap"].isna())
    totals = {"fell_asleep": "min", "woke": "max"} | dict.fromkeys(_MINUTES, "sum")
    nights, naps = (sleeps[which].groupby(day[which]).agg(totals) for which in (~is_nap, is_nap))
    without_a_night = naps[~naps.index.isin(nights.index) & (naps["asleep"] > 0)].assign(**dict.fromkeys(_MINUTES, 0.0))
    days = pd.concat([nights.assign(only_naps=False), without_a_night.assign(only_naps=True)])
    return days.assign(naps=naps["asleep"].reindex(days.index, fill_value=0))
