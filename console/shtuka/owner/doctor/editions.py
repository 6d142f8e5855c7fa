"""The check of the editions that are kept in the data folder."""

from pathlib import Path

from shtuka.boards.editions.edition import edition_of
from shtuka.boards.editions.file_format import DamagedEditionError, NewerEditionError, decode
from shtuka.boards.editions.folder import EditionFolder
from shtuka.errors import UserError
from shtuka.owner.doctor.findings import Finding, skipped
from shtuka.translations import _, ngettext


def check_editions(data: Path) -> Finding:
    folder = EditionFolder(data)
    editions = list(filter(None, map(edition_of, sorted(folder.kept()))))
    if not editions:
        return skipped(_("No edition has been printed or played yet."))
    faults = []
    for edition in editions:
        try:
            decode(edition, folder.content(edition) or b"")
        except DamagedEditionError as error:
            faults.append(" ".join((str(error), _("It will be made again from its number."))))
        except NewerEditionError as error:
            faults.append(str(error))
    if faults:
        raise UserError(" | ".join(faults))
    message = ngettext("{count} edition is whole.", "{count} editions are whole.", len(editions))
    simple = _("None of the boards that the console has made is damaged.")
    return Finding(message.format(count=len(editions)), for_the_owner=simple)
