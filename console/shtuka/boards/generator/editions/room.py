"""Which parts of the board are taken, and where a picture may still go."""

from collections import defaultdict
from collections.abc import Iterator

from shtuka.boards.builtin.layout import CELL
from shtuka.boards.generator.chance import Chance
from shtuka.boards.generator.editions.plan import Polygon, Zone
from shtuka.boards.generator.geometry import Box, is_inside
from shtuka.boards.generator.world import Ground

_GAP = 3
"""Between two pictures' bounds, so that neither seems to be part of the other."""
_FOOTING = 0.3
"""How far from its middle, as a share of its size, a picture must still be in its zone."""


class Room:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._taken: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def take(self, box: Box) -> None:
        grown = box.grown(_GAP)
        for square in _squares(grown):
            self._taken[square].append(grown)

    def is_free(self, box: Box) -> bool:
        return not any(box.overlaps(each) for at in _squares(box) for each in self._taken[at])

    def find(self, zone: Zone, size: tuple[float, float], within: Box, tries: int) -> Box | None:
        width, height = size
        above = height / 2 if zone.ground is Ground.AIR else height
        anchors = Box(
            within.left + width / 2,
            within.top + above,
            within.right - width / 2,
            within.bottom - (height - above),
        )
        shared = zip(zone.areas, (anchors.shared_with(box) for box in zone.boxes), strict=True)
        options = [(polygon, box) for polygon, box in shared if min(box.w, box.h) >= 0]
        for _ in range(tries if options else 0):
            polygon, reach = self._chance.choice(options)
            x = reach.left + reach.w * self._off_centre()
            y = reach.top + reach.h * self._off_centre()
            box = Box(x - width / 2, y - above, x + width / 2, y - above + height)
            if self.is_free(box) and _rests_in(box, polygon, zone.ground):
                return box
        return None

    def _off_centre(self) -> float:
        """Mostly near 0 or 1, which breaks up rows and leaves one large gap for a neighbour."""
        share = self._chance.random()
        return share * share * (3 - 2 * share)


def _rests_in(box: Box, polygon: Polygon, ground: Ground) -> bool:
    x, across = box.centerx, box.w * _FOOTING
    if ground is Ground.AIR:
        y, down = box.centery, box.h * _FOOTING
        points = [(x - across, y), (x + across, y), (x, y - down), (x, y + down)]
    else:
        points = [(x - across, box.bottom), (x + across, box.bottom)]
    return all(is_inside(point, polygon) for point in points)


def _squares(box: Box) -> Iterator[tuple[int, int]]:
    for column in range(int(box.left // CELL), int(box.right // CELL) + 1):
        for row in range(int(box.top // CELL), int(box.bottom // CELL) + 1):
            yield column, row
