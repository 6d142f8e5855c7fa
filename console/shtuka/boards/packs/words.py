"""The names that people give to columns and methods, in either language of the console."""

import re
import unicodedata
from difflib import get_close_matches
from enum import StrEnum

from shtuka.boards.source import Method


class Column(StrEnum):
    BOARD = "board"
    CELL = "cell"
    DESCRIPTION = "description"
    METHOD = "method"


_COLUMNS = {
    Column.BOARD: "board, boards, board number, board no, board name, "
    "поле, игровое поле, номер поля, № поля, поле №, доска, номер доски, планшет",
    Column.CELL: "cell, cells, square, coordinate, coordinates, "
    "клетка, клетки, ячейка, квадрат, координата, координаты",
    Column.DESCRIPTION: "description, descriptions, task, tasks, text, fragment, "
    "описание, описание фрагмента, задание, задания, задача, текст, фрагмент",
    Column.METHOD: "method, methods, способ, метод, способ объяснения, метод объяснения",
}
_METHODS = {
    Method.SHTUKA: "shtuka, штука",
    Method.DRAWING: "drawing, draw, рисунок, рисование, рисунки",
    Method.GESTURES: "gestures, gesture, mime, жесты, жест, жестами, пантомима",
    Method.EYEWITNESS: "eyewitness, witness, очевидец, свидетель",
    Method.YES_NO: "yes-no, yes or no, да-нет, да или нет, данетка, данетки",
    Method.BLITZ: "blitz, блиц",
}
_NO_METHOD = ("", "any", "none", "na", "null", "любой")


def _essence(text: str) -> str:
    """Letters and digits alone, without a remark such as "(optional)"."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return re.sub(r"(?<=.)\([^()]*\)|[\W_]", "", folded)


_COLUMN_NAMES = {_essence(n): key for key, names in _COLUMNS.items() for n in names.split(",")}
_METHOD_NAMES = {_essence(n): key for key, names in _METHODS.items() for n in names.split(",")}


def columns_in(header: tuple[str, ...]) -> dict[Column, list[int]]:
    """Where each column may be. Its own name beats another word for it, such as "task"."""
    names = [_essence(text) for text in header]
    found: dict[Column, list[int]] = {}
    for index, name in enumerate(names):
        column = _COLUMN_NAMES.get(name)
        if column and (name == column or column not in names):
            found.setdefault(column, []).append(index)
    return found


def method_named(text: str) -> Method | None:
    """None lets the game pick. Raises KeyError for an unknown name."""
    name = _essence(text)
    return None if name in _NO_METHOD else _METHOD_NAMES[name]


def nearest_method(text: str) -> str | None:
    """The name that this may be a misspelling of, in the same language."""
    names = [name.strip() for names in _METHODS.values() for name in names.split(",")]
    return next(iter(get_close_matches(text.casefold(), names, n=1, cutoff=0.7)), None)
