"""What came of each push and sync. It holds counts, dates and advice: never a token, a key or a measurement."""

import logging
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from health_agent.app import App
from health_agent.ingest.report import Report
from health_agent.language.english import counted
from health_agent.language.voice import Voice
from health_agent.store.journal import Journal

LOG_NAME = "live-log.jsonl"

Channel = Literal["push", "sync"]
OutcomeKind = Literal["imported", "unchanged", "refused", "failed"]

log = logging.getLogger("health_agent.sync")


@dataclass(frozen=True)
class SyncOutcome:
    at: datetime
    result: OutcomeKind
    detail: str


@dataclass(frozen=True)
class SyncOutcomes:
    app: App

    def of(self, channel: Channel) -> list[SyncOutcome]:
        """A channel's recent outcomes, latest first."""
        return [
            SyncOutcome(datetime.fromisoformat(entry["at"]), entry["result"], entry["detail"])
            for entry in reversed(self._journal.entries(channel))
        ]

    def note(self, channel: Channel, result: OutcomeKind, detail: str) -> SyncOutcome:
        self._journal.write(channel, result=result, detail=detail)
        log.info("%s %s. %s", channel.capitalize(), result, detail)
        return SyncOutcome(self.app.clock.now(), result, detail)

    def note_reports(self, channel: Channel, reports: Sequence[Report]) -> SyncOutcome:
        if new := [report for report in reports if report.import_id]:
            return self.note(channel, "imported", " ".join(map(self._summary, new)))
        return self.note(channel, "unchanged", "It held nothing new.")

    def _summary(self, report: Report) -> str:
        records = counted(report.taken.total(), "record")
        changes = [
            *([f"{report.rejected_count:,} could not be read."] if report.rejected else []),
            *([f"{report.dated_later:,} lay ahead of this computer's clock."] if report.dated_later else []),
            *(f"It took out {counted(len(days), kind)}." for kind, days in report.withdrawn.items()),
            *(f"On {counted(lost.days, 'day')} it gives way to {lost.winner}." for lost in report.outranked),
            *report.notes,
        ]
        return " ".join([Voice("en", self.app.display).format("{}, {}.", records, report.span), *changes])

    @property
    def _journal(self) -> Journal:
        return Journal(self.app.environment.home / LOG_NAME, self.app.clock)


def log_fault(error: Exception) -> None:
    """Log where an error happened, but not its message, which may quote the data."""
    log.error("Unforeseen %s at\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
