"""Bring the derived tables in line with the imports that stand. A year at a time, so that memory stays flat."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, partial
from zoneinfo import ZoneInfo

import pandas as pd
import pyarrow as pa

from health_agent.analysis.timeline import Priority
from health_agent.core.records import Device
from health_agent.core.window import Window
from health_agent.ingest.claims import Claim, newest_first
from health_agent.ingest.daily import Account
from health_agent.ingest.training import training_tables
from health_agent.store import blocks, derived, imports
from health_agent.store.migrations import Connection

# Raise this when a rule in `analysis` changes what samples add up to. Stored data is then redone on first use.
RULES_VERSION = 1

# Each daily table, and what a later report of the same thing has in common with an earlier one.
_DAILY_TABLES = {"feed_day": ["metric", "day"], "feed_night": ["day"], "feed_food": ["day", "food"]}


@dataclass(frozen=True)
class Recipe:
    """The choices that days depend on."""

    zone: ZoneInfo
    source_order: Sequence[str] = ()

    def stamp(self) -> dict[str, object]:
        return {"zone": self.zone.key, "source_order": list(self.source_order), "rules": RULES_VERSION}


class Rebuilder:
    def __init__(self, connection: Connection, recipe: Recipe) -> None:
        self._connection = connection
        self._recipe = recipe
        self._metrics = list(imports.known_metrics(connection).values())
        self._keys = cache(partial(blocks.list_blocks, connection))
        by_feed = defaultdict(list)
        for made in imports.standing_imports(connection).values():
            by_feed[made.feed.name].append(made)
        self._claims = defaultdict(list, {feed: newest_first(made, recipe.zone) for feed, made in by_feed.items()})

    def everything(self) -> None:
        for feed in list(self._claims):
            self.days(feed, derived.EVER)
        self.training()
        derived.set_built_with(self._connection, self._recipe.stamp())

    def days(
        self, feed: str, span: Window, cause: int | None = None, progress: Callable[[float], None] = lambda _: None
    ) -> None:
        """Redo one feed's days within a span. Revisions are put down to the import that is the `cause`."""
        claims = self._claims[feed]
        spanned = {year for claim in claims for year in range(claim.span.start.year, claim.span.end.year + 1)}
        years = sorted(year for year in spanned if span.start.year <= year <= span.end.year)
        for done, year in enumerate(years):
            progress(done / len(years))
            self._stage(claims, Window(max(span.start, date(year, 1, 1)), min(span.end, date(year, 12, 31))))
        if cause is not None:
            derived.record_revisions(self._connection, cause, span, feed)
        for table in _DAILY_TABLES:
            derived.replace(self._connection, table, span, feed)

    def training(self) -> None:
        claims = [claim for feed in self._claims.values() for claim in feed]
        load = partial(self._load, window=derived.EVER)
        for table, rows in training_tables(claims, load, self._recipe.zone, self._priority(claims)).items():
            derived.stage(self._connection, table, rows)
            derived.replace(self._connection, table)

    def _stage(self, claims: list[Claim], window: Window) -> None:
        reports = defaultdict(list)
        for claim in filter(lambda claim: claim.holds_any(window), claims):
            account = Account(
                claim, self._recipe.zone, self._priority([claim]), partial(self._load, claim, window=window)
            )
            for table, rows in account.tables(self._metrics, window).items():
                reports[table].append(rows)
        for table, parts in reports.items():
            # The newest report wins, but never a partial one over a complete one.
            rows = pd.concat(parts).sort_values("partial", kind="stable").drop_duplicates(_DAILY_TABLES[table])
            derived.stage(self._connection, table, rows if table == "feed_day" else rows.drop(columns="partial"))

    def _load(self, claim: Claim, series: str, window: Window) -> dict[str, pa.Table]:
        # A month either side, for samples that cross midnight and zones that shift it.
        first, last = window.start.year * 12 + window.start.month - 1, window.end.year * 12 + window.end.month + 1
        ids = [
            id_
            for id_, key in self._keys(tuple(claim.made.blocks)).items()
            if key.series == series and first <= key.month.year * 12 + key.month.month <= last
        ]
        return blocks.load_blocks(self._connection, series, ids) if ids else {}

    def _priority(self, claims: list[Claim]) -> Priority:
        devices: dict[str, Device] = {}
        for claim in reversed(claims):
            devices |= claim.made.devices
        return Priority(self._recipe.source_order, devices)
