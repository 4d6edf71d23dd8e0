"""Questions about your data, and answers that show their working."""

import streamlit as st

from health_agent.ask.conversation import LONGEST_QUESTION_CHARACTERS
from health_agent.dashboard.chat import conversation_of, end_conversation, show_answer, show_question, starters
from health_agent.dashboard.folders import current_app
from health_agent.dashboard.nudging import show_nudge
from health_agent.dashboard.welcome import welcome_unless_there_is_data

WITH_A_KEY = (
    "Claude words the answers. Your questions, the names and dates of your metrics, and what the tools look up "
    "for each answer go to Anthropic. Your files do not."
)
WITHOUT_A_KEY = (
    "Rules write the answers, and nothing leaves this computer. "
    "For freer questions, set `ANTHROPIC_API_KEY` before you start the dashboard."
)

app = current_app()
welcome_unless_there_is_data(app)
conversation = conversation_of(app)
question = st.chat_input("Ask about your data", max_chars=LONGEST_QUESTION_CHARACTERS, submit_mode="disable")
question = (question or st.session_state.pop("starter", "")).strip()

st.title("Ask", anchor=False)
st.caption(f"{WITH_A_KEY if app.api_key else WITHOUT_A_KEY} Not medical advice.")

with st.container(horizontal=True):
    for starter in [] if conversation.exchanges or question else starters(app):
        st.button(starter, on_click=st.session_state.update, kwargs={"starter": starter})

with st.container():
    for asked, answer in conversation.exchanges:
        show_question(asked)
        show_answer(answer)
    if question:
        show_question(question)
        with st.empty():
            live_line = st.status("Reading your question", type="compact")
            answer = conversation.ask(question, lambda doing: live_line.update(label=doing))
            show_answer(answer)
        # Nothing is added to a referral.
        if answer.route != "safety":
            show_nudge(app, "answered")

if conversation.exchanges:
    st.button("New conversation", icon=":material/add_comment:", on_click=end_conversation)
