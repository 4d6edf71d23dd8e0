"""The few findings that matter most, and experiments."""

import streamlit as st

from health_agent.dashboard.folders import current_app, voice_of
from health_agent.dashboard.frame import link_to
from health_agent.dashboard.insights.cards import show_insight
from health_agent.dashboard.insights.experiments import show_experiments
from health_agent.dashboard.markup import notice, show, tag
from health_agent.dashboard.welcome import welcome_unless_there_is_data
from health_agent.dashboard.wording import NOT_MEDICAL_ADVICE, data_ends, is_old
from health_agent.findings.daily import latest_day
from health_agent.findings.insights import NOTHING_YET, insights, what_it_would_take

app = current_app()
welcome_unless_there_is_data(app)
voice = voice_of(app)

st.title("Insights", anchor=False)
with app.history() as history:
    end = latest_day(history)
    if is_old(end, history.today):
        notice("watch", f"{data_ends(end, history.today, voice)} This page shows how things stood then.")
    for insight in (found := insights(history, end)):
        show_insight(insight, history, voice)
    if not found:
        notice("unknown", voice.say(NOTHING_YET))
        if wanted := what_it_would_take(history, end):
            show(tag("ul", *(tag("li", voice.say(one)) for one in wanted)), css="said")
    link_to("data", "Tag days, to find what goes with them", "sell", tab="Tags")
    show_experiments(app, history, voice)
st.caption(
    f"A finding is shown only when chance is a very poor explanation. A link is not a cause. {NOT_MEDICAL_ADVICE}"
)
