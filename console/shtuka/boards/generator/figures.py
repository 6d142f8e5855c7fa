"""The cast: pictures with names and attachment points, in an emoji's box and facing left."""

from dataclasses import dataclass
from typing import NamedTuple

from shtuka.boards.builtin.layout import Fact
from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator.nouns import Noun
from shtuka.boards.generator.sketch import Point, Sketch, curve, line, oval, patch


class Head(NamedTuple):
    """Where a hat's brim rests, how wide the hat is, and its clockwise tilt."""

    x: float
    y: float
    width: float = 16
    tilt: float = 0


@dataclass(frozen=True)
class Figure:
    noun: Noun
    art: Sketch
    animate: bool = False
    head: Head | None = None
    grip: Point | None = None
    """Where it holds things, or where it is held or sat upon."""
    mouth: Point | None = None
    face: Point | None = None
    """Given for a thing that grows eyes and limbs when it has something to do."""
    girth: float = 9
    """From the middle of such a thing to its shoulder."""
    facts: tuple[Fact, ...] = ()
    """What is true of it wherever it goes, such as the hat that it wears."""

    @property
    def name(self) -> str:
        return self.noun.name

    @property
    def bust(self) -> Sketch:
        """The figure as an actor, without any legs that it would grow."""
        return self.art if self.face is None else self.art + _face(*self.face)

    @property
    def body(self) -> Sketch:
        if self.face is None:
            return self.art
        return _legs(self.face[0], self.art.box.bottom) + self.bust

    @property
    def crown(self) -> Head:
        return self.head or Head(*self.art.box.midtop)

    @property
    def hand(self) -> Point:
        if self.grip is not None:
            return self.grip
        if self.face is None:
            raise ValueError(f"the {self.name} needs a grip or a face for this")
        return self.face[0] - self.girth - 6, self.face[1] + 1

    @property
    def can_wear_a_hat(self) -> bool:
        return self.head is not None or self.face is not None

    @property
    def waist(self) -> Point:
        """All below this may be hidden, and its face still shows."""
        box = self.art.box
        chin = self.face[1] + 9 if self.face else self.crown.y + 15
        return box.centerx, min(box.bottom, max(chin, box.bottom - 0.3 * min(box.h, 36)))

    @property
    def nape(self) -> Point:
        """All to the right of this may be hidden, and its face still shows."""
        return self.face[0] + 8 if self.face else self.crown.x + 13, self.art.box.centery

    @property
    def can_peek(self) -> bool:
        return self.can_wear_a_hat and self.art.box.bottom - self.waist[1] >= 4

    def arm(self, to: Point) -> Sketch:
        """An arm for a thing with a face, to be drawn behind it. Others use their own."""
        if self.face is None:
            return Sketch()
        x, y = self.face
        shoulder = (x + (self.girth - 2) * (1 if to[0] > x else -1), y + 4)
        return line(curve(shoulder, to, 2.5), width=1.5) + patch(oval(*to, 1.8), "#fff")


def _face(x: float, y: float) -> Sketch:
    whites = oval(x - 3, y, 2.6, 3) + oval(x + 3, y, 2.6, 3)
    pupils = oval(x - 3.7, y + 0.3, 1.3) + oval(x + 2.3, y + 0.3, 1.3)
    smile = f"M{x - 3} {y + 4.6}h6a3 2.8 0 0 1-6 0z"
    return patch(whites, "#fff") + patch(pupils + smile, INK, "none")


def _legs(x: float, hips: float) -> Sketch:
    shins = f"M{x - 3} {hips - 5}l-1.5 11M{x + 3} {hips - 5}l2 11"
    shoes = oval(x - 6, hips + 6.5, 3.2, 1.7) + oval(x + 3.8, hips + 6.5, 3.2, 1.7)
    return line(shins, width=1.6) + patch(shoes, "#ffcc4d")
