"""The keypad for an edition's number."""

from shtuka.play.shtuka.views import NumberPage
from shtuka.screen.kit import menus
from shtuka.screen.kit.box import Box
from shtuka.screen.kit.canvas import Align, Canvas
from shtuka.screen.kit.theme import BLUE, CREAM, GAP, INK, MARGIN, RED, SAND, SOFT_INK
from shtuka.screen.kit.widgets import labelled, title_bar


def draw_number(canvas: Canvas, area: Box, page: NumberPage) -> None:
    canvas.backdrop()
    area = area.inset(MARGIN + 4, GAP)
    title_bar(canvas, area.take_top(90 if canvas.portrait else 56, 12), page.icon, page.title)
    area = area.centred(area.width, 560)
    _field(canvas, area.take_top(min(110, area.height * 0.3), 16), page)
    *digits, delete, done = page.menu.items
    area = area.inset(0, 4)
    if canvas.portrait:
        *places, erase, zero, last = area.grid(3, 4, 12)
        places.append(zero)
    else:
        erase, last = area.take_right(170, 12).rows(2, 12)
        places = area.grid(5, 2, 12)
    for index, (item, place) in enumerate(zip(digits, places, strict=True)):
        with canvas.entering(index / 3):
            inside = menus.button(canvas, place, item, index == page.menu.cursor)
            canvas.text(inside, item.label, 56, INK, lines=1)
    for item, place, colour in ((delete, erase, CREAM), (done, last, BLUE)):
        inside = menus.button(
            canvas, place, item, item == page.menu.items[page.menu.cursor], colour
        )
        labelled(canvas, inside.inset(8), item.icon, item.label, 26, INK)


def _field(canvas: Canvas, box: Box, page: NumberPage) -> None:
    inside = canvas.slab(box.centred(520, box.height), CREAM, 22).inset(18, 10)
    slots = inside.take_right(inside.width * 0.58, 12).columns(page.places, GAP)
    canvas.text(inside, page.label, 38, SOFT_INK, align=Align.START, lines=1)
    for index, slot in enumerate(slots):
        canvas.slab(slot, SAND, 12, 0)
        if index < len(page.digits):
            canvas.text(slot, page.digits[index], 56, INK, lines=1)
        elif index == len(page.digits):
            canvas.slab(slot.centred(5, slot.height * 0.6), RED, 2, 0)
