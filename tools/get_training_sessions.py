"""Workouts, each counted once."""

from collections.abc import Iterator

import pandas as pd

from health_agent.core.amounts import Amount, count, optional
from health_agent.core.errors import ArgumentError
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.cardio_records import cardio_records
from health_agent.findings.pace import BELIEVABLE_PACES, has_unbelievable_pace, is_too_fast
from health_agent.findings.training_volume import logged_part, measure, total
from health_agent.language.names import label
from health_agent.language.phrases import during, on_day, trained
from health_agent.language.sentence import Sentence, together
from health_agent.language.statement import GAP, Basis, Chart, Statement, resting_on
from health_agent.stats.streaks import longest_gap
from tools.base import Context, Result, Tool
from tools.daily import Streak
from tools.milestones import Milestone
from tools.names import find_activity
from tools.pace_by_kind import PaceByKind
from tools.session_calendar import SessionHabits, SessionPeriods, WeekStreaks
from tools.session_comparison import SessionComparison
from tools.session_pace import PaceAnalysis, SessionRecord, records_statement
from tools.sessions import (
    COLUMNS,
    ChosenSessions,
    Measures,
    Paced,
    SessionArguments,
    TrainingSession,
    Volume,
    each_session,
    measures_of_the_latest,
    totals,
    volume,
)

MOST_SESSIONS_LISTED = 20
MOST_SESSIONS_SAID = 10

_TOTALS = {
    "minutes": ("You did {value} of {what} in total.", "你的{what}总共{value}。"),
    "distance": ("Your {what} came to {value} in total.", "你的{what}距离总共{value}。"),
    "energy": (
        "Your device puts your {what} at {value} in total, which is only its rough guess.",
        "设备估算这些{what}总共消耗{value}，只是个粗略的数字。",
    ),
    "days": ("{did:capital} on {value}.", "你有{value}{did}。"),
    "heart_rate": ("Your heart rate averaged {value} during {what}.", "你{what}时的平均心率是{value}。"),
}
_OVER_LOGGED_DAYS = {
    "rest_days": ("You had {value} with no {what} recorded.", "你有{value}没有{what}记录。"),
    "weekly": ("You averaged {value} {what} {sessions} a week.", "你平均每周{what}{value:number}次。"),
    "weekly_minutes": ("You averaged {value} of {what} a week.", "你平均每周{what}{value}。"),
    "weekly_distance": ("Your {what} came to {value} a week.", "你平均每周{what}{value}。"),
}
_NEVER_RECORDED = Sentence(
    "Your data holds no workouts at all, so that is a gap and not rest.",
    "你的数据里完全没有训练记录，这是数据缺失，不代表休息。",
)


class ActivityTotals(Volume):
    activity: str
    device_energy_per_session: Amount | None = None

    @property
    def as_item(self) -> Sentence:
        burn = self.device_energy_per_session
        english, chinese = "about {burn} each by your device's rough guess", "设备粗略估算每次约{burn}"
        figures = [self.session_count, self.minutes, burn and Sentence(english, chinese, burn=burn)]
        return Sentence("{what}: {all}", "{what}：{all}", what=label(self.activity), all=list(filter(None, figures)))


class Sessions(Result, Paced):
    activity: str | None = None
    only: Sentence | None = None
    only_sessions_with: Sentence | None = None
    session_count: Amount
    # These are over the days that a log could have recorded.
    sessions_per_week: Amount | None = None
    minutes_per_week: Amount | None = None
    distance_per_week: Amount | None = None
    days_without: Amount | None = None
    # Between two sessions, or since the last.
    longest_break: Streak | None = None
    total: Measures
    mean_session: Measures | None = None
    heart_rate: Amount | None = None
    pace_analysis: PaceAnalysis | None = None
    pace_by_kind: PaceByKind | None = None
    # Sessions whose time and distance cannot both be right. They have no pace, and are in the totals.
    unbelievable_paces: Amount | None = None
    records: list[SessionRecord] = []
    comparison: SessionComparison | None = None
    by_activity: list[ActivityTotals]
    by_period: SessionPeriods | None = None
    week_streaks: WeekStreaks | None = None
    habits: SessionHabits | None = None
    milestone: Milestone | None = None
    # Only with `count`. By distance for one activity that has it, or else by time.
    longest_sessions: list[TrainingSession] = []
    longest: TrainingSession | None = None
    farthest: TrainingSession | None = None
    # The latest ones, if there are many.
    sessions: list[TrainingSession]


def run(context: Context, arguments: SessionArguments) -> Sessions:
    if arguments.kind and not arguments.activity:
        raise ArgumentError("kind compares the pace of one activity.", ["give activity", "give only instead"])
    history, window = context.history, context.window(arguments)
    activity = find_activity(history.sessions, arguments.activity) if arguments.activity else None
    chosen, other = ChosenSessions.of(context, arguments, activity, window), None
    if arguments.against or arguments.against_previous:
        against = context.other_window(window, arguments.against) or window.previous()
        other = ChosenSessions.of(context, arguments, activity, against)
    rows, overall = chosen.rows, Volume(**volume(chosen.rows, activity, chosen.averaged_over))
    # A record is judged against every session, so it says nothing of some of them.
    has_records = not chosen.is_filtered and rows["activity"].isin(BELIEVABLE_PACES).any()
    records = cardio_records(history, window, activity) if has_records else []
    unbelievable, most = int(has_unbelievable_pace(rows).sum()), arguments.count
    result = Sessions(
        window=window,
        days_with_data=count(rows.index.nunique(), "days", "sessions"),
        activity=activity,
        only=chosen.kind,
        only_sessions_with=chosen.tests,
        session_count=overall.session_count,
        sessions_per_week=overall.sessions_per_week,
        minutes_per_week=overall.minutes_per_week,
        distance_per_week=overall.distance_per_week if len(rows["activity"].unique()) == 1 else None,
        days_without=count(chosen.logged.days - rows.index.nunique(), "days", "rest_days")
        if chosen.logged and len(rows) and not chosen.is_filtered
        else None,
        longest_break=_longest_break(chosen),
        total=Measures(**totals(rows)),
        mean_session=_mean_session(rows) if len(rows) > 1 else None,
        pace=overall.pace,
        speed=overall.speed,
        heart_rate=_mean_heart_rate(rows) if activity else None,
        pace_analysis=PaceAnalysis.of(chosen),
        pace_by_kind=PaceByKind.of(context, chosen, arguments.kind) if arguments.kind and len(rows) else None,
        unbelievable_paces=count(unbelievable, "sessions", "sessions") if unbelievable else None,
        records=list(map(SessionRecord.of, records)),
        comparison=SessionComparison.of(chosen, other) if other else None,
        by_activity=_by_activity(history, chosen),
        by_period=SessionPeriods.of(context, chosen, arguments.by, most) if arguments.by and len(rows) else None,
        week_streaks=WeekStreaks.of(chosen, arguments.sessions_a_week) if len(rows) else None,
        habits=SessionHabits.of(rows) if len(rows) else None,
        milestone=_milestone(context, rows, arguments),
        longest_sessions=_longest_sessions(rows, most) if most else [],
        longest=_most(rows, "minutes"),
        farthest=_most(rows[~is_too_fast(rows)], "distance_km"),
        sessions=each_session(rows.tail(context.cut(rows, most or MOST_SESSIONS_LISTED, "sessions"))),
        notes=[_NEVER_RECORDED] if history.sessions.empty else [],
    )
    statements = result.comparison.statements(chosen, other) if result.comparison and other else []
    if result.pace_by_kind:
        statements.append(result.pace_by_kind.statement(chosen))
    if result.milestone:
        statements.append(result.milestone.statement(chosen.what))
    if result.by_period:
        statements += resting_on(chosen.weekly_basis, result.by_period.statements(chosen.what))
    statements += _statements(result, chosen, most or MOST_SESSIONS_SAID)
    if has_records:
        statements.append(records_statement(records, label(activity) if activity else Sentence("cardio", "有氧运动")))
    charts = [] if chosen.is_filtered else [Chart("workouts", activity or "", window)]
    return result.saying(resting_on(chosen.basis, statements, *charts))


def _by_activity(history: History, chosen: ChosenSessions) -> list[ActivityTotals]:
    def of(activity: str, rows: pd.DataFrame) -> ActivityTotals:
        logged = chosen.averaged_over and logged_part(history, activity, chosen.window)
        burn = measure(rows["energy_kcal"].mean(), "energy_kcal", "mean")
        return ActivityTotals(activity=activity, device_energy_per_session=burn, **volume(rows, activity, logged))

    groups = sorted(chosen.rows.groupby("activity"), key=lambda group: -len(group[1]))
    return [of(str(name), rows) for name, rows in groups]


def _longest_break(chosen: ChosenSessions) -> Streak | None:
    """Days after the log ends are a gap in the data, and no break."""
    gap = longest_gap(chosen.rows.index, chosen.logged.end) if chosen.logged and not chosen.is_filtered else None
    return Streak(window=gap, length=count(gap.days, "days", "rest_days")) if gap else None


def _most(rows: pd.DataFrame, column: str) -> TrainingSession | None:
    return next(iter(each_session(rows.dropna(subset=column).sort_values(column).tail(1))), None)


def _longest_sessions(rows: pd.DataFrame, most: int) -> list[TrainingSession]:
    by_distance = rows["activity"].nunique() == 1 and (rows["distance_km"] > 0).any()
    rows, column = (rows[~is_too_fast(rows)], "distance_km") if by_distance else (rows, "minutes")
    return each_session(rows.dropna(subset=column).sort_values(column, ascending=False).head(most))


def _milestone(context: Context, rows: pd.DataFrame, arguments: SessionArguments) -> Milestone | None:
    if not arguments.milestone or rows.empty:
        return None
    if arguments.milestone_of == "sessions":
        each, whole = pd.Series(1.0, rows.index), count(len(rows), "sessions", "sessions")
        return Milestone.of(context, arguments.milestone, each, whole)
    column = COLUMNS[arguments.milestone_of]
    summed = total(rows, column)
    return Milestone.of(context, arguments.milestone, rows[column], summed) if summed else None


def _mean_session(rows: pd.DataFrame) -> Measures:
    """Of several activities only the time, since the runs' distance is not that of a usual session."""
    means = {field: measure(rows[column].mean(), column, "mean") for field, column in COLUMNS.items()}
    return Measures(**means) if rows["activity"].nunique() == 1 else Measures(minutes=means["minutes"])


def _mean_heart_rate(rows: pd.DataFrame) -> Amount | None:
    """A longer session counts for more."""
    known = rows[(rows["heart_rate_bpm"] > 0) & (rows["minutes"] > 0)]
    beats = (known["heart_rate_bpm"] * known["minutes"]).sum()
    return optional(beats / known["minutes"].sum() if len(known) else None, "bpm", "heart_rate", "mean")


def _statements(result: Sessions, chosen: ChosenSessions, most_said: int) -> Iterator[Statement]:
    what = chosen.what
    if not result.sessions:
        english, chinese = "No {what} is recorded.", "这段时间没有{what}记录。"
        if chosen.tests:
            english, chinese = "No {what} session with {tests} is recorded.", "这段时间没有{tests}的{what}记录。"
        yield Statement(GAP, together(Sentence(english, chinese, what=what, tests=chosen.tests), *result.notes))
        return
    yield Statement("count", _counted(result, chosen), result.session_count, "minutes distance energy weekly typical")
    figures = {
        "minutes": result.total.minutes,
        "distance": result.total.distance,
        "energy": result.total.device_energy,
        "days": result.days_with_data,
        "heart_rate": result.heart_rate,
    }
    for topic, value in figures.items():
        if value:
            yield Statement(
                topic, Sentence(*_TOTALS[topic], what=what, did=trained(result.activity), value=value), value
            )
    heading = Sentence("Your sessions by activity, the most frequent first:", "各项运动（按次数排列）：")
    if not result.activity:
        yield Statement("activities", heading, items=[one.as_item for one in result.by_activity])
    if gap := result.longest_break:
        english, chinese = (
            "Your longest break from {what} was {days}, {during}.",
            "你最长有{days}没有{what}：{during}。",
        )
        said = Sentence(english, chinese, what=what, days=gap.length, during=during(gap.window))
        yield Statement("longest_break", said, gap.length)
    yield from _weekly(result, chosen)
    yield from _pace(result, chosen)
    mean = result.mean_session
    if mean and (measures := [one for one in (mean.distance, mean.minutes) if one]):
        english, chinese = "Your average {what} session was {both}.", "你的{what}平均每次{both}。"
        yield Statement("typical", Sentence(english, chinese, what=what, both=measures))
    yield from _single_sessions(result, most_said)
    yield from measures_of_the_latest(result.sessions[-1])
    if result.week_streaks:
        yield from result.week_streaks.statements(what)
    if result.habits:
        yield from result.habits.statements(result.activity, what)


def _counted(result: Sessions, chosen: ChosenSessions) -> Sentence:
    passing = Sentence(" with {tests}", "{tests}的", tests=chosen.tests) if chosen.tests else ""
    values = {"count": result.session_count, "passing": passing}
    if len(result.by_activity) == 1:
        english, chinese = "You did {count} of {what}{passing}.", "这段时间你有{count:number}次{passing}{what}。"
        return Sentence(english, chinese, what=label(result.by_activity[0].activity), **values)
    kinds = [
        Sentence("{n:number} of {what}", "{what}{n:number}次", n=one.session_count, what=label(one.activity))
        for one in result.by_activity
    ]
    english, chinese = "You did {count}{passing}: {kinds}.", "你有{count:number}次{passing}训练：{kinds}。"
    return Sentence(english, chinese, kinds=kinds, **values)


def _weekly(result: Sessions, chosen: ChosenSessions) -> Iterator[Statement]:
    figures = {
        "rest_days": result.days_without,
        "weekly": result.sessions_per_week,
        "weekly_minutes": result.minutes_per_week,
        "weekly_distance": result.distance_per_week,
    }
    charts = [] if chosen.is_filtered else [Chart("workouts", chosen.activity or "", chosen.window)]
    for topic, value in figures.items():
        if value:
            sessions = "session" if round(value.value, 1) == 1 else "sessions"
            said = Sentence(*_OVER_LOGGED_DAYS[topic], what=chosen.what, value=value, sessions=sessions)
            yield Statement(topic, said, value, basis=chosen.weekly_basis, charts=charts)
    timed = [one for one in result.by_activity if one.minutes_per_week]
    if len(timed) > 1:
        items = []
        for one in sorted(timed, key=lambda one: -one.minutes_per_week.value if one.minutes_per_week else 0):
            start = one.logged.start if one.logged and one.logged != chosen.logged else None
            since = Sentence(", since its log began on {day}", "（从{day}有记录起）", day=start) if start else ""
            values = {"what": label(one.activity), "minutes": one.minutes_per_week, "since": since}
            items.append(Sentence("{what}: {minutes}{since}", "{what}：{minutes}{since}", **values))
        heading = Sentence("Your time a week, by activity:", "各项运动平均每周的时长：")
        yield Statement(
            "weekly_by_activity", heading, supports="weekly_minutes", items=items, basis=chosen.weekly_basis
        )


def _pace(result: Sessions, chosen: ChosenSessions) -> Iterator[Statement]:
    basis = chosen.basis
    if doubted := result.unbelievable_paces:
        english, chinese = "This leaves out {n} whose pace is not believable.", "有{n:number}次的配速不可信，没有计入。"
        basis = basis.noting([Sentence(english, chinese, n=doubted)])
    if not (value := result.pace_as_told):
        if result.activity in BELIEVABLE_PACES:
            english = "None of these {what} sessions has a believable time and distance, so there is no pace."
            said = Sentence(english, "这些{what}记录都没有可信的时长和距离，算不出配速。", what=chosen.what)
            yield Statement("pace pace_trend pace_heart_rate fastest bests", said)
        return
    name = Sentence("speed", "速度") if result.speed else Sentence("pace", "配速")
    english, chinese = "Your {what} {name} averaged {value}.", "你的{what}平均{name}是{value}。"
    mean = Statement("pace", Sentence(english, chinese, what=chosen.what, name=name, value=value), value, "pace_trend")
    analysed = result.pace_analysis.statements(chosen.what) if result.pace_analysis else ()
    yield from resting_on(basis, [mean, *analysed])


def _single_sessions(result: Sessions, most_said: int) -> Iterator[Statement]:
    def said(which: Sentence, session: TrainingSession) -> Sentence:
        english, chinese = "Your {which} session was on {day}: {session}.", "{which}的一次是{day}：{session}。"
        return Sentence(english, chinese, which=which, day=session.date, session=session.in_words)

    if farthest := result.farthest:
        yield Statement("longest", said(Sentence("farthest", "最远"), farthest), farthest.distance)
    if longest := result.longest:
        topics = "longest_time" if farthest else "longest_time longest"
        yield Statement(topics, said(Sentence("longest", "最久"), longest), longest.minutes)
    last = result.sessions[-1]
    yield Statement("latest", said(Sentence("latest", "最近"), last), basis=Basis(Window(last.date, last.date)))
    if len(latest := result.sessions[-most_said:]) > 1 or result.longest_sessions:
        is_all = len(latest) == result.session_count.value
        english, chinese = (
            ("Your sessions:", "各次训练：")
            if is_all
            else ("The latest {n} of your {all}:", "共{all}，最近的{n}次是：")
        )
        heading = Sentence(english, chinese, n=len(latest), all=result.session_count)
        yield Statement("sessions", heading, items=[on_day(one.date, one.in_words) for one in latest])
    if ranked := result.longest_sessions:
        heading = Sentence("Your longest sessions:", "最长的几次训练：")
        yield Statement("longest_sessions", heading, items=[on_day(one.date, one.in_words) for one in ranked])


TOOL = Tool(
    "get_training_sessions",
    "Workouts, with copies from several apps counted once: how many, totals and weekly time by activity, the longest, "
    "the latest, and records. For one activity: pace, its trend, pace against heart rate or by kind of day, and bests "
    "by distance. Also streaks of weeks, and the usual weekdays and time of day. It can filter sessions, and compare "
    "two windows.",
    Sentence("Workout log", "运动记录"),
    "Reading your workouts",
    SessionArguments,
    run,
)
