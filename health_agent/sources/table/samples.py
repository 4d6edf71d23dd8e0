"""Arrow tables of what was read from cells. There can be millions of rows, so none is kept as an object."""

from collections.abc import Iterable, Mapping
from itertools import islice

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from health_agent.core.records import SAMPLES

_CONVERTED_AT_ONCE = 10_000


def arrow_table(rows: Iterable[Mapping[str, object]], schema: pa.Schema) -> pa.Table:
    """As `from_pylist`, of rows that need never be held all at once."""
    rest, batches = iter(rows), []
    while some := list(islice(rest, _CONVERTED_AT_ONCE)):
        batches.append(pa.RecordBatch.from_pylist(some, schema))
    return pa.Table.from_batches(batches, schema)


def in_file_order(starts: NDArray[np.int64], alike: NDArray[np.int64]) -> NDArray[np.int64]:
    """To keep the file's order, seconds that are not given become the row's place among those that are `alike`."""
    order = np.argsort(alike, kind="stable")
    places = np.empty(len(starts), np.int8)
    places[order] = _places_in_runs(alike[order]).clip(max=59)
    places[starts % 60 != 0] = 0
    return starts + places


def _places_in_runs(ordered: NDArray[np.int64]) -> NDArray[np.intp]:
    firsts = np.searchsorted(ordered, ordered)
    return np.subtract(np.arange(len(ordered), dtype=np.int32), firsts, out=firsts)


def samples_table(
    starts: NDArray[np.int64],
    values: NDArray[np.float64],
    foods: list[str | None] | None,
    typed_in: bool,
    seconds: int = 0,
) -> pa.Table:
    """Samples on the writer's own clock."""
    same = {"seconds": seconds, "utc_offset": 0, "typed_in": typed_in, "food": None, "entry": None}
    columns = {name: pa.repeat(pa.scalar(one, SAMPLES.field(name).type), len(starts)) for name, one in same.items()}
    return pa.table(columns | {"start": starts, "value": values} | ({"food": foods} if foods else {}), SAMPLES)
