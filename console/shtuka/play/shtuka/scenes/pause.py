"""The menu that stops play."""

from functools import partial

from shtuka.engine.menus.common_choices import CommonChoices, leave_choice
from shtuka.engine.menus.menu import Choice
from shtuka.engine.menus.pause import PauseMenu, redo_choice
from shtuka.engine.phones.views import PhoneView
from shtuka.engine.players.card_forms import CardSource, forms_choice
from shtuka.engine.players.pawns_scene import PawnsScene
from shtuka.engine.saving.preferences import Preferred
from shtuka.games.shtuka import Action, GiveUp, MovePawn, Replace, Skip, apply
from shtuka.games.shtuka.rules import allows
from shtuka.play.shtuka.arrivals.scenes import arrival_choices
from shtuka.play.shtuka.boards.modes import BOARD_MODES
from shtuka.play.shtuka.card_log import log_choice
from shtuka.play.shtuka.grab_choices import GrabChoices
from shtuka.play.shtuka.lessons import lessons
from shtuka.play.shtuka.lobby.boards import tv_choices
from shtuka.play.shtuka.lobby.state import ShtukaOptions
from shtuka.play.shtuka.match import Match
from shtuka.play.shtuka.scenes.base import JoinableScene
from shtuka.play.shtuka.tv_views import with_scores
from shtuka.translations import _


class PauseScene(PauseMenu, JoinableScene):
    def __init__(
        self,
        match: Match,
        common: CommonChoices,
        grabs: GrabChoices,
        options: Preferred[ShtukaOptions],
    ) -> None:
        JoinableScene.__init__(self, match)
        self._common = common
        self._grabs = grabs
        self._options = options

    def game_choices(self) -> list[Choice]:
        match, common = self.match, self._common
        source = CardSource.PACK if match.session.pack_board else CardSource.CONSOLE
        forms = forms_choice(self.flow, self.players, self.change_player, source)
        open_lobby = partial(match.navigator.open_lobby, match.session.next_roster())
        pawns = PawnsScene(self.flow, lambda: match.scoreboard, self._move_pawn)
        needs_phones = BOARD_MODES[match.session.place].uses_phones
        return [
            self._end_the_card(),
            self._replace_the_card(),
            *arrival_choices(match, common),
            leave_choice(self._leave),
            *([] if match.boards.own_cards else [forms]),
            log_choice(match),
            # A score against the clock may become the record.
            *([] if match.game.against_the_clock else [pawns.choice()]),
            self._grabs.in_play(match),
            *common.game_menu(lessons, open_lobby, needs_phones=needs_phones),
            # These come and go during a game, so they follow the rest, which then stay in place.
            *self._grabs.calibration_choices(match),
            *(tv_choices(match.phones, self._options) if match.board else []),
            *([redo_choice(_("the game as it was"), match.redo)] if match.session.redo else []),
        ]

    def tv_view(self) -> PhoneView:
        return with_scores(self.match, self.news())

    def on_escape(self) -> None:
        self.match.resume()

    def _end_the_card(self) -> Choice:
        if allows(self.match.game, GiveUp()):
            give_up = partial(self.match.advance, GiveUp())
            return Choice(
                "🏳", _("Give up"), give_up, caption=_("The explainer moves one space back.")
            )
        caption = _("If all agree: it is spent, and nobody moves.")
        refusal = _("Only while a card is in play and nobody has the Shtuka.")
        return self._card_choice(Skip(), "⏭", _("Skip the card"), caption, refusal)

    def _replace_the_card(self) -> Choice:
        caption = _("For a task that somebody knows already.")
        refusal = _("Only before a card's first grab, and while there are spare cards.")
        return self._card_choice(Replace(), "🔄", _("Replace the card"), caption, refusal)

    def _card_choice(
        self, action: Action, icon: str, label: str, caption: str, refusal: str
    ) -> Choice:
        refusal = "" if allows(self.match.game, action) else refusal
        act = partial(self.match.advance, action)
        return Choice(icon, label, act, caption=caption, refusal=refusal)

    def _move_pawn(self, side: int, spaces: int) -> bool:
        game, move = self.match.game, MovePawn(side, spaces)
        if moves := apply(game, move)[0].scores != game.scores:
            self.match.act(move)
        return moves

    def _leave(self) -> None:
        self.match.discard_if_over()
        self.flow.go_to()
