"""Days that a rule left out, or that the person has marked. The person's word beats the rule."""

from dataclasses import dataclass
from datetime import date, timedelta

import pandas as pd
import streamlit as st

from health_agent.analysis.windows import EARLIEST
from health_agent.app import App
from health_agent.core.amounts import Amount
from health_agent.core.person import Mark
from health_agent.core.window import Window
from health_agent.dashboard.folders import voice_of
from health_agent.dashboard.frame import redraw
from health_agent.dashboard.markup import notice, show, tag
from health_agent.findings.daily import LEFT_OUT, days_of, first_day, latest_day
from health_agent.store.overview import day_marks

SHOWN_AT_FIRST = 8

_CHOICES: dict[str, dict[Mark, str]] = {
    "intake": {"half_logged": "Half-logged", "complete": "Complete", "fast": "A fast"},
    "weight": {"outlier": "Wrong", "confirmed": "Right"},
}
_BY_HAND: dict[str, tuple[str, Mark]] = {
    "I fasted": ("intake", "fast"),
    "I logged only part of my food": ("intake", "half_logged"),
    "The weigh-in is wrong": ("weight", "outlier"),
}


@dataclass(frozen=True)
class _Doubted:
    metric: str
    day: date
    value: Amount | None
    mark: Mark | None


def show_food_days(app: App) -> None:
    st.caption("A day far under your usual intake is taken as half-logged, and left out of averages and estimates.")
    _show_list(app, "intake", "No day looks half-logged.")


def show_weigh_ins(app: App) -> None:
    st.caption("A weigh-in far from the trend is taken as a typo or as someone else's, and left out.")
    _show_list(app, "weight", "No weigh-in looks wrong.")


def show_marking_form(app: App) -> None:
    with app.history() as history:
        latest, yesterday = latest_day(history), history.today - timedelta(1)
    st.caption("A day with no food logged is a gap, and never a zero, unless you mark it as a fast.")
    with st.form("mark", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        day = st.date_input("Day", latest, EARLIEST, yesterday)
        metric, mark = _BY_HAND[st.selectbox("What happened", list(_BY_HAND))]
        marked = st.form_submit_button("Mark the day")
    if not marked:
        return
    with app.history() as history:
        has_value = pd.Timestamp(day) in history.days(metric).index
    if has_value or mark == "fast":
        app.mark_day(metric, day, mark)
        redraw("The day is marked.")
    notice("watch", "Nothing of that kind was recorded on that day, so it is already a gap.")


def _show_list(app: App, metric: str, none: str) -> None:
    days = _doubted(app, metric)
    if not days:
        st.write(none)
    for doubted in days[:SHOWN_AT_FIRST]:
        _show_day(app, doubted)
    if (older := days[SHOWN_AT_FIRST:]) and st.toggle(f"Show {len(older):,} older", key=f"older_{metric}"):
        for doubted in older:
            _show_day(app, doubted)


def _doubted(app: App, metric: str) -> list[_Doubted]:
    """Newest first."""
    with app.database.owner() as connection:
        marks = {day: mark for (of, day), mark in day_marks(connection).items() if of == metric}
    with app.history() as history:
        days = days_of(history, metric, Window(first_day(history), latest_day(history)))
    dates = pd.DatetimeIndex(days.rows.index).date
    values = dict(zip(dates, map(days.amount, days.rows["value"]), strict=True))
    listed = {*dates[days.rows["flag"].isin(LEFT_OUT)], *marks}
    return [_Doubted(metric, day, values.get(day), marks.get(day)) for day in sorted(listed, reverse=True)]


def _show_day(app: App, doubted: _Doubted) -> None:
    voice, choices = voice_of(app), _CHOICES[doubted.metric]
    standing = "Left out by the rule"
    if doubted.mark:
        standing = "Left out, on your word" if doubted.mark in LEFT_OUT else "Counted, on your word"
    what = voice.format("{}: {}", doubted.day, doubted.value or "nothing recorded")
    row = f"{doubted.metric}_{doubted.day}"
    with st.container(key=row, horizontal=True, vertical_alignment="center"):
        show(tag("strong", what), tag("p", standing, css="muted"), css="doubted")
        mark = st.segmented_control(
            f"What {what} was",
            list(choices),
            default=doubted.mark,
            format_func=choices.__getitem__,
            # With the saved mark in it, so that a stale tab cannot put an old one back.
            key=f"mark_{row}_{doubted.mark}",
            label_visibility="collapsed",
        )
    if mark != doubted.mark:
        app.mark_day(doubted.metric, doubted.day, mark)
        redraw("The day is marked." if mark else "The rule judges that day again.")
