"""The page for drawing on the console, and the drawings beside the answer."""

from collections.abc import Sequence

from shtuka.engine.views import Countdown, SheetView
from shtuka.play.shtuka.screen.board import draw_closeup
from shtuka.play.shtuka.screen.card import draw_descriptions
from shtuka.play.shtuka.screen.status import draw_aside
from shtuka.play.shtuka.views import Card, Turn
from shtuka.screen.kit.box import Box
from shtuka.screen.kit.canvas import Canvas
from shtuka.screen.kit.sketches import TOOLS_WIDTH, draw_sheet, draw_tools
from shtuka.screen.kit.theme import GAP, INK, SUN

_STRIP = 250


def draw_pad(
    canvas: Canvas, area: Box, sheet: SheetView, turn: Turn, countdown: Countdown | None
) -> Box:
    """The sheet as large as it can be, with the status beside it. Returns the room for words."""
    area = area.inset(GAP)
    tools = TOOLS_WIDTH if sheet.editable else 0
    take = area.take_top if canvas.portrait else area.take_left
    longest = (area.height if canvas.portrait else area.width) - tools - _STRIP
    draw_sheet(canvas, take(min(area.side, longest), 6), sheet)
    if tools:
        draw_tools(canvas, take(tools, GAP), sheet)
    draw_aside(canvas, area, turn, countdown)
    return area


def draw_gallery(canvas: Canvas, box: Box, card: Card, sheets: Sequence[SheetView]) -> None:
    caption = box.take_bottom(44, 4)
    if card.cell:
        tag = canvas.slab(caption.take_left(74, GAP), SUN, 12, 3)
        canvas.text(tag.inset(4, 0), card.cell, 34, INK, lines=1)
    if card.description:
        draw_descriptions(canvas, caption, card.descriptions, 26)
    places = box.pack(len(sheets) + bool(card.picture), box.side, 6)
    if card.picture:
        draw_closeup(canvas, places.pop(0), card.picture)
    for sheet, place in zip(sheets, places, strict=True):
        draw_sheet(canvas, place, sheet, signed=True)
