"""Sessions and lifts by week and month, streaks of weeks, and when the person trains. Today is a Wednesday."""

import pytest

from tests.exports import ago, apple, load, workout
from tests.tools.lifters import Lifting, did, hevy
from tests.tools.test_sessions import session
from tests.tools.test_statements import said
from tests.tools.test_times_of_sleep import call

# Days ago: km. Those 9, 16, 30, 37 and 44 days ago are Mondays, and the week of 8 June has none.
RUNS = {44: 5, 37: 6, 35: 12, 30: 5, 16: 4, 14: 4, 12: 4, 9: 8}


@pytest.fixture(scope="module")
def runner(open_app):
    def run(n, km):
        hour = 18 if n == 12 else 7
        measures = {"duration": km * 4, "durationUnit": "min", "totalDistance": km, "totalDistanceUnit": "km"}
        return workout("Running", f"{ago(n)} {hour:02}:00", f"{ago(n)} {hour:02}:{km * 4}", **measures)

    with open_app() as app:
        load(app, apple(*(run(n, km) for n, km in RUNS.items())))
        load(app, "Date,Carbs (g)\n" + "".join(f"{ago(n)},{300 if n - 1 in RUNS else 200}\n" for n in range(1, 46)))
        yield app


def runs(app, **arguments):
    return call(app, "get_training_sessions", **{"activity": "running", "days": 90} | arguments)


def test_weeks_begin_with_the_log_and_an_unfinished_one_is_marked(runner):
    found = runs(runner, by="week")
    assert [week["session_count"] for week in found.result["by_period"]["periods"]] == [1, 2, 1, 0, 3, 1, 0]
    assert said(found, "periods").endswith("29 Jun to 30 Jun 2026 (part of a week): 0 sessions.")
    assert "was 15 Jun to 21 Jun 2026: 3 sessions" in said(found, "most_sessions")
    assert "was 25 May to 31 May 2026: 2 sessions, 18 km" in said(found, "most_distance")


def test_the_biggest_week_is_of_all_and_not_only_of_those_listed(runner):
    found = runs(runner, by="week", count=1)
    weeks = found.result["by_period"]
    assert said(found, "periods").startswith("Your running, in the latest weeks:")
    assert (len(weeks["periods"]), weeks["most_distance"]["distance"]) == (1, 18)
    assert [one["distance"] for one in runs(runner, by="month").result["by_period"]["periods"]] == [23, 25]


def test_a_week_that_is_not_over_breaks_no_streak(runner):
    streaks = runs(runner).result["week_streaks"]
    assert (streaks["longest"]["weeks"], streaks["current"]["weeks"]) == (3, 2)


def test_a_finished_week_with_too_few_sessions_does(runner):
    streaks = runs(runner, sessions_a_week=2).result["week_streaks"]
    assert (streaks["longest"]["weeks"], streaks["current"]) == (1, None)
    assert said(runs(runner, sessions_a_week=4), "week_streak") == "No week had at least 4 sessions of running."


def test_the_usual_weekday_and_time(runner):
    assert said(runs(runner), "weekdays").startswith("You ran most often on Mondays. In all: Mondays: 5 sessions; Wed")
    assert said(runs(runner), "time_of_day").startswith("You ran most often in the morning, starting around 07:00.")


def test_a_session_whose_file_gives_no_time_has_no_time_of_day(app):
    sets = "".join(f"{ago(n)},Squat,Legs,100,5,,,\n" for n in (1, 3, 5))
    load(app, "Date,Exercise,Category,Weight (kgs),Reps,Distance,Distance Unit,Time\n" + sets)
    found = call(app, "get_training_sessions")
    assert said(found, "time_of_day") == "Your log does not say at what time you trained."


def test_the_latest_and_the_longest_few(runner):
    found = runs(runner, count=2)
    assert said(found, "sessions").startswith("The latest 2 of your 8 sessions: 19 Jun 2026: running, 4 km, 16 min")
    assert [one["distance"] for one in found.result["longest_sessions"]] == [12, 8]


def test_one_measure_of_the_latest_session_is_never_an_earlier_one_s(runner):
    assert (
        said(runs(runner), "latest_minutes") == "Your time was 32 min in your latest running session, on 22 Jun 2026."
    )
    assert said(runs(runner), "latest_heart_rate").startswith("There is no average heart rate")


def test_a_round_figure_is_in_the_unit_asked_for(runner):
    assert runs(runner, milestone=40).result["milestone"]["reached_on"] == str(ago(12))
    assert said(runs(runner, milestone=40, distance_unit="mi"), "milestone").startswith("You are 10 mi")
    assert runs(runner, milestone=10, milestone_of="sessions").result["milestone"]["short_by"] == 2


def test_the_day_before_a_run_and_not_yesterday_whose_next_day_is_unknown(runner):
    def carbs(**kind):
        only = {"activity": "running", "day_after": True, **kind}
        result = call(runner, "summarize_metric", metric="carbs", days=45, only=only).result
        return result["mean"], result["days_counted"]

    assert (carbs(), carbs(trained=False)) == ((300, 8), (200, 36))


def test_a_lift_week_by_week_leaves_a_failed_set_out_of_the_best(app):
    load(
        app, hevy(did(16, "Squat", 100, 5, 5), did(9, "Squat", 105, 5), did(8, "Squat", 120, 0), did(2, "Squat", 90, 5))
    )
    found = Lifting(app, lift="Squat", by="week")
    assert [(one["volume"], one["heaviest"]["weight"]) for one in found.result["by_period"]["periods"]] == [
        (1000, 100),
        (525, 105),
        (450, 90),
    ]
    assert "was 15 Jun to 21 Jun 2026: 1,000 kg" in found.says("most_volume")


def test_a_whole_month_is_not_marked_as_a_part(runner):
    assert said(runs(runner, by="month"), "periods").count("part of a month") == 1


def test_of_equal_weeks_and_equal_streaks_the_latest_is_named(runner):
    assert "was 22 Jun to 28 Jun" in said(runs(runner, by="week", distance={"at_least": 8}), "most_sessions")
    assert runs(runner, sessions_a_week=2).result["week_streaks"]["longest"]["window"]["start"] == "2026-06-15"


def test_an_empty_week_that_ends_the_window_ends_the_streak(runner):
    assert runs(runner, end="2026-06-14").result["week_streaks"]["current"] is None


def test_times_of_day_that_tie_have_no_usual_one(runner):
    assert "at no one time of day" in said(runs(runner, days=14, only={"weekdays": ["wed", "fri"]}), "time_of_day")


def test_the_usual_start_of_a_night_owl_is_right_across_midnight(app):
    starts = {2: "23:00", 4: "00:30", 6: "01:00"}
    load(app, apple(*(workout("Running", f"{ago(n)} {at}", f"{ago(n)} {at[:3]}55") for n, at in starts.items())))
    assert said(runs(app), "time_of_day") == "You ran most often at night, starting around 00:30."


def test_the_longest_runs_go_by_distance_and_leave_out_one_too_fast_to_be_true(app):
    load(app, apple(session(2, 50, 0.5), session(4, 10, 5), session(6, 8, 9)))
    assert [one["distance"] for one in runs(app, count=3).result["longest_sessions"]] == [10, 8]


def test_a_count_cuts_a_lift_s_sessions_and_weeks_and_several_lifts_have_no_best_set(app):
    load(app, hevy(did(16, "Squat", 100, 5), did(9, "Squat", 100, 5), did(2, "Squat", 90, 5), did(2, "Curl", 5, 5)))
    found = Lifting(app, lift="Squat", by="week", count=1)
    assert (len(found.lift["sessions"]), len(found.result["by_period"]["periods"])) == (1, 1)
    assert "was 22 Jun to 28 Jun 2026: 500 kg" in found.says("most_volume")
    assert not any("heaviest" in week for week in Lifting(app, by="week").result["by_period"]["periods"])
