"""Time a first import of a generated Apple export beside one bare expat pass, the fastest peer, and a second import.

Usage: python -m benchmarks.import_speed DAYS [--runs N] [--peer]
"""

import argparse
import os
import pyexpat
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.big_export import TODAY, write_export

COMMAND = Path(sys.executable).with_name("health-agent")
OLDER_BY_DAYS = 30
# It only parses, and stores nothing. It needs about 8 times the XML's size in memory.
PEER = ["uv", "run", "--quiet", "--no-project", "--isolated", "--with", "apple-health-parser==2.0.5", "python", "-c"]
PEER_PROGRAM = """
import sys, time
began = time.perf_counter()
from apple_health_parser.utils.parser import Parser
Parser(export_file=sys.argv[1], output_dir=sys.argv[2], overwrite=True)
print(time.perf_counter() - began)
"""
SIZE_PROGRAM = """
from health_agent.app import App
from health_agent.settings import Environment
with App(Environment.read()) as app, app.database.owner() as connection:
    print(connection.execute("SELECT pg_database_size(current_database())").fetchone()[0])
"""


@dataclass(frozen=True)
class Folder:
    variables: dict[str, str]

    def import_file(self, export: Path) -> tuple[float, float]:
        """Seconds and peak megabytes of the whole command, from start-up to the server's stop."""
        began = time.perf_counter()
        process = subprocess.Popen([COMMAND, "import", export], env=self.variables, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit("The import failed.")
        return time.perf_counter() - began, usage.ru_maxrss / 1024

    def stored_mb(self) -> float:
        return int(subprocess.check_output([sys.executable, "-c", SIZE_PROGRAM], env=self.variables)) / 2**20


@contextmanager
def empty_folder() -> Iterator[Folder]:
    with tempfile.TemporaryDirectory() as home:
        variables = {name: value for name, value in os.environ.items() if not name.startswith("HEALTH_AGENT_")}
        variables |= {"HEALTH_AGENT_HOME": home, "HEALTH_AGENT_TIMEZONE": "UTC", "HEALTH_AGENT_TODAY": str(TODAY)}
        subprocess.run([COMMAND, "tool", "list_metrics"], env=variables, check=True, capture_output=True)
        yield Folder(variables)


def bare_pass_seconds(export: Path) -> float:
    began, parser = time.perf_counter(), pyexpat.ParserCreate()
    with zipfile.ZipFile(export) as archive, archive.open(archive.namelist()[0]) as xml:
        while chunk := xml.read(1 << 20):
            parser.Parse(chunk)
    return time.perf_counter() - began


def one_run(older: Path, newer: Path, with_peer: bool) -> dict[str, float]:
    with empty_folder() as folder:
        first, memory = folder.import_file(newer)
    bare = bare_pass_seconds(newer)
    with empty_folder() as folder:
        folder.import_file(older)
        before = folder.stored_mb()
        again, _ = folder.import_file(newer)
        grown = folder.stored_mb() - before
    found = {
        "first import, s": first,
        "bare pass, s": bare,
        "import / bare pass": first / bare,
        "peak memory, MB": memory,
        "newer over older, s": again,
        "stored before it, MB": before,
        f"added by its {OLDER_BY_DAYS} days, MB": grown,
    }
    if with_peer:
        with tempfile.TemporaryDirectory() as scratch:
            peer = float(subprocess.check_output([*PEER, PEER_PROGRAM, newer, scratch]).split()[-1])
        found |= {"peer, s": peer, "peer / import": peer / first}
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("days", type=int)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--peer", action="store_true", help="fetch apple-health-parser, and run it too")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as files:
        older = write_export(Path(files, "older.zip"), asked.days, without_last=OLDER_BY_DAYS)
        newer = write_export(Path(files, "export.zip"), asked.days)
        runs = [one_run(older, newer, asked.peer) for _ in range(asked.runs)]
    for name in runs[0]:
        print(f"{name:28}{statistics.median(run[name] for run in runs):8.2f}")
