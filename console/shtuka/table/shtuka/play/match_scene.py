"""What every scene of a game has, from the briefing to the podium."""

from collections.abc import Sequence

from shtuka.table.scene import Scene
from shtuka.table.seats import Player
from shtuka.table.shtuka.match import Match
from shtuka.table.shtuka.showing import pawn_track
from shtuka.table.views import Track


class MatchScene(Scene):
    def __init__(self, match: Match) -> None:
        super().__init__(match.context)
        self.match = match

    def players(self) -> Sequence[Player]:
        return self.match.players

    @property
    def needs_buttons(self) -> bool:
        return not self.match.session.by_stand

    def track(self) -> Track:
        return pawn_track(self.match, self.since)
