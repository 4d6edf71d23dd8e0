"""The questions that a fitted model answers."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np
import pandas as pd

from health_agent.analysis.body.banded import Floats, Posterior
from health_agent.analysis.body.dynamics import Dynamics, State
from health_agent.analysis.body.physiology import ADAPTATION_KCAL_PER_KG, KCAL_PER_KG
from health_agent.analysis.body.projection import GoalDates, project
from health_agent.core.estimate import Estimate
from health_agent.core.window import Window

Z_95 = 1.96


@dataclass(frozen=True)
class Energy:
    """A window's means in kcal a day: `balance` is `intake` less `expenditure`, so a deficit is negative."""

    expenditure: Estimate
    balance: Estimate
    intake: float  # with unlogged days filled in


class BodyModel:
    """A day or window outside the fitted days is moved to the nearest ones inside."""

    def __init__(
        self, dynamics: Dynamics, posterior: Posterior, weigh_ins: pd.Series[float], outliers: pd.Series[float]
    ) -> None:
        self.weigh_ins = weigh_ins
        self.outliers = outliers
        self._dynamics = dynamics
        self._diary = dynamics.diary
        self._posterior = posterior
        self._trend_kg = posterior.states[:, State.TREND] + dynamics.reference_kg

    @cached_property
    def trend(self) -> pd.DataFrame:
        """`value`, `low` and `high` in kg, for every day from the first weigh-in to the end."""
        margin = Z_95 * np.sqrt(self._posterior.daily_variance(State.TREND))
        columns = {"value": self._trend_kg, "low": self._trend_kg - margin, "high": self._trend_kg + margin}
        return pd.DataFrame(columns, index=self._diary.days).iloc[:-1]

    def trend_weight(self, day: date) -> Estimate:
        weights = np.zeros_like(self._posterior.states)
        weights[self._slot(day), State.TREND] = 1
        return self._estimate(self._trend_kg[self._slot(day)], weights)

    def rate_per_week(self, window: Window) -> Estimate:
        """The mean over the window, in kg a week."""
        return self._balance(window).scaled(7 / KCAL_PER_KG)

    def energy(self, window: Window) -> Energy | None:
        """None when no day of the window is logged."""
        span = self._span(window)
        logged = self._diary.intake_kcal[span]
        if np.isnan(logged).all():
            return None
        inferred = self._posterior.states[span, State.INTAKE] + self._dynamics.usual
        intake = float(
            np.where(np.isnan(logged), np.maximum(inferred, self._diary.least_intake_kcal[span]), logged).mean()
        )
        weights = -self._balance_weights(window)
        weights[span, State.INTAKE] = 1 / len(logged)
        balance = self._balance(window)
        return Energy(self._estimate(intake - balance.value, weights), balance, intake)

    def intake_for_rate(self, window: Window, kg_per_week: float) -> Estimate | None:
        """The daily intake that gives this rate at the window's expenditure. No floor is applied."""
        energy = self.energy(window)
        return energy.expenditure.shifted(kg_per_week * KCAL_PER_KG / 7) if energy else None

    def goal_dates(self, window: Window, goal_kg: float, intake_change_kcal: float = 0) -> GoalDates | None:
        """When the goal is reached if the window's intake, plus any change, is kept up from its end."""
        span = self._span(window)
        trend_kg = self._trend_kg[span]
        adapted_kcal = ADAPTATION_KCAL_PER_KG * float(trend_kg[-1] - trend_kg.mean())
        balance = self._balance(window).shifted(intake_change_kcal - adapted_kcal)
        return project(self._diary.days[span][-1].date(), goal_kg - float(trend_kg[-1]), balance)

    def _balance(self, window: Window) -> Estimate:
        weights = self._balance_weights(window)
        return self._estimate((weights * self._posterior.states).sum(), weights)

    def _balance_weights(self, window: Window) -> Floats:
        span = self._span(window)
        counted = np.zeros(len(self._trend_kg))
        counted[span] = self._diary.step_kg[span] == 0
        weights = np.zeros_like(self._posterior.states)
        weights[:, State.TREND] = -np.diff(counted, prepend=0) * KCAL_PER_KG / max(counted.sum(), 1)
        return weights

    def _estimate(self, value: float, weights: Floats) -> Estimate:
        margin = Z_95 * self._posterior.variance_of_sum(weights) ** 0.5
        return Estimate(float(value), float(value - margin), float(value + margin))

    def _span(self, window: Window) -> slice:
        return slice(self._slot(window.start), self._slot(window.end) + 1)

    def _slot(self, day: date) -> int:
        return min(max((day - self._diary.days[0].date()).days, 0), len(self._diary.days) - 2)
