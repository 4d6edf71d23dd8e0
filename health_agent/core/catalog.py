"""What is known about the common metrics. The catalog is not an index: the data says which metrics exist."""

import re
from dataclasses import dataclass
from typing import Literal

# How samples become a day:
#   total    added up; where sources overlap in time, the higher one counts
#   food     added up within one source
#   mean     the mean of one source's samples
#   hourly   the mean of its hourly means, since a watch samples far more often during exercise
#   first    the earliest reading, which stands even on a day that is not complete
DayRule = Literal["total", "food", "mean", "hourly", "first"]


@dataclass(frozen=True)
class Metric:
    name: str
    unit: str
    rule: DayRule
    zero_is_gap: bool = True
    # The metric whose source this one must share on a day: protein follows intake.
    follows: str | None = None

    @property
    def adds_up(self) -> bool:
        """Whether a total over several days means anything."""
        return self.rule in ("total", "food")


_KNOWN = (
    (Metric("intake", "kcal", "food"), "calorie intake", "摄入热量"),
    (Metric("protein", "g", "food", follows="intake"), "protein", "蛋白质"),
    (Metric("carbs", "g", "food", follows="intake"), "carbs", "碳水"),
    (Metric("fat", "g", "food", follows="intake"), "fat", "脂肪"),
    (Metric("fiber", "g", "food", follows="intake"), "fiber", "膳食纤维"),
    (Metric("water", "mL", "food"), "water", "饮水量"),
    (Metric("active_energy", "kcal", "total"), "active energy", "活动消耗"),
    (Metric("basal_energy", "kcal", "total"), "resting energy", "静息消耗"),
    (Metric("total_energy", "kcal", "total"), "total burn", "总消耗"),
    (Metric("weight", "kg", "first"), "weight", "体重"),
    (Metric("body_fat", "%", "first"), "body fat", "体脂率"),
    (Metric("lean_mass", "kg", "first"), "lean mass", "瘦体重"),
    (Metric("height", "cm", "first"), "height", "身高"),
    (Metric("waist", "cm", "first"), "waist", "腰围"),
    (Metric("steps", "steps", "total"), "step count", "步数"),
    (Metric("distance", "km", "total"), "distance on foot", "步行和跑步距离"),
    (Metric("exercise_minutes", "min", "total", zero_is_gap=False), "exercise time", "锻炼时间"),
    (Metric("heart_rate", "bpm", "hourly"), "heart rate", "心率"),
    (Metric("resting_heart_rate", "bpm", "mean"), "resting heart rate", "静息心率"),
    (Metric("hrv", "ms", "mean"), "HRV", "心率变异性"),
    (Metric("vo2_max", "mL/kg/min", "mean"), "VO2 max", "最大摄氧量"),
    (Metric("sleep", "min", "total"), "sleep", "睡眠"),
    (Metric("sleep_deep", "min", "total", follows="sleep"), "deep sleep", "深睡"),
    (Metric("sleep_rem", "min", "total", follows="sleep"), "REM sleep", "快速眼动睡眠"),
    (Metric("sleep_light", "min", "total", follows="sleep"), "light sleep", "浅睡"),
    (Metric("sleep_awake", "min", "total", follows="sleep"), "time awake at night", "夜间清醒时间"),
    (Metric("time_in_bed", "min", "total"), "time in bed", "卧床时间"),
)
CATALOG = {metric.name: metric for metric, _, _ in _KNOWN}
_LABELS = {metric.name: (english, chinese) for metric, english, chinese in _KNOWN} | {
    "sugar": ("sugar", "糖"),
    "sodium": ("sodium", "钠"),
    "potassium": ("potassium", "钾"),
    "caffeine": ("caffeine", "咖啡因"),
    "alcohol": ("alcohol", "酒精"),
    "fat_saturated": ("saturated fat", "饱和脂肪"),
    "fat_monounsaturated": ("monounsaturated fat", "单不饱和脂肪"),
    "fat_polyunsaturated": ("polyunsaturated fat", "多不饱和脂肪"),
    **{f"vitamin_{v.lower()}": (f"vitamin {v}", f"维生素 {v}") for v in ("A", "B6", "B12", "C", "D", "E", "K")},
    "lifting": ("lifting", "力量训练"),
    "strength_training": ("strength training", "力量训练"),
    "running": ("running", "跑步"),
    "walking": ("walking", "步行"),
    "cycling": ("cycling", "骑行"),
    "swimming": ("swimming", "游泳"),
    "hiking": ("hiking", "徒步"),
    "yoga": ("yoga", "瑜伽"),
}

# The metric that each part of a night is also known as.
METRIC_OF_SLEEP_PART = {
    "asleep": "sleep",
    "deep": "sleep_deep",
    "rem": "sleep_rem",
    "light": "sleep_light",
    "awake": "sleep_awake",
    "in_bed": "time_in_bed",
}

# Guesses by a device, which are never passed off as what the body burns.
DEVICE_ENERGY = ("active_energy", "basal_energy", "total_energy")


def metric_name(title: str) -> str:
    """`WalkingSpeed` and `Walking speed` are both `walking_speed`."""
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", title)
    return "_".join(re.findall(r"[^\W_]+", spaced.lower()))


def labels(name: str) -> tuple[str, str]:
    """A metric's or an activity's name in English and in Chinese."""
    plain = name.replace("_", " ")
    return _LABELS.get(name, (plain, plain))
