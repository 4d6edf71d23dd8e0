"""Columns that say what happened on a day: those of yes and no, and those of a few repeated words."""

import re
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass

from health_agent.core.records import Rejected, Skipped
from health_agent.core.sheet_columns import ColumnMeaning
from health_agent.core.tags import ILLNESS, PERIOD, TRAVEL, tag_name
from health_agent.language.quantities import parts_of
from health_agent.sources.spreadsheet.languages import in_english, weekdays_named
from health_agent.sources.spreadsheet.legend import Legend
from health_agent.sources.spreadsheet.titles import known_measure
from health_agent.sources.spreadsheet.vocabulary import is_bookkeeping, is_derived
from health_agent.sources.table import Table, is_gap, key

# A column with more words than this, or with longer ones, is free text. So is one whose words seldom come twice.
MOST_WORDS, LONGEST_WORD, LEAST_REPEATED_SHARE = 8, 20, 0.8

_YES = re.compile(r"y|yes|yep|yeah|true|done|j|ja|wahr|oui|vrai|s[ií]|是的?|有|对|[✓✔☑✅√]")
_NO = re.compile(r"n|no|nope|false|nein|falsch|non|faux|否|不是?|没有?|沒有?|[✗✘☐❌×]")
# Among figures these are gaps. Among answers they are a no.
_NONE = ("none", "nil", "无", "無")
_FLOW = {"light": True, "medium": True, "heavy": True, "spotting": False, "少量": True, "中等": True, "大量": True}
_HOW_TO_ANSWER = re.compile(
    r"[(\[]? ?\b(y(es)? ?/ ?no?|true ?/ ?false|0 ?/ ?1|1 ?/ ?0|是 ?/ ?否)\b ?[)\]]?|^是否", re.I
)
_BETWEEN_WORDS = re.compile(r" ?[,;、|] ?")
_WORD = re.compile(r"[^\d\s.!?。:]+( [^\d\s.!?。:]+){0,2}")
# Under these titles a word is a tag by itself.
_LISTS = re.compile(r"(tag|label|event)s?|标签|事件")
# These describe the row, and not the day.
_OF_THE_ROW = re.compile(
    r".*(notes?|comments?|remarks?|flag|units?|source|timezone|备注)|meal|name|user|device|description|diary|journal"
    r"|餐次|餐别|单位|来源|姓名|日记"
)
_CALENDAR = re.compile(
    r"(mon|tue|wed|thu|fri|sat|sun)(s|nes|rs?|ur)?(day)?|(周|星期|礼拜)[一二三四五六日天]"
    r"|(jan|feb)(r?uary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|(sept?|oct|nov|dec)([eo]m?ber)?"
)

# What a cell says of each tag.
Answers = dict[str, bool]


@dataclass(frozen=True)
class TagColumn:
    index: int
    # By the cell's text. A cell that gives no answer is missing.
    answers: dict[str, Answers]

    @property
    def tags(self) -> set[str]:
        return {tag for answers in self.answers.values() for tag in answers}


def tag_columns(table: Table, legend: Legend) -> Generator[Rejected | Skipped, None, list[TagColumn]]:
    """Those that hold tags, from the columns that the legend has not settled."""
    columns: list[TagColumn] = []
    for index in legend.unsettled():
        title, said = table.header[index], legend.said.get(index)
        if (said and said.kind != "tag") or not (column := _column(table, index, is_said=bool(said))):
            continue
        if column.tags & {tag for earlier in columns for tag in earlier.tags}:
            yield Skipped(f'the column "{title}", a second one of its tag')
            legend.settle(index, ColumnMeaning("skip"))
            columns.append(TagColumn(index, {}))
            continue
        columns.append(column)
        legend.settle(index, ColumnMeaning("tag"))
        for row in table.rows:
            if row[index] not in column.answers and not is_gap(row[index]):
                yield Rejected(f'{row.place}, column "{title}"', f'"{row[index]}" is neither yes nor no')
    return columns


def _column(table: Table, index: int, is_said: bool) -> TagColumn | None:
    title = table.header[index] or ("Tags" if is_said else "")
    subject = _HOW_TO_ANSWER.sub("", title)
    asks = is_said or subject != title or title.endswith("?")
    # A title that says how to answer is the person's word that it is a tag.
    if not (name := tag_name(subject)) or (subject == title and not is_said and _is_no_tag(title)):
        return None
    cells = Counter(table.rows.cells(index))
    if said := _yes_or_no(cells, name, asks, is_measure=not asks and known_measure(title) is not None):
        return TagColumn(index, {cell: {name: answer} for cell, answer in said.items()})
    answers = _words(cells, "" if _LISTS.fullmatch(key(title)) else subject)
    return TagColumn(index, answers) if answers else None


def _is_no_tag(title: str) -> bool:
    return is_derived(title) or is_bookkeeping(title) or bool(_OF_THE_ROW.fullmatch(key(in_english(title))))


def _yes_or_no(cells: Counter[str], name: str, asks: bool, is_measure: bool) -> dict[str, bool]:
    """The answer in each cell that has one. Empty if the column is not one of yes and no."""
    plain = {cell: cell.lower().rstrip(".!\ufe0f") for cell in cells}
    known = {text: bool(_YES.fullmatch(text)) for text in plain.values() if _YES.fullmatch(text) or _NO.fullmatch(text)}
    if name == PERIOD:
        known |= _FLOW
    # Under Alcohol or any other title, 0 and 1 may be a count that has not yet reached 2.
    if (asks or name in (ILLNESS, TRAVEL, PERIOD)) and {cell for cell in cells if parts_of(cell)} <= {"0", "1"}:
        known |= {"0": False, "1": True}
    said = {cell: known[text] for cell, text in plain.items() if text in known}
    others = sum(count for cell, count in cells.items() if cell not in said and not is_gap(cell))
    if others and (True not in said.values() or others >= sum(cells[cell] for cell in said)):
        return {}
    # An x ticks a day off. But beside ticks it is a cross, beside "yes" it is unclear, and for a figure it is a gap.
    yeses = [cell for cell, answer in said.items() if answer]
    if not is_measure and not any(cell.isalnum() for cell in yeses):
        said |= {cell: not yeses for cell, text in plain.items() if text == "x"}
    return said and said | {cell: False for cell, text in plain.items() if text in _NONE}


def _words(cells: Counter[str], title: str) -> dict[str, Answers]:
    """A tag for each word: yes where a cell has it, and no where a cell has only others. Empty for free text."""
    nothing = [cell for cell in cells if cell.lower() in _NONE or (len(cell) > 1 and _NO.fullmatch(cell.lower()))]
    words_in = {
        cell: set(filter(None, _BETWEEN_WORDS.split(cell.lower())))
        for cell in cells
        if cell not in nothing and not is_gap(cell)
    }
    uses = Counter(word for cell, words in words_in.items() for word in words for _ in range(cells[cell]))
    if (
        not 0 < len(uses) <= MOST_WORDS
        or not all(len(word) <= LONGEST_WORD and _WORD.fullmatch(word) and tag_name(word) for word in uses)
        or sum(count for count in uses.values() if count > 1) < LEAST_REPEATED_SHARE * uses.total()
        or all(map(_CALENDAR.fullmatch, uses))
        or (len(uses) > 2 and all(map(weekdays_named, uses)))
        # The same on every row, as a name is.
        or len({cell.lower() for cell in cells}) == 1
    ):
        return {}
    # A long title gives way to the word, which tells the tags apart.
    tags = {word: tag_name(f"{title[: LONGEST_WORD - 1]} {word}") for word in uses}
    present = {cell: {tags[word] for word in words} for cell, words in words_in.items()}
    return {cell: {tag: tag in present.get(cell, ()) for tag in tags.values()} for cell in (*present, *nothing)}
