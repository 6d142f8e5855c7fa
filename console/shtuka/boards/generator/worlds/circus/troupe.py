"""Performers and props that Twemoji lacks, or draws only as a head."""

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator.props import BLUE, GREEN, PINK, RED, STEEL, YELLOW
from shtuka.boards.generator.sketch import Sketch, line, oval, ovals, patch

_SKIN, _TAWNY, _MANE = "#ffd9b3", "#ffc95c", "#d9691f"


def _eyes(x: float, y: float) -> Sketch:
    return patch(ovals([(x - 2.6, y), (x + 2.6, y)], 0.95, 1.25), INK, "none")


_CURLS = [(18, 3), (25, 5), (28, 11), (25, 18), (18, 20), (11, 18), (8, 11), (11, 5)]
LION = (
    line("M26 33q9 1 7-8", _TAWNY, 1.8, "outline")
    + patch(oval(33, 23, 2.2, 3), _MANE)
    + line("M13 24l-7 1", _TAWNY, 3.6, "outline")
    + patch(oval(18, 27, 8.5) + ovals([(12, 34), (24, 34)], 4.6, 2.4), _TAWNY)
    + patch(ovals(_CURLS, 4.4) + oval(18, 11, 9), _MANE)
    + patch(ovals([(12, 5.5), (24, 5.5)], 2.4) + oval(18, 11.5, 7.6), _TAWNY, "none")
    + patch(oval(17.6, 15, 4.4, 3.2), "#fff6e0", "none")
    + _eyes(17.6, 9.6)
    + patch("M15.6 12.4h4l-2 2.4z", INK, "none")
    + line("M14.8 15.8q1.6 1.4 2.8-.8q1.2 2.2 2.8.8", INK, 0.7, "none")
)
STRONGMAN = (
    line("M14.5 28v7h-3M21.5 28v7h3", _SKIN, 3.6, "outline")
    + line("M12 18L3 20L2 12M24 18l9 2l1-8", _SKIN, 3.6, "outline")
    + patch(ovals([(8, 17), (28, 17)], 3.6) + ovals([(2, 11), (34, 11)], 2.6), _SKIN)
    + patch("M10 14h16l-3 11l1 5H12l1-5z", BLUE)
    + line("M11.6 17.5h12.8M12.6 21.5h10.8", "#fff", 1.7, "none")
    + line("M13.4 25.5h9.2", INK, 2, "none")
    + patch(oval(18, 7, 6.6, 7), _SKIN)
    + _eyes(17.8, 5.4)
    + patch("M18 8q4-1 5 1q2 0 2-2q1 6-7 3.6Q10 13 11 7q0 2 2 2q1-2 5-1z", INK, "none")
)
BALLERINA = (
    line("M17 25v11M20 25l7 4l-7 3M15 16l-9 4M21 16l8-4l1-5", _SKIN, 2.2, "outline")
    + patch(oval(16.6, 36, 1.6, 2) + oval(20, 32, 2, 1.4), PINK)
    + patch("M15 14h6l-.5 7L32 23l-4 2l-1 3l-5-2l-4 3l-4-3l-5 2l-1-3l-4-2l11.5-2z", "#b07be0")
    + line("M10 23.5q8 2 16 0", "#fff", 1, "none")
    + patch(oval(23, 1.5, 3.2) + oval(18, 7, 6.8), "#6b3f26")
    + patch("M11.8 8Q16 6 18 3.4Q20 6 24 8a6.1 6 0 0 1-12.2 0z", _SKIN, "none")
    + _eyes(17.6, 8.6)
    + line("M16 11.4q1.7 1.4 3.4 0", RED, 0.9, "none")
)
_HIDE = "#86b6ee"
ELEPHANT = (
    line("M35 18q3 3 2 8", _HIDE, 1.2, "outline")
    + line("M9 16Q-1 22-1 13Q-1 8-3 5", _HIDE, 4, "outline")
    + patch("M12 36V22Q14 11 25 12Q36 12 36 23V36h-6.5v-6h-11v6z", _HIDE)
    + patch("M21 12.4q5-1 10 1.4V22q-5 3-10 0z", RED, "none")
    + line("M21 22q5 3 10 0", YELLOW, 1.4, "none")
    + patch(oval(11, 12.5, 8), _HIDE)
    + line("M6 17Q-1 20-1 13", _HIDE, 4, "none")
    + patch("M14 7Q24 1 24 12T15 20z", _HIDE)
    + patch("M16 8.6Q22 5 22 12T16.6 17.6z", "#fbc3d6", "none")
    + patch("M8 19q-1 4-5 5q6 1 8-4z", "#fff")
    + patch(oval(9, 11, 1.3), INK, "none")
)
SKITTLE = patch(
    "M15 11C10 2 14-2 18-2s8 4 3 13C31 22 27 31 24 36H12C9 31 5 22 15 11z", GREEN
) + line("M15 9h6M14.6 12.4h6.8", "#fff", 1.7, "none")
RUBBER_DUCK = (
    patch("M7 10l-7 2q2 4 8 3z", "#ff8a33")
    + patch("M9 18Q2 23 7 30q3 4 12 4Q35 34 35 16q-6 7-16 3z" + oval(13, 11, 8), "#ffdf3d")
    + line("M16 25q6 6 12-1", "#d9a400", 1.1, "none")
    + patch(oval(11, 9, 1.3), INK, "none")
)
PAPER_PLANE = patch("M-2 18L34 21l-4 9z", "#b9cde0") + patch(
    "M-2 18L38 9l-4 10zM-2 18L32 22l7 4z", "#fff"
)
AIRSHIP = (
    patch("M28 16l6-9h4l-2 9l2 9h-4zM11 23h12l-2 6h-8z", RED)
    + patch(oval(16, 16, 18, 8.5), "#f4efe6")
    + line("M0 13q16-5 32 0M0 19q16 5 32 0", BLUE, 1.6, "none")
    + line("M14.5 26.5h5", STEEL, 1.2, "none")
)
PARTY_HAT = (
    patch("M6 33L18 1l12 32q-12 4-24 0z", "#f0569b")
    + line("M14.5 14l8 3M11 23l14.5 4", YELLOW, 3, "none")
    + patch(oval(18, 0, 4), BLUE)
)
