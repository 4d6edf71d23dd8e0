"""Imports from the page. They run in the server's background, so a click or a reload neither stops nor restarts one."""

import logging
import os
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from streamlit.runtime.uploaded_file_manager import UploadedFile

from health_agent.app import App
from health_agent.core.errors import HealthAgentError, OpenQuestionError
from health_agent.ingest.answers import HowRead, ImportAnswers, PathOutcome
from health_agent.ingest.report import Report
from health_agent.sources.faults import RefusedFile

# Ten years of a watch zip to a few hundred. An upload is held in memory, and a path is streamed.
LARGEST_UPLOAD_MB = 2048

_UNFORESEEN = "{} could not be imported. The terminal that started the dashboard says why."


class _StoppedError(Exception):
    """The person has stopped the import."""


@dataclass(frozen=True)
class ImportJob:
    file: UploadedFile | Path
    answers: ImportAnswers = field(default_factory=ImportAnswers)

    def answered(self, keys: Iterable[str], **answer: Any) -> "ImportJob":
        """With these fields of `Hints` set for these of its files. What was said of other columns stands."""
        by_file = dict(self.answers.by_file)
        for key in keys:
            hints = self.answers.hints_for(key)
            fields: dict[str, Any] = {**answer, "columns": {**hints.columns, **answer.get("columns", {})}}
            by_file[key] = replace(hints, **fields)
        return replace(self, answers=replace(self.answers, by_file=by_file))


@dataclass
class Batch:
    """The files that were dropped together. Each is all or nothing by itself, so a bad one holds up no other."""

    app: App
    waiting: list[ImportJob]
    size: int
    reports: list[Report] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    correctable: list[tuple[ImportJob, HowRead]] = field(default_factory=list)
    # What must be answered before the first of the waiting is tried again.
    questions: list[RefusedFile] = field(default_factory=list)
    # It tells one question's form from the next.
    answers_given: int = 0
    progress: tuple[str, float] = ("Opening", 0)
    is_stopped: bool = False

    def answer(self, keys: list[str], **answer: Any) -> None:
        self._settle(keys, self.waiting[0].answered(keys, **answer))

    def skip(self, key: str) -> None:
        job = self.waiting[0]
        self._settle([key], replace(job, answers=replace(job.answers, left_out=job.answers.left_out | {key})))

    def go_on(self) -> None:
        threading.Thread(target=self._work, name="importing", daemon=True).start()

    def _settle(self, keys: list[str], job: ImportJob) -> None:
        with _lock:
            # Another window may have answered first.
            if not any(one.key in keys for one in self.questions):
                return
            self.waiting[0], self.answers_given = job, self.answers_given + 1
            self.questions = [one for one in self.questions if one.key not in keys]
            if not self.questions:
                self.go_on()

    def _work(self) -> None:
        while self.waiting:
            job, self.progress = self.waiting[0], ("Opening", 0)
            try:
                outcome = self._import(job)
                if questions := [one for one in outcome.refused if isinstance(one.error, OpenQuestionError)]:
                    self.questions = questions
                    return
                self._keep(job, outcome)
            except _StoppedError:
                self.refusals.append(f"{job.file.name} was not imported: you stopped it.")
            except HealthAgentError as refusal:
                self.refusals.append(str(refusal))
            except Exception:
                logging.getLogger(__name__).exception("A file could not be imported.")
                self.refusals.append(_UNFORESEEN.format(job.file.name))
            self.waiting = self.waiting[1:]

    def _import(self, job: ImportJob) -> PathOutcome:
        def advance(doing: str, share: float) -> None:
            # Once it is done, it is stored.
            if self.is_stopped and doing != "Done":
                raise _StoppedError
            self.progress = doing, share

        with _on_disk(job.file, self.app.environment.home) as path:
            return self.app.importer.import_files(path, job.answers, advance, waits_for=OpenQuestionError)

    def _keep(self, job: ImportJob, outcome: PathOutcome) -> None:
        self.reports += outcome.reports
        self.refusals += [str(one.error) for one in outcome.refused]
        # A password is not kept, and what was said of columns is remembered by now.
        by_file = {key: replace(hints, password=None, columns={}) for key, hints in job.answers.by_file.items()}
        self.correctable += [
            (ImportJob(job.file, ImportAnswers(by_file=by_file, only=file.key)), file) for file in outcome.correctable
        ]


# Each data folder's batch, from its start until its reports have been shown.
_batches: dict[App, Batch] = {}
_lock = threading.Lock()


def start_importing(app: App, jobs: list[ImportJob]) -> bool:
    """False if another window has started an import, which is not over."""
    with _lock:
        if under_way(app):
            return False
        _batches[app] = Batch(app, jobs, len(jobs))
        _batches[app].go_on()
        return True


def under_way(app: App) -> Batch | None:
    return running_or_finished(app)[0]


def running_or_finished(app: App) -> tuple[Batch | None, Batch | None]:
    """At most one of them. A batch that has ended is there until it is marked as shown."""
    batch = _batches.get(app)
    return (batch, None) if batch and batch.waiting else (None, batch)


def mark_shown(batch: Batch) -> None:
    with _lock:
        if _batches.get(batch.app) is batch:
            del _batches[batch.app]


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
