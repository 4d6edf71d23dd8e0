"""What surrounds every page."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NoReturn

import streamlit as st

from health_agent.core.errors import HealthAgentError
from health_agent.core.files import shipped
from health_agent.dashboard.ask.referral import LAST_MESSAGE, show_referral_for
from health_agent.dashboard.folders import current_app, in_demo, switch_folder
from health_agent.dashboard.markup import notice, show, tag

# Each with its icon.
PAGES = {
    "coach": "wb_sunny",
    "ask": "chat",
    "insights": "lightbulb",
    "trends": "show_chart",
    "data": "database",
    "settings": "settings",
}

_STYLES = sorted(Path(__file__).with_name("styles").glob("*.css"))
_SCRIPTS = sorted(Path(__file__).parent.glob("*.js"))
_TO_THE_TOP = 'document.querySelector(".stMain")?.scrollTo(0, 0)'
# A file of our own, since Streamlit fetches its named icons from Google.
ICON = Path(__file__).with_name("icon.svg")


def view(name: str) -> Path:
    return shipped("views") / f"{name}.py"


def link_to(page: str, words: str, icon: str, **query: str) -> None:
    st.page_link(view(page), label=words, icon=f":material/{icon}:", query_params=query)


def show_tabs(tabs: Mapping[str, Callable[[], None]], key: str) -> None:
    """Only the open one is worked out. The address names it, so a link or a reload finds it."""
    drawn = st.tabs(list(tabs), key=key, on_change="rerun", bind="query-params")
    for tab, show_tab in zip(drawn, tabs.values(), strict=True):
        if tab.open:
            with tab:
                show_tab()


def show_frame(current: str) -> None:
    current_app().catch_up()
    st.html(f"<style>{_joined(_STYLES)}</style>")
    with st.container(key="scripts"):
        st.html(f"<script>{_joined(_SCRIPTS)}</script>", unsafe_allow_javascript=True)
        # It runs when its text changes. Streamlit would open a page as far down as the last one was scrolled.
        st.html(f"<script>/* {current} */ {_TO_THE_TOP}</script>", unsafe_allow_javascript=True)
    # On a phone, Streamlit folds its own navigation into a drawer. The style shows this in its place.
    with st.container(key="phone_pages", horizontal=True, wrap=False, gap=None):
        for page, icon in PAGES.items():
            with st.container(key="current_page" if page.title() == current else None):
                link_to(page, page.title(), icon)
    if in_demo():
        with st.container(key="demo", horizontal=True, vertical_alignment="center"):
            show(tag("strong", "This is the demo:"), " a made-up person, apart from your data.")
            if st.button("Leave the demo", type="tertiary", icon=":material/logout:"):
                switch_folder(demo=False)
    if done := st.session_state.pop("done", None):
        st.toast(done, icon=":material/check_circle:")


def redraw(done: str) -> NoReturn:
    """After a change. `done` is Markdown, so it holds nothing from a file."""
    st.session_state["done"] = done
    st.rerun()


def show_failure(error: Exception) -> bool:
    """In place of a traceback, which goes to the terminal."""
    show_referral_for(st.session_state.pop(LAST_MESSAGE, ""))
    unforeseen = "This page could not be shown. The terminal that started the dashboard says why."
    notice("act", str(error) if isinstance(error, HealthAgentError) else unforeseen)
    return True


def _joined(paths: list[Path]) -> str:
    return "".join(path.read_text(encoding="utf-8") for path in paths)
