"""File locks held by the operating system, which end with their process however it ends.

Each use opens the file afresh, so threads exclude one another just as processes do.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    import ctypes
    import msvcrt

    def _acquire(descriptor: int, *, shared: bool, wait: bool) -> None:
        flags = (0 if shared else 2) | (0 if wait else 1)  # LOCKFILE_EXCLUSIVE_LOCK, LOCKFILE_FAIL_IMMEDIATELY
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        if not ctypes.windll.kernel32.LockFileEx(handle, flags, 0, 1, 0, ctypes.create_string_buffer(32)):
            raise ctypes.WinError() if wait else BlockingIOError()

else:
    import fcntl

    def _acquire(descriptor: int, *, shared: bool, wait: bool) -> None:
        fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | (0 if wait else fcntl.LOCK_NB))


@contextmanager
def locked(path: Path, *, shared: bool = False, wait: bool = True, create: bool = True) -> Iterator[int]:
    """Hold the lock and yield its descriptor. Without `wait`, a taken lock raises BlockingIOError."""
    descriptor = os.open(path, os.O_RDWR | (os.O_CREAT if create else 0), 0o600)
    try:
        _acquire(descriptor, shared=shared, wait=wait)
        yield descriptor
    finally:
        os.close(descriptor)


def is_locked(path: Path) -> bool:
    try:
        with locked(path, wait=False, create=False):
            return False
    except FileNotFoundError:
        return False
    except BlockingIOError:
        return True
