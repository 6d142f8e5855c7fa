"""What the table is told about the game that it is about to play."""

from shtuka.engine.input.inputs import Key
from shtuka.play.shtuka.lobby.lengths import expected_time
from shtuka.play.shtuka.lobby.state import ShtukaLobby
from shtuka.play.shtuka.views import Banner
from shtuka.translations import _, ngettext
from shtuka.user_text import isolated


def record_advice(lobby: ShtukaLobby) -> str:
    if (record := lobby.record_to_beat) is None:
        return _("No record yet: set one!")
    text = _("The record to beat: {score} ({name}).")
    return text.format(score=int(record.value), name=isolated(record.holder))


def lessons_advice(cards: int) -> str:
    return ngettext(
        "{count} practice card, with an example.",
        "{count} practice cards, one for each way to explain.",
        cards,
    ).format(count=cards)


def used_up_caption() -> str:
    return _("This board is used up: some of its tasks would come up again.")


def board_news(lobby: ShtukaLobby, board: str) -> Banner | None:
    """A banner with a key offers a fresh board."""
    if lobby.is_used_up(board):
        offer = _("Some tasks will come up again. Take a fresh board?")
        if not lobby.mode.shows_the_board:
            offer = _("Some tasks will come up again. Print a fresh board?")
        return Banner("♻", _("This board is used up"), offer, Key.LEFT)
    if lobby.replaces_a_used_up_board(board):
        return Banner("✨", _("A fresh board!"), _("The last one of this world is used up."))
    if (made := lobby.library.made(board)) and made.was_damaged:
        return Banner("🩹", _("Its saved copy was damaged"), _("It is made again from its number."))
    return None


def briefing_points(lobby: ShtukaLobby, board: str, cards: int) -> tuple[tuple[str, str], ...]:
    players = len(lobby.roster.players)
    if not lobby.against_the_clock:
        time = _("That is {time}.").format(time=expected_time(cards, lobby.house.methods))
        length = f"{lobby.mode.length_advice(cards)} {time}"
        if lobby.library.is_new(board):
            look = _("A new board! You may look it over for two minutes.")
        else:
            look = _("New to this board? You may look it over for two minutes.")
        return lobby.mode.seating_advice(players), ("🃏", length), ("👀", look)
    record = "🏆", record_advice(lobby)
    if players == 1:
        rule = _("Five minutes of Blitz: +1 for a find, −1 for a mistake.")
        return ("🙋", _("Anybody else? Press your button to join.")), ("⏱", rule), record
    rule = _("Five minutes together, explaining in turn: +1 for a find, −1 for a mistake.")
    return lobby.mode.seating_advice(players), ("⏱", rule), record
