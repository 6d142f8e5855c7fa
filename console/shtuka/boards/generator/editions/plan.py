"""What an author writes so that a world can have editions: where things go, and with what."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.editions.hideouts import Hideout
from shtuka.boards.generator.event import Event
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.geometry import Box, Point
from shtuka.boards.generator.shapes import alone
from shtuka.boards.generator.world import BOARD, Ground

Polygon: TypeAlias = Sequence[Point]


def points(text: str) -> Polygon:
    """Such as "0,0 80,10 40,60"."""
    pairs = (pair.split(",") for pair in text.split())
    return [(float(x), float(y)) for x, y in pairs]


def area(left: float, top: float, right: float, bottom: float) -> Polygon:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def ledge(left: float, right: float, y: float) -> Polygon:
    """A floor, shelf or roof that is seen edge on."""
    return area(left, y - 1, right, y + 1)


@dataclass(frozen=True, eq=False)
class Recipe:
    """A shape of event, and the figures that suit it. Any actor may go with any of the objects."""

    shape: Callable[..., Event]
    actors: Sequence[Figure]
    objects: Sequence[Figure] = ()
    hats: bool = False
    """Whether an actor may wear one: the picture shows its head, and the words still read well."""
    mirrors: bool = True
    """False if the picture has letters."""
    tilts: bool = True
    """In the air. False for what is fixed to a wall."""

    @property
    def variety(self) -> float:
        """Grows with the number of different events, but slowly."""
        events = len(self.actors) * max(1, len(self.objects)) * (3 if self.hats else 1)
        return math.sqrt(min(events, 80))


@dataclass(frozen=True)
class Nook:
    """A place where a figure looks out from behind something in the painted scenery."""

    behind: str
    """The name given to `Canvas.thing`."""
    at: Point
    """On the thing's edge, where the figure comes out."""
    side: Literal["top", "left", "right"] = "top"
    size: float = 30

    def mirrored(self) -> "Nook":
        flipped = replace(self, at=mirrored(self.at))
        if self.side == "top":
            return flipped
        return replace(flipped, side="right" if self.side == "left" else "left")


@dataclass(frozen=True, eq=False)
class Zone:
    name: str
    ground: Ground
    areas: Sequence[Polygon]
    """Where feet may stand or a hull may float. In the air, where a picture's middle may be."""
    recipes: Sequence[Recipe]
    bystanders: Sequence[Figure]
    """Who is at home here with nothing to do. """
    hideouts: Sequence[Hideout] = ()
    nooks: Sequence[Nook] = ()
    hiders: Sequence[Figure] = ()
    """Who uses the hideouts and nooks, if not the bystanders."""
    giants: Sequence[Figure] = ()
    """Bystanders that may be larger than a cell."""

    @cached_property
    def boxes(self) -> list[Box]:
        return [Box.around(polygon) for polygon in self.areas]

    @cached_property
    def idling(self) -> Recipe:
        return Recipe(alone.idle, self.bystanders, hats=True)

    @cached_property
    def peeking(self) -> list[Figure]:
        return [each for each in self.hiders or self.bystanders if each.can_peek]

    @cached_property
    def hiding(self) -> list[Recipe]:
        return [Recipe(each.shape, self.peeking, hats=True, tilts=False) for each in self.hideouts]

    def offers(self, recipe: Recipe) -> bool:
        return recipe is self.idling or recipe in self.recipes or recipe in self.hiding

    def mirrored(self) -> "Zone":
        areas = [[mirrored(point) for point in polygon] for polygon in self.areas]
        return replace(self, areas=areas, nooks=[nook.mirrored() for nook in self.nooks])


@dataclass(frozen=True)
class Procession:
    """A file of small bystanders that crosses several cells."""

    figures: Sequence[Figure]
    """An edition takes one."""
    ground: Ground
    route: Sequence[Point]

    def mirrored(self) -> "Procession":
        return replace(self, route=[mirrored(point) for point in self.route])


@dataclass(frozen=True)
class Plan:
    paint_scenery: Callable[[Canvas], None]
    zones: Sequence[Zone]
    """They may overlap, as a room's air does its floor."""
    hats: Sequence[Figure]
    processions: Sequence[Procession]

    def mirrored(self) -> "Plan":
        def paint_mirrored(canvas: Canvas) -> None:
            self.paint_scenery(canvas)
            canvas.mirror(BOARD.right)

        zones = [zone.mirrored() for zone in self.zones]
        return Plan(paint_mirrored, zones, self.hats, [one.mirrored() for one in self.processions])


def mirrored(point: Point) -> Point:
    return BOARD.right - point[0], point[1]
