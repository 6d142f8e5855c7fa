"""What every board must satisfy, checked on its layout data."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from shtuka.boards.builtin.layout import CELL, Fact, Layout, Sticker, Vignette
from shtuka.boards.drawing.markup import HALO
from shtuka.boards.generator.sketch import Sketch
from shtuka.boards.generator.world import cell_at
from shtuka.boards.source import CARDS_IN_BOX, USUAL_MIX
from shtuka.translations import LANGUAGES

MIN_SHAPES = 13
MAX_DESCRIPTION = 60


def faults(layout: Layout, other_boards: Sequence[Layout] = ()) -> list[str]:
    strays = [f"{each.cell} leaves its cell" for each in layout.vignettes if _strays(layout, each)]
    return [*data_faults(layout, other_boards), *strays]


def data_faults(layout: Layout, other_boards: Sequence[Layout] = ()) -> list[str]:
    """Those that are found without drawing, and so alike on every machine."""
    return [*_mix_faults(layout), *_wording_faults(layout, other_boards), *_ambiguities(layout)]


def near_twins(layout: Layout, vignette: Vignette) -> list[str]:
    return [other.cell for other in layout.vignettes if are_near_twins(vignette, other)]


def are_near_twins(one: Sticker, other: Sticker) -> bool:
    """The same shape of event, which differs in just one figure."""
    ours, theirs = _main_event(one), _main_event(other)
    if len(ours) != len(theirs) or ours[1] != theirs[1]:
        return False
    changed = sum(left != right for left, right in zip(ours, theirs, strict=True))
    return changed + (_hats(one) != _hats(other)) == 1


def _main_event(sticker: Sticker) -> Fact:
    return sticker.says[0] if isinstance(sticker, Vignette) else sticker.shows[0]


def _hats(sticker: Sticker) -> list[Fact]:
    """Besides the main event, and whatever that is mistaken for."""
    main = _main_event(sticker)
    return [fact[2:] for fact in sticker.shows if fact[1:2] == ("wearing",) and fact[2] not in main]


def _mix_faults(layout: Layout) -> Iterator[str]:
    vignettes = layout.vignettes
    if not len(vignettes) == len({each.cell for each in vignettes}) == CARDS_IN_BOX:
        yield f"a board needs {CARDS_IN_BOX} fragments, each in a cell of its own"
    if len({each.says[0][1] for each in vignettes}) < MIN_SHAPES:
        yield f"fewer than {MIN_SHAPES} shapes of event"
    if sum(not each.animate for each in vignettes) < len(vignettes) / 4:
        yield "under a quarter of the subjects are things"
    if sum(bool(near_twins(layout, each)) for each in vignettes) <= len(vignettes) / 2:
        yield "most fragments need a near twin"
    dealt = Counter(each.method for each in vignettes)
    for method, share in Counter(USUAL_MIX).items():
        if abs(dealt[method] - len(vignettes) * share / len(USUAL_MIX)) >= share:
            yield f"the method {method} is out of the usual mix"


def _wording_faults(layout: Layout, other_boards: Sequence[Layout]) -> Iterator[str]:
    for language in LANGUAGES:
        uses = Counter(
            each.descriptions.get(language)
            for board in (layout, *other_boards)
            for each in board.vignettes
        )
        for each in layout.vignettes:
            text = each.descriptions.get(language, "")
            if not 0 < len(text) <= MAX_DESCRIPTION:
                yield f"{each.cell} needs 1 to {MAX_DESCRIPTION} characters in {language}"
            elif uses[text] > 1:
                yield f"{each.cell} repeats the description {text!r}"


def _ambiguities(layout: Layout) -> Iterator[str]:
    shown = {cell: set(layout.scenery_shows.get(cell, ())) for cell in layout.cells}
    for each in layout.vignettes:
        shown[each.cell].update(each.shows)
    extras = [(each, set(each.shows)) for each in layout.extras]
    in_scenery = {fact[0] for facts in layout.scenery_shows.values() for fact in facts}
    for each in layout.vignettes:
        true_of = [cell for cell, facts in shown.items() if facts.issuperset(each.says)]
        true_of += [
            cell_at(Sketch(extra.parts).box.center)
            for extra, facts in extras
            if facts.issuperset(each.says)
        ]
        if true_of != [each.cell]:
            yield f"the description of {each.cell} is true of {', '.join(true_of) or 'no cell'}"
        # Scenery records only names, so a subject that is also scenery must be told apart by
        # a second figure that is not.
        subject, _verb, *objects = each.says[0]
        if in_scenery.issuperset([subject, *objects]):
            yield f"all that {each.cell} names is in the scenery too"


def _strays(layout: Layout, vignette: Vignette) -> bool:
    import pygame

    from shtuka.boards.drawing.board import draw_sticker

    cell = pygame.Rect(layout.corner(vignette.cell), (CELL, CELL))
    window = cell.inflate(2 * CELL, 2 * CELL)
    # The halo is added by its width. Drawn, it has stray slivers, which the cell cuts off.
    bare = tuple(replace(part, edge="none") for part in vignette.parts)
    figures, ground = (
        draw_sticker(each, window, (1, 1)).get_bounding_rect().move(window.topleft)
        for each in (replace(vignette, parts=bare, under="", over=""), replace(vignette, parts=()))
    )
    halo = figures.inflate(2 * math.ceil(HALO), 2 * math.ceil(HALO))
    return not figures or not cell.contains(halo.union(ground) if ground else halo)
