"""Lays a world out once, as the data that is then frozen."""

from collections.abc import Iterable
from itertools import cycle, islice

from shtuka.boards.builtin.layout import CELL, Fact, Heading, Layout, Vignette
from shtuka.boards.generator.canvas import Canvas, Sight
from shtuka.boards.generator.chance import Chance
from shtuka.boards.generator.grounding import grounding
from shtuka.boards.generator.world import COLUMNS, ROWS, Ground, Spot, World, cell_at
from shtuka.boards.source import USUAL_MIX, Method

_MARGIN = 5
"""Between a fragment's paint and its cell's edge: room for the halo, and a clear gap."""
_ROOM = CELL - 2 * _MARGIN
_USUAL_SIZES = (68, 84)


def compose(world: World) -> Layout:
    heading = Heading(1, world.key, world.number, dict(world.titles), COLUMNS, ROWS)
    canvas = Canvas(world.key)
    world.paint_scenery(canvas)
    methods = deal_methods(len(world.spots), Chance(world.key))
    cells = sorted(world.spots, key=heading.cells.index)
    return Layout(
        heading.format,
        heading.key,
        heading.number,
        heading.titles,
        heading.columns,
        heading.rows,
        tuple(canvas.elements),
        sights_by_cell(canvas.sights),
        tuple(
            _place(world.spots[cell], cell, heading, method)
            for cell, method in zip(cells, methods, strict=True)
        ),
    )


def deal_methods(count: int, chance: Chance) -> list[Method]:
    return chance.shuffled(islice(cycle(USUAL_MIX), count))


def sights_by_cell(sights: Iterable[Sight]) -> dict[str, tuple[Fact, ...]]:
    names: dict[str, set[Fact]] = {}
    for sight in sights:
        names.setdefault(cell_at(sight.at), set()).add((sight.name,))
    return {cell: tuple(sorted(facts)) for cell, facts in sorted(names.items())}


def _place(spot: Spot, cell: str, heading: Heading, method: Method) -> Vignette:
    # Each cell has its own random numbers, so that one change moves nothing else.
    chance = Chance(f"{heading.key} {cell}")
    size, across, down = chance.uniform(*_USUAL_SIZES), chance.random(), chance.random()
    event = spot.event
    facing_right = chance.happens(0.5) if spot.facing is None else spot.facing == "right"
    sketch = (event.sketch.mirrored() if facing_right else event.sketch).turned(spot.tilt)

    headroom = _ROOM if spot.foot is None else min(spot.foot - _MARGIN, _ROOM)
    bounds = sketch.box
    scale = min((spot.size or size) / bounds.longer_side, _ROOM / bounds.w, headroom / bounds.h)
    width, height = bounds.w * scale, bounds.h * scale
    left, top = heading.corner(cell)
    x = left + _MARGIN + (_ROOM - width) * (across if spot.across is None else spot.across)
    y = top + _MARGIN + ((_ROOM - height) * down if spot.foot is None else headroom - height)
    sketch = sketch.pinned(bounds.topleft, (x, y), scale)

    # A shadow would lie level under a figure on a slope.
    ground = Ground.AIR if spot.tilt and spot.ground is Ground.LAND else spot.ground
    under, over, waterline = grounding(ground, sketch.box, event.submerged)
    return Vignette(
        cell=cell,
        descriptions=event.descriptions,
        method=method,
        animate=event.animate,
        says=event.says,
        shows=event.shows,
        parts=sketch.parts,
        under=under,
        over=over,
        waterline=waterline,
    )
