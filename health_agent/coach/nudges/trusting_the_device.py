"""A watch that is far off invites eating by the wrong number."""

from health_agent.coach import actions
from health_agent.coach.board import Facts
from health_agent.coach.nudge import Nudge
from health_agent.coach.nudges.progress import mean_of_the_week


def _did_not_follow_the_device(then: Facts, later: Facts) -> bool | None:
    """Whether the next week's intake lay nearer to the real burn than to the device's."""
    scale, eaten = then.energy.scale, mean_of_the_week(later, "intake")
    if not (scale and scale.device and eaten):
        return None
    return abs(eaten - scale.expenditure.value) <= abs(eaten - scale.device.expenditure.value)


# The watch will go on being wrong. Once that has been heard, it need not be said again for a season.
TRUST_THE_SCALE = Nudge(
    "trust_the_scale",
    "Go by the scale, not the watch",
    "trusting_the_device",
    actions.PLAN_BY_SCALE,
    lambda facts: facts.concern("device_gap"),
    _did_not_follow_the_device,
    rests_days=90,
)
