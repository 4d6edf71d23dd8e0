"""Samples from overlapping sources become one value a day. Sources are reconciled, never summed.

Each rule takes a frame from `on_timeline` and returns `value` and `source`, indexed by day number.
"""

from collections.abc import Set

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from health_agent.core.overlaps import WHOLE_DAY_SECONDS
from health_agent.core.records import Device
from health_agent.ingest.timeline import DAY, Priority, Seconds

# An instant in the day's last minute, or at its very start, is a day's total if its source wrote nothing else that day.
LAST_MINUTE = DAY - 60


def merged_totals(samples: pd.DataFrame, priority: Priority) -> pd.DataFrame:
    """Each sample counts for the share of its time that no higher source covers. What was typed in is highest."""
    samples = samples[samples["value"] > 0]
    whole_day = _is_day_total(samples)
    merged = _fill_gaps(samples[~whole_day], priority)
    if not whole_day.any():
        return merged
    # A day's total overlaps nothing, so filling gaps with it would count the day twice. It is this or that.
    totals = _best_source(_by_day_and_source(samples[whole_day])["value"].max().reset_index(), priority)
    both = totals.join(merged.add_suffix("_merged"), how="inner")
    gives_way = [
        priority.choice(rival) < priority.choice(source)
        or (
            priority.choice(rival) == priority.choice(source)
            and (priority.devices.get(rival) == Device.WATCH or sums > total)
        )
        for total, source, sums, rival in both[["value", "source", "value_merged", "source_merged"]].to_numpy()
    ]
    totals = totals.drop(both.index[np.array(gives_way, bool)])
    return pd.concat([totals, merged.drop(totals.index, errors="ignore")]).sort_index()


def food_totals(samples: pd.DataFrame, priority: Priority, barred: Set[tuple[int, str]]) -> pd.DataFrame:
    """Each source's sum for each day, best first: the one that the person chose, else the fullest log.

    `barred` holds the (day, source) pairs that lost the day's intake, and with it their say on its nutrients.
    """
    sums = _by_day_and_source(samples, at="local_start")["value"].sum()
    sums = sums[(sums > 0) & ~sums.index.isin(list(barred))] if barred else sums[sums > 0]
    days = sums.reset_index().astype({"source": str})
    days["choice"] = days["source"].map(priority.choice)
    return days.sort_values(["day", "choice", "value", "source"], ascending=[True, True, False, True])


def first_of_each_day(days: pd.DataFrame) -> pd.DataFrame:
    return days.drop_duplicates("day").astype({"source": str}).set_index("day")[["value", "source"]]


def means(samples: pd.DataFrame, priority: Priority) -> pd.DataFrame:
    return _best_source(_by_day_and_source(samples)["value"].mean().reset_index(), priority)


def hourly_means(samples: pd.DataFrame, priority: Priority) -> pd.DataFrame:
    hours = samples.groupby([samples["local_start"] // 3600, "source"], observed=True)["value"].mean().reset_index()
    hours["local_start"] = hours["local_end"] = hours["local_start"] * 3600
    return means(hours, priority)


def first_readings(samples: pd.DataFrame, priority: Priority) -> pd.DataFrame:
    readings = samples.assign(
        day=samples["local_start"] // DAY,
        choice=samples["source"].astype(str).map(priority.choice),
        rank=priority.ranks(samples["source"]),
    )
    return first_of_each_day(readings.sort_values(["day", "choice", "start", "rank"]))


def _by_day_and_source(samples: pd.DataFrame, at: str | None = None) -> "pd.api.typing.DataFrameGroupBy":  # type: ignore[type-arg]
    """Filed under the day of their middle unless told: a resting heart rate can start the evening before."""
    moment = samples[at] if at else (samples["local_start"] + samples["local_end"]) // 2
    return samples.groupby([(moment // DAY).rename("day"), "source"], observed=True)


def _best_source(days: pd.DataFrame, priority: Priority) -> pd.DataFrame:
    return first_of_each_day(days.assign(rank=priority.ranks(days["source"])).sort_values(["day", "rank"]))


def _is_day_total(samples: pd.DataFrame) -> "pd.Series[bool]":
    seconds, time_of_day = samples["end"] - samples["start"], samples["local_start"] % DAY
    at_the_edge = (seconds <= 1) & ((time_of_day >= LAST_MINUTE) | (time_of_day == 0)) & ~samples["typed_in"]
    if at_the_edge.any():
        at_the_edge &= _by_day_and_source(samples, at="local_start")["value"].transform("size") == 1
    return at_the_edge | seconds.between(WHOLE_DAY_SECONDS, 2 * DAY - WHOLE_DAY_SECONDS)


def _fill_gaps(samples: pd.DataFrame, priority: Priority) -> pd.DataFrame:
    start = samples["start"].to_numpy()
    end = np.maximum(samples["end"].to_numpy(), start + 1)
    levels = np.where(samples["typed_in"], -1, priority.ranks(samples["source"]))
    counted = samples["value"].to_numpy().copy()
    for level in np.unique(levels)[1:]:
        own, higher = levels == level, levels < level
        counted[own] *= 1 - _covered_seconds(start[own], end[own], start[higher], end[higher]) / (end - start)[own]

    rows, days, shares = _split_at_midnight(samples["local_start"].to_numpy(), samples["local_end"].to_numpy())
    parts = pd.DataFrame({"day": days, "source": samples["source"].array[rows], "value": counted[rows] * shares})
    by_source = parts.groupby(["day", "source"], observed=True)["value"].sum().reset_index()
    # A day is credited to the source that gave most of it.
    merged = first_of_each_day(by_source.sort_values(["day", "value"], ascending=[True, False]))
    return merged.assign(value=by_source.groupby("day")["value"].sum())


def _covered_seconds(start: Seconds, end: Seconds, by_start: Seconds, by_end: Seconds) -> NDArray[np.float64]:
    """How much of each interval lies inside the union of some others."""
    order = np.argsort(by_start, kind="stable")
    reach = np.maximum.accumulate(by_end[order])
    fresh_from = np.maximum(by_start[order], np.r_[by_start.min(), reach[:-1]])
    so_far = np.cumsum(reach - fresh_from)
    # Time covered up to each moment: it rises inside the union, and is flat outside.
    moments = np.column_stack([fresh_from, reach]).ravel()
    covered = np.column_stack([so_far - (reach - fresh_from), so_far]).ravel()
    return np.asarray(np.interp(end, moments, covered) - np.interp(start, moments, covered))


def _split_at_midnight(start: Seconds, end: Seconds) -> tuple[Seconds, Seconds, NDArray[np.float64]]:
    """For each day that an interval touches: which interval, which day, and what share of the interval."""
    end = np.maximum(end, start + 1)
    days_touched = (end - 1) // DAY - start // DAY + 1
    rows = np.repeat(np.arange(len(start)), days_touched)
    days = start[rows] // DAY + np.arange(len(rows)) - (np.cumsum(days_touched) - days_touched)[rows]
    inside = np.minimum(end[rows], (days + 1) * DAY) - np.maximum(start[rows], days * DAY)
    return rows, days, inside / (end - start)[rows]
