"""The boards of the owner's packs. A damaged pack is left out."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from shtuka.boards.packs.folder import PackFolder, read_pack
from shtuka.boards.packs.locks import Lock
from shtuka.boards.packs.model import PackBoard
from shtuka.boards.source import BoardInfo, Fragment, Grid
from shtuka.translations import LANGUAGES

if TYPE_CHECKING:
    import pygame


class _Listed(NamedTuple):
    """A pack's file, without its tasks: those of all the packs may not fit in memory."""

    version: tuple[int, ...]
    name: str
    boards: list[PackBoard]


class PackBoards:
    def __init__(self, data: Path) -> None:
        self._folder = PackFolder(data)
        self._listed: dict[Path, _Listed] = {}
        self._opened: dict[str, PackBoard] = {}
        """The boards of the one pack whose tasks were last asked for."""
        self._held: dict[str, Lock] = {}

    def boards(self) -> Sequence[BoardInfo]:
        """Reads the files that have changed. Packs come in the order of their names."""
        self._opened = {}
        self._listed = {file: pack for file in self._folder.files() if (pack := self._list(file))}
        packs = {pack.name.casefold(): pack for pack in self._listed.values()}
        return [info for name in sorted(packs) for info in self._describe(packs[name])]

    def fragments(self, board: str) -> Sequence[Fragment]:
        found = self._open(board)
        return tuple(
            Fragment(task.cell, dict.fromkeys(LANGUAGES, task.description), task.method, None)
            for task in (found.tasks if found else ())
        )

    def hold(self, keys: Collection[str]) -> None:
        self._held = {key: lock for key, lock in self._held.items() if key in keys}
        for key in set(keys) - set(self._held):
            if picture := self._folder.picture_path(key):
                with suppress(OSError):  # The board has no picture.
                    self._held[key] = Lock(picture, shared=True)

    def draw(self, key: str, size: tuple[int, int], cell: str | None) -> "pygame.Surface | None":
        if (file := self._folder.picture_path(key)) is None:
            return None
        import pygame

        from shtuka.boards.packs.picture import draw_part

        if (part := draw_part(file, size, cell)) is None:
            return None
        return pygame.image.frombuffer(part.tobytes("raw", "RGBX"), size, "RGBX")

    def picture_version(self, key: str) -> str | None:
        return None  # It is on the disk already, as a JPEG.

    def pdf(self, info: BoardInfo, paper: str) -> bytes | None:
        from shtuka.boards.printing.board_sheet import photo_sheet

        picture = self.picture_file(info.key)
        return None if picture is None else photo_sheet(info, picture, paper)

    def picture_file(self, key: str) -> Path | None:
        """An upright JPEG, known to be sound, which the grid divides evenly."""
        board = self._open(key)
        return None if board is None else self._folder.sound_picture_of(board)

    def _list(self, file: Path) -> _Listed | None:
        try:
            status = file.stat()
        except OSError:
            return None
        version = status.st_ino, status.st_size, status.st_ctime_ns
        if (known := self._listed.get(file)) and known.version == version:
            return known
        if (pack := read_pack(file)) is None:
            return None
        return _Listed(version, pack.name, [replace(board, tasks=()) for board in pack.boards])

    def _open(self, key: str) -> PackBoard | None:
        if key in self._opened:
            return self._opened[key]
        if not self._listed:
            self.boards()
        for file, listed in self._listed.items():
            if any(board.key == key for board in listed.boards):
                pack = read_pack(file)
                self._opened = {board.key: board for board in pack.boards} if pack else {}
                break
        return self._opened.get(key)

    def _describe(self, pack: _Listed) -> list[BoardInfo]:
        numbered = all(board.name.isdecimal() and len(board.name) < 10 for board in pack.boards)
        return [
            BoardInfo(
                key=board.key,
                number=int(board.name) if numbered else place,
                titles=dict.fromkeys(LANGUAGES, board.name),
                grid=Grid(board.columns, board.rows),
                pack=pack.name,
                has_picture=self._folder.picture_of(board) is not None,
                cell_shape=_cell_shape(board),
            )
            for place, board in enumerate(pack.boards, 1)
        ]


def _cell_shape(board: PackBoard) -> float:
    if board.picture is None:
        return 1.0
    return (board.picture.width / len(board.columns)) / (board.picture.height / board.rows)
