"""What both games share at the table: the banks, touch, the panel and the bot."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from functools import partial

from shtuka.engine.events import Ui
from shtuka.engine.input.banks import BankRole
from shtuka.engine.input.inputs import BotMove, Key
from shtuka.engine.input.targets import ButtonPress, Target
from shtuka.engine.output.lamps import STEADY, LampPattern
from shtuka.engine.output.tracks import Track
from shtuka.engine.phones.views import PhoneView
from shtuka.engine.protocols import BankHandler, BotHandler, PhoneHandler, TapHandler
from shtuka.engine.scene import Control
from shtuka.engine.seats import BANKS, SEATS
from shtuka.engine.timers import DOUBLE_TAP
from shtuka.engine.views import Countdown, Face, Notice, Page
from shtuka.games.stucky import Action, Dbads, Draw, Play
from shtuka.play.stucky.bank import Bank
from shtuka.play.stucky.match import Match
from shtuka.play.stucky.phone_moves import take_move
from shtuka.play.stucky.scenes.match_scene import MatchScene
from shtuka.play.stucky.view_builders import phone_view_of, table_page, track_of, tv_view_of
from shtuka.play.stucky.views import SentMove, TouchButton, TouchCard, TouchSite, read_tap
from shtuka.table.arbiter import InOrder, Ruling
from shtuka.translations import _

LAST_LOOK = 1.6
"""The final move stays on the screen this long."""


def bank_of(seat: int) -> tuple[int, BankRole]:
    player, button = divmod(seat - 1, len(BankRole))
    return player, BankRole(button)


class PlayingScene(MatchScene, BankHandler, TapHandler, PhoneHandler, BotHandler):
    guards_double_taps = True
    banks: Mapping[int, Bank]

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._last_to_touch = match.people[0]
        self._track = track_of(match, self.since)
        self._awaited_ticket: int | None = None

    @abstractmethod
    def working_banks(self) -> Mapping[int, Bank]: ...

    @abstractmethod
    def shown_hands(self) -> Collection[int]: ...

    @abstractmethod
    def after_acting(self, action: Action) -> None:
        """The game goes on."""

    def open_banks(self) -> list[int]:
        return self.match.people

    def console_banks(self) -> dict[int, Bank]:
        banks = self.working_banks()
        return {player: bank for player, bank in banks.items() if not self.match.is_private(player)}

    def phone_view(self, owner: str) -> PhoneView:
        player = self.match.options.player_of(owner)
        return phone_view_of(self.match, player, self.working_banks().get(player), self.opening())

    def tv_view(self) -> PhoneView:
        return tv_view_of(self.match, self.opening())

    def on_phone(self, owner: str, target: Target) -> None:
        player = self.match.options.player_of(owner)
        bank = self.working_banks().get(player)
        if isinstance(target, SentMove):
            take_move(self.match, player, bank, target)
        elif bank is not None:
            # Pages of earlier releases work the bank's cursor.
            touch = read_tap(target.target) if isinstance(target, ButtonPress) else target
            self._touch({player: bank}, touch)

    def opening(self) -> Countdown | None:
        return None

    def page(self) -> Page:
        match, over = self.match, self.match.game.ending is not None
        shown = [player for player in self.shown_hands() if over or not match.is_hidden(player)]
        return table_page(match, self.console_banks(), shown, self.opening())

    def track(self) -> Track:
        return self._track

    def reminders(self) -> list[Notice]:
        text = _("{name}'s phone is away. The menu can go on without it.")
        faces = map(self.match.options.face, self.match.without_their_phones())
        return [Notice("📱", text.format(name=face.name)) for face in faces]

    def lamps(self) -> dict[int, LampPattern]:
        return {
            seat: STEADY
            for player, bank in self.console_banks().items()
            for seat, button in zip(BANKS[player], bank.buttons(), strict=True)
            if button.enabled
        }

    def seat_faces(self) -> dict[int, Face]:
        working = self.console_banks()
        return {
            seat: Face(button.icon, button.label, self.match.options.person(player).colour)
            for player, bank in self.banks.items()
            for seat, button in zip(BANKS[player], bank.buttons(), strict=True)
            # A waiting player's fourth button would tell something of their hidden hand.
            if player in working or seat != BANKS[player][BankRole.CONTEXT]
        }

    def controls(self) -> dict[Key, Control]:
        controls = {Key.NO: Control(_("Menu"), self.on_escape)}
        banks = list(self.console_banks().values())
        if len(banks) != 1:
            return controls
        (bank,) = banks
        # With no play to make, yes is free to do the one thing that can be done.
        yes = BankRole.PLAY if bank.aim is not None else BankRole.CONTEXT
        keys = {Key.LEFT: BankRole.PREVIOUS, Key.RIGHT: BankRole.NEXT, Key.YES: yes}
        if yes is BankRole.PLAY:
            keys[Key.CARD] = BankRole.CONTEXT
        buttons = bank.buttons()
        for key, button in keys.items():
            if (shown := buttons[button]).enabled:
                moves = key in (Key.LEFT, Key.RIGHT)
                controls[key] = Control(shown.label, partial(bank.press, button), repeats=moves)
        return controls

    def on_enter(self) -> None:
        self.match.arbiter.line_up(self.since, SEATS)
        self.match.news.expire_by(self.timers, self.flow.now)

    def on_ruling(self, ruling: Ruling) -> None:
        # The button that lifts the curtain is also the one that plays.
        if isinstance(ruling, InOrder) and self.flow.now >= self.since + DOUBLE_TAP:
            player, button = bank_of(ruling.seat)
            if bank := self.console_banks().get(player):
                bank.press(button)

    def on_tap(self, target: Target) -> None:
        self._touch(self.console_banks(), target)

    def _touch(self, banks: Mapping[int, Bank], target: Target | None) -> None:
        match target:
            case TouchButton(player, role) if player in banks:
                banks[player].press(role)
            case TouchCard(player, rank) if player in banks:
                self._last_to_touch = player
                banks[player].touch_rank(rank)
            case TouchSite(site):
                self._touch_site(banks, site)

    def on_escape(self) -> None:
        self.flow.emit(Ui.CHOSEN)
        self.match.navigator.pause(self.match)

    def act(self, action: Action) -> None:
        match = self.match
        match.act(action)
        self._track = track_of(match, self.flow.now)
        if match.game.ending is None:
            match.news.expire_by(self.timers, self.flow.now)
            self.after_acting(action)
        else:
            self._awaited_ticket = None
            self.timers.cancel()
            self.timers.at(self.flow.now + LAST_LOOK, partial(match.navigator.play_on, match))

    def ask_the_bot(self) -> None:
        if (bot := self.match.options.bot) is not None:
            self._awaited_ticket = self.match.ask_the_bot(bot)

    def on_bot_move(self, move: BotMove) -> None:
        """An answer to anything but this scene's latest question is ignored."""
        action = move.answer
        if move.ticket == self._awaited_ticket and isinstance(action, Play | Draw | Dbads):
            self.on_bots_choice(action)

    @abstractmethod
    def on_bots_choice(self, action: Play | Draw | Dbads) -> None: ...

    def _touch_site(self, banks: Mapping[int, Bank], site: int) -> None:
        """A Common Site goes to whoever last touched their cards, if they can play there."""
        for player in sorted(banks, key=lambda player: player != self._last_to_touch):
            if site in banks[player].seen.open_sites:
                banks[player].touch_site(site)
                return
