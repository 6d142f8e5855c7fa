"""Groups of parts that can be moved, scaled, turned and measured."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import msgspec

from shtuka.boards.builtin.layout import Edge, Emoji, Line, Matrix, Part, Patch
from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator.geometry import Box
from shtuka.boards.generator.geometry import Point as Point
from shtuka.boards.generator.outlines import bounds

_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


@dataclass(frozen=True)
class Sketch:
    """`a + b` draws b in front of a. An emoji starts in the box from (0, 0) to (36, 36)."""

    parts: tuple[Part, ...] = ()

    def __add__(self, front: "Sketch") -> "Sketch":
        return Sketch(self.parts + front.parts)

    @cached_property
    def box(self) -> Box:
        """The bounds of the paint, without outline or halo, to the nearest quarter unit."""
        lefts, tops, rights, bottoms = zip(*map(bounds, self.parts), strict=True)
        sides = min(lefts), min(tops), max(rights), max(bottoms)
        return Box(*(round(4 * side) / 4 for side in sides))

    def pinned(self, anchor: Point, at: Point, scale: float = 1, turn: float = 0) -> "Sketch":
        """Put `anchor` at `at`, scaled and turned clockwise about it by `turn` degrees."""
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        x, y = anchor
        return self._through(
            (cos, sin, -sin, cos, at[0] - cos * x + sin * y, at[1] - sin * x - cos * y)
        )

    def stood(self, at: Point, size: float, turn: float = 0) -> "Sketch":
        """Stand it on `at`, with its longer side `size` long."""
        return self.pinned(self.box.midbottom, at, size / self.box.longer_side, turn)

    def centred(self, at: Point, size: float, turn: float = 0) -> "Sketch":
        return self.pinned(self.box.center, at, size / self.box.longer_side, turn)

    def turned(self, degrees: float) -> "Sketch":
        return self.pinned((18, 18), (18, 18), turn=degrees)

    def mirrored(self) -> "Sketch":
        """Left for right, about the middle of an emoji's box."""
        return self._through((-1, 0, 0, 1, 36, 0))

    def _through(self, outer: Matrix) -> "Sketch":
        return Sketch(
            tuple(
                msgspec.structs.replace(part, matrix=_product(outer, part.matrix))
                for part in self.parts
            )
        )


def _product(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return (
        round(a * g + c * h, 4),
        round(b * g + d * h, 4),
        round(a * i + c * j, 4),
        round(b * i + d * j, 4),
        round(a * k + c * m + e, 2),
        round(b * k + d * m + f, 2),
    )


def emoji(character: str) -> Sketch:
    return Sketch((Emoji(character, _IDENTITY),))


def patch(path: str, colour: str, edge: Edge = "outline", opacity: float = 1) -> Sketch:
    return Sketch((Patch(path, colour, _IDENTITY, edge, opacity),))


def line(path: str, colour: str = INK, width: float = 0.8, edge: Edge = "halo") -> Sketch:
    return Sketch((Line(path, colour, width, _IDENTITY, edge),))


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """The path of an ellipse with these radii, or of a circle."""
    arc = f"a{across:.4g} {down or across:.4g} 0 1 0"
    return f"M{x - across:.5g} {y:.5g}{arc} {2 * across:.4g} 0{arc} {-2 * across:.4g} 0z"


def ovals(centres: Iterable[Point], across: float, down: float | None = None) -> str:
    return "".join(oval(x, y, across, down) for x, y in centres)


def repeated(steps: str, places: Iterable[Point]) -> str:
    """The path that takes the same relative steps from each place."""
    return "".join(f"M{x} {y}{steps}" for x, y in places)


def curve(start: Point, end: Point, sag: float = 0) -> str:
    """The path of a string between two points, whose middle hangs `sag` lower."""
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 2 * sag)
    return "M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*start, *middle, *end)
