"""The Activities, Weight and Sleep tables of Garmin Connect's pages."""

import csv

import pytest

from health_agent.core.errors import MissingHintError, UnreadableFileError
from tests.archives import assert_survives_saving, load_archive, stored
from tests.exports import days

TITLES = "Activity Type,Date,Favorite,Title,Distance,Calories,Time,Avg HR\n"
SWIM = 'Pool Swim,2026-06-08 07:00:00,false,Lengths,"1.500",300,00:30:00,--\n'
ACTIVITIES = f"""{TITLES}{SWIM}Track Running,2026-06-09 07:00:00,false,Laps,"5.000",350,"00:24:29,6",160
Ultra Running,2026-06-10 00:45:00,true,Hills,"100,50","10.500",25:00:00,130
"""
WEIGHT = """Time,Weight,Change,BMI,Body Fat,Skeletal Muscle Mass,Bone Mass,Body Water,
" Jun 11, 2026",
9:10 PM,82.0 kg,1.0 kg,25.0,--,--,--,--,
6:10 AM,81.0 kg,0.2 kg,24.7,21.5 %,--,--,--,
" 2026 Jun 10",
6:13 AM,180.0 lbs,--,24.9,--,--,--,--,
" 8 Jun 2026",
06:20,81.9 kg,--,24.9,--,--,--,--,
"""
SLEEP = """Sleep Score 4 Weeks,Score,Resting Heart Rate,Body Battery,Pulse Ox,Respiration,HRV Status,Quality,\
Duration,Bedtime,Wake Time
2026-06-12,--,--,--,--,--,--,--,--,--,--
2026-06-11,75,56,36,97,15,48,Fair,6h 17min,10:31 PM,4:49 AM
2026-06-10,84,53,59,--,15,47,Good,6h 58min,12:04 AM,7:10 AM
2026-06-09,--,54,--,--,--,--,--,7h 0min,--,--
"""


def sessions(app, *columns):
    with app.history() as history:
        return history.sessions[list(columns)].round(1).to_numpy().tolist()


@pytest.mark.parametrize(("unit", "km"), [("km", 100.5), ("mi", 161.7)])
def test_distances_are_in_the_persons_unit_but_for_those_in_metres(app, unit, km):
    assert load_archive(app, {"a.csv": ACTIVITIES}, distance_unit=unit).rejected == []
    assert sessions(app, "activity", "minutes", "distance_km", "energy_kcal") == [
        ["swimming", 30, 1.5, 300],
        ["running", 24.5, 5, 350],
        ["running", 1500, km, 10_500],
    ]
    assert not {"intake", "total_energy"} & set(stored(app)[0])


def test_the_unit_is_asked_for_only_when_a_distance_needs_it(app):
    with pytest.raises(MissingHintError, match="Distance"):
        load_archive(app, {"a.csv": ACTIVITIES})
    load_archive(app, {"a.csv": TITLES + SWIM})
    assert sessions(app, "distance_km") == [[1.5]]


def test_translated_activities_are_read_by_position(app):
    swedish = """Aktivitetstyp,Datum,Favorit,Namn,Distans,Kalorier,Tid,Medelpuls
Löpning,2026-06-09 07:00:00,false,Runda,"17.16","1,078",01:30:00,150
"""
    load_archive(app, {"a.csv": swedish}, distance_unit="km")
    assert sessions(app, "activity", "distance_km", "energy_kcal", "heart_rate_bpm") == [["running", 17.2, 1078, 150]]


def test_a_weigh_in_has_the_date_above_it_and_the_unit_in_its_cell(app):
    assert load_archive(app, {"w.csv": WEIGHT}).rejected == []
    assert days(app, "weight") == {"2026-06-08": 81.9, "2026-06-10": 81.65, "2026-06-11": 81}
    assert days(app, "body_fat") == {"2026-06-11": 21.5}


@pytest.mark.parametrize("units", [",,,-,,,,,", "h:mm,kg,kg,,%,kg,kg,%,"])
def test_a_row_of_units_moves_no_weigh_in_to_another_day(app, units):
    header, *rows = WEIGHT.splitlines()
    # With a date as its last row, the file could be taken for one that is upside down.
    load_archive(app, {"w.csv": "\n".join([header, units, *rows, '" 7 Jun 2026",'])})
    assert days(app, "weight") == {"2026-06-08": 81.9, "2026-06-10": 81.65, "2026-06-11": 81}


def test_weigh_ins_keep_their_dates_when_the_columns_are_reversed(app):
    rows = ([*row, *[""] * (9 - len(row))][::-1] for row in csv.reader(WEIGHT.splitlines()))
    assert load_archive(app, {"w.csv": "\n".join(map("\t".join, rows))}).rejected == []
    assert days(app, "weight") == {"2026-06-08": 81.9, "2026-06-10": 81.65, "2026-06-11": 81}


def test_translated_weights_are_read_by_position(app):
    load_archive(app, {"w.csv": 'Zeit,Gewicht,Änderung,BMI,Körperfett\n" 8 Mai 2026",\n06:20,81.9 kg,--,24.9,--\n'})
    assert days(app, "weight") == {"2026-05-08": 81.9}


def test_weigh_ins_sorted_away_from_their_dates_are_refused(app):
    header, *rows = WEIGHT.splitlines()
    with pytest.raises(UnreadableFileError, match="under their dates"):
        load_archive(app, {"w.csv": "\n".join([header, *sorted(rows)])})


def test_a_night_is_on_the_day_of_waking_and_scores_are_left_out(app):
    assert load_archive(app, {"s.csv": SLEEP}).rejected == []
    assert days(app, "sleep") == {"2026-06-09": 420, "2026-06-10": 418, "2026-06-11": 377}
    assert days(app, "resting_heart_rate")["2026-06-10"] == 53
    assert not {"score", "body_battery", "hrv"} & set(stored(app)[0])


def test_weekly_averages_are_not_nights(app):
    weeks = "Date,Avg Score,Avg Quality,Avg Duration,Avg Bedtime,Avg Wake Time\nJun 3-9,70,Fair,7h 2min,23:00,6:30"
    with pytest.raises(UnreadableFileError, match="weekly averages"):
        load_archive(app, {"s.csv": weeks})


@pytest.mark.parametrize(
    "text", [TITLES + SWIM.replace("1.500", "1,500"), WEIGHT, SLEEP], ids=["swim", "weight", "sleep"]
)
def test_each_table_survives_being_saved_again(open_app, text):
    assert_survives_saving(open_app, text)


def test_calories_are_whole_whatever_their_neighbours_look_like(app):
    rows = SWIM.replace(",300,", ",255.0,") + SWIM.replace("06-08", "06-09").replace(",300,", ",1.297,")
    load_archive(app, {"a.csv": TITLES + rows}, distance_unit="km")
    assert sessions(app, "energy_kcal") == [[255], [1297]]


GERMAN_SLEEP = "Datum,Wert,Ruhepuls,Body Battery,Pulsoximeter,Atmung,HFV,Qualität,Dauer,Schlafenszeit,Aufstehzeit\n"


def test_nights_in_another_language_are_the_same_nights(app):
    report = load_archive(app, {"Sleep.csv": SLEEP})
    english = stored(app)
    app.importer.undo(report.import_id)
    rows = SLEEP.partition("\n")[2].replace("h ", " Std. ").replace("min", " Min.").replace("10:31 PM", "22.31")
    report = load_archive(app, {"Sleep.csv": (GERMAN_SLEEP + rows).replace("\n", ",\n")})
    assert (report.feed, report.rejected, stored(app)) == ("Garmin (sleep)", [], english)


def test_a_translated_file_without_blood_oxygen_shifts_no_figure(app):
    text = GERMAN_SLEEP.replace("Pulsoximeter,", "") + "2026-06-11,75,56,36,15,28,Gut,6h 17min,22:31,4:49\n"
    assert load_archive(app, {"Sleep.csv": text}).rejected == []
    assert {"sleep", "resting_heart_rate"} <= set(stored(app)[0])
    assert "respiratory_rate" not in stored(app)[0]


def test_a_finnish_november_is_not_march(app):
    load_archive(app, {"Weight.csv": 'Aika,Paino,Muutos,BMI,Rasva\n" 5. marrask. 2025",\n6.10,81.0 kg,--,24.7,--\n'})
    assert [f"{day:%F}" for day in stored(app)[0]["weight"]] == ["2025-11-05"]
