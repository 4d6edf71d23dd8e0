"""What the charts draw, in the person's units. A gap has no row, or a null one where a line must break."""

from datetime import timedelta
from math import ceil

import pandas as pd

from health_agent.core.display import Display
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.core.words import Voice
from health_agent.findings.daily import Days
from health_agent.findings.energy import energy_balance
from health_agent.findings.model import body_model
from health_agent.findings.weight import USUAL_DAYS

# The model has a trend for every day, but this far from any weigh-in it is a guess, and is not drawn.
TREND_REACH_DAYS = 14
# Each stretch of the burn chart is a fit of its own, so that it is what Ask would say of those dates.
MOST_STRETCHES = 6

_IN_HOURS = ("sleep", "sleep_light", "time_in_bed")
_FLAGS = {"half_logged": "Half-logged, left out", "outlier": "Outlier, left out", "fast": "Fast"}


def axis_unit(days: Days, display: Display) -> str:
    return "hours" if days.metric.name in _IN_HOURS else display.unit(days.metric.unit)


def daily(days: Days, voice: Voice) -> pd.DataFrame:
    """day, value, said, source, flag (in words, or empty)."""
    scale = 1 / 60 if days.metric.name in _IN_HOURS else voice.display.exact(1, days.metric.unit)
    return days.rows.assign(
        value=days.rows["value"] * scale,
        said=[voice.amount(days.amount(value)) for value in days.rows["value"]],
        flag=days.rows["flag"].map(_FLAGS).fillna(""),
    ).reset_index(names="day")


def with_gaps(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.set_index("day")[["value"]].asfreq("D").reset_index()


def weight_trend(history: History, window: Window, display: Display) -> pd.DataFrame:
    """day, value, low, high."""
    if not (model := body_model(history, window.end)):
        return pd.DataFrame(columns=["day", "value", "low", "high"], dtype=float)
    weighed = pd.Series(model.trend.index.isin(model.weigh_ins.index), model.trend.index)
    is_near = weighed.rolling(2 * TREND_REACH_DAYS + 1, center=True, min_periods=1).sum() > 0
    return window.of(model.trend.where(is_near) * display.exact(1, "kg")).reset_index(names="day")


def burn(history: History, window: Window, voice: Voice) -> pd.DataFrame:
    """A row for each stretch of the window that has the scale's figure."""
    stretches = max(1, min(MOST_STRETCHES, window.days // USUAL_DAYS[0]))
    length, rows = ceil(window.days / stretches), []
    for number in range(stretches):
        end = window.end - timedelta(number * length)
        found = energy_balance(history, Window(max(window.start, end - timedelta(length - 1)), end))
        if not found.scale:
            continue
        real, device, span = found.scale.expenditure, found.scale.device, found.trend.span
        rows.append(
            {
                "start": pd.Timestamp(span.start),
                "end": pd.Timestamp(span.end),
                "dates": voice.format("{}", span),
                "value": real.value,
                "low": real.low,
                "high": real.high,
                "device": device.expenditure.value if device else float("nan"),
                "real_said": voice.format("{0} ({0:range})", real),
                "device_said": voice.amount(device.expenditure) if device else "too few days",
            }
        )
    return pd.DataFrame(rows)
