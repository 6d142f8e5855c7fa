"""What there is to hide behind or inside in the kitchen."""

from shtuka.boards.generator.editions.hideouts import Hideout, flat, streak
from shtuka.boards.generator.sketch import oval, ovals, repeated

LOAF = Hideout(
    "loaf",
    "{a:a} hiding behind a loaf of bread",
    "{a:nom} прячется за батоном",
    flat("M-27 11C-27-6 27-6 27 11q0 6-8 6h-38q-8 0-8-6z", "#cf8a3e")
    + flat("M-27 11q27 5 54 0q0 6-8 6h-38q-8 0-8-6z", "#b5712e")
    + streak("M-13 2l-4 6M-3 1l-4 8M7 1l-4 8M17 3l-4 6", "#fbe3b0", 2.8),
)
GRATER = Hideout(
    "grater",
    "{a:a} hiding behind a grater",
    "{a:nom} прячется за тёркой",
    streak("M18 3h10v11H18", "#e2685f", 3.2)
    + flat("M-24-3l44 2v19l-44 2z", "#8d9bb0")
    + flat("M-24-3h3v23h-3z", "#c9d3e0")
    + streak(
        repeated("q2.5 1.5 0 3", ((x, y) for x in range(-16, 16, 6) for y in (1, 7, 13))),
        "#46516a",
        1.4,
    ),
)
SACK = Hideout(
    "sack",
    "{a:a} looking out of a sack of flour",
    "{a:nom} выглядывает из мешка с мукой",
    flat("M-18 0h36q7 14 4 21l3 4q-25 3-50 0l3-4q-3-7 4-21z", "#b9966a")
    + flat("M-20 0q4-5 9-2q11 3 22 0q5-3 9 2z" + "M14 26q8-10 17 0z", "#fff")
    + streak("M-19 1q19 4 38 0", "#d8bb90", 5)
    + flat(oval(0, 15, 8, 7), "#fffaf0")
    + streak("M0 20V10M-3 12l3 3l3-3M-3 15.5l3 3l3-3", "#dda23f", 1.2),
    back=flat("M-20 0q2-9 20-9T20 0z", "#fff"),
)
SLIPPER = Hideout(
    "slipper",
    "{a:a} sitting in a slipper",
    "{a:nom} сидит в тапке",
    flat("M-38 13Q-38-6-12-6q3 7 12 6h14q5 0 5 5v8z", "#8a7fd0")
    + streak("M-30 0v12M-22-4v16M-35 5h22", "#b7aeea", 1.4)
    + streak("M-37 14h55", "#fff8ec", 4)
    + flat(oval(-23, -6, 5), "#f58fa0"),
)
CABBAGE = Hideout(
    "cabbage",
    "{a:a} looking out of a cabbage",
    "{a:nom} выглядывает из капусты",
    flat("M-26-4q8-2 13 2q13-3 26 0q5-4 13-2q-4 4-4 10q-2 16-22 16T-22 6q0-6-4-10z", "#6cb46c")
    + flat("M-15-1q15-4 30 0q2 18-15 22Q-17 17-15-1z", "#a9d98f")
    + streak(
        "M0 20V2M0 15l-8-7M0 15l8-7M0 9l-5-5M0 9l5-5M-20 1q0 9 5 14M20 1q0 9-5 14", "#e6f6d0", 1.2
    ),
    back=flat("M-22 0q-4-14 8-13q14-6 28 0q12-1 8 13z", "#559c5c"),
)
SNOWDRIFT = Hideout(
    "snowdrift",
    "{a:a} stuck in a snowdrift",
    "{a:nom} торчит из сугроба",
    flat("M-28 17q2-9 8-11q2-9 11-8q9-2 18 0q9-1 11 8q6 2 8 11z", "#8fc1e6")
    + flat("M-25 15q2-7 6-8q2-8 10-7.5q9-2 18 0q8-.5 10 7.5q4 1 6 8z", "#fff")
    + streak(repeated("v8m-3.5-6l7 4m0-4l-7 4", [(-12, 5), (0, 2), (12, 5)]), "#6fb0e0", 1),
)
FOAM = Hideout(
    "foam",
    "{a:a} in the soapsuds",
    "{a:nom} купается в пене",
    flat(ovals([(-18, 7), (-7, 6), (6, 6), (18, 8), (-11, 12), (10, 12)], 8.6), "#6fb6e0")
    + flat(ovals([(-18, 6), (6, 5), (-11, 11)], 7.4), "#fff")
    + flat(ovals([(-7, 5), (18, 7), (10, 11)], 7.4), "#f2f9ff")
    + flat(oval(-23, -7, 3) + oval(23, -5, 3.6) + oval(25, -13, 2), "#fff")
    + streak(
        oval(-15, 8, 3.4) + oval(-3, 6, 2.4) + oval(8, 11, 4) + oval(18, 5, 2.2), "#8fcbee", 1
    ),
)
OVEN_GLOVE = Hideout(
    "oven glove",
    "{a:a} looking out of an oven glove",
    "{a:nom} выглядывает из прихватки",
    flat("M-17 0h34v22q0 14-15 14q-12 0-14-12q-10 2-12-6q-1-7 7-6z", "#e9776f")
    + streak("M-12 9l22 22M0 7l16 16M12 8l-22 20M16 17l-15 16", "#f9c4bd", 1)
    + streak("M-17 2h34", "#fff8ec", 6),
    back=streak("M17 0q9-10 5-20q-7 6-5 20", "#e9776f", 1.6) + flat(oval(22, -20, 2.2), "#99795a"),
)
HOLE = Hideout(
    "hole",
    "{a:a} looking out of a hole in the wall",
    "{a:nom} выглядывает из дыры в стене",
    flat("M-24-1h47l-2 13h-10l-2 4h-16l-3-4h-11z", "#d98f6c")
    + streak("M-21 5h40M-10-2v7M6-2v7M-2 5v8", "#fbe6cf", 1.2),
    back=flat("M-24-2l-3-13l6-5l1-10l11-2l6-5l9 4l11 1l2 9l7 7l-3 14z", "#d98f6c")
    + flat("M-20-2l-2-12l5-4l1-9l9-1l4-4l8 3l9 1l2 8l5 7l-2 11z", "#c4b2c4")
    + streak("M17-32l5-5l5 1M-27-15l-4-2M19 7l5 5", "#b08a62", 1),
    scale=0.9,
)
