"""Tool arguments from terms. A slot marks the terms that it has used, so that none is dropped unseen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta

from health_agent.ask.router.inventory import Inventory
from health_agent.ask.router.quantities import MASS_UNITS, DayKind, Limits, Quantity, unit_of
from health_agent.ask.router.terms import Term, first
from health_agent.ask.router.times import SPAN_DAYS
from health_agent.core.calls import Json

DAYS = "one_day|several_days|today"
MASS = "|".join(MASS_UNITS)
DISTANCE_UNITS = ("km", "mi")
# What `than usual` is measured against.
USUAL_DAYS = 28
# A smaller number is an amount to lose, and not a weight to reach.
LIGHTEST_GOAL = 30
LIGHTEST_GOAL_STONE = 5


class MisfitError(Exception):
    """The terms cannot fill this slot, so the intent is not the one meant."""


@dataclass
class Clause:
    terms: Sequence[Term]
    inventory: Inventory
    today: date
    used: list[Term] = field(default_factory=list)

    def all(self, symbols: str) -> list[Term]:
        """Without repeats."""
        return [term for n, term in enumerate(self.terms) if term.is_a(symbols) and term not in self.terms[:n]]

    def take(self, symbols: str, nth: int = 0) -> Term | None:
        found = self.all(symbols)[nth : nth + 1]
        self.used += found
        return next(iter(found), None)

    def need(self, symbols: str, nth: int = 0) -> Term:
        if not (term := self.take(symbols, nth)):
            raise MisfitError
        return term

    def limits(self, limits: Limits, metric: str) -> Json:
        unit = self.inventory.unit(metric)
        # The tool is told of a unit that the question names, and then takes its limits in that one.
        for alike in (MASS_UNITS, DISTANCE_UNITS):
            if unit in alike and (named := first(self.terms, "|".join(alike))):
                unit = named.name
        numbers = {name: quantity.in_unit(unit, metric) for name, quantity in limits.items()}
        if None in numbers.values():
            raise MisfitError
        return numbers


def window(clause: Clause) -> Json:
    term = clause.take(DAYS)
    return term.value.arguments if term else {}


def past_window(clause: Clause) -> Json:
    """For a verdict, which is about the days up to now even when it is asked of today."""
    return {} if clause.all("today") else window(clause)


def intake_window(clause: Clause) -> Json:
    return {"intake_during": clause.need(DAYS).value.arguments}


def metric(clause: Clause) -> Json:
    name = clause.need("metric").value
    unit = clause.inventory.unit(name)
    if unit in MASS_UNITS:
        return {"metric": name} | weight_unit(clause)
    if unit in DISTANCE_UNITS:
        return {"metric": name} | distance_unit(clause)
    # `minutes of sleep` and `grams of fat` say nothing more than the metric does.
    alike = [term for term in clause.all("unit") if Quantity(1, unit_of(term)).in_unit(unit)]
    clause.used += [term for term in alike if not term.is_a(MASS)]
    return {"metric": name}


def metric_as_focus(clause: Clause) -> Json:
    return {"focus": metric(clause)["metric"]}


def sleep_stage(clause: Clause) -> Json:
    return {"stage": metric(clause)["metric"]}


def statistic(clause: Clause) -> Json:
    return {"focus": clause.need("mean|median|sum|highest|lowest|deviation").name}


def weight_unit(clause: Clause) -> Json:
    term = clause.take(MASS)
    return {"weight_unit": term.name} if term else {}


def distance_unit(clause: Clause) -> Json:
    term = clause.take("km|mi")
    return {"distance_unit": term.name} if term else {}


def threshold(clause: Clause) -> Json:
    return {"threshold": clause.limits(clause.need("threshold").value, clause.need("metric").value)}


def _day_kind(clause: Clause, kind: DayKind) -> Json:
    arguments = kind.arguments | (clause.limits(kind.limits, kind.arguments["metric"]) if kind.limits else {})
    # Sleep on a training day means the night that follows, which is filed under the next morning.
    about_sleep = any(term.value.startswith("sleep") for term in clause.all("metric"))
    follows = "trained" in arguments or not arguments.get("metric", "sleep").startswith("sleep")
    return arguments | ({"day_before": True} if about_sleep and follows else {})


def only(clause: Clause) -> Json:
    term = clause.take("day_kind")
    return {"only": _day_kind(clause, term.value)} if term else {}


def kind(clause: Clause) -> Json:
    """One kind of day against the rest, which may be named too: `weekends or weekdays`."""
    if not clause.all("day_kind"):
        what = clause.need("activity|workout")
        return {
            "kind": _day_kind(
                clause, DayKind({"trained": True} | ({"activity": what.value} if what.is_a("activity") else {}))
            )
        }
    one = clause.need("day_kind").value
    if (other := clause.take("day_kind", 1)) and not _are_opposite(one.arguments, other.value.arguments):
        raise MisfitError
    return {"kind": _day_kind(clause, one)}


def _are_opposite(one: Json, other: Json) -> bool:
    weekdays = [*one.get("weekdays", ()), *other.get("weekdays", ())]
    return len(set(weekdays)) == len(weekdays) == 7 or {one.get("trained"), other.get("trained")} == {True, False}


def two_windows(clause: Clause) -> Json:
    one, other = clause.take(DAYS), clause.take(DAYS, 1)
    if not one:
        return {}
    days, arguments = one.value.days, one.value.arguments
    if other:
        return {**arguments, "against": other.value.arguments}
    if clause.take("usual"):
        return {**arguments, "against": {"days": USUAL_DAYS, "end": (days.start - timedelta(1)).isoformat()}}
    period = arguments.get("period", "")
    if first(clause.terms[: clause.terms.index(one)][-1:], "versus") and period != "all_time":
        # `more than last week` leaves the present unsaid.
        if "last" in period:
            return {"period": period.replace("last", "this"), "against": arguments}
        days_since = (clause.today - days.end).days - 1
        if days_since < 1:
            raise MisfitError
        return {"days": min(days.days, days_since), "against": arguments}
    return {**arguments, **({"against": {"period": period.replace("this", "last")}} if "this" in period else {})}


def two_metrics(clause: Clause) -> Json:
    one, other = clause.need("metric").value, clause.need("metric", 1).value
    if clause.take("affected_by"):
        one, other = other, one
    lagged = bool(clause.take("on_next_day|after"))
    # A night is filed under the morning it ends: the day before it lags by one, the day after it by none.
    if one.startswith("sleep") != other.startswith("sleep"):
        lagged = other.startswith("sleep") and one not in ("hrv", "resting_heart_rate")
    return {"metric": one, "other_metric": other} | ({"lag_days": 1} if lagged else {})


def step(clause: Clause) -> Json:
    term = clause.need("weekly|monthly|week|month|by_week|by_month")
    return {"by": "week" if "week" in term.name else "month"}


def activity(clause: Clause) -> Json:
    term = clause.take("activity")
    return {"activity": term.value} if term else {}


def lift(clause: Clause) -> Json:
    term = clause.take("lift")
    if not term:
        return {}
    return {"lift": term.value if term.is_a("own_lift") else term.name.replace("_", " ")}


def last_sessions(clause: Clause) -> Json:
    if not (clause.all("last|past") and clause.all("workout") and clause.all("plain")):
        return {}
    clause.take("last|past")
    return {"last_sessions": int(clause.need("plain").value.number), "period": "all_time"}


def intake_change(clause: Clause) -> Json:
    amount = clause.need("in_kcal|plain")
    clause.take("kcal")
    return {"intake_change": amount.value.number * (1 if clause.need("more|less|cut").is_a("more") else -1)}


def goal_weight(clause: Clause) -> Json:
    goal = next((term for term in clause.all("mass|plain") if term.is_a("mass") or term not in clause.used), None)
    if not goal:
        return {}
    if goal.value.number < (LIGHTEST_GOAL_STONE if goal.value.unit == "st" else LIGHTEST_GOAL):
        raise MisfitError
    clause.used.append(goal)
    return {"goal_weight": goal.value.number} | weight_unit(clause)


def goal_change(clause: Clause) -> Json:
    sign = 1 if clause.need("lose|gain").is_a("gain") else -1
    return {"goal_change": sign * clause.need("mass").value.number} | weight_unit(clause)


def wanted_rate(clause: Clause) -> Json:
    """`half a kilo a week`, `a pound a week`, `5 kg in two months`."""
    amount, unit = clause.take("mass"), clause.need(MASS)
    if pace := clause.take("weekly|monthly"):
        days = SPAN_DAYS["week" if pace.is_a("weekly") else "month"]
    elif (length := clause.need("several_days").value).is_bare_length:
        days = length.days.days
    else:
        raise MisfitError
    sign = 1 if clause.need("lose|cut|gain").is_a("gain") else -1
    rate = sign * (amount.value.number if amount else 1) * 7 / days
    return {"wanted_rate_per_week": round(rate, 3), "weight_unit": unit.name}


SLOTS: dict[str, Callable[[Clause], Json]] = {
    slot.__name__: slot
    for slot in (
        window, past_window, intake_window, two_windows, step,
        metric, metric_as_focus, two_metrics, sleep_stage, statistic, threshold, only, kind,
        activity, lift, last_sessions,
        weight_unit, distance_unit, goal_weight, goal_change, intake_change, wanted_rate,
    )
}  # fmt: skip
