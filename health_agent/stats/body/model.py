"""The questions that a fitted model answers."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np
import pandas as pd

from health_agent.core.estimate import Z_95, Estimate
from health_agent.core.window import Window
from health_agent.stats.arrays import Floats, Mask
from health_agent.stats.body.banded import Posterior
from health_agent.stats.body.dynamics import Dynamics, State
from health_agent.stats.body.log import Diary
from health_agent.stats.body.noise import fit_noise
from health_agent.stats.body.physiology import ADAPTATION_KCAL_PER_KG, KCAL_PER_KG, KCAL_PER_KG_RELATIVE_SD
from health_agent.stats.body.projection import GoalDates, project


@dataclass(frozen=True)
class EnergyMeans:
    """A window's means in kcal a day: `balance` is `intake` less `expenditure`, so a deficit is negative.

    The balance is the rate at `KCAL_PER_KG`. Its interval is a little wider, as that figure differs between bodies.
    """

    expenditure: Estimate
    balance: Estimate
    intake: float  # with unlogged days filled in


class BodyModel:
    """Answers for the days from the first weigh-in to the end. Any other day is moved to the nearest of those."""

    def __init__(self, diary: Diary, weigh_ins: pd.Series[float], outliers: pd.Series[float]) -> None:
        self._diary = diary
        self.weigh_ins = weigh_ins
        self.outliers = outliers

    @cached_property
    def _dynamics(self) -> Dynamics:
        return Dynamics(self._diary)

    @cached_property
    def _posterior(self) -> Posterior:
        """The slow part, which waits for the first estimate: often only the outliers are wanted."""
        return self._dynamics.solve(fit_noise(self._diary))

    @cached_property
    def _trend_kg(self) -> Floats:
        return self._posterior.states[:, State.TREND] + self._dynamics.usual_kg

    @cached_property
    def trend_line(self) -> pd.Series[float]:
        """In kg, for every day from the first weigh-in to the end."""
        return pd.Series(self._trend_kg, self._diary.days).iloc[:-1]

    @cached_property
    def trend(self) -> pd.DataFrame:
        """The line as `value`, with `low` and `high`, which are slow to find."""
        margin = Z_95 * np.sqrt(self._posterior.daily_variance(State.TREND))
        columns = {"value": self._trend_kg, "low": self._trend_kg - margin, "high": self._trend_kg + margin}
        return pd.DataFrame(columns, index=self._diary.days).iloc[:-1]

    @cached_property
    def level_weigh_ins(self) -> pd.Series[float]:
        """The weigh-ins with every lasting jump, such as a new scale's, taken out.

        A confirmed one is given as the trend that it moved, so that one odd morning makes no phase of its own.
        """
        diary = self._diary
        kg = np.where(diary.confirmed, self._trend_kg, diary.weight_kg) if diary.confirmed.any() else diary.weight_kg
        return pd.Series(kg - (np.cumsum(diary.step_kg) - diary.step_kg), diary.days).reindex(self.weigh_ins.index)

    def trend_weight(self, day: date) -> Estimate:
        weights = np.zeros_like(self._posterior.states)
        weights[self._slot(day), State.TREND] = 1
        return self._estimate(self._trend_kg[self._slot(day)], weights)

    def rate_per_week(self, window: Window) -> Estimate:
        """The mean over the window, in kg a week."""
        weights = 7 * self._daily_change(self._span(window))
        return self._estimate((weights * self._posterior.states).sum(), weights)

    def energy(self, window: Window, only_on: pd.Index | None = None) -> EnergyMeans | None:
        """Over the window, or some of its days. None when none of them is logged."""
        span = self._span(window)
        if only_on is not None:
            span &= self._diary.days.isin(only_on)
        logged = self._diary.logged[span]
        if not logged.any():
            return None
        inferred = self._posterior.states[span, State.INTAKE] + self._dynamics.usual_kcal
        filled = np.maximum(inferred, self._diary.least_intake_kcal[span])
        intake = float(np.where(logged, self._diary.intake_kcal[span], filled).mean())

        stored = KCAL_PER_KG * self._daily_change(span)
        burned = -stored
        burned[span, State.INTAKE] = 1 / len(logged)
        balance = float((stored * self._posterior.states).sum())
        density_sd = KCAL_PER_KG_RELATIVE_SD * balance
        return EnergyMeans(
            expenditure=self._estimate(intake - balance, burned, density_sd),
            balance=self._estimate(balance, stored, density_sd),
            intake=intake,
        )

    def intake_for_rate(self, window: Window, kg_per_week: float) -> Estimate | None:
        """The daily intake that gives this rate at the window's expenditure. No floor is applied."""
        energy = self.energy(window)
        return energy.expenditure.shifted(kg_per_week * KCAL_PER_KG / 7) if energy else None

    def goal_dates(self, window: Window, goal_kg: float, intake_change_kcal: float = 0) -> GoalDates | None:
        """When the goal is reached if the window's intake, plus any change, is kept up from its end."""
        first, last = self._slot(window.start), self._slot(window.end)
        kg_per_week = self.rate_per_week(window)
        # The window's mean balance held at its middle, and expenditure has followed weight since then.
        adapted_kcal = ADAPTATION_KCAL_PER_KG * kg_per_week.value / 7 * (last - first + 1) / 2
        balance = kg_per_week.scaled(KCAL_PER_KG / 7).shifted(intake_change_kcal - adapted_kcal)
        return project(self._diary.days[last].date(), goal_kg - float(self._trend_kg[last]), balance)

    def _daily_change(self, span: Mask) -> Floats:
        """The weights on the states that give the trend's mean change a day, leaving out steps."""
        counted = (span & (self._diary.step_kg == 0)).astype(float)
        weights = np.zeros_like(self._posterior.states)
        weights[:, State.TREND] = -np.diff(counted, prepend=0) / max(counted.sum(), 1)
        return weights

    def _estimate(self, value: float, weights: Floats, further_sd: float = 0) -> Estimate:
        """`weights` say which sum of the states the value is."""
        margin = Z_95 * (self._posterior.variance_of_sum(weights) + further_sd**2) ** 0.5
        return Estimate.around(value, margin)

    def _span(self, window: Window) -> Mask:
        slots = np.arange(len(self._diary.days))
        return (slots >= self._slot(window.start)) & (slots <= self._slot(window.end))

    def _slot(self, day: date) -> int:
        # The diary's last slot is the morning after the end.
        return min(max((day - self._diary.days[0].date()).days, 0), len(self._diary.days) - 2)
