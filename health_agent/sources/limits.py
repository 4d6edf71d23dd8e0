"""Refusing what is far beyond any real export, before it costs time or memory."""

import io
import zipfile

from health_agent.core.errors import UnreadableFileError
from health_agent.sources.sheet_spans import Span, xls_spans, zipped_spans

# Apple's XML zips to a thirtieth, and a zip bomb to a thousandth. Whatever is small anyway is let through.
MOST_EXPANSION, HARMLESS_MB = 200, 16
# HealthKit has some 120 quantity types, and ten years of phones and apps are some 100 sources.
MOST_NAMES = 1000
# Ten years of every food eaten, with all its nutrients, are three million cells and 100 MB of XML.
MOST_CELLS, LARGEST_UNPACKED_MB = 4_000_000, 256
# The memory that a table may take, and what goes to each row, each cell, and each cell that is no repeat.
TABLE_BYTES, _ROW_BYTES, _CELL_BYTES, _NEW_CELL_BYTES = 400_000_000, 200, 20, 64
# The same for JSON that is loaded whole, with what goes to each list or object, and to each further value in one.
JSON_BYTES, _CONTAINER_BYTES, _VALUE_BYTES = 300_000_000, 250, 80
# The rows of a table whose cells cannot be matched with its columns.
MOST_MISFITS = 100_000
# A maker's days, readings, nights and workouts. Ten years of a watch are some 100,000.
MOST_FINDINGS = 500_000
# Ten years of lifting on most days are some 70,000 sets.
MOST_SETS = 250_000
# Items with different keys make a table that is mostly blanks, which cost little.
MOST_CELLS_OF_ITEMS = 20_000_000
# Of Health Auto Export's lists. Ten years of sleep in segments are some 150,000 rows.
MOST_ROWS_OF_A_METRIC, MOST_SLEEPS_OR_WORKOUTS, MOST_EVENTS = 2_000_000, 300_000, 50_000
# The different foods and sets of sources in one metric.
MOST_LABELS = 200_000
# In characters, apart from the long lists within it.
LONGEST_JSON_ITEM = 8 << 20


def refuse_vast_zip(unpacked: int, size: int) -> None:
    # zipfile never gives more than a member says that it holds, so the sizes can be believed.
    if unpacked > max(MOST_EXPANSION * size, HARMLESS_MB << 20):
        raise UnreadableFileError(
            f"the zip would unpack to {unpacked >> 20:,} MB, over {MOST_EXPANSION} times its size, as no export does."
        )


def refuse_endless_names(count: int) -> None:
    if count > MOST_NAMES:
        raise UnreadableFileError(f"it names over {MOST_NAMES:,} sources or metrics, as no export does.")


def refuse_endless_labels(count: int) -> None:
    if count > MOST_LABELS:
        raise UnreadableFileError(f"one metric names over {MOST_LABELS:,} foods or sources, as no export's does.")


def refuse_long_list(what: str, rows: int, most: int) -> None:
    if rows > most:
        raise UnreadableFileError(
            f"it has {rows:,} rows of {what.replace('_', ' ')}, and the limit for one file is {most:,}. "
            "Export a shorter range of dates at a time."
        )


def refuse_long_json_item(characters: int) -> None:
    if characters > LONGEST_JSON_ITEM:
        raise UnreadableFileError(f"its JSON has an item of over {LONGEST_JSON_ITEM >> 20} MB, as no export has.")


def refuse_vast_json(data: bytes) -> None:
    """Raise if JSON that is to be loaded whole would take too much memory, going by its punctuation."""
    containers, values = data.count(b"{") + data.count(b"["), data.count(b",")
    if containers * _CONTAINER_BYTES + values * _VALUE_BYTES > JSON_BYTES:
        raise UnreadableFileError("its JSON is too long to read at once. Export a shorter range of dates at a time.")


def refuse_vast_grid(cells: int) -> None:
    if cells > MOST_CELLS_OF_ITEMS:
        raise UnreadableFileError(f"its items span over {MOST_CELLS_OF_ITEMS:,} cells, as no export's do.")


def refuse_vast_csv(size: int, megabytes: int) -> None:
    if size > megabytes << 20:
        raise UnreadableFileError(f"the limit for a CSV is {megabytes} MB. Export a shorter range of dates at a time.")


def refuse_vast_table(rows: int, cells: int, new_cells: int) -> None:
    if rows * _ROW_BYTES + cells * _CELL_BYTES + new_cells * _NEW_CELL_BYTES > TABLE_BYTES:
        raise UnreadableFileError(f"it is too long to read at once. Cut it into files of under {rows // 2:,} rows.")


def refuse_endless_findings(count: int) -> None:
    if count > MOST_FINDINGS:
        raise UnreadableFileError(
            f"it has over {MOST_FINDINGS:,} daily figures, weigh-ins, nights and workouts, as no export does."
        )


def refuse_endless_sets(count: int) -> None:
    if count > MOST_SETS:
        raise UnreadableFileError(f"it has over {MOST_SETS:,} sets, as no lifting log does.")


def refuse_endless_misfits(count: int, place: str, reason: str) -> None:
    if count > MOST_MISFITS:
        raise UnreadableFileError(f"over {MOST_MISFITS:,} of its rows do not fit its titles. On {place}, {reason}.")


def refuse_vast_workbook(data: bytes) -> None:
    """Raise if a workbook's grid is too large. One stray cell at XFD1048576 makes seventeen billion cells."""
    spans = _spans_of_zip(data) if data.startswith(b"PK") else xls_spans(data)
    if sum(rows * columns for rows, columns in spans) > MOST_CELLS:
        raise UnreadableFileError(
            f"its sheets span over {MOST_CELLS:,} cells. Delete any stray cell far from the data, or save it as CSV."
        )


def _spans_of_zip(data: bytes) -> list[Span]:
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return []
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        if sum(part.file_size for part in book.infolist()) > LARGEST_UNPACKED_MB << 20:
            raise UnreadableFileError(f"the workbook unpacks to over {LARGEST_UNPACKED_MB} MB. Save it as CSV.")
        return list(zipped_spans(book))
