"""Stucky on phones, in real Chromium."""

import time

import msgspec
import pytest
from playwright.sync_api import expect

from play.stucky.stucky_evening import at_the_table
from play.stucky.stucky_phones import NAMES, PhoneTable
from shtuka.engine.input.inputs import PhoneLink, PhoneTap
from shtuka.play.stucky.views import Flight, Pile, SentDraw, SentPlay, Spot
from shtuka.value import replace
from support.evening import YES
from web.browser import button, fits, view_where

SMALL, LARGE = {"width": 320, "height": 568}, {"width": 430, "height": 932}
SIDEWAYS = {"width": 568, "height": 320}
TOPS = (5, 9, 13)
# The page reads this clock to tell how long a card has been on show.
OWN_CLOCK = "() => { window.clock = performance.now(); performance.now = () => window.clock; }"


class Phone:
    """Its clock and the timestamps of its touches are the test's."""

    def __init__(self, page, size):
        self.page, self.status = page, page.locator(".status")
        self._touches, self._time = page.context.new_cdp_session(page), time.time()
        page.set_viewport_size(size)
        page.evaluate(OWN_CLOCK)

    def __getitem__(self, control):
        return self.page.locator(f"[data-control='{control}']")

    def wait(self):
        self.page.evaluate("window.clock += 1000")

    def press(self, *controls, after=1.0):
        """A finger on each, one after another."""
        self._time += after
        points = []
        for finger, control in enumerate(controls):
            expect(self[control]).to_be_enabled()
            box = self[control].bounding_box()
            points.append({"x": box["x"] + box["width"] / 2, "y": box["y"] + 20, "id": finger})
            self._touch("touchStart", *points)

    def lift(self):
        """Returns once the page has handled it."""
        self.page.evaluate(
            "() => { window.lifted = new Promise((done) => addEventListener('touchend', done)); }"
        )
        self._touch("touchEnd")
        self.page.evaluate("async () => { await window.lifted; }")

    def tap(self, *controls, after=1.0):
        for control in controls:
            self.press(control, after=after)
            self.lift()

    def _touch(self, kind, *points):
        event = {"type": kind, "touchPoints": points, "timestamp": self._time}
        self._touches.send("Input.dispatchTouchEvent", event)

    def sites(self, state):
        sites = self.page.locator(f".site[data-state={state}]")
        return sites.evaluate_all("(all) => all.map((s) => +s.dataset.spot.split(':')[1])")

    def shows(self, site, rank):
        expect(self[f"site:{site}"].locator(".playing b")).to_have_text(str(rank))

    def places(self):
        script = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
        return self.page.locator("[data-control]").evaluate_all(script)


class Table:
    """Two phones at a chosen deal. Their messages wait at the server until they are heard."""

    def __init__(self, throw, **screen):
        self.evening = evening = PhoneTable()
        evening.choose("Stucky", "Phones")
        self.party = party = throw(evening, **screen)
        pages = [party.join(name) for name in NAMES]
        evening.press(YES)
        self.phones = [Phone(page, size) for page, size in zip(pages, (SMALL, LARGE), strict=True)]

    def deal(self, tops, first, second, **deal):
        evening, connected = self.evening, list(self.evening.engine.phone_snapshot.views)
        at_the_table(tops, first, second, evening=evening, open_hands=False, **deal)
        evening.send(*(PhoneLink(phone, True) for phone in connected))
        evening.wait(1)
        self.party.publish()
        for phone in self.phones:
            phone.shows(0, tops[0])
            phone.wait()
        return self.phones

    def hear(self):
        return self.party.hear(PhoneTap).target

    def wait(self, seconds):
        self.evening.wait(seconds)
        self.party.publish()


@pytest.fixture
def table(throw):
    return Table(throw)


def test_a_turn_is_chosen_on_the_phone_and_sent_as_whole_moves(table):
    fox, penguin = table.deal(TOPS, (2, 4, 4, 4, 7, 8, 8), (2, 3, 3, 6, 7, 11, 11))
    places = fox.places()
    assert min(min(place["width"], place["height"]) for place in places) >= 40
    fox.tap("rank:7", "site:0")
    expect(fox.status).to_have_text("That card does not fit")

    fox.tap("rank:4")
    assert (fox.sites("playable"), fox.sites("offered")) == ([0], [3, 9])
    for control, planned in [
        ("build", [3]),
        ("build", [3, 4]),
        ("site:9", [3, 9]),
        ("site:10", [9, 10]),
        ("site:9", [9]),
        ("back", []),
        ("rank:4", []),
        ("site:9", [9]),
        ("site:3", [3, 9]),
    ]:
        fox.tap(control)
        assert fox.sites("planned") == planned
    fox.tap("site:3", after=0.1)
    fox.tap("site:0")
    fox.tap("site:0", after=0.1)
    first = table.hear()
    assert (first.rank, first.site, first.build) == (4, 0, (1, 1))
    expect(penguin.status).to_have_text("Fox builds: 1 at your end, 1 at theirs")
    fox.shows(3, 4)
    assert fox.places() == places

    fox.press("rank:8", "site:1")
    fox.lift()
    assert table.hear().rank == 8
    expect(fox["draw"]).to_be_enabled()
    fox["draw"].press("Enter")
    assert isinstance(table.hear(), SentDraw)
    expect(penguin.page.locator("h1")).to_have_text("Your turn")
    expect(fox.page.locator(".bank button:enabled")).to_have_count(0)
    assert fox.places() == places
    for size in (SMALL, LARGE, SIDEWAYS):
        penguin.page.set_viewport_size(size)
        assert fits(penguin.page)


def test_speed_over_a_slow_link(table):
    hands = (2, 2, 2, 4, 7, 8, 12), (3, 3, 6, 7, 10, 11, 11)
    fox, penguin = table.deal(TOPS, *hands, speed=True)
    expect(fox.page.locator("[data-state=playable], [data-state=dull]")).to_have_count(0)
    for phone, own in ((fox, "site:3"), (penguin, "site:9")):
        assert phone[own].bounding_box()["y"] > phone["site:1"].bounding_box()["y"]

    # The rival's card comes between the landing of the finger and its lifting.
    fox.tap("rank:7")
    fox.press("site:0")
    penguin.tap("rank:6", "site:0")
    table.hear()
    fox.shows(0, 6)
    fox.lift()
    assert table.hear().on.rank == 5
    expect(fox.status).to_have_text("Too late: choose again")

    # The finger lands just after it. Once the card has been seen, the same tap plays.
    fox.tap("rank:7", "site:0")
    expect(fox.status).to_have_text("A site has changed: look again")
    fox.wait()
    fox.tap("site:0")

    # That move is unanswered. Choosing goes on, and nothing more is sent.
    fox.tap("site:0", "rank:8", "site:1")
    expect(fox.status).to_have_text("Your move is on its way…")
    assert (table.hear().on.rank, table.evening.tops) == (6, [7, 9, 13])
    fox.shows(0, 7)
    expect(fox["rank:8"]).to_have_attribute("aria-pressed", "true")

    fox.tap("site:2")
    assert table.hear().site == 2
    expect(fox.page.locator(".status[data-tone=frozen]")).to_contain_text("That card does not fit")
    expect(fox["draw"]).to_be_disabled()
    fox.tap("rank:8", "site:1")
    table.wait(1)
    expect(fox["draw"]).to_be_enabled()
    assert table.evening.tops == [7, 9, 13]
    fox.tap("site:1")
    table.hear()
    penguin.shows(1, 8)


def test_a_losing_move_takes_a_tap_of_another_button(table):
    fours = (2, 2, 4, 4, 4, 7, 11)
    fox, _penguin = table.deal((5, *[9] * 13), fours, fours, speed=True, game={"pieces": (3, 0)})
    for way_out in ("back", "lose"):
        fox.tap("rank:4", "build", "site:0")
        assert not table.hear().sure
        expect(button(fox.page, "Lose the game")).to_be_visible()
        fox.tap("site:0", "lose")
        expect(fox.status).to_have_text("This ends the game, and you lose!")
        fox.wait()
        fox.tap(way_out)
    sent = table.hear()
    assert (type(sent), sent.build, table.evening.game.winner) == (SentPlay, (0, 1), 1)


def test_a_card_in_flight_cannot_be_played_on_and_an_onlooker_has_no_buttons(throw):
    table = Table(throw, reduced_motion="no-preference")
    fox, _penguin = table.deal(TOPS, (2, 4, 7), (2, 3, 3), speed=True)
    # The server stamps views with the real clock, so this flight is still to come.
    view = view_where(table.party, lambda view: view.side == 0)
    sites, later = view.table.sites, time.monotonic() + 3600
    flight = Flight(sites[0].top, Spot(Pile.DECK), Spot(Pile.SITE, 0), later, covers=sites[1].top)
    table.party.show(replace(view, table=replace(view.table, flights=(flight,))))
    expect(fox.page.locator(".flying")).to_have_count(1)
    fox.shows(0, 9)
    fox.wait()
    fox.tap("rank:4", "site:0")
    expect(fox.status).to_have_text("A site has changed: look again")

    draw = """async (table) => {
        const { field } = await import("./static/sites.js");
        const onlookers = field(table);
        return [".site", ".playing", "button"].map((s) => onlookers.querySelectorAll(s).length);
    }"""
    assert fox.page.evaluate(draw, msgspec.to_builtins(view.table)) == [15, 3, 0]
