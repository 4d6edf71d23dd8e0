"""Import from the page: an upload or a path, a progress bar, and then a report, a refusal or a question."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from health_agent.app import App
from health_agent.core.errors import HealthAgentError, MissingHintError
from health_agent.dashboard.frame import view
from health_agent.dashboard.markup import notice, show, tag
from health_agent.dashboard.nudging import show_nudge
from health_agent.ingest.report import Report
from health_agent.sources.format import Hints

# Ten years of a watch zip to a few hundred. An upload is held in memory, and a path is streamed.
LARGEST_UPLOAD_MB = 2048

_QUESTIONS = {
    "weight_unit": ("Which unit are its weights in?", {"kg": "Kilograms", "lb": "Pounds", "st": "Stone"}),
    "date_order": ("What does 03/04 mean in it?", {"dmy": "3 April (day first)", "mdy": "4 March (month first)"}),
}


@dataclass(frozen=True)
class _Job:
    file: UploadedFile | Path
    hints: Hints
    # What must be answered before it is tried again.
    question: MissingHintError | None = None


def show_importer(app: App) -> None:
    state = st.session_state
    # An uploader can only be emptied by giving it a new key.
    attempt = state.setdefault("import_attempt", 0)
    upload = st.file_uploader(
        "Apple's export.zip, Liftosaur's CSV, or a spreadsheet of your own", key=f"upload_{attempt}"
    )
    with st.form("path", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        path = st.text_input("Or its path on this computer, which is quicker for a large file", key="import_path")
        by_path = st.form_submit_button("Import")
    if upload or by_path:
        # File managers put quotes around a path that they copy.
        path = path.strip().strip("\"'")
        if upload or path:
            state.update(import_job=_Job(upload or Path(path), Hints()), import_attempt=attempt + 1)
            st.rerun()
        notice("watch", "Type the path of a file or a folder first.")

    job: _Job | None = state.get("import_job")
    if job and job.question:
        _ask(job, job.question)
    elif job:
        _run(app, job)


def show_reports(app: App) -> None:
    """Of the import that has just finished."""
    reports: list[Report] = st.session_state.pop("import_reports", [])
    if not reports:
        return
    changed = not all(report.already_imported for report in reports)
    notice("ok", "The import is done." if changed else "You have imported this before, so nothing changed.")
    for report in reports:
        show(*(tag("p", line) for line in report.lines()), css="report")
    show_nudge(app, "imported")
    st.page_link(view("coach"), label="See what the coach says", icon=":material/arrow_forward:")


def _run(app: App, job: _Job) -> None:
    bar, shown = st.progress(0, "Opening the file"), ""

    def advance(doing: str, share: float) -> None:
        nonlocal shown
        # The importer reports every row of a table, which is far more than a browser can draw.
        if shown != (text := f"{doing}, {share:.0%}. Keep this page open."):
            bar.progress(min(share, 1.0), shown := text)

    try:
        with _on_disk(job.file, app.environment.home) as path:
            reports = app.importer.import_path(path, job.hints, advance)
    except MissingHintError as question:
        st.session_state["import_job"] = replace(job, question=question)
        st.rerun()
    except HealthAgentError as refusal:
        del st.session_state["import_job"]
        bar.empty()
        notice("act", str(refusal))
    else:
        del st.session_state["import_job"]
        st.session_state["import_reports"] = reports
        st.switch_page(view("data"))


def _ask(job: _Job, question: MissingHintError) -> None:
    label, choices = _QUESTIONS[question.hint]
    with st.form(question.hint):
        notice("unknown", f"{job.file.name} leaves one thing open: {question.problem}")
        answer: Any = st.radio(label, list(choices), index=None, format_func=choices.__getitem__)
        with st.container(horizontal=True):
            go_on, give_up = st.form_submit_button("Continue", type="primary"), st.form_submit_button("Cancel")
        if go_on and not answer:
            notice("watch", "Choose one first. Nothing is guessed.")
        elif go_on or give_up:
            hints = replace(job.hints, **{question.hint: answer})
            st.session_state["import_job"] = _Job(job.file, hints) if go_on else None
            st.rerun()


@contextmanager
def _on_disk(file: UploadedFile | Path, home: Path) -> Iterator[Path]:
    if isinstance(file, Path):
        yield Path(os.path.expanduser(file))  # noqa: PTH111 - Path's own raises for an unknown user
        return
    # It is health data, so the copy stays in the private data folder.
    with tempfile.TemporaryDirectory(dir=home) as folder:
        path = Path(folder, Path(file.name).name.lstrip(".") or "upload")
        path.write_bytes(file.getbuffer())
        yield path
