"""Phones on Wi-Fi that is slow, loses files or dies without a word."""

import time

import pytest
from playwright.sync_api import expect

from shtuka.engine.input.inputs import PhoneLink
from shtuka.games.shtuka import Method
from support.evening import YES
from web.browser import (
    LARGE,
    SMALL,
    TIMEOUT,
    Traffic,
    asleep,
    button,
    deal,
    loaded,
    open_the_race,
    shtuka_lobby,
    throttle,
)

BOARD = ".glass img"


def test_the_board_is_fetched_once_and_ahead_and_keeps_its_zoom(throw):
    party = throw(shtuka_lobby(Method.EYEWITNESS))
    evening = party.evening
    sizes = {"Fox": SMALL, "Chick": LARGE, "Frog": SMALL}
    phones = {name: party.join(name, viewport=size) for name, size in sizes.items()}
    traffic = {name: Traffic(phone) for name, phone in phones.items()}
    deal(party)
    for name, phone in phones.items():
        traffic[name].until("board.jpg")
        expect(phone.locator(BOARD)).to_have_count(0)
        throttle(phone)
    # The one who is neither this card's explainer nor the next one's.
    names = list(phones)
    name = names[names.index(evening.turn.explainer.name) - 1]
    phone = phones[name]

    def box():
        party.until_visible(phone.locator(BOARD))
        return loaded(phone.locator(BOARD)).bounding_box()

    def middle_of_the_window():
        picture, frame = box(), phone.locator(".frame").bounding_box()
        middle = frame["x"] + frame["width"] / 2
        return pytest.approx((middle - picture["x"]) / picture["width"], abs=0.01)

    open_the_race(party)
    whole = box()
    phone.mouse.move(whole["x"] + whole["width"] * 0.8, whole["y"] + whole["height"] / 2)
    phone.mouse.wheel(0, -600)
    expect(button(phone, "Whole board")).to_be_visible()
    place = middle_of_the_window()
    assert place != 0.5

    def is_as_it_was():
        assert box()["width"] == pytest.approx(4 * whole["width"], rel=0.1)
        assert middle_of_the_window().expected == place

    party.press(evening.guessers[0], YES)
    expect(phone.locator(BOARD)).to_have_count(0)
    party.press(YES)
    open_the_race(party)
    is_as_it_was()
    with asleep(phone):
        pass
    is_as_it_was()

    before = len(traffic[name].files)
    phone.reload()
    is_as_it_was()
    fetched = {file for file, _size in traffic[name].files[before:]}
    fetched.discard("closeup.jpg")  # The last result's may still have been on its way.
    assert {file for file in fetched if not file.endswith(".svg")} == {"", "words.json"}
    assert [each.count("board.jpg") for each in traffic.values()] == [1, 1, 1]


def test_the_tv_asks_again_for_a_style_sheet_or_script_that_failed(throw):
    party = throw(shtuka_lobby())
    phone = party.new_phone()
    party.hear(PhoneLink)
    for lost in ("*-page.css", "all*.js"):
        phone.route(f"**/{lost}", lambda route: route.abort(), times=1)
        phone.goto(party.url + "tv")
        with phone.expect_event("load"):
            pass
        assert phone.evaluate("document.styleSheets[0].cssRules.length") > 0
    party.forgive("ERR_FAILED")


def test_a_lost_module_or_board_is_asked_for_again(throw):
    party = throw(shtuka_lobby())
    phone = party.join("Fox")
    for lost in ("camera.js", "board.jpg*"):
        phone.route(f"**/{lost}", lambda route: route.abort(), times=1)
    phone.reload()
    party.until_visible(phone.locator(".me"))
    deal(party)
    party.until_visible(phone.locator(BOARD))
    loaded(phone.locator(BOARD))
    assert sum("ERR_FAILED" in error for error in party.errors) == 2
    party.forgive("ERR_FAILED")


def test_a_socket_that_has_gone_silent_is_replaced_within_five_seconds(throw):
    party = throw(shtuka_lobby())
    phone = party.join("Fox")
    phone.clock.install()
    phone.add_init_script("""window.sockets = [];
      window.WebSocket = class extends WebSocket {
        heard = 0;
        constructor(address) {
          super(address);
          sockets.push(this);
          this.addEventListener("message", () => this.heard++);
        }
      };""")
    phone.reload()
    party.until_visible(phone.locator(".me"))
    phone.clock.pause_at(time.time() + 1)

    def until(condition):
        give_up_at = time.monotonic() + TIMEOUT
        while not phone.evaluate(condition):
            assert time.monotonic() < give_up_at, condition
            time.sleep(0.02)

    for _ping in range(4):
        until("sockets.at(-1).heard > 0")
        count, heard = phone.evaluate("[sockets.length, sockets.at(-1).heard]")
        phone.clock.run_for(2000)
        until(f"sockets.at(-1).heard > {heard}")
    assert phone.evaluate("sockets.length") == count

    phone.evaluate("sockets.at(-1).send = () => {}; 0")
    with phone.expect_websocket():
        phone.clock.run_for(5000)
    expect(phone.locator(".me")).to_be_visible()
