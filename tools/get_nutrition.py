"""What was eaten, against the targets then in force."""

from typing import Literal

from pydantic.json_schema import SkipJsonSchema

from health_agent.core.amounts import Amount, count
from health_agent.core.calls import Summary
from health_agent.core.words import Sentence, label
from health_agent.findings.daily import Days
from health_agent.findings.targets import body_weight, target_for, whose
from health_agent.rules import guidance
from tools import phrases
from tools.base import Context, Part, Reading, Result, Tool, Weighing, WindowArguments

KCAL_PER_GRAM = {"protein": 4, "carbs": 4, "fat": 9}
MOST_LISTED = 20

Focus = Literal[
    "intake", "protein", "carbs", "fat", "fiber", "protein_per_kg", "macros", "foods", "logging", "guidance", "counted"
]


class NutritionArguments(WindowArguments, Weighing):
    focus: SkipJsonSchema[Focus] = "intake"


class Nutrient(Part):
    mean: Amount
    days_counted: Amount
    per_kg: Amount | None = None
    target: Amount | None = None
    target_is: Literal["the person's own", "a general guideline"] | None = None
    # The mean minus the target, over the days that had one.
    off_target: Amount | None = None
    days_on_target: Amount | None = None


class Food(Part):
    food: str
    energy: Amount


class Guidance(Part):
    """General, and not about this person."""

    lifter_protein_low: Amount
    lifter_protein_high: Amount
    intake_floor: Amount


class Nutrition(Result):
    days_fully_logged: Amount
    days_half_logged: Amount
    days_missing: Amount
    half_logged: list[Reading] = []
    intake: Nutrient | None
    protein: Nutrient | None
    carbs: Nutrient | None
    fat: Nutrient | None
    fiber: Nutrient | None
    energy_from_macros: Amount | None = None
    # What grams per kilo are worked out from.
    trend_weight: Amount | None = None
    # The largest, for a single day whose log names its foods.
    foods: list[Food] = []
    guidance: Guidance


def run(context: Context, arguments: NutritionArguments) -> Nutrition:
    history, window = context.history, context.window(arguments)
    days = {name: context.days(name, window) for name in ("intake", "protein", "carbs", "fat", "fiber")}
    intake, weight = days["intake"], body_weight(history, window)
    nutrients = {name: _nutrient(context, one, weight) for name, one in days.items()}
    macros = [mean.value * kcal for name, kcal in KCAL_PER_GRAM.items() if (mean := days[name].mean)]
    foods = window.of(history.foods).head(MOST_LISTED if window.days == 1 else 0)
    low, high = (Amount(grams, "g/kg", "protein", "guideline") for grams in guidance.LIFTER_PROTEIN_G_PER_KG)
    return Nutrition(
        window=window,
        days_with_data=intake.day_count(len(intake.rows)),
        days_fully_logged=intake.day_count(len(intake.counted)),
        days_half_logged=intake.day_count(len(intake.rows) - len(intake.counted)),
        days_missing=count(window.days - len(intake.rows), "days", "intake"),
        half_logged=phrases.readings(intake, intake.rows[intake.rows["flag"] == "half_logged"].tail(MOST_LISTED)),
        **nutrients,
        energy_from_macros=Amount(sum(macros), "kcal", "intake", "mean") if len(macros) == len(KCAL_PER_GRAM) else None,
        trend_weight=weight,
        foods=[Food(food=food, energy=intake.amount(kcal)) for food, kcal in foods.itertuples(index=False)],
        guidance=Guidance(
            lifter_protein_low=low, lifter_protein_high=high, intake_floor=guidance.intake_floor(history.profile)
        ),
    )


def _nutrient(context: Context, days: Days, weight: Amount | None) -> Nutrient | None:
    if not (mean := days.mean):
        return None
    per_kg = Amount(mean.value / weight.value, "g/kg", mean.of, "mean") if weight and mean.unit == "g" else None
    nutrient = Nutrient(mean=mean, days_counted=days.day_count(len(days.counted)), per_kg=per_kg)
    if not (target := target_for(context.history, days)):
        return nutrient
    return nutrient.model_copy(
        update={
            "target": target.amount,
            "target_is": "the person's own" if target.amount.statistic == "target" else "a general guideline",
            "off_target": days.amount(target.days["value"].mean() - target.amount.value, "change"),
            "days_on_target": days.day_count(target.days["met"].sum()),
        }
    )


_HALF_LOGGED_RULE = Sentence(
    "A day far under your usual one is taken as half-logged, not as a fast. You can overrule that on the Data page.",
    "远低于平时的日子会被当作没记全，而不是禁食。你可以在“数据”页面更改。",
)


def summarize(result: Nutrition, arguments: NutritionArguments) -> Summary:
    focus = arguments.focus
    if focus == "guidance":
        return Summary([_guidance(result.guidance)])
    if focus == "logging":
        return Summary([_logging(result)], result.days_fully_logged)
    name = "protein" if focus == "protein_per_kg" else "intake" if focus in ("macros", "foods", "counted") else focus
    nutrient: Nutrient | None = getattr(result, name)
    if not nutrient and result.window.days == 1 and result.half_logged:
        day = result.half_logged[0]
        rule = [_HALF_LOGGED_RULE] if focus == "counted" else []
        said = [*phrases.one_day("intake", day), *rule, *_foods(result, focus)]
        if name == "intake":
            return Summary(said, day.value)
        unknown = Sentence(
            "There is no full figure for {metric}.", "这一天没有完整的{metric}数据。", metric=label(name)
        )
        return Summary([unknown, *said])
    if not nutrient:
        return Summary([_logging(result) if result.half_logged else phrases.nothing_recorded(name, result)])

    sentences, lead = [_eaten(name, nutrient, result)], nutrient.mean
    if focus == "counted" and result.window.days == 1:
        return Summary([*sentences, Sentence("It counts in averages.", "这一天计入平均。"), _HALF_LOGGED_RULE], lead)
    if focus == "protein_per_kg" and nutrient.per_kg:
        per_kg = Sentence(
            "Your protein averaged {per_kg}, at a trend weight of {weight}.",
            "按趋势体重 {weight}算，你的蛋白质平均 {per_kg}。",
            per_kg=nutrient.per_kg,
            weight=result.trend_weight,
        )
        sentences, lead = [per_kg, *sentences], nutrient.per_kg
    elif focus == "protein_per_kg":
        return Summary(
            [
                Sentence("There is no recent weigh-in to work that out from.", "最近没有称重记录，算不出每公斤的量。"),
                *sentences,
            ]
        )
    sentences += [*_against_target(nutrient), *(_macros(result) if focus == "macros" else []), *_foods(result, focus)]
    return Summary(sentences + ([_logging(result)] if result.window.days > 1 else []), lead)


def _eaten(name: str, nutrient: Nutrient, result: Nutrition) -> Sentence:
    values = {"metric": label(name), "mean": nutrient.mean, "window": result.window}
    if result.window.days == 1:
        return Sentence("Your {metric} was {mean} on {window}.", "{window}你的{metric}是 {mean}。", **values)
    return Sentence(
        "Your {metric} averaged {mean} a day, {window}.", "{window}，你的{metric}平均每天 {mean}。", **values
    )


def _against_target(nutrient: Nutrient) -> list[Sentence]:
    if not (nutrient.target and nutrient.off_target):
        return []
    said = Sentence(
        "That is {off:size} {side} {whose} of {target}{met}.",
        "比{whose}（{target}）{side} {off:size}{met}。",
        off=nutrient.off_target,
        side=Sentence("under", "少") if nutrient.off_target.value < 0 else Sentence("over", "多"),
        whose=whose(nutrient.target),
        target=nutrient.target,
        met=Sentence(", which you met on {days}", "，达标 {days}", days=nutrient.days_on_target)
        if nutrient.days_counted.value > 1
        else "",
    )
    return [said]


def _logging(result: Nutrition) -> Sentence:
    return Sentence(
        "Food was fully logged on {full}; {half:number} half-logged and {missing:number} unlogged are left out, "
        "not counted as zero.",
        "完整记录了 {full}；只记了一部分的 {half}和没记录的 {missing}没有计入，也不按零计算。",
        full=result.days_fully_logged,
        half=result.days_half_logged,
        missing=result.days_missing,
    )


def _macros(result: Nutrition) -> list[Sentence]:
    if not (result.protein and result.carbs and result.fat):
        return [Sentence("Not all three macros are recorded.", "三大营养素的记录不全。")]
    said = Sentence(
        "Protein {protein}, carbs {carbs} and fat {fat} work out at {energy}. "
        "Rounding, fiber and alcohol can each leave a gap.",
        "蛋白质 {protein}、碳水 {carbs}、脂肪 {fat}，折合 {energy}。四舍五入、膳食纤维和酒精都可能造成差距。",
        protein=result.protein.mean,
        carbs=result.carbs.mean,
        fat=result.fat.mean,
        energy=result.energy_from_macros,
    )
    return [said]


def _foods(result: Nutrition, focus: Focus) -> list[Sentence]:
    if focus != "foods":
        return []
    if not result.foods:
        return [Sentence("Only totals are stored for that, not the foods.", "这里只保存了总量，没有食物名称。")]
    foods = [
        Sentence("{name} ({energy})", "{name}（{energy}）", name=food.food, energy=food.energy) for food in result.foods
    ]
    return [Sentence("You logged: {foods}.", "你记录了：{foods}。", foods=foods)]


def _guidance(general: Guidance) -> Sentence:
    return Sentence(
        "As general guidance, people who lift do well on {low:number} to {high} of protein a day.",
        "一般建议：做力量训练的人每天摄入蛋白质 {low:number} 至 {high}。",
        low=general.lifter_protein_low,
        high=general.lifter_protein_high,
    )


TOOL = Tool(
    "get_nutrition",
    "Mean intake and macros against the targets then in force, and per kilo; how many days were fully logged, "
    "half-logged or missing; the foods of a single day; general guidance on protein and the intake floor.",
    "Reading your food log",
    NutritionArguments,
    run,
    summarize,
)
