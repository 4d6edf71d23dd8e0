"""The app as people get it: from a wheel or a git URL, away from the checkout."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from health_agent.store.server.binaries import FETCHED_MAJOR, USUAL_PLACES
from tests.browser.conftest import browser  # noqa: F401
from tests.browser.driving import PATIENCE_MS, Visitor, free_port
from tests.exports import TODAY, ago, apple, dieter

ROOT = Path(__file__).parents[2]
SHIPPED = ("health_agent", "tools", "views", "sql", "streamlit_app.py")
UV = os.environ.get("UV") or shutil.which("uv")
QUESTION = "how many calories did I eat yesterday?"

pytestmark = pytest.mark.skipif(not UV, reason="builds with uv")


def built_wheel(source, folder, *options):
    subprocess.run([UV, "build", "--quiet", "--wheel", "--out-dir", folder, *options, source], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def in_wheel(tmp_path_factory):
    # Installing the checkout has left the build's tools in the cache.
    with ZipFile(built_wheel(ROOT, tmp_path_factory.mktemp("wheel"), "--offline")) as wheel:
        return [name for name in wheel.namelist() if ".dist-info/" not in name]


def test_the_wheel_holds_every_shipped_file_and_nothing_else(in_wheel):
    """`shipped` finds a file both inside the package and beside it."""
    files = {
        path.relative_to(ROOT).as_posix().removeprefix("health_agent/")
        for part in SHIPPED
        for path in (ROOT / part, *(ROOT / part).rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    assert {Path(name).suffix for name in files} >= {".py", ".sql", ".yaml", ".css", ".svg"}
    assert {name.removeprefix("health_agent/") for name in in_wheel} == files


def test_the_wheel_takes_no_import_name_that_other_projects_own(in_wheel):
    assert {name.partition("/")[0] for name in in_wheel} == {"health_agent", "tools"}


class Newcomer:
    """An ordinary account, with an empty home and a view of this machine in which no PostgreSQL is installed."""

    def __init__(self, name, home):
        self.name, self.home = name, home
        certificates = {variable: value for variable, value in os.environ.items() if variable.startswith("SSL_CERT_")}
        ours = {"HEALTH_AGENT_TODAY": str(TODAY), "HEALTH_AGENT_TIMEZONE": "UTC"}
        self._variables = certificates | ours | {"HOME": str(home), "PATH": f"{home}/.local/bin:/usr/bin:/bin"}

    def start(self, *command):
        installed = [folder for place in USUAL_PLACES for folder in Path("/").glob(place)]
        hide = 'while [ "$1" != -- ]; do mount -t tmpfs tmpfs "$1" || exit; shift; done; shift; exec "$@"'
        become = ["setpriv", f"--reuid={self.name}", f"--regid={self.name}", "--clear-groups"]
        command = ["unshare", "--mount", "sh", "-c", hide, "sh", *installed, "--", *become, *command]
        return subprocess.Popen(command, env=self._variables, cwd=self.home, stdout=subprocess.PIPE, text=True)

    def run(self, *command):
        with self.start(*command) as process:
            printed = process.stdout.read()
        assert process.returncode == 0, command
        return printed


@pytest.fixture(scope="module")
def newcomer():
    if not os.environ.get("HEALTH_AGENT_TEST_INSTALL") or sys.platform != "linux" or os.geteuid():
        pytest.skip("downloads, and adds an account for a while; as root on Linux, set HEALTH_AGENT_TEST_INSTALL=1")
    name = f"health-agent-{secrets.token_hex(3)}"
    with tempfile.TemporaryDirectory(prefix="New Comer ") as home:
        subprocess.run(["useradd", "--no-create-home", "--user-group", "--home-dir", home, name], check=True)
        try:
            subprocess.run(["git", "clone", "--quiet", "--no-hardlinks", ROOT, f"{home}/project"], check=True)
            built_wheel(f"{home}/project", Path(home))
            Path(home, "export.xml").write_text(apple(*dieter()))
            Path(home, "mistake.csv").write_text(f"Date,Calories\n{ago(1)},1777\n")
            Path(home, ".local/bin").mkdir(parents=True)
            shutil.copy(UV, f"{home}/.local/bin/uv")
            subprocess.run(["chown", "-R", f"{name}:", home], check=True)
            yield Newcomer(name, Path(home))
        finally:
            subprocess.run(["userdel", name], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_by_an_ordinary_user_with_no_postgresql(newcomer, browser, source):  # noqa: F811
    """It installs what is committed."""
    home = newcomer.home
    shutil.rmtree(home / ".local/share/health-agent", ignore_errors=True)
    package = next(home.glob("*.whl")) if source == "wheel" else f"git+{(home / 'project').as_uri()}"
    newcomer.run("uv", "tool", "install", "--quiet", "--force", package)

    assert "224 records" in newcomer.run("health-agent", "import", "export.xml")
    assert f"PostgreSQL {FETCHED_MAJOR}," in newcomer.run("health-agent", "doctor")
    assert (home / f".cache/health-agent/postgresql-{FETCHED_MAJOR}").exists()
    assert json.loads(newcomer.run("health-agent", "ask", "--json", QUESTION))["lead"]["value"] == 1602
    backup = newcomer.run("health-agent", "backup").strip()
    newcomer.run("health-agent", "import", "mistake.csv")

    port = free_port()
    with newcomer.start("health-agent", "--no-browser", "--port", str(port)) as dashboard, browser.new_page() as page:
        try:
            assert f":{port}" in dashboard.stdout.readline()
            page.set_default_timeout(PATIENCE_MS)
            page.goto(f"http://127.0.0.1:{port}")
            visitor = Visitor(page)
            expect(page.locator(".signal").first).to_be_visible()
            for name in ("Trends", "Data", "Settings", "Ask"):
                visitor.open(name)
                expect(visitor.notice("could not be shown")).to_have_count(0)
            expect(visitor.ask(QUESTION)).to_contain_text("1,777")
            newcomer.run("health-agent", "restore", "--replace", backup)
            expect(visitor.ask(f"{QUESTION}?")).to_contain_text("1,602")
        finally:
            dashboard.terminate()
    newcomer.run("uv", "tool", "uninstall", "--quiet", "health-agent")
