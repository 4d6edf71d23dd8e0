"""Reading a spreadsheet with no database."""

import io

import openpyxl

from health_agent.core.records import Rows
from health_agent.sources import spreadsheet
from health_agent.sources.format import Hints


def read(content, **hints):
    data = content.encode() if isinstance(content, str) else content
    assert spreadsheet.recognises(data)
    return list(spreadsheet.read(io.BytesIO(data), Hints(**hints)))


def values(items):
    found = {}
    for item in items:
        if isinstance(item, Rows):
            found.setdefault(item.series.name, []).extend(round(value, 2) for value in item.table["value"].to_pylist())
    return found


def only(kind, items):
    return [item for item in items if isinstance(item, kind)]


def workbook(**sheets):
    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()
