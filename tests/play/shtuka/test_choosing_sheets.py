"""The board that is played is the one that the table holds, and the lobby says which it is."""

import pytest

from play.shtuka.test_editions import (
    PRINT_QR,
    SHEET,
    TITLE,
    enter_the_sheet,
    in_the_lobby,
    offered_a_pdf,
)
from shtuka.boards.editions.edition import Edition
from shtuka.boards.place import BoardPlace
from shtuka.engine.input.inputs import Escape
from shtuka.owner.printing import printouts
from shtuka.play.shtuka.views import Picture, SheetCheckPage
from support.editions import NEWER, keep
from support.evening import LEFT, NO, RIGHT, YES


def on_paper(data):
    return in_the_lobby(data, BoardPlace.PAPER)


def under_the_cursor(evening):
    return evening.page.menu.items[evening.page.menu.cursor].label


def offer(data):
    return printouts(data, ["a4"], [])[0]


def test_a_mistyped_number_is_seen_and_corrected_by_arrows_and_enter(tmp_path):
    evening = enter_the_sheet(on_paper(tmp_path))
    (first, near), (last, far) = evening.page.cells
    assert (near, far) == (Picture(SHEET.key, first), Picture(SHEET.key, last))
    assert (evening.page.title, first != last) == (TITLE, True)
    assert "secret" not in repr(evening.page)
    evening.send(Escape(evening.now))
    evening.wait(1)
    assert (evening.page.digits, under_the_cursor(evening)) == ("421", "Delete")
    assert len(set(evening.footer.values())) == len(evening.footer)
    evening.press(YES, LEFT, YES, RIGHT, RIGHT)
    assert len(set(evening.footer.values())) == len(evening.footer)
    evening.press(YES, YES)
    assert evening.usage.printed == ("castle-420-hard",)
    kept = sorted(file.name for file in (tmp_path / "editions").iterdir())
    assert kept == ["castle-420-hard.json.gz", "castle-420-hard.printed"]


def test_the_two_tasks_that_were_shown_are_dealt_last(tmp_path):
    evening = enter_the_sheet(on_paper(tmp_path))
    shown = {picture.cell for _name, picture in evening.page.cells}
    evening.press(YES, then=1)
    evening.press(YES, YES)
    assert {task.cell for task in evening.session.game.setup.deck[-2:]} == shown


def test_the_digits_outlast_a_change_of_level(tmp_path):
    evening = enter_the_sheet(on_paper(tmp_path))
    evening.press(NO)
    assert "check the board and the level" in evening.notices
    evening.send(Escape(evening.now))
    evening.choose("Easy")
    evening.press(YES, YES)
    assert evening.usage.printed == ("castle-421-easy",)


def test_a_sheet_cannot_be_accepted_unseen(tmp_path):
    keep(tmp_path, SHEET).write_bytes(NEWER)
    evening = on_paper(tmp_path)
    evening.editions.stalled = True
    enter_the_sheet(evening)
    assert (evening.page.title, evening.footer) == ("Making the board…", {NO: "Back"})
    evening.editions.catch_up()
    evening.wait(0.1)
    assert "newer release" in evening.page.text
    assert "It does" not in evening.footer.values()


def test_the_world_is_chosen_from_a_list_and_by_number_opens_on_it(tmp_path):
    evening = in_the_lobby(tmp_path)
    evening.choose("Boards", "A fresh board", "Another world", "Board 4: The Haunted Castle")
    assert evening.page.title == "A fresh board: The Haunted Castle"
    evening.choose("By number")
    assert under_the_cursor(evening) == "Board 4: The Haunted Castle"


@pytest.mark.parametrize("downloaded", [False, True])
@pytest.mark.parametrize("restarted", [False, True])
def test_an_offer_keeps_its_number_until_it_is_taken(tmp_path, downloaded, restarted):
    evening = offered_a_pdf(tmp_path)
    edition = offer(tmp_path).board.edition
    if downloaded:
        keep(tmp_path, edition, printed=True)
    if restarted:
        evening = in_the_lobby(tmp_path, BoardPlace.PAPER, evening.usage, seed=99)
    else:
        evening.press(NO, NO)
    evening.choose("Boards", "A fresh board", "Normal")
    assert offer(tmp_path).board.edition == edition
    evening.press(YES)
    if not downloaded:
        assert isinstance(evening.page, SheetCheckPage)
        evening.press(YES)
    assert edition.key in evening.usage.printed
    evening.choose("Boards", "A fresh board", "Normal")
    assert offer(tmp_path).board.edition != edition


def test_the_pdf_that_was_made_wins_over_another_levels_offer(tmp_path):
    evening = offered_a_pdf(tmp_path)
    made = offer(tmp_path).board
    keep(tmp_path, made.edition, printed=True)
    evening.press(NO)
    evening.editions.stalled = True
    evening.choose("Hard")
    assert evening.page.qr == ()
    evening.editions.catch_up()
    evening.wait(1)
    assert evening.page.qr == PRINT_QR
    evening.press(YES)
    assert (type(evening.page), evening.page.title) == (SheetCheckPage, made.title)


@pytest.mark.parametrize("place", [BoardPlace.SCREEN, BoardPlace.PAPER])
def test_a_pdf_from_the_owners_page_is_a_choice_under_boards(tmp_path, place):
    evening = in_the_lobby(tmp_path, place)
    keep(tmp_path, SHEET, printed=True)
    evening.wait(2)
    assert ("hard edition 421" in evening.page.menu.caption) is (place is BoardPlace.PAPER)
    evening.choose("Boards", "New sheet")
    assert evening.items["Boards"].value == "Paper · Edition 421"
    evening.choose("Boards")
    assert "New sheet" not in evening.items


def test_printed_boards_opens_on_a_new_sheet_which_is_played_once_ticked(tmp_path):
    keep(tmp_path, SHEET, printed=True)
    evening = on_paper(tmp_path)
    evening.press(YES, YES)
    evening.choose("Board 1: The Seaside Town", "Done")
    assert evening.page.title == TITLE


def test_only_a_world_that_exists_has_a_new_sheet(tmp_path):
    keep(tmp_path, Edition("moon", 1), printed=True)
    evening = on_paper(tmp_path)
    evening.choose("Boards")
    assert "New sheet" not in evening.items
