"""Fetch conda-forge's PostgreSQL, once, into a cache that all of a person's data folders share."""

import asyncio
import shutil
import sys
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from platformdirs import user_cache_path

from health_agent.core.errors import StoreError
from health_agent.store.server.locks import locked


def fetched_binaries(major: int) -> Path:
    cache = user_cache_path("health-agent", appauthor=False).absolute()
    prefix = cache / f"postgresql-{major}"
    if not prefix.exists():
        cache.mkdir(mode=0o700, parents=True, exist_ok=True)
        with locked(cache / "fetch.lock"):
            if not prefix.exists():
                _fetch(major, prefix)
    return prefix / ("Library/bin" if sys.platform == "win32" else "bin")


def _fetch(major: int, prefix: Path) -> None:
    """Install beside `prefix` and rename, so that it is there whole or not at all."""
    scratch = prefix.with_name("fetching")
    shutil.rmtree(scratch, ignore_errors=True)
    print(f"Fetching PostgreSQL {major} from conda-forge. This happens once.", file=sys.stderr)
    try:
        _run(_install(major, scratch, prefix))
        (scratch / "prefix").rename(prefix)
    except Exception as error:  # rattler's errors share no base class
        reason = str(error).strip().partition("\n")[0]
        raise StoreError(
            f"PostgreSQL {major} is not installed and could not be fetched ({reason}). "
            f"Check the connection and try again, or install PostgreSQL {major}."
        ) from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _run(work: Coroutine[None, None, None]) -> None:
    """In this thread, where Ctrl-C reaches it, unless an event loop is running here already."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        asyncio.run(work)
    else:
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, work).result()


async def _install(major: int, scratch: Path, prefix: Path) -> None:
    import rattler

    packages = await rattler.solve(
        ["conda-forge"],
        [f"postgresql {major}.*"],
        gateway=rattler.Gateway(cache_dir=scratch / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        packages,
        scratch / "prefix",
        cache_dir=scratch / "packages",
        alternative_target_prefix=prefix,
        execute_link_scripts=False,
    )
