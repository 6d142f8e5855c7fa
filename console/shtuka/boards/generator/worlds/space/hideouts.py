"""What there is to hide behind or inside in space."""

from shtuka.boards.generator.editions.hideouts import Hideout, flat, streak
from shtuka.boards.generator.sketch import oval, ovals

ASTEROID = Hideout(
    "asteroid",
    "{a:a} hiding behind an asteroid",
    "{a:nom} прячется за астероидом",
    flat("M-23 4l7-5l16-1l16 1l7 7l-1 13l-10 10l-17 2l-14-8l-5-10z", "#9488b5")
    + flat(oval(-9, 10, 5.5) + oval(10, 18, 4) + oval(11, 6, 2.6) + oval(-5, 24, 2.4), "#c3bad6"),
)
CRATER = Hideout(
    "crater",
    "{a:a} looking out of a crater",
    "{a:nom} выглядывает из кратера",
    flat("M-22-2q22 9 44 0q7 6 10 13q-32 9-64 0q3-7 10-13z", "#a9a6ba")
    + streak("M-22-2q22 9 44 0", "#dcdae6", 2.2)
    + flat(oval(-16, 8, 3.4, 1.8) + oval(3, 11, 2.4, 1.3) + oval(19, 8, 3, 1.6), "#827f99"),
    back=flat(oval(0, -2, 23, 7), "#a9a6ba") + flat(oval(0, -2, 20, 5), "#6f6585"),
)
HATCH = Hideout(
    "hatch",
    "{a:a} climbing out of a hatch",
    "{a:nom} вылезает из люка",
    flat("M-21-1q21 7 42 0v13q-21 6-42 0z", "#f0c24f")
    + streak("M-16 3l-3 8M-7 5l-3 8M2 5l-3 9M11 4l-3 9M19 2l-3 9", "#6f6585", 3)
    + streak("M-21-1q21 7 42 0", "#8d98c4", 3),
    back=flat(oval(24, -19, 8, 19), "#8d98c4")
    + streak(oval(25, -19, 3.5, 8) + "M25-27v16M21.5-19h7", "#fdfdff", 1.4)
    + flat(oval(0, -1, 22, 6), "#8d98c4")
    + flat(oval(0, -1, 19, 4), "#544c70"),
)
PORTHOLE = Hideout(
    "porthole",
    "{a:a} looking in at a porthole",
    "{a:nom} заглядывает в иллюминатор",
    flat("M-23 1q23 3 46 0a27 27 0 0 1-46 0z", "#8d98c4")
    + flat(ovals([(-14, 5.5), (0, 9), (14, 5.5)], 1.6), "#fdfdff"),
    back=flat(oval(0, -13, 27), "#8d98c4")
    + flat(oval(0, -13, 20.5), "#b5d6f5")
    + flat(ovals([(-23.5, -11), (23.5, -11), (-18, -28), (18, -28), (0, -37)], 1.6), "#fdfdff"),
    scale=0.95,
)
SOLAR_PANEL = Hideout(
    "solar panel",
    "{a:a} hiding behind a solar panel",
    "{a:nom} прячется за солнечной батареей",
    flat("M-21-1h47l-5 21h-47z", "#5f86dc")
    + streak("M-22 6h46M-24 13h46M-12-1l-5 21M-2-1l-5 21M7-1l-5 21M17-1l-5 21", "#e4edfd", 1),
)
PARCEL = Hideout(
    "box",
    "{a:a} sitting in a cardboard box",
    "{a:nom} сидит в коробке",
    flat("M-20 0h40v22h-40z", "#d9ab74")
    + flat("M-20 0l-9 8l3 3l6-5zM20 0l9 8l-3 3l-6-5zM-20 0h40l2 6h-44z", "#ecc896")
    + streak("M8 19v-8l-2 3m2-3l2 3M14 19v-8l-2 3m2-3l2 3", "#8f6a44", 1.1),
    back=flat("M-20 0l3-7h34l3 7z", "#a97c52"),
)
FLOWERPOT = Hideout(
    "flowerpot",
    "{a:a} sitting in a flowerpot",
    "{a:nom} сидит в цветочном горшке",
    flat("M-19 5h38l-5 19h-28z", "#dd8a5e") + flat("M-21-1h42v8h-42z", "#eba077"),
)
