"""Shapes and events. A shape, such as "riding", becomes an event when it is given figures."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, ParamSpec

from shtuka.boards.builtin.layout import Fact
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.nouns import with_long_prepositions
from shtuka.boards.generator.sketch import Sketch

P = ParamSpec("P")


@dataclass(frozen=True)
class Event:
    """A picture with its words and facts, not yet placed on a board."""

    sketch: Sketch
    descriptions: dict[str, str]
    animate: bool
    says: tuple[Fact, ...]
    shows: tuple[Fact, ...]
    submerged: float
    """The share of its height that is under water, if it is put there."""


@dataclass(frozen=True, eq=False)
class Shape(Generic[P]):
    """Made by `@shape`. Call it with its drawing function's arguments to get an event."""

    draw: Callable[P, Sketch]
    kind: str
    english: str
    russian: str
    looks_like: Sequence[str]
    submerged: float
    subject: Figure | None
    prop: Figure | None

    def describe(self, figures: Sequence[Figure]) -> dict[str, str]:
        """The descriptions by language, given every figure that they name. Draws nothing."""
        nouns = dict(zip("ab", (figure.noun for figure in figures), strict=False))
        english = self.english.format(**nouns)
        russian = with_long_prepositions(self.russian.format(**nouns))
        return {"en": english[0].upper() + english[1:], "ru": russian[0].upper() + russian[1:]}

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Event:
        arguments = inspect.signature(self.draw).bind(*args, **kwargs).arguments.values()
        cast = [each for each in (self.subject, *arguments, self.prop) if isinstance(each, Figure)]
        subject, *objects = (figure.name for figure in cast)
        says = [(subject, self.kind, *objects), *(fact for each in cast for fact in each.facts)]
        shows = says + [(subject, other, *objects) for other in self.looks_like]
        shows += [(figure.name,) for figure in cast]
        return Event(
            self.draw(*args, **kwargs),
            self.describe(cast),
            cast[0].animate,
            tuple(dict.fromkeys(says)),
            tuple(dict.fromkeys(shows)),
            self.submerged,
        )


def shape(
    kind: str,
    english: str,
    russian: str,
    *,
    looks_like: Sequence[str] = (),
    submerged: float = 0.14,
    subject: Figure | None = None,
    prop: Figure | None = None,
) -> Callable[[Callable[P, Sketch]], Shape[P]]:
    """Declares a shape's kind and wording, on a function that draws it.

    The templates call the function's first figure `a` and its second `b`. A figure that is
    always the same is given here instead: `subject` comes before the arguments, `prop` after.
    `looks_like` lists other kinds that a guesser could fairly see in the same picture.
    """
    return lambda draw: Shape(draw, kind, english, russian, looks_like, submerged, subject, prop)
