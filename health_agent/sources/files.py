"""From a path, which may be a file, a folder or a zip, to the exports in it. Content decides, never the name."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import IO

from health_agent.core.errors import UnreadableFileError
from health_agent.sources import apple, auto_export, diaries, lifting, spreadsheet
from health_agent.sources.containers import File, files_in
from health_agent.sources.faults import named_errors, within
from health_agent.sources.format import Format
from health_agent.sources.spreadsheet.lookalikes import lookalike

# The first group that knows a file reads it. Tables take longer to recognise, and almost any is a spreadsheet.
_FORMATS: tuple[tuple[Format, ...], ...] = (
    (apple.FORMAT, auto_export.FORMAT),
    (*lifting.FORMATS, *diaries.FORMATS),
    (spreadsheet.FORMAT,),
)
# What an Apple export holds beside its data, under the same names in every language.
_APPLE_EXTRAS = frozenset({"export_cda.xml", "workout-routes", "electrocardiograms", "clinical-records"})


@dataclass(frozen=True)
class Export:
    name: str
    format: Format
    size: int
    stream: IO[bytes]


@dataclass(frozen=True)
class Found:
    exports: list[Export]
    # The other files of a folder or zip.
    passed_over: list[str]


@contextmanager
def open_exports(path: Path) -> Iterator[Found]:
    with ExitStack() as stack:
        with named_errors(path.name):
            files = files_in(path, stack)
            if any(apple.recognises(file.opening()) for file in files):
                files = [file for file in files if not _APPLE_EXTRAS.intersection(file.parts)]
            kinds, others = {}, {}
            for file in files:
                with within(file.name) if path.is_dir() else nullcontext():
                    kinds[file] = _formats_of(file, head := file.head())
                    if not kinds[file]:
                        others[file.name] = _what_else(head)
            if not any(file.size for file in files):
                raise UnreadableFileError("it is empty.")
            if not any(kinds.values()):
                raise UnreadableFileError(_why_not(next(filter(None, others.values()), None)))
            exports = [Export(f.name, kind, f.size, stack.enter_context(f.open())) for f in files for kind in kinds[f]]
        yield Found(exports, [f"{name}, {what}" if what else name for name, what in others.items()])


def _what_else(head: bytes) -> str | None:
    if auto_export.is_sync_file(head):
        return "an iCloud sync file of Health Auto Export and not its JSON export"
    return lookalike(head)


def _why_not(what: str | None) -> str:
    if what:
        return f"it is {what}, which this app does not read."
    apps = ", ".join(dict.fromkeys(kind.feed.name.partition(" (")[0] for group in _FORMATS[:-1] for kind in group))
    return (
        f"it is neither an export that this app recognises ({apps}), "
        'nor a spreadsheet with a column titled "Date" and rows of dates beneath it.'
    )


def _formats_of(file: File, head: bytes) -> list[Format]:
    name = file.parts[-1].lower()
    for group in _FORMATS:
        if kinds := [kind for kind in group if fnmatchcase(name, kind.file_name) and kind.recognises(head)]:
            file.refuse_over(min(kind.largest_mb for kind in kinds))
            return kinds
    return []
