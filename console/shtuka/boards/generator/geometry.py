"""Boxes and polygons, in plain arithmetic, which gives the same result on every machine."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def w(self) -> float:
        return self.right - self.left

    @property
    def h(self) -> float:
        return self.bottom - self.top

    @property
    def longer_side(self) -> float:
        return max(self.w, self.h)

    @property
    def centerx(self) -> float:
        return (self.left + self.right) / 2

    @property
    def centery(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def center(self) -> Point:
        return self.centerx, self.centery

    @property
    def topleft(self) -> Point:
        return self.left, self.top

    @property
    def midtop(self) -> Point:
        return self.centerx, self.top

    @property
    def midbottom(self) -> Point:
        return self.centerx, self.bottom

    def grown(self, reach: float) -> "Box":
        return Box(self.left - reach, self.top - reach, self.right + reach, self.bottom + reach)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def contains(self, other: "Box") -> bool:
        return self.shared_with(other) == other

    def shared_with(self, other: "Box") -> "Box":
        """Its width or height is negative if they do not meet."""
        return Box(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


def is_inside(point: Point, polygon: Sequence[Point]) -> bool:
    x, y = point
    inside = False
    for (x1, y1), (x2, y2) in zip(polygon, (*polygon[1:], polygon[0]), strict=True):
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
    return inside


def convex_hull(points: Iterable[Point]) -> tuple[Point, ...]:
    ordered = sorted(set(points))
    return (*_left_turns(ordered)[:-1], *_left_turns(ordered[::-1]))


def _left_turns(points: Sequence[Point]) -> list[Point]:
    chain: list[Point] = []
    for x, y in points:
        while len(chain) > 1:
            (x1, y1), (x2, y2) = chain[-2:]
            if (x2 - x1) * (y - y1) > (y2 - y1) * (x - x1):
                break
            chain.pop()
        chain.append((x, y))
    return chain
