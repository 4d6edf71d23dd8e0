"""Long lists whose rows hold buttons, a few rows at a time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import streamlit as st

SHOWN_AT_FIRST, MORE_EACH_TIME = 6, 20

Row = TypeVar("Row")


def show_rows(rows: Sequence[Row], name: str, show_row: Callable[[Row], None]) -> None:
    with st.container(gap=None):
        for row in first_few(rows, name):
            show_row(row)
    offer_more(len(rows), name)


def first_few(rows: Sequence[Row], name: str) -> Sequence[Row]:
    return rows[: _shown(name)]


def offer_more(total: int, name: str) -> None:
    if (hidden := total - _shown(name)) > 0 and st.button(f"Show older ({hidden:,})", f"more_{name}", type="tertiary"):
        st.session_state[f"shown_{name}"] = _shown(name) + MORE_EACH_TIME
        st.rerun()


def _shown(name: str) -> int:
    return int(st.session_state.get(f"shown_{name}", SHOWN_AT_FIRST))
