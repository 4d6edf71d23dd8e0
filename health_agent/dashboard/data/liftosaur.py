"""Liftosaur's key, and syncing by hand."""

import streamlit as st

from health_agent.app import App
from health_agent.dashboard.data.arrivals import show_outcomes
from health_agent.dashboard.frame import redraw
from health_agent.dashboard.markup import notice
from health_agent.sync.outcomes import SyncOutcomes
from health_agent.sync.schedule import SYNC_EVERY, sync_now
from health_agent.sync.sync import liftosaur_key


def show_liftosaur(app: App) -> None:
    st.subheader("From Liftosaur", anchor=False)
    if liftosaur_key(app):
        _show_syncing(app)
    else:
        _ask_for_key(app)


def _ask_for_key(app: App) -> None:
    st.write("Subscribers can make a key in Liftosaur, under Settings and API Keys. Nothing there is changed.")
    with st.form("liftosaur", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        key = st.text_input("Liftosaur key", type="password", placeholder="lftsk_…", autocomplete="off").strip()
        is_given = st.form_submit_button("Save and sync")
    if is_given and not key:
        notice("watch", "Paste the key first.")
    elif is_given:
        app.environment.keys.save("liftosaur", key)
        _sync(app)


def _show_syncing(app: App) -> None:
    st.write(f"New workouts are fetched every {SYNC_EVERY.seconds // 3600} hours while this is running.")
    with st.container(horizontal=True):
        is_asked = st.button("Sync now", icon=":material/sync:")
        if not app.environment.liftosaur_key and st.button("Forget the key"):
            app.environment.keys.save("liftosaur", None)
            redraw("The key is forgotten. Your workouts stay.")
    if is_asked:
        _sync(app)
    if app.environment.liftosaur_key:
        st.caption("The key comes from `LIFTOSAUR_API_KEY`.")
    show_outcomes(app, SyncOutcomes(app).of("sync"), at_most=3)


def _sync(app: App) -> None:
    with st.spinner("Asking Liftosaur"):
        outcome = sync_now(app)
    if outcome.result == "failed":
        st.rerun()
    redraw("Liftosaur is up to date.")
