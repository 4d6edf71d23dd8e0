"""Resting heart rate and HRV by two makers are never one series. The person here never changes, unless a test says."""

import random

import pytest

from health_agent.backup.export import days_as_csv
from health_agent.coach.check_in.week import week_against_the_last
from health_agent.coach.morning.readiness import readiness
from health_agent.core.makers import maker_of
from health_agent.core.window import Window
from health_agent.dashboard.charts.metric import metric_chart, period_chart
from health_agent.findings.changes import changes_in
from health_agent.findings.daily import days_of
from health_agent.findings.experiments import before_and_after
from health_agent.findings.period_review import period_review
from health_agent.findings.recovery import recovery_marker
from health_agent.language.voice import Voice, in_english
from tests.exports import ago, apple, load, quantity, tagged, tool
from tests.summary.test_contents import sheet
from tests.wearables import bring, daily, feed
from tools import get_metric_series

PULSE, WEEK, YEAR = "resting_heart_rate", Window.ending(ago(1), 7), Window.ending(ago(1), 365)
OURA = feed("Oura", 25)


def around(level, days_ago):
    """Every five days have that mean, so that no week is off by chance."""
    return {n: round(level * (1 + 0.02 * (2 * n % 5 - 2)), 1) for n in days_ago}


def wear_watch(app, days_ago, name=lambda n: "Apple Watch"):
    kinds = (("RestingHeartRate", 52, "count/min"), ("HeartRateVariabilitySDNN", 70, "ms"))
    records = (
        quantity(kind, value, unit, f"{ago(n)} 09:00", source=name(n))
        for kind, level, unit in kinds
        for n, value in around(level, days_ago).items()
    )
    load(app, apple(*records))


def wear_ring(app, days_ago, bpm=64):
    bring(app, OURA, daily("Oura", PULSE, around(bpm, days_ago)), daily("Oura", "hrv", around(35, days_ago)))


def compared(app, days):
    return tool(app, "compare_periods", metric="hrv", start=str(ago(days)), end=str(ago(1)))


def said(statements):
    return " ".join(in_english(one.sentence) for one in statements)


@pytest.mark.parametrize("since", [2, 5, 10, 20, 40, 100])
def test_a_switch_is_no_strain_and_no_change_on_any_later_morning(app, since):
    wear_watch(app, range(since + 1, 250))
    wear_ring(app, range(1, since + 1))
    with app.history() as history:
        assert not (today := readiness(history)) or "Nothing points to strain" in in_english(today.why)
        for metric in (PULSE, "hrv"):
            assert recovery_marker(history, metric, WEEK).standing in ["usual", "unknown"][: 1 + (since < 21)]
            assert changes_in(history, metric, YEAR).found == []
            assert before_and_after(history, metric, Window(ago(since), ago(1))).outcome == "new_source"
        assert period_review(history, Window.ending(ago(1), 28)).changed == []
        [row] = week_against_the_last(history, WEEK)
        assert not (row.now and row.before) or abs(row.now.value - row.before.value) < 3


def test_periods_by_two_makers_are_said_not_to_be_comparable_until_one_measured_both(app):
    wear_watch(app, range(29, 120))
    wear_ring(app, range(1, 29))
    assert (compared(app, 28)["verdict"], compared(app, 28)["difference"]) == ("new_source", None)
    with app.history() as history:
        review = said(period_review(history, Window.ending(ago(1), 28)).statements())
    assert "One is from Oura and the other from Apple" in review and "Too little" not in review
    wear_watch(app, range(1, 120))
    result = compared(app, 28)
    assert result["verdict"] == "within_noise" and "Only Apple's HRV is counted" in result["notes"][0]


def test_a_new_device_has_the_baseline_of_days_that_it_lost_to_the_old(app):
    wear_watch(app, range(8, 120))
    wear_ring(app, range(8, 60))
    wear_ring(app, range(1, 8), bpm=72)
    app.importer.order_feeds(["Apple Health", "Oura"])
    with app.history() as history:
        marker = recovery_marker(history, PULSE, WEEK)
    assert (marker.standing, round(marker.baseline.value)) == ("above", 64)


def test_the_old_device_grades_while_the_new_one_beside_it_has_no_baseline(app):
    wear_watch(app, range(1, 120))
    wear_ring(app, range(1, 10))
    with app.history() as history:
        marker = recovery_marker(history, PULSE, WEEK)
    assert (marker.days.maker, marker.standing) == ("Apple", "usual")


def test_gaps_are_not_filled_by_another_maker_and_make_no_link(app):
    ring_off = {n for n in range(1, 200) if random.Random(n).random() < 0.25}
    wear_watch(app, range(1, 200))
    wear_ring(app, set(range(1, 200)) - ring_off)
    tagged(app, "alcohol", {ago(n): n in ring_off or n % 9 == 0 for n in range(1, 200)})
    with app.history() as history:
        days = days_of(history, "hrv", YEAR)
    assert (len(days.counted), round(days.mean.value)) == (199 - len(ring_off), 35)
    result = tool(app, "compare_periods", metric="hrv", kind={"tag": "alcohol"}, days=199)
    assert result["verdict"] == "within_noise"


def test_a_real_rise_on_the_new_device_is_still_found(app):
    wear_watch(app, range(151, 300))
    wear_ring(app, range(61, 151))
    wear_ring(app, range(1, 61), bpm=72)
    with app.history() as history:
        rise = recovery_marker(history, PULSE, WEEK).long_rise
    assert (rise.began, round(rise.before.value)) == (ago(60), 64)


def test_the_doctor_s_page_and_the_export_keep_each_maker_apart(app):
    wear_watch(app, range(41, 90))
    wear_ring(app, range(1, 41))
    page = sheet(app)
    [heart] = page.groups
    assert [(row.name[1], row.mean.text) for row in heart.rows[:2]] == [
        ("Oura", "64 bpm"),
        ("Apple Watch", "52 bpm"),
    ]
    assert page.changes == [] and "cannot be compared" in heart.remarks[0]
    with app.history() as history:
        assert days_as_csv(history, app.display).startswith("date,hrv (ms),hrv by Apple (ms),")


def test_charts_draw_the_other_maker_apart(app):
    wear_watch(app, range(41, 90))
    wear_ring(app, range(1, 41))
    with app.history() as history:
        days, voice = days_of(history, "hrv", YEAR), Voice("en", app.display)
        weeks = get_metric_series._buckets(days, "week")
    by_day, by_week = metric_chart(days, voice).to_json(), period_chart(days, weeks, voice, None).to_json()
    assert "Apple, not counted" in by_day and "ms (not counted)" in by_day and "Apple, not counted" in by_week


def test_a_renamed_watch_is_one_maker(app):
    wear_watch(app, range(1, 90), lambda n: "Polar bear" if n < 30 else "Apple Watch")
    with app.history() as history:
        days = days_of(history, "hrv", YEAR)
    assert (len(days.counted), days.basis.notes) == (89, [])


@pytest.mark.parametrize(
    ("metric", "by", "source", "maker"),
    [
        ("hrv", "Health Auto Export", "Watch + iPhone", "Apple"),
        (PULSE, "Apple Health", "Connect", "Garmin"),
        (PULSE, "Cronometer (synced)", "Garmin", "Garmin"),
        ("hrv", "Apple Health", "Oura", "Oura in Apple Health"),
        ("hrv", "Health Connect", "Some Ring", "Some Ring"),
    ],
)
def test_whose_a_reading_is(metric, by, source, maker):
    assert maker_of(metric, by, source) == maker
