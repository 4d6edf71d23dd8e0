"""Marking what happened on a day: a press on a calendar, or a span at once. A day with no answer is unknown."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import Literal

import pandas as pd
import streamlit as st

from health_agent.app import App
from health_agent.core.errors import HealthAgentError
from health_agent.core.tags import BUILT_IN_TAGS, LONGEST_TAG_NAME, PERIOD, tag_name
from health_agent.core.window import Window
from health_agent.dashboard.day_field import SpanField
from health_agent.dashboard.folders import voice_of
from health_agent.dashboard.markup import notice, show, tag
from health_agent.dashboard.wording import tag_title
from health_agent.language.english import counted
from health_agent.stats.streaks import runs
from health_agent.store.entries import typed_values
from health_agent.store.overview import tag_marks

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
# Each answer has a sign and a kind of button, so that none is told by colour alone.
_LOOKS: dict[bool | None, tuple[str, Literal["primary", "secondary", "tertiary"]]] = {
    True: (" ✓", "primary"),
    False: (" ✕", "secondary"),
    None: ("", "tertiary"),
}
_UNDO, _MONTHS_BACK, _NEW_NAME = "tag_undo", "tag_months_back", "new_tag"


@dataclass(frozen=True)
class _TagAnswers:
    app: App
    name: str
    today: date
    # The person's own, today's too.
    marks: dict[date, bool]
    # Those, and a file's wherever they gave none.
    answers: dict[date, bool]

    def unanswered(self, window: Window) -> int:
        """Today is not among them, since it may yet become a yes."""
        return sum(day < self.today and day not in self.answers for day in _each_day(window))

    def press(self, day: date) -> None:
        """Yes, then no, then cleared. The first press on a file's answer turns it round."""
        own = self.marks.get(day)
        following = not self.answers.get(day) if own is None else False if own else None
        self.app.tag_days(self.name, Window(day, day), following)
        st.session_state.pop(_UNDO, None)

    def mark(self, window: Window, present: bool | None) -> None:
        self._offer_undo(window, {True: "marked yes", False: "marked no", None: "your marks are cleared"}[present])
        self.app.tag_days(self.name, window, present)

    def mark_others_no(self, window: Window) -> None:
        self._offer_undo(window, f"{counted(self.unanswered(window), 'other day')} marked no")
        self.app.tag_other_days_no(self.name, window)

    def _offer_undo(self, window: Window, done: str) -> None:
        said = voice_of(self.app).format("{}: {}.", window, done)
        st.session_state[_UNDO] = _SpanChange((self.app, self.name), said, partial(self._put_back, window))

    def _put_back(self, window: Window) -> None:
        self.app.tag_days(self.name, window, None)
        for present in (True, False):
            days = sorted(day for day, said in self.marks.items() if said == present and day in window)
            for run in runs(pd.Index(days)):
                self.app.tag_days(self.name, run, present)
        st.session_state.pop(_UNDO, None)


@dataclass(frozen=True)
class _SpanChange:
    # The app too, since the demo has tags of its own.
    of: tuple[App, str]
    said: str
    undo: Callable[[], None]


def show_tags(app: App) -> None:
    st.subheader("What happened on a day", anchor=False)
    with app.database.owner() as connection:
        marks, typed_today = tag_marks(connection), typed_values(connection, app.clock.today())
    with app.history() as history:
        known, today = history.tags, history.today
    todays = {value.tag for value in typed_today if value.tag}
    name = _choose_tag([*BUILT_IN_TAGS, *sorted({*known, *marks, *todays})])
    reconciled = known[name].days if name in known else pd.Series(dtype=bool)
    answers = dict(zip(pd.DatetimeIndex(reconciled.index).date, map(bool, reconciled), strict=True))
    if name in todays:
        answers[today] = True
    chosen = _TagAnswers(app, name, today, marks.get(name, {}), answers | marks.get(name, {}))

    calendar, span = st.columns([5, 2], gap="large")
    with calendar:
        _show_calendar(chosen)
    with span:
        _show_standing(chosen)
        _show_span_form(chosen)


def _choose_tag(names: list[str]) -> str:
    """The address names it, so a reload finds it. A new tag is stored with its first answer."""

    def choose(key: str) -> None:
        if name := tag_name(st.session_state[key]):
            st.query_params["tag"] = name
            st.session_state[_NEW_NAME] = ""

    chosen = tag_name(st.query_params.get("tag", "")) or names[0]
    key = f"tag_pills_{chosen}"
    with st.container(horizontal=True, vertical_alignment="center"):
        st.pills(
            "Tag",
            list(dict.fromkeys([*names, chosen])),
            default=chosen,
            required=True,
            format_func=tag_title,
            key=key,
            on_change=partial(choose, key),
            wrap=True,
            label_visibility="collapsed",
        )
        left_over = st.text_input(
            "Your own tag",
            max_chars=LONGEST_TAG_NAME,
            key=_NEW_NAME,
            on_change=partial(choose, _NEW_NAME),
            placeholder="Your own, such as sauna",
            icon=":material/add:",
            label_visibility="collapsed",
            width=260,
        )
    if left_over:
        notice("watch", "A tag's name needs a letter or a digit.")
    return chosen


def _show_calendar(chosen: _TagAnswers) -> None:
    back = st.session_state.get(_MONTHS_BACK, 0)
    latest = pd.Period(chosen.today, "M") - back
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        show("Press a day for yes, again for no, and again to clear it.", css="muted")
        _offer_month("Earlier", "left", back + 1)
        _offer_month("Later", "right", back - 1)
    for column, month in zip(st.columns(2, gap="medium"), (latest - 1, latest), strict=True):
        with column:
            _show_month(chosen, Window(month.start_time.date(), month.end_time.date()))


def _offer_month(words: str, side: Literal["left", "right"], months_back: int) -> None:
    move, icon = partial(st.session_state.update, {_MONTHS_BACK: months_back}), f":material/chevron_{side}:"
    st.button(words, icon=icon, icon_position=side, type="tertiary", on_click=move, disabled=months_back < 0)


def _show_month(chosen: _TagAnswers, month: Window) -> None:
    show(tag("strong", f"{month.start:%B %Y}"), tag("div", *(tag("span", day) for day in _WEEKDAYS)), css="tag-month")
    # The style finds in the key how many cells lie before the first.
    with st.container(key=f"tag_month_after_{month.start.weekday()}_{month.start:%Y_%m}"):
        for day in _each_day(month):
            sign, kind = _LOOKS[chosen.answers.get(day)]
            press = partial(chosen.press, day)
            st.button(f"{day.day}{sign}", f"tag_day_{day}", on_click=press, type=kind, disabled=day > chosen.today)
    # In a month with no yes, the person may not have been keeping track. The span's form is there for that.
    if (others := chosen.unanswered(month)) and any(map(chosen.answers.get, _each_day(month))):
        words = f"No on the other {counted(others, 'day') if others > 1 else 'day'} of {month.start:%B}"
        st.button(words, f"tag_others_{month.start}", on_click=partial(chosen.mark_others_no, month), width="stretch")


def _show_standing(chosen: _TagAnswers) -> None:
    yes = sum(chosen.answers.values())
    no = len(chosen.answers) - yes
    lines = [f"Yes on {counted(yes, 'day')}, no on {no:,}." if chosen.answers else "No day has an answer yet."]
    if chosen.name == PERIOD:
        lines.append("The yes days are enough for the coach to allow for your cycle.")
    elif not no:
        lines.append("A day with no answer is unknown. To see what a tag goes with, it takes days marked no as well.")
    if chosen.today in chosen.answers:
        lines.append("Today's answer counts once the day is over.")
    if len(chosen.answers) > len(chosen.marks):
        lines.append("Some answers came from a file or an entry. A mark here beats them until you clear it.")
    title = tag("strong", tag_title(chosen.name))
    show(title, tag("p", lines[0]), *(tag("p", line, css="muted") for line in lines[1:]), css="tag-standing")


def _show_span_form(chosen: _TagAnswers) -> None:
    field = SpanField("tag_span", chosen.today)
    show(tag("strong", "Several days at once"))
    field.show(Window.ending(chosen.today - timedelta(1), 7))
    try:
        has_no_gap = not chosen.unanswered(field.read())
    except HealthAgentError as refusal:
        has_no_gap = False
        notice("act", str(refusal))

    def on_span(act: Callable[..., None], *arguments: object) -> None:
        """The dates are read at the press, which may bring new ones. A refusal is shown above."""
        st.session_state.pop(_UNDO, None)
        with suppress(HealthAgentError):
            act(field.read(), *arguments)

    with st.container(horizontal=True, gap="xsmall"):
        for words, present in (("All yes", True), ("All no", False), ("Clear", None)):
            st.button(words, on_click=partial(on_span, chosen.mark, present), width="stretch")
    mark_others_no = partial(on_span, chosen.mark_others_no)
    st.button("No on those with no answer", on_click=mark_others_no, disabled=has_no_gap, width="stretch")
    if (change := st.session_state.get(_UNDO)) and change.of == (chosen.app, chosen.name):
        notice("ok", change.said)
        st.button("Undo", icon=":material/undo:", type="tertiary", on_click=change.undo)


def _each_day(window: Window) -> list[date]:
    return list(pd.date_range(window.start, window.end).date)
