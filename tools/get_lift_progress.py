"""Working sets, records and estimated maxes."""

import re
from datetime import date
from difflib import get_close_matches
from typing import Any, Literal

import pandas as pd
from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from health_agent.analysis.lifts import by_weight, volume_kg, with_estimated_max
from health_agent.core.amounts import Amount, count, optional
from health_agent.core.calls import Summary
from health_agent.core.errors import ArgumentError
from health_agent.core.words import Sentence
from health_agent.findings.strength import USUAL_DAYS, LiftTrend, Progress, lift_trends
from tools.base import Context, Part, Result, Tool, Weighing, WindowArguments

MOST_SESSIONS_LISTED = 12
MOST_LIFTS_LISTED = 30

Focus = Literal["sets", "record", "estimated_max", "progress", "latest", "volume", "top_set"]


class LiftArguments(WindowArguments, Weighing):
    lift: str | None = Field(None, description="Left out, every lift is listed.")
    last_sessions: int | None = Field(
        None, ge=1, le=1000, description="Only this many of the window's latest sessions."
    )
    focus: SkipJsonSchema[Focus] = "sets"


class Set(Part):
    date: date
    # Left out for body weight.
    weight: Amount | None = None
    reps: Amount
    # Epley's formula. Left out for a long set, where it is unreliable.
    estimated_max: Amount | None = None


class Session(Part):
    date: date
    set_count: Amount
    failed_sets: Amount
    top_set: Set | None


class Lift(Part):
    lift: str
    session_count: Amount
    set_count: Amount
    failed_sets: Amount
    reps: Amount
    # Reps times added load.
    volume: Amount | None = None
    heaviest: Set | None
    best_estimated_max: Set | None = None
    # The best estimated max of the window's later half against that of its earlier half.
    progress: Progress | None = None
    estimated_max_change: Amount | None = None
    mean_top_set: Amount | None = None
    sessions: list[Session] = []


class Lifts(Result):
    # Failed attempts are among them. Warm-ups and sets that were never done are not.
    set_count: Amount
    failed_sets: Amount
    lifts: list[Lift]


def run(context: Context, arguments: LiftArguments) -> Lifts:
    window, sets = context.window(arguments, USUAL_DAYS), context.history.sets
    if arguments.lift:
        sets = sets[sets["lift"] == find_lift(sorted(set(sets["lift"])), arguments.lift)]
    sets = with_estimated_max(window.of(sets))
    if arguments.last_sessions:
        sets = sets[sets["started"].isin(sets["started"].unique()[-arguments.last_sessions :])]
    trends = lift_trends(sets, window)
    groups = sorted(sets.groupby("lift"), key=lambda group: -len(group[1]))[:MOST_LIFTS_LISTED]
    return Lifts(
        window=window,
        days_with_data=count(sets.index.nunique(), "days", "sets"),
        **_set_counts(sets),
        lifts=[_lift(str(name), own, trends.get(str(name)), in_full=bool(arguments.lift)) for name, own in groups],
    )


def find_lift(known: list[str], asked: str) -> str:
    """`bench` finds `Bench Press` and not `Incline Bench Press`: the name that adds least. A tie is asked about."""

    def words(name: str) -> set[str]:
        return {word.removesuffix("s") for word in re.findall(r"[^\W_]+", name.lower())}

    holding = [name for name in known if words(asked) and words(asked) <= words(name)]
    fewest = min((len(words(name)) for name in holding), default=0)
    best = [asked] if asked in known else [name for name in holding if len(words(name)) == fewest]
    if len(best) != 1:
        raise ArgumentError(
            f"No single recorded lift is called {asked!r}.",
            best or get_close_matches(asked, known, 5, 0.4) or known[:10],
        )
    return best[0]


def _set_counts(sets: pd.DataFrame) -> dict[str, Amount]:
    return {
        "set_count": count(len(sets), "sets", "sets"),
        "failed_sets": count(int(sets["failed"].sum()), "sets", "failed_sets"),
    }


def _first(sets: pd.DataFrame) -> Set | None:
    if sets.empty:
        return None
    row: Any = next(sets.itertuples())
    return Set(
        date=row.started.date(),
        weight=optional(row.weight_kg or None, "kg", "load"),
        reps=count(int(row.reps), "reps", "reps"),
        estimated_max=optional(row.estimated_max_kg, "kg", "estimated_max"),
    )


def _lift(name: str, sets: pd.DataFrame, trend: LiftTrend | None, in_full: bool) -> Lift:
    ranked, sessions = by_weight(sets), []
    if in_full:
        for started in sets["started"].unique()[-MOST_SESSIONS_LISTED:]:
            top_set = _first(ranked[ranked["started"] == started])
            sessions.append(
                Session(date=started.date(), top_set=top_set, **_set_counts(sets[sets["started"] == started]))
            )
    return Lift(
        lift=name,
        session_count=count(sets["started"].nunique(), "sessions", "sessions"),
        **_set_counts(sets),
        reps=Amount(sets["reps"].sum(), "reps", "reps", "total"),
        volume=optional(volume_kg(sets) or None, "kg", "volume", "total"),
        heaviest=_first(ranked),
        best_estimated_max=_first(sets.dropna(subset="estimated_max_kg").nlargest(1, "estimated_max_kg")),
        progress=trend.progress if trend else None,
        estimated_max_change=trend.change if trend else None,
        mean_top_set=optional(ranked.drop_duplicates("started")["weight_kg"].mean() or None, "kg", "load", "mean")
        if in_full
        else None,
        sessions=sessions,
    )


_PROGRESS = {
    "rising": ("{lift} is up {change:size}", "{lift} 上升了 {change:size}"),
    "stalled": ("{lift} has no new best", "{lift} 没有新高"),
    "falling": ("{lift} is down {change:size}", "{lift} 下降了 {change:size}"),
}


def summarize(result: Lifts, arguments: LiftArguments) -> Summary:
    if not result.lifts:
        return Summary(
            [
                Sentence(
                    "No working set of that is recorded for {window}.",
                    "{window}没有这方面的正式组记录。",
                    window=result.window,
                )
            ]
        )
    lift = result.lifts[0]
    values = {"lift": lift.lift if arguments.lift else Sentence("lifting", "力量训练"), "window": result.window}
    counted = Sentence(
        "You did {sets} of {lift} on {days}, {window}, and {failed:number} failed. Warm-ups are not counted.",
        "{window}，你在 {days}里做了 {sets} {lift}，其中 {failed}失败。热身组不计。",
        sets=result.set_count,
        days=result.days_with_data,
        failed=result.failed_sets,
        **values,
    )
    if arguments.focus == "progress":
        moves = [
            Sentence(*_PROGRESS[one.progress], lift=one.lift, change=one.estimated_max_change)
            for one in result.lifts
            if one.progress
        ]
        said = Sentence(
            "By best estimated max, later half against earlier: {moves}.",
            "按最佳估算最大重量，后半段对比前半段：{moves}。",
            moves=moves,
        )
        return Summary(
            [
                said
                if moves
                else Sentence("There are too few sessions to show progress.", "训练次数太少，看不出进展。"),
                counted,
            ]
        )
    first = _one_lift(lift, arguments.focus) if arguments.lift else None
    return Summary([*first.sentences, counted], first.lead) if first else Summary([counted], result.set_count)


def _one_lift(lift: Lift, focus: Focus) -> Summary | None:
    def done(one: Set) -> Sentence:
        load = Sentence("{weight} for ", "{weight}做 ", weight=one.weight) if one.weight else ""
        return Sentence("{load}{reps} on {day}", "{day} {load}{reps}", load=load, reps=one.reps, day=one.date)

    best, last = lift.best_estimated_max, lift.sessions[-1]
    estimate = (
        [
            Sentence(
                "Your best estimated max for {lift} is {max}, from {set}.",
                "{lift} 的最佳估算最大重量是 {max}，来自 {set}。",
                lift=lift.lift,
                max=best.estimated_max,
                set=done(best),
            )
        ]
        if best
        else []
    )
    if focus == "estimated_max" and best:
        return Summary(estimate, best.estimated_max)
    if focus in ("record", "estimated_max") and lift.heaviest:
        heaviest = Sentence(
            "Your best {lift} set is {set}.", "你 {lift} 最好的一组是 {set}。", lift=lift.lift, set=done(lift.heaviest)
        )
        return Summary([heaviest, *estimate], lift.heaviest.weight or lift.heaviest.reps)
    if focus == "latest":
        top = (
            [Sentence("The top set was {set}.", "最重的一组是 {set}。", set=done(last.top_set))] if last.top_set else []
        )
        said = Sentence(
            "Your last {lift} session was {sets} on {day}.",
            "你上次做 {lift} 是 {day}，共 {sets}。",
            lift=lift.lift,
            sets=last.set_count,
            day=last.date,
        )
        return Summary([said, *top], last.set_count)
    if focus == "volume":
        load = (
            Sentence(", and a volume of {volume}", "，负重容量 {volume}", volume=lift.volume)
            if lift.volume
            else Sentence(", with no added load", "，没有额外负重")
        )
        return Summary(
            [
                Sentence(
                    "Your {lift} came to {reps} in total{load}.",
                    "你的 {lift} 总共 {reps}{load}。",
                    lift=lift.lift,
                    reps=lift.reps,
                    load=load,
                )
            ],
            lift.volume or lift.reps,
        )
    if focus == "top_set" and lift.mean_top_set:
        said = Sentence(
            "Your top set of {lift} averaged {mean} over {n}.",
            "{n}里，你 {lift} 最重的一组平均 {mean}。",
            lift=lift.lift,
            mean=lift.mean_top_set,
            n=lift.session_count,
        )
        return Summary([said], lift.mean_top_set)
    return None


TOOL = Tool(
    "get_lift_progress",
    "Working sets, failed sets, volume, the heaviest set, the estimated max and its progress, for one lift or for all. "
    "For a record, ask for the period all_time.",
    "Reading your lifts",
    LiftArguments,
    run,
    summarize,
)
