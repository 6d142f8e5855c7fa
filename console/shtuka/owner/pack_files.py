"""Writes a pack as one file for a friend, and adds such a file. Mistakes raise UserError."""

import tempfile
from pathlib import Path

import msgspec

from shtuka.boards.packs import limits
from shtuka.boards.packs.checking import Contents, checked, lost_picture
from shtuka.boards.packs.folder import PackFolder, writing_in
from shtuka.boards.packs.model import Pack, PackBoard
from shtuka.boards.packs.remarks import Remark
from shtuka.boards.packs.storing import OnClash, PackWriter
from shtuka.boards.source import Grid
from shtuka.owner import archive_errors
from shtuka.owner.archive import ArchiveKind, ArchiveReader, read_archive, write_archive
from shtuka.owner.packs import changing
from shtuka.user_text import file_stem
from shtuka.value import replace

PACK_FILE = ArchiveKind(
    "pack",
    format=1,
    files={
        r"pack\.json": 6 * limits.MEGABYTE,
        r"pictures/pack-[0-9a-f]{20}\.jpg": limits.MAX_PICTURE_BYTES,
    },
    max_bytes=limits.MAX_PACK_FILE_BYTES,
    max_entries=1 + limits.MAX_BOARDS,
    max_unpacked_bytes=limits.MAX_PACK_FILE_BYTES,
)
_TASKS = "pack.json"


def is_pack_file(file: Path) -> bool:
    """By its name. A backup counts too, and a ZIP that holds either, so that each is named."""
    return ".shtuka-" in file.name.lower() or file.suffix.lower() == ".zip"


def export_name(pack: str) -> str:
    return (file_stem(pack) or "pack") + PACK_FILE.suffix


def write_pack_file(data: Path, pack: Pack, out: Path) -> None:
    folder = PackFolder(data)
    with writing_in(out), write_archive(out, PACK_FILE) as archive:
        archive.add_bytes(_TASKS, msgspec.json.encode(pack))
        for board in pack.boards:
            if picture := folder.sound_picture_of(board):
                archive.add_file(_entry(board), picture)
            elif board.picture:
                raise lost_picture(board.name)


def add_pack_file(
    data: Path, file: Path, name: str | None = None, clash: OnClash = OnClash.REFUSE
) -> tuple[Pack, list[Remark]]:
    """Stores the pack, or changes nothing. Its pictures are decoded and made anew, like any."""
    with read_archive(file, PACK_FILE) as archive:
        try:
            given = msgspec.json.decode(archive.read(_TASKS), type=Pack)
        except (ValueError, RecursionError) as error:
            raise archive_errors.damaged() from error
        contents = checked(
            [
                Contents(b.name, Grid(b.columns, b.rows), b.tasks, bool(b.picture))
                for b in given.boards
            ]
        )
        with changing(data) as folder:
            writer = PackWriter(folder, given.name if name is None else name, clash)
            pairs = zip(given.boards, contents, strict=True)
            pack = writer.save([_added(archive, _entry(old), new, writer) for old, new in pairs])
    return pack, [replace(remark, file=str(file)) for remark in writer.remarks]


def _added(archive: ArchiveReader, entry: str, board: Contents, writer: PackWriter) -> PackBoard:
    with tempfile.TemporaryDirectory(prefix=".", dir=writer.folder.path) as scratch:
        file = Path(scratch, "picture") if board.has_picture else None
        if file:
            archive.extract(entry, file)
        return writer.add_checked(board, file)


def _entry(board: PackBoard) -> str:
    return f"pictures/{board.key}.jpg"
