"""Which import wins, what the report says of it, and what an undo takes back."""

import json
from dataclasses import replace
from datetime import date

import pytest

from health_agent.cli import imports, parser, undo
from health_agent.core.clock import Clock
from health_agent.core.errors import HealthAgentError
from health_agent.core.records import Feed
from health_agent.ingest.ledger import FILES
from health_agent.store.overview import import_numbers
from tests.exports import TODAY, ago, apple, ate, days, lifted, liftosaur, load, sleep, steps, weigh_in, workout
from tests.ingest.test_importing import NEWER, OLDER, zipped
from tests.sources.auto_export import D1, D2, D3, D4, at, metric, night, walked
from tests.sync.phone import push_at


def numbers(app):
    with app.database.owner() as connection:
        return import_numbers(connection, FILES, None)


def said(report):
    return " ".join(" ".join(report.lines()).split())


def auto_export(*metrics, **arrays):
    return json.dumps({"data": {"metrics": metrics, **arrays}})


def load_on(app, day, content):
    (path := app.environment.home / "file.json").write_text(content)
    return replace(app.importer, clock=Clock(app.settings.zone, date.fromisoformat(day))).import_path(path)[0]


@pytest.mark.parametrize("in_the_future", [[], [steps(50, "2099-01-01 08:00")]], ids=["stamp", "stamp and rows"])
def test_an_export_stamped_in_the_future_does_not_outrank_a_later_true_one(app, in_the_future):
    wrong = apple(weigh_in(80, f"{D1} 07:00"), steps(70, f"{D2} 07:00"), *in_the_future, made="2099-01-01 09:00")
    assert "stamped 2099-01-01 09:00, which is in the future" in said(load(app, wrong))
    assert days(app, "steps") == {}
    report = load(app, apple(weigh_in(81, f"{D1} 07:00"), steps(9000, f"{D2} 07:00"), made=f"{D4} 09:00"))
    assert (days(app, "weight"), days(app, "steps"), report.outranked) == ({D1: 81}, {D2: 9000}, [])
    assert load(app, wrong).already_imported


def test_an_export_that_was_imported_while_both_clocks_were_wrong_is_redated(app):
    load_on(app, "2099-01-02", apple(weigh_in(80, f"{D1} 07:00"), made="2099-01-01 09:00"))
    report = load(app, apple(weigh_in(81, f"{D1} 07:00"), made=f"{D4} 09:00"))
    assert days(app, "weight") == {D1: 81}
    assert "Import 1 is stamped in the future" in said(report)


def test_a_push_taken_while_the_clock_was_ahead_gives_way_and_its_last_day_is_not_whole(app):
    push_at(app, "2026-08-20 12:00", walked((D1, 9000), (D2, 300)))
    assert days(app, "steps") == {D1: 9000, D2: 300}
    push_at(app, f"{D2} 13:00", walked((D1, 9500)))
    assert days(app, "steps") == {D1: 9500}


def test_a_clock_that_is_behind_redates_nothing(app):
    push_at(app, f"{D3} 08:00", walked((D1, 9000), (D2, 8000)))
    report = push_at(app, "2001-01-01 08:00", walked((D2, 8100)))
    assert (days(app, "steps"), report.notes, report.dated_later) == ({D1: 9000, D2: 8000}, [], 1)


def test_the_report_says_which_days_lose_to_a_newer_export(app):
    load(app, NEWER, "newer.xml")
    lost = "Outranked 3 of its days, 2026-06-09 to 2026-06-11, by import 1 (newer.xml), which was made later"
    assert lost in said(load(app, OLDER))


def test_the_report_says_which_days_lose_to_a_newer_file_or_a_better_route(app):
    load(app, f"Date,Steps\n{D1},1\n")
    load(app, auto_export(walked((D2, 2), ("2026-06-20", 1))), "later.json")
    report = load(app, auto_export(walked((D1, 10), (D2, 20), (D3, 30), (D4, 1))))
    assert days(app, "steps") == {D1: 1, D2: 2, D3: 30}
    assert [(one.days, str(one.span.start), one.winner) for one in report.outranked] == [
        (1, D2, "import 2 (later.json), which was made later"),
        (1, D1, "Spreadsheet, which is higher on the Priority tab"),
    ]


A, B = f"Date,Calories\n{D1},2100\n{D2},2200\n", f"Date,Calories\n{D1},1900\n"


def test_a_file_that_comes_again_after_another_stands_once_and_undoing_it_removes_it(app):
    load(app, A)
    other = load(app, B)
    again = load(app, A)
    assert (days(app, "intake"), numbers(app)) == ({D1: 2100, D2: 2200}, [again.import_id, other.import_id])
    assert "It was import 1 too" in said(again)
    app.importer.undo(again.import_id)
    assert days(app, "intake") == {D1: 1900}


def test_a_file_that_comes_again_after_one_of_other_days_is_known(app):
    load(app, A)
    load(app, f"Date,Calories\n{D3},1900\n")
    assert load(app, A).already_imported


def test_one_undo_takes_back_every_part_even_of_a_zip_that_came_again(app):
    both = zipped({"a.csv": A, "lifts.csv": liftosaur(lifted(D1))})
    load(app, both)
    other = load(app, B)
    load(app, both)
    latest, earlier = numbers(app)
    app.importer.undo(latest)
    with app.history() as history:
        assert (earlier, days(app, "intake"), len(history.sets)) == (other.import_id, {D1: 1900}, 0)
    with pytest.raises(HealthAgentError, match="no import"):
        app.importer.undo(latest + 1)


def test_two_imports_that_share_a_file_are_each_whole(app):
    older, newer = zipped({"a.csv": A}), zipped({"a.csv": A, "b.csv": f"Date,Steps\n{D1},5\n"})
    first = load(app, older)
    app.importer.undo(load(app, newer).import_id)
    assert (len(days(app, "intake")), days(app, "steps")) == (2, {})
    load(app, newer)
    app.importer.undo(first.import_id)
    assert (len(days(app, "intake")), days(app, "steps")) == (2, {D1: 5})


def test_the_commands_list_and_undo(app, monkeypatch, capsys):
    def run(*arguments):
        assert {"imports": imports, "undo": undo}[arguments[0]].run(parser().parse_args(arguments)) == 0
        return capsys.readouterr().out.splitlines()

    monkeypatch.setenv("HEALTH_AGENT_HOME", str(app.environment.home))
    monkeypatch.setenv("HEALTH_AGENT_DATABASE_URL", app.environment.database_url)
    assert run("imports") == ["Nothing is imported."]
    load(app, zipped({"a.csv": A, "lifts.csv": liftosaur(lifted(D3))}), "all.zip")
    for hour in range(10, 14):
        push_at(app, f"{D2} {hour}:00", walked((D1, hour)))
    lines = run("imports")
    assert [line.split()[0] for line in lines] == ["6", "5", "4", "1", "`health-agent"]
    assert lines[3].endswith(f"all.zip (a.csv) and 1 more: Spreadsheet, Liftosaur, {D1} to {D3}")
    assert [line.split()[0] for line in run("imports", "--all")] == ["6", "5", "4", "3", "1"]
    assert run("undo", "1")[0].startswith("Import 1 is undone.")
    assert days(app, "intake") == {}
    for number in ("1", "9" * 30):
        with pytest.raises(HealthAgentError, match=f"There is no import {number} to undo"):
            run("undo", number)


def days_file(day, count):
    return auto_export(walked((day, count)), metric("weight_body_mass", "kg", ("2026-06-09", 80)))


def test_a_days_file_is_whole_once_the_next_days_is_there(app):
    (path := app.environment.home / "days.zip").write_bytes(zipped({f"{d}.json": days_file(d, 7) for d in (D1, D2)}))
    assert [str(report.partial_day) for report in app.importer.import_path(path)] == ["None", D2]
    third = load(app, days_file(D3, 7))
    assert list(days(app, "steps")) == [D1, D2]
    app.importer.undo(third.import_id)
    assert list(days(app, "steps")) == [D1]


def test_the_next_days_file_completes_neither_one_imported_on_its_day_nor_a_longer_export(app):
    load(app, auto_export(walked(("2026-06-09", 9000), (D1, 70))))
    load_on(app, D2, days_file(D2, 70))
    load(app, days_file(D3, 70))
    assert list(days(app, "steps")) == ["2026-06-09"]


def run_at(when, minutes=30, **more):
    return {"name": "Outdoor Run", "start": at(f"{when}:00"), "end": at(f"{when}:{minutes}"), **more}


def test_auto_export_restates_only_the_workouts_that_it_has(app):
    load(app, auto_export(workouts=[run_at(f"{D1} 08"), run_at(f"{D1} 18"), run_at(f"{D2} 18")]))
    report = load(app, auto_export(workouts=[run_at(f"{D1} 08", 10), run_at(f"{D2} 18")]))
    with app.history() as history:
        assert (history.sessions["minutes"].tolist(), report.withdrawn) == ([10, 30, 30], {})


def test_the_report_names_the_workouts_nights_and_sets_that_a_newer_file_takes_out(app):
    kept = [steps(5, "2026-06-01 09:00"), workout("Running", f"{D1} 08:00", f"{D1} 09:00")]
    gone = [workout("Yoga", f"{D1} 18:00", f"{D1} 19:00"), sleep("AsleepCore", f"{D2} 23:00", f"{D3} 06:00")]
    load(app, apple(*kept, *gone, made=f"{D3} 09:00"))
    report = said(load(app, apple(*kept)))
    assert f"workouts that this newer file no longer has: 1, on {D1}" in report
    assert f"nights that this newer file no longer has: 1, on {D3}" in report
    load(app, liftosaur(*[lifted(D1)] * 3, lifted(D2)))
    assert load(app, liftosaur(lifted(D1), lifted(D2), lifted(D3))).withdrawn == {"set": [date(2026, 6, 10)] * 2}


@pytest.mark.parametrize(
    ("later", "minutes"),
    [
        (night(totalSleep=7, sleepStart=at(D2)), 480),
        (night(totalSleep=6.5, sleepStart=at(f"{D2} 00:20")), 480),
        (night(totalSleep=1, sleepEnd=at(D2)), 480),
        (night(totalSleep=7.5, sleepStart=at(f"{D1} 23:30")), 450),
    ],
    ids=["from midnight", "from after midnight", "to midnight", "corrected"],
)
def test_a_summed_night_that_is_cut_at_midnight_does_not_replace_the_whole(app, later, minutes):
    push_at(app, f"{D2} 08:00", metric("sleep_analysis", "hr", night(totalSleep=8)))
    nap = night(totalSleep=1, sleepStart=at(f"{D2} 14:00"), sleepEnd=at(f"{D2} 15:00"))
    push_at(app, f"{D3} 08:00", metric("sleep_analysis", "hr", later, nap))
    assert days(app, "sleep") == {D2: minutes}


def short_days(app):
    with app.database.owner() as connection:
        return [day for (day,) in connection.execute("SELECT day FROM feed_lost_food ORDER BY day")]


@pytest.mark.parametrize("is_snapshot", [False, True])
def test_a_lost_row_of_food_is_known_for_as_long_as_its_file_gives_the_day(app, is_snapshot):
    diary = Feed("Diary", is_snapshot, ends_mid_day=False)
    ate(app, {ago(4): 2000, ago(3): 2000}, feed=diary)
    short = ate(app, {ago(3): 1500, ago(2): 1500, ago(1): 2000}, lost=[ago(4), ago(3), ago(2), TODAY], feed=diary)
    app.save_settings(source_order=["Another"])
    assert short_days(app) == [ago(3), ago(2)]
    clean = ate(app, {ago(2): 2000}, feed=diary)
    assert short_days(app) == [ago(3)]
    app.importer.undo(clean.import_id)
    assert short_days(app) == [ago(3), ago(2)]
    app.importer.undo(short.import_id)
    assert short_days(app) == []


def test_the_same_rows_without_the_lost_one_are_news(app):
    ate(app, {ago(1): 1500}, lost=[ago(1)])
    assert not ate(app, {ago(1): 1500}).already_imported
    assert short_days(app) == []
