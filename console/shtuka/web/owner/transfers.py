"""Bodies and files on their way in and out, a piece at a time."""

import asyncio
import math
import os
import shutil
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from aiohttp import web
from aiohttp.http import HttpProcessingError

from shtuka.translations import _
from shtuka.web.owner import limits
from shtuka.web.owner.answers import RefusedError
from shtuka.web.owner.section import Upload

_PIECE_BYTES = 256 * 1024
_BROKEN = (ConnectionError, TimeoutError, HttpProcessingError, web.RequestPayloadError)


def length_of(request: web.Request) -> int:
    """Only with a stated length can a body be refused before it is read."""
    if "Transfer-Encoding" in request.headers:
        raise web.HTTPLengthRequired
    return request.content_length or 0


async def read_small(request: web.Request, most: int) -> bytes:
    if length_of(request) > most:
        raise RefusedError(413, _("That is too much to send at once."))
    return b"".join([piece async for piece in _pieces(request)])


def check_upload(size: int, route: Upload, data: Path, promised: int) -> None:
    """`promised` is the room that other uploads are about to take."""
    if size == 0:
        raise RefusedError(422, _("This file is empty. If it is in a cloud, download it first."))
    if size > route.max_bytes:
        message = _("This file is {size} MB, and the most that the console takes is {most} MB.")
        most = route.max_bytes // 1_000_000
        raise RefusedError(413, message.format(size=math.ceil(size / 1e6), most=most))
    data.mkdir(parents=True, exist_ok=True)
    missing = size * route.copies + promised + limits.SPARE_BYTES - shutil.disk_usage(data).free
    if missing > 0:
        message = _("The console's disk needs {size} MB more free space for this file.")
        raise RefusedError(507, message.format(size=math.ceil(missing / 1e6)))


async def receive(request: web.Request, file: Path, on_piece: Callable[[], None]) -> None:
    """`on_piece` may raise, to stop it."""
    with file.open("xb") as target:
        waiting = bytearray()
        async for piece in _pieces(request):
            on_piece()
            waiting += piece
            if len(waiting) >= limits.SYNC_BYTES:
                await asyncio.to_thread(_write, target, waiting)
                waiting = bytearray()
        await asyncio.to_thread(_write, target, waiting)


def _write(target: BinaryIO, content: bytearray) -> None:
    target.write(content)
    target.flush()
    os.fsync(target.fileno())


async def _pieces(request: web.Request) -> AsyncIterator[bytes]:
    while True:
        try:
            async with asyncio.timeout(limits.STALL_SECONDS):
                piece = await request.content.readany()
        except _BROKEN:
            raise RefusedError(408, _("The file stopped arriving. Try again.")) from None
        if not piece:
            return
        yield piece


async def answer_early(request: web.Request, response: web.Response) -> web.Response:
    """Answers a request whose body is still coming, and discards that for a while."""
    response.force_close()
    with suppress(*_BROKEN):
        await response.prepare(request)
        await response.write_eof()
        async with asyncio.timeout(limits.DRAIN_SECONDS):
            while await request.content.readany():
                pass
    return response


async def send(
    request: web.Request, file: Path, headers: dict[str, str], on_piece: Callable[[], None]
) -> web.StreamResponse:
    """Once it is open, the file may be removed. `on_piece` may raise RefusedError, to stop it."""
    with file.open("rb") as source:
        response = web.StreamResponse(headers=headers)
        response.content_length = os.fstat(source.fileno()).st_size
        try:
            await response.prepare(request)
            while piece := await asyncio.to_thread(source.read, _PIECE_BYTES):
                on_piece()
                async with asyncio.timeout(limits.STALL_SECONDS):
                    await response.write(piece)
        except (OSError, RefusedError):
            # Only a broken connection tells the browser that its file is not whole.
            if request.transport:
                request.transport.abort()
    return response
