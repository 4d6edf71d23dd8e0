"""Fetch conda-forge's PostgreSQL, once, into a cache that all of a person's data folders share."""

import asyncio
import shutil
import sys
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
        # In a thread of its own, since the caller's may be running an event loop already.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, _install(major, scratch, prefix)).result()
        (scratch / "prefix").rename(prefix)
    except Exception as error:  # rattler's errors share no base class
        reason = str(error).strip().partition("\n")[0]
        raise StoreError(
            f"PostgreSQL {major} is not installed and could not be fetched ({reason}). "
            f"Check the connection and try again, or install PostgreSQL {major}."
        ) from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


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
