"""A distance as a website shows it: with no unit, in kilometres or miles for most sports and in metres for some."""

from health_agent.sources.activities import activity_of
from health_agent.sources.wearables.reading.measures import WORKOUT_TOTALS
from health_agent.sources.wearables.reading.records import TitledRow

SHORTEST_POOL_METRES = 15
# In kilometres or miles an hour. The slowest metres on a track or a rower are far beyond it.
FASTEST_SPEED = 200


def shown_sport(workout: TitledRow) -> str:
    return activity_of(workout.text("Activity Type"))


def shown_distance_km(workout: TitledRow, minutes: float | None) -> float | None:
    """The person is asked for their unit only if some distance needs it."""
    if not (number := workout.number("Distance")):
        return None
    is_too_fast = minutes and number / (minutes / 60) > FASTEST_SPEED
    if number.is_integer() and number >= SHORTEST_POOL_METRES and (shown_sport(workout) == "swimming" or is_too_fast):
        return number / 1000
    return workout.figure("Distance", WORKOUT_TOTALS["distance_km"])
