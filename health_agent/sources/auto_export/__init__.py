"""Health Auto Export's JSON, which is the same in a file and in a push, and its CSV, read in the JSON's terms.

{"data": {"metrics": [{"name": "protein", "units": "g", "data": [{"date": "2024-03-01 00:00:00 -0500", "qty": 150.5}]}],
          "workouts": []}}
"""

import re
from typing import IO

from health_agent.core.catalog import metric_name
from health_agent.core.errors import UnreadableFileError
from health_agent.core.records import Feed, Reading, Skipped
from health_agent.sources import long_json
from health_agent.sources.auto_export.csv_files import read_csv, tables_in
from health_agent.sources.auto_export.cycle import read_cycle
from health_agent.sources.auto_export.metrics import read_metrics
from health_agent.sources.auto_export.notifications import read_notifications
from health_agent.sources.auto_export.workouts import read_workouts
from health_agent.sources.faults import json_faults
from health_agent.sources.format import HEAD_BYTES, LARGEST_TABLE_MB, Format, Hints
from health_agent.sources.limits import refuse_vast_csv
from health_agent.sources.table import is_workbook

_OPENING = re.compile(rb'\W*"data"\s*:\s*\{\s*(?P<empty>\})?')
# They come in any order, and a later version may put one of its own first.
_ARRAY = re.compile(rb'"(metrics|workouts|symptoms|ecg|stateOfMind|medications|cycleTracking|heartRateNot\w+)"\s*:')
# Its iCloud sync files are LZFSE, which begins so.
_SYNC_FILE = re.compile(rb"bvx[-12n]")
_READERS = {
    "metrics": read_metrics,
    "workouts": read_workouts,
    "cycleTracking": read_cycle,
    "heartRateNotifications": read_notifications,
}


def recognises(head: bytes) -> bool:
    return _is_json(head) or bool(tables_in(head))


def _is_json(head: bytes) -> bool:
    opening = _OPENING.match(text := head.replace(b"\0", b""))
    return bool(opening and (opening["empty"] or _ARRAY.search(text)))


def is_sync_file(head: bytes) -> bool:
    return _SYNC_FILE.match(head) is not None


def read(stream: IO[bytes], hints: Hints) -> Reading:
    head = stream.read(HEAD_BYTES)
    if _is_json(head) or not (is_workbook(head) or tables_in(head)):
        yield from _read_json(stream)
        return
    data = head + stream.read(LARGEST_TABLE_MB << 20)
    refuse_vast_csv(len(data), LARGEST_TABLE_MB)
    yield from read_csv(data, hints)


def _read_json(stream: IO[bytes]) -> Reading:
    with json_faults(TypeError, KeyError, AttributeError):
        arrays = long_json.load(stream)["data"].items()
    for name, entries in arrays:
        if entries and not long_json.is_list(entries):
            raise UnreadableFileError(f'its "{metric_name(name)}" are not a list, as in every export.')
        if entries and name in _READERS:
            yield from _READERS[name](entries)
        elif entries:
            yield Skipped(f"{metric_name(name).replace('_', ' ')} entries", len(entries))


# It holds what Apple's own export does, but already merged and without the samples.
FEED = Feed("Health Auto Export", is_snapshot=False, priority=35, comes_in_pieces=True)
# A year by the minute is about 200 MB.
FORMAT = Format(FEED, recognises, read, largest_mb=256)
