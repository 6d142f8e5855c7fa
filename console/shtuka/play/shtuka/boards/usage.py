"""What the table has printed, played and seen, as it is saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from shtuka.boards.editions.edition import edition_of
from shtuka.engine.saving.records import Document
from shtuka.games.shtuka.setup import CARDS_IN_BOX

REMEMBERED_EDITIONS = 24
"""Besides those on paper. The document is written with every card, so it must stay small."""


@dataclass(frozen=True)
class Usage:
    printed: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    """Boards, the least recently played first."""
    seen: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each board's tasks, the least recently dealt first."""
    taught_on: str | None = None
    """The last game's board, if that game was taught, and so used few of its tasks."""

    def unseen(self, board: str) -> int:
        """For a built-in board or an edition."""
        return CARDS_IN_BOX - len(self.seen.get(board, ()))

    def after_a_card(self, board: str, task: str | None, *, taught: bool) -> "Usage":
        seen, played = dict(self.seen), _to_the_end(self.played, board)
        if task is not None:
            seen[board] = _to_the_end(seen.get(board, ()), task)
        printed = set(self.printed)
        on_screens = [key for key in played if key not in printed and edition_of(key)]
        forgotten = set(on_screens[:-REMEMBERED_EDITIONS])
        return Usage(
            self.printed,
            tuple(key for key in played if key not in forgotten),
            {key: tasks for key, tasks in seen.items() if key not in forgotten},
            board if taught else None,
        )


LIBRARY = Document("shtuka.shelf", 1, Usage)


def _to_the_end(order: tuple[str, ...], key: str) -> tuple[str, ...]:
    return (*(other for other in order if other != key), key)
