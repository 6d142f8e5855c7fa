"""What there is to hide in or behind at the castle, on its floors and on its walls."""

from shtuka.boards.generator.editions.hideouts import Hideout, flat, streak
from shtuka.boards.generator.sketch import oval, ovals, repeated

_GILT, _DARK_GILT = "#e8b84e", "#c4902f"
_BRICK, _MORTAR = "#cf8878", "#e6dfee"
_COINS = [(-14, 3), (-4, 2), (6, 4), (15, 2), (-20, 10), (-9, 11), (1, 12), (12, 12), (21, 10)]
_COINS += [(-30, 14), (31, 14)]

PORTRAIT = Hideout(
    "portrait",
    "a framed portrait of {a:a}",
    "портрет {a:gen} на стене",
    flat("M-24 2h48v10h-48z", _GILT)
    + streak("M-21 9h42", _DARK_GILT, 1)
    + flat(ovals([(-23, 10), (23, 10)], 3.6), _DARK_GILT),
    back=flat("M-24-40h48v50h-48z", _GILT)
    + flat(ovals([(-23, -39), (0, -41), (23, -39)], 3.6), _DARK_GILT)
    + flat("M-19-35h38v38h-38z", "#79b5ae"),
    scale=0.95,
)
CLOCK = Hideout(
    "cuckoo clock",
    "{a:a} inside a cuckoo clock",
    "{a:nom} сидит в часах с кукушкой",
    flat("M-21 0h42v23h-42z", "#b98a60")
    + streak("M-22 0h44", "#86603f", 2)
    + flat(oval(0, 12, 9.6), "#fffaf0")
    + streak("M0 5v7l4.5 2.5", "#4d4268", 1.5)
    + streak("M-9 23v4M7 23l2 7", "#86603f", 1)
    + flat(oval(-9, 29, 2, 3.6) + oval(9.6, 32, 3.4), _GILT),
    back=flat("M-21 0v-27L0-41l21 14V0z", "#b98a60")
    + streak("M-25-25L0-42l25 17", "#86603f", 4)
    + flat("M-17 0v-18a17 14 0 0 1 34 0V0z", "#ffe9a3"),
    scale=0.95,
)
TRAPDOOR = Hideout(
    "trapdoor",
    "{a:a} peeping out of a trapdoor",
    "{a:nom} выглядывает из люка",
    flat("M-23 2h46l4 12h-54z", "#8e83ab") + streak("M-22 2h44M-9 3l-1 10M9 3l1 10", _MORTAR, 1),
    back=flat("M-23 2l3-9h38l5 9z", "#4d4268")
    + flat("M23 2L15-7l9-27l15 6z", "#c99a6a")
    + streak("M23 2L15-7l9-27l15 6zM18-4l11-27M21-1l13-28", "#86603f", 1)
    + streak(oval(29, -23, 2.6), "#4d4268", 1.2),
)
BOOKS = Hideout(
    "books",
    "{a:a} hiding behind a pile of books",
    "{a:nom} прячется за стопкой книг",
    flat("M-21-2h39v7h-39z", "#dd7580")
    + flat("M-18 5h41v7h-41z", "#6fa5d8")
    + flat("M-24 12h44v7h-44z", "#6fb98c")
    + flat("M-17-.4h35v3.8h-35zM-18 6.6h37v3.8h-37zM-20 13.6h40v3.8h-40z", "#fffaf0"),
)
GOLD = Hideout(
    "gold",
    "{a:a} in a heap of gold coins",
    "{a:nom} сидит в куче золотых монет",
    flat("M-29 16Q-24 2-16-1Q0-4 16-1Q24 2 29 16z", "#e9b23f")
    + flat(ovals(_COINS, 3.8), _DARK_GILT)
    + flat(ovals(_COINS, 3), "#ffe58a")
    + streak(repeated("m0-1.4v2.8", _COINS), _DARK_GILT, 0.9),
)
WELL = Hideout(
    "well",
    "{a:a} peeping out of a well",
    "{a:nom} выглядывает из колодца",
    flat("M-22-1q22 5 44 0v17q-22 5-44 0z", "#8e83ab")
    + streak("M-22 8q22 5 44 0M-12 2v7M3 3v7M15 2v7M-5 11v7M10 11v7M-17 10v6", _MORTAR, 1),
    back=streak("M-20 0v-38M20 0v-38", "#a97c52", 2.6)
    + flat("M-27-35l12-11h30l12 11z", "#cf7f94")
    + flat(oval(0, -1, 22, 4.5), "#4d4268"),
    scale=0.9,
)
REEDS = Hideout(
    "reeds",
    "{a:a} in the reeds",
    "{a:nom} сидит в камышах",
    flat("M-24 14l-4-20l8 11l1-11l6 9l3-8l5 8l4-7l4 7l5-8l3 8l6-9l1 11l7-11l-4 20z", "#5fa77c"),
    back=streak("M-21 6l-3-28M21 6l3-24M16 6l2-32", "#5fa77c", 1.4)
    + streak("M-23.4-16l-.8-8M23.3-12l1-8M17.6-20l.5-8", "#9a6b45", 3.8),
)
HOLE = Hideout(
    "hole",
    "{a:a} in a hole in a brick wall",
    "{a:nom} сидит в дыре в кирпичной стене",
    flat("M-25-6h8v6h34v-6h8V7h-5v6h-40V7h-5z", _BRICK)
    + streak("M-24 0h7M17 0h7M-24 6.5h48M-12 1v5M2 1v5M15 1v5M-5 7v5M9 7v5", _MORTAR, 1),
    back=flat("M-25 0v-19h-3v-7h7v-7h8v-6h25v6h9v7h6v7h-2V0z", _BRICK)
    + streak("M-24-13h48M-24-19h48M-22-26h44M-13-33h25M-2-33v-5M-14-27v-5M13-27v-5", _MORTAR, 1)
    + flat("M-17 1v-14h-2v-6h4v-7h5v-6h19v6h7v7h3v6h-2V1z", "#ffe9a3"),
    scale=0.95,
)
