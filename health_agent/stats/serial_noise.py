"""Regression on daily data whose noise lingers from day to day, by an unknown amount.

Noise is part fresh each day and part a memory that fades. A few weeks of data say little about either, and plugging in
one estimate gives intervals that are too narrow. So every kind on a grid is fitted, and the answers are mixed by how
well each kind explains the data (its restricted likelihood).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from health_agent.core.estimate import Estimate
from health_agent.stats.arrays import Floats

# From gone overnight to as good as a random walk, and from barely there to all of the noise.
MEMORY_DAYS = (0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0, 256.0)
LINGERING_SHARES = (0.05, 0.3, 0.6, 0.85, 0.97, 0.997)
# Letting the data weigh the kinds of noise costs about a point of coverage, so 96% is asked for to get 95%.
TAIL = 0.02
# Keeps the logarithm finite when a fit is exact.
LEAST_UNEXPLAINED = 1e-14


@dataclass(frozen=True)
class SerialNoise:
    """Noise of unit variance on given days. The lingering part is Markov, so its precision is tridiagonal."""

    share: float
    diagonal: Floats
    off_diagonal: Floats
    log_determinant: float

    @classmethod
    def kinds(cls, days: Floats, memories: Sequence[float]) -> Iterator["SerialNoise"]:
        for memory_days in memories:
            kept = np.exp(-np.diff(days) / memory_days)
            fresh = 1 - kept**2
            diagonal = np.append(1, 1 / fresh) + np.append(kept**2 / fresh, 0)
            for share in LINGERING_SHARES:
                yield cls(share, diagonal, -kept / fresh, float(np.log(fresh).sum()))

    def cross_products(self, columns: Floats) -> tuple[Floats, float]:
        """The columns' cross-products once the noise is whitened, and the log determinant of its covariance."""
        from scipy.linalg.lapack import dptsv

        fresh = 1 - self.share
        pivots, _, lingering, _ = dptsv(fresh * self.diagonal + self.share, fresh * self.off_diagonal, columns)
        # In place, as making two more arrays of years of days takes as long as the solving.
        lingering *= -self.share
        lingering += columns
        return columns.T @ lingering / fresh, self.log_determinant + np.log(pivots).sum()

    def variance_of_sum(self, weights: Floats) -> float:
        from scipy.linalg.lapack import dptsv

        lingering = dptsv(self.diagonal, self.off_diagonal, weights)[2]
        return float(weights @ ((1 - self.share) * weights + self.share * lingering))


@dataclass(frozen=True)
class Fits:
    """One regression under each kind of noise."""

    kinds: list[SerialNoise]
    probability: Floats
    noise_variance: Floats
    # A row for each kind, and a column for each of the design's.
    coefficients: Floats
    variances: Floats
    degrees_of_freedom: int

    @classmethod
    def of(cls, values: Floats, design: Floats, days: Floats, memories: Sequence[float] = MEMORY_DAYS) -> "Fits":
        """`design` has independent columns that span a constant, and `values` vary."""
        kinds = list(SerialNoise.kinds(days, memories))
        spread = values.std()
        columns = np.asfortranarray(np.c_[design, (values - values.mean()) / spread])
        products, log_determinants = map(np.array, zip(*(kind.cross_products(columns) for kind in kinds), strict=True))
        gram, moments, total = products[:, :-1, :-1], products[:, :-1, -1], products[:, -1, -1]
        inverse = np.linalg.inv(gram)
        coefficients = np.einsum("kij,kj->ki", inverse, moments)
        unexplained = np.maximum(total - (coefficients * moments).sum(axis=1), LEAST_UNEXPLAINED)
        freedom = len(values) - design.shape[1]
        deviance = log_determinants + np.linalg.slogdet(gram).logabsdet + freedom * np.log(unexplained)
        likelihood = np.exp((deviance.min() - deviance) / 2)
        variance = unexplained / freedom * spread**2
        variances = variance[:, None] * np.einsum("kii->ki", inverse)
        return cls(kinds, likelihood / likelihood.sum(), variance, coefficients * spread, variances, freedom)

    @property
    def slope(self) -> Floats:
        """The coefficient of the design's last column."""
        return self.coefficients[:, -1]

    @property
    def slope_variance(self) -> Floats:
        return self.variances[:, -1]

    def estimate(self, column: int = -1) -> Estimate:
        return self.mixed(self.coefficients[:, column], self.variances[:, column], self.degrees_of_freedom)

    def chance(self, column: int = -1) -> float:
        """The two-sided p-value of a coefficient."""
        from scipy.special import stdtr

        t = self.coefficients[:, column] / np.sqrt(self.variances[:, column])
        return 2 * float(min(stdtr(self.degrees_of_freedom, side * t) @ self.probability for side in (1, -1)))

    def mixed(self, centre: Floats, variance: Floats, degrees_of_freedom: float) -> Estimate:
        """The median and 95% interval of a mixture with one Student's t for each kind of noise."""
        from scipy.special import stdtr, stdtrit

        levels, sd = np.array([0.5, TAIL, 1 - TAIL]), np.sqrt(variance)
        each_kind = centre + sd * stdtrit(degrees_of_freedom, levels)[:, None]
        low, high = each_kind.min(axis=1), each_kind.max(axis=1)
        for _ in range(30):  # bisection, to a billionth of the range
            middle = (low + high) / 2
            short = stdtr(degrees_of_freedom, (middle[:, None] - centre) / sd) @ self.probability < levels
            low, high = np.where(short, middle, low), np.where(short, high, middle)
        return Estimate(*((low + high) / 2).tolist())
