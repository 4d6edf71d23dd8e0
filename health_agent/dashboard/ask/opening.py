"""What the page offers before a question is asked: questions to start from, and the conversations so far."""

from collections.abc import Callable
from uuid import UUID

import streamlit as st

from health_agent.app import App
from health_agent.dashboard.ask.chat import leave_conversation, open_conversation
from health_agent.dashboard.ask.pending import PendingQuestion, erase_conversations, pending_questions
from health_agent.dashboard.ask.starters import starters
from health_agent.dashboard.folders import tools_of, voice_of
from health_agent.dashboard.frame import redraw
from health_agent.dashboard.markup import notice, show, tag
from health_agent.dashboard.paging import show_rows
from health_agent.dashboard.wording import ago, data_ends, is_old
from health_agent.findings.daily import latest_day
from health_agent.language.english import counted
from health_agent.store.conversations import Conversations, Listed


def show_starters(app: App, ask: Callable[[str], None]) -> None:
    with app.history() as history:
        end, today = latest_day(history), history.today
        # A history never changes, so they stand until there is another.
        made_for, offered = st.session_state.get("starters", (None, []))
        if made_for is not history:
            offered = starters(history, tools_of(app))
            st.session_state["starters"] = history, offered
    if is_old(end, today):
        ended = data_ends(end, today, voice_of(app))
        notice("watch", f"{ended} A question with no dates is about the weeks before that.")
    with st.container(key="starter_buttons"):
        for starter in offered:
            icon = f":material/{starter.icon}:"
            st.button(starter.question, icon=icon, on_click=ask, args=[starter.question], width="stretch", wrap=True)


def show_conversations(app: App) -> None:
    pending, kept = pending_questions(app), {one.id: one for one in Conversations(app.database).listed()}
    unkept = [Listed(key, one.text, 0, one.asked_at) for key, one in pending.items() if key not in kept]
    if not (listed := sorted([*unkept, *kept.values()], key=lambda one: one.id not in pending)):
        return
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.subheader("Conversations", anchor=False)
        offer_to_delete(app, "Delete all", *(one.id for one in listed))
    show_rows(listed, "conversations", lambda one: _show_row(app, one, pending.get(one.id)))


def offer_to_delete(app: App, label: str, *conversations: UUID) -> None:
    if st.button(label, type="tertiary", icon=":material/delete:", key=f"delete_{label}_{conversations[0]}"):
        what = "this conversation" if len(conversations) == 1 else f"all {len(conversations)} conversations"
        st.dialog(f"Delete {what}?")(_confirm)(app, conversations)


def _confirm(app: App, conversations: tuple[UUID, ...]) -> None:
    st.write("The questions and answers are erased from this computer, for good. Backups made earlier keep theirs.")
    with st.container(horizontal=True):
        is_sure, is_not = st.button("Delete for good", type="primary"), st.button("Cancel")
    if is_sure:
        with st.spinner("Erasing"):
            erase_conversations(app, *conversations)
        leave_conversation()
        redraw("Deleted.")
    if is_not:
        st.rerun()


def _show_row(app: App, one: Listed, pending: PendingQuestion | None) -> None:
    day = ago(one.last_asked_at.astimezone(app.clock.zone).date(), app.clock.today()).capitalize()
    with st.container(key=f"conversation_{one.id}", horizontal=True, vertical_alignment="center", wrap=False):
        state = counted(one.questions, "question")
        if pending:
            fate = "not answered" if pending.failure else "being answered"
            state = f"{state}, and one more {fate}" if one.questions else fate.capitalize()
        show(tag("p", one.first_question), tag("span", f"{day} · {state}", css="muted"), css="listed")
        # The question cannot be the label, which is Markdown. The style stretches the button over the row.
        st.button("Open", key=f"open_{one.id}", type="tertiary", on_click=open_conversation, args=[one.id])
        offer_to_delete(app, "Delete", one.id)
