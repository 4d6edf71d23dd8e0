"""From a path, which may be a file, a folder or a zip, to the exports in it. Content decides, never the name."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from health_agent.core.errors import UnreadableFileError
from health_agent.sources import apple, liftosaur
from health_agent.sources.format import HEAD_BYTES, Format

FORMATS: tuple[Format, ...] = (apple.FORMAT, liftosaur.FORMAT)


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


@contextmanager
def open_exports(path: Path) -> Iterator[Found]:
    with ExitStack() as stack:
        with named_errors(path.name):
            files = [(file, _format_of(file)) for file in _files(path, stack)]
            # An Apple export brings a clinical copy, routes and ECG tables, none of which is a spreadsheet of days.
            wanted = [pair for pair in files if pair[1] is apple.FORMAT] or files
            exports = [Export(f.name, kind, f.size, stack.enter_context(f.open())) for f, kind in wanted if kind]
            if not exports:
                known = ", ".join(kind.feed.name for kind in FORMATS)
                raise UnreadableFileError(f"it is not an export that this app recognises ({known}).")
        yield Found(exports, [file.name for file, kind in wanted if not kind])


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
    whole = _File(path.name, path.stat().st_size, partial(path.open, "rb"))
    if not _head(whole).startswith(b"PK") or _format_of(whole):
        yield whole
        return
    archive = stack.enter_context(zipfile.ZipFile(path))
    for member in archive.infolist():
        if member.flag_bits & 1:
            raise UnreadableFileError("the zip has a password. Unpack it first.")
        if not member.is_dir() and not _is_clutter(member.filename):
            yield _File(f"{path.name} ({_member_name(member)})", member.file_size, partial(archive.open, member))


def _member_name(member: zipfile.ZipInfo) -> str:
    name = PurePosixPath(member.filename).name
    # iOS writes UTF-8 names without the flag that says so, and zipfile then reads them as cp437.
    return name if member.flag_bits & 0x800 else name.encode("cp437").decode(errors="replace")


def _is_clutter(name: str) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in PurePosixPath(name).parts)


def _head(file: _File) -> bytes:
    with file.open() as stream:
        return stream.read(HEAD_BYTES)


def _format_of(file: _File) -> Format | None:
    head = _head(file)
    return next((kind for kind in FORMATS if kind.recognises(head)), None)
