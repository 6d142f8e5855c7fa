"""Stucky, a turn at a time, with the curtain between turns."""

from collections.abc import Collection, Sequence
from functools import partial

from shtuka.engine.events import SeatCalled, SecretShown
from shtuka.engine.input.banks import BankRole
from shtuka.engine.input.inputs import Key
from shtuka.engine.output.lamps import SLOW_BLINK, LampPattern
from shtuka.engine.phones.views import PhoneView
from shtuka.engine.protocols import BankHandler, PhoneHandler
from shtuka.engine.scene import Control
from shtuka.engine.seats import BANKS
from shtuka.engine.views import Face, Page
from shtuka.games.stucky import Action, Dbads, Draw, Play
from shtuka.games.stucky.layout import PLAYERS
from shtuka.play.stucky import guide
from shtuka.play.stucky.bank import Bank
from shtuka.play.stucky.events import PlayerCalled, TurnPassed
from shtuka.play.stucky.match import Match, mover_of
from shtuka.play.stucky.scenes.match_scene import MatchScene
from shtuka.play.stucky.scenes.playing import PlayingScene
from shtuka.play.stucky.turn_bank import TurnBank
from shtuka.play.stucky.view_builders import phone_view_of
from shtuka.play.stucky.views import CurtainPage
from shtuka.table.arbiter import Pressed, Ruling
from shtuka.translations import _

BOTS_MOVE = 0.9
"""Slow enough to follow."""
BOTS_MOVE_IN_A_LESSON = 2.5
"""Slow enough to read the coach's words as well."""
LOOK_AT_THE_DRAW = 1.5


class TurnsScene(PlayingScene):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.banks = {player: TurnBank(match, player, self.act) for player in match.people}
        self._holder = match.game.active
        """Who has the screen, when there is a curtain."""
        self._asked_at = self.since

    def on_enter(self) -> None:
        super().on_enter()
        self._wake_the_bot()

    def working_banks(self) -> dict[int, Bank]:
        game = self.match.game
        waiting = game.ending is not None or (self.match.curtained and game.active != self._holder)
        return {p: bank for p, bank in self.banks.items() if p == game.active and not waiting}

    def shown_hands(self) -> Collection[int]:
        match = self.match
        if match.options.open_hands or match.game.ending is not None:
            return PLAYERS
        return [p for p in match.people if p == self._holder or match.options.bot]

    def after_acting(self, action: Action) -> None:
        match, active = self.match, self.match.game.active
        mover = mover_of(action)
        turn_passed = active != mover
        if turn_passed and mover in match.people:
            # The panel now works the next player's bank.
            self.guard.start()
        holder_is_on_show = match.needs_curtain(self._holder)
        if turn_passed and (match.curtained or holder_is_on_show):
            self.timers.at(
                self.flow.now + LOOK_AT_THE_DRAW, partial(match.navigator.play_on, match)
            )
        elif turn_passed and active is not None and active in match.people:
            self.flow.emit(TurnPassed(match.options.person(active).seat))
            self.flow.emit(PlayerCalled(match.options.face(active)))
        self._wake_the_bot()

    def on_bots_choice(self, action: Play | Draw | Dbads) -> None:
        teaching = self.match.session.guided and guide.is_teaching(self.match.game)
        pause = BOTS_MOVE_IN_A_LESSON if teaching else BOTS_MOVE
        self.timers.at(max(self.flow.now, self._asked_at + pause), partial(self.act, action))

    def _wake_the_bot(self) -> None:
        if self.match.options.is_bot(self.match.game.active):
            self._asked_at = self.flow.now
            self.ask_the_bot()


class CurtainScene(MatchScene, BankHandler, PhoneHandler):
    guards_double_taps = True

    def __init__(self, match: Match, player: int) -> None:
        super().__init__(match)
        self._player = player
        self._face = match.options.face(player)
        self._seat = BANKS[player][BankRole.PLAY]

    def on_enter(self) -> None:
        self.match.effects.clear()
        self.match.news.expire_by(self.timers, self.flow.now)
        self.flow.emit(SeatCalled(self.match.options.person(self._player).seat))
        self.flow.emit(PlayerCalled(self._face))

    def page(self) -> Page:
        rival = self.match.options.face(1 - self._player)
        headline = _("{name}'s turn").format(name=self._face.name)
        return CurtainPage(self._face, headline, _("{name}, look away!").format(name=rival.name))

    def phone_view(self, owner: str) -> PhoneView:
        """The rival keeps the table, as they must look away from the console."""
        return phone_view_of(self.match, self.match.options.player_of(owner), None)

    def controls(self) -> dict[Key, Control]:
        return {
            Key.YES: Control(_("Show my hand"), self._lift),
            Key.NO: Control(_("Menu"), self.on_escape),
        }

    def lamps(self) -> dict[int, LampPattern]:
        return {self._seat: SLOW_BLINK}

    def open_banks(self) -> Sequence[int]:
        return PLAYERS

    def seat_faces(self) -> dict[int, Face]:
        return {self._seat: self._face}

    def on_ruling(self, ruling: Ruling) -> None:
        own = isinstance(ruling, Pressed) and ruling.seat in BANKS[self._player]
        if own and not self.guard.active:
            self._lift()

    def on_escape(self) -> None:
        self.match.navigator.pause(self.match)

    def _lift(self) -> None:
        self.flow.emit(SecretShown())
        self.flow.go_to(TurnsScene(self.match))
