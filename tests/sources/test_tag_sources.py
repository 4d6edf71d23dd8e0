"""Tags from files: a spreadsheet's columns of answers and words, and menstrual flow."""

import json
from datetime import date
from zoneinfo import ZoneInfo

import pytest

from health_agent.core.records import TAG_SERIES, Rejected, Rows, Skipped
from tests.exports import ago, apple, days, element, load, tags
from tests.sources.sheets import only, read, workbook


def sheet(title, cells):
    """`cells` are those of 1 June and the days after, separated by bars."""
    rows = [f'2026-06-{n:02},{9000 + n},"{cell}"' for n, cell in enumerate(cells.split("|"), 1)]
    return "\n".join([f"Date,Steps,{title}", *rows])


def answers(items):
    """Each tag's days from 1 June: y, n, or a dot for unknown."""
    found = {}
    for rows in only(Rows, items):
        if isinstance(rows.series, str):
            said = {
                row["start"] // 86_400 - (date(2026, 6, 1) - date(1970, 1, 1)).days: "ny"[int(row["value"])]
                for row in rows.table.to_pylist()
            }
            found[rows.series.removeprefix(TAG_SERIES)] = "".join(said.get(n, ".") for n in range(max(said) + 1))
    return found


@pytest.mark.parametrize(
    ("title", "cells", "expected"),
    [
        ("Alcohol", "yes||No|YES", {"alcohol": "y.ny"}),
        ("Sick?", "y|n|-|n/a|?|N", {"illness": "yn...n"}),
        ("Late meal (Y/N)", "TRUE|FALSE", {"late_meal": "yn"}),
        ("是否喝酒", "是|否||有|无", {"alcohol": "yn.yn"}),
        ("Sauna", "x||X", {"sauna": "y.y"}),
        ("Sauna", "✔️|x|✗|✓", {"sauna": "ynny"}),
        ("Sauna", "yes|x|no", {"sauna": "y.n"}),
        ("Sauna", "no|no", {"sauna": "nn"}),
        ("Sauna?", "1|0||1", {"sauna": "yn.y"}),
        ("Travel", "1|0", {"travel": "yn"}),
        ("Goal met (yes/no)", "yes|no", {"goal_met": "yn"}),
        ("Period", "heavy|Light|spotting|none", {"period": "yynn"}),
        ("Period", "cut|cut|bulk|bulk", {"period_cut": "yynn", "period_bulk": "nnyy"}),
        ("Shift", "Day|night||day|Night|none", {"shift_day": "yn.ynn", "shift_night": "ny.nyn"}),
        ("Alcohol", "no|no|no|beer|beer", {"alcohol_beer": "nnnyy"}),
        ("Tags", "sick|travel, sick||travel", {"illness": "yy.n", "travel": "ny.y"}),
        ("心情", "好|差|好|差", {"心情_好": "ynyn", "心情_差": "nyny"}),
    ],
)
def test_answers_and_repeated_words_become_tags_and_a_blank_is_unknown(title, cells, expected):
    items = read(sheet(title, cells))
    assert answers(items) == expected
    assert not only(Rejected, items) + only(Skipped, items)


@pytest.mark.parametrize(
    ("title", "cells"),
    [
        ("Notes", "tired|tired|ok|ok"),
        ("How it went", "tired|great run|sore knee|tired|busy"),
        ("How it went", "Slept badly, and ate far too much.|Slept badly, and ate far too much.|ok|ok"),
        ("DoW", "Mon|Tue|Mon|Tue"),
        ("Meal", "lunch|dinner|lunch|dinner"),
        ("Who", "Me|me|Me"),
        ("Bedtime", "11pm|11pm|10pm|10pm"),
        ("Target met", "yes|no"),
        ("intake flag", "half_logged||half_logged"),
        ("Calories", "x|x"),
        ("Mood", "x|x|x|4"),
        ("Symptoms", "none|none"),
        ("Alcohol", "0|1|0"),
        ("Travel", "0|1|0|35"),
    ],
)
def test_free_text_figures_and_what_describes_the_row_are_no_tags(title, cells):
    assert answers(read(sheet(title, cells))) == {}


def test_a_stray_answer_is_reported_and_its_day_stays_unknown():
    items = read(sheet("Alcohol", "yes|a bit|no"))
    assert answers(items) == {"alcohol": "y.n"}
    assert only(Rejected, items) == [Rejected('line 3, column "Alcohol"', '"a bit" is neither yes nor no')]


def test_a_yes_on_any_row_of_a_day_counts_and_a_second_column_of_a_tag_does_not():
    items = read("Date,Calories,Alcohol,Booze\n2026-06-01,500,yes,no\n2026-06-01,900,no,no\n2026-06-02,700,no,yes\n")
    assert answers(items) == {"alcohol": "yn"}
    assert only(Skipped, items) == [Skipped('the column "Booze", a second one of its tag')]


def test_unticked_boxes_on_days_not_yet_filled_in_are_no_answers():
    filled = [(9000, True), (None, False), (8000, False), (None, False), (None, False)]
    rows = [[date(2026, 6, n), *cells] for n, cells in enumerate(filled, 1)]
    assert answers(read(workbook(Log=[["Date", "Steps", "Sauna"], *rows]))) == {"sauna": "ynn"}


def test_the_report_names_the_tags_and_an_undo_takes_them_back(app):
    load(app, f"Date,Alcohol\n{ago(3)},yes\n{ago(2)},no\n")
    report = load(app, f"Date,Steps,Drank,Late meal\n{ago(3)},9000,,y\n{ago(2)},8000,y,n\n")
    assert "  Tags       alcohol, late meal" in report.lines()
    assert tags(app) == {"alcohol": {ago(3): True, ago(2): True}, "late_meal": {ago(3): True, ago(2): False}}
    app.importer.undo(report.import_id)
    assert tags(app) == {"alcohol": {ago(3): True, ago(2): False}}
    assert days(app, "steps") == {}


def flow(value, start, end=None):
    kind = "HKCategoryTypeIdentifierMenstrualFlow"
    return element("Record", start, end, "Health", type=kind, value=f"HKCategoryValue{value}")


def test_apples_menstrual_flow_is_the_period_tag(app):
    report = load(
        app,
        apple(
            flow("MenstrualFlowHeavy", f"{ago(9)} 12:00"),
            flow("VaginalBleedingUnspecified", f"{ago(8)} 00:00", f"{ago(7)} 00:00"),
            flow("VaginalBleedingNone", f"{ago(5)} 12:00"),
            flow("MenstrualFlowOdd", f"{ago(4)} 12:00"),
        ),
    )
    assert tags(app) == {"period": {ago(9): True, ago(8): True, ago(5): False}}
    assert [rows.reason for rows in report.rejected] == ["its value cannot be read"]
    load(app, apple(flow("MenstrualFlowHeavy", f"{ago(9)} 12:00"), made=f"{ago(0)} 10:00"))
    assert tags(app) == {"period": {ago(9): True}}


@pytest.mark.parametrize(("start", "end"), [("05-30 00:00", "06-03 00:00"), ("05-30 20:00", "06-02 08:00")])
def test_a_whole_period_in_one_sample_tags_each_of_its_days(open_app, start, end):
    with open_app(zone=ZoneInfo("Asia/Shanghai")) as app:
        load(app, apple(flow("MenstrualFlowMedium", f"2026-{start}:00 +0800", f"2026-{end}:00 +0800")))
        assert tags(app) == {"period": dict.fromkeys(map(ago, (32, 31, 30, 29)), True)}


def test_auto_exports_menstrual_flow_is_the_period_tag(app):
    said = [(6, "Menstrual Flow", "Light"), (5, "Menstrual Flow", "None"), (4, "Menstrual Flow", 7)]
    said += [(3, "Ovulation Test Result", "Positive"), (2, "Menstrual Flow", "Heavy")]
    entries = [{"start": f"{ago(n)} 00:00:00 +1000", "name": name, "value": value} for n, name, value in said]
    report = load(app, json.dumps({"data": {"cycleTracking": entries}}))
    assert tags(app) == {"period": {ago(6): True, ago(5): False, ago(2): True}}
    assert (report.rejected_count, report.skipped.total()) == (1, 1)
