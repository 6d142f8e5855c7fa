"""The section in which drafts are edited, starting with a board from a photo."""

from functools import partial
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from shtuka.boards.packs import limits
from shtuka.boards.packs.drafts.edits import Edit
from shtuka.boards.packs.drafts.folder import DraftFolder
from shtuka.boards.packs.drafts.model import Draft, DraftId, Id
from shtuka.boards.packs.folder import PackFolder
from shtuka.boards.packs.grids import letterings
from shtuka.boards.packs.source import tidy
from shtuka.boards.packs.storing import OnClash, fingerprint
from shtuka.boards.source import FULL_GAME
from shtuka.owner import drafts
from shtuka.owner.pack_jobs import Stored, lines, unless_it_clashes
from shtuka.owner.packs import methods
from shtuka.translations import _
from shtuka.value import Value
from shtuka.web.owner.section import Call, Get, Picture, Post, Section, Tile, Upload
from shtuka.web.owner.sections.packs.jobs import (
    in_a_thread,
    in_a_worker,
    small_picture,
)
from shtuka.web.owner.sections.packs.photo_words import photo_words


class Rules(Value):
    full_game: int
    name: int
    description: int
    columns: int
    rows: int
    cell_pixels: int
    letterings: list[str]
    methods: list[tuple[str, str, str]]


class ListedDraft(Value):
    id: str
    name: str = ""
    tasks: int | None = None
    """None for a damaged draft."""
    picture: str | None = None
    pack: str | None = None
    """The name of the pack whose unsaved changes it holds."""


class _Which(Value):
    draft: DraftId
    known: int = 0
    """The revision that the page has."""
    clash: OnClash = OnClash.REFUSE


class _WhichPicture(Value):
    draft: DraftId
    picture: str
    small: bool = False


class _WhichBoard(Value):
    draft: DraftId | None = None
    board: str = ""


class _Outbox(Value):
    draft: DraftId
    writer: Id
    edits: Annotated[list[Edit], Meta(max_length=100)]


async def _rules(_call: Call) -> Rules:
    return Rules(
        full_game=FULL_GAME,
        name=limits.MAX_NAME,
        description=limits.MAX_DESCRIPTION,
        columns=limits.MAX_COLUMNS,
        rows=limits.MAX_ROWS,
        cell_pixels=limits.MIN_CELL_PIXELS,
        letterings=letterings(),
        methods=methods(),
    )


async def _drafts(call: Call) -> list[ListedDraft]:
    return await in_a_thread(_unsaved, call.data)


def _unsaved(data: Path) -> list[ListedDraft]:
    listed = []
    packs = {fingerprint(pack): pack.name for _file, pack in PackFolder(data).read() if pack}
    for draft_id, draft in DraftFolder(data).read():
        if draft is None:
            listed.append(ListedDraft(draft_id))
        elif not draft.is_saved:
            picture = next((board.picture.id for board in draft.boards if board.picture), None)
            name, pack = tidy(draft.name), packs.get(draft.origin)
            listed.append(ListedDraft(draft_id, name, draft.task_count, picture, pack))
    return listed


async def _draft(call: Call) -> Draft | None:
    """None if the page has this revision."""
    which = call.query(_Which)
    draft = await in_a_thread(DraftFolder(call.data).load, which.draft)
    return None if draft.revision == which.known else draft


async def _picture(call: Call) -> Picture:
    which = call.query(_WhichPicture)
    file = await in_a_thread(drafts.picture_file, call.data, which.draft, which.picture)
    return await small_picture(file) if which.small else Picture(file, unchanging=True)


async def _new_picture(call: Call) -> tuple[Draft, list[str]]:
    which = call.query(_WhichBoard)
    if which.draft:
        job = partial(drafts.set_picture, call.data, which.draft, which.board, call.upload)
    else:
        job = partial(drafts.draft_of_a_photo, call.data, call.upload)
    draft, remarks = await in_a_worker(call, job)
    return draft, lines(remarks)


async def _edit(call: Call) -> Draft:
    outbox = call.body(_Outbox)
    return await in_a_thread(
        drafts.edit_draft, call.data, outbox.draft, outbox.writer, outbox.edits
    )


async def _save(call: Call) -> Stored[Draft]:
    which = call.body(_Which)
    save = partial(drafts.save_draft, call.data, which.draft, which.clash)
    return await in_a_worker(call, unless_it_clashes, save)


async def _remove(call: Call) -> None:
    await in_a_thread(drafts.remove_draft, call.data, call.body(_Which).draft)


def _tile() -> Tile:
    return Tile(
        "📷", _("A board from a photo"), _("Your bookshelf or your party, in five minutes.")
    )


SECTION = Section(
    "photo",
    _tile,
    photo_words,
    {
        "rules": Get(_rules),
        "drafts": Get(_drafts),
        "draft": Get(_draft),
        "picture": Get(_picture),
        "new-picture": Upload(_new_picture, limits.MAX_PICTURE_BYTES),
        "edit": Post(_edit),
        "save": Post(_save),
        "remove": Post(_remove),
    },
)
