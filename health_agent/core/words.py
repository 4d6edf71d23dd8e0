"""Sentences in English and Chinese, whose figures stay amounts until the moment they are said."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, time
from string import Formatter
from typing import Any, Literal

from health_agent.core.amounts import Amount, Interval
from health_agent.core.catalog import labels
from health_agent.core.display import Display
from health_agent.core.window import Window

Language = Literal["en", "zh"]

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_COUNTED = ("days", "nights", "weigh-ins", "sessions", "sets", "reps", "lifts", "steps")
_ENGLISH_UNITS = {"kcal/day": "kcal a day", "count": "", "r": ""}
_CHINESE_UNITS = {
    "kcal": "千卡", "kcal/day": "千卡/天", "kg": "公斤", "lb": "磅", "st": "英石", "jin": "斤", "g": "克",
    "g/kg": "克/公斤", "km": "公里", "mi": "英里", "cm": "厘米", "mL": "毫升", "min": "分钟", "ms": "毫秒",
    "bpm": "次/分", "steps": "步", "days": "天", "nights": "晚", "weigh-ins": "次称重", "sessions": "次训练",
    "sets": "组", "reps": "次", "lifts": "个动作", "count": "", "r": "",
}  # fmt: skip
# From here up, a time asleep reads better in hours.
_HOURS_FROM_MINUTES = 180


class Sentence:
    """Two templates and the values for their fields.

    An amount is said with its unit. `{x:size}` drops its sign, `{x:number}` its unit, and `{x:range}` gives its
    interval (`{x:size range}` without signs). A list is joined with commas. Other values stay plain text.
    """

    def __init__(self, english: str, chinese: str, /, **values: object) -> None:
        self.templates: dict[Language, str] = {"en": english, "zh": chinese}
        self.values = values

    def named_parts(self) -> Iterator[tuple[str, object]]:
        """Every value that it says, in the order said, those of inner sentences too."""
        for _, name, _, _ in Formatter().parse(self.templates["en"]):
            value = self.values[name] if name else []
            for item in value if isinstance(value, list) else [value]:
                yield from item.named_parts() if isinstance(item, Sentence) else [(name or "", item)]

    def amounts(self) -> list[Amount]:
        return [part for _, part in self.named_parts() if isinstance(part, Amount)]


def together(*sentences: Sentence) -> Sentence:
    fields = {f"s{n}": sentence for n, sentence in enumerate(sentences)}
    templates = [f"{{{name}}}" for name in fields]
    return Sentence(" ".join(templates), "".join(templates), **fields)


def label(metric: str) -> Sentence:
    english, chinese = labels(metric)
    return Sentence("{english}", "{chinese}", english=english, chinese=chinese)


@dataclass(frozen=True)
class Voice(Formatter):
    """Says sentences in one language and one person's units."""

    language: Language
    display: Display

    def say(self, *sentences: Sentence) -> str:
        said = (self.format_field(sentence, "") for sentence in sentences)
        return self._either(" ", "").join(text[:1].upper() + text[1:] for text in said if text)

    def format_field(self, value: Any, format_spec: str) -> str:
        match value:
            case Sentence():
                return self.vformat(value.templates[self.language], (), value.values)
            case Amount():
                return self.amount(value, format_spec.split())
            case Window():
                return self._window(value)
            case date():
                return self._day(value)
            case time():
                return f"{value:%H:%M}"
            case list():
                return self._either(", ", "、").join(self.format_field(item, format_spec) for item in value)
        return str(value)

    def amount(self, amount: Amount, style: Sequence[str] = ()) -> str:
        values = [amount.low, amount.high] if isinstance(amount, Interval) and "range" in style else [amount.value]
        if "size" in style:
            values = sorted(-value if amount.value < 0 else value for value in values)
        numbers = [self.display.rounded(value, amount.unit) for value in values]
        about_sleep = amount.of in ("sleep", "sleep_light", "time_in_bed")
        if about_sleep and amount.unit == "min" and len(numbers) == 1 and numbers[0] >= _HOURS_FROM_MINUTES:
            return self._hours(int(numbers[0]))
        digits = self._either(" to ", " 至 ").join(f"{number:,}" for number in numbers)
        if "number" in style:
            return digits
        unit = self._unit(self.display.unit(amount.unit), plural=numbers != [1])
        return f"{digits}{unit}" if unit.startswith("%") or not unit else f"{digits} {unit}"

    def _unit(self, unit: str, plural: bool) -> str:
        if unit.endswith("/week"):
            return self._unit(unit.removesuffix("/week"), plural) + self._either(" a week", "/周")
        if self.language == "zh":
            return _CHINESE_UNITS.get(unit, unit)
        return unit.removesuffix("s") if unit in _COUNTED and not plural else _ENGLISH_UNITS.get(unit, unit)

    def _hours(self, total_minutes: int) -> str:
        hours, minutes = divmod(total_minutes, 60)
        whole = self._either(f"{hours:,} h", f"{hours:,} 小时")
        return whole + self._either(f" {minutes} min", f" {minutes} 分钟") if minutes else whole

    def _day(self, day: date, with_year: bool = True) -> str:
        short = self._either(f"{day.day} {_MONTHS[day.month - 1]}", f"{day.month}月{day.day}日")
        return self._either(f"{short} {day.year}", f"{day.year}年{short}") if with_year else short

    def _window(self, window: Window) -> str:
        if window.days == 1:
            return self._day(window.start)
        two_years = window.start.year != window.end.year
        return self._either(
            f"{self._day(window.start, two_years)} to {self._day(window.end)}",
            f"{self._day(window.start)}至{self._day(window.end, two_years)}",
        )

    def _either(self, english: str, chinese: str) -> str:
        return english if self.language == "en" else chinese
