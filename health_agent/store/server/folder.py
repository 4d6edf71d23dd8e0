"""The server's own folder, inside the data folder."""

import os
import shutil
import stat
import sys
from pathlib import Path

from health_agent.core.errors import StoreError

# A new database takes 40 MB, and its log grows by 16 MB at a time.
ROOM_MB = 64
_NAME = "postgres"


class ServerFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.cluster = path / "data"
        self.pid_file = self.cluster / "postmaster.pid"
        self.log = path / "server.log"
        self.address = path / "address"  # the borrowed socket folder, or the port on Windows
        self.password = path / "password"  # only on Windows
        self.gate = path / "gate.lock"  # held while joining, leaving, starting or stopping
        self.holders = path / "holders.lock"  # shared by everyone who is using the server
        self.running = path / "running.lock"  # held for as long as any process of the server lives

    def check_room(self) -> None:
        """Raise if the disk is full, in which case the server cannot even write down why it failed."""
        if shutil.disk_usage(self.path).free < ROOM_MB << 20:
            raise StoreError(
                f"The database's disk is full, so it cannot start. Free at least {ROOM_MB} MB on the disk that holds "
                f"{self.path.parent}, and try again. Delete nothing inside {self.path}."
            )


def has_database(home: Path) -> bool:
    """False also where the folder cannot be looked into."""
    return os.access(ServerFolder(home / _NAME).cluster, os.F_OK)


def open_server_folder(home: Path) -> ServerFolder:
    """The server's folder, created if need be. Its permissions keep other accounts out, whatever `home`'s are."""
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = home.resolve() / _NAME
    path.mkdir(mode=0o700, exist_ok=True)
    if sys.platform != "win32":
        if path.stat().st_uid != os.geteuid():
            raise StoreError(
                f"The database in {home} belongs to another account. "
                "Run this as that account, or set HEALTH_AGENT_HOME to a folder of your own."
            )
        path.chmod(0o700)
        if stat.S_IMODE(path.stat().st_mode) & 0o077:
            raise StoreError(f"The disk that holds {home} cannot keep files private. Set HEALTH_AGENT_HOME elsewhere.")
    return ServerFolder(path)
