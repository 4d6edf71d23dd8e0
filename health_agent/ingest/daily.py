"""One feed's account of some days: a value for each metric, the nights, and what was eaten."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import chain
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd

from health_agent.analysis import days
from health_agent.analysis.nights import joined_sleeps, reconcile_nights, summed_sleeps
from health_agent.analysis.timeline import DAY, Priority, as_days, on_timeline
from health_agent.core.catalog import METRIC_OF_SLEEP_PART, Metric
from health_agent.core.records import SLEEP_SERIES, SUMMED_SLEEP_SERIES, Feed
from health_agent.core.window import Window
from health_agent.ingest.claims import Claim, held_by
from health_agent.ingest.stitching import Part, Stitched, stitch

# A file made sooner than this after the last piece of sleep may have been made in the middle of the night.
AWAKE_FOR = timedelta(minutes=30)

_RULES = {"total": days.merged_totals, "mean": days.means, "hourly": days.hourly_means, "first": days.first_readings}


@dataclass(frozen=True)
class Account:
    # Those that are read together, newest first.
    claims: list[Claim]
    zone: ZoneInfo
    priority: Priority
    load: Callable[[str], list[Part]]

    @property
    def feed(self) -> Feed:
        return self.claims[0].made.feed

    def tables(self, metrics: list[Metric], window: Window) -> dict[str, pd.DataFrame]:
        """Rows for the derived tables, by table name, for the days of the window that the claims hold."""
        parts = defaultdict(list)
        for table, rows in chain(self._metrics(metrics), self._sleep()):
            parts[table].append(rows)
        return {table: self._claimed(pd.concat(rows), window) for table, rows in parts.items()}

    def _claimed(self, rows: pd.DataFrame, window: Window) -> pd.DataFrame:
        rows = window.of(rows.set_axis(pd.DatetimeIndex(as_days(rows.index), name="day"))).reset_index()
        return rows[held_by(self.claims, rows["day"])].assign(feed=self.feed.name)

    def stitched(self, series: str, parts: list[Part] | None = None) -> Stitched | None:
        parts = self.load(series) if parts is None else parts
        stitched = stitch(series, parts, self.zone) if parts else None
        return stitched if stitched and stitched.by_source else None

    def _metrics(self, metrics: list[Metric]) -> Iterator[tuple[str, pd.DataFrame]]:
        lost_intake = None
        for metric in sorted(metrics, key=lambda metric: metric.name != "intake"):
            parts = self.load(metric.name)
            if not (stitched := self.stitched(metric.name, parts)):
                continue
            samples = on_timeline(stitched.by_source, self.zone, "value", "typed_in")
            zeros = samples["value"] == 0
            if metric.rule == "food":
                logs = days.food_totals(samples, self.priority, lost_intake if metric.follows else None)
                values = days.first_of_each_day(logs)
                if metric.name == "intake":
                    lost_intake = pd.MultiIndex.from_frame(logs[logs.duplicated("day")][["day", "source"]])
                    yield from self._foods(parts, values)
            else:
                values = _RULES[metric.rule](samples[~zeros] if metric.zero_is_gap else samples, self.priority)
            if zeros.any():
                # A day of nothing but zeros is kept. Whether it is a gap is for the views to say.
                only_zeros = days.first_readings(samples[zeros], self.priority).drop(values.index, errors="ignore")
                values = pd.concat([values, only_zeros])
            yield "feed_day", values.assign(metric=metric.name, partial=~values.index.isin(stitched.whole_days))

    def _foods(self, intake: list[Part], chosen: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
        """Stitched by themselves, since an app may give a day's total in one file and its foods in another."""
        named = [replace(part, table=part.table.filter(part.table["food"].is_valid())) for part in intake]
        if stitched := self.stitched("intake", [part for part in named if len(part.table)]):
            eaten = on_timeline(stitched.by_source, self.zone, "value", "food")
            eaten["day"] = eaten["local_start"] // DAY
            counts = eaten["source"].astype(str) == eaten["day"].map(chosen["source"])
            eaten = eaten[counts & eaten["day"].isin(stitched.whole_days)]
            yield "feed_food", eaten.groupby(["day", "food"])["value"].sum().rename("kcal").reset_index("food")

    def _sleep(self) -> Iterator[tuple[str, pd.DataFrame]]:
        readers = {SLEEP_SERIES: joined_sleeps, SUMMED_SLEEP_SERIES: summed_sleeps}
        for series, sleeps_of in readers.items():
            if stitched := self.stitched(series):
                yield from self._nights(
                    reconcile_nights(sleeps_of(stitched.by_source, self.zone), self.priority), stitched
                )

    def _nights(self, nights: pd.DataFrame, stitched: Stitched) -> Iterator[tuple[str, pd.DataFrame]]:
        nights = nights.assign(partial=~nights.index.isin(stitched.whole_days))
        for column, metric in METRIC_OF_SLEEP_PART.items():
            values = nights[[column, "source", "partial"]].dropna().rename(columns={column: "value"})
            yield "feed_day", values.assign(metric=metric)
        times = {
            column: nights[column].to_numpy(np.int64).astype("datetime64[s]") for column in ("fell_asleep", "woke")
        }
        as_of = stitched.as_of.astimezone(self.zone).replace(tzinfo=None)
        yield "feed_night", nights.assign(**times, finished=lambda nights: nights["woke"] + AWAKE_FOR <= as_of)
