"""What there is to hide in or behind at the funfair."""

from shtuka.boards.generator.editions.hideouts import Hideout, flat, streak
from shtuka.boards.generator.sketch import oval, ovals

_CORAL, _CREAM, _GOLD, _LILAC, _TEAL = "#ec7f7c", "#fffaf0", "#f5c04e", "#9f83d6", "#55b8b2"

BOOTH = Hideout(
    "booth",
    "{a:a} selling tickets in a booth",
    "{a:nom} продаёт билеты в кассе",
    flat("M-21 0h42v16h-42z", _TEAL)
    + streak("M-23 0h46", _CREAM, 2.6)
    + flat("M-10 4h20v2a2 2 0 0 0 0 4v2h-20v-2a2 2 0 0 0 0-4z", _GOLD)
    + streak("M5 5v6M-5 7h6M-5 9.4h6", "#a97c52", 0.8),
    back=flat("M-21 0v-34h42V0z", _TEAL)
    + flat("M-18 0v-31h36V0z", "#fff1b8")
    + flat("M-25-32L0-43l25 11z", _CORAL)
    + flat("M-9-32L0-43l9 11z", _CREAM),
    scale=0.92,
)
PEDESTAL = Hideout(
    "pedestal",
    "{a:a} hiding behind a circus pedestal",
    "{a:nom} прячется за цирковой тумбой",
    flat("M-19 0h38l5 17h-48z", _LILAC)
    + flat("M-19 1l4 15l6-15zM-5 1L0 16L5 1zM9 1l6 15l4-15z", _CREAM)
    + streak("M-20 0h40M-24 17h48", _GOLD, 3),
)
GIFT = Hideout(
    "gift",
    "{a:a} popping out of a gift box",
    "{a:nom} вылезает из коробки с бантом",
    flat("M-20 0h40v19h-40z", "#6fa9e0")
    + streak("M0 1v17M-19 9h38", _CORAL, 3)
    + flat("M0 9Q-11-1-11 9T0 9Q11-1 11 9T0 9z", "#d95f66"),
    back=flat("M-20 0l-8-9l6-3l7 8h30l7-8l6 3l-8 9z", "#4f87bf"),
)
CART = Hideout(
    "cart",
    "{a:a} hiding behind an ice-cream cart",
    "{a:nom} прячется за тележкой с мороженым",
    flat("M-22-1h42v17h-42z", "#f08fb4")
    + streak("M-23-1h44M20 3l7-4", _LILAC, 2.4)
    + flat("M-4.4 7L-1 15L2.4 7z", "#b9772f")
    + flat(oval(-1, 5, 3.8), _CREAM)
    + flat(ovals([(-14, 17), (12, 17)], 5), _LILAC)
    + flat(ovals([(-14, 17), (12, 17)], 2), _CREAM),
)
BASKET = Hideout(
    "balloon",
    "{a:a} in a hot-air balloon",
    "{a:nom} сидит в корзине воздушного шара",
    flat("M-18 0h36l-3 13h-30z", "#c99a6a")
    + streak("M-18 0h36M-16 6.5h32M-8 1v11M0 1v11M8 1v11", "#a07448", 1.2),
    back=streak("M-17 0l6-28M17 0l-6-28", "#a07448", 1)
    + flat("M-11-27C-44-46-20-64 0-64S44-46 11-27z", _TEAL)
    + flat("M-4-27C-17-46-8-64 0-64S17-46 4-27z", _CREAM),
    scale=0.92,
)
