"""A row of text cells, whatever kind of file it came from."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Self

from health_agent.sources.limits import refuse_vast_table

# What people and programs write for "nothing here": -, ?, n/a, #DIV/0!, xxx, WWWWW.
_GAP = re.compile(
    r"[\W_]*|#?n[/.]?a\.?|nan|nat|null|none|nil|tbd|missing|\\n|#[a-z/0]+[!?]|x|([a-z])\1+|无|未记录", re.I
)
# A spreadsheet program translates these when it saves a file again.
_ANSWERS = {
    **dict.fromkeys(("true", "1", "yes", "wahr", "vrai", "verdadero"), True),
    **dict.fromkeys(("false", "0", "no", "falsch", "faux", "falso"), False),
}
_INVISIBLE = dict.fromkeys(map(ord, "\0\x1a\u200b\u200e\u200f\ufeff"))


class CellError(ValueError):
    """Why one cell or row cannot be read. It never costs the rest of the file."""


# Not frozen, which would take twice as long to make one.
@dataclass(slots=True, unsafe_hash=True)
class Row:
    # `line 7`, or `row 7 of sheet "June"`.
    place: str
    cells: tuple[str, ...]

    @classmethod
    def tidied(cls, place: str, cells: Iterable[str]) -> Self:
        """A row in which full-width digits, odd spaces and line breaks have become plain ones."""
        return cls(place, tuple(map(_tidied, cells)))

    def __getitem__(self, column: int | None) -> str:
        """Blank for a column that the table lacks, or that a short row leaves out."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def row_maker() -> Callable[[str, Iterable[str]], Row]:
    """As `Row.tidied`, for the rows of one file. A log repeats its cells, and equal ones then share their memory."""
    tidied, rows = lru_cache(maxsize=1 << 16)(_tidied), count(1)

    def make(place: str, cells: Iterable[str]) -> Row:
        row, seen = Row(place, tuple(map(tidied, cells))), tidied.cache_info()
        refuse_vast_table(next(rows), seen.hits + seen.misses, seen.misses)
        return row

    return make


def _tidied(cell: str) -> str:
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFKC", cell).translate(_INVISIBLE)
    return " ".join(cell.split())


def is_gap(cell: str) -> bool:
    return not cell[-1:].isdigit() and _GAP.fullmatch(cell) is not None


def answer_in(cell: str) -> bool | None:
    """An app's true or false, and None for a gap."""
    if is_gap(cell):
        return None
    if key(cell) not in _ANSWERS:
        raise CellError(f'"{cell}" is neither true nor false')
    return _ANSWERS[key(cell)]


# Every format compares the same opening rows with its own titles.
@lru_cache(maxsize=4096)
def key(title: str) -> str:
    """What titles are compared by: `Is Warmup Set?`, `is_warmup_set` and `IsWarmupSet` are one."""
    return re.sub(r"[\W_]+", "", title.lower())
