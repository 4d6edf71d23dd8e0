"""Working sets, records and estimated maxes."""

from datetime import date
from difflib import get_close_matches
from typing import Any, Literal

import pandas as pd
from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from health_agent.analysis.lift_names import Identity, identity, words_of
from health_agent.analysis.lifts import by_weight, volume_kg, with_estimated_max
from health_agent.core.amounts import Amount, count, optional
from health_agent.core.exercises import LIFTOSAUR
from health_agent.core.window import Window
from health_agent.core.words import Sentence
from health_agent.findings.strength import USUAL_DAYS, LiftTrend, Progress, lift_trends
from tools.base import Context, NotRecordedError, Part, Result, Tool, Weighing, WindowArguments
from tools.filters import DayKind
from tools.wording.lifts import summarize

MOST_SESSIONS_LISTED = 12
MOST_LIFTS_LISTED = 30

Focus = Literal[
    "sets",
    "record",
    "estimated_max",
    "progress",
    "latest",
    "volume",
    "top_set",
    "reps",
    "weekly_sets",
    "failed",
    "sessions",
]


class LiftArguments(WindowArguments, Weighing):
    lift: str | None = Field(None, description="Left out, every lift is listed.")
    last_sessions: int | None = Field(
        None, ge=1, le=1000, description="Only this many of the window's latest sessions."
    )
    kind: DayKind | None = Field(None, description="Also compare the volume on this kind of day with the others.")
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
    sets_per_week: Amount | None = None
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


class VolumeByKind(Part):
    group: Literal["this kind", "other days"]
    days: Sentence
    lifting_days: Amount
    mean: Amount | None


class Lifts(Result):
    # Failed attempts are among them. Warm-ups and sets that were never done are not.
    set_count: Amount
    failed_sets: Amount
    sets_per_week: Amount | None = None
    volume: Amount | None = None
    by_kind: list[VolumeByKind] = []
    lifts: list[Lift]


def run(context: Context, arguments: LiftArguments) -> Lifts:
    window, sets = context.window(arguments, USUAL_DAYS), context.history.sets
    if arguments.lift:
        sets = sets[sets["lift"] == find_lift(sets, arguments.lift)]
    sets = with_estimated_max(window.of(sets))
    if arguments.last_sessions:
        sets = sets[sets["started"].isin(sets["started"].unique()[-arguments.last_sessions :])]
        window = Window(sets.index[0].date(), window.end) if len(sets) else window
    trends = lift_trends(sets, window)
    groups = sorted(sets.groupby("lift"), key=lambda group: -len(group[1]))[:MOST_LIFTS_LISTED]
    return Lifts(
        window=window,
        days_with_data=count(sets.index.nunique(), "days", "sets"),
        **_set_counts(sets),
        sets_per_week=_per_week(sets, window),
        volume=optional(volume_kg(sets) or None, "kg", "volume", "total"),
        by_kind=_by_kind(context, sets, window, arguments.kind) if arguments.kind else [],
        lifts=[
            _lift(str(name), own, window, trends.get(str(name)), in_full=bool(arguments.lift)) for name, own in groups
        ],
    )


def find_lift(sets: pd.DataFrame, asked: str) -> str:
    """By any app's name for it, else by part of its name. A tie is asked about."""
    sources = sets.groupby("lift")["source"].unique()
    known = {str(name): identity(str(name), LIFTOSAUR if LIFTOSAUR in own else own[0]) for name, own in sources.items()}
    if asked in known:
        return asked
    best = (
        [name for name in known if words_of(name) == words_of(asked)]
        or [name for name, lift in known.items() if lift == identity(asked)]
        or _adding_least(known, asked)
    )
    if len(best) != 1:
        raise NotRecordedError("lift", asked, best or get_close_matches(asked, known, 5, 0.4) or list(known)[:10])
    return best[0]


def _adding_least(known: dict[str, Identity], asked: str) -> list[str]:
    """`bench` finds `Bench Press`, and neither `Incline Bench Press` nor `Bench Press (Dumbbell)`."""
    wanted = set(words_of(asked))
    lengths = {
        # The usual equipment goes without saying.
        name: len(set(words_of(lift.movement if lift == identity(lift.movement) else name)))
        for name, lift in known.items()
        if wanted and wanted <= set(words_of(name))
    }
    return [name for name, length in lengths.items() if length == min(lengths.values())]


def _set_counts(sets: pd.DataFrame) -> dict[str, Amount]:
    return {
        "set_count": count(len(sets), "sets", "sets"),
        "failed_sets": count(int(sets["failed"].sum()), "sets", "failed_sets"),
    }


def _per_week(sets: pd.DataFrame, window: Window) -> Amount | None:
    return Amount(len(sets) * 7 / window.days, "sets", "sets", "weekly") if window.days >= 7 and len(sets) else None


def _by_kind(context: Context, sets: pd.DataFrame, window: Window, kind: DayKind) -> list[VolumeByKind]:
    matches, said = kind.sort(context, window)

    def side(group: Literal["this kind", "other days"], days: pd.Index, name: Sentence) -> VolumeByKind:
        own = sets[sets.index.isin(days)]
        lifted = own.index.nunique()
        mean = Amount(volume_kg(own) / lifted, "kg", "volume", "mean") if lifted else None
        return VolumeByKind(group=group, days=name, lifting_days=count(lifted, "days", "sets"), mean=mean)

    return [
        side("this kind", matches.index[matches], Sentence("on {kind}", "在{kind}", kind=said)),
        side("other days", matches.index[~matches], Sentence("on other days", "在其他日子")),
    ]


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


def _lift(name: str, sets: pd.DataFrame, window: Window, trend: LiftTrend | None, in_full: bool) -> Lift:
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
        sets_per_week=_per_week(sets, window),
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


TOOL = Tool(
    "get_lift_progress",
    "Working sets, failed sets, volume, the heaviest set, the estimated max and its progress, for one lift or for all. "
    "For a record, ask for the period all_time.",
    "Reading your lifts",
    LiftArguments,
    run,
    summarize,
)
