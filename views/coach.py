"""Where things stand, and what needs attention."""

import streamlit as st

from health_agent.coach.review import review
from health_agent.dashboard.coach.headline import headline
from health_agent.dashboard.coach.nudging import show_nudge, show_plan, show_reasons
from health_agent.dashboard.coach.signals import signals, tally
from health_agent.dashboard.folders import current_app, voice_of
from health_agent.dashboard.frame import link_to
from health_agent.dashboard.markup import notice, show
from health_agent.dashboard.welcome import welcome_unless_there_is_data
from health_agent.dashboard.wording import NOT_MEDICAL_ADVICE, dated, is_old
from health_agent.findings.daily import latest_day

app = current_app()
welcome_unless_there_is_data(app)
voice = voice_of(app)

with app.history() as history:
    end, today = latest_day(history), history.today
    lacks_a_goal = "weight" in history.coverage and not history.goals
    figures, verdicts = headline(history, voice), review(history, end)

as_of = dated(end, today, voice)
with st.container(key="coach-title", horizontal=True, vertical_alignment="bottom"):
    st.title("Coach", anchor=False, width="content")
    show("" if is_old(end, today) else f"As of {as_of}. ", f"Signals: {tally(verdicts)}.", css="muted")
if is_old(end, today):
    notice("watch", f"Your data ends on {as_of}. This page shows how things stood then.")
show(figures)
nudge = show_nudge(app, "opened")
with st.container(key="coach-more", horizontal=True):
    show_reasons(app, nudge)
    show_plan(app, unfolded=not nudge)
    if is_old(end, today):
        link_to("data", "Bring in newer data", "upload", tab="Import")
    if lacks_a_goal:
        link_to("settings", "Set a goal to have your weight graded", "flag")
show(signals(verdicts, voice))
st.caption(f"“Likely” is a 95% interval. {NOT_MEDICAL_ADVICE}")
