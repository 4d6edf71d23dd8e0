"""Each signal's rule."""

from dataclasses import replace

import pytest

from health_agent.coach.habit import reaching_target
from health_agent.coach.review import review, without_a_source
from health_agent.coach.signals import SIGNALS
from health_agent.core.person import Profile
from health_agent.language.sentence import Sentence
from tests.coach.people import Person, always, this_week, weighing
from tests.exports import ago


def status(signal, **person):
    return next(one for one in SIGNALS if one.id == signal).judge(Person(**person), ago(1)).status


def test_with_no_data_everything_is_unknown():
    assert {verdict.status for _, verdict in review(Person(), ago(1))} == {"unknown"}


@pytest.mark.parametrize(
    ("signal", "metric", "goal", "grades"),
    [
        ("protein", "protein", {"protein_g": 100}, {91: "ok", 90: "watch", 76: "watch", 75: "act"}),
        (
            "calories",
            "intake",
            {"intake_kcal": 2000},
            {2199: "ok", 2200: "watch", 2400: "act", 1800: "watch", 1600: "act"},
        ),
        ("calories", "intake", {"intake_kcal": 1400}, {1400: "act", 1500: "ok"}),
        ("calories", "intake", {}, {2000: "unknown", 1499: "act"}),
        ("sleep", "sleep", {}, {400: "ok", 399: "watch", 357: "act"}),
        ("steps", "steps", {"steps": 10_000}, {8501: "ok", 8500: "watch", 6000: "act"}),
        ("exercise_minutes", "exercise_minutes", {"weekly_exercise_minutes": 140}, {19: "ok", 18: "watch", 10: "act"}),
    ],
)
def test_a_mean_against_its_target(signal, metric, goal, grades):
    assert {value: status(signal, metrics={metric: always(value)}, goal=goal) for value in grades} == grades


@pytest.mark.parametrize("has_data", [lambda n: n <= 6, lambda n: n > 5], ids=["thin", "stale"])
def test_good_figures_on_poor_evidence_are_unknown_and_not_fine(has_data):
    assert status("steps", metrics={"steps": lambda n: 12_000 if has_data(n) else None}) == "unknown"


def test_protein_without_a_target_asks_more_of_someone_who_lifts():
    metrics = {"protein": always(80), "weight": weighing(0)}
    assert status("protein", metrics=metrics) == "ok"
    assert status("protein", metrics=metrics, lifted=[(3, "Squat", 100, 5)]) == "act"


def test_a_day_with_the_watch_on_and_no_exercise_counts():
    metrics = {"exercise_minutes": lambda n: 30 if n % 7 == 1 else None, "resting_heart_rate": always(55)}
    assert status("exercise_minutes", metrics=metrics) == "act"


@pytest.mark.parametrize(("gaps", "expected"), [(2, "ok"), (3, "watch"), (6, "watch"), (7, "act")])
def test_logging_gaps(gaps, expected):
    assert status("logging_gaps", metrics={"intake": lambda n: 2000 if n > gaps else None}) == expected


@pytest.mark.parametrize(
    ("aim", "kg_a_week", "expected"),
    [
        ("lose", -0.5, "ok"),
        ("lose", 0, "watch"),
        ("lose", 0.4, "act"),
        ("gain", -0.5, "act"),
        ("maintain", 0, "ok"),
        ("maintain", 0.4, "watch"),
        (None, -0.5, "unknown"),
    ],
)
def test_weight_trend(aim, kg_a_week, expected):
    assert status("weight_trend", metrics={"weight": weighing(kg_a_week)}, goal={"aim": aim}) == expected


@pytest.mark.parametrize(
    ("kg_a_week", "kg", "profile", "expected"),
    [
        (-0.6, 80, {}, "ok"),
        (-1.1, 80, {}, "watch"),
        (0.6, 80, {}, "watch"),
        (-1.8, 200, {}, "act"),
        (-0.3, 55, {"height_cm": 160}, "ok"),
        (-0.3, 55, {"height_cm": 180}, "act"),
        (-0.3, 55, {}, "act"),
        (-0.3, 80, {"birth_date": ago(17 * 365)}, "act"),
    ],
)
def test_pace(kg_a_week, kg, profile, expected):
    assert status("pace", metrics={"weight": weighing(kg_a_week, kg)}, profile=Profile(**profile)) == expected


@pytest.mark.parametrize(("burn", "expected"), [(2100, "ok"), (2400, "watch"), (2700, "act"), (1300, "act")])
def test_device_gap_in_either_direction(burn, expected):
    metrics = {"weight": weighing(0), "intake": always(2000), "total_energy": always(burn)}
    assert status("device_gap", metrics=metrics) == expected


@pytest.mark.parametrize(
    ("pulse", "hrv", "expected"),
    [(55, 50, "ok"), (50, 60, "ok"), (60, 50, "watch"), (55, 42, "watch"), (60, 42, "act")],
)
def test_recovery(pulse, hrv, expected):
    assert (
        status("recovery", metrics={"resting_heart_rate": this_week(pulse, 55), "hrv": this_week(hrv, 50)}) == expected
    )


def test_a_new_device_restarts_the_baseline():
    metrics = {"resting_heart_rate": this_week(65, 55)}
    assert status("recovery", metrics=metrics, source=lambda n: "Ring" if n <= 9 else "Watch") == "unknown"


@pytest.mark.parametrize(("kg_a_day", "expected"), [(0.2, "ok"), (0, "watch"), (-0.3, "act")])
def test_stalled_lifts(kg_a_day, expected):
    assert status("stalled_lifts", lifted=[(n, "Squat", 100 - kg_a_day * n, 5) for n in range(1, 56, 4)]) == expected


@pytest.mark.parametrize(("reps", "expected"), [([0], "ok"), ([0, 4], "watch"), ([0, 0, 3, 4, 4], "act")])
def test_missed_sets(reps, expected):
    assert status("missed_sets", lifted=[(2, "Squat", 100, done) for done in (reps + [5] * 20)[:20]]) == expected


@pytest.mark.parametrize(("silent_days", "expected"), [(8, "ok"), (9, "watch"), (24, "act")])
def test_weight_stopping_while_steps_arrive_is_noticed(silent_days, expected):
    assert (
        status("freshness", metrics={"steps": always(8000), "weight": lambda n: 80 if n >= silent_days else None})
        == expected
    )


def test_the_demo_s_traps_show_worst_first_each_with_its_evidence_and_rule(demo_tools):
    signals = demo_tools.call("get_coach_signals", {}).result["signals"]
    statuses = [signal["status"] for signal in signals]
    assert statuses == sorted(statuses, key=["act", "watch", "unknown", "ok"].index)
    assert (signals[0]["id"], statuses[0]) == ("device_gap", "act")
    assert {"protein", "stalled_lifts"} <= {signal["id"] for signal in signals if signal["status"] == "watch"}
    assert all(signal["rule"] and (signal["evidence"] or signal["id"] == "freshness") for signal in signals)


def test_a_new_signal_brings_along_what_it_rests_on(monkeypatch):
    new = replace(reaching_target("protein", Sentence("New", "新"), watch_under=0.8, act_under=0.5), id="new")
    monkeypatch.setattr("health_agent.coach.review.SIGNALS", (*SIGNALS, new))
    assert "new" in without_a_source(Person(), ago(1))
    assert "new" not in without_a_source(Person({"protein": always(90)}), ago(1))
