"""The kitchen from back to front: wall, window, floor, cupboards, sink, stove, fridge and table."""

from shtuka.boards.generator import motifs
from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.motifs import PASTELS
from shtuka.boards.generator.sketch import Point, oval, repeated

_WOOD, _EDGE, _WHITE, _METAL = "#ecca9c", "#d6ab7c", "#fffdf8", "#bcc6d6"
_WATER, _CORAL, _MINT, _SHADE = "#a5dcf3", "#f4a6a0", "#b7dfcb", "#7d6a8a"
_RIVER = (
    "M92 566C150 556 200 572 232 598S330 628 390 644S500 670 540 716S660 738 710 770L760 800H560"
    "C520 786 450 792 420 750S350 704 290 690S200 660 180 626S110 608 92 584z"
)


def paint_scenery(canvas: Canvas) -> None:
    _wall(canvas)
    _window(canvas)
    _floor(canvas)
    _cupboards(canvas)
    _shelves(canvas)
    _sink(canvas)
    _stove(canvas)
    _fridge(canvas)
    _milk(canvas)
    _table(canvas)


def _slab(
    canvas: Canvas, x: float, y: float, width: float, height: float, colour: str, bend: float = 6
) -> None:
    """A box with rounded corners."""
    across, down = width - 2 * bend, height - 2 * bend
    canvas.fill(
        f"M{x + bend} {y}h{across}q{bend} 0 {bend} {bend}v{down}q0 {bend} {-bend} {bend}"
        f"h{-across}q{-bend} 0 {-bend} {-bend}v{-down}q0 {-bend} {bend} {-bend}z",
        colour,
    )


def _jar(canvas: Canvas, x: float, y: float, scale: float = 1) -> None:
    with canvas.thing("jar", x, y, scale):
        _slab(canvas, -11, -30, 22, 30, canvas.rng.choice(PASTELS), 4)
        canvas.box(-10, -35, 20, 5, _EDGE)
        canvas.fill(oval(0, -15, 7, 6), _WHITE, 0.85)


def _bottle(canvas: Canvas, x: float, y: float, scale: float = 1) -> None:
    with canvas.thing("bottle", x, y, scale):
        canvas.fill("M-8 0v-28q0-6 5-10v-12h6v12q5 4 5 10V0z", canvas.rng.choice(PASTELS))
        canvas.fill("M-8-22h16v12H-8zM-4-54h8v5h-8z", _WHITE, 0.85)


def _plate(canvas: Canvas, x: float, y: float, radius: float, tip: float = 1) -> None:
    with canvas.thing("plate", x, y):
        canvas.fill(oval(1, 2, radius, radius * tip), _SHADE, 0.12)
        canvas.fill(oval(0, 0, radius, radius * tip), _WHITE)
        canvas.stroke(oval(0, 0, radius * 0.78, radius * tip * 0.78), "#b4d0ee", 2)


def _suds(canvas: Canvas, places: list[Point]) -> None:
    for x, y in places:
        radius = canvas.rng.randint(4, 9)
        canvas.disc(x + 1, y + 1.5, radius, "#c4e5f6")
        canvas.disc(x, y, radius, "#fff", 0.92)


def _wall(canvas: Canvas) -> None:
    canvas.box(0, 0, 1200, 540, "#fdf0cc")
    canvas.stroke("".join(f"M{x} 0v540" for x in range(10, 1200, 36)), "#fae5b2", 13)
    canvas.box(305, 206, 895, 70, "#e9f3fa")
    canvas.stroke("".join(f"M{x} 207v66" for x in range(305, 1200, 32)) + "M305 239h895", "#fff", 2)
    canvas.fill("".join(f"M{x} 231l8 8l-8 8l-8-8z" for x in range(337, 1200, 64)), "#b4d0ee")
    canvas.stroke("M305 206h895", "#b4d0ee", 4)


def _window(canvas: Canvas) -> None:
    with canvas.thing("window", 650, 100):
        _slab(canvas, -158, -96, 316, 190, _WHITE)
    canvas.box(502, 13, 296, 172, canvas.fade(13, 185, "#aedcf7", "#ecf8fb"))
    canvas.fill("M502 150q70-40 150-8t146-14v57H502z", "#cdeab4")
    motifs.cloud(canvas, 690, 100, 0.8)
    motifs.cloud(canvas, 570, 46, 0.6)
    for x in (604, 706):
        motifs.tree(canvas, x, 156, 0.9)
    canvas.stroke("M600 13v172M700 13v172M502 103h296", _WHITE, 5)
    with canvas.thing("curtain", 650, 0):
        for side in (-1, 1):
            canvas.fill(
                f"M{168 * side} 6H{112 * side}Q{118 * side} 80 {156 * side} 118"
                f"L{144 * side} 180H{170 * side}z",
                "#f9c4bd",
            )
            canvas.stroke(
                f"M{134 * side} 10Q{138 * side} 76 {161 * side} 116"
                f"M{153 * side} 10L{164 * side} 112",
                _CORAL,
                2,
            )
            canvas.stroke(f"M{155 * side} 119H{169 * side}", _WHITE, 5)
        canvas.fill("M-175 0v9" + "q12.5 14 25 0" * 14 + "V0z", _CORAL)
    canvas.fill("M492 182h316l10 14H482z", _WHITE)
    canvas.box(482, 196, 336, 6, "#e3d9d2")


def _floor(canvas: Canvas) -> None:
    canvas.box(0, 530, 1200, 270, "#efd8b4")
    depths = (530, 558, 592, 632, 680, 736, 800)
    for row in range(len(depths) - 1):
        far, near = depths[row], depths[row + 1]
        tiles = ""
        for column in range(-12 + row % 2, 12, 2):
            corners = ((column, far), (column + 1, far), (column + 1, near), (column, near))
            tiles += "M" + "L".join(f"{600 + u * (y - 150) / 6:.0f} {y}" for u, y in corners) + "z"
        canvas.fill(tiles, "#e3c59f")
    canvas.fill("M0 530h1200v14H0z", _SHADE, 0.12)


def _cupboards(canvas: Canvas) -> None:
    canvas.box(308, 395, 892, 137, _MINT)
    canvas.box(308, 516, 892, 18, "#9ccbb6")
    for x in (508, 604, 1106):
        with canvas.thing("cupboard", x, 410):
            _slab(canvas, 0, 0, 88, 100, "#cdebdc")
            _slab(canvas, 12, 12, 64, 76, _MINT)
            canvas.disc(82, 30, 4, _EDGE)
    for x, top, floor in ((316, 408, 472), (408, 408, 494), (706, 408, 468), (804, 408, 490)):
        with canvas.thing("cupboard", x, top):
            canvas.box(0, 0, 86, floor - top, "#94bfae")
            canvas.fill(f"M0 {floor - top - 10}h86l5 14H-5z", _WOOD)
        with canvas.thing("drawer", x + 43, floor + 3):
            _slab(canvas, -48, 0, 96, 22, "#d9f1e5", 3)
            canvas.stroke("M-10 11h20", _EDGE, 4)
    with canvas.thing("mousehole", 362, 534):
        canvas.fill("M-15 0v-12a15 17 0 0 1 30 0V0z", "#988aa3")
    canvas.fill("M322 268H1200V390H304z", "#f5ddb8")
    grain = repeated("q20-3 46 0", canvas.scatter(50, 325, 274, 1180, 384))
    canvas.stroke(grain, _WOOD, 1.2)
    canvas.box(304, 390, 896, 11, _EDGE)
    with canvas.thing("chopping board", 320, 352):
        canvas.fill("M10 0h140l4 12h20v10h-18l3 12H0z", "#e6bd8c")
    for x, y in ((400, 280), (1104, 284), (888, 278)):
        _bottle(canvas, x, y, 1.1)
    _jar(canvas, 1188, 330, 1.1)


def _shelves(canvas: Canvas) -> None:
    for x, y, width in (
        (300, 70, 176),
        (306, 192, 100),
        (822, 92, 80),
        (822, 174, 84),
        (1100, 74, 100),
        (1092, 192, 108),
    ):
        with canvas.thing("shelf", x, y):
            canvas.fill(f"M10 6h16l-16 18zM{width - 26} 6h16v18z", _EDGE)
            _slab(canvas, 0, -2, width, 9, _WOOD, 2)
    _plate(canvas, 400, 46, 22)
    for x, y in ((832, 172), (1112, 72), (1188, 72), (1102, 190)):
        _jar(canvas, x, y, 0.9)
    with canvas.thing("ladle", 488, 206):
        canvas.stroke("M-14-2v36", _METAL, 3)
        canvas.fill("M-16 32h22a11 11 0 0 1-22 0z", _METAL)
    with canvas.thing("cobweb", 0, 0):
        canvas.stroke(
            "M0 0l44 10M0 0l32 30M0 0l10 42M36 8q-12 4-10 16q-12-2-18 10M20 5q-7 2-6 8q-7 0-9 7",
            _METAL,
            0.9,
        )


def _sink(canvas: Canvas) -> None:
    with canvas.thing("sink", 650, 340):
        canvas.fill(
            "M-132-50H132q12 0 14 12l10 76q1 12-12 12H-144q-13 0-12-12l10-76q2-12 14-12z", "#d9e0ea"
        )
        canvas.fill(
            "M-126-41H126q10 0 11 10l9 64q1 10-10 10H-136q-11 0-10-10l9-64q1-10 11-10z", _WATER
        )
    with canvas.thing("tap", 720, 292):
        canvas.stroke("M0-4v-56c0-30-42-30-42 0", _METAL, 13)
        canvas.stroke("M-2-10v-50c0-24-36-24-38-4", "#fff", 2.5, 0.7)
        canvas.stroke("M-20-2h40M0-26h18M18-34v16", _METAL, 7)
        canvas.disc(18, -36, 5, _CORAL)
        canvas.fill("M-48-54h12l4 74h-20z", "#8fd0ee")
        canvas.stroke("M-44-48l-2 56M-39-36l1 44", "#fff", 1.4, dashes="12 6")
    with canvas.thing("puddle", 630, 570):
        canvas.fill("M-104 2q4-26 64-34h100q30 14 16 40q-6 28-80 26q-104 6-100-32z", _WATER)
        canvas.fill("M-34-194H74q6 60-2 160h-108q6-90 2-160z", _WATER)
        falls = "".join(f"M{x} {-186 + x % 23}v140" for x in range(-26, 70, 13))
        canvas.stroke(falls, "#fff", 2, 0.7, "26 14")
    _suds(
        canvas,
        canvas.scatter(22, 600, 298, 770, 314)
        + canvas.scatter(26, 585, 528, 715, 546)
        + canvas.scatter(12, 590, 380, 790, 392),
    )


def _stove(canvas: Canvas) -> None:
    with canvas.thing("stove", 1000, 400):
        canvas.fill("M-94-136H94L102-6H-102z", "#e8ebf3")
        _slab(canvas, -102, -8, 204, 142, "#f9d3c8")
        canvas.box(-102, -8, 204, 24, _CORAL)
        for knob in range(6):
            canvas.disc(-80 + 32 * knob, 4, 7, _WHITE)
            canvas.stroke(f"M{-80 + 32 * knob} 4l3-4", _METAL, 2)
        for x, y in ((0, -106), (-50, -24), (50, -24)):
            canvas.fill(oval(x, y, 40, 12), _METAL)
            canvas.stroke(oval(x, y, 30, 8), "#fbc19b", 3)
        _slab(canvas, -88, 32, 176, 84, "#c9b2b8", 10)
        _slab(canvas, -82, 38, 164, 72, "#ffe7ad", 8)
        canvas.stroke("M-80 24H80", _WHITE, 4)
    with canvas.thing("pie", 1036, 500):
        canvas.fill("M-38-16C-30-50 30-50 38-16z", "#efbd7c")
        canvas.fill("M-38-14h76l-7 15h-62z", _METAL)
        canvas.stroke("M-38-15h76M-14-32l-3 7M0-35v8M14-32l3 7", "#dda262", 4)
    with canvas.thing("cooking pot", 1000, 296):
        canvas.stroke("M-45-44h90", _METAL, 7)
        _slab(canvas, -36, -58, 72, 58, "#a9c6ec", 9)
        canvas.fill(oval(0, -56, 38, 8), _WHITE)
        canvas.fill(oval(0, -56, 33, 5) + "M10-52h11v17a5.5 5.5 0 0 1-11 0z", "#fbc19b")
        canvas.fill(oval(-20, -30, 5) + oval(0, -16, 5) + oval(22, -18, 4), _WHITE)
    with canvas.thing("steam", 1000, 296):
        canvas.stroke(
            "M-18-68q-12-16 0-32t0-32M4-68q-12-20 0-40t0-40M24-68q-10-14 0-28t0-28", "#fff", 7, 0.7
        )
    with canvas.thing("clock", 1000, 92):
        canvas.disc(0, 0, 42, _MINT)
        canvas.disc(0, 0, 34, _WHITE)
        canvas.stroke(oval(0, 0, 28), _METAL, 4, dashes="2 12.660")
        canvas.stroke("M-12-10L0 0l17-16", "#9d96b0", 3)
    with canvas.thing("rail", 1050, 12):
        canvas.stroke("M-40 0h84", _EDGE, 4)
        canvas.stroke("M24 0v34", _METAL, 3)
        canvas.stroke(oval(24, 50, 9, 18) + oval(24, 50, 4, 18), _METAL, 1.5)


def _fridge(canvas: Canvas) -> None:
    with canvas.thing("fridge", 0, 76):
        _slab(canvas, -2, 0, 208, 466, "#a9d2e8", 14)
        _slab(canvas, 9, 14, 186, 410, "#eef9fe")
        canvas.box(9, 16, 186, 98, "#d3edfb")
        canvas.fill("M9 16h186l-12 10H21v388l-12 10z", "#c3e0f0", 0.7)
        canvas.stroke("M30 438h140M30 446h140M30 454h140", "#8fbcd8", 3)
        canvas.fill("M206 8l88-22q8 0 8 10v478q0 10-8 10l-88-26z", "#a9d2e8")
        canvas.fill("M212 18l80-20v470l-80-22z", "#e2f3fb")
    for y in (188, 292, 384, 494):
        canvas.fill(f"M20 {y - 10}h166l9 12H9z", "#cfe8f4")
        canvas.box(9, y + 2, 186, 5, "#a9d2e8")
    for y in (176, 278, 392, 495):
        with canvas.thing("door rack", 252, y - 4):
            canvas.fill("M-40 0h80v20l-80-5z", "#b9dcee")
    with canvas.thing("icicle", 12, 195):
        canvas.fill("M0 0" + "l4 16l4-16l4 8l4-8h10" * 7 + "z", "#bfe3f6")
    for x, y in ((24, 288), (102, 380), (22, 490), (184, 490), (222, 388), (222, 274)):
        _bottle(canvas, x, y, 1.15)
    for x, y in ((100, 288), (180, 380), (104, 490)):
        _jar(canvas, x, y)


def _milk(canvas: Canvas) -> None:
    canvas.stroke(_RIVER, "#cfb08f", 6)
    canvas.fill(_RIVER, "#fbfdff")
    canvas.stroke(
        "M112 580C200 580 190 640 290 660S420 680 460 730S600 770 660 796",
        "#d8e8f5",
        2.5,
        dashes="26 20",
    )
    canvas.stroke("M230 616C300 650 420 650 490 706S600 744 680 776", "#d8e8f5", 2, dashes="14 30")
    for x, y, radius in (
        (160, 640, 9),
        (396, 752, 11),
        (420, 628, 8),
        (604, 716, 10),
        (312, 712, 7),
    ):
        canvas.fill(oval(x, y, radius, radius / 2.5), "#fbfdff")
    with canvas.thing("milk carton", 6, 596):
        canvas.fill("M0-46l12-12h58l-8 12z", "#c5dcf5")
        canvas.box(0, -46, 62, 46, "#9fc3ee")
        canvas.fill("M62-46l8-12l22 22v22L62 0z", _WHITE)
        canvas.fill("M62-46l24 22L62 0z", "#dbe9f8")
        canvas.fill("M30-39q20 24 0 30q-20-6 0-30z", _WHITE)
    crumbs = canvas.scatter(30, 5, 690, 340, 796) + canvas.scatter(24, 780, 752, 1195, 796)
    canvas.stroke(repeated("h1", crumbs), "#c79c6c", 3)


def _table(canvas: Canvas) -> None:
    def corner(column: int, row: int) -> str:
        depth = row * (18 + row)
        return f"{826 - 0.28 * depth + column * (29 + 0.036 * depth):.0f} {540 + depth}"

    with canvas.thing("table", 800, 700):
        canvas.fill("M0 30h400v70H-20z", _SHADE, 0.13)
        canvas.fill("M-4 20h26l-4 74H1zM374 20h26l-4 74h-17z", "#c69a6e")
    canvas.fill(f"M{corner(0, 0)}H1200V715H777z", _WHITE)
    for column in range(0, 14, 2):
        ends = ((column, 0), (column + 1, 0), (column + 1, 7), (column, 7))
        canvas.fill("M" + "L".join(corner(*end) for end in ends) + "z", "#f28f8c", 0.36)
    for row in range(0, 7, 2):
        ends = ((0, row), (14, row), (14, row + 1), (0, row + 1))
        canvas.fill("M" + "L".join(corner(*end) for end in ends) + "z", "#f28f8c", 0.36)
    for flap in range(12):
        canvas.fill(
            f"M{777 + flap * 35.3:.1f} 715h35.3v13q-17.6 12-35.3 0z",
            "#f3e2df" if flap % 2 else "#e9a6a4",
        )
    _plate(canvas, 1100, 636, 52, 0.26)
    _plate(canvas, 930, 620, 46, 0.3)
    with canvas.thing("cake", 1100, 636):
        canvas.fill("M-38-40v36q38 16 76 0v-36z", "#e2bb94")
        canvas.stroke("M-37-17q37 15 74 0", _WHITE, 4)
        canvas.fill(oval(0, -41, 38, 10), "#dcc8f2")
        canvas.fill("M-38-41v10" + "q6.3 14 12.650 0" * 6 + "v-10z", "#dcc8f2")
        for x in (-20, 0, 20):
            canvas.stroke(f"M{x} -42v-16", _WHITE, 4)
            canvas.fill(oval(x, -65, 3, 5), "#ffc46e")
