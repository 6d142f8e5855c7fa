"""The lobby and the briefing for one player and for two."""

import pytest

from shtuka.boards.place import BoardPlace
from shtuka.engine.players.views import LobbyPage
from shtuka.engine.saving.records import Record, RecordKind, Result
from shtuka.engine.saving.save_queue import SaveQueue
from shtuka.play.shtuka.session import SESSION
from shtuka.value import replace
from support.evening import CARD, NO, RIGHT, YES, ShtukaEvening


def table(*seats, place=BoardPlace.SCREEN):
    return ShtukaEvening(place, rivals=False).gather(seats)


def briefing(evening):
    return " ".join(text for _icon, text in evening.page.points)


@pytest.mark.parametrize(
    ("seats", "items", "house_rules"),
    [
        ([1], ["Start", "Players", "Grabs", "Boards", "House rules"], 2),
        ([1, 2], ["Start", "Players", "Rivals", "Grabs", "Boards", "House rules"], 8),
        ([1, 2, 3], ["Start", "Quick", "Players", "Teams", "Grabs", "Boards", "House rules"], 10),
    ],
)
def test_the_lobby_offers_only_what_applies(seats, items, house_rules):
    evening = table(*seats)
    assert list(evening.items) == items
    evening.choose("House rules")
    assert len(evening.items) == house_rules


@pytest.mark.parametrize("seats", [[1], [1, 2]])
def test_one_or_two_play_against_the_clock(seats):
    evening = table(*seats)
    evening.press(YES)
    assert "Five minutes" in briefing(evening)
    assert (RIGHT in evening.footer) == (len(seats) == 2)
    evening.press(YES)
    assert evening.disk.load(SESSION).game.against_the_clock


def test_two_may_insist_on_being_rivals():
    evening = table(1, 2)
    evening.choose("Rivals")
    assert list(evening.items)[evening.page.menu.cursor] == "Rivals"
    evening.start()
    game = evening.disk.load(SESSION).game
    assert (game.against_the_clock, game.cards_left) == (False, 30)


def test_teams_can_be_switched_off_when_only_two_are_left():
    evening = table(1, 2, 3)
    evening.choose("Teams", "Players", "Frog", "Leave the table")
    evening.press(NO)
    evening.choose("Teams")
    assert evening.items["Start"].enabled


@pytest.mark.parametrize(("seats", "score"), [([1], 11), ([1, 2], 7)])
def test_the_record_to_beat_is_that_of_the_same_game(seats, score):
    evening = ShtukaEvening(BoardPlace.SCREEN, rivals=False)
    saves = SaveQueue(evening.disk)
    for game, points in (("solo", 11), ("pair", 7), ("shtuka", 40)):
        record = Record(RecordKind.HIGHEST_SCORE, points, "Ann", "🦊")
        saves.record(game, Result(game, game, (), (record,)))
    saves.commit(evening.now)
    evening.boot()
    evening.gather(seats)
    assert f"The record to beat: {score} (Ann)." in evening.page.menu.caption
    evening.press(YES)
    assert f"The record to beat: {score} (Ann)." in briefing(evening)


@pytest.mark.parametrize("presses", [[YES], [YES, YES], [YES, YES, CARD]])
def test_a_lone_player_who_starts_too_soon_is_brought_back_by_the_next_to_join(presses):
    evening = ShtukaEvening(rivals=False)
    evening.options = replace(evening.options, place_is_a_guess=True)
    evening.boot()
    evening.gather([1])
    assert evening.footer[YES] == "Play alone"
    evening.press(*presses, 1)
    assert not isinstance(evening.page, LobbyPage)
    evening.press(5)
    assert [seat.seat for seat in evening.page.seats if seat.faces] == [1, 5]
    assert evening.disk.load(SESSION) is None
