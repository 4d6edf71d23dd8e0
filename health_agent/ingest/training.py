"""Every feed's workouts and sets become sessions and the sets done in them."""

from collections.abc import Mapping, Sequence
from dataclasses import fields

import pandas as pd

from health_agent.core.lift_names import joined_names
from health_agent.core.records import SET_SERIES, SETS, Device, Feed
from health_agent.core.window import Window
from health_agent.ingest.feed_days import FeedDays
from health_agent.ingest.sessions import Workout, merge_copies
from health_agent.ingest.timeline import DAY, Priority, as_days, day_of, widened
from health_agent.ingest.untimed import NO_TIME, with_borrowed_times
from health_agent.store import imports, workouts
from health_agent.store.migrations import Connection
from health_agent.store.workouts import WORKOUT_TOTALS

# How many days from a workout the session that it joins can lie: by midnight, and by a time zone.
JOINS_WITHIN_DAYS = 2

_SET_FIELDS = SETS.names[SETS.names.index("position") :]


class MergedWorkouts:
    """The workouts of some days, merged into sessions."""

    def __init__(self, connection: Connection, span: Window, source_order: Sequence[str]) -> None:
        self._span, self._feeds = span, imports.stored_feeds(connection)
        records = workouts.feed_workouts(connection, widened(span, JOINS_WITHIN_DAYS))
        choice = Priority(source_order, {}).choice
        keys = [(choice(one["source"]), Device(one.pop("device")), one["source"]) for one in records]
        ranks = {key: rank for rank, key in enumerate(sorted(set(keys)))}
        self._records = [Workout(**record, rank=ranks[key]) for record, key in zip(records, keys, strict=True)]
        timed = with_borrowed_times(self._records, self._feeds, workouts.feeds_with_times(connection, NO_TIME))
        self._sessions = merge_copies(timed, self._feeds)
        # Only the log that a session was made from keeps its sets.
        self._logs = {_identity(one) for one in self._sessions if one.has_sets}

    def session_rows(self) -> pd.DataFrame:
        sessions = (vars(one) for one in self._sessions if self._is_inside(one))
        rows = pd.DataFrame(sessions, columns=[field.name for field in fields(Workout)])
        return _timed(rows, ["activity", *WORKOUT_TOTALS, "source", "copies"])

    def logs(self) -> set[tuple[str, int]]:
        """The source and the local start of each log that keeps its sets."""
        kept = (one for one in self._records if _identity(one) in self._logs and self._is_inside(one))
        return {(one.source, one.local_start) for one in kept}

    def set_rows(self, lifting: Sequence[FeedDays]) -> pd.DataFrame:
        if not lifting:
            return pd.DataFrame()
        sets = pd.concat(one.rows(SET_SERIES, *_SET_FIELDS).assign(feed=one.feed.name) for one in lifting)
        sets = sets[pd.MultiIndex.from_frame(sets[["feed", "source", "start"]]).isin(self._logs)]
        return _timed(_with_joined_names(sets.reset_index(drop=True), self._feeds), [*_SET_FIELDS, "source"])

    def _is_inside(self, workout: Workout) -> bool:
        return day_of(workout.local_start // DAY) in self._span


def _identity(workout: Workout) -> tuple[str, str, int]:
    """Apple's copy of a logged workout has the same source and start, so the feed is part of it."""
    return workout.feed, workout.source, workout.start


def _with_joined_names(sets: pd.DataFrame, feeds: Mapping[str, Feed]) -> pd.DataFrame:
    """A lift that several apps hold is called what the best-ranked of them calls it most often."""
    counts = sets.value_counts(["feed", "source", "lift"]).reset_index().to_numpy().tolist()
    ranked = sorted(counts, key=lambda row: (feeds[row[0]].priority, -row[3], row))
    names = joined_names((source, lift) for _, source, lift, _ in ranked)
    return sets.assign(lift=[names[pair] for pair in zip(sets["source"], sets["lift"], strict=True)])


def _timed(rows: pd.DataFrame, columns: list[str]) -> pd.DataFrame:
    started = rows["local_start"].to_numpy("int64")
    return rows[columns].assign(day=as_days(started // DAY), started=started.astype("datetime64[s]"))
