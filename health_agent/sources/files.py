"""From a path, which may be a file, a folder or a zip, to the exports in it. Content decides, never the name."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from health_agent.core.errors import UnreadableFileError
from health_agent.sources import apple, auto_export, diaries, lifting, spreadsheet
from health_agent.sources.format import HEAD_BYTES, Format
from health_agent.sources.spreadsheet.lookalikes import lookalike
from health_agent.sources.table import is_workbook

APP_FORMATS: tuple[Format, ...] = (apple.FORMAT, auto_export.FORMAT, *lifting.FORMATS, *diaries.FORMATS)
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


@dataclass(frozen=True)
class _File:
    name: str
    size: int
    open: Callable[[], IO[bytes]]
    # Its own name and its folder's.
    parts: tuple[str, ...]


@contextmanager
def open_exports(path: Path) -> Iterator[Found]:
    with ExitStack() as stack:
        with named_errors(path.name):
            files = list(_files(path, stack))
            if any(apple.recognises(_head(file)) for file in files):
                files = [file for file in files if not _APPLE_EXTRAS.intersection(file.parts)]
            kinds = {file: _formats_of(file) for file in files}
            others = {file.name: _what_else(_head(file)) for file, kind in kinds.items() if not kind}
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
        return f"it is {what}, which this app cannot read yet."
    apps = ", ".join(dict.fromkeys(kind.feed.name.partition(" (")[0] for kind in APP_FORMATS))
    return (
        f"it is neither an export that this app recognises ({apps}), "
        'nor a spreadsheet with a column titled "Date" and rows of dates beneath it.'
    )


@contextmanager
def named_errors(name: str) -> Iterator[None]:
    """Whatever goes wrong in reading a file becomes one message that names it."""
    try:
        yield
    except UnreadableFileError as error:
        error.args = (f"{name} was not imported: {error}",)
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise UnreadableFileError(
            f"{name} was not imported: the zip is damaged or cut short. Export it again."
        ) from error
    except OSError as error:
        raise UnreadableFileError(f"{name} was not imported: {error.strerror or error}.") from error


def _files(path: Path, stack: ExitStack) -> Iterator[_File]:
    if path.is_dir():
        for child in sorted(path.iterdir()):
            if not _is_clutter(child.name):
                yield from _files(child, stack)
        return
    whole = _File(path.name, path.stat().st_size, lambda: path.open("rb"), path.parts[-2:])
    head = _head(whole)
    if not head.startswith(b"PK") or is_workbook(head):
        yield whole
        return
    archive = stack.enter_context(zipfile.ZipFile(path))
    for member in archive.infolist():
        if member.flag_bits & 1:
            raise UnreadableFileError("the zip has a password. Unpack it first.")
        if not member.is_dir() and not _is_clutter(member.filename):
            name, parts = f"{path.name} ({_member_name(member)})", PurePosixPath(member.filename).parts[-2:]
            yield _File(name, member.file_size, partial(archive.open, member), parts)


def _member_name(member: zipfile.ZipInfo) -> str:
    name = PurePosixPath(member.filename).name
    # iOS writes UTF-8 names without the flag that says so, and zipfile then reads them as cp437.
    return name if member.flag_bits & 0x800 else name.encode("cp437").decode(errors="replace")


def _is_clutter(name: str) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in PurePosixPath(name).parts)


def _head(file: _File) -> bytes:
    with file.open() as stream:
        head = stream.read(HEAD_BYTES)
        return head + stream.read() if is_workbook(head) else head


def _formats_of(file: _File) -> list[Format]:
    head, name = _head(file), file.parts[-1].lower()
    of_apps = [kind for kind in APP_FORMATS if fnmatchcase(name, kind.file_name) and kind.recognises(head)]
    # Almost any table could pass for a spreadsheet, so that is asked last.
    return of_apps or ([spreadsheet.FORMAT] if spreadsheet.recognises(head) else [])
