"""Questions about your data, and answers that show their working."""

import streamlit as st

from health_agent.ask.conversation import LONGEST_QUESTION_CHARACTERS, TOO_LONG
from health_agent.dashboard.ask.chat import leave_conversation, open_chat
from health_agent.dashboard.ask.key import show_key, who_answers
from health_agent.dashboard.ask.messages import scroll_to_last_question, show_answer, show_question
from health_agent.dashboard.ask.opening import offer_to_delete, show_conversations, show_starters
from health_agent.dashboard.coach.nudging import show_nudge
from health_agent.dashboard.folders import current_app, voice_of
from health_agent.dashboard.markup import notice, show
from health_agent.dashboard.welcome import welcome_unless_there_is_data

app = current_app()
welcome_unless_there_is_data(app)
chat = open_chat(app)
question = st.session_state.pop("question", "").strip()
if is_too_long := len(question) > LONGEST_QUESTION_CHARACTERS:
    # It goes back into the box, to be shortened.
    st.session_state["typed"], question = question, ""


def ask(starter: str = "") -> None:
    st.session_state["question"] = starter or st.session_state["typed"]


def show_box() -> None:
    if is_too_long:
        notice("act", voice_of(app).say(TOO_LONG))
    st.chat_input("Ask about your data", key="typed", on_submit=ask, submit_mode="disable")


def show_opening() -> None:
    st.title("Ask", anchor=False)
    show_box()
    show(f"{who_answers(app)} Not medical advice.", css="muted")
    show_starters(app, ask)
    with st.expander("Claude is connected" if app.api_key else "Connect Claude", icon=":material/key:"):
        show_key(app)
    show_conversations(app)


def show_conversation() -> None:
    scrolling = st.empty()
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.title("Ask", anchor=False)
        st.button("New conversation", icon=":material/add_comment:", on_click=leave_conversation)
        offer_to_delete(app, "Delete", chat.id)
    show(f"{who_answers(app)} Not medical advice.", css="muted")
    for number, (turn, answer) in enumerate(chat.exchanges):
        show_question(turn.question)
        with st.empty():
            show_answer(answer, number)
    if question:
        show_question(question)
        with scrolling:
            scroll_to_last_question(f"asked {len(chat.turns)}")
        with st.empty():
            live_line, number = st.status("Reading your question", type="compact"), len(chat.turns)
            answer = chat.ask(question, lambda doing: live_line.update(label=doing))
            show_answer(answer, number)
        # Nothing is added to a referral.
        if answer.route != "safety":
            show_nudge(app, "answered")
    if len(chat.turns) > 1:
        with scrolling:
            scroll_to_last_question(f"answered {len(chat.turns)}")


if chat.turns or question:
    with st.bottom:
        show_box()
    with st.container(key="conversation"):
        show_conversation()
else:
    with st.container(key="opening"):
        show_opening()
