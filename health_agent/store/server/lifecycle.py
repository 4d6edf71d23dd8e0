"""Start the server for its first holder, and stop it after its last."""

import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from health_agent.core.errors import StoreError
from health_agent.store.server.address import Address, claim_address, release_address
from health_agent.store.server.binaries import server_environment
from health_agent.store.server.cluster import server_command
from health_agent.store.server.folder import ServerFolder, open_server_folder
from health_agent.store.server.locks import is_locked, locked

PATIENCE_SECONDS = 120  # enough to replay the log of a large import that was killed, on a slow disk
# SIGINT: roll back, write out, exit. SIGQUIT: exit, and replay the log at the next start. Neither loses a commit.
FAST_SHUTDOWN, IMMEDIATE_SHUTDOWN = 2, 3
# A fast shutdown takes a moment, but can hang for good when it is asked for during the recovery from a crash.
GRACE_SECONDS = 10


@contextmanager
def private_server(home: Path) -> Iterator[str]:
    """Hold the server of the data folder `home`, and yield its owner's conninfo.

    Any number of processes, threads and nested calls may hold it. Every call revives a server that has died.
    """
    with ExitStack() as hold:
        try:
            folder = open_server_folder(home)
            hold.callback(_leave, folder)
            with locked(folder.gate):
                hold.enter_context(locked(folder.holders, shared=True))
                address = claim_address(folder)
                _ensure_serving(folder, address)
        except OSError as error:
            raise StoreError(f"The database in {home} cannot be opened: {error}") from error
        yield address.conninfo()


def stop_if_unused(folder: ServerFolder) -> None:
    """A missing lock raises FileNotFoundError. To make it again would foil whoever is deleting the folder."""
    with locked(folder.gate, create=False), suppress(BlockingIOError), locked(folder.holders, wait=False, create=False):
        _stop(folder)
        release_address(folder)


def _leave(folder: ServerFolder) -> None:
    with suppress(OSError):  # the folder was deleted or moved; the keeper sees to the server
        stop_if_unused(folder)


def _ensure_serving(folder: ServerFolder, address: Address) -> None:
    keeper = None
    for _ in _patiently(f"The database did not start. See {folder.log}."):
        if keeper is not None and keeper.poll() is None:
            if address.greet():
                return
        elif keeper is not None and keeper.returncode:
            folder.check_room()
            raise StoreError(f"The database could not start: {_complaint(folder)}. See {folder.log}.")
        elif not is_locked(folder.running):
            keeper = _start_keeper(folder, server_command(folder, address))
        elif (welcome := address.greet()) is None:  # half dead, or its socket was deleted
            _stop(folder)
        elif welcome:
            return


def _start_keeper(folder: ServerFolder, command: list[str]) -> subprocess.Popen[bytes]:
    """Detached from the terminal and from this command's pipes, since it may outlive both."""
    folder.log.touch(0o600)
    with folder.log.open("wb") as log:
        keeper = subprocess.Popen(
            [sys.executable, "-E", "-m", f"{__package__}.keeper", folder.path, *command],
            cwd=Path(__file__).parents[3],  # where -m finds this very copy of the package
            env=server_environment(),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    threading.Thread(target=keeper.wait, daemon=True).start()  # leaves no zombie behind in a long-lived holder
    return keeper


def _stop(folder: ServerFolder) -> None:
    asked = None
    for waited in _patiently(f"The database did not stop. See {folder.log}."):
        if not is_locked(folder.running):
            return
        if asked != (how := FAST_SHUTDOWN if waited < GRACE_SECONDS else IMMEDIATE_SHUTDOWN):
            with suppress(FileNotFoundError, ValueError, ProcessLookupError):  # not yet born, or already gone
                _signal(int(folder.pid_file.read_bytes().partition(b"\n")[0]), how)
                asked = how


def _signal(pid: int, number: int) -> None:
    if sys.platform == "win32":  # PostgreSQL stands in for signals with a pipe
        with Path(rf"\\.\pipe\pgsignal_{pid}").open("r+b", buffering=0) as pipe:
            pipe.write(bytes([number]))
    else:
        os.kill(pid, number)


def _complaint(folder: ServerFolder) -> str:
    # "The database system is starting up" and its like only turn away a client that came early.
    found = re.search(r"(?:FATAL|PANIC): +(?!the database system is)(\S.*)", folder.log.read_text(errors="replace"))
    return found[1] if found else "the server ended without saying why"


def _patiently(failure: str) -> Iterator[float]:
    """Yields the seconds waited. Only waiting counts: a slow download or a sleeping laptop does not use it up."""
    pause = 0.005
    for pauses in range(int(PATIENCE_SECONDS / pause)):
        yield pauses * pause
        time.sleep(pause)
    raise StoreError(failure)
