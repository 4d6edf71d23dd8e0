"""Which days and sources each metric has. The database sums up each stretch of days, and those are added here."""

from collections import defaultdict

import pyarrow as pa

from health_agent.core.catalog import Metric
from health_agent.core.history import Coverage
from health_agent.store.kept_rows import PLACE_IN_STRETCH, STRETCH, KeptRows
from health_agent.store.migrations import Connection

# count(DISTINCT day) would sort. Each day is a bit instead, and a source counts the bits that none before it has.
_BY_STRETCH = f"""
SELECT stretch AS day, metric, source, priority, first, last,
    bit_count((days & ~coalesce(bit_or(days) OVER sources_before, 0))::bit(64))::integer AS days_with_data
FROM (
    SELECT {STRETCH} AS stretch, metric, source, min(priority) AS priority, min(day) AS first, max(day) AS last,
        bit_or(1::bigint << {PLACE_IN_STRETCH}) AS days
    FROM reconciled_source_day WHERE {{where}} GROUP BY stretch, metric, source
) by_source
WINDOW sources_before AS (PARTITION BY stretch, metric ORDER BY source ROWS UNBOUNDED PRECEDING EXCLUDE CURRENT ROW)
ORDER BY stretch, metric, source"""


def read_coverage(connection: Connection, kept: KeptRows) -> dict[str, Coverage]:
    metrics = {kind[0]: Metric(*kind) for kind in connection.execute("TABLE reconciled_metric_kind")}
    sources = defaultdict(list)
    for source in _by_source(kept.read(connection, _BY_STRETCH).table).to_pylist():
        sources[source["metric"]].append(source)
    return {
        name: Coverage(
            metrics[name],
            first=min(source["first_min"] for source in sources[name]).date(),
            days_with_data=int(sum(source["days_with_data_sum"] for source in sources[name])),
            last_from={source["source"]: source["last_max"].date() for source in sources[name]},
        )
        for name in sorted(sources.keys() & metrics.keys())
    }


def _by_source(by_stretch: pa.Table) -> pa.Table:
    """The latest first, and of those the one that now comes by the best feed."""
    totals = [("priority", "last"), ("first", "min"), ("last", "max"), ("days_with_data", "sum")]
    by_source = by_stretch.group_by(["metric", "source"], use_threads=False).aggregate(totals)
    return by_source.sort_by([("last_max", "descending"), ("priority_last", "ascending"), ("source", "ascending")])
