"""Lists of a given length, missing days, days off target, ranges, moving averages and round figures."""

import pytest

from tests.exports import ago, apple, dieter, load, meal
from tests.tools.test_statements import said
from tests.tools.test_times_of_sleep import call

# Days ago: steps, intake and protein. Day 4 is half-logged.
DIARY = {
    12: (9000, 2000, 130), 11: (4000, 2100, 130), 10: (9500, 2500, 90), 9: (8000, 1900, 125), 8: (3000, 2000, 100),
    5: (12000, 2300, 140), 4: (11000, 300, 10), 2: (7000, 1700, 120), 1: (10000, 2000, 150),
}  # fmt: skip


@pytest.fixture(scope="module")
def diary(open_app):
    with open_app() as app:
        rows = "".join(f"{ago(n)},{steps},{kcal},{protein}\n" for n, (steps, kcal, protein) in DIARY.items())
        # A day is judged half-logged only against enough earlier ones.
        rows += "".join(f"{ago(n)},,2000,120\n" for n in range(13, 27))
        load(app, "Date,Steps,Calories eaten (kcal),Protein (g)\n" + rows, "diary.csv")
        app.change_goal(ago(12), steps=8000, intake_kcal=2000, protein_g=120)
        yield app


def summary(app, metric, **arguments):
    return call(app, "summarize_metric", metric=metric, **{"days": 12} | arguments)


def test_as_many_days_are_listed_as_were_asked_for_and_a_half_logged_one_is_not_the_lowest(diary):
    result = summary(diary, "intake", count=5).result
    assert [day["value"] for day in result["lowest_days"]] == [1700, 1900, 2000, 2000, 2000]
    assert [day["date"] for day in result["latest_days"]] == [str(ago(n)) for n in (8, 5, 4, 2, 1)]
    assert len(summary(diary, "intake").result["highest_days"]) == 3


def test_as_many_foods_are_said_as_were_asked_for(demo_tools):
    found = demo_tools.call("get_nutrition", {"count": 7})
    lists = {one.topics.split()[0]: len(one.items) for one in found.statements}
    assert (lists["top_foods_energy"], lists["usual_foods"]) == (7, 7)


def test_missing_days_start_at_the_first_record_ever(diary):
    assert said(summary(diary, "steps", days=90), "missing_days") == (
        "Your record of step count is missing 3 days from 19 Jun to 30 Jun 2026: 24 Jun to 25 Jun 2026; 28 Jun 2026."
    )
    assert summary(diary, "steps", days=7).result["missing"]["count"] == 3
    assert "has no gap" in said(summary(diary, "steps", days=2), "missing_days")


def test_the_days_since_an_export_are_not_missing(app):
    load(app, apple(*(meal(2000, f"{ago(n)} 12:00") for n in range(5, 12)), made=f"{ago(5)} 13:00"))
    assert summary(app, "intake", days=14).result["missing"]["count"] == 0


@pytest.mark.parametrize(("way", "days"), [("over", 3), ("under", 2), ("missed", 3), ("met", 5)])
def test_days_against_a_target_leave_out_the_half_logged(diary, way, days):
    passing = summary(diary, "intake", threshold={"target": way}).result["passing"]
    assert (passing["count"], passing["days_tested"]) == (days, 8)


def test_days_over_a_target_are_said_with_their_share(diary):
    assert said(summary(diary, "intake", threshold={"target": "over"}), "count") == (
        "Your calorie intake was over your target of 2,000 kcal on 3 of 8 days (37.5%)."
    )


def test_each_day_is_held_to_the_target_that_it_had(app):
    load(app, "Date,Steps\n" + "".join(f"{ago(n)},9000\n" for n in range(1, 7)))
    app.change_goal(ago(4), steps=8000)
    app.change_goal(ago(1), steps=10_000)
    assert said(summary(app, "steps", threshold={"target": "missed"}), "count") == (
        "Your step count was short of your target at the time on 1 of 4 days (25%)."
    )


def test_a_metric_with_no_target_says_so(demo_tools):
    found = demo_tools.call("summarize_metric", {"metric": "hrv", "threshold": {"target": "missed"}})
    assert said(found, "gap_in_data") == "You had no target for that on these days."


def test_two_targets_at_once_are_counted_among_the_days_that_have_both(diary):
    found = summary(diary, "steps", threshold={"target": "met"}, also={"metric": "protein", "target": "met"})
    assert [day["date"] for day in found.result["passing"]["days"]] == [str(ago(n)) for n in (12, 9, 5, 1)]
    assert said(found, "count").endswith("and your protein was at or over your target of 120 g on 4 of 8 days (50%).")


def test_a_range_has_both_dates(diary):
    assert said(summary(diary, "steps"), "range") == (
        "Your step count ranged from 3,000 steps, on 23 Jun 2026, to 12,000 steps, on 26 Jun 2026."
    )


def test_a_moving_average_reaches_back_before_the_window_and_skips_gaps_and_half_logged_days(diary):
    moving = call(diary, "get_metric_series", metric="intake", days=5).result["moving_average"]
    assert [(one["mean"], one["days_counted"]) for one in (moving["first"], moving["latest"])] == [(2160, 5), (2000, 3)]
    assert "Too few" in said(call(diary, "get_metric_series", metric="intake", moving_days=60), "moving_average")


def test_a_total_against_a_round_figure(diary):
    reached, short = (summary(diary, "steps", milestone=figure) for figure in (22_500, 100_000))
    assert said(reached, "milestone").startswith("You reached 22,500 steps on 21 Jun 2026")
    assert said(short, "milestone").startswith("You are 26,500 steps short of 100,000 steps")
    assert summary(diary, "weight", milestone=80).failed


def test_a_loss_against_a_round_figure_goes_by_the_trend_and_its_interval(app):
    load(app, apple(*dieter()))
    change = call(app, "get_weight_trend", days=56).result["change"]
    figures = (change["high"] + 0.5, change["value"], change["low"] - 0.5, 2)
    verdicts = [call(app, "get_weight_trend", days=56, milestone=one).statements[0].verdicts for one in figures]
    assert verdicts == [["met"], ["unclear"], ["short"], ["short"]]


@pytest.mark.parametrize("name", ["get_nutrition", "get_training_sessions", "get_weight_trend"])
def test_on_the_first_of_a_month_the_one_just_ended_stands_in_and_says_so(demo_tools, name):
    this, last = (demo_tools.call(name, {"period": period}).result for period in ("this_month", "last_month"))
    assert this["window"] == last["window"]
    assert "so these figures are for last month" in this["statements"][0]["basis"]


def test_this_month_against_last_on_the_first_is_last_month_against_the_one_before(demo_tools):
    asked = {"metric": "steps", "period": "this_month", "against": {"period": "last_month"}}
    basis = demo_tools.call("compare_periods", asked).result["statements"][0]["basis"]
    assert basis.startswith("1 Jun to 30 Jun 2026") and "against 1 May to 31 May 2026" in basis
    assert demo_tools.call("compare_periods", asked | {"period": "last_month"}).failed


def test_a_blood_pressure_s_range_and_moving_average_are_said_as_pairs(app):
    load(
        app, "Date,Systolic (mmHg),Diastolic (mmHg)\n" + "".join(f"{ago(n)},{110 + n},{70 + n}\n" for n in range(1, 10))
    )
    ends = said(summary(app, "blood_pressure_diastolic"), "range")
    assert "111/71" in ends and "119/79" in ends
    assert "114/74" in said(call(app, "get_metric_series", metric="blood_pressure_systolic"), "moving_average")


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"only": {"trained": True, "day_before": True, "day_after": True}}, "cannot be combined with day_after"),
        ({"only": {"weekdays": ["mon"], "target": "met"}}, "must name its metric"),
        ({"also": {"weekdays": ["mon"]}}, "beside a threshold"),
        ({"metric": "tag:alcohol", "milestone": 5}, "A tag has no values"),
    ],
)
def test_an_argument_that_cannot_be_honoured_is_refused(diary, arguments, error):
    assert error in call(diary, "summarize_metric", **{"metric": "steps"} | arguments).result["error"]


def test_a_target_and_a_limit_must_both_be_passed(diary):
    assert summary(diary, "steps", threshold={"target": "met", "below": 9500}).result["passing"]["count"] == 2


def test_a_target_that_is_met_by_being_near_it_is_worded_so(diary):
    assert "was within 10% of your target" in said(summary(diary, "intake", threshold={"target": "met"}), "count")


def test_a_second_test_that_is_more_than_a_threshold_is_worded_whole(diary):
    also = {"metric": "protein", "above": 100, "weekdays": ["sat", "sun"]}
    assert "one of your weekends" in said(summary(diary, "steps", threshold={"above": 0}, also=also), "count")


def test_two_tests_with_no_day_in_common_say_so(diary):
    found = summary(diary, "steps", threshold={"above": 0}, also={"metric": "hrv", "above": 0})
    assert said(found, "count") == "No day has a record of both."


def test_a_count_cuts_passing_days_and_gaps_to_the_latest(diary):
    found = summary(diary, "steps", threshold={"above": 0}, count=1)
    assert [day["date"] for day in found.result["passing"]["days"]] == [str(ago(1))]
    assert said(found, "missing_days").endswith("The latest are: 28 Jun 2026.")


def test_a_half_logged_day_is_not_missing_and_one_kind_of_day_has_no_missing_days(diary):
    assert summary(diary, "intake").result["missing"]["count"] == 3
    assert summary(diary, "intake", only={"weekdays": ["mon", "sun"]}).result.get("missing") is None


def test_a_moving_average_with_one_point_has_no_beginning(diary):
    assert "It began at" in said(call(diary, "get_metric_series", metric="intake", days=5), "moving_average")
    assert "It began at" not in said(call(diary, "get_metric_series", metric="intake", days=1), "moving_average")


def test_a_gain_is_held_against_a_round_figure_too(app):
    load(app, apple(*dieter(lb_a_week=1.2)))
    verdicts = [call(app, "get_weight_trend", days=56, milestone=kg).statements[0].verdicts for kg in (1, 9, -1)]
    assert verdicts == [["met"], ["short"], ["short"]]


def test_a_blood_pressure_s_latest_days_are_pairs(app):
    load(app, f"Date,Systolic (mmHg),Diastolic (mmHg)\n{ago(2)},120,80\n{ago(1)},124,82\n")
    assert "124/82" in said(summary(app, "blood_pressure_systolic", count=2), "latest_days")
