"""health-agent summary"""

import sys
from argparse import Namespace
from datetime import date
from pathlib import Path

from health_agent.backup.files import refuse_to_overwrite
from health_agent.cli.common import open_app
from health_agent.core.private_files import errors_in_writing, whole_file
from health_agent.language.voice import Voice
from health_agent.settings import iso_day
from health_agent.summary.contents import sheet_of
from health_agent.summary.drawing.page import BEGINNING, as_html, file_name
from health_agent.summary.fitting import NOTES_ARE_CUT
from health_agent.summary.sheet import DoctorSheet
from health_agent.summary.span import chosen_span


def run(arguments: Namespace) -> int:
    start, end = _day(arguments.start, "--from"), _day(arguments.end, "--to")
    with open_app(arguments) as app, app.history() as history:
        notes = app.settings.doctor_notes if arguments.notes is None else arguments.notes
        sheet = sheet_of(history, chosen_span(history, start, end), Voice("en", app.display), notes)
    if arguments.path in (None, Path("-")):
        # The page says that it is UTF-8, whatever the terminal's encoding.
        sys.stdout.buffer.write(as_html(sheet).encode())
        sys.stdout.flush()
    else:
        _write(sheet, arguments.path)
    if sheet.notes.endswith(NOTES_ARE_CUT):
        print("The notes are too long for the page, which shows their beginning.", file=sys.stderr)
    return 0


def _day(text: str | None, flag: str) -> date | None:
    return None if text is None else iso_day(text, flag)


def _write(sheet: DoctorSheet, to: Path) -> None:
    """`to` is the file, or a folder to put it in."""
    with errors_in_writing(to):
        path = to / file_name(sheet) if to.is_dir() else to
        refuse_to_overwrite(path, "summary", lambda head: head.startswith(BEGINNING.encode()))
        replacing = ", in place of the earlier one" if path.exists() and path.stat().st_size else ""
        with whole_file(path) as file:
            file.write(as_html(sheet).encode())
    print(f"Wrote the summary of {sheet.span} to {path}{replacing}.", file=sys.stderr)
