"""One frame, described but not yet painted. Rectangles are pixels, before any rotation."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

import pygame

from shtuka.engine.input.inputs import Key
from shtuka.engine.input.targets import Target
from shtuka.screen.kit.wide import WideLayout
from shtuka.screen.pictures import Pictures
from shtuka.sketch.book import Sketchbook
from shtuka.value import Value

Size = tuple[int, int]
Area = tuple[int, int, int, int]
Paint = Callable[..., pygame.Surface]


class Art(NamedTuple):
    """The recipe for a picture, `paint(size, *details)`, which is also its cache key."""

    paint: Paint
    size: Size
    details: tuple[Hashable, ...]


class Sprite(NamedTuple):
    art: Art
    position: tuple[int, int]
    clip: Area
    opacity: int
    keep: bool
    """False for art that is not worth a place in the cache."""

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(self.position, self.art.size).clip(self.clip)


class Seat(Value):
    number: int


class Stand(Value):
    lifts: bool
    """False puts the Shtuka back."""


class Paper(Value):
    """A drawing that takes strokes. Neither it nor its tools are sent to the engine."""

    sheet: str
    area: Area


class Tool(StrEnum):
    UNDO = auto()
    CLEAR = auto()


class PenTool(Value):
    sheet: str
    tool: Tool | int
    """Or the number of a colour."""


Control = Key | Seat | Stand | Target | Paper | PenTool


class PlacedText(NamedTuple):
    text: str
    area: Area
    """The area that the letters cover."""
    room: Area
    """The area that they had to fit."""
    size: float
    """In design units."""
    shortened: bool


@dataclass
class Frame:
    now: float
    since: float
    pictures: Pictures
    held: frozenset[Control] = frozenset()
    wide: WideLayout | None = None
    """For pages that fill the window. The others need it to order such a page's picture."""
    sketches: Sketchbook = field(default_factory=Sketchbook)
    pen_colour: int = 0
    sprites: list[Sprite] = field(default_factory=list)
    controls: list[tuple[Area, Control]] = field(default_factory=list)
    texts: list[PlacedText] = field(default_factory=list)
    stale_at: float = math.inf
    """When the same view will next look different."""

    def control_at(self, point: tuple[float, float]) -> Control | None:
        for area, control in reversed(self.controls):
            if pygame.Rect(area).collidepoint(point):
                return control
        return None
