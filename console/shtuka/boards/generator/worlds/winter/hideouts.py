"""Loose scenery to hide in on the mountain."""

from shtuka.boards.generator.editions.hideouts import Hideout, flat, streak
from shtuka.boards.generator.sketch import oval

SNOWDRIFT = Hideout(
    "snowdrift",
    "{a:a} stuck in a snowdrift",
    "{a:nom} {a:увяз/увязла/увязло} в сугробе",
    flat("M-30 17Q-26 4-18-1q6-3 12 0q6-3 12 0q6-3 12 0Q26 4 30 17z", "#fff")
    + flat("M-30 17l2-5q26 6 50-6q6 4 8 11q-30 4-60 0z", "#9fb4e6"),
)
LOGS = Hideout(
    "logs",
    "{a:a} hiding behind a pile of logs",
    "{a:nom} прячется за поленницей",
    flat("".join(oval(x, 3, 6) for x in (-16.5, -5.5, 5.5, 16.5)), "#a97c52")
    + flat("".join(oval(x, 12.5, 6) for x in range(-22, 23, 11)), "#a97c52")
    + flat("".join(oval(x, 3, 4.2) for x in (-16.5, -5.5, 5.5, 16.5)), "#f0d2a4")
    + flat("".join(oval(x, 12.5, 4.2) for x in range(-22, 23, 11)), "#f0d2a4"),
)
IGLOO = Hideout(
    "igloo",
    "{a:a} looking out of an igloo",
    "{a:nom} выглядывает из снежного домика",
    flat("M-19-2h38Q28 8 28 24h-56q0-16 9-26z", "#fff")
    + streak(
        "M-24 6h48M-27 15h54M-8-2v8M8-2v8M-16 6v9M16 6v9M-20 15v9M20 15v9M-28 24h56", "#8fa8de", 1.1
    )
    + flat("M-8 24v-6a8 8 0 0 1 16 0v6z", "#f5c868"),
)
ICE_HOLE = Hideout(
    "ice hole",
    "{a:a} looking out of an ice hole",
    "{a:nom} выглядывает из проруби",
    flat("M-22-2q22 9 44 0h12a34 16 0 0 1-68 0z", "#c4ecf6")
    + streak("M-22-2q22 9 44 0l7 3l4-2M-22-2l-6 4l-4-1M-9 2l-4 5l2 3M10 2l5 4l-1 4", "#fff", 1.6),
    back=flat(oval(0, -2, 34, 10), "#c4ecf6")
    + flat(oval(0, -2, 23.5, 7.5), "#fff")
    + flat(oval(0, -2, 22, 6), "#3c78b8"),
)
CRYSTALS = Hideout(
    "crystals",
    "{a:a} hiding behind pink crystals",
    "{a:nom} прячется за розовыми кристаллами",
    flat("M-16 16l-11-17l1-9l8 5l10 21zM16 16l11-17l-1-9l-8 5l-10 21z", "#f3b6ea")
    + flat("M-16 16l-3-15l5-6l6 5l4 16zM16 16l3-15l-5-6l-6 5l-4 16z", "#e58fdc")
    + flat("M-7 16L-8 1l8-6l8 6l-1 15z", "#fbd9f6"),
)
