"""Holds boards that did not come from a spreadsheet to the same limits."""

from collections.abc import Iterator, Sequence

from shtuka.boards.packs import limits
from shtuka.boards.packs.cells import alphabet_of
from shtuka.boards.packs.model import PackBoard, PackPicture, PackTask
from shtuka.boards.packs.remarks import PackError, Remark
from shtuka.boards.packs.source import excerpt, tidy
from shtuka.boards.source import Grid
from shtuka.translations import _
from shtuka.value import Value

_MOST_FAULTS = 10


class Contents(Value):
    """A board, before it has a key and a stored picture."""

    name: str
    grid: Grid
    tasks: tuple[PackTask, ...]
    has_picture: bool

    def stored(self, key: str, picture: PackPicture | None) -> PackBoard:
        return PackBoard(key, self.name, self.grid.columns, self.grid.rows, self.tasks, picture)


def checked(boards: Sequence[Contents]) -> list[Contents]:
    """With their text tidied. Raises PackError."""
    if len(boards) > limits.MAX_BOARDS:
        raise too_many_boards()
    if sum(len(board.tasks) for board in boards) > limits.MAX_TASKS:
        raise too_many_tasks()
    tidied = [_tidied(board) for board in boards]
    names = [board.name.casefold() for board in tidied]
    faults = [
        Remark(text, place=_about_board(board.name) if len(boards) > 1 else "")
        for index, board in enumerate(tidied)
        for text in _faults(board, names[:index])
    ]
    if faults:
        raise PackError(*faults[:_MOST_FAULTS])
    return tidied


def _about_board(name: str) -> str:
    return _("board “{board}”").format(board=excerpt(name))


def lost_picture(board: str) -> PackError:
    message = _("Its picture is lost or damaged. Give it another.")
    return PackError(Remark(message, place=_about_board(board)))


def too_many_boards() -> PackError:
    return PackError(
        Remark(_("A pack has at most {limit} boards.").format(limit=limits.MAX_BOARDS))
    )


def too_many_tasks() -> PackError:
    return PackError(Remark(_("A pack has at most {limit} tasks.").format(limit=limits.MAX_TASKS)))


def is_lettering(columns: str) -> bool:
    return len(set(columns) & set(alphabet_of(columns[0]))) == len(columns)


def _tidied(board: Contents) -> Contents:
    tasks = (PackTask(task.cell, tidy(task.description), task.method) for task in board.tasks)
    return Contents(tidy(board.name), board.grid, tuple(tasks), board.has_picture)


def _faults(board: Contents, earlier_names: Sequence[str]) -> Iterator[str]:
    if not 1 <= len(board.name) <= limits.MAX_NAME:
        yield _("A board's name has 1 to {limit} characters.").format(limit=limits.MAX_NAME)
    elif board.name.casefold() in earlier_names:
        yield _("Another board has the same name.")
    columns, rows = board.grid.columns, board.grid.rows
    is_too_wide = board.has_picture and len(columns) > limits.MAX_COLUMNS
    if is_too_wide or rows > limits.MAX_ROWS or not is_lettering(columns):
        message = _(
            "A grid has up to {columns} columns, each with its own letter, and {rows} rows."
        )
        yield message.format(columns=limits.MAX_COLUMNS, rows=limits.MAX_ROWS)
        return
    if not board.tasks:
        yield _("The board has no tasks yet.")
    cells = {f"{letter}{row + 1}" for letter in columns for row in range(rows)}
    for task in board.tasks:
        text = excerpt(task.description)
        if task.cell not in cells:
            message = _("“{text}” is outside the grid. Widen the crop, or move or delete the task.")
            yield message.format(text=text)
        elif not 1 <= len(task.description) <= limits.MAX_DESCRIPTION:
            message = _("{cell}: a description has 1 to {limit} characters.")
            yield message.format(cell=task.cell, limit=limits.MAX_DESCRIPTION)
