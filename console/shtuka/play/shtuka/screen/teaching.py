"""The offer of a taught game, and the introduction of each method."""

import pygame

from shtuka.play.shtuka.screen.figures import draw_sign_strip
from shtuka.play.shtuka.teaching.views import Example, IntroductionPage
from shtuka.screen.kit import shapes
from shtuka.screen.kit.box import Box
from shtuka.screen.kit.canvas import Align, Canvas
from shtuka.screen.kit.frame import Size
from shtuka.screen.kit.theme import (
    BLUE,
    CREAM,
    GAP,
    INK,
    MARGIN,
    SAND,
    SOFT_INK,
    SUN,
    WHITE,
    tint,
)
from shtuka.screen.kit.widgets import badge, medallion
from shtuka.translations import _

_SNAIL = (
    "M60 62a5 5 0 1 1 6-8a12 12 0 1 1-19-6a21 21 0 0 1 36 16q0 14-14 18"
    "M94 84H30Q14 84 14 62V48q0-9 10-9t10 9V62q1 10 12 12"
    "M13 35L9 16l9 8l6-12l6 12l9-8l-4 19zM21 50v1M28 50v1"
)


def draw_introduction(canvas: Canvas, area: Box, page: IntroductionPage) -> None:
    canvas.backdrop()
    area = area.inset(MARGIN + 2, GAP)
    _heading(canvas, area, page)
    with canvas.entering(4):
        if page.notes:
            height = 66 * len(page.notes) if canvas.portrait else 56 + 12 * len(page.notes)
            _notes(canvas, area.take_bottom(height, GAP), page.notes)
        elif page.method.signs:
            draw_sign_strip(canvas, area, page.method.signs)
    card = area.take_top(170, GAP) if canvas.portrait else area.take_left(250, GAP)
    with canvas.entering(1):
        _card(canvas, card, page.example)
    with canvas.entering(2):
        _moves(canvas, area, page.example)


def _heading(canvas: Canvas, area: Box, page: IntroductionPage) -> None:
    header = area.take_top(56 if canvas.portrait else 72, GAP)
    medallion(canvas, header.take_left(header.height, 12).square(0.96), page.method.icon)
    badge(canvas, header.take_right(70, GAP).centred(70, 32), f"{page.number} / {page.count}", SAND)
    if canvas.portrait:
        name, rule = header, area.take_top(72, GAP)
    else:
        name, rule = header.take_left(172, GAP), header
    canvas.text(name, page.method.name, 38, align=Align.START, lines=1, shadow=True)
    canvas.text(rule, page.method.reminder, 24, SUN)


def _card(canvas: Canvas, box: Box, example: Example) -> None:
    inside = canvas.slab(box, CREAM, 20, 6).inset(10, 6)
    if canvas.portrait:
        picture = inside.take_left(inside.height, GAP)
        label = inside.take_top(30)
    else:
        label = inside.take_top(22, 2)
        picture = inside.take_top(inside.height - 50, 2)
    canvas.text(label, _("If the card says…"), 17, SOFT_INK, lines=1)
    picture = canvas.slab(picture.square(), tint(BLUE, 0.6), 14, 0)
    canvas.icon(picture.spot(0.54, 0.62, picture.side * 0.68), example.subject)
    canvas.icon(picture.spot(*example.prop_at, picture.side * 0.42), example.prop)
    canvas.text(inside, example.description, 24, INK)


def _moves(canvas: Canvas, box: Box, example: Example) -> None:
    inside = canvas.slab(box, CREAM, 20, 6).inset(14, 8)
    if example.sketch:
        side = min(inside.height, inside.width * 0.45)
        paper = canvas.slab(inside.take_left(side, 12).square(), WHITE, 10, 0)
        canvas.place(paper.square(0.92), _sketch)
    rows = inside.rows(len(example.moves), 4)
    room = Box(0, 0, rows[0].width - 52, rows[0].height)
    size = canvas.fitting_size(room, [text for _icon, text in example.moves], 28)
    for (icon, text), row in zip(example.moves, rows, strict=True):
        canvas.icon(row.take_left(42, 10), icon)
        canvas.text(row, text, size, INK, align=Align.START)


def _notes(canvas: Canvas, box: Box, notes: tuple[tuple[str, str], ...]) -> None:
    places = box.rows(len(notes), 6) if canvas.portrait else box.columns(len(notes), GAP)
    room = Box(0, 0, places[0].width - 58, places[0].height - 6)
    size = canvas.fitting_size(room, [text for _icon, text in notes], 21)
    for (icon, text), place in zip(notes, places, strict=True):
        inside = canvas.well(place).inset(GAP, 3)
        canvas.icon(inside.take_left(34, GAP), icon)
        canvas.text(inside, text, size, align=Align.START)


def _sketch(size: Size) -> pygame.Surface:
    stroke = f'stroke="{shapes.rgb(SOFT_INK)}" stroke-width="3" {shapes.ROUND_STROKE}'
    return shapes.svg(size, f'<path d="{_SNAIL}" {stroke}/>', (100, 100))
