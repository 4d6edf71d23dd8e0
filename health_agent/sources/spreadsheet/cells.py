"""The figures in a cell, with the units written beside them: `81.4`, `12 st 4`, `7小时30分`, `7:30`, `8.5k`."""

import re
from typing import NamedTuple

from health_agent.sources.table import NUMBER, PLAIN, unit_named

THOUSANDS = "k"
_PART = re.compile(rf" ?({NUMBER}) ?([^0-9]*)")
_DURATION = re.compile(r"([0-9]{1,3}):([0-5][0-9])(?::([0-5][0-9]))? ?(?:h|hrs?)?")
_SMALLER = {"st": "lb", "lb": "oz", "h": "min", "min": "s", "ft": "in"}


class Part(NamedTuple):
    number: str
    unit: str | None


def parts_of(cell: str) -> list[Part]:
    """Empty for a cell that is not an amount."""
    if PLAIN.fullmatch(cell):
        return [Part(cell, None)]
    rest, parts = cell.lstrip("~≈约' "), list[Part]()
    while rest:
        if not (found := _PART.match(rest)):
            return []
        word = found[2].strip(" ,")
        unit = THOUSANDS if word.lower() == THOUSANDS else unit_named(word)
        if word and not unit:
            return []
        if parts:
            smaller = _SMALLER.get(parts[-1].unit or "")
            if not smaller or unit not in (None, smaller, smaller[0]) or not found[1][0].isdigit():
                return []
            unit = smaller
        parts.append(Part(found[1], unit))
        rest = rest[found.end() :]
    return parts


def duration_parts(cell: str, *, from_minutes: bool) -> list[Part]:
    """`7:30` is hours and minutes, unless the column counts in minutes."""
    if not (found := _DURATION.fullmatch(cell)):
        return []
    units = ("min", "s") if from_minutes and not found[3] else ("h", "min", "s")
    return [Part(number, unit) for number, unit in zip(found.groups(), units, strict=False) if number]
