"""Measures parts from their curves. Pixels would differ from one machine to the next."""

import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache

from fontTools.misc.transform import Offset
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import SVGPath, parse_path

from shtuka.art.emoji import emoji_path
from shtuka.boards.builtin.layout import Emoji, Line, Part
from shtuka.boards.generator.geometry import Box, Point, convex_hull

_STEPS = [step / 8 for step in range(1, 9)]
_ROTATION = re.compile(r"rotate\(([^)]*)\)")


@lru_cache(maxsize=4096)
def bounds(part: Part) -> Box:
    """Of the paint, without outline or halo."""
    a, b, c, d, e, f = part.matrix
    hull = _emoji_hull(part.emoji) if isinstance(part, Emoji) else _path_hull(part.path)
    box = Box.around([(a * x + c * y + e, b * x + d * y + f) for x, y in hull])
    return box.grown(part.width / 2 * magnification(part)) if isinstance(part, Line) else box


def magnification(part: Part) -> float:
    a, b, *_ = part.matrix
    return math.sqrt(a * a + b * b)


@cache
def _emoji_hull(emoji: str) -> tuple[Point, ...]:
    pen = _PointPen()
    document = emoji_path(emoji).read_text(encoding="utf-8")
    SVGPath.fromstring(_ROTATION.sub(_as_matrix, document)).draw(pen)
    return convex_hull(pen.rounded())


def _as_matrix(rotation: re.Match[str]) -> str:
    """Matrices are the only transforms that fontTools reads."""
    degrees, x, y = map(float, rotation[1].split())
    matrix = Offset(x, y).rotate(math.radians(degrees)).translate(-x, -y)
    return f"matrix({' '.join(map(str, matrix))})"


@cache
def _path_hull(path: str) -> tuple[Point, ...]:
    pen = _PointPen()
    parse_path(path, pen)
    return convex_hull(pen.rounded())


class _PointPen(BasePen):  # type: ignore[misc]
    """Collects points along whatever it draws."""

    def __init__(self) -> None:
        super().__init__()
        self._points: list[Point] = []

    def rounded(self) -> Iterator[Point]:
        """Arcs go through the C library's sines, whose last digit is not portable.

        The nudge keeps a round number from falling exactly between two results.
        """
        return ((round(x + 1e-7, 2), round(y + 1e-7, 2)) for x, y in self._points)

    def _moveTo(self, to: Point) -> None:  # noqa: N802
        self._points.append(to)

    _lineTo = _moveTo  # noqa: N815

    def _curveToOne(self, first: Point, second: Point, to: Point) -> None:  # noqa: N802
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = self._getCurrentPoint(), first, second, to
        for t in _STEPS:
            s = 1 - t
            a, b, c, d = s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t
            self._points.append(
                (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
            )
