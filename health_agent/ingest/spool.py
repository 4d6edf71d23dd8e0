"""Sort a file's rows into monthly blocks by way of the disk. Exports are not in time order, and too big to hold."""

from collections import defaultdict
from collections.abc import Iterator
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from health_agent.core.records import SAMPLES, schema_of
from health_agent.store.blocks import BlockKey


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._places: dict[BlockKey, list[tuple[int, int]]] = defaultdict(list)

    def __len__(self) -> int:
        return len(self._places)

    def add(self, series: str, source: str, table: pa.Table) -> None:
        if (np.diff(table["start"].to_numpy()) < 0).any():
            table = table.sort_by("start")
        starts = table["start"].to_numpy().astype("datetime64[s]")
        months = np.arange(starts[0].astype("datetime64[M]"), starts[-1].astype("datetime64[M]") + 2)
        edges = np.searchsorted(starts, months.astype("datetime64[s]"))
        for n in np.flatnonzero(np.diff(edges)):
            key = BlockKey(series, source, months[n].item())
            for batch in table.slice(edges[n], edges[n + 1] - edges[n]).to_batches():
                self._places[key].append((self._file.tell(), self._file.write(batch.serialize())))

    def blocks(self) -> Iterator[tuple[BlockKey, pa.Table]]:
        for key, places in sorted(self._places.items()):
            schema = schema_of(key.series)
            yield key, pa.Table.from_batches([pa.ipc.read_record_batch(self._read(*at), schema) for at in places])

    def _read(self, place: int, size: int) -> pa.Buffer:
        self._file.seek(place)
        return pa.py_buffer(self._file.read(size))


def in_order(table: pa.Table) -> pa.Table:
    """The rows in one order, whatever the file's, so that equal content makes equal bytes."""
    return table.combine_chunks().sort_by([(name, "ascending") for name in table.schema.names])


def without_repeats(table: pa.Table, is_food: bool) -> pa.Table:
    """Drop the copies that a re-syncing app writes, from a sorted block. Food is a copy only if its id says so."""
    if table.schema != SAMPLES:
        return table
    repeats = np.diff(table["start"].to_numpy()) == 0
    if not repeats.any():
        return table
    later, earlier = table.slice(1), table.slice(0, len(table) - 1)
    for name in ("seconds", "value", "entry") if is_food else ("seconds", "value"):
        repeats &= pc.equal(later[name], earlier[name]).fill_null(False).to_numpy()
    return table.filter(np.r_[True, ~repeats]) if repeats.any() else table
