"""A game of Shtuka at this table, as it is saved: the rules' state, the people and the times."""

from dataclasses import dataclass
from functools import reduce
from typing import Annotated

from msgspec import Meta

from shtuka.boards.editions.edition import edition_of
from shtuka.boards.place import BoardPlace
from shtuka.boards.source import BoardInfo
from shtuka.checks import ensure
from shtuka.engine.players.roster import Roster
from shtuka.engine.saving.records import Document, Seconds
from shtuka.engine.seats import Player
from shtuka.games.shtuka import (
    Action,
    CardDrawn,
    Event,
    Game,
    Judge,
    Leave,
    Method,
    Phase,
    apply,
    undo,
)
from shtuka.games.shtuka.consistency import check_game, check_position
from shtuka.games.shtuka.setup import MAX_PLAYERS_WITHOUT_TEAMS, HouseRules
from shtuka.games.shtuka.state import Position
from shtuka.value import replace

GAME_KEY = "shtuka"
_MOST = 3600


class ShtukaRoster(Roster):
    most_without_teams = MAX_PLAYERS_WITHOUT_TEAMS
    reads_cards = True


@dataclass(frozen=True)
class GrabTime:
    players: tuple[int, ...]
    """Whoever on the winning seat was allowed to grab; nobody, until a lift is claimed."""
    seconds: Seconds
    from_the_gun: bool
    """The card's first race, run without a break, so its time can stand as a record."""
    rivals: tuple[int, ...] = ()
    margin: Seconds | None = None
    tie: bool = False
    lifted: bool = False
    """Sensed by the stand, so `players` are only a proposal until the verdict."""
    rough: bool = False
    """The race was on phones."""
    rough_margin: Seconds | None = None
    """In place of `margin`, where any release would take it for the closest race."""

    def ahead_of(self, rivals: tuple[int, ...], margin: float) -> "GrabTime":
        if self.rough:
            return replace(self, rivals=rivals, rough_margin=margin)
        return replace(self, rivals=rivals, margin=margin)


@dataclass(frozen=True)
class Timing:
    raced: Seconds = 0.0
    """Seconds for which this race was open before it was last stopped."""
    searched: Seconds = 0.0
    """The same for all this card's races, which is what the turn timer counts."""
    studied: Seconds = 0.0
    broken: bool = False
    """The guessers have had time to search that no clock counted."""
    grab: GrabTime | None = None
    fastest: GrabTime | None = None
    closest: GrabTime | None = None
    words_asked: bool = False
    """The explainer has asked for the words of an Eyewitness card."""

    def after_verdict(self, right: bool) -> "Timing":
        grab, fastest, closest = self.grab, self.fastest, self.closest
        if grab is None:
            return self
        if right and grab.from_the_gun and (fastest is None or grab.seconds < fastest.seconds):
            fastest = grab
        if grab.margin is not None and (closest is None or grab.margin < (closest.margin or 0)):
            closest = grab
        return replace(self, raced=0.0, broken=True, fastest=fastest, closest=closest)

    def for_a_new_card(self) -> "Timing":
        return Timing(fastest=self.fastest, closest=self.closest)


@dataclass(frozen=True)
class Step:
    position: Position
    timing: Timing


@dataclass(frozen=True)
class Redo:
    """What a run of undos has taken off the history. The last step is where it began."""

    steps: Annotated[tuple[Step, ...], Meta(min_length=1)]
    newcomers: tuple[Player, ...]


@dataclass(frozen=True)
class Session:
    key: str
    roster: ShtukaRoster
    place: BoardPlace
    board: str
    game: Game
    timing: Timing = Timing()
    history: tuple[Step, ...] = ()
    by_stand: bool = False
    pack_board: BoardInfo | None = None
    """A pack's board as it was, since the pack may be gone when the game is resumed."""
    introduced: frozenset[Method] = frozenset()
    """In a taught game, the methods whose introduction has been read."""
    asking: tuple[Player, ...] = ()
    """They want to join or return: after this card, or else in the next game."""
    clock_used: Seconds = 0.0
    """In a game against the clock. Undo gives none of it back."""

    redo: Redo | None = None
    by_phones: bool = False
    """Never with `by_stand`, so a release that does not know it plays on by buttons."""

    @property
    def least_version(self) -> int:
        """Of the document: the lowest whose releases can all play this game."""
        if edition_of(self.board):
            return 3
        return 2 if self.game.against_the_clock or self.game.position.lineup is not None else 1

    @property
    def present(self) -> list[Player]:
        players = self.roster.in_playing_order()
        return [players[player] for player in self.game.present]

    def next_roster(self) -> ShtukaRoster:
        """Without those who have left, and with those who are waiting."""
        players = self.present
        if not self.roster.in_teams:
            players.sort(key=lambda player: player.seat)
        roster = replace(self.roster, players=tuple(players), latecomers=0)
        return reduce(ShtukaRoster.with_player, self.asking, roster)

    def check(self) -> None:
        setup = self.game.setup
        self.roster.check()
        check_game(self.game)
        check_house(setup.house)
        ensure(len(self.roster.players) == len(self.game.players), "players are missing")
        ensure(self.roster.in_teams == setup.in_teams, "the teams do not match the game")
        self.next_roster().check()
        fewest = 0
        for step in (*self.history, Step(self.game.position, self.timing)):
            check_position(step.position, setup)
            timing, players = step.timing, Game(setup, step.position).players
            ensure(fewest <= len(players), "undo adds players")
            fewest = len(players)
            if step.position.phase is Phase.HELD:
                guessers = {None, *Game(setup, step.position).guessers}
                holders = {step.position.holder, *(timing.grab.players if timing.grab else [-1])}
                ensure(holders <= guessers, "the Shtuka is held by nobody who may grab")
            for grab in filter(None, (timing.grab, timing.fastest, timing.closest)):
                ensure({*grab.players, *grab.rivals} <= {*players}, "a racer is missing")
            ensure(all(t.players for t in (timing.fastest, timing.closest) if t), "no racer")
        if self.redo:
            self.redone().check()

    def remembered(self) -> "Session":
        """With the present state added to the undo history."""
        step = Step(self.game.position, self.timing)
        return replace(self, history=(*self.history, step), redo=None)

    def after(self, action: Action) -> tuple["Session", tuple[Event, ...]]:
        game, events = apply(self.game, action)
        timing = self.timing
        if isinstance(action, Judge):
            timing = timing.after_verdict(action.right)
        if isinstance(action, Leave) and timing.grab and game.phase is Phase.HELD:
            # Whoever is left on the seat has the Shtuka. If nobody is, the table says who.
            holders = tuple(player for player in timing.grab.players if player != action.player)
            lifted = timing.grab.lifted or not holders
            timing = replace(timing, grab=replace(timing.grab, players=holders, lifted=lifted))
        return self._moved_on(game, timing, events), events

    def undone(self) -> tuple["Session", tuple[Event, ...]]:
        *history, step = self.history
        game, events = undo(self.game, replace(self.game, position=step.position))
        timing = step.timing
        if step.position.card == self.game.position.card:
            timing = self._with_time_that_was_used(step)
        session = replace(self._moved_on(game, timing, events), history=tuple(history))
        session = session.with_roster(self.roster)
        later = self.redo or Redo((Step(self.game.position, self.timing),), ())
        newcomers = (*self.roster.players[len(session.roster.players) :], *later.newcomers)
        session = replace(session, redo=Redo((step, *later.steps), newcomers))
        # The steps of a card that has been replaced all lead to the same new card.
        if history and session.game.position == self.game.position:
            return session.undone()
        return session, events

    def redone(self) -> "Session":
        """As before the run of undos, but what was seen or spent since then stays so.

        The steps come back at once, since undo may have replaced the cards of those between.
        """
        assert self.redo is not None
        *steps, last = self.redo.steps
        roster = reduce(ShtukaRoster.with_latecomer, self.redo.newcomers, self.roster)
        game, timing = replace(self.game, position=last.position), replace(last.timing, broken=True)
        session = replace(
            self, game=game, timing=timing, history=(*self.history, *steps), redo=None
        )
        return session.with_roster(roster)

    def with_roster(self, roster: ShtukaRoster) -> "Session":
        """Less any latecomers who are not in the game. Whoever is playing no longer asks to."""
        count = len(self.game.players)
        latecomers = max(0, roster.latecomers - (len(roster.players) - count))
        roster = replace(roster, players=roster.players[:count], latecomers=latecomers)
        ensure(len(roster.players) == count, "players are missing")
        session = replace(self, roster=roster)
        playing = {player.animal for player in session.present}
        return replace(session, asking=tuple(p for p in self.asking if p.animal not in playing))

    def _with_time_that_was_used(self, step: Step) -> Timing:
        """Undo takes back an action, but not the seconds spent on the card meanwhile."""
        now, then = self.timing, step.timing
        if step.position.phase is Phase.HELD:
            return then
        then = replace(then, studied=now.studied, broken=then.broken or now.searched > 0)
        if step.position.phase is self.game.phase is Phase.RACE:
            return replace(then, raced=now.raced, searched=now.searched)
        return then

    def _moved_on(self, game: Game, timing: Timing, events: tuple[Event, ...]) -> "Session":
        if any(isinstance(event, CardDrawn) for event in events):
            timing = timing.for_a_new_card()
        return replace(self, game=game, timing=timing)


LOBBY = Document("shtuka.lobby", 1, ShtukaRoster)
SESSION = Document("shtuka.game", 3, Session, lists=("history", "game/setup/deck"), oldest=1)


def check_house(house: HouseRules) -> None:
    numbers = house.answer_seconds, house.cards, house.turn_seconds
    ensure(all(n is None or 1 <= n <= _MOST for n in numbers), "a house rule is out of range")
    ensure(house.methods, "no method is in play")
