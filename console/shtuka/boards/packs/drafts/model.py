"""A draft as it is stored, and as the page gets it."""

import secrets
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from shtuka.boards.packs.cells import CYRILLIC, LATIN, alphabet_of, parse_cell, respell
from shtuka.boards.packs.framing import Frame, Spot
from shtuka.boards.packs.model import digest
from shtuka.boards.source import Grid, Method

DraftId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
Id = Annotated[str, Meta(pattern=r"\A[0-9a-z]{1,24}\Z")]
Text = Annotated[str, Meta(max_length=1000)]
"""The limits are checked when the pack is made, so that no words are refused before that."""
_Count = Annotated[int, Meta(ge=1, le=99)]
_Pixels = Annotated[int, Meta(ge=1, le=65_535)]


def new_id() -> str:
    return secrets.token_hex(8)


class DraftTask(msgspec.Struct, frozen=True):
    id: Id
    description: Text
    cell: Annotated[str, Meta(max_length=8)] = ""
    """Where it was typed."""
    spot: Spot | None = None
    method: Method | None = None
    writer: str = ""
    revision: int = 0
    """The tab that last changed it, and when."""


class DraftPicture(msgspec.Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{20}\Z")]
    width: _Pixels
    height: _Pixels


class Layout(msgspec.Struct, frozen=True):
    letters: Annotated[str, Meta(pattern=rf"\A([{LATIN}]{{1,26}}|[{CYRILLIC}]{{1,33}})\Z")]
    """For as many columns as there may be."""
    columns: _Count
    rows: _Count
    frame: Frame = Frame()
    pinned: bool = False
    """A task that has a spot is in the cell that holds it, whichever it was typed in."""

    def __post_init__(self) -> None:
        if not self.columns <= len(set(self.letters)) == len(self.letters):
            raise ValueError("each column needs a letter of its own")

    @property
    def grid(self) -> Grid:
        return Grid(self.letters[: self.columns], self.rows)

    def cell_of(self, task: DraftTask) -> str | None:
        """None if it is outside the grid."""
        if self.pinned and task.spot:
            place = self.frame.cell_at(task.spot, self.columns, self.rows)
            return None if place is None else f"{self.letters[place[0]]}{place[1] + 1}"
        cell = parse_cell(task.cell)
        if cell is None or not 1 <= cell.row <= self.rows:
            return None
        letter = respell(cell.letter, alphabet_of(self.letters[0]))
        return f"{letter}{cell.row}" if letter in self.grid.columns else None


class DraftBoard(msgspec.Struct, frozen=True):
    id: Id
    name: Text
    layout: Layout
    tasks: tuple[DraftTask, ...] = ()
    picture: DraftPicture | None = None
    saved_key: str = ""
    saved_look: str = ""
    """The key that it has in the pack, and keeps for as long as its `look` is the same."""

    @property
    def look(self) -> str:
        if self.picture is None:
            return "blank"
        grid = self.layout.grid
        parts = self.picture.id, self.layout.frame, grid.columns, grid.rows
        return digest(content=msgspec.json.encode(parts))


class Draft(msgspec.Struct, frozen=True):
    format: Literal[1]
    id: DraftId
    name: Text
    boards: Annotated[tuple[DraftBoard, ...], Meta(min_length=1)]
    revision: int = 1
    saved_revision: int = 0
    origin: str = ""
    """The fingerprint of the pack that it was opened from or last saved as."""
    applied: dict[str, int] = {}
    """The number of each recent tab's last edit, so that one sent twice is made once."""

    @property
    def is_saved(self) -> bool:
        return self.revision == self.saved_revision

    @property
    def task_count(self) -> int:
        return sum(len(board.tasks) for board in self.boards)
