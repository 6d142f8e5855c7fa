"""One choice of figures for a recipe, the event that it makes, and its look-alikes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from shtuka.boards.builtin.layout import Emoji, Part
from shtuka.boards.generator.chance import Chance
from shtuka.boards.generator.editions.plan import Recipe
from shtuka.boards.generator.event import Event
from shtuka.boards.generator.figures import Figure, Head
from shtuka.boards.generator.outlines import magnification
from shtuka.boards.generator.shapes import alone

# The least that can be named on A4, where a board unit is 0.22 mm.
_LEGIBLE_ACTOR, _LEGIBLE_OBJECT, _LEGIBLE_HAT = 21, 16, 10
_HAT_SCALE = 1.2
"""A hat may be all that tells two tasks apart, so it is larger than life."""


@dataclass(frozen=True, eq=False)
class Casting:
    recipe: Recipe
    actor: Figure
    object: Figure | None = None
    hat: Figure | None = None

    @cached_property
    def dressed(self) -> Figure:
        if self.hat is None:
            return self.actor
        head = self.actor.crown
        if self.actor.head is None and self.actor.face is not None:
            # On the brow, and not on the tip of a stalk.
            x, y = self.actor.face
            head = Head(x, max(head.y + 2, y - 11))
        actor = replace(self.actor, head=head._replace(width=head.width * _HAT_SCALE))
        return alone.in_hat(actor, self.hat)

    @cached_property
    def event(self) -> Event:
        event = self.recipe.shape(self.dressed, *([self.object] if self.object else []))
        subject, kind, *objects = event.says[0]
        # Who is in love with whom, say, is too fine a point to tell two cells apart.
        reversed_ = [(each, kind, subject) for each in objects]
        # "A pig in a crown" is true of any pig in a crown, whatever else it is doing.
        present = (self.actor.name, alone.idle.kind)
        return replace(event, shows=tuple(dict.fromkeys((*event.shows, *reversed_, present))))

    @cached_property
    def smallest(self) -> float:
        """The event's longer side, when the least of its figures can only just be named."""
        needs = (
            (self.actor, _LEGIBLE_ACTOR),
            (self.object, _LEGIBLE_OBJECT),
            (self.hat, _LEGIBLE_HAT),
        )
        scale = max(least / self._drawn_size(figure) for figure, least in needs if figure)
        return scale * self.event.sketch.box.longer_side

    @property
    def is_possible(self) -> bool:
        is_one_figure = self.object is not None and self.object.name == self.actor.name
        return not is_one_figure and (self.hat is None or self.actor.can_wear_a_hat)

    def _drawn_size(self, figure: Figure) -> float:
        sample = figure.art.parts[0]
        drawn = [each for each in self.event.sketch.parts if _drawing(each) == _drawing(sample)]
        scale = max(map(magnification, drawn)) / magnification(sample)
        return scale * figure.art.box.longer_side


def _drawing(part: Part) -> str:
    return part.emoji if isinstance(part, Emoji) else part.path


def cast(
    recipe: Recipe, actors: Sequence[Figure], hats: Sequence[Figure], chance: Chance
) -> Casting:
    """At random, and so perhaps not possible. With no hats to choose from, it is bareheaded."""
    actor = chance.choice(actors)
    thing = chance.choice(recipe.objects) if recipe.objects else None
    is_hatted = hats and recipe.hats and actor.can_wear_a_hat
    return Casting(recipe, actor, thing, chance.choice(hats) if is_hatted else None)


def look_alikes(first: Casting, hats: Sequence[Figure], chance: Chance) -> Iterator[Casting]:
    """The castings that differ from it in one figure. Those that differ least come first."""
    recipe = first.recipe
    by_hat = [replace(first, hat=hat) for hat in hats if first.hat and hat is not first.hat]
    by_object = [replace(first, object=one) for one in recipe.objects if one is not first.object]
    by_actor = [
        replace(first, actor=actor)
        for actor in recipe.actors
        if actor is not first.actor and actor.animate == first.actor.animate
    ]
    # Two of each kind in turn, so that no single word of a description is enough.
    kinds = [chance.shuffled(kind) for kind in (by_hat, by_object, by_actor)]
    for start in range(0, max(map(len, kinds)), 2):
        for kind in kinds:
            yield from (each for each in kind[start : start + 2] if each.is_possible)
