"""`BoardSource`, the interface to a kind of board, and the values that it gives."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from shtuka.boards.editions.edition import Edition, edition_columns

# The rest of `boards` takes these from here, so that it depends on the rules in one place.
from shtuka.games.shtuka.setup import CARDS_IN_BOX as CARDS_IN_BOX
from shtuka.games.shtuka.setup import MIN_PLAYERS, usual_card_count
from shtuka.games.shtuka.setup import USUAL_MIX as USUAL_MIX
from shtuka.games.shtuka.setup import Method as Method
from shtuka.translations import _, in_language, ngettext
from shtuka.user_text import isolated
from shtuka.value import replace

if TYPE_CHECKING:
    import pygame


@dataclass(frozen=True)
class Grid:
    columns: str
    """One letter for each column, from the left. Rows are numbered from 1, from the top."""
    rows: int


@dataclass(frozen=True)
class BoardInfo:
    key: str
    """Never changes, since saved games and the record of seen tasks refer to it."""
    number: int
    titles: Mapping[str, str]
    """By language."""
    grid: Grid
    pack: str | None = None
    """The name of its pack; None for a built-in board and for an edition."""
    has_picture: bool = True
    cell_shape: float = 1.0
    """A cell's width over its height."""
    edition: Edition | None = None

    def in_edition(self, edition: Edition) -> "BoardInfo":
        """For the built-in board that is the edition's world."""
        return replace(self, key=edition.key, edition=edition)

    @property
    def shown_grid(self) -> Grid:
        """As players see it. `grid` has the letters of the tasks' own cells."""
        return Grid(edition_columns(), self.grid.rows) if self.edition else self.grid

    def shown_cell(self, cell: str) -> str:
        return cell.translate(str.maketrans(self.grid.columns, self.shown_grid.columns))

    @property
    def title(self) -> str:
        """The same on the screen, on paper and on a phone."""
        title = in_language(self.titles)
        if self.pack is None:
            title = _("Board {number}: {title}").format(number=self.number, title=title)
            return f"{title}, {self.edition.label}" if self.edition else title
        if title.isdecimal():
            title = _("Board {number}").format(number=title)
        return f"{isolated(self.pack)} · {isolated(title)}"


@dataclass(frozen=True)
class Fragment:
    cell: str
    """Such as "B7"."""
    descriptions: Mapping[str, str]
    """By language."""
    method: Method | None
    animate: bool | None


class BoardSource(Protocol):
    """A game uses only `boards`, `fragments` and `hold`, which must not import pygame or Pillow.

    `draw` and `pdf` are slow: the console calls them in worker processes.
    """

    def boards(self) -> Sequence[BoardInfo]:
        """As they are now: packs come and go while the console runs."""

    def fragments(self, board: str) -> Sequence[Fragment]:
        """For a board that `boards` listed when it was last asked. Empty if it has since gone."""

    def hold(self, keys: Collection[str]) -> None:
        """Until the next call, these boards keep their pictures, even if they are removed."""

    def draw(self, key: str, size: tuple[int, int], cell: str | None) -> "pygame.Surface | None":
        """The grid area, or one cell of it. None if this source has no such picture.

        It is opaque, with four bytes a pixel and red first.
        A saved game may ask for a board that `boards` no longer lists.
        """

    def picture_version(self, key: str) -> str | None:
        """Changes whenever the board's picture does. None keeps it out of the disk cache."""

    def pdf(self, info: BoardInfo, paper: str) -> bytes | None:
        """A listed board on one page. None if it has no picture to print."""


class CombinedBoards:
    """Several sources as one."""

    def __init__(self, *parts: BoardSource) -> None:
        self._parts = parts
        self._owners: dict[str, BoardSource] = {}

    def boards(self) -> Sequence[BoardInfo]:
        listed = [(info, part) for part in self._parts for info in part.boards()]
        self._owners = {info.key: part for info, part in listed}
        return [info for info, _part in listed]

    def fragments(self, board: str) -> Sequence[Fragment]:
        return self._owners[board].fragments(board)

    def hold(self, keys: Collection[str]) -> None:
        for part in self._parts:
            part.hold(keys)

    def draw(self, key: str, size: tuple[int, int], cell: str | None) -> "pygame.Surface | None":
        return next(filter(None, (part.draw(key, size, cell) for part in self._parts)), None)

    def picture_version(self, key: str) -> str | None:
        return next(filter(None, (part.picture_version(key) for part in self._parts)), None)

    def pdf(self, info: BoardInfo, paper: str) -> bytes | None:
        return self._owners[info.key].pdf(info, paper)


FULL_GAME = usual_card_count(MIN_PLAYERS, in_teams=False)


def shortfall(tasks: int, wanted: int = FULL_GAME) -> str:
    """What to say of a board that is too small for a full game; otherwise nothing."""
    if tasks >= wanted:
        return ""
    return ngettext(
        "It gives only {count} card; a full game has {wanted}.",
        "It gives only {count} cards; a full game has {wanted}.",
        tasks,
    ).format(count=tasks, wanted=wanted)
