"""Several apps' records of one workout become one session."""

from dataclasses import dataclass, fields, replace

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


def merge_copies(workouts: list[Workout]) -> list[Workout]:
    """Each session is its best record, with what that lacks filled in from its copies."""
    groups: list[list[Workout]] = []
    recent: list[list[Workout]] = []
    for workout in sorted(workouts, key=lambda one: (one.start, one.end, one.rank)):
        recent = [group for group in recent if any(workout.start <= one.end + START_TOGETHER_SECONDS for one in group)]
        twin = next((group for group in recent if _belongs(workout, group)), None)
        if twin is None:
            twin = []
            groups.append(twin)
            recent.append(twin)
        twin.append(workout)
    return [_merge(group) for group in groups]


def _belongs(workout: Workout, group: list[Workout]) -> bool:
    # One app's log never holds the same workout twice, so two of its entries are two sessions.
    if workout.has_sets and any(one.has_sets and one.feed == workout.feed for one in group):
        return False
    return any(_are_copies(workout, one) for one in group)


def _are_copies(a: Workout, b: Workout) -> bool:
    shared = min(a.end, b.end) - max(a.start, b.start)
    shorter, longer = sorted((a.end - a.start, b.end - b.start))
    if a.has_sets or b.has_sets:
        # A log ends with its last set, or not at all, so its length proves little.
        together = abs(a.start - b.start) <= START_TOGETHER_SECONDS or shared > SHARED_TIME * shorter
        return together and a.activity not in _NOT_LIFTING and b.activity not in _NOT_LIFTING
    return shared > SHARED_TIME * longer or (a.start, a.end) == (b.start, b.end)


def _merge(copies: list[Workout]) -> Workout:
    def known(workout: Workout) -> dict[str, object]:
        values = {field.name: getattr(workout, field.name) for field in fields(workout)}
        return {name: value for name, value in values.items() if value is not None}

    best, *others = sorted(copies, key=lambda one: (not one.has_sets, -len(known(one)), one.rank))
    filled: dict[str, object] = {}
    for workout in (*reversed(others), best):
        filled |= known(workout)
    if best.has_sets:
        filled["minutes"] = max(one.minutes or 0 for one in copies) or None
    return replace(best, **filled | {"copies": len(copies)})  # type: ignore[arg-type]
