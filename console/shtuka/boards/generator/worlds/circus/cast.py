"""Who and what appears at the funfair. Attachment points are model-labelled, from pictures."""

from dataclasses import replace

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator import words
from shtuka.boards.generator.figures import Figure, Head
from shtuka.boards.generator.props import BLUE, GREEN, RED, YELLOW
from shtuka.boards.generator.sketch import emoji, line, oval, patch
from shtuka.boards.generator.worlds.circus import troupe
from shtuka.boards.generator.worlds.seaside import cast as seaside

POODLE = Figure(
    words.POODLE, emoji("🐩"), animate=True, head=Head(9, 1), grip=(5, 22), mouth=(2, 11)
)
HORSE = Figure(words.HORSE, emoji("🐎"), animate=True, head=Head(7, 3.5, 14), mouth=(1, 13))
CAMEL = Figure(words.CAMEL, emoji("🐫"), animate=True, head=Head(6, 4.5, 14), mouth=(2, 11))
KANGAROO = Figure(
    words.KANGAROO, emoji("🦘"), animate=True, head=Head(6, 3), grip=(5, 23), mouth=(1, 12)
)
HIPPO = Figure(words.HIPPO, emoji("🦛"), animate=True, head=Head(11, 15), mouth=(1, 28))

# Twemoji's zebra and clown are only heads.
ZEBRA = Figure(
    words.ZEBRA,
    line("M32 16q4 2 3.5 10", INK, 1.6)
    + patch("M8 2Q17 2 19 15L12 14z", INK)
    + patch(
        "M6 4V0l3 3q5 2 7 11H28q6 1 5 9V36h-3.5V27l-2-1V36H24V26H18V36h-3.5V27h-1V36H10V21"
        "L8 12L3 15Q-1 14 0 11z",
        "#fff",
    )
    + patch(
        "M17 14h2.4l-1 10zM21.5 14H24l-1.4 11zM26 14h2.5l-1 10zM30 14.6l2 1.6l-1 9z"
        "M12 5l1.4 2L8.4 12zM14.4 9.5l1 2.4L9.4 16zM16 14v2l-6 5z"
        "M10 23.5l6-1l-6 3zM0 11l1.6-2L5 13.8L3 15Q-1 14 0 11z" + oval(6.4, 7.2, 1.1),
        INK,
        "none",
    )
    + line("M11 29h2m2.5 0h1.6M25 29h2m3.4 0h2M11 32h2m2.5 0h1.6M25 32h2m3.4 0h2", INK, 1, "none"),
    animate=True,
    head=Head(8, 3),
    mouth=(1, 14),
)
CLOWN = Figure(
    words.CLOWN,
    line("M13 19L5 22M23 19l8 3", YELLOW, 3.4, "outline")
    + patch(oval(4, 22, 2) + oval(32, 22, 2), "#fff")
    + patch("M13 16h10q6 10 2 17h-6l-1-4l-1 4h-6q-4-7 2-17z", GREEN)
    + patch(oval(11, 34, 6, 2.2) + oval(25, 34, 6, 2.2), RED)
    + patch(oval(18, 21, 1.5) + oval(18, 25.5, 1.5), YELLOW, "none")
    + patch(oval(9, 5, 3.8) + oval(27, 5, 3.8), "#4289c1")
    + emoji("🤡").pinned((18, 18), (18, 9), 0.5),
    animate=True,
    head=Head(18, 1),
    grip=(4, 22),
    mouth=(16, 14),
)
ELEPHANT = Figure(words.ELEPHANT, troupe.ELEPHANT, animate=True, head=Head(11, 5.5))
PENGUIN = replace(seaside.PENGUIN, head=Head(19, 0.5, 15))
LION = Figure(words.LION, troupe.LION, animate=True, head=Head(18, 3), grip=(5, 25), mouth=(16, 16))
STRONGMAN = Figure(
    words.STRONGMAN, troupe.STRONGMAN, animate=True, head=Head(18, 2), grip=(2, 12), mouth=(16, 12)
)
BALLERINA = Figure(
    words.BALLERINA, troupe.BALLERINA, animate=True, head=Head(17, 2), grip=(6, 20), mouth=(16, 12)
)

TEDDY = Figure(words.TEDDY, emoji("🧸"), head=Head(18, 2), grip=(7, 23), mouth=(16, 15))
DRUM = Figure(words.DRUM, emoji("🥁"), head=Head(18, 6, 18), face=(18, 25), girth=18)
VIOLIN = Figure(words.VIOLIN, emoji("🎻").turned(-45).centred((18, 18), 40))
ACCORDION = Figure(words.ACCORDION, emoji("🪗"), head=Head(19, 4, 17), face=(21, 16), girth=15)
POPCORN = Figure(words.POPCORN, emoji("🍿"), head=Head(18, 4, 17), face=(18, 21), girth=13)
HOT_DOG = Figure(
    words.HOT_DOG,
    emoji("🌭").turned(45).centred((18, 18), 38),
    head=Head(18, 3),
    face=(18, 13),
    girth=8,
)
LOLLIPOP = Figure(words.LOLLIPOP, emoji("🍭").turned(45), grip=(18, 37))
SAXOPHONE = Figure(words.SAXOPHONE, emoji("🎷"), mouth=(35, 8))
CANDYFLOSS = Figure(
    words.CANDYFLOSS,
    patch("M12.5 22h11L21 37h-6z", BLUE)
    + line("M14 29.5l8-2M15 34l6.4-1.6", "#fff", 1.3, "none")
    + patch(
        "M12 24a6 6 0 0 1-4-10a6 6 0 0 1 4-10a6.5 6.5 0 0 1 12 0a6 6 0 0 1 4 10a6 6 0 0 1-4 10"
        "q-6 4-12 0z",
        "#fb9fcb",
    )
    + line("M12 9q6 3 12-2M10 15q8 4 16-2M13 21q6 2 11-2", "#ffdcee", 1.2, "none"),
    grip=(18, 34),
)
LIVE_CANDYFLOSS = replace(CANDYFLOSS, head=Head(18, 2), grip=None, face=(18, 12), girth=11)
SKITTLE = Figure(words.SKITTLE, troupe.SKITTLE, head=Head(18, 1, 14), face=(18, 22), girth=8)
RUBBER_DUCK = Figure(words.RUBBER_DUCK, troupe.RUBBER_DUCK, head=Head(13, 5), grip=(25, 21))
PAPER_PLANE = Figure(words.PAPER_PLANE, troupe.PAPER_PLANE, grip=(22, 17))
AIRSHIP = Figure(words.AIRSHIP, troupe.AIRSHIP)
PARTY_HAT = Figure(words.PARTY_HAT, troupe.PARTY_HAT, grip=(18, 32))
