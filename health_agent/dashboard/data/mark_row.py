"""One row of the Review tab: a day or a set, how it stands, and the person's word on it."""

from collections.abc import Mapping
from typing import TypeVar

import streamlit as st

from health_agent.dashboard.markup import show, tag
from health_agent.findings.daily import LEFT_OUT

Choice = TypeVar("Choice", bound=str)


def standing_of(saved: str | None) -> str:
    """Of a value that the rule doubts, or that has this mark."""
    return f"{'Left out' if saved in LEFT_OUT else 'Counted'}, on your word." if saved else "Left out by the rule."


def offer_marks(
    row: str, title: str, standing: str, label: str, choices: Mapping[Choice, str], saved: Choice | None
) -> Choice | None:
    """Returns the mark that is chosen now. `label` is read as Markdown, so it must hold no text from a file."""
    with st.container(key=f"day_row_{row}", horizontal=True, vertical_alignment="center", gap="xsmall"):
        show(tag("strong", title), tag("p", standing, css="muted"))
        return st.segmented_control(
            label,
            list(choices),
            default=saved,
            format_func=choices.__getitem__,
            # With these in it, a stale tab can neither put an old mark back nor mark a value that it never showed.
            key=f"mark_{row}_{title}_{saved}",
            label_visibility="collapsed",
        )


def offer_to_forget(row: str, title: str, why: str) -> bool:
    """Shows a mark that has lapsed, and returns whether the person is done with it."""
    with st.container(key=f"day_row_lapsed_{row}", horizontal=True, vertical_alignment="center", gap="xsmall"):
        show(tag("strong", f"{title}: your mark has lapsed"), tag("p", why, css="muted"))
        return st.button("Forget the mark", f"forget_{row}", type="tertiary")
