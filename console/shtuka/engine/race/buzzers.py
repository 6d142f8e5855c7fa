"""Phones as buzzers: how far their stamps are trusted, and the buzzer that each is shown."""

from abc import ABC, abstractmethod
from enum import StrEnum, auto

from shtuka.engine.seats import Player
from shtuka.table import Source
from shtuka.translations import _, decimal
from shtuka.value import Value

TIE = 0.1
"""Phones differ by about this much in the lag of their screens, so a smaller gap proves nothing."""
LONGEST_DELAY = 0.4
# A gap of exactly TIE is not a tie.
PHONES = Source("phones", delay=LONGEST_DELAY, resolution=TIE - 1e-6)


class BuzzerState(StrEnum):
    WAITING = auto()
    """A touch would be early."""
    OPEN = auto()
    EARLY = auto()
    WON = auto()
    CLOSED = auto()


class Buzzer(Value):
    state: BuzzerState
    label: str
    opens_at: float | None = None
    """A waiting buzzer then opens by the phone's own clock, so that no delay holds it back."""
    open_label: str = ""
    early_label: str = ""


class BuzzHandler(ABC):
    """A scene in which phones may be buzzers."""

    @abstractmethod
    def buzzer_for(self, player: Player) -> Buzzer | None: ...

    @abstractmethod
    def on_buzz(self, player: Player, touched_at: float) -> None:
        """Only for a player who has a buzzer."""


def waiting_buzzer(opens_at: float | None = None, open_label: str = "") -> Buzzer:
    return Buzzer(BuzzerState.WAITING, _("Wait…"), opens_at, open_label, _("Too early!"))


def early_buzzer() -> Buzzer:
    return Buzzer(BuzzerState.EARLY, _("Too early!"))


def decided_buzzer(*, won: bool) -> Buzzer:
    if won:
        return Buzzer(BuzzerState.WON, _("You have it!"))
    return Buzzer(BuzzerState.CLOSED, _("Not this time"))


def rough_duration(seconds: float) -> str:
    """A time or margin of a race on phones."""
    return _("{number} s").format(number=decimal(seconds, 1))
