"""Makes a draft's boards of a spreadsheet or a pack, and a pack of a draft."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from shtuka.boards.packs.cells import parse_cell
from shtuka.boards.packs.checking import Contents, checked, is_lettering, lost_picture
from shtuka.boards.packs.drafts.folder import DraftFolder
from shtuka.boards.packs.drafts.model import (
    Draft,
    DraftBoard,
    DraftPicture,
    DraftTask,
    Layout,
    new_id,
)
from shtuka.boards.packs.framing import WHOLE, Spot
from shtuka.boards.packs.grids import letterings, letters_after, letters_holding
from shtuka.boards.packs.model import Pack, PackBoard, PackTask
from shtuka.boards.packs.reading import Entry
from shtuka.boards.packs.remarks import PackError, Remark
from shtuka.boards.packs.source import tidy
from shtuka.boards.packs.storing import PackWriter
from shtuka.translations import _


def board_of_a_photo(picture: DraftPicture, others: Sequence[DraftBoard]) -> DraftBoard:
    """The page then fits the grid to the picture's shape, as it does after each crop."""
    names = {board.name for board in others}
    name = next(name for name in map(str, count(len(others) + 1)) if name not in names)
    return DraftBoard(new_id(), name, Layout(letterings()[0], 1, 1, pinned=True), picture=picture)


def board_of_rows(name: str, entries: Sequence[Entry]) -> DraftBoard:
    layout = Layout(*letters_holding(entries), max(entry.cell.row for entry in entries))
    tasks = (
        DraftTask(str(index), entry.description, str(entry.cell), method=entry.method)
        for index, entry in enumerate(entries)
    )
    return DraftBoard(new_id(), name, layout, tuple(tasks))


def board_of_a_pack(board: PackBoard, picture: DraftPicture | None) -> DraftBoard:
    if not is_lettering(board.columns):
        raise PackError(Remark(_("It is damaged, or is from a newer version.")))
    layout = Layout(
        letters_after(board.columns), len(board.columns), board.rows, pinned=bool(picture)
    )
    tasks = (
        DraftTask(
            str(index),
            task.description,
            task.cell,
            _middle(task.cell, board) if picture else None,
            task.method,
        )
        for index, task in enumerate(board.tasks)
    )
    opened = DraftBoard(new_id(), board.name, layout, tuple(tasks), picture)
    return replace(opened, saved_key=board.key, saved_look=opened.look)


def _middle(name: str, board: PackBoard) -> Spot | None:
    cell = parse_cell(name)
    if cell is None or cell.letter not in board.columns or not 1 <= cell.row <= board.rows:
        return None
    across = (board.columns.index(cell.letter) + 0.5) / len(board.columns)
    return round(across * WHOLE), round((cell.row - 0.5) / board.rows * WHOLE)


def contents_of(draft: Draft) -> list[Contents]:
    """Raises PackError."""
    return checked(
        [Contents(b.name, b.layout.grid, _tasks(b), bool(b.picture)) for b in draft.boards]
    )


def _tasks(board: DraftBoard) -> tuple[PackTask, ...]:
    """Without those that only look typed, and the copies that two tabs made."""
    tasks = (
        PackTask(board.layout.cell_of(task) or "", tidy(task.description), task.method)
        for task in board.tasks
    )
    return tuple(dict.fromkeys(task for task in tasks if task.description))


def write_pack(draft: Draft, drafts: DraftFolder, writer: PackWriter) -> Pack:
    """A board that looks as it did keeps its key, and so its picture and its seen tasks."""
    contents = contents_of(draft)
    earlier = {board.key: board for board in writer.earlier.boards} if writer.earlier else {}
    unchanged = {
        board.id: old
        for board in draft.boards
        if (old := earlier.get(board.saved_key))
        and board.look == board.saved_look
        and bool(writer.folder.picture_of(old)) == bool(board.picture)
    }
    for old in unchanged.values():
        writer.keep(old.key)
    boards = []
    for board, new in zip(draft.boards, contents, strict=True):
        file = drafts.picture_path(draft.id, board.picture) if board.picture else None
        if old := unchanged.get(board.id):
            boards.append(new.stored(old.key, old.picture if file else None))
        elif file and not file.exists():
            raise lost_picture(new.name)
        else:
            boards.append(writer.add_checked(new, file, board.layout.frame))
    return writer.save(boards)
