"""The figures that only editions use. Attachment points are model-labelled, from pictures."""

from dataclasses import replace

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator import words
from shtuka.boards.generator.figures import Figure, Head
from shtuka.boards.generator.props import BLUE, GREEN, RED, STEEL, YELLOW
from shtuka.boards.generator.sketch import Sketch, emoji, line, oval, ovals, patch
from shtuka.boards.generator.worlds.kitchen.cast import SILVER, SPIDER, eyes
from shtuka.boards.generator.worlds.seaside import cast as seaside

SNAIL = Figure(
    words.SNAIL,
    line("M6 10L3 3M11 10l2-7", width=1.1)
    + patch(ovals([(3, 3), (13, 3)], 1.5), "#f2cf8d")
    + patch("M2 14a6.5 6.5 0 0 1 13 0v13l22 7q0 1-2 1H10Q2 35 3 24z", "#f2cf8d")
    + patch(oval(24, 21, 11), "#4a8fd6")
    + line("M24 21a2 2 0 0 1 3 2a4.5 4.5 0 0 1-8-1a6.5 6.5 0 0 1 12-4", "#d8ecff", 1.4, "none")
    + line("M5.5 18q3 2.4 6 0", width=0.7, edge="none")
    + eyes(8.3, 13.5),
    animate=True,
    head=Head(8.5, 9, 17),
    grip=(3, 25),
)
HEDGEHOG = Figure(
    words.HEDGEHOG,
    patch(oval(13, 33.5, 3.5, 1.8) + oval(26, 33.5, 3.5, 1.8), "#f2cf8d")
    + patch("M9 14l1-7l4 3l3-7l3 6l5-5l1 6l6-2l-1 6l6 1l-4 4l5 4l-5 2l3 5l-22 3z", "#74492f")
    + line("M21 14l2-2M26 19l3-1M22 22l3-1M27 26h3", "#c99a6c", 1.1, "none")
    + patch("M0 21l7-3Q9 11 15 13q6 6 4 19q-10 2-13-6z", "#f7dfb4")
    + patch(oval(0.5, 21, 2), INK, "none")
    + line("M7 24.5q3 2 6-.5", width=0.7, edge="none")
    + eyes(11.5, 18.5),
    animate=True,
    head=Head(13, 12, 18, -10),
    grip=(6, 28),
)
FROG = Figure(
    words.FROG,
    patch(oval(6, 28, 5, 6) + oval(30, 28, 5, 6), "#2fa37a")
    + patch(oval(18, 25, 10, 9.5), "#45c08f")
    + patch(oval(18, 27, 6, 6.5), "#eaf7c4", "none")
    + patch(oval(7, 34, 6, 1.8) + oval(29, 34, 6, 1.8), "#45c08f")
    + patch(oval(18, 14, 13.5, 7.5), "#45c08f")
    + patch(ovals([(10, 7.5), (26, 7.5)], 4.2), "#fff")
    + patch(ovals([(9.4, 7.8), (25.4, 7.8)], 1.9), INK, "none")
    + line("M9 14.5q9 6 18 0", width=0.9, edge="none"),
    animate=True,
    head=Head(18, 4, 16),
    grip=(4, 22),
)
FLY = Figure(
    words.FLY,
    patch("M17 18Q18 2 27 3Q32 10 17 18zM18 18Q28 6 36 11Q36 19 18 18z", "#dff3ff")
    + line("M14 27l-3 6h-2M19 28v5h-2M24 28l3 5h2", width=1.2)
    + patch(oval(21, 23, 11, 6.5), "#3b6f7a")
    + line("M22 17.5q2 5 0 11M27 19q1.5 4 0 8", "#7fb9bd", 1, "none")
    + patch(oval(9, 20, 7), "#3d3a45")
    + patch(ovals([(5, 17.5), (11.5, 17.5)], 3.6, 4), RED)
    + patch(ovals([(4.4, 17.5), (10.9, 17.5)], 1.3), INK, "none")
    + line("M6 23.5q2.5 2 5 0", "#fff", 0.8, "none"),
    animate=True,
    head=Head(9, 13.5, 16, -8),
)
DANGLING_SPIDER = replace(SPIDER, art=line("M18 12V-6", STEEL, 0.7) + SPIDER.art)

BROCCOLI = Figure(
    words.BROCCOLI,
    patch("M8 14h20l-4 8l1 13q-7 2-14 0l1-13z", "#c3e08a")
    + patch("M7 17a6 6 0 0 1-1-11a7 6 0 0 1 12-3a7 6 0 0 1 12 3a6 6 0 0 1-1 11z", "#2f8f4e")
    + patch(ovals([(8, 10), (14, 5), (19, 11), (24, 5), (29, 11)], 1.6), "#63b556", "none"),
    face=(18, 22),
    girth=7,
    head=Head(18, 4, 21),
)
MUSHROOM = Figure(
    words.MUSHROOM,
    patch("M11 14h14q5 14 2 20q-9 3-18 0q-3-6 2-20z", "#fbeed6")
    + patch("M1 15C1-3 35-3 35 15q-17 4-34 0z", "#96552e")
    + line("M7 10q2-4 7-5", "#c98d5f", 1.6, "none"),
    face=(18, 22),
    girth=9,
    head=Head(18, 4, 20),
)
CHEESE = replace(seaside.CHEESE, head=Head(18, 8, 20, -8))

SPOON = Figure(
    words.SPOON,
    line("M18 14v21", SILVER, 2.8, "outline")
    + patch(oval(18, 8, 5.5, 8), SILVER)
    + line("M15.5 9q-.5-4 2-6", "#fff", 1.2, "none"),
    grip=(18, 31),
)
KETCHUP = Figure(
    words.KETCHUP,
    patch("M38 18l7-7l-1 4l6-1l-4 4l4 4l-6-1l1 4z", RED)
    + patch("M30 14h4v2.5l4 .8v1.4l-4 .8V22h-4z", "#fff")
    + patch("M1 11h19q6 0 10 3.5v7Q26 25 20 25H1q-3-7 0-14z", RED)
    + patch("M5 11.5h12v13H5z", "#fff6e6", "none")
    + patch(oval(11, 18, 3.6), RED, "none")
    + line("M7.5 16l1 2l-1 2", GREEN, 1.4, "none"),
    grip=(12, 11),
)
PAPER_PLANE = Figure(
    words.PAPER_PLANE,
    patch("M-2 18L30 29l1-10z", "#9fc3ee")
    + patch("M-2 18L33 9l-3 9z", "#fff")
    + patch("M-2 18l33 1l8 6z", "#fff"),
    grip=(20, 17),
)
RUBBER_DUCK = Figure(
    words.RUBBER_DUCK,
    patch("M6 11H0q1 5 7 4z", "#ff8a33")
    + patch("M8 18a8 8 0 1 1 11 0q9 4 16-3q2 18-16 18Q0 33 8 18z", YELLOW)
    + line("M15 24q5 6 12-1", "#df9a26", 1.4, "none")
    + patch(oval(10.5, 9.5, 1.4), INK, "none"),
    animate=True,
    head=Head(13.5, 5.5, 17),
)
SNOWFLAKE = Figure(
    words.SNOWFLAKE,
    sum(
        (line("M18 18V2M13 5l5 5l5-5", BLUE, 2).turned(turn) for turn in range(0, 360, 60)),
        Sketch(),
    ),
)


def _on_a_nail(figure: Figure) -> Figure:
    x, top = figure.art.box.midtop
    string = line(f"M{x} {top + 6}v-14", STEEL, 0.9) + patch(oval(x, top - 8, 1.8), STEEL)
    return replace(figure, art=string + figure.art)


HUNG_SPOON = _on_a_nail(replace(SPOON, art=SPOON.art.turned(180)))
CAT = Figure(words.CAT, emoji("🐈"), animate=True)
