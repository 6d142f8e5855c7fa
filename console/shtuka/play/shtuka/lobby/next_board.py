"""Which board the next game is played on."""

from shtuka.boards.editions.edition import Edition, Level
from shtuka.play.shtuka.boards.fresh import FreshBoards
from shtuka.play.shtuka.boards.library import BoardLibrary
from shtuka.play.shtuka.boards.modes import BoardMode
from shtuka.value import Value

_MOST_EDITIONS_TO_STEP_THROUGH = 8


class Rotation(Value):
    """Boards take turns. Where any can be shown, a fresh edition takes a used-up board's turn."""

    library: BoardLibrary
    fresh: FreshBoards
    mode: BoardMode
    pack: str | None
    level: Level | None
    """As the table chose it, if it did."""
    cards: int

    @property
    def shows_any_edition(self) -> bool:
        return self.mode.shows_the_board and self.pack is None

    def boards(self, picked: Edition | None) -> list[str]:
        """All that may be chosen by hand."""
        boards = self.mode.boards(self.library, self.pack)
        if not self.shows_any_edition:
            return boards
        begun = self._with_tasks_left(self.library.editions_in(self.library.usage.played))
        editions = [*begun[-_MOST_EDITIONS_TO_STEP_THROUGH:], self._next_of_any_edition()]
        return list(dict.fromkeys([*boards, *editions, *([picked.key] if picked else [])]))

    def next_board(self) -> str | None:
        """None if nothing is printed."""
        if self.shows_any_edition:
            return self._next_of_any_edition()
        boards = self.mode.boards(self.library, self.pack)
        return self.library.next_board(self._with_tasks_left(boards) or boards)

    def replaces_a_used_up_board(self, board: str) -> bool:
        if not (self.shows_any_edition and self.library.is_new(board)):
            return False
        begun = self.fresh.begun(self.fresh.next_world(), self.level)
        return bool(begun) and board not in begun and board == self._next_of_any_edition()

    def _next_of_any_edition(self) -> str:
        world = self.fresh.next_world()
        if boards := self._with_tasks_left(self.fresh.begun(world, self.level)):
            return boards[0]
        return self.fresh.edition(world, self.level or self.mode.usual_level).key

    def _with_tasks_left(self, boards: list[str]) -> list[str]:
        return [key for key in boards if not self.library.is_used_up(key, self.cards)]
