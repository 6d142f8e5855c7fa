"""Between cards: the answer, the standings, and who is next."""

from collections.abc import Sequence

from shtuka.play.shtuka.screen.board import draw_closeup
from shtuka.play.shtuka.screen.card import draw_descriptions
from shtuka.play.shtuka.screen.drawing import draw_gallery
from shtuka.play.shtuka.screen.scores import draw_scores
from shtuka.play.shtuka.screen.status import draw_last_round
from shtuka.play.shtuka.views import Card, NextUp, Place, ResultPage
from shtuka.screen.kit.box import Box
from shtuka.screen.kit.canvas import Align, Canvas
from shtuka.screen.kit.pawns import draw_track, pawn_token, signed
from shtuka.screen.kit.sketches import drawn_on
from shtuka.screen.kit.theme import CREAM, GAP, GO, INK, LILAC, MARGIN, PLUM, SOFT_INK, SUN
from shtuka.screen.kit.widgets import Line, labelled, spotlight, stack, take_hero, token

_TRACK_HEIGHT, _ROOM_TO_HOP = 76, 20


def draw_result(canvas: Canvas, area: Box, page: ResultPage) -> None:
    canvas.backdrop(GO if page.found else PLUM)
    area, turn = area.inset(MARGIN, GAP), page.turn
    if turn.clock is None:
        draw_track(canvas, area.take_bottom(_TRACK_HEIGHT, _ROOM_TO_HOP), turn.pawns)
    else:
        bar = area.take_bottom(_TRACK_HEIGHT, GAP)
        if page.next_up:
            place = area.take_bottom(66, GAP) if canvas.portrait else bar.take_right(250, MARGIN)
            _whats_next(canvas, place, page.next_up, turn.progress)
        draw_scores(canvas, bar, turn)
    if page.standings:
        tall = min(250, 100 + 36 * len(page.standings))
        side = area.take_bottom(tall, GAP) if canvas.portrait else area.take_right(250, MARGIN)
        with canvas.entering(5):
            _whats_next(canvas, side.take_bottom(66, 6), page.next_up, turn.progress)
        with canvas.entering(4):
            _standings(canvas, side, page.standings)
    if page.card is None:
        canvas.icon(spotlight(canvas, take_hero(canvas, area)), page.icon)
        with canvas.entering(1):
            canvas.text(area, page.headline, 68, shadow=True)
        return
    with canvas.entering():
        labelled(canvas, area.take_top(64, 4), page.icon, page.headline, 46)
    with canvas.entering(2):
        inside = canvas.slab(area, CREAM, 22, 6).inset(10)
        if sheets := drawn_on(canvas, page.sheets):
            draw_gallery(canvas, inside, page.card, sheets)
        else:
            _answer(canvas, inside, page.card)


def _answer(canvas: Canvas, box: Box, card: Card) -> None:
    if card.picture and box.height > box.width * 0.8:
        draw_closeup(canvas, box.take_top(box.height * 0.55, GAP), card.picture)
    elif card.picture:
        draw_closeup(canvas, box.take_left(min(box.height, box.width * 0.48), 10), card.picture)
    if card.cell:
        place = box.take_top(min(56, box.height * 0.3), 4) if card.description else box
        tag = canvas.slab(place.centred(110, 56), SUN, 14, 4)
        canvas.text(tag.inset(6, 0), card.cell, 46, INK, lines=1)
    if card.description:
        draw_descriptions(canvas, box, card.descriptions, 38)


def _standings(canvas: Canvas, box: Box, places: Sequence[Place]) -> None:
    rows = canvas.well(box).inset(GAP, 4).rows(len(places), 1, tallest=52)
    for place, row in zip(places, rows, strict=True):
        pawn = place.pawn
        colour = LILAC if pawn.resting else SUN if place.rank == 1 else CREAM
        canvas.text(row.take_left(18, 4), str(place.rank), 19, LILAC, lines=1)
        pawn_token(canvas, row.take_left(min(row.height, 40), 6), pawn)
        canvas.text(row.take_right(44, 4), signed(pawn.score), 28, colour, align=Align.END, lines=1)
        canvas.text(row, pawn.face.name, 24, colour, align=Align.START, lines=1)


def _whats_next(canvas: Canvas, box: Box, next_up: NextUp | None, progress: str) -> None:
    inside = canvas.slab(box, CREAM, 18, 4).inset(6, 3)
    if next_up is None:
        labelled(canvas, inside, "🏁", progress, 24, INK)
        return
    token(canvas, inside.take_left(min(inside.height, 48), 6), next_up.face)
    if next_up.last_round:
        draw_last_round(canvas, inside.take_bottom(26, 1))
        progress = ""
    stack(canvas, inside, [Line(next_up.words, 24, INK, 1.4), Line(progress, 17, SOFT_INK)], gap=0)
