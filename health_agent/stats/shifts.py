"""Lasting changes in a daily series: steps, and gradual climbs or falls.

A search proposes shifts generously. Then the least certain is dropped until each that is left stands out from noise
that lingers from day to day, allowing for every place where it might have been found.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd

from health_agent.core.estimate import Estimate
from health_agent.core.window import Window
from health_agent.stats.arrays import Floats, Mask
from health_agent.stats.daily import day_numbers, day_of, local_mean, number_of, spread, tamed, values_of, weekly_rhythm
from health_agent.stats.serial_noise import Fits

LEAST_READINGS = 20
# A level has lasted once it has held for this long, with this many readings.
LASTING_DAYS, LASTING_READINGS = 14, 8
# Anything quicker is told as a step.
GRADUAL_DAYS = 56
# A level that lingers for longer than these is no noise, but the change that is being looked for.
NOISE_MEMORY_DAYS = (0.5, 1.0, 2.0, 4.0, 8.0)
# In deviations of one day. Years of data can prove a change that nobody would notice.
WORTHWHILE = 0.4
MOST_SHIFTS = 12
MOST_KNOTS = 100

Shape = Literal["drift", "step", "ramp", "new_source"]
# What a shape must explain to be proposed, in variances of the noise. Each date that is free to be chosen costs more.
_PRICE: dict[Shape, float] = {"new_source": 0, "drift": 4, "step": 9, "ramp": 13}


@dataclass(frozen=True)
class Shift:
    """A change of level over `during`, which for a step is the first day of the new level."""

    during: Window
    size: Estimate
    # How often noise alone would show one as clear.
    chance: float
    # The fitted levels on either side.
    before: float
    after: float

    @property
    def is_step(self) -> bool:
        return self.during.days == 1


class _ProposedShift(NamedTuple):
    shape: Shape
    start: float
    end: float

    def column(self, days: Floats) -> Floats:
        if self.start == self.end:
            return (days >= self.start).astype(float)
        return np.asarray(np.clip((days - self.start) / (self.end - self.start), 0, 1))


def can_show_a_shift(daily: pd.Series[float]) -> bool:
    return len(daily) >= LEAST_READINGS and bool(np.ptp(day_numbers(daily)) >= 2 * LASTING_DAYS)


def find_shifts(daily: pd.Series[float], at_most_chance: float, new_sources: Sequence[date] = ()) -> list[Shift]:
    """Oldest first. A step on a day when the source changed is tried before anything else."""
    if not can_show_a_shift(daily):
        return []
    days = day_numbers(daily)
    values = tamed(values_of(daily), days)
    values = values - weekly_rhythm(values, days)
    least_size = WORTHWHILE * spread(values - local_mean(values, days))
    if not least_size:
        return []
    search = _Search(values, days)
    known = [_ProposedShift("new_source", n, n) for n in map(number_of, new_sources) if days[0] < n <= days[-1]]
    proposals = search.proposals(known)
    while proposals:
        fits = Fits.of(values, search.design(proposals), days, NOISE_MEMORY_DAYS)
        sizes = fits.probability @ fits.coefficients[:, 1:]
        chances = [_allowing_for_search(fits.chance(n), one.shape, days) for n, one in enumerate(proposals, 1)]
        weakest = int(np.argmax(np.where(abs(sizes) < least_size, 2, chances)))
        if chances[weakest] <= at_most_chance and abs(sizes[weakest]) >= least_size:
            shifts = (search.shift(proposals, fits, n, chance) for n, chance in enumerate(chances))
            return sorted(shifts, key=lambda shift: shift.during.start)
        proposals = search.refined(proposals[:weakest] + proposals[weakest + 1 :])
    return []


def _allowing_for_search(chance: float, shape: Shape, days: Floats) -> float:
    """The chance of the best of all dates doing as well, after Miller and Siegmund (1982)."""
    from scipy.special import ndtri

    if shape in ("drift", "new_source"):
        return chance
    z = max(-float(ndtri(max(chance, 1e-300) / 2)), 1.5)
    stretch = 2 * np.log(max((days[-1] - days[0]) / LASTING_DAYS - 1, 1))
    anywhere = np.exp(-z * z / 2) / np.sqrt(2 * np.pi) * ((z - 1 / z) * stretch + 4 / z)
    return float(min(anywhere, 1))


@dataclass(frozen=True)
class _Search:
    """Least squares over every step, and over every ramp between two knots."""

    values: Floats
    days: Floats

    def proposals(self, known: list[_ProposedShift]) -> list[_ProposedShift]:
        found = known
        while len(found) < len(known) + MOST_SHIFTS and (best := self._best(found)):
            found = self.refined([*found, best]) if len(found) < MOST_SHIFTS // 2 else [*found, best]
        return self.refined(found)

    def refined(self, proposals: list[_ProposedShift]) -> list[_ProposedShift]:
        """Each is chosen again in the light of the others."""
        kept = list(proposals)
        for one in proposals:
            if one.shape != "new_source":
                kept.remove(one)
                kept += filter(None, [self._best(kept)])
        return kept

    def design(self, proposals: Sequence[_ProposedShift]) -> Floats:
        return np.column_stack([np.ones(len(self.days)), *(one.column(self.days) for one in proposals)])

    def shift(self, proposals: Sequence[_ProposedShift], fits: Fits, position: int, chance: float) -> Shift:
        one, size = proposals[position], fits.estimate(position + 1)
        course = self.design(proposals)[:, 1:] @ (fits.probability @ fits.coefficients[:, 1:])
        levels = course + (self.values - course).mean()
        before = float(levels[max(np.searchsorted(self.days, one.start) - 1, 0)])
        during = Window(day_of(one.start), day_of(one.end))
        return Shift(during, size, chance, before, before + size.value)

    def _best(self, others: Sequence[_ProposedShift]) -> _ProposedShift | None:
        basis = np.linalg.qr(self.design(others)).Q
        rest = self.values - basis @ (basis.T @ self.values)
        offers = [self._best_step(others, basis, rest), *self._best_ramps(others, basis, rest)]
        gain, best = max(((gain / self._noise - _PRICE[one.shape], one) for gain, one in offers), key=lambda o: o[0])
        return best if gain > 0 else None

    def _best_step(self, others: Sequence[_ProposedShift], basis: Floats, rest: Floats) -> tuple[float, _ProposedShift]:
        days, position = self.days, np.arange(len(self.days))
        walls = np.array([days[0], days[-1] + 1, *(one.start for one in others if one.start == one.end)])
        lasts = (abs(days - walls[:, None]) >= LASTING_DAYS).all(axis=0) & self._is_followed_up
        lasts &= (abs(position - np.searchsorted(days, walls)[:, None]) >= LASTING_READINGS).all(axis=0)
        from_each_day = np.cumsum(np.c_[rest, basis][::-1], axis=0)[::-1]
        unexplained = len(days) - position - (from_each_day[:, 1:] ** 2).sum(axis=1)
        gains = lasts * from_each_day[:, 0] ** 2 / np.maximum(unexplained, 1e-9)
        best = int(gains.argmax())
        return gains[best], _ProposedShift("step", days[best], days[best])

    def _best_ramps(
        self, others: Sequence[_ProposedShift], basis: Floats, rest: Floats
    ) -> list[tuple[float, _ProposedShift]]:
        """The best ramp, and the one from the first day to the last. A ramp is one hinge less a later one."""
        start, end = self._knots[:, None], self._knots[None, :]
        is_free = end - start >= GRADUAL_DAYS
        for one in others:
            is_free &= (one.start == one.end) | (end <= one.start) | (start >= one.end)
        projected = np.c_[rest, basis].T @ self._hinges
        products = self._hinge_products - projected[1:].T @ projected[1:]
        unexplained = products.diagonal()[:, None] + products.diagonal() - 2 * products
        gains = is_free * (projected[0][:, None] - projected[0]) ** 2 / np.maximum(unexplained, 1e-9)
        first, last = np.unravel_index(gains.argmax(), gains.shape)
        return [
            (gains[first, last], _ProposedShift("ramp", self._knots[int(first)], self._knots[int(last)])),
            (gains[0, -1], _ProposedShift("drift", self.days[0], self.days[-1])),
        ]

    @cached_property
    def _is_followed_up(self) -> Mask:
        """A stray reading before a long gap cannot date a level that shows only after it."""
        readings_soon = np.searchsorted(self.days, self.days + 2 * LASTING_DAYS) - np.arange(len(self.days))
        return readings_soon >= LASTING_READINGS // 2

    @cached_property
    def _knots(self) -> Floats:
        """Days with a reading, about a week or more apart."""
        weeks = int(self.days[-1] - self.days[0]) // 7
        return np.unique(self.days[np.linspace(0, len(self.days) - 1, min(weeks, MOST_KNOTS)).round().astype(int)])

    @cached_property
    def _hinges(self) -> Floats:
        return np.maximum(self.days[:, None] - self._knots, 0)

    @cached_property
    def _hinge_products(self) -> Floats:
        return self._hinges.T @ self._hinges

    @cached_property
    def _noise(self) -> float:
        """One day's share of the variance of a long mean, from differences between weeks, which a step barely moves."""
        _, week, counts = np.unique((self.days[-1] - self.days) // 7, return_inverse=True, return_counts=True)
        means = np.bincount(week, self.values) / counts
        between = spread(np.diff(means) / np.sqrt(1 / counts[1:] + 1 / counts[:-1]))
        return max(between, spread(self.values - local_mean(self.values, self.days))) ** 2
