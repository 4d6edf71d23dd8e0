"""The way that text from a file or a model reaches the page: as escaped HTML, never as Streamlit's Markdown.

Markdown fetches images unasked, reads `$` as LaTeX, and makes links of addresses even when they are escaped.
"""

import re
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby

import streamlit as st

from health_agent.coach.verdict import Status
from health_agent.language.statement import Statement
from health_agent.language.voice import Voice

_ICONS: dict[Status, str] = {"act": "error", "watch": "visibility", "unknown": "help", "ok": "check_circle"}

_BOLD = re.compile(r"\*\*(\S.*?)\*\*")
# What a line of each kind of block starts with.
_BLOCKS = {"ul": re.compile(r"\s*[-*•]\s+"), "ol": re.compile(r"\s*\d+[.)]\s+"), "table": re.compile(r"\s*\|")}


class Html(str):
    """Markup made here. Any other string is text."""


def tag(name: str, *children: str, css: str = "", **attributes: object) -> Html:
    pairs = ({"class": css} if css else {}) | attributes
    opening = name + "".join(f' {key}="{escape(str(value))}"' for key, value in pairs.items())
    inside = "".join(child if isinstance(child, Html) else escape(child) for child in children)
    return Html(f"<{opening}>{inside}</{name}>")


def show(*children: str, css: str = "") -> None:
    st.html(tag("div", *children, css=css))


def as_label(text: str) -> str:
    """A button's label is Markdown, in which any punctuation can be escaped."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)


def icon(name: str) -> Html:
    return tag("span", name, css="icon", **{"aria-hidden": "true"})


def badge(tone: Status, text: str) -> Html:
    return tag("span", icon(_ICONS[tone]), text, css=f"status {tone}")


def notice(tone: Status, text: str) -> None:
    show(icon(_ICONS[tone]), tag("span", text), css=f"notice {tone}")


def not_saved(why: object) -> None:
    notice("act", f"Nothing was saved. {why}")


def say_overridden(variable: str) -> None:
    st.caption(f":material/lock: `{variable}` is set, and overrides this.")


def table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> Html:
    head = tag("tr", *(tag("th", title) for title in titles))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("div", tag("table", tag("thead", head), tag("tbody", *body)), css="table")


def with_its_list(statement: Statement, voice: Voice) -> Html:
    items = [tag("li", voice.say(item)) for item in statement.items]
    return Html(tag("p", voice.say(statement.sentence)) + (tag("ul", *items) if items else ""))


def paragraphs(text: str) -> Html:
    return tag("div", *(tag("p", paragraph) for paragraph in text.split("\n\n")))


def formatted(text: str) -> Html:
    """The bold, lists and tables of a model's answer that was kept as Markdown. The rest stays as it was typed."""
    blocks = []
    for kind, group in groupby(filter(str.strip, text.splitlines()), _kind_of_block):
        lines = list(group)
        if kind == "p":
            blocks += [tag("p", _with_bold(line)) for line in lines]
        elif kind == "table":
            rows = [line.strip().strip("|").split("|") for line in lines if line.strip("|-: ")]
            cells = [[_with_bold(cell) for cell in row] for row in rows]
            blocks += [table(cells[0], cells[1:])] if cells else []
        else:
            blocks.append(tag(kind, *(_list_item(kind, line) for line in lines)))
    return tag("div", *blocks)


def _kind_of_block(line: str) -> str:
    return next((kind for kind, start in _BLOCKS.items() if start.match(line)), "p")


def _list_item(kind: str, line: str) -> Html:
    marker, rest = line.split(maxsplit=1) if len(line.split()) > 1 else (line, "")
    return tag("li", _with_bold(rest), value=marker[:-1]) if kind == "ol" else tag("li", _with_bold(rest))


def _with_bold(line: str) -> Html:
    return Html(_BOLD.sub(r"<strong>\1</strong>", escape(line)))
