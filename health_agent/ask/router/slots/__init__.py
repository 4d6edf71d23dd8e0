"""Tool arguments from terms."""

from collections.abc import Callable

from health_agent.ask.router.slots import amounts, days, goals, lifts, sessions, subjects
from health_agent.ask.router.slots.clause import Clause
from health_agent.core.json import Json

# People's own rules files use these names under `takes`, so none may change.
SLOTS: dict[str, Callable[[Clause], Json]] = {
    "window": days.window,
    "past_window": days.past_window,
    "past_days": days.past_days,
    "two_days_later": days.two_days_later,
    "intake_window": days.intake_window,
    "two_windows": days.two_windows,
    "reviewed": days.reviewed,
    "since": days.since,
    "step": days.step,
    "step_to_chart": days.step_to_chart,
    "only": days.only,
    "kind": days.kind,
    "metric": subjects.metric,
    "metric_as_focus": subjects.metric_as_focus,
    "two_metrics": subjects.two_metrics,
    "metric_or_tag": subjects.metric_or_tag,
    "tag": subjects.tag,
    "unrecorded": subjects.unrecorded,
    "food": subjects.food,
    "tag_and_metric": subjects.tag_and_metric,
    "sleep_stage": subjects.sleep_stage,
    "statistic": subjects.statistic,
    "threshold": subjects.threshold,
    "target_limit": amounts.target_limit,
    "two_targets": amounts.two_targets,
    "count": amounts.count,
    "milestone": amounts.milestone,
    "moving_days": amounts.moving_days,
    "activity": subjects.activity,
    "sessions_a_week": sessions.a_week,
    "session_limit": sessions.limit,
    "race": sessions.race,
    "sessions_against": sessions.against,
    "lift": lifts.lift,
    "muscle": lifts.muscle,
    "reps": lifts.reps,
    "load": lifts.load,
    "last_sessions": lifts.last_sessions,
    "weight_unit": subjects.weight_unit,
    "distance_unit": subjects.distance_unit,
    "goal_weight": goals.goal_weight,
    "goal_date": goals.goal_date,
    "goal_change": goals.goal_change,
    "change_so_far": goals.change_so_far,
    "intake_change": goals.intake_change,
    "wanted_rate": goals.wanted_rate,
}
