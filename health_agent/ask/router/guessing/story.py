"""Reads the terms of the clause of a message that asks, and those of the story around it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from typing import cast

from health_agent.ask.router.grammar.calendar import as_deadline
from health_agent.ask.router.grammar.day_kinds import DAY_KINDS, as_conditions, as_habits
from health_agent.ask.router.guessing.labelling import NAMING
from health_agent.ask.router.guessing.query import UNLOGGED_LIFT
from health_agent.ask.router.reader import Reader
from health_agent.ask.router.terms import Term, first, rewritten
from health_agent.core.catalog import is_of_the_night
from health_agent.core.lift_names import movement_and_equipment
from health_agent.core.tags import LASTING_TAGS
from health_agent.language.features import clauses_of

SOON = timedelta(125)

_OF_THE_PAST = ("effect", "why", "episode", "compare", "weight_change")
_OF_THE_FUTURE = (
    *("next_step", "plan", "improve", "adjust", "eat_target", "lift_next", "left_today", "what_if"),
    *("goal_date", "lift_goal", "race", "keep_off"),
)
_OF_A_CHANGE = ("trend", "compare", "weight_change")
_OF_A_COURSE = ("total", "count", "weight_change", "steady")
_OF_HABITS = ("weekday", "link")
_HABITUALLY = re.compile(
    r"\b(do i|does my|always|every|normally|usually|(mon|tues|wednes|thurs|fri|satur|sun)days)\b"
    r"|一般|通常|平时|总是|老是|每"
)
_OF_A_TOPIC = ("review", "vague")
_AS_MUCH_AS = re.compile(r"\b(as \w+ as|back to)\b")
_UP_TO_NOW = re.compile(r"\b(have|has|is|am)\b")
_WHEN_LAST = re.compile(r"\b(i|you) last\b")
_POINTS_BACK = re.compile(r"\b(that|it|this|them|really|true|right|lying|agree)\b|是不是真|对[吗不吧]|是[吗吧]|真的")


@dataclass(frozen=True)
class StoryReader:
    reader: Reader

    def asked_and_told(
        self, text: str, asking: str, earlier: Sequence[Term], kind: str
    ) -> tuple[list[Term], list[Term]]:
        asked = self._as_asked(self.terms(asking, earlier), asking, kind)
        story = [self._as_told(self.terms(one, earlier), asking, kind) for one in clauses_of(text) if one != asking]
        then = first((term for terms in story for term in terms), "one_day|several_days")
        if then and (meant := self._counted_from(then, asking)):
            asked, story = meant, [[term for term in terms if term != then] for terms in story]
        # `I tried to cut back on wine. Did I really?` asks about what went before.
        is_hollow = not first(asked, NAMING) and (_POINTS_BACK.search(asking) or not asked)
        if is_hollow and (meant := next((terms for terms in reversed(story) if first(terms, NAMING)), None)):
            asked, story = [*asked, *meant], [terms for terms in story if terms is not meant]
        told = [term for terms in story for term in terms]
        if kind not in _OF_THE_PAST:
            told = list(map(self._looking_ahead, told))
        if kind in _OF_THE_FUTURE:
            asked = list(map(self._looking_ahead, asked))
        if kind in _OF_HABITS or _HABITUALLY.search(text):
            asked, told = as_habits(asked), as_habits(told)
        return self._of_a_spell(asked, told) if kind == "episode" else (asked, told)

    def terms(self, clause: str, earlier: Sequence[Term] = ()) -> list[Term]:
        terms = self.reader.compounded(self.reader.terms(clause, earlier), implying=True)
        # `since the move` is a date, though the grammar cannot say which.
        unread = [
            Term("time", "unread")
            for lead, word in pairwise(terms)
            if lead.is_a("since" if _WHEN_LAST.search(clause) else "last|since")
            and word.is_a("unknown")
            and word.value.isascii()
        ]
        # With its unknown words gone, `after a few cheeky beers` is a kind of day too.
        return [*rewritten([term for term in _with_equipment(terms) if not term.is_a("unknown")], DAY_KINDS), *unread]

    def _as_asked(self, terms: list[Term], asking: str, kind: str) -> list[Term]:
        if kind == "link":
            return as_conditions(terms)
        if kind in _OF_A_CHANGE and _AS_MUCH_AS.search(asking):
            return [*terms, Term("cue", "versus")]
        if kind in _OF_A_TOPIC and first(terms, NAMING) and not first(terms, "window"):
            # `my year in lifting`
            return [self.reader.calendar.last(1, one) if one.is_a("week|month|year") else one for one in terms]
        return terms

    def _as_told(self, terms: list[Term], asking: str, kind: str) -> list[Term]:
        """`I took up running in June. Am I improving?` is about the time since June."""
        is_up_to_now = kind == "trend" or (kind == "weight_change" and _UP_TO_NOW.search(asking))
        if not (is_up_to_now or (kind in _OF_A_COURSE and first(terms, "started"))):
            return terms
        return [self.reader.calendar.since(one.value.beginning) if _is_dated(one) else one for one in terms]

    def _counted_from(self, then: Term, asking: str) -> list[Term] | None:
        """The question's terms, if it counts from a day of the story: `how far since?`, `and the morning after?`"""
        calendar, asked = self.reader.calendar, self.terms(asking)
        if first(asked, "one_day|several_days"):
            return None
        if first(asked[-1:], "since|afterwards|after") or first(asked, "onwards"):
            meant = calendar.since(then.value.beginning)
        elif first(asked, "on_next_day") and then.is_a("one_day"):
            meant = calendar.after(then.value.days)
        elif before := first(asked, "earlier"):
            # A night is filed under the morning on which it ends.
            is_of_sleep = before.value == 1 and any(is_of_the_night(t.value) for t in asked if t.is_a("metric"))
            meant = then if is_of_sleep else calendar.before(then.value.days, before.value)
        else:
            return None
        return [*(term for term in asked if not term.is_a("on_next_day|earlier")), meant]

    def _looking_ahead(self, term: Term) -> Term:
        """`I have a wedding in April`, said in March, is not about last April."""
        today = self.reader.calendar.today
        is_soon = term.is_a("window") and term.value.next_start and term.value.next_start - today < SOON
        return (as_deadline(term) if is_soon else None) or term

    def _of_a_spell(self, asked: list[Term], told: list[Term]) -> tuple[list[Term], list[Term]]:
        """`that cold in November` is the latest illness, unless that was not in November."""
        dated = [term for term in (*asked, *told) if _is_a_window(term) and not tag_of(term)]
        asking, telling = (
            [one for term in terms if term not in dated for one in self._as_a_spell(term)] for terms in (asked, told)
        )
        spell = first([*asking, *telling], "occasion")
        is_then = spell and all(spell.value.days.start in one.value.days for one in dated)
        return (asking, telling) if is_then else (asked, told)

    def _as_a_spell(self, term: Term) -> list[Term]:
        """An illness or a trip is one stretch of days, where a drink is not."""
        tag = term.value if term.is_a("tag") else tag_of(term)
        if tag not in LASTING_TAGS or not (spell := self.reader.occasions.spell(tag)):
            return [term]
        is_afterwards = term.value.arguments.get("day_before") if term.is_a("day_kind") else _is_a_window(term)
        return [spell, Term("cue", "after")] if is_afterwards and term != spell else [spell]


def tag_of(term: Term) -> str | None:
    """Of a kind of day, or of days that a tag gave."""
    if term.is_a("day_kind"):
        return cast(str | None, term.value.arguments.get("tag"))
    return term.value.tag if term.is_a("window") else None


def _is_a_window(term: Term) -> bool:
    return term.is_a("one_day|several_days")


def _is_dated(term: Term) -> bool:
    return _is_a_window(term) and "start" in term.value.arguments and not term.value.tag


def _with_equipment(terms: Sequence[Term]) -> Iterator[Term]:
    """A dumbbell squat is not the squat, even for someone whose log has never heard of dumbbells."""
    kit = any(term.is_a("unknown") and movement_and_equipment(term.value)[1] for term in terms)
    for term in terms:
        yield Term("lift", UNLOGGED_LIFT) if kit and term.is_a("lift") else term
