"""Compares the expenditure estimate with MacroFactor's own, from the same food log and weigh-ins.

Usage: uv run --with openpyxl python -m benchmarks.energy_macrofactor EXPORT.xlsx
"""

import sys
from pathlib import Path

import pandas as pd

from benchmarks.energy_backtest import DAYS, as_body_log, straight_line
from health_agent.core.window import Window
from health_agent.stats.body import fit_body


def main(path: Path) -> None:
    sheets = pd.read_excel(path, sheet_name=None, engine="openpyxl")

    def column(sheet: str, name: str) -> pd.Series:
        return sheets[sheet].groupby("Date")[name].first()

    log = pd.DataFrame(
        {"kcal": column("Calories & Macros", "Calories (kcal)"), "kg": column("Scale Weight", "Weight (kg)")}
    ).asfreq("D")
    theirs, body_log, rows = column("Expenditure", "Expenditure"), as_body_log(log), []
    for day in range(DAYS, len(log) + 1):
        end = log.index[day - 1]
        ours = fit_body(body_log, end.date()).energy(Window.ending(end.date(), DAYS)).expenditure
        rows.append(
            {
                "ours": ours.value,
                "MacroFactor": theirs[end],
                "line": straight_line(log.iloc[day - DAYS : day]),
                "later": straight_line(log.iloc[day : day + DAYS]) if day + DAYS <= len(log) else None,
                "inside": ours.low <= theirs[end] <= ours.high,
            }
        )
    table = pd.DataFrame(rows)
    gap, judged = table["ours"] - table["MacroFactor"], table.dropna()
    print(f"{len(table)} days: ours averages {table['ours'].mean():.0f}, MacroFactor {table['MacroFactor'].mean():.0f}")
    print(f"Mean gap {gap.abs().mean():.0f} kcal a day; theirs is inside our interval on {table['inside'].mean():.0%}")
    print(f"Mean error against the next {DAYS} days, on {len(judged)} days:")
    for method in ("ours", "MacroFactor", "line"):
        print(f"  {method:12}{(judged[method] - judged['later']).abs().mean():.0f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__))
