"""The Entries tab: the form, and what was typed in, each value of which can be corrected or removed."""

from functools import partial

import streamlit as st

from health_agent.app import App
from health_agent.dashboard.data.entry import OFF_IN_THE_DEMO, EntryForm, field_label
from health_agent.dashboard.folders import in_demo
from health_agent.dashboard.markup import notice, show, tag
from health_agent.dashboard.paging import show_rows
from health_agent.dashboard.wording import dated, moment
from health_agent.entry.notebook import Notebook
from health_agent.entry.reading import Entry, read_entry
from health_agent.entry.wording import value_in_words
from health_agent.language.english import capital
from health_agent.store.entries import TypedValue


def show_entries(app: App) -> None:
    if in_demo():
        notice("unknown", OFF_IN_THE_DEMO)
        return
    notebook = Notebook(app)
    typing, typed = st.columns(2, gap="large")
    with typing:
        st.subheader("Quick entry", anchor=False)
        EntryForm(notebook, "tab").show()
    with typed:
        _show_latest(EntryForm(notebook, "list"))


def _show_latest(form: EntryForm) -> None:
    notebook, values = form.notebook, form.notebook.values()
    st.subheader("Latest entries", anchor=False)
    form.show_outcome()
    if not values:
        st.caption("What you type in is listed here. It counts in place of a file's value for the same day.")
    show_rows(values, "entries", lambda typed: _show_value(form, typed))
    if latest := notebook.latest():
        when = moment(latest.typed_at, notebook.app.clock, notebook.voice)
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show(notebook.voice.format("Your last change was to {}, made {}.", latest.day, when), css="muted")
            st.button("Take it back", icon=":material/undo:", type="tertiary", on_click=partial(form.undo, latest))


def _show_value(form: EntryForm, typed: TypedValue) -> None:
    app, voice, key = form.notebook.app, form.notebook.voice, f"{typed.day}_{typed.series}"
    today = app.clock.today()
    when = dated(typed.day, today, voice) + ". Counts from tomorrow." * (typed.day == today)
    with st.container(key=f"entry_row_{key}", horizontal=True, vertical_alignment="center", wrap=False):
        show(tag("strong", capital(value_in_words(typed.series, typed.value, voice))), tag("p", when, css="muted"))
        if not typed.tag:
            # A popover can only be closed by giving it a new key.
            field = f"correct_{key}_{st.session_state.get('corrections', 0)}"
            with st.popover("Correct", type="tertiary", key=f"open_{field}"), st.form(f"form_{field}", border=False):
                st.text_input(field_label(app, typed.series), key=field, autocomplete="off")
                st.form_submit_button("Save the correction", on_click=partial(_correct, form, typed, field))
        remove = partial(form.save, partial(Entry, typed.day, {typed.series: None}))
        st.button("Remove", f"remove_{key}", type="tertiary", on_click=remove)


def _correct(form: EntryForm, typed: TypedValue, field: str) -> None:
    amounts, unit = {typed.series: st.session_state[field]}, form.notebook.app.display.unit("kg")
    form.save(partial(read_entry, typed.day, amounts, weight_unit=unit))
    st.session_state["corrections"] = st.session_state.get("corrections", 0) + 1
