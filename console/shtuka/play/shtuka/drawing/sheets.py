"""Who draws in a method, and who may see each drawing."""

from shtuka.engine.views import SheetView
from shtuka.games.shtuka import Phase
from shtuka.play.shtuka.match import Match
from shtuka.play.shtuka.results import player_face


class Sketching:
    """In most methods, nobody draws."""

    def sheets(self, match: Match, viewer: int | None) -> tuple[SheetView, ...]:
        """With None, those that everybody may see. A sheet stays blank if paper is used."""
        return ()


class ExplainerDraws(Sketching):
    def sheets(self, match: Match, viewer: int | None) -> tuple[SheetView, ...]:
        game = match.game
        # After a grab, the TV and the explainer's phone need the room for other things.
        if game.explainer is None or (game.phase is Phase.HELD and viewer not in game.guessers):
            return ()
        draws = viewer == game.explainer and game.phase is Phase.RACE
        return (_sheet(match, game.explainer, editable=draws),)


class GuessersDraw(Sketching):
    """Until the result, a guesser sees only their own."""

    def sheets(self, match: Match, viewer: int | None) -> tuple[SheetView, ...]:
        game = match.game
        if game.phase is Phase.RESULT or (viewer is not None and viewer == game.explainer):
            return tuple(_sheet(match, player, editable=False) for player in game.guessers)
        if viewer is None or viewer not in game.guessers:
            return ()
        return (_sheet(match, viewer, editable=game.phase is Phase.DESCRIBE),)


def _sheet(match: Match, artist: int, *, editable: bool) -> SheetView:
    session, position = match.session, match.game.position
    key = f"{session.key[-8:]}-{position.turn}-{position.card}-{artist}"
    return SheetView(key, player_face(session, artist), editable)
