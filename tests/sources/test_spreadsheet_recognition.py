"""Which files are taken for a person's own spreadsheet."""

import zipfile
from datetime import date

import pytest

from health_agent.core.errors import UnreadableFileError
from health_agent.sources import spreadsheet
from health_agent.sources.files import open_exports
from health_agent.sources.format import Hints
from tests.sources.sheets import values, workbook

LIFTS = "Date,Exercise,Sets,Reps,Weight (kg)\n2026-06-13,Squat,3,5,100\n"


@pytest.mark.parametrize(
    ("content", "what"),
    [
        ("MAC address,Association date,Latitude,Longitude\n00:24,2026-06-13,48.1,11.5\n", "a list of places"),
        (LIFTS, "a lifting log"),
        ("Activity Type,Date,Calories\nRunning,2026-06-13,500\n", "a list of workouts"),
        ("Date,Exercise,Duration (min),Calories\n2026-06-13,Run,30,300\n", "a list of workouts"),
        ("Remember the date of the next weigh-in.\n", "a column of dates"),
        ("", "empty"),
    ],
    ids=lambda given: given if len(given) < 25 else "",
)
def test_what_only_looks_like_a_spreadsheet_is_refused_by_name(tmp_path, content, what):
    (path := tmp_path / "file").write_bytes(content.encode())
    with pytest.raises(UnreadableFileError, match=what), open_exports(path):
        pass


def test_a_zip_gives_its_spreadsheets_and_names_the_rest(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "all.zip", "w") as archive:
        archive.writestr("log.xlsx", workbook(Days=[["Date", "Steps"], [date(2026, 6, 13), 9000]]))
        archive.writestr("lifts.csv", LIFTS)
        with archive.open("plan.docx", "w") as file, zipfile.ZipFile(file, "w") as document:
            document.writestr("[Content_Types].xml", "<Types/>")
    with open_exports(path) as found:
        [export] = found.exports
        assert values(export.read(Hints(), lambda _: None)) == {"steps": [9000]}
        assert found.passed_over == {"all.zip (lifts.csv)": "a lifting log", "all.zip (plan.docx)": None}


@pytest.mark.parametrize("padding", range(3))
@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_long_file_is_recognised_wherever_its_head_ends(tmp_path, encoding, padding):
    text = "日期,步数,备注\n" + " " * padding + f"2026-06-13,9000,{'今天走了很多路' * 300}\n" * 20
    (path := tmp_path / "log.csv").write_bytes(text.encode(encoding))
    with open_exports(path) as found:
        assert found.exports[0].feed is spreadsheet.FORMAT.feed
