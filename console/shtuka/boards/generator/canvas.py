"""The sheet that scenery is painted on, in board units. Keep it pale and without outlines."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from shtuka.boards.generator.chance import Chance
from shtuka.boards.generator.sketch import Point, oval


class Sight(NamedTuple):
    """A thing in the scenery that a guesser could name."""

    name: str
    at: Point
    markup: str


class Canvas:
    def __init__(self, seed: str = "") -> None:
        self.rng = Chance(seed)
        self.elements: list[str] = []
        self.sights: list[Sight] = []

    def fill(self, path: str, colour: str, opacity: float = 1) -> None:
        self.elements.append(f"<path d='{path}' fill='{colour}'{_faded(opacity)}/>")

    def stroke(
        self, path: str, colour: str, width: float, opacity: float = 1, dashes: str = ""
    ) -> None:
        ends = f"stroke-dasharray='{dashes}'" if dashes else "stroke-linecap='round'"
        self.elements.append(
            f"<path d='{path}' fill='none' stroke='{colour}' stroke-width='{width:g}' "
            f"stroke-linejoin='round' {ends}{_faded(opacity)}/>"
        )

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self.fill(f"M{x:.5g} {y:.5g}h{width:.4g}v{height:.4g}h{-width:.4g}z", colour)

    def disc(self, x: float, y: float, radius: float, colour: str, opacity: float = 1) -> None:
        self.fill(oval(x, y, radius), colour, opacity)

    def fade(self, top: float, bottom: float, upper: str, lower: str) -> str:
        """A colour that changes from one height to another."""
        name = f"fade{len(self.elements)}"
        self.elements.append(
            f"<defs><linearGradient id='{name}' gradientUnits='userSpaceOnUse' x1='0' x2='0' "
            f"y1='{top:g}' y2='{bottom:g}'><stop offset='0' stop-color='{upper}'/>"
            f"<stop offset='1' stop-color='{lower}'/></linearGradient></defs>"
        )
        return f"url(#{name})"

    @contextmanager
    def thing(self, name: str, x: float, y: float, scale: float = 1) -> Iterator[None]:
        """Paint something nameable about its own origin, and record it for the checks."""
        first = len(self.elements)
        self.elements.append(f"<g transform='translate({x:.5g} {y:.5g}) scale({scale:.3g})'>")
        yield
        self.elements.append("</g>")
        self.sights.append(Sight(name, (x, y), "".join(self.elements[first:])))

    def mirror(self, width: float) -> None:
        """Turns all that has been painted left for right."""
        opening = f"<g transform='matrix(-1 0 0 1 {width:g} 0)'>"
        self.elements = [opening, *self.elements, "</g>"]
        self.sights = [
            Sight(name, (width - x, y), f"{opening}{markup}</g>")
            for name, (x, y), markup in self.sights
        ]

    def scatter(self, count: int, left: int, top: int, right: int, bottom: int) -> list[Point]:
        return [
            (self.rng.randint(left, right), self.rng.randint(top, bottom)) for _ in range(count)
        ]


def _faded(opacity: float) -> str:
    return "" if opacity == 1 else f" opacity='{opacity:g}'"
