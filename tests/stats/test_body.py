from dataclasses import astuple, replace
from datetime import date, timedelta

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.energy_simulated import judge
from health_agent.core.window import Window
from health_agent.stats.bends import straight_pieces
from health_agent.stats.body import KCAL_PER_KG, BodyLog, fit_body

END = date(2025, 6, 30)
MONTH = Window.ending(END, 28)
NOTHING = pd.Series(dtype=float)
KG_A_DAY = -600 / KCAL_PER_KG  # 1.2 lb a week


def daily(values):
    """Ends on END; NaN is a gap."""
    return pd.Series(values, pd.date_range(end=END, periods=len(values)), dtype=float).dropna()


def dieter(days=84, scale_kg=0.0, intake_kcal=0.0):
    random = np.random.default_rng(days)
    weight = 90 + KG_A_DAY * np.arange(days) + random.normal(0, scale_kg, days)
    return BodyLog(daily(weight), daily(random.normal(1602, intake_kcal, days)), NOTHING)


def width(estimate):
    return estimate.high - estimate.low


@pytest.mark.parametrize("days", [28, 42, 56, 84])
@pytest.mark.parametrize(("noise", "within"), [((0, 0), 20), ((0.3, 200), 100)], ids=["clean", "noisy"])
def test_a_steady_fall_is_read_at_its_full_deficit(days, noise, within):
    balance = fit_body(dieter(days, *noise), END).energy(MONTH).balance
    assert balance.value == pytest.approx(-600, abs=within)
    assert balance.low < -600 < balance.high < 0


def test_the_figures_add_up():
    log = dieter(scale_kg=0.4, intake_kcal=300)
    model = fit_body(log, END)
    window = MONTH.previous()
    energy, rate = model.energy(window), model.rate_per_week(window).value
    change_kg = model.trend_weight(MONTH.start).value - model.trend_weight(window.start).value

    assert energy.intake == pytest.approx(window.of(log.intake_kcal).mean())
    assert energy.balance.value == pytest.approx(energy.intake - energy.expenditure.value)
    assert energy.balance.value == pytest.approx(rate * KCAL_PER_KG / 7)
    assert change_kg == pytest.approx(4 * rate)
    assert model.intake_for_rate(window, rate).value == pytest.approx(energy.intake)
    assert tuple(model.trend.iloc[-1]) == pytest.approx(astuple(model.trend_weight(END)))
    assert model.trend.index.equals(log.weight_kg.index)


def test_nothing_after_the_end_is_used():
    log, past = dieter(scale_kg=0.4, intake_kcal=300), MONTH.previous(56)
    cut = BodyLog(past.of(log.weight_kg), past.of(log.intake_kcal), NOTHING)
    assert fit_body(log, past.end).energy(past) == fit_body(cut, past.end).energy(past)


def test_a_fit_is_made_again_only_if_the_log_up_to_its_end_has_changed():
    log, end = dieter(scale_kg=0.4, intake_kcal=300), END - timedelta(7)
    model, later = fit_body(log, end), log.weight_kg.index > pd.Timestamp(end)
    assert fit_body(replace(log, weight_kg=log.weight_kg + later, confirmed_days=frozenset([END])), end) is model
    assert fit_body(log, end - timedelta(1)) is not model
    for change in (
        {"weight_kg": log.weight_kg + 0.1 * ~later},
        {"weight_kg": log.weight_kg.drop(pd.Timestamp(end))},
        {"intake_kcal": log.intake_kcal + 1},
        {"intake_kcal": NOTHING, "half_logged_kcal": log.intake_kcal},
        {"half_logged_kcal": log.intake_kcal.iloc[:1]},
        {"confirmed_days": frozenset([end])},
    ):
        assert fit_body(replace(log, **change), end) is not model
    one, moved = (BodyLog(log.weight_kg.iloc[:5].shift(days, freq="D"), NOTHING, NOTHING) for days in (0, 1))
    assert fit_body(one, end) is not fit_body(moved, end)


def test_a_window_is_cut_to_the_days_covered():
    model = fit_body(dieter(28), END)
    assert model.energy(Window.ending(END, 365)) == model.energy(MONTH)


def test_unlogged_and_half_logged_days_are_uncertain_and_not_small():
    log = dieter(scale_kg=0.3, intake_kcal=200)
    patchy = replace(log, intake_kcal=log.intake_kcal.iloc[::2], half_logged_kcal=log.intake_kcal.iloc[1::4] / 4)
    whole, partial = (fit_body(each, END).energy(MONTH) for each in (log, patchy))
    assert partial.intake == pytest.approx(1602, abs=80)
    assert width(partial.expenditure) > 1.2 * width(whole.expenditure)


def test_a_half_logged_day_is_at_least_what_was_logged():
    log = dieter()
    log = replace(log, intake_kcal=log.intake_kcal.iloc[:-1], half_logged_kcal=daily([3000]))
    assert fit_body(log, END).energy(Window.ending(END, 2)).intake == (1602 + 3000) / 2


def test_a_fast_counts_as_nothing_eaten():
    intake = np.tile([2800.0] * 6 + [0], 12)
    weight = 80 + np.append(0, np.cumsum(intake - 2400)[:-1]) / KCAL_PER_KG
    energy = fit_body(BodyLog(daily(weight), daily(intake), NOTHING), END).energy(MONTH)
    assert (energy.intake, energy.expenditure.value) == pytest.approx((2400, 2400), abs=30)


def test_an_impossible_intake_counts_as_unlogged():
    log = dieter()
    log.intake_kcal.iloc[-5] = 160_200
    assert fit_body(log, END).energy(MONTH).intake == pytest.approx(1602, abs=30)


def test_the_water_drop_at_the_start_of_a_diet_is_not_burned_energy():
    log = dieter(28, scale_kg=0.2)
    log = replace(log, weight_kg=log.weight_kg + 1.5 * np.exp(-np.arange(28) / 4))
    assert fit_body(log, END).energy(MONTH).balance.value == pytest.approx(-600, abs=130)


def test_the_water_drop_is_allowed_for_when_the_food_log_starts_later():
    since = np.maximum(np.arange(88) - 60, 0)
    weight = 90 + KG_A_DAY * since + 1.5 * np.expm1(-since / 4) + np.random.default_rng(0).normal(0, 0.2, 88)
    energy = fit_body(BodyLog(daily(weight), daily([1602] * 28), NOTHING), END).energy(MONTH)
    assert energy.balance.value == pytest.approx(-600, abs=200)


def test_a_typo_is_reported_and_moves_nothing():
    log = dieter(scale_kg=0.3)
    day = log.weight_kg.index[-3]
    model = fit_body(replace(log, weight_kg=log.weight_kg.mask(log.weight_kg.index == day, 48.3)), END)
    assert model.outliers.to_dict() == {day: 48.3}
    assert model.energy(MONTH) == fit_body(replace(log, weight_kg=log.weight_kg.drop(day)), END).energy(MONTH)


def test_a_new_scale_moves_the_trend_but_not_the_rate():
    log = dieter(scale_kg=0.2)
    log.weight_kg.iloc[-14:] += 6
    model = fit_body(log, END)
    assert model.trend_weight(END).value == pytest.approx(log.weight_kg.iloc[-1], abs=0.5)
    assert model.energy(MONTH).balance.value == pytest.approx(-600, abs=100)


@pytest.mark.parametrize(
    "intake",
    [NOTHING, daily([1500] * 42 + [3000] * 42), daily(np.random.default_rng(0).uniform(500, 6000, 84))],
    ids=["absent", "contradicting", "random"],
)
def test_the_trend_follows_the_scale_whatever_the_food_log(intake):
    model = fit_body(replace(dieter(scale_kg=0.3), intake_kcal=intake), END)
    assert model.trend_weight(END).value == pytest.approx(90 + 83 * KG_A_DAY, abs=0.5)
    assert model.rate_per_week(MONTH).value == pytest.approx(7 * KG_A_DAY, abs=0.2)


def test_there_is_no_energy_without_food_and_no_model_without_weight():
    model = fit_body(replace(dieter(), intake_kcal=NOTHING), END)
    assert (model.energy(MONTH), model.intake_for_rate(MONTH, -0.5)) == (None, None)
    assert fit_body(replace(dieter(), weight_kg=NOTHING), END) is None
    assert fit_body(replace(dieter(), weight_kg=daily([0.0, 3.5, np.inf])), END) is None


def test_a_noisier_scale_gets_a_wider_interval():
    quiet, noisy = (fit_body(dieter(scale_kg=sd), END).trend_weight(END) for sd in (0.15, 0.8))
    assert width(noisy) > 2 * width(quiet)


def test_a_rate_is_not_carried_through_years_without_weighing():
    later = END + timedelta(3 * 365)
    model = fit_body(dieter(), later)
    assert model.trend_weight(later).value == pytest.approx(model.trend_weight(END).value, abs=4)
    assert width(model.trend_weight(later)) > 10


def test_goal_dates_are_later_than_a_straight_line():
    model = fit_body(dieter(scale_kg=0.2), END)
    dates = model.goal_dates(MONTH, model.trend_weight(END).value - 10)
    straight_days = -70 / model.rate_per_week(MONTH).value
    assert END < dates.earliest < dates.likely < dates.latest
    assert 1.2 < (dates.likely - END).days / straight_days < 1.6


def test_a_goal_may_be_out_of_reach():
    model = fit_body(dieter(scale_kg=0.2), END)
    now_kg = model.trend_weight(END).value
    assert model.goal_dates(MONTH, now_kg + 2) is None
    assert model.goal_dates(MONTH, now_kg - 30) is None
    assert model.goal_dates(MONTH, now_kg - 21).latest is None
    assert model.goal_dates(MONTH, now_kg + 2, intake_change_kcal=1000).likely > END


def confirming(kg, days_ago=0, days=84):
    log = dieter(days, scale_kg=0.3, intake_kcal=200)
    day = END - timedelta(days_ago)
    log.weight_kg[pd.Timestamp(day)] = kg
    return fit_body(replace(log, confirmed_days=frozenset([day])), END)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.floats(60, 110) | st.floats(2, 400), st.floats(0.1, 20), st.integers(0, 6), st.integers(28, 90))
def test_a_heavier_confirmed_reading_raises_the_trend_and_the_rate_and_lowers_the_burn(kg, more_kg, days_ago, days):
    lighter, heavier = (confirming(one, days_ago, days) for one in (kg, kg + more_kg))
    for day in (END - timedelta(days_ago), END):
        assert heavier.trend_weight(day).value > lighter.trend_weight(day).value
    assert heavier.rate_per_week(MONTH).value > lighter.rate_per_week(MONTH).value
    assert heavier.energy(MONTH).expenditure.value < lighter.energy(MONTH).expenditure.value


@pytest.mark.parametrize("days_ago", [0, 1, 3])
def test_that_holds_at_the_edge_of_what_a_body_can_do_overnight(days_ago):
    weights = [*np.arange(83.6, 85.6, 0.2), *np.arange(90.6, 92.8, 0.2)]
    models = [confirming(kg, days_ago, days=28) for kg in weights]
    assert (np.diff([model.energy(MONTH).expenditure.value for model in models]) < 0).all()
    assert all(model.outliers.empty for model in models)
    # Its value has no say in the noise.
    assert np.ptp([width(model.trend_weight(END)) for model in models]) < 1e-6


@pytest.mark.parametrize("days_ago", [0, 4, 40])
@pytest.mark.parametrize("kg", [8, 76, 92, 184])
def test_one_confirmed_reading_moves_the_trend_but_takes_over_neither_burn_nor_phases(kg, days_ago):
    plain, model = fit_body(dieter(scale_kg=0.3, intake_kcal=200), END), confirming(kg, days_ago)
    day = END - timedelta(days_ago)
    trend_kg = plain.trend_weight(day).value
    assert 0.1 < (model.trend_weight(day).value - trend_kg) * np.sign(kg - trend_kg) < 1.5
    assert model.energy(MONTH).expenditure.value == pytest.approx(plain.energy(MONTH).expenditure.value, abs=400)
    assert (model.weigh_ins[pd.Timestamp(day)], len(model.outliers)) == (kg, 0)
    assert [piece.kg_per_week < 0 for piece in straight_pieces(model.level_weigh_ins)] == [True]


def odd_days(values):
    days = st.dictionaries(st.integers(-5, 40) | st.integers(0, 1500), values | st.floats(), max_size=25)
    return days.map(lambda by_age: pd.Series({pd.Timestamp(END - timedelta(age)): v for age, v in by_age.items()}))


@settings(max_examples=30, deadline=None, derandomize=True)
@given(odd_days(st.floats(78, 82)), odd_days(st.floats(0, 5000)), odd_days(st.floats(0, 900)), st.booleans())
def test_odd_data_gives_finite_figures(weight, intake, half_logged, confirm_all):
    weight[pd.Timestamp(END - timedelta(3))] = 80.0
    confirmed = frozenset(day.date() for day in weight.index if confirm_all)
    model = fit_body(BodyLog(weight, intake, half_logged, confirmed), END)
    energy = model.energy(MONTH)
    assert np.isfinite(model.trend).all(axis=None)
    for estimate in [model.rate_per_week(MONTH), *([energy.expenditure, energy.balance] if energy else [])]:
        assert -np.inf < estimate.low <= estimate.value <= estimate.high < np.inf


def test_intervals_hold_the_truth_for_simulated_people():
    results = pd.DataFrame([row for seed in range(30) for row in judge(seed)])
    expenditure = results[results["figure"].str.startswith("expenditure")]
    assert expenditure["error"].median() < 90
    assert expenditure["held"].mean() > 0.85
    assert expenditure["margin"].median() < 260
