"""The offer to carry on where the console stopped, and a guard against a game that crashes it."""

from collections.abc import Sequence
from typing import Protocol

from shtuka.engine.events import SetAside, Ui
from shtuka.engine.game import GameEntry, Offer, Services
from shtuka.engine.input.inputs import Key
from shtuka.engine.phones.views import PhoneView
from shtuka.engine.protocols import HasNews
from shtuka.engine.saving.records import Document
from shtuka.engine.scene import Control, Scene
from shtuka.engine.views import Page, QuestionPage
from shtuka.translations import _

LAST_GAME = Document("last-game", 1, str)
MOST_CRASHES = 2
TRIAL_SECONDS = 60.0
"""A game that has run this long after resuming is not to blame for earlier crashes."""


class CrashLog(Protocol):
    """It outlasts the process. A power cut is not a crash."""

    def suspect(self, game: str | None) -> None:
        """A crash from now on counts against this game."""

    def note(self, error: Exception) -> None: ...

    def crashes(self, game: str) -> int: ...

    def forget(self, game: str) -> None: ...


class Resuming:
    def __init__(
        self, services: Services, games: Sequence[GameEntry], log: CrashLog | None
    ) -> None:
        self.flow = services.flow
        self._saves = services.saves
        self._evening = services.evening
        self._games = games
        self._log = log
        self._on_trial: tuple[GameEntry, float] | None = None

    def offer(self) -> None:
        interrupted = self._saves.load(LAST_GAME)
        # The home screen asks every game for its offer, so each is tried here, the last one last.
        for game in sorted(self._games, key=lambda game: game.key == interrupted):
            if self._log and self._log.crashes(game.key) >= MOST_CRASHES:
                self._set_aside(game, self._log)
            self._suspect(game.key)
            if (offer := game.interrupted()) and game.key == interrupted:
                self.flow.open(OfferScene(self, game, offer))
                return
        self._suspect(None)

    def resume(self, game: GameEntry, offer: Offer) -> None:
        self._suspect(game.key)
        self._on_trial = game, self.flow.now + TRIAL_SECONDS
        self._evening.carry_on()
        offer.resume()

    def decline(self) -> None:
        self._suspect(None)
        self.flow.back()

    def note_crash(self, error: Exception) -> None:
        if self._log:
            self._log.note(error)

    def after_step(self) -> None:
        if self._log and self._on_trial:
            game, until = self._on_trial
            if self.flow.now >= until:
                self._log.forget(game.key)
            if self.flow.now >= until or self.flow.at_home:
                self._suspect(None)

    def _suspect(self, game: str | None) -> None:
        self._on_trial = None
        if self._log:
            self._log.suspect(game)

    def _set_aside(self, game: GameEntry, log: CrashLog) -> None:
        for document in game.in_progress:
            self._saves.set_aside(document)
        log.forget(game.key)
        self.flow.emit(SetAside(game.tile().label))


class OfferScene(Scene, HasNews):
    def __init__(self, resuming: Resuming, game: GameEntry, offer: Offer) -> None:
        super().__init__(resuming.flow)
        self._resuming = resuming
        self._game = game
        self._offer = offer

    def page(self) -> Page:
        icon = self._game.tile().icon
        return QuestionPage(icon, _("Carry on?"), self._offer.text, self._offer.faces)

    def news(self) -> PhoneView:
        detail = " ".join((self._offer.text, _("Answer on the console.")))
        return PhoneView(_("Carry on?"), detail, self._game.tile().icon)

    def controls(self) -> dict[Key, Control]:
        return {
            Key.YES: Control(_("Resume"), self._resume),
            Key.NO: Control(_("Not now"), self.on_escape),
        }

    def on_escape(self) -> None:
        self._resuming.decline()

    def _resume(self) -> None:
        self.flow.emit(Ui.CHOSEN)
        self._resuming.resume(self._game, self._offer)
