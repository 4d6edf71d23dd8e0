"""The private server starts, is shared and stops, tested with real servers and real processes."""

import os
import shutil
import signal
import stat
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest

from health_agent.store.server import keeper, lifecycle, private_server
from health_agent.store.server.folder import open_server_folder
from health_agent.store.server.locks import is_locked
from tests.store.servers import query, server_pid, socket_folder

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and sockets")

HOLDER = """
import pathlib, signal, sys
from health_agent.store.server import private_server
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it as ignored
with private_server(pathlib.Path(sys.argv[1])) as conninfo:
    print(conninfo, flush=True)
    sys.stdin.read()
"""


def started_at(conninfo):
    return query(conninfo, "select pg_postmaster_start_time()")


def parent_of(pid):
    if Path("/proc").exists():
        return int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[1])
    return int(subprocess.check_output(["ps", "-o", "ppid=", "-p", str(pid)]))


def is_alive(pid):
    with suppress(ProcessLookupError):
        os.kill(pid, 0)
        return True
    return False


def is_running(home):
    return is_locked(home / "postgres/running.lock")


def eventually(condition):
    for _ in range(3000):
        if condition():
            return True
        time.sleep(0.01)
    return False


@pytest.fixture
def command():
    """Starts a process that holds the server until its standard input ends, as from a terminal of its own."""
    started = []

    def start(home):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(subprocess.Popen([sys.executable, "-c", HOLDER, home], text=True, process_group=0, **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def test_runs_until_the_last_holder_leaves(home):
    with private_server(home) as outer:
        pid = server_pid(home)
        with private_server(home) as inner:
            assert inner == outer
        assert query(outer, "select current_user || ' ' || current_database()") == "health_agent postgres"
    assert not is_alive(pid)


def test_an_error_of_the_holder_passes_through_and_stops_the_server(home):
    with pytest.raises(FileNotFoundError), private_server(home):
        raise FileNotFoundError
    assert not is_running(home)


def test_commands_racing_at_first_use_share_one_server(tmp_path, command):
    home = tmp_path / "not" / "there yet"
    commands = [command(home) for _ in range(4)]
    assert len({started_at(each.stdout.readline()) for each in commands}) == 1
    for each in commands:
        each.stdin.close()
    assert [each.wait() for each in commands] == [0] * 4
    assert not is_running(home)
    assert stat.S_IMODE(home.stat().st_mode) == 0o700


def test_threads_come_and_go(home):
    def visit(_):
        with private_server(home) as conninfo:
            return query(conninfo, "select note from notes")

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(visit, range(16))) == ["体重"] * 16
    assert not is_running(home)


def test_ctrl_c_ends_the_command_and_its_pipes_but_not_the_shared_server(home, command):
    starter = command(home)
    first_start = started_at(starter.stdout.readline())
    with private_server(home) as conninfo:
        os.killpg(starter.pid, signal.SIGINT)
        assert "KeyboardInterrupt" in starter.communicate(timeout=30)[1]
        assert started_at(conninfo) == first_start


def test_stops_after_its_only_holder_is_killed(home, command):
    holder = command(home)
    holder.stdout.readline()
    pid = server_pid(home)
    holder.kill()
    assert eventually(lambda: not is_alive(pid))


def test_stops_when_its_folder_is_deleted(home):
    with private_server(home):
        pid = server_pid(home)
        shutil.rmtree(home)
    assert eventually(lambda: not is_alive(pid))
    assert not home.exists()


@pytest.mark.parametrize("left", [[], ["gate.lock"], ["holders.lock"], ["gate.lock", "holders.lock"]])
def test_the_keeper_puts_nothing_back_into_a_half_deleted_folder(tmp_path, left):
    folder = open_server_folder(tmp_path)
    for name in left:
        (folder.path / name).touch()
    with suppress(FileNotFoundError):
        lifecycle.stop_if_unused(folder)
    assert sorted(path.name for path in folder.path.iterdir()) == left


def test_the_keeper_stops_the_server_of_a_folder_that_stays_half_deleted(tmp_path, monkeypatch):
    waits, signals = [], []
    monkeypatch.setattr(keeper, "time", SimpleNamespace(sleep=waits.append))
    keeper._watch(open_server_folder(tmp_path), SimpleNamespace(send_signal=signals.append))
    assert (sum(waits), signals) == (keeper.DELETION_SECONDS, [signal.SIGQUIT])


def test_stops_even_if_a_fast_shutdown_hangs_and_loses_nothing(home, monkeypatch):
    send = lifecycle._signal
    monkeypatch.setattr(lifecycle, "_signal", lambda pid, number: number == signal.SIGINT or send(pid, number))
    monkeypatch.setattr(lifecycle, "GRACE_SECONDS", 0.1)
    with private_server(home) as conninfo:
        query(conninfo, "insert into notes values ('last')")
    assert not is_running(home)
    with private_server(home) as conninfo:
        assert query(conninfo, "select count(*) from notes") == 2


def test_stops_even_if_its_keeper_was_killed(home):
    with private_server(home) as conninfo:
        os.kill(parent_of(server_pid(home)), signal.SIGKILL)
        assert query(conninfo, "select 1") == 1
    with pytest.raises(psycopg.OperationalError):
        psycopg.connect(conninfo)


@pytest.mark.parametrize("name", ["short", "long" * 30], ids=["short", "long"])
def test_a_killed_server_is_revived_at_the_same_address_with_its_data(home, name):
    home = home.rename(home.with_name(name))
    with private_server(home) as conninfo:
        query(conninfo, "insert into notes values ('committed')")
        os.kill(server_pid(home), signal.SIGKILL)
        with private_server(home) as revived:
            assert revived == conninfo
        assert query(conninfo, "select count(*) from notes") == 2
    assert not is_running(home)


def test_a_deleted_socket_is_restored(home):
    with private_server(home) as conninfo:
        (socket_folder(conninfo) / ".s.PGSQL.5432").unlink()
        with private_server(home):
            assert query(conninfo, "select 1") == 1


def test_a_stale_process_id_that_now_belongs_to_another_process_is_ignored(home):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        for stale in ("data/postmaster.pid", ".s.PGSQL.5432.lock"):
            (home / "postgres" / stale).write_text(f"{bystander.pid}\n")
        with private_server(home) as conninfo:
            assert query(conninfo, "select 1") == 1
        assert bystander.poll() is None


def test_a_killed_initdb_leaves_nothing_in_the_way(tmp_path, command):
    victim = command(tmp_path)
    assert eventually(lambda: any(tmp_path.glob("postgres/*/PG_VERSION")))
    os.killpg(victim.pid, signal.SIGKILL)
    with private_server(tmp_path) as conninfo:
        assert query(conninfo, "select 1") == 1
    assert [path.name for path in (tmp_path / "postgres").iterdir() if path.is_dir()] == ["data"]
