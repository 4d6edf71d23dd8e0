"""The first run: data, then the goal, then the coach. Its first step stands in for any page until there is data."""

from contextlib import suppress

import streamlit as st

from health_agent.app import App
from health_agent.coach.focus import EMPHASES
from health_agent.dashboard.coach.headline import starting_point
from health_agent.dashboard.coach.nudging import FIRST_RUN
from health_agent.dashboard.data import importing
from health_agent.dashboard.data.columns import show_how_read
from health_agent.dashboard.data.drop_zone import show_drop_zone, show_under_way
from health_agent.dashboard.data.entry import show_quick_entry
from health_agent.dashboard.data.guides import show_guides
from health_agent.dashboard.data.importing import Batch
from health_agent.dashboard.data.report import show_refusals, show_reports
from health_agent.dashboard.folders import switch_folder, voice_of
from health_agent.dashboard.frame import view
from health_agent.dashboard.markup import show, tag
from health_agent.dashboard.settings.focus import show_focus
from health_agent.dashboard.settings.goals import ask_for_first_goal
from health_agent.dashboard.settings.preferences import show_units_and_zone
from health_agent.entry.notebook import Notebook

_STEPS = ("Your data", "Your goal", "Your coach")
# Held from the first step until the person goes on: nothing at first, and then the batch that they imported.
_SETTING_UP = "setting_up"
_BEGUN_BY_TYPING = "Today's entry is saved. The coach begins tomorrow, once the day is over."

# The same for each data folder, since a reload empties what a tab holds.
_unfinished: dict[App, Batch | None] = {}


def has_data(app: App) -> bool:
    with app.history() as history:
        return bool(history.coverage or len(history.sessions))


def welcome_unless_there_is_data(app: App) -> None:
    state = st.session_state
    _resume_setting_up(app)
    running, finished = importing.running_or_finished(app)
    if _SETTING_UP in state and finished and finished.reports:
        st.switch_page(view("data"))
    if has_data(app) and not (_SETTING_UP in state and running):
        # Opening any other page skips the goal.
        state.pop(_SETTING_UP, None)
        _unfinished.pop(app, None)
        return
    state[FIRST_RUN] = True
    state[_SETTING_UP] = _unfinished[app] = None
    st.title("Welcome to Health Agent", anchor=False)
    st.write("See what you really burn and which way your weight is going. Your files stay on this computer.")
    _show_steps(0)
    with st.container(border=True):
        st.subheader("Bring your data", anchor=False)
        guides, files = st.columns(2, gap="large")
        with guides:
            show_guides()
        with files:
            with st.container():
                if running:
                    show_under_way(running)
                elif finished:
                    show_refusals(finished)
                    importing.mark_shown(finished)
            if not running:
                show_drop_zone(app)
    with st.container(horizontal=True, vertical_alignment="center"):
        has_begun = bool(Notebook(app).values())
        show(_BEGUN_BY_TYPING if has_begun else "No app to export from? You can type in a weigh-in or a day's food.")
        show_quick_entry(app)
    with st.container(key="or_demo", horizontal=True, vertical_alignment="center"):
        show(tag("strong", "Or look around first."), " The demo is 14 months of a made-up person, kept apart.")
        if st.button("Open the demo"):
            with st.spinner("Making 14 months of data"):
                switch_folder(demo=True)
    st.stop()


def ask_for_goal_after_first_import(app: App, finished: Batch | None) -> None:
    """The second step, which stands in for the Data page."""
    state = st.session_state
    _resume_setting_up(app)
    if _SETTING_UP not in state or not has_data(app):
        return
    if finished and finished.reports:
        state[_SETTING_UP] = _unfinished[app] = finished
        importing.mark_shown(finished)
    if not (batch := state[_SETTING_UP]):
        return
    st.title("What are you aiming for?", anchor=False)
    st.write("The coach leads with what you care about. With a goal, it can also say whether you are on track.")
    _show_steps(1)
    goal, imported = st.columns([3, 2], gap="large")
    with goal:
        focus = show_focus(app)
        show_units_and_zone(app)
        with app.history() as history:
            show(starting_point(history, voice_of(app)))
        if ask_for_first_goal(app, aim=EMPHASES[focus].aim if focus else None):
            with app.history() as history:
                # Whoever skips the goal is not asked for one by the coach a second later.
                state[FIRST_RUN] = not history.goals
            st.switch_page(view("coach"))
    with imported:
        if finished and finished is not batch:
            show_refusals(finished)
            importing.mark_shown(finished)
        show_reports(app, batch)
        show_how_read(batch)
    st.stop()


def _resume_setting_up(app: App) -> None:
    with suppress(KeyError):
        st.session_state.setdefault(_SETTING_UP, _unfinished[app])


def _show_steps(current: int) -> None:
    steps = (
        tag(
            "li",
            title,
            css="done" if place < current else "",
            **{"aria-current": "step" if place == current else "false"},
        )
        for place, title in enumerate(_STEPS)
    )
    show(tag("ol", *steps), css="setup-steps")
