"""Whatever goes wrong in reading a file becomes one message that names it."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

from health_agent.core.errors import MissingHintError, UnreadableFileError


@dataclass(frozen=True)
class RefusedFile:
    # Its place within the path that was given.
    key: str
    name: str
    error: UnreadableFileError
    # As an export's, if it was recognised.
    kind: str = ""


def legible(name: str) -> str:
    """A file's name, with a mark for each byte that is not UTF-8. Such a byte can be neither printed nor stored."""
    return os.fsencode(name).decode(errors="replace")


def named_errors(name: str) -> AbstractContextManager[None]:
    return _led_by(f"{legible(name)} was not imported: ")


def within(name: str) -> AbstractContextManager[None]:
    """Name one of the files of an export in any error that reading it raises."""
    return _led_by(f"in {name}, ")


@contextmanager
def json_faults(*of_its_shape: type[Exception]) -> Iterator[None]:
    """Around the decoding of JSON."""
    of_damage: tuple[type[Exception], ...] = (ValueError, *of_its_shape)
    try:
        yield
    except RecursionError:
        raise UnreadableFileError("its JSON is nested far deeper than any export's.") from None
    except of_damage as error:
        raise UnreadableFileError(f"its JSON is damaged or cut short ({error}). Export it again.") from error


def which_person(people: list[str], named: str | None, what: str) -> MissingHintError:
    """The question for a file that holds `what`, such as weigh-ins, of several people or of another."""
    whom = f'nobody called "{named}"' if named else f"{len(people)} people, which must not be mixed"
    return MissingHintError("person", people, f"it holds the {what} of {whom}.")


@contextmanager
def _led_by(words: str) -> Iterator[None]:
    try:
        with _as_unreadable():
            yield
    except UnreadableFileError as error:
        error.args = (f"{words}{error}",)
        raise


@contextmanager
def _as_unreadable() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise UnreadableFileError("the zip is damaged or cut short. Export it again.") from error
    except MemoryError:
        raise UnreadableFileError("there is not enough memory to read it.") from None
    except OSError as error:
        raise UnreadableFileError(f"{error.strerror or error}.") from error
