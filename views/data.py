"""Bring data in, see where it came from, and overrule the rules."""

import streamlit as st

from health_agent.dashboard.folders import current_app, in_demo
from health_agent.dashboard.importing import show_importer, show_reports
from health_agent.dashboard.marks import show_food_days, show_marking_form, show_weigh_ins
from health_agent.dashboard.sources import show_freshness, show_imports, show_source_order
from health_agent.dashboard.welcome import HOW_TO_EXPORT

app = current_app()

st.title("Data", anchor=False)
with st.container():
    show_reports(app)

importing, sources, flagged, order = st.tabs(["Import", "Sources", "Flagged days", "Source order"])
with importing:
    with st.container():
        if in_demo():
            st.write("The demo's files are fixed. Leave the demo to import your own.")
        else:
            show_importer(app)
            st.expander("How to get an Apple export", type="compact").markdown(HOW_TO_EXPORT)
    st.subheader("Imports", anchor=False)
    show_imports(app)
with sources:
    show_freshness(app)
with flagged:
    st.subheader("Mark a day", anchor=False)
    show_marking_form(app)
    food, weight = st.columns(2, gap="large")
    with food:
        st.subheader("Food days", anchor=False)
        show_food_days(app)
    with weight:
        st.subheader("Weigh-ins", anchor=False)
        show_weigh_ins(app)
with order:
    show_source_order(app)
