"""Daylio's entries, whose activities become tags. Notes are never read, and moods are words on no known scale.

full_date,date,weekday,time,mood,activities,note
2026-06-13,June 13,Saturday,9:13 PM,good,"friends | late meal",""
"""

from collections import defaultdict
from dataclasses import replace
from datetime import date

from health_agent.core.records import Device, Feed, Rejected, Skipped
from health_agent.core.tags import tag_name
from health_agent.sources.limits import refuse_endless_names
from health_agent.sources.table import CellError, Row, RowList, Table, is_date
from health_agent.sources.wearables.reading import Contents, Maker, TagAnswer, TitledRows, tables, titled


def _with_full_dates(table: Table) -> Table:
    """Older files have a year, and beside it a day and a month in the phone's language."""
    if table.column("full_date") is not None:
        return table
    year, rest = table.column("year"), table.column("date")
    rows = RowList(Row(row.place, (_full_date(row[year], row[rest]), *row.cells)) for row in table.rows)
    return replace(table.titled(["full_date", *table.header.cells]), rows=rows)


def _full_date(year: str, written: str) -> str:
    if is_date(written) and written[4:5] == "-":
        # A spreadsheet program gives such a date the year in which it was saved, so that one is not to be trusted.
        return f"{year}-{written[5:10]}"
    # Only a month's name tells it from the day.
    return f"{year} {written}" if any(map(str.isalpha, written)) else f"{written} of {year}"


def _activities(entries: TitledRows) -> Contents:
    """An activity is a no on a day that has only others, but not before its first use, when it may not have existed."""
    ticked: dict[date, set[str]] = defaultdict(set)
    for entry in entries:
        tags = set(map(tag_name, entry.text("activities").split("|"))) - {""}
        try:
            ticked[entry.stamp("full_date").day] |= tags
        except CellError as error:
            yield Rejected(entry.place, str(error))
    in_use: set[str] = set()
    for day in sorted(filter(ticked.get, ticked)):
        in_use |= ticked[day]
        refuse_endless_names(len(in_use))
        yield from (TagAnswer(tag, day, tag in ticked[day]) for tag in sorted(in_use))
    yield Skipped("moods and notes", len(entries.table.rows))


_ENTRIES = tables(titled(("full_date", "year"), "weekday", "mood", "activities"), _activities, mended=_with_full_dates)

MAKERS = (Maker(Feed("Daylio", is_snapshot=False, priority=50), (_ENTRIES,), Device.APP, is_one_file=True),)
