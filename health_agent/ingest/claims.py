"""Which import speaks for which days. It depends on when files were made, so the order of importing does not matter."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from health_agent.core.window import Window
from health_agent.store.imports import Import, Moment


@dataclass(frozen=True)
class Claim:
    made: Import
    span: Window
    # The day that was not over when the file was made.
    partial_day: date | None
    # The spans of the feed's newer snapshots. An older file keeps only the days from before they began.
    superseded: tuple[Window, ...] = ()

    def holds(self, days: "pd.Series[pd.Timestamp] | pd.DatetimeIndex") -> NDArray[np.bool_]:
        def inside(window: Window) -> NDArray[np.bool_]:
            return np.asarray((days >= pd.Timestamp(window.start)) & (days <= pd.Timestamp(window.end)))

        held = inside(self.span)
        for newer in self.superseded:
            held = held & ~inside(newer)
        return held

    def holds_any(self, window: Window) -> bool:
        return bool(self.holds(pd.date_range(window.start, window.end)).any())


def claim_of(made: Import, zone: ZoneInfo, superseded: tuple[Window, ...] = ()) -> Claim:
    last = made.made_at.astimezone(zone).date() if made.made_at else _day(made.last_row, zone)
    span = Window(min(_day(made.first_row, zone), last), last)
    return Claim(made, span, last if made.feed.ends_mid_day else None, superseded)


def newest_first(imports: list[Import], zone: ZoneInfo) -> list[Claim]:
    """The claims of one feed's imports, which are given in the order in which they came."""
    claims: list[Claim] = []
    for made in sorted(imports, key=reported_at)[::-1]:
        newer = tuple(claim.span for claim in claims) if made.feed.is_snapshot else ()
        claims.append(claim_of(made, zone, newer))
    return claims


def reported_at(made: Import) -> datetime:
    """An app's undated file is as new as its last row. Spreadsheets all tie, so the one imported last wins."""
    if made.made_at:
        return made.made_at
    return datetime.fromtimestamp(made.last_row.start if made.feed.ends_mid_day else 0, UTC)


def _day(moment: Moment, zone: ZoneInfo) -> date:
    own = zone if moment.utc_offset is None else timezone(timedelta(minutes=moment.utc_offset))
    return datetime.fromtimestamp(moment.start, own).date()
