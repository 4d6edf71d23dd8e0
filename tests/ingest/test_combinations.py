"""Files of several apps together, as one person has them."""

import json
import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from health_agent.core.clock import Clock
from health_agent.core.errors import UnreadableFileError
from tests.exports import apple, days, load, quantity, weigh_in, workout
from tests.sources.auto_export import body, metric, segments, walked
from tests.sources.diaries import MACROS, SCALE, SERVINGS, SUMMARY, workbook, zipped

STRONG = "Date,Workout Name,Duration,Exercise Name,Set Order,Weight (kg),Reps\n"
HEVY = "title,start_time,end_time,exercise_title,set_type,weight_kg,reps\n"
UNTIMED = "Date,Workout Duration,Workout,Exercise,Set Type,Weight (kg),Reps\n"


def watched(day, zone, start, minutes, kind="TraditionalStrengthTraining", source="Apple Watch"):
    began = datetime.fromisoformat(f"{day} {start}").replace(tzinfo=ZoneInfo(zone)).astimezone(UTC)
    return workout(kind, *(f"{began + timedelta(minutes=n):%F %R}" for n in (0, minutes)), source)


def strong(day, start="07:00", lasted="55m"):
    return f"{day} {start}:00,Legs,{lasted},Squat (Barbell),1,100,5\n"


def training(app):
    with app.history() as history:
        sessions = history.sessions.fillna({"minutes": 0})
        return [(f"{one.started:%d %R}", one.activity, one.minutes) for one in sessions.itertuples()], len(history.sets)


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Auckland", "2026-04-05"), ("America/Los_Angeles", "2026-03-08"), ("UTC", "2026-03-08")]
)
def test_one_workout_in_three_apps_is_one_session_in_any_zone_and_as_the_clocks_change(open_app, zone, day):
    expected = [(f"{day[-2:]} 06:45", "yoga", 10), (f"{day[-2:]} 07:00", "strength_training", 60)]
    with open_app(zone=ZoneInfo(zone)) as app:
        load(app, apple(watched(day, zone, "06:45", 10, "Yoga"), watched(day, zone, "07:02", 60)))
        load(app, HEVY + f"Legs,{day} 07:01,{day} 07:56,Squat (Barbell),normal,100,5\n")
        first = load(app, STRONG + strong(day))
        assert training(app) == (expected, 1)
        app.importer.undo(first.import_id)
        assert training(app) == ([expected[0], (f"{day[-2:]} 07:01", "strength_training", 60)], 1)


def test_a_log_that_was_left_open_neither_lasts_for_days_nor_counts_twice(app):
    one, two = "2026-06-10", "2026-06-11"
    left_open = watched(one, "UTC", "07:00", 30 * 60, source="Strong")
    load(app, apple(left_open, watched(one, "UTC", "07:02", 50), watched(two, "UTC", "07:02", 60)))
    load(app, STRONG + strong(one, lasted="30h") + strong(two))
    assert training(app) == ([("10 07:00", "strength_training", 50), ("11 07:00", "strength_training", 60)], 2)


def test_a_log_of_unknown_length_joins_the_workout_during_which_it_began(app):
    load(app, apple(watched("2026-06-10", "UTC", "06:30", 90)))
    load(app, STRONG + strong("2026-06-10", lasted="12h"))
    assert training(app) == ([("10 07:00", "strength_training", 90)], 1)


def test_a_log_with_no_time_of_day_joins_another_apps_log_of_that_day(app):
    load(app, UNTIMED + "2026-06-10,3000,Legs,Squat,Standard,100,5\n")
    load(app, STRONG + strong("2026-06-10"))
    assert training(app) == ([("10 07:00", "strength_training", 55)], 1)


def test_one_weigh_in_by_three_routes_counts_once_and_each_can_be_undone(app):
    texts = SCALE, workbook({"Scale Weight": "Date,Weight (kg),Fat Percent\n2026-06-13,80.1,25"})
    reports = [load(app, text) for text in (*texts, apple(weigh_in(80.2, "2026-06-13 07:00")))]
    for report, kg in zip(reports, (80, 80.1, 80.2), strict=True):
        assert days(app, "weight") == {"2026-06-13": kg}
        app.importer.undo(report.import_id)
    assert days(app, "weight") == {}


def test_foods_that_exceed_a_newer_total_are_not_listed(app):
    load(app, SERVINGS)
    newer = load(app, SUMMARY.replace("700.00", "200.00") + "2026-06-15,80.00,,,,,,false\n")
    with app.history() as history:
        assert (days(app, "intake")["2026-06-13"], len(history.foods)) == (200, 0)
    app.importer.undo(newer.import_id)
    with app.history() as history:
        assert sorted(history.foods["food"]) == ["Banana", "Rice"]


def test_meals_planned_ahead_do_not_become_days_that_were_eaten(app):
    today = datetime.now(UTC).date()
    rows = [f"{today + timedelta(n)},{kcal},20,90,40\n" for n, kcal in ((-1, 2000), (0, 900), (1, 400), (2, 400))]
    path = app.environment.home / "planned.csv"
    path.write_text(MACROS.splitlines(keepends=True)[0] + "".join(rows))
    importer = replace(app.importer, clock=Clock(ZoneInfo("UTC")))
    [report] = importer.import_path(path)
    assert today <= report.partial_day == report.span.end <= datetime.now(UTC).date()
    assert report.dated_later
    assert importer.import_path(path)[0].already_imported


@pytest.mark.parametrize("order", [1, -1])
def test_a_night_split_between_two_days_files_is_whole(app, order):
    def file(day, *rows):
        return json.dumps({"data": {"metrics": [segments(*rows), walked((day, 1))]}})

    files = [
        file("2026-06-10", ("2026-06-10 22:00", "2026-06-10 23:50", "Core")),
        file("2026-06-12", ("2026-06-11 00:00", "2026-06-11 06:00", "Deep")),
    ]
    reports = [load(app, text) for text in files[::order]][::order]
    assert days(app, "sleep") == {"2026-06-11": 470}
    app.importer.undo(reports[0].import_id)
    assert days(app, "sleep") == {"2026-06-11": 360}


@pytest.mark.parametrize("step", [60, 3600])
def test_auto_export_across_a_change_of_the_clocks(open_app, step):
    zone = ZoneInfo("America/New_York")
    first = datetime(2025, 11, 1, 12, tzinfo=zone).timestamp()
    times = [datetime.fromtimestamp(first + n, zone) for n in range(0, 40 * 3600, step)]
    rows = [{"date": f"{when:%F %T %z}", "qty": step / 60, "source": "Watch"} for when in times]
    with open_app(zone=zone) as app:
        for part in rows[: len(rows) // 2], rows[len(rows) // 4 :]:
            load(app, body(metric("step_count", "count", *part)))
        assert days(app, "steps") == {"2025-11-01": 12 * 60, "2025-11-02": 25 * 60, "2025-11-03": 3 * 60}


def test_an_undone_import_leaves_no_unit_or_rule_behind(app):
    wrong = load(app, "Date,Caffeine\n2026-06-13,2\n")
    app.importer.undo(wrong.import_id)
    report = load(app, apple(*(quantity("DietaryCaffeine", 80, "mg", f"2026-06-13 {h}:00") for h in (10, 14))))
    assert (report.rejected, days(app, "caffeine")) == ([], {"2026-06-13": 160})


def test_what_apple_adds_up_is_not_averaged_because_a_sheet_named_it_first(app):
    load(app, "Date,Potassium (mg)\n2026-06-01,3000\n")
    load(app, apple(*(quantity("DietaryPotassium", 900, "mg", f"2026-06-13 {h}:00") for h in (10, 14))))
    assert days(app, "potassium") == {"2026-06-01": 3000, "2026-06-13": 1800}


def test_withings_ecgs_are_not_a_spreadsheet(app):
    ecg = 'date,type,format,frequency,duration,wearposition,signal\n"2026-06-13 07:00:00",1,0,300,30,1,"-5,3,8"\n'
    (path := app.environment.home / "data.zip").write_bytes(zipped({"weight.csv": SCALE, "signal.csv": ecg}))
    assert [report.feed for report in app.importer.import_path(path)] == ["Withings"]


def test_in_a_folder_a_photo_is_passed_over_and_a_damaged_file_is_named(app):
    (folder := app.environment.home / "Downloads").mkdir()
    (folder / "photo.jpg").write_bytes(b"\xff\xd8\xff\xe0\0\x10JFIF\0" + random.Random(1).randbytes(9999))
    (folder / "weight.csv").write_text(SCALE)
    [report] = app.importer.import_path(folder)
    assert (days(app, "weight"), list(report.skipped)) == ({"2026-06-13": 80}, ["the file photo.jpg"])
    for name, whole in (("half.xlsx", workbook({"Sheet": "a,b"})), ("half.zip", zipped({"a.txt": "text"}))):
        (folder / name).write_bytes(whole[:-30])
        with pytest.raises(UnreadableFileError, match=f"^{name} was not imported: .* damaged"):
            app.importer.import_path(folder)


def test_noon_is_a_time_of_day_in_a_log_that_has_others(app):
    load(app, apple(watched("2026-06-10", "UTC", "18:00", 60)))
    load(app, STRONG + strong("2026-06-09") + strong("2026-06-10", "12:00"))
    assert [started for started, _, _ in training(app)[0]] == ["09 07:00", "10 12:00", "10 18:00"]
