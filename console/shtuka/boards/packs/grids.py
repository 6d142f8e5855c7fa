"""Letters a board's columns, from a size such as 12x8 and the cells that its tasks use."""

import re
from collections.abc import Sequence
from pathlib import Path

from shtuka.boards.packs import hints
from shtuka.boards.packs.cells import CYRILLIC, LATIN, alphabet_of, has_a_twin, respell
from shtuka.boards.packs.limits import MAX_COLUMNS, MAX_ROWS
from shtuka.boards.packs.reading import Entry, at_row
from shtuka.boards.packs.remarks import PackError
from shtuka.boards.packs.source import excerpt, tidy
from shtuka.boards.source import Grid
from shtuka.errors import UserError
from shtuka.translations import _, current_language

_SIZE = re.compile(rf"([0-9]{{1,4}}|[{LATIN}{CYRILLIC}]+) ?[X×Х*] ?([0-9]{{1,4}})")
_RARE_CYRILLIC = "ЁЙЪЫЬ"


def letterings() -> list[str]:
    """The usual ways to letter columns. The first suits the console's language."""
    latin = [LATIN.replace("I", ""), LATIN]
    cyrillic = [_first_letters(CYRILLIC, MAX_COLUMNS, set())]
    return cyrillic + latin if current_language() == "ru" else latin + cyrillic


def letters_holding(entries: Sequence[Entry]) -> tuple[str, int]:
    """A whole lettering for these tasks, and how many of its columns they reach."""
    used = {entry.cell.letter for entry in entries}
    letters = _first_letters(alphabet_of(entries[0].cell.letter), len(CYRILLIC), used)
    return letters, max(map(letters.index, used)) + 1


def letters_after(columns: str) -> str:
    """These columns, and then those that a wider grid would have."""
    if usual := next((letters for letters in letterings() if letters.startswith(columns)), None):
        return usual
    rest = alphabet_of(columns[0]).partition(columns[-1])[2]
    return columns + "".join(letter for letter in rest if letter not in columns + _RARE_CYRILLIC)


def smallest_grid(entries: Sequence[Entry]) -> Grid:
    """A grid that just holds the tasks, for a board with no picture."""
    letters = {entry.cell.letter for entry in entries}
    columns = "".join(letter for letter in LATIN + CYRILLIC if letter in letters)
    return Grid(columns, max(entry.cell.row for entry in entries))


def fit_grid(size: str, file: Path, entries: Sequence[Entry]) -> Grid:
    """`size` is "12x8", or spells out the letters: "ABCDx6". Raises UserError."""
    columns, rows = _parse(size)
    if isinstance(columns, int):
        columns = _lettering(columns, file, entries)
    for entry in entries:
        if respell(entry.cell.letter, alphabet_of(columns[0])) not in columns or (
            entry.cell.row > rows
        ):
            message = _(
                "{cell} is outside the grid, which has columns {columns} and {rows} as its last "
                "row. Mend the cell, or change the grid."
            )
            message = message.format(cell=entry.cell, columns=columns, rows=rows)
            raise PackError(at_row(file, entry.row, message, hints.grid()))
    return Grid(columns, rows)


def _parse(size: str) -> tuple[int | str, int]:
    if found := _SIZE.fullmatch(tidy(size).upper()):
        rows = int(found[2])
        letters = None if found[1].isdigit() else _in_one_alphabet(found[1])
        count = int(found[1]) if letters is None else len(letters)
        if 1 <= count <= MAX_COLUMNS and 1 <= rows <= MAX_ROWS:
            return letters or count, rows
    message = _(
        "“{text}” is not a grid such as 12x8 or ABCDx6, "
        "with up to {columns} different columns and {rows} rows."
    )
    raise UserError(message.format(text=excerpt(tidy(size)), columns=MAX_COLUMNS, rows=MAX_ROWS))


def _in_one_alphabet(letters: str) -> str:
    """The letters respelled in one alphabet; empty if they mix alphabets or repeat."""
    telling = next((letter for letter in letters if not has_a_twin(letter)), letters[0])
    alphabet = alphabet_of(telling)
    letters = respell(letters, alphabet)
    return letters if len(set(letters) & set(alphabet)) == len(letters) else ""


def _lettering(count: int, file: Path, entries: Sequence[Entry]) -> str:
    """Column letters that hold every task, preferably in the alphabet they were typed in."""
    used = "".join({entry.cell.letter for entry in entries})
    own = alphabet_of(used[0])
    fitting = []
    for alphabet in (own, CYRILLIC if own == LATIN else LATIN):
        letters = set(respell(used, alphabet))
        columns = _first_letters(alphabet, count, letters)
        if letters <= set(columns):
            fitting.append(columns)
    # "B" is the second column in Latin, and the third in Cyrillic.
    stray = next((entry for entry in entries if entry.typed_letter != entry.cell.letter), None)
    if len(fitting) > 1 and stray:
        message = _("The cells could be Latin or Cyrillic: {one} or {other}.")
        message = message.format(one=fitting[0], other=fitting[1])
        raise PackError(at_row(file, stray.row, message, hints.spelled_grid()))
    return fitting[0] if fitting else _first_letters(own, count, set(used))


def _first_letters(alphabet: str, count: int, used: set[str]) -> str:
    if alphabet == CYRILLIC:
        skipped = set(_RARE_CYRILLIC) - used
    else:
        # The built-in boards skip I, which looks like 1; so do tasks that run one letter over.
        overrun = count < len(LATIN) and LATIN[count] in used
        skipped = {"I"} if overrun and {"H", "J"} <= used and "I" not in used else set()
    return "".join(letter for letter in alphabet if letter not in skipped)[:count]
