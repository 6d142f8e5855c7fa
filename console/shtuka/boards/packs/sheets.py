"""Finds the tables of tasks, and their headers, in a CSV file or a workbook."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from shtuka.boards.packs import hints
from shtuka.boards.packs.delimited import DELIMITERS, decode, encoding_remark, rows_of, split_lines
from shtuka.boards.packs.remarks import Remark
from shtuka.boards.packs.source import FileError, Kind, Row, tidy
from shtuka.boards.packs.words import Column, columns_in
from shtuka.boards.packs.workbook import is_workbook, tabs_of
from shtuka.translations import _

_ROWS_ABOVE_THE_HEADER = 50
_WIDEST_ROW = 200
_LONGEST_HEADING = 60
_REQUIRED = (Column.BOARD, Column.CELL, Column.DESCRIPTION)
# How Excel spells a tab or a line break. Some converters leave it in a CSV file.
_ESCAPED_SPACE = re.compile("_x000[9ABD]_")


@dataclass(frozen=True)
class Sheet:
    header: Row
    columns: dict[Column, int]
    body: Iterator[Row]

    def as_saved(self, row: Row, column: Column) -> str:
        index = self.columns.get(column, len(row.fields))
        return row.fields[index] if index < len(row.fields) else ""

    def text(self, row: Row, column: Column) -> str:
        return tidy(_ESCAPED_SPACE.sub(" ", self.as_saved(row, column)))

    def kind(self, row: Row, column: Column) -> Kind | None:
        return row.kinds.get(self.columns.get(column, -1))

    def own_text(self, row: Row, column: Column) -> str:
        """Empty in the lower rows of a merged cell."""
        return "" if self.kind(row, column) is Kind.MERGED else self.text(row, column)

    def overflows(self, row: Row) -> bool:
        return any(map(tidy, row.fields[len(self.header.fields) : _WIDEST_ROW]))


def open_sheets(
    content: bytes, encoding: str | None, remark: Callable[[Remark], None]
) -> list[Sheet]:
    """Calls `remark` for a code page or a sheet that is left out, before a mistake is raised."""
    if is_workbook(content):
        found = list(_in_a_workbook(content, lambda text: remark(Remark(text))))
    else:
        text, encoding = decode(content, encoding)
        lines = split_lines(text)
        if doubt := encoding_remark(lines, encoding):
            remark(Remark(doubt, hint=hints.encoding()))
        readings = (_below_its_header(rows_of(lines, mark)) for mark in DELIMITERS)
        found = list(islice(filter(None, readings), 1))
    if not found:
        raise FileError(
            _(
                "No header was found. Above the tasks, put a row that names the columns: "
                "board, cell, description and, if you like, method."
            )
        )
    return found


def _in_a_workbook(content: bytes, remark: Callable[[str], None]) -> Iterator[Sheet]:
    for tab in tabs_of(content):
        if tab.hidden:
            remark(_("Sheet “{sheet}” is hidden, and is left out.").format(sheet=tab.name))
        elif sheet := _below_its_header(tab.rows):
            yield sheet
        elif tab.rows:
            message = _(
                "Sheet “{sheet}” has no header, and is left out. "
                "If it holds tasks, put a row above them that names the columns."
            )
            remark(message.format(sheet=tab.name))


def _below_its_header(rows: Iterable[Row]) -> Sheet | None:
    """The header is the first row to name two columns; a title may name one by chance."""
    rest = iter(rows)
    for row in islice(rest, _ROWS_ABOVE_THE_HEADER + 1):
        found = columns_in(tuple(text[:_LONGEST_HEADING] for text in row.fields[:_WIDEST_ROW]))
        if len(found) > 1:
            return Sheet(row, _one_of_each(row, found), rest)
    return None


def _one_of_each(header: Row, found: dict[Column, list[int]]) -> dict[Column, int]:
    for column in Column:
        if column in _REQUIRED and column not in found:
            message = _("The header ({place}) has no “{column}” column. Add one.")
        elif len(found.get(column, ())) > 1:
            message = _("The header ({place}) has more than one “{column}” column. Keep one.")
        else:
            continue
        raise FileError(message.format(place=header.place, column=column))
    return {column: indexes[0] for column, indexes in found.items()}
