"""A drawing, and the tools to make one."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from shtuka.engine.views import SheetView
from shtuka.screen.kit import shapes
from shtuka.screen.kit.box import Box
from shtuka.screen.kit.canvas import Canvas
from shtuka.screen.kit.frame import Paper, PenTool, Size, Tool
from shtuka.screen.kit.theme import CREAM, INK, SUN, WHITE
from shtuka.screen.kit.widgets import medallion, sign, token
from shtuka.sketch.sheet import COLOURS, PEN_WIDTH, SIDE, Stroke

TOOLS_WIDTH = 54


def drawn_on(canvas: Canvas, sheets: Sequence[SheetView | None]) -> list[SheetView]:
    return [sheet for sheet in sheets if sheet and canvas.frame.sketches.visible(sheet.key)]


def draw_sheet(canvas: Canvas, box: Box, sheet: SheetView, *, signed: bool = False) -> None:
    box, strokes = box.square(), canvas.frame.sketches.visible(sheet.key)
    canvas.slab(box, INK, 6, 0)
    paper = box.inset(2)
    # Apart, so that only the stroke which is growing is painted again.
    canvas.place(paper, _paint_paper, strokes[:-1])
    if strokes:
        canvas.place(paper, _paint_stroke, strokes[-1], keep=False)
    if sheet.editable:
        canvas.control(paper, Paper(sheet.key, canvas.pixels(paper)))
    if signed:
        side = min(40, box.side * 0.32)
        token(
            canvas, Box(box.right - side * 0.9, box.bottom - side * 0.9, side, side), sheet.artist
        )


def draw_tools(canvas: Canvas, box: Box, sheet: SheetView) -> None:
    count = len(COLOURS) + len(Tool)
    places = box.rows(count, 3) if box.height > box.width else box.columns(count, 3)
    for tool, place in zip([*range(len(COLOURS)), *Tool], places, strict=True):
        canvas.control(place, PenTool(sheet.key, tool))
        if isinstance(tool, Tool):
            medallion(canvas, place.square(0.94), "↩" if tool is Tool.UNDO else "🗑")
            continue
        chosen = tool == canvas.frame.pen_colour
        canvas.place(place.square(0.94), shapes.disc, SUN if chosen else CREAM)
        if chosen:
            sign(canvas, place.square(0.76), "yes", COLOURS[tool], WHITE)
        else:
            canvas.place(place.square(0.76), shapes.disc, COLOURS[tool])


def _paint_paper(size: Size, strokes: tuple[Stroke, ...]) -> pygame.Surface:
    paper = pygame.Surface(size)
    paper.fill(WHITE)
    for stroke in strokes:
        _trace(paper, stroke)
    return paper


def _paint_stroke(size: Size, stroke: Stroke) -> pygame.Surface:
    layer = pygame.Surface(size, pygame.SRCALPHA)
    layer.fill((*COLOURS[stroke.colour], 0))
    _trace(layer, stroke)
    return layer


def _trace(surface: pygame.Surface, stroke: Stroke) -> None:
    scale, colour, flat = surface.width / SIDE, COLOURS[stroke.colour], stroke.points()
    radius = max(1.0, PEN_WIDTH * scale / 2)
    points = [pygame.Vector2(x, y) * scale for x, y in zip(flat[::2], flat[1::2], strict=True)]
    # pygame's own thick lines grow thin on a diagonal.
    for start, end in pairwise(points):
        if start != end:
            side = (end - start).rotate(90).normalize() * (radius - 0.5)
            pygame.draw.polygon(
                surface, colour, (start + side, end + side, end - side, start - side)
            )
    for point in points:
        pygame.draw.aacircle(surface, colour, point, radius)
