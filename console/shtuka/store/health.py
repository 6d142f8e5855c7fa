"""Reads the history and checks the data folder, with error messages for the owner."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from shtuka.engine.saving.records import Document
from shtuka.errors import UserError
from shtuka.store.backup import backup_has_more
from shtuka.store.database import Database
from shtuka.store.faults import DamagedError, NewerError, StoreError, diagnosed
from shtuka.store.files import BACKUP, DATABASE, family
from shtuka.store.reading import read_only
from shtuka.store.rows import PastGame, Records
from shtuka.translations import _

# Room for a full write-ahead log and a backup of a long history.
LEAST_FREE_BYTES = 20_000_000


def read_history(folder: Path) -> tuple[list[PastGame], Records]:
    """Every game, oldest first, and the records. Raises UserError."""
    try:
        if path := file_to_read(folder):
            with read_only(path) as database:
                return list(database.games()), database.records()
    except StoreError as fault:
        raise UserError(explain(fault, folder)) from fault
    return [], {}


def check_data(folder: Path, documents: Iterable[Document[Any]] = ()) -> str | None:
    """A problem with its remedy, or None. Reads everything and changes nothing."""
    try:
        if path := file_to_read(folder):
            with read_only(path) as database:
                database.check()
                if problem := _untrue_document(database, documents):
                    return problem
        if path == folder / BACKUP and family(folder / DATABASE):
            message = _(
                "The saved data in {folder} has lost its latest changes. "
                "Run the console: it restores what the backup has."
            )
            return message.format(folder=folder)
        with diagnosed():
            return _obstacle_to_saving(folder.absolute())
    except StoreError as fault:
        return explain(fault, folder)


def file_to_read(folder: Path) -> Path | None:
    """The database, or the backup that the console would restore."""
    with diagnosed():
        if not folder.exists():
            return None
        os.scandir(folder).close()
        if not family(folder / DATABASE):
            return folder / BACKUP if family(folder / BACKUP) else None
        with read_only(folder / DATABASE) as database:
            return folder / (BACKUP if backup_has_more(folder, database) else DATABASE)


def _untrue_document(database: Database, documents: Iterable[Document[Any]]) -> str | None:
    stored = database.documents()
    for document in documents:
        if (snapshot := stored.get(document.name)) and document.reads(snapshot.version):
            try:
                document.decode(snapshot.json)
            except ValueError as error:
                message = _(
                    "The saved “{name}” makes no sense ({reason}). "
                    "Run the console: it sets that aside, and keeps all the rest."
                )
                return message.format(name=document.name, reason=error)
    return None


def _obstacle_to_saving(folder: Path) -> str | None:
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    needed = (nearest, *family(folder / DATABASE))
    if not nearest.is_dir() or not all(os.access(path, os.W_OK) for path in needed):
        return _(
            "Games cannot be saved in {folder}. Make it a folder that you can write to, "
            "or choose another with --data."
        ).format(folder=folder)
    if shutil.disk_usage(nearest).free < LEAST_FREE_BYTES:
        message = _("The disk that holds {folder} is nearly full. Free some space.")
        return message.format(folder=folder)
    return None


def explain(fault: StoreError, folder: Path) -> str:
    if isinstance(fault, DamagedError):
        message = _(
            "The saved data in {folder} is damaged. Run the console for a minute: "
            "it sets the file aside and restores the backup."
        )
    elif isinstance(fault, NewerError):
        message = _("The saved data in {folder} is from a newer version. Update Shtuka to read it.")
    else:
        message = _(
            "Cannot read the saved data in {folder} ({reason}). "
            "Check its permissions, or choose another folder with --data."
        )
    return message.format(folder=folder, reason=fault)
