"""The cast of an edition. Attachment points are model-labelled, from pictures."""

from dataclasses import replace

from shtuka.boards.generator import words
from shtuka.boards.generator.figures import Figure, Head
from shtuka.boards.generator.nouns import Noun
from shtuka.boards.generator.worlds.kitchen import cast as kitchen
from shtuka.boards.generator.worlds.seaside import cast as seaside
from shtuka.boards.generator.worlds.space import cast


def _suited(animal: Figure, noun: Noun) -> Figure:
    """Every animal has a helmet, so the words leave it out. A hat goes on top."""
    x, y, *_ = animal.crown
    return replace(animal, noun=noun, facts=(), head=Head(x, y + 2, 17))


DOG = _suited(cast.DOG, words.DOG)
CAT = _suited(cast.CAT, words.CAT)
COW = _suited(cast.COW, words.COW)
PIG = _suited(cast.PIG, words.PIG)
GIRAFFE = _suited(cast.GIRAFFE, words.GIRAFFE)
TURTLE = _suited(cast.TURTLE, words.TURTLE)
HEN = _suited(cast.HEN, words.HEN)
PENGUIN = _suited(cast.in_helmet(seaside.PENGUIN, (18, 8), 12, 0), words.PENGUIN)
MOUSE = _suited(cast.in_helmet(kitchen.MOUSE, (15, 9.5), 14.5, 0), words.MOUSE)

ASTRONAUT = replace(cast.ASTRONAUT, head=Head(18, 1, 19))
ALIEN = replace(cast.ALIEN, head=Head(18, 3.5, 18))
ROBOT = replace(cast.ROBOT, head=Head(18, 3, 18))
TEDDY = replace(cast.TEDDY, head=Head(18, 3.5, 17), grip=(9, 22))
TELEVISION = replace(cast.TELEVISION, head=Head(18, 9, 19))
CACTUS = replace(cast.CACTUS, head=Head(18, 3, 17))
STAR = replace(cast.STAR, head=Head(18, 8, 17), girth=11)
EARTH = replace(cast.EARTH, head=Head(18, 3, 21))
TEAPOT = kitchen.TEAPOT
