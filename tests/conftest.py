"""Every test that stores anything gets a database of its own on one real PostgreSQL."""

import itertools
import os
from contextlib import contextmanager
from datetime import date
from zoneinfo import ZoneInfo

import psycopg
import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings
from psycopg.conninfo import make_conninfo

from health_agent.app import App
from health_agent.demo import fill
from health_agent.settings import Environment
from health_agent.store.server import private_server
from tools.registry import Registry

TODAY = date(2026, 7, 1)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


# Folders and files whose tests start programs, simulate many people or try many inputs.
SLOW = (
    "backup", "browser", "cli", "findings", "store", "summary", "sync",
    "test_limits.py", "test_traps.py", "test_private_files.py", "test_body.py", "test_foreign_dates.py",
    "test_statements.py", "test_answers.py", "test_guesses.py", "test_own_rules.py", "test_rules_file.py",
    "test_shown.py", "test_lifting_fuzz.py", "test_table_fuzz.py",
)  # fmt: skip


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A quick test has a few examples, and needs no database of its own, though it may read the demo's."""
    for item in items:
        needs = set(item.fixturenames)
        has_a_database = "app" in needs or ("server" in needs and "demo" not in needs)
        is_slow = item.path.parent.name in SLOW or item.path.name in SLOW or is_hypothesis_test(item.function)
        if not (has_a_database or is_slow):
            item.add_marker(pytest.mark.quick)


@pytest.fixture(scope="session", autouse=True)
def no_outside_settings():
    """Neither a real key nor the developer's own data folder can reach a test."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("ANTHROPIC_", "LIFTOSAUR_", "HEALTH_AGENT_")) and not name.startswith(
                "HEALTH_AGENT_TEST_"
            ):
                patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with private_server(tmp_path_factory.mktemp("server")) as conninfo:
        yield conninfo


@pytest.fixture(scope="session")
def new_database(server):
    numbers = itertools.count()

    def create():
        name = f"test_{next(numbers)}"
        with psycopg.connect(server, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
            connection.execute(f"ALTER DATABASE {name} SET synchronous_commit = off")
        return make_conninfo(server, dbname=name)

    return create


@pytest.fixture(scope="session")
def open_app(new_database, tmp_path_factory):
    """Opens an app on an empty database, or on a given `database_url`. Keywords are `Environment`'s."""

    @contextmanager
    def opened(**given):
        usual = {"zone": ZoneInfo("UTC"), "today": TODAY, "database_url": given.get("database_url") or new_database()}
        with App(Environment(tmp_path_factory.mktemp("home"), **usual | given)) as app:
            yield app

    return opened


@pytest.fixture
def app(open_app):
    with open_app() as app:
        yield app


@pytest.fixture(scope="session")
def demo(open_app):
    """The demo's person, as of TODAY. Shared, so only read from it."""
    with open_app() as app:
        fill(app)
        yield app


@pytest.fixture(scope="session")
def demo_tools(demo):
    return Registry(demo.history, demo.display)
