"""Puts a pack in the folder: settles its name, the pack that it replaces, and its boards' keys."""

import re
from collections.abc import Sequence
from enum import StrEnum
from itertools import count
from pathlib import Path

import msgspec

from shtuka.boards.packs import hints
from shtuka.boards.packs.checking import Contents
from shtuka.boards.packs.folder import PackFolder, read_pack
from shtuka.boards.packs.framing import Frame
from shtuka.boards.packs.limits import MAX_NAME, MAX_PACKS
from shtuka.boards.packs.model import KEY_PREFIX, Pack, PackBoard, PackPicture, digest
from shtuka.boards.packs.remarks import PackError, Remark
from shtuka.boards.packs.source import tidy
from shtuka.boards.source import Grid
from shtuka.translations import _


class OnClash(StrEnum):
    """What to do if another pack has the name."""

    REFUSE = "refuse"
    REPLACE = "replace"
    KEEP_BOTH = "keep-both"


class NameClashError(PackError):
    pass


def fingerprint(pack: Pack) -> str:
    """Changes with anything in the pack."""
    return digest(content=msgspec.json.encode(pack))


class PackWriter:
    """For use within `PackFolder.changing`. Mistakes raise PackError."""

    def __init__(self, folder: PackFolder, name: str, clash: OnClash, origin: str = "") -> None:
        """`origin` is the fingerprint of the pack that was edited, which this one replaces."""
        self.folder = folder
        self.name = _checked_name(name)
        self.remarks: list[Remark] = []
        self._replaced: list[Path] = []
        names: dict[str, tuple[Path, str]] = {}
        keys: dict[Path, set[str]] = {}
        for file, pack in folder.read():
            if pack and origin and not self._replaced and fingerprint(pack) == origin:
                self._replaced.append(file)
            elif pack:
                names.setdefault(pack.name.casefold(), (file, pack.name))
                keys[file] = {board.key for board in pack.boards}
        if namesake := names.get(self.name.casefold()):
            self._settle(clash, *namesake, set(names))
        if not self._replaced and len(folder.files()) >= MAX_PACKS:
            message = _("The limit is {limit} packs. Remove one first.")
            raise PackError(Remark(message.format(limit=MAX_PACKS)))
        self.earlier = read_pack(self._replaced[0]) if self._replaced else None
        self._taken = {key for file in keys if file not in self._replaced for key in keys[file]}

    def keep(self, key: str) -> None:
        """Reserves the key of an earlier board that stays as it is."""
        self._taken.add(key)

    def add_board(
        self, board: str, grid: Grid, file: Path | None, frame: Frame | None = None
    ) -> tuple[str, PackPicture | None]:
        """Its key and picture. That is saved at once, since fifty may not fit in memory."""
        if file is None:
            return self._new_key(board, b""), None
        from shtuka.boards.packs.preparing import prepare_picture

        jpeg, size = prepare_picture(file, grid, self.folder.path, self.remarks.append, frame)
        key = self._new_key(board, jpeg)
        self.folder.save_picture(key, jpeg)
        return key, PackPicture(*size, len(jpeg))

    def add_checked(
        self, board: Contents, file: Path | None, frame: Frame | None = None
    ) -> PackBoard:
        """The file is our own copy, so a fault in it is told of the board."""
        try:
            key, picture = self.add_board(board.name, board.grid, file, frame)
        except PackError as error:
            place = _("the picture of board “{board}”").format(board=board.name)
            raise PackError(*(Remark(fault.text, place=place) for fault in error.faults)) from error
        return board.stored(key, picture)

    def save(self, boards: Sequence[PackBoard]) -> Pack:
        pack = Pack(1, self.name, tuple(boards))
        self.folder.save(pack, over=next(iter(self._replaced), None))
        for file in self._replaced[1:]:
            file.unlink()
        return pack

    def _settle(self, clash: OnClash, file: Path, spelling: str, names: set[str]) -> None:
        if clash is OnClash.REFUSE:
            message = _("There is a pack called “{name}”.").format(name=spelling)
            raise NameClashError(Remark(message, hint=hints.clash()))
        if clash is OnClash.REPLACE:
            self._replaced.append(file)
        else:
            stem = re.sub(r" \(\d\d?\)$", "", self.name)
            endings = (f" ({number})" for number in count(2))
            numbered = (stem[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
            self.name = next(name for name in numbered if name.casefold() not in names)

    def _new_key(self, board: str, jpeg: bytes) -> str:
        """A renamed pack or board keeps its key, so the names alone may give one that is in use."""
        mark = digest(self.name, board, content=jpeg)
        while KEY_PREFIX + mark in self._taken:
            mark = digest(mark)
        self._taken.add(KEY_PREFIX + mark)
        return KEY_PREFIX + mark


def _checked_name(name: str) -> str:
    name = tidy(name)
    if not 1 <= len(name) <= MAX_NAME:
        message = _("A pack's name has 1 to {limit} characters.").format(limit=MAX_NAME)
        raise PackError(Remark(message, hint=hints.name()))
    return name
