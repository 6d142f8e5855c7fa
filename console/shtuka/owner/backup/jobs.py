"""The slow steps that the owner's page runs in a worker."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from shtuka.owner.backup.documents import Documents
from shtuka.owner.backup.folders import FILE_TYPES
from shtuka.owner.backup.making import Progress, make_backup
from shtuka.owner.backup.staging import Staged, require_space, stage
from shtuka.store.files import DATABASE, family

ListDocuments = Callable[[], Documents]
"""A function can be sent to a worker, and the documents' shapes cannot."""


def back_up_beside(
    data: Path, out: Path, documents: ListDocuments, progress: Progress
) -> list[str]:
    """To the data's own disk, where games must still be saved. Gives the remarks."""
    require_space(out.parent, _size_of(data))
    return make_backup(data, out, documents(), progress).remarks


def stage_upload(data: Path, file: Path, documents: ListDocuments, progress: Progress) -> Staged:
    return stage(data, file, documents(), progress)


def stage_replaced(
    data: Path, replaced: Path, scratch: Path, documents: ListDocuments, progress: Progress
) -> Staged:
    """By way of a backup, so that it passes the same checks as any other."""
    file = scratch / "replaced"
    remarks = back_up_beside(replaced, file, documents, lambda done: progress(done / 2))
    made = replaced.stat().st_mtime
    return stage(
        data, file, documents(), lambda done: progress(0.5 + done / 2), made=made, remarks=remarks
    )


def _size_of(data: Path) -> int:
    """About what making its backup takes on the disk."""
    files = [*family(data / DATABASE) * 2, *(f for each in FILE_TYPES for f in each.files(data))]
    size = 0
    for file in files:
        with suppress(FileNotFoundError):
            size += file.stat().st_size
    return size
