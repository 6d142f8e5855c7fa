"""What makes an edition worth searching, measured on its layout data."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from shtuka.boards.builtin.layout import CELL, Layout, Sticker
from shtuka.boards.editions.edition import Level
from shtuka.boards.generator.checks import are_near_twins
from shtuka.boards.generator.editions.hideouts import HIDDEN_BY
from shtuka.boards.generator.editions.levels import DIFFICULTIES
from shtuka.boards.generator.shapes import alone
from shtuka.boards.generator.sketch import Sketch

_BANDS = 5
_LEAST_IN_A_BAND = 0.07


@dataclass(frozen=True)
class Measures:
    task_size_ratio: float
    """The largest fragment's longer side over the smallest's."""
    size_ratio: float
    """The same, over all pictures."""
    extras: int
    decoys: int
    """Pictures that are no task, but differ from one in a single figure."""
    tucked: int
    tucked_tasks: int
    thinnest_band: float
    """Each row of cells is cut into five bands. This is the least share of the pictures' middles
    that any band has: 0.2 with no rows at all, and 0 with one picture to a cell."""


def measure(layout: Layout) -> Measures:
    stickers = (*layout.vignettes, *layout.extras)
    boxes = [Sketch(each.parts).box for each in stickers]
    sizes = [box.longer_side for box in boxes]
    task_sizes = sizes[: len(layout.vignettes)]
    bands = Counter(int(box.centery % CELL * _BANDS // CELL) for box in boxes)
    events = [each for each in layout.extras if each.shows[0][1:2] not in ((), (alone.idle.kind,))]
    return Measures(
        max(task_sizes) / min(task_sizes),
        max(sizes) / min(sizes),
        len(layout.extras),
        sum(any(are_near_twins(one, task) for task in layout.vignettes) for one in events),
        sum(map(_is_tucked, stickers)),
        sum(map(_is_tucked, layout.vignettes)),
        min(bands[band] for band in range(_BANDS)) / len(boxes),
    )


def search_faults(layout: Layout, level: Level) -> Iterator[str]:
    """An easy board has no tiny fragments and no decoys, so less is asked of it."""
    found, wanted = measure(layout), DIFFICULTIES[level]
    if (found.size_ratio if level is Level.EASY else found.task_size_ratio) < 3:
        yield "sizes vary less than threefold"
    if found.extras < 0.7 * wanted.bystanders:
        yield "too few bystanders"
    if found.decoys < wanted.decoys / 2:
        yield "too few decoys"
    if found.tucked < 12 or found.tucked_tasks < 3:
        yield "too few figures are tucked away"
    if found.thinnest_band < _LEAST_IN_A_BAND:
        yield "the pictures stand in rows"


def _is_tucked(sticker: Sticker) -> bool:
    return any(fact[1].startswith(HIDDEN_BY) for fact in sticker.shows if len(fact) > 1)
