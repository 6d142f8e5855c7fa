"""What every scene of a game has, from the incantation to the count."""

from shtuka.engine.output.tracks import Track
from shtuka.engine.phones.pairings import PhoneOwner
from shtuka.engine.phones.views import PhoneView
from shtuka.engine.protocols import HasPhoneOwners, TvHandler
from shtuka.engine.scene import Scene
from shtuka.play.stucky.match import Match
from shtuka.play.stucky.view_builders import track_of, tv_view_of


class MatchScene(Scene, HasPhoneOwners, TvHandler):
    def __init__(self, match: Match) -> None:
        super().__init__(match.flow)
        self.match = match

    def phone_owners(self) -> list[PhoneOwner]:
        return self.match.options.phone_owners()

    def tv_view(self) -> PhoneView:
        return tv_view_of(self.match)

    def track(self) -> Track:
        return track_of(self.match, self.since)
