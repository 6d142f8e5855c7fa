"""The check of the packs in the data folder."""

from collections.abc import Iterator
from pathlib import Path

from shtuka.boards.packs.folder import PackFolder
from shtuka.boards.packs.model import Pack
from shtuka.errors import UserError
from shtuka.owner.doctor.findings import Finding, skipped
from shtuka.owner.packs import about_unreadable
from shtuka.translations import _, ngettext
from shtuka.user_text import plain


def check_packs(data: Path) -> Finding:
    folder = PackFolder(data)
    if not (packs := folder.files()):
        return skipped(_("No packs yet. To add one, run: shtuka pack add FILE"))
    faults = [fault for file, pack in folder.read() for fault in _faults(folder, file, pack)]
    if faults:
        raise UserError(" | ".join(faults))
    message = ngettext("{count} pack is whole.", "{count} packs are whole.", len(packs))
    return Finding(message.format(count=len(packs)), for_the_owner=_("No pack is damaged."))


def _faults(folder: PackFolder, file: Path, pack: Pack | None) -> Iterator[str]:
    if pack is None:
        yield about_unreadable(file)
    elif any(board.picture and not folder.sound_picture_of(board) for board in pack.boards):
        message = _("A picture of “{name}” is lost or damaged: add the pack again.")
        yield message.format(name=plain(pack.name))
