"""A maker, and the files of one of its exports seen together."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from health_agent.core.records import Device, Feed, Reading
from health_agent.sources.containers import File
from health_agent.sources.faults import within
from health_agent.sources.format import Hints, OnShare, app_of
from health_agent.sources.wearables.reading.findings import Contents, rows_of
from health_agent.sources.wearables.reading.parts import FilePart
from health_agent.sources.wearables.reading.records import TitledRows

Known = TypeVar("Known")


class Member(NamedTuple):
    part: FilePart
    file: File


class Archive:
    """The files of use in one export, which may be a zip, a folder or a single file out of either."""

    def __init__(self, members: list[Member], hints: Hints, progress: OnShare, scratch: Path | None) -> None:
        self.hints = hints
        # Names that hold a date then put the newest first, and the first to tell of a thing counts.
        self._members = sorted(members, key=lambda member: member.file.parts, reverse=True)
        self._progress, self._scratch = progress, scratch
        self._unread = {member.file for member in members}
        self._size = self._left = sum(file.size for file in self._unread)
        self._facts: dict[object, Any] = {}

    def has(self, part: FilePart) -> bool:
        return any(member.part is part for member in self._members)

    def files(self, part: FilePart) -> Iterator[File]:
        """One at a time, each moving the progress bar."""
        for file in (member.file for member in self._members if member.part is part):
            yield file
            if file in self._unread:
                self._unread.remove(file)
                self._left -= file.size
                self._progress(1 - self._left / self._size)

    def tables(self, part: FilePart) -> Iterator[TitledRows]:
        for file in self.files(part):
            name = file.parts[-1] if file.name != file.container.path.name else ""
            with within(name) if name else nullcontext():
                loaded = part.load(file.content())
            yield from (TitledRows(table, self, name) for table in loaded)

    def read(self, *parts: FilePart) -> Contents:
        """What the readers of these parts find, in this order."""
        for part in parts:
            for records in self.tables(part) if part.readers else ():
                yield from (replace(rows, place=records.place(rows.place)) for rows in records.table.rejected)
                with within(records.file_name) if records.file_name else nullcontext():
                    for reader in part.readers:
                        yield from reader(records)

    def fact(self, find: Callable[["Archive"], Known]) -> Known:
        """What one file needs of others, such as a profile's time zone. It is worked out once."""
        if find not in self._facts:
            self._facts[find] = find(self)
        return cast("Known", self._facts[find])

    @contextmanager
    def on_disk(self, file: File) -> Iterator[Path]:
        """A copy in the private data folder, for a library that takes only a path."""
        with tempfile.TemporaryDirectory(dir=self._scratch) as folder:
            path = Path(folder, "copy")
            with file.open() as stream, path.open("wb") as copy:
                shutil.copyfileobj(stream, copy)
            yield path


@dataclass(frozen=True, eq=False)
class Maker:
    """One kind of export. Its rows have the feed's name as their source, less any words in brackets."""

    feed: Feed
    # A file is the first of these that knows it. Where two tell the same thing, the earlier counts.
    parts: tuple[FilePart, ...]
    device: Device = Device.WATCH
    # The export is a single file, so those beside it are the person's own, and may be spreadsheets.
    is_one_file: bool = False
    # In place of reading each part in turn.
    read: Callable[[Archive], Contents] | None = None

    def part_of(self, file_name: str, head: bytes) -> FilePart | None:
        name = file_name.lower()
        return next((part for part in self.parts if fnmatchcase(name, part.file_name) and part.recognises(head)), None)

    def rows(self, archive: Archive) -> Reading:
        contents = self.read(archive) if self.read else archive.read(*self.parts)
        return rows_of(contents, app_of(self.feed), self.device)
