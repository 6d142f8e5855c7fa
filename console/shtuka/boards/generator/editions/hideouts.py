"""Loose pieces of scenery to hide behind or inside. Like all scenery, they have no outline."""

from dataclasses import dataclass
from functools import cached_property

from shtuka.boards.generator.event import Shape, shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.sketch import Sketch, line, oval, ovals, patch

HIDDEN_BY = "hidden by"


def flat(path: str, colour: str) -> Sketch:
    return patch(path, colour, "none")


def streak(path: str, colour: str, width: float) -> Sketch:
    return line(path, colour, width, "none")


@dataclass(frozen=True, eq=False)
class Hideout:
    """Drawn for a figure 36 units tall whose waist is at the origin, and whose feet are at 11."""

    name: str
    english: str
    russian: str
    front: Sketch
    back: Sketch = Sketch()  # noqa: RUF009
    scale: float = 1
    """Of the figure, to fit an opening."""

    @property
    def kind(self) -> str:
        return f"{HIDDEN_BY} {self.name}"

    @cached_property
    def shape(self) -> Shape[[Figure]]:
        @shape(self.kind, self.english, self.russian, submerged=0.04)
        def hiding(actor: Figure) -> Sketch:
            return self.back + actor.bust.pinned(actor.waist, (0, 0), self.scale) + self.front

        return hiding


BUSH = Hideout(
    "bush",
    "{a:a} hiding behind a bush",
    "{a:nom} прячется за кустом",
    flat(
        "M-20 17a8 8 0 0 1-2-15a9 8 0 0 1 13-1a10 7 0 0 1 18 0a9 8 0 0 1 13 1a8 8 0 0 1-2 15z",
        "#5fae6c",
    )
    + flat(ovals([(-15, 5), (0, 3), (14, 6)], 5.5, 4), "#7dc47f")
    + flat(ovals([(-19, 11), (-7, 9), (6, 12), (18, 11)], 1.4), "#fbd3dc"),
)
ROCK = Hideout(
    "rock",
    "{a:a} hiding behind a rock",
    "{a:nom} прячется за камнем",
    flat("M-25 16l3-14l11-4l19-1l13 4l4 15q-25 4-50 0z", "#9198b4")
    + flat("M-25 16l3-14l11-4l19-1l-14 7l-6 13z", "#b0b6cc"),
)
FENCE = Hideout(
    "fence",
    "{a:a} hiding behind a fence",
    "{a:nom} прячется за забором",
    streak("M-24 4h48M-24 12h48", "#a97c52", 2.6)
    + flat("".join(f"M{x} 17V0l3.3-4l3.3 4v17z" for x in range(-23, 20, 8)), "#cf9f6b"),
)
CRATE = Hideout(
    "crate",
    "{a:a} sitting in a crate",
    "{a:nom} сидит в ящике",
    flat("M-21-1h42v21h-42z", "#d9ab74")
    + streak("M-20 6h40M-20 13h40", "#c08f58", 0.8)
    + streak("M-20 0h40v19h-40zM-20 19L20 0", "#ad7c48", 2.6),
    back=flat("M-21-1l4-5h34l4 5z", "#8f6a44"),
)
BURROW = Hideout(
    "burrow",
    "{a:a} looking out of a burrow",
    "{a:nom} выглядывает из норы",
    flat("M-21-2q21 8 42 0q7 6 6 13q-27 5-54 0q-1-7 6-13z", "#b58a60")
    + flat(ovals([(-16, 7), (-3, 10), (9, 6), (19, 9)], 2.2, 1.3), "#98704a"),
    back=flat(oval(0, -2, 24, 7.5), "#b58a60") + flat(oval(0, -2, 20.5, 5), "#6b4f3c"),
)
STUMP = Hideout(
    "stump",
    "{a:a} looking out of a tree stump",
    "{a:nom} выглядывает из пня",
    flat("M-20-2q20 7 40 0v14l6 7l-12-1l-5 3l-9-2l-9 2l-6-3l-11 1l6-7z", "#ad8259")
    + streak("M-12 5v9M-2 7v9M7 6v6M14 4v9", "#8b6542", 1.2)
    + streak("M-20-2q20 7 40 0", "#ecd0a2", 2.6),
    back=flat(oval(0, -2, 21, 5.5), "#ecd0a2") + flat(oval(0, -2, 18, 3.6), "#6b4f3c"),
)
TENT = Hideout(
    "tent",
    "{a:a} looking out of a tent",
    "{a:nom} выглядывает из палатки",
    flat("M-29 13L-21-4Q-17 6-11 13zM29 13L21-4Q17 6 11 13z", "#f7b48c")
    + streak("M-33 13h66", "#b9714b", 1.8),
    back=streak("M-4-45l8 10M4-45l-8 10", "#b9714b", 1.8)
    + flat("M-32 13L0-40L32 13z", "#ec8a5a")
    + flat("M-21 13Q-17-12 0-30Q17-12 21 13z", "#ffe9c4"),
    scale=0.85,
)
CLOUD = Hideout(
    "cloud",
    "{a:a} sitting in a cloud",
    "{a:nom} сидит в облаке",
    flat(
        "M-21 17a8 8 0 0 1-1-15a9 8 0 0 1 13-1a10 7 0 0 1 18 0a9 8 0 0 1 13 1a8 8 0 0 1-1 15z",
        "#fff",
    )
    + flat("M-21 17q-6-1-7-6q28 6 56 0q-1 5-7 6z", "#c9def2"),
)
WINDOW = Hideout(
    "window",
    "{a:a} looking out of a window",
    "{a:nom} выглядывает из окна",
    flat("M-21 0h42v12h-42z", "#c9906a")
    + streak("M-23 0h46", "#fff8ec", 3)
    + flat(ovals([(-14, 6), (0, 6), (14, 6)], 2.4), "#fbd3dc"),
    back=flat("M-28-36h56v36h-56z", "#7fb2c9")
    + streak("M-25-28h3M-25-18h3M-25-8h3M25-28h-3M25-18h-3M25-8h-3", "#5f93ad", 1.4)
    + flat("M-20-38h40v38h-40z", "#fff8ec")
    + flat("M-17.5-35.5h35v35.5h-35z", "#ffedb0"),
    scale=0.9,
)
