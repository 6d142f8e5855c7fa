"""Downloading a backup, restoring one, and bringing back what a restore replaced."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from shtuka.engine.owner.errands import ANSWER_SECONDS
from shtuka.engine.owner.restore import (
    ICON,
    AskStep,
    AskToRestore,
    Comparison,
    Row,
    Step,
    WithdrawRestore,
)
from shtuka.errors import UserError
from shtuka.owner.backup import jobs, outcomes
from shtuka.owner.backup.contents import Contents, contents_of, packs_at_stake
from shtuka.owner.backup.folders import BACKUP_FILE
from shtuka.owner.backup.making import Progress
from shtuka.owner.backup.replaced import MOST_KEPT, replaced_folder
from shtuka.owner.backup.staging import (
    Staged,
    delete_folder,
    discard_staged,
    discard_unfinished,
)
from shtuka.store.swap import NEW, STAGED, replaced_folders
from shtuka.translations import _
from shtuka.value import Value
from shtuka.web.owner.section import Call, Download, Get, Post, Section, Tile, Upload, Words
from shtuka.web.owner.worker import report


class _Restore(Value):
    key: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]


class _Earlier(Value):
    number: int


async def _overview(call: Call) -> object:
    return await asyncio.to_thread(_look, call.data)


def _look(data: Path) -> object:
    earlier = []
    for number, folder in replaced_folders(data).items():
        with suppress(FileNotFoundError):
            when, holds = _time(folder.stat().st_mtime), _holds(contents_of(folder))
            earlier.append({"number": number, "when": when, "holds": holds})
    staged = outcomes.waiting(data)
    return {
        "holds": _holds(contents_of(data)),
        "earlier": earlier,
        "waiting": staged and {"key": staged.key, "holds": _holds(staged.contents)},
    }


async def _download(call: Call) -> Download:
    file = call.folder / "backup"
    remarks = await call.run(jobs.back_up_beside, call.data, file, call.setup.documents, report)
    # Windows allows no colon in a file's name.
    name = f"Shtuka {datetime.now():%Y-%m-%d %H-%M}{BACKUP_FILE.suffix}"
    return Download(file, name, remarks=remarks)


async def _check_upload(call: Call) -> str:
    return await _check(call, partial(jobs.stage_upload, call.data, call.upload))


async def _check_earlier(call: Call) -> str:
    folder = replaced_folder(call.data, call.body(_Earlier).number)
    return await _check(call, partial(jobs.stage_replaced, call.data, folder, call.folder))


async def _check(call: Call, job: Callable[[jobs.ListDocuments, Progress], Staged]) -> str:
    await _make_way(call)
    try:
        return (await call.run(job, call.setup.documents, report)).key
    finally:
        await asyncio.to_thread(discard_unfinished, call.data)


async def _make_way(call: Call) -> None:
    """For a change to the staged backup, about which the console may be asking."""
    if await call.ask(WithdrawRestore()) == Step.RESTORING:
        raise UserError(_("A restore is under way. Try again in a moment."))


async def _state(call: Call) -> object:
    """The console is asked before the disk, so that no moment falls between the two."""
    key, step = call.query(_Restore).key, await call.ask(AskStep())
    if restored := outcomes.restored_from(call.data, key):
        return {"state": "restored", "holds": _holds(restored.contents)}
    if any(outcomes.restored_from(each, key) for each in replaced_folders(call.data).values()):
        return {"state": "superseded"}
    if (staged := outcomes.waiting(call.data)) is None or staged.key != key:
        return {"state": "gone", "why": outcomes.failure(call.data, key)}
    return {
        "state": step or "waiting",
        "comparison": await asyncio.to_thread(_compare, call.data, staged),
        "remarks": staged.remarks,
        "losses": [] if step else await asyncio.to_thread(_losses, call.data, staged),
        "dropsOldest": len(replaced_folders(call.data)) >= MOST_KEPT,
    }


async def _ask(call: Call) -> bool:
    if (staged := outcomes.waiting(call.data)) is None or staged.key != call.body(_Restore).key:
        raise UserError(_("The console no longer has this backup. Choose it again."))
    comparison = await asyncio.to_thread(_compare, call.data, staged)
    return bool(await call.ask(AskToRestore(staged.key, comparison)))


async def _withdraw(call: Call) -> None:
    await call.ask(WithdrawRestore())


async def _discard(call: Call) -> None:
    await _make_way(call)
    await asyncio.to_thread(discard_staged, call.data)


async def _delete(call: Call) -> None:
    await asyncio.to_thread(delete_folder, replaced_folder(call.data, call.body(_Earlier).number))


def _compare(data: Path, staged: Staged) -> Comparison:
    now, after = contents_of(data), staged.contents
    figures = (
        ("🏆", _("Games played"), now.games, after.games),
        ("🎲", _("Saved games"), now.saved_games, after.saved_games),
        ("📦", _("Packs"), now.packs, after.packs),
        ("✏", _("Drafts"), now.drafts, after.drafts),
    )
    rows = (
        Row(icon, label, "?" if here is None else str(here), str(there))
        for icon, label, here, there in figures
    )
    made = "\n".join((_("In the backup"), _time(staged.made)))
    return Comparison((_("Here now"), made), tuple(rows))


def _losses(data: Path, staged: Staged) -> list[str]:
    """The counts may be equal though the packs are not."""
    lacking, different = packs_at_stake(data, data / STAGED / staged.key / NEW)
    lists = (
        (_("Packs that will go, since the backup lacks them: {names}."), lacking),
        (_("Packs that will change to the backup's version: {names}."), different),
    )
    return [
        message.format(names=", ".join(_("“{name}”").format(name=name) for name in names))
        for message, names in lists
        if names
    ]


def _holds(contents: Contents) -> str:
    """No line is to end with a number."""
    return re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", contents.words())


def _time(stamp: float) -> str:
    return datetime.fromtimestamp(stamp).isoformat(" ", "minutes")


def _tile() -> Tile:
    return Tile(ICON, _("Backup"), _("Keep everything in one file, or bring it back."))


def _words() -> Words:
    confirm = _("Choose “Restore” on its screen within {minutes}\xa0min.")
    earlier = _("Each restore sets aside what was here before it. The last {count} are kept.")
    return {
        "keep": _("Keep a copy"),
        "download": _("Download a backup"),
        "making": _("Making the backup…"),
        "aboutFile": _(
            "One file with the history, saved games, preferences, packs and editions. "
            "You can make it during a game."
        ),
        "restoreTitle": _("Restore from a copy"),
        "choose": _("Choose a backup"),
        "aboutRestore": _("The file is checked first. Nothing changes until you confirm."),
        "inPlay": _("A game is being played. Finish or leave it on the console first."),
        "checking": _("Checking the backup"),
        "waiting": _("A checked backup is waiting"),
        "earlier": _("Undo a restore"),
        "aboutEarlier": earlier.format(count=MOST_KEPT),
        "replacedAt": _("Replaced {when}"),
        "bringBack": _("Bring back"),
        "delete": _("Delete"),
        "deleteTitle": _("Delete this earlier data?"),
        "deleteText": _("It holds: {holds}. This cannot be undone."),
        "deleted": _("The data that was replaced {when} is deleted."),
        "review": _("Restore a backup?"),
        "sound": _("The backup has passed every check."),
        "aboutReplacing": _(
            "It takes the place of the history, games, preferences, packs and drafts. The console "
            "keeps the present ones, so you can undo this. The boards that you have printed still "
            "work. Players connect their phones again."
        ),
        "dropsOldest": _("What the oldest restore replaced will be deleted."),
        "restore": _("Restore"),
        "discard": _("Do not restore"),
        "discarded": _("Nothing was restored. The console's data is as it was."),
        "notConfirmed": _("It was not confirmed on the console, so nothing has changed."),
        "asking": _("Confirm on the console"),
        "aboutAsking": confirm.format(minutes=round(ANSWER_SECONDS / 60)),
        "restoring": _("Restoring…"),
        "aboutRestoring": _("The console will be back in a moment."),
        "restored": _("The backup is restored."),
        "superseded": _("Replaced since"),
        "aboutSuperseded": _("This backup was restored, and a later one has taken its place."),
        "notRestored": _("Not restored"),
        "gone": _("The console no longer has this backup. Choose it again."),
        "done": _("Done"),
    }


SECTION = Section(
    "backup",
    _tile,
    _words,
    {
        "overview": Get(_overview),
        "download": Post(_download),
        "upload": Upload(_check_upload, BACKUP_FILE.max_bytes, copies=2),
        "earlier": Post(_check_earlier),
        "state": Get(_state),
        "ask": Post(_ask),
        "withdraw": Post(_withdraw),
        "discard": Post(_discard),
        "delete": Post(_delete),
    },
)
