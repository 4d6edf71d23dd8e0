"""The demo's person with a watch's full density of samples: 1,400 records and 0.6 MB of XML a day."""

import io
import random
import zipfile
from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from pathlib import Path

from health_agent.demo.apple_export import WATCH, export_lines
from health_agent.demo.liftosaur_export import write_liftosaur_export
from health_agent.demo.person import live

TODAY = date(2026, 7, 1)

_DEVICE = "&lt;&lt;HKDevice: 0x2831608d0&gt;, name:Apple Watch, manufacturer:Apple Inc., model:Watch, software:10.2&gt;"
_MOTION = '<MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="0"/>'
_NUTRIENTS = "Sugar Sodium Potassium Calcium Iron Cholesterol FatSaturated VitaminA VitaminC VitaminD Zinc Magnesium"
_RATES = "RespiratoryRate WalkingHeartRateAverage WalkingStepLength StairAscentSpeed HeadphoneAudioExposure"
# Type, unit, samples a day, and what each holds inside.
_DENSE = (
    ("HeartRate", "count/min", 450, _MOTION),
    ("PhysicalEffort", "kcal/hr·kg", 300, ""),
    ("DistanceCycling", "km", 300, ""),
    ("AppleStandTime", "min", 150, ""),
    *((kind, "count", 20, "") for kind in _RATES.split()),
    *((f"Dietary{kind}", "mg", 4, "") for kind in _NUTRIENTS.split()),
)


def write_export(path: Path, days: int, without_last: int = 0) -> Path:
    """With `without_last`, the same person's export from that many days earlier."""
    lived = live(TODAY, days)[: days + 1 - without_last]
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive,
        io.TextIOWrapper(archive.open("apple_health_export/export.xml", "w", force_zip64=True), "utf-8") as xml,
    ):
        xml.writelines(f"{line}\n" for line in export_lines(lived, datetime.combine(lived[-1].date, time(10), UTC)))
        # As in a real export, one type after another.
        for kind in _DENSE:
            xml.writelines(_records([day.date for day in lived[:-1]], *kind))
        xml.write("</HealthData>\n")
    return path


def write_lifting_log(path: Path, days: int) -> Path:
    write_liftosaur_export(path, live(TODAY, days)[:-1], UTC)
    return path


def _records(days: list[date], kind: str, unit: str, per_day: int, inner: str) -> Iterator[str]:
    chance, apart = random.Random(kind), 86_400 // per_day
    opening = f'<Record type="HKQuantityTypeIdentifier{kind}" sourceName="{WATCH}" sourceVersion="10.2"'
    for day in map(str, days):
        for n in range(per_day):
            second = n * apart + chance.randrange(apart)
            at = f"{day} {second // 3600:02}:{second // 60 % 60:02}:{second % 60:02} +0000"
            yield (
                f' {opening} device="{_DEVICE}" unit="{unit}" creationDate="{at}" startDate="{at}" endDate="{at}" '
                f'value="{chance.uniform(50, 90):.3f}">{inner}</Record>\n'
            )
