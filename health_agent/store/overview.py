"""What the Data page shows that the reconciled views do not hold. Read only."""

from datetime import date

from health_agent.core.person import Mark
from health_agent.store.migrations import Connection


def day_marks(connection: Connection) -> dict[tuple[str, date], Mark]:
    """By metric and day."""
    return {(metric, day): mark for metric, day, mark in connection.execute("SELECT metric, day, mark FROM day_mark")}


def source_names(connection: Connection) -> list[str]:
    """Of every import that stands, even those sources that win no day."""
    query = "SELECT DISTINCT source FROM block WHERE id IN (SELECT unnest(blocks) FROM import WHERE undone_at IS NULL)"
    return sorted(source for (source,) in connection.execute(query))
