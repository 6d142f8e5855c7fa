"""A gorge between two giant trees, with a volcano, a temple, a river and a camp."""

from shtuka.boards.generator import motifs
from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.sketch import Point, curve, oval

_BARK, _GRAIN, _WATER = "#cfae8a", "#bc9873", "#9fdde6"
_LEAVES = ("#8ccb94", "#a3d79b", "#7fc49c", "#b5df9f")
_RIVER = "M450 560C650 540 640 640 480 660S330 770 560 770S800 750 900 850"
_BOUGHS = (
    "M100 215Q60 192-10 194M100 220Q150 188 200 192T305 178",
    "M100 305Q60 282-10 284M100 320Q150 292 200 296T300 288",
    "M1100 215Q1050 186 1000 190T905 176M1100 200Q1150 178 1210 182",
    "M1100 315Q1060 290 1005 294M1100 310Q1150 294 1210 297",
)


def paint_scenery(canvas: Canvas) -> None:
    canvas.box(0, 0, 1200, 800, canvas.fade(0, 300, "#c6ebee", "#fdf3cf"))
    canvas.disc(690, 110, 44, "#fffbe2")
    for x, y in ((590, 50), (800, 80)):
        motifs.cloud(canvas, x, y)
    canvas.fill("M0 230Q150 120 300 210T620 190Q700 150 800 200T1200 170V500H0z", "#c5e5d0")
    _volcano(canvas)
    for x in range(0, 1230, 38):
        canvas.disc(x, canvas.rng.randint(280, 300), canvas.rng.randint(28, 42), "#b3ddb9")
    canvas.box(0, 290, 1200, 510, canvas.fade(290, 800, "#bfe3b4", "#d5eba6"))
    _gorge(canvas)
    _river(canvas)
    _bridge(canvas)
    _temple(canvas)
    _camp(canvas)
    _giant_trees(canvas)
    _undergrowth(canvas)


def _volcano(canvas: Canvas) -> None:
    for x, y, radius in ((450, 80, 13), (460, 62, 18), (444, 42, 21), (474, 30, 24), (505, 18, 18)):
        canvas.disc(x, y, radius, "#e2dce4")
    with canvas.thing("volcano", 450, 92):
        canvas.fill("M-200 200Q-70 110-30 0h60Q80 110 220 200z", "#cdbac4")
        canvas.fill("M8 0h22Q80 110 220 200H60Q20 100 8 0z", "#bfaab9")
        canvas.fill(
            "M-30 0h60l9 24q-9 8-14-4q-2 34-12 6q-10-12-15 14q-8 10-11-16q-14 14-16 0z", "#f8b090"
        )
        canvas.fill(oval(0, 0, 30, 5), "#fbd08e")


def _gorge(canvas: Canvas) -> None:
    canvas.fill("M345 330Q400 285 470 296T640 320L660 520Q500 560 330 520z", "#c3bdb2")
    canvas.fill("M235 395Q300 378 402 388l-10 50l14 46l-16 56Q300 520 250 490z", "#dccfb8")
    canvas.fill("M598 388Q660 376 720 392V500L606 530l-10-50l12-44z", "#dccfb8")
    canvas.stroke("M270 425h50m20 22h44M300 470h40M520 440h50m-30 30h44M620 430h40", "#b9ad9c", 2)
    canvas.stroke("M235 393Q300 380 398 389M602 389Q660 378 715 391", "#a3d79b", 11)
    canvas.stroke("M258 493h138M506 492h190", "#a3d79b", 10)


def _river(canvas: Canvas) -> None:
    canvas.stroke(_RIVER, "#f0e5b8", 116)
    canvas.fill(oval(485, 568, 165, 52), "#f0e5b8")
    canvas.stroke(_RIVER, _WATER, 98)
    canvas.fill(oval(485, 568, 154, 44), _WATER)
    canvas.stroke(_RIVER, "#c2edf0", 2, dashes="18 34")
    canvas.fill("M406 298q-10-18 22-26q30-8 70-14q-24 18-4 40z", _WATER)
    with canvas.thing("waterfall", 450, 450):
        canvas.fill("M-44-156q44-12 88 0q8 120 6 250h-100q-2-130 6-250z", "#bceaf2")
        canvas.stroke(
            "M-32-145v70m0 30v110M-12-120v150M10-148v60m0 40v120M31-125v170", "#fff", 3, 0.8
        )
        for x in range(-52, 60, 15):
            canvas.disc(x, canvas.rng.randint(84, 96), canvas.rng.randint(10, 15), "#f4fdff")


def _bridge(canvas: Canvas) -> None:
    with canvas.thing("bridge", 500, 385):
        canvas.stroke(curve((-102, 1), (102, 1), 9), "#c39a6b", 8, dashes="7 2")
        canvas.stroke(curve((-102, -28), (102, -28), 12), "#f3e2ba", 2.4)
        for x in range(-85, 90, 17):
            sag = 1 - (x / 102) ** 2
            canvas.stroke(f"M{x} {12 * sag - 28:.1f}V{9 * sag:.1f}", "#f3e2ba", 1.3)
        canvas.stroke("M-102 5v-38M102 5v-38", "#b78f66", 5)


def _temple(canvas: Canvas) -> None:
    with canvas.thing("temple", 850, 490):
        for tier, half in enumerate((200, 176, 150, 118, 88, 62)):
            top = -50 * (tier + 1)
            canvas.fill(f"M{-half - 6} {top + 50}l6-50h{2 * half}l6 50z", "#e9dab2")
            canvas.box(-half - 3, top, 2 * half + 6, 7, "#f6ecce")
            canvas.box(-half - 1, top + 7, 2 * half + 2, 4, "#d6c399")
            frieze = "h7v-9h9v9" * (half // 8 - 1)
            canvas.stroke(f"M{8 - half} {top + 34}{frieze}", "#d9c79e", 1.6)
        canvas.fill("M-44 0l20-300h48l20 300z", "#f8f0d8")
        for step in range(30):
            half_width = 44 - step * 2 / 3
            canvas.stroke(f"M{-half_width:.1f} {-10 * step}H{half_width:.1f}", "#dcc9a0", 1.5)
        canvas.box(-36, -350, 72, 50, "#e9dab2")
        canvas.fill("M-44-348v-9h16v-10h14v-10h28v10h14v10h16v9z", "#d9c294")
        canvas.fill("M-14-300v-26l14-12l14 12v26z", "#aa9c8c")


def _camp(canvas: Canvas) -> None:
    canvas.stroke("M850 498Q830 570 930 610T1060 700", "#f1e4b9", 50)
    canvas.fill("M860 680Q900 590 1060 580T1200 600V800H980Q850 760 860 680z", "#f1e4b9")
    canvas.stroke("M0 690Q120 650 200 600T320 590", "#e9e6b4", 44)
    motifs.grass(canvas, canvas.scatter(36, 900, 630, 1195, 780))
    for x, y, scale, colour in (
        (1075, 562, 0.8, "#b4cde6"),
        (1040, 596, 1.1, "#f4bd93"),
        (1052, 768, 1.2, "#c3cf9a"),
    ):
        with canvas.thing("tent", x, y, scale):
            canvas.fill("M-36 0l22-44h36L42 0z", colour)
            canvas.fill("M-36 0l22-44L8 0z", "#fff5df")
            canvas.fill("M-23 0l9-32L-5 0z", "#b5a08c")
            canvas.stroke("M-14-44L-48 2M22-44L54 0", "#c8b48f", 1)
    canvas.stroke("M995 660v-58M1196 650v-50", _GRAIN, 2.5)
    motifs.bunting(canvas, (995, 603), (1196, 601), 12)
    for x, y in ((1100, 704), (1000, 712), (1180, 722)):
        with canvas.thing("crate", x, y):
            canvas.box(-10, -16, 20, 16, "#dfbf92")
            canvas.stroke("M-9-15h18v14h-18zl18 14", "#c9a574", 1.5)


def _giant_trees(canvas: Canvas) -> None:
    for boughs in _BOUGHS:
        canvas.stroke(boughs, _BARK, 15)
    for x in (100, 1100):
        with canvas.thing("tree", x, 500):
            canvas.fill(
                "M-26-500Q-14-250-26-70Q-34-16-84 4q40 2 62-20"
                "l14 24l22-24q28 22 70 18Q32-20 26-70Q14-250 26-500z",
                _BARK,
            )
            canvas.stroke(
                "M-9-420q5 80 0 150M8-330q-4 90 2 170M-10-200q2 90-8 160M10-120l8 80", _GRAIN, 2
            )
    for left, right in ((-20, 370), (935, 1220)):
        for x in range(left, right, 39):
            canvas.disc(x, canvas.rng.randint(25, 42), 48, _LEAVES[2])
        for index, clump in enumerate(canvas.scatter(70, left, -5, right, 62)):
            canvas.fill(oval(*clump, 30, 19), _LEAVES[index % 4])
    for across, top, length in ((8, 60, 110), (200, 60, 105), (302, 50, 120), (200, 300, 130),
                         (12, 290, 150), (1000, 60, 100), (1192, 60, 100), (1190, 300, 140),
                         (1008, 296, 50)):  # fmt: skip
        canvas.stroke(f"M{across} {top}q7 {length / 4} 0 {length / 2}t0 {length / 2}", "#86c386", 2)
        for drop in range(10, length, 15):
            canvas.fill(oval(across + (5 if drop % 2 else -5), top + drop, 5, 2.6), "#97d08e")
    for place in ((305, 180), (298, 290), (905, 178), (1005, 294)):
        _fern(canvas, place, 0.6)


def _fern(canvas: Canvas, place: Point, scale: float) -> None:
    with canvas.thing("fern", *place, scale):
        canvas.fill("M0 0Q-14-26-38-14Q-20-2 0 0Q14-26 38-14Q20-2 0 0z", _LEAVES[2])
        canvas.fill("M0 0Q-2-30-24-36Q-22-12 0 0Q2-30 24-36Q22-12 0 0z", _LEAVES[0])
        canvas.fill("M0 0Q-12-22 0-44Q12-22 0 0z", _LEAVES[1])


def _undergrowth(canvas: Canvas) -> None:
    motifs.grass(
        canvas, canvas.scatter(70, 0, 510, 310, 795) + canvas.scatter(40, 660, 510, 840, 700)
    )
    motifs.flowers(
        canvas, canvas.scatter(24, 0, 510, 300, 790) + canvas.scatter(12, 670, 510, 830, 690)
    )
    for x, y, scale in ((205, 520, 1.5), (690, 610, 1.6), (690, 384, 1.0), (795, 690, 1.3),
                        (95, 690, 1.7), (305, 385, 0.9), (985, 545, 1.3),
                        (290, 730, 1.4)):  # fmt: skip
        motifs.palm(canvas, x, y, scale)
    for place in ((12, 590), (105, 600), (205, 705), (300, 535), (655, 505), (610, 700), (760, 520),
                  (930, 515), (1190, 520), (705, 705), (8, 710),
                  (235, 405)):  # fmt: skip
        _fern(canvas, place, canvas.rng.uniform(0.7, 1.1))
    for x in (*range(0, 400, 50), *range(950, 1230, 62)):
        _fern(canvas, (x, 808), canvas.rng.uniform(0.8, 1.3))
    for x, y in ((345, 612), (640, 545), (520, 716)):
        motifs.rock(canvas, x, y)
    for x, y in ((752, 390), (950, 440), (148, 676)):
        with canvas.thing("urn", x, y):
            canvas.fill("M-15-20h30l-2 4q7 10-5 16H-8q-12-6-5-16z", "#e0a583")
            canvas.stroke("M-13-9l4-3l4 3l5-3l5 3l4-3l4 3", "#fbeccd", 1.5)
