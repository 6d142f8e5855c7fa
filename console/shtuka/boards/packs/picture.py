"""Draws a stored picture, or one of its cells."""

import io
import math
from pathlib import Path

from PIL import Image, ImageOps

from shtuka.boards.source import Grid

_BARS = (52, 22, 62)


def draw_part(file: Path, size: tuple[int, int], cell: str | None) -> Image.Image | None:
    """A stored picture, or one cell of it, at `size`. None if it cannot be had."""
    try:
        with Image.open(file, formats=["JPEG"]) as picture:
            columns, rows = picture.info["comment"].decode().split()
            grid = Grid(columns, int(rows))
            if cell is not None:
                return _closeup(picture, grid, cell, size)
            picture.draft("RGB", size)
            return _ruled(picture.resize(size, Image.Resampling.LANCZOS), grid)
    except (OSError, KeyError, ValueError, ZeroDivisionError, Image.DecompressionBombError):
        return None


def reduced(file: Path, side: int) -> bytes | None:
    """A small JPEG of a stored picture. None if it cannot be had."""
    try:
        with Image.open(file, formats=["JPEG"]) as picture:
            picture.thumbnail((side, side), reducing_gap=1)
            picture.save(small := io.BytesIO(), "JPEG")
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return small.getvalue()


def _ruled(picture: Image.Image, grid: Grid) -> Image.Image:
    """A light line beside a dark one shows on any picture."""
    width, height = picture.size
    columns, rows = len(grid.columns), grid.rows
    thickness = math.ceil(min(width / columns, height / rows) / 100)
    for colour, shift in (("white", 0), ("black", -thickness)):
        lines = Image.new("L", picture.size)
        for left in (width * column // columns + shift for column in range(1, columns)):
            lines.paste(100, (left, 0, left + thickness, height))
        for top in (height * row // rows + shift for row in range(1, rows)):
            lines.paste(100, (0, top, width, top + thickness))
        picture.paste(colour, mask=lines)
    return picture


def _closeup(
    picture: Image.Image, grid: Grid, cell: str, size: tuple[int, int]
) -> Image.Image | None:
    """The whole cell and nothing else, with dark bars if it is not square."""
    column, row = grid.columns.index(cell[:1]), int(cell[1:]) - 1
    if not 0 <= row < grid.rows:
        return None
    width, height = picture.width // len(grid.columns), picture.height // grid.rows
    part = picture.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
    return ImageOps.pad(part, size, Image.Resampling.LANCZOS, color=_BARS)
