"""Ways to tell from later data whether something was done."""

from health_agent.coach.board import Facts
from health_agent.coach.verdict import MOST_DAYS_OF_A_WEEK, WEEK_DAYS
from health_agent.findings.evidence import Reach


def mean_of_the_week(facts: Facts, metric: str) -> float | None:
    days = facts.recent(metric, WEEK_DAYS)
    return days.mean.value if days.mean and days.ruling.reach >= Reach.ESTIMATE else None


def rose(metric: str, then: Facts, later: Facts, by_share: float) -> bool | None:
    before, after = mean_of_the_week(then, metric), mean_of_the_week(later, metric)
    return None if before is None or after is None else after >= before * (1 + by_share)


def kept_on_most_days(metric: str, later: Facts) -> bool:
    return len(later.recent(metric, WEEK_DAYS).counted) >= MOST_DAYS_OF_A_WEEK
