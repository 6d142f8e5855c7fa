"""What happens in the Buzzer's games, besides the engine's own events."""

from enum import Enum, auto

from shtuka.engine.events import Event
from shtuka.engine.players.views import Pawn
from shtuka.value import Value


class Moment(Event, Enum):
    BUZZERS_OPENED = auto()
    PHONES_OPENED = auto()
    NOBODY_KNEW = auto()
    DUEL_OFFERED = auto()
    ROUND_BEGAN = auto()
    NOBODY_PRESSED = auto()


class Answered(Event, Value):
    side: int
    right: bool
    before: tuple[Pawn, ...]
    after: tuple[Pawn, ...]
