"""Where the energy and the protein came from: which foods, and which macros."""

from collections.abc import Mapping

import pandas as pd

from health_agent.findings.daily import Days

KCAL_PER_GRAM = {"protein": 4, "carbs": 4, "fat": 9}


def foods_by_total(eaten: pd.DataFrame, column: str) -> pd.DataFrame:
    """name, total, days. The largest first. Names that differ only in case or spacing are one food."""
    eaten = eaten[eaten[column] > 0].reset_index(names="day")
    spelling, spellings = eaten["food"].factorize()
    food, plain = pd.Index([" ".join(name.casefold().split()) for name in spellings], dtype=str).factorize(sort=True)
    foods = eaten.groupby(food[spelling])
    columns = {"name": foods["food"].last(), "total": foods[column].sum(), "days": foods["day"].nunique()}
    totals = pd.DataFrame(columns).set_axis(plain)
    return totals.sort_values("total", ascending=False, kind="stable")


def macro_energy(days: Mapping[str, Days]) -> pd.DataFrame:
    """The kcal in each macro, on the fully logged days that have all three."""
    return pd.concat({name: days[name].counted * kcal for name, kcal in KCAL_PER_GRAM.items()}, axis=1, join="inner")
