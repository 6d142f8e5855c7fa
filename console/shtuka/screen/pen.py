"""Drawing with the mouse or a finger. It goes straight to the sketchbook, not to the engine."""

import math
from collections.abc import Hashable

from shtuka.screen.kit.frame import Paper, PenTool, Tool
from shtuka.sketch.book import Sketchbook
from shtuka.sketch.sheet import SIDE, Ink
from shtuka.value import replace

_LEAST_STEP = 4


class Pen:
    def __init__(self, sketches: Sketchbook) -> None:
        self.colour = 0
        self._sketches = sketches
        self._last: dict[Hashable, Ink] = {}
        """The latest point, by whatever holds the pen."""

    def use(self, button: PenTool) -> None:
        match button.tool:
            case Tool.UNDO:
                self._sketches.undo(button.sheet)
            case Tool.CLEAR:
                self._sketches.clear(button.sheet)
            case int(colour):
                self.colour = colour

    def down(self, holder: Hashable, paper: Paper, point: tuple[float, float]) -> None:
        ink = self._sketches.begin_stroke(paper.sheet, self.colour, _on_paper(paper, point))
        self._last = {holder: ink}

    def move(self, holder: Hashable, paper: Paper, point: tuple[float, float]) -> None:
        if (last := self._last.get(holder)) is None:
            return
        place = _on_paper(paper, point)
        if math.dist(place, last.points) >= _LEAST_STEP:
            ink = replace(last, start=last.start + 1, points=place)
            self._last[holder] = self._sketches.draw(ink)


def _on_paper(paper: Paper, point: tuple[float, float]) -> tuple[int, int]:
    left, top, width, height = paper.area
    shares = (point[0] - left) / width, (point[1] - top) / height
    across, down = (min(max(round(share * SIDE), 0), SIDE - 1) for share in shares)
    return across, down
