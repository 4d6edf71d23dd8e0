"""Run the dashboard until Ctrl-C or SIGTERM."""

import os
import signal
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import streamlit as st
from starlette.middleware import Middleware

from health_agent.core.errors import HealthAgentError
from health_agent.core.files import shipped
from health_agent.dashboard.folders import open_folders
from health_agent.dashboard.frame import show_failure
from health_agent.dashboard.importing import LARGEST_UPLOAD_MB
from health_agent.dashboard.loopback import ADDRESS, OwnPagesOnly
from health_agent.settings import Environment

USUAL_PORTS = range(8501, 8601)

_STREAMLIT_OPTIONS = {
    "server.address": ADDRESS,
    # Headless, it neither asks for an e-mail address nor opens a browser of its own.
    "server.headless": True,
    "server.fileWatcherType": "none",
    "server.maxUploadSize": LARGEST_UPLOAD_MB,
    "browser.gatherUsageStats": False,
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "logger.enableRich": False,
    "logger.hideWelcomeMessage": True,
    "logger.level": "warning",
    "runner.magicEnabled": False,
    "theme.baseRadius": "0.6rem",
    "theme.headingFontSizes": ["2rem", "1.4rem", "1.15rem"],
    "theme.light.primaryColor": "#0f766e",
    "theme.dark.primaryColor": "#17a093",
}


def serve(environment: Environment, demo: bool, port: int | None, open_browser: bool) -> None:
    port = _free_port(port)
    url = f"http://{ADDRESS}:{port}"

    @asynccontextmanager
    async def announce(_: st.App) -> AsyncIterator[None]:
        print(f"{'The demo' if demo else 'Your dashboard'} is at {url} (Ctrl-C stops it)", flush=True)
        if open_browser:
            # A terminal's browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        yield

    # The web server shuts down on either signal and then raises it again. As an exception, it closes the folders.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), open_folders(environment, demo):
        st.App(
            shipped("streamlit_app.py"),
            lifespan=announce,
            middleware=[Middleware(OwnPagesOnly)],
            on_script_error=show_failure,
        ).run(config=_STREAMLIT_OPTIONS | {"server.port": port})


def _free_port(wanted: int | None) -> int:
    for port in [wanted] if wanted else USUAL_PORTS:
        with socket.socket() as probe, suppress(OSError, OverflowError):
            # As the server will, so that a port that was given up a moment ago counts as free.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            probe.bind((ADDRESS, port))
            return port
    raise HealthAgentError(f"Port {wanted or USUAL_PORTS[0]} cannot be used. Choose another with --port.")
