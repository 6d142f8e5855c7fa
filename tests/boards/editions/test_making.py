"""Whole editions. `make editions-check` does the same for hundreds."""

import hashlib
import subprocess
import sys
from functools import cache

import msgspec
import pygame
import pytest

from shtuka.boards.builtin.layout import layout_files, load_layout
from shtuka.boards.drawing.board import draw_board, draw_closeup, draw_sticker
from shtuka.boards.editions.edition import Edition, Level
from shtuka.boards.generator.checks import faults
from shtuka.boards.generator.editions import make
from shtuka.boards.generator.editions.checks import measure, search_faults
from shtuka.boards.generator.editions.make import make_edition
from support.edition_pins import PINS, fingerprint

made = cache(make_edition)
FARM = Edition("farm", 1)


@pytest.mark.parametrize("edition", PINS, ids=lambda edition: edition.key)
def test_a_released_number_gives_the_same_board_with_no_faults(edition):
    layout = made(edition)
    assert fingerprint(layout) == PINS[edition]
    assert (layout.key, layout.titles) == (edition.key, load_layout(edition.world).titles)
    assert [*faults(layout), *search_faults(layout, edition.level)] == []


def test_every_world_and_level_is_pinned():
    assert {edition.world for edition in PINS} == set(layout_files())
    assert {edition.level for edition in PINS} == set(Level)


def test_a_board_owes_nothing_to_pixels_or_to_the_order_of_a_set():
    script = """
import hashlib, sys, msgspec
sys.modules["pygame"] = None
from shtuka.boards.editions.edition import Edition
from shtuka.boards.generator.editions.make import make_edition
print(hashlib.sha256(msgspec.json.encode(make_edition(Edition("farm", 1)))).hexdigest())
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    here = hashlib.sha256(msgspec.json.encode(made(FARM))).hexdigest()
    assert result.stdout.strip() == here, result.stderr


def test_a_draft_that_fails_is_laid_out_again(monkeypatch):
    good = made(FARM)
    drafts = [msgspec.structs.replace(good, vignettes=good.vignettes[1:]), good]
    monkeypatch.setattr(make, "draft_edition", lambda _edition, attempt: drafts[attempt])
    assert make_edition(FARM) is good


def test_the_first_boards_would_not_pass_as_editions():
    assert list(search_faults(load_layout("farm"), Level.NORMAL)) == [
        "sizes vary less than threefold",
        "too few bystanders",
        "too few decoys",
        "too few figures are tucked away",
        "the pictures stand in rows",
    ]


def test_a_harder_level_has_more_to_search_among():
    easy, normal, hard = (measure(made(Edition("farm", 1, level))) for level in Level)
    assert easy.extras < normal.extras < hard.extras
    assert easy.task_size_ratio < normal.task_size_ratio
    assert easy.decoys < normal.decoys < hard.decoys


def test_a_decoy_that_fits_a_description_is_a_fault():
    layout = made(FARM)
    task = layout.vignettes[0]
    twin = msgspec.structs.replace(layout.extras[0], shows=task.shows)
    [fault] = faults(msgspec.structs.replace(layout, extras=(twin, *layout.extras[1:])))
    assert fault.startswith(f"the description of {task.cell} is true of {task.cell}, ")


def paint(sticker, window):
    return pygame.mask.from_surface(draw_sticker(sticker, window, (1, 1)), 60)


def test_nothing_is_drawn_over_a_fragment_or_outside_its_own_frame():
    layout, window = made(FARM), pygame.Rect(0, 0, 1200, 800)
    others = pygame.Mask(window.size)
    for sticker in (*layout.extras, *layout.vignettes):
        left, top, side = sticker.frame
        near = pygame.Rect(left, top, side, side).inflate(20, 20)
        painted = draw_sticker(sticker, near, (1, 1)).get_bounding_rect(20).move(near.topleft)
        assert pygame.Rect(left, top, side, side).contains(painted.clip(window))
        bare = [msgspec.structs.replace(part, edge="none") for part in sticker.parts]
        figures = paint(msgspec.structs.replace(sticker, parts=bare, under="", over=""), near)
        assert others.overlap(figures, near.topleft) is None
        others.draw(figures, near.topleft)


def test_a_close_up_is_of_the_fragment_alone_and_a_board_has_the_bystanders():
    layout = made(FARM)
    alone = msgspec.structs.replace(layout, extras=())
    smallest = min(layout.vignettes, key=lambda each: each.frame[2])
    by_cell = msgspec.structs.replace(
        alone, vignettes=(msgspec.structs.replace(smallest, frame=None),)
    )

    def closeup(board):
        return pygame.image.tobytes(draw_closeup(board, smallest.cell, 64), "RGB")

    assert closeup(layout) == closeup(alone) != closeup(by_cell)
    boards = [pygame.image.tobytes(draw_board(each, (120, 80)), "RGB") for each in (layout, alone)]
    assert boards[0] != boards[1]
