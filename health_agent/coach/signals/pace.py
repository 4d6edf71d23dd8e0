"""Is weight changing too fast, or too low to go on losing?"""

from dataclasses import replace
from datetime import date

from health_agent.coach.exhibits import Gauge, Limit, limits
from health_agent.coach.verdict import TOO_NOISY, Signal, Verdict, unknown
from health_agent.core.amounts import Amount
from health_agent.core.history import History
from health_agent.core.person import Condition
from health_agent.findings import guidance
from health_agent.findings.evidence import Reach
from health_agent.findings.rulings import what_is_missing
from health_agent.findings.weight import usual_window, weight_trend
from health_agent.language.sentence import Sentence
from health_agent.language.statement import joined

FASTEST_LOSS = Amount(guidance.LOSS_PERCENT_PER_WEEK[1], "%/week", "weight", "guideline")
FASTEST_GAIN = Amount(guidance.GAIN_PERCENT_PER_WEEK[1], "%/week", "weight", "guideline")

_WITHIN = Sentence("That is no faster than is advised.", "没有超过建议的速度。")
_TOO_FAST = Sentence("That is faster than is advised.", "这比建议的速度快。")
_MAY_BE_FLUID = Sentence(
    "With your condition, a quick gain can be fluid, so tell your doctor.",
    "以你的身体状况，体重增加过快可能是水肿，请告诉医生。",
)
_AFTER_PREGNANCY = Sentence("It is not graded so soon after a pregnancy.", "怀孕刚结束不久，暂不评价体重变化的速度。")
_NOT_GRADED: dict[Condition, Sentence] = {
    "pregnancy": Sentence(
        "Gaining weight is expected in pregnancy, and is not graded. Ask your midwife or doctor how much suits you.",
        "怀孕期间体重增加是正常的，这里不作评价。增加多少合适，请问助产士或医生。",
    ),
    "eating_disorder": Sentence(
        "With an eating disorder now or before, only a loss is graded.",
        "现在或曾经有进食障碍时，只在体重下降时作评价。",
    ),
}


def judge(history: History, end: date) -> Verdict:
    trend = weight_trend(history, usual_window(history, end))
    window, rate, share = trend.weigh_ins.window, trend.rate, trend.rate_percent
    if missing := what_is_missing(trend.weigh_ins.ruling, "weight", Reach.GRADE):
        return unknown(window, *missing)
    assert trend.weight and rate and share
    finding = trend.pace_statement()
    unsafe = 100 * guidance.UNSAFE_LOSS_KG_PER_WEEK / trend.weight.value
    lines = (*limits("under", -FASTEST_LOSS.value, -unsafe), Limit("watch", "over", FASTEST_GAIN.value))
    gauges = [Gauge(Sentence("Your pace", "你的速度"), share, lines)]
    conditions = set(history.profile.conditions_on(history.today))
    if "pregnancy" not in conditions and history.profile.is_pregnant(window.start):
        return Verdict("unknown", joined(finding, _AFTER_PREGNANCY), needs=_AFTER_PREGNANCY)
    if trend.direction == "losing" and (
        reason := guidance.reason_against_losing(history.profile, history.today, trend.weight.value, rate.value)
    ):
        return Verdict("act", joined(finding, reason), gauges)
    if not_graded := next((said for condition, said in _NOT_GRADED.items() if condition in conditions), None):
        return Verdict("unknown", joined(finding, not_graded), needs=not_graded)
    if -FASTEST_LOSS.value <= share.value <= FASTEST_GAIN.value:
        return Verdict("ok", replace(joined(finding, _WITHIN), verdicts=["not_too_fast"]), gauges)
    if share.excludes_zero:
        may_be_fluid = share.value > 0 and conditions & {"kidney", "liver_or_heart"}
        said = joined(finding, _TOO_FAST, *([_MAY_BE_FLUID] if may_be_fluid else []))
        return Verdict("watch", replace(said, verdicts=["too_fast"]), gauges)
    return Verdict("unknown", finding, gauges, TOO_NOISY)


SIGNAL = Signal(
    "pace",
    # Not just "Pace", which would be called on track in a stall.
    Sentence("Pace safety", "速度安全"),
    Sentence(
        "Watch when losing over {loss} or gaining over {gain}; "
        "act when losing over {unsafe}, or while underweight, still growing, pregnant or with an eating disorder.",
        "减重快于{loss}或增重快于{gain}时留意；减重快于{unsafe}，或体重过低、仍在发育、怀孕、有进食障碍时还在减，需要行动。",
        loss=FASTEST_LOSS,
        gain=FASTEST_GAIN,
        unsafe=Amount(guidance.UNSAFE_LOSS_KG_PER_WEEK, "kg/week", "weight", "guideline"),
    ),
    judge,
    rests_on=("weight",),
)
