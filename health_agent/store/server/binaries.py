"""Which PostgreSQL to run: an installed one where there is one, else a fetched one."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

OLDEST_MAJOR = 15
FETCHED_MAJOR = 18

# Packagers keep the server off the PATH.
USUAL_PLACES = (
    "usr/lib/postgresql/*/bin",  # Debian, Ubuntu
    "usr/pgsql-*/bin",  # RHEL, Fedora
    "usr/lib/postgresql[0-9]*/bin",  # SUSE
    "usr/libexec/postgresql[0-9]*",  # Alpine
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
    "Program Files/PostgreSQL/*/bin",
)


def find_binaries(major: int | None = None) -> Path:
    """The folder with `postgres` and `initdb` of that major version, or of the newest installed if any will do."""
    installed: dict[int, Path] = {}
    for folder in _installed_folders():
        found = _major_version(folder)
        if found == major:
            return folder
        if found >= OLDEST_MAJOR:
            installed.setdefault(found, folder)
    if installed and major is None:
        return installed[max(installed)]

    from health_agent.store.server.fetch import fetched_binaries  # slow to import

    return fetched_binaries(major or FETCHED_MAJOR)


def server_environment() -> dict[str, str]:
    """The person's environment, without what would steer PostgreSQL."""
    return {name: value for name, value in os.environ.items() if not name.startswith("PG")} | {"LC_ALL": "C"}


def _installed_folders() -> Iterator[Path]:
    if on_path := shutil.which("postgres"):
        yield Path(on_path).resolve().parent
    for place in USUAL_PLACES:
        yield from sorted(Path("/").resolve().glob(place), reverse=True)


def _major_version(folder: Path) -> int:
    """Zero for a folder that holds only the client programs, or a server that does not run."""
    if not shutil.which(folder / "initdb") and not (folder / "initdb.exe").exists():
        return 0
    try:
        answer = subprocess.run([folder / "postgres", "--version"], capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return 0
    version = re.search(rb"\) (\d+)", answer)  # postgres (PostgreSQL) 15.8 (Debian 15.8-0+deb12u1)
    return int(version[1]) if version else 0
