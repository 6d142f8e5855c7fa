"""An edition on a phone and the TV, and its PDF, in real Chromium."""

from playwright.sync_api import expect

from play.shtuka.edition_evening import WORLDS, EditionEvening, used_up
from shtuka.boards.editions.edition import CYRILLIC_COLUMNS, LATIN_COLUMNS
from shtuka.boards.place import BoardPlace
from shtuka.engine.input.inputs import Escape
from support.evening import LEFT, NO, YES
from web.browser import button, loaded
from web.test_tv_and_drawing_browser import open_tv


def test_a_used_up_sheet_is_replaced_from_a_phone(throw, tmp_path):
    evening = EditionEvening(tmp_path, BoardPlace.PAPER, used_up("farm", printed=("farm",)))
    evening.gather().press(YES, LEFT, YES)
    party = throw(evening)
    phone = party.new_phone()
    party.until_visible(button(phone, "Boards and rules to print"))
    address, first = phone.url, phone.locator("a[data-fresh]")
    # Scanned with the page open, and then without.
    phone.goto(f"{address}#print")
    expect(first).to_be_visible()
    phone.goto("about:blank")
    phone.goto(f"{address}#print")
    party.until_visible(first)
    assert phone.url == address
    expect(first).to_contain_text("Board 2: The Topsy-Turvy Farm, normal edition")
    with phone.expect_download() as download:
        first.tap()
    (key,) = evening.editions.stock.printed()
    assert f"normal edition {key.split('-')[1]} (" in download.value.suggested_filename


def test_a_phone_and_the_tv_show_a_fresh_board_with_the_consoles_letters(throw, tmp_path):
    evening = EditionEvening(tmp_path, usage=used_up(*WORLDS)).gather((1, 2, 3))
    evening.choose("Boards", "On phones")
    party = throw(evening)
    phones = {name: party.join(name) for name in ("Fox", "Chick")}
    tv = open_tv(party)
    party.until_visible(tv.locator(".invitation[data-large] img"))
    party.press(YES, NO, YES)
    party.until_visible(phones["Fox"].get_by_text("A fresh board!"))
    party.press(YES)
    guesser = phones[evening.name_at(evening.guessers[0])]
    party.press(YES)
    evening.wait(3)
    for columns in (LATIN_COLUMNS, CYRILLIC_COLUMNS):
        party.publish()
        party.until_visible(tv.locator(".cells"))
        expect(guesser.locator(".mount .columns")).to_have_text(columns)
        expect(tv.locator(".marks.across")).to_have_text(columns)
        loaded(guesser.locator(".mount img"))
        loaded(tv.locator(".cells img"))
        if columns == LATIN_COLUMNS:
            evening.send(Escape(evening.now))
            evening.choose("Русский")
            party.press(NO)
            if not evening.view.racing:
                party.press(YES)
            evening.wait(3)
