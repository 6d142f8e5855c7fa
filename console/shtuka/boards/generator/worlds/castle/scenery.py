"""The castle from back to front: dusk, crag, walls, the rooms cut open, cellars and moat."""

from shtuka.boards.generator import motifs
from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.sketch import oval
from shtuka.boards.generator.worlds.castle import fittings
from shtuka.boards.generator.worlds.castle.fittings import GLOW, GOLD, ROSE, SHADE, STONE, TIMBER


def paint_scenery(canvas: Canvas) -> None:
    _dusk(canvas)
    _crag(canvas)
    _walls(canvas)
    _towers(canvas)
    _library(canvas)
    _stair_hall(canvas)
    _ballroom(canvas)
    _laboratory(canvas)
    _kitchen(canvas)
    _cellars(canvas)
    _moat(canvas)


def _room(
    canvas: Canvas, left: int, top: int, right: int, floor: int, colour: str, depth: int = 14
) -> None:
    canvas.box(left, top, right - left, floor - top, colour)
    canvas.fill(f"M{left} {floor}l8 {-depth}H{right - 8}l8 {depth}z", "#dcc5b4")
    canvas.fill(
        f"M{left} {top}H{right}l-8 5H{left + 8}V{floor - depth}l-8 {depth}z", "#6d5a8f", 0.1
    )


def _dusk(canvas: Canvas) -> None:
    canvas.box(0, 0, 1200, 800, canvas.fade(0, 400, "#b7a8e6", "#fbdcd6"))
    motifs.stars(canvas, canvas.scatter(90, 4, 4, 1196, 230), "#fff8d8")
    canvas.disc(150, 54, 70, "#fff", 0.14)
    canvas.disc(150, 54, 55, "#fff", 0.2)
    with canvas.thing("moon", 150, 54):
        canvas.disc(0, 0, 42, "#fff6cf")
        canvas.fill(oval(-14, -12, 9) + oval(16, 8, 6) + oval(-4, 22, 5), "#f5e6b2")
    for x, y in ((190, 96), (420, 108), (40, 215), (780, 92), (930, 40), (1170, 205), (130, 300)):
        with canvas.thing("cloud", x, y):
            canvas.fill("M-60 0q4-12 24-10q12-18 36-8q22-6 30 8q26-2 32 10z", "#f7ecfa", 0.6)
    canvas.fill("M0 350l50-38l44 26l52-30l70 50V600H0zM1100 330l60-20l40 30V600h-100z", "#d5c3e6")


def _crag(canvas: Canvas) -> None:
    canvas.fill("M0 392Q90 366 210 388V640H0z", "#c3cfcb")
    canvas.fill("M0 470Q90 440 210 476V640H0z", "#bcd3bd")
    canvas.stroke("M200 392Q60 392 96 440Q116 500 50 520T70 570", "#e9dfd6", 20)
    fittings.bare_tree(canvas, 46, 398, 0.95)
    fittings.bare_tree(canvas, 184, 500, 0.5)
    motifs.fence(canvas, 6, 500, 8, -0.1)
    motifs.grass(canvas, canvas.scatter(30, 4, 400, 190, 560))
    motifs.flowers(canvas, canvas.scatter(14, 110, 490, 186, 540))
    canvas.box(0, 560, 1200, 240, canvas.fade(560, 800, "#b6adc9", "#a59bbd"))
    canvas.fill("M990 490H1200V604Q1090 596 990 592z", "#bcd3bd")
    for x, y in canvas.scatter(70, 300, 604, 1195, 798):
        canvas.fill(f"M{x} {y}l7-6l11 2l3 7z", "#c4bcd5")


def _walls(canvas: Canvas) -> None:
    for x, top in ((400, 128), (742, 140), (905, 128)):
        canvas.box(x - 13, top, 26, 70, "#e6dfee")
        fittings.spire(canvas, x, top, 19, 34)
        fittings.window(canvas, x, top + 30, 4, 14, GLOW)
    for left, top, right, bottom in (
        (300, 178, 500, 602), (600, 192, 700, 602), (700, 184, 1000, 602), (1098, 292, 1196, 500),
        (194, 190, 306, 602), (494, 92, 606, 602), (994, 92, 1106, 500),
    ):  # fmt: skip
        fittings.masonry(canvas, left, top, right, bottom)
    for left, right, y in ((306, 494, 178), (606, 700, 192), (700, 994, 184), (1106, 1200, 292)):
        fittings.battlements(canvas, left, right, y)
    for x, eaves, height in ((250, 194, 88), (550, 94, 76), (1050, 94, 76)):
        fittings.spire(canvas, x, eaves, 68, height)
        fittings.window(canvas, x, eaves - 12, 6, 20, GLOW)
    fittings.bare_tree(canvas, 1106, 560, 0.55)
    motifs.fence(canvas, 1012, 560, 23)
    motifs.grass(canvas, canvas.scatter(26, 1010, 535, 1195, 592))


def _towers(canvas: Canvas) -> None:
    for x, floor, height, colour in (
        (250, 296, 88, "#f3dcec"), (250, 388, 82, "#dfe6f5"), (250, 484, 86, "#f7e8d2"),
        (550, 188, 82, "#e6dcf5"), (1050, 194, 88, "#dcdcf7"), (1050, 290, 86, "#f3dcec"),
    ):  # fmt: skip
        fittings.arch(canvas, x, floor, 45, height, colour)
        canvas.box(x - 45, floor - 6, 90, 7, "#dcc5b4")
    canvas.stroke("M516 117h68", TIMBER, 4)
    with canvas.thing("portcullis", 250, 582):
        fittings.arch(canvas, 0, 0, 44, 86, GLOW)
        bars = "".join(f"M{x} -54V{-86 + x * x // 70}" for x in range(-33, 34, 11))
        canvas.stroke(f"{bars}M-39-62h78M-30-73h60", SHADE, 2.4)


def _library(canvas: Canvas) -> None:
    _room(canvas, 308, 194, 492, 496, "#f5e9da", 20)
    for floor, shelves in ((274, 4), (376, 4), (476, 4)):
        fittings.bookcase(canvas, 318, floor, 58, shelves)
        fittings.bookcase(canvas, 426, floor, 58, shelves)
        fittings.window(canvas, 401, floor - 22, 12, 48)
    for y in (275, 377):
        canvas.box(308, y, 184, 7, TIMBER)
        canvas.fill(f"M308 {y}h26q-20 8-26 28zM492 {y}h-26q20 8 26 28z", TIMBER)
    with canvas.thing("ladder", 400, 480):
        rungs = "".join(f"M-7 {-y}h14" for y in range(8, 204, 10))
        canvas.stroke(f"M-7 0v-208M7 0v-208{rungs}", TIMBER, 2)
    fittings.cobweb(canvas, 308, 194, 1)


def _stair_hall(canvas: Canvas) -> None:
    _room(canvas, 502, 204, 696, 496, "#e8e0f5")
    for x, sill in ((530, 250), (672, 330), (530, 440)):
        fittings.window(canvas, x, sill, 10, 36)
    for x, y in ((606, 300), (640, 410)):
        with canvas.thing("shield", x, y):
            canvas.fill("M-9-10H9V0Q8 9 0 13Q-8 9-9 0z", GOLD)
            canvas.fill("M0-10H9V0Q8 9 0 13z", ROSE)
    canvas.box(598, 265, 98, 8, SHADE)
    fittings.stairs(canvas, 600, 266, 9, -11, 6)
    canvas.box(502, 377, 100, 8, SHADE)
    fittings.stairs(canvas, 600, 362, 9, 11, 6)
    fittings.stairs(canvas, 610, 448, 8, -12, 6)
    canvas.stroke("M608 452L696 418", SHADE, 8)
    fittings.cobweb(canvas, 696, 204, -1)


def _ballroom(canvas: Canvas) -> None:
    _room(canvas, 706, 198, 992, 291, "#dfe6f7")
    canvas.stroke("M716 240H984", "#eaeffb", 72, dashes="7 9")
    for x in (800, 900):
        fittings.window(canvas, x, 256, 11, 40)
    _room(canvas, 706, 302, 992, 498, "#fbe9e6", 44)
    for row in range(4):
        tiles = f"M{714 + row % 2 * 17 - row * 2} {459.5 + row * 11}H{984 + row * 2}"
        canvas.stroke(tiles, "#f8f1ee", 11, dashes="17 17")
    for x in (754, 850, 946):
        fittings.window(canvas, x, 440, 20, 104, "#d3c6f0")
    for x in (802, 898):
        canvas.box(x - 5, 304, 10, 152, "#fffaf5")
        canvas.stroke(f"M{x - 7} 455h14M{x - 7} 326h14", GOLD, 3)
    canvas.fill("M706 302" + "q23.8 26 47.7 0" * 6 + "z", ROSE)
    with canvas.thing("curtains", 849, 302):
        canvas.fill("M-143 0h30q0 70-20 100l8 70h-18zM143 0h-30q0 70 20 100l-8 70h18z", ROSE)
    fittings.chandelier(canvas, 850, 308)


def _laboratory(canvas: Canvas) -> None:
    _room(canvas, 1004, 304, 1188, 396, "#dcf2e4")
    _room(canvas, 1004, 404, 1188, 490, "#dcf2e4")
    for x, y, count in (
        (1022, 326, 4),
        (1094, 352, 2),
        (1022, 424, 3),
        (1086, 430, 3),
        (1160, 424, 2),
    ):
        fittings.flasks(canvas, x, y, count)
    canvas.stroke("M1094 336q-8-26 14-22t20 0t20 0t30 4v60", "#a9d8d8", 3)


def _kitchen(canvas: Canvas) -> None:
    _room(canvas, 308, 506, 696, 597, "#faecd2", 18)
    _room(canvas, 706, 508, 992, 597, "#f1def0", 24)
    with canvas.thing("fireplace", 402, 580):
        canvas.fill("M-30 0v-48l12-24h36l12 24V0z", STONE)
        fittings.arch(canvas, 0, 0, 21, 40, SHADE)
        canvas.fill("M-13 0q-5-12 4-20l3 7l6-16q18 20 13 29z", "#fbc178")
    with canvas.thing("pan", 600, 514):
        canvas.stroke("M-130 0H86", TIMBER, 2.4)
        for x in (-110, -92, 0, 20, 72):
            canvas.stroke(f"M{x} 0v12", "#e3b48f", 2.4)
            canvas.disc(x, 18, 7, "#e3b48f")
    with canvas.thing("table", 850, 576):
        canvas.stroke("M-70 0v-18M70 0v-18", TIMBER, 4)
        canvas.fill("M-80-24H80v12" + "q-8 7-16 0" * 10 + "z", "#fffaf5")
        for x in (-54, -40, 42, 56):
            canvas.fill(f"M{x - 4} -36h8q0 6-3 7l2 5h-6l2-5q-3-1-3-7z", GOLD)
    motifs.bunting(canvas, (716, 512), (850, 512), 5)
    motifs.bunting(canvas, (850, 512), (984, 512), 5)


def _cellars(canvas: Canvas) -> None:
    for x, floor, half, height in (
        (506, 690, 92, 80), (652, 690, 47, 80), (802, 684, 94, 74), (512, 796, 90, 94),
        (700, 796, 92, 94), (848, 792, 50, 96),
    ):  # fmt: skip
        fittings.arch(canvas, x, floor, half + 4, height + 4, STONE)
        fittings.arch(canvas, x, floor, half, height, "#dad3e6")
        canvas.box(x - half, floor - 10, 2 * half, 10, "#c9c0d6")
    for x, y in ((506, 638), (700, 730), (800, 632), (512, 728)):
        fittings.torch(canvas, x, y)
    for x, y in ((882, 682), (802, 682), (690, 790), (713, 790)):
        fittings.cask(canvas, x, y)
    fittings.cobweb(canvas, 610, 742, 1)
    with canvas.thing("cave", 1050, 700):
        canvas.fill("M-142 96Q-156 0-130-62Q-80-100 0-92T134-70Q152 10 142 96z", "#ecdde2")
        canvas.fill(
            "M-104-80l8 26l8-32zM-58-92l8 30l9-32zM36-92l9 32l9-30zM96-84l7 22l8-18z", "#b3aac7"
        )
        canvas.fill("M-146-18L-50-20l4-5h90l10 17l92 1V4L40 2l-60-12L-146-4z", "#bfb5cf")
    with canvas.thing("gold", 1050, 700):
        canvas.fill("M-142 96q30-22 66-12q66-44 130-4q50-10 88 16z", "#f5dd9a")
        for coin in canvas.scatter(40, -110, 82, 120, 94):
            canvas.fill(oval(*coin, 3, 1.8), GOLD)


def _moat(canvas: Canvas) -> None:
    water = "M0 626Q100 610 200 622T304 650Q290 690 380 700Q420 740 404 800H0z"
    canvas.fill(water, canvas.fade(620, 800, "#c5d9f3", "#a3bfe9"))
    canvas.fill("M92 562Q120 540 194 534V602l16 24H80z", "#c5d9f3")
    canvas.fill("M0 560h98l4 30l-14 32L0 630z", SHADE)
    canvas.fill("M0 556Q50 548 100 566v18H0z", "#e9dfd6")
    for x, y, scale in (
        (20, 630, 1.2),
        (62, 628, 1),
        (224, 628, 1.2),
        (268, 636, 1.4),
        (404, 792, 1),
    ):
        motifs.rock(canvas, x, y, scale)
    canvas.fill("M306 668h100l-8 26q-60 4-82-10z", "#d0c9dc")
    motifs.ripples(canvas, canvas.scatter(46, 0, 640, 280, 796), wavelength=10)
    with canvas.thing("drawbridge", 94, 574):
        canvas.box(0, 0, 114, 13, TIMBER)
        canvas.stroke("M2 4H114", "#e2c8ae", 8, dashes="7 2")
        canvas.stroke("M6 0L102-78", "#968cae", 2.6, dashes="4 2")
    for x, y in ((104, 706), (196, 784), (120, 790), (300, 716), (350, 792), (16, 708)):
        with canvas.thing("water lily", x, y):
            canvas.fill(oval(0, 0, 12, 4), "#9fd0b4")
            canvas.fill("M-5-1l-1-6l4 2l2-4l2 4l4-2l-1 6z", "#fbd3e2")
