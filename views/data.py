"""Bring data in, see where it came from, and overrule the rules."""

from functools import partial

import streamlit as st

from health_agent.dashboard.data import importing, tabs
from health_agent.dashboard.data.drop_zone import show_under_way
from health_agent.dashboard.data.entry_list import show_entries
from health_agent.dashboard.data.tags import show_tags
from health_agent.dashboard.folders import current_app
from health_agent.dashboard.frame import show_tabs
from health_agent.dashboard.welcome import ask_for_goal_after_first_import, has_data

TABS = {
    "Coverage": tabs.show_coverage,
    "Import": tabs.show_import,
    "Entries": show_entries,
    "Review": tabs.show_review,
    "Tags": show_tags,
    "Priority": tabs.show_priority,
    "Live": tabs.show_live,
}

app = current_app()
running, finished = importing.running_or_finished(app)
if not running:
    ask_for_goal_after_first_import(app, finished)

st.title("Data", anchor=False)
with st.container():
    if running:
        show_under_way(running)
    elif finished:
        tabs.show_finished(app, finished)

titles = list(TABS) if has_data(app) else ["Import", "Entries", "Live"]
show_tabs({title: partial(TABS[title], app) for title in titles}, key="tab")
if finished:
    # Last, so that a click that cuts this drawing short does not lose the report.
    importing.mark_shown(finished)
