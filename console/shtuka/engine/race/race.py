"""One race for a scene: opens the arbiter, lights the racers' lamps, and handles false starts."""

from collections.abc import Callable, Sequence
from functools import partial

from shtuka.engine.events import Clock, FalseStart, Grabbed, GrabbedTheWrongWay, RaceOpened
from shtuka.engine.input.inputs import Key
from shtuka.engine.output.lamps import STEADY, LampPattern
from shtuka.engine.race.buzzers import TIE, Buzzer, BuzzerState, early_buzzer, waiting_buzzer
from shtuka.engine.race.grab_modes import GrabMode
from shtuka.engine.scene import Control, Scene
from shtuka.engine.seats import STAND, Player
from shtuka.engine.views import Face, shared_face
from shtuka.table import LockedOut, Pressed, Ruling, Won
from shtuka.translations import _

REOPEN_SECONDS = 1.2
"""Before a race reopens, so that whoever pressed the panel has no head start."""
EARLY_SHOWN = 0.8
"""The lock is too short to be read, and may be over before the phone hears of it."""


class Race:
    def __init__(
        self, scene: Scene, grabs: GrabMode, players: Sequence[Player], opens_at: float
    ) -> None:
        self.opens_at = opens_at
        self.is_open = False
        self._flow = scene.flow
        self._timers = scene.timers
        self._grabs = grabs
        self._arbiter = grabs.inputs.arbiter
        self._players = players
        self._seats = {player.seat for player in players}
        self._racers = grabs.racers(self._seats)
        self._locked: set[int] = set()
        self._told_early: set[int] = set()
        self._touches: list[tuple[float, Player]] = []
        self._on_open: Callable[[], None] = lambda: None

    @property
    def deciding(self) -> bool:
        """Somebody has grabbed, and the ruling waits only for a slower source."""
        return self._arbiter.deciding

    def start(
        self, closes_at: float | None = None, on_open: Callable[[], None] | None = None
    ) -> None:
        self._on_open = on_open or self._on_open
        self._arbiter.open(self.opens_at, self._racers, closes_at, remote=self._grabs.remote)
        self._timers.at(self.opens_at, self._open)

    def stop(self) -> None:
        self._arbiter.close()
        self.is_open = False

    def lamps(self) -> dict[int, LampPattern]:
        return dict.fromkeys(self._seats - self._locked, STEADY) if self.is_open else {}

    def buzzer_for(self, player: Player, label: str) -> Buzzer | None:
        """`label` is for the open buzzer."""
        if all(racer.animal != player.animal for racer in self._players):
            return None
        if player.seat in self._told_early:
            buzzer = early_buzzer()
        elif self.is_open:
            buzzer = Buzzer(BuzzerState.OPEN, label)
        else:
            buzzer = waiting_buzzer(self.opens_at, label)
        return self._grabs.shown(buzzer)

    def on_buzz(self, player: Player, touched_at: float) -> None:
        self._touches.append((self._grabs.touch(player, touched_at, self._flow.now), player))

    def toucher(self, won: Won) -> Player | None:
        """Which of the team-mates on the winning seat it was. None if it was their button."""
        level = {p: at for at, p in reversed(self._touches) if won.at <= at < won.at + TIE}
        return min((p for p in level if p.seat == won.seat), key=level.__getitem__, default=None)

    def on_ruling(self, ruling: Ruling) -> None:
        """Call it first: for a win, it lights the winner's lamp."""
        match ruling:
            case Won(seat):
                self._flow.emit(Grabbed(None if seat == STAND else seat))
                # A source's clock may run a little ahead of ours.
                self._open()
            case LockedOut(seat, until) if seat != STAND:
                self._locked.add(seat)
                self._timers.at(until, lambda: self._locked.discard(seat))
                self._tell_early(seat, until)
                face = shared_face([player for player in self._players if player.seat == seat])
                self._flow.emit(FalseStart(seat, face))
            case Pressed(seat, at) if self.is_open and seat not in self._racers:
                if seat in self._seats or (seat == STAND and at >= self.opens_at):
                    self._flow.emit(GrabbedTheWrongWay(self._grabs.wrong_way()))

    def _tell_early(self, seat: int, locked_until: float) -> None:
        self._told_early.add(seat)
        until = max(locked_until, self._flow.now + EARLY_SHOWN)
        self._timers.at(until, lambda: self._told_early.discard(seat))

    def _open(self) -> None:
        if not self.is_open:
            self.is_open = True
            self._flow.emit(RaceOpened())
            self._on_open()


def tie_text(rival: Face) -> str:
    return _("Dead heat with {name}, drawn by lot").format(name=rival.name)


def start_answer_clock(scene: Scene, seconds: int) -> None:
    """A tick each second from the scene's start, and then the horn."""
    scene.timers.emit_at(Clock.ANSWER_SECOND, (scene.since + n for n in range(1, seconds)))
    scene.timers.emit_at(Clock.RAN_OUT, [scene.since + seconds])


def verdict_controls(judge: Callable[[bool], None]) -> dict[Key, Control]:
    return {
        Key.YES: Control(_("Right"), partial(judge, True)),
        Key.NO: Control(_("Wrong or late"), partial(judge, False)),
    }
