"""Loose scenery to hide in, in the jungle."""

from shtuka.boards.generator.editions.hideouts import Hideout, flat, streak
from shtuka.boards.generator.sketch import oval, ovals

FERN = Hideout(
    "fern",
    "{a:a} hiding behind big leaves",
    "{a:nom} прячется за большими листьями",
    flat("M0 18Q-9-9-30-3Q-22 16 0 18Q9-9 30-3Q22 16 0 18z", "#4f9f6a")
    + flat("M0 18Q-2-6-17-7Q-18 10 0 18Q2-6 17-7Q18 10 0 18z", "#66b574")
    + flat("M0 18Q-13 4 0-5Q13 4 0 18z", "#86c97f")
    + streak("M0 17V0M0 17L-13-2M0 17L13-2M0 17L-24 1M0 17L24 1", "#c6e8ae", 0.8),
)
URN = Hideout(
    "urn",
    "{a:a} sitting in a clay pot",
    "{a:nom} сидит в горшке",
    flat("M-20-1h40l-3 5q10 13-6 22h-22q-16-9-6-22z", "#d1875f")
    + streak("M-20 0h40", "#b96f48", 3)
    + streak("M-18 15l6-5l6 5l6-5l6 5l6-5l6 5", "#fbeccd", 2),
    back=flat(oval(0, -1, 21, 4), "#8f5538"),
)
NEST = Hideout(
    "nest",
    "{a:a} sitting in a nest",
    "{a:nom} сидит в гнезде",
    flat("M-25-2q25 5 50 0Q23 15 0 15T-25-2z", "#b98a52")
    + streak("M-28 0l20 6M-20 9l22-5M-8 12l24-7M8 3l20-3M6 11l20-3M-26 6l9-3", "#8b6238", 1.3)
    + streak("M-21 2l16 1M-12 8l20 2M6 6l15-3", "#ecd0a2", 1.1),
    back=flat(oval(0, -2, 25, 4.5), "#8b6238"),
)
FLOWER = Hideout(
    "flower",
    "{a:a} sitting in a pink flower",
    "{a:nom} сидит в розовом цветке",
    flat("M0 16Q-27 16-29-6Q-8-6 0 16Q27 16 29-6Q8-6 0 16z", "#ee7f9f")
    + flat("M0 16Q-20 12-16-5Q-1-2 0 16Q20 12 16-5Q1-2 0 16z", "#f59fb8")
    + flat("M0 17Q-16 5 0-5Q16 5 0 17z", "#fbc6d6"),
    back=flat("M0 12Q-26 0-24-20Q-4-14 0 12Q26 0 24-20Q4-14 0 12z", "#f59fb8"),
)
REEDS = Hideout(
    "reeds",
    "{a:a} hiding behind the reeds",
    "{a:nom} прячется за камышами",
    streak("M-22 16l-2-32M22 16l2-28", "#5a9f5f", 1.3)
    + streak("M-24-13l-.6-9M24-10l.6-9", "#9a6a44", 4.2)
    + flat("M-24 16l-4-17l8 9l2-13l5 10l4-10l4 9l5-9l4 9l5-9l3 10l6-10l2 13l8-9l-4 17z", "#5fae6c")
    + flat(ovals([(-12, 11), (0, 10), (12, 11)], 1.2, 4), "#8fcf8a"),
)
