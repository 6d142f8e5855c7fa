"""The section that lists packs, and adds, passes on and removes them."""

from functools import partial

from shtuka.boards.packs import limits
from shtuka.boards.packs.drafts.model import Draft
from shtuka.boards.packs.folder import PackFolder
from shtuka.boards.packs.model import Pack, PackBoard
from shtuka.boards.packs.source import tidy
from shtuka.boards.packs.storing import OnClash
from shtuka.boards.source import shortfall
from shtuka.engine.owner.errands import PlayOn
from shtuka.owner import pack_reports
from shtuka.owner.drafts import draft_of_a_pack
from shtuka.owner.pack_files import PACK_FILE, export_name, write_pack_file
from shtuka.owner.pack_jobs import Stored, add_from_a_friend, unless_it_clashes
from shtuka.owner.packs import pack_named, remove_pack
from shtuka.translations import _
from shtuka.value import Value
from shtuka.web.owner.section import Call, Download, Get, Picture, Post, Section, Tile, Upload
from shtuka.web.owner.sections.packs.jobs import (
    in_a_thread,
    in_a_worker,
    small_picture,
)
from shtuka.web.owner.sections.packs.listing_words import listing_words

_COPIES_OF_A_PACK_FILE = 2.2
"""The file, its pictures made anew, and one of them unpacked."""


class ListedBoard(Value):
    key: str
    name: str
    tasks: int
    picture: bool
    remark: str


class ListedPack(Value):
    name: str
    boards: list[ListedBoard]
    """Empty for a damaged file, which goes by the file's name."""


class _Named(Value):
    name: str


class _Board(Value):
    key: str


class _Sheet(Value):
    encoding: str = ""
    name: str = ""


class _Gift(Value):
    clash: OnClash = OnClash.REFUSE


async def _list(call: Call) -> list[ListedPack]:
    return await in_a_thread(_all_packs, PackFolder(call.data))


def _all_packs(folder: PackFolder) -> list[ListedPack]:
    packs = [
        _listed(folder, pack) if pack else ListedPack(tidy(file.name), [])
        for file, pack in folder.read()
    ]
    return sorted(packs, key=lambda pack: (not pack.boards, pack.name.casefold()))


async def _pack(call: Call) -> ListedPack:
    pack = await in_a_thread(pack_named, call.data, call.query(_Named).name)
    return await in_a_thread(_listed, PackFolder(call.data), pack)


def _listed(folder: PackFolder, pack: Pack) -> ListedPack:
    return ListedPack(pack.name, [_listed_board(folder, board) for board in pack.boards])


def _listed_board(folder: PackFolder, board: PackBoard) -> ListedBoard:
    remarks = [shortfall(len(board.tasks))]
    if not board.picture:
        remarks.append(_("No picture, so it plays on Paper."))
    if not (has_picture := folder.picture_of(board) is not None) and board.picture:
        remarks.append(_("Its picture is lost or damaged. Give it another."))
    remark = " ".join(filter(None, remarks))
    return ListedBoard(board.key, board.name, len(board.tasks), has_picture, remark)


async def _picture(call: Call) -> Picture:
    return await small_picture(PackFolder(call.data).picture_path(call.query(_Board).key))


async def _play(call: Call) -> None:
    await call.ask(PlayOn(call.body(_Board).key))


async def _edit(call: Call) -> str:
    return (await in_a_worker(call, draft_of_a_pack, call.data, call.body(_Named).name)).id


async def _remove(call: Call) -> None:
    await in_a_worker(call, remove_pack, call.data, call.body(_Named).name)


async def _file(call: Call) -> Download:
    pack, file = (
        await in_a_thread(pack_named, call.data, call.body(_Named).name),
        call.folder / "pack",
    )
    await in_a_worker(call, write_pack_file, call.data, pack, file)
    return Download(file, export_name(pack.name))


async def _add(call: Call) -> Stored[tuple[str, list[str]]]:
    add = partial(add_from_a_friend, call.data, call.upload, call.query(_Gift).clash)
    return await in_a_worker(call, unless_it_clashes, add)


async def _check(call: Call) -> pack_reports.Report:
    return await in_a_worker(call, pack_reports.report_on, call.upload, call.query(_Sheet).encoding)


async def _sheet(call: Call) -> Draft:
    sheet = call.query(_Sheet)
    return await in_a_worker(
        call, pack_reports.start_draft, call.data, call.upload, sheet.encoding, sheet.name
    )


async def _template(call: Call) -> Download:
    file = call.folder / "template"
    await in_a_thread(file.write_bytes, pack_reports.template())
    return Download(file, _("Our tasks") + ".csv", "text/csv; charset=utf-8")


def _tile() -> Tile:
    return Tile(
        "📚", _("Packs"), _("Edit your own boards, add a spreadsheet, or swap with a friend.")
    )


SECTION = Section(
    "packs",
    _tile,
    listing_words,
    {
        "list": Get(_list),
        "pack": Get(_pack),
        "picture": Get(_picture),
        "play": Post(_play),
        "edit": Post(_edit),
        "remove": Post(_remove),
        "file": Post(_file),
        "add": Upload(_add, PACK_FILE.max_bytes, _COPIES_OF_A_PACK_FILE),
        "check": Upload(_check, limits.MAX_FILE_BYTES),
        "sheet": Upload(_sheet, limits.MAX_FILE_BYTES),
        "template": Post(_template),
    },
)
