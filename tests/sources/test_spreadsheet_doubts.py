"""A spreadsheet's figures are stored only where they are understood."""

import io
from datetime import date, timedelta

import pytest

from health_agent.core.errors import HealthAgentError, MissingHintError, OpenColumnsError
from health_agent.core.records import Noted, Rejected, Rows, Skipped
from health_agent.core.sheet_columns import SheetColumn
from health_agent.sources import spreadsheet
from health_agent.sources.format import Hints
from health_agent.sources.spreadsheet.meanings import all_meanings, meaning_typed
from tests.sources.sheets import only, values, workbook

FIRST = date(2026, 3, 1)


def read(content, *said, **hints):
    data = content.encode() if isinstance(content, str) else content
    assert spreadsheet.can_be_explained(data)
    columns = {title: meaning_typed(meaning) for title, meaning in (one.split("=") for one in said)}
    return list(spreadsheet.read(io.BytesIO(data), Hints(columns=columns, **hints)))


def daily(title, *cells):
    return f"Date;{title}\n" + "".join(f"{FIRST + timedelta(n)};{cell}\n" for n, cell in enumerate(cells))


def lines(items):
    return [column.line() for column in only(SheetColumn, items)]


def test_each_column_is_told_as_it_was_understood():
    text = "Date,Time,Food,Calories,Sleep,Mood,Ill?,Notes,Distance\n2026-03-01,8:00,Oats,400,7.5,3,yes,slept badly,5\n"
    assert lines(read(text, "mood=own spirits")) == [
        "Date: the date",
        "Time: the time of day",
        "Food: the name of a food",
        "Calories: calorie intake, in kcal",
        "Sleep: sleep, in h",
        'Mood: your own metric "spirits", as you said',
        "Ill?: tags",
        "Notes: skipped",
        "Distance: not understood",
    ]


@pytest.mark.parametrize(
    ("title", "cells", "said", "expected"),
    [
        ("Calories", ["2900"], "Calories=calories burned", {"total_energy": [2900]}),
        ("Distance", ["5"], "Distance=distance:miles", {"distance": [8.05]}),
        ("Mass (lb)", ["180"], "mass (lb)=weight", {"weight": [81.65]}),
        ("Weight (kg)", ["180"], "Weight (kg)=weight:lb", {"weight": [81.65]}),
        ("Trend;Weight (kg)", ["80;81"], "Trend=weight:kg", {"weight": [80]}),
        ("Calories;Calories", ["1800;2150"], "3=intake", {"intake": [2150]}),
        ("Water", ["54"], "Water=own:%", {"water_percent": [54]}),
        ("Steps;Mood", ["9000;3"], "Mood=skip", {"steps": [9000]}),
        ("Value", ["9000"], "Value=steps", {"steps": [9000]}),
    ],
)
def test_the_persons_word_outranks_a_title(title, cells, said, expected):
    assert values(read(daily(title, *cells), said)) == expected


def test_the_person_can_name_the_date_and_a_tag():
    items = read("Date,Edited,Sauna\n2026-03-01,2026-04-09,1\n2026-03-01,2026-04-10,0\n", "Edited=date", "Sauna=tag")
    [rows] = only(Rows, items)
    assert (rows.series, rows.table["value"].to_pylist()) == (":tag:sauna", [1, 0])


@pytest.mark.parametrize("text", ["wieght", "weight:km", "steps:kg+lb+st", "skip:kg", ""])
def test_a_slip_in_a_meaning_is_refused(text):
    with pytest.raises(HealthAgentError, match=r"is no (meaning|unit)"):
        meaning_typed(text)


def test_every_meaning_can_be_typed():
    assert [meaning_typed(one.as_typed()) for one in all_meanings()] == all_meanings()


@pytest.mark.parametrize(
    ("title", "cells", "reason"),
    [
        ("Calories", [14140], "14,140 kcal is too high.*a week's total"),
        ("Calories", [8400, 8900, 7700], 'too high.*"Calories=intake:kJ"'),
        ("Calories", [2000, 2100, 1900, 2050, 14000, 14500, 13900, 2000], "too high"),
        ("Steps", [8.5, 10.2], "too low"),
        ("Steps", [56000, 52000], "too high"),
        ("Weight (kg)", [81400, 81200], "too high"),
        ("Resting heart rate", [150, 160], "too high"),
        ("Weight (kg)", [60.1, 90.2, 60.3, 90.0], "several people"),
        ("Water", [54.0, 54.2], "the body's water"),
        ("Calories;Bone;Muscle", ["1700;3.1;39"], "a scale's own estimate"),
    ],
)
def test_figures_that_do_not_fit_their_metric_are_asked_about(title, cells, reason):
    with pytest.raises(OpenColumnsError, match=reason) as question:
        read(daily(title, *cells))
    assert [one.title for one in question.value.columns if not one.meaning] == title.split(";")[:1]


@pytest.mark.parametrize(
    ("title", "cells"),
    [
        ("Calories", [2000, 8500, 2100]),
        ("Calories", [2000, 2100, 2050, 500, 480, 510, 2000, 2100]),
        ("Steps", [9000, 52000, 7000, 300]),
        ("Weight (kg)", [81, 81.2, 178.5, 81.1, 80.9]),
        ("Water", [2000, 1800]),
        ("Water (oz)", [64, 56]),
    ],
)
def test_an_odd_day_is_no_reason_to_ask(title, cells):
    assert [len(figures) for figures in values(read(daily(title, *cells))).values()] == [len(cells)]


def test_naming_a_column_does_not_vouch_for_its_figures():
    text = daily("Calories", 7000, 7200)
    with pytest.raises(OpenColumnsError, match='"Calories=intake:kcal:sure"'):
        read(text, "Calories=intake:kcal")
    items = read(text, "Calories=intake:kcal:sure")
    assert values(items) == {"intake": [7000, 7200]}
    assert "although 7,200 kcal is too high" in only(Noted, items)[0].text


@pytest.mark.parametrize(
    ("title", "cells", "said", "expected"),
    [
        ("Weight (kg)", [81, 80.8, 178, 177.5], "weight:kg+lb", [81, 80.8, 80.74, 80.51]),
        ("Weight (lb)", [178, 177.5, 81, 80.8], "weight:kg+lb", [80.74, 80.51, 81, 80.8]),
        (
            "Weight (kg)",
            [81, 80.8, 178, 177.5, 178, 80, 80.2],
            "weight:kg+lb",
            [81, 80.8, 80.74, 80.51, 80.74, 80, 80.2],
        ),
        ("体重(kg)", [75, 75.2, 150, 149], "weight:kg+jin", [75, 75.2, 75, 74.5]),
        ("Calories", [2000, 2100, 1900, 8368, 8786.4], "intake:kcal+kJ", [2000, 2100, 1900, 2000, 2100]),
        ("Sleep", [7, 7.5, 8, 450, 420], "sleep:h+min", [420, 450, 480, 450, 420]),
    ],
)
def test_a_unit_that_changes_midway_is_asked_about_and_then_read(title, cells, said, expected):
    text = daily(title, *cells)
    for answers in ([], [f"{title}={said.partition('+')[0]}:sure"]):
        with pytest.raises(OpenColumnsError, match=r"on 2026-03-0[34], as if its unit had changed") as question:
            read(text, *answers)
        assert f"={said}" in str(question.value)
    assert list(values(read(text, f"{title}={said}")).values()) == [expected]


def test_two_units_are_not_guessed_among_where_none_changes():
    with pytest.raises(OpenColumnsError, match="no day shows a change"):
        read(daily("Weight (kg)", 178, 177), "Weight (kg)=weight:kg+lb")


def test_weeks_that_are_written_down_a_day_early_or_late_are_weeks():
    text = "Date,Weight (kg),Distance (km)\n" + "".join(f"2026-03-{day:02},80,30\n" for day in (1, 9, 15, 23, 29))
    assert values(read(text)).keys() == {"weight"}
    assert values(read(text, "Distance (km)=distance:sure"))["distance"] == [30] * 5
    with pytest.raises(OpenColumnsError, match="a week apart"):
        read("Semana,Passos\n2026-03-01,30000\n")


def test_a_scales_water_and_fat_are_the_bodys():
    items = read(daily("Weight (kg);Water;Fat;Bone;Muscle", "76.2;54;21.5;3.1;39"))
    assert values(items) == {
        "weight": [76.2],
        "body_water_percent": [54],
        "body_fat": [21.5],
        "bone": [3.1],
        "muscle": [39],
    }
    assert values(read(daily("Water", "54%"))) == {"body_water_percent": [54]}
    assert values(read(daily("Water", 64), "Water=water:floz")) == {"water": [1892.7]}


@pytest.mark.parametrize(
    ("titles", "hers", "his"),
    [
        ("Name,Weight (kg),Calories", "60.1,1700", "90.2,2600"),
        ("Name,Calories", "1700", "2600"),
        ("Nome,Passos", "9000", "4000"),
        ("Who,Distance (km)", "3", "5"),
        ("Of us,Weight (kg)", "60.1", "90.2"),
    ],
)
def test_two_peoples_rows_are_never_added_up(titles, hers, his):
    text = f"Date,{titles}\n2026-03-01,Ann,{hers}\n2026-03-01,Bob,{his}\n2026-03-02,ann,{hers}\n2026-03-02,,{his}\n"
    with pytest.raises(MissingHintError, match=r"2 people.*--person [Aa]nn\|Bob"):
        read(text)
    with pytest.raises(MissingHintError, match='nobody called "Cy"'):
        read(text, person="Cy")
    items = read(text, person="ANN")
    assert list(values(items).values()) == [[float(cell)] * 2 for cell in hers.split(",")]
    assert (only(Skipped, items), [one.place for one in only(Rejected, items)]) == (
        [Skipped("other people's rows")],
        ["line 5"],
    )


@pytest.mark.parametrize(
    "text",
    [
        "Date,Name,Calories\n2026-03-01,Oats,400\n2026-03-01,Rice,700\n",
        "Date,When weighed,Weight (kg)\n2026-03-01,Morning,80.1\n2026-03-01,Evening,81.6\n",
    ],
)
def test_foods_and_times_of_day_are_no_people(text):
    assert len(only(Rows, read(text))[0].table) == 2


@pytest.mark.parametrize(
    "titles",
    [
        "data,proteinas_g,kcal,peso_kg",
        "Data,Proteínas,Calorias,Peso\n-,(g),kcal,kg",
        "Fecha,Proteínas (gramos),Calorías,Peso en kilogramos",
        "Jour,Protéines,Calories consommées,Poids (kg)",
        "Tag,Eiweiß,Kilokalorien,Körpergewicht (Kilogramm)",
        "Дата,Белки (г),Калории,Вес (кг)",
        "日付,タンパク質,カロリー,体重(キログラム)",
    ],
)
def test_titles_in_another_language(titles):
    text = f"{titles}\n2026-03-14,150,2100,84.2\n"
    assert spreadsheet.recognises(text.encode())
    assert values(read(text)) == {"protein": [150], "intake": [2100], "weight": [84.2]}


def test_another_languages_totals_weekdays_and_lifts_are_known_too():
    days = "".join(f"2026-03-{2 + n:02};{('Mo', 'Di', 'Mi')[n % 3]};Reis;500\n" for n in range(6))
    items = read(f"Datum;Wochentag;Lebensmittel;Kalorien\n{days}2026-03-07;Mi;Summe;500\n")
    assert values(items) == {"intake": [500] * 6}
    assert not spreadsheet.can_be_explained("Data,Exercício,Repetições,Peso (kg)\n2026-03-01,Supino,5,70\n".encode())


@pytest.mark.parametrize(
    ("text", "reason", "said"),
    [
        ("20260314\t84.2\n20260315\t84\n", "no titles", ["2=weight:kg"]),
        ("My log\n\n84,2;14.03.2026\n84;15.03.2026\n", "no titles", ["column 1=weight:kg"]),
        ("Pvm,Paino\n2026-03-14,84.2\n2026-03-15,84\n", '"Pvm=date"', ["Pvm=date", "Paino=weight:kg"]),
        ("From,To,kg\n2026-03-13,2026-03-14,84.2\n2026-03-14,2026-03-15,84\n", "there are dates", ["To=date"]),
        ("date,value\n2026-03-14,84.2\n2026-03-15,84\n", "does not say what it measures", ["value=weight:kg"]),
    ],
)
def test_a_table_whose_titles_do_not_tell_is_read_once_it_is_explained(text, reason, said):
    assert not spreadsheet.recognises(text.encode())
    with pytest.raises(OpenColumnsError, match=reason):
        read(text, weight_unit="kg")
    items = read(text, *said)
    assert values(items) == {"weight": [84.2, 84]}
    assert days_of(only(Rows, items)[0]) == [14, 15]


def days_of(rows):
    return [(date(1970, 1, 1) + timedelta(seconds=start)).day for start in rows.table["start"].to_pylist()]


@pytest.mark.parametrize(
    ("weekdays", "dated", "first"),
    [
        ("Sun. Mon. Tues. Wed. Thurs. Fri. Sat.", 1, 1),
        ("Monday Tuesday Wednesday Thursday Friday Saturday Sunday", 8, 2),
        ("seg ter qua qui sex sáb dom", 2, 2),
    ],
)
def test_a_grid_of_weeks_gives_days(weekdays, dated, first):
    week = date(2026, 3, dated)
    rows = [
        [None, "Weight unit", "Lb"],
        [None, "Energy unit", "Kilojoules"],
        [None, "Week", "Stats", *weekdays.split(), "Avg."],
        [None, week, "Weight", 180, None, 179, None, None, None, None, 179.5],
        [None, None, "Cal.", None, 8368, None, None, None, None, 8786.4, 8577],
        [None, week + timedelta(7), "Weight", 178, *[None] * 6, 178],
        [None, week + timedelta(14), "Weight"],
    ]
    items = read(workbook(TDEE=rows))
    assert values(items) == {"weight": [81.65, 81.19, 80.74], "intake": [2000, 2100]}
    assert [days_of(one) for one in only(Rows, items)] == [[first, first + 2, first + 7], [first + 1, first + 6]]
    with pytest.raises(MissingHintError, match="--weight-unit"):
        read(workbook(TDEE=[["Kg"], *rows]))
