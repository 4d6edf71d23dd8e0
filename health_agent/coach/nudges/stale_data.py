"""Advice from old data is advice about someone else."""

from health_agent.coach import actions
from health_agent.coach.board import Facts
from health_agent.coach.nudge import Nudge
from health_agent.core.words import Sentence

STALE_AFTER_DAYS = 3


def _is_stale(facts: Facts) -> bool:
    """A few days' silence is nothing from a source that is not daily, such as a lifting log."""
    return (facts.today - facts.last_day).days > STALE_AFTER_DAYS and bool(facts.concern("freshness"))


def _applies(facts: Facts) -> Sentence | None:
    if not _is_stale(facts):
        return None
    return Sentence(
        "Your data ends on {day}, so the verdicts are about then and not now.",
        "你的数据只到 {day}，所以这些评价说的是当时，不是现在。",
        day=facts.last_day,
    )


REFRESH = Nudge(
    "refresh_data",
    "stale_data",
    actions.IMPORT_DATA,
    _applies,
    lambda then, later: later.last_day > then.last_day,
    rests_days=0,
)
