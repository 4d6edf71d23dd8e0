"""Health Auto Export: its shapes, its groupings, and days that it states again."""

import io
import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from health_agent.core.errors import UnreadableFileError
from health_agent.core.records import Noted, Rejected, Rows, Skipped
from health_agent.sources.auto_export import FORMAT
from health_agent.sources.format import Hints
from tests.exports import apple, days, load, quantity, steps, tool, workout
from tests.sources.auto_export import D1, D2, D3, STAGED, at, body, metric, night, push, segments, walked


def read(text):
    return list(FORMAT.read(io.BytesIO(text.encode()), Hints()))


def test_each_metric_is_converted_from_its_own_unit_and_the_last_day_is_held_back(app):
    text = json.dumps({"data": {"metrics": [
        metric("dietary_energy", "kJ", (D1, 8368), (D2, 900)),
        metric("active_energy", "kcal", (D1, "500.0")),
        metric("weight_body_mass", "lb", (D1, 180), (D2, 179)),
        metric("body_fat_percentage", "%", (D1, 25.4)),
        metric("heart_rate", "count/min", {"date": at(D1), "Min": 46, "Avg": 71.5, "Max": 180}),
        metric("blood_pressure", "mmHg", {"date": at(D1), "systolic": 120, "diastolic": 80}),
        metric("blood_glucose", "mmol/L", (D1, 5)),
        metric("apple_sleeping_wrist_temperature", "degF", (D1, 96.8)),
        metric("never_heard_of", "count", (D1, 3)),
        metric("flights_climbed", "count"),
    ]}})  # fmt: skip
    assert str(load(app, text).partial_day) == D2
    wanted = {
        "intake": 2000, "active_energy": 500, "body_fat": 25.4, "heart_rate": 71.5, "blood_pressure_systolic": 120,
        "blood_pressure_diastolic": 80, "blood_glucose": 90.08, "sleeping_wrist_temperature": 36, "never_heard_of": 3,
    }  # fmt: skip
    assert {name: days(app, name) for name in wanted} == {name: {D1: value} for name, value in wanted.items()}
    assert days(app, "weight") == {D1: 81.65, D2: 81.19}


@pytest.mark.parametrize(
    ("name", "unit", "kind", "joined"),
    [
        ("sodium", "mg", "DietarySodium", "sodium"),
        ("saturated_fat", "g", "DietaryFatSaturated", "fat_saturated"),
        ("cycling_distance", "km", "DistanceCycling", "distance_cycling"),
        ("apple_exercise_time", "min", "AppleExerciseTime", "exercise_minutes"),
    ],
)
def test_a_day_that_apple_also_has_counts_once(app, name, unit, kind, joined):
    load(app, apple(quantity(kind, 30, unit, f"{D1} 09:00", f"{D1} 09:30")))
    load(app, body(metric(name, unit, (D1, 31), (D2, 40))))
    assert days(app, joined) == {D1: 30, D2: 40}


def test_the_person_can_put_one_route_before_another(app):
    load(app, apple(steps(1200, f"{D1} 09:00")))
    load(app, body(walked((D1, 1300))))
    app.importer.order_feeds(["Health Auto Export", "Apple Health"])
    load(app, apple(steps(1250, f"{D1} 09:00"), made="2026-07-01 10:00"))
    assert days(app, "steps") == {D1: 1300}


def test_a_day_row_keeps_its_printed_date_in_any_zone(open_app):
    with open_app(zone=ZoneInfo("America/Los_Angeles")) as app:
        load(app, body(walked({"date": at(D1, "+1000"), "qty": 9000})))
        assert days(app, "steps") == {D1: 9000}


@pytest.mark.parametrize(
    "written",
    ["2026-06-10 19:57:00 +1000", "2026-06-10 7:57:00\u202fpm +1000", "2026-06-10 7:57:00 PM +1000",
     "2026-06-10 下午7:57:00 +1000", "2026-06-10T19:57:00.000+10:00", "2026-06-10T09:57:00Z"],
)  # fmt: skip
def test_spellings_of_a_time(written):
    rows = read(body(walked({"date": written, "qty": 1})))[0]
    assert rows.table["start"].to_pylist() == [datetime(2026, 6, 10, 9, 57, tzinfo=UTC).timestamp()]


def test_minutes_are_added_before_they_are_rounded_whichever_sources_they_name(app):
    names = ["Watch|iPhone", "iPhone|Watch", "Watch", None]
    rows = [{"date": at(f"{D1} 09:0{n}"), "qty": 100.4, "source": source} for n, source in enumerate(names)]
    load(app, body(walked(*rows), metric("dietary_energy", "kcal", *rows)))
    assert days(app, "steps") == days(app, "intake") == {D1: 401.6}
    assert tool(app, "list_metrics")["metrics"][-1]["sources"] == ["Watch + iPhone"]


def test_unsummarised_rows_keep_their_twins_and_food_names_and_are_merged_across_sources(app):
    def walk(source, count):
        return {
            "date": at(f"{D1} 09:00"),
            "start": at(f"{D1} 09:00"),
            "end": at(f"{D1} 09:10"),
            "qty": count,
            "source": source,
        }

    banana = {"date": at(f"{D1} 12:00"), "qty": 100, "foodType": "Banana", "source": "Food App"}
    load(
        app,
        body(
            walked(*[walk("Apple Watch", 500)] * 2, walk("iPhone", 900)),
            metric("dietary_energy", "kcal", banana, banana),
        ),
    )
    assert (days(app, "steps"), days(app, "intake")) == ({D1: 1000}, {D1: 200})
    with app.history() as history:
        assert history.foods[["food", "kcal"]].to_numpy().tolist() == [["Banana", 200]]


@pytest.mark.parametrize(
    "dates",
    [["2026-05-06", "2026-05-11", "2026-05-18", "2026-05-25"], ["2026-03-15", "2026-04-01", "2026-05-01"],
     ["2025-01-01", "2026-01-01"]],
)  # fmt: skip
def test_totals_by_week_month_or_year_are_refused(dates):
    with pytest.raises(UnreadableFileError, match="grouped by week"):
        read(body(walked(*[(day, 60_000) for day in dates])))


def test_someone_who_weighs_in_once_a_week_is_not_refused(app):
    load(app, body(metric("weight_body_mass", "kg", ("2026-06-01", 80), ("2026-06-08", 79), ("2026-06-15", 78))))
    assert len(days(app, "weight")) == 3


@pytest.mark.parametrize(
    ("row", "minutes"),
    [
        (night(asleep=7, inBed=8, sleepSource="Watch"), 420),
        (night(**STAGED, asleep=0, source="Watch"), 390),
        (night(**STAGED, asleep=0.5, source="Watch|Watch"), 420),
        (night(**STAGED, asleep=7, source="Watch|AutoSleep"), 390),
        (night(**STAGED, asleep=7, totalSleep=6.75, date=D2), 405),
        (night(**STAGED, sleepEnd=at(f"{D2} 19:30")), 390),
        ({"date": D2, "totalSleep": 7, **STAGED}, 420),
        (night(asleep=0, inBed=8), None),
        (night(asleep=0, inBed=0), None),
    ],
)
def test_summed_sleep_is_filed_under_the_day_it_ends(app, row, minutes):
    load(app, body(metric("sleep_analysis", "hr", row)))
    assert days(app, "sleep") == ({D2: minutes} if minutes else {})


def test_a_nap_of_its_own_is_not_in_the_night(app):
    nap = night(core=1, sleepStart=at(f"{D2} 14:00"), sleepEnd=at(f"{D2} 15:00"))
    load(app, body(metric("sleep_analysis", "hr", night(**STAGED), nap)))
    with app.history() as history:
        assert history.nights[["asleep", "deep", "naps"]].to_numpy().tolist() == [[390, 60, 60]]


def test_a_night_with_an_unknown_stage_is_reported_and_not_taken_in_part(app):
    report = load(app, body(segments((f"{D1} 23:00", f"{D2} 05:00", "Ydin"), (f"{D2} 05:00", f"{D2} 06:00", "REM"))))
    assert days(app, "sleep") == {}
    assert '"Ydin"' in report.rejected[0].reason


RUN = {"name": "Outdoor Run", "start": at(f"{D1} 18:00"), "end": at(f"{D1} 19:00")}
FIRST_VERSION = RUN | {
    "activeEnergy": {"qty": 2092, "units": "kJ"},
    "totalEnergy": {"qty": 2500, "units": "kJ"},
    "distance": {"qty": 0, "units": "km"},
    "avgHeartRate": {"qty": 150, "units": "bpm"},
}
SECOND_VERSION = RUN | {
    "id": "A",
    "duration": 3300,
    "activeEnergy": [{"qty": 8, "units": "kcal", "date": at(f"{D1} 18:00")}],
    "activeEnergyBurned": {"qty": 500, "units": "kcal"},
    "distance": {"qty": 10, "units": "km"},
    "heartRate": {"avg": {"qty": 150, "units": "count/min"}},
}


@pytest.mark.parametrize(
    ("entry", "totals"),
    [
        (FIRST_VERSION, (60, None, 500, 150)),
        (SECOND_VERSION, (55, 10, 500, 150)),
        (SECOND_VERSION | {"heartRateData": [{"date": RUN["end"], "Avg": 120}]}, (55, 10, 500, None)),
    ],
)
def test_workouts_of_both_versions(entry, totals):
    [row] = read(json.dumps({"data": {"workouts": [entry]}}))[0].table.to_pylist()
    assert row["activity"] == "running"
    assert (row["minutes"], row["distance_km"], row["energy_kcal"], row["heart_rate_bpm"]) == pytest.approx(totals)


def test_a_workout_counts_once_however_often_and_by_whichever_route_it_comes(app):
    load(app, apple(workout("Running", f"{D1} 18:00", f"{D1} 19:00")))
    push(app, f"{D1} 20:00", workouts=[FIRST_VERSION])
    push(app, f"{D2} 08:00", workouts=[SECOND_VERSION])
    with app.history() as history:
        assert history.sessions[["activity", "distance_km"]].to_numpy().tolist() == [["running", 10]]


def test_a_bad_row_is_reported_with_its_place_and_costs_no_other(app):
    rows = walked((D1, 9000), {"date": "soon", "qty": 1}, (D2, "many"), (D3, -5), 7)
    report = load(app, body(rows, metric("protein", "furlong", (D1, 1)), metric("fiber", "", (D1, 1)), ecg=[{}]))
    assert days(app, "steps") == {D1: 9000}
    assert [(one.place, one.reason) for one in report.rejected] == [
        ("row 2 of step_count", '"soon" is not a date'),
        ("row 3 of step_count", '"many" is not a number'),
        ("row 4 of step_count", "its value is negative"),
        ("row 5 of step_count", "it is not an object"),
        ("protein", "the unit 'furlong' cannot be converted to g"),
        ("fiber", "no unit is given"),
    ]
    assert report.skipped == {"ecg entries": 1}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_saved_again_by_an_editor(app, encoding):
    load(app, json.dumps(json.loads(body(walked((D1, 9000)))), indent=2).replace("\n", "\r\n").encode(encoding))
    assert days(app, "steps") == {D1: 9000}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (body(walked((D1, 1)))[:-20], "damaged or cut short"),
        ('{"data": {"metrics": ' + "[" * 100_000, "nested"),
        ('{"data": {"metrics": []}}', "no rows"),
        (b"bvx2\x10\x00\x00\x00\xff", "sync file"),
    ],
    ids=lambda value: value[:12],
)
def test_refusals(app, content, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        load(app, content)


WHOLE = json.loads(
    body(
        walked((f"{D1} 09:00", 5), {"start": at(D1), "end": at(D2), "qty": 1, "source": "A|B"}),
        metric("sleep_analysis", "hr", night(**STAGED), {"date": D2, "totalSleep": 7}),
        segments((f"{D1} 22:00", f"{D2} 00:00", "Core")),
        workouts=[FIRST_VERSION, SECOND_VERSION | {"heartRateData": [{"date": RUN["end"]}]}],
    )
)
ODD = st.recursive(
    st.none()
    | st.booleans()
    | st.floats()
    | st.integers()
    | st.text()
    | st.sampled_from(["\ud800", "\0", "apple", D1, "9999-12-31"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["qty", "date", "avg", "units"]), inner, max_size=2)
    ),
    max_leaves=4,
)


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from slots(node[key])


@settings(max_examples=400)
@given(st.lists(st.tuples(st.integers(0, 10_000), ODD), min_size=1, max_size=4))
def test_any_damage_gives_rows_rejections_or_a_clear_refusal(changes):
    damaged = json.loads(json.dumps(WHOLE))
    places = list(slots(damaged))
    for place, value in changes:
        node, key = places[place % len(places)]
        node[key] = value
    try:
        items = read(json.dumps(damaged))
    except UnreadableFileError as refusal:
        assert str(refusal).startswith("its ")
    else:
        assert all(isinstance(item, Rows | Rejected | Skipped | Noted) for item in items)
        assert "\0" not in "".join(item.source for item in items if isinstance(item, Rows))


def test_an_array_that_is_not_known_may_come_first(app):
    report = load(app, body(walked((D1, 900))).replace('{"metrics"', '{"moods": [1], "metrics"'))
    assert (days(app, "steps"), list(report.skipped)) == ({D1: 900}, ["moods entries"])


@pytest.mark.parametrize("clock", ["7:57:00\u202fp.\xa0m.", "午後7:57:00", "下午7:57:00"])
def test_other_languages_afternoons(clock):
    [rows] = read(json.dumps({"data": {"metrics": [walked({"date": f"{D1} {clock} +0000", "qty": 1})]}}))
    assert rows.table["start"][0].as_py() % 86_400 == (19 * 60 + 57) * 60


@pytest.mark.parametrize(
    "stages", [("Kern", "Tief", "Wach"), ("核心", "深度", "清醒"), ("Núcleo", "Profundo", "Despierto")]
)
def test_other_languages_stages(app, stages):
    times = [f"{D1} 23:00", f"{D2} 04:00", f"{D2} 05:00", f"{D2} 05:30"]
    load(app, body(segments(*zip(times, times[1:], stages, strict=False))))
    assert (days(app, "sleep"), days(app, "sleep_deep")) == ({D2: 360}, {D2: 60})


def test_other_languages_units(app):
    load(app, body(metric("step_count", "Anzahl", (D1, 900)), metric("resting_heart_rate", "contagem/min", (D1, 55))))
    assert (days(app, "steps"), days(app, "resting_heart_rate")) == ({D1: 900}, {D1: 55})


def test_a_workouts_name_is_translated_or_else_told_in_the_report(app):
    other = {"name": "Bogenschießen", "start": at(f"{D2} 18:00"), "end": at(f"{D2} 19:00")}
    report = load(app, body(workouts=[RUN | {"name": "Outdoor Ausführen"}, other]))
    with app.history() as history:
        assert history.sessions["activity"].tolist() == ["running", "bogenschießen"]
    assert ['"Bogenschießen" is not known' in note for note in report.notes] == [True]
