"""Draws a layout at any size, in the calling process. Needs no display."""

import io
import math

import pygame

from shtuka.boards.builtin.layout import CELL, Frame, Layout, Sticker
from shtuka.boards.drawing.markup import parts_markup

_GRID_COLOUR = (51, 40, 63, 70)
_GRID_WIDTH = 0.6
_UNDER_WATER = (255, 255, 255, 60)


def draw_board(layout: Layout, size: tuple[int, int]) -> pygame.Surface:
    """The grid area, without rulers."""
    width, height = layout.size
    scale = (size[0] / width, size[1] / height)
    board = _scenery(layout, pygame.Rect((0, 0), size), scale)
    _rule_grid(board, layout)
    for extra in layout.extras:
        _stick(board, extra, extra.frame, scale)
    for vignette in layout.vignettes:
        _stick(board, vignette, (*layout.corner(vignette.cell), CELL), scale)
    return board


def draw_closeup(layout: Layout, cell: str, size: int) -> pygame.Surface:
    """A cell's fragment on its own scenery, with no bystander to be taken for it."""
    vignette = next((each for each in layout.vignettes if each.cell == cell), None)
    left, top, side = layout.frame(vignette) if vignette else (*layout.corner(cell), CELL)
    window = pygame.Rect(left * size // side, top * size // side, size, size)
    scale = (size / side, size / side)
    closeup = _scenery(layout, window, scale)
    if vignette:
        closeup.blit(draw_sticker(vignette, window, scale))
    return closeup


def _stick(
    board: pygame.Surface, sticker: Sticker, frame: Frame, scale: tuple[float, float]
) -> None:
    left, top, side = frame
    window = pygame.Rect(
        math.floor(left * scale[0]),
        math.floor(top * scale[1]),
        math.ceil(side * scale[0]) + 1,
        math.ceil(side * scale[1]) + 1,
    )
    board.blit(draw_sticker(sticker, window, scale), window)


def draw_sticker(
    sticker: Sticker, window: pygame.Rect, scale: tuple[float, float]
) -> pygame.Surface:
    """On a clear ground, less whatever the scenery hides."""
    picture = _whole(sticker, window, scale)
    if sticker.behind:
        cover = rasterise(sticker.behind, window, scale)
        cover.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(cover, special_flags=pygame.BLEND_RGBA_SUB)
    return picture


def _whole(sticker: Sticker, window: pygame.Rect, scale: tuple[float, float]) -> pygame.Surface:
    figures = parts_markup(sticker.parts)
    if sticker.waterline is None:
        return rasterise(sticker.under + figures + sticker.over, window, scale)
    afloat = rasterise(figures, window, scale)
    surface = round(sticker.waterline * scale[1]) - window.top
    afloat.fill(_UNDER_WATER, (0, surface, *window.size), pygame.BLEND_RGBA_MULT)
    picture = rasterise(sticker.under, window, scale)
    picture.blit(afloat)
    picture.blit(rasterise(sticker.over, window, scale))
    return picture


def rasterise(markup: str, window: pygame.Rect, scale: tuple[float, float]) -> pygame.Surface:
    """The pixels in `window` of some SVG, at `scale` pixels to the board unit."""
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{window.w}" height="{window.h}" '
        f'viewBox="0 0 {window.w} {window.h}">'
        f'<g transform="matrix({scale[0]} 0 0 {scale[1]} {-window.x} {-window.y})">'
        f"{markup}</g></svg>"
    )
    return pygame.image.load(io.BytesIO(document.encode()), "picture.svg")


def _scenery(layout: Layout, window: pygame.Rect, scale: tuple[float, float]) -> pygame.Surface:
    # The paper is part of the SVG, since a second surface would take 15 MB for a phone's board.
    width, height = layout.size
    paper = (
        f'<rect x="{-width}" y="{-height}" width="{3 * width}" height="{3 * height}" fill="#fff"/>'
    )
    return rasterise("".join((paper, *layout.scenery)), window, scale)


def _rule_grid(board: pygame.Surface, layout: Layout) -> None:
    width, height = board.get_size()
    exact = _GRID_WIDTH * width / layout.size[0]
    thickness = max(1, round(exact))
    # On a thumbnail a whole pixel is too heavy a line, so it fades instead.
    colour = (*_GRID_COLOUR[:3], round(_GRID_COLOUR[3] * min(1, exact * 2)))
    upright = pygame.Surface((thickness, height), pygame.SRCALPHA)
    level = pygame.Surface((width, thickness), pygame.SRCALPHA)
    upright.fill(colour)
    level.fill(colour)
    for column in range(1, len(layout.columns)):
        board.blit(upright, (round(column * width / len(layout.columns) - thickness / 2), 0))
    for row in range(1, layout.rows):
        board.blit(level, (0, round(row * height / layout.rows - thickness / 2)))
