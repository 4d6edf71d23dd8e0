"""This morning, the week's check-in, the one thing to do, and where things stand."""

import streamlit as st

from health_agent.coach.focus import EMPHASES, focus_of
from health_agent.coach.review import review, without_a_source
from health_agent.coaching import Coach
from health_agent.dashboard.coach.check_in import show_check_in, show_earlier_check_ins
from health_agent.dashboard.coach.headline import headline
from health_agent.dashboard.coach.morning import this_morning
from health_agent.dashboard.coach.nudging import show_nudge, show_plan, show_reasons, show_reply
from health_agent.dashboard.coach.pause import show_pause
from health_agent.dashboard.coach.signals import signals, tally
from health_agent.dashboard.data.entry import show_quick_entry
from health_agent.dashboard.folders import current_app, voice_of
from health_agent.dashboard.frame import link_to
from health_agent.dashboard.markup import notice, show
from health_agent.dashboard.welcome import welcome_unless_there_is_data
from health_agent.dashboard.wording import NOT_MEDICAL_ADVICE, data_ends, dated
from health_agent.findings.cautions import cautions
from health_agent.findings.daily import latest_day
from health_agent.findings.freshness import is_arriving
from tools.coaching.morning import morning_of

app = current_app()
welcome_unless_there_is_data(app)
voice, known = voice_of(app), Coach(app).look()

with app.history() as history:
    end, today, focus = latest_day(history), history.today, focus_of(history)
    lacks_a_goal = "weight" in history.coverage and not history.goals and EMPHASES[focus].aim
    figures, (morning, _) = headline(history, voice, EMPHASES[focus].figures), morning_of(history, known)
    is_old = not is_arriving(history)
    verdicts, no_source, warnings = review(history, end), without_a_source(history, end), cautions(history)
recorded, unrecorded = ([one for one in verdicts if (one[0].id in no_source) == lacks] for lacks in (False, True))

with st.container(key="coach-title", horizontal=True, vertical_alignment="bottom"):
    st.title("Coach", anchor=False, width="content")
    show("" if is_old else f"As of {dated(end, today, voice)}. ", f"Signals: {tally(recorded)}.", css="muted")
    show_quick_entry(app)
with st.container(key="coach-notices"):
    for caution in warnings:
        notice("act" if caution.urgency == "urgent" else "watch", voice.say(caution.statement.in_full))
    if is_old:
        notice("watch", f"{data_ends(end, today, voice)} This page shows how things stood then.")
    is_paused = show_pause(app)
show(this_morning(morning, focus, voice))
show_check_in(app)
with st.container():
    has_replied = not is_paused and show_reply(app)
    nudge = None if has_replied else show_nudge(app, "opened")
show(figures)
with st.container(key="coach-more", horizontal=True):
    if not is_paused:
        if not has_replied:
            show_reasons(app, nudge)
        show_plan(app)
    show_earlier_check_ins(app)
    if is_old:
        link_to("data", "Bring in newer data", "upload", tab="Import")
    if lacks_a_goal:
        link_to("settings", "Set a goal to have your weight graded", "flag")
    link_to("summary", "For your doctor", "stethoscope")
show(signals(recorded, unrecorded, voice))
st.caption(f"“Likely” is a 95% interval. {NOT_MEDICAL_ADVICE}")
