"""A board on a page, inside its four rulers."""

import io
from pathlib import Path

from PIL import Image

from shtuka.art.emoji import CREDIT
from shtuka.boards.builtin.layout import Layout
from shtuka.boards.drawing.board import draw_board
from shtuka.boards.drawing.jpeg import as_jpeg
from shtuka.boards.editions.edition import COLUMNS, Edition, level_name
from shtuka.boards.printing.sheet import GREY, INK, SUN, Area, Sheet
from shtuka.boards.source import BoardInfo, Grid
from shtuka.translations import _
from shtuka.value import replace

PIXELS_PER_MM = 300 / 25.4
JPEG_QUALITY = 92
RULER = 6.5
CAPTION = 7.5
EDITION_CAPTION = 12.5
_SMALL_LETTERS = (110, 72, 60)


def layout_sheet(info: BoardInfo, layout: Layout, paper: str) -> bytes:
    sheet, place = _framed(info, paper, layout.size, CREDIT)
    size = round(place.width * PIXELS_PER_MM), round(place.height * PIXELS_PER_MM)
    sheet.pdf.image(io.BytesIO(as_jpeg(draw_board(layout, size), JPEG_QUALITY)), *place)
    return sheet.finish()


def photo_sheet(info: BoardInfo, picture: Path, paper: str) -> bytes:
    with Image.open(picture) as opened:
        sheet, place = _framed(info, paper, opened.size, credit="")
    sheet.pdf.image(io.BytesIO(picture.read_bytes()), *place)
    # Dark on light, so that the grid shows on any picture.
    _grid_lines(sheet, place, info.grid, (255, 255, 255), 0.45)
    _grid_lines(sheet, place, info.grid, INK, 0.15)
    return sheet.finish()


def _framed(info: BoardInfo, paper: str, size: tuple[int, int], credit: str) -> tuple[Sheet, Area]:
    """The page with all but its picture, and the place for that."""
    sheet = Sheet(info.title, paper, landscape=size[0] >= size[1])
    page = sheet.area
    below = EDITION_CAPTION if info.edition else CAPTION
    scale = min((page.width - 2 * RULER) / size[0], (page.height - 2 * RULER - below) / size[1])
    width, height = size[0] * scale, size[1] * scale
    top = page.y + (page.height - height - below) / 2
    place = Area(page.x + (page.width - width) / 2, top, width, height)
    frame = Area(place.x - RULER, top - RULER, width + 2 * RULER, height + 2 * RULER)
    sheet.panel(frame, SUN, radius=3)
    _rulers(sheet, place, info.shown_grid)
    _corner_numbers(sheet, frame, info.number)
    caption = Area(page.x, frame.y + frame.height + 1, page.width, below - 1)
    if info.edition:
        _other_letters(sheet, place, info.shown_grid)
        _edition_caption(sheet, caption._replace(x=frame.x, width=frame.width), info, info.edition)
    elif credit:
        caption = caption._replace(x=frame.x, width=frame.width)
        sheet.line(caption, credit, 2.3, "R", GREY, bold=False)
        sheet.title(caption._replace(width=caption.width * 0.6), info.title, 4.6, "L")
    else:
        sheet.title(caption, info.title, 4.6)
    return sheet, place


def _edition_caption(sheet: Sheet, area: Area, info: BoardInfo, edition: Edition) -> None:
    """The world, the level and the number, in the order in which the lobby asks for them."""
    tags = (
        replace(info, edition=None).title,
        level_name(edition.level),
        _("Edition {number}").format(number=edition.number),
    )
    tag = area._replace(y=area.y + 0.3, height=6.8)
    for text in tags:
        tag = tag._replace(width=sheet.width_of(text, 4.4) + 7)
        sheet.panel(tag, INK, radius=2)
        sheet.line(tag, text, 4.4, colour=(255, 255, 255))
        tag = tag._replace(x=tag.x + tag.width + 1.5)
    beside = tag._replace(width=area.x + area.width - tag.x)
    sheet.line(beside, CREDIT, 2.3, "R", GREY, bold=False)
    way = " › ".join((_("Shtuka"), _("Boards"), _("A fresh board"), _("By number")))
    advice = _(
        "To play this sheet, enter these three on the console: {way}. "
        "The small letters are for a console that is set to Russian."
    )
    foot = area._replace(y=area.y + 7.5, height=4)
    sheet.line(foot, advice.format(way=way), 3, "L", bold=False)


def _other_letters(sheet: Sheet, place: Area, grid: Grid) -> None:
    """Small, beside the sheet's own, so that it serves a console in the other language."""
    (letters,) = set(COLUMNS.values()) - {grid.columns}
    across = place.width / len(letters)
    for index, letter in enumerate(letters):
        for y in (place.y - RULER, place.y + place.height):
            beside = Area(place.x + (index + 0.5) * across + 3.2, y + 0.55, 4, RULER)
            sheet.line(beside, letter, 2.8, colour=_SMALL_LETTERS, bold=False)


def _rulers(sheet: Sheet, place: Area, grid: Grid) -> None:
    across, down = place.width / len(grid.columns), place.height / grid.rows
    size = min(4.6, across * 0.8, down * 0.8)
    for index, letter in enumerate(grid.columns):
        for y in (place.y - RULER, place.y + place.height):
            sheet.line(Area(place.x + index * across, y, across, RULER), letter, size)
    for index in range(grid.rows):
        for x in (place.x - RULER, place.x + place.width):
            sheet.line(Area(x, place.y + index * down, RULER, down), str(index + 1), size)
    _grid_lines(sheet, place, grid, INK, 0.2, overhang=RULER / 2)


def _grid_lines(
    sheet: Sheet,
    place: Area,
    grid: Grid,
    colour: tuple[int, int, int],
    weight: float,
    overhang: float = 0,
) -> None:
    """With an overhang, what the picture leaves uncovered are the rulers' ticks."""
    pdf = sheet.pdf
    pdf.set_draw_color(*colour)
    pdf.set_line_width(weight)
    for column in range(len(grid.columns) + 1):
        x = place.x + place.width * column / len(grid.columns)
        pdf.line(x, place.y - overhang, x, place.y + place.height + overhang)
    for row in range(grid.rows + 1):
        y = place.y + place.height * row / grid.rows
        pdf.line(place.x - overhang, y, place.x + place.width + overhang, y)


def _corner_numbers(sheet: Sheet, frame: Area, number: int) -> None:
    """White on dark, so that it is not taken for a row's number."""
    side = RULER - 1.4
    for x in (frame.x + 0.7, frame.x + frame.width - side - 0.7):
        for y in (frame.y + 0.7, frame.y + frame.height - side - 0.7):
            sheet.panel(Area(x, y, side, side), INK, radius=side / 2 - 0.01)
            sheet.line(Area(x, y, side, side), str(number), 3.4, colour=(255, 255, 255))
