"""What a phone hears and may say."""

import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shtuka.engine.input.banks import BankRole
from shtuka.engine.input.inputs import PhoneLink, PhoneName, PhoneTap
from shtuka.engine.input.targets import ButtonPress
from shtuka.engine.phones.views import PhoneSnapshot, PhoneView
from shtuka.games.stucky import Card as PlayingCard
from shtuka.play.shtuka.views import Card, Picture, ShtukaPhoneView
from shtuka.play.stucky.spec import STUCKY
from shtuka.play.stucky.views import (
    SentDbads,
    SentDraw,
    SentPlay,
    TouchButton,
    TouchCard,
    TouchSite,
)
from shtuka.web import limits
from shtuka.web.messages import MessageReader, phone_of
from web.phone_clients import hosted, real_hub, until

READER = MessageReader(STUCKY.phone_page.targets)
FIVE = {"rank": 5, "suit": 0}
PLAY = {"type": "play", "ticket": "t", "rank": 4, "site": 1, "on": FIVE}
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=120),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["tap", "name", "x"]), inner),
    max_leaves=4,
)


@hosted()
async def test_a_phone_hears_only_its_own_view_and_only_when_it_changes(host):
    ann, bob = await host.phone().join(), await host.phone().join()
    before = time.monotonic()
    host.show({ann: PhoneView("Ann 1"), bob: PhoneView("Bob 1")})
    message = await ann.message()
    assert "Bob" not in json.dumps(message)
    assert before <= message["now"] <= time.monotonic()
    host.show({ann: PhoneView("Ann 1"), bob: PhoneView("Bob 2")})
    await bob.sees("Bob 2")
    host.show({ann: PhoneView("Ann 2"), bob: PhoneView("Bob 2")})
    assert (await ann.message())["view"]["headline"] == "Ann 2"


@hosted()
async def test_a_closeups_mark_changes_with_the_picture(host):
    phone, marks = await host.phone().join(), []
    for cell in ("A1", "A2", "A1"):
        host.show({phone: ShtukaPhoneView("", card=Card(picture=Picture("seaside", cell)))})
        marks.append((await phone.message())["view"]["card"]["picture"])
    assert marks[0] == marks[2] != marks[1]


@hosted()
async def test_taps_and_names_come_from_the_phone_that_sent_them(host):
    ann, bob = await host.phone().join(), await host.phone().join()
    for nonsense in ("", "[]", "{", '{"tap": 1}', json.dumps({"tap": "x", "phone": bob.name})):
        await ann.socket.send_str(nonsense)
    await ann.socket.send_bytes(b'{"tap": "binary"}')
    await ann.socket.send_json({"name": "<b>Аня</b>\n"})
    await ann.socket.send_json({"tap": "site:3"})
    assert await until(lambda: host.heard(PhoneTap)) == [PhoneTap(ann.name, ButtonPress("site:3"))]
    assert host.heard(PhoneName) == [PhoneName(ann.name, "<b>Аня</b>\n")]
    assert ann.token not in repr(host.posted)


@hosted()
async def test_a_reload_replaces_the_page_without_the_engine_noticing(host):
    first = await host.phone().join()
    host.show({first: PhoneView("Your turn")})
    second = await host.phone(token=first.token).join()
    assert await first.close_code() == 4001
    await second.sees("Your turn")
    assert host.heard(PhoneLink) == [PhoneLink(first.name, connected=True)]
    await second.socket.close()
    await until(lambda: not host.is_connected(first))


@hosted()
async def test_a_new_code_shuts_every_phone_out(host):
    phone = await host.phone().join()
    await host.new_code()
    assert await phone.close_code() == 4002
    assert not host.is_connected(phone)
    assert (await phone.get("")).status == 404


@given(st.text() | st.builds(json.dumps, JSON) | st.sampled_from(["[" * 512, '{"tap":"\\ud800"}']))
def test_any_message_is_a_tap_a_name_or_nothing(text):
    if event := READER.read("me", text):
        kind, said = (
            ("tap", event.target.target) if type(event) is PhoneTap else ("name", event.text)
        )
        assert event.phone == "me"
        assert json.loads(text)[kind] == said
        assert len(said.encode().decode()) <= limits.MAX_TEXT_CHARACTERS


def test_only_32_hex_digits_make_a_token():
    assert phone_of("a" * 32) not in (None, "a" * 32, phone_of("b" * 32))
    assert {phone_of(bad) for bad in ("", "a" * 31, "a" * 32 + "\n", "g" * 32, "٣" * 32)} == {None}


@hosted(real_hub)
async def test_a_games_targets_reach_the_console_as_their_own_classes(host):
    phone = await host.phone().join()
    await phone.socket.send_json({"tap": {"type": "site", "site": 3}})
    await phone.socket.send_json({"tap": {"type": "card", "player": 0, "rank": 7}})
    await phone.socket.send_json({"tap": {"type": "button", "player": 1, "role": 2}})
    await until(lambda: len(host.heard(PhoneTap)) == 3)
    targets = [tap.target for tap in host.heard(PhoneTap)]
    assert targets == [TouchSite(3), TouchCard(0, 7), TouchButton(1, BankRole.PLAY)]
    assert targets[-1].role is BankRole.PLAY


def test_a_whole_move_of_stucky_is_read():
    five, claim = PlayingCard(5, 0), {"ticket": "t", "on": [FIVE] * 3}
    taps = [
        PLAY | {"build": [0, 2]},
        claim | {"type": "draw", "sure": True},
        claim | {"type": "dbads"},
    ]
    assert [READER.read("me", json.dumps({"tap": tap})).target for tap in taps] == [
        SentPlay("t", 4, 1, five, (0, 2)),
        SentDraw("t", (five,) * 3, sure=True),
        SentDbads("t", (five,) * 3),
    ]


@pytest.mark.parametrize(
    "message",
    [
        {"tap": {"type": "MenuItem", "index": 0}},
        {"tap": {"type": "Cell", "name": "A1"}},
        {"tap": {"type": "ButtonPress", "target": "leave"}},
        {"tap": {"site": 3}},
        {"tap": {"type": "site", "site": "3"}},
        {"tap": {"type": "card", "player": 0}},
        {"tap": {"type": "button", "player": 0, "role": 4}},
        {"tap": PLAY | {"on": {"rank": 14, "suit": 0}}},
        {"tap": PLAY | {"on": None}},
        {"tap": PLAY | {"build": [1]}},
        {"tap": {"type": "draw", "ticket": "t", "on": [FIVE]}},
        {"tap": {"type": "site", "site": 3}, "name": "Ann"},
    ],
)
def test_a_target_that_is_unlisted_or_malformed_is_ignored(message):
    assert READER.read("me", json.dumps(message)) is None


@hosted()
async def test_after_a_freeze_phones_are_told_the_games_time_again(host):
    ann = await host.phone().join()
    snapshot = PhoneSnapshot(host.code, "en", {ann.name: PhoneView("Ann")})
    host.hub.publish(snapshot)
    before = (await ann.message())["now"]
    host.hub.publish(snapshot, frozen_seconds=1000)
    assert before <= (await ann.message())["now"] + 1000 <= time.monotonic()
