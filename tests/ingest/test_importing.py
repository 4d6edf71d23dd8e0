"""Imports are all or nothing, safe to repeat, independent of their order, and can be undone."""

import io
import itertools
import threading
import zipfile
from zoneinfo import ZoneInfo

import pytest

from health_agent.core.errors import HealthAgentError, UnreadableFileError
from health_agent.core.records import Rejected
from health_agent.ingest.report import Report
from tests.exports import WATCH, ago, apple, days, lifted, liftosaur, load, meal, quantity, steps, tool, weigh_in

OLDER = apple(
    steps(100, "2026-05-01 09:00"),
    weigh_in(181, "2026-06-09 07:00"),
    weigh_in(81.4, "2026-06-10 07:00"),
    steps(300, "2026-06-11 08:00"),
    weigh_in(81, "2026-06-11 07:00"),
    meal(900, "2026-06-13 12:00"),
    made="2026-06-11 09:00",
)
# From a new phone that lacks May, after the typo of 9 June was deleted and the weight of 10 June corrected.
NEWER = apple(
    steps(200, "2026-06-08 09:00"),
    weigh_in(81.9, "2026-06-10 07:00"),
    steps(300, "2026-06-11 08:00"),
    steps(5000, "2026-06-11 15:00"),
    made="2026-06-20 09:00",
)


def state(app):
    return {metric: days(app, metric) for metric in ("steps", "weight", "intake")}


def rows(app, table):
    with app.database.owner() as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def test_the_day_of_an_export_has_no_totals_but_keeps_its_weigh_in(app):
    report = load(app, OLDER)
    assert state(app) == {
        "steps": {"2026-05-01": 100},
        "weight": {"2026-06-09": 181, "2026-06-10": 81.4, "2026-06-11": 81},
        "intake": {},
    }
    assert (str(report.partial_day), report.dated_later) == ("2026-06-11", 1)


@pytest.mark.parametrize("order", sorted(set(itertools.permutations("oon"))), ids="".join)
def test_the_newer_export_wins_in_any_order(app, order):
    for which in order:
        load(app, {"o": OLDER, "n": NEWER}[which])
    assert state(app) == {
        "steps": {"2026-05-01": 100, "2026-06-08": 200, "2026-06-11": 5300},
        "weight": {"2026-06-10": 81.9},
        "intake": {},
    }
    assert rows(app, "import") == 2


def test_the_report_says_what_a_newer_export_revised(app):
    load(app, OLDER)
    report = load(app, NEWER)
    assert (report.changed_days, report.withdrawn_days) == (1, 2)


def test_undoing_brings_back_what_was_superseded(app):
    first = load(app, OLDER)
    before = state(app)
    app.importer.undo(load(app, NEWER).import_id)
    assert state(app) == before
    app.importer.undo(first.import_id)
    assert tool(app, "list_metrics")["metrics"] == []
    with pytest.raises(HealthAgentError, match="no import"):
        app.importer.undo(first.import_id)
    assert not load(app, OLDER).already_imported
    assert state(app) == before


def test_a_newer_export_stores_only_the_months_that_changed(app):
    history = [steps(1000 + n, f"{ago(n)} 09:00") for n in range(5, 360)]
    load(app, apple(*history, made=f"{ago(4)} 09:00"))
    before = rows(app, "block")
    load(app, apple(*reversed(history), steps(7, f"{ago(2)} 09:00")))
    assert (before, rows(app, "block")) == (12, 13)


def test_the_same_day_from_two_feeds_counts_once(app):
    noon = "2026-06-10 12:00"
    load(
        app,
        apple(
            meal(1800, noon),
            quantity("DietaryProtein", 90, "g", noon, source="Food App"),
            meal(1700, "2026-06-11 12:00"),
        ),
    )
    load(app, "Date,Calories\n2026-06-10,2100\n")
    assert (days(app, "intake"), days(app, "protein")) == ({"2026-06-10": 2100, "2026-06-11": 1700}, {})


def test_an_earlier_spreadsheet_can_be_brought_back(app):
    reports = [load(app, f"Date,Calories\n2026-06-10,{kcal}\n") for kcal in (2100, 1900, 2100, 2100)]
    assert [report.already_imported for report in reports] == [False, False, False, True]
    assert days(app, "intake") == {"2026-06-10": 2100}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (NEWER[:-40], "cut short"),
        (zipped({"export.xml": NEWER})[:-30], "damaged or cut short"),
        (NEWER.replace("</Record>", "", 1), "XML is damaged"),
        ("<gpx><trk/></gpx>", "neither an export"),
        (zipped({"export_cda.xml": "<ClinicalDocument/>"}), "neither an export"),
        (apple(), "no rows"),
        (apple(steps("x", "2026-06-10 09:00")), "value cannot be read"),
        (zipped({"a.csv": liftosaur(lifted("2026-06-10")), "z.xml": NEWER[:-40]}), "cut short"),
    ],
    ids=["cut xml", "cut zip", "damaged", "foreign", "foreign zip", "empty", "all rejected", "good beside bad"],
)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(app, content, cause):
    load(app, OLDER)
    before = state(app), rows(app, "block"), rows(app, "import")
    with pytest.raises(UnreadableFileError, match=f"^my export.*{cause}"):
        load(app, content, "my export")
    assert (state(app), rows(app, "block"), rows(app, "import")) == before


def test_a_zip_is_read_by_content_and_what_lies_beside_the_export_is_not_lost(app):
    members = {
        "apple_health_export/export_cda.xml": "<ClinicalDocument/>",
        "apple_health_export/导出.xml": NEWER,
        "apple_health_export/electrocardiograms/ecg.csv": "Date,Rate\n2026-06-10,512\n",
        "__MACOSX/._导出.xml": "<HealthData>",
        "lifts.csv": liftosaur(lifted("2026-06-10")),
    }
    load(app, zipped(members))
    listed = tool(app, "list_metrics")
    assert ([metric["name"] for metric in listed["metrics"]], listed["lifts"]) == (["steps", "weight"], ["Squat"])


def test_an_uncatalogued_metric_keeps_its_first_unit(app):
    load(app, apple(quantity("DistanceSwimming", 1500, "m", "2026-05-01 09:00"), made="2026-05-02 09:00"))
    report = load(
        app,
        apple(
            quantity("DistanceSwimming", 1, "km", "2026-06-01 09:00"),
            quantity("DistanceSwimming", 9, "laps", "2026-06-02 09:00"),
        ),
    )
    assert days(app, "distance_swimming") == {"2026-05-01": 1500, "2026-06-01": 1000}
    assert "already stored in m" in report.rejected[0].reason


def test_names_with_awkward_characters_are_stored_as_text(app):
    name = 'a,"b"\n\\.\n\'); DROP TABLE block; --\0'
    load(app, apple(meal(500, "2026-06-10 12:00", source="\\.", metadata={"HKFoodType": name})))
    [food] = tool(app, "get_nutrition", start="2026-06-10", end="2026-06-10")["foods"]
    assert "DROP TABLE block" in food["food"]


def test_a_reader_sees_none_of_an_import_until_it_sees_all(app):
    load(app, OLDER)
    before, during = state(app), []

    def look(doing, _):
        if doing != "Done":
            reader = threading.Thread(target=lambda: during.append(state(app)))
            reader.start()
            reader.join()

    path = app.environment.home / "export.xml"
    path.write_text(NEWER)
    app.importer.import_path(path, progress=look)
    assert during
    assert all(seen == before for seen in during)
    assert state(app) != before


def test_the_report_tells_what_was_taken_merged_and_rejected(app):
    nine = "2026-06-10 09:00"
    report = load(
        app,
        apple(steps(5, nine), steps(5, nine), steps(6, nine, source=WATCH), quantity("BodyMass", 80, "", nine)),
        "export.xml",
    )
    assert report.lines() == [
        "export.xml: Apple Health, 2026-06-10 to 2026-07-01",
        "  Taken      2 records: step count (2)",
        "  Merged     several sources, counted once: step count (2)",
        "             repeated records, dropped: 1",
        "  Held back  the totals of 2026-07-01, a day that was not over when the file was made",
        "  Rejected   BodyMass record from iPhone at 2026-06-10 09:00:00 +0000: no unit is given",
    ]


def test_many_rejected_rows_are_all_counted_but_not_all_listed():
    report = Report("log.csv", "Spreadsheet")
    for line in range(200):
        report.reject(Rejected(f"line {line}", "no date" if line % 2 else f"{line} is not a weight"))
    assert sum(rows.count for rows in report.rejected) + report.rejected_unlisted == 200
    assert len(report.lines()) < 50


def test_a_zip_of_several_files_is_known_again_and_an_empty_one_does_not_refuse_it(app):
    files = {"weight.csv": "Date,Weight (kg)\n2026-06-10,80\n", "food.csv": "Date,Calories\n2026-06-10,2000\n"}
    (path := app.environment.home / "log.zip").write_bytes(zipped(files | {"lifts.csv": liftosaur()}))
    first, again = app.importer.import_path(path), app.importer.import_path(path)
    assert [report.taken.total() for report in first] == [1, 1, 0]
    assert [report.already_imported for report in again[:2]] == [True, True]
    assert rows(app, "import") == 2


@pytest.mark.parametrize(
    "change",
    [
        lambda records: records,
        lambda records: [*records[:3], *records[4:]],
        lambda records: [*records, steps(77, "2026-03-01 00:30")],
        lambda records: [*records, steps(5, "2026-06-19 09:00", source="Zapp", device="model:Watch")],
    ],
    ids=["added to", "an old record deleted", "at the edge of a month", "a source is now a watch"],
)
def test_a_newer_export_over_an_older_gives_what_it_gives_alone(open_app, change):
    older = [steps(100 * month, f"2026-0{month}-15 09:00", f"2026-0{month}-15 09:10") for month in range(1, 7)]
    older += [steps(9, "2026-01-15 09:00", "2026-01-15 09:10", source="Zapp"), steps(1, "2026-06-16 08:00")]
    newer = apple(*change([*older, steps(700, "2026-06-16 18:00")]), made="2026-06-20 09:00")
    with open_app(zone=ZoneInfo("America/Los_Angeles")) as over, open_app(zone=over.settings.zone) as alone:
        load(over, apple(*older, made="2026-06-16 09:00"))
        load(over, newer)
        load(alone, newer)
        assert days(over, "steps") == days(alone, "steps")
        assert days(over, "steps")["2026-06-16"] == 701
