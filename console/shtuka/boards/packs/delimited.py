"""Reads a CSV file: its encoding, and fields separated by commas, semicolons, tabs or bars."""

import codecs
import csv
import re
from collections.abc import Iterator, Sequence

from shtuka.boards.packs import hints
from shtuka.boards.packs.limits import MAX_FILE_BYTES
from shtuka.boards.packs.source import (
    ROWS_IN_A_SPREADSHEET,
    FileError,
    Row,
    excerpt,
    tidy,
    too_many_rows,
)
from shtuka.translations import _

DELIMITERS = ",;\t|"
# Short files are misread less often when chardet may choose only what spreadsheets write.
# Mac Roman and CP850 are left out: English with a curly apostrophe would be taken for them.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp866", "koi8-r", "mac-cyrillic"),
    *(f"cp{page}" for page in (874, 932, 949, *range(1250, 1259))),
    *("gb18030", "big5hkscs", "iso8859-2", "iso8859-5", "koi8-u"),
)
_LONGEST_SAMPLE = 300


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was read in: the one given, or else chardet's guess."""
    if not encoding:
        import chardet

        guess = chardet.detect(content, max_bytes=MAX_FILE_BYTES, include_encodings=_ENCODINGS)
        if not (encoding := guess["encoding"]):
            message = _(
                "It does not look like text. Save it as .xlsx or “CSV UTF-8”, or name its encoding."
            )
            raise FileError(message, hints.encoding())
    try:
        return content.decode(encoding), encoding
    except UnicodeDecodeError as error:
        row = content.count(b"\n", 0, error.start) + 1
        message = _("Row {row} is not {encoding} text. Save the file again as “CSV UTF-8”.")
        raise FileError(message.format(row=row, encoding=encoding)) from error
    except (LookupError, ValueError) as error:
        message = _("“{encoding}” is not an encoding such as utf-8 or windows-1251.")
        raise FileError(message.format(encoding=encoding)) from error


def encoding_remark(lines: Sequence[str], encoding: str) -> str | None:
    """A code page can be guessed wrongly, so show the row that would reveal it best."""
    telling = [line for line in lines if not line.isascii()]
    if not telling or codecs.lookup(encoding).name.startswith("utf"):
        return None
    row = max(telling, key=lambda line: sum(not c.isascii() and c.isalpha() for c in set(line)))
    message = _(
        "It is not Unicode, and was read as {encoding}: “{row}”. If those letters are wrong, "
        "save the file as “CSV UTF-8”, or choose another encoding."
    )
    return message.format(encoding=encoding.lower(), row=excerpt(tidy(row), _LONGEST_SAMPLE))


def split_lines(text: str) -> list[str]:
    # Some editors pad a file with zeros, or end it with the old end-of-file mark.
    lines = re.sub("\r*\n|\r", "\n", text.rstrip("\0\x1a")).split("\n")
    if len(lines) > ROWS_IN_A_SPREADSHEET + 1:
        raise too_many_rows()
    return lines


def rows_of(lines: Sequence[str], delimiter: str) -> Iterator[Row]:
    """Leaves out the empty ones."""
    index = number = 0
    while index < len(lines):
        number += 1
        if not lines[index].strip(delimiter + ' \t"'):
            index += 1
            continue
        fields, used = _record(lines, index, delimiter)
        index += used
        if fields is None:
            fault = _('A quotation mark (") is never closed. Close it, or take it out.')
            yield Row(number, (), fault=fault)
        else:
            yield Row(number, tuple(fields))


def _record(lines: Sequence[str], start: int, delimiter: str) -> tuple[list[str] | None, int]:
    """The fields, and how many lines they took."""
    rest = (lines[index] + "\n" for index in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return _as_typed(lines[start], delimiter), 1


def _as_typed(line: str, delimiter: str) -> list[str] | None:
    """A line that no program wrote: spaces follow a quoted field, or a text opens with a quote."""
    separator = re.escape(delimiter)
    quoted = rf' *+"((?:[^"]|"")*+)"[^\S{separator}]*+(?:{separator})'
    fields = []
    for found in re.finditer(rf"{quoted}|([^{separator}]*+){separator}", line + delimiter):
        if found[1] is not None:
            fields.append(found[1].replace('""', '"'))
        elif found[2].lstrip().startswith('"') and found[2].count('"') % 2:
            return None
        else:
            fields.append(found[2])
    return fields
