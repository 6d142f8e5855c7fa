"""A restore that was confirmed on the console. It is done between one engine and the next."""

import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

from shtuka.engine.input.inputs import DataRestored, Fault, Input
from shtuka.errors import UserError
from shtuka.owner.backup.outcomes import fail
from shtuka.owner.backup.restoring import ConsoleIsOpenError, put_in_place, sole_use

STORE_SECONDS = 30.0
"""For the closed store to finish its automatic copy of a long history, and let go of the folder."""
_RETRY_SECONDS = 0.1


@contextmanager
def restore_meanwhile(parts: ExitStack, data: Path, key: str) -> Iterator[Future[Input]]:
    """Closes the engine's `parts` and restores, on a thread. Gives what to tell the next engine."""

    def work() -> Input:
        parts.close()
        return _restore(data, key)

    with ThreadPoolExecutor(1, "restore") as thread:
        yield thread.submit(work)


def _restore(data: Path, key: str) -> Input:
    give_up_at = time.monotonic() + STORE_SECONDS
    while True:
        try:
            with sole_use(data):
                put_in_place(data, key)
            return DataRestored()
        except UserError as error:
            if not isinstance(error, ConsoleIsOpenError) or time.monotonic() >= give_up_at:
                fail(data, key, str(error))
                return Fault("restore", str(error), passing=True)
        time.sleep(_RETRY_SECONDS)
