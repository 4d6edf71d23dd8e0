"""The charts beside an answer. A tool's result says which series and days, and gives the averages drawn across them."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

import altair as alt
import pandas as pd
from pydantic import BaseModel

from health_agent.ask.answer import Answer
from health_agent.core.calls import Fact, Json, ToolCall
from health_agent.core.catalog import Metric
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.core.words import Voice
from health_agent.dashboard.ask.provenance import fact_of, window_of
from health_agent.dashboard.charts import metric_chart, weight_chart
from health_agent.dashboard.series import axis_unit
from health_agent.dashboard.wording import name_of
from health_agent.findings.daily import Days, days_of

MOST_PICTURES = 2
# Fewer are told better by the answer's own words.
FEWEST_DAYS_DRAWN = 3

# What a tool can be about, where its result does not say. The first is drawn unless the answer speaks of another.
_METRICS = {
    "get_nutrition": ("intake", "protein", "carbs", "fat", "fiber"),
    "get_sleep": ("sleep", "sleep_deep", "sleep_rem", "sleep_light", "sleep_awake"),
    "get_recovery": ("resting_heart_rate", "hrv"),
    "get_weight_trend": ("weight",),
}
# A mid tone, for the light theme and the dark one.
_AVERAGE = "#7c6fe0"


class Picture(BaseModel, frozen=True):
    title: str
    legend: str
    # In Vega-Lite, with its data.
    chart: Json


def pictures_of(answer: Answer, history: History) -> list[Picture]:
    return list(islice(_pictures(answer, history), MOST_PICTURES))


def _pictures(answer: Answer, history: History) -> Iterator[Picture]:
    """Of the calls that the answer quotes, in the order that it does."""
    drawn = set()
    for number in dict.fromkeys(figure.call for figure in answer.figures):
        call = answer.tool_calls[number]
        said = [fact_of(figure, call) for figure in answer.figures if figure.call == number]
        for days in _series(call, said, history):
            if len(days.counted) >= FEWEST_DAYS_DRAWN and (days.metric, days.window) not in drawn:
                drawn.add((days.metric, days.window))
                yield from _picture(days, said, Voice("en", call.display), history)


def _series(call: ToolCall, said: list[Fact], history: History) -> list[Days]:
    result, window = call.result, window_of(call.result)
    if call.name == "get_training_sessions":
        rows = window.of(history.sessions)
        rows = rows[rows["activity"] == result["activity"]] if "activity" in result else rows
        # Where the tool chose sessions in some other way, these are not its sessions.
        is_same = len(rows) == result["session_count"]
        return [_by_day(Metric("workout_time", "min", "total"), window, rows, "minutes", "sum")] if is_same else []
    if call.name == "get_lift_progress":
        lifts = [lift["lift"] for lift in result["lifts"]]
        rows = window.of(history.sets[history.sets["lift"].isin(lifts) & ~history.sets["failed"]])
        top_set = Metric(f"{lifts[0]}, heaviest set", "kg", "first") if len(lifts) == 1 else None
        return [_by_day(top_set, window, rows[rows["weight_kg"] > 0], "weight_kg", "max")] if top_set else []
    if call.name == "compare_periods":
        sides = [window_of(result[side]) for side in ("first", "second")]
        window = Window(min(side.start for side in sides), max(side.end for side in sides))
    if call.name == "get_energy_balance":
        names = ["weight", "intake"]
    elif among := _METRICS.get(call.name):
        names = [fact.of for fact in said if fact.of in among and fact.statistic != "count"] or [among[0]]
    else:
        names = [result[name] for name in ("metric", "other_metric") if name in result]
    return [days_of(history, name, window) for name in dict.fromkeys(names) if name in history.coverage]


def _by_day(metric: Metric, window: Window, rows: pd.DataFrame, column: str, how: str) -> Days:
    days = rows.dropna(subset=column).groupby(level=0).agg(value=(column, how), source=("source", "first"))
    return Days(metric, window, days.rename_axis(None).assign(flag=""))


def _picture(days: Days, said: list[Fact], voice: Voice, history: History) -> Iterator[Picture]:
    is_weight = days.metric.name == "weight"
    if chart := weight_chart(history, days.window, voice) if is_weight else metric_chart(days, voice):
        averages = _averages(days, said, voice)
        legend = [
            "Dots are weigh-ins, and the line is their trend." if is_weight else "",
            f"Dashed: the average, {' and '.join(averages['said'])}." if len(averages) else "",
            "Days with no data are blank." if len(days.rows) < days.window.days and not is_weight else "",
        ]
        if len(averages):
            across = alt.Chart(averages).mark_rule(color=_AVERAGE, strokeWidth=2, strokeDash=[6, 4])
            chart += across.encode(x="start:T", x2="end:T", y="value:Q", tooltip=alt.Tooltip("said:N", title="Average"))
        title = voice.format("{}, {}", name_of(days.metric.name, voice), days.window)
        yield Picture(title=title, legend=" ".join(filter(None, legend)), chart=_with_its_data(chart))


def _averages(days: Days, said: list[Fact], voice: Voice) -> pd.DataFrame:
    """Those that the answer gives of the whole series, or of the two sides of a comparison."""
    scale = 1 / 60 if axis_unit(days, voice.display) == "hours" else 1
    rows = {
        (pd.Timestamp(fact.window.start), pd.Timestamp(fact.window.end), fact.value * scale, voice.amount(fact.amount))
        for fact in said
        if (fact.of, fact.statistic, fact.subject) == (days.metric.name, "mean", None)
        and "mean" in fact.path.split(".")
        and fact.window
        and fact.amount
    }
    return pd.DataFrame(sorted(rows), columns=["start", "end", "value", "said"])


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
