"""Where things stand, and what needs attention."""

import streamlit as st

from health_agent.coach.review import review
from health_agent.core.window import Window
from health_agent.dashboard.charts import draw, metric_chart, weight_chart
from health_agent.dashboard.folders import current_app, voice_of
from health_agent.dashboard.frame import view
from health_agent.dashboard.headline import headline
from health_agent.dashboard.markup import notice, show
from health_agent.dashboard.nudging import show_nudge, show_plan, show_reasons
from health_agent.dashboard.signals import card, tally
from health_agent.dashboard.welcome import welcome_unless_there_is_data
from health_agent.dashboard.wording import NOT_MEDICAL_ADVICE, ago, is_old
from health_agent.findings.daily import days_of, latest_day

app = current_app()
welcome_unless_there_is_data(app)
voice = voice_of(app)

with app.history() as history:
    end, today, has_goal = latest_day(history), history.today, bool(history.goals)
    figures, verdicts = headline(history, end, voice), review(history, end)
    four_weeks = Window.ending(end, 28)
    charts = {
        "Weight, 12 weeks": weight_chart(history, Window.ending(end, 84), voice),
        "Intake, 4 weeks": metric_chart(days_of(history, "intake", four_weeks), voice),
        "Sleep, 4 weeks": metric_chart(days_of(history, "sleep", four_weeks), voice),
        "Steps, 4 weeks": metric_chart(days_of(history, "steps", four_weeks), voice),
    }

st.title("Coach", anchor=False)
as_of = voice.format("{}, {}", end, ago(end, today))
if is_old(end, today):
    notice("watch", f"Your data ends on {as_of}. This page shows how things stood then.")
show(f"As of {as_of}. Signals: {tally(verdicts)}. Not medical advice.", css="muted")
show(figures)
show_reasons(app, spoke=bool(show_nudge(app, "opened")))
if not has_goal:
    st.page_link(view("settings"), label="Set a goal to have weight and intake graded", icon=":material/flag:")

signals, pictures = st.columns([3, 2], gap="large")
with signals:
    st.subheader("Signals, worst first", anchor=False)
    show(*(card(signal, verdict, voice) for signal, verdict in verdicts), css="signals")
with pictures:
    show_plan(app)
    for title, chart in charts.items():
        if chart:
            st.subheader(title, anchor=False)
            draw(chart, title, height=230)
st.caption(f"“Likely” is a 95% interval. {NOT_MEDICAL_ADVICE}")
