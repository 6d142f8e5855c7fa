"""One phone's or TV's WebSocket: what it may say, and what it is sent."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

import msgspec
from aiohttp import WSMsgType, web

from shtuka.engine.input.inputs import PhoneInput
from shtuka.engine.phones.pairings import is_tv
from shtuka.sketch.book import Reader, Sketchbook
from shtuka.sketch.sheet import Ink
from shtuka.web import limits
from shtuka.web.messages import CloseCode, Inks, MessageReader, Ping, Pong, ToPhone
from shtuka.web.pipe import EncodedSnapshot


class Server(Protocol):
    snapshot: EncodedSnapshot
    reader: MessageReader
    sketches: Sketchbook

    def post(self, event: PhoneInput) -> None: ...

    def draw(self, inks: list[Ink]) -> None: ...


class Client:
    def __init__(
        self, server: Server, phone: str, request: web.Request, socket: web.WebSocketResponse
    ) -> None:
        self.phone = phone
        self.device = request.remote
        self.updated = asyncio.Event()
        self._server = server
        self._transport = request.transport
        self._socket = socket
        self._close_code: asyncio.Future[CloseCode] = asyncio.get_running_loop().create_future()

    @property
    def sheets(self) -> dict[str, bool]:
        view = self._server.snapshot.views.get(self.phone)
        return view.sheets if view else {}

    def close(self, code: CloseCode) -> None:
        if not self._close_code.done():
            self._close_code.set_result(code)

    async def run(self, on_ending: Callable[[], None]) -> None:
        """`on_ending` must call `close`."""
        tasks = [asyncio.create_task(work()) for work in (self._receive, self._send)]
        try:
            endings: list[asyncio.Future[Any]] = [self._close_code, *tasks]
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            on_ending()
            with suppress(ConnectionError, TimeoutError):
                async with asyncio.timeout(limits.CLOSE_SECONDS):
                    await self._socket.close(code=self._close_code.result())
        finally:
            for task in tasks:
                task.cancel()
            if self._transport is not None and self._transport.get_write_buffer_size():
                self._abort()

    def _abort(self) -> None:
        """A closing handshake would mean reading all that it sends, or waiting until it reads."""
        if self._transport is not None:
            self._transport.abort()

    def _now(self) -> float:
        return time.monotonic() - self._server.snapshot.frozen_seconds

    async def _receive(self) -> None:
        messages, strokes = limits.TokenBucket(limits.MESSAGES), limits.TokenBucket(limits.STROKES)
        with suppress(ConnectionError, TimeoutError):
            async for message in self._socket:
                if self._close_code.done():
                    return
                is_text = message.type is WSMsgType.TEXT
                said = self._server.reader.read(self.phone, message.data) if is_text else None
                if not (strokes if isinstance(said, Ink) else messages).take(time.monotonic()):
                    self._abort()
                    return
                if message.type is WSMsgType.PING:
                    await self._socket.pong(message.data)
                elif said is not None:
                    await self._handle(said)

    async def _handle(self, said: PhoneInput | Ping | Ink) -> None:
        if isinstance(said, Ping):
            await self._write(Pong(said.number, self._now()))
        elif is_tv(self.phone):
            return
        elif not isinstance(said, Ink):
            self._server.post(said)
        elif self.sheets.get(said.sheet):
            self._server.draw([said])

    async def _send(self) -> None:
        sent, reader = None, Reader()
        with suppress(ConnectionError, TimeoutError):
            while not self._close_code.done():
                self.updated.clear()
                snapshot = self._server.snapshot
                view, language = snapshot.views.get(self.phone), snapshot.language
                if view and (view, language, snapshot.frozen_seconds) != sent:
                    sent = view, language, snapshot.frozen_seconds
                    await self._write(ToPhone(view.json, view.drawn_by, language, self._now()))
                if view and (inks := self._server.sketches.news(reader, view.sheets)):
                    await self._write(Inks(inks))
                await self.updated.wait()

    async def _write(self, message: msgspec.Struct) -> None:
        async with asyncio.timeout(limits.SEND_SECONDS):
            await self._socket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)
