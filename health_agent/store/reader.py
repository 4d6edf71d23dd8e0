"""Reading the reconciled views, as the role that can do nothing else."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import cached_property
from itertools import product

import pandas as pd

from health_agent.core.catalog import TIMES_OF_SLEEP
from health_agent.core.check_ins import KeptCheckIn, Wishes
from health_agent.core.experiments import Experiment
from health_agent.core.goals import Goal
from health_agent.core.history import Coverage, History
from health_agent.core.lifting import PlannedWorkout, SetKey, SetMark
from health_agent.core.makers import maker_of
from health_agent.core.muscles import Worked
from health_agent.core.person import Profile
from health_agent.core.tags import Tag
from health_agent.core.time_of_day import unwrapped
from health_agent.core.units import CLOCK
from health_agent.store.coverage import read_coverage
from health_agent.store.database import Database
from health_agent.store.kept_rows import KeptRows, RowsByDay
from health_agent.store.migrations import Connection


class HistoryReader:
    """Hands out one history, and keeps what it has loaded until the data or the date changes. One thread at a time."""

    def __init__(self, database: Database) -> None:
        self._connection = database.connect_as_reader()
        self._held: dict[tuple[int, date], _StoredHistory] = {}
        self._kept = KeptRows()

    @contextmanager
    def history(self, today: date) -> Iterator[History]:
        """The history, as of one moment whatever is imported meanwhile."""
        with self._connection.reading() as connection:
            # The planner misjudges how many rows the views give, and would sort ten years of them to join a few.
            connection.execute("SET LOCAL enable_mergejoin = off")
            query = "SELECT version, set_config('health_agent.today', %s, true) FROM reconciled_version"
            [(version, _)] = connection.execute(query, [today.isoformat()])
            if (version, today) not in self._held:
                self._kept.catch_up(connection, today)
                self._held = {(version, today): _StoredHistory(connection, today, self._kept)}
            yield self._held[version, today]

    def is_connected(self) -> bool:
        return self._connection.is_connected()

    def close(self) -> None:
        self._connection.close()


class _StoredHistory:
    def __init__(self, connection: Connection, today: date, kept: KeptRows) -> None:
        self._connection = connection
        self._kept = kept
        self._days: dict[str, pd.DataFrame] = {}
        self._by_maker: dict[str, pd.DataFrame] = {}
        self.today = today

    @cached_property
    def coverage(self) -> dict[str, Coverage]:
        return read_coverage(self._connection, self._kept)

    @cached_property
    def complete_through(self) -> date | None:
        days: list[date | None] = [day for (day,) in self._connection.execute("TABLE reconciled_complete_through")]
        return days[0]

    def days(self, metric: str) -> pd.DataFrame:
        if metric not in self._days:
            query = "SELECT metric, day, value, source, coalesce(flag, '') AS flag FROM reconciled_day"
            rows = self._long_frame(query, "day", metric)
            if metric in TIMES_OF_SLEEP and len(rows) and self.coverage[metric].metric.unit == CLOCK:
                rows = rows.assign(value=unwrapped(rows["value"].to_numpy()))
            self._days[metric] = rows
        return self._days[metric]

    def by_maker(self, metric: str) -> pd.DataFrame:
        if metric not in self._by_maker:
            query = "SELECT metric, day, value, source, '' AS flag, feed, priority FROM reconciled_maker_day"
            rows = self._long_frame(query, "day, priority, feed", metric)
            self._by_maker[metric] = _first_of_each_maker(metric, rows)
        return self._by_maker[metric]

    @cached_property
    def nights(self) -> pd.DataFrame:
        return self._long_frame("TABLE reconciled_night", "day")

    @cached_property
    def last_night(self) -> pd.DataFrame:
        return RowsByDay.read(self._connection, "TABLE reconciled_last_night").by_day

    @cached_property
    def naps(self) -> pd.DataFrame:
        return self._long_frame("TABLE reconciled_nap", "day")

    @cached_property
    def foods(self) -> pd.DataFrame:
        return self._long_frame("TABLE reconciled_food", "day, kcal DESC, food")

    @cached_property
    def sessions(self) -> pd.DataFrame:
        return self._long_frame("TABLE reconciled_session", "day, started, activity")

    @cached_property
    def sets(self) -> pd.DataFrame:
        return self._long_frame("TABLE reconciled_set", "day, started, position")

    @cached_property
    def set_marks(self) -> dict[SetKey, SetMark]:
        return {SetKey(*key): mark for *key, mark in self._connection.execute("TABLE reconciled_set_mark")}

    @cached_property
    def lift_muscles(self) -> dict[str, Worked]:
        rows = self._connection.execute("TABLE reconciled_lift_muscles ORDER BY lift")
        return {lift: Worked(tuple(direct), tuple(indirect)) for lift, direct, indirect in rows}

    @cached_property
    def next_workout(self) -> PlannedWorkout | None:
        row = self._connection.execute("TABLE reconciled_next_workout").fetchone()
        return PlannedWorkout(**row[0]) if row else None

    @cached_property
    def tags(self) -> dict[str, Tag]:
        return {
            str(name): Tag(str(name), rows["present"], sorted(rows["source"].unique()))
            for name, rows in self._long_frame("TABLE reconciled_tag", "day, tag").groupby("tag")
        }

    @cached_property
    def experiments(self) -> list[Experiment]:
        rows = self._connection.execute("SELECT to_jsonb(e) FROM reconciled_experiment e ORDER BY start, name")
        return [Experiment(**fields) for (fields,) in rows]

    @cached_property
    def goals(self) -> list[Goal]:
        rows = self._connection.execute("SELECT to_jsonb(g) FROM reconciled_goal g ORDER BY since")
        return [Goal(**fields) for (fields,) in rows]

    @cached_property
    def profile(self) -> Profile:
        return Profile(**dict(self._connection.execute("TABLE reconciled_profile").fetchall()))

    @cached_property
    def wishes(self) -> Wishes:
        return Wishes(**dict(self._connection.execute("TABLE reconciled_coaching").fetchall()))

    @cached_property
    def check_ins(self) -> list[KeptCheckIn]:
        rows = self._connection.execute("SELECT record FROM reconciled_check_in ORDER BY day")
        return [KeptCheckIn(**record) for (record,) in rows]

    def _long_frame(self, query: str, order: str, metric: str | None = None) -> pd.DataFrame:
        query = f"SELECT * FROM ({query}) days WHERE {{where}} ORDER BY {order}"
        return self._kept.read(self._connection, query, metric).by_day


def _first_of_each_maker(metric: str, rows: pd.DataFrame) -> pd.DataFrame:
    """Years of rows come by a few routes, so a maker is looked up once for each feed and source."""
    (feed, feeds), (source, sources) = rows["feed"].factorize(), rows["source"].factorize()
    maker, makers = pd.Index([maker_of(metric, *route) for route in product(feeds, sources)], dtype=str).factorize()
    maker = maker[feed * len(sources) + source]
    is_repeat = pd.Index(rows.index.to_numpy(int) * len(makers) + maker).duplicated()
    firsts: pd.DataFrame = rows.drop(columns="feed").assign(maker=makers[maker])[~is_repeat]
    return firsts
