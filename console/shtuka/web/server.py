"""The server's process, which `PhoneHub` starts and sends snapshots to."""

import asyncio
import gc
import os
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from aiohttp import web

from shtuka.engine.input.inputs import OwnerInput, PhoneInput
from shtuka.engine.phones.views import GamePage
from shtuka.settings.model import PhoneSettings
from shtuka.sketch.book import Reader
from shtuka.sketch.sheet import Ink
from shtuka.translations import current_language, use_language
from shtuka.web.app import make_app
from shtuka.web.connections import LimitedConnection
from shtuka.web.files import Files
from shtuka.web.listener import Listener
from shtuka.web.messages import CloseCode, MessageReader
from shtuka.web.owner.mount import OwnerMount, path_of
from shtuka.web.owner.setup import OwnerSetup
from shtuka.web.pipe import EncodedSnapshot, decode_inks, decode_snapshot, encode_inks, encode_input
from shtuka.web.renderings import Renderings
from shtuka.web.sockets import PhoneSockets
from shtuka.worker.process import Channel

ADDRESS_CHECK_SECONDS = 2.0
"""Also the longest gap between heartbeats, which each call of `receive` sends."""
_FORWARD_SECONDS = 1 / 30
_NICENESS = 5


async def serve(
    settings: PhoneSettings,
    games: Sequence[GamePage],
    renderings: Renderings,
    receive: Callable[[], Awaitable[EncodedSnapshot | list[Ink] | CloseCode]],
    post: Callable[[PhoneInput | OwnerInput], None],
    post_inks: Callable[[list[Ink]], None],
    owner_setup: OwnerSetup,
) -> None:
    """Until a close code comes in place of a snapshot."""
    latest = await receive()
    if not isinstance(latest, EncodedSnapshot):
        return
    reader = MessageReader([target for game in games for target in game.targets])
    phones = PhoneSockets(latest, reader, post)
    files = Files(games)
    owner = OwnerMount(owner_setup, files, post)
    runner = web.AppRunner(make_app(phones, files, renderings, owner))
    await runner.setup()
    assert runner.server
    listener = Listener(settings, partial(LimitedConnection, runner.server, {}), post)
    loop = asyncio.get_running_loop()
    check_at = loop.time()
    forwarding = asyncio.create_task(_forward_drawings(phones, post_inks))
    while not isinstance(latest, CloseCode):
        before = phones.snapshot
        if isinstance(latest, list):
            phones.draw(latest)
        else:
            phones.show(latest)
        snapshot = phones.snapshot
        if snapshot.language != current_language():
            use_language(snapshot.language)
        await owner.show(snapshot.owner)
        if _listening(snapshot) != _listening(before) or loop.time() >= check_at:
            await listener.check(snapshot.code, snapshot.address, path_of(snapshot.owner))
            check_at = loop.time() + ADDRESS_CHECK_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout_at(check_at):
                latest = await receive()
    forwarding.cancel()
    listener.close()
    await asyncio.gather(phones.close(latest), owner.close())


def _listening(snapshot: EncodedSnapshot) -> tuple[object, ...]:
    return snapshot.code, snapshot.language, snapshot.address, path_of(snapshot.owner)


async def _forward_drawings(phones: PhoneSockets, post: Callable[[list[Ink]], None]) -> None:
    """In batches, so that fifteen artists cost the console no more than one."""
    reader = Reader()
    while await phones.drawn.wait():
        phones.drawn.clear()
        post(phones.sketches.news(reader))
        await asyncio.sleep(_FORWARD_SECONDS)


async def _receive(channel: Channel) -> EncodedSnapshot | list[Ink] | CloseCode:
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(channel, readable.set)
    try:
        while (message := channel.poll(0)) is None:
            readable.clear()
            await readable.wait()
    except EOFError:
        return CloseCode.GOING_AWAY
    finally:
        loop.remove_reader(channel)
    return decode_inks(message) or decode_snapshot(message) or CloseCode.CODE_REVOKED


def main(games: Sequence[GamePage], renderer: str, owner: Callable[[Path], OwnerSetup]) -> None:
    """`renderer` is a module that calls `renderer.main`, and `owner` is given the data folder."""
    os.nice(_NICENESS)
    # A full collection holds up every phone's view, and need not go through the libraries.
    gc.freeze()
    channel = Channel()
    address, port, data = channel.arguments
    settings = PhoneSettings(address or None, int(port))

    def post(event: PhoneInput | OwnerInput) -> None:
        channel.send(encode_input(event))

    def post_inks(inks: list[Ink]) -> None:
        channel.send(encode_inks(inks))

    with asyncio.Runner() as runner, closing(Renderings(renderer, Path(data))) as renderings:
        receive = partial(_receive, channel)
        runner.run(serve(settings, games, renderings, receive, post, post_inks, owner(Path(data))))
