"""One import's account of some days: a value for each metric, the nights, and what was eaten."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import chain
from zoneinfo import ZoneInfo

import pandas as pd
import pyarrow as pa

from health_agent.analysis import days
from health_agent.analysis.nights import METRIC_OF_COLUMN, reconcile_nights
from health_agent.analysis.timeline import DAY, Priority, as_days, on_timeline
from health_agent.core.catalog import Metric
from health_agent.core.records import SLEEP_SERIES
from health_agent.core.window import Window
from health_agent.ingest.claims import Claim, reported_at

# A file made sooner than this after the last piece of sleep may have been made in the middle of the night.
AWAKE_FOR = timedelta(minutes=30)

_RULES = {"total": days.merged_totals, "mean": days.means, "hourly": days.hourly_means, "first": days.first_readings}


@dataclass(frozen=True)
class Account:
    claim: Claim
    zone: ZoneInfo
    priority: Priority
    # A series' rows by source; empty if the import has none.
    load: Callable[[str], dict[str, pa.Table]]

    def tables(self, metrics: list[Metric], window: Window) -> dict[str, pd.DataFrame]:
        """Rows for the derived tables, by table name, for the days of the window that this import speaks for."""
        parts = defaultdict(list)
        for table, rows in chain(self._metrics(metrics), self._sleep()):
            parts[table].append(rows)
        return {table: self._claimed(pd.concat(rows), window) for table, rows in parts.items()}

    def _claimed(self, rows: pd.DataFrame, window: Window) -> pd.DataFrame:
        rows = window.of(rows.set_axis(pd.DatetimeIndex(as_days(rows.index), name="day"))).reset_index()
        rows = rows[self.claim.holds(rows["day"])]
        return rows.assign(feed=self.claim.made.feed.name, partial=rows["day"].dt.date == self.claim.partial_day)

    def _metrics(self, metrics: list[Metric]) -> Iterator[tuple[str, pd.DataFrame]]:
        lost_intake = None
        for metric in sorted(metrics, key=lambda metric: metric.name != "intake"):
            if not (tables := self.load(metric.name)):
                continue
            extra = ["food"] if metric.name == "intake" else []
            samples = on_timeline(tables, self.zone, "value", "typed_in", *extra)
            zeros = samples["value"] == 0
            if metric.rule == "food":
                logs = days.food_totals(samples, self.priority, lost_intake if metric.follows else None)
                values = days.first_of_each_day(logs)
                if metric.name == "intake":
                    lost_intake = pd.MultiIndex.from_frame(logs[logs.duplicated("day")][["day", "source"]])
                    yield "feed_food", _foods(samples, values)
            else:
                values = _RULES[metric.rule](samples[~zeros] if metric.zero_is_gap else samples, self.priority)
            if zeros.any():
                # A day of nothing but zeros is kept. Whether it is a gap is for the views to say.
                only_zeros = days.first_readings(samples[zeros], self.priority).drop(values.index, errors="ignore")
                values = pd.concat([values, only_zeros])
            yield "feed_day", values.assign(metric=metric.name)

    def _sleep(self) -> Iterator[tuple[str, pd.DataFrame]]:
        if not (tables := self.load(SLEEP_SERIES)):
            return
        nights = reconcile_nights(on_timeline(tables, self.zone, "value"), self.priority)
        for column, metric in METRIC_OF_COLUMN.items():
            yield (
                "feed_day",
                nights[[column, "source"]].dropna().rename(columns={column: "value"}).assign(metric=metric),
            )
        nights = nights.astype(dict.fromkeys(("fell_asleep", "woke"), "int64"))
        nights = nights.astype(dict.fromkeys(("fell_asleep", "woke"), "datetime64[s]"))
        made_at = reported_at(self.claim.made).astimezone(self.zone).replace(tzinfo=None)
        yield "feed_night", nights.assign(finished=nights["woke"] + AWAKE_FOR <= made_at)


def _foods(samples: pd.DataFrame, chosen: pd.DataFrame) -> pd.DataFrame:
    eaten = samples.assign(day=samples["local_start"] // DAY).dropna(subset="food")
    eaten = eaten[eaten["source"].astype(str) == eaten["day"].map(chosen["source"])]
    return eaten.groupby(["day", "food"])["value"].sum().rename("kcal").reset_index("food")
