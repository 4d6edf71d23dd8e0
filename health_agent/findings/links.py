"""What goes with what from one day to the next, and by how much in the person's own units."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np
import pandas as pd

from health_agent.core.catalog import better_when
from health_agent.findings.evidence import Scrutiny
from health_agent.findings.factors import Factor, PartOfDay
from health_agent.stats.arrays import Floats
from health_agent.stats.inference import discoveries
from health_agent.stats.links import Slope, delayed, departures, slope_of

LEAST_DAYS_A_SIDE = 8
# One long trip is one event, however many days it has.
LEAST_EPISODES = 3
# In deviations of the outcome from day to day. Years of data can prove a link that nobody would notice.
WORTHWHILE = 0.25
# Two series that move this closely are one thing measured twice.
SAME_THING_CORRELATION = 0.9
# The days that count as high or low are about this share of all.
EXPOSED_SHARE = 0.3
# Something else is a rival explanation when allowing for it takes this much of the effect away.
RIVAL_SHARE = 0.3


@dataclass(frozen=True)
class Pairing:
    """The exposure on one day, with the outcome `lag_days` later."""

    exposure: Factor
    outcome: Factor
    lag_days: int

    @cached_property
    def slope(self) -> Slope | None:
        return slope_of(self.outcome.departures, delayed(self.exposure.departures, self.lag_days))


@dataclass(frozen=True)
class Contrast:
    """A pairing's outcome on the days with a tag, or beyond a round limit, against the other days."""

    pairing: Pairing
    # None for a tag.
    limit: float | None
    is_above: bool
    # One for each day on which the exposure is known.
    is_exposed: "pd.Series[bool]"

    @cached_property
    def effect(self) -> Slope | None:
        """None with too few days on either side."""
        on_both = self.is_exposed_on_outcome_days
        episodes = np.count_nonzero(np.diff(on_both.to_numpy(int), prepend=0) == 1)
        if min(on_both.sum(), (~on_both).sum()) < LEAST_DAYS_A_SIDE or episodes < LEAST_EPISODES:
            return None
        return slope_of(self.pairing.outcome.departures, self._departures)

    @property
    def is_clear(self) -> bool:
        """Whether the effect is clear of zero, and goes the way of the whole slope."""
        effect, slope = self.effect, self.pairing.slope
        if not (effect and slope and effect.estimate.excludes_zero):
            return False
        return (effect.estimate.value * slope.estimate.value > 0) == self.is_above

    @property
    def deviations(self) -> float:
        """The effect's size, against how far the outcome strays from day to day."""
        return abs(self.effect.estimate.value) / float(np.nanstd(self.pairing.outcome.departures)) if self.effect else 0

    @cached_property
    def is_exposed_on_outcome_days(self) -> "pd.Series[bool]":
        moved = self.is_exposed.shift(self.pairing.lag_days, freq="D")
        return moved[moved.index.isin(self.pairing.outcome.values.index)]

    @property
    def exposed_outcome_days(self) -> tuple[date, ...]:
        on_both = self.is_exposed_on_outcome_days
        return tuple(pd.DatetimeIndex(on_both.index[on_both]).date)

    def rival_among(self, factors: Iterable[Factor]) -> Factor | None:
        """What else came with the exposure and accounts for most of the effect, if anything does."""
        exposure, outcome = self.pairing.exposure, self.pairing.outcome
        others = (one for one in factors if not one.families & exposure.families)
        shares = [(self._share_taken_by(one), one.exposure) for other in others for one in _leading(other, outcome)]
        # Of two that take about as much, a tag or a headline metric is the plainer reason.
        taking = [(share - one.rank * RIVAL_SHARE, one) for share, one in shares if share >= RIVAL_SHARE]
        return max(taking, key=lambda one: one[0])[1] if taking else None

    @cached_property
    def _departures(self) -> Floats:
        return delayed(departures(self.is_exposed.astype(float), self.pairing.outcome.window), self.pairing.lag_days)

    def _share_taken_by(self, other: Pairing) -> float:
        if not (other.slope and other.slope.estimate.excludes_zero):
            return 0
        beside = delayed(other.exposure.departures, other.lag_days)
        # On the same days with and without, so that only the allowance differs.
        outcome = self.pairing.outcome.departures + 0 * beside
        plain, allowing = slope_of(outcome, self._departures), slope_of(outcome, self._departures, beside)
        if not (plain and allowing and plain.estimate.excludes_zero):
            return 0
        return 1 - allowing.estimate.value / plain.estimate.value


@dataclass(frozen=True)
class LinkSearch:
    # The largest effect first.
    found: list[Contrast]
    # What had enough days in common with a subject to be tried.
    tried: list[Factor]


def search_links(subjects: Sequence[Factor], factors: Sequence[Factor], scrutiny: Scrutiny) -> LinkSearch:
    """What leads or follows any of the subjects. Every pair that was tried counts against those that are found."""
    pairs = {frozenset(map(_key, (one, other))): (one, other) for one in subjects for other in factors}
    tested = [(other, best) for one, other in pairs.values() if (best := _clearest(one, other))]
    believed = discoveries([chance for _, (chance, _) in tested], scrutiny.false_share)
    contrasts = (contrast_of(pairing) for (_, (_, pairing)), is_so in zip(tested, believed, strict=True) if is_so)
    clear = [one for one in contrasts if one.is_clear and one.deviations >= WORTHWHILE]
    found = sorted(_one_for_each_family(clear), key=lambda one: -one.deviations)
    return LinkSearch(found, list(dict.fromkeys(other for other, _ in tested)))


def contrast_of(pairing: Pairing) -> Contrast:
    """The side and the limit follow from the exposure alone, so the outcome cannot choose them."""
    exposure, values = pairing.exposure, pairing.exposure.values
    if not exposure.days:
        return Contrast(pairing, None, True, values > 0)
    # People ask what a short night does, and what a late one or a big meal does.
    is_above = not (exposure.part_of_day == PartOfDay.NIGHT and better_when(exposure.name) == "higher")
    step = _round_step(float(values.std()), exposure.days.metric.unit)
    limit = round(values.quantile(1 - EXPOSED_SHARE if is_above else EXPOSED_SHARE) / step) * step
    # On a short scale, the top mark may be so common that nothing is over it.
    if is_above and limit >= values.max():
        is_above = False
    return Contrast(pairing, limit, is_above, values > limit if is_above else values < limit)


def _clearest(one: Factor, other: Factor) -> tuple[float, Pairing] | None:
    """The clearest way in which two go together, and its chance given how many ways were tried."""
    ways = list(_leading(other, one))
    # On one day, either order is the same test.
    ways += [way for way in _leading(one, other) if way.lag_days or all(tried.lag_days for tried in ways)]
    slopes = [(way.slope, way) for way in ways if way.slope]
    if not slopes or max(abs(slope.correlation) for slope, _ in slopes) > SAME_THING_CORRELATION:
        return None
    slope, way = min(slopes, key=lambda one: one[0].chance)
    return min(slope.chance * len(slopes), 1), way


def _leading(exposure: Factor, outcome: Factor) -> Iterator[Pairing]:
    """The ways in which one can come shortly before the other."""
    if not exposure.can_lead or not outcome.days or exposure.families & outcome.families:
        return
    # A journal may file an evening's drink under that day or under the morning after.
    is_either_day = exposure.part_of_day == outcome.part_of_day or not exposure.days
    for lag_days in (0, 1) if is_either_day else (int(exposure.part_of_day > outcome.part_of_day),):
        yield Pairing(exposure, outcome, lag_days)


def _one_for_each_family(found: list[Contrast]) -> list[Contrast]:
    """Steps, distance and active energy would tell one finding three times."""
    kept: list[Contrast] = []
    for one in sorted(found, key=lambda one: (one.pairing.exposure.rank + one.pairing.outcome.rank, -one.deviations)):
        if not any(_tell_the_same(one.pairing, other.pairing) for other in kept):
            kept.append(one)
    return kept


def _tell_the_same(one: Pairing, other: Pairing) -> bool:
    between = slope_of(one.exposure.departures, other.exposure.departures)
    are_alike = one.exposure.families & other.exposure.families or (
        between and abs(between.correlation) > SAME_THING_CORRELATION
    )
    return bool(are_alike and one.outcome.families & other.outcome.families)


def _round_step(deviation: float, unit: str) -> float:
    """About half a deviation, in a size that people count by."""
    if unit == "min" and deviation > 20:
        return 30 if deviation > 40 else 15
    power = 10.0 ** math.floor(math.log10(deviation / 2 or 1))
    return next(size * power for size in (5, 2, 1) if size * power <= (deviation / 2 or 1))


def _key(factor: Factor) -> tuple[str, bool]:
    """A tag and a metric can have one name, as alcohol does."""
    return factor.name, factor.days is None
