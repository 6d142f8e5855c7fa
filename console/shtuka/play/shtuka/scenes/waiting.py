"""Waits until the grab mode lets a race open: with the stand, until the Shtuka has rested on it."""

import math
from functools import partial

from shtuka.engine.input.inputs import Key
from shtuka.engine.output.tracks import Track
from shtuka.engine.race.race import REOPEN_SECONDS
from shtuka.engine.scene import Control
from shtuka.engine.views import Page
from shtuka.games.shtuka import GiveUp, Phase, Warn
from shtuka.games.shtuka.rules import allows
from shtuka.play.shtuka.match import EnteredBy
from shtuka.play.shtuka.scenes.base import PlayScene
from shtuka.play.shtuka.view_builders import turn_of
from shtuka.play.shtuka.views import ExplainPage, Mood, ShtukaPhoneView
from shtuka.translations import _
from shtuka.value import replace


class WaitScene(PlayScene):
    @property
    def _after_a_mistake(self) -> bool:
        return self.entered_by is EnteredBy.MISTAKE

    def on_enter(self) -> None:
        super().on_enter()
        self.timers.when(self._ends_at, self._go_on)
        self.timers.redraw_at(self.since + REOPEN_SECONDS)

    def covered_page(self) -> Page:
        mood = Mood.WRONG if self._after_a_mistake else Mood.WAIT
        return ExplainPage(turn_of(self.match), mood, *self.match.grabs.waiting_words(), None, None)

    def phone_view(self, owner: str) -> ShtukaPhoneView:
        view = super().phone_view(owner)
        return replace(view, card=None) if self.match.method.open_card else view

    def own_controls(self) -> dict[Key, Control]:
        controls = {Key.YES: Control(_("Open anyway"), self._open_anyway)}
        # Not at once, so that a double tap on the verdict cannot give up.
        game, settled = self.match.game, self.flow.now >= self.since + REOPEN_SECONDS
        if settled and allows(game, GiveUp()) and not allows(game, Warn()):
            controls[Key.NO] = Control(_("Give up"), partial(self.match.advance, GiveUp()))
        return controls

    def track(self) -> Track:
        return replace(self.match.scoreboard.track(self.since), wrong=self._after_a_mistake)

    def hide_the_card(self) -> None:
        super().hide_the_card()
        self.since = self.flow.now
        self.timers.redraw_at(self.since + REOPEN_SECONDS)

    def _ends_at(self) -> float:
        if self.match.cover.has_stopped_play:
            return math.inf
        return max(self.match.grabs.ready_from(), self.since)

    def _open_anyway(self) -> None:
        self.match.force_grabs()
        self._go_on()

    def _go_on(self) -> None:
        to_turn_round = self.match.turn_round and not self._after_a_mistake
        to_count_down = self.match.game.phase is Phase.COUNTDOWN or to_turn_round
        self.match.resume(EnteredBy.PLAY if to_count_down else EnteredBy.WAIT_FOR_GRAB)
