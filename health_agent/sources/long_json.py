"""JSON that is too long to load at once, since Python's objects take ten times the room of their text."""

import io
import json
import pickle
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import IO, Any, TypeGuard

from health_agent.sources.limits import LONGEST_JSON_ITEM, refuse_long_json_item

# In characters.
_CHUNK = 1 << 18
_ITEMS_IN_A_RUN = 1000
_SPACE = re.compile(r"[ \t\n\r]*")
# `1.5e+` is read as 1.5, although more of the number is to come.
_UNREAD_END_OF_A_NUMBER = len("e+")


class JsonCursor:
    """A place in JSON text, of which only the next stretch is held. Faults are ValueErrors in `json`'s own words."""

    def __init__(self, text: IO[str], decoder: json.JSONDecoder, mended: Callable[[str], str] = str) -> None:
        self._text, self._decoder, self._mended = text, decoder, mended
        self._held, self._at = "", 0
        self._dropped = self._dropped_lines = self._line_start = 0

    @property
    def position(self) -> int:
        return self._dropped + self._at

    def peek(self, ignored: re.Pattern[str] = _SPACE) -> str:
        """Move past what is ignored, and return the next character, which is blank at the end."""
        while True:
            self._at = found.end() if (found := ignored.match(self._held, self._at)) else self._at
            if self._at < len(self._held) or not self._read_more():
                return self._held[self._at : self._at + 1]

    def takes(self, mark: str) -> bool:
        """Move past this character if it comes next."""
        is_next = self.peek() == mark
        self._at += is_next
        return is_next

    def value(self, longest: int) -> Any:
        """Decode the value that starts here. It is given up once more than `longest` characters are not all of it."""
        while True:
            try:
                value, end = self._decoder.raw_decode(self._held, self._at)
            except json.JSONDecodeError as error:
                if len(self._held) - self._at > longest or not self._read_more():
                    raise self.fault(error.msg, error.pos) from None
            else:
                if len(self._held) - end > _UNREAD_END_OF_A_NUMBER or not self._read_more():
                    self._at = end
                    return value

    def fault(self, what: str, at: int | None = None) -> ValueError:
        position, line, line_start = self._place(self._at if at is None else at)
        return ValueError(f"{what}: line {line + 1} column {position - line_start + 1} (char {position})")

    def _place(self, at: int) -> tuple[int, int, int]:
        """Of a held character: its position in the whole text, the lines above it, and where its line starts."""
        lines = self._held.count("\n", 0, at)
        line_start = self._dropped + self._held.rfind("\n", 0, at) + 1 if lines else self._line_start
        return self._dropped + at, self._dropped_lines + lines, line_start

    def _read_more(self) -> bool:
        if more := self._text.read(max(_CHUNK, len(self._held) - self._at)):
            self._dropped, self._dropped_lines, self._line_start = self._place(self._at)
            self._held, self._at = self._mended(self._held[self._at :] + more), 0
        return bool(more)


class PackedList(Sequence[Any]):
    """A long list, held as compressed runs of items, of which one at a time is unpacked."""

    def __init__(self, items: Iterable[Any] = ()) -> None:
        self._runs: list[bytes] = []
        self._loose: list[Any] = []
        self._length = 0
        self.extend(items)

    def append(self, item: Any) -> None:
        self._loose.append(item)
        self._length += 1
        if len(self._loose) == _ITEMS_IN_A_RUN:
            self._pack()

    def extend(self, items: Iterable[Any]) -> None:
        """None of these is left unpacked, since they may be large."""
        for item in items:
            self.append(item)
        self._pack()

    def _pack(self) -> None:
        if self._loose:
            self._runs.append(zlib.compress(pickle.dumps(self._loose), level=1))
            self._loose = []

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Any]:
        for run in self._runs:
            yield from pickle.loads(zlib.decompress(run))
        yield from self._loose

    def __getitem__(self, index: Any) -> Any:
        return next(islice(self, range(self._length)[index], None))


JsonList = list[Any] | PackedList


def is_list(value: object) -> TypeGuard[JsonList]:
    return isinstance(value, list | PackedList)


def load(stream: IO[bytes]) -> Any:
    """As `json.load` of the whole stream, but every number is a float, and a long list is a PackedList."""
    stream.seek(0)
    encoding = json.detect_encoding(stream.read(4))
    stream.seek(0)
    text = io.TextIOWrapper(stream, encoding, "surrogatepass", newline="")
    try:
        cursor = JsonCursor(text, json.JSONDecoder(parse_int=float))
        value = _Loader(cursor).value()
        if cursor.peek():
            raise cursor.fault("Extra data")
        return value
    except UnicodeDecodeError as error:
        # It counts from the start of its own stretch.
        byte = f"byte {error.object[error.start]:#04x} in position {stream.tell() - len(error.object) + error.start}"
        raise ValueError(f"{error.encoding!r} codec can't decode {byte}: {error.reason}") from error
    finally:
        # Or it would close the stream.
        text.detach()


def dumps(value: Any) -> str:
    """As `json.dumps`, for what `load` returns."""
    try:
        return json.dumps(value)
    except TypeError:
        if isinstance(value, dict):
            return "{" + ", ".join(f"{json.dumps(name)}: {dumps(part)}" for name, part in value.items()) + "}"
        return f"[{', '.join(map(dumps, value))}]"


class _Loader:
    """What is short is left to `json`. A list or object that is long, or damaged, is taken apart."""

    def __init__(self, cursor: JsonCursor) -> None:
        self._cursor = cursor
        # How many characters have been decoded and are not yet packed.
        self._loose = 0

    def value(self) -> Any:
        opening, start = self._cursor.peek(), self._cursor.position
        if opening in ("[", "{"):
            try:
                value = self._cursor.value(_CHUNK)
            except UnicodeDecodeError:
                raise
            except ValueError:
                return self._list() if opening == "[" else self._object()
        else:
            value = self._cursor.value(LONGEST_JSON_ITEM)
        self._loose += self._cursor.position - start
        refuse_long_json_item(self._loose)
        return value

    def _list(self) -> PackedList:
        packed, run, outside, start = PackedList(), [], self._loose, self._cursor.position
        for _ in self._parts("[", "]"):
            run.append(self.value())
            if self._cursor.position - start > _CHUNK:
                packed.extend(run)
                run, self._loose, start = [], outside, self._cursor.position
        packed.extend(run)
        self._loose = outside
        return packed

    def _object(self) -> dict[str, Any]:
        members = {}
        for _ in self._parts("{", "}"):
            if self._cursor.peek() != '"':
                raise self._cursor.fault("Expecting property name enclosed in double quotes")
            name = self.value()
            if not self._cursor.takes(":"):
                raise self._cursor.fault("Expecting ':' delimiter")
            members[name] = self.value()
        return members

    def _parts(self, opening: str, closing: str) -> Iterator[None]:
        """Stop before each item of a list, or each member of an object."""
        self._cursor.takes(opening)
        if self._cursor.takes(closing):
            return
        yield
        while self._cursor.takes(","):
            yield
        if not self._cursor.takes(closing):
            raise self._cursor.fault("Expecting ',' delimiter")
