"""A mark holds for the value that it judged, and a fast is a day of no food and no news."""

import psycopg
import pytest

from health_agent.core.errors import HealthAgentError
from health_agent.entry.notebook import Notebook
from health_agent.entry.reading import read_entry
from health_agent.findings.daily import latest_day
from health_agent.findings.freshness import is_arriving, stopped, supplies
from health_agent.findings.past import Past
from health_agent.store.choices import LapsedMark, lapsed_marks
from tests.exports import TODAY, ago, apple, days, dieter, load, meal, steps, tool
from tests.store.test_formats import FORMATS, loaded

FOOD = "Date,Calories,Protein (g),Sodium (mg)\n"


def flags(app, metric):
    with app.history() as history:
        return {(TODAY - day.date()).days: flag for day, flag in history.days(metric)["flag"].items() if flag}


def lapsed(app, metric):
    with app.database.owner() as connection:
        return lapsed_marks(connection, metric)


def food_log(app, days_ago):
    return load(app, FOOD + "".join(f"{ago(n)},2000,120,2300\n" for n in days_ago))


def enter(app, days_ago, **amounts):
    return Notebook(app).save(read_entry(ago(days_ago), amounts), is_confirmed=True)


@pytest.mark.parametrize(
    ("metric", "title", "mark", "seen", "rounded", "changed"),
    [
        ("weight", "Weight (kg)", "outlier", 87.04, 87, 78),
        ("weight", "Weight (kg)", "confirmed", 87.04, 87, 86.8),
        ("intake", "Calories", "half_logged", 903, 900, 2100),
    ],
)
def test_a_mark_lapses_when_an_import_changes_its_value_and_holds_again_on_undo(
    app, metric, title, mark, seen, rounded, changed
):
    load(app, f"Date,{title}\n{ago(2)},{seen}\n")
    app.mark_day(metric, ago(2), mark)
    load(app, f"Date,{title}\n{ago(2)},{rounded}\n")
    assert (flags(app, metric), lapsed(app, metric)) == ({2: mark}, [])
    change = load(app, f"Date,{title}\n{ago(2)},{changed}\n")
    assert (flags(app, metric), lapsed(app, metric)) == ({}, [LapsedMark(ago(2), mark, seen, changed)])
    app.importer.undo(change.import_id)
    assert (flags(app, metric), lapsed(app, metric)) == ({2: mark}, [])


def test_each_value_of_a_day_keeps_its_own_mark_until_the_day_is_cleared(app):
    load(app, f"Date,Weight (kg)\n{ago(2)},87\n")
    app.mark_day("weight", ago(2), "confirmed")
    app.mark_day("weight", ago(2), "outlier")
    enter(app, 2, weight="78kg")
    assert flags(app, "weight") == {}
    app.mark_day("weight", ago(2), "confirmed")
    assert (flags(app, "weight"), lapsed(app, "weight")) == ({2: "confirmed"}, [])
    Notebook(app).undo()
    assert flags(app, "weight") == {2: "outlier"}
    app.mark_day("weight", ago(2), None)
    assert (flags(app, "weight"), lapsed(app, "weight")) == ({}, [])


def test_the_rule_judges_a_day_whose_mark_has_lapsed(app):
    food_log(app, range(3, 14))
    enter(app, 2, intake="800", protein="40")
    app.mark_day("intake", ago(2), "complete")
    assert flags(app, "protein") == {}
    enter(app, 2, intake="300")
    assert flags(app, "protein") == flags(app, "intake") == {2: "half_logged"}


def test_a_confirmed_weigh_in_counts_in_the_tools_in_its_own_direction(app):
    load(app, apple(*dieter(noise_kg=0.3)))

    def figures():
        weight = tool(app, "get_weight_trend", phases=True)
        burn = tool(app, "get_energy_balance")["expenditure"]["value"]
        [phase] = weight["phases"]
        return weight["trend_weight"]["value"], weight["rate_per_week"]["value"], phase["rate_per_week"]["value"], -burn

    def confirming(kg):
        enter(app, 1, weight=f"{kg}kg")
        app.mark_day("weight", ago(1), "confirmed")
        return figures()

    for plain, lighter, heavier in zip(figures(), confirming(83), confirming(97), strict=True):
        assert lighter < plain < heavier


def test_a_fast_is_zero_for_each_nutrient_that_is_being_logged(app):
    load(app, f"Date,Calories,Fat (g)\n{ago(30)},2000,70\n")
    food_log(app, [8, 7, 6, 2, 1])
    load(app, f"Date,Sodium (mg),Water (mL)\n{ago(6)},2300,1500\n{ago(4)},900,\n")
    for n in (5, 4, 3):
        app.mark_day("intake", ago(n), "fast")
    assert flags(app, "intake") == flags(app, "protein") == {5: "fast", 4: "fast", 3: "fast"}
    assert [days(app, "sodium")[str(ago(n))] for n in (5, 4, 3)] == [0, 900, 0]
    assert flags(app, "fat") == flags(app, "water") == {}
    food = tool(app, "get_nutrition", days=8)
    assert (food["intake"]["mean"], food["protein"]["mean"], food.get("fat")) == (1250, 75, None)
    assert tool(app, "get_nutrition", days=1, end=str(ago(3)))["protein"]["mean"] == 0


@pytest.mark.parametrize(
    "food",
    [
        apple(meal(6454, f"{ago(3)} 12:00")),
        f"Date,Protein (g)\n{ago(3)},80\n",
        apple(meal(700, f"{ago(3)} 08:00"), made=f"{ago(3)} 09:00"),
    ],
    ids=["a whole day", "protein alone", "the morning of an export"],
)
def test_food_rules_out_a_fast_whichever_comes_first(app, food):
    food_log(app, [5, 4])
    app.mark_day("intake", ago(3), "fast")
    arrived = load(app, food)
    assert (flags(app, "intake"), flags(app, "protein")) == ({}, {})
    assert [one.mark for one in lapsed(app, "intake")] == ["fast"]
    with pytest.raises(HealthAgentError, match="cannot be a fast"):
        app.mark_day("intake", ago(3), "fast")
    app.importer.undo(arrived.import_id)
    assert flags(app, "intake") == flags(app, "protein") == {3: "fast"}


def test_a_fast_does_not_make_an_old_export_fresh(app):
    food_log(app, range(20, 40))

    def seen():
        with app.history() as history:
            found = [(latest_day(one), is_arriving(one), supplies(one)) for one in (history, Past(history, TODAY))]
        return found, tool(app, "list_metrics"), tool(app, "get_coach_signals")

    before = seen()
    app.mark_day("intake", ago(1), "fast")
    assert seen() == before
    assert days(app, "intake")[str(ago(1))] == 0


def test_a_food_log_has_not_stopped_while_the_person_fasts(app):
    load(app, apple(meal(2000, f"{ago(6)} 12:00"), *(steps(9000, f"{ago(n)} 12:00") for n in range(1, 7))))

    def silent():
        with app.history() as history:
            return [(supply.source, supply.last) for supply in stopped(supplies(history))]

    app.mark_day("intake", ago(1), "fast")
    assert silent() == [("Food App", ago(6))]
    for n in (2, 3, 4, 5):
        app.mark_day("intake", ago(n), "fast")
    assert silent() == []


def test_marks_of_an_earlier_release_keep_their_effect_and_can_lapse(new_database, open_app):
    url = loaded(next(folder for folder in FORMATS if folder.name == "008"), new_database())
    with psycopg.connect(url, options="-c search_path=health_agent") as connection:
        # The rule alone would take this day as half-logged.
        eaten = ago(4)
        [(weighed,)] = connection.execute("SELECT min(day) FROM feed_day WHERE metric = 'weight'")
        connection.execute("DELETE FROM day_mark")
        marks = [("intake", eaten, "fast"), ("intake", ago(90), "fast")]
        marks += [("weight", weighed, "outlier"), ("weight", ago(90), "outlier")]
        connection.cursor().executemany("INSERT INTO day_mark VALUES (%s, %s, %s)", marks)
    with open_app(database_url=url) as app:
        assert (flags(app, "intake"), flags(app, "weight")) == ({90: "fast"}, {(TODAY - weighed).days: "outlier"})
        assert days(app, "intake")[str(eaten)] > 0
        assert lapsed(app, "intake") == lapsed(app, "weight") == []
        # Near enough to need no confirming, which would be a mark of its own.
        near = days(app, "weight")[str(weighed)] + 0.5
        for day in (weighed, ago(90)):
            enter(app, (TODAY - day).days, weight=f"{near:.1f}kg")
        assert flags(app, "weight") == {90: "outlier"}
