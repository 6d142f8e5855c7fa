"""`shtuka pack` and its actions."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from shtuka.boards.packs.remarks import Remark
from shtuka.cli.common import AddCommand, add_shared, take_settings
from shtuka.errors import UserError
from shtuka.runtime.environment import data_folder
from shtuka.translations import _
from shtuka.user_text import plain

if TYPE_CHECKING:
    from shtuka.boards.packs.model import Pack
    from shtuka.boards.packs.storing import OnClash


def declare(add_command: AddCommand) -> None:
    pack = add_command("pack", _("check, add, list, export and remove a table's own tasks"), _pack)
    actions = pack.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, summary: str) -> ArgumentParser:
        parser = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        add_shared(parser, "--config", "--data", "--lang")
        return parser

    check = action("check", _("read a spreadsheet of tasks, and say what it gives"))
    add = action(
        "add", _("keep a spreadsheet of tasks, or a friend's pack, to choose in the lobby")
    )
    kinds = {
        check: _("a .csv, .xlsx, .xls or .ods file"),
        add: _("a .csv, .xlsx, .xls, .ods or .shtuka-pack file"),
    }
    for reader, files in kinds.items():
        reader.add_argument("file", type=Path, metavar="FILE", help=files)
        reader.add_argument(
            "--encoding", metavar="NAME", help=_("such as windows-1251, if the guess is wrong")
        )
    check.add_argument("--json", action="store_true", help=_("print the tasks as a JSON list"))
    add.add_argument("--name", help=_("the pack's name; the file's name unless given"))
    add.add_argument(
        "--picture",
        action="append",
        default=[],
        metavar="[BOARD=]FILE",
        help=_("a board's picture, cropped to its grid"),
    )
    add.add_argument(
        "--grid",
        action="append",
        default=[],
        metavar="[BOARD=]COLUMNSxROWS",
        help=_("a board's grid, such as 12x8"),
    )
    add.add_argument("--replace", action="store_true", help=_("replace a pack of the same name"))
    action("list", _("list the packs and their boards"))
    export = action("export", _("write a pack as one file, to give to a friend"))
    for named in (export, action("remove", _("remove a pack"))):
        named.add_argument("name", metavar="NAME", help=_("the pack's name"))
    export.add_argument("--out", type=Path, metavar="FILE", help=_("NAME.shtuka-pack unless given"))


def _pack(options: Namespace) -> None:
    take_settings(options)
    actions = {"check": _check, "add": _add, "list": _list, "export": _export, "remove": _remove}
    actions[options.action](options)


def _check(options: Namespace) -> None:
    from shtuka.boards.packs.reading import read_tasks
    from shtuka.owner.pack_files import is_pack_file
    from shtuka.owner.packs import preview

    if is_pack_file(options.file):
        raise UserError(_("That is not a spreadsheet. A pack is checked by: shtuka pack add FILE"))
    reading = read_tasks(options.file, options.encoding)
    _print_remarks(reading.remarks)
    if not options.json:
        print(*preview(reading), sep="\n")
        return
    tasks = [
        {"board": e.board, "cell": str(e.cell), "description": e.description, "method": e.method}
        for e in reading.entries
    ]
    in_unicode = (sys.stdout.encoding or "").lower() == "utf-8"
    print(json.dumps(tasks, indent=2, ensure_ascii=not in_unicode))


def _add(options: Namespace) -> None:
    from shtuka.boards.packs.storing import OnClash
    from shtuka.owner.pack_files import is_pack_file
    from shtuka.owner.packs import describe

    add = _add_pack_file if is_pack_file(options.file) else _add_spreadsheet
    data, clash = data_folder(options.data), OnClash.REPLACE if options.replace else OnClash.REFUSE
    pack, remarks = add(data, options, clash)
    _print_remarks(remarks)
    print(*describe(pack, data), sep="\n")
    print(_("It is ready. Choose it in the lobby, under Boards."))


def _add_spreadsheet(
    data: Path, options: Namespace, clash: "OnClash"
) -> "tuple[Pack, list[Remark]]":
    from shtuka.boards.packs.reading import read_tasks
    from shtuka.owner.packs import add_pack

    reading = read_tasks(options.file, options.encoding)
    try:
        pack, remarks = add_pack(
            data, reading, options.name, pictures=options.picture, grids=options.grid, clash=clash
        )
    except UserError as error:
        # A misread letter may be why a cell does not fit the grid.
        raise UserError("\n".join(map(str, [error, *reading.remarks]))) from error
    return pack, [*reading.remarks, *remarks]


def _add_pack_file(data: Path, options: Namespace, clash: "OnClash") -> "tuple[Pack, list[Remark]]":
    from shtuka.owner.pack_files import add_pack_file

    if options.picture or options.grid or options.encoding:
        raise UserError(_("--picture, --grid and --encoding are only for a spreadsheet."))
    return add_pack_file(data, options.file, options.name, clash)


def _export(options: Namespace) -> None:
    from shtuka.owner.pack_files import export_name, write_pack_file
    from shtuka.owner.packs import pack_named

    data = data_folder(options.data)
    pack = pack_named(data, options.name)
    out = options.out or Path()
    if out.is_dir():
        out /= export_name(pack.name)
    write_pack_file(data, pack, out)
    print(plain(_("Wrote {file}.").format(file=out)))


def _list(options: Namespace) -> None:
    from shtuka.owner.packs import list_packs

    lines = list_packs(data_folder(options.data))
    print("\n".join(lines) or _("No packs yet. To add one, run: shtuka pack add FILE"))


def _remove(options: Namespace) -> None:
    from shtuka.owner.packs import remove_pack

    name = remove_pack(data_folder(options.data), options.name)
    print(_("Removed “{name}”.").format(name=name))


def _print_remarks(remarks: Sequence[Remark]) -> None:
    for remark in remarks:
        print(remark, file=sys.stderr)
