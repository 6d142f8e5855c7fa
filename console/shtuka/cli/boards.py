"""`shtuka boards`."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from shtuka.boards.editions.edition import Level
from shtuka.boards.printing.paper import PAPERS
from shtuka.cli.common import AddCommand, add_shared, progress, take_settings
from shtuka.errors import UserError
from shtuka.runtime.environment import data_folder
from shtuka.terminal import unescaped
from shtuka.translations import _

if TYPE_CHECKING:
    from shtuka.owner.printing import Printout


def declare(add_command: AddCommand) -> None:
    boards = add_command("boards", _("write the boards and the rules as PDFs to print"), _boards)
    boards.add_argument(
        "--out", type=Path, metavar="DIR", required=True, help=_("the folder to write to")
    )
    boards.add_argument(
        "--board",
        type=int,
        nargs="+",
        action="extend",
        metavar="N",
        help=_("only these boards; all unless given"),
    )
    boards.add_argument(
        "--paper",
        type=str.lower,
        nargs="+",
        action="extend",
        choices=PAPERS,
        help=_("one or more sizes; a4 unless given"),
    )
    boards.add_argument("--pack", metavar="NAME", help=_("a pack's pictures instead of ours"))
    boards.add_argument(
        "--edition", metavar="N", help=_("fresh boards of the same worlds, numbered 1 to 9999")
    )
    boards.add_argument(
        "--level",
        type=str.lower,
        choices=[level.value for level in Level],
        help=_("the edition's level; normal unless given"),
    )
    add_shared(boards, "--config", "--data", "--lang")


def _files(options: Namespace, data: Path) -> "list[Printout]":
    from shtuka.owner.printing import edition_number, editions_to_print, files_to_print
    from shtuka.runtime.games import all_handouts

    numbers, papers = options.board or [], options.paper or ["a4"]
    if options.edition is None:
        if options.level:
            raise UserError(_("Only an edition has a level. Add --edition and a number."))
        return files_to_print(data, options.pack, numbers, papers, all_handouts())
    if options.pack is not None:
        raise UserError(_("A pack has no editions. Leave out --pack or --edition."))
    number, level = edition_number(options.edition), Level(options.level or Level.NORMAL)
    return editions_to_print(data, number, level, numbers, papers, all_handouts())


def _boards(options: Namespace) -> None:
    from shtuka.owner.printing import not_kept_warning, write_file

    take_settings(options)
    data = data_folder(options.data)
    files = _files(options, data)
    skipped = []
    with progress(files, len(files)) as bar:
        for file in bar:
            if content := file.make():
                write_file(options.out / file.name, content)
                with bar.external_write_mode(unescaped(sys.stderr)):
                    print(options.out / file.name, flush=True)
            elif file.board:
                skipped.append(str(file.board.number))
    if skipped:
        message = _("These boards have no picture to print: {boards}")
        print(message.format(boards=", ".join(dict.fromkeys(skipped))))
    if warning := not_kept_warning(data, files):
        print(warning, file=sys.stderr)
