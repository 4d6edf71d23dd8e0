"""The question that a file leaves open, as a form."""

from typing import Any

import streamlit as st

from health_agent.core.errors import MissingHintError, OpenColumnsError, OpenQuestionError, OtherPersonError
from health_agent.dashboard.data.columns import chosen_meanings, show_column_fields
from health_agent.dashboard.data.importing import Batch
from health_agent.dashboard.markup import notice
from health_agent.language.english import capital, counted
from health_agent.sources.faults import RefusedFile

_QUESTIONS = {
    "weight_unit": ("Which unit are its weights in?", {"kg": "Kilograms", "lb": "Pounds", "st": "Stone"}),
    "date_order": ("What does 03/04 mean in it?", {"dmy": "3 April (day first)", "mdy": "4 March (month first)"}),
    "distance_unit": ("Which unit are its distances in?", {"km": "Kilometres", "mi": "Miles"}),
    "person": ("Which of them are you?", {}),
}
_CHOOSE = "Choose one first. Nothing is guessed."


def show_question(batch: Batch, questions: list[RefusedFile]) -> None:
    """The first of them."""
    file, *others = questions
    question = file.error
    assert isinstance(question, OpenQuestionError)
    alike = [one.key for one in others if _asks_the_same(one, file)]
    # A form of its own for each, so that one file's answer is not offered for the next.
    form = f"question_{id(batch)}_{batch.answers_given}"
    with st.form(form, border=False):
        notice("unknown", capital(question.problem))
        answer, if_blank = _show_fields(question, form)
        for_all = alike and st.checkbox(f"The same for {counted(len(alike), 'other file')} of this kind")
        with st.container(horizontal=True):
            words = "It is mine, import it" if isinstance(question, OtherPersonError) else "Continue"
            go_on = st.form_submit_button(words, type="secondary" if "same_person" in answer else "primary")
            skip = st.form_submit_button("Skip this file")
        if skip:
            batch.skip(file.key)
        elif go_on and all(answer.values()):
            batch.answer([file.key, *(alike if for_all else ())], **answer)
        elif go_on:
            notice("watch", if_blank)
    if skip or (go_on and all(answer.values())):
        st.rerun()


def _show_fields(question: OpenQuestionError, form: str) -> tuple[dict[str, Any], str]:
    """The fields of `Hints` that they fill, and what to say while one is blank."""
    match question:
        case MissingHintError():
            return {question.hint: _choice(question, form)}, _CHOOSE
        case OpenColumnsError():
            show_column_fields(question.columns, form)
            meanings = chosen_meanings(question.columns, form)
            is_whole = all(column.meaning or column.title in meanings for column in question.columns)
            return {"columns": meanings if is_whole else {}}, "Say what each column holds first, or skip it."
        case OtherPersonError():
            return {"same_person": True}, ""
    label = "Its password, which is used once and not kept"
    return {
        "password": st.text_input(label, type="password", autocomplete="off", key=f"{form}_password")
    }, "Type it first."


def _choice(question: MissingHintError, form: str) -> str | None:
    label, labels = _QUESTIONS[question.hint]
    if not labels:
        # These choices are the file's own words, which a list shows as plain text.
        return st.selectbox(label, question.choices, index=None, key=f"{form}_choice")
    return st.radio(label, question.choices, index=None, format_func=labels.__getitem__, key=f"{form}_choice")


def _asks_the_same(one: RefusedFile, other: RefusedFile) -> bool:
    if not (isinstance(one.error, MissingHintError) and isinstance(other.error, MissingHintError)):
        return False
    return (one.kind, one.error.flag) == (other.kind, other.error.flag)
