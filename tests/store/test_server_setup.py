"""The private server's folder, socket and account: who can reach it, and what it refuses."""

import os
import shutil
import stat
import sys
from pathlib import Path

import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from health_agent.core.errors import StoreError
from health_agent.store.server import cluster, private_server, user
from tests.store.servers import query, server_pid, socket_folder

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and sockets")

as_root = pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="concerns only root")


@pytest.mark.parametrize("name", ['O\'Neil "健康" $x\\', "a,b"], ids=["quotes", "comma"])
def test_awkward_folder_names(home, name):
    with private_server(home.rename(home.with_name(name))) as conninfo:
        assert query(conninfo, "select note from notes") == "体重"


def test_a_long_path_borrows_a_private_socket_folder_that_its_copy_does_not_share(home):
    home = home.rename(home.with_name("long" * 30))
    with private_server(home) as conninfo:
        assert stat.S_IMODE(socket_folder(conninfo).stat().st_mode) == 0o700
        with private_server(shutil.copytree(home, home.with_name("copy" * 30))) as of_copy:
            query(of_copy, "delete from notes")
        assert query(conninfo, "select count(*) from notes") == 1
    assert not socket_folder(conninfo).exists()


def test_a_socket_folder_that_others_can_enter_is_not_used_again(home):
    home = home.rename(home.with_name("long" * 30))
    with private_server(home) as conninfo:
        squatted = socket_folder(conninfo)
        remembered = (home / "postgres/address").read_bytes()
    (home / "postgres/address").write_bytes(remembered)  # as after a power cut
    squatted.mkdir()
    try:
        squatted.chmod(0o777)
        with private_server(home) as conninfo:
            assert socket_folder(conninfo) != squatted
    finally:
        shutil.rmtree(squatted, ignore_errors=True)


def test_is_private_and_durable_even_in_an_open_data_folder(home):
    for folder in (home, home / "postgres", home / "postgres/data"):
        folder.chmod(0o777)
    with private_server(home) as conninfo:
        assert stat.S_IMODE((home / "postgres").stat().st_mode) == 0o700
        assert stat.S_IMODE(socket_folder(conninfo).stat().st_mode) == 0o700
        expected = {"listen_addresses": "", "fsync": "on", "jit": "off", "server_encoding": "UTF8"}
        assert {name: query(conninfo, f"show {name}") for name in expected} == expected


def test_another_role_logs_in_with_the_same_conninfo(home):
    with private_server(home) as conninfo:
        query(conninfo, "create role reader login")
        assert query(make_conninfo(conninfo, user="reader"), "select current_user") == "reader"


def test_failed_statements_leave_no_data_in_the_log(home):
    with private_server(home) as conninfo:
        for statement in ("select 'secret'::int", "insert into notes values ('secret'), ('secret')"):
            with pytest.raises(psycopg.Error, match="secret"):
                query(conninfo, statement)
    log = (home / "postgres/server.log").read_text()
    assert "ready to accept connections" in log
    assert "secret" not in log


def test_variables_meant_for_other_servers_are_ignored(home, tmp_path, monkeypatch):
    elsewhere = dict.fromkeys(("PGHOST", "PGDATA", "PGUSER", "PGDATABASE", "PGREQUIREPEER"), str(tmp_path))
    for name, value in {
        **elsewhere,
        "PGHOSTADDR": "not an address",
        "PGPORT": "1",
        "PGOPTIONS": "-c search_path=elsewhere",
        "PGCLIENTENCODING": "LATIN1",
        "PGSSLMODE": "verify-full",
        "PGSSLROOTCERT": "system",
        "PGSSLNEGOTIATION": "direct",
        "PGSSLCERTMODE": "require",
        "PGGSSENCMODE": "require",
        "PGCHANNELBINDING": "require",
        "PGREQUIREAUTH": "scram-sha-256",
        "PGTARGETSESSIONATTRS": "standby",
        "LC_ALL": "xx_XX.unknown",
    }.items():
        monkeypatch.setenv(name, value)
    with private_server(home) as conninfo:
        assert query(conninfo, "select note from notes") == "体重"


def test_a_data_folder_asks_for_the_major_version_that_made_it(home, monkeypatch):
    def unavailable(major=None):
        raise StoreError(f"asked for {major}")

    (home / "postgres/data/PG_VERSION").write_text("99\n")
    monkeypatch.setattr(cluster, "find_binaries", unavailable)
    with pytest.raises(StoreError, match="asked for 99"), private_server(home):
        pass


@pytest.mark.parametrize(("lost", "message"), [("PG_VERSION", "is damaged"), ("pg_wal", "could not start: .*pg_wal")])
def test_a_damaged_database_is_refused_and_kept(home, lost, message):
    (home / "postgres/data" / lost).rename(home / lost)
    with pytest.raises(StoreError, match=message), private_server(home):
        pass
    assert (home / "postgres/data/base").exists()


def test_a_file_in_place_of_the_data_folder_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match="cannot be opened"), private_server(tmp_path / "file"):
        pass


@as_root
def test_root_without_user_namespaces_gets_a_uid_of_no_account_and_opens_nothing(tmp_path, monkeypatch):
    import pwd

    if not user._works(user._unprivileged(user.NOBODY)):
        pytest.skip("this system does not let root hand on a capability")
    tmp_path.chmod(0o700)
    with monkeypatch.context() as patch:
        patch.setattr(user, "_root_in_disguise", lambda: user.ServerUser(("false",)))
        with private_server(tmp_path) as conninfo:
            query(conninfo, "create table notes as select 'kept' as note")
            assert Path(f"/proc/{server_pid(tmp_path)}").stat().st_uid not in {one.pw_uid for one in pwd.getpwall()}
    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o700
    with private_server(tmp_path) as conninfo:  # the same folder, where user namespaces may be allowed
        assert query(conninfo, "select note from notes") == "kept"


@as_root
def test_root_is_told_what_to_do_when_nothing_works(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(StoreError, match="Run this as an ordinary user"), private_server(tmp_path):
        pass


@as_root
def test_root_does_not_take_over_the_database_of_another_account(home):
    os.chown(home / "postgres", user.NOBODY, user.NOBODY)
    with pytest.raises(StoreError, match="belongs to another account"), private_server(home):
        pass
