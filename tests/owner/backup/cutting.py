"""Stops a piece of work just before one of its changes to the disk."""

import errno
import os
import shutil
from contextlib import contextmanager

import pytest

CHANGES = ("mkdir", "rename", "replace", "rmdir", "unlink", "fsync")


@contextmanager
def before_each_change(act):
    """`act` gets the call's name and arguments."""

    def watched(name, call):
        def change(*arguments, **options):
            act(name, *arguments)
            return call(*arguments, **options)

        return change

    with pytest.MonkeyPatch.context() as patch:
        for name in CHANGES:
            patch.setattr(os, name, watched(name, getattr(os, name)))
        yield


def states_during(work, data, into):
    """A copy of the folder as each step of the work found it, and so as a power cut leaves it."""
    states, copying, seen = [], False, set()

    def copy(*_call):
        nonlocal copying
        listing = frozenset((path, path.stat().st_size) for path in data.rglob("*"))
        if not copying and listing not in seen:
            seen.add(listing)
            copying = True
            states.append(shutil.copytree(data, into / str(len(states))))
            copying = False

    with before_each_change(copy):
        work()
    return states


@contextmanager
def failing_once(step):
    """Gives a list that has the call which failed, once there has been one."""
    calls, failed = [], []

    def fail(*call):
        calls.append(call)
        if len(calls) == step + 1:
            failed.append(call)
            raise OSError(errno.EIO, "Input/output error")

    with before_each_change(fail):
        yield failed
