"""The QR code that phones join by."""

import pygame

from shtuka.engine.phones.pairing_scene import PhonesPage
from shtuka.screen.kit.box import Box
from shtuka.screen.kit.canvas import Align, Canvas
from shtuka.screen.kit.frame import Size
from shtuka.screen.kit.theme import CREAM, GAP, GREEN, INK, LILAC, MARGIN, SOFT_INK, SUN
from shtuka.screen.kit.widgets import medallion, token

QUIET_ZONE = 4


def draw_phones(canvas: Canvas, area: Box, page: PhonesPage) -> None:
    canvas.backdrop()
    area = area.inset(MARGIN + 4)
    if canvas.portrait:
        code = area.take_top(area.width * 0.8, GAP).square()
    else:
        code = area.take_left(min(area.height, area.width * 0.48), 2 * GAP).square()
    if page.qr:
        canvas.place(code, qr_code, page.qr)
    else:
        medallion(canvas, code.square(0.6), "📱")
    if page.players:
        row = area.take_bottom(84 if len(page.players) > 8 else 56, GAP)
        for (face, has_phone), place in zip(
            page.players, row.pack(len(page.players), 66, 6), strict=True
        ):
            token(canvas, place, face)
            if has_phone:
                medallion(canvas, place.spot(0.8, 0.8, place.side * 0.5), "📱", GREEN)
    if page.addresses:
        _invitation(canvas, area, page)
        return
    canvas.text(area.take_top(area.height * (0.3 if page.badge else 0.45)), page.headline, 44, SUN)
    if page.badge:
        medallion(canvas, area.take_top(area.height * 0.62).square(), page.badge)
    canvas.text(area, page.text, 28, CREAM)


def _invitation(canvas: Canvas, area: Box, page: PhonesPage) -> None:
    canvas.text(area.take_top(area.height * 0.18, 2), page.headline, 44, SUN)
    canvas.text(area.take_top(area.height * 0.2, 4), page.text, 20, CREAM)
    canvas.text(area.take_bottom(area.height * 0.34, 4), page.tip, 17, LILAC)
    rows = area.rows(len(page.addresses), 4, tallest=64)
    for (icon, label, address), row in zip(page.addresses, rows, strict=True):
        inside = canvas.slab(row, CREAM, 14, 0).inset(6, 2)
        canvas.icon(inside.take_left(30, 4), icon)
        canvas.text(inside.take_left(56, 4), label, 15, SOFT_INK, align=Align.START)
        canvas.text(inside, address, 26, INK, lines=1)


def qr_code(size: Size, rows: tuple[str, ...]) -> pygame.Surface:
    """Whole pixels to a module, so that a camera reads it from a small screen."""
    picture = pygame.Surface(size, pygame.SRCALPHA)
    module = max(1, size[0] // (len(rows) + 2 * QUIET_ZONE))
    pygame.draw.rect(picture, "white", picture.get_rect(), border_radius=2 * module)
    left, top = ((side - module * len(rows)) // 2 for side in size)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            if dark == "1":
                picture.fill("black", (left + x * module, top + y * module, module, module))
    return picture
