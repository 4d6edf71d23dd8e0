"""Cutting people's own text, and lists of any length, to the room that two sheets have."""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import accumulate

from health_agent.core.catalog import labels
from health_agent.core.window import Window
from health_agent.language.english import capital
from health_agent.language.voice import Voice

# Widths are in ordinary small letters.
NAME_WIDTH, LINE_WIDTH = 26, 110
NOTE_LINES, MOST_SPELLS = 10, 3
NOTES_ARE_CUT = "[The notes are cut short here.]"


def short(name: str) -> str:
    """A name from a file."""
    whole = " ".join(_printable(name).split())
    kept = _beginning(whole, NAME_WIDTH)
    return kept if kept == whole else f"{kept}…"


def title_of(metric: str) -> str:
    return capital(short(labels(metric)[0]))


def some_of(items: Sequence[str], most: int, between: str = ", ") -> str:
    """The first few, and how many are left out."""
    return between.join([*items[:most], *[f"and {len(items) - most:,} more"] * (len(items) > most)])


def sources_in_words(sources: Iterable[str]) -> str:
    return some_of([short(source) for source in dict.fromkeys(sources)], 2)


def latest_spells(spells: Sequence[Window], voice: Voice) -> str:
    return some_of([voice.format("{}", spell) for spell in reversed(spells)], MOST_SPELLS, "; ")


def fitted_notes(notes: str) -> str:
    """As many lines as there is room for, without the empty ones. Where they are cut, they say so."""
    kept: list[str] = []
    room = NOTE_LINES
    for line in filter(None, (" ".join(_printable(line).split()) for line in notes.splitlines())):
        if (beginning := _beginning(line, room * LINE_WIDTH)) != line:
            # Half of "125 mg" would be another dose.
            return "\n".join([*kept, f"{beginning.rsplit(' ', 1)[0]} {NOTES_ARE_CUT}".strip()])
        kept.append(line)
        room -= math.ceil(sum(map(_width, line)) / LINE_WIDTH)
    return "\n".join(kept)


def _printable(text: str) -> str:
    return "".join(" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in text)


def _width(sign: str) -> float:
    return 2 if unicodedata.east_asian_width(sign) in "WF" else 1.5 if sign.isupper() else 1


def _beginning(text: str, width: int) -> str:
    return text[: sum(so_far <= width for so_far in accumulate(map(_width, text)))]
