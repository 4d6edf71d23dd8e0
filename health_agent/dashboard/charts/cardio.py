"""One activity's weeks, each session's pace, and pace against heart rate."""

import altair as alt
import pandas as pd

from health_agent.core.amounts import Amount, count
from health_agent.core.window import Window
from health_agent.dashboard import series
from health_agent.dashboard.charts.canvas import MAIN, PALE, READING, Canvas, height_axis
from health_agent.findings.cardio_records import Effort
from health_agent.findings.pace import with_pace
from health_agent.findings.training_volume import WEEK_DAYS, by_week, measure
from health_agent.language.voice import Voice

# Fewer points show no pattern.
FEWEST_WITH_HEART_RATE = 6


def weeks_chart(sessions: pd.DataFrame, window: Window, logged: Window, voice: Voice) -> alt.LayerChart:
    """Of distance where there is any, and otherwise of time."""
    weeks = by_week(sessions, logged).reset_index(drop=True)
    column, unit, name = ("distance_km", "km", "Distance") if weeks["distance_km"].any() else ("minutes", "min", "Time")
    weeks["value"] = weeks[column] * voice.display.exact(1, unit)
    is_whole = (weeks["last"] - weeks["day"]).dt.days == WEEK_DAYS - 1
    canvas = Canvas(window, voice.display.unit(unit), from_zero=True)
    canvas.bars(weeks[is_whole], f"{name} in a week", PALE)
    canvas.bars(weeks[~is_whole], "Part of a week", f"{READING}88")
    tips = [
        {
            "day": week["day"] + (week["last"] - week["day"]) / 2,
            "Dates": voice.format("{}", Window(week["day"].date(), week["last"].date())),
            "Done": voice.format(
                "{}",
                [
                    count(week["sessions"], "sessions", "sessions"),
                    *(measure(week[one], one) for one in ("distance_km", "minutes") if week[one]),
                ],
            ),
        }
        for week in weeks.to_dict("records")
    ]
    return canvas.chart(pd.DataFrame(tips))


def pace_chart(sessions: pd.DataFrame, window: Window, voice: Voice) -> alt.LayerChart | None:
    rows, unit = _paces(sessions, voice)
    if rows.empty:
        return None
    canvas = Canvas(window, unit, is_pace=_is_pace(unit))
    canvas.points(rows, "Session", MAIN)
    return canvas.chart(rows.groupby(["day", "Day"])["Done"].agg("; ".join).reset_index())


def heart_rate_chart(sessions: pd.DataFrame, voice: Voice) -> alt.LayerChart | None:
    rows, unit = _paces(sessions[sessions["heart_rate_bpm"] > 0], voice)
    if len(rows) < FEWEST_WITH_HEART_RATE:
        return None
    halves = ["Earlier sessions", "Later sessions"]
    rows["half"] = [halves[n >= len(rows) / 2] for n in range(len(rows))]
    legend = alt.Legend(title=None, orient="bottom")
    axis = height_axis(_is_pace(unit))
    points = (
        alt.Chart(rows.drop(columns="day"))
        .mark_point(filled=True, size=44, opacity=0.85)
        .encode(
            alt.X("bpm:Q", title="Average heart rate, bpm", scale=alt.Scale(zero=False), axis=alt.Axis(tickCount=6)),
            alt.Y("value:Q", title=unit, scale=alt.Scale(zero=False, reverse=_is_pace(unit)), axis=axis),
            alt.Color("half:N", scale=alt.Scale(domain=halves, range=[READING, MAIN]), legend=legend),
            alt.Shape("half:N", scale=alt.Scale(domain=halves, range=["square", "circle"]), legend=legend),
            tooltip=["Day:N", "Done:N"],
        )
    )
    return alt.LayerChart(layer=[points])


def _is_pace(unit: str) -> bool:
    return unit.startswith("min/")


def _paces(sessions: pd.DataFrame, voice: Voice) -> tuple[pd.DataFrame, str]:
    """day, value, bpm and the tooltip's lines; and the unit of the value, which is a pace or a speed."""
    paced = with_pace(sessions)
    efforts = list(map(Effort.of, paced.itertuples()))
    rows = pd.DataFrame(
        {
            "day": pd.Timestamp(one.day),
            "value": voice.display.exact(one.pace.value, one.pace.unit),
            "bpm": bpm,
            "Day": series.day_in_words(pd.Timestamp(one.day), voice),
            "Done": voice.format("{} in {}, {}", one.distance, one.time, one.pace)
            + (voice.format(" at {}", Amount(bpm, "bpm", "heart_rate")) if bpm > 0 else ""),
        }
        for one, bpm in zip(efforts, paced["heart_rate_bpm"].astype(float), strict=True)
    )
    return rows, voice.display.unit(efforts[0].pace.unit) if efforts else ""
