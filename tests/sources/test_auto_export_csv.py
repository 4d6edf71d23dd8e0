"""Health Auto Export's CSV, which must tell what its JSON tells."""

import io
import json
import zipfile
from zoneinfo import ZoneInfo

import pytest

from health_agent.core.errors import UnreadableFileError
from health_agent.sources import auto_export
from tests.exports import apple, days, load, workout
from tests.sources.auto_export import D1, D2, D3, at, body, metric, night, walked

METRICS = f"""\
Date/Time,Active Energy (kJ),Apple Stand Hour (hours),Blood Pressure [Systolic] (mmHg),\
Blood Pressure [Diastolic] (mmHg),Dietary Energy (kcal),Heart Rate [Min] (bpm),Heart Rate [Max] (bpm),\
Heart Rate [Avg] (bpm),Resting Energy (kcal),Sodium (mg),Stair Speed: Up (m/s),Step Count (steps),\
VO2 Max (ml/(kg·min)),Walking + Running Distance (mi),Weight/Body Mass (lb)
{D1} 00:00:00,2092,12,120,80,2200,50,140,72.5,1800,2300,0.4,9000,42.5,4.125,180
{D2} 00:00:00,2510.4,13,,,2300,51,150,74,1810,,,11000,,5,
{D3} 00:00:00,250,3,,,400,52,100,61,700,300,,700,,0.3,179.4
"""
AS_JSON = json.dumps({"data": {"metrics": [
    metric("active_energy", "kJ", (D1, 2092), (D2, 2510.4), (D3, 250)),
    metric("apple_stand_hour", "count", (D1, 12), (D2, 13), (D3, 3)),
    metric("blood_pressure", "mmHg", {"date": at(D1), "systolic": 120, "diastolic": 80}),
    metric("dietary_energy", "kcal", (D1, 2200), (D2, 2300), (D3, 400)),
    metric("heart_rate", "count/min", *({"date": at(d), "Avg": bpm} for d, bpm in ((D1, 72.5), (D2, 74), (D3, 61)))),
    metric("basal_energy_burned", "kcal", (D1, 1800), (D2, 1810), (D3, 700)),
    metric("sodium", "mg", (D1, 2300), (D3, 300)),
    metric("stair_speed_up", "m/s", (D1, 0.4)),
    walked((D1, 9000), (D2, 11000), (D3, 700)),
    metric("vo2_max", "ml/(kg·min)", (D1, 42.5)),
    metric("walking_running_distance", "mi", (D1, 4.125), (D2, 5), (D3, 0.3)),
    metric("weight_body_mass", "lb", (D1, 180), (D3, 179.4)),
]}})  # fmt: skip
WORKOUTS = f"""\
Workout Type,Start,End,Duration,Total Energy (kJ),Active Energy (kJ),Max. Heart Rate (bpm),Avg. Heart Rate (bpm),\
Elevation Ascended (m),Distance (mi),Avg. Speed (mi/hr),Step Count
Outdoor Run,{D1} 18:00,{D1} 19:00,00:55:00,2500,2092,175,150,80,6.2137,6.8,9000
"""
RUN = ["running", 55, 10, 500]
OF_ONE_WORKOUT = {
    "steps": f"Date/Time,Step Count (count),Source\n{D2} 12:00:00,95.5,Watch\n{D2} 12:01:00,101,Watch\n",
    "no source": f"Date/Time,Active Energy (kcal)\n{D2} 23:59:00,4.1\n{D3} 00:00:00,4.4\n",
    "pulse": f"Date/Time,Min (count/min),Max (count/min),Avg (count/min),Context,Source\n{D2} 12:00:00,90,99,95,,W\n",
    "two days": f"Date/Time,Cycling Distance (km),Source\n{D1} 06:00:00,0.4,Watch\n{D2} 09:00:00,0.3,Watch\n",
    "with a note": f"Date/Time,Step Count (count),Source,Remarks\n{D2} 12:00:00,95.5,Watch,uphill\n",
    "german": f"Datum/Uhrzeit,Schrittzahl (Anzahl),Quelle\n{D2} 12:00:00,95,Watch\n",
    "polish": f"Data/Godzina,Energia aktywna (kcal),Źródło\n{D2} 12:00:00,4,Watch\n",
    "route": f"Timestamp,Latitude,Longitude,Altitude (m),Speed (m/s)\n{D2} 12:00:00 +0000,48.137,11.575,520,3\n",
    "german route": f"Zeitstempel,Breitengrad,Längengrad,Höhe (m)\n{D2} 12:00:00,48.137,11.575,520\n",
}


def stored(app):
    with app.database.owner() as connection:
        names = [name for (name,) in connection.execute("SELECT name FROM metric")]
    return {name: found for name in names if (found := days(app, name))}


def sessions(app):
    with app.history() as history:
        return history.sessions[["activity", "minutes", "distance_km", "energy_kcal"]].round(1).to_numpy().tolist()


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


@pytest.fixture(scope="module")
def from_json(open_app):
    with open_app() as app:
        load(app, AS_JSON)
        return stored(app)


@pytest.mark.parametrize(
    "content",
    [
        METRICS,
        METRICS.replace("Date/Time", "Date").upper().encode("utf-16"),
        "My health\n\n" + METRICS.replace(" 00:00:00", "").replace(",", ";").replace(".", ","),
        METRICS.replace(D1, "6/10/2026").replace(D2, "6/11/2026").replace(D3, "6/12/2026") + "6/13/2026 0:00,\n",
    ],
    ids=["as written", "capitals", "semicolons and a title", "month first"],
)
def test_it_gives_the_days_of_the_json_and_holds_back_the_last(app, from_json, content):
    report = load(app, content)
    assert (report.feed, str(report.partial_day), report.rejected) == ("Health Auto Export", D3, [])
    assert stored(app) == from_json
    assert (from_json["steps"], from_json["weight"]) == ({D1: 9000, D2: 11000}, {D1: 81.65, D3: 81.37})


def test_csv_and_json_restate_each_other_and_an_undo_goes_back(app):
    load(app, body(walked({"date": at(D1, "-0700"), "qty": 8000})))
    report = load(app, METRICS + f"2026-06-20 00:00:00,{',' * 10}5\n")
    assert days(app, "steps")[D1] == 9000
    app.importer.undo(report.import_id)
    assert days(app, "steps") == {D1: 8000}


def test_hours_add_up_and_a_day_that_was_pasted_twice_does_not(app):
    hours = "".join(f"{day} {hour:02}:00:00,{hour}00\n" for day in (D1, D2) for hour in (0, 9, 18))
    load(app, f"Date/Time,Step Count (count)\n{hours}")
    load(app, f"Date,Dietary Energy (kcal)\n{D1},300\nDate,Dietary Energy (kcal)\n{D1},2000\n{D2},100\n")
    assert (days(app, "steps"), days(app, "intake")) == ({D1: 2700}, {D1: 2000})


def sleep_csv(**hours):
    titles = ",".join(f"Sleep Analysis [{part}] (hr)" for part in hours)
    return f"Date,{titles},Height (cm)\n{D2},{','.join(map(str, hours.values()))},\n2026-06-20,{',' * len(hours)}180\n"


@pytest.mark.parametrize(
    ("hours", "minutes"),
    [
        ({"Total": 6.75, "Asleep": 0, "Core": 4, "Deep": 1, "REM": 1.5, "Awake": 0.5}, 405),
        ({"Asleep": 0.5, "Core": 4, "Deep": 1, "REM": 1.5}, 420),
        ({"Asleep": 7, "Core": 4, "Deep": 1, "REM": 1.5}, 390),
        ({"Asleep": 7, "In Bed": 8}, 420),
    ],
)
def test_sleep_columns_are_one_night(app, hours, minutes):
    load(app, sleep_csv(**hours))
    assert (days(app, "sleep"), days(app, "sleep_deep")) == ({D2: minutes}, {D2: 60} if "Deep" in hours else {})


def test_the_night_that_ends_on_the_last_day_is_as_in_the_json(open_app):
    as_json = json.dumps({"data": {"metrics": [metric("sleep_analysis", "hr", night(totalSleep=7)), walked((D2, 50))]}})
    found = []
    for content in (as_json, f"Date,Sleep Analysis [Total] (hr),Step Count (count)\n{D2},7,50\n"):
        with open_app() as app:
            load(app, content)
            found.append(days(app, "sleep"))
    assert found == [{}, {}]


def test_a_night_in_both_csv_and_json_counts_once(app):
    load(app, body(metric("sleep_analysis", "hr", night(totalSleep=7))))
    load(app, sleep_csv(Total=7))
    assert days(app, "sleep") == {D2: 420}


def test_workouts_are_read_and_replace_their_copies_from_the_json(open_app):
    run = {"name": "Run", "start": f"{D1} 18:00:20 +0200", "end": f"{D1} 19:00:10 +0200"}
    with open_app(zone=ZoneInfo("Europe/Berlin")) as app:
        load(app, body(workouts=[run]))
        load(app, WORKOUTS + f"Yoga,2026-06-20 18:00,2026-06-20 18:30,00:30:00{',' * 8}\n")
        assert sessions(app)[0] == RUN
        assert len(sessions(app)) == 2


def test_a_workout_with_no_zone_is_the_one_that_apple_has_and_the_zip_has_one_report(open_app):
    with open_app(zone=ZoneInfo("Europe/Berlin")) as app:
        load(app, apple(workout("Running", f"{D1} 16:00", f"{D1} 17:00")))
        report = load(app, zipped({"Workouts.csv": WORKOUTS, "Route.csv": OF_ONE_WORKOUT["route"]}))
        assert len(sessions(app)) == 1
        assert report.taken and list(report.skipped) == ["the points of a workout's route"]


def test_titles_in_the_phones_language_are_read_and_those_not_known_are_named(app):
    load(
        app,
        "Workout Type,Start,End,Duration,Energía en Reposo (kJ),Energía Activa (kJ),Distancia (km)\n"
        f"Exterior Ejecutar,{D1} 18:00,{D1} 19:00,0:55:00,400,2092,10\n",
    )
    report = load(
        app,
        "Datum/Uhrzeit,Schrittzahl (Anzahl),Schlafanalyse [Gesamt] (Std),Schlafanalyse [Tief] (Std),Etagen (Anzahl)\n"
        f"{D1} 00:00:00,9000,7,1,12\n{D2} 00:00:00,50,,,\n",
    )
    assert sessions(app) == [RUN]
    assert (days(app, "steps"), days(app, "sleep"), days(app, "sleep_deep")) == ({D1: 9000}, {D1: 420}, {D1: 60})
    assert report.skipped == {'the column "Etagen (Anzahl)"': 1}
    assert "Export JSON" in report.notes[0]


def test_a_workouts_minutes_and_route_are_never_days_alone_or_in_the_zip(app):
    for content in OF_ONE_WORKOUT.values():
        with pytest.raises(UnreadableFileError, match=r"Skipped: .*workout"):
            load(app, content)
    load(app, METRICS)
    before = stored(app)
    load(app, zipped({f"{name}.csv": text for name, text in (OF_ONE_WORKOUT | {"Workouts": WORKOUTS}).items()}))
    assert sessions(app) == [RUN]
    assert {name: stored(app)[name] for name in before} == before
    assert not {"latitude", "longitude", "altitude", "breitengrad", "min", "avg"} & set(stored(app))


def test_a_bad_cell_is_named_by_its_line_and_costs_no_other(app):
    report = load(app, f"Date,Step Count (count),Protein (g)\n{D1},many,150\n{D2},-4,140\nsoon,1,1\n{D3},1,1\n")
    assert days(app, "protein") == {D1: 150, D2: 140}
    assert {(one.place, one.reason) for one in report.rejected} == {
        ("Step Count on line 2", '"many" is not a number'),
        ("line 3", "its value is negative"),
        ("line 4", '"soon" is not a date'),
    }


def test_weeks_are_refused_as_in_the_json(app):
    with pytest.raises(UnreadableFileError, match="grouped by week"):
        load(app, "Date,Step Count (count)\n2026-05-04,60000\n2026-05-11,61000\n2026-05-18,59000\n")


@pytest.mark.parametrize(
    "titles",
    [
        "Date,Active Energy (kcal),Protein (g),Weight (kg)",
        "Date/Time,Weight (kg),Body Fat (%),Source",
        "Date,Step Count (steps),Mood,Notes",
        "Date/Time,Calories (kcal),Protein (g),Fat (g)",
    ],
)
def test_a_persons_own_sheet_is_not_taken_for_it(titles):
    assert not auto_export.recognises(f"{titles}\n{D1} 08:00,1,2,3\n".encode())
