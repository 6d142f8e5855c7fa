"""The one list of board sources."""

from pathlib import Path

from shtuka.boards.builtin.source import BuiltinBoards
from shtuka.boards.editions.source import EditionBoards
from shtuka.boards.packs.boards import PackBoards
from shtuka.boards.source import BoardSource, CombinedBoards


def all_boards(data: Path | None) -> BoardSource:
    """Without a data folder there are no packs, and no edition is kept."""
    builtin = BuiltinBoards()
    packs = [] if data is None else [PackBoards(data)]
    return CombinedBoards(builtin, EditionBoards(data, builtin), *packs)
