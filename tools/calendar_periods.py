"""A window cut into its calendar weeks or months."""

from collections.abc import Sequence
from typing import Literal

import pandas as pd

from health_agent.core.window import Window
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Statement

CalendarUnit = Literal["week", "month"]
Step = Literal["day", "week", "month"]
FREQUENCIES: dict[Step, str] = {"day": "D", "week": "W-SUN", "month": "M"}
UNIT_NAMES = {"week": Sentence("week", "一周"), "month": Sentence("month", "一个月")}
PERIODS_LISTED = 14


def calendar_periods(window: Window, by: Step) -> list[Window]:
    """Oldest first. The first and the last are cut to the window."""
    whole = pd.period_range(window.start, window.end, freq=FREQUENCIES[by])
    ends = zip(whole.start_time.date, whole.end_time.date, strict=True)
    return [Window(max(start, window.start), min(end, window.end)) for start, end in ends]


def is_whole(period: Window, by: CalendarUnit) -> bool:
    return period.days == (7 if by == "week" else pd.Timestamp(period.start).days_in_month)


def period_list(
    topic: str, what: Sentence, by: CalendarUnit, rows: Sequence[tuple[Window, object]], is_cut: bool
) -> Statement:
    """A part of a week is marked, or its total would read as a drop."""
    items = [
        Sentence(
            "{period}{part}: {figures}",
            "{period}{part}：{figures}",
            period=period,
            part="" if is_whole(period, by) else Sentence(f" (part of a {by})", "（不满{unit}）", unit=UNIT_NAMES[by]),
            figures=figures,
        )
        for period, figures in rows
    ]
    each = Sentence("week by week", "各周") if by == "week" else Sentence("month by month", "各月")
    if is_cut:
        each = Sentence(f"in the latest {by}s", "最近{each}", each=each)
    return Statement(topic, Sentence("Your {what}, {each}:", "{each}的{what}：", what=what, each=each), items=items)
