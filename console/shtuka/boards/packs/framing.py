"""The part of a picture that is a board, and which way up it stands."""

from typing import Annotated

import msgspec
from msgspec import Meta

WHOLE = 10_000
"""A picture's width, and its height. Whole numbers put a spot in the same cell in any language."""

_Place = Annotated[int, Meta(ge=0, le=WHOLE)]
Spot = tuple[_Place, _Place]
"""Across and down the picture, before it is cropped or turned."""


class Frame(msgspec.Struct, frozen=True):
    left: _Place = 0
    top: _Place = 0
    right: _Place = WHOLE
    bottom: _Place = WHOLE
    turns: Annotated[int, Meta(ge=0, le=3)] = 0
    """Quarters, clockwise, made after the cropping."""

    def __post_init__(self) -> None:
        if self.left >= self.right or self.top >= self.bottom:
            raise ValueError("the frame is empty")

    def box(self, size: tuple[int, int]) -> tuple[int, int, int, int]:
        """In the pixels of a picture of this size."""
        width, height = size
        edges = self.left * width, self.top * height, self.right * width, self.bottom * height
        left, top, right, bottom = (round(edge / WHOLE) for edge in edges)
        return left, top, right, bottom

    def cell_at(self, spot: Spot, columns: int, rows: int) -> tuple[int, int] | None:
        """The column and the row, counting from 0. None if the spot is cropped away."""
        x, y = spot[0] - self.left, spot[1] - self.top
        width, height = self.right - self.left, self.bottom - self.top
        if not (0 <= x <= width and 0 <= y <= height):
            return None
        for _turn in range(self.turns):
            x, y, width, height = height - y, x, height, width
        return min(columns - 1, x * columns // width), min(rows - 1, y * rows // height)
