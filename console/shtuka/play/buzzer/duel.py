"""The reaction duel: the lamps light after a random wait, and the first to press wins a round."""

from collections.abc import Iterable
from dataclasses import dataclass

from shtuka.checks import ensure
from shtuka.engine.players.roster import Roster
from shtuka.engine.players.scoreboard import Scoreboard, Side
from shtuka.engine.race.order import RaceOrder
from shtuka.engine.seats import ANIMALS, Seat

ROUNDS = 5
FASTEST_REACTION = 0.1
"""Anything quicker was a guess. It wins the round, but sets no record."""


@dataclass(frozen=True)
class Duel:
    """Anybody may press in any round, so there is no lobby, and a player is a seat."""

    seats: tuple[Seat, ...] = ()
    rounds: tuple[RaceOrder, ...] = ()
    """Those that anybody won. A tie stands, and scores for all who were in it."""

    def check_with(self, _roster: Roster) -> None:
        winners = {seat for each in self.rounds for seat in each.firsts}
        ensure(sorted({*self.seats, *winners}) == sorted(self.seats), "the seats do not add up")

    def wins(self, seat: int) -> int:
        return sum(seat in each.firsts for each in self.rounds)

    def scoreboard(self, roster: Roster) -> Scoreboard:
        sides = [side_at(roster, seat) for seat in self.seats]
        return Scoreboard(sides, [*map(self.wins, self.seats)])

    @property
    def is_over(self) -> bool:
        """Once the leader cannot be caught. Equal leaders play on."""
        first, second, *_rest = [*sorted(map(self.wins, self.seats), reverse=True), 0, 0]
        return first - second > max(0, ROUNDS - len(self.rounds))


def fastest(rounds: Iterable[RaceOrder]) -> RaceOrder | None:
    real = (each for each in rounds if each.seconds >= FASTEST_REACTION)
    return min(real, key=lambda each: each.seconds, default=None)


def side_at(roster: Roster, seat: int) -> Side:
    """Whoever has the seat this evening, or else a newcomer."""
    if seat not in roster.seats:
        roster = (roster if len(roster.players) < len(ANIMALS) else Roster()).joined(seat)
    players = tuple(player for player in roster.players if player.seat == seat)
    return Side(roster.face_at(seat), players, is_team=False)
