"""<Record type="HKQuantityTypeIdentifierStepCount" sourceName="iPhone" unit="count" startDate=… value="50"/>"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from health_agent.core.catalog import ROUNDING_BY_FOOD, Metric, metric_name
from health_agent.core.records import SAMPLES, SLEEP_SERIES, TAG_SERIES, About, Reading, Rejected, Rows, Skipped
from health_agent.core.units import UnitError, convert
from health_agent.sources import healthkit
from health_agent.sources.apple.attributes import instants, numbers, source_name, utc_offsets
from health_agent.sources.apple.xml import Piece
from health_agent.sources.limits import refuse_endless_names

_STAGE_NAMES, _STAGE_CODES = pa.array(healthkit.STAGES), pa.array(map(float, healthkit.STAGES.values()))
_FLOW_NAMES, _FLOW_CODES = pa.array(list(healthkit.FLOWS)), pa.array(healthkit.FLOWS.values())


def read_samples(piece: Piece) -> Reading:
    for records in _alike(piece.elements("Record"), "type", "sourceName", "unit"):
        yield from _read_alike(piece, records)


def _alike(records: pa.RecordBatch, *attributes: str) -> Iterator[pa.RecordBatch]:
    group = np.zeros(len(records), np.int64)
    for attribute in attributes:
        # Records come in long runs of one kind, and comparing is quicker than hashing.
        runs = pc.run_end_encode(records[attribute])
        encoded, lengths = runs.values.dictionary_encode(null_encoding="encode"), np.diff(runs.run_ends, prepend=0)
        group = group * len(encoded.dictionary) + np.repeat(encoded.indices.to_numpy(), lengths)
    if group.any():
        order = np.argsort(group, kind="stable")
        records, group = records.take(order), group[order]
    starts = np.flatnonzero(np.diff(group, prepend=-1))
    refuse_endless_names(len(starts))
    for start, end in pairwise([*starts, len(records)]):
        yield records.slice(start, end - start)


def _read_alike(piece: Piece, records: pa.RecordBatch) -> Reading:
    identifier, unit = records["type"][0].as_py() or "", records["unit"][0].as_py() or ""
    source = source_name(records["sourceName"][0].as_py())
    kind = identifier.removeprefix(healthkit.QUANTITY).removeprefix(healthkit.CATEGORY)

    def rejected(which: pa.RecordBatch, reason: str) -> Rejected:
        when = which["startDate"][0].as_py() or "no date"
        return Rejected(f"{kind or 'a'} record from {source} at {when}", reason, len(which))

    if kind in healthkit.SPELLS:
        for n, record in enumerate(records.to_pylist()):
            spell = healthkit.spell_of(kind, record["startDate"] or "", record["endDate"] or "")
            yield About(profile=spell) if spell else rejected(records.slice(n, 1), "its date cannot be read")
        return

    start = instants(records["startDate"])
    seconds = pc.subtract(instants(records["endDate"]), start)
    try:
        measured = _measure(identifier, unit, records["value"], seconds)
    except UnitError as error:
        yield rejected(records, str(error))
        return
    if not measured:
        yield Skipped(f"{kind or 'untyped'} records", len(records))
        return
    series, value = measured

    checks = {
        "its date cannot be read": pc.is_valid(seconds),
        "it ends before it starts": pc.greater_equal(seconds, 0),
        "it lasts for weeks": pc.less_equal(seconds, healthkit.LONGEST_SECONDS),
        "its value cannot be read": pc.is_valid(value),
        "its value is negative": pc.greater_equal(value, -np.inf if healthkit.may_be_negative(series) else 0.0),
    }
    good = np.ones(len(records), bool)
    for reason, passes in checks.items():
        failing = good & ~passes.fill_null(False).to_numpy(zero_copy_only=False)
        if failing.any():
            yield rejected(records.filter(pa.array(failing)), reason)
            good &= ~failing

    def metadata(key: str) -> pa.Array:
        return piece.metadata("Record", records["row"], key)

    is_food, nothing = isinstance(series, Metric) and series.rule == "food", pa.nulls(len(records), pa.string())
    columns = {
        "start": start,
        "seconds": seconds,
        "utc_offset": utc_offsets(metadata("HKTimeZone"), start),
        "value": value,
        "typed_in": pc.equal(metadata("HKWasUserEntered"), "1").fill_null(False),
        "food": metadata("HKFoodType") if isinstance(series, Metric) and series.name in ROUNDING_BY_FOOD else nothing,
        "entry": pc.coalesce(metadata("HKMetadataKeySyncIdentifier"), metadata("HKExternalUUID"))
        if is_food
        else nothing,
    }
    table = pa.table(columns, SAMPLES)
    table = table if good.all() else table.filter(good)
    yield Rows(series, source, healthkit.day_by_day(table.to_pylist()) if series == healthkit.PERIOD_SERIES else table)


def _measure(identifier: str, unit: str, text: pa.Array, seconds: pa.Array) -> tuple[Metric | str, pa.Array] | None:
    """The series that some records belong to and their values, or None for a type that holds no quantity."""
    if identifier.startswith(healthkit.QUANTITY) and metric_name(identifier.removeprefix(healthkit.QUANTITY)):
        if not unit:
            raise UnitError("no unit is given")
        unit, factor = healthkit.plain_unit(unit)
        metric = healthkit.metric_of(identifier, unit)
        values = convert(numbers(text).to_numpy(zero_copy_only=False) * factor, unit, metric.unit)
        return metric, pa.array(values, mask=np.isnan(values))
    match identifier.removeprefix(healthkit.CATEGORY):
        case "SleepAnalysis":
            return SLEEP_SERIES, _STAGE_CODES.take(pc.index_in(text, _STAGE_NAMES))
        case "MenstrualFlow":
            # iOS 18 renamed the values.
            flows = pc.replace_substring_regex(text, "^HKCategoryValue(MenstrualFlow|VaginalBleeding)", "")
            return healthkit.PERIOD_SERIES, _FLOW_CODES.take(pc.index_in(flows, _FLOW_NAMES))
        case "MindfulSession":
            return healthkit.MINDFUL_MINUTES, pc.divide(seconds.cast(pa.float64()), 60)
        case "AppleStandHour":
            return healthkit.STAND_HOURS, pc.ends_with(text, "Stood").cast(pa.float64())
        case kind if kind in healthkit.NOTIFICATIONS:
            return TAG_SERIES + healthkit.NOTIFICATIONS[kind], pa.repeat(1.0, len(text))
    return None
