"""Renpho, Eufy, openScale and Libra. Each exports one table, with a row for each time on the scale."""

import re
from collections.abc import Mapping, Sequence

from health_agent.core.errors import UnreadableFileError
from health_agent.core.records import Device, Feed, Moment, Skipped
from health_agent.sources.table import Row, Table, key, read_tables
from health_agent.sources.wearables.reading import (
    Contents,
    FigureIn,
    FilePart,
    Header,
    Maker,
    TitledRow,
    TitledRows,
    WeighInTable,
    local_time,
    measure_of,
    tables,
    titled,
    utc_time,
)
from health_agent.sources.wearables.reading.records import Where


def _scale(name: str, priority: int, *parts: FilePart) -> Maker:
    return Maker(Feed(name, is_snapshot=False, priority=priority), parts, Device.APP, is_one_file=True)


def _with_percent_spelled(table: Table) -> Table:
    """Titles are compared without their signs, so `BONE MASS %` would pass for the mass itself."""
    return table.titled(title.replace("%", " percent") for title in table.header.cells)


def _needs_a_weight(records: TitledRows) -> Contents:
    if not records.column(FigureIn("Weight"), measure_of("weight")):
        raise UnreadableFileError("no column holds weights in kg, lb or st. Set the app to kg or lb and export again.")
    yield from ()


_BODY: Mapping[str, Where] = {
    "weight": "Weight",
    "body_fat": "Body Fat",
    "lean_mass": ("Fat-free Body Weight", "Fat-free Mass", "Lean Body Mass"),
    "fat_mass": "Body Fat Mass",
    "muscle_mass": "Muscle Mass",
    "bone_mass": "Bone Mass",
}
_RENPHO_TIME = ("Time of Measurement", "Date")
_RENPHO = tables(
    titled(_RENPHO_TIME, "Subcutaneous Fat", "Metabolic Age", without=["Family Members"]),
    _needs_a_weight,
    WeighInTable(local_time(_RENPHO_TIME, clock="Time"), _BODY),
    mended=_with_percent_spelled,
)
# Its heart rate is one pulse taken standing on the scale, which must not pass for the day's.
_EUFY = tables(
    titled("Time", "Family Members", "BMI"),
    _needs_a_weight,
    WeighInTable(local_time("Time"), _BODY, person=lambda weigh_in: weigh_in.text("Family Members")),
    mended=_with_percent_spelled,
)
# It writes kg and cm, whatever the app shows. Its muscle and water are shares, and its biceps and thigh have no side.
_OPEN_SCALE = tables(
    titled("dateTime", "weight", "fat", ("lbm", "lbw", "visceralFat", "caliper1")),
    WeighInTable(
        local_time("dateTime"),
        {
            "weight": FigureIn("weight", "kg"),
            "body_fat": FigureIn("fat", "%"),
            "lean_mass": FigureIn(("lbm", "lbw"), "kg"),
            "bone_mass": FigureIn("bone", "kg"),
            "hips": FigureIn("hip", "cm"),
            **{girth: FigureIn(girth, "cm") for girth in ("waist", "chest", "neck")},
        },
    ),
)


def _is_open_scale_3(header: Row, below: Sequence[Row]) -> bool:
    """A person's own sheet may have these columns, but does not spell one with an underscore."""
    is_spelled = "body_fat" in map(str.lower, header.cells)
    return is_spelled and titled("date", "time", "weight", "water", "muscle").is_header(header, below)


def _open_scale_3_weigh_ins(records: TitledRows) -> Contents:
    """Version 3 names no unit, and each can be set in the app."""
    yield from WeighInTable(local_time("date", clock="time"), {"weight": "weight"})(records)
    if unclear := sum(not row.is_blank("body fat") for row in records):
        yield Skipped("body fat, water and muscle, which may be shares or masses", unclear)


_OPEN_SCALE_3 = tables(Header(_is_open_scale_3, ("body_fat",)), _open_scale_3_weigh_ins)

_LIBRA_UNITS = re.compile(r"# ?units ?: ?(kg|lb)s?", re.I)


def _is_libras(header: Row, _: Sequence[Row]) -> bool:
    titles = set(map(key, header.cells))
    return "#date" in map(str.lower, header.cells) and titles >= {"weight", "weighttrend"}


def _libra_tables(data: bytes) -> list[Table]:
    """The unit moves from the line above the header into the weight's title. With no such line it is asked for."""
    stated = read_tables(data, lambda row, _: bool(_LIBRA_UNITS.match(row[0])))
    lines = (row[0] for table in stated for row in (table.header, *table.rows))
    units = {found[1].lower() for found in map(_LIBRA_UNITS.match, lines) if found}
    if len(units) > 1:
        raise UnreadableFileError("it joins an export in kg to one in lb. Import each by itself.")
    weight = " ".join(["weight", *units])
    return [
        table.titled(weight if key(title) == "weight" else title for title in table.header.cells)
        for table in read_tables(data, _is_libras)
    ]


def _libra_time(weigh_in: TitledRow) -> Moment:
    """Version 6 writes UTC, and version 5 the wall clock."""
    return (utc_time if weigh_in.text("date").upper().endswith("Z") else local_time)("date")(weigh_in)


def _libra_weigh_ins(records: TitledRows) -> Contents:
    yield from WeighInTable(_libra_time, {"weight": "weight"})(records)
    if unclear := sum(not (row.is_blank("body fat") and row.is_blank("muscle mass")) for row in records):
        yield Skipped("body fat and muscle, which may be shares or masses", unclear)


_LIBRA = FilePart(Header(_is_libras, ("weight trend",)).opens, _libra_tables, (_libra_weigh_ins,))

MAKERS = (
    _scale("Renpho", 25, _RENPHO),
    _scale("Eufy", 26, _EUFY),
    _scale("openScale", 27, _OPEN_SCALE, _OPEN_SCALE_3),
    # A diary of weights, which are often copied from one of the scales.
    _scale("Libra", 28, _LIBRA),
)
