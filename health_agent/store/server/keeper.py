"""The server's parent process. It stops the server when the holders were killed before they could.

Run as: python -m health_agent.store.server.keeper FOLDER COMMAND...
"""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from health_agent.store.server.address import remove_stale_socket
from health_agent.store.server.folder import ServerFolder
from health_agent.store.server.lifecycle import stop_if_unused
from health_agent.store.server.locks import locked

WATCH_SECONDS = 1
# A server that stops removes files, which would trip up a deletion that is under way. So that gets this long to end.
DELETION_SECONDS = 10


def keep(folder: ServerFolder, command: list[str]) -> int:
    with suppress(BlockingIOError), locked(folder.running, wait=False) as running:
        # The lock proves that these are stale. PostgreSQL would go by the process id in them, which gets reused.
        folder.pid_file.unlink(missing_ok=True)
        remove_stale_socket(folder)
        # Every process of the server inherits the lock, so it stays true even if this one is killed.
        server = subprocess.Popen(command, pass_fds=() if sys.platform == "win32" else (running,))
        threading.Thread(target=_watch, args=(folder, server), daemon=True).start()
        return server.wait()
    return 0  # another keeper came first


def _watch(folder: ServerFolder, server: subprocess.Popen[bytes]) -> None:
    without_locks = 0
    with suppress(FileNotFoundError):
        while without_locks < DELETION_SECONDS:
            time.sleep(WATCH_SECONDS)
            try:
                stop_if_unused(folder)
                without_locks = 0
            except FileNotFoundError:
                without_locks += WATCH_SECONDS
                Path.cwd()  # raises once the folder itself is gone
    server.send_signal(signal.SIGQUIT)  # the folder was deleted, so there is nothing to write out


if __name__ == "__main__":
    os.chdir(sys.argv[1])  # stays with this folder if it is moved, and never takes a successor for it
    sys.exit(keep(ServerFolder(Path()), sys.argv[2:]))
