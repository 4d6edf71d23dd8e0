"""Files that have a date column, but that a plain reading would get wrong.

A lift's weight would become the body's, a day's total would be added to its meals, or the unfinished day on which an
app exported would count as a whole one.
"""

import re

from health_agent.sources.spreadsheet.layout import dated_tables
from health_agent.sources.table import Row, key, read_tables

# Titles that only this export has together.
_EXPORTS = (
    ("Strong", "Exercise Name, Set Order, Workout Name"),
    ("Strong", "Name der Übung, Workout-Name"),
    ("Strong", "Nom de l'exercice, Ordre de la série"),
    ("Hevy", "exercise_title, set_index"),
    ("Cronometer", "Energy (kcal), Net Carbs (g), Completed"),
    ("Cronometer", "Day, Group, Food Name, Amount"),
    ("Cronometer", "Day, Group, Metric, Unit, Amount"),
    ("Cronometer", "Day, Group, Exercise, Calories Burned"),
    ("MacroFactor", "Expenditure, Target Calories (kcal), Target Protein (g), Target Fat (g), Target Carbs (g)"),
    ("MacroFactor", "Food Name, Serving Size, Serving Qty"),
    ("MacroFactor", "Date, B12 Cobalamin (mcg)"),
    ("MyFitnessPal", "Meal, Polyunsaturated Fat, Monounsaturated Fat"),
    ("MyFitnessPal", "Exercise Calories, Exercise Minutes, Reps Per Set"),
    ("Withings", "from, to, light (s), deep (s)"),
    ("Withings", "von, bis, leicht (s), tief (s)"),
    ("Health Auto Export", "Step Count (count), Active Energy (kcal)"),
)
# These are known by having no other title.
_WHOLE_HEADERS = (
    ("MacroFactor", "Date, Expenditure"),
    ("MacroFactor", "Date, Trend Weight (kg)"),
    ("MacroFactor", "Date, Trend Weight (lbs)"),
)
_AUTO_EXPORT = re.compile(rb'\W*"data"\s*:\s*\{\s*"(metrics|workouts)"')
_LIFTS = {"reps", "rep", "repetitions", "setsxreps", "组数"}
_WORKOUTS = {"activitytype", "workouttype", "运动类型"}
_ACTIVITY = {"activity", "exercise", "workout", "sport", "运动"}
_OF_A_DAY = ("weight", "bodyweight", "protein", "food", "sleep", "steps", "体重", "睡眠", "步数")


def lookalike(head: bytes) -> str | None:
    """What a file is, if it is one of these."""
    if _AUTO_EXPORT.match(head):
        return "an export of Health Auto Export"
    if exports := read_tables(head, lambda row, _: _app_of(row) is not None):
        return f"an export of {_app_of(exports[0].header)}"
    kinds = [other_kind_of_log(table.header) for table in dated_tables(head)]
    return kinds[0] if kinds and all(kinds) else None


def other_kind_of_log(header: Row) -> str | None:
    """For a table that can stand beside a person's days in one workbook."""
    titles = _keys(header)
    if titles & _LIFTS:
        return "a lifting log"
    # Its `Calories` were burned, not eaten.
    is_timed = titles & _ACTIVITY and any(title.startswith(("duration", "minutes", "时长")) for title in titles)
    if titles & _WORKOUTS or (is_timed and not any(title.startswith(_OF_A_DAY) for title in titles)):
        return "a list of workouts"
    # As Withings writes its steps, distance and calories, which only the file's name tells apart.
    return 'a list of figures titled only "value"' if titles == {"date", "value"} else None


def _app_of(header: Row) -> str | None:
    titles = _keys(header)
    apps = [app for app, some in _EXPORTS if _keys(some) <= titles]
    apps += [app for app, every in _WHOLE_HEADERS if _keys(every) == titles]
    return apps[0] if apps else None


def _keys(titles: Row | str) -> set[str]:
    return {key(title) for title in (titles.cells if isinstance(titles, Row) else titles.split(",")) if title}
