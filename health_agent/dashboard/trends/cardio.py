"""Runs, rides and every other activity that is not lifting."""

import streamlit as st

from health_agent.core.catalog import labels
from health_agent.core.history import History
from health_agent.dashboard.address import in_address
from health_agent.dashboard.charts import draw
from health_agent.dashboard.charts.cardio import heart_rate_chart, pace_chart, weeks_chart
from health_agent.dashboard.markup import Html, show, table, tag, with_its_list
from health_agent.dashboard.tiles import Tile, tiles
from health_agent.dashboard.trends.scope import Scope, controls
from health_agent.findings.pace import BELIEVABLE_PACES
from health_agent.findings.spans import span_between
from health_agent.findings.training_volume import logged_part, sessions_of
from health_agent.language.voice import Voice
from tools import get_training_sessions
from tools.session_pace import BestSession
from tools.session_summary import Sessions

ABOUT_WEEKS = "Weeks start on Monday."
ABOUT_PACE = "Each point is a whole session, and higher is faster. Hills, heat and stops are not allowed for."
ABOUT_HEART_RATE = "As you get fitter, later sessions lie above earlier ones at the same heart rate."
ABOUT_BESTS = "The fastest whole session of at least each distance, in these days. Splits are not stored."

_TOPICS = ("pace_trend", "pace_heart_rate", "records")


def cardio_activities(history: History) -> list[str]:
    """Those with a pace first, and among them the most done."""
    done = history.sessions["activity"].value_counts().index.drop("strength_training", errors="ignore")
    return sorted(done, key=lambda activity: activity not in BELIEVABLE_PACES)


def show_cardio(scope: Scope, activities: list[str]) -> None:
    history, voice = scope.history, scope.voice
    with controls():
        activity = st.selectbox(
            "Activity",
            activities,
            format_func=lambda name: labels(name)[0].capitalize(),
            label_visibility="collapsed",
            width=220,
            **in_address("activity"),
        )
        done = sessions_of(history, activity)
        recorded = span_between(history, done.index[0].date(), done.index[-1].date())
        window = scope.choose_window(recorded)
        scope.show_dates(window, recorded)
    sessions, logged = window.of(done), logged_part(history, activity, window)
    if sessions.empty or not logged:
        scope.show_nothing("session of this activity", recorded)
        return
    result: Sessions = scope.run(get_training_sessions.TOOL, window, activity=activity)
    show(tiles(_figures(result, voice), voice, css="plain"))
    charts = {ABOUT_WEEKS: weeks_chart(sessions, window, logged, voice)}
    if activity in BELIEVABLE_PACES:
        paced = {ABOUT_PACE: pace_chart(sessions, window, voice), ABOUT_HEART_RATE: heart_rate_chart(sessions, voice)}
        charts |= {about: chart for about, chart in paced.items() if chart}
    for about, chart in charts.items():
        draw(chart, about, height=330 if about == ABOUT_HEART_RATE else 250)
        st.caption(about)
    show(tag("div", *_findings(result, voice)), css="said")
    if result.pace_analysis and (bests := result.pace_analysis.bests):
        show(_bests(bests, "Speed" if result.speed else "Pace", voice))
        st.caption(ABOUT_BESTS)


def _figures(result: Sessions, voice: Voice) -> list[Tile]:
    weekly = voice.format("{} a week", result.sessions_per_week) if result.sessions_per_week else ""
    figures = [Tile("Sessions", result.session_count, detail=weekly)]
    for title, total, a_week in (
        ("Distance", result.total.distance, result.distance_per_week),
        ("Time", result.total.minutes, result.minutes_per_week),
    ):
        if total and total.value:
            figures.append(Tile(title, total, detail=voice.format("{} a week", a_week) if a_week else ""))
    if result.pace_analysis:
        pulse = voice.format("At {}", result.heart_rate) if result.heart_rate else ""
        figures.append(Tile("Average speed" if result.speed else "Average pace", result.pace_as_told, detail=pulse))
    return figures


def _findings(result: Sessions, voice: Voice) -> list[Html]:
    told = (one for one in result.statements if one.topics in _TOPICS)
    return [with_its_list(one, voice) for one in told if result.heart_rate or one.topics != "pace_heart_rate"]


def _bests(bests: list[BestSession], rate: str, voice: Voice) -> Html:
    rows = (
        [voice.format("{:capital}", cell) for cell in (one.over, one.pace, one.distance, one.time, one.date)]
        for one in bests
    )
    return table(["Best over", rate, "Distance", "Time", "Day"], rows)
