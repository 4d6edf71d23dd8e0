"""What every chart shares: its axes, its marks and their key, and the tooltip."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any
from unicodedata import east_asian_width

import altair as alt
import pandas as pd
import streamlit as st

from health_agent.core.window import Window
from health_agent.language.sentence import Language

# Mid tones, which stand out on the light theme and the dark one.
MAIN, FLAGGED, READING, OTHER = "#14a394", "#dd7a0e", "#8b95a3", "#8b78e6"
# For bars, as on the coach's page, so that a line across them can be seen.
PALE = f"{MAIN}88"
# For readings that are there to set something else off.
FAINT = f"{READING}99"
PADDING = {"top": 6, "bottom": 1}
HALF_A_DAY = pd.Timedelta(hours=12)
# Decimal minutes on an axis, as 5:30.
_STOPWATCH_LABEL = "floor(round(datum.value * 60) / 60) + ':' + format(round(datum.value * 60) % 60, '02')"

_SOLID, _DASHED = "M-1.4,-.2H1.4V.2H-1.4Z", "M-1.4,-.2H-.3V.2H-1.4ZM.3,-.2H1.4V.2H.3Z"
_UPRIGHT = "M-.2,-1.2H.2V1.2H-.2Z"
_FLAG_SHAPES = ("triangle-down", "diamond", "cross")
# Vega works an expression out again only when a signal in it changes, as `width` does when a phone is turned.
_FRAME_PIXELS = "(containerSize()[0] + 0 * width)"
_PHONE_PIXELS = 560
_LETTER_PIXELS = 5.4
_STRIP_PIXELS = 7


def draw(chart: alt.LayerChart, about: str, height: int = 300) -> None:
    st.altair_chart(chart.properties(height=height, padding=PADDING), width="stretch", alt=about)


def height_axis(is_pace: bool) -> alt.Axis:
    """Its title is above it and not beside it, where it would take a tenth of a phone's width."""
    axis = alt.Axis(tickCount=5, titleAngle=0, titleAlign="left", titleAnchor="end", titleX=-28, titleY=-10)
    if is_pace:
        axis["labelExpr"] = _STOPWATCH_LABEL
    return axis


@dataclass
class Canvas:
    """Rows have a `day`. A mark with nothing to draw is left out, and so is its name in the key."""

    window: Window
    unit: str
    from_zero: bool = False
    language: Language = "en"
    # Heights are then hours from midnight.
    is_clock: bool = False
    # Heights are then minutes for a distance, and faster is up.
    is_pace: bool = False
    _layers: list[Any] = field(default_factory=list)
    _key: dict[str, tuple[str, str]] = field(default_factory=dict)

    def bars(self, rows: pd.DataFrame, name: str, colour: str = PALE) -> None:
        """Each from its `day` to its `last`."""
        margin = (rows["last"] - rows["day"] + 2 * HALF_A_DAY) * 0.1 - HALF_A_DAY
        spans = rows[["value"]].assign(day=rows["day"] + margin, last=rows["last"] - margin)
        bars = alt.Chart(spans).mark_rect(color=colour, strokeWidth=0)
        self._add(
            rows["value"], bars.encode(self._x(), self._y(), x2="last:T", y2=alt.datum(0)), name, colour, "square"
        )

    def spans(self, rows: pd.DataFrame, name: str, colour: str) -> None:
        """Each day's stretch from its `value` to its `until`."""
        edges = rows[["value", "until"]].assign(day=rows["day"] - 0.8 * HALF_A_DAY, last=rows["day"] + 0.8 * HALF_A_DAY)
        bars = alt.Chart(edges).mark_rect(color=colour, strokeWidth=0, cornerRadius=2)
        self._add(rows["value"], bars.encode(self._x(), self._y(), x2="last:T", y2="until:Q"), name, colour, "square")

    def points(self, rows: pd.DataFrame, name: str, colour: str, shape: str = "circle", y: str = "value") -> None:
        # The more of them, the smaller, so that they never bury the line.
        size = min(36 if shape in ("circle", "square") else 110, max(12, 2400 / max(rows[y].count(), 1)))
        points = alt.Chart(rows[["day", y]].dropna()).mark_point(
            color=colour, shape=shape, size=size, filled=True, opacity=0.9
        )
        self._add(rows[y], points.encode(self._x(), self._y(y)), name, colour, shape)

    def line(self, rows: pd.DataFrame, name: str, colour: str, y: str = "value", dashed: bool = False) -> None:
        """It breaks at every null."""
        line = alt.Chart(rows[["day", y]]).mark_line(
            color=colour, strokeWidth=2.2, strokeDash=[6, 4] if dashed else [], invalid="break-paths-filter-domains"
        )
        self._add(rows[y], line.encode(self._x(), self._y(y)), name, colour, _DASHED if dashed else _SOLID)

    def band(self, rows: pd.DataFrame) -> None:
        colour, edges = f"{MAIN}40", rows[["day", "low", "high"]]
        name = "Likely range" if self.language == "en" else "可能的范围"
        band = alt.Chart(edges).mark_area(color=colour, invalid="break-paths-filter-domains")
        self._add(rows["low"], band.encode(self._x(), self._y("low"), y2="high:Q"), name, colour, "square")
        # An area needs two points, so one between gaps gets a stroke.
        alone = edges[edges["low"].shift().isna() & edges["low"].shift(-1).isna()].dropna()
        stroke = alt.Chart(alone).mark_rule(color=colour, strokeWidth=12)
        self._add(alone["low"], stroke.encode(self._x(), self._y("low"), y2="high:Q"), "", colour, "square")

    def flags(self, rows: pd.DataFrame) -> None:
        for number, (flag, flagged) in enumerate(rows[rows["flag"] != ""].groupby("flag", sort=False)):
            self.points(flagged, str(flag), FLAGGED, _FLAG_SHAPES[number % len(_FLAG_SHAPES)])

    def shade(self, rows: pd.DataFrame, name: str, colour: str) -> None:
        """The whole height, from each `day` to its `last`."""
        self._add(rows["day"], self._across(rows, colour), name, colour, "square")

    def strip(self, rows: pd.DataFrame, name: str, colour: str, number: int) -> None:
        """Along the top, from each `day` to its `last`, under `number` other strips."""
        top = number * _STRIP_PIXELS
        strip = self._across(rows, colour).encode(y=alt.value(top), y2=alt.value(top + _STRIP_PIXELS - 2))
        self._add(rows["day"], strip, name, colour, _SOLID)

    def rule(self, day: date, name: str) -> None:
        """Upright, where the day begins."""
        rows = pd.DataFrame({"day": [pd.Timestamp(day) - HALF_A_DAY]})
        rule = alt.Chart(rows).mark_rule(color=READING, strokeWidth=2, strokeDash=[3, 3])
        self._add(rows["day"], rule.encode(self._x()), name, READING, _UPRIGHT)

    def chart(self, tips: pd.DataFrame) -> alt.LayerChart:
        """The tooltip is that of the nearest `day` of `tips`, whose other columns are its lines, already in words."""
        near = alt.selection_point(nearest=True, on="pointerover", clear="pointerout", fields=["day"], empty=False)
        lines = [alt.Tooltip(f"{title}:N") for title in tips.columns.drop("day")]
        cursor = alt.Chart(tips).mark_rule(color=READING).add_params(near)
        opacity = alt.when(near).then(alt.value(0.7)).otherwise(alt.value(0))
        key = [self._legend()] if self._key else []
        return alt.LayerChart(layer=[*self._layers, *key, cursor.encode(self._x(), opacity=opacity, tooltip=lines)])

    def _across(self, rows: pd.DataFrame, colour: str) -> Any:
        spans = pd.DataFrame({"day": rows["day"] - HALF_A_DAY, "last": rows["last"] + HALF_A_DAY})
        return alt.Chart(spans).mark_rect(color=colour, strokeWidth=0, clip=True).encode(self._x(), x2="last:T")

    def _add(self, values: "pd.Series[Any]", layer: Any, name: str, colour: str, shape: str) -> None:
        if values.notna().any():
            self._layers.append(layer)
            self._key |= {name: (colour, shape)} if name else {}

    def _legend(self) -> Any:
        names, (colours, shapes) = list(self._key), zip(*self._key.values(), strict=True)
        on_a_phone = f"{_FRAME_PIXELS} < {_PHONE_PIXELS}"
        # There, a name is broken into lines that fit its column, beside the axis and its symbol.
        letters = f"floor((({_FRAME_PIXELS} - 40) / {min(len(names), 2)} - 25) / {_LETTER_PIXELS})"
        # Elsewhere, the names take one line if they fit, and otherwise as many columns as the longest allows.
        room, widths = f"({_FRAME_PIXELS} - 50)", [_entry_pixels(name) for name in names]
        columns = f"{room} >= {sum(widths)} ? 0 : max(1, floor({room} / {max(widths)}))"
        lines = f"split(trim(replace(datum.label, regexp('(.{{1,' + {letters} + '}})( |$)', 'g'), '$1\\n')), '\\n')"
        legend = alt.Legend(
            title=None,
            orient="bottom",
            offset=8,
            labelLimit=0,
            labelExpr=f"{on_a_phone} ? {lines} : datum.label",
            labelFontSize=alt.ExprRef(f"{on_a_phone} ? 12 : 14"),
            columns=alt.ExprRef(f"{on_a_phone} ? 2 : {columns}"),
            columnPadding=alt.ExprRef(f"{on_a_phone} ? 6 : 16"),
            rowPadding=2,
            symbolOpacity=1,
            symbolSize=120,
        )
        return (
            alt.Chart(pd.DataFrame({"name": names}))
            .mark_point(filled=True, size=0, aria=False)
            .encode(
                alt.Color("name:N", scale=alt.Scale(domain=names, range=colours), legend=legend),
                alt.Shape("name:N", scale=alt.Scale(domain=names, range=shapes), legend=legend),
            )
        )

    def _x(self) -> alt.X:
        """The whole window, so that a gap at either end shows."""
        days = self.window.days
        edges = (pd.Timestamp(self.window.start) - HALF_A_DAY, pd.Timestamp(self.window.end) + HALF_A_DAY)
        domain = [alt.DateTime(year=edge.year, month=edge.month, date=edge.day, hours=edge.hour) for edge in edges]
        by_day, by_month = ("%-d %b", "%b %Y") if self.language == "en" else ("%-m月%-d日", "%Y年%-m月")
        axis = alt.Axis(
            format=by_day if days <= 190 else by_month,
            tickCount=min(6, days),
            labelOverlap=True,
            labelSeparation=8,
            labelFlush=20,
        )
        return alt.X("day:T", title=None, scale=alt.Scale(domain=domain), axis=axis)

    def _y(self, column: str = "value") -> alt.Y:
        scale = alt.Scale(zero=True) if self.from_zero else alt.Scale(zero=False, padding=14, nice=False)
        axis = height_axis(self.is_pace)
        if self.is_clock:
            axis["labelExpr"] = "utcFormat(round(datum.value * 60) * 60000, '%H:%M')"
        if self.is_pace:
            scale["reverse"] = True
        return alt.Y(f"{column}:Q", title=self.unit, scale=scale, axis=axis)


def _entry_pixels(name: str) -> int:
    """About how wide a name is in the key of a large chart, with its symbol and the gap after it."""
    return 36 + sum(14 if east_asian_width(sign) in "WF" else 6 for sign in name)
