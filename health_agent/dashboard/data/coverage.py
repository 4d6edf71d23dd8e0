"""What is arriving and what has stopped, a calendar for any metric, and the list of them all."""

from datetime import date

import streamlit as st

from health_agent.app import App
from health_agent.coach.signals.freshness import ACT_FROM_LATENESS
from health_agent.core.history import Coverage, History
from health_agent.core.window import Window
from health_agent.dashboard.data.calendar import cells_of, legend, months, strip
from health_agent.dashboard.folders import voice_of
from health_agent.dashboard.markup import Html, badge, show, table, tag
from health_agent.dashboard.wording import ago, in_order, listed, name_of
from health_agent.findings.daily import latest_day
from health_agent.findings.freshness import Supply, supplies
from health_agent.language.english import capital, counted
from health_agent.language.voice import Voice

STRIP_DAYS = 28


def show_freshness(app: App) -> None:
    voice = voice_of(app)
    with app.history() as history:
        window = Window.ending(latest_day(history), STRIP_DAYS)
        cards = [_card(history, supply, window, voice) for supply in supplies(history)]
    if cards:
        st.subheader("What the coach leans on", anchor=False)
        show(voice.format("The squares are the days from {}.", window), css="muted")
        show(*cards, css="supplies")


def show_calendar(app: App) -> None:
    voice = voice_of(app)
    with app.history() as history:
        coverage, latest = history.coverage, latest_day(history)
    if not coverage:
        return
    st.subheader("Calendar", anchor=False)
    with st.container(horizontal=True, wrap=False, width=480):
        metric = st.selectbox("Metric", in_order(coverage), format_func=lambda name: name_of(name, voice))
        periods = _periods(coverage[metric], latest)
        window = periods[st.selectbox("Period", list(periods))]
    with app.history() as history:
        cells = cells_of(history, metric, window, voice)
    show(legend(cells), months(cells, voice), css="coverage-calendar")


def show_every_metric(app: App) -> None:
    voice = voice_of(app)
    with app.history() as history:
        coverage = history.coverage
    rows = sorted(
        (
            name_of(name, voice),
            counted(known.days_with_data, "day"),
            voice.format("{}", Window(known.first, known.last)),
            listed(known.sources),
        )
        for name, known in coverage.items()
    )
    if rows:
        with st.expander(f"Every metric, and where it comes from ({len(rows)})"):
            show(table(["Metric", "Has data on", "Dates", "Sources"], rows), css="stacking")


def _card(history: History, supply: Supply, window: Window, voice: Voice) -> Html:
    overdue = badge("act" if supply.lateness >= ACT_FROM_LATENESS else "watch", "Overdue")
    standing = overdue if supply.lateness > 1 else badge("ok", "Fresh")
    return tag(
        "section",
        tag("header", tag("strong", name_of(supply.kind, voice)), standing),
        strip(cells_of(history, supply.kind, window, voice), voice),
        tag("p", f"{capital(ago(supply.last, history.today))}, from {supply.source}", css="muted"),
        css="supply",
    )


def _periods(known: Coverage, latest: date) -> dict[str, Window]:
    """Only those in which it has begun and not yet ended, so that no calendar is empty."""
    year_ago = date(latest.year - (latest.month < 12), latest.month % 12 + 1, 1)
    periods = {"12 months": Window(year_ago, latest)} | {
        str(year): Window(date(year, 1, 1), min(date(year, 12, 31), latest))
        for year in range(known.last.year, known.first.year - 1, -1)
    }
    return {
        title: Window(max(window.start, known.first.replace(day=1)), window.end)
        for title, window in periods.items()
        if window.start <= known.last
    }
