"""From stored units to the person's, at an honest precision."""

from dataclasses import dataclass
from typing import Literal, Self

from health_agent.core.units import WeightUnit, convert

UnitSystem = Literal["metric", "imperial"]

_WHOLE = {"kcal", "kcal/day", "steps", "min", "mL", "days", "nights", "weigh-ins", "sessions", "sets", "reps", "lifts"}
_TENTHS = {"kg", "lb", "jin", "g", "%", "bpm", "ms", "cm", "in", "mL/kg/min"}
_IMPERIAL = {"km": "mi", "cm": "in", "km/h": "mph"}


def decimals(unit: str) -> int:
    return 0 if unit in _WHOLE else 1 if unit in _TENTHS else 2


@dataclass(frozen=True)
class Display:
    system: UnitSystem = "metric"
    weight_unit: WeightUnit | None = None

    def weighing_in(self, unit: WeightUnit | None) -> Self:
        return type(self)(self.system, unit or self.weight_unit)

    def unit(self, stored: str) -> str:
        if stored == "kg/week":
            return f"{self.unit('kg')}/week"
        if stored == "kg":
            return self.weight_unit or ("lb" if self.system == "imperial" else "kg")
        return _IMPERIAL.get(stored, stored) if self.system == "imperial" else stored

    def exact(self, value: float, stored: str) -> float:
        return convert(float(value), stored.removesuffix("/week"), self.unit(stored).removesuffix("/week"))

    def rounded(self, value: float, stored: str) -> float:
        places = decimals(self.unit(stored))
        number = round(self.exact(value, stored), places)
        return int(number) if number.is_integer() else number

    def stored(self, value: float, stored: str) -> float:
        """The way back, for a number that the person or the model gave."""
        return value / self.exact(1, stored)
