"""Questions of several parts: clauses, lists, conditions, and follow-ups that inherit the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from health_agent.ask.router.matching import Matcher
from health_agent.ask.router.plan import Condition, Task
from health_agent.ask.router.quantities import Quantity
from health_agent.ask.router.reader import Reader
from health_agent.ask.router.terms import Term, first
from health_agent.core.words import Sentence

SUBJECTS = "metric|topic|lift|activity"
MOST_CLAUSES = 6

_ASKS = r"(?:what|how|when|which|why|is|am|are|was|were|did|do|does|have|has|should|can|will|tell|show|give)\b"
_SENTENCE_BREAK = re.compile(rf"[?!;]|\.(?!\d)|,? (?:and then|and|then|also) (?={_ASKS})|,? ?(?:还有|另外|然后|顺便)")
_ANY_BREAK = re.compile(rf"{_SENTENCE_BREAK.pattern}|,| and ")
_CONTINUES = re.compile(r"^(?:(?:ok|okay|no|sorry)\W+)?(?:and|what about|how about|i meant?|same|what if)\b|^那|呢\W*$")
_IF = re.compile(
    r"(?:^|(?<=[.?!,] ))(?:only )?(?:if |如果|要是|假如|若)(?P<test>.+?)"
    r"(?:,? then |的话,?就?|,(?:就|那么?)?|就| (?=(?:tell|show|give|what|how)\b))(?P<then>.+?)"
    r"(?:[,.;]? ?(?:otherwise|else|if not|否则|不然)(?P<otherwise>.+))?$"
)
_TRAILING_IF = re.compile(r"(?P<then>.+?),? (?:but )?(?:only )?(?<!what )if (?P<test>.+)(?P<otherwise>)$")
_FINE = Task("say_fine", "lookup", [Sentence("Fine.", "没问题。")])


def split_condition(text: str) -> tuple[str, str, str] | None:
    """The test, what to do if it holds, and what to do if not."""
    match = _IF.match(text) or _TRAILING_IF.match(text)
    return (match["test"], match["then"], match["otherwise"] or "") if match else None


@dataclass(frozen=True)
class Interpreter:
    reader: Reader
    matcher: Matcher

    def tasks(self, text: str, earlier: Sequence[Term], loosely: bool = False) -> list[Task] | None:
        """The first way of cutting the text that leaves nothing unaccounted for."""
        sentences, pieces = _SENTENCE_BREAK.split(text), _ANY_BREAK.split(text)
        continues = bool(_CONTINUES.search(text))
        for clauses in ([text], sentences) if loosely else (sentences, [text], pieces):
            if len(clauses) <= MOST_CLAUSES and (tasks := self._each(clauses, earlier, continues, loosely)):
                return tasks
        return None

    def branch(self, text: str, earlier: Sequence[Term]) -> list[Task] | None:
        terms = self.matcher.meaningful(self.reader.terms(text, earlier))
        if all(term.is_a("fine") for term in terms):
            return [_FINE] if terms else []
        # Of the condition, a branch keeps the subject and the days. The limit was only for the test.
        return self.tasks(text, [term for term in earlier if term.is_a(f"{SUBJECTS}|window")])

    def condition(self, text: str, earlier: Sequence[Term]) -> Condition | None:
        terms = self.reader.compounded(self.reader.terms(text, earlier), implying=True)
        limit = first(terms, "threshold|run_length")
        if not (task := self.matcher.best([term for term in terms if term is not limit])) or not task.steps:
            return None
        if limit:
            limits = limit.value if limit.is_a("threshold") else {"at_least": Quantity(limit.value, "days")}
            return Condition(task, limits, sign=-1 if first(terms, "lose|deficit") else 1)
        outcomes = self.matcher.rules.intents[task.intent].holds
        outcome = next((one for one in outcomes if all(first(terms, symbols) for symbols in one.when)), None)
        return Condition(task, {}, outcome) if outcome else None

    def _each(self, clauses: list[str], earlier: Sequence[Term], continues: bool, loosely: bool) -> list[Task] | None:
        tasks: list[Task] = []
        for clause in clauses:
            terms = self.reader.terms(clause, earlier)
            if not self.matcher.meaningful(terms) and not (earlier and first(terms, "which")):
                continue
            if not (found := self._clause(terms, earlier, continues or bool(tasks), loosely, bool(tasks))):
                return None
            tasks, earlier = tasks + found, found[-1].terms
        return tasks

    def _clause(
        self, terms: list[Term], earlier: Sequence[Term], continues: bool, loosely: bool, same_question: bool
    ) -> list[Task] | None:
        readings = [terms]
        if earlier and not first(terms, SUBJECTS):
            readings.insert(0, _merged(terms, earlier))
        elif earlier and continues:
            # A full clause of the same question shares only its days: `how did I sleep last week, and what did I eat?`
            shared = [term for term in earlier if term.is_a("window")] if same_question else earlier
            readings.insert(0, _merged(terms, shared))
        if same_question and first(earlier, "highest|lowest|longest|latest") and not first(terms, "window|time"):
            readings.insert(
                0, [*terms, Term("time", "that_day", inherited=True)] if first(terms, "what_food") else readings[0]
            )
        for reading in readings:
            complete = self.reader.compounded(reading, implying=True)
            if task := self.matcher.best(complete, loosely):
                return [task]
            if tasks := self._listed(complete):
                return tasks
        return None

    def _listed(self, terms: list[Term]) -> list[Task] | None:
        """`average protein and carbs` is one question for each."""
        for symbols in (SUBJECTS, "window", "mean|median|sum|highest|lowest|deviation"):
            items = [term for term in terms if term.is_a(symbols)]
            if not 1 < len(items) <= MOST_CLAUSES:
                continue
            between = terms[terms.index(items[0]) : terms.index(items[-1])]
            if first(between, "and") and all(term in items or term.is_a("and") for term in between):
                tasks = [self.matcher.best([t for t in terms if t is item or t not in items]) for item in items]
                if all(tasks):
                    return list(filter(None, tasks))
        return None


def _merged(terms: list[Term], earlier: Sequence[Term]) -> list[Term]:
    """What is said now replaces its like from before."""
    said = set(map(_family, terms))
    stale = "unknown|time" if "days" in said else "unknown|that_day|on_next_day"
    kept = [term for term in earlier if _family(term) not in said and not term.is_a(stale)]
    return [*terms, *(replace(term, inherited=True) for term in kept)]


def _family(term: Term) -> str:
    if term.is_a(SUBJECTS):
        return "subject"
    if term.is_a("window|time"):
        return "days"
    return term.name if term.is_a("cue|quantity") else term.kind
