"""A question and its answer on the page. Each figure in the answer is a button that opens its source."""

import re
from collections import defaultdict
from collections.abc import Iterator

import streamlit as st

from health_agent.dashboard.ask.kept import KeptAnswer
from health_agent.dashboard.ask.pictures import Picture
from health_agent.dashboard.ask.provenance import Origin
from health_agent.dashboard.charts.canvas import PADDING
from health_agent.dashboard.markup import Html, formatted, paragraphs, show, table, tag

# Private-use characters hold a figure's place while the text around it is escaped.
_PLACE = re.compile("\ue000(\\d+)\ue001")
_SCROLL = 'setTimeout(() => [...document.querySelectorAll(".question")].at(-1)?.scrollIntoView(), 150)'
_CHART_HEIGHT = 260


def show_question(question: str) -> None:
    with st.chat_message("you"):
        show(paragraphs(question), css="said question")


def scroll_to_last_question(occasion: str) -> None:
    """Once for each occasion. Streamlit's own way is to the page's foot, past the words of an answer with charts."""
    st.html(f"<script>/* {occasion} */ {_SCROLL}</script>", unsafe_allow_javascript=True)


def show_answer(answer: KeptAnswer, number: int) -> None:
    with st.chat_message("assistant"):
        # One chart stands beside the words, and two stand side by side under them.
        words, *frames = st.columns(2, gap="large") if len(answer.pictures) == 1 else [st.container()]
        if len(answer.pictures) > 1:
            frames = list(st.columns(len(answer.pictures), gap="large"))
        with words:
            prefix = f"source-{number}"
            cards = (_card(origin, f"{prefix}-{n}") for n, origin in enumerate(answer.origins))
            show(tag("div", with_buttons(answer, prefix), css="said answer"), *cards)
            show(answer.byline, css=f"muted byline by-{answer.written_by}")
            if answer.lookups:
                with st.expander("Show the working", type="compact"):
                    _show_working(answer, prefix)
        for frame, picture in zip(frames, answer.pictures, strict=True):
            with frame:
                _show_picture(picture)


def with_buttons(answer: KeptAnswer, card_prefix: str) -> Html:
    text, said = re.sub("[\ue000\ue001]", "", answer.text), {}
    for start, end, n in sorted(_places(text, answer.origins), reverse=True):
        said[start] = _button(text[start:end], f"{card_prefix}-{n}")
        text = f"{text[:start]}\ue000{start}\ue001{text[end:]}"
    markup = formatted(text) if answer.written_by == "model" else paragraphs(text)
    return Html(_PLACE.sub(lambda place: said[int(place[1])], markup))


def _places(text: str, origins: list[Origin]) -> Iterator[tuple[int, int, int]]:
    """Where each figure stands. One that could be mistaken for another is left to the table of the working."""
    by_words = defaultdict(list)
    for n, origin in enumerate(origins):
        # A deficit is said without its sign.
        by_words[origin.figure.lstrip("-−")].append(n)
    choices = "|".join(map(re.escape, sorted(filter(None, by_words), key=len, reverse=True))) or "(?!)"
    found = defaultdict(list)
    for match in re.finditer(rf"(?<![\dA-Za-z])(?<!\d[.,:])[-−]?({choices})(?![\dA-Za-z]|[.,:]\d)", text):
        found[match[1]].append(match.span())
    for words, spans in found.items():
        if len(spans) == len(by_words[words]):
            yield from ((*span, n) for span, n in zip(spans, by_words[words], strict=True))


def _button(words: str, card: str) -> Html:
    return tag("button", words, css="traced", popovertarget=card)


def _card(origin: Origin, name: str) -> Html:
    details = (part for title, detail in origin.details.items() for part in (tag("dt", title), tag("dd", detail)))
    heading = tag("strong", origin.figure), tag("p", origin.meaning)
    return tag("div", *heading, tag("dl", *details), css="origin", id=name, popover="auto")


def _show_working(answer: KeptAnswer, card_prefix: str) -> None:
    show(tag("strong", "Looked up"), tag("ul", *(tag("li", lookup) for lookup in answer.lookups)), css="lookups")
    if answer.origins:
        rows = (
            (_button(origin.figure, f"{card_prefix}-{n}"), origin.meaning, origin.details["Tool"])
            for n, origin in enumerate(answer.origins)
        )
        show(table(["Figure", "What it is", "Tool"], rows), css="stacking")


def _show_picture(picture: Picture) -> None:
    show(picture.title, css="picture-title")
    st.vega_lite_chart(
        picture.chart | {"height": _CHART_HEIGHT, "padding": PADDING}, width="stretch", alt=picture.title
    )
    if picture.legend:
        show(picture.legend, css="muted picture-legend")
