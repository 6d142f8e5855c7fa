"""Who and what appears on the farm. Attachment points are model-labelled, from pictures."""

from dataclasses import replace

from shtuka.boards.generator import words
from shtuka.boards.generator.figures import Figure, Head
from shtuka.boards.generator.props import RED, WOOD, YELLOW
from shtuka.boards.generator.sketch import emoji, line, oval, patch
from shtuka.boards.generator.worlds.farm import props
from shtuka.boards.generator.worlds.seaside import cast as seaside

PIG = replace(seaside.PIG, grip=(5, 28))
COW = replace(seaside.COW, grip=(6, 25))
DUCK, APPLE, CLOUD = seaside.DUCK, seaside.APPLE, seaside.CLOUD
TRACTOR, SAUCER = seaside.TRACTOR, seaside.SAUCER
BICYCLE, SKATEBOARD, HELICOPTER = seaside.BICYCLE, seaside.SKATEBOARD, seaside.HELICOPTER

SHEEP = Figure(words.SHEEP, props.sheep(), animate=True, head=Head(9, 5), grip=(7, 25))
GOAT = Figure(words.GOAT, props.goat(), animate=True, head=Head(10, 5), grip=(8, 24))
HORSE = Figure(words.HORSE, props.horse(), animate=True, head=Head(8, 4), grip=(7, 24))
DONKEY = Figure(words.DONKEY, emoji("🫏"), animate=True, head=Head(9, 6), grip=(9, 22))
HEN = Figure(words.HEN, emoji("🐓"), animate=True, head=Head(7, 1), grip=(4, 22))
GOOSE = Figure(words.GOOSE, emoji("🪿"), animate=True, head=Head(12, 1), grip=(9, 19))
TURKEY = Figure(words.TURKEY, emoji("🦃"), animate=True, head=Head(6, 1), grip=(6, 22))
CHICK = Figure(words.CHICK, emoji("🐤"), animate=True, head=Head(13, 4), grip=(6, 24))

SCARECROW = Figure(words.SCARECROW, props.scarecrow(), grip=(2, 19))
PUMPKIN = Figure(words.PUMPKIN, props.pumpkin(), face=(18, 18), girth=16)
CORN = Figure(words.CORN, props.corn(), face=(18, 12), girth=8)
BEETROOT = Figure(words.BEETROOT, props.beetroot(), face=(18, 19), girth=11)
TOMATO = Figure(words.TOMATO, emoji("🍅"), face=(18, 18), girth=16)
CUCUMBER = Figure(words.CUCUMBER, emoji("🥒").turned(-40), face=(19, 11), girth=6)
CARROT = Figure(words.CARROT, emoji("🥕").turned(-45), face=(18, 13), girth=7)
SUNFLOWER = Figure(words.SUNFLOWER, emoji("🌻"))
EGG = Figure(
    words.EGG,
    patch("M18 1C27 1 31 16 31 23a13 12 0 0 1-26 0C5 16 9 1 18 1z", props.SHELL)
    + patch(oval(13, 10, 1.6, 3), "#fff", "none"),
    face=(18, 17),
    girth=12,
)
WATERING_CAN = Figure(words.WATERING_CAN, props.watering_can(), face=(20, 20))
BUCKET = Figure(words.BUCKET, props.bucket(), grip=(18, 9))
BASKET = Figure(words.BASKET, props.basket(), grip=(18, 11))
WELLY = Figure(words.WELLY, props.welly(), grip=(22, 3))
HAYSTACK = Figure(words.HAYSTACK, props.haystack(), grip=(18, 4.5))
ACCORDION = Figure(words.GARMON, emoji("🪗"))
BANJO = Figure(words.BANJO, emoji("🪕").mirrored().turned(-22), grip=(25, 22))

DOVE = Figure(words.DOVE, emoji("🕊"), animate=True)
KITE = Figure(words.KITE, emoji("🪁"))
HOT_AIR_BALLOON = Figure(
    words.HOT_AIR_BALLOON,
    line("M14.5 25l1 6M21.5 25l-1 6", width=0.4)
    + patch("M14 26C-2 12 8 0 18 0S38 12 22 26z", RED)
    + patch("M16.5 26C8 12 13 0 18 0S28 12 19.5 26z", YELLOW, "none")
    + patch("M14.5 31h7l-1 5h-5z", WOOD),
)
