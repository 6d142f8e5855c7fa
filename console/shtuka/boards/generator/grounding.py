"""Sets a picture on its ground: a shadow on land, and foam and a waterline on water."""

from typing import NamedTuple

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.geometry import Box
from shtuka.boards.generator.sketch import oval
from shtuka.boards.generator.world import Ground


class Grounding(NamedTuple):
    under: str = ""
    over: str = ""
    waterline: float | None = None


def grounding(ground: Ground, box: Box, submerged: float) -> Grounding:
    if ground is Ground.AIR:
        return Grounding()
    under, over = Canvas(), Canvas()
    depth = min(1, box.w / 60)
    if ground is Ground.LAND:
        under.fill(oval(box.centerx, box.bottom - 0.5, box.w * 0.47, 4 * depth), INK, 0.17)
        return Grounding("".join(under.elements))
    waterline = round(box.bottom - box.h * submerged, 1)
    under.fill(oval(box.centerx, waterline + 1, box.w / 2 + 3, 6 * depth), "#2b8ccb", 0.25)
    waves = max(2, round(box.w / 11))
    step = box.w / waves
    crests = f"q{step / 2:.1f} 4 {step:.1f} 0" * waves
    over.stroke(f"M{box.left:.1f} {waterline - 1:.1f}{crests}", "#fff", 1.2 + 1.4 * depth)
    return Grounding("".join(under.elements), "".join(over.elements), waterline)
