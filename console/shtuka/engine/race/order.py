"""The order in which seats finished a race, and its rows on the screen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Self

from msgspec import Meta

from shtuka.engine.race.buzzers import PHONES, rough_duration
from shtuka.engine.saving.records import Seconds
from shtuka.engine.seats import Seat
from shtuka.engine.views import Face
from shtuka.table import Followed, Won
from shtuka.translations import _, duration
from shtuka.value import Value, replace


class Finish(Value):
    face: Face
    rank: int | None
    """None for a false start."""
    time: str
    margin: str
    wins: int | None = None


@dataclass(frozen=True)
class RoughTimes:
    seconds: Seconds
    margins: tuple[tuple[Seat, Seconds], ...] = ()


@dataclass(frozen=True)
class RaceOrder:
    seconds: Seconds
    firsts: Annotated[tuple[Seat, ...], Meta(min_length=1)]
    """The winner, and then any seats that lost a tie by lot."""
    margins: tuple[tuple[Seat, Seconds], ...] = ()
    """The later seats, in order."""
    rough: RoughTimes | None = None
    """A race on phones has its times here instead, where no release looks for records."""

    @classmethod
    def of(cls, won: Won, opened_at: float, *, rough: bool) -> Self:
        seconds, firsts = won.at - opened_at, (won.seat, *won.tied_with)
        return cls(0.0, firsts, rough=RoughTimes(seconds)) if rough else cls(seconds, firsts)

    @property
    def seats(self) -> set[int]:
        return {*self.firsts, *(seat for seat, _margin in (self.rough or self).margins)}

    @property
    def margin(self) -> float | None:
        """Over the runner-up, if there was one. Never a rough one."""
        return 0.0 if self.firsts[1:] else next((margin for _seat, margin in self.margins), None)

    def followed(self, ruling: Followed) -> Self:
        margins = (*(self.rough or self).margins, (ruling.seat, ruling.margin))
        if self.rough:
            return replace(self, rough=replace(self.rough, margins=margins))
        return replace(self, margins=margins)

    def lead(self) -> str:
        """The margin over the first of the later seats. Empty if there is none."""
        show = rough_duration if self.rough else duration
        return next((show(margin) for _seat, margin in (self.rough or self).margins), "")

    def finishes(
        self, face_at: Callable[[int], Face], show: Callable[[float], str]
    ) -> dict[int, Finish]:
        """By seat, in order. `show` writes a time, unless it is rough."""
        seconds, margins, level = self.seconds, self.margins, 0.0
        if self.rough:
            # Rounded first, so that each row's time is the winner's plus its margin.
            seconds, margins = round(self.rough.seconds, 1), self.rough.margins
            show, level = rough_duration, PHONES.resolution
        verdict = _("Tie") if self.firsts[1:] else _("First")
        rows = {seat: Finish(face_at(seat), 1, show(seconds), verdict) for seat in self.firsts}
        for seat, margin in margins:
            ahead = len(self.firsts) + sum(other < margin - level for _seat, other in margins)
            rows[seat] = Finish(
                face_at(seat), ahead + 1, show(seconds + margin), f"+{show(margin)}"
            )
        return rows
