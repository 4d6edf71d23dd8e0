"""From a query to a question in the rules' own words, and to its plan."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from health_agent.ask.router.guessing.query import Query
from health_agent.ask.router.guessing.questions import OPTIONAL_SLOTS, Wording
from health_agent.ask.router.guessing.wording import as_it_was_said, in_words
from health_agent.ask.router.plan import Plan, TakenAs
from health_agent.ask.router.planning import Planner
from health_agent.ask.router.terms import Term
from health_agent.core.display import Display
from health_agent.language.sentence import Language, Sentence
from health_agent.language.tokens import normalised
from health_agent.language.voice import Voice


@dataclass(frozen=True)
class Rephraser:
    """The plan is that of the very words that are shown, so a reading is exact, and a suggestion can be pressed."""

    planner: Planner
    language: Language

    def plan(self, query: Query, wordings: Sequence[Wording]) -> Plan | None:
        """By the first wording that fits, with as many of the question's slots as the rules can honour in it."""
        for wording in wordings:
            if not (query.meets(wording.trigger) and wording.needed <= query.slots.keys()):
                continue
            for slots in _fewer_and_fewer(wording, query):
                question = self._worded(wording, query, slots)
                plan = self.planner.plan(normalised(question), None, loosely=True)
                if plan.understood and plan.route != "clarify":
                    return self._read_as(plan, question, query, query.left_out(slots, wording.trigger))
        return None

    def _worded(self, wording: Wording, query: Query, slots: set[str]) -> str:
        words = {name: in_words(query.slots[name], self.planner.rules) for name in slots}
        if "unit" in words:
            words["unit"] = Sentence("in {unit}", "（{unit}）", unit=words["unit"])
        return Voice(self.language, Display()).say(Sentence(*wording.templates(slots), **words))

    def _read_as(self, plan: Plan, question: str, query: Query, unused: Sequence[Term]) -> Plan:
        covered = [term for task in plan.all_tasks for term in task.terms]
        left_out = [term for term in unused if term not in covered]
        reading = TakenAs(
            question,
            left_out=[as_it_was_said(term, self.planner.rules) for term in left_out],
            is_partial=any(map(query.is_narrowed_by, left_out)),
        )
        # `Am I short of sleep?` may be read as `Do I get enough sleep?`, to which a yes means the opposite.
        return replace(plan, reading=reading, polar=None)


def _fewer_and_fewer(wording: Wording, query: Query) -> Iterator[set[str]]:
    slots = wording.slots & query.slots.keys()
    yield slots
    for optional in OPTIONAL_SLOTS:
        if optional in slots - wording.needed:
            yield (slots := slots - {optional})
