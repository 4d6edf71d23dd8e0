"""Food and scale apps."""

from datetime import date

import pytest

from health_agent.core.errors import MissingHintError, UnreadableFileError
from health_agent.core.records import Rejected
from health_agent.core.window import Window
from health_agent.entry.notebook import Notebook
from health_agent.entry.reading import read_entry
from health_agent.sources import apple, diaries
from health_agent.sources.diaries.measures import NUTRIENTS, VITAMINS_AND_MINERALS
from health_agent.sources.format import Hints
from health_agent.sources.healthkit import metric_of
from tests.sources.diaries import (
    BIOMETRICS,
    FOOD_LOG,
    HEVY,
    MACROS,
    MEALS,
    QUICK,
    SCALE,
    SERVINGS,
    SLEEP,
    SUMMARY,
    days_of,
    workbook,
    zipped,
)


def foods_of(app):
    with app.history() as history:
        return dict(zip(history.foods["food"], history.foods["kcal"].round(), strict=True))


GRANULAR = {
    "Calories & Macros": MACROS,
    "Scale Weight": "Date,Weight (lbs),Fat Percent\n2026-06-13,180,\n2026-06-14,179,21.5",
    "Body Metrics": "Date,Left Bicep (cm),Visual Body Fat Assessment,Waist (cm)\n2026-06-13,36,10,84",
    "Weight Trend": "Date,Trend Weight (lbs)\n2026-06-13,185",
    "Expenditure": "Date,Expenditure\n2026-06-13,2800",
    "Steps": "Date,Steps\n2026-06-12,0\n2026-06-13,9000",
    "Fasting": "Date\n2026-06-10",
    "Partial Logging": "Date\n2026-06-11",
    "User Profile": "Name,Height\nMe,180",
}


def test_macrofactor_gives_measurements_and_reports_its_own_estimates(read):
    found = read(workbook(GRANULAR))
    assert found.of("MacroFactor") == {
        "intake": [700, 300],
        "fat": [20],
        "carbs": [90, 50],
        "protein": [40, 10],
        "weight": [81.65, 81.19],
        "body_fat": [21.5],
        "bicep_left": [36],
        "waist": [84],
    }
    assert found.of("MacroFactor (steps)") == {"steps": [0, 9000]}
    for word in ("weight trend", "expenditure", "partly logged", "User Profile", "Visual Body Fat"):
        assert word in found.skipped
    assert "Steps" not in found.skipped
    assert not found.rejected


@pytest.mark.parametrize("name", ["Calories & Macros", "Scale Weight", "Body Metrics"])
def test_any_one_sheet_of_macrofactor_will_do_even_as_csv(read, name):
    alone = read(workbook({name: GRANULAR[name]})).of("MacroFactor")
    assert alone
    assert alone.items() <= read(workbook(GRANULAR)).of("MacroFactor").items()
    assert read(GRANULAR[name]).of("MacroFactor") == alone


def test_steps_alone_are_macrofactors_only_by_the_files_name(read):
    steps = workbook({"Steps": GRANULAR["Steps"]})
    assert read(steps, "MacroFactor-20260614.xlsx").feeds == {"MacroFactor (steps)"}
    assert read(steps, "walks.xlsx").feeds == {"Spreadsheet"}
    assert len(read(workbook(GRANULAR), "MacroFactor-20260614.xlsx").rows) == len(read(workbook(GRANULAR)).rows)


@pytest.mark.parametrize(
    "fasts",
    ["Date\n2026-06-10\n2026-06-13", "Date,Fasting\n2026-06-10,Yes\n2026-06-11,No\n2026-06-12,\n2026-06-13,Yes"],
)
def test_a_fast_declared_in_macrofactor_is_a_day_of_nothing_unless_it_has_food(app, saved, fasts):
    [report] = app.importer.import_path(saved(workbook({"Calories & Macros": MACROS, "Fasting": fasts})))
    assert (days_of(app, "intake"), days_of(app, "protein")) == ({10: 0, 13: 700}, {10: 0, 13: 40})
    with app.history() as history:
        assert history.days("intake")["flag"].iloc[0] == "fast"
    tenth = Window(date(2026, 6, 10), date(2026, 6, 10))
    app.tag_days("fasting", tenth, False)
    assert days_of(app, "intake") == {13: 700}
    app.tag_days("fasting", tenth, None)
    assert days_of(app, "intake") == {10: 0, 13: 700}
    app.importer.undo(report.import_id)
    assert days_of(app, "intake") == {}


def test_no_other_fasting_column_makes_a_fast(app, saved):
    unclear = workbook({"Calories & Macros": MACROS, "Fasting": "Date,Hours\n2026-06-10,16"})
    [report] = app.importer.import_path(saved(unclear))
    assert report.rejections() == ['row 2 of sheet "Fasting": "16" is neither true nor false']
    [report] = app.importer.import_path(saved("Date,Fasting\n2026-06-11,yes\n2026-06-12,no\n"))
    assert (report.tags, days_of(app, "intake")) == (["fasting"], {13: 700})


def test_a_persons_own_fasting_tag_makes_no_fast(app, saved):
    own_column = "\n".join(f"{line},{cell}" for line, cell in zip(MACROS.splitlines(), ["Fasting", "no"], strict=False))
    sheets = {"Calories & Macros": f"{own_column}\n2026-06-08,,,,,yes", "Fasting": "Date,16:8\n2026-06-09,yes"}
    [report] = app.importer.import_path(saved(workbook(sheets)))
    assert 'row 2 of sheet "Fasting": a yes under "16:8" may not mean a whole day without food' in report.rejections()
    app.importer.import_path(saved(workbook({"Calories & Macros": MACROS, "Fasting": "Date,Fasting\n2026-06-10,No"})))
    app.tag_days("Fasting", Window(date(2026, 6, 10), date(2026, 6, 11)), True)
    Notebook(app).save(read_entry(date(2026, 6, 12), {}, ["fasting"]))
    with app.history() as history:
        assert history.tags["fasting"].days.sum() == 3
    assert days_of(app, "intake") == {13: 700}


def test_the_quick_export_is_read_by_whole_titles(read):
    found = read(QUICK)
    assert found.of("MacroFactor") == {"weight": [81.65], "intake": [2150], "protein": [140]}
    assert found.of("MacroFactor (steps)") == {"steps": [9000]}
    assert found.skipped.count("own estimate or target") == 6


def test_a_days_total_and_its_foods_are_told_once(app, saved):
    app.importer.import_path(saved(workbook({"Calories & Macros": MACROS, "Food Log": FOOD_LOG})))
    assert (days_of(app, "intake"), days_of(app, "fat")) == ({13: 700.5}, {13: 20})
    assert foods_of(app) == {"Banana": 200, "Rice": 500}


def test_a_total_stands_against_foods_that_fall_short_of_it(read):
    found = read(workbook({"Food Log": FOOD_LOG, "Calories & Macros": MACROS.replace("700", "2000")}))
    assert found.of("MacroFactor")["intake"] == [2000, 300]
    assert "do not add up" in found.skipped


def test_a_day_that_is_told_twice_counts_once(read):
    found = read(MACROS + "2026-06-14,300,,50,10\n2026-06-14,450,,50,10\n")
    assert found.of("MacroFactor")["intake"] == [700, 300]
    assert found.rejected == [Rejected("line 5", "line 3 gives this day another total of calorie intake")]


def test_myfitnesspals_meals_are_all_kept(read):
    assert read(MEALS).of("MyFitnessPal") == {
        "intake": [100, 100, 900.5],
        "fat_saturated": [1.5, 1.5, 8],
        "potassium": [400, 400],
        "protein": [1, 1, 50],
    }


@pytest.mark.parametrize(("name", "feed"), [("Measurement-Summary-2026.csv", "MyFitnessPal"), ("w.csv", "Spreadsheet")])
def test_myfitnesspals_weights_need_a_unit_under_any_name(read, name, feed):
    text = "Date,Body Fat %,Weight\n2026-06-13,21.5,180.0\n"
    with pytest.raises(MissingHintError):
        read(text, name)
    assert read(text, name, weight_unit="lb").of(feed) == {"body_fat": [21.5], "weight": [81.65]}


def test_a_thousands_separator_is_no_decimal_mark(read):
    text = 'Date,Meal,Calories,Polyunsaturated Fat,Monounsaturated Fat,Sodium (mg)\n2026-06-13,Lunch,"1,200",,,"1,028"'
    assert read(text).of("MyFitnessPal") == {"intake": [1200], "sodium": [1028]}


def test_myfitnesspals_zip(app, saved):
    exercise = (
        "Date,Exercise,Type,Exercise Calories,Exercise Minutes,Sets,Reps Per Set,Pounds,Steps,Note\n"
        "2026-06-13,Running,Cardio,300,30,,,,,\n"
    )
    files = {
        "export/Nutrition-Summary.csv": MEALS + "2026-06-14,Lunch,,400.0,,,,,,,\n",
        "export/Measurement-Summary.csv": "Date,Weight\n2026-06-14,180.0\n",
        "export/Exercise-Summary.csv": exercise,
    }
    reports = app.importer.import_path(saved(zipped(files)), Hints("lb"))
    assert (days_of(app, "intake"), days_of(app, "weight")) == ({13: 1100.5}, {14: 81.6})
    assert [what[:9] for report in reports for what in report.skipped] == ["the colum", "exercises"]


def test_cronometers_blank_is_unknown_and_its_water_is_not_a_drink(read):
    assert read(SUMMARY).of("Cronometer") == {
        "intake": [700, 80],
        "vitamin_b12": [2.5],
        "vitamin_d": [10],
        "carbs": [90],
    }


def test_cronometers_total_is_not_added_to_its_groups(read):
    text = (
        "Date,Group,Energy (kcal),Net Carbs (g),Completed\n"
        "2026-06-13,Breakfast,200,,false\n2026-06-13,Dinner,500,,false\n"
        "2026-06-13,Total,700,,false\n2026-06-14,Lunch,300,,false\n2026-06-14,Dinner,400,,false\n"
    )
    assert read(text).of("Cronometer") == {"intake": [700, 300, 400]}


@pytest.mark.parametrize("order", [(SUMMARY, SERVINGS), (SERVINGS, SUMMARY)], ids=["summary first", "servings first"])
def test_cronometers_servings_name_the_foods_of_its_summary(app, saved, order):
    for text in order:
        app.importer.import_path(saved(text))
    assert (days_of(app, "intake"), days_of(app, "carbs")) == ({13: 700}, {13: 90})
    assert foods_of(app) == {"Banana": 200, "Rice": 500}


def test_cronometers_biometrics_have_a_unit_and_a_source_on_each_row(read):
    found = read(BIOMETRICS)
    assert found.of("Cronometer") == {
        "weight": [81.65, 80],
        "blood_pressure_systolic": [120],
        "blood_pressure_diastolic": [80],
        "blood_glucose": [95],
    }
    assert found.of("Cronometer (synced)") == {"weight": [79], "sleep": [450], "hrv": [45]}
    assert "Garmin via Cronometer" in {rows.source for _, rows in found.rows}
    with pytest.raises(MissingHintError, match="line 3"):
        read(BIOMETRICS.replace("Weight,kg", "Weight,"))


def test_two_devices_accounts_of_a_night_are_not_added(app, saved):
    more = "2026-06-13,,Uncategorized,Sleep (Oura),hours,7.5\n2026-06-14,,Uncategorized,Sleep (Oura),hours,8\n"
    app.importer.import_path(saved(BIOMETRICS + more))
    assert (days_of(app, "sleep"), days_of(app, "weight")) == ({13: 450}, {13: 81.6})


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Day,Group,Exercise,Minutes,Calories Burned\n2026-06-13,Uncategorized,Running,30,-300\n", "exercises"),
        ("Day,Group,Food Name,Amount\n2026-06-13,Lunch,Rice,300 g\n", "no Energy column"),
        (GRANULAR["Expenditure"], "own expenditure"),
    ],
)
def test_a_file_with_nothing_to_take_is_refused_with_the_reason(app, saved, text, word):
    with pytest.raises(UnreadableFileError, match=word):
        app.importer.import_path(saved(text))


@pytest.mark.parametrize(
    "text",
    [
        "Date,Calories (kcal),Protein (g),Carbs (g),Fat (g)\n2026-06-13,2150,140,200,70\n",
        "Date,Weight (kg),Calories,Expenditure,Trend Weight (kg)\n2026-06-13,80,2150,2800,81\n",
        "Date,Squat (kg),Bench (kg),Row (kg),Press (kg),Curl (kg),Notes\n2026-06-13 18:00,100,80,70,50,20,\n",
        workbook(
            {"Days": "Date,Weight (kg)\n2026-06-13,80", "Steps": GRANULAR["Steps"], "Fasting": "Date\n2026-06-10"}
        ),
    ],
    ids=range(4),
)
def test_a_persons_own_sheet_stays_their_own(read, text):
    assert read(text).feeds == {"Spreadsheet"}


def test_hevys_kilograms_stand_beside_inches(read):
    assert read(HEVY).of("Hevy (measurements)") == {
        "weight": [80.5],
        "body_fat": [18, 17.5],
        "bicep_left": [38.1],
        "waist": [83.82],
    }


@pytest.mark.parametrize(
    ("text", "bad", "place", "reason"),
    [
        (MACROS, "2026-06-31,900,1,1,1", "line 4", "does not exist"),
        (MACROS, "2026-06-15,lots,,,", 'line 4, column "Calories (kcal)"', "not a number"),
        (MACROS, "2026-06-15,-900,,,", 'line 4, column "Calories (kcal)"', "not a possible value"),
        (SCALE, "2026-06-12 07:00:00,80,79,,,,", "line 4", "fat mass"),
        (SCALE, "2026-06-12 07:00:00,80,45,,,,,", "line 4", "one number"),
        (BIOMETRICS, "2026-06-14,,Uncategorized,Weight,cm,80", "line 9", "not a unit of Weight"),
        (BIOMETRICS, "2026-06-14,,Uncategorized,,kg,80", "line 9", "no metric"),
        (SLEEP, "2026-06-14T07:00:00Z,2026-06-13T23:00:00Z,60,60,0,0,0,0,0", "line 3", "one sleep"),
        (SLEEP, "2026-06-14T01:00:00Z,2026-06-14T02:00:00Z,21000,60,0,0,0,0,0", "line 3", "do not fit"),
        (SLEEP, "2026-06-14T01:00:00Z,2026-06-14T08:00:00Z,,5400,0,0,0,0,0", "line 3", "blank"),
    ],
    ids=range(10),
)
def test_a_bad_row_is_rejected_with_its_place_and_costs_no_other(read, text, bad, place, reason):
    found = read(f"{text}{bad}\n")
    assert [(one.place, reason in one.reason) for one in found.rejected] == [(place, True)]
    assert found.samples() == read(text).samples()


def test_what_an_app_records_beats_apple_health_and_what_it_copies_does_not():
    feeds = {kind.feed for kind in diaries.FORMATS}
    assert all((feed.priority < apple.FORMAT.feed.priority) == ("(" not in feed.name) for feed in feeds)
    assert len({feed.priority for feed in feeds}) == len(feeds)


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("Sugars", "Sugar"),
        ("Saturated", "FatSaturated"),
        ("Sodium", "Sodium"),
        ("Caffeine", "Caffeine"),
        ("B1 Thiamine", "Thiamin"),
        ("B6 Pyridoxine", "VitaminB6"),
        ("B12 Cobalamin", "VitaminB12"),
    ],
)
def test_a_nutrient_is_the_same_metric_as_apples(title, kind):
    metric = (NUTRIENTS | VITAMINS_AND_MINERALS)[title.lower()].metric
    assert metric == metric_of(f"Dietary{kind}", metric.unit)


def test_the_quick_export_is_known_by_its_sheet_when_it_has_no_targets(read):
    assert read(workbook({"Quick Export": "Date,Expenditure,Calories (kcal)\n2026-06-13,2800,2000"})).feeds == {
        "MacroFactor"
    }


def test_a_bracket_that_belongs_to_a_biometric_names_no_device(read):
    [(feed, rows)] = read("Day,Group,Metric,Unit,Amount\n2026-06-13,,Heart Rate (Resting),bpm,50\n").rows
    assert (feed, rows.series.name) == ("Cronometer", "resting_heart_rate")


def test_a_meals_time_may_be_dotted(read):
    assert read(SERVINGS.replace("9:51 AM", "9.51")).samples() == read(SERVINGS).samples()
