"""What a maker's export is described with.

A `Maker` has parts, each a kind of file. A part's tables, of text or of JSON, go to readers like `DayTable`, which are
told where in a row each figure lies. They yield findings, and of two that tell the same thing the first counts.
"""

from health_agent.sources.wearables.reading.archive import Archive, Maker, Member
from health_agent.sources.wearables.reading.findings import (
    Contents,
    DayFigure,
    NotWorn,
    SummedSleep,
    TagAnswer,
    TimedFigure,
    Training,
)
from health_agent.sources.wearables.reading.measures import measure_of
from health_agent.sources.wearables.reading.parts import (
    FilePart,
    Header,
    json_lists,
    keyed,
    tables,
    titled,
)
from health_agent.sources.wearables.reading.readers import (
    DayTable,
    SleepTable,
    TagTable,
    WeighInTable,
    WorkoutTable,
    each,
    unused,
)
from health_agent.sources.wearables.reading.records import FigureIn, TitledRow, TitledRows
from health_agent.sources.wearables.reading.times import day_in, day_of, epoch, local_time, utc_offset_in, utc_time

__all__ = [
    "Archive",
    "Contents",
    "DayFigure",
    "DayTable",
    "FigureIn",
    "FilePart",
    "Header",
    "Maker",
    "Member",
    "NotWorn",
    "SleepTable",
    "SummedSleep",
    "TagAnswer",
    "TagTable",
    "TimedFigure",
    "TitledRow",
    "TitledRows",
    "Training",
    "WeighInTable",
    "WorkoutTable",
    "day_in",
    "day_of",
    "each",
    "epoch",
    "json_lists",
    "keyed",
    "local_time",
    "measure_of",
    "tables",
    "titled",
    "unused",
    "utc_offset_in",
    "utc_time",
]
