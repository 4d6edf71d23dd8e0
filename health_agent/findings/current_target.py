"""The target in force today, which past days may not have had."""

from health_agent.core.amounts import Amount
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.daily import days_of
from health_agent.findings.targets import target_for


def target_now(history: History, metric: str) -> Amount | None:
    no_days = days_of(history, metric, Window(history.today, history.today))
    target = target_for(history, no_days)
    return target.amount if target else None
