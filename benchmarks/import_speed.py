"""Time a first import of an Apple export beside one bare expat pass, and take its peak memory.

Usage: python -m benchmarks.import_speed EXPORT.zip
"""

import os
import pyexpat
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

COMMAND = Path(sys.executable).with_name("health-agent")


def bare_pass_seconds(export: Path) -> float:
    began, parser = time.perf_counter(), pyexpat.ParserCreate()
    with zipfile.ZipFile(export) as archive, archive.open(max(archive.infolist(), key=lambda m: m.file_size)) as xml:
        while chunk := xml.read(1 << 20):
            parser.Parse(chunk)
    return time.perf_counter() - began


def import_seconds(export: Path) -> float:
    """The whole command, from start-up to the server's stop, into a database that exists and is empty."""
    with tempfile.TemporaryDirectory() as home:
        variables = {name: value for name, value in os.environ.items() if not name.startswith("HEALTH_AGENT_")}
        variables |= {"HEALTH_AGENT_HOME": home, "HEALTH_AGENT_TIMEZONE": "UTC"}
        subprocess.run([COMMAND, "tool", "list_metrics"], env=variables, check=True, capture_output=True)
        began = time.perf_counter()
        subprocess.run([COMMAND, "import", export], env=variables, check=True, capture_output=True)
        return time.perf_counter() - began


if __name__ == "__main__":
    ours, bare = import_seconds(Path(sys.argv[1])), bare_pass_seconds(Path(sys.argv[1]))
    peak_mb = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"import {ours:.1f} s, bare pass {bare:.1f} s, ratio {ours / bare:.2f}, peak memory {peak_mb:.0f} MB")
