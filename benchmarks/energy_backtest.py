"""Back-tests the expenditure estimate on real logs.   Usage: python -m benchmarks.energy_backtest LOG.csv ...

A log has the columns `Date`, `Calories (kcal)` and `Weight (kg)`. Each week, the estimate from the past alone is
compared with what the next 28 days turn out to imply. The yardstick is mean intake, corrected by a straight line
through 28 days of weight.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from health_agent.core.window import Window
from health_agent.stats.body import KCAL_PER_KG, BodyLog, BodyModel, fit_body

DAYS = 28
FIRST_WEEK_ENDS = 35
MIN_WEIGH_INS = 6
# The rougher logs keep this share of the weigh-ins and add this much noise, once for each seed.
KEPT_WEIGH_INS, ADDED_NOISE_KG, SEEDS = 0.4, 0.4, range(3)


def read_log(path: Path) -> pd.DataFrame:
    table = pd.read_csv(path, parse_dates=["Date"], index_col="Date")
    log = pd.DataFrame({"kcal": table["Calories (kcal)"], "kg": table["Weight (kg)"]})
    return log.where(log > 0).asfreq("D")


def roughened(log: pd.DataFrame, seed: int) -> pd.DataFrame:
    random = np.random.default_rng(seed)
    noisier = log["kg"] + random.normal(0, ADDED_NOISE_KG, len(log))
    return log.assign(kg=noisier.where(random.random(len(log)) < KEPT_WEIGH_INS))


def as_body_log(log: pd.DataFrame) -> BodyLog:
    """Flags half-logged days as the app does."""
    kcal = log["kcal"].dropna()
    half_logged = kcal < 0.55 * kcal.rolling(28, min_periods=7).median().shift()
    return BodyLog(log["kg"].dropna(), kcal[~half_logged], kcal[half_logged])


def straight_line(log: pd.DataFrame) -> float:
    """NaN with too little data."""
    weighed = log["kg"].notna().to_numpy()
    if log["kcal"].count() < 0.75 * DAYS or weighed.sum() < MIN_WEIGH_INS:
        return np.nan
    kg_a_day = np.polyfit(np.flatnonzero(weighed), log["kg"][weighed], 1)[0]
    return float(log["kcal"].mean() - KCAL_PER_KG * kg_a_day)


def enough_data(log: BodyLog, model: BodyModel, window: Window) -> bool:
    """About what the app asks for before it gives an expenditure."""
    return len(window.of(model.weigh_ins)) >= MIN_WEIGH_INS and len(window.of(log.intake_kcal)) >= window.days / 2


def our_method(log: BodyLog, window: Window) -> float:
    """NaN with too little data."""
    model = fit_body(log, window.end)
    energy = model.energy(window) if model and enough_data(log, model, window) else None
    return energy.expenditure.value if energy else np.nan


def weeks(log: pd.DataFrame) -> Iterator[dict[str, object]]:
    body_log = as_body_log(log)
    for day in range(FIRST_WEEK_ENDS, len(log) - DAYS, 7):
        line, later = straight_line(log.iloc[day - DAYS : day]), straight_line(log.iloc[day : day + DAYS])
        if not np.isnan(line + later):
            end = log.index[day - 1].date()
            yield {"end": end, "ours": our_method(body_log, Window.ending(end, DAYS)), "line": line, "later": later}


def score(judged: pd.DataFrame) -> str:
    answered = judged.dropna()
    ours, line = ((answered[method] - answered["later"]).abs().mean() for method in ("ours", "line"))
    return f"{ours:4.0f} against {line:4.0f} kcal a day, {ours / line:.2f}; {len(answered)} of {len(judged)} weeks"


def main(paths: list[Path]) -> None:
    logs = {path.name: read_log(path) for path in paths}
    as_recorded = {name: [log] for name, log in logs.items()}
    rougher = {name: [roughened(log, seed) for seed in SEEDS] for name, log in logs.items()}
    for title, kind in {"As recorded": as_recorded, "Sparser and noisier": rougher}.items():
        judged = {name: pd.DataFrame([week for log in copies for week in weeks(log)]) for name, copies in kind.items()}
        print(title)
        for name, table in (judged | {"all": pd.concat(judged.values())}).items():
            print(f"  {name:24}{score(table)}")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]] or sys.exit(__doc__))
