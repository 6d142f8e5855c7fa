"""A board as frozen data, from which every size is drawn.

Positions are in board units: a cell is `CELL` units a side, and y runs downward.
"""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

import msgspec

from shtuka.boards.source import Method

CELL = 100
FOLDER = Path(__file__).parent / "layouts"

Matrix: TypeAlias = tuple[float, float, float, float, float, float]
"""As in SVG's `matrix()`. It never stretches or skews, so outlines keep an even width."""
Edge: TypeAlias = Literal["outline", "halo", "none"]
"""An outlined part has a halo too."""
_Position: TypeAlias = Annotated[int, msgspec.Meta(ge=-CELL, le=100 * CELL)]
Frame: TypeAlias = tuple[_Position, _Position, Annotated[int, msgspec.Meta(ge=1, le=3 * CELL)]]
"""The left, top and side of a square that holds a picture."""
Fact: TypeAlias = tuple[str, ...]
"""A subject, what it does and to what: ("crab", "juggling", "apple"), or only ("crab",)."""


class Emoji(msgspec.Struct, frozen=True, tag="emoji", omit_defaults=True):
    emoji: str
    matrix: Matrix
    edge: Edge = "outline"


class Patch(msgspec.Struct, frozen=True, tag="patch", omit_defaults=True):
    """A filled SVG path."""

    path: str
    colour: str
    matrix: Matrix
    edge: Edge = "outline"
    opacity: float = 1


class Line(msgspec.Struct, frozen=True, tag="line", omit_defaults=True):
    """A stroked SVG path."""

    path: str
    colour: str
    width: float
    matrix: Matrix
    edge: Edge = "outline"


Part: TypeAlias = Emoji | Patch | Line


class Sticker(msgspec.Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A picture on the scenery."""

    shows: tuple[Fact, ...]
    """All that a guesser could fairly say of it."""
    parts: tuple[Part, ...]
    """From back to front."""
    under: str = ""
    """SVG drawn before the parts, such as a shadow."""
    over: str = ""
    """SVG drawn after the parts, such as foam."""
    waterline: float | None = None
    """Below this height the parts show only faintly."""
    behind: str = ""
    """SVG of a piece of the scenery that stands in front, and hides part of it."""


class Extra(Sticker, frozen=True, omit_defaults=True, kw_only=True):
    """A bystander or a decoy, which is no task."""

    frame: Frame


class Vignette(Sticker, frozen=True, omit_defaults=True, kw_only=True):
    """One fragment: a picture that is a task."""

    cell: str
    descriptions: dict[str, str]
    method: Method
    animate: bool
    says: tuple[Fact, ...]
    """What the descriptions claim, the main event first."""
    frame: Frame | None = None
    """Without one, it has its cell."""


class Heading(msgspec.Struct, frozen=True):
    format: Literal[1]
    key: str
    number: int
    titles: dict[str, str]
    columns: str
    rows: int

    @property
    def cells(self) -> list[str]:
        return [f"{column}{row + 1}" for row in range(self.rows) for column in self.columns]

    @property
    def size(self) -> tuple[int, int]:
        return len(self.columns) * CELL, self.rows * CELL

    def corner(self, cell: str) -> tuple[int, int]:
        """The top left of a cell."""
        row, column = divmod(self.cells.index(cell), len(self.columns))
        return column * CELL, row * CELL


class Layout(Heading, frozen=True, omit_defaults=True):
    scenery: tuple[str, ...]
    """SVG elements, from back to front."""
    scenery_shows: dict[str, tuple[Fact, ...]]
    """By cell."""
    vignettes: tuple[Vignette, ...]
    extras: tuple[Extra, ...] = ()

    def frame(self, vignette: Vignette) -> Frame:
        return vignette.frame or (*self.corner(vignette.cell), CELL)


def layout_files() -> dict[str, Path]:
    """By board key."""
    return {path.stem: path for path in FOLDER.glob("*.json")}


def load_headings() -> list[Heading]:
    headings = (
        msgspec.json.decode(path.read_bytes(), type=Heading) for path in layout_files().values()
    )
    return sorted(headings, key=lambda heading: heading.number)


@lru_cache(maxsize=1)
def load_layout(key: str) -> Layout:
    """Raises KeyError for a board that is not built in."""
    return msgspec.json.decode(layout_files()[key].read_bytes(), type=Layout)
