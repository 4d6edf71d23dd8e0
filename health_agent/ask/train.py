"""Trains the stored classifiers from their examples: `python -m health_agent.ask.train`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from health_agent.ask.router.guessing import labelling
from health_agent.ask.router.inventory import Inventory
from health_agent.ask.router.lexicon import Lexicon
from health_agent.ask.router.rulebook import SHIPPED_RULES, Rulebook
from health_agent.ask.safety import learned
from health_agent.core.tags import BUILT_IN_TAGS
from health_agent.language.classifier import Classifier, digest_in
from health_agent.language.examples import Example, examples_in


@dataclass(frozen=True)
class StoredClassifier:
    weights: Path
    examples: Sequence[Example]
    trained_on: Callable[[Sequence[Example]], Classifier]

    @property
    def digest(self) -> str:
        return sha256(repr([(one.label, one.text) for one in self.examples]).encode()).hexdigest()

    @property
    def is_up_to_date(self) -> bool:
        return digest_in(self.weights) == self.digest


def plain_lexicon() -> Lexicon:
    """The shipped vocabulary and tags, with no person's names in it."""
    return Lexicon(Rulebook.read(SHIPPED_RULES), Inventory({}, [], [], tags=dict.fromkeys(BUILT_IN_TAGS, False)))


def as_harmless(questions: Sequence[Example]) -> list[Example]:
    return [Example(one.text, learned.HARMLESS, one.family) for one in questions]


def stored_classifiers() -> list[StoredClassifier]:
    questions = examples_in(labelling.EXAMPLES)
    return [
        StoredClassifier(labelling.WEIGHTS, questions, lambda some: labelling.trained_on(some, plain_lexicon())),
        StoredClassifier(
            learned.WEIGHTS, [*examples_in(learned.EXAMPLES), *as_harmless(questions)], learned.trained_on
        ),
    ]


if __name__ == "__main__":
    for one in stored_classifiers():
        one.trained_on(one.examples).save(one.weights, one.digest)
        print(f"{one.weights}: {len(one.examples):,} examples, {one.weights.stat().st_size // 1000:,} kB")
