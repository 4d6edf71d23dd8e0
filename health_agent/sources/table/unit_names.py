"""Units as people spell them. Unlike in a device's export, case means nothing: nobody logs food in small calories."""

_SPELLINGS = {
    "kg": "kgs kilo kilos kilogram kilograms 公斤 千克",
    "lb": "lbs pound pounds 磅",
    "st": "stone stones stlb stlbs st/lb st/lbs 英石",
    "jin": "斤 市斤",
    "oz": "ounce ounces 盎司",
    "g": "gram grams 克",
    "mg": "毫克",
    "mcg": "μg ug 微克",
    "kcal": "kcals cal cals calories kilocalories 千卡 大卡 卡 卡路里",
    "kJ": "kilojoules 千焦",
    "h": "hr hrs hour hours h:mm hh:mm h:mm:ss hh:mm:ss 小时 个小时 时",
    "min": "mins minute minutes 分钟 分",
    "s": "sec secs seconds 秒",
    "ms": "milliseconds 毫秒",
    "km": "kms kilometers kilometres 公里 千米",
    "mi": "mile miles 英里",
    "m": "meters metres 米",
    "cm": "厘米",
    "ft": "feet",
    "in": "inch inches 英寸",
    "mL": "毫升",
    "L": "liter liters litre litres 升",
    "fl_oz_us": "floz",
    "cup_us": "cup cups",
    "%": "percent pct percentage",
    "bpm": "count/min beats/min 次/分 次/分钟",
    "steps": "步",
    "count": "次",
    "mL/kg/min": "ml/min/kg",
    "°C": "degc",
    "degF": "°f",
}
_UNITS = {name: unit for unit, others in _SPELLINGS.items() for name in (unit.lower(), *others.split())}


def unit_named(text: str) -> str | None:
    """The spelling that `core.units` knows. `Lbs.`, `in pounds` and `kcal/day` are all units."""
    name = text.lower().removeprefix("in ").replace(" ", "").replace(".", "")
    return _UNITS.get(name.removesuffix("/day").removesuffix("/d").removesuffix("/天"))
