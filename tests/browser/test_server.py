"""The command that serves the dashboard."""

import os
import socket
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.browser.driving import COMMAND

WEBSOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def test_it_answers_only_its_own_pages_and_stops_its_database_when_ended(start_dashboard, tmp_path):
    dashboard = start_dashboard(HEALTH_AGENT_DATABASE_URL="")

    def get(path, **headers):
        connection = HTTPConnection(urlsplit(dashboard.url).netloc, timeout=60)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response

    assert get("/").getheader("Content-Security-Policy").startswith("default-src 'self'")
    assert get("/", Host="rebound.invalid").status == 403
    assert get("/_stcore/stream", Origin=dashboard.url, **WEBSOCKET).status == 101
    assert get("/_stcore/stream", Origin="http://elsewhere.invalid", **WEBSOCKET).status == 403

    [running] = (tmp_path / "home").rglob("postmaster.pid")
    dashboard.process.terminate()
    assert dashboard.process.wait(60) == 0
    assert not running.exists()


def test_a_port_in_use_is_refused_in_one_line(tmp_path, kept_bytecode):
    variables = os.environ | kept_bytecode | {"HEALTH_AGENT_HOME": str(tmp_path)}
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [COMMAND, "--no-browser", "--port", str(port)]
        ended = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (1, f"Port {port} cannot be used. Choose another with --port.\n")
