"""Lets people go on joining between the lobby and the first card."""

from shtuka.engine.output.lamps import SLOW_BLINK, LampPattern
from shtuka.engine.protocols import GuestHandler, SeatHandler
from shtuka.engine.scene import InputMode, Scene
from shtuka.engine.seats import SEATS, Player
from shtuka.play.shtuka.lobby.state import ShtukaLobby
from shtuka.table import Pressed, Ruling


class StillJoining(Scene, SeatHandler, GuestHandler):
    """A free seat joins and reopens the lobby, so that a hasty Start leaves nobody out."""

    _lobby: ShtukaLobby

    def reopen_lobby(self) -> None:
        self.flow.go_to(self.flow.scenes[1])

    def seat_for_a_guest(self) -> int:
        return self._lobby.seat_for_a_guest()

    def add_guest(self, player: Player) -> None:
        self._lobby.add(player)
        if self.flow.top is self:
            self.reopen_lobby()

    def input_mode(self) -> InputMode:
        return InputMode(seats_newcomers=True)

    def lamps(self) -> dict[int, LampPattern]:
        """Only a lone player is likely to have started too soon."""
        lobby = self._lobby
        free = set(lobby.inputs.seating.working) - set(lobby.roster.seats)
        return dict.fromkeys(free, SLOW_BLINK) if len(lobby.roster.players) == 1 else {}

    def on_ruling(self, ruling: Ruling) -> None:
        match ruling:
            case Pressed(seat) if seat in SEATS and seat not in self._lobby.roster.seats:
                self._lobby.join(seat)
                self.reopen_lobby()
