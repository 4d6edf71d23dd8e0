"""The range that the person chose, and what a tab needs in order to show it."""

from dataclasses import dataclass
from typing import Any

import altair as alt
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from health_agent.core.errors import HealthAgentError
from health_agent.core.history import History
from health_agent.core.tags import Tag
from health_agent.core.window import Window
from health_agent.dashboard.address import in_address
from health_agent.dashboard.charts import draw
from health_agent.dashboard.day_field import SpanField
from health_agent.dashboard.frame import link_to
from health_agent.dashboard.markup import notice, show, tag
from health_agent.dashboard.tiles import Tile, tiles
from health_agent.dashboard.wording import ago, is_old, tag_title
from health_agent.findings.daily import Days, first_day, latest_day
from health_agent.language.voice import Voice
from tools.base import Context, Tool

RANGES = {"4 weeks": 28, "12 weeks": 84, "Year": 365}
USUAL_TAGS_MARKED = 3


def controls() -> DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="center", gap="xsmall")


def offer_review(days: Days) -> None:
    if len(days.counted) < len(days.rows):
        link_to("data", "Review the days that are left out", "rule", tab="Review")


@dataclass(frozen=True)
class Scope:
    history: History
    voice: Voice

    def choose_window(self, recorded: Window) -> Window:
        """A preset counts back from the end of what is recorded, so data that has stopped shows its last weeks."""
        choice = st.segmented_control(
            "Range",
            [*RANGES, "All", "Dates"],
            default="12 weeks",
            required=True,
            label_visibility="collapsed",
            **in_address("range"),
        )
        if choice in RANGES:
            return Window.ending(recorded.end, min(RANGES[choice], recorded.days))
        if choice == "All":
            return recorded
        ever = Window(first_day(self.history), latest_day(self.history))
        field = SpanField("dates", self.history.today, ever.start, ever.end)
        field.show(ever, outlasts_page=True)
        try:
            return field.read()
        except HealthAgentError as refusal:
            notice("act", f"{refusal} All days are shown.")
            return recorded

    def choose_tags(self, window: Window) -> list[Tag]:
        """Which of those with a yes in the window to mark."""
        there = {name: one for name, one in self.history.tags.items() if window.of(one.days).any()}
        if not there:
            return []
        chosen = st.pills(
            "Tags to mark",
            list(there),
            selection_mode="multi",
            default=list(there)[:USUAL_TAGS_MARKED],
            format_func=tag_title,
            wrap=True,
            label_visibility="collapsed",
        )
        return [there[name] for name in chosen]

    def run(self, tool: Tool[Any, Any], window: Window, **given: object) -> Any:
        arguments = tool.arguments(start=window.start, end=window.end, **given)
        return tool.run(Context(self.history, self.voice.display), arguments)

    def show_dates(self, window: Window, recorded: Window) -> None:
        today = self.history.today
        is_behind = window.end == recorded.end and is_old(recorded.end, today)
        age = tag("strong", f", ending {ago(recorded.end, today)}") if is_behind else ""
        show(self.voice.format("{}", window), age, css="muted range-dates")

    def show(self, figures: list[Tile], chart: alt.LayerChart, about: str, said: str = "") -> None:
        show(tiles(figures, self.voice, css="plain"))
        draw(chart, about, height=350)
        if said:
            show(said, css="said")
        st.caption(about)

    def show_nothing(self, what: object, recorded: Window) -> None:
        notice(
            "unknown", self.voice.format("These days have no {} to draw. What there is lies within {}.", what, recorded)
        )
