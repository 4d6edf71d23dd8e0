"""The grammar of amounts, thresholds and kinds of day."""

from dataclasses import dataclass, field

from health_agent.ask.router.terms import Builder, Term, UnclearError
from health_agent.ask.router.times import WEEKDAYS
from health_agent.core.calls import Json
from health_agent.core.units import UnitError, convert
from health_agent.core.words import Sentence

MASS_UNITS = ("kg", "lb", "st", "jin")
# What a bad and a good night are taken to mean. The answer says so.
SHORT_NIGHT_HOURS = 6
FULL_NIGHT_HOURS = 7
# The vocabulary's names for units that are spelled otherwise in results.
_SPELLED = {"percent": "%", "minutes": "min", "hours": "h", "litres": "L", "ml": "mL", "kj": "kJ"}
_INTAKE = Term("metric", "intake", "intake")
_TRAINING = "activity|workout|muscle_group"

_NO_SUCH_DAY = Sentence(
    "No day can meet both of those limits. Which one do you mean?", "这两个条件不可能同时满足。你指的是哪一个？"
)


@dataclass(frozen=True)
class Quantity:
    number: float
    unit: str | None = None

    def in_unit(self, unit: str, metric: str = "") -> float | None:
        """None if it measures something else."""
        # Nobody means minutes by `slept under 6`.
        given = self.unit or ("h" if metric in ("sleep", "time_in_bed") and self.number <= 24 else unit)
        try:
            return round(convert(self.number, given, unit), 3)
        except UnitError:
            return None


# `above`, `at_least`, `below` or `at_most`, and of what.
Limits = dict[str, Quantity]


@dataclass(frozen=True)
class DayKind:
    arguments: Json = field(default_factory=dict)
    limits: Limits = field(default_factory=dict)


def unit_of(term: Term) -> str:
    return _SPELLED.get(term.name, term.name)


def _quantity(number: float, unit: str | None) -> Term:
    return Term("quantity", "mass" if unit in MASS_UNITS else f"in_{unit}" if unit else "plain", Quantity(number, unit))


def _with_unit(number: Term, unit: Term) -> list[Term]:
    """The unit stays, as it may be all that names the metric: `days over 2000 kcal`."""
    return [_quantity(number.value if number.is_a("number") else 0.5, unit_of(unit)), unit]


def _with_smaller_unit(large: Term, unit: Term, small: Term, small_unit: Term | None) -> list[Term] | None:
    """`7 h 30`, `12 st 7 lb`."""
    smaller, parts = {"hours": ("minutes", 60), "st": ("lb", 14)}[unit.name]
    if small.value >= parts or (small_unit and small_unit.name != smaller):
        return None
    return [_quantity(large.value + small.value / parts, unit_of(unit)), unit]


def _threshold(**limits: Quantity) -> Term:
    return Term("threshold", "threshold", limits)


def _both_limits(one: Term, unit: Term | None, _: Term | None, other: Term) -> list[Term] | None:
    if one.value.keys() & other.value.keys():
        return None
    limits: Limits = one.value | other.value
    low, high = limits.get("above") or limits.get("at_least"), limits.get("below") or limits.get("at_most")
    if low and high and (low.in_unit(high.unit or low.unit or "") or 0) > high.number:
        raise UnclearError(_NO_SUCH_DAY)
    return [_threshold(**limits), *filter(None, [unit])]


def _between(_: Term, low: Term, unit: Term | None, __: Term, high: Term) -> Term:
    return _threshold(at_least=Quantity(low.value.number, low.value.unit or high.value.unit), at_most=high.value)


# `in` is filler, so `under 6 in March` would otherwise hold the date 6 March.
BEFORE_DATES: list[tuple[str, Builder]] = [
    ("comparison|over|reach number month_name", lambda way, n, month: [way, _quantity(n.value, None), month]),
]

AMOUNTS: list[tuple[str, Builder]] = [
    ("over number|half|quantity", lambda _, number: [Term("comparison", "above"), number]),
    ("number hours|st number unit?", _with_smaller_unit),
    ("number|half unit", _with_unit),
    ("comparison number", lambda comparison, number: [comparison, _quantity(number.value, None)]),
    ("number metric", lambda number, metric: [_quantity(number.value, None), metric]),
]

THRESHOLDS: list[tuple[str, Builder]] = [
    # In a list of metrics, `calories` is one of them and not their unit.
    ("kcal metric? and metric", lambda _, second, joint, last: [_INTAKE, *filter(None, [second]), joint, last]),
    ("metric and kcal", lambda metric, joint, _: [metric, joint, _INTAKE]),
    ("number", lambda number: _quantity(number.value, None)),
    ("between quantity unit? and|to quantity", _between),
    (
        "more|less metric? versus quantity",
        lambda way, metric, _, q: [
            *filter(None, [metric]),
            _threshold(**{"above" if way.is_a("more") else "below": q.value}),
        ],
    ),
    ("comparison quantity", lambda comparison, quantity: _threshold(**{comparison.name: quantity.value})),
    (
        "quantity unit? metric? or_more|or_less",
        lambda q, unit, metric, way: [
            _threshold(**{"at_least" if way.is_a("or_more") else "at_most": q.value}),
            *filter(None, [unit, metric]),
        ],
    ),
    (
        "reach|enough quantity",
        lambda reach, quantity: None if quantity.is_a("mass") else _threshold(at_least=quantity.value),
    ),
    ("quantity steps", lambda quantity, steps: [_threshold(at_least=quantity.value), steps]),
    ("threshold unit|metric? and? threshold", _both_limits),
]


def _kind(limits: Limits | None = None, **arguments: object) -> Term:
    name = "day_kind"
    if arguments.keys() == {"trained"}:
        name = "days_with_training" if arguments["trained"] else "days_without_training"
    return Term("day_kind", name, DayKind(arguments, limits or {}))


def _named_kind(term: Term) -> Term:
    if term.name in ("rest_days", "training_days"):
        return _kind(trained=term.name == "training_days")
    if term.name in ("bad_nights", "good_nights"):
        short = term.name == "bad_nights"
        limits = {"below": Quantity(SHORT_NIGHT_HOURS, "h")} if short else {"at_least": Quantity(FULL_NIGHT_HOURS, "h")}
        return _kind(limits, metric="sleep")
    days = {"weekends": WEEKDAYS[5:], "workdays": WEEKDAYS[:5]}.get(term.name) or [term.name.removeprefix("every_")]
    return _kind(weekdays=list(days))


def _training(what: Term, trained: bool = True, day_before: bool = False) -> list[Term]:
    arguments: Json = {"trained": trained} | ({"day_before": True} if day_before else {})
    if what.is_a("muscle_group"):
        return [_kind(**arguments, activity="strength_training"), Term("cue", "by_muscle")]
    return [_kind(**arguments, activity=what.value) if what.is_a("activity") else _kind(**arguments)]


def _after(metric: Term, threshold: Term) -> Term:
    """A night is filed under the morning it ends, so the day after it is its own day."""
    lag = {} if metric.value.startswith("sleep") else {"day_before": True}
    return _kind(threshold.value, metric=metric.value, **lag)


def _more_weekdays(one: Term, _: Term | None, other: Term) -> Term | None:
    days = [day for kind in (one, other) for day in kind.value.arguments.get("weekdays", WEEKDAYS)]
    return _kind(weekdays=days) if len(days) < len(WEEKDAYS) else None


def _other_days(_: Term, kind: Term) -> Term | None:
    arguments = kind.value.arguments
    if arguments.keys() == {"weekdays"}:
        return _kind(weekdays=[day for day in WEEKDAYS if day not in arguments["weekdays"]])
    return _kind(**arguments | {"trained": not arguments["trained"]}) if "trained" in arguments else None


DAY_KINDS: list[tuple[str, Builder]] = [
    ("on_days? named_days", lambda _, days: _named_kind(days)),
    ("day_kind and? day_kind", _more_weekdays),
    ("except|not day_kind", _other_days),
    ("on_days eat threshold kcal", lambda _, __, limit, ___: _kind(limit.value, metric="intake")),
    (
        "after|on_next_day eat threshold kcal",
        lambda _, __, limit, ___: _kind(limit.value, metric="intake", day_before=True),
    ),
    (
        "after|on_next_day day_kind",
        lambda _, kind: kind if kind.value.limits else _kind(**kind.value.arguments, day_before=True),
    ),
    (f"on_days not {_TRAINING}", lambda _, __, what: _training(what, trained=False)),
    (f"not {_TRAINING} day|those_days", lambda _, what, __: _training(what, trained=False)),
    (f"after|on_next_day workout? {_TRAINING} day?", lambda _, __, what, ___: _training(what, day_before=True)),
    ("after|on_next_day workout day?", lambda _, what, __: _training(what, day_before=True)),
    (f"{_TRAINING} afterwards|on_next_day", lambda what, _: _training(what, day_before=True)),
    (f"on_days {_TRAINING}", lambda _, what: _training(what)),
    (f"{_TRAINING} day|those_days", lambda what, _: _training(what)),
    ("on_days metric threshold unit?", lambda _, metric, limit, __: _kind(limit.value, metric=metric.value)),
    (
        "on_days activity? threshold unit? metric",
        lambda _, __, limit, ___, metric: _kind(limit.value, metric=metric.value),
    ),
    ("metric threshold unit? those_days", lambda metric, limit, _, __: _kind(limit.value, metric=metric.value)),
    (
        "activity? threshold unit? metric those_days",
        lambda _, limit, __, metric, ___: _kind(limit.value, metric=metric.value),
    ),
    ("after|on_next_day metric threshold unit?", lambda _, metric, limit, __: _after(metric, limit)),
    ("after|on_next_day threshold unit? metric", lambda _, limit, __, metric: _after(metric, limit)),
]
