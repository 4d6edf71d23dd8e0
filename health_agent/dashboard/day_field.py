"""The one field for a date.

It takes text. Streamlit's own date field hands over another date than the one typed when that is out of range,
half typed or impossible.
"""

from dataclasses import dataclass
from datetime import date

import streamlit as st

from health_agent.core.errors import HealthAgentError
from health_agent.core.periods import EARLIEST
from health_agent.core.window import Window
from health_agent.dashboard.address import in_address
from health_agent.entry.reading import day_examples, read_day


@dataclass(frozen=True)
class DayField:
    label: str
    key: str
    today: date
    first: date = EARLIEST
    # With none, today.
    last: date | None = None
    needs_year: bool = False

    def show(self, usual: date | None = None, width: int | None = None, outlasts_page: bool = False) -> None:
        st.text_input(
            self.label,
            _written(usual) if usual else "",
            placeholder=f"Such as {'23 Apr 1990' if self.needs_year else day_examples(self.today, self._looks_ahead)}",
            autocomplete="off",
            icon=":material/calendar_today:",
            width=width or "stretch",
            **(in_address(self.key) if outlasts_page else {"key": self.key}),
        )

    @property
    def text(self) -> str:
        return str(st.session_state.get(self.key, "")).strip()

    def read(self) -> date:
        """The date that was typed, and never another. Raises `HealthAgentError` with why there is none."""
        if not self.text:
            raise HealthAgentError(f"Type a date under “{self.label}”.")
        day, last = read_day(self.text, self.today, self._looks_ahead), self.last or self.today
        if self.needs_year and str(day.year) not in self.text:
            raise HealthAgentError(f"“{self.label}” needs its year.")
        if day < self.first:
            raise HealthAgentError(
                f"{_written(day)} is too early. “{self.label}” can be {_written(self.first)} or later."
            )
        if day > last:
            why = "has not come yet" if last <= self.today < day else "is too late"
            raise HealthAgentError(f"{_written(day)} {why}. “{self.label}” can be {_written(last)} or earlier.")
        return day

    @property
    def _looks_ahead(self) -> bool:
        return bool(self.last and self.last > self.today)


@dataclass(frozen=True)
class SpanField:
    """A first and a last day, side by side."""

    key: str
    today: date
    first: date = EARLIEST
    last: date | None = None

    def show(self, usual: Window, outlasts_page: bool = False) -> None:
        with st.container(horizontal=True, wrap=False, width=340):
            for end, day in zip(self._ends, (usual.start, usual.end), strict=True):
                end.show(day, outlasts_page=outlasts_page)

    def read(self) -> Window:
        start, end = (one.read() for one in self._ends)
        if start > end:
            raise HealthAgentError(f"The span ends ({_written(end)}) before it starts ({_written(start)}).")
        return Window(start, end)

    @property
    def _ends(self) -> list[DayField]:
        return [DayField(end, f"{self.key}_{end.lower()}", self.today, self.first, self.last) for end in ("From", "To")]


def _written(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"
