"""Who and what appears at the seaside. Attachment points are model-labelled, from pictures."""

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator import props, words
from shtuka.boards.generator.figures import Figure, Head
from shtuka.boards.generator.props import BLUE, DARK_WOOD, PINK, RED, STEEL, WOOD, YELLOW
from shtuka.boards.generator.sketch import emoji, line, oval, patch

PENGUIN = Figure(
    words.PENGUIN, emoji("🐧").mirrored(), animate=True, head=Head(19, 0.5), grip=(3, 24)
)
ELEPHANT = Figure(words.ELEPHANT, emoji("🐘"), animate=True, head=Head(11, 4.5, 18, -6))
GIRAFFE = Figure(words.GIRAFFE, emoji("🦒"), animate=True, head=Head(11, 2, 13, 6))
CROCODILE = Figure(words.CROCODILE, emoji("🐊"), animate=True, head=Head(11, 16.5), grip=(-1, 24))
OCTOPUS = Figure(words.OCTOPUS, emoji("🐙"), animate=True, head=Head(18, 4, 22), mouth=(16, 27))
TURTLE = Figure(words.TURTLE, emoji("🐢"), animate=True, head=Head(5, 15.5, 14))
PIG = Figure(words.PIG, emoji("🐖"), animate=True, head=Head(13.5, 9.5, 17, -14))
DINOSAUR = Figure(words.DINOSAUR, emoji("🦖"), animate=True, head=Head(10, 1.5), grip=(6, 21.5))
DUCK = Figure(words.DUCK, emoji("🦆"), animate=True, head=Head(12, 4, 14))
SNAIL = Figure(words.SNAIL, emoji("🐌"), animate=True)
MONKEY = Figure(words.MONKEY, emoji("🐒"), animate=True, head=Head(10, 2), grip=(11, 27))
# Twemoji's has a dark face, which is lost when it is small.
COW = Figure(
    words.COW,
    patch("M6 11Q2 9 3 5q2 3 6 4zM10 10q1-4 5-5q0 4-2 6z", "#fff3d6")
    + emoji("🐄")
    + patch(oval(2.6, 19, 3.8, 3.4), PINK)
    + patch(oval(7.4, 14.2, 2.2), "#fff", "none")
    + patch(oval(6.9, 14.3, 1.1) + oval(1.4, 18.2, 0.7), INK, "none"),
    animate=True,
    head=Head(9, 10),
    mouth=(1, 18),
)
CAT = Figure(words.CAT, emoji("🐈"), animate=True, head=Head(7, 7), grip=(6, 22), mouth=(2, 15))
DOG = Figure(words.DOG, emoji("🐕"), animate=True, head=Head(9, 3), mouth=(2, 11))
CRAB = Figure(words.CRAB, emoji("🦀"), animate=True, head=Head(18, 6.5, 15))
SHARK = Figure(words.SHARK, emoji("🦈"), animate=True, head=Head(11, 9.5, 18, -18))
DOLPHIN = Figure(words.DOLPHIN, emoji("🐬"), animate=True, head=Head(11, 5, 17, -22))
SEAL = Figure(words.SEAL, emoji("🦭"), animate=True, head=Head(7, 1.5))
FISH = Figure(words.FISH, emoji("🐠"), animate=True)
RABBIT = Figure(words.RABBIT, emoji("🐇"), animate=True)
MOUSE = Figure(words.MOUSE, emoji("🐁"), animate=True, head=Head(13, 13))
WHALE = Figure(words.WHALE, emoji("🐋"), animate=True, head=Head(11, 14.5))

SNOWMAN = Figure(words.SNOWMAN, emoji("⛄"), grip=(4, 16))
CACTUS = Figure(words.CACTUS, emoji("🌵"), face=(18, 11), girth=6)
PINEAPPLE = Figure(words.PINEAPPLE, emoji("🍍").turned(27), face=(18, 23), girth=9)
PEAR = Figure(words.PEAR, emoji("🍐").turned(28), face=(18, 16), girth=9)
STRAWBERRY = Figure(words.STRAWBERRY, emoji("🍓"), face=(18, 16), girth=14)
CHEESE = Figure(words.CHEESE, emoji("🧀"), face=(16, 20), girth=15)
TEAPOT = Figure(words.TEAPOT, emoji("🫖").mirrored(), face=(19, 21))
ALARM_CLOCK = Figure(words.ALARM_CLOCK, emoji("⏰"))
CLOUD = Figure(words.CLOUD, props.cloud("#9aa9c4"), face=(0, -2))

APPLE = Figure(words.APPLE, emoji("🍎"))
CARROT = Figure(words.CARROT, emoji("🥕").turned(-25))
DOUGHNUT = Figure(words.DOUGHNUT, emoji("🍩"))
CAKE = Figure(words.CAKE, emoji("🎂"))
BOOT = Figure(words.BOOT, emoji("🥾"))
ANCHOR = Figure(words.ANCHOR, emoji("⚓"))
BALLOON = Figure(words.BALLOON, emoji("🎈"))
HOUSE = Figure(words.HOUSE, emoji("🏠"))
UMBRELLA = Figure(words.UMBRELLA, emoji("☂").mirrored(), grip=(18, 32))
GUITAR = Figure(words.GUITAR, emoji("🎸").mirrored().turned(-18), grip=(24, 23))
TRUMPET = Figure(words.TRUMPET, emoji("🎺").mirrored().turned(-28), mouth=(38, 24))
TOP_HAT = Figure(words.TOP_HAT, emoji("🎩"), grip=(18, 32))
UPTURNED_HAT = Figure(words.TOP_HAT, emoji("🎩").centred((18, 18), 31, 180), grip=(18, 5))
CROWN = Figure(words.CROWN, emoji("👑"), grip=(18, 33))

BATHTUB = Figure(words.BATHTUB, emoji("🛁"), grip=(15, 20))
BICYCLE = Figure(words.BICYCLE, emoji("🚲"), grip=(21, 14))
SCOOTER = Figure(words.SCOOTER, emoji("🛴"), grip=(23, 29))
ROCKET = Figure(words.ROCKET, emoji("🚀").mirrored().turned(-45), grip=(16, 12))
TRACTOR = Figure(words.TRACTOR, emoji("🚜"))
STEAM_ENGINE = Figure(words.STEAM_ENGINE, emoji("🚂"))
HELICOPTER = Figure(words.HELICOPTER, emoji("🚁"))

# Twemoji's own versions of these carry a patch of background, or are seen from the wrong side.
ICE_CREAM = Figure(
    words.ICE_CREAM,
    patch("M11 18L18 37L25 18z", "#f0b265")
    + line("M13 22l7 7M17 19l5 5M23 22l-7 7M19 19l-5 5", DARK_WOOD, 0.5, "none")
    + patch(oval(18, 6, 6), "#fff3d6")
    + patch("M10 17a8 8 0 1 1 16 0q-2 4-5 1q-3 4-6 0q-3 3-5-1z", PINK),
    grip=(18, 32),
)
SKATEBOARD = Figure(
    words.SKATEBOARD,
    patch(oval(8, 22, 3.2) + oval(28, 22, 3.2), YELLOW)
    + line("M0 15q2 3 6 3h24q4 0 6-3", RED, 2.8, "outline"),
    grip=(18, 16.5),
)
TEACUP = Figure(
    words.TEACUP,
    line("M30 14c10-2 9 11-3 11", "#fff", 2.4, "outline")
    + patch("M1 29h34q-4 4-10 4H11q-6 0-10-4z", "#fff")
    + patch("M3 10h30q0 16-9 20H12Q3 26 3 10z", PINK)
    + patch(oval(10, 17, 2) + oval(18, 22, 2) + oval(26, 17, 2), "#fff", "none"),
    grip=(18, 10),
)
BARREL = Figure(
    words.BARREL,
    patch("M5 8h26q5 12 0 25H5Q0 20 5 8z", WOOD)
    + line("M11 8q-3 12 0 25M18 8v25M25 8q3 12 0 25", DARK_WOOD, 0.6, "none")
    + line("M3.8 13h28.4M3.8 28h28.4", STEEL, 2, "none"),
    grip=(18, 8),
)
SAUCER = Figure(
    words.SAUCER,
    patch("M9 14a9 10 0 0 1 18 0z", "#8fe0d8")
    + patch(oval(18, 16, 18, 5), "#aa8ed6")
    + patch(oval(8, 16, 1.5) + oval(18, 17.5, 1.5) + oval(28, 16, 1.5), YELLOW, "none"),
)
SAILING_BOAT = Figure(
    words.SAILING_BOAT,
    line("M18 1v27", DARK_WOOD, 1.4)
    + patch("M16 3V24H3z", "#fff")
    + patch("M20 1Q31 10 32 24H20z", RED)
    + patch("M1 27h34l-6 9H7z", BLUE),
)
