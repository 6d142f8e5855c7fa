"""The process that makes, reads and keeps the console's editions, and the thread that asks it."""

import logging
import os
import threading
from pathlib import Path
from queue import LifoQueue

import msgspec

from shtuka.boards.builtin.source import fragments_of
from shtuka.boards.editions.file_format import NewerEditionError
from shtuka.boards.editions.folder import EditionFolder, Maker, generate
from shtuka.boards.editions.jobs import Job, Made, Problem, Purpose
from shtuka.boards.editions.supply import EditionSupply, Order
from shtuka.worker.requests import RequestWorker, serve

_TIMEOUT_SECONDS = 120
_IDLE_SECONDS = 5

_log = logging.getLogger(__name__)


class _Request(msgspec.Struct):
    job: Job
    data: bytes | None
    """The data folder, as bytes because a path need not be valid text."""


class EditionWorker(EditionSupply):
    """Nothing starts before the first order, and the process ends soon after the last."""

    def __init__(self, data: Path | None, module: str = __name__) -> None:
        """`module` calls `main`."""
        super().__init__(EditionFolder(data))
        self._data = None if data is None else os.fsencode(data)
        self._worker = RequestWorker(module, _TIMEOUT_SECONDS, _IDLE_SECONDS)
        self._waiting: LifoQueue[Order | None] = LifoQueue()
        self._thread: threading.Thread | None = None
        self._closed = False

    def close(self) -> None:
        self._closed = True
        self._waiting.put(None)
        self._worker.close()

    def _submit(self, order: Order) -> None:
        self._waiting.put(order)
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve_all, name="editions", daemon=True)
            self._thread.start()

    def _serve_all(self) -> None:
        while order := self._waiting.get():
            if order.is_wanted:
                order.finish(self._ask(order.job))

    def _ask(self, job: Job) -> Made:
        try:
            answer = self._worker.ask(msgspec.json.encode(_Request(job, self._data)))
        except OSError as error:
            if not self._closed:
                _log.warning("Cannot make edition %s: %s", job.edition.key, error)
            return Made(problem=Problem.FAILED)
        return msgspec.json.decode(answer, type=Made)


def carry_out(folder: EditionFolder, job: Job) -> Made:
    edition = job.edition
    try:
        was_damaged = folder.set_aside_if_damaged(edition)
        layout = folder.layout(edition)
    except NewerEditionError:
        return Made(problem=Problem.NEWER)
    written = True
    try:
        if job.purpose is Purpose.OFFER:
            folder.offer(edition)
        if was_damaged or job.purpose in (Purpose.PLAYED, Purpose.PLAYED_ON_PAPER):
            folder.keep(edition, layout, printed=job.purpose is Purpose.PLAYED_ON_PAPER)
        else:
            folder.add_spare(edition, layout)
    except OSError:
        written = False
    return Made(fragments_of(layout), was_damaged=was_damaged, written=written)


def main(make: Maker = generate) -> None:
    def answer(message: bytes) -> bytes:
        request = msgspec.json.decode(message, type=_Request)
        data = None if request.data is None else Path(os.fsdecode(request.data))
        return msgspec.json.encode(carry_out(EditionFolder(data, make), request.job))

    serve(answer)


if __name__ == "__main__":
    main()
