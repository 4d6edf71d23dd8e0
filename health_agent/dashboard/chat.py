"""A browser tab's conversation, and how its answers are shown."""

import json

import streamlit as st

from health_agent.app import App
from health_agent.ask.answer import Answer
from health_agent.ask.conversation import Conversation
from health_agent.ask.start import connect_model, start_conversation
from health_agent.dashboard.folders import tools_of
from health_agent.dashboard.markup import formatted, paragraphs, show, table, tag

MOST_STARTERS = 5
# Each with the metrics that it needs.
STARTERS = {
    "How big is my deficit actually?": {"intake", "weight"},
    "How fast is my weight changing?": {"weight"},
    "Am I eating enough protein?": {"protein"},
    "How have I been sleeping?": {"sleep"},
    "Plan my week": set(),
    "How many steps do I average?": {"steps"},
    "What data do you have?": set(),
}


def conversation_of(app: App) -> Conversation:
    """A change of settings starts a new one, so that none mixes two sets of units."""
    settings, conversation = st.session_state.get("conversation", (None, None))
    if not isinstance(conversation, Conversation) or settings != app.settings:
        conversation = start_conversation(app, tools_of(app), connect_model(app))
        st.session_state["conversation"] = (app.settings, conversation)
    return conversation


def end_conversation() -> None:
    st.session_state.pop("conversation", None)


def starters(app: App) -> list[str]:
    with app.history() as history:
        return [question for question, needs in STARTERS.items() if needs <= history.coverage.keys()][:MOST_STARTERS]


def show_question(question: str) -> None:
    with st.chat_message("you", avatar=":material/person:"):
        show(paragraphs(question), css="said question")


def show_answer(answer: Answer) -> None:
    with st.chat_message("assistant", avatar=":material/ecg_heart:"):
        show(formatted(answer.text) if answer.written_by == "model" else paragraphs(answer.text), css="said answer")
        show(answer.byline, css="muted byline")
        if answer.tool_calls:
            with st.expander("Show the working", type="compact"):
                _show_working(answer)


def _show_working(answer: Answer) -> None:
    calls = [f"{number}. {call.name}" for number, call in enumerate(answer.tool_calls, 1)]
    if answer.figures:
        rows = ((figure.text, calls[figure.call], figure.path) for figure in answer.figures)
        show(table(["Figure", "Tool call", "Field"], rows), css="working")
    for title, call in zip(calls, answer.tool_calls, strict=True):
        show(tag("strong", title), " ", tag("code", json.dumps(call.arguments, ensure_ascii=False)))
        result = json.dumps(call.result, ensure_ascii=False, indent=2)
        st.code(result, "json", wrap_lines=True, height=260 if result.count("\n") > 10 else "content")
