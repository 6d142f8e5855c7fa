"""The game in progress: applies the scenes' actions, saves, emits events and opens the next scene.

Scenes read its state, and change it only through its methods.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Protocol

from shtuka.engine.events import GameOver, Judged, MoveRedone, MoveUndone, Unanswered
from shtuka.engine.game import Services
from shtuka.engine.phones.pairings import owner_key
from shtuka.engine.players.scoreboard import Scoreboard
from shtuka.engine.race.grab_modes import GrabMode, grab_mode
from shtuka.engine.saving.records import Record
from shtuka.engine.scene import Scene
from shtuka.engine.seats import Player
from shtuka.engine.views import Countdown
from shtuka.games.shtuka import (
    Action,
    CardDrawn,
    CardEnded,
    Game,
    GameEnded,
    Grab,
    Joined,
    Left,
    Method,
    Mistake,
    Next,
    Outcome,
    PawnMoved,
    Phase,
    Variant,
    Warned,
)
from shtuka.games.shtuka import Event as RuleEvent
from shtuka.games.shtuka.rules import WARNINGS_PER_PENALTY
from shtuka.play.shtuka.boards.covers import CardCover
from shtuka.play.shtuka.boards.library import BoardLibrary
from shtuka.play.shtuka.boards.modes import TURN_ROUND_SECONDS, BoardMode, mode_in_use
from shtuka.play.shtuka.boards.zoom import Magnifier
from shtuka.play.shtuka.ending import Ending
from shtuka.play.shtuka.events import (
    CardDealt,
    CardReplaced,
    ExplainerWarned,
    Played,
    PlayerMoved,
    UndoReplacedTheCard,
)
from shtuka.play.shtuka.game_clock import clock_for, end_on_time
from shtuka.play.shtuka.results import history_key, scoreboard_of
from shtuka.play.shtuka.session import LOBBY, SESSION, Session, ShtukaRoster, Timing
from shtuka.play.shtuka.undo_words import what_was_undone
from shtuka.play.shtuka.views import Board
from shtuka.value import replace

if TYPE_CHECKING:
    from shtuka.play.shtuka.methods.spec import MethodSpec


class EnteredBy(Enum):
    """How play came to a scene, which decides whether its clocks start at once."""

    PLAY = auto()
    MISTAKE = auto()
    BREAK = auto()
    """The menu, an undo or a restart: nobody is ready yet."""
    WAIT_FOR_GRAB = auto()
    """The Shtuka is back on its stand, and everybody has had time to get ready."""


class Navigator(Protocol):
    """What a match needs of the game's entry, which knows all the scenes."""

    def method(self, key: Method | Variant | None) -> MethodSpec: ...

    def scene_for(self, match: Match, entered_by: EnteredBy) -> Scene: ...

    def pause(self, match: Match) -> None: ...

    def wants_the_board_on_tv(self) -> bool: ...

    def ask_about_a_newcomer(self, match: Match) -> bool:
        """False if nobody is waiting who could join."""

    def rematch(self, roster: ShtukaRoster) -> None: ...

    def open_lobby(self, roster: ShtukaRoster) -> None: ...

    def look_after_the_boards(self, session: Session) -> None:
        """Keeps this game's board, and has the next game's made."""


class Match:
    def __init__(
        self, services: Services, navigator: Navigator, library: BoardLibrary, session: Session
    ) -> None:
        self.flow = services.flow
        self.navigator = navigator
        self.library = library
        self.ending = Ending(services)
        self._saves = services.saves
        self.phones = services.phones
        self._inputs = services.inputs
        self._session = session
        self._moved = Counter[int]()
        self._forced_grabs: GrabMode | None = None
        self._boards = mode_in_use(session.place, self.phones)
        self._cover = self._boards.cover(self.flow, was_read=self.game.phase is not Phase.READY)
        self.game_clock = clock_for(self)
        self.magnifier = Magnifier(self.flow)
        library.hold(session.pack_board)

    @property
    def session(self) -> Session:
        return self._session

    @property
    def game(self) -> Game:
        return self._session.game

    @property
    def players(self) -> Sequence[Player]:
        return self._session.roster.in_playing_order()

    @property
    def method(self) -> MethodSpec:
        return self.navigator.method(self.game.position.variant or self.game.position.method)

    @property
    def boards(self) -> BoardMode:
        return self._boards

    @property
    def cover(self) -> CardCover:
        return self._cover

    @property
    def grabs(self) -> GrabMode:
        session = self._session
        return self._forced_grabs or grab_mode(
            self._inputs, self.phones, by_stand=session.by_stand, by_phones=session.by_phones
        )

    @property
    def board(self) -> Board | None:
        """None if there is no picture of it."""
        return self.library.picture(self._session.board)

    @property
    def board_on_tv(self) -> Board | None:
        return self.board if self.phones.has_tv and self.navigator.wants_the_board_on_tv() else None

    @property
    def turn_round(self) -> int:
        """Seconds for the explainer to turn their back before a board comes up."""
        return TURN_ROUND_SECONDS if self.board_on_tv else self._boards.turn_round

    @property
    def scoreboard(self) -> Scoreboard:
        return scoreboard_of(self._session, self._moved)

    @property
    def card_is_on_a_phone(self) -> bool:
        explainer = self.game.explainer
        return explainer is not None and self.phones.is_present(owner_key(self.players[explainer]))

    @property
    def explainer_has_a_phone(self) -> bool:
        """Even one that is asleep."""
        explainer = self.game.explainer
        return explainer is not None and self.phones.has_phone(owner_key(self.players[explainer]))

    @property
    def waits_for_a_press(self) -> bool:
        """Between cards, with no clock that would run: showing it takes nobody by surprise."""
        if self.game.phase is Phase.READY:
            return not self._session.clock_used
        return self.game.phase in (Phase.RESULT, Phase.OVER)

    @property
    def awaits_a_ruling_until(self) -> float | None:
        """Somebody has grabbed, and the arbiter waits only for a slower source."""
        arbiter = self._inputs.arbiter
        return arbiter.next_deadline() if arbiter.deciding else None

    def shown_cell(self, cell: str) -> str:
        return self.library.shown_cell(self._session.board, cell)

    def clock(self) -> Countdown | float | None:
        return self.game_clock.reading()

    def records(self) -> Sequence[Record]:
        return self._saves.records(history_key(self.game))

    def seats_of(self, players: Iterable[int | None]) -> set[int]:
        return {self.players[player].seat for player in players if player is not None}

    def guessers_at(self, seat: int) -> tuple[int, ...]:
        return tuple(p for p in self.game.guessers if self.players[p].seat == seat)

    def begin(self) -> None:
        """Only now does this game take the place of one that was saved."""
        self._saves.save(LOBBY, None)
        self.ending.begin(self._session)
        self._commit(self._session, [CardDrawn(replacement=False)])
        self.flow.emit(Played(self._session, self._session, (CardDrawn(replacement=False),)))
        self.navigator.look_after_the_boards(self._session)
        self.show(EnteredBy.PLAY)

    def act(
        self,
        *actions: Action,
        undoable: bool = True,
        timing: Timing | None = None,
        roster: ShtukaRoster | None = None,
    ) -> None:
        """Apply the actions as one step, leaving the scene as it is.

        `timing` and `roster` go with them.
        """
        session = self._session.remembered() if undoable else self._session
        if timing is not None:
            session = replace(session, timing=timing)
        events: list[RuleEvent] = []
        for action in actions:
            session, happened = session.after(action)
            events += happened
        if roster is not None:
            session = session.with_roster(roster)
        if any(isinstance(action, Grab) for action in actions):
            self._forced_grabs = None
        before = self._session
        self._commit(session, events)
        self.flow.emit(Played(before, session, tuple(events), self.turn_round > 0))

    def advance(self, *actions: Action) -> None:
        self.act(*actions)
        self.show(EnteredBy.PLAY)

    def next_card(self) -> None:
        if self.game_clock.has_run_out():
            end_on_time(self, undoable=True)
        elif not self.navigator.ask_about_a_newcomer(self):
            self.advance(Next())

    def undo(self) -> None:
        before = self._session
        session, events = before.undone()
        what = what_was_undone(before, session)
        self.flow.emit(MoveUndone(what))
        self._go_back_to(session, events)
        if any(isinstance(event, CardDrawn) for event in events):
            self.flow.emit(UndoReplacedTheCard(what, self._boards.own_cards))

    def redo(self) -> None:
        self.flow.emit(MoveRedone())
        self._go_back_to(self._session.redone(), ())

    def update(self, **changes: Any) -> None:
        """For what undo leaves alone."""
        self._save(replace(self._session, **changes))

    def update_timing(self, **changes: Any) -> None:
        self._save(replace(self._session, timing=replace(self._session.timing, **changes)))

    def change_player(self, player: Player) -> None:
        """For what the rules do not see, such as the form of their cards."""
        roster = self._session.roster
        players = tuple(player if old.animal == player.animal else old for old in roster.players)
        self.update(roster=replace(roster, players=players))

    def switch_grabs(self, *, by_stand: bool, by_phones: bool) -> None:
        self._forced_grabs = None
        self.update(by_stand=by_stand, by_phones=by_phones)

    def force_grabs(self) -> None:
        """The next race opens whatever the stand says."""
        self._forced_grabs = self.grabs.forced()

    def show(self, entered_by: EnteredBy, *, keep_race: bool = False) -> None:
        """Open the scene for the game's phase, where the pawns make their latest move."""
        # Phones may have been switched on or off in the menu.
        if (boards := mode_in_use(self._session.place, self.phones)) is not self._boards:
            self._boards = boards
            self._cover = boards.cover(self.flow, was_read=self._cover.was_read)
        self.game_clock.follow_play()
        self.flow.go_to(self.navigator.scene_for(self, entered_by), keep_race=keep_race)

    def resume(self, entered_by: EnteredBy = EnteredBy.BREAK) -> None:
        """Like `show`, with the pawns at rest."""
        self._moved = Counter()
        self.show(entered_by)

    def pause(self) -> None:
        self._cover.reset()
        self._moved = Counter()
        self.game_clock.stop()
        self.navigator.pause(self)

    def discard_if_over(self) -> None:
        if self.game.phase is Phase.OVER:
            self._saves.save(SESSION, None)

    def _go_back_to(self, session: Session, events: Iterable[RuleEvent]) -> None:
        moves = zip(self.game.scores, session.game.scores, strict=False)
        self._cover.reset()
        self._commit(session, events)
        self._moved = Counter({side: new - old for side, (old, new) in enumerate(moves)})
        self.show(EnteredBy.BREAK)

    def _save(self, session: Session) -> None:
        self._session = session
        self._saves.save(SESSION, session)

    def _commit(self, session: Session, events: Iterable[RuleEvent]) -> None:
        self.ending.follow(self._session, session, self.library.title(session.board))
        self._save(session)
        self._moved = Counter()
        leaver = None
        for event in events:
            if isinstance(event, Left):
                leaver = self.players[event.player]
            self._follow(event, leaver)

    def _follow(self, event: RuleEvent, leaver: Player | None) -> None:
        emit = self.flow.emit
        match event:
            case PawnMoved(side, spaces):
                self._moved[side] += spaces
            case CardDrawn(replacement):
                self._deal(replacement, leaver)
            case Warned(count):
                emit(ExplainerWarned(penalty=count % WARNINGS_PER_PENALTY == 0))
            case Mistake():
                emit(Judged(right=False))
            case CardEnded(outcome):
                self._cover.reset()
                found, missed = outcome is Outcome.FOUND, outcome is Outcome.MISSED
                emit(Judged(right=True) if found else Unanswered(after_a_mistake=missed))
            case Joined(player) | Left(player):
                emit(PlayerMoved(self.players[player], joined=isinstance(event, Joined)))
            case GameEnded():
                emit(GameOver())

    def _deal(self, replacement: bool, leaver: Player | None) -> None:
        game = self.game
        self._cover = self._boards.cover(self.flow, was_read=False)
        self._forced_grabs = None
        self.magnifier.reset()
        self.library.note_dealt(self._session.board, game.task, taught=bool(game.setup.course))
        if replacement:
            self.flow.emit(CardReplaced(self._boards.own_cards, leaver))
        explainer = None if game.explainer is None else self.players[game.explainer]
        self.flow.emit(CardDealt(explainer, game.position.method))
