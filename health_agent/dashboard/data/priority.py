"""Whose word counts when two report the same thing: among routes, and among the sources within one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from health_agent.app import App
from health_agent.core.records import SLEEP_SERIES, SUMMED_SLEEP_SERIES
from health_agent.dashboard.frame import redraw
from health_agent.dashboard.markup import show, tag
from health_agent.dashboard.paging import SHOWN_AT_FIRST
from health_agent.dashboard.wording import in_order, listed
from health_agent.ingest.report import series_label
from health_agent.ingest.timeline import Priority
from health_agent.language.english import capital
from health_agent.store.imports import feed_names
from health_agent.store.overview import series_by_source, source_devices

_ANYTHING = "anything"


def show_route_order(app: App) -> None:
    with app.database.owner() as connection:
        names, series = feed_names(connection), series_by_source(connection)
    st.subheader("Routes", anchor=False)
    st.caption("When the same day comes by two routes, the higher one counts. They are never added up.")
    kinds = {name: _kinds(one for own in series.get(name, {}).values() for one in own) for name in names}
    with st.container(gap=None):
        for place, name in enumerate(names):
            row = _row("routes", place, name, kinds)
            if place and row.button("Move up", f"up_{name}", icon=":material/arrow_upward:", type="tertiary"):
                with _saving(row):
                    app.importer.order_feeds([*names[: place - 1], name, names[place - 1], *names[place + 1 :]])


def show_source_order(app: App) -> None:
    with app.database.owner() as connection:
        series, devices = series_by_source(connection), source_devices(connection)
        rivals = {name: _rivals(series.get(name, {})) for name in feed_names(connection)}
    feeds = [name for name, sources in rivals.items() if sources]
    st.subheader("Sources within a route", anchor=False)
    if not feeds:
        st.caption("No two sources in a route report the same thing, so there is nothing to put in order.")
        return
    st.caption(
        "The higher one counts, and the others fill its gaps. Watches come first, then phones, then apps; "
        "for food, the fullest log, and for sleep, one with stages. A source that you put first beats all of that."
    )
    with st.container(horizontal=True, wrap=False):
        feed = st.selectbox("Route", feeds) if len(feeds) > 1 else feeds[0]
        kinds, wanted = rivals[feed], _ANYTHING
        if len(kinds) > SHOWN_AT_FIRST:
            contested = _contested(kinds)
            every_kind = _kinds(one for own in series[feed].values() for one in own)
            wanted = st.selectbox(
                "Sources of", [_ANYTHING, *(kind for kind in every_kind if kind in contested)], format_func=capital
            )
    chosen = list(app.settings.source_order)
    order = sorted((one for one in kinds if wanted in (_ANYTHING, *kinds[one])), key=Priority(chosen, devices).key)
    with st.container(gap=None):
        for place, source in enumerate(order):
            row = _row("sources", place, source, kinds, source in chosen)
            others = [one for one in chosen if one != source]
            if (place or source not in chosen) and row.button("Put first", f"first_{source}", type="tertiary"):
                with _saving(row):
                    app.save_settings(source_order=[source, *others])
            if source in chosen and row.button("Put back", f"back_{source}", type="tertiary"):
                with _saving(row):
                    app.save_settings(source_order=others)


def _row(key: str, place: int, name: str, kinds: Mapping[str, list[str]], is_chosen: bool = False) -> DeltaGenerator:
    """For the caller to add buttons to."""
    contested = _contested(kinds)
    rivalled = [kind for kind in kinds[name] if kind in contested]
    about = f"competes for {listed(rivalled, 3)}" if rivalled else f"the only one with {listed(kinds[name], 3)}"
    words = tag("div", tag("strong", name), tag("p", capital("your choice; " * is_chosen + about), css="muted"))
    row = st.container(key=f"rank_row_{key}_{place}", horizontal=True, vertical_alignment="center", wrap=False)
    with row:
        show(tag("span", str(place + 1), css="rank"), words, css="ranked")
    return row


def _kinds(series: Iterable[str]) -> list[str]:
    alike = {SLEEP_SERIES if name == SUMMED_SLEEP_SERIES else name for name in series}
    return list(dict.fromkeys(map(series_label, in_order(alike))))


def _rivals(series: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    """The sources whose place matters, each with the kinds of data that it has."""
    kinds = {source: _kinds(own) for source, own in series.items()}
    contested = _contested(kinds)
    return {source: own for source, own in kinds.items() if contested.intersection(own)}


def _contested(kinds: Mapping[str, list[str]]) -> set[str]:
    return {kind for kind, rivals in Counter(kind for own in kinds.values() for kind in own).items() if rivals > 1}


@contextmanager
def _saving(row: DeltaGenerator) -> Iterator[None]:
    with row, st.spinner("Redoing the days"):
        yield
    redraw("The order is saved.")
