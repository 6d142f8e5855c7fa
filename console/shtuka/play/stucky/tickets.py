"""What lets a phone's move be made at most once, and only in the state that it was aimed at."""

from shtuka.games.stucky.layout import PLAYERS
from shtuka.play.stucky.views import Reply


class Tickets:
    """Each player has one, which is good for one message.

    It is also spent by the player's move from anywhere else, and by a pause, which
    is also the way to an undo. The rival's moves leave it alone: a message names the cards that
    it depends on.
    """

    def __init__(self, series: str) -> None:
        """`series` is new for every game, and for every time that one is resumed."""
        self._series = series
        self._spent = dict.fromkeys(PLAYERS, 0)
        self.replies: dict[int, Reply | None] = dict.fromkeys(PLAYERS)
        """Why the message that spent each player's last ticket made no move."""

    def current(self, player: int) -> str:
        return f"{self._series}:{player}:{self._spent[player]}"

    def spend(self, player: int, reply: Reply | None = None) -> None:
        self._spent[player] += 1
        self.replies[player] = reply

    def spend_all(self) -> None:
        for player in PLAYERS:
            self.spend(player)
