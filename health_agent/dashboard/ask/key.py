"""The Anthropic key: what it lets out and costs, and entering and forgetting it. It never goes back to the browser."""

from typing import NoReturn

import streamlit as st

from health_agent.app import App
from health_agent.ask.greeting import greet
from health_agent.ask.model import BillingError, KeyRejectedError, ModelError, WorkspaceError
from health_agent.ask.spending import estimated_cost, recent_cost
from health_agent.ask.start import connect_with, recent_outcomes
from health_agent.dashboard.frame import redraw
from health_agent.dashboard.markup import not_saved, notice, say_overridden, show

WHAT_LEAVES = """
- your questions, and the conversation's earlier answers;
- today's date, and the names and date ranges of your metrics;
- what the tools look up for an answer: your figures, and names of foods, lifts and devices.

Your files never go, and nothing about you goes until you ask a question.
"""

# How the key failed when this tab last tried it.
_TROUBLE = "key_trouble"


def who_answers(app: App) -> str:
    if app.api_key:
        return "Code writes the facts; Claude chooses them and adds advice. Questions and look-ups go to Anthropic."
    return "Rules write the answers, and nothing leaves this computer."


def show_folded_key(app: App) -> None:
    is_in_trouble = bool(app.api_key and st.session_state.get(_TROUBLE))
    title = "Claude cannot answer yet" if is_in_trouble else "Claude is connected" if app.api_key else "Connect Claude"
    with st.expander(title, expanded=is_in_trouble, icon=":material/key:"):
        show_key(app)


def show_key(app: App) -> None:
    if app.api_key:
        _show_connection(app, app.api_key)
    else:
        _ask_for_key(app)


def forget_trouble() -> None:
    """Drop the warning about the key. Once a question is asked, its byline is the newer word."""
    st.session_state.pop(_TROUBLE, None)


def _ask_for_key(app: App) -> None:
    with st.form("key", clear_on_submit=True, border=False):
        st.markdown(f"Claude understands freer questions. Once a key is saved, this goes to Anthropic:\n{WHAT_LEAVES}")
        show(f"Anthropic bills you for its use. {estimated_cost(app.settings.model)}")
        key = st.text_input("Anthropic API key", type="password", placeholder="sk-ant-…", autocomplete="off").strip()
        st.caption("It is tried with a greeting, and kept on this computer in a file that only you can read.")
        if not st.form_submit_button("Save the key", type="primary"):
            return
    if not _is_one_word(key):
        not_saved("Paste the whole key from the Claude Console, with nothing round it.")
    elif isinstance(trouble := _try(app, key, app.workspace_id), KeyRejectedError):
        notice(
            "act", "Nothing was saved, because Anthropic does not accept this key. Copy it again, or make a new one."
        )
    else:
        app.environment.keys.save("anthropic", key)
        _redraw_after(trouble, "The key works, and is saved.")


def _show_connection(app: App, key: str) -> None:
    trouble: ModelError | None = st.session_state.get(_TROUBLE)
    needs_workspace = isinstance(trouble, WorkspaceError)
    with st.container():
        if trouble:
            _show_trouble(app, trouble)
        if needs_workspace:
            _ask_for_workspace(app, key)
    st.markdown(f"With each question, this goes to Anthropic:\n{WHAT_LEAVES}")
    show(recent_cost(recent_outcomes(app)) or estimated_cost(app.settings.model))
    if app.environment.api_key:
        st.caption("The key comes from `ANTHROPIC_API_KEY`, which overrides a saved one.")
    if not needs_workspace:
        with st.expander("Workspace", type="compact"):
            _ask_for_workspace(app, key)
    with st.container(horizontal=True):
        is_to_try = st.button("Try the key", icon=":material/network_check:")
        if app.environment.keys.get("anthropic") and st.button("Forget the saved key", icon=":material/key_off:"):
            app.environment.keys.save("anthropic", None)
            app.environment.keys.save("anthropic_workspace", None)
            _redraw_after(None, "The key is forgotten.")
    if is_to_try:
        _redraw_after(_try(app, key, app.workspace_id), "The key works.")


def _ask_for_workspace(app: App, key: str) -> None:
    is_fixed = bool(app.environment.workspace_id)
    with st.form("workspace", border=False):
        typed = st.text_input("Workspace id", app.workspace_id or "", placeholder="wrkspc_…", disabled=is_fixed).strip()
        if is_fixed:
            say_overridden("ANTHROPIC_WORKSPACE_ID")
        else:
            st.caption("Only for a key that belongs to no one workspace. The Claude Console lists your workspaces.")
        if not st.form_submit_button("Save the workspace", disabled=is_fixed):
            return
    if typed and not _is_one_word(typed):
        not_saved("Paste the workspace's id, which starts with wrkspc_, and not its name.")
    elif isinstance(trouble := _try(app, key, typed or None), WorkspaceError):
        notice("act", "Nothing was saved, because the key does not work with that workspace id.")
        _show_detail(trouble)
    else:
        app.environment.keys.save("anthropic_workspace", typed)
        _redraw_after(trouble, "The key works, and the workspace is saved.")


def _show_trouble(app: App, trouble: ModelError) -> None:
    key = "The key is set" if app.environment.api_key else "The key is saved"
    if isinstance(trouble, WorkspaceError):
        notice("watch", f"{key}, but it needs the id of a workspace that it may use. Until then, rules answer.")
    elif isinstance(trouble, BillingError | KeyRejectedError):
        notice("watch", f"{key}, but {trouble}. Until that is put right, rules answer.")
    else:
        notice("watch", f"{key}, but could not be tried, because {trouble}.")
    _show_detail(trouble)


def _show_detail(trouble: ModelError) -> None:
    if trouble.detail:
        show(f"The API said: {trouble.detail}", css="muted")


def _try(app: App, key: str, workspace_id: str | None) -> ModelError | None:
    with st.spinner("Trying the key"):
        try:
            greet(connect_with(app, key, workspace_id))
        except ModelError as error:
            return error
    return None


def _redraw_after(trouble: ModelError | None, done: str) -> NoReturn:
    st.session_state[_TROUBLE] = trouble
    if trouble:
        st.rerun()
    redraw(done)


def _is_one_word(text: str) -> bool:
    """Whether it can go in a header."""
    return text.isascii() and text.isprintable() and len(text.split()) == 1
