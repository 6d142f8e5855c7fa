"""Puts a press's path to its lamp and tone ahead of other work, and a worker's computing behind."""

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path

ENGINE = SOUND = 1
INPUT = 2
"""Higher, so that a press is reported while the engine waits for it. All are below the kernel's
interrupt threads. `LimitRTPRIO` in the kiosk's unit allows them."""

_SESSION_NICENESS = 5


def lower_priority(niceness: int) -> None:
    """A worker has a session of its own, and Linux may share the cores out by session first."""
    os.nice(niceness)
    with suppress(OSError):
        Path("/proc/self/autogroup").write_text(str(_SESSION_NICENESS))


def run_in_real_time(priority: int) -> None:
    """For this thread, and none that it starts. An ordinary user's thread stays as it is."""
    if sys.platform == "linux":
        _schedule(os.SCHED_FIFO | os.SCHED_RESET_ON_FORK, priority)


def starting_real_time_threads(priority: int) -> AbstractContextManager[None]:
    """For a library that starts its own threads, which inherit the priority of this one."""
    return _scheduled(os.SCHED_FIFO, priority) if sys.platform == "linux" else nullcontext()


def out_of_real_time() -> AbstractContextManager[None]:
    """For long computing, which would keep every ordinary thread off its core."""
    return _scheduled(os.SCHED_OTHER, 0) if sys.platform == "linux" else nullcontext()


@contextmanager
def _scheduled(policy: int, priority: int) -> Iterator[None]:
    before = os.sched_getscheduler(0), os.sched_getparam(0).sched_priority
    _schedule(policy, priority)
    try:
        yield
    finally:
        _schedule(*before)


def _schedule(policy: int, priority: int) -> None:
    with suppress(PermissionError):
        os.sched_setscheduler(0, policy, os.sched_param(priority))
