"""The data that the last few restores replaced. Each is a data folder, so can be backed up."""

from contextlib import suppress
from pathlib import Path

from shtuka.errors import UserError
from shtuka.owner.backup.staging import delete_folder
from shtuka.store.swap import REPLACED, replaced_folders
from shtuka.translations import _

MOST_KEPT = 5


def replaced_folder(data: Path, number: int) -> Path:
    if folder := replaced_folders(data).get(number):
        return folder
    raise UserError(_("That earlier data is no longer kept."))


def delete_the_oldest(data: Path) -> None:
    """Also the remains of one whose deletion was cut off."""
    kept = list(replaced_folders(data).values())[:MOST_KEPT]
    for folder in {*replaced_folders(data).values(), *(data / REPLACED).glob("deleted-*")}:
        if folder not in kept:
            with suppress(OSError):
                delete_folder(folder)
