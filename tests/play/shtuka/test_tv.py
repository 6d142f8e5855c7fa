"""What the TV shows of Shtuka."""

import pytest

from engine.phones.phone_evening import ShtukaWithPhones
from shtuka.engine.input.inputs import PhoneName
from shtuka.engine.phones.views import Backdrop
from shtuka.games.shtuka import Method
from shtuka.play.shtuka.views import TurnRoundPage
from shtuka.table import Edge
from support.evening import BUTTONS, NO, RIGHT, YES

TV = "tv:room"


def on_paper(method=Method.GESTURES, **house):
    evening = ShtukaWithPhones(methods=(method,), **house).gather((1, 2, 3))
    evening.choose("Boards", "Phones")
    evening.connect(TV)
    evening.press(YES, NO)
    return evening


def test_with_boards_on_paper_it_follows_a_game_from_the_lobby_to_the_podium():
    evening = on_paper(cards=1)
    lobby = evening.on(TV).room
    assert ([face.name for face in lobby.faces], lobby.invitation.large) == (
        ["Fox", "Chick", "Frog"],
        True,
    )
    assert evening.start().on(TV).headline == f"{evening.turn.explainer.name} explains"
    assert (evening.on(TV).board, evening.on(TV).coming.key) == (None, "b1")

    first, second = evening.guessers
    evening.press(YES)
    assert isinstance(evening.page, TurnRoundPage)
    assert (evening.on(TV).board, evening.on(TV).countdown) == (None, evening.page.countdown)
    evening.wait(3)
    assert (evening.on(TV).board.key, evening.on(TV).room.backdrop) == ("b1", Backdrop.GO)

    evening.send(
        Edge(BUTTONS, first, True, evening.now), Edge(BUTTONS, second, True, evening.now + 0.012)
    )
    evening.wait(0.6)
    assert f"12 ms ahead of {evening.name_at(second)}" in evening.on(TV).detail
    assert (evening.on(TV).card, evening.on(TV).board.veiled) == (None, False)
    evening.wait(5)
    assert evening.on(TV).board.veiled
    evening.press(YES)
    assert evening.on(TV).card.picture == evening.page.card.picture
    assert evening.on(TV).room.scores == evening.turn.pawns
    evening.press(YES)
    assert evening.on(TV).podium == evening.page


def test_a_table_can_switch_the_board_off_and_then_nobody_turns_away():
    evening = on_paper().start()
    evening.press(RIGHT)
    assert evening.on(TV).headline == "Paused"
    evening.choose("Board on the TV", "Resume")
    evening.press(YES)
    assert evening.on(TV).headline == evening.page.headline == "Find it and grab!"
    assert evening.on(TV).pictures() == {}


@pytest.mark.parametrize("variant", [YES, NO], ids=["Photofit", "From Memory"])
def test_in_eyewitness_it_has_neither_card_nor_board_until_the_search(variant):
    evening = on_paper(Method.EYEWITNESS).start()
    evening.press(variant)
    while not isinstance(evening.page, TurnRoundPage):
        assert (evening.on(TV).card, evening.on(TV).board) == (None, None)
        evening.press(YES)
    evening.wait(3)
    assert (evening.on(TV).card, evening.on(TV).board.key) == (None, "b1")


def test_a_blitz_card_comes_up_only_with_the_race():
    evening = on_paper(Method.BLITZ).start()
    evening.press(YES)
    assert (evening.on(TV).card, evening.on(TV).board) == (None, None)
    evening.wait(3)
    assert evening.on(TV).board and evening.on(TV).card.description == evening.page.text


def test_it_can_do_nothing():
    evening = on_paper()
    before = evening.page
    for target in ("join", "player:0"):
        evening.send_from(TV, target)
    evening.send(PhoneName(TV, "Boss"))
    assert (evening.page, evening.on(TV).buttons) == (before, ())


def test_nobody_is_told_to_search_or_has_the_board_while_the_explainer_turns_away():
    evening = ShtukaWithPhones(methods=(Method.EYEWITNESS,)).gather_with_phones().start()
    evening.connect(TV)
    guesser = evening.name_at(evening.guessers[0])
    evening.press(YES, then=30)
    said = len(evening.ears.speeches)
    evening.press(YES)
    assert (evening.on(guesser).board, "search" in str(evening.ears.speeches[said:])) == (
        None,
        False,
    )
    evening.wait(3)
    assert evening.on(guesser).board
