"""Sets that look mistyped, or that the person has marked. The person's word beats the rule."""

from typing import Any

import pandas as pd
import streamlit as st

from health_agent.app import App
from health_agent.core.lifting import SetKey, SetMark
from health_agent.dashboard.data.mark_row import offer_marks, offer_to_forget, standing_of
from health_agent.dashboard.folders import voice_of
from health_agent.dashboard.frame import redraw
from health_agent.dashboard.markup import notice
from health_agent.dashboard.paging import show_rows
from health_agent.findings.lift_sets import (
    is_same_set,
    judged_sets,
    key_of,
    lapsed_set_marks,
    load_of,
    reps_of,
    set_in_words,
)
from health_agent.language.voice import Voice

_CHOICES: dict[SetMark, str] = {"outlier": "Wrong", "confirmed": "Right"}


def show_doubted_sets(app: App) -> None:
    with app.history() as history:
        sets, lapsed = judged_sets(history), lapsed_set_marks(history)
    if sets.empty and not lapsed:
        return
    st.subheader("Mistyped sets", anchor=False)
    st.caption("A set far over its lift's usual load or reps is taken as a typo, and left out of records and volume.")
    rows = _latest_first(sets[sets["suspect"] | sets["mark"].notna()])
    if not rows:
        notice("ok", "No set looks mistyped.")
    show_rows(rows, "sets", lambda row: _show_set(app, row))
    show_rows(sorted(lapsed, reverse=True), "lapsed_sets", lambda key: _show_lapsed(app, key, lapsed[key]))
    with st.expander("Mark another set as wrong"):
        _offer_any_set(app, sets[~sets["suspect"] & sets["mark"].isna()])


def _latest_first(sets: pd.DataFrame) -> list[Any]:
    """Equal sets of one day share a mark, so they are one row."""
    return list({key_of(row): row for row in sets.iloc[::-1].itertuples()}.values())


def _in_words(row: Any, voice: Voice) -> str:
    return voice.format("{}: {}", row.started.date(), set_in_words(load_of(row.weight_kg), reps_of(row.reps)))


def _show_set(app: App, row: Any) -> None:
    voice, saved = voice_of(app), row.mark if row.mark in _CHOICES else None
    standing = standing_of(saved)
    if row.usual_reps > 0:
        usual = voice.format("{} and ", load_of(row.usual_kg)) if row.usual_kg > 0 else ""
        standing += voice.format(" Nearby sessions: up to {}{}.", usual, reps_of(row.usual_reps))
    name, what = "_".join(map(str, key_of(row))), _in_words(row, voice)
    mark = offer_marks(f"set_{name}", f"{row.lift}, {what}", standing, f"What the set of {what} was", _CHOICES, saved)
    if mark != saved:
        _save(app, row, mark)


def _show_lapsed(app: App, key: SetKey, mark: SetMark) -> None:
    voice = voice_of(app)
    why = voice.format(
        "You marked {} as {}. Your log no longer has that set. The mark holds again if the set comes back.",
        set_in_words(load_of(key.weight_kg), reps_of(key.reps)),
        _CHOICES[mark].lower(),
    )
    if offer_to_forget(f"set_{'_'.join(map(str, key))}", voice.format("{}, {}", key.lift, key.day), why):
        app.mark_set(key, None)
        redraw("The mark is forgotten.")


def _offer_any_set(app: App, sets: pd.DataFrame) -> None:
    lift = st.selectbox("Lift with the wrong set", sorted(sets["lift"].unique()), None, key="wrong_set_lift")
    voice = voice_of(app)
    rows = {_in_words(row, voice): row for row in _latest_first(sets[sets["lift"] == lift])}
    chosen = st.selectbox("Which set", list(rows), None, disabled=not rows)
    if st.button("Leave the set out", disabled=not chosen) and chosen:
        _save(app, rows[chosen], "outlier")


def _save(app: App, row: Any, mark: SetMark | None) -> None:
    key = key_of(row)
    with app.history() as history:
        # It may have been marked under another app's name for the lift.
        stored = next((one for one in history.set_marks if is_same_set(one, key)), key)
    app.mark_set(stored, mark)
    redraw("The set is marked." if mark else "The rule judges that set again.")
