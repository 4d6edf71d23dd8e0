"""A person's own spreadsheet."""

from datetime import date, time

import pytest

from health_agent.core.errors import MissingHintError
from health_agent.core.records import Rejected, Rows, Skipped
from tests.exports import days, load
from tests.sources.sheets import only, read, values, workbook


@pytest.fixture
def imported(app, tmp_path):
    """Imports a file, and gives each metric's days as the tools see them."""

    def days_after(text):
        (path := tmp_path / "log.csv").write_text(text)
        app.importer.import_path(path)
        with app.history() as history:
            return {name: {d.day: v for d, v in history.days(name)["value"].items()} for name in history.coverage}

    return days_after


@pytest.mark.parametrize(
    ("title", "cell", "metric", "value"),
    [
        ("Calories", "2150", "intake", 2150),
        ("food", "2150", "intake", 2150),
        ("CALORIES IN", "2,150", "intake", 2150),
        ("Total calories (Cal)", "~2150", "intake", 2150),
        ("Energy (kJ)", "8368", "intake", 2000),
        ("热量（千卡）", "2150", "intake", 2150),
        ("Calories", "8368 kJ", "intake", 2000),
        ("kcal", "2150", "intake", 2150),
        ("Calories burned", "2900", "total_energy", 2900),
        ("Calories (burned)", "2900", "total_energy", 2900),
        ("CaloriesOut", "2900", "total_energy", 2900),
        ("CaloriesBMR", "1700", "basal_energy", 1700),
        ("Weight (kg)", "81,250", "weight", 81.25),
        ("weight_lbs", "180", "weight", 81.65),
        ("Weight in pounds", "180", "weight", 81.65),
        ("体重/斤", "150", "weight", 75),
        ("体重", "150斤", "weight", 75),
        ("Weight (kg)", "180 lbs", "weight", 81.65),
        ("Weight", "12st 12", "weight", 81.65),
        ("Weight [st]", "12.5", "weight", 79.38),
        ("Body fat", "25.4%", "body_fat", 25.4),
        ("Fat %", "0.254", "body_fat", 25.4),
        ("Fat (g)", "70", "fat", 70),
        ("Steps", "8.512", "steps", 8512),
        ("Daily steps", "8.5k", "steps", 8500),
        ("Resting heart rate (bpm)", "55", "resting_heart_rate", 55),
        ("HRV (ms)", "40.4", "hrv", 40.4),
        ("Sleep", "7.5", "sleep", 450),
        ("Sleep", "450", "sleep", 450),
        ("Sleep (min)", "7:30", "sleep", 450),
        ("Hours of sleep", "7,5", "sleep", 450),
        ("Sleep", "7h 30m", "sleep", 450),
        ("睡眠", "7小时30分", "sleep", 450),
        ("Deep sleep", "1.5", "sleep_deep", 90),
        ("REM sleep", "95", "sleep_rem", 95),
        ("Awake (min)", "41", "sleep_awake", 41),
        ("Exercise (min)", "45:30", "exercise_minutes", 45.5),
        ("Distance (miles)", "3", "distance", 4.83),
        ("Water (oz)", "64", "water", 1892.7),
        ("Waist", "33", "waist", 83.82),
    ],
)
def test_a_column_is_read_into_its_metric(title, cell, metric, value):
    assert values(read(f"Date;{title}\n2026-06-13;{cell}\n")) == {metric: [value]}


@pytest.mark.parametrize(
    ("title", "cell", "name", "unit", "rule", "value"),
    [
        ("Active zone minutes", "0", "active_zone_minutes", "min", "total", 0),
        ("Stress management score", "81", "stress_management_score", "", "mean", 81),
        ("Meditation hours", "0:30", "meditation", "min", "total", 30),
        ("Glucose (mg/dL)", "95", "glucose", "mg/dL", "mean", 95),
        ("Energy (1-10)", "7", "energy", "", "mean", 7),
        ("Neck", "15 in", "neck", "cm", "mean", 38.1),
        ("Sugar (g)", "40", "sugar", "g", "food", 40),
        ("Protein (%)", "30", "protein_percent", "%", "mean", 30),
        ("Max HR", "150", "max_hr", "", "mean", 150),
        ("Sleep HR", "52", "sleep_hr", "", "mean", 52),
        ("Sleep score", "85", "sleep_score", "", "mean", 85),
        ("心情", "-1", "心情", "", "mean", -1),
    ],
)
def test_any_other_column_of_figures_is_a_metric_of_its_own(title, cell, name, unit, rule, value):
    [rows] = only(Rows, items := read(f"Date,{title}\n2026-06-13,{cell}\n"))
    assert (rows.series.unit, rows.series.rule, rows.series.zero_is_gap) == (unit, rule, False)
    assert values(items) == {name: [value]}


@pytest.mark.parametrize(
    "title",
    [
        "Target calories",
        "Calories (goal)",
        "Trend Weight (kg)",
        "Expenditure",
        "TDEE",
        "7-day avg",
        "目标体重",
        "Week",
        "#",
    ],
)
def test_plans_calculations_and_counters_are_no_measurements(title):
    items = read(f"Date,{title},Steps,Notes\n2026-06-13,80,9000,tired\n")
    assert values(items) == {"steps": [9000]}
    assert [skipped.what.split('"')[1] for skipped in only(Skipped, items)] == [title, "Notes"]


@pytest.mark.parametrize(
    "text",
    [
        "My cut\n\nDate;Weight (kg);Calories\n13.06.2026;81,6;2.150\n",
        "Sorted by date,oldest first\nWeight (kg),Date,Calories\n81.6,6/13/26,2150\n",
        "Day,Date,Weight (kg),Calories\nSat,2026-06-13,81.6,2150\n",
        ",Weight (kg),Calories\n2026-06-13,81.6,2150\n",
        "Date,Weight,Food\n-,(kg),kcal\n2026-06-13,81.6,2150\n",
        "Date,Body,Diet,Target\n,Weight (kg),Calories,Calories\n2026-06-13,81.6,2150,1800\n",
        "Date,Weight,Unit,Calories\n2026-06-13,179.9,lb,2150\n",
        "Date,Stone,Pounds,Ounces,weight_oz,calories,weight\n2026-06-13,12,11,14.4,2878.4,2150,1\n",
        "Date,Weight (kg),,Date,Calories\n2026-06-13,81.6,,2026-06-14,2150\n",
        "Date,Weight (kg),Calories\n2026-06-13,81.6,\nDate,Calories,Weight (kg)\n2026-06-14,2150,\n",
        "Date,Weight (kg),Calories\n2026-06-13,81.6,\n,rest day,\n2026-06-14,,2150\nAverage,81.6,2150\n",
        "Date_Str  Date Weight_kg Food\n2026/06/13 1    81.6   2150\n",
    ],
)
def test_layouts(text):
    items = read(text)
    assert values(items) == {"weight": [81.6], "intake": [2150]}
    assert not only(Rejected, items)


def test_bare_figures_share_the_unit_of_their_column():
    text = "Date,Weight,Neck\n2026-06-13,80 kg,15 in\n2026-06-14,81,16\n"
    assert values(read(text)) == {"weight": [80, 81], "neck": [38.1, 40.64]}
    with pytest.raises(MissingHintError):
        read(text + "2026-06-15,180,\n")


def test_a_weight_with_no_unit_is_asked_for():
    text = "Date,Weight\n2026-06-12,0\n2026-06-13,180\n"
    with pytest.raises(MissingHintError, match=r'"180" on line 3 .*--weight-unit kg\|lb\|st') as refusal:
        read(text)
    assert refusal.value.hint == "weight_unit"
    assert values(read(text, weight_unit="lb")) == {"weight": [81.65]}
    assert values(read("Date,Weight (kg)\n2026-06-13,80\n", weight_unit="lb")) == {"weight": [80]}


@pytest.mark.parametrize(
    ("titles", "cells", "reason"),
    [
        ("Distance", "5", "unit is not stated"),
        ("Sleep", "85", "unit is not stated"),
        ("Fat", "25", "food or body fat"),
        ("Calories,Calories", "1800,2150", "same title"),
    ],
)
def test_a_column_that_is_open_to_doubt_is_rejected_alone(titles, cells, reason):
    items = read(f"Date,Steps,{titles}\n2026-06-13,9000,{cells}\n")
    assert values(items) == {"steps": [9000]}
    assert [reason in rejected.reason for rejected in only(Rejected, items)] == [True]


@pytest.mark.parametrize("gap", ["", "0", "-", "?", "n/a", "NaN", "#DIV/0!", "WWWWW", "无"])
def test_placeholders_are_gaps(gap):
    items = read(f"Date,Weight (kg),Calories\n2026-06-13,{gap},{gap}\n2026-06-14,81,2150\n")
    assert values(items) == {"weight": [81], "intake": [2150]}
    assert not only(Rejected, items)


@pytest.mark.parametrize("bad", ["heavy", "814", "-81", "80-82", "81 kcal", "8.1.4", "1e999"])
def test_a_bad_cell_is_reported_and_costs_no_other(bad):
    items = read(f"Date,Weight (kg),Calories\n2026-06-13,{bad},1980\n2026-06-14,81,2150\n2026-06-31,80,2000\n")
    assert values(items) == {"weight": [81], "intake": [1980, 2150]}
    no_date, cell = only(Rejected, items)
    assert (no_date.place, cell.place) == ("line 4", 'line 2, column "Weight (kg)"')
    assert bad in cell.reason


def test_the_sheets_of_a_workbook_tell_each_day_once():
    day, next_day = date(2026, 6, 13), date(2026, 6, 14)
    items = read(
        workbook(
            About=[["My log"]],
            Days=[["Date", "Calories", "Sleep"], [day, 2150, time(7, 30)]],
            Meals=[["Date", "Calories"], [day, 700], [day, 1450], [next_day, 600]],
            Gym=[["Date", "Exercise", "Reps", "Weight (kg)"], [day, "Squat", 5, 100]],
        )
    )
    assert values(items) == {"intake": [2150, 600], "sleep": [450]}


def test_meals_add_up_and_their_total_is_not_added_to_them(imported, app):
    days = imported(
        "Date,Food,Calories,Steps\n2026-06-13,Banana,100,9000\n2026-06-13,Rice,100,9000\n2026-06-13,Total,200,\n"
        "2026-06-14,Egg,80,\n2026-06-14,Egg,80,\n2026-06-15,Total,1900,\n"
    )
    assert days == {"intake": {13: 200, 14: 160, 15: 1900}, "steps": {13: 9000}}
    with app.history() as history:
        assert history.foods["food"].tolist() == ["Banana", "Rice", "Egg"]


def test_a_diary_dates_only_the_first_meal_of_a_day(imported):
    text = "Date,Meal,Calories\n2026-06-13,Breakfast,400\n,Lunch,600\n,Total,1000\n2026-06-14,Lunch,300\n"
    assert imported(text + "2026-06-31,Breakfast,450\n,Lunch,500\n") == {"intake": {13: 1000, 14: 300}}


def test_a_day_that_was_pasted_twice_counts_once(imported):
    assert imported("Date,Weight (kg),Calories\n" + "2026-06-13,81,2150\n" * 2)["intake"] == {13: 2150}


def test_two_equal_walks_are_two(imported):
    assert imported("Date,Distance (km)\n" + "2026-06-13,3\n" * 2) == {"distance": {13: 6}}


def test_the_first_weigh_in_wins_by_time_and_else_by_place(imported):
    days = imported(
        "Date,Time,Weight (kg)\n2026-06-13,9 pm,80\n2026-06-13,7:05,81\n2026-06-14,,82\n2026-06-14,,79\n"
        "2026-06-15,23:59,83\n2026-06-15,23:59,78\n"
    )
    assert days == {"weight": {13: 81, 14: 82, 15: 83}}


def test_a_later_file_restates_only_the_days_that_it_has(imported):
    imported("Date,Calories\n2026-06-13,2000\n2026-06-14,2100\n2026-06-15,2200\n")
    assert imported("Date,Calories\n2026-06-13,1900\n2026-06-15,2300\n") == {"intake": {13: 1900, 14: 2100, 15: 2300}}


@pytest.mark.parametrize(
    ("titles", "good", "split"),
    [
        ("Weight (kg),Calories,Notes", "81.1,1980,", "81,4,2150"),
        ("Weight (kg),Calories,Notes", "81.1,1980,", "81,0,2150"),
        ("Weight (kg),Calories", "81.1,1980", "81,4"),
        ("Weight (lb),Calories,Steps", "180.2,1980,9000", "180,25,2150"),
        ("Weight (kg),Mood", "81.1,3", "81,4,"),
        ("Weight (kg),Notes", "81.1,tired", "81,4"),
        ("Calories,Protein", "1980,150", "2,150"),
        ("Steps,Calories", "9000,1980", "8,512"),
        ("Sleep,Steps", "7,9000", "7,5"),
    ],
)
def test_a_number_that_its_comma_split_is_rejected(titles, good, split):
    clean = f"Date,{titles}\n2026-06-13,{good}\n"
    items = read(f"{clean}2026-06-14,{split}\n")
    assert values(items) == values(read(clean))
    [rejected] = only(Rejected, items)
    assert rejected.place == "line 3"
    assert f'"{",".join(split.split(",")[:2])}" looks like one number' in rejected.reason


@pytest.mark.parametrize(
    ("titles", "cells"),
    [
        ("Weight (kg),Mood", "81,4"),
        ("Weight (kg),Sleep", "81,7"),
        ("Weight (kg),Calories", "81,0"),
        ("Weight (kg),Body fat", "81,24,"),
        ("Calories,Protein", "95,1"),
        ("Protein,Carbs", "150,200"),
        ("Weight (kg),Calories,Protein", "81,5,0.3"),
    ],
)
def test_whole_numbers_side_by_side_are_two(titles, cells):
    items = read(f"Date,{titles}\n2026-06-13,{cells}\n")
    assert values(items) == values(read(f"Date,{titles}\n2026-06-13,{cells}\n".replace(",", ";")))
    assert not only(Rejected, items)


@pytest.mark.parametrize(
    ("title", "days", "period"),
    [
        ("Date", ["06-01", "06-08", "06-15"], "week"),
        ("Date", ["06-01", "06-08", "06-15", "06-29"], "week"),
        ("Week start date", ["06-01"], "week"),
        ("Date", ["01-01", "02-01", "03-01"], "month"),
    ],
)
def test_rows_a_week_apart_give_weights_but_no_totals(title, days, period):
    rows = "".join(f"2026-{day},81.4,25000\n" for day in days)
    items = read(f"{title},Weight (kg),Steps\n{rows}")
    assert values(items) == {"weight": [81.4] * len(days)}
    [rejected] = only(Rejected, items)
    assert f"a {period} apart" in rejected.reason
    assert '"Daily Steps"' in rejected.reason
    assert values(read(f"{title},Weight (kg),Daily Steps\n{rows}"))["steps"] == [25000] * len(days)


@pytest.mark.parametrize("days", [(1, 8), (1, 8, 15, 16), (1, 9, 20)])
def test_a_thin_log_is_still_of_days(days):
    text = "Date,Steps\n" + "".join(f"2026-06-{day:02},9000\n" for day in days)
    assert values(read(text)) == {"steps": [9000] * len(days)}


@pytest.mark.parametrize(
    "last", ["08,14000,Weekly total", "08,2000,Week 23 average", "08,14000,本周合计", "07,14028,", "08,14028,"]
)
def test_a_weeks_total_among_days_is_no_day(last):
    week = "".join(f"2026-06-0{day},{2000 + day},\n" for day in range(1, 8))
    items = read(f"Date,Calories,Notes\n{week}2026-06-{last}\n")
    assert values(items) == {"intake": list(range(2001, 2008))}
    assert Skipped("rows of totals, averages or targets") in items


def test_a_weight_that_was_copied_down_counts_once():
    def weights(*figures):
        text = "Date,Weight (kg)\n" + "".join(f"2026-06-{n:02},{kg}\n" for n, kg in enumerate(figures, 1))
        return values(read(text))["weight"]

    start = [81.9, 81.7, 81.8, 81.6, 81.3]
    assert weights(*start, *[81.4] * 5, 81.1) == [*start, 81.4, 81.1]
    assert weights(*start, *[81.4] * 4) == [*start, *[81.4] * 4]
    assert weights(83, 82.5, *[82] * 7) == [83, 82.5, *[82] * 7]


def test_where_a_person_was_is_not_kept():
    assert values(read("Date,Steps,Latitude,Longitude\n2026-06-13,9000,48.1,11.5\n")) == {"steps": [9000]}


def test_a_height_in_feet_and_inches_is_read_and_a_decimal_that_could_be_either_is_not(app):
    report = load(app, "Date,Height (ft)\n2026-06-13,5'10\"\n2026-06-14,5.10\n")
    assert days(app, "height") == {"2026-06-13": pytest.approx(177.8)}
    assert "could be feet and inches" in report.rejected[0].reason


def test_a_unit_may_stand_both_in_a_title_and_beneath_it(app):
    load(app, "data,peso_kg\n,kg\n2026-06-13,81.2\n")
    assert days(app, "weight") == {"2026-06-13": 81.2}
