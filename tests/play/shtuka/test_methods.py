"""Each way of explaining, in each place where the boards can be."""

import pytest

from engine.phones.phone_evening import ShtukaWithPhones
from shtuka.boards.place import BoardPlace
from shtuka.engine.input.inputs import PanelEdge, Typed
from shtuka.engine.output.cues import Sound
from shtuka.games.shtuka import Method
from shtuka.play.demo import BUTTONS
from shtuka.play.shtuka.sounds import ShtukaSound
from shtuka.play.shtuka.views import (
    BlitzPage,
    CardPage,
    ExplainPage,
    GrabPage,
    LookAwayPage,
    Mood,
    ReadyPage,
    ResultPage,
)
from support.evening import CARD, LEFT, NO, RIGHT, YES, at_first_card, racing


def cell_of(card):
    return card.description.split()[-1].upper()


def test_the_card_shows_only_while_held_and_chimes():
    evening = at_first_card(Method.SHTUKA)
    evening.heard()
    card = evening.peek()
    assert (card.cell, card.picture, card.note) == (None, None, "Call it a “creature”.")
    assert evening.heard() == [Sound.REVEAL]
    assert "secret" not in repr(evening.view)
    evening.press(YES, evening.guessers[0])
    assert evening.footer[CARD] == "Answer"
    assert evening.peek().cell == cell_of(card)


def test_the_third_warning_sounds_different_and_the_race_goes_on():
    evening = racing(Method.SHTUKA, below_start=True)
    evening.heard()
    evening.press(NO, NO, NO)
    assert evening.heard() == [Sound.WARNING, Sound.WARNING, ShtukaSound.PENALTY]
    assert (evening.scores[evening.turn.explainer.name], evening.page.mood) == (-1, Mood.OPEN)


def test_photofit_has_the_picture_and_no_race_until_the_command():
    evening = racing(Method.EYEWITNESS)
    assert evening.peek().picture is not None
    evening.press(evening.guessers[0])
    assert evening.page.mood is Mood.WAIT
    evening.press(YES, evening.guessers[0])
    assert isinstance(evening.page, GrabPage)


def test_from_memory_shows_the_card_for_thirty_seconds_and_then_only_its_cell():
    evening = at_first_card(Method.EYEWITNESS)
    evening.press(NO, then=29.99)
    assert evening.page.card.picture is not None
    evening.wait(1)
    assert isinstance(evening.page, ExplainPage)
    assert CARD not in evening.footer
    evening.press(YES, evening.guessers[0])
    card = evening.peek()
    assert (card.description, card.picture, bool(card.cell)) == (None, None, True)


def test_a_pause_covers_the_card_and_buys_no_more_time_with_it():
    evening = at_first_card(Method.EYEWITNESS)
    evening.press(NO, then=20)
    evening.press(RIGHT, YES, then=60)
    assert "secret" not in repr(evening.view)
    evening.press(YES, then=9.9)
    assert isinstance(evening.page, CardPage)
    evening.wait(0.2)
    assert isinstance(evening.page, ExplainPage)


def test_blitz_counts_down_and_then_shows_everybody_the_description():
    evening = at_first_card(Method.BLITZ)
    assert CARD not in evening.footer
    evening.heard()
    evening.press(YES, then=2.999)
    assert "secret" not in repr(evening.view)
    assert (evening.lamps.lit, evening.heard()) == (set(), [Sound.COUNT] * 3)
    evening.wait(0.002)
    assert isinstance(evening.page, BlitzPage)
    assert (evening.page.text[:6], evening.lamps.lit) == ("secret", {1, 2, 3, 4})
    evening.press(evening.explainer)
    assert CARD not in evening.footer
    evening.press(YES)
    assert sorted(evening.scores.values()) == [0, 0, 0, 2]


def test_on_screen_the_others_are_told_to_look_away_before_the_card_shows():
    evening = racing(place=BoardPlace.SCREEN)
    assert evening.page.board.key == "b1"
    evening.down(CARD)
    evening.wait(1.4)
    assert isinstance(evening.page, LookAwayPage)
    evening.wait(0.2)
    assert isinstance(evening.page, CardPage)
    evening.press(evening.guessers[0])
    assert isinstance(evening.page, CardPage)
    evening.up(CARD)
    evening.wait(3.1)
    evening.press(evening.guessers[0])
    assert "secret" not in repr(evening.view)
    assert CARD not in evening.footer


def test_on_screen_photofit_shows_the_picture_and_the_board_is_away_until_the_command():
    evening = at_first_card(Method.EYEWITNESS, place=BoardPlace.SCREEN)
    assert evening.page.detail.startswith("Choose. Photofit:")
    evening.press(YES)
    assert YES not in evening.footer
    evening.wait(1.4)
    assert (evening.page.card.picture is not None, evening.page.card.note) == (True, "")
    assert (evening.footer[YES], evening.footer[CARD]) == ("Search!", "Hide the card")
    evening.press(CARD)
    assert evening.page.board is None
    evening.press(CARD, then=2)
    evening.press(YES, then=3)
    assert evening.page.board is not None


def test_on_screen_a_card_is_four_presses():
    evening = at_first_card(place=BoardPlace.SCREEN)
    evening.press(YES, then=2)
    cell, guesser = cell_of(evening.page.card), evening.guessers[0]
    evening.press(YES, then=3)
    evening.press(guesser)
    evening.touch(f"cell:{cell}")
    evening.press(YES)
    assert evening.turn.progress == "27 cards left"


@pytest.mark.parametrize(
    "presses", [[], [CARD, CARD], [RIGHT, YES]], ids=["start", "another look", "pause"]
)
def test_on_screen_the_board_waits_three_seconds_for_the_explainer_to_turn_round(presses):
    evening = at_first_card(place=BoardPlace.SCREEN)
    explainer, guesser = evening.turn.explainer, evening.guessers[0]
    *earlier, last = YES, YES, *presses
    evening.press(*earlier, then=4)
    evening.heard()
    evening.press(last, then=1)
    evening.press(guesser, then=1.999)
    assert evening.page.headline == f"{explainer.name}, turn your back!"
    assert evening.heard().count(Sound.COUNT) == 3
    evening.wait(0.002)
    assert (evening.page.mood, evening.page.board.key) == (Mood.OPEN, "b1")


def by_touch(evening, cell):
    evening.touch(f"cell:{cell}")


def by_typing(evening, cell):
    assert evening.view.typing
    evening.send(Typed(cell.lower(), evening.now))
    evening.press(YES)


def by_typing_in_russian(evening, cell):
    by_typing(evening, cell.translate(str.maketrans("ABCDEFGHJKLM", "ФИСВУАПРОЛДЬ")))


def by_panel(evening, cell):
    evening.press(YES)
    while evening.page.pick.column != cell[0]:
        evening.press(RIGHT, then=0.1)
    evening.press(YES)
    while evening.page.pick.row != int(cell[1]):
        evening.press(LEFT, then=0.1)
    evening.press(YES)


@pytest.mark.parametrize("answer", [by_touch, by_typing, by_typing_in_russian, by_panel])
def test_on_screen_the_console_judges_the_cell(answer):
    evening = racing(place=BoardPlace.SCREEN)
    cell, guesser = cell_of(evening.peek()), evening.guessers[0]
    evening.press(guesser)
    answer(evening, "M8")
    assert evening.turn.mistakes == 1
    evening.wait(1)
    evening.press(guesser)
    answer(evening, cell)
    assert isinstance(evening.page, ResultPage)
    assert (evening.page.found, evening.page.card.cell) == (True, cell)


def test_on_screen_too_late_is_one_press():
    evening = racing(place=BoardPlace.SCREEN)
    evening.press(evening.guessers[0], NO)
    assert (evening.turn.mistakes, evening.notices) == (1, "Too late")


def test_with_the_tables_own_box_yes_opens_a_race_and_warnings_are_there():
    evening = racing(place=BoardPlace.OWN_BOX)
    evening.press(NO, evening.guessers[0], YES)
    assert (evening.page.found, evening.page.card, evening.turn.warnings) == (True, None, 1)


def test_with_the_tables_own_box_blitz_and_eyewitness_are_shortcuts():
    evening = at_first_card(place=BoardPlace.OWN_BOX)
    evening.press(CARD)
    evening.choose("Blitz")
    evening.wait(3)
    assert evening.lamps.lit == {1, 2, 3, 4}
    evening.press(LEFT)
    assert isinstance(evening.page, ReadyPage)
    evening.press(CARD)
    evening.choose("From Memory")
    assert evening.page.countdown.length == 30


@pytest.mark.parametrize("place", [BoardPlace.PAPER, BoardPlace.SCREEN])
@pytest.mark.parametrize("method", [method for method in Method if method is not Method.BLITZ])
def test_no_view_holds_the_secret_unless_the_card_is_held(method, place):
    evening = at_first_card(method, place=place)
    guesser = evening.guessers[0]
    if method is Method.EYEWITNESS:
        evening.press(YES, then=2)
        if place is BoardPlace.SCREEN:
            evening.press(CARD)
        cell = evening.peek().picture.cell
    else:
        cell = cell_of(evening.peek())
    for button in (YES, RIGHT, NO, CARD, CARD, guesser, RIGHT, NO, NO, LEFT):
        evening.press(button, then=1.3)
        assert "secret" not in repr(evening.view)
        evening.turn_round()
        assert "secret" not in repr(evening.view)
        assert f"'{cell}'" not in repr(evening.view)
    assert isinstance(evening.page, GrabPage)


def test_a_cell_and_enter_that_arrive_in_one_poll_are_an_answer():
    evening = racing(place=BoardPlace.SCREEN)
    evening.press(evening.guessers[0])
    polled_at = evening.now - 0.004
    evening.send(Typed("m8", polled_at), PanelEdge(BUTTONS, YES, True, polled_at))
    assert evening.notices == "It is not in M8."


def test_on_screen_a_cell_that_is_touched_straight_after_the_grab_counts():
    evening = racing(place=BoardPlace.SCREEN)
    cell = evening.peek().description.split()[-1].upper()
    evening.press(evening.guessers[0], then=0.2)
    evening.touch(f"cell:{cell}")
    assert evening.page.found


@pytest.mark.parametrize("method", [Method.DRAWING, Method.GESTURES, Method.YES_NO])
def test_a_guessers_phone_is_not_given_the_explainers_orders(method):
    evening = ShtukaWithPhones(methods=(method,)).gather_with_phones().start()
    for _stage in ("ready", "race"):
        guesser = evening.on(evening.name_at(evening.guessers[0]))
        assert "The explainer " in guesser.turn.method.reminder
        assert evening.turn.method.reminder not in (guesser.detail, guesser.turn.method.reminder)
        evening.press(YES)


@pytest.mark.parametrize("key", [YES, CARD])
def test_a_shared_screen_lists_one_key_to_read_the_card_and_either_works(key):
    evening = at_first_card(place=BoardPlace.SCREEN)
    assert evening.footer == {RIGHT: "Menu", YES: "Read the card"}
    evening.press(key, then=2)
    assert isinstance(evening.page, CardPage)
    evening.press(CARD)
    assert evening.footer == {RIGHT: "Menu", YES: "Start", CARD: "Card"}


@pytest.mark.parametrize("place", [BoardPlace.PAPER, BoardPlace.SCREEN])
def test_only_boards_on_the_table_are_to_be_put_away(place):
    evening = at_first_card(Method.EYEWITNESS, place=place)
    rule = evening.turn.method.reminder
    evening.press(YES, then=3)
    if place is BoardPlace.SCREEN:
        evening.press(CARD)
    assert rule == "Nobody looks at the board until the explainer's command."
    assert ("Boards away" in evening.page.headline) == (place is BoardPlace.PAPER)
