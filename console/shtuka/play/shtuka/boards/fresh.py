"""Finds editions that the table has never met, and says when one takes a used-up board's turn."""

from random import Random

from shtuka.boards.editions.edition import Edition, Level, edition_of, unused_edition
from shtuka.boards.editions.jobs import Purpose
from shtuka.boards.editions.supply import EditionSupply
from shtuka.play.shtuka.boards.library import BoardLibrary


class FreshBoards:
    def __init__(self, library: BoardLibrary, editions: EditionSupply, rng: Random) -> None:
        self._library = library
        self._editions = editions
        self._rng = rng
        self._chosen: dict[tuple[str, Level], Edition] = {}
        self._pdfs: list[str] | None = None

    def refresh(self) -> None:
        """Notices that a fresh edition has been printed from a phone or a command."""
        self._pdfs = None
        if self._chosen:
            kept = set(self._editions.stock.kept())
            self._chosen = {kind: e for kind, e in self._chosen.items() if e.key not in kept}

    def edition(self, world: str, level: Level) -> Edition:
        """The same one until it is used. The last offer or a spare comes before a new number."""
        usage, chosen = self._library.usage, self._chosen.get((world, level))
        if chosen and chosen.key not in usage.played and chosen.key not in usage.printed:
            return chosen
        stock = self._editions.stock
        used = {*stock.kept(), *usage.played, *usage.printed}
        on_disk = [*stock.offered(), *stock.spares()]
        spares = filter(None, (edition_of(key) for key in on_disk if key not in used))
        spare = next((each for each in spares if (each.world, each.level) == (world, level)), None)
        self._chosen[world, level] = spare or unused_edition(world, level, used, self._rng)
        return self._chosen[world, level]

    def to_print(self, world: str, level: Level) -> Edition:
        """One whose PDF has been made stays on offer until the table takes it."""
        made = (each for each in self.new_sheets() if (each.world, each.level) == (world, level))
        return next(made, None) or self.edition(world, level)

    def new_sheets(self) -> list[Edition]:
        """Those of `printed_here` that are neither ticked nor played."""
        usage = self._library.usage
        taken = {*usage.printed, *usage.played}
        return [e for key in self.printed_here() if key not in taken and (e := edition_of(key))]

    def is_offered(self, edition: Edition) -> bool:
        return edition.key in self._editions.stock.offered()

    def offer_to_print(self, edition: Edition) -> None:
        self._editions.order(edition, Purpose.OFFER)

    def printed_here(self) -> list[str]:
        """The editions whose PDF this console has made, the latest first."""
        if self._pdfs is None:
            self._pdfs = self._library.editions_in(self._editions.stock.printed())
        return self._pdfs

    def next_world(self) -> str:
        """The one just taught in, or one never played, or else the one played longest ago."""
        library, worlds = self._library, self._library.boards(None)
        if (taught_in := library.world(library.usage.taught_on or "")) in worlds:
            return taught_in
        ages = {library.world(key): age for age, key in enumerate(library.usage.played)}
        return min(worlds, key=lambda world: ages.get(world, -1))

    def begun(self, world: str, level: Level | None) -> list[str]:
        """A world's boards that the table has played or was given, the latest first.

        With a `level`, only those of that level. The built-in boards are normal.
        """
        library = self._library
        played = [key for key in reversed(library.usage.played) if library.world(key) == world]
        boards = dict.fromkeys([*played, world])
        return [key for key in boards if level in (None, _level_of(key))]


def _level_of(board: str) -> Level:
    return edition.level if (edition := edition_of(board)) else Level.NORMAL
