"""The kinds of file in an export: how each is known, and how it becomes tables."""

import json
import re
import string
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Any

from health_agent.sources.faults import json_faults
from health_agent.sources.format import LARGEST_TABLE_MB
from health_agent.sources.limits import refuse_vast_grid, refuse_vast_json
from health_agent.sources.table import IsHeader, Row, RowList, Table, cell_text, is_workbook, key, read_tables
from health_agent.sources.wearables.reading.findings import Contents
from health_agent.sources.wearables.reading.records import TitledRows, Titles

RecordsReader = Callable[[TitledRows], Contents]

_NOT_ALPHANUMERIC = bytes(set(range(256)) - set((string.ascii_letters + string.digits).encode()))
_JSON_OPENING = re.compile(rb"\W{0,40}[\[{]")
# A header and the titles above it lie within this many bytes, even in UTF-32.
_CLUE_BYTES = 16 * 1024
# What lies deeper in an object, or further down a list within it, is a route or a trace and makes no column.
_DEEPEST, _MOST_LISTED = 4, 8


@dataclass(frozen=True, eq=False)
class FilePart:
    """One kind of file. Any field can be set with `dataclasses.replace`."""

    # Given the file's head, as for a `Format`. It is asked of every file in an archive, so it must be quick to say no.
    recognises: Callable[[bytes], bool]
    # From the whole file. A part that the maker's own function reads needs neither this nor readers.
    load: Callable[[bytes], list[Table]] = lambda _: []
    readers: tuple[RecordsReader, ...] = ()
    # A lower-case glob, for files that only their name tells apart.
    file_name: str = "*"
    # False for a file that anyone might write. It is then the maker's only beside one that tells.
    tells_the_maker: bool = True
    largest_mb: int = LARGEST_TABLE_MB


@dataclass(frozen=True)
class Header:
    is_header: IsHeader
    # Words of which the file's opening must have one. They spare thousands of other files a closer look.
    clues: tuple[str, ...]

    def opens(self, head: bytes) -> bool:
        is_likely = is_workbook(head) or any(_letters(clue.encode()) in _opening_letters(head) for clue in self.clues)
        return is_likely and bool(read_tables(head, self.is_header))


def titled(*columns: Titles, without: Sequence[str] = ()) -> Header:
    """A header with each of these columns, in any order, and no title that begins as one `without` does."""
    wanted = [{key(title) for title in ([one] if isinstance(one, str) else one)} for one in columns]
    barred = tuple(map(key, without))

    def is_header(header: Row, _: Sequence[Row]) -> bool:
        keys = set(map(key, header.cells))
        return all(keys & choices for choices in wanted) and not any(one.startswith(barred) for one in keys)

    return Header(is_header, tuple(max(wanted, key=lambda choices: min(map(len, choices)))))


def tables(header: Header, *readers: RecordsReader, mended: Callable[[Table], Table] = lambda table: table) -> FilePart:
    """Delimited text or a workbook, however it was saved. `mended` rights a maker's own flaws first."""
    return FilePart(header.opens, lambda data: [*map(mended, read_tables(data, header.is_header))], readers)


def keyed(*keys: str) -> Callable[[bytes], bool]:
    """JSON whose opening has each of these keys."""
    quoted = [f'"{one}"'.encode() for one in keys]
    return lambda head: bool(_JSON_OPENING.match(head)) and all(one in head for one in quoted)


def json_lists(recognises: Callable[[bytes], bool], *readers: RecordsReader, under: str = "") -> FilePart:
    """A JSON list of objects, as a table with columns such as `value.bpm` and `naps.0.seconds`.

    `under` is the dotted path of keys to the objects. Lists on the way are gone through.
    """
    path = under.split(".") if under else []

    def load(data: bytes) -> list[Table]:
        return [table_of(list(_objects(_parsed(data), path)), (f"item {n}" for n in count(1)))]

    return FilePart(recognises, load, readers)


def _parsed(data: bytes) -> Any:
    refuse_vast_json(data)
    with json_faults():
        return json.loads(data)


def table_of(objects: Sequence[dict[str, Any]], places: Iterable[str]) -> Table:
    titles = tuple(dict.fromkeys(title for one in objects for title, _ in _cells(one, "", _DEEPEST)))
    refuse_vast_grid(len(objects) * len(titles))
    flat = (dict(_cells(one, "", _DEEPEST)) for one in objects)
    rows = (
        Row.tidied(place, (one.get(title, "") for title in titles)) for one, place in zip(flat, places, strict=False)
    )
    return Table(Row("the keys", titles), None, RowList(rows))


def _objects(value: object, path: list[str]) -> Iterator[dict[str, Any]]:
    for one in value if isinstance(value, list) else [value]:
        if isinstance(one, dict):
            yield from _objects(one.get(path[0]), path[1:]) if path else [one]


def _cells(value: object, title: str, depth: int) -> Iterator[tuple[str, str]]:
    if not isinstance(value, dict | list):
        yield title, "" if value is None else cell_text(value)
    elif depth:
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value[:_MOST_LISTED]):
            yield from _cells(inner, f"{title}.{name}" if title else str(name), depth - 1)


def _letters(text: bytes) -> bytes:
    """What is left of words in any letter case, spacing and encoding."""
    return text.translate(None, _NOT_ALPHANUMERIC).lower()


# Each part asks in turn whether a file is its own.
@lru_cache(maxsize=1)
def _opening_letters(head: bytes) -> bytes:
    return _letters(head[:_CLUE_BYTES])
