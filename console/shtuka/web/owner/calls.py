"""Runs the sections' routes, and keeps slow answers and files until the page collects them."""

import asyncio
import logging
import re
import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

from aiohttp import web

from shtuka.errors import UserError
from shtuka.translations import _
from shtuka.web.assets import Asset, Keep, attachment
from shtuka.web.owner import limits, transfers
from shtuka.web.owner.answers import RefusedError, json_answer
from shtuka.web.owner.jobs import Jobs
from shtuka.web.owner.link import ConsoleLink
from shtuka.web.owner.section import BadRequestError, Call, Download, Picture, Post, Route, Upload
from shtuka.web.owner.setup import OwnerSetup

_log = logging.getLogger(__name__)


class Calls:
    """Those of one session. `close` stops them all."""

    def __init__(self, setup: OwnerSetup, link: ConsoleLink, jobs: Jobs) -> None:
        self._new_call = partial(Call, setup, link, jobs)
        self._data = setup.data
        self._link = link
        self._tasks: dict[str, tuple[Call, asyncio.Task[object]]] = {}
        self._downloads: dict[str, tuple[Call, Download]] = {}
        self._arriving: list[int] = []
        """The sizes of the uploads that are under way."""
        self._closed = False

    async def start(self, request: web.Request, route: Route) -> web.StreamResponse:
        if len(self._unfinished()) + len(self._arriving) >= limits.MAX_CALLS:
            raise RefusedError(429, _("The console is busy. Try again in a moment."))
        call = self._new_call(dict(request.query))
        if isinstance(route, Upload):
            if size := request.headers.get("X-Upload-Size"):
                return self._foretell(size, route)
            await self._receive(request, call, route)
        elif isinstance(route, Post):
            call.json = await transfers.read_small(request, limits.MAX_JSON_BYTES)
            self._keep_going()
        ticket, task = secrets.token_hex(16), asyncio.create_task(self._run(route, call))
        self._tasks[ticket] = call, task
        task.add_done_callback(partial(self._finished, ticket))
        # An <img> or a link cannot come back with a ticket.
        wait = limits.HOLD_SECONDS if "X-Shtuka" in request.headers else None
        await asyncio.wait([task], timeout=wait)
        if task.done():
            self._tasks.pop(ticket, None)
        return await self._answer(request, ticket, call, task)

    async def follow(self, request: web.Request, ticket: str) -> web.StreamResponse:
        if ticket not in self._tasks:
            raise _interrupted()
        call, task = self._tasks[ticket]
        await asyncio.wait([task], timeout=limits.HOLD_SECONDS)
        return await self._answer(request, ticket, call, task)

    def cancel(self, ticket: str) -> None:
        if ticket in self._tasks:
            self._tasks[ticket][1].cancel()

    async def download(self, request: web.Request, name: str) -> web.StreamResponse:
        if name not in self._downloads:
            raise RefusedError(410, _("The console no longer has this file. Ask for it again."))
        _call, download = self._downloads[name]
        suffix = Path(download.name).suffix
        plain = "shtuka" + (suffix if re.fullmatch(r"\.[A-Za-z0-9-]+", suffix) else "")
        headers = {
            "Content-Type": download.content_type,
            "Content-Disposition": attachment(plain, download.name),
        }
        return await transfers.send(request, download.file, headers, self._keep_going)

    def close(self) -> list[asyncio.Task[object]]:
        """Gives the tasks that have yet to stop."""
        self._closed = True
        for name in list(self._downloads):
            self._drop(name)
        tasks = self._unfinished()
        for task in tasks:
            task.cancel()
        return tasks

    def _unfinished(self) -> list[asyncio.Task[object]]:
        return [task for _call, task in self._tasks.values() if not task.done()]

    def _keep_going(self) -> None:
        """A file that is on its way counts as activity, but does not outlast the session."""
        if self._closed:
            raise _interrupted()
        self._link.note_activity()

    def _foretell(self, size: str, route: Upload) -> web.Response:
        """The page asks first, because a browser that is sending a file may not read a refusal."""
        if not (size.isascii() and size.isdecimal() and len(size) < 20):
            raise web.HTTPBadRequest
        transfers.check_upload(int(size), route, self._data, sum(self._arriving))
        return json_answer({"value": None})

    async def _receive(self, request: web.Request, call: Call, route: Upload) -> None:
        size = transfers.length_of(request)
        transfers.check_upload(size, route, self._data, sum(self._arriving))
        self._arriving.append(size)
        try:
            await transfers.receive(request, call.upload, self._keep_going)
            self._keep_going()
        except BaseException:
            call.discard()
            raise
        finally:
            self._arriving.remove(size)

    async def _run(self, route: Route, call: Call) -> object:
        """Gives a `Picture`, the JSON to answer with, or the error to raise."""
        result: object = None
        try:
            result = await route.handler(call)
            if isinstance(result, Download):
                return self._offer(call, result)
            return result if isinstance(result, Picture) else {"value": result}
        except (UserError, OSError) as error:
            return error
        except BadRequestError:
            return RefusedError(400, _("The console did not understand the page. Reload it."))
        except Exception:
            _log.exception("A route of the owner's page failed")
            return RefusedError(500, _("Sorry, something went wrong on the console."))
        finally:
            if not any(call is kept for kept, _download in self._downloads.values()):
                call.discard()

    def _finished(self, ticket: str, _task: object) -> None:
        if ticket in self._tasks:
            _later(lambda: self._tasks.pop(ticket, None))

    def _offer(self, call: Call, download: Download) -> object:
        size, name = download.file.stat().st_size, secrets.token_hex(16)
        self._downloads[name] = call, download
        _later(partial(self._drop, name))
        for oldest in list(self._downloads)[: -limits.MAX_DOWNLOADS]:
            self._drop(oldest)
        offered = {"address": f"file/{name}", "name": download.name, "size": size}
        return {"value": offered | {"remarks": download.remarks}}

    def _drop(self, name: str) -> None:
        if kept := self._downloads.pop(name, None):
            kept[0].discard()

    async def _answer(
        self, request: web.Request, ticket: str, call: Call, task: asyncio.Task[object]
    ) -> web.StreamResponse:
        if not task.done():
            return json_answer({"ticket": ticket, "progress": call.progress}, 202)
        result = _interrupted() if task.cancelled() else task.result()
        if isinstance(result, Exception):
            raise result
        if not isinstance(result, Picture):
            return json_answer(result)
        keep = Keep.A_DAY if result.unchanging else Keep.NEVER
        if isinstance(result.content, bytes):
            return Asset(result.content, result.content_type).answer(request, keep)
        headers = {"Content-Type": result.content_type, "Cache-Control": keep.value}
        try:
            return await transfers.send(request, result.content, headers, lambda: None)
        except FileNotFoundError:
            raise web.HTTPNotFound from None


def _later(act: Callable[[], object]) -> None:
    asyncio.get_running_loop().call_later(limits.KEEP_SECONDS, act)


def _interrupted() -> RefusedError:
    return RefusedError(410, _("This was interrupted on the console. Try again."))
