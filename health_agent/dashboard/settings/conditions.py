"""The form for the conditions under which standard targets may be unsafe."""

from datetime import date

import streamlit as st

from health_agent.app import App
from health_agent.core.person import LAPSES_AFTER, Condition, OwnWord, Profile
from health_agent.dashboard.folders import voice_of
from health_agent.dashboard.frame import redraw
from health_agent.language.voice import Voice
from health_agent.summary.reported import CONDITION_TITLES

_TITLES: dict[Condition, str] = CONDITION_TITLES | {"pregnancy": "Pregnant"}


def show_conditions(app: App) -> None:
    with app.history() as history:
        profile, today = history.profile, history.today
    holding = profile.conditions_on(today)
    with st.form("conditions"):
        ticked = {}
        for condition, title in _TITLES.items():
            holds = condition in holding
            ticked[condition] = st.checkbox(title, holds, key=f"{condition}_{holds}")
            if origin := _origin(profile, condition, today, voice_of(app)):
                st.caption(origin)
        if not st.form_submit_button("Save the conditions", type="primary"):
            return
    # A box that was left alone says nothing, so that an export can still speak for it.
    changed = {one: OwnWord(holds=holds, on=today) for one, holds in ticked.items() if holds != (one in holding)}
    said = (profile.conditions or {}) | changed
    app.save_settings(conditions={condition: word.model_dump(mode="json") for condition, word in said.items()})
    redraw("The conditions are saved.")


def _origin(profile: Profile, condition: Condition, today: date, voice: Voice) -> str | None:
    if profile.conditions and condition in LAPSES_AFTER and profile.is_stated(condition, today):
        lapses = profile.conditions[condition].on + LAPSES_AFTER[condition]
        return voice.format("Untick this when it is over. It lapses by itself after {}.", lapses)
    if spell := profile.recorded_spell(condition, today):
        return voice.format("Your export records this from {}. Untick it if that is wrong or over.", spell.start)
    return None
