"""Editions that take no time to make: a built-in board's layout, under an edition's key."""

import gzip

from msgspec.structs import replace

from shtuka.boards.builtin.layout import layout_files, load_layout
from shtuka.boards.editions import worker
from shtuka.boards.editions.folder import EditionFolder
from shtuka.boards.editions.supply import EditionSupply

NEWER = gzip.compress(b'{"format": 2, "scene": []}')


def quick_edition(edition):
    """Each description names its edition and cell, so that a test can tell what was dealt."""
    layout = load_layout(edition.world if edition.world in layout_files() else "farm")
    vignettes = tuple(
        replace(each, descriptions=described(edition, each.cell)) for each in layout.vignettes
    )
    return replace(layout, key=edition.key, vignettes=vignettes)


def described(edition, cell):
    name = f"{cell.lower()} {edition.key}"
    return {"en": f"secret of {name}", "ru": f"тайна {name}"}


def keep(data, edition, *, printed=False):
    EditionFolder(data).keep(edition, quick_edition(edition), printed=printed)
    return data / "editions" / f"{edition.key}.json.gz"


class InlineEditions(EditionSupply):
    """Serves each order at once, unless it is `stalled`; then `catch_up` does."""

    def __init__(self, data=None, make=quick_edition):
        super().__init__(EditionFolder(data, make))
        self.stalled = False
        self.served = []
        self._waiting = []

    def _submit(self, order):
        self._waiting.append(order)
        if not self.stalled:
            self.catch_up()

    def catch_up(self):
        while self._waiting:
            if (order := self._waiting.pop()).is_wanted:
                self.served.append(order.job)
                order.finish(self.answer(order.job))

    def answer(self, job):
        return worker.carry_out(self.stock, job)


if __name__ == "__main__":
    worker.main(quick_edition)
