"""Figures that only editions use. Attachment points are model-labelled, from pictures."""

from dataclasses import replace

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator import words
from shtuka.boards.generator.figures import Figure, Head
from shtuka.boards.generator.props import BLUE, DARK_WOOD, GREEN, PINK, RED, WOOD, YELLOW
from shtuka.boards.generator.sketch import line, oval, ovals, patch
from shtuka.boards.generator.worlds.seaside import cast

_FEATHER, _HIDE, _ORANGE = "#aebccb", "#a3b1c6", "#ff9438"

# Twemoji's is a grey mound once its legs are hidden.
ELEPHANT = Figure(
    words.ELEPHANT,
    patch("M12 16q6-5 16-3q9 2 8 12l-1 11h-6l-1-6h-8l-1 6h-6z", _HIDE)
    + line("M8 15Q0 21-2 14T-2 4", _HIDE, 4.2, "outline")
    + patch(oval(12, 11, 8), _HIDE)
    + line("M9 14L4 17", _HIDE, 4.2, "none")
    + patch("M15 5q11-4 11 6q-1 11-10 9z", _HIDE)
    + patch("M17.5 7.5q6-2 6 4q-1 6-5.5 5.5z", "#f7c1cf", "none")
    + patch("M9 17q-1 5-7 5q4-2 4-5z", "#fff")
    + patch(oval(9.5, 10, 1.3), INK, "none"),
    animate=True,
    head=Head(12, 4),
    grip=(-1, 18),
)
SEAGULL = Figure(
    words.SEAGULL,
    line("M17 27v8h-4M22 27v8h-4", _ORANGE, 1.4, "outline")
    + patch("M7 5.5L-2 8q0 3 9 2z", YELLOW)
    + patch("M5 8a6.5 6.5 0 0 1 13-1l1 7l17 5q-6 10-17 10Q5 28 6 16z", "#fff")
    + patch("M13 16q10-4 18 3l-3 5q-12 3-15-8z", _FEATHER, "none")
    + patch("M29 17.5l9 3.5l-11 3.5z", "#3a3f4d")
    + patch(oval(10, 6.5, 1.2), INK, "none"),
    animate=True,
    head=Head(12, 2.5),
    grip=(5, 20),
)
FLYING_SEAGULL = Figure(
    words.SEAGULL,
    patch("M13 19Q13 8 3 2Q20 2 21 19z", _FEATHER)
    + patch("M3 17.5L-4 21l8 1z", YELLOW)
    + patch("M2 19a5 5 0 0 1 9-2l16 2l10-1l-3 6q-12 6-22 3q-10-2-10-8z", "#fff")
    + patch("M14 21Q15 3 38 1Q28 9 25 22z", _FEATHER)
    + patch("M38 1l-5 5l-3-3.5zM3 2l7 1l-3 2.5z" + oval(6.5, 18.5, 1.1), INK, "none"),
    animate=True,
)
SEAHORSE = Figure(
    words.SEAHORSE,
    patch("M22 16l8-3q2 6-1 11l-7-2zM16 2l3-3l2 3l4-1v4l3 2l-4 3z", YELLOW)
    + line("M20 24q3 11-4 11q-5-1-3-5q2-1 3 1", GREEN, 3.2, "outline")
    + patch("M4 8l7-2a7 6 0 0 1 13 3q2 9-2 19q-12-2-10-10l4-6l-11 .5z", GREEN)
    + line("M14 17h4M13 20h5M15 23h4", "#e3f5c4", 1.2, "none")
    + patch(oval(15.5, 6.5, 1.3), INK, "none"),
    animate=True,
    head=Head(17, 2.5),
)
JELLYFISH = Figure(
    words.JELLYFISH,
    line("".join(f"M{x} 18q-3 4 0 8t0 9" for x in (8, 14.5, 21.5, 28)), PINK, 2, "outline")
    + patch("M3 19a15 16 0 0 1 30 0q-4 4-7.5 1q-4 3-7.5 0q-4 3-7.5 0q-4 3-7.5-1z", "#ffc2dc")
    + patch(ovals([(12, 12), (21, 12)], 1.4), INK, "none")
    + line("M14 15.5q2.5 2 5 0", edge="none"),
    animate=True,
    head=Head(18, 4.5, 19),
)
STARFISH = Figure(
    words.STARFISH,
    patch("M16 2q2-3 4 0l4 10l11 1q3 2 0 4l-8 7l3 10q-1 3-4 2l-8-6l-8 6q-3 1-4-2l3-10l-8-7"
          "q-3-2 0-4l11-1z", _ORANGE)
    + patch(ovals([(18, 7), (6, 15), (30, 15), (11, 30), (25, 30)], 1.1), "#ffe2b8", "none")
    + patch(ovals([(14.5, 17), (21, 17)], 1.4), INK, "none")
    + line("M15 21q3 2.5 6 0", edge="none"),
    animate=True,
    head=Head(18, 5),
)  # fmt: skip

SUITCASE = Figure(
    words.SUITCASE,
    line("M13 8V3h10v5", DARK_WOOD, 2, "outline")
    + patch("M4 8h28q3 0 3 3v20q0 3-3 3H4q-3 0-3-3V11q0-3 3-3z", WOOD)
    + line("M7 9v24M29 9v24", DARK_WOOD, 2.4, "none")
    + patch("M19 28l7-1l.6 4l-7 1z", BLUE, "none"),
    head=Head(18, 8, 19),
    face=(18, 17),
    girth=16,
)
BEACH_BALL = Figure(
    words.BEACH_BALL,
    patch(oval(18, 18, 16), "#fff")
    + patch("M18 2a16 16 0 0 0 0 32Q-1 18 18 2z", RED, "none")
    + patch("M18 2a16 16 0 0 1 0 32Q37 18 18 2z", BLUE, "none")
    + patch("M18 2Q8 18 18 34Q28 18 18 2z", YELLOW, "none"),
)
BUS = Figure(
    words.BUS,
    patch("M3 6h31q2 0 2 2v22H0V10q0-4 3-4z", RED)
    + patch(
        "".join(f"M{x} {y}h6v5h-6z" for x in (2.5, 11, 19.5, 28) for y in (9, 19)),
        "#d8f0ff",
        "none",
    )
    + line("M1 16.5h34", YELLOW, 1.2, "none")
    + patch(ovals([(8, 30), (28, 30)], 3.8), "#3a3f4d"),
)
ICE_CREAM = Figure(
    words.ICE_CREAM,
    patch("M9 19l9 18l9-18z", "#f0b265")
    + line("M12 24l8 8M18 22l5 6M24 24l-8 8M18 22l-5 6", DARK_WOOD, 0.6, "none")
    + patch("M7 16a11.5 11.5 0 1 1 22 0q2 6-4 5q-3 4-7 1q-4 3-7-1q-6 1-4-5z", "#fff3d6")
    + patch(
        "M7.2 6.5a11.5 11.5 0 0 1 21.6 0q-3 2-5-1q-3 2-6-.5q-3 2.5-6 .5q-2 3-4.6 1z",
        "#8a5130",
        "none",
    ),
    head=Head(18, 3),
    face=(18, 12),
    girth=11,
)
PEAR = replace(cast.PEAR, head=Head(16.5, 6))
TEAPOT = replace(cast.TEAPOT, head=Head(19, 12, 18))
CHEESE = replace(cast.CHEESE, head=Head(18, 7, 18, -10))
STRAWBERRY = replace(cast.STRAWBERRY, head=Head(18, 5, 19))
CACTUS = replace(cast.CACTUS, head=Head(18, 3))
PINEAPPLE = replace(cast.PINEAPPLE, head=Head(18, 6))
