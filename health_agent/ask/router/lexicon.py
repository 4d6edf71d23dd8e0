"""Looks words up. The longest phrase wins, a typo is forgiven, and a word that is not known stays as such."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from health_agent.ask.router.inventory import Inventory
from health_agent.ask.router.numerals import NUMBER_WORDS, number_at
from health_agent.ask.router.rulebook import Rulebook
from health_agent.ask.router.terms import Term
from health_agent.ask.router.text import normalised, tokens

# Most short words are one letter from another word, so in them only two swapped letters count as a typo.
ONE_TYPO_FROM_LETTERS = 5
TWO_TYPOS_FROM_LETTERS = 9

Phrase = tuple[str, ...]
_FILLER = Term("filler", "filler")


@cache
def phrase(text: str) -> Phrase:
    return tokens(normalised(text))


class Lexicon:
    def __init__(self, rules: Rulebook, inventory: Inventory) -> None:
        self._spellings = rules.spellings
        self._terms = dict.fromkeys(map(phrase, rules.filler), _FILLER)
        for kind, names in rules.words.items():
            for name, phrases in names.items():
                self._terms |= dict.fromkeys(map(phrase, phrases), Term(kind, name, name))
        self._learn(inventory)
        self._words = {word for known in self._terms for word in known} | set(NUMBER_WORDS)
        self._longest = max(map(len, self._terms))

    def _learn(self, inventory: Inventory) -> None:
        """A name from the data never displaces the vocabulary, except where that calls it untracked."""
        for names in (inventory.names(), inventory.short_names(), inventory.other_names()):
            meanings = defaultdict(set)
            for name, term in names:
                meanings[phrase(name)].add(term)
            for words, terms in meanings.items():
                known = self._terms.get(words)
                if words and len(terms) == 1 and (not known or known.kind == "untracked"):
                    self._terms[words] = terms.pop()

    def terms(self, text: str) -> list[Term]:
        for wrong, right in self._spellings.items():
            text = text.replace(wrong, right)
        return [term for term in self._scan(tuple(map(self._corrected, tokens(text)))) if term is not _FILLER]

    def _scan(self, words: Phrase) -> Iterator[Term]:
        while words:
            term, length = self._phrase_at(words)
            if (number := number_at(words)) and number[1] > length:
                term, length = Term("number", "number", number[0]), number[1]
            if not length and re.fullmatch(r"\d+([-/.]\d+)+", words[0]):
                term = Term("written_date", "written_date", words[0])
            yield term
            words = words[max(length, 1) :]

    def _phrase_at(self, words: Phrase) -> tuple[Term, int]:
        for length in range(min(self._longest, len(words)), 0, -1):
            *start, end = words[:length]
            for ending in (end, *_other_number(end)):
                if term := self._terms.get((*start, ending)):
                    return term, length
        return Term("unknown", "unknown", words[0]), 0

    def _corrected(self, word: str) -> str:
        if not (word.isascii() and word.isalpha()) or self._words & {word, *_other_number(word)}:
            return word
        typos = 2 if len(word) >= TWO_TYPOS_FROM_LETTERS else 1
        near = [
            (distance, known)
            for known, distance, _ in process.extract(word, self._words, scorer=OSA.distance, score_cutoff=typos)
            if self._may_be_meant(word, known, distance)
        ]
        nearest = sorted(known for distance, known in near if distance == min(near)[0])
        meanings = {self._terms.get((known,), known.removesuffix("s")) for known in nearest}
        return nearest[0] if len(meanings) == 1 else word

    def _may_be_meant(self, typed: str, known: str, typos: float) -> bool:
        if typed[0] != known[0] or (len(typed) < ONE_TYPO_FROM_LETTERS and sorted(typed) != sorted(known)):
            return False
        # Two letters turn `excluding` into `exceeding`, so that much is forgiven only in the name of a thing.
        term = self._terms.get((known,))
        return typos == 1 or not term or term.is_a("metric|topic|lift|unit")


def _other_number(word: str) -> Sequence[str]:
    """The singular of a plural, and the other way round."""
    if len(word) < 3:
        return ()
    return (word[:-1], word.removesuffix("es")) if word.endswith("s") else (word + "s",)
