"""Goal and targets, profile, units, time zone and quiet times."""

import streamlit as st

from health_agent.dashboard.folders import current_app
from health_agent.dashboard.goals import show_goal
from health_agent.dashboard.preferences import show_profile, show_quiet_times, show_units_and_zone

app = current_app()

st.title("Settings", anchor=False)
st.header("Goal and targets", anchor=False)
with st.container():
    show_goal(app)

profile, units = st.columns(2, gap="medium")
with profile:
    st.header("Profile", anchor=False)
    show_profile(app)
with units:
    st.header("Units and time zone", anchor=False)
    show_units_and_zone(app)

st.header("Quiet times", anchor=False)
show_quiet_times(app)
