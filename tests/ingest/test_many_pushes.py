"""What a push costs does not depend on those before it."""

from health_agent.store import imports
from health_agent.store.overview import series_by_source
from tests.exports import days, lifted, liftosaur, load
from tests.ingest.test_ledger import run_at
from tests.sources.auto_export import D1, D2, metric, walked
from tests.sync.phone import push_at


def test_a_push_and_its_undo_read_no_import_of_other_days(app, monkeypatch):
    load(app, liftosaur(lifted("2026-05-01"), lifted(D1)))
    push_at(app, "2026-05-02 08:00", walked(("2026-05-01", 100)), workouts=[run_at("2026-05-01 08")])
    read, standing = set(), imports._standing

    def noting(*arguments):
        read.update(made.id for made in standing(*arguments))
        return standing(*arguments)

    monkeypatch.setattr(imports, "_standing", noting)
    report = push_at(app, f"{D2} 08:00", walked((D1, 200)), workouts=[run_at(f"{D1} 08")])
    with app.history() as history:
        assert (len(history.sessions), len(history.sets)) == (4, 2)
    app.importer.undo(report.import_id)
    with app.history() as history:
        assert (read, len(history.sessions), len(history.sets)) == ({report.import_id}, 3, 2)


def test_a_push_of_many_metrics_is_one_small_block_and_its_undo_leaves_none_of_them(app):
    many = [
        metric(f"kind_{letter}", "count", (D1, n / 7), (D2, n / 3)) for n, letter in enumerate("abcdefghijklmnopqrst")
    ]
    report = push_at(app, f"{D2} 08:00", *many)
    assert days(app, "kind_h") == {D1: 1}
    with app.database.owner() as connection:
        [(size,)] = connection.execute("SELECT octet_length(content) FROM block")
        assert size < 1500
        assert len(series_by_source(connection)["Health Auto Export"]["Health Auto Export"]) == 20
        app.importer.undo(report.import_id)
        assert series_by_source(connection) == {}
