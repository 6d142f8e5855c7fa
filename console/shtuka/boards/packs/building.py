"""Makes a pack of a spreadsheet, and the pictures and grids that the command names."""

import os
from collections.abc import Sequence
from pathlib import Path

from shtuka.boards.packs.cells import alphabet_of, respell
from shtuka.boards.packs.grids import fit_grid, smallest_grid
from shtuka.boards.packs.model import Pack, PackBoard, PackPicture, PackTask
from shtuka.boards.packs.reading import Entry, Reading, board_name
from shtuka.boards.packs.source import tidy
from shtuka.boards.packs.storing import PackWriter
from shtuka.boards.source import Grid
from shtuka.errors import UserError
from shtuka.translations import _
from shtuka.user_text import plain


class PackBuilder:
    def __init__(self, reading: Reading, writer: PackWriter) -> None:
        self._writer = writer
        self._file = reading.file
        self._entries = reading.by_board()
        self._boards: dict[str, PackBoard] = {}

    def attach(self, pictures: Sequence[str], grids: Sequence[str]) -> None:
        """Each is "BOARD=VALUE" or a bare value, as on the command line."""
        files, sizes = self._by_board(pictures, "--picture"), self._by_board(grids, "--grid")
        if None in files and len(self._entries) > 1:
            message = _("Say whose picture it is, such as: --picture {example}")
            example = f"{next(iter(self._entries))}={files[None]}"
            raise UserError(plain(message.format(example=example)))
        for board, entries in self._entries.items():
            file, size = files.get(board, files.get(None)), sizes.get(board, sizes.get(None))
            if size is not None:
                self._attach(board, fit_grid(size, self._file, entries), file)
            elif file is not None:
                message = _("The picture of board “{board}” needs a grid, such as: --grid 12x8")
                raise UserError(message.format(board=board))

    def inherit(self, earlier: Pack) -> None:
        """A board that is given no new picture keeps its old one."""
        folder = self._writer.folder
        pictured = {
            old.name.casefold(): old for old in earlier.boards if folder.sound_picture_of(old)
        }
        for board, entries in self._entries.items():
            old, new = pictured.get(board.casefold()), self._boards.get(board)
            if old is None or (new and new.picture):
                continue
            if new and (new.columns, new.rows) != (old.columns, old.rows):
                self._attach(board, Grid(new.columns, new.rows), str(folder.picture_of(old)))
            else:
                grid = fit_grid(f"{old.columns}x{old.rows}", self._file, entries)
                self._writer.keep(old.key)
                self._boards[board] = _board(old.key, board, grid, entries, old.picture)

    def save(self) -> Pack:
        for board, entries in self._entries.items():
            if board not in self._boards:
                self._attach(board, smallest_grid(entries), None)
        return self._writer.save([self._boards[board] for board in self._entries])

    def _attach(self, board: str, grid: Grid, file: str | None) -> None:
        # A shell may leave the ~ in "1=~/flat.jpg". Path.expanduser raises for an unknown user.
        path = None if file is None else Path(os.path.expanduser(file))  # noqa: PTH111
        key, picture = self._writer.add_board(board, grid, path)
        self._boards[board] = _board(key, board, grid, self._entries[board], picture)

    def _by_board(self, options: Sequence[str], flag: str) -> dict[str | None, str]:
        boards = {board.casefold(): board for board in self._entries}
        values: dict[str | None, str] = {}
        for option in options:
            prefix, equals, value = option.partition("=")
            board = boards.get(board_name(tidy(prefix)).casefold()) if equals else None
            if equals and board is None and not os.path.lexists(option):
                message = _("{flag} names board “{board}”, but the file's boards are: {boards}")
                names = ", ".join(self._entries)
                raise UserError(message.format(flag=flag, board=tidy(prefix), boards=names))
            if board in values:
                message = _("{flag} is given twice for one board. Name each, as in: {flag} 2=…")
                raise UserError(message.format(flag=flag))
            values[board] = option if board is None else value
        return values


def _board(
    key: str, name: str, grid: Grid, entries: Sequence[Entry], picture: PackPicture | None
) -> PackBoard:
    alphabet = alphabet_of(grid.columns[0])
    tasks = (PackTask(respell(str(e.cell), alphabet), e.description, e.method) for e in entries)
    return PackBoard(key, name, grid.columns, grid.rows, tuple(tasks), picture)
