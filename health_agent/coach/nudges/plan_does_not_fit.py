"""There is no goal, or what is eaten does not lead to it."""

from health_agent.coach import actions
from health_agent.coach.board import Facts
from health_agent.coach.nudge import Nudge
from health_agent.coach.nudges.progress import mean_of_the_week, rose
from health_agent.coach.nudges.shortfall import still_short
from health_agent.language.sentence import Sentence

# A smaller change of intake is lost in the log's own error.
WORTH_CHANGING_KCAL = 100
MORE_PROTEIN_SHARE = 0.07

_NO_GOAL = Sentence("Without a goal, your weight and intake cannot be graded.", "没有目标，就无法评价你的体重和摄入。")


def _has_no_goal(facts: Facts) -> Sentence | None:
    return _NO_GOAL if not (facts.goal.aim or facts.reason_against_targets) and facts.energy.trend.weight else None


def _is_off_course(facts: Facts) -> Sentence | None:
    """By the scale. Missing a calorie target while the trend is right is no reason to change anything."""
    finding = facts.concern("weight_trend") or (
        facts.concern("pace") if facts.energy.trend.direction == "gaining" else None
    )
    scale, steady = facts.energy.scale, facts.steady_intake if finding else None
    return finding if scale and steady and abs(steady.value - scale.intake.value) >= WORTH_CHANGING_KCAL else None


def _came_half_way(then: Facts, later: Facts) -> bool | None:
    scale, wanted, eaten = then.energy.scale, then.steady_intake, mean_of_the_week(later, "intake")
    if not (scale and wanted and eaten):
        return None
    return (eaten - scale.intake.value) / (wanted.value - scale.intake.value or 1) >= 0.5


CHOOSE_A_GOAL = Nudge(
    "choose_a_goal",
    "Set a goal",
    "plan_does_not_fit",
    actions.SET_GOAL,
    _has_no_goal,
    lambda _, later: bool(later.goal.aim),
)
ADJUST_INTAKE = Nudge(
    "adjust_intake",
    "Change what you eat",
    "plan_does_not_fit",
    actions.SET_INTAKE,
    _is_off_course,
    _came_half_way,
    rests_days=21,
)
MORE_PROTEIN = Nudge(
    "more_protein",
    "Eat more protein",
    "plan_does_not_fit",
    actions.RAISE_PROTEIN,
    lambda facts: still_short(facts, "protein"),
    lambda then, later: rose("protein", then, later, MORE_PROTEIN_SHARE),
)
