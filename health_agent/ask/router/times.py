"""The grammar of days and windows."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from typing import get_args

from health_agent.analysis.windows import EARLIEST, LONGEST_DAYS, Period, named_window
from health_agent.ask.router.terms import Builder, Term, UnclearError
from health_agent.core.calls import Json
from health_agent.core.window import Window
from health_agent.core.words import Sentence

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
SPAN_DAYS = {"day": 1, "day_mark": 1, "night": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}
OTHER_PERIODS = ("day_before_yesterday", "three_days_ago", "tomorrow", "week_before_last", "last_weekend")
_ONE_SPAN = {"weekly": "week", "monthly": "month", "yearly": "year"}
# A bare number is a year only this close to now: 2000 is far more often calories.
YEARS_BACK = 15

_VERSUS = Term("cue", "versus", "versus")
_NO_SUCH_DATE = Sentence("That date does not exist. Which day do you mean?", "没有这个日期。你指的是哪一天？")
_BACKWARDS = Sentence("That period ends before it starts. Which days do you mean?", "结束早于开始。你指的是哪几天？")
_EITHER_ORDER = Sentence("That date can be read two ways. Which month do you mean?", "这个日期有两种读法。是几月几日？")


@dataclass(frozen=True)
class When:
    days: Window
    # As the tools take it.
    arguments: Json
    # `two months` with no `last` may also be how long something is to take.
    is_bare_length: bool = False


def _than(comparison: Term, window: Term) -> list[Term] | None:
    """`more than last week`, but not `more than three days`."""
    way = Term("cue", "more" if comparison.is_a("above") else "less")
    return None if window.value.is_bare_length else [way, _VERSUS, window]


@dataclass(frozen=True)
class Calendar:
    today: date

    def dates(self) -> list[tuple[str, Builder]]:
        """Read before quantities, so that the 30 of `over 30 days` is no threshold."""
        return [
            ("period", self._period),
            ("written_date", self._written),
            ("weekly|monthly|yearly ago", lambda one, _: self._ago(1, _ONE_SPAN[one.name])),
            ("number span ago", lambda n, span, _: self._ago(n.value, span.name)),
            ("number day|night streak", lambda n, _, streak: [Term("run_length", "run_length", n.value), streak]),
            ("streak number day|night", lambda streak, n, _: [Term("run_length", "run_length", n.value), streak]),
            ("last|past|this|previous number span|day_mark", self._counted_back),
            ("last|past|this few span", lambda _, few, span: self._last(3, span)),
            ("past|last|this half span", lambda _, half, span: self._last(0.5, span)),
            (
                "past|last|this span",
                lambda _, span: self._last(1, span) if span.is_a("week|fortnight|month|year") else None,
            ),
            ("number year", lambda n, _: self._year(n)),
            ("number month_mark", lambda n, _: self._month_by_number(n)),
            ("number day_mark|th", lambda n, _: Term("ordinal", "ordinal", n.value)),
            ("number|ordinal to|and number|ordinal month_name", self._days_of_month),
            ("month_name number|ordinal to number|ordinal month_name?", self._month_then_days),
            ("number|ordinal month_name number?", self._day_first),
            ("month_name number|ordinal number?", self._month_first),
            ("window month_name", lambda year, month: self._in_year(year, self._month(month))),
            ("last|this? month_name", lambda _, month: self._month(month)),
            ("window window", lambda a, b: self._in_year(a, b) or self._in_year(b, a)),
            ("ordinal", self._day_of_this_month),
            ("window weekday", self._weekday_of),
            ("weekday window", lambda weekday, week: self._weekday_of(week, weekday)),
            ("last|past|this? weekday", lambda _, weekday: self._latest(WEEKDAYS.index(weekday.name))),
            ("number day|night weekly|monthly", lambda *_: Term("unknown", "unknown", "so many days a week")),
            ("over? number span", lambda _, n, span: self._last(n.value, span, bare=True)),
        ]

    def ranges(self) -> list[tuple[str, Builder]]:
        return [
            ("number", self._year),
            (
                "compare metric? window to window",
                lambda c, metric, one, _, other: [c, *filter(None, [metric]), one, _VERSUS, other],
            ),
            ("between window and|to window", lambda _, start, __, end: self._range(start, end)),
            ("since|from? window to window", lambda _, start, __, end: self._range(start, end)),
            ("since window", lambda _, start: self._since(start)),
            ("window onwards", lambda start, _: self._since(start)),
            ("from window started", lambda _, start, __: self._since(start)),
            ("over window", lambda _, window: window),
            ("above|below window", _than),
            # `until March` is not March.
            (
                "compare metric? to|and window",
                lambda c, metric, _, window: [c, *filter(None, [metric]), _VERSUS, window],
            ),
            ("to one_day|several_days", lambda *_: Term("unknown", "unknown", "until")),
            ("one_day night", self._night_of),
            ("previous span", lambda _, span: Term("earlier", "preceding_days", SPAN_DAYS[span.name])),
            ("span before", lambda span, _: Term("earlier", "earlier", SPAN_DAYS[span.name])),
        ]

    def window(self, start: date, end: date, arguments: Json | None = None, bare: bool = False) -> Term:
        name = "one_day" if start == end else "several_days"
        if start >= self.today:
            name = "today" if start == self.today else "future"
        arguments = arguments or {"start": start.isoformat(), "end": end.isoformat()}
        return Term("window", name, When(Window(start, end), arguments, bare))

    def before(self, anchor: Window, days: int) -> Term:
        """`the week before`, once it is known before what."""
        end = anchor.start - timedelta(1)
        is_calendar_month = days == SPAN_DAYS["month"] and anchor.start.day == 1
        return self.window(end.replace(day=1) if is_calendar_month else end - timedelta(days - 1), end)

    def _period(self, term: Term) -> Term | list[Term]:
        if term.name in get_args(Period):
            days = named_window(term.value, self.today, EARLIEST)
            window = self.window(days.start, days.end, {"period": term.name})
            return [window, Term("cue", "ever")] if term.name == "all_time" else window
        if term.name == "last_weekend":
            sunday = self._latest(WEEKDAYS.index("sun")).value.days.end
            return self.window(sunday - timedelta(1), sunday)
        if term.name == "week_before_last":
            return self._ago(2, "week")
        return self._ago({"day_before_yesterday": 2, "three_days_ago": 3, "tomorrow": -1}[term.name], "day")

    def _counted_back(self, which: Term, n: Term, span: Term) -> Term:
        if which.is_a("previous"):
            return Term("earlier", "preceding_days", self._length(n.value, span.name))
        return self._last(n.value, span)

    def _last(self, number: float, span: Term, bare: bool = False) -> Term:
        days = Window.ending(self.today - timedelta(1), self._length(number, span.name))
        return self.window(days.start, days.end, {"days": days.days}, bare)

    def _length(self, number: float, span: str) -> int:
        days = round(number * SPAN_DAYS[span])
        if not 0 < days <= LONGEST_DAYS:
            raise UnclearError(Sentence("Which days do you mean?", "你指的是哪几天？"))
        return days

    def _ago(self, number: float, span: str) -> Term:
        day = self.today - timedelta(self._length(number, span) if number > 0 else number)
        if span == "week":
            monday = day - timedelta(day.weekday())
            return self.window(monday, monday + timedelta(6))
        if span in ("month", "year"):
            months = self.today.year * 12 + self.today.month - 1 - round(number * (12 if span == "year" else 1))
            return self._whole_month(months // 12, months % 12 + 1)
        return self.window(day, day)

    def _written(self, term: Term) -> Term:
        one, two, *rest = parts = [int(part) for part in re.split(r"[-/.]", term.value)]
        if one > 31 and rest:
            return self._day(*parts)
        if one != two and max(one, two) <= len(MONTHS):
            raise UnclearError(_EITHER_ORDER)
        year = None if not rest else rest[0] + 2000 if rest[0] < 100 else rest[0]
        return self._day(year, min(one, two), max(one, two))

    def _day(self, year: int | None, month: int, day: int) -> Term:
        """With no year, the latest such day."""
        if year is None:
            year = self.today.year - ((month, day) > (self.today.month, self.today.day))
        try:
            found = date(year, month, day)
        except (ValueError, OverflowError):
            raise UnclearError(_NO_SUCH_DATE) from None
        if found < EARLIEST:
            raise UnclearError(_NO_SUCH_DATE)
        return self.window(found, found)

    def _day_first(self, day: Term, month: Term, year: Term | None) -> Term | list[Term] | None:
        return None if self._is_year(day) else self._month_first(month, day, year)

    def _month_first(self, month: Term, day: Term, year: Term | None) -> Term | list[Term] | None:
        number = MONTHS.index(month.name) + 1
        if self._is_year(day):
            return [self._whole_month(int(day.value), number), *filter(None, [year])]
        if day.value >= 100:
            return None
        if year and self._is_year(year):
            return self._day(int(year.value), number, int(day.value))
        return [self._day(None, number, int(day.value)), *filter(None, [year])]

    def _days_of_month(self, start: Term, to: Term, end: Term, month: Term) -> list[Term] | None:
        return [month, start, to, month, end] if to.is_a("to") and start.value < end.value <= 31 else None

    def _month_then_days(self, month: Term, start: Term, to: Term, end: Term, other: Term | None) -> list[Term]:
        return [month, start, to, other or month, end]

    def _day_of_this_month(self, day: Term) -> Term:
        month = self.today if day.value <= self.today.day else self.today.replace(day=1) - timedelta(1)
        return self._day(month.year, month.month, int(day.value))

    def _month_by_number(self, number: Term) -> Term:
        if not 1 <= number.value <= len(MONTHS):
            raise UnclearError(_NO_SUCH_DATE)
        return Term("month_name", MONTHS[int(number.value) - 1])

    def _month(self, month: Term) -> Term:
        number = MONTHS.index(month.name) + 1
        return self._whole_month(self.today.year - (number > self.today.month), number)

    def _whole_month(self, year: int, month: int) -> Term:
        return self.window(date(year, month, 1), date(year, month, monthrange(year, month)[1]))

    def _is_year(self, number: Term) -> bool:
        return number.value in range(self.today.year - YEARS_BACK, self.today.year + YEARS_BACK)

    def _year(self, number: Term) -> Term | None:
        year = int(number.value)
        return self.window(date(year, 1, 1), date(year, 12, 31)) if self._is_year(number) else None

    def _in_year(self, year: Term, part: Term) -> Term | None:
        """`March last year`, `2025年3月5日`."""
        whole, days = year.value.days, part.value.days
        is_year = (whole.start.month, whole.start.day) == (1, 1) and whole.end in (
            self.today,
            date(whole.start.year, 12, 31),
        )
        if not is_year or "start" not in part.value.arguments or days.days > 31:
            return None
        if days.days == 1:
            return self._day(whole.start.year, days.start.month, days.start.day)
        return self._whole_month(whole.start.year, days.start.month)

    def _latest(self, weekday: int) -> Term:
        return self._ago((self.today.weekday() - weekday - 1) % 7 + 1, "day")

    def _weekday_of(self, week: Term, weekday: Term) -> Term | None:
        days = week.value.days
        if days.start.weekday() or days.days > 7:
            return None
        day = days.start + timedelta(WEEKDAYS.index(weekday.name))
        return self.window(day, day)

    def _range(self, start: Term, end: Term) -> Term:
        first, last = start.value.days.start, end.value.days.end
        if last < first and start.value.days.end.year == self.today.year and last.month < first.month - 6:
            # `November to February` runs over a new year.
            first = first.replace(year=first.year - 1)
        if last < first:
            raise UnclearError(_BACKWARDS)
        return self.window(first, last)

    def _since(self, start: Term) -> Term:
        first = start.value.days.start
        return self.window(first, max(first, self.today), {"start": first.isoformat()})

    def _night_of(self, day: Term, night: Term) -> list[Term]:
        """Friday night is filed under Saturday."""
        morning = day.value.days.start + timedelta(1)
        return [Term("time", "last_night") if morning == self.today else self.window(morning, morning), night]
