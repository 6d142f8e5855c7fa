"""Pictures of a world's plan, for its author: the zones on the scenery, and every recipe."""

import io
from itertools import cycle, islice
from pathlib import Path

import pygame

from shtuka.art.fonts import font_file
from shtuka.boards.builtin.layout import CELL, Sticker
from shtuka.boards.drawing.board import draw_sticker, rasterise
from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator.editions.casting import Casting
from shtuka.boards.generator.editions.draft import Draft
from shtuka.boards.generator.editions.levels import DIFFICULTIES
from shtuka.boards.generator.editions.plan import Plan
from shtuka.boards.generator.editions.survey import recipes_of, samples
from shtuka.boards.generator.world import BOARD, CELLS

_COLOURS = ("red", "blue", "darkgreen", "purple", "darkorange", "brown", "deeppink", "black")
_TILE, _CAPTION = 112, 48
_ACROSS, _DOWN = 12, 6


def write_plan_proofs(plan: Plan, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pygame.font.init()
    font = pygame.Font(io.BytesIO(font_file(bold=False)), 10)
    pygame.image.save(_zones(plan, font), folder / "zones.png")
    castings = (each for recipe in recipes_of(plan) for each in samples(recipe, plan))
    distinct = iter({each.event.descriptions["en"]: each for each in castings}.values())
    sheets = iter(lambda: list(islice(distinct, _ACROSS * _DOWN)), [])
    for number, sheet in enumerate(sheets, start=1):
        pygame.image.save(_recipe_sheet(sheet, font), folder / f"recipes-{number}.png")


def _zones(plan: Plan, font: pygame.Font) -> pygame.Surface:
    """With a figure in every nook."""
    draft = Draft(plan, next(iter(DIFFICULTIES.values())), "")
    window = pygame.Rect(BOARD)
    picture = rasterise("".join(draft.canvas.elements), window, (1, 1))
    for left, top, *_ in CELLS.values():
        pygame.draw.rect(picture, "grey60", (left, top, CELL + 1, CELL + 1), 1)
        picture.blit(font.render(f"{left},{top}", True, INK), (left + 2, top))
    for zone, colour in zip(plan.zones, cycle(_COLOURS)):
        for polygon in zone.areas:
            pygame.draw.polygon(picture, colour, polygon, 2)
        picture.blit(font.render(zone.name, True, colour, "white"), zone.boxes[0].center)
        for nook, actor in zip(zone.nooks, cycle(zone.peeking)):
            sticker = draft.tuck(Casting(zone.idling, actor), nook).sticker()
            picture.blit(draw_sticker(sticker, window, (1, 1)))
    for procession in plan.processions:
        pygame.draw.aalines(picture, "black", False, procession.route)
    return picture


def _recipe_sheet(castings: list[Casting], font: pygame.Font) -> pygame.Surface:
    sheet = pygame.Surface((_ACROSS * _TILE, _DOWN * (_TILE + _CAPTION)))
    sheet.fill("#d7e6d0")
    for index, casting in enumerate(castings):
        row, column = divmod(index, _ACROSS)
        x, y = column * _TILE, row * (_TILE + _CAPTION)
        parts = casting.event.sketch.centred((CELL / 2, CELL / 2), CELL * 0.92).parts
        window, scale = pygame.Rect(0, 0, _TILE, _TILE), (_TILE / CELL, _TILE / CELL)
        sheet.blit(draw_sticker(Sticker(shows=(), parts=parts), window, scale), (x, y))
        words = casting.event.descriptions["ru"]
        sheet.blit(font.render(words, True, INK, wraplength=_TILE - 4), (x + 2, y + _TILE))
    return sheet
