"""The folders that a backup carries: their files' names, limits and checks."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from shtuka.boards.editions import file_format
from shtuka.boards.editions.folder import FOLDER
from shtuka.boards.packs.drafts.folder import read_draft
from shtuka.boards.packs.folder import read_pack
from shtuka.boards.packs.limits import MAX_PICTURE_BYTES, MAX_STORED_SIDE, MEGABYTE
from shtuka.boards.packs.locks import Lock
from shtuka.boards.packs.model import digest
from shtuka.errors import UserError
from shtuka.owner.archive import SAFE_PART, ArchiveKind
from shtuka.store.files import DATABASE
from shtuka.value import Value

MAX_DATABASE_BYTES = 500 * MEGABYTE
MAX_JSON_BYTES = 10 * MEGABYTE


class FileType(Value):
    folder: str
    suffix: str
    max_bytes: int
    is_sound: Callable[[Path], object]

    @property
    def pattern(self) -> str:
        return rf"{self.folder}/[^/]+{re.escape(self.suffix)}"

    def files(self, data: Path) -> list[Path]:
        """The oldest first. A name that begins with a dot is a file that is being written."""
        dated = []
        with suppress(FileNotFoundError, NotADirectoryError):
            for file in (data / self.folder).iterdir():
                if file.name.endswith(self.suffix) and file.name[0] != "." and file.is_file():
                    with suppress(FileNotFoundError):
                        dated.append((file.stat().st_mtime_ns, file))
        return [file for _changed, file in sorted(dated)]

    def name_in_archive(self, file: Path) -> str:
        """Somebody may have renamed a pack's file, whose name means nothing."""
        is_safe = re.fullmatch(SAFE_PART, file.name) and file.name == file.name.lower()
        renamed = digest(content=bytes(Path(file.name))) + self.suffix
        return f"{self.folder}/{file.name if is_safe else renamed}"


def _is_a_stored_picture(file: Path) -> bool:
    from PIL import Image

    from shtuka.boards.packs.picture import draw_part

    try:
        # The header comes first: a larger picture could take all the memory to decode.
        with Image.open(file, formats=["JPEG"]) as picture:
            if max(picture.size) > MAX_STORED_SIDE:
                return False
    except (OSError, ValueError, Image.DecompressionBombError):
        return False
    return draw_part(file, (64, 64), None) is not None


def _is_an_edition(file: Path) -> bool:
    try:
        file_format.check_file(file.name, file.read_bytes())
    except UserError:
        return False
    return True


PACKS = FileType("packs", ".json", MAX_JSON_BYTES, read_pack)
DRAFTS = FileType("drafts", ".json", MAX_JSON_BYTES, read_draft)
EDITIONS = FileType(FOLDER, file_format.LAYOUT_SUFFIX, file_format.MAX_FILE_BYTES, _is_an_edition)
PRINTED = FileType(FOLDER, file_format.PRINTED_SUFFIX, 0, _is_an_edition)
FILE_TYPES = (
    PACKS,
    FileType(PACKS.folder, ".jpg", MAX_PICTURE_BYTES, _is_a_stored_picture),
    DRAFTS,
    FileType(DRAFTS.folder, ".jpg", MAX_PICTURE_BYTES, _is_a_stored_picture),
    EDITIONS,
    PRINTED,
)

BACKUP_FILE = ArchiveKind(
    "backup",
    format=1,
    files={
        re.escape(DATABASE): MAX_DATABASE_BYTES,
        **{each.pattern: each.max_bytes for each in FILE_TYPES},
    },
    max_bytes=4000 * MEGABYTE,
    max_entries=5000,
    max_unpacked_bytes=5000 * MEGABYTE,
)


@contextmanager
def held_still(data: Path) -> Iterator[set[str]]:
    """Waits for whoever is changing packs or drafts, and makes the next one wait.

    Gives the folders that may be read. One that appears later is not locked, so is not among them.
    """
    with ExitStack() as locks:
        folders = {EDITIONS.folder}  # Each edition is one file, which is written whole.
        for folder in (PACKS.folder, DRAFTS.folder):
            if (data / folder).is_dir():
                locks.enter_context(closing(Lock(data / folder, wait=True)))
                folders.add(folder)
        yield folders
