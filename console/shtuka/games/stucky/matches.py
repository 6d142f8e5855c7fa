"""Whole games between two bots. Speed is played on a clock that is only imagined."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from random import Random

from shtuka.games.refusal import Refused
from shtuka.games.stucky.actions import Action, CallStalemate, Dbads, Draw, Play
from shtuka.games.stucky.bots import choose
from shtuka.games.stucky.layout import PLAYERS
from shtuka.games.stucky.moves import legal_actions
from shtuka.games.stucky.rules import apply, new_game
from shtuka.games.stucky.state import Game, view

SECONDS_BETWEEN_DEALS = 1.0
IDLE_SECONDS = 10.0
QUIET_SECONDS_FOR_A_DRAW = 120.0

_USUAL_SECONDS = {Play: 1.2, Draw: 0.8, Dbads: 1.6}
_SPREAD = 0.5

Delay = Callable[[Action, Random], float]


@dataclass(frozen=True)
class Move:
    action: Action
    game: Game
    """As the action left it."""
    at: float = 0.0
    """Seconds since the start, in Speed."""


def match(bots: Sequence[str], games: int, seed: int, *, speed: bool) -> Iterator[list[Move]]:
    """The moves of each game. The first move alternates, and no game depends on an earlier one."""
    for number in range(games):
        rng, first = Random(f"{seed}/{number}"), number % 2
        game = new_game(rng, first=first, speed=speed)
        yield race(game, bots, rng, first) if speed else take_turns(game, bots, rng)


def take_turns(game: Game, bots: Sequence[str], rng: Random) -> list[Move]:
    moves = []
    while game.ending is None:
        assert game.active is not None
        action = choose(bots[game.active], view(game, game.active), rng)
        game, _events = apply(game, action, rng)
        moves.append(Move(action, game))
    return moves


def human_delay(action: Action, rng: Random) -> float:
    """From looking at the table to acting: mostly near the usual time, now and then far longer."""
    return _USUAL_SECONDS[type(action)] * rng.lognormvariate(0, _SPREAD)


def race(
    game: Game, bots: Sequence[str], rng: Random, first: int, delay: Delay = human_delay
) -> list[Move]:
    """Each bot looks, chooses, and acts after a delay, by when the table may have changed."""
    table = _SpeedTable(game, rng)
    meant = [choose(bots[player], view(game, player), rng) for player in PLAYERS]
    due = sorted((delay(action, rng) for action in meant), reverse=bool(first))
    while table.game.ending is None:
        player = min((first, 1 - first), key=due.__getitem__)
        now = min(due[player], table.idle_at, table.stalemate_at)
        if now == table.stalemate_at:
            table.attempt(CallStalemate(), now)
        elif now == table.idle_at:
            table.act_for_the_idle(now)
        else:
            table.attempt(meant[player], now)
            if table.game.ending is None:
                meant[player] = choose(bots[player], view(table.game, player), rng)
                due[player] = now + delay(meant[player], rng)
    return table.moves


@dataclass
class _SpeedTable:
    """The rules of Speed that need a clock."""

    game: Game
    rng: Random
    moves: list[Move] = field(default_factory=list)
    dealt_at: float = -inf
    idle_at: float = IDLE_SECONDS
    stalemate_at: float = QUIET_SECONDS_FOR_A_DRAW

    def attempt(self, action: Action, now: float) -> None:
        """An action that has been overtaken is dropped, and costs only its time."""
        if isinstance(action, Dbads) and now < self.dealt_at + SECONDS_BETWEEN_DEALS:
            return
        try:
            game, _events = apply(self.game, action, self.rng)
        except Refused:
            return
        if isinstance(action, Dbads):
            self.dealt_at = now
        if (game.pieces, game.created) != (self.game.pieces, self.game.created):
            self.stalemate_at = now + QUIET_SECONDS_FOR_A_DRAW
        self.game, self.idle_at = game, now + IDLE_SECONDS
        self.moves.append(Move(action, game, now))

    def act_for_the_idle(self, now: float) -> None:
        self.idle_at = now + IDLE_SECONDS
        for player in self.rng.sample(PLAYERS, len(PLAYERS)):
            match legal_actions(view(self.game, player)):
                case [Draw() | Dbads() as action]:
                    self.attempt(action, now)
