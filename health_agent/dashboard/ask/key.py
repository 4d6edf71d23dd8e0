"""The Anthropic key: what it lets out, and entering and forgetting it. It is never sent back to the browser."""

import streamlit as st

from health_agent.app import App
from health_agent.dashboard.frame import redraw
from health_agent.dashboard.markup import notice

WHAT_LEAVES = """
- your questions, and the conversation's earlier answers;
- today's date, and the names and date ranges of your metrics;
- what the tools look up for an answer: your figures, and names of foods, lifts and devices.

Your files never go, and nothing goes until you ask a question.
"""


def who_answers(app: App) -> str:
    if app.api_key:
        return "Claude words the answers, and code checks its figures. Questions and look-ups go to Anthropic."
    return "Rules write the answers, and nothing leaves this computer."


def show_key(app: App) -> None:
    if not app.api_key:
        return _ask_for_key(app)
    st.markdown(f"With each question, this goes to Anthropic:\n{WHAT_LEAVES}")
    if app.environment.api_key:
        st.caption("The key comes from `ANTHROPIC_API_KEY`, which overrides a saved one.")
    if app.environment.keys.get("anthropic") and st.button("Forget the saved key", icon=":material/key_off:"):
        app.environment.keys.save("anthropic", None)
        redraw("The key is forgotten.")
    return None


def _ask_for_key(app: App) -> None:
    with st.form("key", clear_on_submit=True, border=False):
        st.markdown(f"Claude understands freer questions. Once a key is saved, this goes to Anthropic:\n{WHAT_LEAVES}")
        key = st.text_input("Anthropic API key", type="password", placeholder="sk-ant-…", autocomplete="off").strip()
        st.caption("It is kept on this computer, in a file that only you can read. Anthropic bills you for its use.")
        if not st.form_submit_button("Save the key", type="primary"):
            return
    if key.isascii() and key.isprintable() and len(key.split()) == 1:
        app.environment.keys.save("anthropic", key)
        redraw("The key is saved.")
    notice("act", "Nothing was saved. Paste the whole key from Anthropic's console, with nothing round it.")
