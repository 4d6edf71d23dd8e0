"""A figure that is inferred and not measured."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Estimate:
    """A value with its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0

    def scaled(self, factor: float) -> Self:
        low, high = sorted((self.low * factor, self.high * factor))
        return type(self)(self.value * factor, low, high)

    def shifted(self, by: float) -> Self:
        return type(self)(self.value + by, self.low + by, self.high + by)
