"""Adds, lists, describes and removes packs. Mistakes raise UserError."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from shtuka.boards.packs import hints
from shtuka.boards.packs.building import PackBuilder
from shtuka.boards.packs.drafts.folder import DraftFolder
from shtuka.boards.packs.folder import PackFolder, no_such_pack, writing_in
from shtuka.boards.packs.limits import MAX_NAME
from shtuka.boards.packs.model import Pack, PackBoard
from shtuka.boards.packs.reading import Reading
from shtuka.boards.packs.remarks import Remark
from shtuka.boards.packs.source import tidy
from shtuka.boards.packs.storing import OnClash, PackWriter, fingerprint
from shtuka.boards.source import Method, shortfall
from shtuka.play.shtuka.session import SESSION
from shtuka.store.faults import StoreError
from shtuka.store.files import BACKUP, DATABASE
from shtuka.store.reading import read_only
from shtuka.translations import _, ngettext
from shtuka.user_text import plain


def add_pack(
    data: Path,
    reading: Reading,
    name: str | None = None,
    *,
    pictures: Sequence[str] = (),
    grids: Sequence[str] = (),
    clash: OnClash = OnClash.REFUSE,
) -> tuple[Pack, list[Remark]]:
    """Stores the pack, or changes nothing. Returns it, with the remarks on its pictures.

    Pictures and grids are "BOARD=VALUE" or "VALUE".
    """
    with changing(data) as folder:
        writer = PackWriter(folder, reading.file.stem[:MAX_NAME] if name is None else name, clash)
        builder = PackBuilder(reading, writer)
        builder.attach(pictures, grids)
        if writer.earlier:
            builder.inherit(writer.earlier)
        return builder.save(), writer.remarks


def list_packs(data: Path) -> list[str]:
    """Lines about the packs by name, and then about the files that cannot be read."""
    packs, unreadable = [], []
    for file, pack in PackFolder(data).read():
        if pack:
            packs.append((pack.name.casefold(), list(describe(pack, data))))
        else:
            unreadable.append(about_unreadable(file))
    return [line for _name, lines in sorted(packs) for line in lines] + unreadable


def about_unreadable(file: Path) -> str:
    message = _("It is damaged, or is from a newer version.")
    return str(Remark(message, str(file), hint=hints.removal(file.name)))


def remove_pack(data: Path, name: str) -> str:
    """Returns the name as the pack spelled it."""
    if not PackFolder(data).files():
        raise no_such_pack(tidy(name))
    with changing(data) as folder:
        file, pack = _find(name, folder)
        file.unlink()
    if pack:
        _remove_saved_drafts(data, pack)
    return plain(pack.name if pack else file.name)


def _remove_saved_drafts(data: Path, pack: Pack) -> None:
    """They hold its pictures, uncropped."""
    drafts, origin = DraftFolder(data), fingerprint(pack)
    if drafts.path.exists():
        with drafts.changing():
            for draft_id, draft in drafts.read():
                if draft and draft.is_saved and draft.origin == origin:
                    drafts.remove(draft_id)
            drafts.sweep()


def pack_named(data: Path, name: str) -> Pack:
    _file, pack = _find(name, PackFolder(data))
    if pack is None:
        raise no_such_pack(name)
    return pack


def _find(name: str, folder: PackFolder) -> tuple[Path, Pack | None]:
    """By the pack's name, or by its file's name if it is damaged."""
    for file, pack in folder.read():
        if tidy(name).casefold() == tidy(pack.name if pack else file.name).casefold():
            return file, pack
    raise no_such_pack(tidy(name))


@contextmanager
def changing(data: Path) -> Iterator[PackFolder]:
    folder = PackFolder(data)
    with (
        writing_in(folder.path, hints.data_folder()),
        folder.changing(partial(_is_in_a_saved_game, data)),
    ):
        yield folder


def _is_in_a_saved_game(data: Path, board: str) -> bool:
    """A saved game holds its own cards, but needs its picture. The backup's may be restored."""
    try:
        for file in filter(Path.exists, (data / DATABASE, data / BACKUP)):
            with read_only(file) as database:
                saved = database.documents().get(SESSION.name)
            if saved and board.encode() in saved.json:
                return True
    except (StoreError, OSError):
        return True  # Any of the pictures may be the saved game's.
    return False


def methods() -> list[tuple[str, str, str]]:
    """Each way to explain a task: as it is stored, its icon, and its name."""
    from shtuka.play.shtuka.methods.registry import METHODS

    return [(method, METHODS[method].icon, METHODS[method].name()) for method in Method]


def preview(reading: Reading) -> Iterator[str]:
    """A line for the file and one for each board."""
    yield plain(f"{tidy(reading.file.name)}: {_count(len(reading.entries))}")
    for board, entries in reading.by_board().items():
        yield _about_a_board(board, len(entries), "")


def describe(pack: Pack, data: Path) -> Iterator[str]:
    """A line for the pack and one for each board."""
    yield plain(f"{pack.name}: {_count(sum(len(board.tasks) for board in pack.boards))}")
    for board in pack.boards:
        yield _about_a_board(board.name, len(board.tasks), _about_a_picture(board, data))


def _about_a_board(name: str, tasks: int, picture: str) -> str:
    count = _("Board {name}: {tasks}.").format(name=name, tasks=_count(tasks))
    return plain("  " + " ".join(filter(None, (count, picture, shortfall(tasks)))))


def _about_a_picture(board: PackBoard, data: Path) -> str:
    if PackFolder(data).sound_picture_of(board):
        message = _("Picture with columns {columns}, rows 1–{rows}.")
        return message.format(columns=board.columns, rows=board.rows)
    if board.picture:
        return _("Its picture is lost or damaged: add the pack again.")
    return _("No picture, so it plays on Paper.")


def _count(tasks: int) -> str:
    return ngettext("{count} task", "{count} tasks", tasks).format(count=tasks)
