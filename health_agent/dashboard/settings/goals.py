"""Setting the goal and targets, and what is unwise in them."""

from collections.abc import Iterator
from datetime import date
from typing import Any

import streamlit as st
from pydantic import ValidationError

from health_agent.app import App
from health_agent.coach.verdict import HABIT_DAYS
from health_agent.core.amounts import Amount
from health_agent.core.errors import HealthAgentError
from health_agent.core.goals import Aim, Goal, goal_on
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.dashboard.day_field import DayField
from health_agent.dashboard.folders import voice_of
from health_agent.dashboard.frame import redraw
from health_agent.dashboard.markup import not_saved, notice
from health_agent.dashboard.settings.fields import open_form, show_refusal
from health_agent.dashboard.settings.goal_form import FIELDS, TITLES, ask_for_aim, ask_for_targets
from health_agent.dashboard.settings.goal_history import DELETED, show_history
from health_agent.findings import guidance
from health_agent.findings.daily import latest_day
from health_agent.findings.targets import body_weight
from health_agent.language.voice import Voice
from health_agent.store.choices import changed_goal_fields

_SAVES = "goal_saves"
_NOTHING_CHANGED = "Nothing was changed. To move a change to another day, delete it in the history and save it again."


def show_goal(app: App) -> None:
    with app.history() as history:
        goals, today, usual_since, weight = history.goals, history.today, _usual_since(history), _weight(history)
    current = goal_on(goals, today)
    # The form starts afresh after a save, or a backdated figure and its date would go into the next one too.
    edition = str(st.session_state.get(_SAVES, 0))
    chosen = ask_for_aim(current, current.aim, weight, voice_of(app), edition)
    since = DayField("Applies from", f"goal_since {usual_since} {edition}", today)
    with open_form("goal"):
        changes = _changes(current, chosen | ask_for_targets(current, app.display, edition))
        since.show(usual_since, width=220)
        st.caption("Every target is optional. Only what you change is saved, and it applies from that day on.")
        if st.button("Save the goal", type="primary"):
            _save_from(app, since, changes)
        _warn(app)
    show_history(app, goals)


def ask_for_first_goal(app: App, aim: Aim | None = None) -> bool:
    """Whether the person is done with it. A goal that earns a warning holds them once, so that it is read.

    `aim` is preselected, until a goal is saved.
    """
    with app.history() as history:
        # To mend the goal that was just saved is not to start another.
        since = history.goals[-1].since if history.goals else _usual_since(history)
        current, has_goal, weight = goal_on(history.goals, history.today), bool(history.goals), _weight(history)
    chosen = ask_for_aim(current, current.aim if has_goal else aim, weight, voice_of(app), "first")
    # Enter after the first figure must not leave the page.
    with st.form("goal", enter_to_submit=False, border=False):
        changes = _changes(current, chosen | ask_for_targets(current, app.display, "first"))
        st.caption("Every target is optional, and can be changed in Settings.")
        _warn(app)
        with st.container(horizontal=True):
            save = st.form_submit_button("Save, and see the coach", type="primary")
            skip = st.form_submit_button("Skip the goal", type="tertiary") if not has_goal else False
        if save and changes:
            if not _save(app, since, changes):
                return False
            if _warnings(app):
                st.rerun()
    return save or skip


def _usual_since(history: History) -> date:
    """A first goal reaches back over the days that the coach judges, or it would have nothing to say for weeks."""
    return history.today if history.goals else Window.ending(latest_day(history), HABIT_DAYS).start


def _weight(history: History) -> Amount | None:
    return body_weight(history, Window.ending(latest_day(history), HABIT_DAYS))


def _changes(current: Goal, chosen: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in chosen.items() if value != getattr(current, name)}


def _save_from(app: App, field: DayField, changes: dict[str, Any]) -> None:
    try:
        since = field.read()
    except HealthAgentError as refusal:
        not_saved(refusal)
        return
    if not changes:
        notice("unknown", _NOTHING_CHANGED)
    elif _save(app, since, changes):
        st.session_state[_SAVES] = st.session_state.get(_SAVES, 0) + 1
        st.session_state.pop(DELETED, None)
        redraw(" ".join(["The goal is saved.", *_overtaken(app, since, changes)]))


def _save(app: App, since: date, changes: dict[str, Any]) -> bool:
    try:
        app.change_goal(since, **changes)
    except ValidationError as error:
        show_refusal(error, FIELDS, app.display)
        return False
    return True


def _overtaken(app: App, since: date, changes: dict[str, Any]) -> Iterator[str]:
    """Which of the changes hold only until a later one."""
    with app.database.owner() as connection:
        changed = changed_goal_fields(connection)
    for name in changes:
        if later := [day for day, field in changed if field == name and day > since]:
            yield voice_of(app).format("{}: this applies until your later change of {}.", TITLES[name], min(later))


def _warn(app: App) -> None:
    for warning in _warnings(app):
        notice("watch", warning)


def _warnings(app: App) -> list[str]:
    """Of the goal in force."""
    with app.history() as history:
        profile, today, voice, weight = history.profile, history.today, voice_of(app), _weight(history)
        goal = goal_on(history.goals, today)
    warnings, floor = list(_at_odds(goal, weight, voice)), guidance.intake_floor(profile)
    if goal.intake_kcal and goal.intake_kcal < floor.value:
        cautious = "" if profile.sex else " That is the cautious floor, as your profile gives no sex."
        below = "Your intake target is saved, but it is under {} a day. Eating that little needs medical care.{}"
        warnings.append(voice.format(below, floor, cautious))
    if goal.aim == "lose" and (
        reason := guidance.reason_against_deficit(profile, today, goal.weight_kg or float("inf"), rate_kg_per_week=0)
    ):
        warnings.append(f"Your goal is saved. {voice.say(reason)}")
    return warnings


def _at_odds(goal: Goal, weight: Amount | None, voice: Voice) -> Iterator[str]:
    """That the goal weight lies the other way from the aim, if it does."""
    if not (goal.weight_kg and weight):
        return
    wanted = Amount(goal.weight_kg, "kg", "weight", "target")
    side, leads_to = ("above", "gain") if wanted.value > weight.value else ("below", "lose")
    if goal.aim in ("lose", "gain") and goal.aim != leads_to and voice.amount(wanted) != voice.amount(weight):
        said = (
            "Your aim is to {} weight, but your goal of {} is {} your trend weight of {}. "
            "Check the aim and the figure. If you have reached your goal, choose “Hold my weight”."
        )
        yield voice.format(said, goal.aim, wanted, side, weight)
