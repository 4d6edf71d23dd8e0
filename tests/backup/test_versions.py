"""A backup comes back under another release, and on another PostgreSQL."""

import json
import os
import shutil
from dataclasses import replace
from zoneinfo import ZoneInfo

import psycopg
import pytest

from health_agent.app import App
from health_agent.core.files import shipped
from health_agent.settings import Environment
from health_agent.store import migrations
from health_agent.store.server import binaries, cluster
from tests.backup.keeping import everything, restored, saved
from tests.backup.people import all_rows
from tests.exports import TODAY, ago, days


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Its tables sort against their references, and it has a counter, a computed column and a row of its own."""
    folder = shutil.copytree(shipped("sql"), tmp_path / "sql")
    (folder / "900_more.sql").write_text(
        """CREATE TABLE zone (id serial PRIMARY KEY, "order" text, twice int GENERATED ALWAYS AS (id * 2) STORED);
        CREATE TABLE area (zone int NOT NULL REFERENCES zone, span interval);
        INSERT INTO zone ("order") SELECT aim FROM goal UNION ALL SELECT 'seeded';
        INSERT INTO goal (since) SELECT since - 1 FROM goal;
        ALTER TABLE revision RENAME old_value TO was;"""
    )
    monkeypatch.setattr(migrations, "shipped", lambda _: folder)


def test_tables_of_a_later_migration_are_covered(next_release, open_app, tmp_path):
    with open_app() as one, open_app() as other:
        with one.database.owner() as connection:
            connection.execute("INSERT INTO zone DEFAULT VALUES; INSERT INTO area VALUES (2, '-1 day 2 hours')")
        restored(other, saved(one, tmp_path), replace=True)
        assert everything(other) == everything(one)
        with other.database.owner() as connection:
            assert connection.execute("INSERT INTO zone DEFAULT VALUES RETURNING id > 2").fetchone() == (True,)


def test_an_older_backup_goes_through_the_migrations(backup, next_release, open_app):
    with open_app() as app:
        restored(app, backup, replace=True)
        rows = all_rows(app.database.conninfo)
        assert {json.loads(row)["order"] for row in rows["zone"]} == {"lose", "seeded"}
        assert (len(rows["goal"]), json.loads(rows["revision"][0])["was"]) == (2, 4000)
        assert days(app, "steps") == {str(ago(5)): 9000}


@pytest.mark.skipif(not os.environ.get("HEALTH_AGENT_TEST_FETCH"), reason="downloads; set HEALTH_AGENT_TEST_FETCH=1")
def test_between_the_oldest_postgresql_and_the_newest_and_back(original, backup, tmp_path, monkeypatch):
    environment = Environment(tmp_path, zone=ZoneInfo("UTC"), today=TODAY)
    for n, major in enumerate((binaries.OLDEST_MAJOR, binaries.FETCHED_MAJOR, binaries.OLDEST_MAJOR)):
        monkeypatch.setattr(cluster, "find_binaries", lambda major=major: binaries.find_binaries(major))
        with App(replace(environment, home=tmp_path / str(n))) as app, psycopg.connect(app.database.conninfo) as to:
            assert to.info.server_version // 10_000 == major
            restored(app, backup)
            assert everything(app) == everything(original)
            backup = saved(app, tmp_path)
