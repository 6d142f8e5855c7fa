"""Who and what appears in space. Attachment points are model-labelled, from pictures."""

from dataclasses import replace

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator import words
from shtuka.boards.generator.figures import Figure, Head
from shtuka.boards.generator.props import BLUE, RED, STEEL, YELLOW
from shtuka.boards.generator.sketch import Point, Sketch, emoji, line, oval, patch
from shtuka.boards.generator.worlds.seaside import cast as seaside

ORANGE, GLASS, SILVER, PURPLE = "#ff8a33", "#c4f0fb", "#b6c3d1", "#9266cc"
_LIME = "#7fd13b"


def in_helmet(animal: Figure, centre: Point, radius: float, neck: float) -> Figure:
    """`neck` turns the collar clockwise from below the head, in degrees."""
    bowl = oval(*centre, radius)
    collar = line("M-5.5 8.8Q0 11.6 5.5 8.8", RED, 2.6, "outline")
    gleam = line("M-7.5-3A8 8 0 0 1-3-7.5", "#fff", 1.3, "none")
    front = line(bowl, "#2f7fc1", 1, "none") + gleam.pinned((0, 0), centre, radius / 10)
    front += collar.pinned((0, 0), centre, radius / 10, neck)
    return replace(
        animal,
        noun=animal.noun.followed_by("in a helmet", "в шлеме"),
        art=patch(bowl, GLASS) + animal.art + front,
        head=Head(centre[0], centre[1] - radius),
        facts=((animal.name, "wearing", "helmet"),),
    )


DOG = in_helmet(seaside.DOG, (7, 8), 10.5, -30)
CAT = in_helmet(seaside.CAT, (6, 11), 10, -45)
COW = in_helmet(seaside.COW, (6, 14.5), 10.5, -65)
PIG = in_helmet(seaside.PIG, (7, 18), 11.5, -85)
GIRAFFE = in_helmet(seaside.GIRAFFE, (8, 4), 8.5, -20)
TURTLE = in_helmet(seaside.TURTLE, (4, 18), 8.5, -55)
HEN = in_helmet(Figure(words.HEN, emoji("🐓"), animate=True), (8, 8), 10.5, -25)

ASTRONAUT = Figure(
    words.ASTRONAUT,
    patch("M22 14h7v13h-7z", SILVER)
    + line("M15 27l-1 8M21 27l2 8M13 19l-6 3M23 19l5 6", ORANGE, 4.4, "outline")
    + patch("M12 16h12v11q-6 4-12 0z", ORANGE)
    + patch(oval(13, 37, 3.8, 2.3) + oval(23, 37, 3.8, 2.3), "#fff")
    + patch(oval(5.5, 22, 2.5) + oval(29, 26, 2.5) + "M15 20h6v4.5h-6z", "#fff")
    + patch(oval(18, 8, 10, 9.5), "#fff")
    + patch(oval(16.8, 8.4, 7.4, 6.4), "#2f5f9e", "none")
    + patch(oval(16.6, 9, 5.4, 5), "#ffd3a8", "none")
    + patch(oval(14.2, 8, 0.95) + oval(18.4, 8, 0.95), INK, "none")
    + line("M14.3 10.8q2 1.8 4 0", INK, 0.7, "none"),
    animate=True,
    head=Head(18, -1),
    grip=(5, 22),
)
ALIEN = Figure(
    words.ALIEN,
    line("M13 4L9-2M23 4l4-6", _LIME, 1.3, "outline")
    + patch(oval(9, -2, 2) + oval(27, -2, 2), "#f26fb0")
    + line("M15.5 28l-1 8h-3M20.5 28l1 8h3M14 21l-8 1M22 21l6 5", _LIME, 2.6, "outline")
    + patch("M14 18h8l3 12q-7 3-14 0z", PURPLE)
    + patch("M7 9C7-1 29-1 29 9Q28 16 18 21Q8 16 7 9z", _LIME)
    + patch("M9.5 7.5q7-1 6.5 6q-6 .5-6.5-6zM25.5 7.5q-7-1-6.5 6q6 .5 6.5-6z", INK, "none")
    + patch(oval(12.4, 9.4, 1) + oval(21.6, 9.8, 1), "#fff", "none")
    + line("M15.3 16q2.4 1.8 4.8 0", INK, 0.7, "none"),
    animate=True,
    head=Head(18, 1.5),
    grip=(5, 22),
)
ROBOT = Figure(
    words.ROBOT,
    line("M18 3v-4M14 28v8M22 28v8M11 19l-5 3M25 19l5 3v3M18 13v4", STEEL, 2.4, "outline")
    + patch(oval(18, -2, 2) + "M9 35h7v3H9zM20 35h7v3h-7zM7 6h22v5H7z", RED)
    + line("M3 19.5q5 2 0 5M27.5 28q2.5-5 5 0", RED, 1.6, "outline")
    + patch("M10.5 16.5h15v13h-15z", BLUE)
    + patch("M9.5 2.5h17v12h-17z", SILVER)
    + patch(oval(14, 7, 2.4) + oval(21, 7, 2.4) + "M14 20h8v5h-8z", YELLOW)
    + patch(oval(13.6, 7, 1) + oval(20.6, 7, 1), INK, "none")
    + line("M13.5 12h8M15.5 11v2M17.5 11v2M19.5 11v2", INK, 0.6, "none"),
    head=Head(18, -2),
    grip=(4, 22),
)

STAR = Figure(words.STAR, emoji("⭐"), face=(18, 17), girth=9)
PLANET = Figure(words.PLANET, emoji("🪐"))
EARTH = Figure(words.EARTH, emoji("🌍"), face=(18, 16), girth=17)
COMET = Figure(words.COMET, emoji("☄").turned(42), grip=(14, 11))
TELEVISION = Figure(words.TELEVISION, emoji("📺"), face=(18, 19), girth=17)
PIZZA = Figure(words.SPACE_PIZZA, emoji("🍕"))
BURGER = Figure(words.BURGER, emoji("🍔"))
TEDDY = Figure(words.TEDDY, emoji("🧸"), grip=(6, 21))
TELESCOPE = Figure(words.TELESCOPE, emoji("🔭"))
SOCK = Figure(
    words.SOCK,
    patch("M15 1h13v23q0 4-4 6l-12 5C4 37 2 28 8 25l7-4z", RED)
    + line("M16.2 5h10.6M16.2 10.5h10.6M16.2 16h10.6", "#fff", 2.4, "none"),
)
SATELLITE = Figure(
    words.SATELLITE,
    line("M2 20h32M18 14V4", STEEL, 1.4)
    + patch("M-3 13h13v14H-3zM26 13h13v14H26z", "#3572c9")
    + line("M-3 20h13M1.3 13v14M5.6 13v14M26 20h13M30.3 13v14M34.6 13v14", GLASS, 0.6, "none")
    + patch("M13 14h10v14l-2 3h-6l-2-3z", YELLOW)
    + patch("M10 7h16a8 6 0 0 1-16 0z", "#fff")
    + patch(oval(18, 3, 1.6), RED),
    grip=(18, 13),
)
CRESCENT = Figure(
    words.CRESCENT,
    patch("M-26-20A26.5 26.5 0 1 0 26-20A28 25 0 0 1-26-20z", YELLOW)
    + patch(oval(-13, 2, 2.4) + oval(2, 5, 3.2) + oval(17, -2, 2), "#e5a230", "none"),
)
BUGGY = Figure(
    words.BUGGY,
    line("M24 0v-17M-12 0l3-7", STEEL, 1.4)
    + patch("M19-24l13 8q-11 6-13-8z", "#fff")
    + patch("M-25 3l6-5h43v10h-49z", YELLOW)
    + patch(oval(-18, 11, 6) + oval(0, 11, 6) + oval(18, 11, 6), "#4b5563")
    + patch(oval(-18, 11, 2.6) + oval(0, 11, 2.6) + oval(18, 11, 2.6), SILVER, "none"),
)


def _thruster(x: float) -> Sketch:
    return (
        patch(f"M{x - 4} 9q-2 9 4 19q6-10 4-19z", ORANGE)
        + patch(f"M{x - 2} 9q-1 6 2 11q3-5 2-11z", YELLOW, "none")
        + patch(f"M{x - 4} -7h8v16h-8z", SILVER)
        + patch(f"M{x - 4} -7q0-5 4-7q4 2 4 7z", RED)
    )


JETPACK = Figure(words.JETPACK, _thruster(0) + _thruster(8))
BLACK_HOLE = Figure(
    words.BLACK_HOLE,
    patch(oval(0, 0, 19, 23), PURPLE)
    + patch(oval(0, 0, 13, 16), "#1d1630", "none")
    + line("M2-20C-20-20-20 16-2 15S13-9 1-9S-7 6 0 5M8 19Q20 8 15-10", "#d9c2f7", 1.2, "none"),
)
HOOP = Figure(words.HOOP, Sketch())
"""Only a name: `hooping` draws a hoop to fit each waist."""

SAUCER, ROCKET, DOUGHNUT = seaside.SAUCER, seaside.ROCKET, seaside.DOUGHNUT
TEAPOT, CACTUS, CHEESE = seaside.TEAPOT, seaside.CACTUS, seaside.CHEESE
GUITAR, TEACUP = seaside.GUITAR, seaside.TEACUP
SKATEBOARD, ICE_CREAM = seaside.SKATEBOARD, seaside.ICE_CREAM
