"""Fetch all of a Liftosaur account. Its API tells of neither changes nor deletions, so each pass is a snapshot."""

import re
from itertools import chain

from health_agent.app import App
from health_agent.core.errors import HealthAgentError
from health_agent.core.lifting import PlannedWorkout
from health_agent.core.records import SYNC_NAME, About, Feed, Reading, Rejected, Skipped
from health_agent.ingest.report import Report
from health_agent.sources.lifting import liftosaur_csv, liftosaur_measurements
from health_agent.sources.lifting.liftosaur_measurements import METRICS, Measurement, read_measurements
from health_agent.sources.lifting.liftosaur_text import read_history
from health_agent.sync.liftosaur_api import SyncError, Value, open_api
from health_agent.sync.next_workout import fetch_next_workout

_QUANTITY = re.compile(r"(-?\d*\.?\d+) ?([a-z]+|%)")


def liftosaur_key(app: App) -> str:
    """Empty if there is none."""
    return (app.environment.liftosaur_key or app.environment.keys.get("liftosaur") or "").strip()


def sync_liftosaur(app: App) -> list[Report]:
    """Fetch the account, then store what is new. Nothing is stored until everything has arrived."""
    fetched, planned = _fetch(app)
    about = About(made_at=app.clock.now())
    readings = {feed: chain(reading, [about]) for feed, reading in fetched.items()}
    reports = app.importer.import_readings(SYNC_NAME, readings, only_if_changed=True)
    app.save_next_workout(planned)
    return reports


def _fetch(app: App) -> tuple[dict[Feed, Reading], PlannedWorkout | None]:
    if not (key := liftosaur_key(app)):
        raise HealthAgentError(
            "There is no Liftosaur key. Make one in Liftosaur, under Settings, API Keys, "
            "and save it on the Data page or set LIFTOSAUR_API_KEY."
        )
    with open_api(key, app.environment.liftosaur_url) as api:
        history = api.history()
        series = {name: api.values(name) for name in sorted(api.measured() & METRICS.keys())}
        try:
            planned, unplanned = fetch_next_workout(api, history, app.clock.now()), []
        except SyncError as error:
            # The log is worth having without it.
            planned, unplanned = None, [Skipped(f"the next workout, as Liftosaur {error.what_it_did.rstrip('.')}")]
    measurements = (_measurement(name, one) for name, values in series.items() for one in _settled(name, values))
    readings: dict[Feed, Reading] = {
        liftosaur_csv.FEED: chain(read_history(history), unplanned),
        liftosaur_measurements.FEED: read_measurements(measurements),
    }
    return readings, planned


def _settled(name: str, values: list[Value]) -> list[Value]:
    """Without the latest daily total, which Liftosaur may have copied from the phone in the middle of that day."""
    return sorted(values, key=lambda one: one.timestamp)[:-1] if METRICS[name].adds_up else values


def _measurement(name: str, one: Value) -> Measurement | Rejected:
    place = f"{name} at {one.timestamp:.0f}"
    if quantity := _QUANTITY.fullmatch(one.value):
        return Measurement(place, name, one.timestamp, float(quantity[1]), quantity[2])
    return Rejected(place, "it is not a number with a unit")
