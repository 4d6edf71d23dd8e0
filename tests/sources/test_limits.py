"""What is far beyond any real export is refused in words, and within the memory of an ordinary import."""

import io
import json
import subprocess
import sys
import tracemalloc
import zipfile
from datetime import date

import openpyxl
import pytest

from health_agent.core.catalog import CATALOG
from health_agent.core.errors import UnreadableFileError
from health_agent.core.records import Device, Rows
from health_agent.sources import containers, limits, long_json, spreadsheet
from health_agent.sources.auto_export import FORMAT, metrics
from health_agent.sources.files import open_exports
from health_agent.sources.format import Hints
from health_agent.sources.table import forget_last_file
from health_agent.sources.wearables.reading.findings import DayFigure, rows_of
from health_agent.sync.vetting import vet_body
from tests.exports import ago, apple, days, lifted, liftosaur, load, steps
from tests.sources.auto_export import body
from tests.sources.binary_workbooks import xls, xlsb

MB = 1 << 20
READ_UNDER_A_CAP = """
import json, resource, sys
from pathlib import Path
resource.setrlimit(resource.RLIMIT_DATA, (800 << 20, 800 << 20))
from health_agent.cli import set_up_process
set_up_process()
from health_agent.core.errors import UnreadableFileError
from health_agent.sources.files import open_exports
from health_agent.sources.format import Hints
said = {}
for path in Path(sys.argv[1]).iterdir():
    try:
        with open_exports(path) as found:
            said[path.name] = f"read {sum(1 for one in found.exports for _ in one.read(Hints(), float))}"
    except UnreadableFileError as refusal:
        said[path.name] = str(refusal)
print(json.dumps(said))
"""
OPENING = '<?xml version="1.0"?>\n<HealthData>\n'


def padded(start, megabytes):
    def write(path):
        with path.open("w") as file:
            file.write(start)
            # Sparse, so it takes no room on the disk.
            file.truncate(megabytes * MB)

    return write


def text(make):
    return lambda path: path.write_text(make())


def zip_bomb(path, name="export.xml", megabytes=40):
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=6) as archive,
        archive.open(name, "w") as member,
    ):
        for _ in range(megabytes):
            member.write(b" " * MB)


def stray_cell(path, at="XFD1048576"):
    book = openpyxl.Workbook()
    book.active.append(["Date", "Weight (kg)"])
    book.active.append(["2026-06-10", 80])
    book.active[at] = 1
    book.save(whole := io.BytesIO())
    path.write_bytes(whole.getvalue())


def stray_cell_in_an_open_document(path):
    cell = '<table:table-cell office:value-type="float" office:value="1"/>'
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr(
            "content.xml",
            f"<table:table><table:table-row>{cell}</table:table-row>"
            '<table:table-row table:number-rows-repeated="999998"><table:table-cell/></table:table-row>'
            f'<table:table-row><table:table-cell table:number-columns-repeated="18"/>{cell}</table:table-row>',
        )


def laughs():
    entities = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))
    return f'<!DOCTYPE HealthData [<!ENTITY e0 "ha">{entities}]><HealthData><Record type="&e9;"/></HealthData>'


CASES = {
    "vast.xml": (padded(OPENING, 33 * 1024), "limit for such a file is 32,768 MB"),
    "one_element.xml": (padded(OPENING + '<Record type="', 100), "an element of over"),
    "laughs.xml": (text(laughs), "damaged"),
    "deep.xml": (text(lambda: OPENING + "<a>" * 2_000_000 + "</HealthData>"), "damaged"),
    "vast.json": (padded('{"data": {"metrics": [', 257), "limit for such a file is 256 MB"),
    "deep.json": (text(lambda: '{"data": {"metrics": ' + "[" * 10 * MB), "nested"),
    "vast.csv": (padded("Date,Weight (kg)\n" + "2026-06-10,80\n" * 5000, 65), "limit for such a file is 64 MB"),
    "vast_export.csv": (padded("Date/Time,Step Count (count)\n" + "2026-06-10 09:00:00,5\n" * 5000, 250), "is 64 MB"),
    "bomb.zip": (zip_bomb, "200 times its size"),
    "bomb.xlsx": (lambda path: zip_bomb(path, "xl/sharedStrings.xml", 257), "unpacks to over 256 MB"),
    "stray_cell.xlsx": (stray_cell, "stray cell"),
    "nearer_stray_cell.xlsx": (lambda path: stray_cell(path, "S1000000"), "stray cell"),
    "stray_cell.ods": (stray_cell_in_an_open_document, "stray cell"),
    "stray_cell.xls": (lambda path: path.write_bytes(xls(65_535, 255)), "stray cell"),
    "longer_with_a_stray_cell.xls": (lambda path: path.write_bytes(xls(65_535, 255, days=300)), "stray cell"),
    "stray_cell.xlsb": (lambda path: path.write_bytes(xlsb(999_999, 50)), "stray cell"),
    "near_cell.xls": (lambda path: path.write_bytes(xls(65_535, 1)), "read "),
    "near_cell.xlsb": (lambda path: path.write_bytes(xlsb(999_999, 1)), "read "),
    "long_item.json": (text(lambda: '{"data": {"metrics": ["' + "a" * 9 * MB + '"]}}'), "an item of over 8 MB"),
    "many_objects.json": (text(lambda: '{"nextDay": 1, "history": [' + "{}," * 2_000_000 + "{}]}"), "too long to read"),
    "long_list.json": (text(lambda: json.dumps({"data": {"workouts": [0] * 300_001}})), "one file is 300,000"),
    "stray_cell_under_the_limit.xlsx": (lambda path: stray_cell(path, "T199999"), "read "),
}


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    for name, (write, _) in CASES.items():
        write(folder / name)
    done = subprocess.run([sys.executable, "-c", READ_UNDER_A_CAP, folder], capture_output=True, text=True)
    for path in folder.iterdir():
        path.unlink()
    assert done.returncode == 0, done.stderr[-500:]
    return json.loads(done.stdout)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a memory cap and sparse files")
@pytest.mark.parametrize("name", CASES)
def test_it_is_read_or_refused_under_a_memory_cap(said, name):
    assert CASES[name][1] in said[name]


def minute(n):
    return f"{ago(1 + n // 1440)} {n // 60 % 24:02}:{n % 60:02}:00"


def food(n):
    return f"{ago(n // 20)},{n % 24}:00,Rolled oats {n % 50},cup,1,{n % 300}.5,7.25,9.75,3.25"


MACROS = "Calories (kcal),Fat (g),Carbs (g),Protein (g)"
# Titles, a row by its number, and the most bytes of memory that one more row may take.
LONG_TABLES = {
    "three short cells": ("Date,Food,Calories (kcal)", lambda n: f"{ago(n // 200)},Oats,{n % 20}", 170),
    "a sheet of foods": (f"Date,Time,Food,Size,Qty,{MACROS}", food, 350),
    "MacroFactor's foods": (f"Date,Time,Food Name,Serving Size,Serving Qty,{MACROS}", food, 350),
    "one total again and again": (f"Date,{MACROS}", lambda n: f"{ago(n // 200)},2000,70,200,150", 170),
    "Health Auto Export by the minute": (
        "Date/Time,Active Energy (kcal),Step Count (count)",
        lambda n: f"{minute(n)},1.5,30",
        350,
    ),
}


@pytest.mark.parametrize("name", LONG_TABLES)
def test_a_long_table_keeps_no_object_for_each_row(tmp_path, monkeypatch, name):
    """Beside the libraries' 170 MB, a million rows of 170 bytes stay under 400 MB."""
    titles, row, most_bytes = LONG_TABLES[name]

    def peak(rows, is_traced=True):
        (path := tmp_path / "log.csv").write_text("\n".join([titles, *map(row, range(rows))]))
        with open_exports(path) as found:
            forget_last_file()
            if is_traced:
                tracemalloc.start()
            assert sum(len(one.table) for one in found.exports[0].read(Hints(), float) if isinstance(one, Rows))
            most = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        return most

    monkeypatch.setattr(long_json, "_ITEMS_IN_A_RUN", 50)
    # What is remembered of cells, up to a fixed number, is not counted.
    peak(3000, is_traced=False)
    assert peak(3000) - peak(1500) < 1500 * most_bytes


def by_the_minute(name, unit, count):
    rows = [{"date": f"{minute(n)} -0500", "qty": 70 + n / 8, "source": "Apple Watch|iPhone"} for n in range(count)]
    return {"data": rows, "units": unit, "name": name}


def read_export(data):
    return list(FORMAT.read(io.BytesIO(data), Hints()))


@pytest.mark.parametrize("take", [read_export, lambda data: vet_body(data, {"automation-period": "Since Last Sync"})])
def test_an_export_or_push_by_the_minute_is_read_in_twice_its_size(monkeypatch, take):
    def peak(rows):
        entries = [by_the_minute("step_count", "count", rows)] * 3 + [by_the_minute("weight_body_mass", "kg", 1)]
        data = json.dumps({"data": {"metrics": entries}}).encode()
        tracemalloc.start()
        assert take(data)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most, len(data)

    monkeypatch.setattr(long_json, "_CHUNK", 4096)
    # Dates that were read are remembered, up to a fixed number.
    read_export(json.dumps({"data": {"metrics": [by_the_minute("step_count", "count", 3000)]}}).encode())
    (less, smaller), (more, larger) = peak(1500), peak(3000)
    assert more - less < 2 * (larger - smaller)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("chunk", [1, 7, 64])
def test_json_in_stretches_is_read_or_faulted_as_if_it_were_whole(monkeypatch, chunk, encoding):
    def outcome(read, text):
        try:
            return read(text.encode(encoding))
        except ValueError as fault:
            return str(fault)

    monkeypatch.setattr(long_json, "_CHUNK", chunk)
    whole = '{"a": 0, "b": [{"手表": [1.5e+3, -20, null], "c": {}},\r\n [], "\\u00e9\\"😀"],\n "a": [true, 12345.678]} '
    cuts = range(len(whole) + 1)
    for damaged in [whole[:n] for n in cuts] + [whole[:n] + "," + whole[n:] for n in cuts]:
        in_stretches = outcome(lambda data: long_json.dumps(long_json.load(io.BytesIO(data))), damaged)
        assert in_stretches == outcome(lambda data: json.dumps(json.loads(data, parse_int=float)), damaged)


def test_a_bad_byte_is_placed_from_the_start_of_the_file():
    with pytest.raises(UnreadableFileError, match="byte 0xff in position 600022"):
        read_export(b'{"data": {"metrics": [' + b" " * 600_000 + b"\xff]}}")


def test_long_lists_give_the_same_rows_and_the_same_push(monkeypatch):
    run = {"name": "Run", "start": f"{ago(1)} 07:00:00 -0500", "end": f"{ago(1)} 07:30:00 -0500"}
    run |= {"avgHeartRate": {"qty": 99, "units": "bpm"}, "heartRateData": [{"date": run["end"]}] * 5}
    entries = [by_the_minute("step_count", "count", 20), by_the_minute("weight_body_mass", "kg", 5), {"name": [1] * 50}]
    data = json.dumps({"data": {"workouts": [run], "metrics": entries, "ecg": [{}] * 50}}).encode()
    headers = {"automation-period": "Since Last Sync"}
    whole = read_export(data), vet_body(data, headers)
    monkeypatch.setattr(long_json, "_CHUNK", 16)
    assert (read_export(data), vet_body(data, headers)) == whole


def test_a_metric_of_too_many_rows_or_foods_is_refused_and_nothing_is_kept(app, monkeypatch):
    monkeypatch.setattr(metrics, "MOST_ROWS_OF_A_METRIC", 10)
    with pytest.raises(UnreadableFileError, match="11 rows of step count, and the limit for one file is 10"):
        load(app, body(by_the_minute("weight_body_mass", "kg", 10), by_the_minute("step_count", "count", 11)))
    assert days(app, "weight") == {}
    monkeypatch.setattr(limits, "MOST_LABELS", 5)
    foods = [{"date": "2026-06-10", "qty": 100, "foodType": f"Food {n}"} for n in range(6)]
    with pytest.raises(UnreadableFileError, match="over 5 foods or sources"):
        load(app, body({"name": "dietary_energy", "units": "kcal", "data": foods}))


def test_a_sheet_that_is_handed_on_in_pieces_keeps_each_food_with_its_figure(monkeypatch):
    monkeypatch.setattr(spreadsheet, "ROWS_HANDED_ON_AT_ONCE", 2)
    eaten = [("Oats", 300), ("Rice", 500), ("Beef", 700), ("Pear", 100), ("Fish", 400)]
    sheet = "Date,Food,Calories (kcal)\n" + "".join(f"2026-06-10,{food},{kcal}\n" for food, kcal in eaten)
    pieces = [one.table for one in spreadsheet.read(io.BytesIO(sheet.encode()), Hints()) if isinstance(one, Rows)]
    assert len(pieces) == 3
    assert [(row["food"], row["value"]) for piece in pieces for row in piece.to_pylist()] == eaten


def test_a_table_is_too_long_sooner_if_its_cells_all_differ(app, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_BYTES", 27_000)
    assert load(app, "Date,Mood\n" + "".join(f"2026-06-10,{n % 2}\n" for n in range(100))).taken
    with pytest.raises(UnreadableFileError, match="too long to read at once"):
        load(app, "Date,Mood\n" + "".join(f"2026-06-10,{n}\n" for n in range(100)))


def test_a_table_of_too_many_misfits_is_refused_with_their_fault(app, monkeypatch):
    monkeypatch.setattr(limits, "MOST_MISFITS", 3)
    sheet = "Date,Weight (kg)\n2026-06-09,80\n"
    assert load(app, sheet + "2026-06-10,80,5\n" * 3).rejected_count == 3
    with pytest.raises(UnreadableFileError, match=r"over 3 of its rows do not fit its titles\. On line 6, it has more"):
        load(app, sheet + "2026-06-10,80,5\n" * 4)


def test_a_lifting_log_of_too_many_sets_is_refused(app, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SETS", 3)
    assert load(app, liftosaur(*[lifted("2026-06-10")] * 3)).taken
    with pytest.raises(UnreadableFileError, match="over 3 sets"):
        load(app, liftosaur(*[lifted("2026-06-10")] * 4))


def test_a_makers_export_of_too_many_figures_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MOST_FINDINGS", 3)
    figures = [DayFigure(CATALOG["steps"], date(2026, 6, day), 9000) for day in range(1, 5)]
    assert list(rows_of(iter(figures[:3] * 2), "Ring", Device.WATCH))
    with pytest.raises(UnreadableFileError, match="over 3 daily figures"):
        list(rows_of(iter(figures), "Ring", Device.WATCH))


def test_endless_names_of_sources_are_refused_and_nothing_is_kept(app):
    with pytest.raises(UnreadableFileError, match="over 1,000 sources"):
        load(app, apple(*(steps(1, "2026-06-10 09:00", source=f"App {n}") for n in range(1001))))
    assert days(app, "steps") == {}


def test_a_folder_of_too_many_files_is_refused_and_a_link_in_a_circle_is_not_followed(app, tmp_path, monkeypatch):
    (tmp_path / "export.xml").write_text(apple(steps(1200, "2026-06-10 09:00")))
    (tmp_path / "again").symlink_to(tmp_path)
    assert len(app.importer.import_path(tmp_path)) == 1
    monkeypatch.setattr(containers, "MOST_FILES", 0)
    with pytest.raises(UnreadableFileError, match="Choose the export itself"):
        app.importer.import_path(tmp_path)
