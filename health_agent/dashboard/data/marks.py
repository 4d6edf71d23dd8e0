"""Days that a rule left out, or that the person has marked. The person's word beats the rule."""

from dataclasses import dataclass
from datetime import date, timedelta

import pandas as pd
import streamlit as st

from health_agent.app import App
from health_agent.core.errors import HealthAgentError
from health_agent.core.person import Mark
from health_agent.core.window import Window
from health_agent.dashboard.data.mark_row import offer_marks, offer_to_forget, standing_of
from health_agent.dashboard.day_field import DayField
from health_agent.dashboard.folders import voice_of
from health_agent.dashboard.frame import redraw
from health_agent.dashboard.markup import not_saved, notice
from health_agent.dashboard.paging import show_rows
from health_agent.findings.daily import LEFT_OUT, Days, days_of, first_day, latest_day
from health_agent.sources.diaries.macrofactor import FAST_TAG
from health_agent.store.choices import LapsedMark, held_marks, lapsed_marks

# A day is shown beside the middle value of this many days on either side, to judge it by.
NEARBY_DAYS = 7
# Nobody remembers whether an empty day longer ago than this was a fast.
GAPS_OFFERED_DAYS = 28

_FOOD: dict[Mark, str] = {"half_logged": "Half-logged", "complete": "Complete"}
_WEIGHT: dict[Mark, str] = {"outlier": "Wrong", "confirmed": "Right"}
_GAP: dict[Mark, str] = {"fast": "A fast"}
_BY_HAND: dict[str, tuple[str, Mark]] = {
    "I fasted": ("intake", "fast"),
    "I logged all my food": ("intake", "complete"),
    "I logged only part of my food": ("intake", "half_logged"),
    "The weigh-in is wrong": ("weight", "outlier"),
}


@dataclass(frozen=True)
class _Marked:
    days: Days
    marks: dict[date, Mark]
    lapsed: list[LapsedMark]
    # Those marked here, and those that came with an import.
    fasts: set[date]
    # A later day without food may only be unfinished.
    complete_through: date

    @property
    def recorded(self) -> set[date]:
        """A fast's zero is the person's word, and no record."""
        return set(pd.DatetimeIndex(self.days.rows.index[self.days.rows["value"] > 0]).date)

    @property
    def doubted(self) -> set[date]:
        flagged = self.days.rows.index[self.days.rows["flag"].isin(LEFT_OUT)]
        return {*pd.DatetimeIndex(flagged).date, *self.marks} & self.recorded

    @property
    def unlogged(self) -> set[date]:
        """The recent gaps since the log began, and every fast."""
        recent, recorded = Window.ending(self.complete_through, GAPS_OFFERED_DAYS), self.recorded
        start = max(recent.start, min(recorded, default=recent.end + timedelta(1)))
        return {*pd.date_range(start, recent.end).date, *self.fasts} - recorded


def show_food_days(app: App) -> None:
    st.subheader("Half-logged days", anchor=False)
    st.caption("A day far under your usual intake is taken as half-logged, and left out of averages and estimates.")
    food = _marked(app, "intake")
    _show_list(app, food, food.doubted, _FOOD, "No day looks half-logged.")


def show_weigh_ins(app: App) -> None:
    st.subheader("Outliers on the scale", anchor=False)
    st.caption("A weigh-in far from the trend is taken as a typo or as someone else's, and left out.")
    weight = _marked(app, "weight")
    _show_list(app, weight, weight.doubted, _WEIGHT, "No weigh-in looks wrong.")


def show_fasts(app: App) -> None:
    st.subheader("Fasts", anchor=False)
    st.caption("A day with no food logged is a gap, and never a zero, unless you mark it as a fast.")
    food = _marked(app, "intake")
    _show_list(
        app, food, food.unlogged, _GAP, "The food log has no recent gap." if food.recorded else "No food is logged."
    )


def show_marking_form(app: App) -> None:
    with app.history() as history:
        latest, today = latest_day(history), history.today
    field = DayField("Day", "mark_day", today, last=today - timedelta(1))
    st.subheader("Mark any other day", anchor=False)
    with st.form("mark", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        field.show(latest)
        metric, mark = _BY_HAND[st.selectbox("What happened", list(_BY_HAND))]
        marked = st.form_submit_button("Mark the day")
    if not marked:
        return
    try:
        day = field.read()
    except HealthAgentError as refusal:
        not_saved(refusal)
        return
    if mark == "fast" or day in _marked(app, metric).recorded:
        _save(app, metric, day, mark)
    else:
        notice("watch", "Nothing of that kind was recorded on that day, so it is already a gap.")


def _save(app: App, metric: str, day: date, mark: Mark | None) -> None:
    try:
        app.mark_day(metric, day, mark)
    except HealthAgentError as refusal:
        not_saved(refusal)
    else:
        redraw(voice_of(app).format("The day is marked: {}.", day) if mark else "The rule judges that day again.")


def _take_back_fast(app: App, day: date) -> None:
    """An imported fast outlasts the mark, and goes only with a no to its tag."""
    app.mark_day("intake", day, None)
    if day in _marked(app, "intake").fasts:
        app.tag_days(FAST_TAG, Window(day, day), False)
    redraw("That day is a gap again.")


def _marked(app: App, metric: str) -> _Marked:
    with app.database.owner() as connection:
        marks, lapsed = held_marks(connection, metric), lapsed_marks(connection, metric)
    with app.history() as history:
        ever = Window(first_day(history), latest_day(history))
        flags = history.days(metric)["flag"]
        fasts = set(pd.DatetimeIndex(flags.index[flags == "fast"]).date)
        return _Marked(days_of(history, metric, ever), marks, lapsed, fasts, history.complete_through or ever.end)


def _show_list(app: App, marked: _Marked, dates: set[date], choices: dict[Mark, str], none: str) -> None:
    if not dates:
        notice("ok", none)
    name, lapsed = "_".join(choices), [one for one in marked.lapsed if one.mark in choices]
    show_rows(sorted(dates, reverse=True), name, lambda day: _show_day(app, marked, day, choices))
    show_rows(lapsed, f"lapsed_{name}", lambda one: _show_lapsed(app, marked.days, one, choices[one.mark].lower()))


def _show_lapsed(app: App, days: Days, lapsed: LapsedMark, marked_as: str) -> None:
    voice, metric = voice_of(app), days.metric.name
    then = voice.amount(days.amount(lapsed.judged)) if lapsed.judged else "the day"
    if lapsed.value:
        now = voice.format("The day now has {}", days.amount(lapsed.value))
    else:
        now = "Food has since been logged" if lapsed.mark == "fast" else "That value is gone"
    why = f"You marked {then} as {marked_as}. {now}. The mark holds again if that change is undone."
    if offer_to_forget(f"{metric}_{lapsed.day}", voice.format("{}", lapsed.day), why):
        _save(app, metric, lapsed.day, None)


def _show_day(app: App, marked: _Marked, day: date, choices: dict[Mark, str]) -> None:
    voice, days = voice_of(app), marked.days
    saved = marked.marks.get(day) if marked.marks.get(day) in choices else None
    if value := days.rows["value"].get(pd.Timestamp(day)):
        what = voice.format("{}: {}", day, days.amount(value))
        standing = standing_of(saved)
        nearby = Window(day - timedelta(NEARBY_DAYS), day + timedelta(NEARBY_DAYS)).of(days.counted)
        if len(nearby := nearby.drop(pd.Timestamp(day), errors="ignore")):
            standing += voice.format(" Nearby days: {}.", days.amount(nearby.median()))
    else:
        what = voice.format("{}: nothing logged", day)
        standing = "Counted as zero, on your word." if saved else "A gap, in no average."
        if day in marked.fasts and not saved:
            saved, standing = "fast", "Counted as zero, as you marked it in MacroFactor."
    mark = offer_marks(f"{days.metric.name}_{day}", what, standing, f"What {what} was", choices, saved)
    if saved == "fast" and not mark:
        _take_back_fast(app, day)
    elif mark != saved:
        _save(app, days.metric.name, day, mark)
