"""Is a figure told of the day or the days that it is of?"""

import re
from datetime import date, timedelta

from health_agent.core.calls import Fact
from health_agent.core.window import Window
from health_agent.rules.guard import stance
from health_agent.rules.guard.ledger import Entry, Ledger
from health_agent.rules.guard.line import Line
from health_agent.rules.guard.rounding import SPARE_DAYS
from health_agent.rules.guard.setting import Setting
from health_agent.rules.guard.text import Span, ending, just_before, next_up, words
from health_agent.rules.guard.times import When
from health_agent.rules.guard.vocabulary import STATISTICS

# "In June" may be said of a window that lies mostly in June.
MOSTLY = 0.75
_TIMELESS = ("target", "guideline", "given", "baseline")
_DAY_COUNTS = ("with_data", "counted", "fully_logged", "evidence.days.value")
_NIGHT_OF, _NIGHT = ending("night of(?: the)?"), next_up("night|evening|[那当]?[晚夜]")
_LEFT_OUT = words("exclud[a-z]+|left out|leav[a-z]+ out|apart from|except|aside|不含|不包括|除了?")
_NEW_THOUGHT = words("but|while|whereas|however|[;；]|但|不过|而")
_OPENING = words(r"\W{0,4}(?:so far |as of |for |截至|到)?")
_ALONE = re.compile(r"\s?[,，]\s?")
_DAYS_BACK = {"today": 0, "last_night": 0, "yesterday": 1, "day_before": 2}


def said_when(setting: Setting) -> list[When]:
    line, figure = setting.line, setting.figure

    def usable(of: Line) -> list[When]:
        return [when for when in of.whens if of is not line or _is_meant(setting, when)]

    if near := setting.near(usable):
        return near
    earlier = setting.unclaimed(usable(line))
    if earlier and not _NEW_THOUGHT.search(line.text, earlier[-1].end, figure.start):
        return earlier
    # "You averaged 2,050 kcal a day, 3 to 30 June."
    trailing = [when for when in usable(line) if when.start > figure.end and when.first < when.last]
    return [
        when
        for when in trailing
        if not setting.following and _ALONE.fullmatch(line.bare[figure.end : when.start].strip())
    ]


def _is_meant(setting: Setting, when: When) -> bool:
    line, clause = setting.line, setting.line.clause_at(when.start)
    if when.overlaps(setting.figure) or line.says(_LEFT_OUT, Span(clause.start, when.start)):
        return False
    if when.name != "today":
        return True
    # In "you can train today: your pulse is 57.6" the day belongs to the advice.
    is_apart = clause != setting.clause or ":" in line.text[when.end : setting.span.start]
    return not (line.says(stance.DENIED, clause) or (is_apart and not _OPENING.fullmatch(line.text, 0, when.start)))


def when_objection(setting: Setting, entry: Entry, ledger: Ledger, today: date) -> str | None:
    fact = entry.fact
    if fact.statistic in _TIMELESS or fact.of in ("window", "list") or not (said := said_when(setting)):
        return None
    if day := day_of(fact):
        return None if any(_names_day(when, day, fact, setting.line, today) for when in said) else f"of {day}"
    if not fact.window or any(_names_window(when, entry, setting, ledger, today) for when in said):
        return None
    return f"of the {fact.window.days} days from {fact.window.start} to {fact.window.end}"


def day_of(fact: Fact) -> date | None:
    return fact.day or (fact.window.start if fact.window and fact.window.days == 1 else None)


def _names_day(when: When, day: date, fact: Fact, line: Line, today: date) -> bool:
    is_night = fact.of.startswith("sleep") or fact.of in ("bedtime", "waking", "time_in_bed")
    # A night is filed under the day it ends, and people name it by the day it began.
    by_evening = is_night and bool(just_before(_NIGHT_OF, line.text, when.start) or _NIGHT.match(line.text, when.end))
    days = [day, day - timedelta(1)] if by_evening else [day]
    if when.is_edge or when.kind == "length" or when.name == "earlier":
        return True
    if when.kind == "weekday":
        return any(str(one.weekday()) == when.name for one in days)
    if when.name in _DAYS_BACK:
        back = (today - day).days
        if when.name == "last_night":
            return back == (0 if is_night else 1)
        is_standing = "trend" in fact.path and when.name == "today"
        return back == _DAYS_BACK[when.name] or is_standing or (is_night and back + 1 == _DAYS_BACK[when.name])
    return any(one in window for one in days for window in windows_named(when, day, today))


def _names_window(when: When, entry: Entry, setting: Setting, ledger: Ledger, today: date) -> bool:
    fact, window = entry.fact, entry.fact.window
    assert window
    # A trend weight is of the window's end, and stands until the next weigh-in.
    is_standing = fact.of == "weight" and fact.statistic == "value"
    is_count = fact.statistic == "count"
    if when.name == "earlier":
        return not fact.path.startswith("first.") or when.is_edge or bool(setting.line.says(_COMPARING))
    if when.kind == "length":
        return is_standing or _has_length(when, entry, ledger)
    if when.kind == "weekday" or when.name in _DAYS_BACK:
        is_a_mean = any(cue.meaning in ("mean", "trend") for cue in setting.near(lambda line: line.cues(STATISTICS)))
        is_rate = fact.unit.endswith(("/day", "/week")) and fact.of != "intake"
        return when.is_edge or is_standing or is_count or ((is_a_mean or is_rate) and when.name == "today")
    named = windows_named(when, window.end, today)
    if named[0].start > today or (fact.statistic == "change" and fact.path.startswith("difference")):
        return True
    if when.kind == "days" and when.first == when.last:
        is_an_end = min(abs((named[0].start - end).days) for end in (window.start, window.end)) <= 1
        return is_count or (is_an_end and (when.is_edge or is_standing or _is_bucket(entry)))
    if is_standing or (when.is_edge and when.kind != "days"):
        return True
    if is_count and "length" in fact.path and any(window.start in one and window.end in one for one in named):
        return True
    return any(_is_about(window, one, when) for one in named)


_COMPARING = words("than|from|vs|versus|compared|against|比")


def _is_bucket(entry: Entry) -> bool:
    """ "The week of 8 June"."""
    return entry.fact.path.startswith("points.")


def _has_length(when: When, entry: Entry, ledger: Ledger) -> bool:
    fewest, most = when.days
    spare = SPARE_DAYS if most >= 28 and most % 7 == 0 else 0
    own = [entry.fact.window.days] if entry.fact.window else []
    if entry.fact.statistic == "count" or _is_bucket(entry):
        own.append(ledger.calls[entry.call].result["window"]["days"])
    # "Over 12 days" may be the days that had data.
    counts = [
        other.fact.value
        for other in ledger.entries
        if other.call == entry.call and other.fact.window == entry.fact.window and other.fact.path.endswith(_DAY_COUNTS)
    ]
    return any(fewest - spare <= days <= most + spare for days in own) or fewest in counts


def _is_about(window: Window, named: Window, when: When) -> bool:
    if when.kind == "days":
        return window == named
    shared = (min(window.end, named.end) - max(window.start, named.start)).days + 1
    return shared >= MOSTLY * window.days and (shared >= MOSTLY * named.days or when.kind in ("month", "year"))


def covers(when: When, window: Window, other: Window | None) -> bool:
    """Whether dates, or words read from the later window's end, name `window` and not `other`."""
    if when.kind in ("length", "weekday", "impossible") or not other:
        return False
    named = windows_named(when, window.end, max(window.end, other.end) + timedelta(1))
    return any(_is_about(window, one, when) for one in named) and not any(_is_about(other, one, when) for one in named)


def windows_named(when: When, near: date, today: date) -> list[Window]:
    """What the words can mean: "last week" is the calendar's or the last seven days."""
    if when.kind == "impossible":
        return [Window(near, near)]
    if when.kind != "named":
        first, last = when.placed(near)
        return [Window(first, last if first > today else max(first, min(last, today) if when.kind != "days" else last))]
    yesterday = today - timedelta(1)
    monday, first, new_year = today - timedelta(today.weekday()), today.replace(day=1), today.replace(month=1, day=1)
    week, month, year = (Window.ending(yesterday, days) for days in (7, 30, 365))
    last_week = Window.ending(monday - timedelta(1), 7)
    last_month = Window((first - timedelta(1)).replace(day=1), first - timedelta(1))
    return {
        "past_week": [week, last_week],
        "last_week": [last_week, week, week.previous()],
        "this_week": [Window(monday, max(monday, yesterday)), week],
        "past_month": [month, last_month],
        "last_month": [last_month, month, month.previous()],
        "this_month": [Window(first, max(first, yesterday)), month],
        "past_year": [year],
        "last_year": [Window(new_year.replace(year=today.year - 1), new_year - timedelta(1)), year],
        "this_year": [Window(new_year, max(new_year, yesterday))],
    }.get(when.name, [Window.ending(today - timedelta(_DAYS_BACK.get(when.name, 0)), 1)])
