"""Lasting changes and rhythms are found where they were planted, and nowhere else."""

from datetime import timedelta

import numpy as np
import pytest

from benchmarks.findings_people import Simulated, noise
from health_agent.coach.signals import recovery
from health_agent.core.window import Window
from health_agent.findings.changes import changes_in
from health_agent.findings.daily import days_of
from health_agent.findings.rhythms import rhythms_of
from health_agent.language.voice import in_english
from tests.exports import ago

DAYS, METRIC = 365, "resting_heart_rate"
YEAR, AGO = Window.ending(ago(1), DAYS), np.arange(DAYS, 0, -1)
PEOPLE = range(20)


def person(seed, planted=0.0, days=DAYS, **more):
    return Simulated({METRIC: 58 + 2 * noise(np.random.default_rng(seed), days) + planted}, **more)


def changes(seed, planted=0.0, **more):
    return changes_in(person(seed, planted, **more), METRIC, YEAR)


def test_noise_that_lingers_is_seldom_called_a_change():
    assert sum(bool(changes(seed).found) for seed in range(100)) <= 5


def test_a_step_is_dated_and_measured():
    steps = [one for seed in PEOPLE for one in changes(seed, 4 * (AGO <= 100)).steps]
    assert sum(abs((one.date - ago(100)).days) <= 14 and one.size.low < 4 < one.size.high for one in steps) >= 16


def test_a_slow_climb_is_drift_and_no_step():
    found = [changes(seed, np.linspace(0, 6, DAYS)) for seed in PEOPLE]
    assert sum(bool(one.drift and not one.steps and 4 < one.drift.value < 8) for one in found) >= 16


def test_a_bad_week_is_no_lasting_change():
    assert sum(bool(changes(seed, 10 * (abs(AGO - 150) <= 2)).found) for seed in PEOPLE) <= 2


def test_a_step_on_the_day_of_a_new_device_is_laid_to_the_device():
    found = changes(1, 4 * (AGO <= 100), sources={METRIC: np.where(AGO <= 100, "Ring", "Watch")})
    [step], [statement] = found.found, found.statements()
    assert (step.new_source, found.in_the_person, statement.verdicts) == ("Ring", [], [])
    assert "probably the source, and not you" in in_english(statement.sentence)


def test_three_weeks_are_too_few_and_a_flat_line_has_no_change():
    [short] = changes_in(person(1, days=21), METRIC, YEAR).statements()
    assert "too few days" in in_english(short.sentence)
    assert changes_in(Simulated({METRIC: np.full(DAYS, 60.0)}), METRIC, YEAR).found == []


def rhythms(values, window=YEAR):
    history = Simulated({METRIC: values}, {"illness": np.where(np.arange(len(values), 0, -1) == 40, 1, np.nan)})
    return rhythms_of(history, days_of(history, METRIC, window))


def test_weekends_and_an_unusual_day_are_told_with_its_tag():
    is_weekend = np.array([ago(int(days)).weekday() > 4 for days in AGO])
    found = rhythms(np.random.default_rng(1).normal(58, 1.5, DAYS) + 3 * is_weekend + 15 * (AGO == 40))
    assert (in_english(found.weekly.days), found.weekly.size.value) == ("at weekends", pytest.approx(3, abs=0.6))
    assert (found.unusual[0].date, found.unusual[0].tags, len(found.unusual) < 3) == (ago(40), ["illness"], True)


def told_of_last_week(values):
    found = rhythms(values, Window(ago(7), ago(1)))
    return [one.date for one in found.unusual], {one.topics: one for one in found.statements()}


def test_a_short_window_is_judged_against_the_days_before_it():
    level = np.random.default_rng(1).uniform(56, 60, DAYS)
    unusual, said = told_of_last_week(level + 15 * np.isin(AGO, [3, 40]))
    assert (unusual, len(said["unusual_days"].items)) == ([ago(3)], 1)
    assert "the 90 days before" in in_english(said["unusual_days"].basis.notes[-1])
    assert "too few days" in in_english(said["weekday_pattern"].sentence)
    unusual, said = told_of_last_week(level + 15 * (AGO == 40))
    assert not unusual and "no day far from its usual" in in_english(said["unusual_days"].sentence)


def test_days_long_ago_do_not_show_what_is_usual():
    values = np.random.default_rng(1).uniform(56, 60, DAYS) + 15 * (AGO == 3)
    unusual, said = told_of_last_week(np.where((AGO <= 10) | (AGO > 100), values, np.nan))
    assert not unusual and "too few days" in in_english(said["unusual_days"].sentence)


@pytest.mark.parametrize(("years", "is_told"), [(3, True), (1, False)])
def test_it_takes_more_than_a_year_to_show_a_season(years, is_told):
    back = np.arange(years * DAYS, 0, -1)
    found = rhythms(np.random.default_rng(1).normal(58, 2, len(back)) + 3 * np.cos(2 * np.pi * (back + 15) / DAYS))
    assert bool(found.seasonal) == is_told
    assert not is_told or (in_english(found.seasonal.highest_in), in_english(found.seasonal.lowest_in)) == (
        "July",
        "January",
    )


CLIMB = np.interp(AGO, [20, 140], [10, 0])


def test_the_coach_sees_a_climb_that_its_baseline_has_followed():
    verdict = recovery.judge(person(1, CLIMB), ago(1))
    assert verdict.status == "watch"
    assert "has risen from about 5" in in_english(verdict.statement.sentence)


def test_a_climb_of_long_ago_or_a_new_device_raises_no_such_alarm():
    old = person(1, np.interp(AGO, [200, 320], [10, 0]))
    device = person(1, 10 * (AGO <= 90), sources={METRIC: np.where(AGO <= 90, "Ring", "Watch")})
    for history in (old, device):
        assert "risen" not in in_english(recovery.judge(history, ago(1) - timedelta(3)).statement.sentence)
