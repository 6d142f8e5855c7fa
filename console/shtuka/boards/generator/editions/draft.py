"""An edition while it is being laid out."""

import math
from dataclasses import dataclass, replace

from shtuka.boards.builtin.layout import Extra
from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.chance import Chance
from shtuka.boards.generator.editions.casting import Casting
from shtuka.boards.generator.editions.claims import Claims
from shtuka.boards.generator.editions.levels import Difficulty
from shtuka.boards.generator.editions.plan import Nook, Plan, Recipe, Zone
from shtuka.boards.generator.editions.room import Room
from shtuka.boards.generator.event import Event
from shtuka.boards.generator.geometry import Box
from shtuka.boards.generator.grounding import grounding
from shtuka.boards.generator.sketch import Sketch
from shtuka.boards.generator.world import BOARD, Ground

_FRAME_MARGIN = 9
"""Room for a halo, a shadow or ripples."""
_TILT_IN_THE_AIR = 12
_LEAN = 25
_NEIGHBOURHOOD = 80


@dataclass(frozen=True)
class Placed:
    event: Event
    sketch: Sketch
    """The event's, where it goes on the board."""
    ground: Ground
    behind: str = ""

    def sticker(self) -> Extra:
        box = self.sketch.box
        under, over, waterline = grounding(self.ground, box, self.event.submerged)
        side = math.ceil(box.longer_side) + 2 * _FRAME_MARGIN
        # On the board, or a close-up would show its edge.
        left = round(max(0, min(box.centerx - side / 2, BOARD.right - side)))
        top = round(max(0, min(box.centery - side / 2, BOARD.bottom - side)))
        return Extra(
            shows=self.event.shows,
            parts=self.sketch.parts,
            under=under,
            over=over,
            waterline=waterline,
            behind=self.behind,
            frame=(left, top, side),
        )


class Draft:
    def __init__(self, plan: Plan, difficulty: Difficulty, seed: str) -> None:
        self.chance = Chance(seed)
        self.plan = plan
        self.difficulty = difficulty
        self.canvas = Canvas(seed)
        self.plan.paint_scenery(self.canvas)
        self.room = Room(self.chance)
        self.claims = Claims(sight.name for sight in self.canvas.sights)
        self.tasks: dict[str, Placed] = {}
        self.extras: list[Placed] = []

    def add_task(self, cell: str, placed: Placed) -> None:
        self.room.take(placed.sketch.box)
        self.claims.add_task(placed.event)
        self.tasks[cell] = placed

    def add_extra(self, placed: Placed) -> None:
        self.room.take(placed.sketch.box)
        self.claims.add_extra(placed.event)
        self.extras.append(placed)

    def zones_in(self, box: Box) -> list[Zone]:
        return [zone for zone in self.plan.zones if any(map(box.overlaps, zone.boxes))]

    def fit(
        self, event: Event, recipe: Recipe, zone: Zone, size: float, within: Box, tries: int
    ) -> Placed | None:
        """Somewhere free, with its longer side `size` long."""
        sketch = event.sketch
        if recipe.mirrors and self.chance.happens(0.5):
            sketch = sketch.mirrored()
        if recipe.tilts and zone.ground is Ground.AIR:
            sketch = sketch.turned(self.chance.randint(-_TILT_IN_THE_AIR, _TILT_IN_THE_AIR))
        bounds = sketch.box
        scale = size / bounds.longer_side
        box = self.room.find(zone, (bounds.w * scale, bounds.h * scale), within, tries)
        if box is None:
            return None
        return Placed(event, sketch.pinned(bounds.topleft, box.topleft, scale), zone.ground)

    def tuck(self, casting: Casting, nook: Nook) -> Placed:
        """Its place in the nook, free or not."""
        bust, actor, scale = casting.dressed.bust, casting.actor, nook.size / 36
        if nook.side == "top":
            sketch = bust.pinned(actor.waist, (0, 0), scale)
        else:
            sketch = bust.pinned(actor.nape, (0, 0), scale, -_LEAN if actor.face else 0)
        if nook.side == "right" or (nook.side == "top" and self.chance.happens(0.5)):
            sketch = sketch.mirrored().pinned((36, 0), (0, 0))
        # A guesser cannot be expected to tell a painted treetop from a bush.
        kinds = (hideout.kind for zone in self.plan.zones for hideout in zone.hideouts)
        hidden = dict.fromkeys((casting.actor.name, kind) for kind in kinds)
        event = replace(casting.event, shows=(*casting.event.shows, *hidden))
        return Placed(event, sketch.pinned((0, 0), nook.at), Ground.AIR, self._cover(nook))

    def _cover(self, nook: Nook) -> str:
        """A tall tree's foot may be further off than a small one's, so neighbours count too."""
        x, y = nook.at
        named = [sight for sight in self.canvas.sights if sight.name == nook.behind]
        distances = [abs(sight.at[0] - x) + abs(sight.at[1] - y) for sight in named]
        reach = min(distances) + _NEIGHBOURHOOD
        return "".join(
            sight.markup for sight, far in zip(named, distances, strict=True) if far <= reach
        )
