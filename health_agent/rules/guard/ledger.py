"""Everything that the conversation's results hold, laid out for looking up."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from health_agent.core.amounts import Statistic
from health_agent.core.calls import Fact, Json, ToolCall
from health_agent.core.window import Window

_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_TIME = re.compile(r"(\d\d):(\d\d)")
_POSITION = re.compile(r"\d+(?=\.[a-z_]+$)")
# Fields that hold text from a person's files.
_NAME_FIELDS = {"lift", "lifts", "food", "source", "sources", "activity", "activities", "name", "metric"}
_CLOCK_TOPICS = {
    "fell_asleep": "bedtime",
    "usually_asleep_at": "bedtime",
    "woke": "waking",
    "usually_awake_at": "waking",
}
_LISTED_UNITS = {"outliers": "weigh-ins", "lifts": "lifts", "half_logged": "days", "nights": "nights"}
_DAYS_COUNTED = ("with_data", "counted", "fully_logged", "evidence.days.value")
_WEEKEND = {"sat", "sun"}


@dataclass(frozen=True)
class Entry:
    call: int
    fact: Fact
    # False for what a result shows without a field for it, such as the length of a list.
    is_field: bool = True
    # The values that stand in the same list, less the flagged ones.
    peers: tuple[float, ...] = ()
    # For a difference between two sides: the side that was subtracted.
    against: Fact | None = None
    # Its result is broken down by several subjects, and this is of them all.
    is_overall: bool = False
    # The numbers of days that it can be said to be over: its window's, or those that had data.
    lengths: tuple[float, ...] = ()
    # For a correlation: its two metrics.
    pair: tuple[str, ...] = ()
    # Why its day is in no average, such as "half_logged".
    flag: str | None = None
    # A count of days, some of which are flagged.
    counts_flagged: bool = False
    # A window's length, where some of its days have data and some have none.
    has_gaps: bool = False
    # For a threshold: which side of it was counted.
    side: str | None = None
    # Today was asked for and refused, so this is the nearest thing to an answer.
    stands_in_for_today: bool = False


@dataclass
class Ledger:
    calls: Sequence[ToolCall]
    # The latest call's come first.
    entries: list[Entry] = field(default_factory=list)
    windows: set[Window] = field(default_factory=set)
    # Dates that stand in a result by themselves, and not as a window's end.
    days: set[date] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    flags: set[str] = field(default_factory=set)

    @property
    def was_asked_for_today(self) -> bool:
        return any("is not over" in call.result["error"] for call in self.calls if call.failed)

    def results_of(self, tool: str) -> list[Json]:
        """The latest first."""
        return [call.result for call in reversed(self.calls) if call.name == tool and not call.failed]


def ledger_of(calls: Sequence[ToolCall]) -> Ledger:
    ledger = Ledger(calls)
    for number, call in reversed(list(enumerate(calls))):
        if not call.failed:
            ledger.entries += _fields(number, call)
            ledger.entries += _walk(ledger, number, call.result, (), None, None)
    if ledger.was_asked_for_today:
        ledger.entries = [replace(entry, stands_in_for_today=True) for entry in ledger.entries]
    return ledger


def _fields(number: int, call: ToolCall) -> Iterator[Entry]:
    facts = [_with_side(fact, call.arguments) for fact in call.facts]
    lists: dict[str, list[float]] = {}
    for fact in facts:
        if _POSITION.search(fact.path) and not _holder(call.result, fact.path).get("flag"):
            lists.setdefault(_POSITION.sub("", fact.path), []).append(fact.value)
    peers = {path: tuple(values) for path, values in lists.items()}
    second = next((fact for fact in facts if fact.path == "second.mean"), None)
    counted = [fact for fact in facts if fact.path.endswith(_DAYS_COUNTED)]
    has_several = len({fact.subject for fact in facts} - {None}) > 1 and not second
    for fact in facts:
        yield Entry(
            number,
            fact,
            peers=peers.get(_POSITION.sub("", fact.path), ()),
            against=second if fact.path.startswith("difference") else None,
            lengths=_lengths(call, fact, counted),
            pair=(call.result["metric"], call.result["other_metric"]) if fact.of == "correlation" else (),
            is_overall=has_several and not fact.subject,
            flag=_holder(call.result, fact.path).get("flag"),
            counts_flagged=fact.path == "days_with_data" and "half" in str(call.result),
            side=_side_counted(call.arguments) if fact.path == "passing.test" else None,
        )


def _lengths(call: ToolCall, fact: Fact, counted: list[Fact]) -> tuple[float, ...]:
    own = [fact.window.days] if fact.window else []
    # A streak or a week's mean may be told of the whole window that it was found in.
    whole = [call.result["window"]["days"]] if fact.statistic == "count" or fact.path.startswith("points.") else []
    return (*own, *whole, *(other.value for other in counted if other.window == fact.window))


def _side_counted(arguments: Json) -> str | None:
    limits = {name for name, limit in (arguments.get("threshold") or {}).items() if limit is not None}
    return "over" if limits <= {"above", "at_least"} else "under" if limits <= {"below", "at_most"} else None


def _holder(result: Json, path: str) -> Json:
    node: Any = result
    for step in path.split(".")[:-1]:
        node = node[int(step)] if isinstance(node, list) else node[step]
    return node if isinstance(node, dict) else {}


def _with_side(fact: Fact, arguments: Json) -> Fact:
    """Names the kind of day that a side of a comparison is about, where it has a common name."""
    kind, side = arguments.get("kind"), fact.path.partition(".")[0]
    if not isinstance(kind, dict) or side not in ("first", "second") or fact.subject:
        return fact
    weekdays = set(kind.get("weekdays") or ())
    if weekdays == _WEEKEND or (len(weekdays) == 5 and not weekdays & _WEEKEND):
        names, is_reversed = ("weekends", "weekdays"), weekdays != _WEEKEND
    elif (kind.get("trained") is not None or kind.get("activity")) and not kind.get("day_before"):
        names, is_reversed = ("training days", "rest days"), kind.get("trained") is False
    else:
        return fact
    return replace(fact, subject=names[(side == "second") != is_reversed])


def _walk(
    ledger: Ledger, call: int, node: object, path: tuple[str, ...], day: date | None, window: Window | None
) -> Iterator[Entry]:
    """Notes dates and names, and yields the numbers that are no `Fact`: lengths of windows and lists, clock times."""

    def entry(value: float, unit: str, of: str, *steps: str, is_field: bool = False) -> Entry:
        statistic: Statistic = "value" if unit == "clock" else "count"
        fact = Fact(".".join((*path, *steps)), value, unit, of, statistic, day, window)
        return Entry(call, fact, is_field, lengths=(window.days,) if window else ())

    name = next((step for step in reversed(path) if not step.isdecimal()), "")
    if isinstance(node, dict):
        if isinstance(span := node.get("window"), dict):
            day, window = None, Window(date.fromisoformat(span["start"]), date.fromisoformat(span["end"]))
            ledger.windows.add(window)
            length = entry(window.days, "days", "window", "window", "days", is_field=True)
            yield replace(length, has_gaps=0 < node.get("days_with_data", 0) < window.days)
            if isinstance(with_data := node.get("days_with_data"), int) and _has_a_row_a_day(ledger.calls[call]):
                yield entry(window.days - with_data, "days", "gaps", "days_missing")
            if isinstance(in_full := node.get("days_fully_logged"), int):
                yield entry(window.days - in_full, "days", "gaps", "days_left_out")
        elif isinstance(node.get("date"), str):
            day = date.fromisoformat(node["date"])
        if "first" in node and isinstance(node.get("last"), str):
            ledger.windows.add(Window(date.fromisoformat(node["first"]), date.fromisoformat(node["last"])))
        for key, value in node.items():
            if key not in ("window", "units"):
                yield from _walk(ledger, call, value, (*path, key), day, window)
    elif isinstance(node, list):
        if name != "notes":
            yield entry(len(node), _LISTED_UNITS.get(name, "items"), "list")
        if flagged := sum(isinstance(item, dict) and "flag" in item for item in node):
            yield entry(len(node) - flagged, "days", "list")
        statuses = Counter(item["status"] for item in node if isinstance(item, dict) and "status" in item)
        yield from (entry(size, "items", "list") for size in statuses.values())
        for position, item in enumerate(node):
            yield from _walk(ledger, call, item, (*path, str(position)), day, window)
    elif isinstance(node, str):
        if name in _NAME_FIELDS:
            ledger.names.add(node)
        elif name == "flag":
            ledger.flags.add(node)
        elif _ISO_DAY.fullmatch(node):
            ledger.days.add(date.fromisoformat(node))
        elif time := _TIME.fullmatch(node):
            yield entry(int(time[1]) * 60 + int(time[2]), "clock", _CLOCK_TOPICS.get(name, "clock"))


def _has_a_row_a_day(call: ToolCall) -> bool:
    """Whether a day without data is a gap. For training it is rest, and the food log counts its own."""
    return call.name in ("get_metric_series", "summarize_metric", "get_sleep", "get_recovery", "get_weight_trend")
