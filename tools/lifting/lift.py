"""What each lift comes to in a window, and what is said of one that was asked about."""

from collections.abc import Iterator
from datetime import date

import pandas as pd

from health_agent.core.amounts import Amount, count, optional
from health_agent.core.window import Window
from health_agent.findings.lift_gain import LiftGain
from health_agent.findings.lift_sets import lifted
from health_agent.findings.strength import LiftTrend, Progress
from health_agent.language.names import lift_label
from health_agent.language.phrases import on_day
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Statement
from health_agent.stats.lifts import MOST_REPS_FOR_A_CLOSE_MAX, Tally, by_weight, tally
from tools.base import Context, Part
from tools.lifting.sets import Set, set_of

MOST_SESSIONS_LISTED = 12

_ROUGH = Sentence(" A set that long gives only a rough estimate.", "次数这么多的一组，估算只能作参考。")


class LiftSession(Part):
    date: date
    set_count: Amount
    failed_sets: Amount
    top_set: Set | None


class Gain(Part):
    start: Set
    now: Set
    # In estimated max. For a lift without one, in its help or added load, or else in reps.
    change: Amount


class Lift(Part):
    lift: str
    session_count: Amount
    set_count: Amount
    failed_sets: Amount
    sets_per_week: Amount | None = None
    reps: Amount
    # Reps times added load.
    volume: Amount | None = None
    heaviest: Set | None
    best_estimated_max: Set | None = None
    progress: Progress | None = None
    # From the window's first session to its latest.
    estimated_max_change: Amount | None = None
    # These three are only for a lift that was asked about.
    gain: Gain | None = None
    mean_top_set: Amount | None = None
    sessions: list[LiftSession] = []


def set_counts(sets: int, failed: int) -> dict[str, Amount]:
    return {"set_count": count(sets, "sets", "sets"), "failed_sets": count(failed, "sets", "failed_sets")}


def per_week(sets: int, logged: Window | None) -> Amount | None:
    return Amount(sets * 7 / logged.days, "sets", "sets", "weekly") if logged and logged.days >= 7 and sets else None


def lift_of(name: str, done: Tally, logged: Window | None, trend: LiftTrend | None, gain: LiftGain | None) -> Lift:
    return Lift(
        lift=name,
        session_count=count(done.sessions, "sessions", "sessions"),
        **set_counts(done.sets, done.failed),
        sets_per_week=per_week(done.sets, logged),
        reps=Amount(done.reps, "reps", "reps", "total"),
        volume=optional(done.volume_kg or None, "kg", "volume", "total"),
        heaviest=done.heaviest and set_of(done.heaviest),
        best_estimated_max=done.strongest and set_of(done.strongest),
        progress=trend.progress if trend else gain.progress if gain else None,
        estimated_max_change=gain.change if gain and gain.is_loaded else None,
    )


def in_full(context: Context, lift: Lift, sets: pd.DataFrame, gain: LiftGain | None, most: int | None) -> Lift:
    starts = sets["started"].unique()
    latest = sets[sets["started"].isin(starts[-context.cut(starts, most or MOST_SESSIONS_LISTED, "sessions") :])]
    sessions = [
        LiftSession(
            date=started.date(), top_set=done.heaviest and set_of(done.heaviest), **set_counts(done.sets, done.failed)
        )
        for started, done in tally(latest, "started").items()
    ]
    mean_top_kg = by_weight(lifted(sets)).drop_duplicates("started")["weight_kg"].mean()
    return lift.model_copy(
        update={
            "sessions": sessions,
            "mean_top_set": optional(mean_top_kg or None, "kg", "load", "mean"),
            "gain": gain and Gain(start=set_of(gain.start), now=set_of(gain.now), change=gain.change),
        }
    )


def lift_statements(lift: Lift) -> Iterator[Statement]:
    name, best = lift_label(lift.lift), lift.best_estimated_max
    if top := lift.heaviest:
        said = Sentence("Your best {lift} set was {top}.", "你{lift}最好的一组是{top}。", lift=name, top=top.dated)
        yield Statement("record best_sets" + " estimated_max" * (not best), said, top.weight or top.reps)
    if best:
        english, chinese = (
            "Your best estimated max for {lift} is {max}, from {set}.{rough}",
            "你{lift}的最佳估算极限是{max}，依据是{set}。{rough}",
        )
        rough = _ROUGH if best.reps.value > MOST_REPS_FOR_A_CLOSE_MAX else ""
        said = Sentence(english, chinese, lift=name, max=best.estimated_max, set=best.dated, rough=rough)
        yield Statement("estimated_max", said, best.estimated_max, "record progress")
    said = Sentence("You did {reps} of {lift} in total.", "你的{lift}总共做了{reps}。", lift=name, reps=lift.reps)
    yield Statement("reps" if lift.volume else "reps volume", said, lift.reps)
    if mean := lift.mean_top_set:
        english, chinese = "Your top set of {lift} averaged {mean} over {n}.", "{n}里，你{lift}最重的一组平均是{mean}。"
        if mean.value < 0:
            english = "Your top set of {lift} averaged {mean:size} of help over {n}."
            chinese = "{n}里，你{lift}最好的一组平均辅助{mean:size}。"
        yield Statement("top_set", Sentence(english, chinese, lift=name, mean=mean, n=lift.session_count), mean)
    if len(tops := [on_day(one.date, one.top_set.in_words) for one in lift.sessions if one.top_set]) > 1:
        english, chinese = "Your top sets of {lift} in the latest {n} of {all}:", "共{all}，最近{n}次{lift}最重的一组："
        said = Sentence(english, chinese, lift=name, n=len(lift.sessions), all=lift.session_count)
        yield Statement("top_sets", said, items=tops)
