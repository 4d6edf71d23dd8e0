"""The weekly check-in: the week against the one before, its wins, and the targets for the next."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from health_agent.coach.check_in.proposal import Proposal, proposal_for, proposed_targets
from health_agent.coach.check_in.week import WeekRow, week_against_the_last
from health_agent.coach.check_in.wins import wins_of
from health_agent.coach.verdict import WEEK_DAYS
from health_agent.core.amounts import Amount, optional
from health_agent.core.check_ins import KeptCheckIn
from health_agent.core.goals import goal_on
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.daily import first_day, latest_day
from health_agent.findings.freshness import is_arriving, supplies
from health_agent.language.sentence import Sentence

# One that was answered late in the week is not followed by another on the Monday.
FEWEST_DAYS_BETWEEN = 4


@dataclass(frozen=True)
class CheckIn:
    day: date
    week: Window
    rows: list[WeekRow]
    wins: list[Sentence]
    # None for someone who has no weight to steer, or nothing to steer it by.
    proposal: Proposal | None


@lru_cache(maxsize=4)
def check_in(history: History) -> CheckIn:
    week = Window.ending(latest_day(history), WEEK_DAYS)
    return CheckIn(
        history.today, week, week_against_the_last(history, week), wins_of(history, week), proposal_for(history)
    )


def this_weeks_intake(history: History) -> Amount | None:
    """What the check-in has set or is about to propose, so that no nudge names another figure beside it."""
    if not (target := goal_on(history.goals, history.today).intake_kcal):
        return None
    if not history.check_ins or history.today >= next_due(history.check_ins[-1]):
        targets = proposed_targets(history)
        target = targets.intake_kcal if targets else None
    return optional(target, "kcal/day", "intake", "target")


def next_due(last: KeptCheckIn) -> date:
    monday = last.day + timedelta(WEEK_DAYS - last.day.weekday())
    return max(monday, last.day + timedelta(FEWEST_DAYS_BETWEEN))


def why_not_due(history: History) -> Sentence | None:
    today, end = history.today, latest_day(history)
    if history.check_ins and today < (due := next_due(history.check_ins[-1])):
        return Sentence(
            "This week's check-in is done. The next is on {due}.", "本周的复盘已完成，下一次在{due}。", due=due
        )
    if history.wishes.is_paused_on(today):
        return Sentence("There is no check-in while the coach is paused.", "教练暂停期间没有每周复盘。")
    if not is_arriving(history):
        return Sentence(
            "A check-in needs newer data. Yours ends on {end}.", "复盘需要更新的数据，你的数据只到{end}。", end=end
        )
    if Window(first_day(history), end).days < WEEK_DAYS or not (supplies(history) or len(history.sessions)):
        return Sentence(
            "The first check-in comes once there is a week of data.", "有一周的数据之后，就可以第一次复盘。"
        )
    return None
