"""Solves a linear Gaussian state-space model as one least-squares problem. Knows nothing about bodies.

The unknowns are a few states for each day and a few effects shared by all days. An equation ties a day only to the
next, so the states' precision matrix is banded: LAPACK gives a Kalman smoother's answer with no Python loop over days.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations_with_replacement

import numpy as np

from health_agent.stats.arrays import Floats


@dataclass(frozen=True)
class Equation:
    """On every day: the weighted sum of today's states, tomorrow's states and the effects is `target`, within `sd`.

    An infinite `sd` switches the equation off for that day.
    """

    today: Mapping[int, float]
    sd: Floats | float
    target: Floats | None = None  # zero unless given
    tomorrow: Mapping[int, float] = field(default_factory=dict)
    effects: Mapping[str, Floats] = field(default_factory=dict)


class Posterior:
    """The states and effects given all the equations. Each effect has a standard normal prior."""

    def __init__(self, equations: Sequence[Equation], days: int, states: int) -> None:
        from scipy.linalg import cholesky_banded

        band, border, corner, log_weights = _normal_equations(equations, days, states)
        self._shape = (days, states)
        self._factor = cholesky_banded(band, lower=True, check_finite=False)
        # Eliminating the states leaves a small dense system in the effects.
        whitened = self._solve(border)
        reduced = corner - whitened.T @ whitened
        self._whitened_effects, self._whitened_target = whitened[:, :-1], whitened[:, -1]
        self._effects_covariance = np.linalg.inv(reduced[:-1, :-1])
        effects = self._effects_covariance @ reduced[:-1, -1]
        self.states: Floats = self._solve(
            self._whitened_target - self._whitened_effects @ effects, transposed=True
        ).reshape(self._shape)
        misfit = reduced[-1, -1] - reduced[-1, :-1] @ effects
        log_determinant = 2 * np.log(self._factor[0]).sum() + np.linalg.slogdet(reduced[:-1, :-1]).logabsdet
        self.log_evidence = float(log_weights - misfit - log_determinant) / 2

    def variance_of_sum(self, weights: Floats) -> float:
        """The variance of `(weights * states).sum()`."""
        whitened = self._solve(weights.ravel())
        through_effects = whitened @ self._whitened_effects
        return float(whitened @ whitened + through_effects @ self._effects_covariance @ through_effects)

    def daily_variance(self, state: int) -> Floats:
        """The variance of one state on every day, by Takahashi's backward recursion."""
        days, states = self._shape
        band = self._factor.reshape(2 * states, days, states)
        blocks = np.zeros((days, 2 * states, states))  # each day's diagonal block of the factor, over the one below it
        for column in range(states):
            blocks[:, column:, column] = band[: 2 * states - column, :, column].T
        blocks[-1, states:] = 0.0
        inverse = np.linalg.inv(blocks[:, :states])
        covariance = inverse.mT @ inverse
        gain = blocks[:, states:] @ inverse
        # covariance[t] += gain[t].T @ covariance[t + 1] @ gain[t], with the reach doubled at each pass.
        reach = 1
        while reach < days:
            covariance[:-reach] += gain[:-reach].mT @ covariance[reach:] @ gain[:-reach]
            gain[:-reach] = gain[reach:] @ gain[:-reach]
            reach *= 2
        response = self._solve(self._whitened_effects, transposed=True)[state::states]
        variance: Floats = covariance[:, state, state] + (response @ self._effects_covariance * response).sum(axis=1)
        return variance

    def _solve(self, right: Floats, *, transposed: bool = False) -> Floats:
        from scipy.linalg.lapack import dtbtrs

        solution: Floats = dtbtrs(self._factor, right, uplo="L", trans="T" if transposed else "N")[0]
        return solution


def _normal_equations(equations: Sequence[Equation], days: int, states: int) -> tuple[Floats, Floats, Floats, float]:
    """The weighted cross-products of the columns [states, effects, target], and the sum of the log weights.

    They come as states by states in LAPACK's lower band form, states by the rest, and the rest by the rest.
    """
    effects = list(dict.fromkeys(name for equation in equations for name in equation.effects))
    # One spare day takes the last day's "tomorrow" terms, whose weight is zero.
    band = np.zeros((2 * states, days + 1, states))
    border = np.zeros((len(effects) + 1, days + 1, states))
    corner = np.diag([1.0] * len(effects) + [0.0])
    log_weights = 0.0
    for equation in equations:
        weight = np.ones(days) / np.square(equation.sd)
        if equation.tomorrow:
            weight[-1] = 0.0
        log_weights += np.log(weight[weight > 0]).sum()
        terms = {**equation.today, **{states + state: factor for state, factor in equation.tomorrow.items()}}
        for (first, first_factor), (second, second_factor) in combinations_with_replacement(sorted(terms.items()), 2):
            ahead, state = divmod(first, states)
            band[second - first, ahead : days + ahead, state] += first_factor * second_factor * weight
        if not equation.effects and equation.target is None:
            continue
        used = [*map(effects.index, equation.effects), len(effects)]
        columns = np.array([*equation.effects.values(), np.zeros(days) if equation.target is None else equation.target])
        weighted = columns * weight
        corner[np.ix_(used, used)] += weighted @ columns.T
        for position, factor in terms.items():
            ahead, state = divmod(position, states)
            border[used, ahead : days + ahead, state] += factor * weighted
    unknowns = days * states
    return band[:, :days].reshape(-1, unknowns), border[:, :days].reshape(-1, unknowns).T, corner, log_weights
