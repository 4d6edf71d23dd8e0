"""One person's backup, which no test may change, and a data folder that is in use."""

import pytest

from health_agent.ask.start import OWN_RULES_FILE, ask_log
from tests.backup.keeping import OTHER_DATA, SECRET, saved
from tests.backup.people import live_a_little
from tests.exports import load


@pytest.fixture(scope="session")
def original(open_app):
    with open_app() as app:
        live_a_little(app)
        ask_log(app).write("answer", seconds=2)
        (app.environment.home / OWN_RULES_FILE).write_text("# 我的\n", encoding="utf-8")
        app.environment.keys.save("anthropic", SECRET)
        yield app


@pytest.fixture(scope="session")
def backup(original, tmp_path_factory):
    return saved(original, tmp_path_factory.mktemp("backups"))


@pytest.fixture
def occupied(app):
    load(app, OTHER_DATA)
    (app.environment.home / OWN_RULES_FILE).write_text("# other\n")
    return app
