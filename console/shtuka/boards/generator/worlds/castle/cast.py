"""Who and what haunts the castle. Attachment points are model-labelled, from pictures."""

from shtuka.boards.generator import words
from shtuka.boards.generator.figures import Figure, Head
from shtuka.boards.generator.sketch import emoji
from shtuka.boards.generator.worlds.castle import portraits

GHOST = Figure(words.GHOST, portraits.GHOST, animate=True, head=Head(18, 3, 19), grip=(3, 17))
DRAGON = Figure(words.DRAGON, portraits.DRAGON, animate=True, head=Head(13, 4, 18), grip=(5, 23))
WIZARD = Figure(words.WIZARD, portraits.WIZARD, animate=True, grip=(5, 23))
VAMPIRE = Figure(words.VAMPIRE, portraits.VAMPIRE, animate=True, head=Head(18, 2, 18), grip=(3, 20))
SKELETON = Figure(
    words.SKELETON, portraits.SKELETON, animate=True, head=Head(18, 0.5, 17), grip=(4, 20)
)
KNIGHT = Figure(words.KNIGHT, portraits.KNIGHT, animate=True, head=Head(18, 4, 18), grip=(5, 22))
PRINCESS = Figure(
    words.PRINCESS, portraits.PRINCESS, animate=True, head=Head(18, 2, 18), grip=(5, 23)
)
MUMMY = Figure(words.MUMMY, portraits.MUMMY, animate=True, head=Head(18, 2, 18), grip=(2, 19))
CROW = Figure(words.CROW, portraits.CROW, animate=True, grip=(17, 18))
MOTH = Figure(words.MOTH, portraits.MOTH, animate=True)
BAT = Figure(words.BAT, portraits.BAT, animate=True, head=Head(18, 10, 20), grip=(0, 17))
SPIDER = Figure(words.SPIDER, portraits.SPIDER, animate=True, head=Head(18, 11, 19), grip=(0, 23))
FROG = Figure(words.FROG, portraits.FROG, animate=True, head=Head(18, 5, 18), grip=(6, 24))
OWL = Figure(words.OWL, emoji("🦉"), animate=True, head=Head(18, 2, 19), grip=(6, 22))
RAT = Figure(words.RAT, emoji("🐀"), animate=True, head=Head(10, 14), grip=(4, 28))
BLACK_CAT = Figure(words.BLACK_CAT, emoji("🐈‍⬛"), animate=True, head=Head(7, 7), grip=(6, 22))

PUMPKIN = Figure(words.PUMPKIN, portraits.PUMPKIN, head=Head(18, 12, 20), face=(18, 19), girth=16)
CANDLE = Figure(words.CANDLE, portraits.CANDLE, head=Head(24, 12, 18, 38), face=(18, 19), girth=7)
BOOK = Figure(
    words.BOOK, emoji("📘").centred((18, 18), 30), head=Head(18, 4, 18), face=(18, 16), girth=13
)
ARMCHAIR = Figure(words.ARMCHAIR, portraits.ARMCHAIR, head=Head(18, 4, 18), face=(18, 11), girth=11)
TOADSTOOL = Figure(words.TOADSTOOL, emoji("🍄"), head=Head(18, 4, 18), face=(18, 13), girth=16)
TEAPOT = Figure(
    words.TEAPOT, emoji("🫖").mirrored(), head=Head(19, 11, 17), face=(19, 21), girth=13
)
BELL = Figure(words.BELL, portraits.BELL, head=Head(18, 7, 17), face=(18, 16), girth=10)

OPEN_BOOK = Figure(words.BOOK, emoji("📖"))
CAULDRON = Figure(words.CAULDRON, portraits.CAULDRON, grip=(18, 14))
BROOM = Figure(words.BROOM, portraits.BROOM, grip=(12, 18))
CHEST = Figure(words.CHEST, portraits.SHUT_CHEST, grip=(18, 18))
BED = Figure(words.BED, emoji("🛏"), grip=(20, 22))
WITCH_HAT = Figure(words.WITCH_HAT, portraits.WITCH_HAT, grip=(18, 32))
JESTER_HAT = Figure(words.JESTER_HAT, portraits.JESTER_HAT, grip=(18, 32))
CARPET = Figure(words.MAGIC_CARPET, portraits.CARPET, grip=(18, 20))
KEY = Figure(words.KEY, portraits.KEY)
FEATHER = Figure(words.FEATHER, emoji("🪶"))
CASTLE = Figure(words.CASTLE, portraits.CASTLE)
SAUSAGE = Figure(words.SAUSAGE, portraits.SAUSAGE)
TOMATO = Figure(words.TOMATO, emoji("🍅"))
LOLLIPOP = Figure(words.LOLLIPOP, emoji("🍭").turned(45), grip=(18, 38))
VIOLIN = Figure(words.VIOLIN, emoji("🎻").mirrored().turned(-35))
