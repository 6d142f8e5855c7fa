"""Strokes through the server: who may draw, who is sent them, and how fast they may come."""

import json
import secrets
from functools import partial

import msgspec

from shtuka.engine.input.inputs import PhoneLink, ServerAddress
from shtuka.engine.phones.views import PhoneView
from shtuka.engine.views import Face, SheetView
from shtuka.sketch.book import Sketchbook
from shtuka.sketch.sheet import Ink
from shtuka.web import limits
from web.phone_clients import Host, hosted, real_hub, until

FOX = Face("🦊", "Fox", (0, 0, 0))
DRAWS = PhoneView("Draw", sheets=(SheetView("a", FOX, editable=True),))
WATCHES = PhoneView("Watch", sheets=(SheetView("a", FOX),))


async def draw(phone, stroke, sheet="a", points=(1, 2)):
    await phone.socket.send_json({"ink": {"sheet": sheet, "stroke": stroke, "points": points}})


async def strokes_until(phone, last):
    strokes = []
    while last not in strokes:
        strokes += [ink["stroke"] for ink in (await phone.message()).get("ink", ())]
    return strokes


@hosted()
async def test_only_the_artist_draws_only_watchers_see_and_the_engine_hears_nothing(host):
    artist, watcher, other = [await host.phone().join() for _each in range(3)]
    tv = await host.phone(token=f"tv{secrets.token_hex(16)}").join()
    host.show({artist: DRAWS, watcher: WATCHES, other: PhoneView("Wait"), tv: DRAWS})
    await artist.sees("Draw")
    await draw(artist, 1, sheet="b")
    for phone in (watcher, other, tv):
        await draw(phone, 2)
    await tv.socket.send_json({"tap": "join"})
    for phone in (watcher, other, tv):
        await phone.socket.send_json({"ping": 1})
        while "pong" not in await phone.message():
            pass
    await draw(artist, 3)
    assert await strokes_until(watcher, 3) == await strokes_until(tv, 3) == [3]
    host.show({other: PhoneView("Still nothing")})
    assert "view" in await other.message()
    assert {type(event) for event in host.posted} == {ServerAddress, PhoneLink}
    assert await until(lambda: host.hub.inks) == [Ink("a", 3, points=(1, 2))]


@hosted()
async def test_a_reloaded_page_is_sent_the_drawing_so_far(host):
    artist = await host.phone().join()
    host.show({artist: DRAWS})
    await artist.sees("Draw")
    for stroke in range(3):
        await draw(artist, stroke)
    await strokes_until(artist, 2)
    assert await strokes_until(await host.phone(token=artist.token).join(), 2) == [0, 1, 2]


@hosted()
async def test_a_scribbler_may_send_far_more_than_a_tapper_but_not_without_end(host, monkeypatch):
    monkeypatch.setattr(limits, "STROKES", limits.Rate(0, limits.STROKES.at_once))
    artist = await host.phone().join()
    host.show({artist: DRAWS})
    await artist.sees("Draw")
    for stroke in range(240):
        await draw(artist, stroke)
    assert len(await strokes_until(artist, 239)) == 240
    await draw(artist, 240)
    await until(lambda: not host.is_connected(artist))


def test_the_pages_longest_message_is_within_the_limit():
    longest = Ink("12345678-9999-999-15", 1999, 4, 60_000, (999,) * 80)
    text = json.dumps({"ink": msgspec.to_builtins(longest)}, separators=(",", ":"))
    assert len(text) <= limits.MAX_MESSAGE_BYTES


@hosted(opened=False)
async def test_the_consoles_screen_and_the_phones_share_a_drawing(first):
    sketches = Sketchbook()
    sketches.begin_stroke("a", 1, (5, 5))
    host = Host(first.data, hub=partial(real_hub, sketches=sketches))
    try:
        await host.open()
        phone = await host.phone().join()
        host.show({phone: DRAWS})
        await strokes_until(phone, 0)
        sketches.begin_stroke("a", 2, (6, 6))
        await strokes_until(phone, 1)
        await draw(phone, 2, points=(7, 7))
        await until(lambda: len(sketches.visible("a")) == 3)
        assert sketches.visible("a")[2].points() == (7, 7)
    finally:
        await host.close()
