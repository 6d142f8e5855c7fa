"""Speed Stucky: both banks at once, and the clocks that keep it moving."""

import math
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial

from shtuka.engine.events import Clock, RaceOpened
from shtuka.engine.scene import InputMode
from shtuka.engine.views import Countdown
from shtuka.games import Refused
from shtuka.games.stucky import Action, CallStalemate, Dbads, Draw, Play, legal_actions
from shtuka.games.stucky.layout import PLAYERS
from shtuka.games.stucky.matches import (
    IDLE_SECONDS,
    QUIET_SECONDS_FOR_A_DRAW,
    SECONDS_BETWEEN_DEALS,
)
from shtuka.play.stucky.bank import Bank
from shtuka.play.stucky.events import ConsoleMoved
from shtuka.play.stucky.match import Match, mover_of
from shtuka.play.stucky.scenes.playing import PlayingScene
from shtuka.play.stucky.speed_bank import SpeedBank

COUNTDOWN = 3
PACE_SPREAD = 0.35


class SpeedScene(PlayingScene):
    banks: Mapping[int, SpeedBank]

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.banks = {
            player: SpeedBank(match, player, self.act, self._may_deal) for player in match.people
        }
        self._opens_at = self._counted_to = self._moved_at = self.since + COUNTDOWN
        self._open = False
        self._dealt_at = -math.inf
        self._bot_moves_at = self._opens_at

    def input_mode(self) -> InputMode:
        return InputMode(racing=True)

    def on_enter(self) -> None:
        super().on_enter()
        self.timers.emit_at(Clock.BEAT, (self.since + second for second in range(COUNTDOWN)))
        self.timers.at(self._opens_at, self._begin)
        self._watch_the_freezes()

    def on_leave(self) -> None:
        if self.match.game.ending is None:
            self._count_the_time()
            self.match.save()

    def opening(self) -> Countdown | None:
        return None if self._open else Countdown(self._opens_at, COUNTDOWN)

    def working_banks(self) -> Mapping[int, Bank]:
        return self.banks if self._open and self.match.game.ending is None else {}

    def shown_hands(self) -> Collection[int]:
        return PLAYERS

    def act(self, action: Action) -> None:
        if isinstance(action, Dbads) and not self._may_deal():
            return
        self._count_the_time()
        super().act(action)
        for player, bank in self.banks.items():
            bank.note_move(own=player == mover_of(action))

    def after_acting(self, action: Action) -> None:
        self._moved_at = self.flow.now
        if isinstance(action, Dbads):
            self._dealt_at = self.flow.now
        self.timers.at(self._moved_at + IDLE_SECONDS, partial(self._nudge, self._moved_at))

    def on_bots_choice(self, action: Play | Draw | Dbads) -> None:
        """Like a person's, the move is chosen first and made later, when it may be too late."""
        self.timers.at(
            max(self.flow.now, self._bot_moves_at), partial(self._move_for_the_bot, action)
        )

    def _touch_site(self, banks: Mapping[int, Bank], site: int) -> None:
        """Two at one screen: the touch is from somebody who has touched a card.

        If both have, it goes to the one whose card fits, so that nobody is frozen for a rival's
        right move.
        """
        able = [self.banks[player] for player in banks if site in banks[player].seen.open_sites]
        able = [bank for bank in able if bank.awaits_touch_of(site) or len(banks) == 1]
        if able:
            max(
                able, key=lambda bank: (bank.fits(site), bank.player == self._last_to_touch)
            ).touch_site(site)

    def _may_deal(self) -> bool:
        return self.flow.now >= self._dealt_at + SECONDS_BETWEEN_DEALS

    def _watch_the_freezes(self) -> None:
        """The lamps and the screen change when one ends."""

        def next_end() -> float:
            freezes = (bank.frozen for bank in self.banks.values())
            return min((freeze.ends_at for freeze in freezes if freeze), default=math.inf)

        self.timers.when(next_end, self._watch_the_freezes)

    def _begin(self) -> None:
        self._open = True
        self.flow.emit(RaceOpened())
        self.timers.at(self._opens_at + IDLE_SECONDS, partial(self._nudge, self._opens_at))
        self._watch_for_stalemate()
        self._let_the_bot_look()

    def _count_the_time(self) -> None:
        if self.flow.now > self._counted_to:
            self.match.count_quiet(self.flow.now - self._counted_to)
            self._counted_to = self.flow.now

    def _watch_for_stalemate(self) -> None:
        self._count_the_time()
        left = QUIET_SECONDS_FOR_A_DRAW - self.match.session.quiet_seconds
        if left < 0.001:
            self.act(CallStalemate())
        else:
            self.timers.at(self.flow.now + left, self._watch_for_stalemate)

    def _nudge(self, idle_since: float) -> None:
        if idle_since != self._moved_at:
            return
        for player in self.match.rng.sample(PLAYERS, len(PLAYERS)):
            actions = legal_actions(self.match.seen_by(player))
            if actions and not isinstance(actions[0], Play):
                self.flow.emit(ConsoleMoved())
                self.act(actions[0])
                self.match.news.note_consoles_move(player, actions[0], self.flow.now)
                self.match.news.expire_by(self.timers, self.flow.now)
                if player in self.banks:
                    self.banks[player].hold_off()

    def _let_the_bot_look(self) -> None:
        if self.match.options.bot is None or self.match.game.ending is not None:
            return
        spread = self.match.rng.uniform(1 - PACE_SPREAD, 1 + PACE_SPREAD)
        self._bot_moves_at = self.flow.now + self.match.options.pace.seconds * spread
        # Halfway, so that it sees most of what its rival has done meanwhile.
        self.timers.at((self.flow.now + self._bot_moves_at) / 2, self.ask_the_bot)

    def _move_for_the_bot(self, action: Play | Draw | Dbads) -> None:
        with suppress(Refused):
            self.act(action)
        self._let_the_bot_look()
