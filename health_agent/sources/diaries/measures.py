"""What the apps' columns measure, by title. Metrics have the names and units that Apple Health's have, so they join."""

from health_agent.core.catalog import Metric, metric_name
from health_agent.core.units import convert
from health_agent.sources.spreadsheet.vocabulary import Measure, catalogued

# Nobody eats more of any one nutrient in a day.
_MOST_GRAMS = 4_000


def _nutrients(unit: str, usually_over: float = 0, /, **titles: str) -> dict[str, Measure]:
    """By each of a metric's titles. One with no unit is in the unit of food labels."""
    most = convert(_MOST_GRAMS, "g", unit)
    measures: dict[str, Measure] = {}
    for name, spellings in titles.items():
        # Caffeine is also logged in apps of its own, apart from the day's food.
        metric = Metric(name, unit, "food", follows=None if name == "caffeine" else "intake")
        measures |= dict.fromkeys(spellings.split("|"), Measure(metric, (usually_over, most), (0, most), (unit,)))
    return measures


def body_measure(name: str, unit: str, most: float, *written_in: str) -> Measure:
    return Measure(Metric(name, unit, "first"), (0, most), (0, most), written_in)


# Water is left out: these apps count the moisture of food in it, which is not what a person drank.
NUTRIENTS = {
    **dict.fromkeys(("Calories", "Energy"), catalogued("intake")),
    **dict.fromkeys(("Carbs", "Carbohydrates"), catalogued("carbs")),
    **{title: catalogued(title) for title in ("Protein", "Fat", "Fiber")},
    **_nutrients(
        "g",
        sugar="Sugar|Sugars",
        alcohol="Alcohol",
        fat_saturated="Saturated Fat|Saturated",
        fat_monounsaturated="Monounsaturated Fat|Monounsaturated",
        fat_polyunsaturated="Polyunsaturated Fat|Polyunsaturated",
    ),
    # Of these, `1,028` is a thousand and more.
    **_nutrients("mg", 10, sodium="Sodium", potassium="Potassium", cholesterol="Cholesterol", caffeine="Caffeine"),
}
VITAMINS_AND_MINERALS = {
    **_nutrients(
        "mg",
        thiamin="B1 Thiamine",
        riboflavin="B2 Riboflavin",
        niacin="B3 Niacin",
        pantothenic_acid="B5 Pantothenic Acid",
        vitamin_b6="B6 Pyridoxine",
        vitamin_c="Vitamin C",
        vitamin_e="Vitamin E",
        **{name: name for name in ("calcium", "copper", "iron", "magnesium", "manganese", "phosphorus", "zinc")},
    ),
    **_nutrients(
        "mcg",
        vitamin_a="Vitamin A",
        vitamin_b12="B12 Cobalamin",
        vitamin_d="Vitamin D",
        vitamin_k="Vitamin K",
        **{name: name for name in ("biotin", "chromium", "folate", "iodine", "molybdenum", "selenium")},
    ),
}

_LIMBS = ("Bicep", "Forearm", "Wrist", "Thigh", "Calf", "Ankle")
_GIRTH_NAMES = {
    **{part: part for part in ("Neck", "Shoulders", "Chest", "Bust", "Abdomen", "Hips")},
    **{f"{side} {limb}": f"{limb} {side}" for side in ("Left", "Right") for limb in _LIMBS},
    "Shoulder": "Shoulders",
}
BODY = {
    **{title: catalogued(title) for title in ("Weight", "Body Fat", "Waist", "Height")},
    "Fat Percent": catalogued("body_fat"),
    **{title: body_measure(metric_name(name), "cm", 300, "cm", "in") for title, name in _GIRTH_NAMES.items()},
}
BLOOD_PRESSURE = {
    title: Measure(
        Metric(f"blood_pressure_{title.lower()}", "mmHg", "mean", zero_is_gap=False), (30, 300), (20, 350), ("mmHg",)
    )
    for title in ("Systolic", "Diastolic")
}
