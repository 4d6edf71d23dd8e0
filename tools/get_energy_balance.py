"""What the body really burns, by intake and the scale, beside what a device claims."""

from dataclasses import replace
from typing import Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from health_agent.analysis.body import KCAL_PER_KG
from health_agent.core.amounts import Amount, Interval, count, interval
from health_agent.core.calls import Summary
from health_agent.core.words import Sentence
from health_agent.findings.energy import EnergyBalance, balance_in_words, device_in_words, energy_balance
from health_agent.findings.weight import usual_window
from health_agent.rules import guidance
from health_agent.rules.evidence import TARGET_WITHIN_KCAL
from tools.base import Context, Part, Result, Tool, Weighing, WindowArguments

Focus = Literal["balance", "expenditure", "working", "plan"]


class EnergyArguments(WindowArguments, Weighing):
    wanted_rate_per_week: float | None = Field(
        None, ge=-100, le=100, description="Also give the intake for this change of weight. A loss is negative."
    )
    focus: SkipJsonSchema[Focus] = "balance"


class Device(Part):
    """What the device claims. It is never the answer."""

    expenditure: Amount
    balance: Amount
    implied_rate_per_week: Amount
    off_by: Interval
    days_with_data: Amount


class Plan(Part):
    wanted_rate_per_week: Amount
    # Null where no deficit is safe to suggest.
    intake: Interval | None
    # Slower than wanted where a limit applied.
    rate_per_week: Amount | None
    # The window's intake minus this one.
    intake_off_by: Amount | None
    limits: list[Sentence] = []


class Energy(Result):
    weigh_ins: Amount
    # With unlogged days filled in, so that it, expenditure and balance add up.
    intake: Amount | None
    expenditure: Interval | None
    balance: Interval | None
    rate_per_week: Interval | None
    device: Device | None
    energy_per_kg: Amount
    plan: Plan | None = None


def run(context: Context, arguments: EnergyArguments) -> Energy:
    history = context.history
    found = energy_balance(history, context.window(arguments, lambda end: usual_window(history, end)))
    scale, wanted = found.scale, arguments.wanted_rate_per_week
    claim = scale.device if scale else None
    device = claim and Device(
        expenditure=claim.expenditure,
        balance=claim.balance,
        implied_rate_per_week=claim.implied_rate,
        off_by=claim.off_by,
        days_with_data=claim.days.day_count(len(claim.days.counted)),
    )
    return Energy(
        window=found.food.window,
        days_with_data=found.food.day_count(len(found.food.counted)),
        weigh_ins=count(len(found.trend.weigh_ins.counted), "weigh-ins", "weight"),
        intake=scale.intake if scale else None,
        expenditure=scale.expenditure if scale else None,
        balance=scale.balance if scale else None,
        rate_per_week=found.trend.rate,
        device=device,
        energy_per_kg=Amount(KCAL_PER_KG, "kcal", "energy_density", "guideline"),
        plan=_plan(context, found, context.display.stored(wanted, "kg/week")) if scale and wanted is not None else None,
        notes=found.missing(),
    )


def _plan(context: Context, found: EnergyBalance, wanted_kg: float) -> Plan:
    history, trend = context.history, found.trend
    assert found.scale and trend.model and trend.weight and trend.rate
    wanted = Amount(wanted_kg, "kg/week", "weight", "given")
    reason = None
    if wanted_kg < 0:
        reason = guidance.reason_against_deficit(history.profile, history.today, trend.weight.value, trend.rate.value)
    if not reason and found.scale.expenditure.high - found.scale.expenditure.value > TARGET_WITHIN_KCAL:
        reason = Sentence(
            "Your burn is still too uncertain to set an intake by. A few more weeks of logs and weigh-ins will do it.",
            "你的消耗还太不确定，暂时定不了摄入目标。再记录几周饮食和体重就可以了。",
        )
    if reason:
        return Plan(wanted_rate_per_week=wanted, intake=None, rate_per_week=None, intake_off_by=None, limits=[reason])

    limits = []
    fastest_loss = min(trend.weight.value * guidance.LOSS_PERCENT_PER_WEEK[1] / 100, guidance.UNSAFE_LOSS_KG_PER_WEEK)
    rate_kg = min(max(wanted_kg, -fastest_loss), trend.weight.value * guidance.GAIN_PERCENT_PER_WEEK[1] / 100)
    if rate_kg != wanted_kg:
        limits.append(
            Sentence(
                "The pace that you asked for is faster than is advised, so this is for a slower one.",
                "你想要的速度快于建议范围，所以这里按较慢的速度计算。",
            )
        )
    intake, floor = trend.model.intake_for_rate(found.food.window, rate_kg), guidance.intake_floor(history.profile)
    assert intake
    if (short := floor.value - intake.value) > 0:
        intake, rate_kg = intake.shifted(short), rate_kg + short * 7 / KCAL_PER_KG
        limits.append(
            Sentence(
                "It is held at the floor of {floor}, under which eating needs medical care.",
                "已保持在 {floor}的下限，再低就需要医生指导。",
                floor=floor,
            )
        )
    return Plan(
        wanted_rate_per_week=wanted,
        intake=interval(replace(intake, low=max(intake.low, floor.value)), "kcal/day", "intake", "target"),
        rate_per_week=Amount(rate_kg, "kg/week", "weight", "target"),
        intake_off_by=Amount(found.scale.intake.value - intake.value, "kcal/day", "intake", "change"),
        limits=limits,
    )


def summarize(result: Energy, arguments: EnergyArguments) -> Summary:
    basis = Sentence(
        "That is {window}, from {days} of full food logs and {weigh_ins}.",
        "时间是 {window}，依据 {days}完整的饮食记录和 {weigh_ins}。",
        window=result.window,
        days=result.days_with_data,
        weigh_ins=result.weigh_ins,
    )
    if not (result.balance and result.expenditure):
        unknown = Sentence(
            "There is too little to estimate your burn or balance from, and a device's figure alone cannot be trusted.",
            "数据还不够估算你的消耗和热量平衡，而单看设备的数字并不可靠。",
        )
        return Summary([unknown, basis])
    balance = balance_in_words(result.balance)
    burn = Sentence(
        "You really burn about {burn} ({burn:range}), going by an intake of {intake} and a weight change of {rate}.",
        "你实际消耗约 {burn}（{burn:range}），依据是摄入 {intake}，体重变化 {rate}。",
        burn=result.expenditure,
        intake=result.intake,
        rate=result.rate_per_week,
    )
    if plan := result.plan:
        return Summary([*_plan_in_words(plan), burn, basis], plan.intake)
    claim = result.device
    device = (
        [device_in_words(claim.expenditure, claim.balance, claim.implied_rate_per_week, claim.off_by)] if claim else []
    )
    if arguments.focus == "balance":
        return Summary([balance, burn, *device, basis], result.balance)
    working = Sentence(
        "Each kilo of trend is counted as {density}. "
        "The result is in calories as you log them, so under-logging lowers it.",
        "趋势体重每变化一公斤按 {density}计算。结果以你的记录为准，漏记会让它偏低。",
        density=result.energy_per_kg,
    )
    return Summary(
        [burn, balance, *([working] if arguments.focus == "working" else []), *device, basis], result.expenditure
    )


def _plan_in_words(plan: Plan) -> list[Sentence]:
    if not (plan.intake and plan.intake_off_by):
        return plan.limits
    said = Sentence(
        "Aim to eat about {intake} ({intake:range}) for a weight change of {rate}. "
        "Your intake was {off:size} {side} that.",
        "目标是每天吃约 {intake}（{intake:range}），体重变化为 {rate}。你的摄入比这{side} {off:size}。",
        intake=plan.intake,
        rate=plan.rate_per_week,
        off=plan.intake_off_by,
        side=Sentence("under", "少") if plan.intake_off_by.value < 0 else Sentence("over", "多"),
    )
    return [said, *plan.limits]


TOOL = Tool(
    "get_energy_balance",
    "Real expenditure (maintenance) and energy balance (deficit or surplus) from logged intake and the scale, with "
    "intervals, beside the device's claim and how far off it is; and the intake for a wanted rate. "
    "The only source for a deficit. Null means unknown.",
    "Weighing intake against the scale",
    EnergyArguments,
    run,
    summarize,
)
