"""The ways to grab. Each says when a race may open, who races, and what to tell them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence, Set

from shtuka.engine.input.state import InputState
from shtuka.engine.phones.pairings import PhonePairings, owner_key
from shtuka.engine.race.buzzers import LONGEST_DELAY, PHONES, TIE, Buzzer
from shtuka.engine.seats import SEATS, STAND, Player
from shtuka.engine.views import Notice, face_of
from shtuka.table import Source
from shtuka.translations import _, pgettext

REST = 1.0
"""How long the Shtuka must have stood on its stand before a race opens."""


class GrabMode(ABC):
    icon: str
    needs_buttons = True
    needs_a_resting_stand = False
    remote: Source | None = None
    """The phones, if they race. Times are then rough, and set no records."""
    lead = 0.0
    """How long before a race opens its racers must be told, for all to see it open together."""
    ruling_delay = 0.0
    """How long after a grab anybody can know who has won."""

    def __init__(self, inputs: InputState) -> None:
        self.inputs = inputs

    @abstractmethod
    def label(self) -> str: ...

    @abstractmethod
    def caption(self) -> str: ...

    @abstractmethod
    def wrong_way(self) -> Notice:
        """For somebody who has grabbed in another way."""

    @abstractmethod
    def instruction(self) -> str: ...

    @abstractmethod
    def phone_instruction(self, seat: int) -> str: ...

    @abstractmethod
    def is_available(self) -> bool: ...

    @abstractmethod
    def seats_on_offer(self) -> Sequence[int]:
        """Where the lobby may seat somebody."""

    @abstractmethod
    def racers(self, seats: Set[int]) -> Set[int]:
        """The arbiter's seats, in a race for the players on these."""

    def invitation(self, way_to_phones: str) -> str:
        """The lobby's headline."""
        if self.needs_buttons or self.inputs.seating.working:
            return _("Press your button to join")
        return _("Add everybody under Players")

    def shown(self, buzzer: Buzzer) -> Buzzer | None:
        """What a racer's phone gets of its buzzer."""
        return None

    def touch(self, player: Player, at: float, now: float) -> float:
        """Passes the touch of a buzzer that was shown to the arbiter. Gives its counted time."""
        assert self.remote is not None
        return self.inputs.arbiter.touch(self.remote, player.seat, at, now)

    def left_out(self, players: Sequence[Player]) -> list[Notice]:
        """About a player who has nothing to grab with."""
        return []

    def with_buttons(self, seats: Set[int]) -> frozenset[int]:
        """Those of the seats that can be pressed, to say whose hand it was."""
        return self.inputs.seating.working.intersection(seats)

    def ready_from(self) -> float:
        """When a race may open; infinity while that cannot be told."""
        return -math.inf

    def waiting_words(self) -> tuple[str, str]:
        """A headline and a detail, until `ready_from`."""
        return _("Get ready…"), ""

    def reminders(self) -> list[Notice]:
        return []

    def misses_grabs(self, since: float) -> bool:
        """Whether somebody must say on the panel that there was a grab, in a race begun `since`."""
        return False

    def forced(self) -> "GrabMode":
        """The mode for one race that opens without waiting for `ready_from`."""
        return self


class ButtonGrab(GrabMode):
    icon = "🔴"

    def label(self) -> str:
        return _("Buttons")

    def caption(self) -> str:
        return _("Each seat has its button, pad or key.")

    def wrong_way(self) -> Notice:
        return Notice(self.icon, _("Grab with your button, or change Grabs in the menu."))

    def instruction(self) -> str:
        return _("Press your button.")

    def phone_instruction(self, seat: int) -> str:
        return _("Grab with button {seat} on the console.").format(seat=seat)

    def is_available(self) -> bool:
        return len(self.inputs.seating.working) >= 2

    def seats_on_offer(self) -> Sequence[int]:
        return sorted(self.inputs.seating.working) or SEATS

    def racers(self, seats: Set[int]) -> Set[int]:
        return seats


class StandGrab(GrabMode):
    icon = "🪵"
    needs_buttons = False
    needs_a_resting_stand = True

    def label(self) -> str:
        return _("The stand")

    def caption(self) -> str:
        return _("Snatch the Shtuka itself from its stand.")

    def wrong_way(self) -> Notice:
        return Notice(self.icon, _("Grab the Shtuka itself, or change Grabs in the menu."))

    def instruction(self) -> str:
        return _("Lift the Shtuka.")

    def phone_instruction(self, seat: int) -> str:
        return _("Grab the Shtuka from its stand.")

    def is_available(self) -> bool:
        return self.inputs.stand.ready

    def seats_on_offer(self) -> Sequence[int]:
        """A seat needs no button: it only gives its player a colour."""
        return SEATS

    def racers(self, seats: Set[int]) -> Set[int]:
        return {STAND}

    def ready_from(self) -> float:
        stand = self.inputs.stand
        if not stand.ready or stand.lifted:
            return math.inf
        return -math.inf if stand.rested_since is None else stand.rested_since + REST

    def waiting_words(self) -> tuple[str, str]:
        stand = self.inputs.stand
        if not stand.ready:
            return _("The stand is silent"), _("Check its lead, or go on without it.")
        headline = _("Put the Shtuka back") if stand.lifted else _("Hands off…")
        return headline, _("The race opens when it has rested.")

    def reminders(self) -> list[Notice]:
        lifted = self.inputs.stand.lifted
        return [Notice("👇", _("Put the Shtuka back on its stand."))] if lifted else []

    def misses_grabs(self, since: float) -> bool:
        """To the race's end, or a stand that came back would turn that key into Give up."""
        stand = self.inputs.stand
        return not stand.ready or stand.lost_at >= since

    def forced(self) -> GrabMode:
        return _UntrustedStand(self.inputs)


class _UntrustedStand(StandGrab):
    """After "Open anyway". A lift, a seat's button and the panel all count as a grab."""

    needs_a_resting_stand = False

    def racers(self, seats: Set[int]) -> Set[int]:
        return {STAND, *seats}

    def ready_from(self) -> float:
        return -math.inf

    def misses_grabs(self, since: float) -> bool:
        return True


class PhoneGrab(GrabMode):
    """A seat's button counts too, and ties with a touch just as another phone would."""

    icon = "📱"
    needs_buttons = False
    remote = PHONES
    lead = LONGEST_DELAY
    ruling_delay = TIE + LONGEST_DELAY

    def __init__(self, inputs: InputState, phones: PhonePairings) -> None:
        super().__init__(inputs)
        self._phones = phones

    def label(self) -> str:
        return pgettext("way to grab", "Phones")

    def caption(self) -> str:
        return _("Gaps under 0.1 s tie, and times win no awards. No phone? Use a button.")

    def wrong_way(self) -> Notice:
        return Notice(self.icon, _("Grab on your phone, or change Grabs in the menu."))

    def instruction(self) -> str:
        return _("Touch the buzzer on your phone.")

    def phone_instruction(self, seat: int) -> str:
        """The buzzer speaks for itself, and the board needs the room."""
        return ""

    def is_available(self) -> bool:
        return self._phones.code is not None

    def seats_on_offer(self) -> Sequence[int]:
        return SEATS

    def racers(self, seats: Set[int]) -> Set[int]:
        return seats

    def invitation(self, way_to_phones: str) -> str:
        text = _("Scan the code under {menu}")
        if (address := self._phones.address) and address.url is None:
            text = _("Phones cannot connect: see {menu}")
        return text.format(menu=way_to_phones)

    def shown(self, buzzer: Buzzer) -> Buzzer:
        return buzzer

    def left_out(self, players: Sequence[Player]) -> list[Notice]:
        working, has_phone = self.inputs.seating.working, self._phones.has_phone
        without = [p for p in players if p.seat not in working and not has_phone(owner_key(p))]
        text = _("{name} has no phone: the code is under Phones in the menu.")
        return [Notice(p.icon, text.format(name=face_of(p).name)) for p in without[:1]]


def grab_mode(
    inputs: InputState, phones: PhonePairings, *, by_stand: bool = False, by_phones: bool = False
) -> GrabMode:
    """The mode that a save's fields stand for. While phones are off, buttons take their place."""
    if by_phones and (mode := PhoneGrab(inputs, phones)).is_available():
        return mode
    return StandGrab(inputs) if by_stand else ButtonGrab(inputs)
