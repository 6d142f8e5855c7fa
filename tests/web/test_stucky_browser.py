"""Stucky on phones, in real Chromium."""

import time

import msgspec
from playwright.sync_api import expect

from engine.phones.phone_evening import StuckyWithPhones
from shtuka.engine.input.banks import BankRole
from shtuka.play.stucky.demo import visible_plays
from shtuka.play.stucky.views import Flight, Pile, Shout, Spot, TouchButton, TouchCard, TouchSite
from shtuka.value import replace
from support.evening import YES
from web.browser import LANDSCAPE, PORTRAIT, button, fits, view_where


def sending(target):
    """A selector for the button that sends it."""
    return f"[data-target='{msgspec.json.encode(target).decode()}']"


def test_a_turn_of_stucky_is_played_by_tapping(throw):
    evening = StuckyWithPhones()
    evening.choose("Stucky", "Phones")
    party = throw(evening, reduced_motion="no-preference")
    phones = [party.join(name) for name in ("Fox", "Penguin")]
    evening.press(YES)
    evening.choose("Start")
    evening.wait(8)
    side = next(player for player in (0, 1) if evening.hand(player).active)
    phone, rival = phones[side], phones[1 - side]

    def mine():
        return view_where(party, lambda view: view.side == side)

    party.until_visible(button(phone, "Play"))
    ranks = {card.rank for card in mine().table.hands[side].cards}
    expect(phone.locator(".rank")).to_have_count(len(ranks))
    expect(rival.locator(".bank.idle")).to_be_visible()
    plays = 0
    while (hand := mine().table.hands[side]).active:
        if hand.aim is None:
            party.tap(phone.locator(f"{sending(TouchButton(side, BankRole.CONTEXT))}:enabled"))
            continue
        party.tap(phone.locator(sending(TouchCard(side, max(hand.playable)))))
        aim = mine().table.hands[side].aim
        party.tap(phone.locator(f"{sending(TouchSite(aim.site))}[data-state=aimed]"))
        plays += 1
        assert evening.page.sites[aim.site].top.rank == aim.rank == max(hand.playable)
        expect(rival.locator(".plate .count").nth(side)).to_have_text(str(hand.count - 1))
        expect(rival.locator(f"{sending(TouchSite(aim.site))} .rival")).to_be_visible()
    assert plays
    expect(rival.locator("h1")).to_have_text("Your turn")
    expect(button(rival, "Play")).to_be_visible()
    expect(phone.locator(".bank button")).to_have_count(0)
    for size in (LANDSCAPE, PORTRAIT):
        rival.set_viewport_size(size)
        assert fits(rival)

    # The server stamps views with the real clock, so these are still to come.
    view, later = mine(), time.monotonic() + 3600
    flight = Flight(view.table.sites[0].top, Spot(Pile.DECK), Spot(Pile.SITE, 0), later)
    shout = Shout("📣", "Not yet", "", later)
    party.show(replace(view, table=replace(view.table, flights=(flight,), shout=shout)))
    expect(phone.locator(".flying")).to_have_count(1)
    expect(phone.locator(f"{sending(TouchSite(0))} .playing, .shout")).to_have_count(0)


def test_a_phone_gives_no_hint_in_speed_and_shows_the_freeze(throw):
    evening = StuckyWithPhones()
    evening.choose("Speed Stucky", "Phones")
    party = throw(evening)
    phone = party.join("Fox")
    evening.press(YES)
    evening.choose("Start")
    evening.wait(8)
    party.until_visible(button(phone, "Play"))
    table = view_where(party, lambda view: view.side == 0).table
    plays = visible_plays(table, 0)
    assert plays
    expect(phone.locator("[data-state=playable], [data-state=dull]")).to_have_count(0)
    expect(phone.locator(sending(TouchSite(1)))).to_contain_text("Torso")
    wrong = next(card.rank for card in table.hands[0].cards if (card.rank, 1) not in plays)
    party.tap(phone.locator(sending(TouchCard(0, wrong))))
    phone.locator(sending(TouchSite(1))).tap()
    party.until_visible(phone.locator(".status[data-frozen] .dial"))
    expect(button(phone, "Play")).to_be_disabled()
