"""Has any source stopped?"""

from datetime import date, timedelta

from health_agent.coach.exhibits import Gauge, limits
from health_agent.coach.verdict import HABIT_DAYS, Signal, Status, Verdict, stated, unknown
from health_agent.core.amounts import Amount, count
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.freshness import EXPECTED_WITHIN_DAYS, Supply, check_the_sync, stopped, supplies
from health_agent.language.names import label
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Basis

# In times the expected wait.
ACT_FROM_LATENESS = 3


def judge(history: History, _: date) -> Verdict:
    """Always as of today, whichever day the other signals end on."""
    window = Window.ending(history.today - timedelta(1), HABIT_DAYS)
    found = supplies(history)
    if not found:
        return unknown(
            window, Sentence("Nothing that the coach reads has been imported.", "还没有导入教练需要的数据。")
        )
    worst = found[0].lateness
    status: Status = "act" if worst >= ACT_FROM_LATENESS else "watch" if worst > 1 else "ok"
    gauges = [_gauge(supply) for supply in found]
    if status == "ok":
        sources = sorted({supply.source for supply in found})
        finding = Sentence(
            "Your data is up to date, from {sources}.", "你的数据是最新的，来自{sources}。", sources=sources
        )
        return Verdict(status, stated(Basis(window, names_its_days=True), finding), gauges)
    overdue = [supply for supply in found if supply.lateness > 1]
    # Someone who only types has no export to bring.
    silent = stopped(found) or (overdue if all(supply.is_entered for supply in found) else [])
    said = [_all_stopped(found)] if len(overdue) == len(found) > 1 else map(Supply.in_words, overdue)
    advice = check_the_sync(silent) if silent else Sentence("Import a newer export.", "请导入更新的导出文件。")
    return Verdict(status, stated(Basis(window, names_its_days=True), *said, advice), gauges)


def _gauge(supply: Supply) -> Gauge:
    expected = EXPECTED_WITHIN_DAYS[supply.kind]
    silence = count(supply.silent_days, "days", supply.kind)
    return Gauge(label(supply.kind), silence, limits("over", expected, ACT_FROM_LATENESS * expected))


def _all_stopped(found: list[Supply]) -> Sentence:
    latest = max(found, key=lambda supply: supply.last)
    return Sentence(
        "The last data from {sources} was on {last}, {age} ago.",
        "{sources}最近的记录是{last}，在{age}前。",
        sources=sorted({supply.source for supply in found}),
        last=latest.last,
        age=latest.age,
    )


SIGNAL = Signal(
    "freshness",
    Sentence("Fresh data", "数据新鲜度"),
    Sentence(
        "Watch when a source is silent for over {daily} (weight {weight}, lifting {lifting}); "
        "act when it is long overdue.",
        "某个来源超过{daily}（体重{weight}，力量训练{lifting}）没有数据时留意，拖得更久则需要行动。",
        daily=Amount(EXPECTED_WITHIN_DAYS["steps"], "days", "freshness", "guideline"),
        weight=Amount(EXPECTED_WITHIN_DAYS["weight"], "days", "freshness", "guideline"),
        lifting=Amount(EXPECTED_WITHIN_DAYS["lifting"], "days", "freshness", "guideline"),
    ),
    judge,
    rests_on=(),
)
