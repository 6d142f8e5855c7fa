"""Reads a spreadsheet of tasks, or says which of its rows are wrong and why."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from shtuka.boards.packs import limits
from shtuka.boards.packs.cells import (
    CYRILLIC,
    LATIN,
    Cell,
    alphabet_of,
    has_a_twin,
    parse_cell,
    respell,
)
from shtuka.boards.packs.doubts import doubts_about
from shtuka.boards.packs.fields import (
    RowError,
    read_cell,
    read_description,
    read_method,
    too_long_a_name,
)
from shtuka.boards.packs.remarks import PackError, Remark
from shtuka.boards.packs.sheets import Sheet, open_sheets
from shtuka.boards.packs.source import FileError, Row, read_bytes, tidy, too_many_rows
from shtuka.boards.packs.words import Column
from shtuka.boards.source import Method
from shtuka.translations import _
from shtuka.user_text import unguard_formula
from shtuka.value import replace


@dataclass(frozen=True)
class Entry:
    board: str
    cell: Cell
    description: str
    method: Method | None
    row: Row
    typed_letter: str
    """Before a look-alike was respelled in its board's alphabet."""
    names_its_board: bool


@dataclass(frozen=True)
class Reading:
    file: Path
    entries: tuple[Entry, ...]
    remarks: tuple[Remark, ...]
    """Warnings: about the file first, then about altered text, then about repeated rows."""
    left_out: tuple[Remark, ...] = ()
    """A fault for each wrong row, if those were to be skipped."""

    def by_board(self) -> dict[str, list[Entry]]:
        return _by_board(self.entries)


@dataclass(frozen=True)
class _WrongRow:
    """The rows below it may still belong to the board that it names."""

    board: str
    row: Row
    names_its_board: bool


def read_tasks(
    file: Path, encoding: str | None = None, *, most_rows: int = 10, skip_wrong: bool = False
) -> Reading:
    """Raises PackError. Up to `most_rows` wrong rows are named, and as many repeated ones.

    With `skip_wrong`, every wrong row is named and left out, provided that some row is right.
    """
    remarks: list[Remark] = []
    left_out: list[Remark] = []
    try:
        content = read_bytes(file, limits.MAX_FILE_BYTES)
        sheets = open_sheets(
            content, encoding, lambda remark: remarks.append(replace(remark, file=str(file)))
        )
        rows, faults = _rows(file, sheets, remarks.append, math.inf if skip_wrong else most_rows)
        if faults and not skip_wrong:
            raise PackError(*faults)
        left_out += faults
        entries, faults = _with_boards(file, rows)
        if not entries or (faults and not skip_wrong):
            raise PackError(*faults[:most_rows])
        left_out += faults
        entries = _in_one_alphabet(file, entries)
    except (FileError, PackError) as error:
        refusal = error.about(file) if isinstance(error, FileError) else error
        raise PackError(*refusal.faults, *left_out, remarks=remarks) from error
    reading = _without_repeats(file, entries, most_rows)
    return replace(reading, remarks=(*remarks, *reading.remarks), left_out=tuple(left_out))


def at_row(file: Path, row: Row, text: str, hint: str = "") -> Remark:
    return Remark(text, str(file), row.place, hint, (row.sheet, row.number))


def board_name(text: str) -> str:
    """Board 1 may be typed "Board 1", and a spreadsheet may have made "1.0" or "01" of it."""
    number = re.fullmatch(r"(?i)(?:board|поле)? ?[#№]? ?(\d{1,9})(?:[.,]0*)?(?:e\+?0+)?", text)
    return str(int(number[1])) if number else text


def _rows(
    file: Path, sheets: Sequence[Sheet], remark: Callable[[Remark], None], most_faults: float
) -> tuple[list[Entry | _WrongRow], list[Remark]]:
    entries: list[Entry | _WrongRow] = []
    faults: list[Remark] = []
    for sheet, row in _filled_rows(sheets, lambda row, text: remark(at_row(file, row, text))):
        try:
            entries.append(_entry(sheet, row))
        except RowError as error:
            faults.append(at_row(file, row, str(error)))
            names_its_board = bool(sheet.own_text(row, Column.BOARD))
            entries.append(_WrongRow(_board(sheet, row), row, names_its_board))
        if len(faults) > most_faults:
            faults[-1] = Remark(_("There are more mistakes below these."))
            break
        if len(entries) - len(faults) > limits.MAX_TASKS:
            message = _("It has more rows than the limit of {limit} tasks. Split it into packs.")
            raise FileError(message.format(limit=limits.MAX_TASKS))
    if not entries:
        raise FileError(_("It has no tasks. Add a row for each below the header."))
    return entries, faults


def _filled_rows(
    sheets: Sequence[Sheet], remark: Callable[[Row, str], None]
) -> Iterator[tuple[Sheet, Row]]:
    """Skips comments, repeats of the header, and rows that only repeat a board's name."""
    for sheet in sheets:
        boards = {""}
        for count, row in enumerate(sheet.body):
            if count > limits.MAX_FILLED_ROWS:
                raise too_many_rows()
            if _is_comment(sheet, row) or _is_header(sheet, row):
                continue
            for doubt in doubts_about(sheet, row):
                remark(row, doubt)
            board, *rest = (sheet.own_text(row, column) for column in Column)
            if row.fault or board not in boards or any(rest):
                boards.add(board)
                yield sheet, row


def _is_header(sheet: Sheet, row: Row) -> bool:
    return all(sheet.text(row, column) == sheet.text(sheet.header, column) for column in Column)


def _is_comment(sheet: Sheet, row: Row) -> bool:
    """Markdown's ``` fence counts too, since it comes with a table copied from a chat."""
    marked = tidy("".join(row.fields[:1])).startswith(("# ", "//", "```"))
    return marked and parse_cell(sheet.text(row, Column.CELL)) is None


def _entry(sheet: Sheet, row: Row) -> Entry:
    if row.fault:
        raise RowError(row.fault)
    if sheet.overflows(row):
        raise RowError(
            _("It has more columns than the header. Put text that has a comma in quotation marks.")
        )
    if len(board := _board(sheet, row)) > limits.MAX_NAME:
        raise RowError(too_long_a_name())
    cell = read_cell(sheet.text(row, Column.CELL))
    description = read_description(tidy(unguard_formula(sheet.text(row, Column.DESCRIPTION))))
    method = read_method(sheet.text(row, Column.METHOD))
    names_its_board = bool(sheet.own_text(row, Column.BOARD))
    return Entry(board, cell, description, method, row, cell.letter, names_its_board)


def _board(sheet: Sheet, row: Row) -> str:
    return board_name(tidy(unguard_formula(sheet.text(row, Column.BOARD))))


def _with_boards(
    file: Path, entries: Sequence[Entry | _WrongRow]
) -> tuple[list[Entry], list[Remark]]:
    """Spells each board one way, and fills in the rows that leave it out. Also gives the faults."""
    named = [entry.board for entry in entries if entry.board]
    spellings = {name.casefold(): name for name in reversed(named)}
    if len(spellings) > limits.MAX_BOARDS:
        message = _("It has more than the limit of {limit} boards. Split it into packs.")
        raise FileError(message.format(limit=limits.MAX_BOARDS))
    # Merged cells look like this in a CSV file: each name stands once, at the head of its rows.
    times_named = sum(entry.names_its_board for entry in entries)
    carries_down = times_named <= len(spellings) or len(spellings) == 1
    filled: list[Entry] = []
    faults: list[Remark] = []
    board = ""
    for entry in entries:
        if entry.board or not carries_down:
            board = spellings.get(entry.board.casefold(), "")
        if isinstance(entry, _WrongRow):
            continue
        if not board:
            message = _("The board is missing. Give its number or name, such as 1.")
            faults.append(at_row(file, entry.row, message))
        elif len(board) > limits.MAX_NAME:
            faults.append(at_row(file, entry.row, too_long_a_name()))
        else:
            filled.append(replace(entry, board=board))
    return filled, faults


def _by_board(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    boards: dict[str, list[Entry]] = {}
    for entry in entries:
        boards.setdefault(entry.board, []).append(entry)
    return boards


def _in_one_alphabet(file: Path, entries: Sequence[Entry]) -> list[Entry]:
    alphabets = {board: _alphabet(file, own) for board, own in _by_board(entries).items()}
    return [
        replace(
            entry, cell=Cell(respell(entry.cell.letter, alphabets[entry.board]), entry.cell.row)
        )
        for entry in entries
    ]


def _alphabet(file: Path, entries: Sequence[Entry]) -> str:
    """The alphabet of the letters that exist in only one; if none does, of the majority."""
    telling = [entry for entry in entries if not has_a_twin(entry.cell.letter)]
    if not telling:
        counts = Counter(alphabet_of(entry.cell.letter) for entry in entries)
        return max((LATIN, CYRILLIC), key=counts.__getitem__)
    first = telling[0]
    for entry in telling:
        if entry.cell.letter not in alphabet_of(first.cell.letter):
            message = _(
                "{cell} and {other} ({place}) are in different alphabets. "
                "Letter board “{board}” all in Latin or all in Cyrillic."
            ).format(cell=entry.cell, other=first.cell, place=first.row.place, board=entry.board)
            raise PackError(at_row(file, entry.row, message))
    return alphabet_of(first.cell.letter)


def _without_repeats(file: Path, entries: Sequence[Entry], most_remarks: int) -> Reading:
    kept: dict[tuple[str, Cell, str, Method | None], Entry] = {}
    described: dict[tuple[str, str], Entry] = {}
    remarks = []
    for entry in entries:
        words = entry.description.casefold()
        same = kept.setdefault((entry.board, entry.cell, words, entry.method), entry)
        alike = described.setdefault((entry.board, words), entry)
        if same is not entry:
            message = _("It repeats {place}, and is left out.").format(place=same.row.place)
            remarks.append(at_row(file, entry.row, message))
        elif alike.cell != entry.cell:
            message = _("The same words describe {cell} ({place}), but only one cell will count.")
            message = message.format(cell=alike.cell, place=alike.row.place)
            remarks.append(at_row(file, entry.row, message))
    if len(remarks) > most_remarks:
        remarks[most_remarks:] = [Remark(_("There are more rows like these."))]
    return Reading(file, tuple(kept.values()), tuple(remarks))
