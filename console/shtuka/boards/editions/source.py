"""Editions as a source of boards. It lists those that are kept, and draws or prints any."""

import zlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from shtuka import __version__
from shtuka.boards.builtin.layout import Layout, layout_files
from shtuka.boards.builtin.source import BuiltinBoards, draw_layout, fragments_of
from shtuka.boards.editions.edition import Edition, edition_of
from shtuka.boards.editions.file_format import NewerEditionError
from shtuka.boards.editions.folder import EditionFolder, Maker, generate
from shtuka.boards.source import BoardInfo, Fragment

if TYPE_CHECKING:
    import pygame


class EditionBoards:
    """An edition that is not on the disk is made on the spot, so a full disk stops nothing.

    A game therefore gets its tasks from an `EditionSupply`, which never waits.
    """

    def __init__(self, data: Path | None, worlds: BuiltinBoards, make: Maker = generate) -> None:
        self._data, self._make = data, make
        self._builtin = worlds
        self.folder = EditionFolder(data, make)
        self._keys: set[str] = set()
        self._listed: list[BoardInfo] = []

    def boards(self) -> Sequence[BoardInfo]:
        """By world, then by number."""
        if (keys := set(self.folder.kept())) != self._keys:
            infos = filter(None, map(self.info, sorted(keys)))
            self._keys, self._listed = keys, sorted(infos, key=_place)
        return self._listed

    def info(self, key: str) -> BoardInfo | None:
        """Of any edition, kept or not."""
        edition = edition_of(key)
        world = self._worlds.get(edition.world) if edition else None
        return world.in_edition(edition) if edition and world else None

    def fragments(self, board: str) -> Sequence[Fragment]:
        layout = self._layout(board)
        return fragments_of(layout) if layout else ()

    def hold(self, keys: Collection[str]) -> None:
        """Editions are never removed."""

    def draw(self, key: str, size: tuple[int, int], cell: str | None) -> "pygame.Surface | None":
        layout = self._layout(key)
        return draw_layout(layout, size, cell) if layout else None

    def picture_version(self, key: str) -> str | None:
        edition = edition_of(key)
        content = self.folder.content(edition) if edition else None
        return f"{zlib.crc32(content + __version__.encode()):08x}" if content else None

    def pdf(self, info: BoardInfo, paper: str) -> bytes | None:
        with suppress(NewerEditionError):
            return self.sheet(info, paper)
        return None

    def sheet(self, info: BoardInfo, paper: str) -> bytes:
        """The edition is kept from now on, if the disk allows. Raises NewerEditionError."""
        from shtuka.boards.printing.board_sheet import layout_sheet

        assert info.edition is not None
        self.folder.set_aside_if_damaged(info.edition)
        layout = self.folder.layout(info.edition)
        with suppress(OSError):
            self.folder.keep(info.edition, layout, printed=True)
        return layout_sheet(info, layout, paper)

    @cached_property
    def _worlds(self) -> dict[str, BoardInfo]:
        return {info.key: info for info in self._builtin.boards()}

    def _layout(self, key: str) -> Layout | None:
        if (edition := edition_of(key)) is None or edition.world not in layout_files():
            return None
        with suppress(NewerEditionError):
            return _load(self._data, self._make, edition, self.picture_version(key))
        return None


@lru_cache(maxsize=1)
def _load(data: Path | None, make: Maker, edition: Edition, _version: str | None) -> Layout:
    """A painter is asked for one board many times, each time through a new source."""
    return EditionFolder(data, make).layout(edition)


def _place(info: BoardInfo) -> tuple[int, int]:
    return info.number, info.edition.number if info.edition else 0
