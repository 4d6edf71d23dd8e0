"""Times a fit with its queries, and the comparisons, on ten years of days.

Usage: python -m benchmarks.energy_speed
"""

import timeit

import numpy as np

from benchmarks.energy_backtest import as_body_log
from benchmarks.energy_people import HABITS, simulate
from health_agent.analysis.body import fit_body
from health_agent.analysis.inference import associate, difference_of_means
from health_agent.core.window import Window

RUNS = 40


def main() -> None:
    person = simulate(seed=0, days=3652, habits=HABITS["diligent"])
    log, month = as_body_log(person), Window.ending(person.index[-1].date(), 28)
    weekend = log.intake_kcal.index.day_of_week >= 5

    def fit_and_ask() -> object:
        model = fit_body(log, month.end)
        return model.trend, model.rate_per_week(month), model.energy(month), model.goal_dates(month, 70)

    for name, job in {
        "fit, trend, rate, energy and goal": fit_and_ask,
        "difference of means": lambda: difference_of_means(log.intake_kcal[weekend], log.intake_kcal[~weekend]),
        "association": lambda: associate(log.intake_kcal, log.weight_kg, lag_days=1),
    }.items():
        job()  # the first call imports SciPy
        median, slow = np.percentile(timeit.repeat(job, number=1, repeat=RUNS), [50, 95]) * 1000
        print(f"{name}: median {median:.0f} ms, 95% within {slow:.0f} ms")


if __name__ == "__main__":
    main()
