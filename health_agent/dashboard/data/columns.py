"""How a file's columns and text were read, and the form that corrects it."""

from collections.abc import Sequence

import streamlit as st

from health_agent.core.catalog import metric_name
from health_agent.core.sheet_columns import ColumnMeaning, SheetColumn
from health_agent.dashboard.data.importing import Batch, ImportJob, start_importing
from health_agent.dashboard.markup import as_label, show, table, tag
from health_agent.ingest.answers import HowRead
from health_agent.language.english import capital
from health_agent.sources.spreadsheet.meanings import all_meanings

# A folder may hold a sheet for every month. Any other is corrected by importing it by itself.
MOST_FILES_SHOWN = 12

_ENCODINGS = {
    "Windows-1252": "Western European",
    "Windows-1250": "Central European",
    "Windows-1251": "Cyrillic",
    "Windows-1253": "Greek",
    "Windows-1254": "Turkish",
    "Windows-1255": "Hebrew",
    "Windows-1256": "Arabic",
    "Windows-1257": "Baltic",
    "Mac-Roman": "Western European, on a Mac",
    "GB18030": "Simplified Chinese",
    "Big5": "Traditional Chinese",
    "CP932": "Japanese",
    "CP949": "Korean",
}


def show_how_read(batch: Batch) -> None:
    for n, (job, file) in enumerate(batch.correctable[:MOST_FILES_SHOWN]):
        form, can_recode = f"correct_{id(batch)}_{n}", file.encoding and not file.encoding.lower().startswith("utf")
        if not (file.columns or can_recode):
            continue
        with st.container(key=f"how_read_{n}", border=True):
            show("How ", tag("strong", file.name), " was read")
            if rows := [(one.title, capital(one.reading()), _examples(one)) for one in _distinct(file.columns)]:
                show(table(["Column", "Read as", "Such as"], rows), css="stacking")
            with st.expander("Correct this"), st.form(form, border=False):
                if can_recode:
                    encodings = list(dict.fromkeys([str(file.encoding), *_ENCODINGS]))
                    st.selectbox("Encoding", encodings, format_func=_encoding_words, key=f"{form}_encoding")
                show_column_fields(file.columns, form)
                st.caption(
                    "This replaces the import. What you say of a column is kept for sheets with the same titles."
                )
                # The page that follows no longer has this form, so it is acted on before that is drawn.
                st.form_submit_button("Read it again", on_click=_correct, args=(batch, job, file, form))


def show_column_fields(columns: Sequence[SheetColumn], form: str) -> None:
    for n, column in enumerate(_distinct(columns)):
        with st.container(key=f"column_row_{form}_{n}", horizontal=True, vertical_alignment="center"):
            show(tag("strong", column.title), tag("p", _examples(column), css="muted"))
            st.selectbox(
                as_label(f"What {column.title} holds"),
                list(_options(column)),
                index=0 if column.meaning else None,
                placeholder="Choose, or type a name of your own",
                accept_new_options=True,
                label_visibility="collapsed",
                key=f"{form}_column_{n}",
            )


def chosen_meanings(columns: Sequence[SheetColumn], form: str) -> dict[str, ColumnMeaning]:
    """Of the columns whose field was changed."""
    chosen = {}
    for n, column in enumerate(_distinct(columns)):
        if words := st.session_state.get(f"{form}_column_{n}"):
            meaning = _options(column).get(words) or ColumnMeaning("own", metric_name(words))
            if meaning != column.meaning:
                chosen[column.title] = meaning
    return chosen


def _correct(batch: Batch, job: ImportJob, file: HowRead, form: str) -> None:
    answer: dict[str, object] = {"columns": chosen_meanings(file.columns, form)}
    if (encoding := st.session_state.get(f"{form}_encoding")) not in (None, file.encoding):
        answer["encoding"] = encoding
    start_importing(batch.app, [job.answered([file.key], **answer)])


def _options(column: SheetColumn) -> dict[str, ColumnMeaning]:
    """By their words. The first is what it is taken for, or most likely means."""
    options: dict[str, ColumnMeaning] = {}
    for meaning in filter(None, (column.meaning, *column.suggestions, *all_meanings())):
        options.setdefault(capital(meaning.words()), meaning)
    return options


def _distinct(columns: Sequence[SheetColumn]) -> list[SheetColumn]:
    """What is said of a title holds for all the sheets of a workbook."""
    open_last = {column.title: column for column in sorted(columns, key=lambda column: not column.meaning)}
    return [open_last[title] for title in dict.fromkeys(column.title for column in columns)]


def _examples(column: SheetColumn) -> str:
    return " · ".join(column.examples)


def _encoding_words(name: str) -> str:
    return f"{_ENCODINGS[name]} ({name})" if name in _ENCODINGS else name
