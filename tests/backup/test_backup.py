"""What goes into a backup comes back, and replaces nothing unasked."""

import json
import shutil
import stat
import subprocess
import sys
from zipfile import ZipFile

import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from health_agent.ask.start import OWN_RULES_FILE
from health_agent.backup.archive import kept_files
from health_agent.cli import main
from health_agent.core.errors import HealthAgentError
from health_agent.core.goals import Goal
from health_agent.store import dumping
from tests.backup.keeping import OTHER_DATA, SECRET, everything, restored, saved
from tests.exports import TODAY, ago, days, load, tags, tool


def test_a_file_s_tags_and_the_person_s_come_back(backup, app):
    restored(app, backup)
    assert tags(app) == {"alcohol": {ago(6): False, ago(4): True}, "夜班": {ago(3): True, ago(2): True}}


def test_everything_comes_back(original, backup, app):
    assert restored(app, backup) is None
    rows, files = everything(app)
    assert (rows, files) == everything(original)
    assert [name for name in rows if not rows[name]] == []
    assert set(files) == {"ask-log.jsonl", "coach-log.jsonl", "rules.yaml"}
    assert {stat.S_IMODE(path.stat().st_mode) for path in (backup, *kept_files(app.environment.home))} == {0o600}


def test_a_user_who_is_no_administrator_of_their_own_server_can_restore(original, backup, new_database, open_app):
    with psycopg.connect(url := new_database(), autocommit=True) as admin:
        name = admin.info.dbname
        admin.execute(f"CREATE ROLE {name} LOGIN CREATEROLE; CREATE SCHEMA health_agent AUTHORIZATION {name}")
    with open_app(database_url=make_conninfo(url, user=name)) as app:
        restored(app, backup)
        assert everything(app) == everything(original)


def test_life_goes_on_after_a_restore(backup, app):
    restored(app, backup)
    assert days(app, "steps") == {str(ago(5)): 9000}
    app.importer.undo(2)
    assert days(app, "steps") == {str(ago(5)): 4000}
    assert load(app, f"Date,Steps\n{ago(1)},10\n").import_id > 5
    app.set_goal(Goal(since=TODAY))


def test_keys_are_neither_taken_nor_touched(backup, occupied):
    with ZipFile(backup) as archive:
        assert not [name for name in archive.namelist() if "keys" in name or SECRET.encode() in archive.read(name)]
    occupied.environment.keys.save("liftosaur", "mine")
    restored(occupied, backup, replace=True)
    assert (occupied.environment.keys.get("liftosaur"), occupied.environment.keys.get("anthropic")) == ("mine", None)


@pytest.mark.parametrize(
    "use",
    [
        lambda app: load(app, OTHER_DATA),
        lambda app: app.set_goal(Goal(since=TODAY)),
        lambda app: app.save_settings(units="imperial"),
        lambda app: (app.environment.home / OWN_RULES_FILE).write_text("# other\n"),
    ],
)
def test_existing_data_is_not_replaced_unasked(backup, app, use):
    use(app)
    before = everything(app)
    with pytest.raises(HealthAgentError, match="--replace"):
        restored(app, backup)
    assert everything(app) == before


def test_what_is_replaced_can_be_brought_back(original, backup, occupied):
    before = everything(occupied)
    kept = restored(occupied, backup, replace=True)
    assert everything(occupied) == everything(original)
    assert restored(occupied, kept, replace=True) != kept
    assert everything(occupied) == before


def test_a_running_app_sees_the_old_data_to_the_end_of_a_call_and_then_the_new(backup, occupied, open_app):
    with occupied.database.owner() as connection, ZipFile(backup) as archive:
        # The worst case: the restored counter of writes would stand just where the running app last saw it.
        connection.execute("UPDATE state SET version = %s + 1", [int(archive.read("tables/state").split(b"\t")[1])])
    with open_app(database_url=occupied.database.conninfo) as other, occupied.history() as history:
        restored(other, backup, replace=True)
        assert history.days("steps")["value"].tolist() == [123]
    assert days(occupied, "steps") == {str(ago(5)): 9000}


def test_a_backup_is_of_one_moment_though_an_import_ends_meanwhile(occupied, open_app, tmp_path, monkeypatch):
    before, dump, imports = everything(occupied), dumping.Snapshot.dump, [f"Date,Steps\n{ago(1)},10\n"]

    def dump_and_import(*arguments):
        dump(*arguments)
        while imports:
            load(occupied, imports.pop())

    monkeypatch.setattr(dumping.Snapshot, "dump", dump_and_import)
    with open_app() as other:
        restored(other, saved(occupied, tmp_path))
        assert everything(other) == before != everything(occupied)


def test_a_backup_does_not_wait_for_an_import(occupied, tmp_path):
    with occupied.database.writing() as connection:
        connection.execute("DELETE FROM feed_day")
        with ZipFile(saved(occupied, tmp_path)) as archive:
            assert b"123" in archive.read("tables/feed_day")


def test_a_server_set_to_round_loses_no_digit(app, open_app, tmp_path):
    with app.database.owner() as connection:
        connection.execute(f"ALTER DATABASE {connection.info.dbname} SET extra_float_digits = -10")
    app.set_goal(Goal(since=TODAY, weight_kg=80.123456789))
    with open_app() as other:
        restored(other, saved(app, tmp_path))
        assert everything(other) == everything(app)


def test_a_backup_replaces_only_an_earlier_one_and_never_with_nothing(original, backup, app, tmp_path):
    earlier, export = shutil.copy(backup, tmp_path / "earlier.zip"), tmp_path / "export.zip"
    export.write_text(OTHER_DATA)
    with pytest.raises(HealthAgentError, match="not an earlier backup"):
        saved(original, export)
    with pytest.raises(HealthAgentError, match="no data here"):
        saved(app, earlier)
    with pytest.raises(HealthAgentError, match="was not written: No such file"):
        saved(original, tmp_path / "unplugged/backup.zip")
    with pytest.raises(HealthAgentError, match="was not written: File name too long"):
        saved(original, tmp_path / ("x" * 300))
    assert (export.read_text(), earlier.read_bytes()) == (OTHER_DATA, backup.read_bytes())
    assert saved(original, earlier) == earlier
    assert len({saved(original, tmp_path) for _ in range(2)}) == 2


def test_the_commands(original, new_database, tmp_path, monkeypatch, capsys):
    def run(home, url, *arguments):
        monkeypatch.setenv("HEALTH_AGENT_HOME", str(home))
        monkeypatch.setenv("HEALTH_AGENT_DATABASE_URL", url)
        return main(arguments), *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HEALTH_AGENT_TODAY", str(TODAY))
    name = run(original.environment.home, original.database.conninfo, "backup")[1].strip()
    new = (tmp_path / "new", new_database())
    assert run(*new, "restore", "missing.zip")[0] == 1
    assert not new[0].exists()
    assert run(*new, "restore", name)[0] == 0
    assert json.loads(run(*new, "tool", "get_nutrition")[1]) == tool(original, "get_nutrition")
    assert run(*new, "restore", name)[:2] == (1, "")
    assert str(new[0] / "replaced") in run(*new, "restore", "--replace", name)[1]


PEAK_GROWTH = """
import datetime, pathlib, re, sys
from health_agent.backup.archive import open_backup
from health_agent.backup.backup import back_up
from health_agent.backup.restore import restore
from health_agent.store import restoring
from health_agent.store.database import open_database
def load_into_a_slow_server(connection, table, chunks, load=restoring._load):
    if table.name == "block":
        connection.execute("ALTER TABLE block ADD CHECK (id > 1 OR pg_sleep(1)::text = '')")
    load(connection, table, chunks)
restoring._load = load_into_a_slow_server
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1]) // 1024
home, now, before = pathlib.Path(sys.argv[1]), datetime.datetime.now(datetime.UTC), peak()
with open_database(home, sys.argv[2]) as one, open_database(home, sys.argv[3]) as other:
    with open_backup(back_up(one, home, home, now)) as backup:
        restore(backup, other, home, now, replace=False)
print(peak() - before)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_stays_flat(app, new_database, tmp_path):
    with app.database.owner() as connection:
        connection.execute(
            """INSERT INTO block (digest, series, source, month, content)
            SELECT n::text::bytea, '', '', '2026-01-01', repeat('x', 200000)::bytea FROM generate_series(1, 300) n"""
        )
    command = [sys.executable, "-c", PEAK_GROWTH, tmp_path, app.database.conninfo, new_database()]
    assert int(subprocess.check_output(command)) < 25  # MB, for 120 MB of rows
