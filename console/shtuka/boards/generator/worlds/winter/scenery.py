"""The mountain from back to front. Its snow is tinted, so that white halos show against it."""

import math

from shtuka.boards.generator import motifs
from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.sketch import ovals, repeated
from shtuka.boards.generator.worlds.winter import landmarks
from shtuka.boards.generator.worlds.winter.landmarks import CORAL, IRON, SNOW, TIMBER

_RIDGE = "M0 110L50 92L96 88L128 60L178 58L216 92L290 112C360 170 470 206 560 236"
_RIDGE += "S640 268 700 276S790 290 830 318S1050 300 1200 286"
_PISTES = (
    "M215 150C300 205 380 235 450 270S560 340 640 372S760 400 770 450",
    "M-20 335C80 370 160 410 240 452S380 500 470 496S600 470 700 492",
    "M215 305C290 330 330 372 420 388S560 380 640 372",
)
_LAKE = "M500 590C540 548 640 552 720 560S826 600 866 630S900 740 884 810"
_LAKE += "H400C410 740 390 690 420 650S480 620 500 590z"
_SPRING = "M930 680C940 640 1020 636 1090 642S1180 630 1220 640V810H950C900 780 920 730 930 680z"


def paint_scenery(canvas: Canvas) -> None:
    for paint in (_sky, _far_peaks, _slopes, _lift, _village, _woods, _lake, _cave, _spring):
        paint(canvas)
    flakes = repeated("h.1", canvas.scatter(260, 0, 100, 1200, 620))
    canvas.stroke(flakes, "#fff", 2.2, 0.75)


def _sky(canvas: Canvas) -> None:
    canvas.box(0, 0, 1200, 340, canvas.fade(0, 300, "#8794dc", "#ecd0ec"))
    with canvas.thing("northern lights", 0, 0):
        for base, phase, colour in (
            (74, 0, "#9af7cf"),
            (140, 2.2, "#f9b8ea"),
            (176, 3.4, "#a6f5e2"),
        ):
            hem = [(x, base + 30 * math.sin(x / 105 + phase) - x / 50) for x in range(0, 1210, 5)]
            for reach in (16, 34, 58):
                tops = [(x, y - reach * (1 + 0.25 * math.sin(x / 11))) for x, y in reversed(hem)]
                canvas.fill(
                    "M" + "L".join(f"{x} {y:.0f}" for x, y in hem + tops) + "z", colour, 0.25
                )
    motifs.stars(canvas, canvas.scatter(70, 0, 4, 1200, 170), "#fffbe0")
    with canvas.thing("moon", 30, 26):
        canvas.fill("M4-17a17 17 0 1 0 12 25A15 15 0 0 1 4-17z", "#fff4c0")


def _far_peaks(canvas: Canvas) -> None:
    for x, y in ((400, 130), (610, 178), (770, 200), (1090, 196), (905, 214), (1190, 204)):
        with canvas.thing("mountain", x, y):
            canvas.fill("M0 0L150 150h-300z", "#bdb8e8")
            canvas.fill("M0 0L150 150H30L8 70l10-24z", "#aca9e0")
            canvas.fill("M0 0l42 42l-20-7l-10 13l-12-14l-16 10l-5-11l-19 7z", "#ebe8fb")


def _slopes(canvas: Canvas) -> None:
    canvas.fill(f"{_RIDGE}V800H0z", canvas.fade(60, 800, "#d5dcf7", "#c2d2f2"))
    canvas.stroke(_RIDGE, SNOW, 5)
    for shadow in (
        "M128 62L100 130l14 40l-40 70L0 300V112l50-18l46-4z",
        "M0 300C120 290 200 372 330 410S520 420 640 440C500 470 380 452 280 420S100 330 0 322z",
        "M0 400C100 420 200 490 330 520S450 560 480 600L400 660H0z",
        "M560 240C660 300 760 340 830 400L900 322Q720 290 560 240z",
    ):
        canvas.fill(shadow, "#adb7e8", 0.55)
    for piste in _PISTES:
        canvas.stroke(piste, "#e3e9fb", 52)
    for piste in _PISTES:
        canvas.stroke(piste, "#c0ccf0", 11)
        canvas.stroke(piste, "#e3e9fb", 8)
    for x, y in ((104, 128), (196, 204), (402, 312), (300, 410)):
        motifs.rock(canvas, x, y, 0.8)
    for gate, (x, y) in enumerate(
        (
            (306, 196),
            (404, 236),
            (500, 290),
            (512, 340),
            (604, 350),
            (700, 384),
            (100, 368),
            (202, 424),
            (398, 476),
        )
    ):
        with canvas.thing("flag", x, y):
            canvas.stroke("M0 0v-20", IRON, 1.2)
            canvas.fill("M0-20l12 4l-12 5z", "#86aef0" if gate % 2 else CORAL)
    landmarks.ski_jump(canvas)
    for x, y in (
        (596, 256),
        (612, 262),
        (690, 278),
        (704, 284),
        (800, 316),
        (490, 222),
        (400, 196),
    ):
        landmarks.fir(canvas, x, y, 0.6)


def _lift(canvas: Canvas) -> None:
    landmarks.pylon(canvas, 602, 134, 104)
    landmarks.pylon(canvas, 798, 203, 96)
    canvas.stroke("M260 99L602 134L798 203L1140 236", "#747eab", 1.8)
    landmarks.station(canvas, 250, 112)
    landmarks.station(canvas, 1152, 284)
    landmarks.cable_car(canvas, 655, 152)
    for x, y in ((450, 118), (548, 128), (850, 208), (950, 218), (1050, 227)):
        landmarks.gondola(canvas, x, y)


def _village(canvas: Canvas) -> None:
    for x in range(816, 1200, 27):
        landmarks.fir(canvas, x, 334 + canvas.rng.randint(-8, 12), 0.62)
    street = "M700 492C780 500 860 496 950 520S1120 500 1220 490M950 520C900 570 1000 590 1220 580"
    canvas.stroke(street, "#e9dff0", 50)
    for x, y in ((900, 392), (1002, 388), (1104, 384)):
        landmarks.chalet(canvas, x, y, 0.62)
    for x, y, scale in ((850, 426, 1.15), (942, 428, 1), (1052, 438, 1.15), (1150, 425, 1.2)):
        landmarks.chalet(canvas, x, y, scale)
    landmarks.clock_tower(canvas, 950, 506)
    for x, y, scale in ((1002, 536, 0.5), (1104, 536, 0.52), (808, 540, 0.6)):
        landmarks.chalet(canvas, x, y, scale)
    for x, y in ((796, 470), (904, 488), (998, 492), (1102, 486), (900, 590)):
        canvas.disc(x, y - 38, 11, "#fff3b8", 0.55)
        motifs.street_lamp(canvas, x, y)
    motifs.bunting(canvas, (904, 452), (934, 440), 3)
    motifs.bunting(canvas, (966, 440), (998, 456), 3)


def _woods(canvas: Canvas) -> None:
    # Firs keep to the edges of the clearings, so that nobody seems to stand on a treetop.
    places = [(6, 440), (30, 436), (78, 446), (102, 458), (124, 462), (2, 490), (100, 492)]
    places += [(198, 500), (100, 596), (200, 594), (298, 590), (2, 590), (304, 556)]
    places += [(x, canvas.rng.randint(534, 550)) for x in range(4, 300, 19)]
    places += [(404, 540), (500, 540), (524, 532), (606, 528), (700, 536), (910, 640), (1196, 560)]
    for x, y in sorted(places, key=lambda place: place[1]):
        landmarks.fir(canvas, x, y, canvas.rng.uniform(0.75, 1.15))
    landmarks.igloo(canvas, 352, 584)


def _lake(canvas: Canvas) -> None:
    with canvas.thing("lake", 0, 0):
        canvas.stroke(_LAKE, "#eef3fd", 16)
        canvas.fill(_LAKE, canvas.fade(550, 800, "#b4e6f0", "#92cdec"))
    glints = repeated("l22-13m-12 14l12-7", canvas.scatter(26, 490, 610, 840, 796))
    canvas.stroke(glints, "#fff", 1.6, 0.45)
    loops = "M470 700C560 640 660 740 600 720S640 600 720 640S840 700 790 716"
    loops += "S700 660 680 760S520 800 500 740"
    canvas.stroke(loops, "#fff", 1.2, 0.7)
    canvas.stroke("M820 780l14-14l-4-14m4 14l18 4M500 622l16 4l8-10m-8 10l4 12", "#7db8e0", 1)


def _cave(canvas: Canvas) -> None:
    roof = "M-10 606C80 590 200 596 290 606S396 650 402 720L412 810"
    with canvas.thing("cave", 0, 0):
        canvas.fill(f"{roof}H-10z", canvas.fade(600, 800, "#8a9fe0", "#a9a6e6"))
        canvas.fill("M0 688Q120 680 220 688T400 688l2 20Q300 716 200 706T0 708z", "#c3dcf6")
        canvas.fill("M0 780Q120 766 220 780T410 772V800H0z", "#c3dcf6")
        for x in range(4, 380, 13):
            top = 602 + max(0, x - 280) ** 2 // 200
            canvas.fill(f"M{x - 5} {top}h10l-5 {canvas.rng.randint(14, 34)}z", "#d8efff")
            canvas.fill(f"M{x - 3} 705h7l-3 {canvas.rng.randint(8, 18)}z", "#c3dcf6")
        canvas.stroke(roof, "#eef3fd", 15)
    for x, y in ((100, 690), (202, 690), (100, 782), (200, 786), (298, 786)):
        with canvas.thing("crystal", x, y):
            canvas.fill("M-3 0l-9-14l1-7l6 4L1-4zM2 0l5-18l6-4l1 7L7 0z", "#f0cdf4")
            canvas.fill("M-3 0l-1-24l4-7l4 7L3 0z", "#c9f6f6")


def _spring(canvas: Canvas) -> None:
    with canvas.thing("hot spring", 0, 0):
        canvas.stroke(_SPRING, "#b9b0cf", 18)
        canvas.fill(_SPRING, canvas.fade(640, 800, "#b4f0dc", "#7fd6cf"))
    rings = ovals(canvas.scatter(16, 950, 670, 1200, 796), 9, 2.5)
    canvas.stroke(rings, "#fff", 1, 0.55)
    for x, y in (
        (936, 664),
        (964, 648),
        (1000, 644),
        (1100, 646),
        (1140, 640),
        (1184, 642),
        (918, 704),
        (914, 750),
        (928, 796),
    ):
        motifs.rock(canvas, x, y, canvas.rng.uniform(0.8, 1.15))
    for x, y in ((1000, 690), (1102, 700), (1006, 780), (1098, 786), (1190, 720), (1050, 640)):
        with canvas.thing("steam", x, y):
            canvas.stroke("M0 0q-8-9 0-18t0-18M9-6q-6-7 0-14t0-12", "#fff", 4, 0.5)
    with canvas.thing("fence", 1020, 622):
        canvas.stroke("".join(f"M{x} 0v-14" for x in range(0, 190, 12)) + "M0-9h190", TIMBER, 2)
