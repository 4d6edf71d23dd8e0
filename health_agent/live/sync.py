"""Fetch all of a Liftosaur account. Its API tells of neither changes nor deletions, so each pass is a snapshot."""

import re
from collections.abc import Iterable

from health_agent.app import App
from health_agent.core.catalog import Metric
from health_agent.core.errors import HealthAgentError
from health_agent.core.records import SET_SERIES, WORKOUT_SERIES, About, Feed, Rejected, Rows, Skipped
from health_agent.ingest.claims import newest_first
from health_agent.ingest.report import Report
from health_agent.ingest.shelf import Shelf
from health_agent.live.liftosaur_api import Value, open_api
from health_agent.sources.lifting import liftosaur_csv, liftosaur_measurements
from health_agent.sources.lifting.liftosaur_measurements import METRICS, Measurement, read_measurements
from health_agent.sources.lifting.liftosaur_text import read_history
from health_agent.store import derived, imports

NAME = "Liftosaur sync"

_SERIES = (SET_SERIES, WORKOUT_SERIES, *(metric.name for metric in METRICS.values()))
_QUANTITY = re.compile(r"(-?\d*\.?\d+) ?([a-z]+|%)")

Items = list[Rows | Rejected | Skipped | About]


def sync_liftosaur(app: App) -> list[Report]:
    """Nothing is stored until everything has arrived, and then only what is not stored already."""
    fetched = _fetch(app)
    stale = [feed for feed, items in fetched.items() if _stands_already(app, feed, items)]
    reports = [Report(NAME, feed.name, already_imported=True) for feed in stale]
    about = About(made_at=app.clock.now())
    fresh = {feed: [*items, about] for feed, items in fetched.items() if feed not in stale}
    if reports and not any(_contents(items) for items in fresh.values()):
        # The importer would call an import of no rows a failure, though the other feed is up to date.
        return reports + [report for feed, items in fresh.items() if (report := _of_faults(feed, items)).rejected]
    return app.importer.import_readings(NAME, {feed: iter(items) for feed, items in fresh.items()}) + reports


def _fetch(app: App) -> dict[Feed, Items]:
    key = (app.environment.liftosaur_key or app.environment.keys.get("liftosaur") or "").strip()
    if not key:
        raise HealthAgentError(
            "There is no Liftosaur key. Make one in Liftosaur, under Settings, API Keys, "
            "and save it on the Data page or set LIFTOSAUR_API_KEY."
        )
    with open_api(key, app.environment.liftosaur_url) as api:
        history = api.history()
        series = {name: api.values(name) for name in sorted(api.measured() & METRICS.keys())}
    measurements = (_measurement(name, one) for name, values in series.items() for one in _settled(name, values))
    return {
        liftosaur_csv.FEED: list(read_history(history)),
        liftosaur_measurements.FEED: list(read_measurements(measurements)),
    }


def _settled(name: str, values: list[Value]) -> list[Value]:
    """Without the latest daily total, which Liftosaur may have copied from the phone in the middle of that day."""
    return sorted(values, key=lambda one: one.timestamp)[:-1] if METRICS[name].adds_up else values


def _measurement(name: str, one: Value) -> Measurement | Rejected:
    place = f"{name} at {one.timestamp:.0f}"
    if quantity := _QUANTITY.fullmatch(one.value):
        return Measurement(place, name, one.timestamp, float(quantity[1]), quantity[2])
    return Rejected(place, "it is not a number with a unit")


def _stands_already(app: App, feed: Feed, items: Items) -> bool:
    """Whether the feed's newest import holds just these rows. The importer would take the later hour for news."""
    with app.database.owner() as connection:
        own = [made for made in imports.standing_imports(connection).values() if made.feed.name == feed.name]
        if not own:
            return False
        newest, shelf = newest_first(own, app.settings.zone)[:1], Shelf(connection)
        parts = [(series, part) for series in _SERIES for part in shelf.parts(newest, series, derived.EVER)]
    return _contents(items) == _contents(Rows(series, part.source, part.table) for series, part in parts)


def _contents(items: Iterable[object]) -> set[tuple[object, ...]]:
    return {
        (rows.series.name if isinstance(rows.series, Metric) else rows.series, *row.values())
        for rows in items
        if isinstance(rows, Rows)
        for row in rows.table.to_pylist()
    }


def _of_faults(feed: Feed, items: Items) -> Report:
    report = Report(NAME, feed.name)
    for item in items:
        if isinstance(item, Rejected):
            report.reject(item)
    return report
