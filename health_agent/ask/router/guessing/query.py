"""A question as one value: its kind, its subject, and the slots that the grammar read in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from itertools import pairwise

from health_agent.ask.router.grammar.calendar import SPAN_DAYS, as_deadline, noting
from health_agent.ask.router.grammar.day_kinds import DayCondition, as_a_cause
from health_agent.ask.router.grammar.quantities import MASS, Quantity, opposite, quantity_term
from health_agent.ask.router.guessing.questions import Subject, questions
from health_agent.ask.router.slots.amounts import is_a_count
from health_agent.ask.router.slots.goals import is_a_body_weight
from health_agent.ask.router.terms import ABSENT, Term, first
from health_agent.core.catalog import CATALOG
from health_agent.core.window import Window

DAYS = "one_day|several_days|last_night"
# How long after an illness or a trip a metric is shown, for someone who asks when it came back.
AFTERMATH_DAYS = 10
UNLOGGED_LIFT = "unlogged_lift"
# Each narrows a question, so an answer that goes without one is not the answer.
_NARROWING = f"{DAYS}|threshold|day_kind|lift|except|meal|unread|undated|vacation|someone_else|ordinal_rank"
# In the story around a question, the rest are only colour.
_WORTH_NAMING = f"{DAYS}|threshold|quantity|except"
# In a story they are too common to say what is asked: `I signed up`, `it was a change`.
_OF_THE_ASKING = "more|less|compare|trend|usual|mean|which|when|best|how_long|after|not|over|and|last|past|week|month"
# These ask about days that pass a limit, so any number is one, and a stray `not` turns them round.
_COUNTING = ("count", "which_days", "streak")
# These take their days from the story too: `last week was rough, how did I sleep?`
_FROM_THE_STORY = {
    **dict.fromkeys(("value", "effect", "foods", "macros", "sleep_stages", "sleep_timing"), DAYS),
    **dict.fromkeys(("total", "count", "which_days", "highest", "lowest", "compare", "review"), "several_days"),
    **dict.fromkeys(("weight_change", "deficit", "top_foods", "logging", "range", "missing"), "several_days"),
    **dict.fromkeys(("one_food", "usual_foods", "activities", "lifts_compared", "wins", "gap"), "several_days"),
    **dict.fromkeys(("volume", "episode", "sets", "why", "unusual"), "one_day|several_days"),
    **dict.fromkeys(("enough", "trend", "steady", "insights", "pace", "vague"), "several_days"),
}
# To the rest, `today` says only when it is asked.
_OF_TODAY = ("value", "total", "foods", "macros")
_FILTERED_BY_A_TAG = ("value", "total", "highest", "lowest", "compare", "count", "enough", "vague", "range")
# A small number beside one of these says how many to list.
_RANKING = "highest|lowest|best|worst|longest|last|past|latest|which_days|food_source|most_often"
# Chinese says 一点 for `a little`, and English `one of those days`.
_SMALLEST_BARE_NUMBER = 3


@dataclass(frozen=True)
class Query:
    kind: str
    subject: str
    # Of the clause that asks, and of the story around it.
    asked: Sequence[Term] = ()
    told: Sequence[Term] = ()
    # How far its kind can be trusted, the kinds to fall back on, and those that came closest.
    is_sure: bool = False
    also_likely: Sequence[str] = ()
    runners_up: Sequence[str] = ()

    @property
    def topic(self) -> Subject:
        return questions().subjects[self.subject]

    @property
    def has_an_unlogged_lift(self) -> bool:
        return bool(self._first(UNLOGGED_LIFT))

    @property
    def about_a_stand_in(self) -> "Query | None":
        """`Which day am I most recovered?` is asked of the HRV, as recovery has no figure of its own."""
        if not (name := self.topic.stand_in) or "metric" in self.slots:
            return None
        standing_in = replace(self)
        vars(standing_in)["slots"] = self.slots | {"metric": Term("metric", name, name)}
        return standing_in

    def meets(self, trigger: Sequence[str]) -> bool:
        story = [term for term in self.told if not term.is_a("metric") or self._is_own(term)]
        story = [term for term in story if self.kind == "what_if" or not term.is_a(_OF_THE_ASKING)]
        filled = [term for name, term in self.slots.items() if name != "other"]
        subject, terms = Term("any", self.subject), [*self.asked, *story, *filled]
        # `Did my pace improve as I lost weight?` has the term `weight`, and is not about it.
        if trigger and questions().subjects.keys() >= set(trigger[0].split("|")) and not subject.is_a(trigger[0]):
            return False
        return all(first([subject, *terms], symbols) for symbols in trigger)

    @cached_property
    def slots(self) -> dict[str, Term]:
        metric, spell, days = self._metric, self._spell, self._days
        amounts = [_as_an_amount(term) for term in (*reversed(self.asked), *reversed(self.told))]
        weights = [one for one in amounts if one.is_a("mass|plain") and is_a_body_weight(one.value)]
        other = next((one for one in self._all("metric") if one != metric and not self._is_own(one)), None)
        only, occasion = self._only, spell or (self._first("occasion") if self.kind == "episode" else None)
        found = {
            "metric": metric,
            "other": other,
            "activity": self._own("activity") or self._first("activity") or self._usual("activity"),
            "lift": self._first("lift"),
            "muscle": self._first("muscle_group") or next((one.value for one in self._all("by_muscle")), None),
            "tried": self._first("tried"),
            "tag": self._first("tag"),
            "absent": self._first(ABSENT),
            "days": next(iter(days), None),
            "against": next(iter(days[1:]), None),
            "then": next((one for one in days if one.is_a("window") and _is_over(one)), None),
            "since": next((_since(one) for one in days if one.is_a("window") and self._has_a_start(one)), None),
            "episode": spell,
            "aftermath": occasion and _and_after(occasion),
            "food": self._first("food_name"),
            "energy": next((one for one in amounts if one.is_a("in_kcal|plain")), None),
            "deadline": next(filter(None, map(as_deadline, self._all("deadline|window"))), None),
            "only": only,
            "weekdays": only if only and len(only.value.arguments.get("weekdays", ())) == 1 else None,
            "cause": only or self._cause,
            "limit": self._limit,
            "count": self._count,
            "total": next((one for one in amounts if one.is_a("quantity") and one.value.number >= 100), None),
            "goal": next(iter(weights), None),
            "change": next((one for one in amounts if one.is_a("mass") and one not in weights), None),
            "reps": next(
                (n for n, word in pairwise(self.asked) if n.is_a("plain") and word.is_a("reps|rep_max")), None
            ),
            "unit": first(self.asked, f"{MASS}|km|mi"),
        }
        return {name: term for name, term in found.items() if term}

    def left_out(self, used: Iterable[str], trigger: Sequence[str] = ()) -> list[Term]:
        """The numbers, dates and filters that were read, and that neither these slots nor the trigger hold."""
        held = [self.slots[name] for name in used]
        read = [
            one for one in self._all(f"{_NARROWING}|quantity|deadline") if one in self.asked or one.is_a(_WORTH_NAMING)
        ]
        if self.kind in _COUNTING and (negation := first(self.asked, "not")):
            read += [] if "limit" in used and self._is_negated else [negation]
        kept = [one for one in read if not any(_holds(slot, one) or _is_spelled_out_by(one, slot) for slot in held)]
        kept = [one for one in kept if one.is_a("window|quantity|threshold") or not any(map(one.is_a, trigger))]
        if self.kind in ("link", "compare", "sleep_debt") and {"only", "cause"} & set(used):
            # One kind of day is set against all the others, however those were named.
            kept = [one for one in kept if not one.is_a("day_kind")]
        return [one for one in kept if not self._says_nothing(one)]

    def is_narrowed_by(self, term: Term) -> bool:
        return term in self.asked and term.is_a(f"{_NARROWING}|not")

    def _says_nothing(self, term: Term) -> bool:
        if term.is_a("plain"):
            return bool(term.value.number < _SMALLEST_BARE_NUMBER)
        period = term.value.arguments.get("period") if term.is_a("window") else term.name
        is_now = self.kind in questions().of_the_present and period in ("this_week", "yesterday", "last_night")
        return is_now or (period == "all_time" and self.kind not in _FROM_THE_STORY)

    @property
    def _metric(self) -> Term | None:
        return self._own("metric") or self._usual("metric")

    @property
    def _days(self) -> list[Term]:
        """The windows that the question is about, the likeliest first."""
        # In `which month was best? I bet it was August`, the story only guesses at the answer.
        is_asking_when = self.kind in ("highest", "lowest") and first(self.asked, "which|when|by_month|day|per_day")
        is_complete = is_asking_when or first(self.asked, "record|ever" if self.kind != "compare" else "day_kind")
        from_the_story = "" if is_complete else _FROM_THE_STORY.get(self.kind, "")
        days = [one for one in self._all(DAYS) if one in self.asked or one.is_a(from_the_story)]
        days = [one for one in days if not any(_is_spelled_out_by(one, other) for other in days)]
        days = [one for one in days if not self._is_a_mere_length(one)]
        # In a story, `Christmas shopping last Saturday` is about the Saturday.
        days.sort(key=lambda one: (one not in self.asked, one not in self.asked and one.is_a("occasion")))
        # `Was Tuesday my best day this month?`
        days.sort(key=lambda one: self.kind in ("highest", "lowest") and one.is_a("one_day"))
        return days or [one for one in self.asked if one.is_a("today") and self.kind in _OF_TODAY]

    def _is_a_mere_length(self, term: Term) -> bool:
        """`3 days of lifting a week`, `two nights of drink in a row` and `a 7 day moving average` are no windows."""
        if not term.is_a("window"):
            return False
        is_short = term.value.days.days <= SPAN_DAYS["week"]
        if not term.value.is_bare_length:
            return is_short and self.kind == "weekday" and "start" in term.value.arguments
        is_of_habits = self.kind in ("link", "weekday", "one_food") or first(self.asked, "weekly|day_kind|streak")
        return bool(first(self.asked, "moving_average") or (is_of_habits and is_short))

    def _has_a_start(self, window: Term) -> bool:
        """`I have had cold showers for a month` says when they began."""
        return "start" in window.value.arguments or self.kind in ("effect", "compare")

    @property
    def _spell(self) -> Term | None:
        return next((one for one in self._all("occasion") if one.value.tag), None)

    @property
    def _only(self) -> Term | None:
        kinds = self._all("day_kind") if self.kind in ("link", "compare", "why", "weekday") else self.asked
        others = [one for one in kinds if one.is_a("day_kind") and not self._is_about_itself(one)]
        # In `does my Friday wine hurt my sleep?` it is the wine that is suspected.
        others = [one for one in others if "weekdays" not in one.value.arguments or not self._is_blamed_on_a_tag]
        return next(iter(others), None) or self._tagged_days

    @property
    def _is_blamed_on_a_tag(self) -> bool:
        return self.kind == "link" and bool(self._first("tag"))

    @property
    def _tagged_days(self) -> Term | None:
        """`How far did I walk on my travel days?`"""
        tag = first(self.asked, "tag")
        if not (tag and self.subject != "other" and self.kind in _FILTERED_BY_A_TAG):
            return None
        is_left_out = first(self.asked[: self.asked.index(tag)][-2:], "except|not")
        return Term(
            "day_kind", "day_kind", DayCondition({"except_tags": [tag.value]} if is_left_out else {"tag": tag.value})
        )

    @property
    def _cause(self) -> Term | None:
        """Of `does drink slow my runs?`, the days after drink."""
        others = (one for one in self._all("tag|metric|activity|lift|muscle_group") if not self._is_own(one))
        return next(filter(None, map(as_a_cause, others)), None)

    def _is_about_itself(self, kind: Term) -> bool:
        """In `which nights did I sleep badly?` the bad nights are what is asked for, and no filter."""
        return bool(kind.value.limits and self._metric and kind.value.arguments["metric"] == self._metric.value)

    @property
    def _limit(self) -> Term | None:
        own = [one.value.limits for one in self._all("day_kind") if self._is_about_itself(one)]
        limit = self._first("threshold") or (_threshold(own[0]) if own else self._bare_limit())
        return _threshold(opposite(limit.value)) if limit and self._is_negated else limit

    @property
    def _is_negated(self) -> bool:
        """The grammar turns a limit round only where the `not` stands next to it."""
        order = [term for term in self.asked if term.is_a("not|threshold|quantity")]
        is_single = len(order) == 2 and (not order[1].is_a("threshold") or len(order[1].value) == 1)
        return self.kind in _COUNTING and is_single and order[0].is_a("not") and not order[1].is_a("not")

    @property
    def _count(self) -> Term | None:
        beside = [pair for two in pairwise(self.asked) for pair in (two, two[::-1])]
        numbers = (n for n, word in beside if n.is_a("plain") and word.is_a(_RANKING))
        return next((n for n in numbers if is_a_count(n.value.number)), None)

    def _all(self, symbols: str) -> list[Term]:
        found = [term for term in (*self.asked, *self.told) if term.is_a(symbols)]
        return [term for n, term in enumerate(found) if term not in found[:n]]

    def _first(self, symbols: str) -> Term | None:
        return first([*self.asked, *self.told], symbols)

    def _is_own(self, term: Term) -> bool:
        return term.is_a("|".join(self.topic.terms))

    def _own(self, kind: str) -> Term | None:
        """Of the subject's terms, the narrowest that the question names: deep sleep before sleep."""
        # `My cardio fitness dipped. Was I running less?` is about the running.
        is_named = first(self.asked, "activity") and self.subject == "cardio"
        named = (
            term
            for terms in (self.asked, () if is_named else self.told)
            for symbol in self.topic.terms
            for term in terms
            if term.kind == kind and term.is_a(symbol)
        )
        return next(named, None)

    def _usual(self, kind: str) -> Term | None:
        name = self.topic.usual
        return Term(kind, name, name) if name and (name in CATALOG) == (kind == "metric") else None

    def _bare_limit(self) -> Term | None:
        """`how often do I crack 10k?`"""
        amounts = [one for one in self.asked if one.is_a("quantity") and one.value.number >= _SMALLEST_BARE_NUMBER]
        is_wanted = amounts and self.kind in (*_COUNTING, "latest", "first") and amounts[0] != self._count
        return _threshold({"at_least": amounts[0].value}) if is_wanted else None


def _threshold(limits: dict[str, Quantity]) -> Term:
    return Term("threshold", "threshold", limits)


def _as_an_amount(term: Term) -> Term:
    """`when will I be under 80?` has a goal, which the grammar took for a limit."""
    return quantity_term(next(iter(term.value.values()))) if term.is_a("threshold") else term


def _is_over(window: Term) -> bool:
    """Whether the present can be set against it, as it cannot against `the last two weeks`."""
    return "end" in window.value.arguments or window.value.arguments.get("period", "").startswith(("last", "while"))


def _since(window: Term) -> Term:
    return noting(window, arguments={"start": window.value.days.start.isoformat()})


def _and_after(spell: Term) -> Term:
    days = Window(spell.value.days.start, spell.value.days.end + timedelta(AFTERMATH_DAYS))
    return noting(spell, days=days)


def _is_spelled_out_by(name: Term, dates: Term) -> bool:
    """`over the summer, 22 July to 31 August` is one stretch."""
    is_given_in_dates = dates.is_a("window") and not dates.is_a("occasion") and "end" in dates.value.arguments
    return name.is_a("occasion") and is_given_in_dates and dates.value.days.start in name.value.days


def _holds(slot: Term, term: Term) -> bool:
    """A limit may have been made of a number or a kind of day, a goal of a limit, and a deadline of a window."""
    if slot.is_a("threshold|quantity") and (amounts := _amounts_in(term)):
        return amounts == _amounts_in(slot)
    if slot.is_a("occasion") and term.is_a("occasion"):
        return bool(slot.value.days.start == term.value.days.start)
    return slot == term or (slot.is_a("window|deadline") and term.is_a("window") and slot.value.days == term.value.days)


def _amounts_in(term: Term) -> list[Quantity]:
    if term.is_a("quantity"):
        return [term.value]
    limits = term.value if term.is_a("threshold") else term.value.limits if term.is_a("day_kind") else {}
    return list(limits.values())
