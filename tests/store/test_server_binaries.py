"""Choosing among installed PostgreSQLs, and fetching one."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from health_agent.core.errors import StoreError
from health_agent.store.server import binaries, fetch, private_server
from health_agent.store.server.binaries import FETCHED_MAJOR, find_binaries

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="stands in for programs with shell scripts")


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(fetch, "user_cache_path", lambda *_, **__: tmp_path / "my cache")
    return tmp_path / "my cache"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """A machine with no PostgreSQL, and a way to put one on it."""
    monkeypatch.setenv("PATH", str(tmp_path / "on path"))
    monkeypatch.setattr(binaries, "USUAL_PLACES", (f"{tmp_path.relative_to('/')}/usual-*",))

    def install(place, version, programs=("postgres", "initdb")):
        (tmp_path / place).mkdir()
        for program in programs:
            (tmp_path / place / program).write_text(f"#!/bin/sh\necho '{program} (PostgreSQL) {version}'\n")
            (tmp_path / place / program).chmod(0o700)
        return tmp_path / place

    return install


@pytest.fixture
def downloads(monkeypatch):
    """The major versions that were fetched, without a network."""
    majors = []

    async def download(major, scratch, prefix):
        majors.append(major)
        (scratch / "prefix/bin").mkdir(parents=True)
        await asyncio.sleep(0.05)

    monkeypatch.setattr(fetch, "_install", download)
    return majors


def test_a_new_folder_gets_the_newest_installed_and_an_old_one_its_own(install, downloads):
    older, newer = install("on path", "15.8 (Debian 15.8-1)"), install("usual-17", "17beta1")
    assert (find_binaries(), find_binaries(15), downloads) == (newer, older, [])


def test_a_major_version_that_is_gone_is_fetched(install, downloads, cache):
    install("usual-17", "17.2")
    assert find_binaries(16) == cache / "postgresql-16/bin"
    assert downloads == [16]


def test_old_incomplete_and_broken_installations_are_passed_over(install, downloads):
    install("on path", "14.9")
    install("usual-16", "16.1", programs=["postgres"])
    install("usual-17", "17.2", programs=["initdb"])
    find_binaries()
    assert downloads == [FETCHED_MAJOR]


def test_racing_commands_fetch_once_and_say_so_on_stderr(install, downloads, capsys):
    with ThreadPoolExecutor(3) as threads:
        assert len(set(threads.map(find_binaries, [16] * 3))) == 1
    assert downloads == [16]
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("Fetching PostgreSQL 16")) == ("", 1)


def test_fetches_from_inside_an_event_loop(install, downloads):
    async def serve():
        return find_binaries()

    assert asyncio.run(serve()).exists()


def test_a_fetch_that_was_killed_is_started_over(install, downloads, cache):
    (cache / "fetching/prefix/half").mkdir(parents=True)
    assert [path.name for path in find_binaries().parent.iterdir()] == ["bin"]


def test_a_failed_fetch_says_what_to_do_and_leaves_nothing(install, cache, monkeypatch):
    async def cut_off(major, scratch, prefix):
        (scratch / "prefix/bin").mkdir(parents=True)
        raise ConnectionError("no route")

    monkeypatch.setattr(fetch, "_install", cut_off)
    with pytest.raises(StoreError, match=r"no route.*install PostgreSQL 16"):
        find_binaries(16)
    assert [path.name for path in cache.iterdir()] == ["fetch.lock"]


def test_importing_the_server_loads_no_third_party_library():
    probe = "import sys, health_agent.store.server; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", probe], text=True).split())
    assert not loaded & {"rattler", "psycopg", "platformdirs", "pandas", "pydantic"}


@pytest.mark.skipif(not os.environ.get("HEALTH_AGENT_TEST_FETCH"), reason="downloads; set HEALTH_AGENT_TEST_FETCH=1")
def test_a_really_fetched_server_runs(tmp_path, monkeypatch):
    monkeypatch.setattr(binaries, "_installed_folders", list)
    with private_server(tmp_path / "My Data") as conninfo, psycopg.connect(conninfo) as connection:
        assert connection.info.server_version // 10_000 == FETCHED_MAJOR
        hour = connection.execute("select extract(hour from '2026-01-01Z'::timestamptz at time zone 'Asia/Tokyo')")
        assert hour.fetchone() == (9,)
