"""After the horn a cell can be entered, but the board cannot be searched."""

import pytest

from engine.phones.phone_evening import ShtukaWithPhones
from screen.screens import shown
from shtuka.boards.place import BoardPlace
from shtuka.games.shtuka import Method
from shtuka.play.shtuka.views import Cell, GrabPage
from support.evening import LEFT, NO, RIGHT, YES, at_first_card, racing


def grabbed(**options):
    evening = racing(place=BoardPlace.SCREEN, **options)
    evening.press(evening.guessers[0])
    return evening


def shows_the_picture(evening):
    assert evening.page.board is not None
    return bool(shown(evening.view, now=evening.now)[0].frame.pictures.made)


@pytest.mark.parametrize("seconds", [3, 5])
def test_the_picture_goes_at_the_horn(seconds):
    evening = grabbed(answer_seconds=seconds)
    evening.wait(seconds - 0.61)
    assert shows_the_picture(evening)
    evening.wait(0.02)
    assert not shows_the_picture(evening)


def test_a_cell_that_was_found_in_time_can_still_be_touched():
    evening = at_first_card(place=BoardPlace.SCREEN)
    cell = evening.peek().description.split()[-1].upper()
    evening.press(YES, then=3.1)
    evening.press(evening.guessers[0], then=12)
    assert Cell(cell) in [control for _, control in shown(evening.view)[0].frame.controls]
    evening.touch(Cell(cell))
    assert evening.page.found


def pause(evening):
    evening.press(RIGHT, NO)


def undo_the_verdict(evening):
    evening.press(NO, LEFT)


def restart(evening):
    evening.boot()
    evening.wait(1)
    evening.press(YES, YES)


@pytest.mark.parametrize("interruption", [pause, undo_the_verdict, restart])
def test_no_interruption_gives_another_look(interruption):
    evening = grabbed()
    interruption(evening)
    assert isinstance(evening.page, GrabPage)
    assert not shows_the_picture(evening)


def test_the_picture_is_back_for_the_next_race():
    evening = grabbed()
    evening.wait(5)
    evening.press(NO, then=2)
    assert shows_the_picture(evening)


def test_on_phones_only_the_holder_loses_the_picture():
    evening = ShtukaWithPhones(methods=(Method.BLITZ,)).gather_with_phones().start()
    evening.press(YES, then=4)
    evening.press(2)

    def veiled():
        return [name for name in evening.names if evening.on(name).board.veiled]

    assert veiled() == []
    evening.wait(3)
    assert veiled() == [evening.name_at(2)]
    assert evening.on(evening.name_at(2)).detail.startswith("Time is up, so the picture is hidden")
