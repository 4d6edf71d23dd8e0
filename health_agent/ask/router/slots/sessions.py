"""Slots for which workouts: a limit on each, a race's distance, and another period to set them against."""

from health_agent.ask.router.grammar.quantities import DISTANCE_UNITS, Quantity
from health_agent.ask.router.slots.clause import Clause, MisfitError
from health_agent.ask.router.slots.days import two_windows
from health_agent.ask.router.slots.subjects import activity
from health_agent.core.json import Json

# In km, and as `5k` and `10k` are read.
RACE_DISTANCES = (1, 5, 10, 1000, 5000, 10_000)
MOST_SESSIONS_A_WEEK = 7
# In km or miles. More than this is meant of all the sessions together.
LONGEST_SESSION = 300


def limit(clause: Clause) -> Json:
    """Its unit tells what it is a limit on: `runs over 10 km`, `rides under an hour`."""
    limits = {name: _with_metres_in_km(one) for name, one in clause.need("threshold").value.items()}
    given = next(filter(None, (quantity.unit for quantity in limits.values())), None)
    if given in DISTANCE_UNITS:
        what, unit, more = "distance", given, {"distance_unit": given}
    elif given in ("min", "h", "bpm"):
        what, unit, more = ("heart_rate", given, {}) if given == "bpm" else ("minutes", "min", {})
    else:
        raise MisfitError
    numbers = {name: quantity.in_unit(unit) for name, quantity in limits.items()}
    if any(number is None or (what == "distance" and number > LONGEST_SESSION) for number in numbers.values()):
        raise MisfitError
    return {what: numbers} | more


def _with_metres_in_km(amount: Quantity) -> Quantity:
    """`10k` has been read as 10,000. A bare 1,000 is more likely a year's kilometres."""
    return Quantity(amount.number / 1000, "km") if not amount.unit and amount.number >= 3000 else amount


def a_week(clause: Clause) -> Json:
    """`weeks in a row with at least three runs`."""
    if not (term := clause.take("threshold|plain")):
        return {}
    least = term.value.get("at_least") if term.is_a("threshold") else term.value
    if not least or least.unit or least.number not in range(1, MOST_SESSIONS_A_WEEK + 1):
        raise MisfitError
    return {"sessions_a_week": int(least.number)}


def race(clause: Clause) -> Json:
    """The answer lists the best at each usual distance, so any other is not taken."""
    if any(term.value.number not in RACE_DISTANCES for term in clause.all("quantity")):
        raise MisfitError
    return activity(clause) or {"activity": "running"}


def against(clause: Clause) -> Json:
    windows = two_windows(clause)
    return windows if "against" in windows else windows | {"against_previous": True}
