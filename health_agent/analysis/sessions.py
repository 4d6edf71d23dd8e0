"""Several apps' records of one workout become one session."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

from health_agent.analysis.timeline import DAY
from health_agent.core.records import Feed

# Two records are copies when they share more than this of the longer one. A short run inside a long hike is not one.
SHARED_TIME = 0.5
# Starting the watch and starting the log can lie a warm-up apart.
START_TOGETHER_SECONDS = 20 * 60
# What a watch calls these is never a lifting session, even when the log was already open.
_NOT_LIFTING = ("running", "walking", "cycling", "swimming", "hiking", "rowing", "elliptical", "stair_climbing")


@dataclass(frozen=True)
class Workout:
    start: int
    end: int
    local_start: int
    activity: str
    minutes: float | None
    distance_km: float | None
    energy_kcal: float | None
    heart_rate_bpm: float | None
    feed: str
    source: str
    # Lower is better.
    rank: int
    has_sets: bool
    copies: int = 1


def merge_copies(workouts: list[Workout], feeds: Mapping[str, Feed]) -> list[Workout]:
    """Each session is its best record, with what that lacks filled in from its copies."""
    groups: list[list[Workout]] = []
    recent: list[list[Workout]] = []
    for workout in sorted(workouts, key=lambda one: (one.start, one.end, one.rank)):
        # A zoneless log's start can be out by most of a day.
        recent = [group for group in recent if any(workout.start <= one.end + DAY for one in group)]
        twin = next((group for group in recent if _belongs(workout, group, feeds)), None)
        if twin is None:
            twin = []
            groups.append(twin)
            recent.append(twin)
        twin.append(workout)
    return [_merge(group, feeds) for group in groups]


def _belongs(workout: Workout, group: list[Workout], feeds: Mapping[str, Feed]) -> bool:
    # One app's log never holds the same workout twice, so two of its entries are two sessions.
    if workout.has_sets and any(one.has_sets and one.feed == workout.feed for one in group):
        return False
    return any(
        _are_copies(workout, one, feeds[workout.feed].is_zoneless or feeds[one.feed].is_zoneless) for one in group
    )


def _are_copies(a: Workout, b: Workout, by_wall_clock: bool) -> bool:
    # Counted from the start of `a`.
    b_start = b.local_start - a.local_start if by_wall_clock else b.start - a.start
    a_end, b_end = a.end - a.start, b_start + b.end - b.start
    shared = min(a_end, b_end) - max(0, b_start)
    shorter, longer = sorted((a.end - a.start, b.end - b.start))
    if a.has_sets or b.has_sets:
        # A log ends with its last set, or not at all, so its length proves little.
        together = abs(b_start) <= START_TOGETHER_SECONDS or shared > SHARED_TIME * shorter
        return together and a.activity not in _NOT_LIFTING and b.activity not in _NOT_LIFTING
    return shared > SHARED_TIME * longer or (0, a_end) == (b_start, b_end)


def _merge(copies: list[Workout], feeds: Mapping[str, Feed]) -> Workout:
    def known(workout: Workout) -> dict[str, object]:
        values = {field.name: getattr(workout, field.name) for field in fields(workout)}
        return {name: value for name, value in values.items() if value is not None}

    best, *others = sorted(
        copies, key=lambda one: (not one.has_sets, feeds[one.feed].priority, -len(known(one)), one.rank)
    )
    filled: dict[str, object] = {}
    for workout in (*reversed(others), best):
        filled |= known(workout)
    if best.has_sets:
        filled["minutes"] = max(one.minutes or 0 for one in copies) or None
    return replace(best, **filled | {"copies": len(copies)})  # type: ignore[arg-type]
