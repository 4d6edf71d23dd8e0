"""Dates are figures too: each must be one that a result holds or covers."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from health_agent.core.window import Window
from health_agent.rules.guard import stance
from health_agent.rules.guard.faults import Fault
from health_agent.rules.guard.ledger import Ledger
from health_agent.rules.guard.line import Line
from health_agent.rules.guard.text import Span, words
from health_agent.rules.guard.times import When

# A few days inside a window, as in "no log from 21 to 23 June", need not be a window of their own.
SHORT_RUN_DAYS = 7
_UNKNOWN = "No result holds this date. Give dates and windows exactly as a result does."
_MISNAMED = "The day's name and its date do not agree. Give only the date."
_DAYS_BACK = {"today": 0, "yesterday": 1, "day_before": 2}
_THE_WINDOW = words("that is|that's|window|period|cover[a-z]*|with data|based on|时间是|范围|期间|窗口")
_AN_EXTREME = words(
    "earl(?:y|ie[rs]t?)|late(?:r|st)?|soon(?:er|est)?|between|range|from|by|best|worst|(?:fast|slow)[a-z]*|optimistic|最[早晚快慢迟]|之间|范围"
)
_NAMING = words(r"[\s,，(]{0,4}(?:the |was |is |是)?")


def date_faults(line: Line, ledger: Ledger, asked: Sequence[When], today: date) -> Iterator[Fault]:
    for when in line.whens:
        is_dated = when.kind in ("days", "month", "year")
        if when.kind == "impossible" or (is_dated and not _is_known(when, line, ledger, asked, today)):
            yield Fault(
                "window" if when.kind == "days" and when.first < when.last else "date", line.quote(when), _UNKNOWN
            )
        elif is_dated and _is_an_extreme_told_as_likely(when, line, ledger):
            yield Fault("date", line.quote(when), "This is one end of the projection. Give the whole range of dates.")
    for one, other in zip(line.whens, line.whens[1:], strict=False):
        is_apposed = one.end <= other.start and _NAMING.fullmatch(line.text, one.end, other.start)
        named, dated = (one, other) if other.kind == "days" else (other, one)
        # "29 June, Tuesday 30 June" is a list.
        is_listed = dated is one and "(" not in line.text[one.end : other.start]
        if is_apposed and dated.kind == "days" and not is_listed and not _agree(named, dated, ledger, today):
            yield Fault("date", line.quote(Span(one.start, other.end)), _MISNAMED)


def _is_an_extreme_told_as_likely(when: When, line: Line, ledger: Ledger) -> bool:
    goals = [result["goal"] for result in ledger.results_of("get_weight_trend") if result.get("goal")]

    def names(*fields: str) -> bool:
        days = [date.fromisoformat(goal[name]) for goal in goals for name in fields if goal.get(name)]
        return any(when.placed(day) == (day, day) for day in days)

    is_marked = any(one.says(_AN_EXTREME) for one in (line, *line.labels))
    return names("earliest", "latest") and not names("likely") and not is_marked


def _readings(when: When, ledger: Ledger, today: date) -> set[tuple[date, date]]:
    """Without its year, a date may be of any year that a result speaks of."""
    anchors = {today, *(window.end for window in ledger.windows), *ledger.days}
    if when.has_month:
        anchors = {today, *(day.replace(day=1) for day in anchors)}
    return {when.placed(anchor) for anchor in anchors}


def _is_known(when: When, line: Line, ledger: Ledger, asked: Sequence[When], today: date) -> bool:
    readings = _readings(when, ledger, today)
    if any(one.kind == when.kind and one.placed(first) == (first, last) for one in asked for first, last in readings):
        return True
    if line.says(stance.OFFERED) or line.text.endswith("?"):
        return True
    held = {*ledger.days, today, today - timedelta(1)}
    for first, last in readings:
        if when.kind != "days":
            if any(first <= day <= last for day in held) and (
                first == when.placed(last)[0] and _ends_known(when, first, last, held)
            ):
                return True
            if any(
                window.start <= last and first <= window.end for window in ledger.windows
            ) and last <= today + timedelta(366 if when.kind == "year" else 31):
                return True
            continue
        is_inside = any(first in window and last in window for window in ledger.windows)
        if first == last and (first in held or is_inside):
            return True
        if Window(first, last) in ledger.windows:
            return True
        is_part = {first, last} <= ledger.days or (is_inside and (last - first).days < SHORT_RUN_DAYS)
        if is_part and (first > today or not line.says(_THE_WINDOW, line.clause_at(when.start))):
            return True
    return False


def _ends_known(when: When, first: date, last: date, held: set[date]) -> bool:
    """Both months of "November to April" must hold a date."""
    months = {(day.year, day.month) for day in held}
    return when.kind == "year" or {(first.year, first.month), (last.year, last.month)} <= months


def _agree(named: When, dated: When, ledger: Ledger, today: date) -> bool:
    if named.kind == "weekday":
        days = {first for first, _ in _readings(dated, ledger, today)}
        held = {day for day in days if day in ledger.days} or {dated.placed(today)[0]}
        return any(str(day.weekday()) == named.name for day in held)
    if named.name in _DAYS_BACK and dated.first == dated.last:
        return dated.placed(today)[0] == today - timedelta(_DAYS_BACK[named.name])
    return True
