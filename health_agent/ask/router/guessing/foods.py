"""Finds the food that a question names. The tool then looks for it in the person's log."""

import re
from functools import cache
from pathlib import Path

from health_agent.ask.router.lexicon import Lexicon
from health_agent.language.tokens import HAN

_AFTER_EATING = re.compile(
    rf"\b(?:eat|ate|eaten|have|had|log|logged) (?:an? |any |some )?([a-z]+(?: [a-z]+)?)"
    rf"|[吃喝][了过]?(?:多少|几)?[次回顿]?([{HAN}]{{1,4}})"
)


def listed_foods_in(text: str) -> list[str]:
    return [found[0] for found in _listed().finditer(text)]


def foods_in(asking: str, text: str, lexicon: Lexicon) -> list[str]:
    """Everyday ones, or else the unknown words that follow a word for eating."""
    if foods := listed_foods_in(asking) or listed_foods_in(text):
        return foods
    for english, chinese in _AFTER_EATING.findall(asking):
        if words := [term.value for term in lexicon.terms(english or chinese) if term.is_a("unknown")]:
            return [(" " if english else "").join(words)]
    return []


@cache
def _listed() -> re.Pattern[str]:
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()[1:]
    names = sorted((name for line in lines for name in line.split(", ")), key=len, reverse=True)
    return re.compile("|".join(rf"\b{name}(?:e?s)?\b" if name.isascii() else name for name in names))
