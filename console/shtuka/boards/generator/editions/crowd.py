"""All that is drawn but is no task: giants, processions, decoys and bystanders."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from shtuka.boards.generator.editions.casting import cast
from shtuka.boards.generator.editions.draft import Draft, Placed
from shtuka.boards.generator.editions.hideouts import Hideout
from shtuka.boards.generator.editions.plan import Recipe, Zone
from shtuka.boards.generator.editions.tasks import Family
from shtuka.boards.generator.event import Event
from shtuka.boards.generator.geometry import Box, Point
from shtuka.boards.generator.shapes import alone
from shtuka.boards.generator.world import BOARD, CELLS

_INSIDE = BOARD.grown(-3)
_GIANTS, _GIANT_SIZES = 2, (105, 135)
_GIANT_REACH = 19
_WALKER_SIZE, _WALKER_STEP = 17, 23
_BYSTANDER_SIZES = (48.0, 19.0)
_SMALLEST_HIDEOUT = 27
_WINDOW = 45
"""How far from a random point a bystander looks for room."""


def add_giants(draft: Draft) -> None:
    chance = draft.chance
    for zone in chance.shuffled(zone for zone in draft.plan.zones if zone.giants)[:_GIANTS]:
        event, size = alone.idle(chance.choice(zone.giants)), chance.uniform(*_GIANT_SIZES)
        # Centred on one cell, it leaves room for a task in each of the others.
        for cell in chance.shuffled(CELLS.values()):
            within = cell.grown(_GIANT_REACH).shared_with(_INSIDE)
            if _add(draft, event, zone.idling, zone, size, within):
                break


def add_procession(draft: Draft) -> None:
    procession = draft.chance.choice(draft.plan.processions)
    event = alone.idle(draft.chance.choice(procession.figures))
    for at, heads_right in _steps(procession.route):
        sketch = event.sketch.mirrored() if heads_right else event.sketch
        if draft.room.is_free((sketch := sketch.stood(at, _WALKER_SIZE)).box):
            draft.add_extra(Placed(event, sketch, procession.ground))


def _steps(route: Sequence[Point]) -> Iterator[tuple[Point, bool]]:
    along = 0.0
    for (x1, y1), (x2, y2) in pairwise(route):
        across, down = x2 - x1, y2 - y1
        # By the longer of the two, since it is boxes that must not overlap.
        length = max(abs(across), abs(down))
        while along < length:
            yield (x1 + across * along / length, y1 + down * along / length), across > 0
            along += _WALKER_STEP
        along -= length


def add_decoys(draft: Draft, families: Sequence[Family]) -> None:
    """More of each family, as large as its tasks and anywhere in their zones."""
    added = 0
    for turn in range(3):
        for family in draft.chance.shuffled(families):
            if added == draft.difficulty.decoys:
                return
            if turn < len(family.unused):
                casting = family.unused[turn]
                # It is the hat that a guesser is least likely to have been told of.
                casting = replace(casting, hat=None) if draft.chance.happens(0.25) else casting
                zones = [zone for zone in draft.plan.zones if zone.offers(family.recipe)]
                zone = draft.chance.choice(zones)
                size = max(draft.difficulty.smallest, casting.smallest * 0.9)
                added += _add(draft, casting.event, family.recipe, zone, size, _INSIDE, tries=120)


def add_bystanders(draft: Draft) -> None:
    """Largest first, since each leaves smaller gaps."""
    chance, count = draft.chance, draft.difficulty.bystanders
    largest, smallest = _BYSTANDER_SIZES
    smallest *= math.sqrt(draft.difficulty.legibility)
    for number in range(count):
        share = 1 - number / count
        size = smallest + (largest - smallest) * share * share
        for _ in range(14):
            x, y = chance.uniform(0, BOARD.right), chance.uniform(0, BOARD.bottom)
            window = Box(x, y, x, y).grown(_WINDOW).shared_with(_INSIDE)
            if (zones := draft.zones_in(window)) and _add_one(
                draft, chance.choice(zones), size, window
            ):
                break


def _add_one(draft: Draft, zone: Zone, size: float, window: Box) -> bool:
    chance, recipe = draft.chance, zone.idling
    if zone.hiding and size > _SMALLEST_HIDEOUT and chance.happens(0.45):
        recipe = chance.choice(zone.hiding)
        if chance.happens(0.35):
            return _add(draft, _empty(chance.choice(zone.hideouts)), recipe, zone, size, window)
    hats = draft.plan.hats if chance.happens(draft.difficulty.bystanders_hats) else ()
    return _add(draft, cast(recipe, recipe.actors, hats, chance).event, recipe, zone, size, window)


def _empty(hideout: Hideout) -> Event:
    """So that a hideout is no sure sign of a figure."""
    return Event(hideout.back + hideout.front, {}, False, (), ((hideout.name,),), 0.04)


def _add(
    draft: Draft,
    event: Event,
    recipe: Recipe,
    zone: Zone,
    size: float,
    within: Box,
    tries: int = 10,
) -> bool:
    placed = draft.fit(event, recipe, zone, size, within, tries)
    if placed is None or not draft.claims.allow_extra(event):
        return False
    draft.add_extra(placed)
    return True
