"""Numbers that are typed in the person's units and stored in metric ones."""

from collections.abc import Mapping
from dataclasses import dataclass

import streamlit as st
from pydantic import ValidationError
from streamlit.delta_generator import DeltaGenerator

from health_agent.core.display import Display
from health_agent.dashboard.markup import not_saved

_LIMITS = {"ge": "at least", "gt": "more than", "le": "at most"}


@dataclass
class _Draft:
    """A field's unsaved number, in the stored unit, and the widget that holds it in the person's."""

    key: str
    at_first: float | None
    now: float | None


@dataclass(frozen=True)
class Field:
    title: str
    # As it is stored.
    unit: str
    step: float
    in_hours: bool = False

    def ask(self, stored: float | None, display: Display, edition: str = "") -> float | None:
        """It takes any number: Streamlit's own limits would keep the old one without a word.

        What was typed is converted when the units change, and forgotten when `edition` does.
        """
        unit, name = self._unit(display), f"{self.title} {edition}: {stored}"
        label, key = self.title if unit in self.title.split() else f"{self.title} ({unit})", f"{name} {unit}"
        draft: _Draft | None = st.session_state.get(name)
        if not draft or draft.key != key or key not in st.session_state:
            # A widget's state goes when the page is left, and its draft with it.
            value = draft.now if draft and draft.key in st.session_state else stored
            draft = st.session_state[name] = _Draft(key, value, value)
            # Given as a default, it could not be emptied.
            st.session_state[key] = None if value is None else self._shown(value, display)
        typed = st.number_input(label, value=None, step=float(self.step), format="%g", placeholder="Not set", key=key)
        # What was not touched is not rounded by the way there and back.
        if draft.at_first is not None and typed == self._shown(draft.at_first, display):
            draft.now = draft.at_first
        else:
            draft.now = None if typed is None else typed / self._scale(display)
        return draft.now

    def say(self, stored: float | None, display: Display) -> str:
        return "–" if stored is None else f"{self._shown(stored, display):,g} {self._unit(display)}"

    def _shown(self, stored: float, display: Display) -> float:
        return round(stored / 60, 2) if self.in_hours else float(display.rounded(stored, self.unit))

    def _scale(self, display: Display) -> float:
        return 1 / 60 if self.in_hours else display.exact(1, self.unit)

    def _unit(self, display: Display) -> str:
        return "hours" if self.in_hours else display.unit(self.unit)


def open_form(name: str) -> DeltaGenerator:
    """In place of `st.form`, which holds back what is typed until it is saved, and so could not have it converted."""
    return st.container(key=f"open_form_{name}")


def show_refusal(error: ValidationError, fields: Mapping[str, Field], display: Display) -> None:
    for fault in error.errors():
        field, [(kind, limit)] = fields[str(fault["loc"][0])], fault["ctx"].items()
        not_saved(f"{field.title} must be {_LIMITS[kind]} {field.say(limit, display)}.")
