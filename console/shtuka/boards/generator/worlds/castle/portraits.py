"""The residents whom Twemoji draws only as a head, too darkly or too fiercely."""

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator.props import BLUE, GREEN, PINK, RED, STEEL, YELLOW
from shtuka.boards.generator.sketch import Sketch, line, oval, patch

WHITE, SKIN, SILVER = "#fff", "#ffd9b3", "#c3cedb"
NIGHT, PURPLE, ORANGE, LIME = "#3d3654", "#8659c4", "#f7901e", "#a6e05a"


def _dots(x: float, y: float, apart: float, size: float = 0.9) -> Sketch:
    eyes = oval(x - apart, y, size, size * 1.3) + oval(x + apart, y, size, size * 1.3)
    return patch(eyes, INK, "none")


def _goggle_eyes(x: float, y: float, apart: float) -> Sketch:
    whites = patch(oval(x - apart, y, 2.6) + oval(x + apart, y, 2.6), WHITE)
    return whites + _dots(x - 0.5, y, apart, 1.1)


GHOST = (
    patch(
        "M8 15C6-4 29-4 28 15l5-2q2 4-4 8q0 8 5 13q-5 2-7-2q-3 6-7 1q-4 5-7 0q-4 4-7 1"
        "q3-5 2-11q-7-3-6-8z",
        "#f2fbff",
    )
    + patch(oval(11, 14.5, 1.8, 1.2) + oval(23, 14.5, 1.8, 1.2), PINK, "none")
    + _dots(17, 10.5, 3.8, 1.8)
    + patch("M14 15.5h6a3 4 0 0 1-6 0z", INK, "none")
)
DRAGON = (
    patch("M20 19Q22 5 36 4q-4 4-1 9q-5 0-4 6q-5-2-6 4z", RED)
    + patch("M24 26q8 4 9-3l-2-1l5-4l1 6l-2-1q0 12-12 10z", GREEN)
    + patch("M12 4l1-5l3 5zM16 5l4-4v7z", YELLOW)
    + patch("M7 7q4-6 10-2q4 4 2 11q9 6 6 16l1 4H9l2-4q-4-8 0-16Q-1 17-1 11q0-5 8-4z", GREEN)
    + patch(oval(14.5, 26, 4, 7), "#ffe9a0", "none")
    + line("M12 23h5M11.5 26h6M12 29h5", "#d9b04a", 0.6, "none")
    + line("M10 21l-4 2M22 22l-3 3", GREEN, 2.6, "outline")
    + patch(oval(12, 8.5, 2.3), WHITE)
    + patch(oval(11.4, 8.6, 1.2) + oval(2, 9.5, 0.7), INK, "none")
    + line("M1 13q6 2 11-.5", INK, 0.7, "none")
)
WIZARD = (
    line("M13 20l-6 3M23 20l5 5", BLUE, 4, "outline")
    + patch(oval(5, 23, 1.8) + oval(29.5, 26.5, 1.8), SKIN)
    + patch("M13 17h10l5 19H8z", BLUE)
    + patch("M12 13h12q1 10-7 17q-6-8-5-17z", WHITE)
    + patch("M13 11h10v5q-5 3-10 0z", SKIN, "none")
    + patch("M8 12l5-2l7-13l4 13l4 2z", BLUE)
    + patch("M18.5 3l1 2.4h2.5l-2 1.6l.8 2.5l-2.3-1.5l-2 1.5l.6-2.5l-2-1.6h2.5z", YELLOW, "none")
    + patch(oval(12, 32, 1) + oval(23, 32, 1) + oval(23, 27, 0.8), YELLOW, "none")
    + _dots(17.5, 14.3, 2.3)
    + line("M15.5 19.5q2 2 4 0", INK, 0.7, "none")
)
VAMPIRE = (
    patch("M13 17L2 19q4 6 2 14q4-3 8 0h12q4-3 8 0q-2-8 2-14l-11-2l7-8H6z", RED)
    + patch("M12 17h12l9 1v3l-10 2v10l2 3h-6l-1-6l-1 6h-6l2-3V23L3 21v-3z", NIGHT)
    + patch("M15 17h6l-3 9z", WHITE, "none")
    + patch(oval(18, 9, 8, 9), "#e3f0e6")
    + patch("M10 9Q9-1 18-1t8 10l-3-5l-5 3l-5-3z", NIGHT, "none")
    + _dots(17.7, 9, 3, 1.1)
    + patch("M13 12h10q-1 5-5 5t-5-5z", "#8f1d35", "none")
    + patch("M13.7 12h3l-1.4 4zM19.3 12h3l-1.6 4z", WHITE, "none")
)
SKELETON = (
    line(
        "M18 14v12M13 17l-4 5l-5-2M23 17l5 4l1 5M16 27l-3 4v5h-3M20 27l3 4v5h3",
        WHITE,
        1.7,
        "outline",
    )
    + line("M13 17h10M13.5 20.2h9M14.5 23.4h7M15.5 27h5", WHITE, 1.6, "outline")
    + patch("M14 11C6 6 13-1 18-1s12 7 4 12v3.5h-8z", WHITE)
    + _dots(17.7, 5.7, 2.9, 1.7)
    + line("M15 11.5q3 1.5 6 0M16.5 11v3M19.5 11v3M18 8.6v.4", INK, 0.7, "none")
)
KNIGHT = (
    patch("M17 4q1-9 12-4q-5 0-4 6q-4-4-8-2z", RED)
    + line("M15 27v8h-3M21 27v8h3M13 18l-7 4", SILVER, 3.6, "outline")
    + patch("M12 16h12l-1 12H13z", SILVER)
    + patch("M11 16V9a7 7 0 0 1 14 0v7z", SILVER)
    + patch("M11 8h11v3H11z", NIGHT, "none")
    + patch(oval(14, 9.5, 1) + oval(18, 9.5, 1), WHITE, "none")
    + line("M14 13v2M17 13v2M20 13v2M13 24h9", STEEL, 0.8, "none")
    + patch("M20 17h12v7q-1 5-6 7q-5-2-6-7z", BLUE)
    + line("M20.5 23l5.5-3l5.5 3", YELLOW, 1.8, "none")
)
BAT = (
    patch("M18 18Q7 5-3 16q6 1 5 7q5-2 7 3q5-3 9 1q4-4 9-1q2-5 7-3q-1-6 5-7Q29 5 18 18z", NIGHT)
    + patch("M12 14l-1-9l5 5h4l5-5l-1 9q3 15-6 16q-9-1-6-16z", "#74649a")
    + _goggle_eyes(18, 15, 2.8)
    + patch("M15 20h2.4l-1.2 3zM18.6 20H21l-1.2 3z", WHITE, "none")
)
_SPIDER_LEGS = line("M11 15Q3 5 1 16M10 19Q1 14-1 25M10 22Q2 22 3 32M13 25q-5 2-4 9", INK, 1.7)
SPIDER = (
    _SPIDER_LEGS
    + _SPIDER_LEGS.mirrored()
    + patch(oval(18, 19, 9.5), "#5a4484")
    + _goggle_eyes(18, 17, 3.2)
    + line("M14 22.5q4 3.5 8 0", WHITE, 1, "none")
)
FROG = (
    patch(
        oval(7, 28, 5, 6) + oval(29, 28, 5, 6) + oval(6, 34, 6, 2) + oval(30, 34, 6, 2), "#6fb63c"
    )
    + patch(oval(18, 25, 9, 10), "#8fd14f")
    + patch(oval(18, 27, 5, 6), "#eef7b5", "none")
    + patch(oval(11, 8, 4.5) + oval(25, 8, 4.5) + oval(18, 14, 13, 7.5), "#8fd14f")
    + _goggle_eyes(18, 8, 7)
    + line("M9 14.5q9 7 18 0M12 25l1 9M24 25l-1 9", INK, 0.8, "none")
)
PUMPKIN = (
    patch("M16 11q0-6 4-7l2 2q-3 1-2 5z", GREEN)
    + patch(oval(10, 22, 9, 12) + oval(26, 22, 9, 12) + oval(18, 22, 9, 13), ORANGE)
    + line("M13 11q-11 11 0 22M23 11q11 11 0 22", "#d96a12", 0.9, "none")
)
CANDLE = (
    patch("M18-4q9 10 0 13q-9-3 0-13z", ORANGE)
    + patch("M18 2q4 5 0 6q-4-1 0-6z", YELLOW, "none")
    + patch("M11 11h14v22H11z", "#fff0c2")
    + line("M18 8v3", INK, 1)
    + line("M12.5 12v4M23.5 12v2", "#f0cd7a", 1.8, "none")
    + patch("M6 31h24q-2 4-6 4H12q-4 0-6-4z", YELLOW)
)
ARMCHAIR = (
    patch("M7 24V9q0-7 11-7t11 7v15z", "#d8477e")
    + patch("M6 31h3v5H6zM27 31h3v5h-3z", "#99592f")
    + patch("M7 23h22v9H7z", PINK)
    + patch("M3 32V23a4 4 0 1 1 6-1v10zM33 32V23a4 4 0 1 0-6-1v10z", "#b8306a")
)
CAULDRON = (
    patch(oval(1.5, 19, 2.6) + oval(34.5, 19, 2.6) + "M8 30l-2 6h4l3-4zM28 30l2 6h-4l-3-4z", STEEL)
    + patch("M6 14C-5 40 41 40 30 14z", "#4a4860")
    + line("M4 14h28", "#747391", 3.2, "outline")
    + line("M8 20q-1 5 3 8", "#9a99b5", 1.3, "none")
)
BROOM = (
    line("M-6 18h34", "#99592f", 2, "outline")
    + patch("M26 16q8-5 17-5l-3 4l4 2l-4 2l3 3l-4 1l2 3q-8-1-15-6z", YELLOW)
    + line("M30 17l8-3M30 18.5h8M30 20l7 3", "#b9812a", 0.6, "none")
    + line("M27 15.5v5", RED, 1.8, "none")
)
CHEST = (
    patch("M3 18h30v15H3z", "#a8622f")
    + line("M8 18.5v14M28 18.5v14M3.5 19h29", YELLOW, 2, "none")
    + patch("M15 20h6v7h-6z", YELLOW)
    + line("M18 22.5v2", INK, 1.3, "none")
)
CHEST_LID = patch("M3 18L1 5q17-8 34 0l-2 13z", "#a8622f") + patch(
    "M6 18L4.5 7q13.5-6 27 0L30 18z", "#b8306a", "none"
)
WITCH_HAT = patch("M0 32l10-4L17 4l13 3l-7 2l3 19l10 4q-18 5-36 0z", PURPLE) + patch(
    "M11.3 23h14l.7 5H10z", ORANGE, "none"
)
CASTLE = (
    patch("M8 34V18h4v3h4v-3h4v3h4v-3h4v16z", SILVER)
    + patch("M1 34V13h8v21zM27 34V13h8v21z", "#aab4c8")
    + patch("M-1 13L5 1l6 12zM25 13l6-12l6 12z", RED)
    + patch("M14 34v-6a4 4 0 0 1 8 0v6zM4 17h2v5H4zM30 17h2v5h-2z", NIGHT, "none")
)
SAUSAGE = line("M7 13q11 14 22 0", "#d9573b", 8, "outline") + line(
    "M12 15l-2 3M18 17v4M24 15l2 3", "#8f2f1d", 1, "none"
)
PRINCESS = (
    patch("M9 9Q9-1 18-1t9 10q4 10 0 14l-4-6H13l-4 6q-4-4 0-14z", YELLOW)
    + line("M14 19l-8 4M22 19l7 5", SKIN, 2.2, "outline")
    + patch("M14 16h8l-1 7q9 4 10 13H5q1-9 10-13z", "#f56fae")
    + line("M8 32q3 3 6.5 0q3.5 3 7 0q3.5 3 6.5 0M15.5 23h5", WHITE, 1.2, "none")
    + patch(oval(18, 9.5, 6.6, 7), SKIN)
    + patch("M10.5 9Q11 1 18 1t7.5 8Q20 7 18 3.5Q16 7 10.5 9z", YELLOW, "none")
    + _dots(17.6, 9.8, 2.6)
    + line("M15.6 13q2 1.8 4 0", RED, 0.9, "none")
)
_LINEN = "#dcb878"
MUMMY = (
    line("M15 27l-1 8h-2M21 27l1 8h1M14 19H3M23 19l5 6", _LINEN, 4.4, "outline")
    + patch("M12 15h12v14H12z", _LINEN)
    + line("M29 26q5 1 4 5t3 4", _LINEN, 1.6, "outline")
    + patch(oval(18, 8, 8.5), _LINEN)
    + line(
        "M13 2l10 1M11 12l13 2M12 20l12-2l-12 6l12 1l-12 3M12.5 32l4-1M19.5 31l4 1"
        "M6 17l1 4M10 17l-1 4",
        "#7d5a2b",
        0.8,
        "none",
    )
    + patch("M10 5.5l16-1l.4 5.5l-16.6 .5z", NIGHT, "none")
    + patch(oval(14.3, 7.7, 2.1) + oval(20.7, 7.4, 2.1), WHITE, "none")
    + _dots(17.1, 7.6, 3.2)
)
MOTH = (
    patch(
        "M18 18Q2-1 0 12q1 8 9 9q-7 9 1 10q5-1 8-8q3 7 8 8q8-1 1-10q8-1 9-9Q34-1 18 18z", "#8fdcc4"
    )
    + patch(
        oval(7, 13, 3) + oval(29, 13, 3) + oval(11, 26, 1.7) + oval(25, 26, 1.7), YELLOW, "none"
    )
    + line("M17 11q-1-5-4-6M19 11q1-5 4-6", INK, 0.9)
    + patch(oval(18, 20, 3, 9), "#b9812a")
)
CROW = (
    patch("M17 18Q17 5 31 2l-2 5l3 1l-4 4l2 2l-6 6z", "#55648f")
    + patch("M7 13l-8 4l8 2z", ORANGE)
    + patch("M6 15q2-7 9-2q3 4 12 6l9-1l-2 4l2 4l-10-2Q8 30 6 15z", "#39446b")
    + patch(oval(10.5, 15, 2), WHITE, "none")
    + patch(oval(10, 15, 1), INK, "none")
)
KEY = (
    line("M22 20Q14 4 6 7q1 9 16 13q12-6 12-15Q24 4 22 20z", "#aee6f7", 1, "outline")
    + patch("M22 20Q14 4 6 7q1 9 16 13q12-6 12-15Q24 4 22 20z", "#e4f7fd", "none")
    + line(f"M2 22h22M4 22v6M9 22v5{oval(29, 22, 5)}", YELLOW, 2.8, "outline")
)
CARPET = (
    line(
        "M0 13l-4-2M-1 17l-4-1M-2 21l-4 0M-3 25l-4 1M37 15l4-2M38 19h4M39 23l4 1M39 27l4 2",
        YELLOW,
        1.2,
        "outline",
    )
    + patch("M0 12Q9 16 18 13T37 14l3 14Q29 23 18 27T-4 26z", "#b8306a")
    + line("M2 15.5Q10 18 18 16T35 16l1.6 8Q28 21 18 24T0 24z", YELLOW, 1, "none")
    + patch("M3 21l3-2l3 2l-3 2zM27 19l3-2l3 2l-3 2zM14 20l4-2.4l4 2l-4 2.4z", "#8fdcc4", "none")
)
BELL = (
    line(oval(18, 3, 3.4), "#b9812a", 1.6, "outline")
    + patch(oval(18, 32, 3.4), "#99592f")
    + patch("M3 29Q8 24 8 16Q8 5 18 5t10 11q0 8 5 13z", YELLOW)
    + line("M3 29h30", "#d99a26", 3.2, "outline")
)
SHUT_CHEST = (
    patch("M3 18q0-10 7-10h16q7 0 7 10z", "#c47a3e")
    + line("M8 18Q8 11 11 8.8M28 18q0-7-3-9.2", YELLOW, 2, "none")
    + CHEST
)
JESTER_HAT = (
    patch("M13 32Q10 14 18 5q8 9 5 27z", YELLOW)
    + patch("M7 33Q7 20-2 21Q10 6 18 26v7z", RED)
    + patch("M29 33Q29 20 38 21Q26 6 18 26v7z", BLUE)
    + patch(oval(-2, 23, 3) + oval(38, 23, 3) + oval(18, 5, 3), YELLOW)
    + line("M7 32h22", YELLOW, 3, "outline")
)
