"""The menu that stops a game of Stucky, and hides the hands."""

from functools import partial

from shtuka.engine.menus.common_choices import CommonChoices, leave_choice
from shtuka.engine.menus.menu import Choice
from shtuka.engine.menus.pause import PauseMenu, redo_choice
from shtuka.engine.phones.views import PhoneView
from shtuka.play.stucky.lessons import lessons
from shtuka.play.stucky.match import Match
from shtuka.play.stucky.scenes.match_scene import MatchScene
from shtuka.play.stucky.undo_text import describe_play
from shtuka.translations import _


class PauseScene(PauseMenu, MatchScene):
    def __init__(self, match: Match, common: CommonChoices) -> None:
        MatchScene.__init__(self, match)
        self._common = common

    def on_enter(self) -> None:
        super().on_enter()
        self.match.tickets.spend_all()

    def game_choices(self) -> list[Choice]:
        match = self.match
        return [
            self._undo_choice(),
            *self._common.game_menu(
                partial(lessons, speed=match.game.speed), match.navigator.open_lobby
            ),
            leave_choice(self.flow.go_to),
            # These come and go, and must not move the others.
            *map(self._no_phone_choice, match.without_their_phones()),
            *self._redo_choices(),
        ]

    def tv_view(self) -> PhoneView:
        return self.news()

    def on_escape(self) -> None:
        self.match.effects.clear()
        self.match.navigator.play_on(self.match)

    def _no_phone_choice(self, player: int) -> Choice:
        return Choice(
            "📱",
            _("No phone"),
            partial(self._give_up_phone, player),
            value=self.match.options.face(player).name,
            caption=_("Play this hand on the console for the rest of the game."),
        )

    def _give_up_phone(self, player: int) -> None:
        self.match.give_up_phone(player)
        self.on_escape()

    def _undo_choice(self) -> Choice:
        match, earlier = self.match, self.match.session.earlier
        if not earlier:
            return Choice(
                "↩", _("Undo"), self._undo, refusal=_("Undo stops at the last card revealed.")
            )
        what = describe_play(earlier[-1], match.game, match.options)
        return Choice("↩", _("Undo"), self._undo, caption=_("Take back {what}.").format(what=what))

    def _redo_choices(self) -> list[Choice]:
        match = self.match
        return [
            redo_choice(describe_play(match.game, game, match.options), self._redo)
            for game in match.session.undone[-1:]
        ]

    def _undo(self) -> None:
        self.match.undo()
        self.on_escape()

    def _redo(self) -> None:
        self.match.redo()
        self.on_escape()
