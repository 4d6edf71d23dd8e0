"""Import a path, or undo an import. Either is one transaction: all of it happens, or none."""

import hashlib
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from health_agent.core.clock import Clock
from health_agent.core.errors import HealthAgentError, UnreadableFileError
from health_agent.core.records import SET_SERIES, WORKOUT_SERIES, Feed, Reading
from health_agent.ingest.claims import claim_of, newest_first
from health_agent.ingest.collect import Collector
from health_agent.ingest.rebuild import Rebuilder, Recipe
from health_agent.ingest.report import Report, describe
from health_agent.ingest.spool import Spool
from health_agent.sources.files import Export, named_errors, open_exports
from health_agent.sources.format import Hints
from health_agent.store import blocks, derived, imports
from health_agent.store.activity import Activity, busy_with
from health_agent.store.database import Database
from health_agent.store.migrations import Connection

# Called with what is being done, and the share of the file's import that is behind it.
Progress = Callable[[str, float], None]
# Where on the bar reading and storing end. Reconciling takes the rest.
_READ, _STORED = 0.7, 0.8

Item = TypeVar("Item")


@dataclass(frozen=True)
class _Arrival:
    name: str
    feed: Feed
    reading: Reading
    # The same rows as last time are no news, although they were asked for later.
    only_if_changed: bool = False


@dataclass(frozen=True)
class Importer:
    database: Database
    recipe: Recipe
    clock: Clock
    # For the spool. It holds health data, so it stays in the private data folder.
    scratch: Path

    def import_path(self, path: Path, hints: Hints | None = None, progress: Progress = lambda *_: None) -> list[Report]:
        with open_exports(path) as found:
            arrivals = [_arrival(export, hints or Hints(), progress) for export in found.exports]
            reports = self._import_all(arrivals, progress)
        reports[-1].skipped.update(f"the file {name}" for name in found.passed_over)
        progress("Done", 1)
        return reports

    def import_readings(
        self, name: str, readings: Mapping[Feed, Reading], only_if_changed: bool = False
    ) -> list[Report]:
        """What came over the network and not as a file."""
        arrivals = [_Arrival(name, feed, reading, only_if_changed) for feed, reading in readings.items()]
        return self._import_all(arrivals, lambda *_: None)

    def order_feeds(self, names: Sequence[str]) -> None:
        """Best first."""
        with self.database.writing() as connection:
            imports.order_feeds(connection, names)
            Rebuilder(connection, self.recipe).training()

    def undo(self, import_id: int) -> None:
        with self.database.writing() as connection:
            self._catch_up(connection)
            made = imports.standing_imports(connection).get(import_id)
            if not made:
                raise HealthAgentError(f"There is no import {import_id} to undo.")
            imports.mark_undone(connection, import_id, self.clock.now())
            rebuilder = Rebuilder(connection, self.recipe)
            rebuilder.days(made.feed.name, claim_of(made, self.recipe.zone).span)
            rebuilder.training()

    def catch_up(self) -> None:
        """Redo all days if the time zone, the order of sources or the rules have changed since they were cut."""
        with self.database.owner() as connection:
            if derived.built_with(connection) in (None, self.recipe.stamp()):
                return
        with self.database.writing() as connection:
            self._catch_up(connection)

    def _catch_up(self, connection: Connection) -> None:
        if derived.built_with(connection) != self.recipe.stamp():
            Rebuilder(connection, self.recipe).everything()

    def _import_all(self, arrivals: list[_Arrival], progress: Progress) -> list[Report]:
        with busy_with(self.database, Activity.IMPORTING), self.database.writing() as connection:
            self._catch_up(connection)
            reports = []
            for arrival in arrivals:
                with named_errors(arrival.name):
                    reports.append(self._import(connection, arrival, progress))
            return _without_the_empty(reports)

    def _import(self, connection: Connection, arrival: _Arrival, progress: Progress) -> Report:
        feed = arrival.feed
        report = Report(arrival.name, feed.name)
        with tempfile.TemporaryFile(dir=self.scratch) as file:
            collector = Collector(report, Spool(file), imports.known_metrics(connection))
            for item in arrival.reading:
                collector.take(item)
            if not len(collector.spool):
                return report
            ids = blocks.store_blocks(connection, _reporting(collector.blocks(), len(collector.spool), progress))

        new = imports.Import(
            feed=feed,
            file_name=arrival.name,
            digest=hashlib.sha256(repr((ids, collector.made_at)).encode()).digest(),
            imported_at=self.clock.now(),
            made_at=collector.made_at,
            first_row=min(collector.edges, key=lambda edge: edge.start),
            last_row=max(collector.edges, key=lambda edge: edge.start),
            blocks=ids,
            devices=collector.devices,
        )
        claim = claim_of(new, self.recipe.zone)
        report.span = claim.span
        # Sessions and sets count on any past day, so a lifting log has nothing to hold back.
        report.partial_day = claim.partial_day if report.taken.keys() - {SET_SERIES, WORKOUT_SERIES} else None
        report.already_imported = self._changes_nothing(connection, new, arrival.only_if_changed)
        if not report.already_imported:
            imports.add_metrics(connection, list(collector.metrics.values()))
            report.import_id = imports.add_import(connection, new, collector.profile)
            copies_before = derived.count_workout_copies(connection)
            rebuilder = Rebuilder(connection, self.recipe)
            rebuilder.days(
                feed.name,
                claim.span,
                report.import_id,
                lambda done: progress("Reconciling", _STORED + (1 - _STORED) * done),
            )
            rebuilder.training()
            report.changed_days, report.withdrawn_days = derived.count_revised_days(connection, report.import_id)
            report.workout_copies = max(0, derived.count_workout_copies(connection) - copies_before)
        return report

    def _changes_nothing(self, connection: Connection, new: imports.Import, whenever_made: bool) -> bool:
        """Whether the same content already stands just where this would. An old spreadsheet can be brought back."""
        rivals = [made for made in imports.standing_imports(connection).values() if made.feed.name == new.feed.name]
        order = [claim.made for claim in newest_first([*rivals, new], self.recipe.zone)]
        place = next(n for n, made in enumerate(order) if made is new)
        return any(
            made.blocks == new.blocks if whenever_made else made.digest == new.digest
            for made in order[place + 1 : place + 2]
        )


def _arrival(export: Export, hints: Hints, progress: Progress) -> _Arrival:
    def reading() -> Reading:
        for item in export.format.read(export.stream, hints):
            yield item
            progress("Reading", _READ * export.stream.tell() / export.size)

    return _Arrival(export.name, export.format.feed, reading())


def _without_the_empty(reports: list[Report]) -> list[Report]:
    """An app's export may have a part with nothing in it. But an import of no rows at all is no success."""
    fruitful = {report.name for report in reports if report.taken}
    if not fruitful:
        faults = [describe(rows) for report in reports for rows in report.rejected]
        skipped = [what for report in reports for what in report.skipped]
        cause = f" The first fault: {faults[0]}." if faults else f" Skipped: {skipped[0]}." if skipped else ""
        with named_errors(reports[0].name):
            raise UnreadableFileError(f"it holds no rows that can be used.{cause}")
    return [report for report in reports if report.taken or report.rejected or report.name not in fruitful]


def _reporting(items: Iterator[Item], total: int, progress: Progress) -> Iterator[Item]:
    for done, item in enumerate(items):
        progress("Storing", _READ + (_STORED - _READ) * done / total)
        yield item
