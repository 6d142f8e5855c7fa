"""What every scene of a game has, from the incantation to the count."""

from shtuka.table.phones.book import Guest
from shtuka.table.scene import Scene
from shtuka.table.stucky.match import Match
from shtuka.table.stucky.showing import track_of
from shtuka.table.views import Track


class MatchScene(Scene):
    def __init__(self, match: Match) -> None:
        super().__init__(match.context)
        self.match = match

    def guests(self) -> list[Guest]:
        return self.match.options.guests()

    def track(self) -> Track:
        return track_of(self.match, self.since)
