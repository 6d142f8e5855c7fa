"""One player's four buttons and their touches: what Stucky and Speed Stucky have in common."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable

from shtuka.engine.events import Event
from shtuka.engine.input.banks import BankRole
from shtuka.engine.views import Countdown
from shtuka.games.stucky import Dbads, Draw, Play, PlayerView
from shtuka.games.stucky.layout import PLAYERS
from shtuka.games.stucky.moves import ends_in_defeat
from shtuka.play.stucky.events import LosingMoveChosen
from shtuka.play.stucky.match import Match
from shtuka.play.stucky.views import Aim, BankButton
from shtuka.translations import _, pgettext

REACTION = 0.4
"""A press this soon after a change was decided on before it."""

Move = Play | Draw | Dbads
Act = Callable[[Move], None]


class Bank(ABC):
    def __init__(self, match: Match, player: int, act: Act) -> None:
        self.player = player
        self._match = match
        self.act = act
        self._to_confirm: Play | Draw | None = None
        self._held_off_at = -math.inf

    @property
    def seen(self) -> PlayerView:
        return self._match.seen_by(self.player)

    @property
    @abstractmethod
    def aim(self) -> Aim | None: ...

    @property
    @abstractmethod
    def hints(self) -> list[Play] | None:
        """The plays to mark on the table. None if the player has to find them."""

    @property
    @abstractmethod
    def warning(self) -> bool:
        """The status is about a move that loses the game."""

    @property
    def frozen(self) -> Countdown | None:
        return None

    @abstractmethod
    def buttons(self) -> tuple[BankButton, ...]: ...

    @abstractmethod
    def status(self) -> str: ...

    @abstractmethod
    def prompt(self) -> str:
        """What to do now, wherever the cursor is."""

    @property
    def doomed(self) -> bool:
        """The only move loses the game, which is announced and needs no second press."""
        return False

    @abstractmethod
    def refusal(self, move: Move) -> str:
        """Why a move that was chosen on a phone is not made, if it is not. It may cost a freeze."""

    @abstractmethod
    def press(self, button: BankRole) -> None: ...

    @abstractmethod
    def touch_rank(self, rank: int) -> None: ...

    @abstractmethod
    def touch_site(self, site: int) -> None: ...

    def hold_off(self) -> None:
        """Ignore the move that may be on its way already."""
        self._held_off_at = self._match.flow.now

    @property
    def _held_off(self) -> bool:
        return self._match.flow.now < self._held_off_at + REACTION

    def _emit(self, event: Event) -> None:
        """Not for a private hand, or the rival would hear that it has a pair or a choice."""
        if not self._match.is_private(self.player):
            self._match.flow.emit(event)

    def _commit(self, move: Play | Draw) -> None:
        """A legal move that loses the game needs a second press."""
        if move != self._to_confirm and ends_in_defeat(self.seen, move):
            self._to_confirm = move
            # A double tap is no confirmation.
            self.hold_off()
            self._emit(LosingMoveChosen())
        else:
            self._to_confirm = None
            self.act(move)

    def _aim_of(self, play: Play, *, spoiled: bool = False) -> Aim:
        places = (site for end in PLAYERS for site in self.seen.free_places(end)[: play.build[end]])
        return Aim(play.rank, play.site, tuple(places), spoiled)

    def _warning_text(self, move: Play | Draw | None) -> str:
        if move is not None and move == self._to_confirm:
            return _("Press again to lose the game")
        return _("This ends the game, and you lose!")

    def _building_text(self, play: Play) -> str:
        own, far = play.build[self.player], play.build[1 - self.player]
        return _("New sites:\n{own} yours, {far} theirs").format(own=own, far=far)


def cursor_buttons(*, can_move: bool, can_play: bool) -> tuple[BankButton, ...]:
    return (
        BankButton("◀", _("Previous"), can_move),
        BankButton("▶", _("Next"), can_move),
        BankButton("✅", pgettext("a card", "Play"), can_play),
    )


def no_play_button(seen: PlayerView, *, enabled: bool = True) -> BankButton:
    if seen.turn.used:
        return BankButton("🃏", pgettext("take cards", "Draw"), enabled)
    return BankButton("📣", _("DBADS"), enabled)
