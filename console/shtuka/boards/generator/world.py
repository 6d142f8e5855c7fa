"""What an author writes to make a board."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Literal

from shtuka.boards.builtin.layout import CELL
from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.event import Event
from shtuka.boards.generator.geometry import Box, Point

COLUMNS = "ABCDEFGHJKLM"
ROWS = 8
BOARD = Box(0, 0, len(COLUMNS) * CELL, ROWS * CELL)
CELLS = {
    f"{letter}{row + 1}": Box(column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL)
    for row in range(ROWS)
    for column, letter in enumerate(COLUMNS)
}


def cell_at(point: Point) -> str:
    """The nearest cell, for a point off the board."""
    column = min(max(int(point[0] // CELL), 0), len(COLUMNS) - 1)
    row = min(max(int(point[1] // CELL), 0), ROWS - 1)
    return f"{COLUMNS[column]}{row + 1}"


class Ground(Enum):
    AIR = auto()
    LAND = auto()
    WATER = auto()


@dataclass(frozen=True)
class Spot:
    """An event and how it sits in its cell. What is left out is chosen at random."""

    event: Event
    ground: Ground
    foot: float | None = None
    """How far below the top of the cell it stands, such as on a roof or a road."""
    across: float | None = None
    """From 0, hard against the left of the cell, to 1, against the right."""
    size: float | None = None
    """Its longer side in board units, if there is room."""
    tilt: float = 0
    facing: Literal["left", "right"] | None = None


air = partial(Spot, ground=Ground.AIR)
land = partial(Spot, ground=Ground.LAND)
water = partial(Spot, ground=Ground.WATER)


@dataclass(frozen=True)
class World:
    key: str
    number: int
    titles: Mapping[str, str]
    paint_scenery: Callable[[Canvas], None]
    spots: Mapping[str, Spot]
    """By cell."""
