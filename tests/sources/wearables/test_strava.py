"""Strava's activities, alone and beside the same run from others."""

import csv
import io
from itertools import permutations
from zoneinfo import ZoneInfo

import pytest

from health_agent.core.errors import MissingHintError
from tests.archives import assert_survives_saving, load_archive, stored
from tests.exports import apple, load, workout
from tests.sources.wearables import test_garmin, test_garmin_website

BETWEEN = "," * 14
ENGLISH = f"""Activity ID,Activity Date,Activity Name,Activity Type,Description,Elapsed Time,Distance,Filename,\
Elapsed Time,Moving Time,Distance{BETWEEN}Average Heart Rate,,,Calories,\
"<span class=""translation_missing"">Type</span>"
"""
RUN = f'1,"Jun 10, 2026, 2:00:20 AM",Late,Run,,3100,10.01,activities/1.gpx,3100.0,2940.0,10010.5{BETWEEN}150,,,700,\n'
SWIM = f'2,"Jun 11, 2026, 3:00:00 PM",Pool,Swim,,1800,"1,250",,1800.0,0.0,1250.0{BETWEEN}120.0,,,300.0,\n'


@pytest.fixture
def app(open_app):
    with open_app(zone=ZoneInfo("America/New_York")) as app:
        yield app


def sessions(app):
    with app.history() as history:
        rows = history.sessions.assign(at=history.sessions["started"].dt.strftime("%m-%d %H:%M"))
        return rows[["at", "activity", "minutes", "distance_km", "energy_kcal"]].round(2).to_numpy().tolist()


def test_times_are_in_utc_the_second_distance_is_metres_and_other_files_are_not_spreadsheets(app):
    report = load_archive(
        app, {"activities.csv": ENGLISH + RUN + SWIM, "other.csv": "Date,Weight (kg)\n2026-06-10,9\n"}
    )
    assert (report.feed, report.rejected) == ("Strava", [])
    assert sessions(app) == [["06-09 22:00", "running", 49, 10.01, 700], ["06-11 11:00", "swimming", 30, 1.25, 300]]
    assert "weight" not in stored(app)[0]


@pytest.mark.parametrize("day", ["23 mei 2026", "23 mai 2026 à", "23 de mai. de 2026", "23.05.2026,"])
def test_a_translated_file_is_read_by_position(app, day):
    dutch = f"""Activiteits-ID,Datum,Naam,Type,Beschrijving,Verstreken tijd,Afstand,Bestandsnaam,\
Verstreken tijd,Beweegtijd,Afstand{BETWEEN}Gemiddelde hartslag,,,Calorieën
1,"{day} 15:52:12",Rondje,Hardloopsessie,,1900,"4,73",,1900.0,1800.0,4730.0{BETWEEN}150.0,,,320.0
"""
    load_archive(app, {"activities.csv": dutch})
    assert sessions(app) == [["05-23 11:52", "running", 30, 4.73, 320]]


def test_a_file_with_only_the_shown_distance_asks_for_its_unit(app):
    files = {"a.csv": "Activity ID,Activity Date,Activity Type,Elapsed Time,Distance\n1,2026-06-10 12:00,Ride,900,5.61"}
    with pytest.raises(MissingHintError, match="Distance"):
        load_archive(app, files)
    load_archive(app, files, distance_unit="km")
    assert sessions(app)[0][:4] == ["06-10 08:00", "cycling", 15, 5.61]


def test_the_metres_are_found_when_the_columns_are_reversed(app):
    csv.writer(text := io.StringIO()).writerows(row[::-1] for row in csv.reader(io.StringIO(ENGLISH + RUN + SWIM)))
    assert load_archive(app, {"activities.csv": text.getvalue()}).rejected == []
    assert sessions(app) == [["06-09 22:00", "running", 49, 10.01, 700], ["06-11 11:00", "swimming", 30, 1.25, 300]]


def test_the_table_survives_being_saved_again(open_app):
    assert_survives_saving(open_app, ENGLISH + RUN + SWIM)


def test_one_run_from_garmin_strava_and_apple_counts_once_in_any_order(app):
    account = test_garmin.activities(test_garmin.activity(1, "running", "2026-06-10 02:00", -4, distance=1_000_000.0))
    listed = test_garmin_website.TITLES + "Running,2026-06-09 22:00:00,false,Late,10.00,690,00:50:00,150"
    watch = apple(workout("Running", "2026-06-10 02:00", "2026-06-10 02:51", duration=51))
    imports = (
        lambda: [load_archive(app, account), load_archive(app, {"a.csv": listed}, distance_unit="km")],
        lambda: [load_archive(app, {"activities.csv": ENGLISH + RUN})],
        lambda: [load(app, watch)],
    )
    for order in permutations(imports):
        reports = []
        for bring in order:
            reports += bring()
            assert [session[:2] for session in sessions(app)] == [["06-09 22:00", "running"]]
        for report in reports:
            app.importer.undo(report.import_id)
