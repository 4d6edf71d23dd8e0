"""Liftosaur's CSV."""

import io
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from health_agent.core.records import SET_SERIES, WORKOUT_SERIES, Rejected, Rows
from health_agent.sources.format import Hints
from health_agent.sources.lifting.liftosaur_csv import FORMAT as LIFTOSAUR

HEADER = (
    "Workout DateTime,Program,Day Name,Exercise,Is Warmup Set?,Required Reps,Completed Reps,Is AMRAP?,Required RPE,"
    "Completed RPE,Log RPE?,Required Weight Value,Required Weight Unit,Completed Weight Value,Completed Weight Unit,"
    "Ask Weight?,Completed Reps Time,Target Muscles,Synergist Muscles,Notes\n"
)
START = int(datetime(2026, 6, 13, 18, tzinfo=UTC).timestamp())


def row(reps=5, load="102.5,kg", *, lift="Squat", warmup=0, start="06-13T18:00", done="06-13T18:20"):
    start, done = (f"2026-{moment}:00.000Z" if moment else "" for moment in (start, done))
    return f'{start},5/3/1,Day 1,{lift},{warmup},5,{reps},0,,,0,100,kg,{load},0,{done},"Quadriceps,Glutes",,\n'


def read(text):
    assert LIFTOSAUR.recognises(text.encode())
    items = list(LIFTOSAUR.read(io.BytesIO(text.encode()), Hints()))
    tables = {item.series: item.table.to_pylist() for item in items if isinstance(item, Rows)}
    return tables[SET_SERIES], tables[WORKOUT_SERIES], [item for item in items if isinstance(item, Rejected)]


def test_every_row_is_a_set_in_the_order_of_the_file():
    text = HEADER + row(warmup=1) + row(start="06-11T18:00") + row() + row() + row(0) + row("", ",", done="")
    sets, _, rejected = read(text)
    today = [(s["position"], s["warmup"], s["reps"], s["planned_reps"]) for s in sets if s["start"] == START]
    assert today == [(0, True, 5, 5), (1, False, 5, 5), (2, False, 5, 5), (3, False, 0, 5), (4, False, None, 5)]
    assert not rejected


@pytest.mark.parametrize(("load", "kg"), [("225,lb", 102.058), ("-20,kg", -20), ("0,lb", 0), ("0,", 0), (",", 100)])
def test_the_load_is_what_was_lifted_and_else_what_was_planned(load, kg):
    assert read(HEADER + row(load=load))[0][0]["weight_kg"] == pytest.approx(kg, abs=0.001)


def test_the_older_layout_and_extra_columns():
    sets, _, _ = read(
        "Workout DateTime,Program,Day Name,Exercise,Is Warmup Set?,Required Reps,Completed Reps,RPE,Is AMRAP?,"
        "Weight Value,Weight Unit,Completed Reps Time,Target Muscles,Synergist Muscles,Notes,Set Timer\n"
        '2026-06-13T18:00:00.000Z,P,Day 1,"Row, Cable",0,8,7,,0,42.5,kg,,,,,60'
    )
    assert [(s["start"], s["lift"], s["reps"], s["weight_kg"]) for s in sets] == [(START, "Row, Cable", 7, 42.5)]


@pytest.mark.parametrize(
    ("done", "minutes"),
    [(["06-13T18:45", "06-13T18:20"], 45), (["06-13T18:20", "06-14T09:00"], 20), (["06-15T09:00"], None), ([""], None)],
)
def test_a_workout_lasts_until_its_last_plausible_set(done, minutes):
    [workout] = read(HEADER + "".join(row(done=moment) for moment in done))[1]
    assert (workout["start"], workout["activity"]) == (START, "strength_training")
    assert (workout["minutes"], workout["seconds"]) == (minutes, (minutes or 0) * 60)


def test_of_a_range_the_least_is_planned():
    assert read(HEADER + row().replace(",0,5,5,", ",0,4-8,5,"))[0][0]["planned_reps"] == 4


def test_a_plan_that_was_never_begun_is_no_workout():
    sets, workouts, _ = read(HEADER + row("", done=""))
    assert (len(sets), workouts) == (1, [])


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        (row("five"), '"five" is not a number'),
        (row(-1), "not a number of reps"),
        (row(2.5), "not a number of reps"),
        (row(load="100,"), "neither kg nor lb"),
        (row(load="99999,kg"), "more than anyone lifts"),
        (row(warmup=""), "warm-up"),
        (row(lift=""), "no exercise"),
        (row(start="06-31T18:00"), "does not exist"),
    ],
)
def test_a_bad_row_is_reported_and_costs_no_other(bad, reason):
    sets, _, [rejected] = read(HEADER + row() + bad + row())
    assert (len(sets), rejected.place) == (2, "line 3")
    assert reason in rejected.reason


def test_saved_again_by_a_european_spreadsheet():
    clean = HEADER + row(warmup=1) + row()
    again = clean.replace(",", ";").replace("102.5", "102,5").replace("2026-06-13T", "13.06.2026 ")
    again = again.replace(":00.000Z", "").replace("Squat;1", "Squat;TRUE").replace("\n", "\r\n")
    assert read("sep=;\r\n" + again) == read(clean)


def test_only_work_is_counted_and_on_the_lifters_own_day(open_app, tmp_path):
    path = tmp_path / "history.csv"
    path.write_text(HEADER + row(warmup=1) + row() + row(0) + row("", ",", done=""))
    with open_app(zone=ZoneInfo("Asia/Shanghai")) as app:
        app.importer.import_path(path)
        with app.history() as history:
            assert [str(day.date()) for day in history.sessions.index] == ["2026-06-14"]
            assert history.sets["failed"].tolist() == [False, True]
