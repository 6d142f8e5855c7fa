"""What the CSV and workbook readers share: numbered rows, text clean-up and file errors."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from shtuka.boards.packs.limits import MEGABYTE
from shtuka.boards.packs.remarks import PackError, Remark
from shtuka.translations import _
from shtuka.user_text import plain

ROWS_IN_A_SPREADSHEET = 1_048_576
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
# Invisible, but part of the spelling of an emoji, a flag, or a Persian or Indian word.
_JOINERS = re.compile(
    "(?<=[\u0600-\u0dff\u2600-\u27bf\ufe0f\U0001f300-\U0001faff])"
    "([\u200c\u200d]|[\U000e0020-\U000e007f]+)"
)


class FileError(Exception):
    """What is wrong with a file as a whole. Whoever catches it adds the file's name."""

    def __init__(self, text: str, hint: str = "") -> None:
        super().__init__(text)
        self.hint = hint

    def about(self, file: Path) -> PackError:
        return PackError(Remark(str(self), str(file), hint=self.hint))


class Kind(Enum):
    """What a workbook's cell holds, if that is not text of its own."""

    NUMBER = auto()
    VALUE = auto()
    """A date, a time, or true or false."""
    UNCALCULATED = auto()
    """A formula with no saved result."""
    MERGED = auto()
    """The text of the cell above."""


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    fields: tuple[str, ...]
    sheet: str = ""
    """Named only where there are several."""
    fault: str = ""
    kinds: Mapping[int, Kind] = field(default_factory=dict)
    """By index in `fields`."""

    @property
    def place(self) -> str:
        if self.sheet:
            message = _("sheet “{sheet}”, row {number}")
            return message.format(sheet=self.sheet, number=self.number)
        return _("row {number}").format(number=self.number)


def read_bytes(file: Path, limit: int) -> bytes:
    try:
        with file.open("rb") as opened:
            content = opened.read(limit + 1)
    except FileNotFoundError as error:
        raise FileError(_("There is no such file. Check its name and folder.")) from error
    except OSError as error:
        message = _("It cannot be read ({reason}). Name a file that you can open.")
        raise FileError(message.format(reason=error.strerror)) from error
    if len(content) > limit:
        raise too_large(limit)
    return content


def too_large(limit: int) -> FileError:
    message = _("It is larger than the limit of {limit} MB. Save a smaller one.")
    return FileError(message.format(limit=limit // MEGABYTE))


def tidy(text: str) -> str:
    """One line, with single spaces and nothing invisible."""
    if not text.isprintable():
        pieces = _JOINERS.split(_COLOUR_CODE.sub("", text))
        text = "".join(piece if n % 2 else _visible(piece) for n, piece in enumerate(pieces))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _visible(text: str) -> str:
    return plain("".join(c for c in text if unicodedata.category(c) not in ("Cf", "Cs")))


def excerpt(text: str, longest: int = 40) -> str:
    return text if len(text) <= longest else text[:longest] + "…"


def too_many_rows() -> FileError:
    return FileError(_("It has too many rows. Copy the tasks into a new file."))
