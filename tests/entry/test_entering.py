"""Typing values in, over several days and beside files."""

from datetime import date
from zoneinfo import ZoneInfo

import pytest

from health_agent.backup.export import days_as_csv
from health_agent.coach.arbiter import advice_of
from health_agent.coach.board import Facts
from health_agent.coach.nudges.stale_data import REFRESH
from health_agent.core.errors import HealthAgentError
from health_agent.core.window import Window
from health_agent.entry.checks import DoubtfulEntryError
from health_agent.entry.notebook import Notebook
from health_agent.entry.reading import Entry, read_day, read_entry
from health_agent.findings.daily import days_of
from health_agent.store.choices import lapsed_marks
from health_agent.store.imports import feed_names
from tests.exports import TODAY, ago, apple, days, load, meal, quantity, steps, tags, weigh_in

YESTERDAY = str(ago(1))


def enter(app, days_ago=1, tags=(), is_confirmed=False, **amounts):
    receipt = Notebook(app).save(read_entry(ago(days_ago), amounts, tags), is_confirmed)
    return " ".join([receipt.done, *receipt.notes])


def undo(app):
    return Notebook(app).undo().done


def food_log(kcal, protein):
    when = f"{YESTERDAY} 12:00"
    return apple(meal(kcal, when), quantity("DietaryProtein", protein, "g", when, source="Food App"))


def old_export(days_ago):
    walks = [steps(9000, f"{ago(n)} 09:00", f"{ago(n)} 10:00") for n in range(days_ago, days_ago + 5)]
    return apple(*walks, made=f"{ago(days_ago)} 20:00")


@pytest.mark.parametrize(
    ("metric", "text", "value"),
    [
        ("weight", "81,4 kg", 81.4),
        ("weight", "81,250kg", 81.25),
        ("weight", "12 st 7 lb", 79.38),
        ("weight", "160斤", 80),
        ("intake", "2,150", 2150),
        ("intake", "2.150", 2150),
        ("intake", "2.1k", 2100),
        ("intake", "8368 kJ", 2000),
        ("protein", "140,5 g", 140.5),
    ],
)
def test_amounts_are_read_as_people_write_them(metric, text, value):
    assert read_entry(TODAY, {metric: text}).values[metric] == pytest.approx(value, abs=0.01)


@pytest.mark.parametrize("text", ["", "heavy", "81 kcal", "81kg 82kg", "nan kg", "1e999kg", "8.1.4kg"])
def test_what_is_no_weight_is_refused(text):
    with pytest.raises(HealthAgentError, match="cannot be read as weight"):
        read_entry(TODAY, {"weight": text})


def test_a_day_is_never_taken_for_another():
    assert {read_day(text, TODAY) for text in ("Yesterday", "2026-06-30", "30 Jun", "6月30日")} == {ago(1)}
    for text in ("03/04/2026", "31 Jun", "2026-13-01", "30 Jun 26", "soon"):
        with pytest.raises(HealthAgentError, match="cannot be read as a day"):
            read_day(text, TODAY)


@pytest.mark.parametrize(
    ("text", "today", "looks_ahead", "meant"),
    [
        ("30 Dec", "2027-01-01", False, "2026-12-30"),
        ("5 Jan", "2027-01-01", False, "2027-01-05"),
        ("5 Jan", "2026-12-28", False, "2026-01-05"),
        ("5 Jan", "2026-12-28", True, "2027-01-05"),
        ("20 Dec", "2026-12-28", True, "2026-12-20"),
        ("29 Feb", "2027-12-28", True, "2028-02-29"),
    ],
)
def test_a_day_with_no_year_reaches_across_new_year(text, today, looks_ahead, meant):
    assert str(read_day(text, date.fromisoformat(today), looks_ahead)) == meant


def test_corrections_and_a_removal_are_undone_one_at_a_time(app):
    load(app, apple(weigh_in(80, f"{YESTERDAY} 07:00")))
    assert enter(app, weight="81kg") == "Saved for 30 Jun 2026: 81 kg. It counts in place of 80 kg from Scale."
    assert enter(app, weight="82kg") == "Saved for 30 Jun 2026: 82 kg in place of 81 kg."
    enter(app, weight="81kg")
    assert enter(app, weight="81kg").startswith("Nothing changed")
    assert days(app, "weight") == {YESTERDAY: 81}
    assert enter(app, weight="none") == "Saved for 30 Jun 2026: 81 kg removed. The day has 80 kg from Scale."
    for kg in (81, 82, 81, 80):
        undo(app)
        assert days(app, "weight") == {YESTERDAY: kg}
    with pytest.raises(HealthAgentError, match="no entry to undo"):
        undo(app)


def test_todays_entry_counts_from_tomorrow_for_someone_with_no_files(app, open_app):
    assert "counts from tomorrow" in enter(app, 0, ["Sick"], weight="81kg", intake="2000", protein="120")
    assert len(Notebook(app).values()) == 4
    assert (days(app, "weight"), days(app, "intake"), tags(app)) == ({}, {}, {})
    with open_app(database_url=app.environment.database_url, today=ago(-1)) as later, later.history() as history:
        assert history.complete_through == TODAY
        assert history.coverage["intake"].sources == ["Typed in"]
        assert days_as_csv(history, later.display).splitlines()[1] == "2026-07-01,2000,,120,81,,yes"


def test_a_rebuild_in_another_zone_keeps_days_corrections_and_removals(app, open_app):
    enter(app, 3, ["sauna"], weight="81kg", intake="2000")
    enter(app, 2, ["sauna"], weight="81.5kg", intake="2100")
    enter(app, 3, intake="2200")
    Notebook(app).save(Entry(ago(2), {"weight": None, "intake": None, ":tag:sauna": None}))
    with open_app(database_url=app.environment.database_url, zone=ZoneInfo("Pacific/Kiritimati")) as moved:
        assert (days(moved, "weight"), days(moved, "intake")) == ({str(ago(3)): 81}, {str(ago(3)): 2200})
        assert tags(moved) == {"sauna": {ago(3): True}}


def test_a_logs_protein_stays_only_while_its_calories_are_close(app):
    load(app, food_log(2000, 120))
    assert "Protein stays at 120 g from Food App" in enter(app, intake="2150")
    assert (days(app, "intake"), days(app, "protein")) == ({YESTERDAY: 2150}, {YESTERDAY: 120})
    assert "The 120 g of protein from Food App and its other nutrients are now left out" in enter(app, intake="3000")
    assert days(app, "protein") == {}
    enter(app, protein="150")
    enter(app, intake="none")
    assert (days(app, "intake"), days(app, "protein")) == ({YESTERDAY: 2000}, {YESTERDAY: 150})


def test_calories_typed_ahead_of_the_log_say_what_will_become_of_its_protein(app):
    load(app, food_log(2000, 120))
    assert "protein for that day will count only if" in enter(app, 0, intake="2150")


def test_a_file_that_was_ranked_higher_wins_and_that_is_said(app):
    load(app, food_log(2000, 120))
    enter(app, intake="3000")
    app.importer.order_feeds(["Apple Health", "Typed in"])
    assert "2,000 kcal from Food App still counts" in enter(app, intake="3100")
    assert (days(app, "intake"), days(app, "protein")) == ({YESTERDAY: 2000}, {YESTERDAY: 120})


def test_calories_typed_on_a_fast_speak_of_no_food_log(app):
    enter(app, 2, intake="2000", protein="120")
    app.mark_day("intake", ago(1), "fast")
    assert enter(app, intake="1900") == "Saved for 30 Jun 2026: 1,900 kcal."


def test_a_mark_that_keeps_an_entry_from_counting_is_named(app):
    enter(app, weight="81kg")
    app.mark_day("weight", ago(1), "outlier")
    assert "You marked" not in enter(app, weight="80kg")
    app.tag_days("alcohol", Window(ago(1), ago(1)), False)
    said = enter(app, tags=["drinks"], weight="81kg")
    assert "You marked that day's weigh-in as wrong" in said
    assert "You marked alcohol as no" in said


@pytest.mark.parametrize(
    ("day", "amounts", "why"),
    [
        (ago(-1), {"weight": "81kg"}, "has not come yet"),
        (date(226, 6, 1), {"weight": "81kg"}, "too long ago"),
        (TODAY, {"weight": "814kg", "intake": "2000"}, "814 kg cannot be right"),
        (TODAY, {"protein": "-5"}, "cannot be right"),
        (TODAY, {"intake": "0"}, "mark it as a fast"),
    ],
)
def test_the_impossible_is_refused_whole_even_when_confirmed(app, day, amounts, why):
    with pytest.raises(HealthAgentError, match=why):
        Notebook(app).save(read_entry(day, amounts), is_confirmed=True)
    assert Notebook(app).latest() is None


def test_the_unlikely_is_saved_only_when_confirmed(app):
    load(app, apple(*(weigh_in(kg, f"{ago(n)} 07:00") for n, kg in ((2, 60), (3, 81), (4, 81)))))
    for days_ago, amounts, why in (
        (1, {"weight": "81lb"}, "36.7 kg is far from your nearest weigh-ins, of about 81 kg"),
        (1, {"intake": "21500"}, "unusual"),
        (1, {"intake": "140", "protein": "210"}, "of protein alone"),
        (365, {"intake": "2000"}, "a year or more ago"),
    ):
        with pytest.raises(DoubtfulEntryError, match=why):
            enter(app, days_ago, **amounts)
    assert Notebook(app).values() == []
    assert enter(app, weight="82kg").startswith("Saved")
    assert enter(app, weight="179kg", is_confirmed=True).startswith("Saved")


def steady_scale():
    return apple(*(weigh_in(81, f"{ago(n)} 07:00") for n in range(2, 16)))


def weight_flags(app):
    with app.history() as history:
        flags = days_of(history, "weight", Window.ending(history.today, 30)).rows["flag"]
    return {day.date(): flag for day, flag in flags.items() if flag}


@pytest.mark.parametrize("days_ago", [0, 1, 2])
def test_a_weigh_in_that_is_said_to_be_right_counts_and_is_not_doubted_again(app, open_app, days_ago):
    load(app, steady_scale())
    enter(app, days_ago, weight="90kg", is_confirmed=True)
    with open_app(database_url=app.database.conninfo, today=ago(-2)) as later:
        assert weight_flags(later) == {ago(days_ago): "confirmed"}
        assert enter(later, -1, weight="90.3kg").startswith("Saved")
        with pytest.raises(DoubtfulEntryError):
            enter(later, -1, weight="99kg")


def test_undoing_a_confirmed_weigh_in_leaves_no_mark(app):
    load(app, steady_scale())
    enter(app, 2, weight="90kg", is_confirmed=True)
    enter(app, 2, intake="2000")
    undo(app)
    assert weight_flags(app) == {ago(2): "confirmed"}
    undo(app)
    with app.database.owner() as connection:
        assert (weight_flags(app), lapsed_marks(connection, "weight")) == ({}, [])


def test_only_a_doubted_weigh_in_that_counts_is_confirmed(app):
    load(app, steady_scale())
    enter(app, 1, weight="81kg", intake="21500", is_confirmed=True)
    with app.database.owner() as connection:
        app.importer.order_feeds(feed_names(connection)[::-1])
    enter(app, 2, weight="90kg", is_confirmed=True)
    assert weight_flags(app) == {}


@pytest.mark.parametrize("age", [10, 120])
def test_a_weigh_in_does_not_hide_that_the_export_is_old(app, age):
    load(app, old_export(age))
    enter(app, weight="81kg")
    say = Notebook(app).voice.say
    with app.history() as history:
        facts = Facts(history)
        assert history.complete_through == ago(age + 1)
        assert say(facts.verdict("freshness").finding).endswith(f"{age + 1} days ago. Import a newer export.")
        assert say(advice_of(REFRESH, facts).next_step) == "Import a newer export."


def test_typed_food_carries_on_where_the_export_ends(app):
    load(app, old_export(10))
    enter(app, 2, intake="2000")
    enter(app, 1, weight="81kg")
    with app.history() as history:
        assert history.complete_through == ago(1)


def test_a_lapse_in_typing_is_no_fault_of_a_sync(app):
    load(app, old_export(0))
    enter(app, 12, weight="81kg")
    with app.history() as history:
        said = Notebook(app).voice.say(Facts(history).verdict("freshness").finding)
    assert said == "The last weight that you typed in was for 19 Jun 2026, 12 days ago. Type in your latest weight."
