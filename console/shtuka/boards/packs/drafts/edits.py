"""The changes that a page makes to a draft. None of them loses words that another tab wrote."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from shtuka.boards.packs.checking import too_many_tasks
from shtuka.boards.packs.drafts.model import Draft, DraftBoard, DraftTask, Id, Layout, Text, new_id
from shtuka.boards.packs.limits import MAX_DRAFT_TASKS

_WRITERS_REMEMBERED = 50


class _Edit(msgspec.Struct, frozen=True, tag_field="kind"):
    number: int
    """Rises with each of a tab's edits."""
    seen: int
    """The draft's revision that the tab was showing."""


class Rename(_Edit, frozen=True, tag="name"):
    name: Text


class RenameBoard(_Edit, frozen=True, tag="board-name"):
    board: Id
    name: Text


class SetLayout(_Edit, frozen=True, tag="layout"):
    board: Id
    layout: Layout


class SetTask(_Edit, frozen=True, tag="task"):
    """A task with no words is deleted."""

    board: Id
    task: DraftTask


class RemovePicture(_Edit, frozen=True, tag="no-picture"):
    board: Id


class RemoveBoard(_Edit, frozen=True, tag="no-board"):
    board: Id


Edit = Rename | RenameBoard | SetLayout | SetTask | RemovePicture | RemoveBoard


def edited(draft: Draft, writer: str, edits: Sequence[Edit]) -> Draft:
    """The next revision, or the same draft if it has all these edits. Raises PackError."""
    fresh = [edit for edit in edits if edit.number > draft.applied.get(writer, 0)]
    if not fresh:
        return draft
    others = [(tab, number) for tab, number in draft.applied.items() if tab != writer]
    applied = dict(others[-_WRITERS_REMEMBERED:]) | {writer: max(edit.number for edit in fresh)}
    tasks_before = draft.task_count
    draft = replace(draft, revision=draft.revision + 1, applied=applied)
    for edit in fresh:
        draft = _apply(draft, writer, edit)
    if draft.task_count > max(MAX_DRAFT_TASKS, tasks_before):
        raise too_many_tasks()
    return draft


def with_board(draft: Draft, board: DraftBoard) -> Draft:
    return replace(draft, boards=tuple(board if b.id == board.id else b for b in draft.boards))


def without_picture(board: DraftBoard) -> DraftBoard:
    """Its tasks stay in the cells that they are in now."""
    old = board.layout
    tasks = (
        replace(task, cell=old.cell_of(task) or "", spot=None)
        if old.pinned and task.spot
        else replace(task, spot=None)
        for task in board.tasks
    )
    layout = Layout(old.letters, old.columns, old.rows)
    return replace(board, picture=None, layout=layout, tasks=tuple(tasks))


def _apply(draft: Draft, writer: str, edit: Edit) -> Draft:
    if isinstance(edit, Rename):
        return replace(draft, name=edit.name)
    board = next((board for board in draft.boards if board.id == edit.board), None)
    if isinstance(edit, SetTask):
        task = replace(edit.task, writer=writer, revision=draft.revision)
        if board is None:  # Another tab removed it. The words wait for a cell on the first board.
            board, task = draft.boards[0], replace(task, cell="", spot=None)
        return with_board(draft, _with_task(board, task, edit.seen))
    if board is None:
        return draft
    match edit:
        case RenameBoard():
            return with_board(draft, replace(board, name=edit.name))
        case SetLayout():
            return with_board(draft, replace(board, layout=edit.layout))
        case RemovePicture():
            return with_board(draft, without_picture(board))
        case RemoveBoard():
            rest = tuple(other for other in draft.boards if other is not board)
            if not rest:
                return draft
            unseen = (task for task in board.tasks if _is_unseen(task, writer, edit.seen))
            kept = tuple(replace(task, id=new_id(), cell="", spot=None) for task in unseen)
            return replace(draft, boards=(replace(rest[0], tasks=rest[0].tasks + kept), *rest[1:]))


def _with_task(board: DraftBoard, task: DraftTask, seen: int) -> DraftBoard:
    """If another tab has changed the task's words meanwhile, both versions stay."""
    tasks = {each.id: each for each in board.tasks}
    old = tasks.get(task.id)
    if old and _is_unseen(old, task.writer, seen) and old.description != task.description:
        copy = replace(old, id=new_id())
        tasks[copy.id] = copy
    tasks[task.id] = task
    return replace(board, tasks=tuple(each for each in tasks.values() if each.description.strip()))


def _is_unseen(task: DraftTask, writer: str, seen: int) -> bool:
    return task.writer != writer and task.revision > seen
