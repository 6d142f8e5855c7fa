"""The phones' WebSockets. Each has its own sending task, so that none waits for another."""

import asyncio
from collections.abc import Callable
from functools import partial

import msgspec
from aiohttp import web

from shtuka.engine.input.inputs import PhoneInput, PhoneLink
from shtuka.sketch.book import Sketchbook
from shtuka.sketch.sheet import Ink
from shtuka.web import limits
from shtuka.web.client import Client
from shtuka.web.messages import CloseCode, MessageReader
from shtuka.web.pipe import EncodedSnapshot


class PhoneSockets:
    def __init__(
        self, snapshot: EncodedSnapshot, reader: MessageReader, post: Callable[[PhoneInput], None]
    ) -> None:
        self.snapshot = snapshot
        self.reader = reader
        self.sketches = Sketchbook()
        self.drawn = asyncio.Event()
        """Set whenever a sheet changes."""
        self._post = post
        self._clients: dict[str, Client] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def post(self, event: PhoneInput) -> None:
        self._post(event)

    def draw(self, inks: list[Ink]) -> None:
        if self.sketches.apply(inks):
            self.drawn.set()
            for client in self._clients.values():
                if any(ink.sheet in client.sheets for ink in inks):
                    client.updated.set()

    def show(self, snapshot: EncodedSnapshot) -> None:
        if snapshot.code != self.snapshot.code:
            self._remove_all(CloseCode.CODE_REVOKED)
        # A phone that reloads may be back, with its view, before the engine hears that it left.
        kept = {phone: v for phone, v in self.snapshot.views.items() if phone in self._clients}
        self.snapshot = msgspec.structs.replace(snapshot, views=kept | snapshot.views)
        for client in self._clients.values():
            client.updated.set()

    async def close(self, code: CloseCode) -> None:
        self._remove_all(code)
        if self._tasks:
            await asyncio.wait(self._tasks)

    async def serve(self, request: web.Request, phone: str) -> web.WebSocketResponse:
        """Returns when the phone has gone."""
        code = self.snapshot.code
        socket = web.WebSocketResponse(
            heartbeat=limits.HEARTBEAT_SECONDS,
            max_msg_size=limits.MAX_MESSAGE_BYTES + 1,  # The first size that it refuses.
            autoping=False,  # Pings count towards the rate too.
            compress=False,
        )
        try:
            await socket.prepare(request)
        except (web.HTTPBadRequest, ValueError, ConnectionError):  # ValueError: it is not ASCII.
            raise web.HTTPNotFound from None
        client = Client(self, phone, request, socket)
        if code == self.snapshot.code:
            self._add(client)
        else:
            client.close(CloseCode.CODE_REVOKED)
        task = asyncio.create_task(client.run(partial(self._remove, client, CloseCode.GOING_AWAY)))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        await task
        return socket

    def _add(self, client: Client) -> None:
        others = [each.device for each in self._clients.values() if each.phone != client.phone]
        neighbours = others.count(client.device)
        if len(others) >= limits.MAX_PHONES or neighbours >= limits.MAX_PHONES_PER_DEVICE:
            client.close(CloseCode.FULL)
            return
        if earlier := self._clients.get(client.phone):
            earlier.close(CloseCode.REPLACED)
        else:
            self._post(PhoneLink(client.phone, connected=True))
        self._clients[client.phone] = client

    def _remove(self, client: Client, code: CloseCode) -> None:
        client.close(code)
        if self._clients.get(client.phone) is client:
            del self._clients[client.phone]
            self._post(PhoneLink(client.phone, connected=False))

    def _remove_all(self, code: CloseCode) -> None:
        for client in list(self._clients.values()):
            self._remove(client, code)
