"""What the page shows of a spreadsheet before it is stored, and a template for one."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from shtuka.boards.packs.drafts.model import Draft
from shtuka.boards.packs.reading import Entry, read_tasks
from shtuka.boards.packs.remarks import PackError, Remark
from shtuka.boards.packs.workbook import is_workbook
from shtuka.boards.source import shortfall
from shtuka.owner.drafts import draft_of_a_spreadsheet
from shtuka.translations import _, pgettext
from shtuka.user_text import plain
from shtuka.value import Value

_MOST_ROWS = 200
_SAMPLES = 3


class Said(Value):
    place: str
    text: str


class ReadBoard(Value):
    name: str
    tasks: int
    remark: str
    samples: list[tuple[str, str]]


class Report(Value):
    faults: list[Said]
    remarks: list[Said]
    boards: list[ReadBoard]
    encodings: dict[str, str]
    """Those to choose from. A workbook and UTF-8 have none."""
    left_out: int = 0
    """How many rows are wrong, if the others can be stored without them."""


def report_on(file: Path, encoding: str) -> Report:
    content = file.read_bytes()
    is_utf8 = b"\0" not in content and "\ufffd" not in content.decode(errors="replace")
    is_beyond_doubt = is_workbook(content) or is_utf8
    choices = {} if is_beyond_doubt else encodings()
    try:
        reading = read_tasks(file, encoding, most_rows=_MOST_ROWS, skip_wrong=True)
    except PackError as error:
        return Report(_said(error.faults), _said(error.remarks), [], choices)
    boards = [_read_board(*board) for board in reading.by_board().items()]
    wrong = reading.left_out
    return Report(_said(wrong), _said(reading.remarks), boards, choices, len(wrong))


def start_draft(data: Path, file: Path, encoding: str, name: str) -> Draft:
    """Without the wrong rows, which the report has named."""
    return draft_of_a_spreadsheet(data, read_tasks(file, encoding, skip_wrong=True), name)


def _said(remarks: Sequence[Remark]) -> list[Said]:
    # "There are more" names no file, and stays last.
    shown = sorted(remarks, key=lambda remark: (not remark.file, remark.order))[: _MOST_ROWS + 1]
    said = [Said(plain(remark.place), plain(remark.text)) for remark in shown]
    return said + [Said("", _("There are more rows like these."))] * (len(remarks) > len(shown))


def _read_board(name: str, entries: Sequence[Entry]) -> ReadBoard:
    """The samples are those that a wrong encoding would show in."""
    telling = sorted(entries, key=lambda entry: entry.description.isascii())[:_SAMPLES]
    samples = [(str(entry.cell), entry.description) for entry in telling]
    return ReadBoard(name, len(entries), shortfall(len(entries)), samples)


def encodings() -> dict[str, str]:
    scripts = {
        _("Unicode"): ("UTF-8", "UTF-16"),
        _("Cyrillic"): ("Windows-1251", "KOI8-R", "KOI8-U", "CP866", "Mac-Cyrillic", "ISO-8859-5"),
        _("Western European"): ("Windows-1252", "Mac-Roman", "CP850"),
        _("Central European"): ("Windows-1250", "ISO-8859-2"),
        _("Baltic"): ("Windows-1257",),
        _("Greek"): ("Windows-1253",),
        _("Turkish"): ("Windows-1254",),
        _("Hebrew"): ("Windows-1255",),
        _("Arabic"): ("Windows-1256",),
        _("Vietnamese"): ("Windows-1258",),
        _("Thai"): ("CP874",),
        _("Chinese"): ("GB18030", "Big5HKSCS"),
        _("Japanese"): ("CP932",),
        _("Korean"): ("CP949",),
    }
    named = {name: f"{script} ({name})" for script, names in scripts.items() for name in names}
    return {"": _("Let the console guess"), **named}


def example() -> str:
    """Rows of fields with semicolons between them."""
    return _(
        "board;cell;description;method\n"
        "1;B7;A cat asleep in the fruit bowl;drawing\n"
        "1;D2;Grandpa's hat, on the lamp;"
    )


def template() -> bytes:
    text = io.StringIO()
    writer = csv.writer(
        text, delimiter=pgettext("what Excel puts between a CSV file's fields", ",")
    )
    writer.writerows(row.split(";") for row in example().splitlines())
    # Without the mark, Excel reads Russian as nonsense.
    return text.getvalue().encode("utf-8-sig")
