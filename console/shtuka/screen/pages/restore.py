"""The question before a restore: what is here, what is in the backup, and the two answers."""

from shtuka.engine.owner.restore import ICON, Comparison, RestorePage
from shtuka.screen.kit import menus
from shtuka.screen.kit.box import Box
from shtuka.screen.kit.canvas import Align, Canvas
from shtuka.screen.kit.theme import CREAM, GAP, INK, MARGIN, SAND, SOFT_INK
from shtuka.screen.kit.widgets import clock, title_bar

_LABEL_SHARE = 0.46


def draw_restore(canvas: Canvas, area: Box, page: RestorePage) -> None:
    canvas.backdrop()
    area = area.inset(MARGIN + 4, GAP)
    header = area.take_top(72 if canvas.portrait else 56, GAP)
    clock(canvas, header.take_right(116, GAP).centred(116, 44), page.countdown)
    title_bar(canvas, header, "" if canvas.portrait else ICON, page.title)
    menus.caption(canvas, area.take_bottom(56 if canvas.portrait else 40, GAP), page.menu)
    answers = area.take_bottom(174, 16) if canvas.portrait else area.take_right(236, 18)
    menus.rows(canvas, answers.rows(2, 14, tallest=92), page.menu)
    with canvas.entering():
        _table(canvas, area, page.comparison)


def _table(canvas: Canvas, box: Box, comparison: Comparison) -> None:
    count = len(comparison.rows)
    inside = canvas.slab(box.centred(box.width, 84 + 64 * count), CREAM, 22).inset(10, GAP)
    labels = inside.take_left(inside.width * _LABEL_SHARE, 4)
    now, after = inside.columns(2, 4)
    canvas.slab(after, SAND, 14, 0)
    labels.take_top(56)
    for column, heading in zip((now, after), comparison.headings, strict=True):
        canvas.text(column.take_top(56).inset(4, 2), heading, 19, SOFT_INK)
    lines = zip(labels.rows(count), now.rows(count), after.rows(count), strict=True)
    for row, (label, present, restored) in zip(comparison.rows, lines, strict=True):
        canvas.icon(label.take_left(32, GAP).square(), row.icon)
        canvas.text(label, row.label, 21, INK, align=Align.START)
        canvas.text(present, row.now, 28, SOFT_INK, lines=1)
        canvas.text(restored, row.after, 28, INK, lines=1)
