"""Charts. Each is None when there is nothing to draw, and tells its marks apart by shape as well as colour."""

from typing import Any

import altair as alt
import pandas as pd
import streamlit as st

from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.core.words import Voice
from health_agent.dashboard import series
from health_agent.findings.daily import Days, days_of

# Mid tones, which stand out on the light theme and the dark one.
_MAIN, _FLAGGED, _READING = "#14a394", "#dd7a0e", "#8b95a3"
_HALF_A_BAR = pd.Timedelta(hours=10)
_LEGEND = alt.Legend(title=None, orient="bottom", offset=4, labelLimit=0)
_DAY_TOOLTIP = [
    alt.Tooltip("day:T", title="Day", format="%a %-d %b %Y"),
    alt.Tooltip("said:N", title="Value"),
    alt.Tooltip("source:N", title="Source"),
]


def draw(chart: alt.LayerChart, about: str, height: int = 300) -> None:
    st.altair_chart(chart.properties(height=height, padding={"top": 6, "bottom": 1}), width="stretch", alt=about)


def metric_chart(days: Days, voice: Voice) -> alt.LayerChart | None:
    """Bars for a day's total, and for a level a line that breaks at every gap."""
    if days.rows.empty:
        return None
    rows, x = series.daily(days, voice), _x("day", days.window)
    y = alt.Y("value:Q", title=series.axis_unit(days, voice.display), scale=alt.Scale(zero=days.metric.adds_up))
    if days.metric.adds_up:
        spans = rows.assign(start=rows["day"] - _HALF_A_BAR, end=rows["day"] + _HALF_A_BAR)
        colour = alt.when(alt.datum.flag == "").then(alt.value(_MAIN)).otherwise(alt.value(f"{_FLAGGED}66"))
        bars = (
            alt.Chart(spans).mark_rect(strokeWidth=0).encode(_x("start", days.window), y, x2="end:T", y2=alt.datum(0))
        )
        return _layered(bars.encode(color=colour, tooltip=_DAY_TOOLTIP), *_flags(rows, x, y))
    line = alt.Chart(series.with_gaps(rows)).mark_line(
        color=_MAIN, strokeWidth=1.5, invalid="break-paths-filter-domains"
    )
    return _layered(line.encode(x, y), _dots(rows, _MAIN).encode(x, y), *_flags(rows, x, y))


def weight_chart(history: History, window: Window, voice: Voice) -> alt.LayerChart | None:
    days = days_of(history, "weight", window)
    if days.counted.empty:
        return None
    rows, trend = series.daily(days, voice), series.weight_trend(history, window, voice.display)
    # One slipped digit would flatten the whole chart, so an outlier is drawn at the edge. Its tooltip has its value.
    heights = pd.concat([rows.loc[rows["flag"] == "", "value"], trend["low"], trend["high"]])
    rows.loc[~rows["value"].between(heights.min(), heights.max()), "flag"] += " and off the chart"
    rows["value"] = rows["value"].clip(heights.min(), heights.max())
    x, y = _x("day", window), alt.Y("value:Q", title=voice.display.unit("kg"), scale=alt.Scale(zero=False))
    band = alt.Chart(trend).mark_area(color=_MAIN, opacity=0.2, invalid="break-paths-filter-domains")
    line = alt.Chart(trend).mark_line(color=_MAIN, strokeWidth=2.5, invalid="break-paths-filter-domains")
    return _layered(
        band.encode(x, alt.Y("low:Q", title=voice.display.unit("kg")), y2="high:Q"),
        _dots(rows, _READING).encode(x, y),
        line.encode(x, y),
        *_flags(rows, x, y),
    )


def burn_chart(history: History, window: Window, voice: Voice) -> alt.LayerChart | None:
    rows = series.burn(history, window, voice)
    if rows.empty:
        return None
    titles = {"dates": "Dates", "real_said": "Real burn", "device_said": "The device claims"}
    stretches = alt.Chart(rows).encode(
        _x("start", window), x2="end:T", tooltip=[alt.Tooltip(f"{name}:N", title=titles[name]) for name in titles]
    )

    def y(field: str) -> alt.Y:
        return alt.Y(f"{field}:Q", title="kcal a day", scale=alt.Scale(zero=False, padding=16))

    return _layered(
        stretches.mark_rect(color=_MAIN, opacity=0.2).encode(y("low"), y2="high:Q"),
        stretches.mark_rule(color=_MAIN, strokeWidth=3).encode(y("value")),
        stretches.mark_rule(color=_FLAGGED, strokeWidth=3, strokeDash=[6, 5]).encode(y("device")),
    )


def _layered(*layers: Any) -> alt.LayerChart:
    return alt.LayerChart(layer=list(layers))


def _x(field: str, window: Window) -> alt.X:
    """The whole window, so that a gap at either end shows."""
    edges = (pd.Timestamp(window.start) - _HALF_A_BAR, pd.Timestamp(window.end) + _HALF_A_BAR)
    domain = [alt.DateTime(year=edge.year, month=edge.month, date=edge.day, hours=edge.hour) for edge in edges]
    axis = alt.Axis(
        format="%-d %b" if window.days <= 180 else "%b %Y", tickCount=min(6, window.days), labelOverlap=True
    )
    return alt.X(f"{field}:T", title=None, scale=alt.Scale(domain=domain), axis=axis)


def _dots(rows: pd.DataFrame, colour: str) -> Any:
    counted = rows[rows["flag"] == ""]
    size = 32 if len(counted) < 120 else 12
    return alt.Chart(counted).mark_circle(color=colour, size=size, opacity=0.85).encode(tooltip=_DAY_TOOLTIP)


def _flags(rows: pd.DataFrame, x: alt.X, y: alt.Y) -> list[Any]:
    flagged = rows[rows["flag"] != ""]
    shape = alt.Shape("flag:N", scale=alt.Scale(range=["triangle-down", "diamond"]), legend=_LEGEND)
    marks = alt.Chart(flagged).mark_point(color=_FLAGGED, size=70, filled=True, opacity=1)
    return [marks.encode(x, y, shape, tooltip=_DAY_TOOLTIP)] if len(flagged) else []
