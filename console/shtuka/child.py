"""A process that does slow work for the console, and both ends of its pipes.

A request and its answer are each a four-byte length and that many bytes. The child leaves when its
input closes, which the kernel sees to however the console ends.
"""

import contextlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import IO, ClassVar
from weakref import WeakSet

_LENGTH_BYTES = 4
_NICENESS = 10


class Child:
    """`ask` blocks and belongs to one thread; `close` may come from any.

    Each process costs 10 MB or more, and only one game is played at a time. So a child that starts
    sends away the others that are idle, and each comes back when it is next asked.
    """

    _all: ClassVar[WeakSet["Child"]] = WeakSet()

    def __init__(self, module: str, patience_seconds: float) -> None:
        self._module = module
        self._patience_seconds = patience_seconds
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._at_work = threading.Lock()
        self._all.add(self)

    def ask(self, request: bytes) -> bytes:
        """Raises OSError if the process fails or hangs. The next call starts a new one."""
        with self._at_work:
            if self._process is None:
                for child in list(self._all):
                    child._stop_if_idle()
            return self._exchange(request)

    def _exchange(self, request: bytes) -> bytes:
        process = self._running()
        assert process.stdin is not None and process.stdout is not None
        watchdog = threading.Timer(self._patience_seconds, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            _send(process.stdin, request)
            return _receive(process.stdout)
        except (OSError, EOFError, ValueError) as error:  # ValueError: `close` shut the pipes.
            self._stop()
            raise OSError(f"{self._module} stopped: {error}") from error
        finally:
            watchdog.cancel()

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _running(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise OSError(f"{self._module} is closed")
            if self._process is None:
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", self._module],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"},
                    start_new_session=True,  # Ctrl-C is for the console to handle.
                )
            return self._process

    def _stop_if_idle(self) -> None:
        if self._at_work.acquire(blocking=False):
            try:
                self._stop()
            finally:
                self._at_work.release()

    def _stop(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process is not None:
            # Leaving the block closes the pipes and reaps the process.
            with contextlib.suppress(OSError), process:
                process.kill()


def serve(answer: Callable[[bytes], bytes]) -> None:
    """Be the child: answer requests, at a low priority, until the console has gone."""
    os.nice(_NICENESS)
    # Anything that a library prints must not land among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with contextlib.suppress(BrokenPipeError, EOFError), answers:
        while True:
            _send(answers, answer(_receive(sys.stdin.buffer)))


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES))
    pipe.write(message)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    return _read(pipe, int.from_bytes(_read(pipe, _LENGTH_BYTES)))


def _read(pipe: IO[bytes], count: int) -> bytes:
    data = pipe.read(count)
    if len(data) < count:
        raise EOFError("the pipe has closed")
    return data
