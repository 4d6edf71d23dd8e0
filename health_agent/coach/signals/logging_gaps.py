"""Is the food log whole enough to estimate from?"""

from datetime import date

from health_agent.coach.exhibits import Gauge, Logged, limits
from health_agent.coach.verdict import HABIT_DAYS, Signal, Verdict, graded, percent, unknown
from health_agent.core.amounts import Amount, count
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.daily import days_of
from health_agent.findings.evidence import ESTIMATE_COVERAGE, ESTIMATE_DAYS
from health_agent.findings.food_logging import FoodLogging
from health_agent.language.sentence import Sentence

# More than a day a week. From half on, there is no estimate at all.
WATCH_FROM = 0.2


def judge(history: History, end: date) -> Verdict:
    # The day of an export is nobody's gap, and nor are the days before the log began.
    window = Window.ending(min(end, history.complete_through or end), HABIT_DAYS)
    logged = history.coverage.get("intake")
    if not logged or (window.end - logged.first).days + 1 < ESTIMATE_DAYS:
        needed = count(ESTIMATE_DAYS, "days", "intake")
        return unknown(
            window,
            Sentence("It takes a food log of {needed} to tell.", "需要{needed}的饮食记录才能判断。", needed=needed),
        )
    days = days_of(history, "intake", Window(max(window.start, logged.first), window.end))
    logging = FoodLogging.of(days)
    gaps = 1 - len(days.counted) / days.window.days
    gauge = Gauge(
        Sentence("Days with gaps", "记录不全的日子"),
        Amount(100 * gaps, "%", "intake"),
        limits("over", 100 * WATCH_FROM, 100 * ESTIMATE_COVERAGE),
    )
    unsaid = {
        "days": count(days.window.days, "days", "window"),
        "half_logged": logging.half_logged,
        "missing": logging.missing,
    }
    return Verdict(graded(gaps, WATCH_FROM, ESTIMATE_COVERAGE), logging.statement, [Logged(days), gauge], unsaid=unsaid)


SIGNAL = Signal(
    "logging_gaps",
    Sentence("Food logging", "饮食记录"),
    Sentence(
        "Watch when {watch} of days are missing or half-logged; act at {act}.",
        "{watch}的日子没记或只记了一部分时留意，达到{act}时需要行动。",
        watch=percent(WATCH_FROM, "intake"),
        act=percent(ESTIMATE_COVERAGE, "intake"),
    ),
    judge,
    rests_on=("intake",),
)
