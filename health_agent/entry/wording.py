"""Typed values, and changes to them, in words."""

from collections.abc import Mapping

from health_agent.core.amounts import Amount
from health_agent.core.catalog import CATALOG
from health_agent.core.records import TAG_SERIES
from health_agent.core.tags import tag_labels
from health_agent.entry.reading import TITLES
from health_agent.language.voice import Voice


def amount_of(metric: str, value: float) -> Amount:
    return Amount(value, CATALOG[metric].unit, metric)


def value_in_words(series: str, value: float, voice: Voice) -> str:
    """`81.4 kg`, `140 g of protein` or `the tag alcohol`."""
    if series not in TITLES:
        return f"the tag {tag_labels(series.removeprefix(TAG_SERIES))[0]}"
    return voice.amount(amount_of(series, value)) + " of protein" * (series == "protein")


def values_in_words(values: Mapping[str, float], voice: Voice) -> str:
    return ", ".join(value_in_words(series, value, voice) for series, value in values.items())


def changes_in_words(before: Mapping[str, float], after: Mapping[str, float], voice: Voice, if_new: str = "") -> str:
    """`82 kg in place of 81 kg, 2,150 kcal, the tag alcohol removed`. Empty if nothing differs.

    `if_new` follows each value that takes the place of none.
    """
    changes = [
        value_in_words(series, value, voice)
        + (voice.format(" in place of {}", amount_of(series, before[series])) if series in before else if_new)
        for series, value in after.items()
        if value != before.get(series)
    ]
    gone = [f"{value_in_words(series, before[series], voice)} removed" for series in before if series not in after]
    return ", ".join([*changes, *gone])
