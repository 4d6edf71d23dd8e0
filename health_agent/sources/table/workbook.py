"""Rows of an Excel or OpenDocument workbook, as the text that a careful export would hold."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from typing import TYPE_CHECKING

from health_agent.core.errors import UnreadableFileError
from health_agent.sources.table.row_list import RowList
from health_agent.sources.table.rows import Row, row_maker

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

# A zip whose first member is a part of a workbook, or the container of .xls files and of those with a password.
_MAGIC = re.compile(rb"PK\x03\x04.{26}(\[Content_Types\]|_rels/|docProps/|xl/|mimetype)|\xd0\xcf\x11\xe0", re.S)
# Documents and slides come in the same containers, and have none of these.
_PARTS = (b"xl/", b"opendocument.spreadsheet", "Workbook".encode("utf-16-le"), "EncryptedPackage".encode("utf-16-le"))


def is_workbook(head: bytes) -> bool:
    return _MAGIC.match(head) is not None


# Each format asks in turn whether a file is its own.
@lru_cache(maxsize=1)
def sheets_of(data: bytes) -> list[RowList]:
    """The rows that are not empty, of each sheet that is not hidden."""
    import python_calamine as calamine

    if not any(mark in data for mark in _PARTS):
        return []
    try:
        book = calamine.load_workbook(io.BytesIO(data))
        shown = [sheet.name for sheet in book.sheets_metadata if sheet.visible == calamine.SheetVisibleEnum.Visible]
        return [RowList(_rows(book.get_sheet_by_name(name))) for name in shown]
    except calamine.PasswordError as error:
        raise UnreadableFileError("the workbook has a password. Save a copy without one.") from error
    except calamine.CalamineError as error:
        raise UnreadableFileError("the workbook is damaged or cut short. Save it again as .xlsx or CSV.") from error


def sheet_name(row: Row) -> str:
    """The name of a row's sheet, or blank for a row of a text file."""
    return row.place.partition(' of sheet "')[2].removesuffix('"')


def sheet_sizes(data: bytes) -> dict[str, int]:
    """How many rows each sheet has beneath its first. A text file has no sheets."""
    return {sheet_name(rows[0]): len(rows) - 1 for rows in sheets_of(data) if rows[1:]} if is_workbook(data) else {}


def _rows(sheet: "CalamineSheet") -> Iterator[Row]:
    if not sheet.start:
        return
    # The library leaves out the empty columns on the left, but not the empty rows on top.
    margin, above, tidied = [""] * sheet.start[1], list[object](), row_maker()
    merges: dict[int, list[int]] = defaultdict(list)
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for number in range(top + 2, min(bottom, sheet.total_height) + 2):
            merges[number].append(column)
    for number, values in enumerate(sheet.iter_rows(), 1):
        cells: list[object] = [*margin, *values]
        # A date merged down over a day's meals is the date of each. A merged figure still counts once.
        for column in merges.get(number, ()):
            if column < min(len(cells), len(above)) and isinstance(above[column], date | str):
                cells[column] = above[column]
        above = cells
        if cells.count("") < len(cells):
            yield tidied(f'row {number} of sheet "{sheet.name}"', map(cell_text, cells))


def cell_text(value: object) -> str:
    match value:
        case float():
            text = f"{value:.15g}"
            # `1.234` could be a thousand and more to a reader of text. `1.2340` cannot.
            return f"{text}0" if re.fullmatch(r"-?\d{1,3}\.\d{3}", text) else text
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)
