"""The one reader of tabular files. A source says how its header looks, and gets rows, dates and numbers."""

from health_agent.sources.table.dated_rows import DatedRows, Dating
from health_agent.sources.table.dates import DateReader, Stamp, is_date
from health_agent.sources.table.numbers import NumberReader
from health_agent.sources.table.row_list import RowList
from health_agent.sources.table.rows import CellError, Row, answer_in, is_gap, key
from health_agent.sources.table.tables import IsHeader, Table, forget_last_file, read_tables, read_untitled
from health_agent.sources.table.text import encoding_named, encoding_of
from health_agent.sources.table.workbook import cell_text, is_workbook, sheet_name, sheet_sizes

__all__ = [
    "CellError",
    "DateReader",
    "DatedRows",
    "Dating",
    "IsHeader",
    "NumberReader",
    "Row",
    "RowList",
    "Stamp",
    "Table",
    "answer_in",
    "cell_text",
    "encoding_named",
    "encoding_of",
    "forget_last_file",
    "is_date",
    "is_gap",
    "is_workbook",
    "key",
    "read_tables",
    "read_untitled",
    "sheet_name",
    "sheet_sizes",
]
