"""Health Auto Export's JSON, built for tests."""

import io
import json
from datetime import UTC, datetime
from itertools import chain

from health_agent.core.records import About
from health_agent.sources.auto_export import FORMAT
from health_agent.sources.format import Hints

D1, D2, D3, D4 = (f"2026-06-{day}" for day in range(10, 14))


def at(when, offset="+0000"):
    return f"{when}{' 00:00' * (len(when) == 10)}:00 {offset}"


def metric(name, units, *rows):
    """A row is `(when, quantity)` or written out."""
    data = [{"date": at(row[0]), "qty": row[1]} if isinstance(row, tuple) else row for row in rows]
    return {"name": name, "units": units, "data": data}


def walked(*rows):
    return metric("step_count", "count", *rows)


def body(*metrics, **arrays):
    # A row on a later day, so that the days under test are complete.
    return json.dumps({"data": {"metrics": [*metrics, metric("height", "cm", ("2026-06-20", 180))], **arrays}})


def push(app, when, *metrics, **arrays):
    text = json.dumps({"data": {"metrics": metrics, **arrays}})
    received = About(datetime.fromisoformat(when).replace(tzinfo=UTC))
    reading = chain(FORMAT.read(io.BytesIO(text.encode()), Hints()), [received])
    return app.importer.import_readings("A push", {FORMAT.feed: reading})[0]


def night(**hours):
    return {"date": at(f"{D1} 23:10"), "sleepStart": at(f"{D1} 23:00"), "sleepEnd": at(f"{D2} 07:00"), **hours}


STAGED = {"core": 4, "deep": 1, "rem": 1.5, "awake": 0.5}


def segments(*rows):
    data = [
        {"startDate": at(start), "endDate": at(end), "value": stage, "source": "Watch"} for start, end, stage in rows
    ]
    return metric("sleep_analysis", "hr", *data)
