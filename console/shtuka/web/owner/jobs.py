"""Runs plain functions in a worker process, one at a time."""

import asyncio
import logging
import pickle
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar, cast

from shtuka.errors import UserError
from shtuka.translations import _, current_language
from shtuka.web.owner import limits
from shtuka.web.owner.worker import Finished, Progress
from shtuka.worker.process import Process

T = TypeVar("T")

_log = logging.getLogger(__name__)


class Jobs:
    def __init__(self, module: str) -> None:
        self._module = module
        self._turn = asyncio.Lock()

    async def run(self, job: Callable[[], T], on_progress: Callable[[Progress], None]) -> T:
        """Raises the job's own UserError or OSError. Cancelling this kills the process."""
        if self._turn.locked():
            on_progress(Progress(text=_("Waiting for the console to finish something else…")))
        async with self._turn:
            on_progress(Progress())
            try:
                finished = await self._in_a_process(pickle.dumps(job), on_progress)
            except OSError as error:
                _log.warning("A job for the owner's page failed: %s", error)
                message = _("The console could not finish this. It may be short of memory.")
                raise UserError(message) from error
        if finished.error:
            raise finished.error
        return cast(T, finished.value)

    async def _in_a_process(self, job: bytes, on_progress: Callable[[Progress], None]) -> Finished:
        with closing(Process(self._module, current_language())) as process:
            talk = asyncio.ensure_future(asyncio.to_thread(_talk, process, job, on_progress))
            try:
                return await asyncio.shield(talk)
            finally:
                process.kill()
                # The socket must not be closed under the thread.
                await asyncio.gather(talk, return_exceptions=True)


def _talk(process: Process, job: bytes, on_progress: Callable[[Progress], None]) -> Finished:
    process.kill_after(limits.JOB_SECONDS)
    process.send(job)
    while isinstance(message := pickle.loads(process.receive()), Progress):
        process.kill_after(limits.JOB_SECONDS)
        on_progress(message)
    return cast(Finished, message)
