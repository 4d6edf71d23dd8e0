"""Rows of delimited text."""

import csv
import io
from collections.abc import Iterator
from functools import lru_cache

from health_agent.sources.table.rows import Row

# In the order in which they are tried. A comma or a space is also found inside the cells of the others.
SEPARATORS = "\t;|,， "
# What English and Chinese spreadsheet programs write. Rows of figures say too little to choose among more.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "gb18030")


# Each format asks in turn whether a file is its own.
@lru_cache(maxsize=1)
def lines_of(data: bytes) -> list[str]:
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    return io.StringIO(data.decode(encoding, "replace"), newline=None).readlines() if encoding else []


def split(lines: list[str], separator: str) -> Iterator[Row]:
    """The rows that are not empty."""
    done = 0
    while done < len(lines):
        rest = map(lines.__getitem__, range(done, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            # A quote that is never closed would swallow the lines after it.
            line = lines[done][: csv.field_size_limit()]
            cells, taken = next(csv.reader([line], delimiter=separator, skipinitialspace=True)), 1
        row = Row.tidied(f"line {done + 1}", cells)
        done += taken
        if any(row.cells):
            yield row
