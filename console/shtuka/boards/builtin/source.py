"""The built-in boards. Nothing is read until it is asked for."""

import zlib
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from shtuka import __version__
from shtuka.boards.builtin.layout import Layout, layout_files, load_headings, load_layout
from shtuka.boards.source import BoardInfo, Fragment, Grid

if TYPE_CHECKING:
    import pygame


class BuiltinBoards:
    def boards(self) -> Sequence[BoardInfo]:
        return self._boards

    def fragments(self, board: str) -> Sequence[Fragment]:
        """Raises KeyError for a key that `boards` does not list."""
        return fragments_of(load_layout(board))

    def hold(self, keys: Collection[str]) -> None:
        """Built-in boards are never removed."""

    def draw(self, key: str, size: tuple[int, int], cell: str | None) -> "pygame.Surface | None":
        return draw_layout(load_layout(key), size, cell) if key in layout_files() else None

    def picture_version(self, key: str) -> str | None:
        if (file := layout_files().get(key)) is None:
            return None
        return f"{zlib.crc32(file.read_bytes() + __version__.encode()):08x}"

    def pdf(self, info: BoardInfo, paper: str) -> bytes | None:
        from shtuka.boards.printing.board_sheet import layout_sheet

        return layout_sheet(info, load_layout(info.key), paper)

    @cached_property
    def _boards(self) -> tuple[BoardInfo, ...]:
        return tuple(
            BoardInfo(each.key, each.number, each.titles, Grid(each.columns, each.rows))
            for each in load_headings()
        )


def fragments_of(layout: Layout) -> tuple[Fragment, ...]:
    return tuple(
        Fragment(each.cell, dict(each.descriptions), each.method, each.animate)
        for each in layout.vignettes
    )


def draw_layout(layout: Layout, size: tuple[int, int], cell: str | None) -> "pygame.Surface | None":
    from shtuka.boards.drawing.board import draw_board, draw_closeup

    if cell is None:
        return draw_board(layout, size)
    return draw_closeup(layout, cell, size[0]) if cell in layout.cells else None
