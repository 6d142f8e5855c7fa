"""Why an archive is refused, in words that suit both a terminal and the owner's page."""

from math import ceil
from pathlib import Path

from shtuka.boards.packs.limits import MEGABYTE
from shtuka.errors import UserError
from shtuka.translations import _
from shtuka.user_text import plain

_LONGEST_NAME = 80


def megabytes(size: int) -> int:
    return ceil(size / MEGABYTE)


def unreadable(path: Path, error: OSError) -> UserError:
    message = _("Cannot read {file} ({reason}). Check its name and its permissions.")
    return UserError(plain(message.format(file=path, reason=error.strerror)))


def not_a_file(suffix: str) -> UserError:
    message = _("That is not a file. Choose the {suffix} file, or zip its unpacked folder again.")
    return UserError(message.format(suffix=suffix))


def cut_short() -> UserError:
    return UserError(_("The file is cut short, or its end is damaged. Download or copy it again."))


def damaged() -> UserError:
    return UserError(_("The file is damaged. Download or copy it again."))


def damaged_entry(name: str) -> UserError:
    message = _("In the file, “{name}” is damaged, or is from a newer version of Shtuka.")
    return UserError(message.format(name=_shown(name)))


def lacks(name: str) -> UserError:
    message = _("The file is incomplete: it lacks “{name}”. Use it as it was first saved.")
    return UserError(message.format(name=_shown(name)))


def unexpected(name: str) -> UserError:
    message = _("The file holds “{name}”, which does not belong. Use it as it was first saved.")
    return UserError(message.format(name=_shown(name)))


def foreign(wanted: str) -> UserError:
    if wanted == "backup":
        return UserError(_("This is not a Shtuka backup. A backup's name ends in .shtuka-backup."))
    return UserError(_("This is not a Shtuka pack. A pack's name ends in .shtuka-pack."))


def other_kind(found: str, wanted: str) -> UserError:
    if found == "pack":
        return UserError(_("This is a pack, not a backup. Add it to your packs instead."))
    if found == "backup":
        return UserError(_("This is a backup of a whole console, not a pack. Restore it instead."))
    return foreign(wanted)


def wrapped(suffix: str) -> UserError:
    message = _("This is a ZIP with a {suffix} file inside. Unzip it, and choose that file.")
    return UserError(message.format(suffix=suffix))


def newer() -> UserError:
    return UserError(_("The file is from a newer version of Shtuka. Update this console first."))


def has_a_password() -> UserError:
    return UserError(_("The file is locked with a password. Zip it again without one."))


def unusual_compression() -> UserError:
    return UserError(_("The file is compressed in an unusual way. Zip it again as a plain ZIP."))


def too_large(limit: int) -> UserError:
    message = _("The file is over the limit of {limit} MB.")
    return UserError(message.format(limit=megabytes(limit)))


def too_large_unpacked(limit: int) -> UserError:
    message = _("Unpacked, the file is over the limit of {limit} MB.")
    return UserError(message.format(limit=megabytes(limit)))


def entry_too_large(name: str, limit: int) -> UserError:
    message = _("In the file, “{name}” is over the limit of {limit} MB.")
    return UserError(message.format(name=_shown(name), limit=megabytes(limit)))


def too_many_entries(limit: int) -> UserError:
    return UserError(_("The archive has too many files: the limit is {limit}.").format(limit=limit))


def _shown(name: str) -> str:
    return plain(name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…")
