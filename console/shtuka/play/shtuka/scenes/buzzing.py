"""A scene of play in which the guessers' phones may be buzzers."""

from shtuka.engine.race.buzzers import BuzzHandler
from shtuka.play.shtuka.cards.builders import language_of
from shtuka.play.shtuka.phone_views import player_of
from shtuka.play.shtuka.scenes.base import PlayScene
from shtuka.play.shtuka.views import ShtukaPhoneView
from shtuka.translations import speaking
from shtuka.value import replace


class BuzzingScene(PlayScene, BuzzHandler):
    def phone_view(self, owner: str) -> ShtukaPhoneView:
        player = player_of(self.match, owner)
        with speaking(language_of(self.match, player)):
            buzzer = self.buzzer_for(self.match.players[player])
        view = super().phone_view(owner)
        return replace(view, buzzer=buzzer) if buzzer else view
