"""Slots for amounts that are no plain limit: how many items, a round total, and the person's own target."""

from health_agent.ask.router.slots.clause import Clause, MisfitError
from health_agent.core.json import Json

# No tool lists more.
MOST_COUNTED = 50
_AGAINST_A_TARGET = {"over": "over", "above": "over", "below": "under", "missed": "missed", "not": "missed"}


def is_a_count(number: float) -> bool:
    return number in range(2, MOST_COUNTED + 1)


def count(clause: Clause) -> Json:
    """`my top 5 days`, `the last ten runs`."""
    if not (term := clause.take("plain")):
        return {}
    if not is_a_count(term.value.number):
        raise MisfitError
    return {"count": int(term.value.number)}


def milestone(clause: Clause) -> Json:
    """`have I passed 1,000 km?`"""
    term = clause.need("quantity|threshold")
    amount = term.value.get("at_least") or term.value.get("above") if term.is_a("threshold") else term.value
    if not amount:
        raise MisfitError
    if clause.all("activity"):
        return {"milestone": amount.number}
    return clause.limits({"milestone": amount}, clause.metric())


def moving_days(clause: Clause) -> Json:
    """In `7 day moving average` the grammar has made a window of the length."""
    length = next((term for term in clause.all("several_days") if term.value.is_bare_length), None)
    if not length:
        return {}
    clause.terms = [term for term in clause.terms if term is not length]
    clause.used.append(length)
    return {"moving_days": length.value.days.days}


def target_limit(clause: Clause) -> Json:
    ways = clause.all("|".join(_AGAINST_A_TARGET))
    if ways[1:]:
        # `not over my target` is none of the four.
        raise MisfitError
    clause.used += ways
    return {"threshold": {"target": _AGAINST_A_TARGET[ways[0].name] if ways else "met"}}


def two_targets(clause: Clause) -> Json:
    other = next(term for term in clause.all("metric") if term.value != clause.metric())
    clause.used.append(other)
    return {"threshold": {"target": "met"}, "also": {"metric": other.value, "target": "met"}}
