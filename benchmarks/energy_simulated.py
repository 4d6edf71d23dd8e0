"""Error and interval coverage on simulated people.   Usage: python -m benchmarks.energy_simulated [PEOPLE [SEED]]"""

import sys
from dataclasses import replace

import numpy as np
import pandas as pd

from benchmarks.energy_backtest import as_body_log, enough_data, straight_line
from benchmarks.energy_people import HABITS, simulate
from health_agent.core.estimate import Estimate
from health_agent.core.window import Window
from health_agent.stats.body import fit_body

WINDOW_DAYS = (14, 28, 56)
HISTORY_DAYS = (28, 400)
# The truth needs the days after the estimate: tomorrow's tissue, and water averaged on both sides.
HINDSIGHT_DAYS = 15


def judge(seed: int) -> list[dict[str, object]]:
    """One person, asked once at a random point of their history."""
    habits = list(HABITS)[seed % len(HABITS)]
    days = int(np.random.default_rng([seed, 1]).integers(*HISTORY_DAYS))
    person = simulate(seed, days + HINDSIGHT_DAYS, HABITS[habits])
    log, end = as_body_log(person), person.index[days - 1].date()
    model = fit_body(log, end)
    rows = []

    def record(figure: str, estimate: Estimate, truth: float) -> None:
        error, held = abs(estimate.value - truth), estimate.low <= truth <= estimate.high
        margin = (estimate.high - estimate.low) / 2
        rows.append({"figure": figure, "habits": habits, "days": days, "error": error, "held": held, "margin": margin})

    for window in (Window.ending(end, length) for length in WINDOW_DAYS if length <= days):
        if not (model and enough_data(log, model, window) and (energy := model.energy(window))):
            continue
        expenditure = window.of(person["expenditure"]).mean()
        record(f"expenditure, {window.days} days", energy.expenditure, expenditure)
        record(f"balance, {window.days} days", energy.balance, window.of(person["balance"]).mean())
        kg_a_week = 7 * window.of(person["tissue_kg"].diff().shift(-1)).mean()
        record(f"rate, {window.days} days", model.rate_per_week(window), kg_a_week)
        if window.days == 28:
            if scale_only := fit_body(replace(log, intake_kcal=log.intake_kcal.iloc[:0]), end):
                record("rate, 28 days, no food log", scale_only.rate_per_week(window), kg_a_week)
            record("trend weight", model.trend_weight(end), person["settled_kg"].iloc[days - 1])
            line = straight_line(window.of(person.assign(kg=person["kg"].mask(person["foreign"]))))
            if not np.isnan(line):
                record("straight line, typos removed", Estimate(line, np.nan, np.nan), expenditure)
    return rows


def summary(results: pd.DataFrame, by: str) -> pd.DataFrame:
    columns = {"median_error": ("error", "median"), "median_margin": ("margin", "median"), "held": ("held", "mean")}
    return results.groupby(by).agg(people=("error", "size"), **columns).round(3)


def main(people: int = 900, first_seed: int = 10_000) -> None:
    results = pd.DataFrame([row for seed in range(first_seed, first_seed + people) for row in judge(seed)])
    month = results[results["figure"] == "expenditure, 28 days"]
    print(summary(results, "figure"), "\nExpenditure over 28 days:", summary(month, "habits"), sep="\n")
    print(summary(month.assign(history=pd.cut(month["days"], [0, 56, 120, HISTORY_DAYS[1]])), "history"))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
