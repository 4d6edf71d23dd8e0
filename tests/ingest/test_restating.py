"""Days and nights that a later push of Health Auto Export states again."""

from tests.exports import days, load
from tests.sources.auto_export import D1, D2, D3, D4, STAGED, at, body, metric, night, push, segments, walked


def test_a_restated_day_may_go_down_and_days_that_are_not_restated_stay(app):
    load(app, body(walked((D1, 9000), (D2, 8000), (D3, 7000)), metric("protein", "g", (D1, 150))))
    report = load(app, body(walked((D1, 8500), (D3, 7000))))
    assert (days(app, "steps"), days(app, "protein")) == ({D1: 8500, D2: 8000, D3: 7000}, {D1: 150})
    assert (report.changed_days, report.withdrawn_days) == (1, 0)
    app.importer.undo(report.import_id)
    assert days(app, "steps")[D1] == 9000


def test_the_day_of_a_push_stays_partial_until_a_later_one_covers_it(app):
    push(app, f"{D2} 08:00", walked((D1, 9000), (D2, 71)))
    push(app, f"{D3} 08:00", walked((D3, 50)))
    assert days(app, "steps") == {D1: 9000}
    push(app, f"{D4} 08:00", walked((D2, 19794), (D3, 6000)))
    assert days(app, "steps") == {D1: 9000, D2: 19794, D3: 6000}


def test_a_push_from_further_west_is_still_on_its_own_day(app):
    push(app, f"{D2} 02:00", walked({"date": at(D1, "-0700"), "qty": 4000}))
    assert days(app, "steps") == {}


def test_a_day_split_over_a_batch_is_whole_and_another_grouping_replaces_it(app):
    push(app, f"{D2} 08:00", walked((f"{D1} 07:12", 100), (f"{D1} 11:59", 200)))
    push(app, f"{D2} 08:01", walked((f"{D1} 12:01", 400), (f"{D1} 18:30", 800)))
    assert days(app, "steps") == {D1: 1500}
    push(
        app,
        f"{D2} 09:00",
        walked((f"{D1} 07:00", 110), (f"{D1} 11:00", 210), (f"{D1} 12:00", 410), (f"{D1} 18:00", 810)),
    )
    assert days(app, "steps") == {D1: 1540}
    push(app, f"{D2} 10:00", walked((D1, 1490)))
    assert days(app, "steps") == {D1: 1490}


def test_a_later_push_that_begins_at_midnight_does_not_cut_the_night(app):
    evening, morning = (f"{D1} 22:00", f"{D2} 00:00", "Kärna"), (f"{D2} 00:00", f"{D2} 06:00", "Deep")
    push(app, f"{D2} 08:00", segments(evening, morning))
    push(app, f"{D3} 08:00", segments(morning))
    assert (days(app, "sleep"), days(app, "sleep_light")) == ({D2: 480}, {D2: 120})


def test_a_night_pushed_while_it_ran_is_replaced(app):
    push(app, f"{D1} 23:55", metric("sleep_analysis", "hr", night(core=0.5, sleepEnd=at(f"{D1} 23:30"))))
    push(app, f"{D3} 08:00", metric("sleep_analysis", "hr", night(**STAGED)))
    assert days(app, "sleep") == {D2: 390}
