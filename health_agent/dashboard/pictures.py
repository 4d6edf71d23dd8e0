"""The charts beside statements. A statement says which series and days, and what to draw across them."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

import altair as alt
import pandas as pd
import streamlit as st
from pydantic import BaseModel

from health_agent.ask.answer import Answer
from health_agent.core.amounts import Amount
from health_agent.core.catalog import Metric
from health_agent.core.history import History
from health_agent.core.json import Json
from health_agent.core.window import Window
from health_agent.dashboard.charts import lift_chart, metric_chart, weight_chart
from health_agent.dashboard.charts.canvas import MAIN, PADDING
from health_agent.dashboard.charts.overlay import Overlay
from health_agent.dashboard.markup import show
from health_agent.dashboard.series import on_axis
from health_agent.findings.daily import Days, days_of
from health_agent.findings.lift_course import lift_course
from health_agent.findings.sleep import with_last_night
from health_agent.language.names import label, lift_label
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Chart
from health_agent.language.voice import Voice

MOST_PICTURES = 2
# Fewer are told better by the answer's own words.
FEWEST_DAYS_DRAWN = 3
_HEIGHT = 260
# A key takes its room from the plot, so a chart grows with each name past those that fit on a line.
_NAMES_IN_A_LINE, _HEIGHT_OF_A_NAME = 2, 16


class Picture(BaseModel, frozen=True):
    title: str
    legend: str
    # In Vega-Lite, with its data.
    chart: Json


def pictures_of(answer: Answer, history: History) -> list[Picture]:
    return list(islice(_pictures(answer, history), MOST_PICTURES))


def _pictures(answer: Answer, history: History) -> Iterator[Picture]:
    """Of the answer's statements, in their order."""
    drawn = set()
    # Last night is the only part of today that an answer can rest on.
    to_today = any(one.statement.basis and history.today in one.statement.basis.window for one in answer.statements)
    for stated in answer.statements:
        for chart in stated.statement.charts:
            if stated.call and (key := (chart.kind, chart.subject, chart.window)) not in drawn:
                drawn.add(key)
                yield from pictured(chart, Voice(answer.language, stated.call.display), history, to_today)


def pictured(wanted: Chart, voice: Voice, history: History, to_today: bool = False) -> Iterator[Picture]:
    """Its picture, unless there is too little to draw."""
    if wanted.kind == "lift":
        return _lift_picture(wanted, voice, history)
    return _series_picture(wanted, voice, history, to_today)


def show_picture(picture: Picture) -> None:
    show(picture.title, css="picture-title")
    height = _HEIGHT + _HEIGHT_OF_A_NAME * max(0, _names_in_key(picture.chart) - _NAMES_IN_A_LINE)
    st.vega_lite_chart(picture.chart | {"height": height, "padding": PADDING}, width="stretch", alt=picture.title)
    if picture.legend:
        show(picture.legend, css="muted picture-legend")


def _names_in_key(chart: Json) -> int:
    return sum("name" in row for rows in chart.get("datasets", {}).values() for row in rows)


def _lift_picture(wanted: Chart, voice: Voice, history: History) -> Iterator[Picture]:
    course = lift_course(history, wanted.subject, wanted.window)
    if len(course) >= FEWEST_DAYS_DRAWN and (chart := lift_chart(course, wanted.window, voice)):
        yield Picture(
            title=_title(lift_label(wanted.subject), wanted.window, voice), legend="", chart=_with_its_data(chart)
        )


def _series_picture(wanted: Chart, voice: Voice, history: History, to_today: bool) -> Iterator[Picture]:
    if wanted.kind == "workouts":
        name, days = Sentence("workout time", "训练时长"), _workout_time(wanted, history)
    else:
        name, days = label(wanted.subject), days_of(history, wanted.subject, wanted.window, wanted.maker)
        days = with_last_night(history, days) if to_today else days
    if len(days.counted) < FEWEST_DAYS_DRAWN:
        return
    is_weight, overlay, legend = days.metric.name == "weight", Overlay.of(wanted, history), ""
    chart = (
        weight_chart(history, days.window, voice, overlay) if is_weight else metric_chart(days, voice, None, overlay)
    )
    if chart:
        # Weight has its trend instead.
        if wanted.averages and not is_weight:
            averages = sorted(wanted.averages, key=lambda average: average[0].start)
            chart += _level_lines(averages, days, voice)
            said = voice.either(" and then ", "，之后是").join(voice.amount(mean) for _, mean in averages)
            legend = voice.either(f"The level line is the average, {said}.", f"水平线是平均值：{said}。")
        yield Picture(title=_title(name, days.window, voice), legend=legend, chart=_with_its_data(chart))


def _workout_time(wanted: Chart, history: History) -> Days:
    sessions = wanted.window.of(history.sessions).dropna(subset="minutes")
    sessions = sessions[sessions["activity"] == wanted.subject] if wanted.subject else sessions
    days = sessions.groupby(level=0).agg(value=("minutes", "sum"), source=("source", "first"))
    return Days(Metric("workout_time", "min", "total"), wanted.window, days.assign(flag=""))


def _level_lines(averages: list[tuple[Window, Amount]], days: Days, voice: Voice) -> Any:
    rows = [
        (pd.Timestamp(over.start), pd.Timestamp(over.end), on_axis(mean.value, days, voice.display))
        for over, mean in averages
    ]
    lines = alt.Chart(pd.DataFrame(rows, columns=["day", "last", "value"])).mark_rule(color=MAIN, strokeWidth=2.2)
    return lines.encode(x="day:T", x2="last:T", y="value:Q")


def _title(name: Sentence, window: Window, voice: Voice) -> str:
    return voice.say(Sentence("{name}, {window}", "{name}，{window}", name=name, window=window))


def _with_its_data(chart: alt.LayerChart) -> Json:
    """Altair's own way with frames is one setting for all threads, which Streamlit changes while it draws."""
    datasets: Json = {}

    def name_frames(part: Any) -> None:
        if isinstance(part.data, pd.DataFrame):
            name = f"rows_{len(datasets)}"
            datasets[name] = json.loads(part.data.to_json(orient="records", date_format="iso", double_precision=4))
            part.data = alt.NamedData(name=name)
        for layer in getattr(part, "layer", []):
            name_frames(layer)

    name_frames(chart)
    return chart.to_dict(validate=False, context={"top_level": False}) | {"datasets": datasets}
