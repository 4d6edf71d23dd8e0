"""What the person typed, read as a day and as values in stored units. Nothing is guessed."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from health_agent.core.catalog import CATALOG, DESCRIPTIONS
from health_agent.core.errors import HealthAgentError
from health_agent.core.records import TAG_SERIES
from health_agent.core.tags import tag_name
from health_agent.core.units import UnitError, convert
from health_agent.language.dates import EITHER_ORDER, match_date, month_number
from health_agent.language.numerals import readings
from health_agent.language.quantities import THOUSANDS, WrittenNumber, parts_of

# The metrics that can be typed in, and what each is called.
TITLES = {"weight": "weight", "intake": "calories", "protein": "protein"}
# Typed in place of an amount, it removes the one that was typed before.
NONE = "none"

_EXAMPLES = {"weight": "81.4kg, 179.5lb or 12st 7lb", "intake": "2150 or 9000kJ", "protein": "140"}
_DAYS_AGO = {"today": 0, "yesterday": 1}
_HALF_A_YEAR_MONTHS = 6


@dataclass(frozen=True)
class Entry:
    """What is typed for one day at one time. It is saved, and undone, as a whole."""

    day: date
    # By series, as in `TypedValue`. None removes what was typed before.
    values: Mapping[str, float | None]


def read_entry(day: date, amounts: Mapping[str, str], tags: Iterable[str] = (), weight_unit: str = "") -> Entry:
    """`amounts` are by metric. A weight needs its own unit, unless the field that it was typed in showed one."""
    values = {
        metric: _read_amount(metric, text.strip(), weight_unit if metric == "weight" else CATALOG[metric].unit)
        for metric, text in amounts.items()
    }
    for title in tags:
        if not (name := tag_name(title)):
            raise HealthAgentError("A tag's name needs a letter or a digit.")
        values[TAG_SERIES + name] = 1
    if not values:
        raise HealthAgentError("Give a weight, a day's calories or protein, or a tag.")
    return Entry(day, values)


def read_day(text: str, today: date, looks_ahead: bool = False) -> date:
    """`today`, `yesterday` or a date. `looks_ahead` says that a day still to come is asked for."""
    plain = text.strip().lower()
    if plain in _DAYS_AGO:
        return today - timedelta(_DAYS_AGO[plain])
    found = match_date(plain)
    if found and found.re is not EITHER_ORDER and len(found["year"] or str(today.year)) == 4:
        with suppress(ValueError):
            month = month_number(found["month"])
            return date(int(found["year"] or _year_meant(month, today, looks_ahead)), month, int(found["day"]))
    raise HealthAgentError(f'"{text}" cannot be read as a day. Write it as in {day_examples(today, looks_ahead)}.')


def day_examples(today: date, looks_ahead: bool = False) -> str:
    day = today + timedelta(2 if looks_ahead else -2)
    return f"{day.day} {day:%b} or {day}"


def _year_meant(month: int, today: date, looks_ahead: bool) -> int:
    """This one, except across New Year: in January, 30 Dec has just been, and in December, 5 Jan is about to come."""
    if looks_ahead:
        return today.year + (today.month - month > _HALF_A_YEAR_MONTHS)
    return today.year - (month - today.month > _HALF_A_YEAR_MONTHS)


def _read_amount(metric: str, text: str, shown_unit: str) -> float | None:
    if text.lower() == NONE:
        return None
    advice = f"Write it as in {_EXAMPLES[metric]}."
    parts = parts_of(text)
    if parts and parts[0].unit in (None, THOUSANDS) and not shown_unit:
        raise HealthAgentError(f'The {TITLES[metric]} "{text}" needs its unit. {advice}')
    with suppress(UnitError):
        sizes = [_likely_readings(metric, part, shown_unit) for part in parts]
        if sizes and all(len(found) == 1 for found in sizes):
            return sum(size for (size,) in sizes)
    raise HealthAgentError(f'"{text}" cannot be read as {TITLES[metric]}. {advice}')


def _likely_readings(metric: str, part: WrittenNumber, shown_unit: str) -> set[float]:
    """The metric's usual range settles a comma: 2,150 kcal is thousands, and 81,250 kg is not."""
    scale, unit = (1000, shown_unit) if part.unit == THOUSANDS else (1, part.unit or shown_unit)
    sizes = {convert(scale * number, unit, CATALOG[metric].unit) for number in readings(part.number).values()}
    low, high = DESCRIPTIONS[metric].usual
    return {size for size in sizes if low <= size <= high} or sizes
