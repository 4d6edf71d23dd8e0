"""Bring the derived tables in line with the imports that stand. A year at a time, so that memory stays flat."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from zoneinfo import ZoneInfo

import pandas as pd

from health_agent.analysis.timeline import Priority
from health_agent.core.records import Device
from health_agent.core.window import Window
from health_agent.ingest.claims import Claim, newest_first, read_together
from health_agent.ingest.daily import Account
from health_agent.ingest.shelf import Shelf
from health_agent.ingest.training import training_tables
from health_agent.store import derived, imports
from health_agent.store.migrations import Connection

# Raise this when a rule in `analysis` changes what samples add up to. Stored data is then redone on first use.
RULES_VERSION = 2

# Each daily table, and what it holds one row for within a feed.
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
        self._shelf = Shelf(connection)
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
            self._stage(feed, Window(max(span.start, date(year, 1, 1)), min(span.end, date(year, 12, 31))))
        if cause is not None:
            derived.record_revisions(self._connection, cause, span, feed)
        for table in _DAILY_TABLES:
            derived.replace(self._connection, table, span, feed)

    def training(self) -> None:
        accounts = [self._account(claims, derived.EVER) for claims in self._read_together(self._claims, derived.EVER)]
        priority = self._priority([claim for account in accounts for claim in account.claims])
        for table, rows in training_tables(accounts, self._recipe.zone, priority).items():
            derived.stage(self._connection, table, rows)
            derived.replace(self._connection, table)

    def _stage(self, feed: str, window: Window) -> None:
        reports = defaultdict(list)
        for claims in self._read_together([feed], window):
            for table, rows in self._account(claims, window).tables(self._metrics, window).items():
                reports[table].append(rows)
        for table, parts in reports.items():
            rows = pd.concat(parts)
            if "partial" in rows:
                # One feed may tell of a night both in pieces and summed up.
                rows = rows.sort_values("partial", kind="stable").drop_duplicates(_DAILY_TABLES[table])
            derived.stage(self._connection, table, rows.drop(columns="partial") if table == "feed_night" else rows)

    def _read_together(self, feeds: Iterable[str], window: Window) -> list[list[Claim]]:
        return [claims for feed in feeds for claims in read_together(self._claims[feed], window)]

    def _account(self, claims: list[Claim], window: Window) -> Account:
        load = partial(self._shelf.parts, claims, window=window)
        return Account(claims, self._recipe.zone, self._priority(claims), load)

    def _priority(self, claims: list[Claim]) -> Priority:
        devices: dict[str, Device] = {}
        for claim in reversed(claims):
            devices |= claim.made.devices
        return Priority(self._recipe.source_order, devices)
