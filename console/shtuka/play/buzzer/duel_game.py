"""A duel as the engine runs it."""

from collections.abc import Iterator

from shtuka.engine.game import Services
from shtuka.engine.players.roster import Roster
from shtuka.engine.players.scoreboard import Best, Scoreboard
from shtuka.engine.race.grab_modes import GrabMode
from shtuka.engine.saving.records import RecordKind
from shtuka.engine.scene import Scene
from shtuka.engine.seats import Player
from shtuka.engine.simple_game.saved import GameDocuments
from shtuka.play.buzzer.duel import Duel, fastest, side_at
from shtuka.play.buzzer.duel_scenes import DuelScene
from shtuka.play.buzzer.game import BuzzerGame

DUEL = GameDocuments("duel", Duel)


class DuelGame(BuzzerGame[Duel]):
    has_a_lobby = False

    def __init__(self, services: Services) -> None:
        super().__init__(services, DUEL)

    def first_state(self, roster: Roster) -> Duel:
        return Duel()

    def players(self) -> list[Player]:
        return [p for seat in self.state.seats for p in side_at(self.roster, seat).players]

    def scene(self, *, at_once: bool) -> Scene:
        if self.grabs.remote:
            self._let_phones_join()
        return DuelScene(self)

    def seat_for_a_guest(self) -> int:
        return Roster(tuple(self.everybody())).best_seat(self.grabs.seats_on_offer())

    def roster_with(self, guest: Player) -> Roster:
        return self.roster.with_player(guest)

    def scoreboard(self) -> Scoreboard:
        return self.state.scoreboard(self.roster)

    def choose_grabs(self, mode: GrabMode) -> None:
        super().choose_grabs(mode)
        if mode.remote:
            self._let_phones_join()

    def final_scores(self, duel: Duel) -> Scoreboard | None:
        return duel.scoreboard(self.roster) if duel.is_over else None

    def bests(self, duel: Duel) -> Iterator[Best]:
        if best := fastest(duel.rounds):
            first, *tied = (side_at(self.roster, seat).face for seat in best.firsts)
            yield Best(RecordKind.FASTEST_GRAB, best.seconds, first, tuple(tied))

    def _let_phones_join(self) -> None:
        """They cannot while an earlier evening waits, and there is no lobby to ask about it."""
        if not self.roster.players and self.evening.earlier_players:
            self.evening.start_anew()
