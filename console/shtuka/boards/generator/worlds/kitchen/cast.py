"""Who and what appears in the kitchen. Attachment points are model-labelled, from pictures."""

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator import words
from shtuka.boards.generator.figures import Figure, Head
from shtuka.boards.generator.props import DARK_WOOD, GREEN, PINK, RED, STEEL, YELLOW
from shtuka.boards.generator.sketch import Sketch, emoji, line, oval, patch

SILVER = "#c3ced8"


def eyes(x: float, y: float) -> Sketch:
    whites = patch(oval(x - 2.3, y, 2.2, 2.5) + oval(x + 2.3, y, 2.2, 2.5), "#fff")
    return whites + patch(oval(x - 2.9, y + 0.2, 1.1) + oval(x + 1.7, y + 0.2, 1.1), INK, "none")


# Twemoji's mouse is too pale, and its ant and ladybird are seen from above.
MOUSE = Figure(
    words.MOUSE,
    line("M25 32q10 2 8-6t3-9", PINK, 1.4, "outline")
    + patch(oval(14, 35, 4, 1.6) + oval(23, 35, 4, 1.6), PINK)
    + line("M15 22l-8 3", "#a59fb0", 2.4, "outline")
    + patch(oval(19, 26, 8, 9) + oval(10, 5.5, 5), "#a59fb0")
    + patch(oval(17, 27.5, 4.5, 6), "#eee9f0", "none")
    + patch("M3 15Q10 6 17 7a6.5 6.5 0 0 1 0 13Q9 20 3 15z", "#a59fb0")
    + patch(oval(22, 6, 6), "#a59fb0")
    + patch(oval(22, 6, 3.8) + oval(9.5, 4.8, 2.6) + oval(3, 15, 1.8), PINK, "none")
    + patch(oval(11.5, 12.5, 1.4), INK, "none")
    + line("M8 17q3 1.5 6-.5M5 17l-3 3M6 17.5l-1 4", width=0.6, edge="none"),
    animate=True,
    head=Head(15, 6, 18),
    grip=(6, 25),
)
ANT = Figure(
    words.ANT,
    line("M16 24l-6 4l-1 7h-2M17 25l-1 5v5h-2M19 25l4 5l1 5h2M15 21l-7 2l-4-2", width=1.3)
    + line("M8 8Q7 2 2 2M13 8q1-6 6-6", width=1.1)
    + patch(oval(28.5, 25, 8, 6), "#c4582f")
    + patch(oval(16.5, 22.5, 4.4), "#c4582f")
    + patch(oval(10.5, 13, 6.8, 6.4), "#c4582f")
    + line("M27 20q2 5 0 10M31.5 20.5q2 4 0 9M7 16.5q2.5 2 5 0", width=0.6, edge="none")
    + eyes(9.5, 12),
    animate=True,
    head=Head(11, 8, 17),
    grip=(4, 21),
)
LADYBIRD = Figure(
    words.LADYBIRD,
    line("M14 28l-2 6h-2M21 28v6h-2M28 28l2 6h-2M5 17Q4 11 1 10M9 17q0-6 3-8", width=1.3)
    + patch("M9 29C7 5 37 5 36 29z", RED)
    + patch(
        oval(19, 17, 2.6) + oval(28, 18, 2.6) + oval(22, 25, 2.7) + oval(31.5, 25, 2), INK, "none"
    )
    + patch(oval(7.5, 23, 7), "#3d3a45")
    + line("M4.5 26.5q2.5 2 5 0", "#fff", 0.8, "none")
    + eyes(6.8, 21.5),
    animate=True,
    head=Head(8, 17, 17, -12),
    grip=(1, 28),
)
CATERPILLAR = Figure(
    words.CATERPILLAR,
    line("M12 30v5M19 30v5M26 30v5M32 30v5M6 6L4 1M12 6l2-5", width=1.3)
    + patch(oval(32, 28, 4), GREEN)
    + patch(oval(26, 27, 4.8), "#a8d957")
    + patch(oval(19, 28, 5), GREEN)
    + patch(oval(12, 27, 5), "#a8d957")
    + patch(oval(9.5, 20, 5), GREEN)
    + patch(oval(9, 11, 7), "#a8d957")
    + line("M5.5 14.5q3 2.4 6 0", width=0.7, edge="none")
    + eyes(8.5, 10),
    animate=True,
    head=Head(9, 5.5, 17),
    grip=(4, 21),
)
SPIDER = Figure(
    words.SPIDER,
    line(
        "M12 16Q5 5 1 14M11 19Q2 14 0 23M11 22Q3 22 3 31M13 25Q8 27 9 34"
        "M24 16Q31 5 35 14M25 19Q34 14 36 23M25 22Q33 22 33 31M23 25Q28 27 27 34",
        width=1.5,
    )
    + patch(oval(18, 19, 9, 9.5), "#5b4b78")
    + line("M14.5 22.5q3.5 3 7 0", "#fff", 0.9, "none")
    + eyes(18, 17),
    animate=True,
    head=Head(18, 11.5, 18),
    grip=(1, 22),
)
BEE = Figure(
    words.BEE,
    patch(oval(25, 9, 4.5, 7), "#dff3ff")
    + patch(oval(18, 8, 5, 8), "#dff3ff")
    + line("M31 22h5M7 15Q6 10 2 9M10 15q0-5-2-8M14 30v3M22 30v3", width=1.2)
    + patch(oval(17.5, 22, 15, 9), YELLOW)
    + line("M17 14.6q2.5 7 0 14.8M24.5 15.8q2 6 0 12.4", INK, 3.4, "none")
    + line("M6 25q3 2.4 6 0", width=0.7, edge="none")
    + eyes(9, 20),
    animate=True,
    head=Head(9, 15.5, 16, -14),
    grip=(3, 26),
)

EGG = Figure(
    words.EGG,
    patch("M18 2C29 2 38 35 18 35S7 2 18 2z", "#fff6e6"),
    face=(18, 18),
    girth=11,
    head=Head(18, 6, 20),
)
TOMATO = Figure(words.TOMATO, emoji("🍅"), face=(18, 19), girth=17, head=Head(18, 6, 25))
CUCUMBER = Figure(
    words.CUCUMBER, emoji("🥒").turned(-40), face=(19.5, 13), girth=6, head=Head(19.5, 3, 18)
)
AUBERGINE = Figure(
    words.AUBERGINE, emoji("🍆").turned(35), face=(15.5, 20), girth=7, head=Head(17, 5, 18)
)
ONION = Figure(words.ONION, emoji("🧅"), face=(18, 19), girth=14, head=Head(18, 9, 20))
LEMON = Figure(
    words.LEMON,
    patch("M18 5q4-7 12-4q-3 7-12 4z", GREEN)
    + patch("M15 5q3-5 6 0c13 5 13 23 0 28q-3 5-6 0C2 28 2 10 15 5z", "#ffe13d"),
    face=(18, 17),
    girth=12,
    head=Head(18, 8, 20),
)
SAUSAGE = Figure(
    words.SAUSAGE,
    patch("M20 3l-1-5l6 2zM20 33l-1 5l6-2z", "#b9503c")
    + line("M19 7Q13 18 19 29", "#dd6f52", 12, "outline")
    + line("M14 24l5-1.5M15.5 28l5-1.5", "#9c3f2e", 1, "none"),
    face=(16.5, 12),
    girth=6,
    head=Head(18.5, 4, 18, 8),
)
CUPCAKE = Figure(words.CUPCAKE, emoji("🧁"), face=(18, 15), girth=13, head=Head(18, 6, 20))
BISCUIT = Figure(words.BISCUIT, emoji("🍪"), face=(18, 16), girth=16, head=Head(18, 4, 22))
SALT_SHAKER = Figure(words.SALT_SHAKER, emoji("🧂"), face=(18, 20), girth=9, head=Head(18, 4, 19))
TEAPOT = Figure(
    words.TEAPOT, emoji("🫖").mirrored(), face=(19, 21), girth=12, head=Head(19, 10, 19)
)

FORK = Figure(
    words.FORK,
    line("M18 14v21", SILVER, 2.6, "outline")
    + line("M13.5 1v9q0 5 4.5 5t4.5-5V1M18 1v15", SILVER, 1.9, "outline"),
    grip=(18, 31),
)
LOLLIPOP = Figure(words.LOLLIPOP, emoji("🍭").turned(45), grip=(18, 38))
PIZZA = Figure(words.PIZZA, emoji("🍕").turned(75), grip=(19, 13))
PRETZEL = Figure(words.PRETZEL, emoji("🥨"))
WATERMELON = Figure(words.WATERMELON, emoji("🍉").turned(-22), grip=(18, 10))
BANANA = Figure(
    words.BANANA,
    patch("M0 9l3-1C10 20 25 19 32 8l1-4l3 1l-1 5C33 32 4 33 0 9z", "#ffdd45")
    + line("M4 15C11 27 26 25 32 14", "#d9a520", 0.8, "none")
    + line("M1 9h1M34 5l1 .4", DARK_WOOD, 2.4, "none"),
    grip=(18, 17),
)
SPONGE = Figure(
    words.SPONGE,
    patch("M2 13h32v13q0 2-2 2H4q-2 0-2-2z", "#c79af0")
    + patch("M2 10h32v5H2z", "#2f9560")
    + patch(
        oval(7, 19, 1.6) + oval(13, 23, 1.3) + oval(19, 19, 1.8) + oval(28, 21, 2),
        "#9266cc",
        "none",
    ),
    grip=(18, 10),
)
SAUCEPAN = Figure(
    words.SAUCEPAN,
    line("M5 14H0v4h5M31 14h5v4h-5", STEEL, 1.8, "outline")
    + patch("M4 10h28v15q0 4-4 4H8q-4 0-4-4z", "#f2793a")
    + line("M3 10h30", SILVER, 2.2, "outline")
    + line("M8 15v9", "#ffc39c", 1.6, "none"),
    grip=(18, 10),
)
CHEFS_HAT = Figure(
    words.CHEFS_HAT,
    patch("M8 33V19C-4 17 0 1 11 5c3-8 12-8 15 0c11-4 14 12 2 14v14z", "#fff")
    + line("M8 27h20M14 15v8M22 15v8", STEEL, 1, "none"),
    grip=(18, 32),
)
ROLLING_PIN = Figure(
    words.ROLLING_PIN,
    line("M-1 18h38", RED, 3.2, "outline")
    + patch("M7 13h22q1.5 5 0 10H7q-1.5-5 0-10z", "#e9b878")
    + line("M10 16h9M16 20h10", DARK_WOOD, 0.5, "none"),
    grip=(18, 13),
)
