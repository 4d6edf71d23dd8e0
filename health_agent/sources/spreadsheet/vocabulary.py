"""What people call the catalog's metrics, and what values those can have."""

import re
from dataclasses import dataclass, field

from health_agent.core.catalog import CATALOG, Metric, labels, metric_name
from health_agent.core.units import UnitError, convert
from health_agent.sources.table import key


@dataclass(frozen=True)
class Measure:
    metric: Metric
    # A day's value, in the metric's unit. It settles what `2,150` is, and tells hours from minutes.
    usual: tuple[float, float]
    # Anything outside is a slip of the finger.
    possible: tuple[float, float]
    # What a figure with no unit can be in.
    units: tuple[str, ...]
    # Units that mean something of their own here: `30 m` of sleep, `64 oz` of water.
    own_units: dict[str, str] = field(default_factory=dict)

    def converted(self, number: float, unit: str) -> float:
        return convert(number, self.own_units.get(unit, unit), self.metric.unit)

    def takes(self, unit: str | None) -> bool:
        try:
            self.converted(1, unit or self.metric.unit)
        except UnitError:
            return False
        return True

    def is_usual(self, number: float, unit: str) -> bool:
        """A unit that does not fit is a fault of another kind."""
        return not self.takes(unit) or self.usual[0] <= self.converted(number, unit) <= self.usual[1]


_MEASURES: dict[str, Measure] = {}


def _add(name: str, titles: str, usual: tuple[float, float], most: float, *units: str, least: float = 0) -> None:
    metric = CATALOG[name]
    own_units = {"min": {"m": "min"}, "mL": {"oz": "fl_oz_us", "g": "mL"}}.get(metric.unit, {})
    measure = Measure(metric, usual, (least, most), units or (metric.unit,), own_units)
    _MEASURES.update({key(title): measure for title in (name, *labels(name), *titles.split(",")) if title})


# fmt: off
_add("intake", "calories,calorie,kcal,kcals,cals,cal,kj,food,food calories,calories in,kcal in,cals in,energy intake,"
     "calories eaten,calories consumed,caloric intake,food intake,dietary energy,eaten,consumed,actual calories,"
     "kalorien,热量,卡路里,摄入,热量摄入,摄入量,摄入卡路里,饮食,食物,饮食热量,熱量", (30, 9_000), 30_000)
_add("protein", "proteins,protein intake,蛋白", (2, 500), 1_500)
_add("carbs", "carb,carbohydrate,carbohydrates,碳水化合物", (2, 1_200), 4_000)
_add("fat", "fats,dietary fat", (2, 500), 1_500)
_add("fiber", "fibre,dietary fiber,dietary fibre,纤维", (1, 150), 500)
_add("water", "water intake,饮水,喝水", (200, 8_000), 30_000, "mL", "L", "fl_oz_us", "cup_us")
_add("active_energy", "active calories,activity calories,calories activity,calories active,active calories burned,"
     "exercise calories,move calories,运动消耗,活动能量,活动热量", (30, 5_000), 20_000)
_add("basal_energy", "resting calories,basal calories,calories bmr,基础消耗,静息能量", (500, 4_000), 10_000)
_add("total_energy", "calories burned,calories burnt,cals burned,kcal burned,calories out,energy burned,burned,burnt,"
     "burn,calorie burn,消耗,消耗热量,热量消耗,消耗卡路里", (500, 9_000), 30_000)
_add("weight", "body weight,body mass,scale weight,morning weight,weight morning,weight am,am weight,actual weight,"
     "weigh in,wt,bw,kg,kgs,lb,lbs,pounds,stone,gewicht,早晨体重,晨重,空腹体重,體重", (30, 300), 500, least=15)
_add("body_fat", "bf,体脂,體脂,體脂率", (3, 70), 80, least=1)
_add("lean_mass", "lean body mass,fat free mass,去脂体重", (20, 120), 200, least=10)
_add("height", "", (120, 230), 280, "cm", "m", "in", least=50)
_add("waist", "waist circumference", (55, 160), 300, "cm", "in", least=30)
_add("steps", "step,steps taken,steps walked,schritte,步數", (100, 60_000), 200_000)
_add("distance", "walking distance,distance walked,距离,步行距离", (0.1, 100), 500, "km", "mi", "m")
_add("exercise_minutes", "exercise duration,workout time,workout duration,"
     "运动时间,运动时长,锻炼时长", (6, 400), 1_440, "min", "h")
_add("heart_rate", "hr,pulse,average heart rate,avg heart rate,avg hr,平均心率", (30, 220), 260, least=20)
_add("resting_heart_rate", "resting hr,rhr,resting pulse,heart rate resting", (30, 120), 200, least=20)
_add("hrv", "heart rate variability,average hrv,avg hrv", (5, 300), 1_000)
_add("vo2_max", "", (10, 95), 110)
_add("sleep", "asleep,slept,time asleep,sleep time,sleep duration,睡眠时长,睡眠时间", (120, 900), 1_200, "h", "min")
_add("sleep_deep", "deep,深睡眠,深度睡眠,深睡时长", (10, 300), 1_200, "h", "min")
_add("sleep_rem", "rem,快速眼动", (10, 300), 1_200, "h", "min")
_add("sleep_light", "core sleep,浅睡眠,浅度睡眠,浅睡时长", (30, 700), 1_200, "h", "min")
_add("sleep_awake", "awake,time awake,awake time,清醒,清醒时间,清醒时长", (1, 300), 1_200, "h", "min")
_add("time_in_bed", "in bed", (120, 1_000), 1_440, "h", "min")
# fmt: on

# Titles that only their unit explains. A bare `Energy` may be a mood, and a bare `Exercise` minutes or calories.
_BY_UNIT = {
    **{(title, unit): "intake" for title in ("energy", "能量") for unit in ("kcal", "kJ")},
    **{(title, unit): "exercise_minutes" for title in ("exercise", "workout", "运动", "锻炼") for unit in ("min", "h")},
    **{("light", unit): "sleep_light" for unit in ("min", "h")},
    ("fat", "%"): "body_fat",
}
# Plans, and what a formula or another app made of the measurements.
_DERIVED = re.compile(
    r"\b(target|goal|budget|plan|planned|limit|allowance|remaining|(calories|k?cals?) left"
    r"|trend|moving|rolling|smoothed|average|avg"
    r"|mean|ema|ma|weekly|monthly|cumulative|expenditure|tdee|maintenance|deficit|surplus|balance"
    r"|change|delta|diff|difference|loss|lost|gain|predicted|projected|expected|estimated?|forecast)\b"
    r"|\bnet (cal|kcal|energy)|目标|计划|预算|剩余|趋势|平均|均值|累计|缺口|变化|差值|预测|预计"
)
_NOT_MEASURED = re.compile(
    r"|(id|no|index|row|entry|day|week|month|year|weekday|date|time|timestamp|unnamed|column)(no|number)?\d*"
    r"|notes?|comments?|lat|lon|lng|latitude|longitude|序号|编号|天数|周|星期|备注"
)
_ADDS_UP = re.compile(r"\b(minutes|steps|floors|flights|calories|count|drinks|cups|glasses|cigarettes|\w+ ?ups)\b")
_NUTRIENT = re.compile(r"\b(sugars?|sodium|salt|saturated fat|net carbs|alcohol|caffeine)\b")


def catalogued(name: str) -> Measure:
    return _MEASURES[key(name)]


def measure_titled(title_key: str, unit: str | None) -> Measure | None:
    return _MEASURES.get(key(_BY_UNIT.get((title_key, unit or ""), title_key)))


def is_derived(title: str) -> bool:
    return _DERIVED.search(metric_name(title).replace("_", " ")) is not None


def is_bookkeeping(title: str) -> bool:
    return _NOT_MEASURED.fullmatch(key(title)) is not None


def new_measure(name: str, unit: str, written_in: str) -> Measure:
    """For a column that the catalog does not know. Its zeros are real, and any value is possible."""
    words = name.replace("_", " ")
    if unit in ("g", "mg") and _NUTRIENT.search(words):
        metric = Metric(name, unit, "food", zero_is_gap=False)
    else:
        adds_up = unit in ("min", "km", "kcal", "mL", "count", "steps") or _ADDS_UP.search(words)
        metric = Metric(name, unit, "total" if adds_up else "mean", zero_is_gap=False)
    anything = (0 if metric.adds_up else -1e12, 1e12)
    return Measure(metric, anything, anything, (written_in,), {"m": "min"} if unit == "min" else {})
