"""What the body really burns, by intake and the scale, beside what a device claims."""

from dataclasses import replace
from math import hypot
from typing import Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from health_agent.analysis.body import KCAL_PER_KG
from health_agent.core.amounts import Amount, Interval, count, interval
from health_agent.core.window import Window
from health_agent.core.words import Sentence
from health_agent.findings.energy import EnergyBalance, energy_balance
from health_agent.findings.weight import usual_window
from health_agent.rules import guidance
from health_agent.rules.evidence import TARGET_WITHIN_KCAL
from tools.base import Context, Part, Result, Tool, Weighing, WindowArguments
from tools.wording.energy import summarize

Focus = Literal["balance", "expenditure", "working", "plan", "change", "gap"]


class EnergyArguments(WindowArguments, Weighing):
    wanted_rate_per_week: float | None = Field(
        None, ge=-100, le=100, description="Also give the intake for this change of weight. A loss is negative."
    )
    steady: Literal["loss", "gain"] | None = Field(None, description="Instead of a rate, plan for the advised pace.")
    intake_during: WindowArguments | None = Field(None, description="Set these days' intake against the plan.")
    against_previous: bool = Field(False, description="Also say how expenditure differs from the window before.")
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


class Eaten(Part):
    window: Window
    days_counted: Amount
    mean: Amount
    off_plan: Amount


class Earlier(Part):
    window: Window
    expenditure: Interval
    # The present expenditure minus this one.
    change: Interval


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
    eaten: Eaten | None = None
    earlier: Earlier | None = None


def run(context: Context, arguments: EnergyArguments) -> Energy:
    history = context.history
    found = energy_balance(history, context.window(arguments, lambda end: usual_window(history, end)))
    scale, wanted_kg = found.scale, _wanted_kg(context, found, arguments)
    plan = _plan(context, found, wanted_kg) if scale and wanted_kg is not None else None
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
        plan=plan,
        eaten=_eaten(context, arguments.intake_during, plan.intake)
        if arguments.intake_during and plan and plan.intake
        else None,
        earlier=_earlier(context, found) if arguments.against_previous else None,
        notes=found.missing(),
    )


def _wanted_kg(context: Context, found: EnergyBalance, arguments: EnergyArguments) -> float | None:
    if arguments.wanted_rate_per_week is not None:
        return context.display.stored(arguments.wanted_rate_per_week, "kg/week")
    if not (arguments.steady and found.trend.weight):
        return None
    percent = -guidance.LOSS_PERCENT_PER_WEEK[0] if arguments.steady == "loss" else guidance.GAIN_PERCENT_PER_WEEK[0]
    return found.trend.weight.value * percent / 100


def _eaten(context: Context, during: WindowArguments, planned: Amount) -> Eaten | None:
    food = context.days("intake", context.window(during))
    if not (mean := food.mean):
        return None
    off_plan = Amount(mean.value - planned.value, "kcal/day", "intake", "change")
    return Eaten(window=food.window, days_counted=food.day_count(len(food.counted)), mean=mean, off_plan=off_plan)


def _earlier(context: Context, found: EnergyBalance) -> Earlier | None:
    window = found.food.window.previous()
    before = energy_balance(context.history, window).scale
    if not (found.scale and before):
        return None
    now, then = found.scale.expenditure, before.expenditure
    # The windows share no day, so their errors are taken as independent.
    change, margin = now.value - then.value, hypot(now.high - now.value, then.high - then.value)
    difference = Interval(change, "kcal/day", "expenditure", "change", low=change - margin, high=change + margin)
    return Earlier(window=window, expenditure=then, change=difference)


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
