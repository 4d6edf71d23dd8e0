"""Withings' export, in any language."""

import re
from datetime import datetime, timedelta

import pytest

from health_agent.core.records import SLEEPS
from health_agent.sources.files import open_exports
from health_agent.sources.format import Hints
from tests.sources.diaries import SCALE, SLEEP, WEIGH_INS, Found, days_of, zipped


@pytest.mark.parametrize(
    "header",
    [
        SCALE.splitlines()[0],
        "Date,Gewicht (kg),Fettmasse (kg),Knochenmasse (kg),Muskelmasse (kg),Wasseranteil (kg),Kommentare",
        "Fecha,Peso (kg),Masa grasa (kg),Masa ósea (kg),Masa muscular (kg),Hidratación (kg),Comentarios",
    ],
)
def test_withings_weights_in_any_language_and_unit(read, header):
    found = read(header + WEIGH_INS).of("Withings")
    assert (found["weight"], found["body_fat"], found["lean_mass"]) == ([80, 81], [25], [60])
    found = read(header.replace("kg", "lb") + WEIGH_INS).of("Withings")
    assert (found["weight"], found["body_fat"]) == ([36.29, 36.74], [25])


def test_a_file_that_runs_backwards_keeps_its_first_weigh_in_when_seconds_are_lost(read):
    rows = "\n2026-06-14 07:00,82.0,,,,,\n2026-06-13 07:00,81.0,,,,,\n2026-06-13 07:00,80.0,,,,,\n"
    assert read(SCALE.splitlines()[0] + rows).of("Withings") == {"weight": [80, 81, 82]}


def test_withings_sleep_runs_from_falling_asleep_to_waking(read):
    [(feed, rows)] = read(SLEEP + SLEEP.splitlines()[1]).rows
    start = datetime.fromisoformat("2026-06-12T23:15+02:00")
    assert (feed, rows.table.schema) == ("Withings (activity)", SLEEPS)
    assert rows.table.to_pylist() == [
        {
            "start": start.timestamp(),
            "seconds": timedelta(hours=7, minutes=40).seconds,
            "utc_offset": 120,
            "asleep": 440,
            "deep": 90,
            "rem": None,
            "light": 350,
            "awake": 20,
            "in_bed": 480,
            "nap": None,
        }
    ]


def test_withings_whole_export(app, saved):
    def daily(value):
        return f"date,value\n2026-06-14,{value}\n2026-06-13,{value}\n2026-06-12,0\n"

    files = {
        "weight.csv": SCALE,
        "sleep.csv": SLEEP + "2026-06-13T23:00:00+02:00,2026-06-14T07:00:00+02:00,21000,5400,0,2400,2,900,300\n",
        "bp.csv": 'Date,"Heart rate",Systolic,Diastolic,Comments\n"2026-06-13 07:00:05",88,,,\n',
        "height.csv": 'Date,"Height (m)",Comments\n"2026-06-13 07:00:05",1.8,\n',
        "aggregates_steps.csv": daily(9000),
        "aggregates_distance.csv": daily(6500.5),
        "aggregates_calories_earned.csv": daily(400),
        "aggregates_calories_passive.csv": daily(1800),
        "aggregates_elevation.csv": daily(12),
        "raw_tracker_latitude.csv": "start,duration,value\n2026-06-13T07:00:00+02:00,[60],[48.1]\n",
        "raw_tracker_longitude.csv": "start,duration,value\n2026-06-13T07:00:00+02:00,60,11.5\n",
        "devices.csv": "MAC address,Association date,Latitude,Longitude,Battery\n00:24,2026-06-13,48.1,11.5,80\n",
        "body_temperature.csv": 'date,"value (°C)"\n"2026-06-13 07:00:00",37.1\n',
        "user.csv": '"First name","Birth date",Gender\nA,1980-01-01,0\n',
        "other.csv": "type,date,value,unit,position\nSpO2,2026-06-13,97,%,1\n",
    }
    reports = app.importer.import_path(saved(zipped(files)))
    assert {report.feed for report in reports} == {"Withings", "Withings (activity)"}
    assert not [report.name for report in reports if re.search("raw|devices|other|elevation", report.name)]
    expected = {"steps": 9000, "distance": 6.5, "total_energy": 2200, "weight": 80, "height": 180, "sleep": 440}
    assert {name: days_of(app, name) for name in expected} == {name: {13: value} for name, value in expected.items()}
    with app.history() as history:
        assert "heart_rate" not in history.coverage


def test_withings_export_in_another_language(app, saved):
    files = {
        "bp.csv": 'Date,Herzfrequenz,Systole,Diastole,Kommentare\n"2026-06-13 08:00:00",66,122,78,\n'
        '"2026-06-14 08:00:00",70,118,76,\n"2026-06-12 08:00:00",70,,,\n',
        "height.csv": 'Datum,"Grösse (m)",Kommentare\n"2026-06-13 08:00:00",1.78,\n',
        "aggregates_steps.csv": "Datum,Wert\n2026-06-14,10\n2026-06-13,9000\n",
        "devices.csv": "MAC-Adresse,Datum,Breitengrad,Längengrad\n00:24:e4:00:00:01,2026-06-13,48.1,11.5\n",
    }
    reports = app.importer.import_path(saved(zipped(files)))
    assert {report.feed for report in reports} == {"Withings", "Withings (activity)"}
    expected = {"blood_pressure_systolic": 122, "blood_pressure_diastolic": 78, "height": 178, "steps": 9000}
    assert {name: days_of(app, name) for name in expected} == {name: {13: value} for name, value in expected.items()}
    with app.history() as history:
        assert set(history.coverage) == set(expected)


@pytest.mark.parametrize(
    "text",
    [
        "Datum,Oben,Unten,Puls,Notiz\n2026-06-13 08:00,122,78,66,\n",
        "Datum,Diastole,Systole,Puls,Notiz\n2026-06-13 08:00,78,122,66,\n",
        "Date,Pulse,Systolic,Diastolic,Notes\n2026-06-13 08:00,66,122,78,\n",
    ],
)
def test_a_persons_own_blood_pressures_are_not_read_by_place(saved, text):
    with open_exports(saved(zipped({"bp.csv": text}))) as found:
        assert [one.feed.name for one in found.exports] == ["Spreadsheet"]


@pytest.mark.parametrize("titles", ["Date,Height (in),Comments", "Fecha,Altura (in),Comentarios"])
@pytest.mark.parametrize(
    ("height", "cm"),
    [
        *((cell, [177.8]) for cell in ("5'10\"", "5' 10''", "5′10″", "5’10", "5 ft 10 in", "5 foot 10", "70")),
        *((cell, [178]) for cell in ("1,78 m", "1m78", "178 cm")),
        ("6'", [182.88]),
        *((cell, []) for cell in ("5'13\"", "5.10", "1,78 cm")),
    ],
)
def test_a_height_is_read_rightly_or_rejected(saved, titles, height, cm):
    cell = height.replace('"', '""')
    found = Found(saved(zipped({"height.csv": f'{titles}\n2026-06-13 08:00:00,"{cell}",\n'})), Hints())
    assert (found.of("Withings").get("height", []), len(found.rejected)) == (cm, 1 - len(cm))
