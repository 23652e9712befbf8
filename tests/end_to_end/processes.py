"""Finds the processes that a test has started, and waits for what they do."""

import contextlib
import os
import time
from pathlib import Path


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"{what} did not happen within {seconds} seconds"
        time.sleep(0.02)


def processes_where(is_wanted):
    """The ids of those whose folder in /proc `is_wanted`, without any that has gone or will not tell."""
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if is_wanted(entry):
                found.append(int(entry.name))
    return found


def processes_in(folder):
    return processes_where(lambda entry: os.readlink(entry / "cwd").startswith(str(folder)))


def processes_marked(mark, *words):
    """Those with `mark` in their environment, and all of `words` in their command line."""

    def is_one(entry):
        return mark.encode() in (entry / "environ").read_bytes() and all(
            word.encode() in (entry / "cmdline").read_bytes() for word in words
        )

    return processes_where(is_one)
