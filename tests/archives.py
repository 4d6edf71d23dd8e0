"""Makers' files and archives for tests. An archive is a dict of contents by path; a list or dict is written as JSON."""

import csv
import io
import itertools
import json
import struct
import zipfile
import zlib
from dataclasses import replace

import openpyxl
import pyzipper

from health_agent.core.records import Rows
from health_agent.ingest.spool import in_order
from health_agent.sources.files import open_exports
from health_agent.sources.format import Hints

_numbers = itertools.count()


def table(*rows, separator=","):
    """Delimited text from dicts. A title that a row lacks is a blank cell."""
    writer = csv.DictWriter(text := io.StringIO(), {title: 0 for row in rows for title in row}, delimiter=separator)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def as_bytes(content):
    content = content if isinstance(content, str | bytes) else json.dumps(content)
    return content if isinstance(content, bytes) else content.encode()


def folder(path, files):
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(as_bytes(content))
    return path


def zipped(path, files, password=None):
    """With a password, it is locked with AES."""
    with pyzipper.AESZipFile(path, "w", zipfile.ZIP_DEFLATED, encryption=password and pyzipper.WZ_AES) as archive:
        archive.setpassword(password and password.encode())
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return path


def zipped_the_old_way(path, name, content, password):
    """One file under PKWARE's first cipher, which no library here writes."""
    data, keys = as_bytes(content), [0x12345678, 0x23456789, 0x34567890]

    def stir(byte):
        keys[0] = zlib.crc32(bytes([byte]), keys[0] ^ 0xFFFFFFFF) ^ 0xFFFFFFFF
        keys[1] = ((keys[1] + (keys[0] & 255)) * 134775813 + 1) & 0xFFFFFFFF
        keys[2] = zlib.crc32(bytes([keys[1] >> 24]), keys[2] ^ 0xFFFFFFFF) ^ 0xFFFFFFFF

    for byte in password.encode():
        stir(byte)
    crc, locked = zlib.crc32(data), bytearray()
    for byte in bytes(11) + bytes([crc >> 24]) + data:
        locked.append(byte ^ ((keys[2] | 2) * ((keys[2] | 2) ^ 1) >> 8) & 255)
        stir(byte)
    entry = struct.pack("<5H3L2H", 20, 1, 0, 0, 33, crc, len(locked), len(data), len(name), 0)
    member = b"PK\3\4" + entry + name.encode() + locked
    listing = b"PK\1\2\x14\0" + entry + bytes(14) + name.encode()
    path.write_bytes(member + listing + b"PK\5\6" + struct.pack("<4H2LH", 0, 0, 1, 1, len(listing), len(member), 0))
    return path


def load_archive(app, files, **hints):
    """Import a zip of these files, and return the last report."""
    path = zipped(app.environment.home / f"export{next(_numbers)}.zip", files, hints.get("password"))
    return app.importer.import_path(path, Hints(**hints))[-1]


def saved_again(text):
    """A comma-separated table as people and spreadsheet programs save it, by the name of the change."""
    rows = list(csv.reader(io.StringIO(text)))

    def written(rows, separator=","):
        csv.writer(out := io.StringIO(), delimiter=separator).writerows(rows)
        return out.getvalue()

    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([float(cell) if cell.replace(".", "", 1).isdigit() else cell or None for cell in row])
    book.save(workbook := io.BytesIO())
    return {
        "semicolons": written(rows, ";"),
        "tabs in UTF-16": written(rows, "\t").encode("utf-16"),
        "upper case": written([[title.upper() for title in rows[0]], *rows[1:]]),
        "a title and empty rows": written([["My export"], [], rows[0], [], *rows[1:], [""] * len(rows[0])]),
        "rows reversed": written([rows[0], *rows[:0:-1]]),
        "workbook": workbook.getvalue(),
    }


def stored(app):
    """Every day's values, sessions and tags, to compare two imports by."""
    with app.history() as history:
        metrics = {name: history.days(name)["value"].round(3).to_dict() for name in history.coverage}
        return metrics, history.sessions.to_csv(), {name: tag.days.to_dict() for name, tag in history.tags.items()}


def read_from_a_zip(folder, content):
    """All that the importer is given, with the rows in one order."""
    with open_exports(zipped(folder / f"export{next(_numbers)}.zip", {"file.csv": content})) as found:
        items = [(one.feed, item) for one in found.exports for item in one.read(Hints(), float)]
    return found.refused, sorted(
        repr((feed, replace(item, table=in_order(item.table).to_pylist()) if isinstance(item, Rows) else item))
        for feed, item in items
    )


def assert_survives_saving(open_app, text):
    with open_app() as app:
        report = load_archive(app, {"file.csv": text})
        expected, as_read = stored(app), read_from_a_zip(app.environment.home, text)
        assert expected[0] or expected[2] or expected[1].count("\n") > 1
        assert not report.rejected
        for change, content in saved_again(text).items():
            # The same rows are stored the same, and storing takes most of the time.
            if read_from_a_zip(app.environment.home, content) != as_read:
                app.importer.undo(report.import_id)
                report = load_archive(app, {"file.csv": content})
                assert (stored(app), report.rejected) == (expected, []), change
