"""The Data page's sources, their order, and the imports that brought them."""

import streamlit as st

from health_agent.analysis.timeline import Priority
from health_agent.app import App
from health_agent.coach.verdict import Status
from health_agent.core.window import Window
from health_agent.dashboard.folders import in_demo, voice_of
from health_agent.dashboard.frame import redraw
from health_agent.dashboard.markup import Html, icon, show, table, tag
from health_agent.dashboard.wording import ago, name_of
from health_agent.findings.freshness import Supply, supplies
from health_agent.ingest.claims import claim_of
from health_agent.store.imports import standing_imports
from health_agent.store.overview import source_names

_NOTHING_YET = "Nothing has been imported yet."


def show_freshness(app: App) -> None:
    voice = voice_of(app)
    with app.history() as history:
        today, coverage, supplied = history.today, history.coverage, supplies(history)
    if supplied:
        rows = [
            (
                name_of(one.kind, voice),
                _standing(one),
                voice.format("{}, {}", one.last, ago(one.last, today)),
                one.source,
            )
            for one in supplied
        ]
        show(table(["For the coach", "State", "Latest", "From"], rows), css="freshness")
    metrics = sorted(
        (
            name_of(name, voice),
            f"{known.days_with_data:,}",
            voice.format("{}", Window(known.first, known.last)),
            ", ".join(known.sources),
        )
        for name, known in coverage.items()
    )
    if metrics:
        show(table(["Every metric", "Days", "Dates", "Sources"], metrics), css="metrics")
    elif not supplied:
        st.caption("There are no daily figures yet.")


def show_imports(app: App) -> None:
    voice = voice_of(app)
    with app.database.owner() as connection:
        standing = standing_imports(connection)
    undoing = "Undoing an import takes out what it brought, and brings back what it replaced."
    st.caption(undoing if standing else _NOTHING_YET)
    for number, made in reversed(standing.items()):
        span, day = claim_of(made, app.settings.zone).span, made.imported_at.astimezone(app.settings.zone).date()
        with st.container(border=True, horizontal=True, vertical_alignment="center", wrap=False):
            about = voice.format("{}, {}. Imported on {}.", made.feed.name, span, day)
            show(tag("strong", made.file_name), tag("p", about, css="muted"), css="import")
            with st.popover("Undo", disabled=in_demo(), key=f"undo_{number}"):
                st.write("To get it back, you would import the file again.")
                if st.button("Undo this import", key=f"really_undo_{number}", type="primary"):
                    with st.spinner("Redoing the days"):
                        app.importer.undo(number)
                    redraw("The import is undone.")


def show_source_order(app: App) -> None:
    with app.database.owner() as connection:
        names, standing = source_names(connection), standing_imports(connection)
    if not names:
        st.caption(_NOTHING_YET)
        return
    devices = {source: device for made in standing.values() for source, device in made.devices.items()}
    order = sorted(names, key=Priority(app.settings.source_order, devices).key)
    st.caption(
        "Where sources in one export report the same thing, the higher one counts and the others fill its gaps. "
        "Unless you say otherwise, watches come first, then phones, then apps."
    )
    show(tag("ol", *(tag("li", source) for source in order)), css="said order")
    with st.form("source_order", border=False):
        chosen = [source for source in app.settings.source_order if source in names]
        first = st.multiselect("Put these first, in the order that you pick them", names, chosen)
        if st.form_submit_button("Save the order"):
            with st.spinner("Redoing the days"):
                app.save_settings(source_order=first)
            redraw("The order is saved.")


def _standing(supply: Supply) -> Html:
    tone: Status = "watch" if supply.lateness > 1 else "ok"
    return tag("span", icon(tone), "Overdue" if tone == "watch" else "Fresh", css=f"status {tone}")
