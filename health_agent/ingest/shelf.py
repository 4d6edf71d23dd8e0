"""The stored rows of imports, fetched a series at a time."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, timedelta

import pyarrow as pa

from health_agent.core.window import Window
from health_agent.ingest.claims import Claim
from health_agent.ingest.stitching import Part
from health_agent.store import blocks
from health_agent.store.migrations import Connection

# Compressed. Twice this is hardly faster, and takes ten years' import from about 320 MB of memory to 440.
STRETCH_BYTES = 1_500_000


class Shelf:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._keys: dict[str, dict[int, blocks.BlockKey]] = defaultdict(dict)
        self._bytes: dict[int, int] = {}
        for id_, key, size in blocks.list_blocks(connection):
            self._keys[key.series][id_], self._bytes[id_] = key, size

    def windows(self, claims: Sequence[Claim], series: str, span: Window) -> list[Window]:
        """The span, cut at months into stretches that fit in memory. None if the claims lack the series."""
        keys, by_month = self._keys[series], Counter[date]()
        for claim in claims:
            for id_ in keys.keys() & claim.block_ids:
                by_month[keys[id_].month] += self._bytes[id_]
        starts, held = [span.start], 0
        for month in sorted(month for month in by_month if span.start < month <= span.end):
            if held and held + by_month[month] > STRETCH_BYTES:
                starts.append(month)
                held = 0
            held += by_month[month]
        ends = [*(start - timedelta(1) for start in starts[1:]), span.end]
        return list(map(Window, starts, ends)) if by_month else []

    def first_difference(self, one: Claim, other: Claim) -> date:
        """The first month in which their rows are not the same."""
        unshared = one.block_ids ^ other.block_ids
        return min(
            (keys[id_].month for keys in self._keys.values() for id_ in keys.keys() & unshared), default=date.max
        )

    def parts(self, claims: Sequence[Claim], series: str, window: Window) -> list[Part]:
        """In the order of the claims. With a month either side, for samples that cross midnight or a zone."""
        first, last = _month(window.start) - 1, _month(window.end) + 1
        keys = {id_: key for id_, key in self._keys[series].items() if first <= _month(key.month) <= last}
        held = [(claim, sorted(keys.keys() & claim.block_ids, key=keys.__getitem__)) for claim in claims]
        wanted = {id_ for _, ids in held for id_ in ids}
        tables = blocks.load_blocks(self._connection, series, wanted) if wanted else {}
        parts = []
        for claim, ids in held:
            by_source = defaultdict(list)
            for id_ in ids:
                by_source[keys[id_].source].append(tables[id_])
            parts += [Part(claim, source, pa.concat_tables(months)) for source, months in by_source.items()]
        return parts


def _month(day: date) -> int:
    return day.year * 12 + day.month
