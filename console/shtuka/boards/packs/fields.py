"""Reads the fields of a spreadsheet's row, or says what is wrong with one."""

import re

from shtuka.boards.packs import limits
from shtuka.boards.packs.cells import Cell, parse_cell
from shtuka.boards.packs.source import excerpt
from shtuka.boards.packs.words import method_named, nearest_method
from shtuka.boards.source import Method
from shtuka.translations import _

_FAILED_FORMULA = re.compile(r"#(NAME|ИМЯ)\?|#(VALUE|REF|DIV/0|NUM|ERROR|ЗНАЧ|ССЫЛКА)!|#N/A|#Н/Д")
_LOST_LETTERS = re.compile(r"\ufffd|^[\W\d]*\?{3}[\W\d]*$")


class RowError(Exception):
    pass


def too_long_a_name() -> str:
    message = _("The board's name is longer than the limit of {limit} characters. Shorten it.")
    return message.format(limit=limits.MAX_NAME)


def read_cell(text: str) -> Cell:
    if not text:
        raise RowError(_("The cell is missing. Give a letter and a number, such as B7."))
    if (cell := parse_cell(text)) is None:
        message = _("“{text}” is not a cell. Give one letter and one number, such as B7.")
        raise RowError(message.format(text=excerpt(text)))
    if not 1 <= cell.row <= limits.MAX_ROWS:
        message = _("There is no cell “{text}”: a board's rows run from 1 to at most {limit}.")
        raise RowError(message.format(text=text, limit=limits.MAX_ROWS))
    return cell


def read_description(text: str) -> str:
    if not text:
        raise RowError(_("The description is missing. Write one, or delete the row."))
    if len(text) > limits.MAX_DESCRIPTION:
        message = _("The description is longer than the limit of {limit} characters. Shorten it.")
        raise RowError(message.format(limit=limits.MAX_DESCRIPTION))
    if _FAILED_FORMULA.fullmatch(text):
        message = _("The description is a failed formula, {text}. Type it after an apostrophe.")
        raise RowError(message.format(text=text))
    if _LOST_LETTERS.search(text):
        message = _("“{text}” has lost its letters. Save the original again as “CSV UTF-8”.")
        raise RowError(message.format(text=excerpt(text)))
    return text


def read_method(text: str) -> Method | None:
    try:
        return method_named(text)
    except KeyError:
        if nearest := nearest_method(text):
            message = _("“{text}” is not a method. Did you mean “{method}”?")
            raise RowError(message.format(text=excerpt(text), method=nearest)) from None
        message = _("“{text}” is not a method. Leave it empty, or choose from: {methods}.")
        raise RowError(message.format(text=excerpt(text), methods=", ".join(Method))) from None
