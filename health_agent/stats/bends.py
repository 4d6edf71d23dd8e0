"""Where the course of a person's weight bends: a line of joined straight pieces through the weekly means.

It starts with a bend every few weeks. The one that explains least is dropped until all that are left earn their place.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd

from health_agent.core.window import Window
from health_agent.stats.arrays import Floats
from health_agent.stats.daily import day_numbers, day_of, spread, values_of

SHORTEST_DAYS = 21
LEAST_WEIGH_INS = 6
# Nothing is said of a longer silence, and no piece crosses one.
LONGEST_GAP_DAYS = 35
# What a bend must explain, in variances of a week's mean. Water lingers for weeks, so this is far above a test's.
BEND_PRICE = 30
# However well the weeks line up, water moves their means by this much.
LEAST_WEEKLY_NOISE_KG = 0.2


@dataclass(frozen=True)
class StraightPiece:
    window: Window
    first_kg: float
    last_kg: float

    @property
    def kg_per_week(self) -> float:
        return (self.last_kg - self.first_kg) / self.window.days * 7

    def leads_into(self, later: StraightPiece) -> bool:
        return (later.window.start - self.window.end).days == 1


def straight_pieces(weigh_ins: pd.Series[float]) -> list[StraightPiece]:
    """Oldest first."""
    days, kg = day_numbers(weigh_ins), values_of(weigh_ins)
    silences = np.flatnonzero(np.diff(days) > LONGEST_GAP_DAYS) + 1
    stretches = zip(np.split(days, silences), np.split(kg, silences), strict=True)
    return [piece for one in stretches for piece in _pieces(*one)]


def _pieces(days: Floats, kg: Floats) -> list[StraightPiece]:
    if len(days) < LEAST_WEIGH_INS or np.ptp(days) + 1 < SHORTEST_DAYS:
        return []
    # Counted from a fixed Monday, so that tomorrow's weeks are today's.
    _, week, counts = np.unique((days + 3) // 7, return_inverse=True, return_counts=True)
    line = _BentLine(np.bincount(week, days) / counts, np.bincount(week, kg) / counts)
    knots = line.knots(days[0], days[-1] + 1)
    levels = line.fitted(knots)[0]
    return [
        StraightPiece(Window(day_of(start), day_of(end - 1)), float(first), float(last))
        for (start, first), (end, last) in pairwise(zip(knots, levels, strict=True))
    ]


@dataclass(frozen=True)
class _BentLine:
    days: Floats
    kg: Floats

    def knots(self, start: float, end: float) -> Floats:
        inner = self.days[3::4].round()
        knots: Floats = np.r_[start, inner[(inner >= start + SHORTEST_DAYS) & (inner <= end - SHORTEST_DAYS)], end]
        price = BEND_PRICE * self._noise() ** 2
        # The cheap half goes first, so that the bends that are left have room to move to where they belong.
        for share in (0.2, 0.6, 1, 1):
            knots = self._worth_at_least(knots, share * price)
            knots = self._moved(knots, range(1, len(knots) - 1))
        return self._without_straddling(knots, price)

    def _without_straddling(self, knots: Floats, price: float) -> Floats:
        """Two bends on either side of a true one each seem to earn their place, until one may move to it."""
        n, unexplained = 1, self._unexplained(knots)
        while n < len(knots) - 1:
            fewer = np.delete(knots, n)
            fewer = self._moved(fewer, [one for one in (n, n - 1, n + 1, n) if 0 < one < len(fewer) - 1])
            if (more := self._unexplained(fewer)) - unexplained < price:
                knots, unexplained = fewer, more
            else:
                n += 1
        return knots

    def _unexplained(self, knots: Floats) -> float:
        return float(((self.kg - np.interp(self.days, knots, self.fitted(knots)[0])) ** 2).sum())

    def fitted(self, knots: Floats) -> tuple[Floats, Floats]:
        """The level at each knot, and their covariance for noise of unit variance."""
        piece = np.clip(np.searchsorted(knots, self.days, "right") - 1, 0, len(knots) - 2)
        along = (self.days - knots[piece]) / np.diff(knots)[piece]
        size, off = len(knots), self.kg - self.kg.mean()

        def summed(at_start: Floats, at_end: Floats) -> Floats:
            return np.asarray(np.bincount(piece, at_start, size) + np.bincount(piece + 1, at_end, size))

        # A week bears on the knots at the two ends of its piece alone, so the normal equations have three diagonals.
        own, shared = summed((1 - along) ** 2, along**2), np.bincount(piece, along * (1 - along), size - 1)
        normal = np.diag(own + 1e-9) + np.diag(shared, 1) + np.diag(shared, -1)
        covariance = np.asarray(np.linalg.inv(normal), dtype=np.float64)
        return covariance @ summed((1 - along) * off, along * off) + self.kg.mean(), covariance

    def _worth_at_least(self, knots: Floats, price: float) -> Floats:
        """The knots that are left. A bend is worth how much more would be left unexplained without it."""
        levels, covariance = self.fitted(knots)

        def bends(at_knots: Floats) -> Floats:
            return np.diff(np.diff(at_knots) / np.diff(knots))

        size, covariance = bends(levels), bends(bends(covariance).T)
        kept = np.arange(len(size))
        while len(kept) and (worth := size[kept] ** 2 / covariance.diagonal()[kept]).min() < price:
            dropped, kept = kept[worth.argmin()], np.delete(kept, worth.argmin())
            # The fit without a bend is the fit given that its size is zero.
            along = covariance[dropped] / covariance[dropped, dropped]
            size, covariance = size - along * size[dropped], covariance - np.outer(along, covariance[dropped])
        return knots[np.r_[0, kept + 1, -1]]

    def _moved(self, knots: Floats, which: Iterable[int]) -> Floats:
        """Each of these bends goes to the best day between its neighbours."""
        knots = knots.copy()
        for n in which:
            places = np.arange(knots[n - 1] + SHORTEST_DAYS, knots[n + 1] - SHORTEST_DAYS + 1)
            if not len(places):
                continue
            near = (self.days >= knots[max(n - 2, 0)]) & (self.days <= knots[min(n + 2, len(knots) - 1)])
            days, kg = self.days[near], self.kg[near]
            others = np.maximum(days[:, None] - knots[[n - 1, n + 1]], 0)
            fixed = np.column_stack([np.ones(len(days)), days - knots[n], others])
            knots[n] = places[_explained_by_a_bend(places - knots[n], days - knots[n], kg, fixed).argmax()]
        return knots

    def _noise(self) -> float:
        """Of one week's mean, from how far each lies off the line between its neighbours."""
        if len(self.kg) < 5:
            return LEAST_WEEKLY_NOISE_KG
        along = (self.days[1:-1] - self.days[:-2]) / (self.days[2:] - self.days[:-2])
        off = self.kg[1:-1] - self.kg[:-2] - along * (self.kg[2:] - self.kg[:-2])
        return max(spread(off) / np.sqrt(1.5), LEAST_WEEKLY_NOISE_KG)


def _explained_by_a_bend(places: Floats, days: Floats, kg: Floats, fixed: Floats) -> Floats:
    """For each place, how much a bend there adds to the fixed columns.

    A bend's column is `days - place` from its place on, so its products come from running sums and it is never built.
    """
    from scipy.linalg import orth

    basis = orth(fixed)
    columns = np.column_stack([np.ones(len(days)), days, kg - basis @ (basis.T @ kg), basis])

    def from_each_place(rows: Floats) -> Floats:
        sums = np.zeros((len(days) + 1, rows.shape[1]))
        sums[:-1] = rows[::-1].cumsum(axis=0)[::-1]
        return sums[days.searchsorted(places)]

    products = from_each_place(days[:, None] * columns) - places[:, None] * from_each_place(columns)
    own = products[:, 1] - places * products[:, 0] - (products[:, 3:] ** 2).sum(axis=1)
    return np.asarray(products[:, 2] ** 2 / np.maximum(own, 1e-6))
