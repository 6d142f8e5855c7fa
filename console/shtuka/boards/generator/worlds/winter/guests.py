"""Figures that only editions use. Attachment points are model-labelled, from pictures."""

from dataclasses import replace

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator import words
from shtuka.boards.generator.figures import Figure, Head
from shtuka.boards.generator.props import GREEN, RED
from shtuka.boards.generator.sketch import emoji, line, oval, ovals, patch
from shtuka.boards.generator.worlds.winter import cast

_RUST, _DOUGH, _BLUBBER = "#f4802b", "#c9803f", "#9c8fa8"
_GINGERBREAD = (
    "M13 14a7.5 7.5 0 1 1 10 0h8a3.4 3.4 0 0 1 0 7h-6l4 10a3.6 3.6 0 0 1-7 3l-4-7l-4 7"
    "a3.6 3.6 0 0 1-7-3l4-10H5a3.4 3.4 0 0 1 0-7z"
)

FOX = Figure(
    words.FOX,
    patch("M20 35Q39 35 36 12Q24 16 22 27z", _RUST)
    + patch("M36 12q1 6 0 10l-3-3l-2 2l-3-3q3-4 8-6z", "#fff", "none")
    + patch("M9 16Q5 28 8 36h15q4-12-4-20z", _RUST)
    + patch("M9.5 18q0 8 4 11q4-4 4-11z", "#fff", "none")
    + patch("M4 10L4 0l7 5h5l7-5v10l2 4q-6 6-12 7q-6-1-11-7z", _RUST)
    + patch("M2.5 14q7-2 10.5 4q4-6 11.5-4q-5 5.5-11.5 6.5q-6-1-10.5-6.5z", "#fff", "none")
    + patch(ovals([(9, 11), (17.5, 11)], 1.2) + oval(13, 18.5, 1.7, 1.3), INK, "none"),
    animate=True,
    head=Head(13.5, 5.5, 15),
    grip=(6, 25),
)
WALRUS = Figure(
    words.WALRUS,
    patch("M3 12a9.5 10 0 0 1 19-1q2 11 11 16l5-4l-1 13H1l4-6q-3-8-2-18z", _BLUBBER)
    + line("M15 28l-2 7h8l-1-6", "#6f6480", 0.9, "none")
    + patch("M5.5 15q-1 8 2 13l2-13zM12.5 15l2 13q3-5 2-13z", "#fff")
    + patch(ovals([(7.5, 13.5), (14.5, 13.5)], 4.2, 3.2), "#e6d9cf")
    + patch(ovals([(7.5, 7.5), (15, 7.5)], 1.1) + oval(11, 11, 1.9, 1.3), INK, "none"),
    animate=True,
    head=Head(12, 3),
    grip=(3, 25),
)
_OWLS_WING = patch("M10 12Q0 3-8 5q0 6 4 7q-1 5 4 5q2 5 10 5z", "#8a4b38")
FLYING_OWL = Figure(
    words.OWL, _OWLS_WING + _OWLS_WING.mirrored() + emoji("🦉").centred((18, 16), 28), animate=True
)
# Twemoji's is seen from the front, and passes for a lion.
HEDGEHOG = Figure(
    words.HEDGEHOG,
    patch(ovals([(13, 34), (28, 34)], 3.2, 2), "#e9c39a")
    + patch("M9 21l-1-7l5 2l1-7l4 4l3-6l3 6l5-4v6l6-2l-2 6l5 2l-4 3l4 4l-5 1l1 4H12z", "#6b5b66")
    + line("M19 18l2-3M25 21l3-2M21 25l3-2M28 28l3-1", "#b5a8b2", 1, "none")
    + patch("M0 26q7-1 10-7q8 3 7 14Q5 34 0 26z", "#f6dcb8")
    + patch(oval(0.5, 26, 2) + oval(9.5, 25, 1.3), INK, "none"),
    animate=True,
    head=Head(14, 17, 16, -12),
)
GINGERBREAD_MAN = Figure(
    words.GINGERBREAD_MAN,
    patch(_GINGERBREAD, _DOUGH)
    + line("M6 15v5M30 15v5M8.5 30l5 2M27.5 30l-5 2M15 10.5q3 2.5 6 0", "#fff", 1.2, "none")
    + patch(ovals([(15, 6.5), (21, 6.5)], 1.2), INK, "none")
    + patch(oval(18, 18, 1.5), RED, "none")
    + patch(oval(18, 23, 1.5), GREEN, "none"),
    head=Head(18, 2.5),
    grip=(3, 18),
)
TANGERINE = Figure(
    words.TANGERINE,
    patch(oval(18, 22, 16, 13.5), "#ff9a1f")
    + patch("M18 9q3-9 13-6q-3 8-13 6z", GREEN)
    + patch(ovals([(27, 27), (30, 22), (24, 31), (7, 25)], 0.7), "#d9730d", "none"),
    head=Head(17, 10.5, 19),
    face=(18, 19),
    girth=16,
)
SNOWFLAKE = Figure(words.SNOWFLAKE, emoji("❄"))
EARFLAP_HAT = Figure(
    words.EARFLAP_HAT,
    line("M-2 39l-1 6M38 39l1 6", INK, 1)
    + patch("M5 30Q4 8 18 8t13 22z", "#8a5a36")
    + patch("M7 20L-1 22l-5 15q4 4 9 1zM29 20l8 2l5 15q-4 4-9 1z", "#c79a68")
    + patch("M6 32q-3-4 0-7q-1-6 4-6q4-3 8-1q4-2 8 1q5 0 4 6q3 3 0 7z", "#e8cba0"),
    grip=(18, 31),
)
# A hat would hide its antlers.
MOOSE = replace(cast.MOOSE, head=None)
PRESENT = replace(cast.PRESENT, head=Head(18, 8, 19))
CHRISTMAS_TREE = replace(cast.CHRISTMAS_TREE, head=Head(18, 9))
SOCK = replace(cast.SOCK, head=Head(20, 2, 18))
MITTEN = replace(cast.MITTEN, head=Head(17.5, 3, 18))
BELL = replace(cast.BELL, head=Head(18, 5))
