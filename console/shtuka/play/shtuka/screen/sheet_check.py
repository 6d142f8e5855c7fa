"""Two figures of an edition, to compare with a sheet."""

from shtuka.art.emoji import CREDIT
from shtuka.play.shtuka.screen.board import draw_closeup
from shtuka.play.shtuka.views import SheetCheckPage
from shtuka.screen.kit.box import Box
from shtuka.screen.kit.canvas import Canvas
from shtuka.screen.kit.theme import CREAM, GAP, INK, LILAC, MARGIN, SUN
from shtuka.screen.kit.widgets import title_bar

_NAME_WIDTH = 92


def draw_sheet_check(canvas: Canvas, area: Box, page: SheetCheckPage) -> None:
    canvas.backdrop()
    area = area.inset(MARGIN + 4, GAP)
    title_bar(canvas, area.take_top(90 if canvas.portrait else 56, GAP), page.icon, page.question)
    canvas.text(area.take_bottom(14, 2), CREDIT, 9, LILAC)
    canvas.text(area.take_bottom(56 if canvas.portrait else 32, GAP), page.title, 24, CREAM)
    places = (area.rows if canvas.portrait else area.columns)(len(page.cells), 16)
    for (name, picture), place in zip(page.cells, places, strict=True):
        side = min(place.height - GAP, place.width - _NAME_WIDTH)
        inside = canvas.slab(place.centred(side + _NAME_WIDTH, side + GAP), CREAM, 18).inset(GAP)
        tag = inside.take_left(_NAME_WIDTH - GAP, GAP)
        canvas.text(canvas.slab(tag.centred(tag.width, 68), SUN, 16), name, 44, INK, lines=1)
        draw_closeup(canvas, inside, picture)
