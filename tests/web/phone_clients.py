"""A real hub and server on loopback, and phones that are no more than a socket."""

import asyncio
import inspect
import json
import secrets
import time
from functools import partial
from urllib.parse import urlsplit

import aiohttp

from shtuka.engine.input.inputs import PhoneLink, ServerAddress
from shtuka.engine.phones.views import PhoneSnapshot
from shtuka.runtime import job_process, phone_process, render_process
from shtuka.runtime.games import phone_pages
from shtuka.settings.model import PhoneSettings
from shtuka.web.hub import PhoneHub
from shtuka.web.messages import CloseCode, phone_of
from shtuka.web.pipe import decode_snapshot, encode_snapshot
from shtuka.web.renderings import Renderings
from shtuka.web.server import serve

LOOPBACK = PhoneSettings("127.0.0.1", port=0)
TIMEOUT = 60
real_hub = partial(PhoneHub, phone_process.__name__, games=phone_pages())


async def until(condition):
    """Returns the condition's first true value."""
    give_up_at = time.monotonic() + TIMEOUT
    while not (value := condition()):
        assert time.monotonic() < give_up_at, "it never happened"
        await asyncio.sleep(0.005)
    return value


class Host:
    """Stands in for the engine: it publishes snapshots and keeps what the hub posts."""

    def __init__(self, data, settings=LOOPBACK, hub=real_hub):
        self.data = data
        self.posted = []
        self.code = secrets.token_urlsafe(12)
        self.phones = []
        self.hub = hub(settings, self.posted.append, data)

    def show(self, views=None, language="en"):
        """`views` is by `Phone`."""
        by_name = {phone.name: view for phone, view in (views or {}).items()}
        self.hub.publish(PhoneSnapshot(self.code, language, by_name))

    def heard(self, kind):
        return [event for event in self.posted if isinstance(event, kind)]

    @property
    def url(self):
        """None until the server has announced the present code."""
        addresses = self.heard(ServerAddress)
        return addresses[-1].url if addresses and self.code in (addresses[-1].url or "") else None

    async def open(self):
        self.show()
        return await until(lambda: self.url)

    async def new_code(self):
        self.code = secrets.token_urlsafe(12)
        return await self.open()

    def phone(self, **options):
        self.phones.append(Phone(self.url, **options))
        return self.phones[-1]

    def is_connected(self, phone):
        links = [link.connected for link in self.heard(PhoneLink) if link.phone == phone.name]
        return bool(links) and links[-1]

    async def close(self):
        for phone in self.phones:
            await phone.close()
        if isinstance(self.hub, InProcessHub):
            await self.hub.finish()
        else:
            self.hub.close()


class InProcessHub:
    """Runs the server on the test's own loop, where its limits can be patched."""

    def __init__(self, settings, post, data, games=None):
        self.inks = []
        self._snapshots = asyncio.Queue()
        self._renderings = Renderings(render_process.__name__, data)
        games = phone_pages() if games is None else games
        self._server = asyncio.create_task(
            serve(
                settings,
                games,
                self._renderings,
                self._snapshots.get,
                post,
                self.inks.extend,
                job_process.owner_setup(data),
            )
        )

    def publish(self, snapshot, frozen_seconds=0.0, owner=None):
        self._snapshots.put_nowait(
            decode_snapshot(encode_snapshot(snapshot, frozen_seconds, owner))
        )

    async def finish(self):
        self._snapshots.put_nowait(CloseCode.GOING_AWAY)
        await self._server
        self._renderings.close()


def as_a_test(scenario, play):
    """`play(data, fixtures)` is a coroutine that gives `scenario` its first argument."""

    def test(tmp_path, **fixtures):
        asyncio.run(play(tmp_path / "data", fixtures))

    _first, *others = inspect.signature(scenario).parameters.values()
    folder = inspect.Parameter("tmp_path", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    test.__signature__ = inspect.Signature([folder, *others])
    return test


def hosted(hub=InProcessHub, settings=LOOPBACK, opened=True):
    """Makes a test of a coroutine that takes a `Host`, and then any fixtures."""

    def decorate(scenario):
        async def play(data, fixtures):
            host = Host(data, settings, hub)
            try:
                if opened:
                    await host.open()
                await scenario(host, **fixtures)
            finally:
                await host.close()

        return as_a_test(scenario, play)

    return decorate


class Phone:
    """`device` is the loopback address that it calls from."""

    def __init__(self, url, token=None, device="127.0.0.1"):
        self.url = url
        self.origin = f"http://{urlsplit(url).netloc}"
        self.token = token or secrets.token_hex(16)
        self.name = phone_of(self.token)
        self.device = device
        self.session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(local_addr=(device, 0)))

    async def join(self, **options):
        options.setdefault("origin", self.origin)
        self.socket = await self.session.ws_connect(f"{self.url}ws?token={self.token}", **options)
        return self

    async def get(self, path, **options):
        """The response, with its bytes as `body`."""
        async with self.session.get(self.url + path, allow_redirects=False, **options) as response:
            response.body = await response.read()
            return response

    async def message(self):
        return json.loads(await self.socket.receive_str(timeout=TIMEOUT))

    async def sees(self, headline):
        while (message := await self.message())["view"]["headline"] != headline:
            pass
        return message

    async def close_code(self):
        """Once the server has closed."""
        while (message := await self.socket.receive(TIMEOUT)).type is aiohttp.WSMsgType.TEXT:
            pass
        return message.data if message.type is aiohttp.WSMsgType.CLOSE else self.socket.close_code

    async def close(self):
        await self.session.close()
