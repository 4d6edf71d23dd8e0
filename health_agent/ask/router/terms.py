"""What a question is made of once its words are looked up, and how runs of terms become larger ones."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Any

from health_agent.language.sentence import Sentence

# The kinds of word for what the data does not hold, until it is found to.
ABSENT = "untracked|stand_in"


@dataclass(frozen=True)
class Term:
    """`yesterday` is of the kind `window`, is named `one_day`, and has its dates as its value."""

    kind: str
    name: str
    value: Any = None
    # Carried over from the question or clause before.
    inherited: bool = field(default=False, compare=False)
    # One more symbol that it answers to. The person's own `spo2` column is also `oxygen_saturation`.
    also: str | None = None
    # The person's words for it, where the vocabulary's own would not be recognised.
    said: str = field(default="", compare=False)

    def is_a(self, symbols: str) -> bool:
        """`symbols` names kinds or names, as in `metric|deficit`."""
        choices = _choices(symbols)
        return self.kind in choices or self.name in choices or self.also in choices

    def is_named(self, symbols: str) -> bool:
        """By more than its kind."""
        return not _choices(symbols).isdisjoint((self.name, self.also))


@cache
def _choices(symbols: str) -> frozenset[str]:
    return frozenset(symbols.split("|"))


def symbols_of(terms: Iterable[Term]) -> set[str | None]:
    return {symbol for term in terms for symbol in (term.kind, term.name, term.also)}


def are_among(wanted: Iterable[str], present: set[str | None]) -> bool:
    """A quick look, which spares most rules the search for their terms."""
    return not any(map(present.isdisjoint, map(_choices, wanted)))


class UnclearError(Exception):
    """A contradiction or an impossible date. No model could do better than ask back."""

    def __init__(self, question: Sentence, possible_days: Sequence[date] = ()) -> None:
        self.question, self.possible_days = question, possible_days
        # The terms of the clause that were clear.
        self.rest: Sequence[Term] = ()


# Gets a term for each part of its pattern, or None for an optional part that is absent. Returns None to pass.
Builder = Callable[..., Term | list[Term] | None]


def first(terms: Iterable[Term], symbols: str) -> Term | None:
    return next((term for term in terms if term.is_a(symbols)), None)


def rewritten(terms: Sequence[Term], grammar: Iterable[tuple[str, Builder]]) -> list[Term]:
    """Applies each rule in turn to every run of terms that fits its pattern, such as `past number? span`."""
    result, present = list(terms), symbols_of(terms)
    for pattern, build in grammar:
        if not are_among(_needed(pattern), present):
            continue
        position = 0
        while position < len(result):
            parts = _fitted(result[position:], pattern.split())
            built = build(*parts) if parts else None
            if parts and built is not None:
                result[position : position + sum(map(bool, parts))] = built if isinstance(built, list) else [built]
            position += 1
        present = symbols_of(result)
    return result


@cache
def _needed(pattern: str) -> list[str]:
    return [part for part in pattern.split() if not part.endswith("?")]


def _fitted(terms: Sequence[Term], pattern: Sequence[str]) -> list[Term | None] | None:
    parts: list[Term | None] = []
    position = 0
    for part in pattern:
        if position < len(terms) and terms[position].is_a(part.removesuffix("?")):
            parts.append(terms[position])
            position += 1
        elif part.endswith("?"):
            parts.append(None)
        else:
            return None
    return parts
