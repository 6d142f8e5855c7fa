"""Hats, which tell look-alikes apart. Each has a shape of its own, so colour is not the cue."""

from shtuka.boards.generator import words
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, RED, YELLOW
from shtuka.boards.generator.sketch import line, oval, patch
from shtuka.boards.generator.worlds.castle.cast import WITCH_HAT as WITCH_HAT
from shtuka.boards.generator.worlds.kitchen.cast import CHEFS_HAT as CHEFS_HAT
from shtuka.boards.generator.worlds.seaside.cast import CROWN as CROWN
from shtuka.boards.generator.worlds.seaside.cast import TOP_HAT as TOP_HAT
from shtuka.boards.generator.worlds.winter.cast import BOBBLE_HAT as BOBBLE_HAT

CAP = Figure(
    words.CAP,
    patch("M-8 33q6-7 18-7l8 7z", "#1f6fb5")
    + patch("M6 33Q5 13 20 13T34 33z" + oval(20, 12, 2.2), BLUE)
    + patch("M6 33Q5 15 17 13Q13 22 15 33z", "#fff", "none"),
    grip=(18, 31),
)
SOMBRERO = Figure(
    words.SOMBRERO,
    patch("M10 27Q11 5 18 5T26 27z", YELLOW)
    + line("M11 21h14", RED, 3.4, "none")
    + patch("M-7 21q25 10 50 0q-3 13-25 13T-7 21z", YELLOW)
    + line("M0 27l4.5 3l4.5-2l4.5 3l4.5-2l4.5 2l4.5-3l4.5 2l4.5-3", RED, 1.6, "none"),
    grip=(18, 31),
)
PIRATE_HAT = Figure(
    words.PIRATE_HAT,
    patch("M-5 24q7 2 10-6Q18 0 31 18q3 8 10 6q-1 10-8 10H3q-7 0-8-10z", "#3a3f4d")
    + patch(oval(18, 19, 4.6, 4.2), "#fff", "none")
    + line("M11 24l14 6M25 24l-14 6", "#fff", 2.2, "none"),
    grip=(18, 32),
)
HORNED_HELMET = Figure(
    words.HORNED_HELMET,
    patch("M7 28Q-6 24-2 5Q1 18 10 19zM29 28Q42 24 38 5Q35 18 26 19z", "#fff3d6")
    + patch("M5 33Q5 12 18 12T31 33z", "#9aa9b8")
    + line("M5 31h26M18 13v17", "#c98a3c", 3, "none"),
    grip=(18, 31),
)
