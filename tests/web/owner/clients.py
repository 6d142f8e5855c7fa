"""The real engine and server on the test's own loop, and browsers that are only an HTTP client."""

import asyncio
import json
from urllib.parse import urlsplit

import aiohttp

from shtuka.engine.input.inputs import OwnerAddress, ServerAddress
from shtuka.web.messages import CloseCode
from shtuka.web.owner.scratch import SCRATCH
from web.owner.rig import OwnersEvening
from web.phone_clients import LOOPBACK, InProcessHub, as_a_test, until


class Site:
    def __init__(self, data):
        self.data = data
        self.evening = OwnersEvening(data)
        self.posted = []
        self._clients = []
        self._hub = InProcessHub(LOOPBACK, self._hear, data)
        self.evening.after_step = self._publish

    def _hear(self, event):
        self.posted.append(event)
        self.evening.send(event)

    def _publish(self):
        engine = self.evening.engine
        if engine.phone_snapshot or engine.owner_snapshot:
            self._hub.publish(engine.phone_snapshot, owner=engine.owner_snapshot)

    def heard(self, kind):
        return [event for event in self.posted if isinstance(event, kind)]

    async def show_code(self):
        """Gives its key."""
        self.evening.choose_icon("⚙", "🔑")
        key = self.evening.snapshot.key
        await until(lambda: any(key in each.address.url for each in self.heard(OwnerAddress)))
        self.origin = "http://" + urlsplit(self.heard(OwnerAddress)[-1].address.url).netloc
        return key

    async def switch_phones_on(self):
        """Gives the guests' code."""
        self.evening.engine._phones._pairings.switch_on()
        self.evening.press(1)
        url = (await until(lambda: self.heard(ServerAddress)))[-1].url
        self.origin = f"http://{urlsplit(url).netloc}"
        return self.evening.engine.phone_snapshot.code

    def stranger(self):
        self._clients.append(Client(self.origin))
        return self._clients[-1]

    async def owner(self):
        key = await self.show_code()
        client = self.stranger()
        assert (await client.post("enter", {"code": key})).status == 200
        self.evening.go_home()
        return client

    def scratch_files(self):
        return list((self.data / SCRATCH).rglob("*"))

    async def close(self):
        for client in self._clients:
            await client.session.close()
        await self._hub.finish()

    def begin_to_stop(self):
        self._hub._snapshots.put_nowait(CloseCode.GOING_AWAY)


class Client:
    def __init__(self, origin):
        self.origin = origin
        self.session = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        self.headers = {"Origin": origin, "X-Shtuka": "owner"}

    async def send(self, method, path, headers=None, **options):
        """The response, with `body`, and any JSON as `said`. A header of None is left out."""
        url = self.origin + (path if path.startswith("/") else f"/owner/{path}")
        headers = {k: v for k, v in (self.headers | (headers or {})).items() if v is not None}
        options |= {"headers": headers, "allow_redirects": False}
        async with self.session.request(method, url, **options) as response:
            response.body = await response.read()
            is_json = response.content_type == "application/json"
            response.said = json.loads(response.body) if is_json else None
            return response

    async def get(self, path, **options):
        return await self.send("GET", path, **options)

    async def post(self, path, body=None, **options):
        return await self.send("POST", path, **({"json": body} if body else {}) | options)

    async def finish(self, response):
        """Follows a slow call to its end."""
        while response.status == 202:
            response = await self.get(f"ticket/{response.said['ticket']}")
        return response

    async def call(self, route, body=None, **options):
        return await self.finish(await self.post(f"api/{route}", body, **options))

    async def begin_upload(self, route, length, first=b""):
        """Gives the two ends of a connection that has sent only part of the file."""
        address = urlsplit(self.origin)
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        cookie = "; ".join(f"{each.key}={each.value}" for each in self.session.cookie_jar)
        headers = self.headers | {
            "Host": address.netloc,
            "Cookie": cookie,
            "Content-Length": length,
        }
        lines = [f"POST /owner/api/{route} HTTP/1.1", *(f"{k}: {v}" for k, v in headers.items())]
        writer.write("\r\n".join((*lines, "", "")).encode() + first)
        return reader, writer


def on_a_site(scenario):
    """Makes a test of a coroutine that takes a `Site`, and then any fixtures."""

    async def play(data, fixtures):
        site = Site(data)
        try:
            await scenario(site, **fixtures)
        finally:
            await site.close()

    return as_a_test(scenario, play)
