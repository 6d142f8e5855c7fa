"""Figures that only editions use. Attachment points are model-labelled, from pictures."""

from dataclasses import replace

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator import words
from shtuka.boards.generator.figures import Figure, Head
from shtuka.boards.generator.props import BLUE, GREEN, RED, YELLOW
from shtuka.boards.generator.sketch import line, oval, ovals, patch
from shtuka.boards.generator.worlds.jungle import cast

_BLACK, _ORANGE, _VIOLET = "#31373d", "#ff9438", "#a86fdc"
_COILS = "M11 8q11-1 9 8T17 27q2 6 10 5q8-2 7-10"

TOUCAN = Figure(
    words.TOUCAN,
    line("M20 29v6h-3M25 29v6h-3", BLUE, 1.5, "outline")
    + patch("M13 9a7.5 7.5 0 0 1 15-1q6 9 4 17l4 9l-9-4q-14 1-14-13z", _BLACK)
    + patch("M13.5 5q8-2 8 5q2 9-7 11q-2-6-1-16z", "#fff4b8", "none")
    + patch("M15 3.5Q-2 1-4 14q8-4 19-2z", _ORANGE)
    + patch("M1 6.2Q-3 9-4 14l5-1.8z", RED, "none")
    + patch(oval(18, 8, 1.3), INK, "none"),
    animate=True,
    head=Head(21, 2.5),
    grip=(11, 23),
)
# Twemoji's is green, and from the neck up it is the dinosaur's double.
SNAKE = Figure(
    words.SNAKE,
    line("M3 9l-4 1l-2-2m2 2l-1 3", RED, 0.9)
    + line(_COILS, _VIOLET, 6, "outline")
    + line("M18 15l4 1M15 22l4 1.5M21 33l1-4M29 29l2 3", YELLOW, 2, "none")
    + patch(oval(10, 7.5, 8, 5.4), _VIOLET)
    + patch(oval(9, 6.5, 2.2), "#fff", "none")
    + patch(oval(8.5, 6.6, 1.2), INK, "none"),
    animate=True,
    head=Head(12, 3),
)
FLYING_PARROT = Figure(
    words.PARROT,
    patch("M13 18Q11 9 4 3q15 0 17 15z", "#3f8f3a")
    + patch("M24 20l15 3l-2 4l-14-2z", RED)
    + patch("M2 19a5.5 5.5 0 0 1 10-3l15 5q-3 8-14 5Q2 25 2 19z", GREEN)
    + patch("M3.5 16Q-3 17-1 24l5-2z", _ORANGE)
    + patch("M14 20Q14 3 34 1Q30 14 24 22z", GREEN)
    + patch("M34 1q-2 7-5 12l-4-9z", BLUE, "none")
    + patch(oval(7, 18, 1.2), INK, "none"),
    animate=True,
)
FLYING_TOUCAN = Figure(
    words.TOUCAN,
    patch("M17 18Q15 9 9 3q14 0 16 15z", _BLACK)
    + patch("M8 19a5.5 5.5 0 0 1 10-3l21 6l-2 4l-9-1Q8 30 8 19z", _BLACK)
    + patch("M9 16q6-1 6 4l2 6q-8-1-8-10z", "#fff4b8", "none")
    + patch("M10 15Q-3 13-5 23q7-2 15-1z", _ORANGE)
    + patch("M19 20Q19 3 37 1Q34 14 28 22z", "#4b5563")
    + patch(oval(12.4, 18.5, 1.1), INK, "none"),
    animate=True,
)
COCONUT = Figure(
    words.COCONUT,
    patch("M3 13a15 19 0 0 0 30 0z", "#8a5130")
    + line("M7 19l2 4M28 19l-2 4M13 28l2 1", "#c08a5c", 0.9, "none")
    + patch(oval(18, 13, 15, 5.5), "#fff")
    + patch(oval(18, 13, 10.5, 3), "#dbe3ec", "none"),
)
FROG = Figure(
    words.FROG,
    patch(ovals([(6, 29), (30, 29)], 5.5, 6), "#6db52c")
    + patch(oval(18, 25, 11, 10) + ovals([(4, 34.5), (32, 34.5)], 4.5, 1.6), "#9ad33f")
    + patch(oval(18, 27, 6, 6.5), "#f3fbc4", "none")
    + patch(ovals([(10, 8), (26, 8)], 5) + oval(18, 14, 14, 7.5), "#9ad33f")
    + patch(ovals([(10, 8), (26, 8)], 3.2), "#fff", "none")
    + patch(ovals([(9.5, 8), (25.5, 8)], 1.7), INK, "none")
    + line("M9 15q9 6 18 0", edge="none"),
    animate=True,
    head=Head(18, 5),
    grip=(4, 23),
)
DIAMOND = replace(cast.DIAMOND, head=Head(18, 4.5, 19))
# Twemoji's is one dark red all over, which loses its straps and pocket when it is small.
BACKPACK = replace(
    cast.BACKPACK,
    art=line("M9 8Q-2 12 3 30M27 8Q38 12 33 30M14 5q4-7 8 0", "#99592f", 2.2, "outline")
    + patch("M2 22h5v11H2zM29 22h5v11h-5z", "#ffcc4d")
    + patch("M6 35V14Q6 4 18 4T30 14V35z", "#f08a3c")
    + patch("M10 23h16v10H10z", "#ffcc4d")
    + line("M11 26.5h14M18 26v3", "#99592f", 1, "none"),
    head=Head(18, 5, 19),
    grip=None,
)
BANANA = replace(cast.BANANA, head=Head(16, 5, 16, -14))
DRUM = replace(cast.DRUM, head=Head(18, 8, 19), face=(18, 16), girth=12, grip=None)
