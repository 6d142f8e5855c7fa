"""One drawing. Changes may be repeated or echoed, and every copy still ends up the same."""

from array import array
from typing import Annotated, NamedTuple

from msgspec import Meta

from shtuka.value import Value

SIDE = 1000
"""A sheet is a square of this many units."""
PEN_WIDTH = 14
COLOURS = ((52, 22, 62), (226, 50, 60), (30, 110, 230), (20, 160, 80), (255, 170, 20))
WIPE = len(COLOURS)
"""A stroke of this colour hides all those before it, so that clearing can be undone."""
MAX_STROKES = 2000
MAX_POINTS = 60_000
"""Erased ones count too. It is over eight minutes of scribbling on a 120 Hz screen."""

_POINT_BYTES = 4
_ERASED = -1

Seen = dict[int, int]
"""What another copy has been told: the number of points of each stroke."""


class Ink(Value):
    """More of a stroke, from its point number `start`; or its removal."""

    sheet: Annotated[str, Meta(max_length=64)]
    stroke: Annotated[int, Meta(ge=0, lt=MAX_STROKES)]
    colour: Annotated[int, Meta(ge=0, le=WIPE)] = 0
    start: Annotated[int, Meta(ge=0, le=MAX_POINTS)] = 0
    points: tuple[Annotated[int, Meta(ge=0, lt=SIDE)], ...] = ()
    """Across and down, in turn."""
    erase: bool = False


class Stroke(NamedTuple):
    colour: int
    packed: bytes

    @property
    def length(self) -> int:
        return len(self.packed) // _POINT_BYTES

    def points(self, start: int = 0) -> tuple[int, ...]:
        return tuple(array("H", self.packed[start * _POINT_BYTES :]))


class Sheet:
    def __init__(self, key: str) -> None:
        self.key = key
        self.version = 0
        self._strokes: dict[int, Stroke] = {}
        self._erased: set[int] = set()
        self._points = 0

    @property
    def last_stroke(self) -> int | None:
        return max(self._strokes, default=None)

    @property
    def next_stroke(self) -> int:
        return max((*self._strokes, *self._erased), default=-1) + 1

    def visible(self) -> tuple[Stroke, ...]:
        strokes = [stroke for _number, stroke in sorted(self._strokes.items())]
        wipes = [index for index, stroke in enumerate(strokes) if stroke.colour == WIPE]
        return tuple(strokes[wipes[-1] + 1 :] if wipes else strokes)

    def apply(self, ink: Ink) -> bool:
        """Returns whether the sheet has changed."""
        if ink.stroke in self._erased or ink.stroke >= MAX_STROKES:
            return False
        if ink.erase:
            self._erased.add(ink.stroke)
            self._strokes.pop(ink.stroke, None)
        else:
            stroke = self._strokes.get(ink.stroke, Stroke(ink.colour, b""))
            known = stroke.length - ink.start
            new = ink.points[2 * known :] if known >= 0 else ()
            if not new or len(new) % 2 or self._points + len(new) // 2 > MAX_POINTS:
                return False
            self._points += len(new) // 2
            packed = stroke.packed + array("H", new).tobytes()
            self._strokes[ink.stroke] = Stroke(stroke.colour, packed)
        self.version += 1
        return True

    def news(self, seen: Seen) -> list[Ink]:
        """What the other copy lacks. It is then marked as seen."""
        inks = [Ink(self.key, n, erase=True) for n in self._erased if seen.get(n) != _ERASED]
        seen |= {ink.stroke: _ERASED for ink in inks}
        for number, stroke in self._strokes.items():
            if (start := seen.get(number, 0)) < stroke.length:
                inks.append(Ink(self.key, number, stroke.colour, start, stroke.points(start)))
                seen[number] = stroke.length
        return inks
