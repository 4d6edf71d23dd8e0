"""One piece of the export as Arrow tables of attribute text."""

import json
import re
import tempfile
from functools import cached_property, reduce
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from xml2arrow import XmlToArrowParser
from xml2arrow.exceptions import Xml2ArrowError

from health_agent.core.errors import UnreadableFileError

_WHEN = ["sourceName", "startDate", "endDate"]
_TOTALS = ["duration", "totalDistance", "totalEnergyBurned"]
# Only children of the root are read. That leaves out the copy of each food Record inside its Correlation, and the
# statistics of a workout's laps.
_ATTRIBUTES = {
    "ExportDate": ["value"],
    "Me": ["HKCharacteristicTypeIdentifierDateOfBirth", "HKCharacteristicTypeIdentifierBiologicalSex"],
    "Record": ["type", "unit", "value", *_WHEN],
    "Workout": ["workoutActivityType", *_WHEN, *_TOTALS, *(f"{total}Unit" for total in _TOTALS)],
}
_CHILD_ATTRIBUTES = {
    "Record": {"MetadataEntry": ["key", "value"]},
    "Workout": {"MetadataEntry": ["key", "value"], "WorkoutStatistics": ["type", "sum", "average", "unit"]},
}
_ROW = "<row>"
# iOS 16 wrote startDate twice in some tags. The second is the end.
_SECOND_START = re.compile(rb'(\sstartDate="[^"]*"[^<>]*?\s)startDate=')


class Parser:
    """A layout for each pass over a piece. Most pieces hold only plain Records, and need only the first.

    Every attribute of a layout costs time on every row. And xml2arrow gives an element's attributes or its children's,
    but not both.
    """

    def __init__(self) -> None:
        # Rows are numbered over the elements that a layout names, so these three name the same ones.
        named = {name: attributes[:1] for name, attributes in _ATTRIBUTES.items()}
        # A repeated field comes back run together, which is enough to tell whether the children are needed.
        self.records = _compile([_root(named | {"Record": _ATTRIBUTES["Record"], "Record/MetadataEntry": ["key"]})])
        self.others = _compile([_root(_ATTRIBUTES | {"Record": named["Record"]})])
        self.children = _compile(
            [_root({name: named[name] for name in ("ExportDate", "Me")})]
            + [
                _table(parent, f"/HealthData/{parent}", _fields(f"/HealthData/{parent}", children), "child")
                for parent, children in _CHILD_ATTRIBUTES.items()
            ]
        )
        # Long, escaped and the same a million times over: a third of all the work, if it were read every time.
        self.devices = _compile([_root({name: ["sourceName", "device"] for name in _CHILD_ATTRIBUTES})])


class Piece:
    def __init__(self, parser: Parser, xml: bytes) -> None:
        self._parser = parser
        self._xml = xml
        self._records = self._parse(parser.records)["elements"]

    @property
    def has_only_records(self) -> bool:
        return not self._records["Record@type"].null_count

    def elements(self, name: str) -> pa.RecordBatch:
        """The root's children of one name, a column an attribute, and their `row` numbers."""
        table = self._records if name == "Record" else self._others
        columns = {attribute: table[f"{name}@{attribute}"] for attribute in _ATTRIBUTES[name]}
        batch = pa.record_batch(columns | {"row": table[_ROW]})
        if not (filled := [column for column in columns.values() if column.null_count < len(column)]):
            return batch.slice(0, 0)
        present = reduce(pc.or_, map(pc.is_valid, filled))
        return batch if present.true_count == len(batch) else batch.filter(present)

    def children(self, parent: str, name: str) -> pa.RecordBatch:
        """The children of one name, and the `row` numbers of their parents."""
        table = self._children[parent]
        columns = {attribute: table[f"{name}@{attribute}"] for attribute in _CHILD_ATTRIBUTES[parent][name]}
        return pa.record_batch(columns | {"row": table[_ROW]}).filter(pc.is_valid(next(iter(columns.values()))))

    def metadata(self, parent: str, rows: pa.Array, key: str) -> pa.Array:
        """The value that each of some elements has for a key, or null."""
        if parent == "Record" and key not in self._record_keys:
            return pa.nulls(len(rows), pa.string())
        entries = self.children(parent, "MetadataEntry")
        entries = entries.filter(pc.equal(entries["key"], key))
        # PostgreSQL's text cannot hold a NUL.
        return pc.replace_substring(entries["value"], "\0", "").take(pc.index_in(rows, entries["row"]))

    @cached_property
    def devices(self) -> list[tuple[str, str]]:
        """Each source's name as written, and the first description of its device."""
        table = self._parse(self._parser.devices)["elements"]
        found: list[tuple[str, str]] = []
        for name in _CHILD_ATTRIBUTES:
            described = table.filter(table[f"{name}@device"].is_valid())
            sources = described[f"{name}@sourceName"].fill_null("")
            firsts = pc.index_in(distinct := sources.unique(), sources)
            found += zip(distinct.to_pylist(), described[f"{name}@device"].take(firsts).to_pylist(), strict=True)
        return found

    @cached_property
    def _record_keys(self) -> str:
        return " ".join(self._records["Record/MetadataEntry@key"].drop_null().unique().to_pylist())

    @cached_property
    def _others(self) -> pa.RecordBatch:
        return self._parse(self._parser.others)["elements"]

    @cached_property
    def _children(self) -> dict[str, pa.RecordBatch]:
        return self._parse(self._parser.children)

    def _parse(self, parser: XmlToArrowParser) -> dict[str, pa.RecordBatch]:
        # xml2arrow reports bytes that are not UTF-8 as a TypeError.
        try:
            return parser.parse(self._xml)
        except (Xml2ArrowError, TypeError) as error:
            mended = _SECOND_START.sub(rb"\1endDate=", self._xml).decode(errors="replace").encode()
            if mended == self._xml:
                raise UnreadableFileError(f"its XML is damaged ({error}). Export it again.") from error
            self._xml = mended
            return self._parse(parser)


def _fields(parent: str, attributes: dict[str, list[str]]) -> list[dict[str, Any]]:
    return [
        {"name": f"{element}@{name}", "xml_path": f"{parent}/{element}/@{name}", "data_type": "Utf8", "nullable": True}
        for element, names in attributes.items()
        for name in names
    ]


def _root(attributes: dict[str, list[str]]) -> dict[str, Any]:
    return _table("elements", "/HealthData", _fields("/HealthData", attributes))


def _table(name: str, path: str, fields: list[dict[str, Any]], *deeper: str) -> dict[str, Any]:
    return {"name": name, "xml_path": path, "levels": ["row", *deeper], "fields": fields}


def _compile(tables: list[dict[str, Any]]) -> XmlToArrowParser:
    # It takes its layout only as a YAML file, and JSON is YAML.
    with tempfile.TemporaryDirectory() as folder:
        layout = Path(folder, "layout.yaml")
        layout.write_text(json.dumps({"tables": tables}))
        return XmlToArrowParser(layout)
