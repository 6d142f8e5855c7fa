"""Loose scenery to hide in at the seaside."""

from shtuka.boards.generator.editions.hideouts import Hideout, flat, streak
from shtuka.boards.generator.sketch import oval, ovals

SAND = Hideout(
    "sand",
    "{a:a} buried in a heap of sand",
    "{a:nom} {a:зарылся/зарылась/зарылось} в песок",
    streak("M21 4l5-17m-3-1l6 2", "#ee7f7a", 2.2)
    + flat("M-28 16Q-24 0-16-2h32Q24 0 28 16q-28 4-56 0z", "#e0b268")
    + flat(ovals([(-16, 9), (-7, 4), (2, 11), (11, 5), (19, 12)], 1.1), "#b98a48"),
)
BUCKET = Hideout(
    "bucket",
    "{a:a} sitting in a toy bucket",
    "{a:nom} сидит в ведёрке",
    flat("M-20-1h40l-5 26h-30z", "#6cb9ea")
    + streak("M-20 0h40", "#4a9bd4", 3.4)
    + streak("M-20 2Q0 30 20 2", "#ffd36e", 2.2),
    back=flat(oval(0, -1, 21, 4), "#3f86bb"),
)
SHELL = Hideout(
    "shell",
    "{a:a} sitting in a seashell",
    "{a:nom} сидит в ракушке",
    flat(
        "M-25-2q4-3 8 0q4-3 8.5 0q4-3 8.5 0q4-3 8.5 0q4-3 8.5 0q4-3 8 0Q20 15 0 15T-25-2z",
        "#ee93ab",
    )
    + streak("M-17 1l8 11M-8 1l4 12M0 1v12M8 1L4 13M17 1L9 12", "#fbd3dc", 1.2),
    back=flat("M-14 0l-13-15q-2-8 6-9q1-9 11-7q10-9 20 0q10-2 11 7q8 1 6 9L14 0z", "#fbd3dc")
    + streak("M-8 0l-13-23M-3 0l-7-30M3 0l7-30M8 0l13-23", "#f3b0c2", 1.2),
    scale=0.9,
)
WAVE = Hideout(
    "wave",
    "{a:a} hiding behind a wave",
    "{a:nom} прячется за волной",
    flat("M-28 16Q-26 0-14-2h26q6-8 14-5q5 4 1 8q-5-2-5 3t8 12z", "#4aa8e0")
    + streak("M-23 4q3-6 9-6q4 3 8 0q4 3 9 0q4 3 9 0q6-8 14-5q3 3 1 6", "#fff", 2.8)
    + streak("M-14 9q4 3 8 0M3 10q4 3 8 0", "#a8dcf7", 1.2),
)
FLOWER_TUB = Hideout(
    "flower bed",
    "{a:a} hiding behind a tub of flowers",
    "{a:nom} прячется за кадкой с цветами",
    flat(ovals([(-17, 2), (-6, 2), (6, 2), (17, 2)], 7, 5), "#6fb878")
    + flat("M-22 4h44l-4 14h-36z", "#d98f6c")
    + streak("M-22 6h44", "#c27753", 3)
    + flat(ovals([(-19, -1), (-6, 1), (7, 1), (19, -1)], 3.4), "#f77f9c")
    + flat(ovals([(-19, -1), (-6, 1), (7, 1), (19, -1)], 1.2), "#fff0a0"),
)
MANHOLE = Hideout(
    "manhole",
    "{a:a} looking out of a manhole",
    "{a:nom} выглядывает из люка",
    flat("M-22-2q22 8 44 0v7q-3 7-22 7T-22 5z", "#8d93ad")
    + streak("M-21-1q21 8 42 0", "#b9bed2", 2),
    back=flat(oval(21, -12, 8, 14), "#757c99")
    + streak("M19-21v16M23-21v16", "#a3a9c2", 1.2)
    + flat(oval(0, -2, 22, 6.5), "#b9bed2")
    + flat(oval(0, -2, 19, 4.5), "#4f5470"),
    scale=0.9,
)
