"""Is intake near its target, and above the floor?"""

from datetime import date

from health_agent.coach.exhibits import DailyMean, Limit, either_way
from health_agent.coach.habit import against_target, target_or_unknown
from health_agent.coach.verdict import HABIT_DAYS, Signal, Verdict, graded, percent, stated
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.daily import days_of
from health_agent.findings.evidence import Reach
from health_agent.findings.guidance import intake_floor
from health_agent.findings.targets import INTAKE_TOLERANCE
from health_agent.language.sentence import Sentence

# A fifth over wipes out a usual deficit.
ACT_FROM = 0.2


def judge(history: History, end: date) -> Verdict:
    days = days_of(history, "intake", Window.ending(end, HABIT_DAYS))
    floor = intake_floor(history.profile)
    if days.mean and days.ruling.reach >= Reach.GRADE and days.mean.value < floor.value:
        finding = Sentence(
            "You logged {mean} a day, under the safe floor of {floor}. Eat more, or log what is missing.",
            "你平均每天只记录了{mean}，低于{floor}的安全下限。请多吃一些，或把漏记的补上。",
            mean=days.mean,
            floor=floor,
        )
        exhibit = DailyMean(days, days.mean, (Limit("act", "under", floor.value),))
        return Verdict("act", stated(days.basis, finding), [exhibit])
    target = target_or_unknown(history, days)
    if isinstance(target, Verdict):
        return target
    status = graded(abs(target.share_reached - 1), INTAKE_TOLERANCE, ACT_FROM)
    kcal = target.amount.value
    return against_target(status, days, target, either_way(kcal, INTAKE_TOLERANCE * kcal, ACT_FROM * kcal))


SIGNAL = Signal(
    "calories",
    Sentence("Calories", "热量"),
    Sentence(
        "Watch when the mean is {watch} off the target, either way; act at {act}, or under the intake floor.",
        "平均摄入偏离目标{watch}时留意，偏离{act}或低于摄入下限时需要行动。",
        watch=percent(INTAKE_TOLERANCE, "intake"),
        act=percent(ACT_FROM, "intake"),
    ),
    judge,
    rests_on=("intake",),
)
