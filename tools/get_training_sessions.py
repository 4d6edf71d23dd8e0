"""Workouts, each counted once."""

from datetime import date, time
from typing import Any, Literal

import pandas as pd
from pydantic.json_schema import SkipJsonSchema

from health_agent.core.amounts import Amount, count, optional
from health_agent.core.calls import Summary
from health_agent.core.words import Sentence, label
from tools.base import Context, Part, Result, Tool, WindowArguments
from tools.filters import DayKind, find_activity

MOST_SESSIONS_LISTED = 20

Focus = Literal["count", "minutes", "distance", "energy", "longest", "latest"]
# Field: (its column, its unit, what it is a figure of).
_MEASURES = {
    "minutes": ("minutes", "min", "session_minutes"),
    "distance": ("distance_km", "km", "session_distance"),
    "device_energy": ("energy_kcal", "kcal", "session_energy"),
}


class SessionArguments(WindowArguments):
    activity: str | None = None
    only: DayKind | None = None
    focus: SkipJsonSchema[Focus] = "count"


class Measures(Part):
    """Each is left out where no session recorded it."""

    minutes: Amount | None = None
    distance: Amount | None = None
    # A rough guess by a device, and already part of expenditure.
    device_energy: Amount | None = None


class Session(Measures):
    date: date
    started: time
    activity: str
    heart_rate: Amount | None = None
    source: str


class Activity(Measures):
    activity: str
    session_count: Amount


class Sessions(Result):
    activity: str | None = None
    only: Sentence | None = None
    session_count: Amount
    total: Measures
    by_activity: list[Activity]
    longest: Session | None = None
    farthest: Session | None = None
    # The latest ones, if there are many.
    sessions: list[Session]


def run(context: Context, arguments: SessionArguments) -> Sessions:
    window = context.window(arguments)
    rows, kind = window.of(context.history.sessions), None
    activity = arguments.activity and find_activity(context, arguments.activity)
    if activity:
        rows = rows[rows["activity"] == activity]
    if arguments.only:
        matches, kind = arguments.only.sort(context, window)
        rows = rows[rows.index.isin(matches.index[matches])]

    def most(column: str) -> Session | None:
        return next(iter(_sessions(rows.dropna(subset=column).sort_values(column).tail(1))), None)

    groups = sorted(rows.groupby("activity"), key=lambda group: -len(group[1]))
    return Sessions(
        window=window,
        days_with_data=count(rows.index.nunique(), "days", "sessions"),
        activity=activity or None,
        only=kind,
        session_count=count(len(rows), "sessions", "sessions"),
        total=Measures(**_totals(rows)),
        by_activity=[
            Activity(activity=str(name), session_count=count(len(own), "sessions", "sessions"), **_totals(own))
            for name, own in groups
        ],
        longest=most("minutes"),
        farthest=most("distance_km"),
        sessions=_sessions(rows.tail(MOST_SESSIONS_LISTED)),
    )


def _totals(rows: pd.DataFrame) -> dict[str, Amount | None]:
    return {
        field: optional(rows[column].sum(min_count=1), unit, of, "total")
        for field, (column, unit, of) in _MEASURES.items()
    }


def _sessions(rows: pd.DataFrame) -> list[Session]:
    def session(row: dict[Any, Any]) -> Session:
        return Session(
            date=row["started"].date(),
            started=row["started"].time(),
            activity=row["activity"],
            heart_rate=optional(row["heart_rate_bpm"], "bpm", "heart_rate"),
            source=row["source"],
            **{field: optional(row[column], unit, of) for field, (column, unit, of) in _MEASURES.items()},
        )

    return list(map(session, rows.to_dict("records")))


def summarize(result: Sessions, arguments: SessionArguments) -> Summary:
    values = {
        "what": label(result.activity) if result.activity else Sentence("training", "训练"),
        "only": Sentence(" on {kind}", "在{kind}，", kind=result.only) if result.only else "",
        "window": result.window,
        "count": result.session_count,
    }
    if not result.sessions:
        return Summary(
            [Sentence("No {what} is recorded{only} for {window}.", "{window}，{only}没有{what}记录。", **values)]
        )
    counted = Sentence("You did {count} of {what}{only}, {window}.", "{window}，{only}你的{what}共 {count}。", **values)
    if arguments.focus == "longest" and (longest := result.farthest or result.longest):
        said = _session_in_words(Sentence("longest", "最长的一次"), longest)
        return Summary([said, counted], longest.distance or longest.minutes)
    if arguments.focus == "latest":
        return Summary([_session_in_words(Sentence("latest", "最近一次"), result.sessions[-1])])
    if arguments.focus == "count":
        kinds = [
            Sentence("{n:number} {what}", "{what} {n}", n=one.session_count, what=label(one.activity))
            for one in result.by_activity
        ]
        listed = [Sentence("By kind: {kinds}.", "其中：{kinds}。", kinds=kinds)] if len(kinds) > 1 else []
        return Summary([counted, *listed], result.session_count)
    total = getattr(result.total, "device_energy" if arguments.focus == "energy" else arguments.focus, None)
    if not total:
        return Summary([Sentence("Those sessions did not record that.", "这些训练没有记录这一项。"), counted])
    if arguments.focus == "energy":
        said = Sentence(
            "Your device puts that {what} at {total} in total, which is only a rough estimate.",
            "设备估算这些{what}总共消耗 {total}，只是粗略的数字。",
            total=total,
            **values,
        )
        return Summary([said, counted], total)
    return Summary(
        [Sentence("Your {what} came to {total} in total.", "你的{what}总共 {total}。", total=total, **values), counted],
        total,
    )


def _session_in_words(which: Sentence, session: Session) -> Sentence:
    measures = [measure for measure in (session.distance, session.minutes) if measure]
    return Sentence(
        "Your {which} {what} session was on {day}{measures}.",
        "你{which}{what}是在 {day}{measures}。",
        which=which,
        what=label(session.activity),
        day=session.date,
        measures=Sentence(": {measures}", "：{measures}", measures=measures) if measures else "",
    )


TOOL = Tool(
    "get_training_sessions",
    "Workouts, with copies from several apps counted once: how many, totals by activity, the longest, and the latest.",
    "Reading your workouts",
    SessionArguments,
    run,
    summarize,
)
