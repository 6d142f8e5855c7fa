"""The files to print for playing on paper. Listing them is quick; `make` does the drawing."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from shtuka.boards.packs.folder import no_such_pack
from shtuka.boards.packs.source import tidy
from shtuka.boards.printing.paper import Handout
from shtuka.boards.registry import all_boards
from shtuka.boards.source import BoardInfo, BoardSource
from shtuka.boards.whole_file import write_whole
from shtuka.errors import UserError
from shtuka.translations import _, in_language
from shtuka.user_text import guard_formula
from shtuka.value import replace

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|]')
_LONGEST_NAME_BYTES = 200


@dataclass(frozen=True)
class Printout:
    name: str
    """A file name, unique in its list."""
    subject: str
    make: Callable[[], bytes | None]
    """Returns the file's content, or None if the board's picture is missing or damaged."""
    board: BoardInfo | None = None
    paper: str = ""
    """As it is shown, such as "A4"."""

    @property
    def title(self) -> str:
        return f"{self.subject} ({self.paper})" if self.paper else self.subject

    @property
    def readable_name(self) -> str:
        """The title as a file name that any phone or computer takes."""
        # The joiner is part of an emoji. Other invisible characters only set the direction.
        seen = (c for c in self.subject if c.isprintable() or c.isspace() or c == "\u200d")
        subject = _NOT_IN_FILE_NAMES.sub(" ", "".join(seen).replace(": ", " - "))
        subject = " ".join(subject.split()).lstrip(". ")
        if len(encoded := subject.encode()) > _LONGEST_NAME_BYTES:
            # The start names the pack, and the end the board.
            half = _LONGEST_NAME_BYTES // 2
            subject = (encoded[:half] + "…".encode() + encoded[-half:]).decode(errors="ignore")
        return replace(self, subject=subject).title + Path(self.name).suffix


def printouts(data: Path, papers: Sequence[str], handouts: Sequence[Handout]) -> list[Printout]:
    """The rules, and every board that has a picture, as a PDF for each size of paper."""
    source = all_boards(data)
    boards = [info for info in source.boards() if info.has_picture]
    rules = [_handout(each, paper) for each in handouts for paper in papers]
    return rules + [_board(source, info, paper) for info in boards for paper in papers]


def files_to_print(
    data: Path,
    pack: str | None,
    numbers: Sequence[int],
    papers: Sequence[str],
    handouts: Sequence[Handout],
) -> list[Printout]:
    """A pack's boards, or the built-in ones, with the rules and the tasks. No numbers means all."""
    source = all_boards(data)
    boards = _chosen(_of_pack(source.boards(), pack), numbers)
    files = []
    for paper in dict.fromkeys(papers):
        for info in boards:
            # Within one pack, a board's number is name enough.
            name = f"board-{info.number}-{paper}.pdf"
            files.append(replace(_board(source, info, paper), name=name))
        files += [_handout(each, paper) for each in handouts]
    return [*files, Printout("tasks.csv", _("Tasks"), partial(_task_list, source, boards))]


def write_file(file: Path, content: bytes) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, content)
    except OSError as error:
        message = _("Cannot write {file} ({reason}). Choose another folder.")
        raise UserError(message.format(file=file, reason=error.strerror)) from error


def _of_pack(boards: Sequence[BoardInfo], pack: str | None) -> list[BoardInfo]:
    if pack is None:
        return [info for info in boards if info.pack is None]
    name = tidy(pack)
    if found := [info for info in boards if (info.pack or "").casefold() == name.casefold()]:
        return found
    raise no_such_pack(name)


def _chosen(boards: list[BoardInfo], numbers: Sequence[int]) -> list[BoardInfo]:
    known = [info.number for info in boards]
    for number in numbers:
        if number not in known:
            message = _("There is no board {number}. The boards are: {boards}")
            raise UserError(message.format(number=number, boards=", ".join(map(str, known))))
    return [info for info in boards if not numbers or info.number in numbers]


def _board(source: BoardSource, info: BoardInfo, paper: str) -> Printout:
    stem = f"board-{info.number}" if info.pack is None else info.key
    make = partial(source.pdf, info, paper)
    return Printout(f"{stem}-{paper}.pdf", info.title, make, info, paper.capitalize())


def _handout(handout: Handout, paper: str) -> Printout:
    name, make = f"{handout.stem}-{paper}.pdf", partial(handout.pdf, paper)
    return Printout(name, handout.title(), make, paper=paper.capitalize())


def _task_list(source: BoardSource, boards: Sequence[BoardInfo]) -> bytes:
    """Every task of these boards, in the format of a pack."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("board", "cell", "description", "method"))
    for info in boards:
        name = str(info.number) if info.pack is None else in_language(info.titles)
        for task in source.fragments(info.key):
            row = (name, task.cell, in_language(task.descriptions), task.method or "")
            writer.writerow(map(guard_formula, row))
    # Without the mark, Excel reads Russian as nonsense.
    return text.getvalue().encode("utf-8-sig")
