"""Keeps a worker's computing out of the console's way."""

import os
from contextlib import suppress
from pathlib import Path

_SESSION_NICENESS = 5


def lower_priority(niceness: int) -> None:
    """A worker has a session of its own, and Linux may share the cores out by session first."""
    os.nice(niceness)
    with suppress(OSError):
        Path("/proc/self/autogroup").write_text(str(_SESSION_NICENESS))
