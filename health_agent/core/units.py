"""Units by their exact spelling, and conversion between them. Case matters: `Cal` is a thousand `cal`."""

from typing import Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

Values = TypeVar("Values", float, NDArray[np.float64])
WeightUnit = Literal["kg", "lb", "st", "jin"]

_POUND_KG = 0.45359237
_MILE_M = 1609.344

# Each group holds the size of its units in one of them.
_GROUPS: tuple[dict[str, float], ...] = (
    {"kcal": 1, "Cal": 1, "cal": 0.001, "kJ": 1 / 4.184},
    {
        "kg": 1,
        "g": 1e-3,
        "mg": 1e-6,
        "mcg": 1e-9,
        "lb": _POUND_KG,
        "oz": _POUND_KG / 16,
        "st": _POUND_KG * 14,
        "jin": 0.5,
    },
    {"m": 1, "km": 1000, "cm": 0.01, "mm": 0.001, "mi": _MILE_M, "yd": 0.9144, "ft": 0.3048, "in": 0.0254},
    {"min": 1, "hr": 60, "h": 60, "s": 1 / 60, "ms": 1 / 60_000},
    {"mL": 1, "L": 1000, "fl_oz_us": 29.5735, "fl_oz_imp": 28.4131, "cup_us": 236.588},
    {"km/h": 1, "km/hr": 1, "m/s": 3.6, "ft/s": 1.09728, "mph": _MILE_M / 1000, "mi/hr": _MILE_M / 1000},
    {"count": 1, "steps": 1},
    {"count/min": 1, "bpm": 1},
    {"mL/kg/min": 1, "mL/min·kg": 1, "ml/(kg·min)": 1},
    {"°C": 1, "degC": 1},
)
_GROUP_OF = {unit: group for group in _GROUPS for unit in group}

_METRIC_TWIN = {
    "Cal": "kcal", "cal": "kcal", "kJ": "kcal",
    "lb": "kg", "st": "kg", "jin": "kg", "oz": "g",
    "mi": "km", "yd": "m", "ft": "cm", "in": "cm",
    "hr": "min", "h": "min",
    "fl_oz_us": "mL", "fl_oz_imp": "mL", "cup_us": "mL",
    "km/hr": "km/h", "mi/hr": "km/h", "mph": "km/h", "ft/s": "m/s",
    "degF": "°C", "degC": "°C",
}  # fmt: skip


class UnitError(ValueError):
    """Two units that do not measure the same thing."""


def convert(values: Values, unit: str, to: str) -> Values:
    if unit == to:
        return values
    if unit == "degF":
        return convert((values - 32) / 1.8, "°C", to)
    group = _GROUP_OF.get(unit, {})
    if to not in group:
        raise UnitError(f"the unit {unit!r} cannot be converted to {to}" if unit else "no unit is given")
    return values * (group[unit] / group[to])


def metric_twin(unit: str) -> str:
    """The unit in which a metric that the catalog does not know is stored."""
    return _METRIC_TWIN.get(unit, unit)
