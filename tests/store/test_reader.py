"""A reader that has run through many writes sees what a new one sees, and reads again only what it must."""

import random
import re
from contextlib import closing, suppress
from dataclasses import replace

import pandas as pd
import pytest

from health_agent.app import App
from health_agent.core.errors import HealthAgentError
from health_agent.core.files import shipped
from health_agent.core.window import Window
from health_agent.store.imports import feed_names, order_feeds
from health_agent.store.kept_rows import MOST_STRETCHES_PATCHED, STRETCH_DAYS, RowsByDay
from health_agent.store.reader import HistoryReader
from tests.exports import TODAY, ago, apple, days, lifted, liftosaur, load, meal, quantity, sleep, steps, weigh_in

# So many days ago, a stretch begins.
EDGE = (TODAY.toordinal() - 1) % STRETCH_DAYS + 2 * STRETCH_DAYS
DAYS_AGO = (1, 2, EDGE - 1, EDGE, EDGE + 1, EDGE + 2, 200)
METRICS = ("steps", "intake", "protein", "weight", "sleep", "bedtime")


def records(day, size=1, food="Rice"):
    named = {"HKFoodType": food}
    return [
        steps(5000 + size, f"{day} 09:00"),
        meal(2000 + size, f"{day} 12:00", metadata=named),
        quantity("DietaryProtein", 100 + size, "g", f"{day} 12:00", source="Food App", metadata=named),
        weigh_in(80 + size / 10, f"{day} 07:00"),
        quantity("RestingHeartRate", 50 + size, "count/min", f"{day} 08:00"),
        sleep("AsleepCore", f"{day} 00:{size:02}", f"{day} 07:00"),
    ]


def all_of(history):
    frames = [history.nights, history.naps, history.foods, history.sets, history.by_maker("resting_heart_rate")]
    frames += [history.sessions, *(tag.days.to_frame() for tag in history.tags.values())]
    coverage = [(name, one, list(one.last_from)) for name, one in history.coverage.items()]
    return coverage, [*frames, *map(history.days, METRICS)]


def assert_as_a_new_reader_sees_it(app):
    with app.history() as kept, closing(HistoryReader(app.database)) as new, new.history(kept.today) as fresh:
        (coverage, frames), (true_coverage, true_frames) = all_of(kept), all_of(fresh)
    assert coverage == true_coverage
    for frame, true_frame in zip(frames, true_frames, strict=True):
        pd.testing.assert_frame_equal(frame, true_frame)


def test_after_any_writes_it_sees_what_a_new_reader_sees(app):
    chance, sizes, standing = random.Random(1), dict.fromkeys(DAYS_AGO, 1), []

    def export(step, days_ago):
        sizes[days_ago] += 1
        every = [one for n, size in sizes.items() for one in records(ago(n), size)]
        standing.append(load(app, apple(*every, made=f"{TODAY} 00:{step:02}")).import_id)

    def sheet(step, days_ago):
        standing.append(load(app, f"date,calories,steps\n{ago(days_ago)},{1500 + step},{step + 1}\n").import_id)

    def lift(step, days_ago):
        standing.append(load(app, liftosaur(lifted(ago(days_ago), kg=100 + step))).import_id)

    def mark(_, days_ago):
        metric, word = chance.choice([("weight", "outlier"), ("intake", "half_logged"), ("intake", None)])
        with suppress(HealthAgentError):
            app.mark_day(metric, ago(days_ago), word)

    def fast(_, days_ago):
        app.mark_day("intake", ago(days_ago + 10), "fast")

    def undo(*_):
        if standing:
            app.importer.undo(standing.pop(chance.randrange(len(standing))))

    def reorder(*_):
        with app.database.writing() as connection:
            order_feeds(connection, feed_names(connection)[::-1])

    def tag(_, days_ago):
        app.tag_days("sauna", Window.ending(ago(days_ago), 3), chance.choice([True, False, None]))

    def travel(*_):
        app.save_settings(timezone=chance.choice(["Asia/Tokyo", "America/Denver", "UTC"]))

    def another_day(_, days_ago):
        app.environment = replace(app.environment, today=ago(chance.choice([days_ago, 0, -1, -STRETCH_DAYS])))
        assert_as_a_new_reader_sees_it(app)
        app.environment = replace(app.environment, today=TODAY)

    def elsewhere(step, days_ago):
        with App(app.environment) as other:
            load(other, f"date,weight (kg)\n{ago(days_ago)},{70 + step / 10}\n")

    def unread(step, days_ago):
        """Two writes, between which no rows are asked for."""
        sheet(step, days_ago)
        with app.history():
            sheet(step, days_ago + 100)

    writes = [export, export, sheet, lift, mark, fast, undo, reorder] * 3
    writes += [tag, travel, another_day, elsewhere, unread] * 2
    chance.shuffle(writes)
    for step, write in enumerate([export, *writes]):
        write(step, chance.choice(DAYS_AGO))
        assert_as_a_new_reader_sees_it(app)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE feed_day SET value = value + 1",
        "DELETE FROM feed_day WHERE metric = 'steps'",
        "UPDATE feed_night SET deep = 5",
        "UPDATE feed_food SET food = 'Beans'",
        "UPDATE lift_set SET reps = 9",
        "UPDATE session SET minutes = 9",
        "UPDATE tag_mark SET present = false",
        "INSERT INTO feed_tag SELECT 'alcohol', day, feed, true, source FROM feed_night",
        "INSERT INTO feed_lost_food SELECT day, feed FROM feed_night",
        "UPDATE day_mark SET mark = 'confirmed'",
        "UPDATE feed SET priority = -priority",
        "UPDATE metric SET follows = NULL",
    ],
)
def test_a_change_in_any_one_table_reaches_the_kept_days(app, change):
    load(app, apple(*records(ago(200)), *records(ago(1))))
    load(app, f"date,steps\n{ago(200)},77\n")
    load(app, liftosaur(lifted(ago(200))))
    app.mark_day("weight", ago(200), "outlier")
    app.tag_days("sauna", Window.ending(ago(200), 1), True)
    assert_as_a_new_reader_sees_it(app)
    with app.database.writing() as connection:
        connection.execute(change)
    assert_as_a_new_reader_sees_it(app)


def test_recent_days_that_bear_on_an_earlier_fast_reach_it(app):
    load(app, f"date,steps\n{ago(300)},1\n")
    app.mark_day("intake", ago(200), "fast")
    # The first brings the end of the data past the fast, and the second gives the fast its protein.
    for sheet in (f"date,steps\n{ago(2)},1\n", f"date,calories,protein\n{ago(1)},2000,100\n"):
        assert_as_a_new_reader_sees_it(app)
        load(app, sheet)
    assert_as_a_new_reader_sees_it(app)
    assert days(app, "protein") == {str(ago(200)): 0, str(ago(1)): 100}


def test_food_that_makes_a_much_later_day_half_logged_reaches_it(app):
    def log(kcal):
        load(app, "date,calories\n" + "".join(f"{ago(n)},{kcal}\n" for n in range(300, 310)))
        with app.history() as history:
            return history.days("intake")["flag"].iloc[-1]

    load(app, f"date,calories\n{ago(1)},1400\n")
    assert [log(2000), log(3000), log(2100)] == ["", "half_logged", ""]


def test_with_no_write_the_days_follow_the_date(app):
    load(app, apple(*(steps(n, f"{ago(n)} 09:00") for n in range(1, 100))))
    for today in (2, 1, 70, 0):
        app.environment = replace(app.environment, today=ago(today))
        assert list(days(app, "steps").values()) == list(range(99, today, -1))


def test_the_stamp_covers_every_table_behind_the_views_whose_days_are_kept(app):
    names = ("source_day", "day", "maker_day", "night", "nap", "food", "set", "session", "tag")
    kept = [f"reconciled_{name}" for name in names]
    with app.database.owner() as connection:
        behind = connection.execute(
            """WITH RECURSIVE used AS (
                SELECT unnest(%s::regclass[])::oid AS oid
                UNION
                SELECT refobjid FROM used JOIN pg_rewrite r ON ev_class = used.oid JOIN pg_depend ON objid = r.oid
                WHERE classid = 'pg_rewrite'::regclass AND refclassid = 'pg_class'::regclass
            )
            SELECT relname FROM used JOIN pg_class USING (oid) WHERE relkind = 'r'""",
            [kept],
        ).fetchall()
    stamped = re.findall(r"(?:xmin|::text(?: AS rule)?) FROM (\w+)", (shipped("sql") / "views/reading.sql").read_text())
    assert ("feed_day",) in behind
    assert {table for (table,) in behind} <= set(stamped)


def test_coverage_spans_stretches_and_counts_a_day_of_two_feeds_once(app):
    old_watch = [steps(1, f"{ago(n)} 09:00", source="Old") for n in (200, EDGE + 1)]
    load(app, apple(*old_watch, *(steps(1, f"{ago(n)} 09:00") for n in (150, EDGE, 1))))
    load(app, f"date,steps\n{ago(150)},7000\n{ago(149)},7000\n")
    with app.history() as history:
        found = history.coverage["steps"]
    assert (found.first, found.days_with_data) == (ago(200), 6)
    assert list(found.last_from.items()) == [("iPhone", ago(1)), ("Old", ago(EDGE + 1)), ("Spreadsheet", ago(149))]


@pytest.mark.parametrize(
    ("changed", "rows_read"),
    [
        ([], [1]),
        ([EDGE], [1 + STRETCH_DAYS]),
        ([EDGE, EDGE + 1, 400], [1 + 3 * STRETCH_DAYS]),
        ([1 + n * STRETCH_DAYS for n in range(MOST_STRETCHES_PATCHED + 1)], [499]),
    ],
)
def test_after_a_write_only_the_stretches_that_changed_are_read(app, monkeypatch, changed, rows_read):
    def export(changed, made):
        counts = {n: n + 1000 * (n in changed) for n in range(1, 500)}
        load(app, apple(*(steps(count, f"{ago(n)} 09:00") for n, count in counts.items()), made=f"{TODAY} {made}"))
        return {str(ago(n)): count for n, count in counts.items()}

    export([], "09:00")
    days(app, "steps")
    expected = export(changed, "10:00")
    # A feed that is new adds its own row, and bears on no other day.
    load(app, f"date,weight (kg)\n{ago(900)},80\n")

    read, rows_of = [], RowsByDay.read
    monkeypatch.setattr(RowsByDay, "read", lambda *given: read.append(rows_of(*given)) or read[-1])
    assert days(app, "steps") == expected
    assert [len(one.table) for one in read] == rows_read


def test_a_write_during_a_read_shows_in_none_of_it(app):
    load(app, apple(*records(ago(200)), *records(ago(1))))
    assert_as_a_new_reader_sees_it(app)
    app.save_settings(units="metric")
    with app.history() as history:
        load(app, apple(*records(ago(200), 2), *records(ago(1), 2), made=f"{TODAY} 10:00"))
        assert history.days("steps")["value"].tolist() == [5001, 5001]
    assert list(days(app, "steps").values()) == [5002, 5002]
