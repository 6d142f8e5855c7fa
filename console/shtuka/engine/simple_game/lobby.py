"""A `SimpleGame`'s lobby."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from shtuka.engine.evening.lobby_choices import quizmaster_choice
from shtuka.engine.game import Services
from shtuka.engine.menus.common_choices import replacing_caption
from shtuka.engine.menus.menu import Choice, ListScene
from shtuka.engine.players.lobby_scene import LobbyScene
from shtuka.engine.players.lobby_state import LobbyState
from shtuka.engine.players.roster import Roster
from shtuka.engine.race.grab_modes import GrabMode
from shtuka.engine.saving.records import Document
from shtuka.translations import _

if TYPE_CHECKING:
    from shtuka.engine.simple_game.game import SimpleGame


class SimpleLobby(LobbyState[Roster]):
    def __init__(
        self,
        services: Services,
        document: Document[Roster],
        roster: Roster,
        game: SimpleGame[Any],
    ) -> None:
        super().__init__(services, document, roster)
        self._game = game

    @property
    def grabs(self) -> GrabMode:
        return self._game.grabs


class SimpleLobbyScene(LobbyScene):
    def __init__(self, lobby: LobbyState[Roster], game: SimpleGame[Any]) -> None:
        super().__init__(lobby)
        self._game = game

    def start(self) -> None:
        self._game.begin(self._roster)

    def start_caption(self) -> str:
        return replacing_caption() if self._game.is_unfinished else self._game.lobby_advice()

    def game_choices(self) -> list[Choice]:
        menu = ListScene(self.flow, "📜", lambda: _("House rules"), self._game.choices)
        caption = _("Your game, your rules.")
        rules = Choice(*menu.heading(), partial(self.flow.open, menu), caption=caption)
        asks = self._game.has_a_quizmaster and self._lobby.is_carried_over
        return [
            *([quizmaster_choice(self._lobby)] if asks else []),
            *self._game.grab_choices(),
            rules,
            self._game.common.phones(),
        ]
