"""JSON that cannot simply be loaded as a table: objects inside cells, and lists too long to hold."""

import io
import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import IO, Any

from health_agent.core.errors import UnreadableFileError
from health_agent.sources.long_json import JsonCursor
from health_agent.sources.table import CellError
from health_agent.sources.wearables.reading.archive import Archive
from health_agent.sources.wearables.reading.parts import table_of
from health_agent.sources.wearables.reading.records import TitledRows

Fields = dict[str, Any]
# An object, after the place where it was found.
Placed = tuple[str, Fields]

# For a part that is streamed, or never read at all.
LARGEST_STREAMED_MB = 8192
# In characters. The longest item is a workout with its route.
_LONGEST_ITEM = 64 << 20
_BETWEEN_ITEMS = re.compile(r"[\s,\[]*")


def fields_in(text: object) -> Fields:
    """The object that a cell or a string holds."""
    try:
        fields = json.loads(text) if isinstance(text, str) else text
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise CellError("its JSON is damaged")
    return fields


def objects_in(value: object) -> list[Fields]:
    return [one for one in value if isinstance(one, dict)] if isinstance(value, list) else []


def number_in(fields: Fields, name: str) -> float:
    """An amount or a time, and 0 where there is none."""
    try:
        if 0 <= (number := float(fields.get(name) or 0)) < 1e15:
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise CellError(f"its {name} is not a possible number")


def rows_from(objects: Sequence[Placed], archive: Archive) -> TitledRows:
    """As a table for the shared readers, whose messages then name the true places."""
    return TitledRows(table_of([fields for _, fields in objects], (place for place, _ in objects)), archive)


def streamed(stream: IO[bytes], mended: Callable[[str], str]) -> Iterator[Fields]:
    """The objects of a list, one at a time. `mended` rights a maker's own flaws, and may see the same text twice."""
    cursor = JsonCursor(io.TextIOWrapper(stream, "utf-8-sig", "replace"), json.JSONDecoder(strict=False), mended)
    while cursor.peek(_BETWEEN_ITEMS) != "]":
        try:
            item = cursor.value(_LONGEST_ITEM)
        except (ValueError, RecursionError):
            raise UnreadableFileError("its JSON is damaged or cut short. Export it again.") from None
        yield from objects_in([item])
