"""The imports that stand, each of which can be undone, and the days that they revised."""

from itertools import chain

import streamlit as st

from health_agent.app import App
from health_agent.dashboard.folders import in_demo, voice_of
from health_agent.dashboard.frame import redraw
from health_agent.dashboard.markup import show, table, tag
from health_agent.dashboard.paging import first_few, offer_more
from health_agent.dashboard.wording import listed, moment, name_of
from health_agent.ingest.ledger import AUTOMATIC, FILES, LedgerLine, ledger_lines
from health_agent.store.overview import import_numbers, revisions

REVISIONS_SHOWN = 200
# Of the pushes, and of the syncs.
AUTOMATIC_OFFERED = 200


def show_imports(app: App) -> None:
    with app.database.owner() as connection:
        files = import_numbers(connection, FILES, None)
        # A phone pushes several times a day, so all its pushes take one row.
        automatic = (import_numbers(connection, channel, AUTOMATIC_OFFERED + 1) for channel in AUTOMATIC)
        groups = sorted([*([number] for number in files), *filter(None, automatic)], reverse=True)
        shown = first_few(groups, "imports")
        lines = {one.number: one for one in ledger_lines(connection, list(chain(*shown)), app.settings.zone)}
    if not groups:
        return
    st.subheader("Imports", anchor=False)
    st.caption("Undoing an import takes out what it brought, and brings back what it replaced.")
    for group in shown:
        # One may have been undone elsewhere since it was listed.
        if standing := [lines[number] for number in group if number in lines]:
            _show_group(app, standing)
    offer_more(len(groups), "imports")


def show_revisions(app: App) -> None:
    voice = voice_of(app)
    with app.database.owner() as connection:
        latest = revisions(connection, REVISIONS_SHOWN)
    st.subheader("Revised days", anchor=False)
    if not latest:
        st.caption("Apps change past days, as when you log a meal late. None has been changed so far.")
        return
    shown = f" These are the latest {REVISIONS_SHOWN}." if len(latest) == REVISIONS_SHOWN else ""
    st.caption(f"Values of finished days that a newer report changed. The newer one counts.{shown}")
    rows = (
        (
            voice.format("{}: {}", one.day, name_of(one.old.of, voice)),
            voice.format("{} → {}", one.old, one.new or "removed"),
            f"{one.file_name}, {moment(one.imported_at, app.clock, voice)}",
        )
        for one in latest
    )
    show(table(["Day", "Change", "By"], rows), css="revisions stacking")


def _show_group(app: App, group: list[LedgerLine]) -> None:
    """Latest first."""
    voice = voice_of(app)

    def describe(line: LedgerLine) -> str:
        return voice.format("{}, imported {}", line.span, moment(line.imported_at, app.clock, voice))

    latest, has_older = group[0], len(group) > AUTOMATIC_OFFERED
    count = f"Over {AUTOMATIC_OFFERED}" if has_older else len(group)
    which = f"{count} in all. The latest is import" if len(group) > 1 else "Import"
    with st.container(key=f"import_row_{latest.number}", horizontal=True, vertical_alignment="center", wrap=False):
        about = f"{listed(latest.feeds)}. {which} {latest.number}: {describe(latest)}."
        show(tag("strong", latest.name), tag("p", about, css="muted"))
        with st.popover("Undo", disabled=in_demo(), key=f"undo_{latest.number}_{len(group)}_{group[-1].number}"):
            number = latest.number
            if len(group) > 1:
                options = {f"{line.number}. {describe(line)}": line.number for line in group}
                number = options[st.selectbox("Which one", list(options), key=f"which_{latest.number}", width=460)]
            if has_older:
                st.caption("`health-agent imports --all` lists the older ones, and `health-agent undo` takes one back.")
            st.write("To get it back, you would import it again.")
            if st.button("Undo this import", key=f"really_undo_{latest.number}", type="primary"):
                with st.spinner("Redoing the days"):
                    app.importer.undo(number)
                redraw("The import is undone.")
