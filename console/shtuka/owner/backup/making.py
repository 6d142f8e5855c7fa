"""Writes a backup. It only reads the data folder, so the console plays on."""

import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from shtuka.errors import UserError
from shtuka.owner.archive import ArchiveWriter, write_archive
from shtuka.owner.backup.contents import Contents, contents_of, count_drafts
from shtuka.owner.backup.documents import Documents, sort_documents
from shtuka.owner.backup.folders import (
    BACKUP_FILE,
    EDITIONS,
    FILE_TYPES,
    PACKS,
    FileType,
    held_still,
)
from shtuka.store.copying import copy_database, create_database
from shtuka.store.faults import DamagedError, NewerError, UnavailableError, diagnosed
from shtuka.store.files import BACKUP, DATABASE, beside
from shtuka.store.health import explain, file_to_read
from shtuka.store.reading import read_only
from shtuka.store.swap import is_unsettled
from shtuka.translations import _
from shtuka.user_text import plain
from shtuka.value import Value, replace

Progress = Callable[[float], None]
"""Is told how much is done, from 0 to 1."""


class Made(Value):
    contents: Contents
    remarks: list[str]
    """What was left out because no restore would accept it."""


def make_backup(
    data: Path, out: Path, documents: Documents, progress: Progress = lambda _done: None
) -> Made:
    """`out` appears whole or not at all. Raises UserError."""
    try:
        with (
            # Beside the backup, since /tmp may be in memory.
            tempfile.TemporaryDirectory(prefix=".backup-", dir=out.parent) as scratch,
            held_still(data) as folders,
            write_archive(out, BACKUP_FILE) as archive,
        ):
            if is_unsettled(data):
                raise UserError(_("A restore is under way. Try again in a moment."))
            remarks = _copy_saved_data(data, Path(scratch, DATABASE), documents)
            archive.add_file(DATABASE, Path(scratch, DATABASE))
            types = [each for each in FILE_TYPES if each.folder in folders]
            added = _add_files(data, types, archive, remarks, progress)
            packs, drafts, editions = added[PACKS], count_drafts(data), added[EDITIONS]
            contents = contents_of(Path(scratch))
    except (OSError, UnavailableError) as error:
        message = _("The backup was not made ({reason}). Check the free space and the permissions.")
        raise UserError(message.format(reason=getattr(error, "strerror", error))) from error
    return Made(replace(contents, packs=packs, drafts=drafts, editions=editions), remarks)


def _copy_saved_data(data: Path, target: Path, documents: Documents) -> list[str]:
    try:
        try:
            return _copy(file_to_read(data), target, documents)
        except DamagedError:
            target.unlink(missing_ok=True)
            remark = _("The saved data is damaged, so its last good copy was used.")
            return [remark, *_copy(data / BACKUP, target, documents)]
    except (DamagedError, NewerError) as fault:
        raise UserError(explain(fault, data)) from fault


def _copy(source: Path | None, target: Path, documents: Documents) -> list[str]:
    if source is None:
        with diagnosed():
            create_database(target)
        return []
    closed_at = None if beside(source, "-wal").exists() else _changed_at(source)
    with read_only(source) as database:
        database.check()
        stored = sort_documents(database.documents(), documents)
        copy_database(database, stored.portable, target)
    if closed_at not in (None, _changed_at(source)):
        # A database that no console had open is read without a lock, and one has opened it since.
        target.unlink()
        return _copy(source, target, documents)
    return [_left_out(name) for name in (*stored.damaged, *stored.newer)]


def _changed_at(file: Path) -> int | None:
    return file.stat().st_mtime_ns if file.exists() else None


def _add_files(
    data: Path,
    types: list[FileType],
    archive: ArchiveWriter,
    remarks: list[str],
    progress: Progress,
) -> Counter[FileType]:
    files = [(each, file) for each in types for file in each.files(data)]
    added = Counter[FileType]()
    for done, (each, file) in enumerate(files):
        progress(done / len(files))
        # Opened first, so that a file which cannot be read is a failure, and is not left out.
        with file.open("rb") as source:
            if file.stat().st_size <= each.max_bytes and each.is_sound(file):
                archive.add(each.name_in_archive(file), source)
                added[each] += 1
            else:
                remarks.append(_left_out(f"{each.folder}/{file.name}"))
    return added


def _left_out(name: str) -> str:
    message = _("“{name}” is left out: it is damaged, or is from a newer version.")
    return message.format(name=plain(name))
