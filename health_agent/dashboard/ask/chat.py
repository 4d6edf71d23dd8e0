"""The conversation that a browser tab has open. The page's address names it, so a reload finds it again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from uuid import UUID, uuid4

import streamlit as st

from health_agent.app import App
from health_agent.ask.answer import Answer
from health_agent.ask.conversation import Conversation
from health_agent.ask.start import ask_log, connect_model, start_conversation
from health_agent.dashboard.ask.kept import KeptAnswer
from health_agent.dashboard.folders import tools_of
from health_agent.store.conversations import Conversations, Turn

_IN_ADDRESS = "conversation"
_UNDER_WAY = "conversation_under_way"


@dataclass
class Chat:
    app: App
    id: UUID
    turns: list[Turn]

    @property
    def exchanges(self) -> list[tuple[Turn, KeptAnswer]]:
        return [(turn, KeptAnswer.model_validate_json(turn.answer)) for turn in self.turns]

    def ask(self, question: str, doing: Callable[[str], None]) -> KeptAnswer:
        conversation = self._conversation()
        answer = conversation.ask(question, doing)
        with self.app.history() as history:
            kept = KeptAnswer.of(answer, history)
        # PostgreSQL's text cannot hold a NUL.
        turn = Turn(self.app.clock.now(), question.replace("\0", " "), kept.model_dump_json())
        Conversations(self.app.database).add(self.id, turn, conversation.saved_transcript(), is_first=not self.turns)
        self.turns.append(turn)
        st.session_state[_UNDER_WAY] = (self._standing(), conversation)
        open_conversation(self.id)
        return kept

    def _conversation(self) -> Conversation:
        standing, held = st.session_state.pop(_UNDER_WAY, (None, None))
        if isinstance(held, Conversation) and standing == self._standing():
            return held
        app = self.app
        conversation = start_conversation(app, tools_of(app), connect_model(app))
        earlier = [
            (turn.asked_at.astimezone(app.clock.zone).date(), turn.question, Answer(kept.text, kept.route))
            for turn, kept in self.exchanges
        ]
        conversation.resume(earlier, Conversations(app.database).transcript(self.id))
        return conversation

    def _standing(self) -> object:
        """While none of this changes, the conversation in memory can go on."""
        return self.id, len(self.turns), self.app.settings, self.app.api_key


def open_chat(app: App) -> Chat:
    """A new one, unless the address names one that is kept."""
    with suppress(ValueError):
        named = UUID(st.query_params.get(_IN_ADDRESS, ""))
        if turns := Conversations(app.database).turns(named):
            return Chat(app, named, turns)
    return Chat(app, uuid4(), [])


def open_conversation(conversation: UUID) -> None:
    st.query_params[_IN_ADDRESS] = conversation.hex


def leave_conversation() -> None:
    st.query_params.pop(_IN_ADDRESS, None)
    st.session_state.pop(_UNDER_WAY, None)


def delete_conversations(app: App, *conversations: UUID) -> None:
    kept = Conversations(app.database)
    kept.delete(*conversations)
    # It holds no words, but it does tell when questions were asked.
    if not kept.listed():
        ask_log(app).path.unlink(missing_ok=True)
    leave_conversation()
