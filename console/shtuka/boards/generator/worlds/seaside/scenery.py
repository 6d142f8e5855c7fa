"""The seaside from back to front: sky, bay, sea bed, hill, town, beach and road."""

from shtuka.boards.generator import motifs
from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.motifs import PASTELS
from shtuka.boards.generator.sketch import oval, repeated
from shtuka.boards.generator.worlds.seaside import buildings

_HORIZON = 222
_SHORE = (
    "M540 222C600 238 580 280 594 312S626 372 612 412S588 462 600 500S578 570 616 604"
    "S690 630 696 676S760 712 786 750S860 772 900 770S1040 790 1100 778S1170 766 1210 772"
)
_PROMENADE = "M590 304C540 306 506 318 500 356S452 402 428 428S424 520 416 570S408 660 410 700"
_PROMENADE += "S412 770 398 810"
_ROAD = "M-20 394C60 386 120 372 200 376S330 380 355 415S372 500 365 550S310 655 250 675"
_ROAD += "S160 685 125 705S60 765-20 788"


def paint_scenery(canvas: Canvas) -> None:
    for paint in (_sky, _bay, _sea_bed, _sand, _hill, _town, _square, _park, _road, _seafront):
        paint(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.box(0, 0, 1200, 230, canvas.fade(0, 230, "#a5d8f7", "#eef8fb"))
    with canvas.thing("sun", 1180, 16):
        canvas.disc(0, 0, 88, "#fff", 0.22)
        canvas.disc(0, 0, 64, "#fffbe0", 0.45)
        canvas.disc(0, 0, 44, "#ffee96")
    with canvas.thing("rainbow", 770, 250):
        for band, colour in enumerate(("#f9a9b0", "#fdcb9a", "#fdf0a4", "#b4e6b4", "#bdb6f0")):
            radius = 205 - 9 * band
            canvas.stroke(f"M{-radius} 0a{radius} {radius} 0 0 1 {2 * radius} 0", colour, 9, 0.6)
    for x, y, scale in (
        (20, 34, 0.7), (300, 30, 0.6), (250, 96, 1.2), (410, 104, 1.1), (512, 48, 0.7),
        (596, 124, 1.2), (706, 34, 0.6), (790, 112, 1), (880, 32, 0.7), (985, 116, 1.25),
        (1100, 60, 0.7), (585, 205, 1), (960, 212, 0.9), (700, 186, 0.55),
    ):  # fmt: skip
        motifs.cloud(canvas, x, y, scale)
    with canvas.thing("island", 850, _HORIZON):
        canvas.fill("M-190 1q30-22 58-12q26-26 62-6q20 2 40 18z", "#c3d6ec")
        canvas.fill("M130 1q40-34 80-20q40-24 80-8q30-10 60 0v28z", "#c3d6ec")


def _bay(canvas: Canvas) -> None:
    canvas.box(400, _HORIZON, 800, 580, canvas.fade(_HORIZON, 620, "#b5e5f5", "#86d0ec"))
    for y in (268, 352, 436, 540):
        swell = "q60-16 120 0t120 0" * 3
        canvas.fill(f"M{480 + y % 50} {y}{swell}v22q-180 20-360 0t-360 0z", "#fff", 0.13)
    ripples = "".join(
        f"M{x} {y}" + f"q{y / 130:.1f} {y / 170:.1f} {y / 65:.1f} 0" * 2
        for x, y in canvas.scatter(170, 600, 232, 1195, 596)
    )
    canvas.stroke(ripples, "#fff", 1.1, 0.65)
    for x, y in ((708, 232), (902, 238), (1092, 230)):
        with canvas.thing("sailing boat", x, y):
            canvas.fill("M0-3v-15l9 15zM-2-3v-11l-6 11z", "#fff")
            canvas.fill("M-9-2h19l-3 4h-13z", "#e9b0a8")
    for x, y in ((796, 322), (1004, 388), (905, 408), (1118, 432), (1002, 590)):
        with canvas.thing("buoy", x, y):
            canvas.fill(oval(0, 0, 9, 2.5), "#fff", 0.7)
            canvas.fill("M-5 0l3-13h4l3 13z", "#f2948e")
            canvas.fill("M-4-4l1-4h6l1 4z", "#fff")
    canvas.fill(oval(1165, 296, 78, 13), "#fff", 0.6)
    canvas.fill("M1094 294l14-24l20-12h72v42q-60 8-106-6z", "#c0c3d6")
    canvas.fill("M1108 270q16-22 50-20t42 2v20q-20 8-40 2t-52-4z", "#b4dd96")
    buildings.house(canvas, 1170, 266, 28, 20)
    buildings.lighthouse(canvas, 1150, 266)
    for x, y, scale in ((1102, 300, 0.9), (1140, 304, 0.7), (1186, 306, 1.1)):
        motifs.rock(canvas, x, y, scale)


def _sea_bed(canvas: Canvas) -> None:
    canvas.box(560, 600, 640, 200, canvas.fade(600, 790, "#88d1ec", "#6aa6de"))
    canvas.stroke("M768 604" + "q12 9 24 0" * 18, "#e6f8fd", 2.6, 0.85)
    for x in (850, 950, 1060, 1160):
        canvas.fill(f"M{x} 612h22l-26 170h-52z", "#fff", 0.09)
    with canvas.thing("wreck", 1090, 782):
        canvas.fill("M-82-52q70 30 150 8l-10 46h-112q-22-20-28-54z", "#6f9bcd")
        canvas.stroke(
            "M0-36l14-66M-12-84l42 10M-68-36q62 24 130 6M-60-20q56 18 118 6", "#6590c4", 3
        )
    for x, y in ((812, 690), (898, 716), (1010, 700), (1102, 622)):
        with canvas.thing("bubble", x, y):
            canvas.stroke(oval(0, 0, 3) + oval(5, 10, 2) + oval(-1, 18, 1.4), "#fff", 0.9, 0.7)
    for x, y in ((985, 706), (1130, 700), (866, 714)):
        with canvas.thing("fish", x, y):
            for u, v in ((0, 0), (13, -5), (16, 5), (28, 0)):
                canvas.fill(f"M{u} {v}q4-4 8 0l3-2v4l-3-2q-4 4-8 0z", "#c4e8f8", 0.8)
    for x, height in ((802, 3), (890, 3), (902, 4), (992, 3), (1004, 5), (1186, 4), (1196, 3)):
        with canvas.thing("seaweed", x, 788):
            canvas.stroke("M0 0" + "q-6-5 0-9t0-9" * height, "#7fd0b8", 3.6, 0.9)


def _sand(canvas: Canvas) -> None:
    dry_shore = _SHORE[: _SHORE.index("S860")]
    canvas.stroke(dry_shore, "#c9f1f2", 52, 0.4)
    canvas.stroke(dry_shore, "#d9f6f3", 28, 0.6)
    canvas.stroke(dry_shore, "#fff", 13)
    canvas.fill(f"{_SHORE}V800H300V222z", "#fdebbd")
    canvas.stroke(_SHORE, "#f2d9a4", 6)
    grains = canvas.scatter(120, 420, 330, 590, 798) + canvas.scatter(40, 590, 690, 700, 798)
    canvas.stroke(repeated("h1", grains), "#e8cc92", 1.5)
    for x, colour in ((884, "#f7a8b8"), (1030, "#fbc19b"), (1112, "#d6b3ec"), (1164, "#f7a8b8")):
        with canvas.thing("coral", x, 794):
            canvas.stroke("M0 0v-22M0-6q-10-2-9-13M0-10q9-1 9-14M-8-12l-6-3M8-17l6-2", colour, 3.4)
    for x, y in ((566, 508), (602, 786), (668, 790), (782, 784), (512, 706), (1142, 792)):
        canvas.fill(oval(x, y, 3.4, 2.2) + oval(x + 6, y + 2, 2, 1.4), "#e6c9a8")


def _hill(canvas: Canvas) -> None:
    canvas.fill("M150 120Q250 70 330 104T480 150T600 224H150z", "#c6e2cf")
    ridge = "M0 84C80 76 150 88 220 98S360 116 440 150S530 196 566 232Q598 268 590 304"
    inland = _PROMENADE[_PROMENADE.index("C") :]
    canvas.fill("M540 214q66 14 70 76l-8 20h-44z", "#c9c6d4")
    canvas.fill(f"{ridge}{inland}H0z", canvas.fade(80, 800, "#cdeaa6", "#b9e29c"))
    for outline, colour in (
        ("M0 108Q60 100 120 108L96 160H0z", "#f3e9a6"),
        ("M128 109Q190 112 236 120L226 166H104z", "#b4dd96"),
        ("M244 121Q310 128 368 144L356 172H234z", "#dfd0ee"),
    ):
        canvas.fill(outline, colour)
    furrows = "".join(f"M{x} {110 + max(0, x - 130) // 8}l-14 46" for x in range(16, 360, 13))
    canvas.stroke(furrows, "#fff", 1.4, 0.3)
    buildings.windmill(canvas, 150, 100)
    for x, y, scale in ((96, 96, 0.6), (204, 104, 0.65), (222, 108, 0.5), (300, 120, 0.5)):
        motifs.tree(canvas, x, y, scale)
    canvas.fill("M0 188H396Q420 250 384 300H0z", "#a3d193")
    buildings.viaduct(canvas, 184, 400)
    buildings.train(canvas, 104, 183)
    motifs.grass(canvas, canvas.scatter(40, 400, 200, 560, 296))
    motifs.flowers(canvas, canvas.scatter(22, 410, 196, 500, 330))
    motifs.fence(canvas, 424, 298, 9, 0.04)
    for x, y, scale in ((504, 218, 0.8), (440, 214, 0.6), (462, 208, 0.5)):
        motifs.cypress(canvas, x, y, scale)


def _town(canvas: Canvas) -> None:
    left = -8
    while left < 380:
        width = canvas.rng.randint(26, 36)
        buildings.house(canvas, left, 300, width, canvas.rng.randint(40, 58))
        left += width + canvas.rng.randint(0, 5)
    canvas.box(0, 300, 400, 56, "#eee6da")
    for left, width, height in ((84, 34, 84), (180, 36, 92), (284, 32, 78)):
        buildings.house(canvas, left, 352, width, height)
    for left, ground, width, roof in (
        (2, 360, 88, 278), (116, 352, 76, 294), (208, 352, 84, 282), (312, 364, 80, 295),
    ):  # fmt: skip
        buildings.house(canvas, left, ground, width, ground - roof, terrace=True)
    motifs.tree(canvas, 404, 352, 1.15)
    motifs.cypress(canvas, 396, 384, 0.9)


def _square(canvas: Canvas) -> None:
    canvas.fill("M0 390H340V470Q330 512 250 510T110 514T0 508z", "#f3e7d8")
    cobbles = repeated("h5", canvas.scatter(130, 0, 412, 310, 502))
    canvas.stroke(cobbles, "#e4d3c0", 3)
    buildings.fountain(canvas, 150, 488)


def _park(canvas: Canvas) -> None:
    canvas.fill("M0 560Q90 520 190 556T330 540V640H0z", "#c9eaa8")
    canvas.fill("M90 800Q170 730 270 742T404 720V800z", "#aad993")
    canvas.stroke("M150 508C140 540 90 540 100 590S170 620 190 660", "#f3e7d8", 13)
    motifs.grass(canvas, canvas.scatter(110, 0, 520, 400, 798))
    motifs.flowers(canvas, canvas.scatter(70, 0, 520, 400, 798))
    with canvas.thing("pond", 44, 668):
        pond = "M-50-26C-20-44 40-36 56-14S40 26 6 32S-40 44-50 36z"
        canvas.stroke(pond, "#e6f0c8", 7)
        canvas.fill(pond, "#9fdcf0")
        canvas.fill(oval(-22, 24, 7, 3) + oval(-4, 21, 5, 2.2), "#8fcf9a")
        canvas.stroke("M52 8v-16M56 6l2-18M48 12l-2-14", "#86bd84", 1.3)


def _road(canvas: Canvas) -> None:
    canvas.stroke(_ROAD, "#fbf6ec", 54)
    canvas.stroke(_ROAD, "#d2cfde", 44)
    canvas.stroke(_ROAD, "#fff", 2, dashes="12 11")
    canvas.stroke("M343 503h48", "#fff", 16, 0.9, dashes="5 4")
    for x, y, colour in ((96, 446, PASTELS[0]), (212, 444, PASTELS[2]), (306, 468, PASTELS[3])):
        buildings.stall(canvas, x, y, colour)
    motifs.bunting(canvas, (0, 410), (80, 408), 8)
    motifs.bunting(canvas, (112, 408), (196, 406), 8)
    motifs.bunting(canvas, (228, 406), (292, 430), 6)
    for x, y, scale in (
        (12, 538, 0.8), (100, 540, 1), (196, 548, 1.1), (304, 552, 1.15), (118, 640, 0.95),
        (204, 636, 0.9), (14, 742, 0.8), (384, 640, 0.8), (196, 756, 1), (204, 790, 0.7),
        (96, 800, 0.95),
    ):  # fmt: skip
        motifs.tree(canvas, x, y, scale)
    buildings.tent(canvas, 300, 716, PASTELS[5])
    motifs.fence(canvas, 222, 796, 10)


def _seafront(canvas: Canvas) -> None:
    canvas.stroke(_PROMENADE, "#e3d3bd", 10)
    canvas.stroke(_PROMENADE, "#fbf6ec", 7, dashes="11 1")
    for hut, x in enumerate((478, 504, 530)):
        buildings.beach_hut(canvas, x, 428 - hut, PASTELS[(0, 2, 3)[hut]])
    for x, y, colour in ((520, 596, PASTELS[3]), (448, 700, PASTELS[0]), (630, 712, PASTELS[4])):
        with canvas.thing("towel", x, y):
            canvas.fill("M0 0l34-4l10 13l-35 5z", colour)
            canvas.stroke("M7 0l8 12M29-2l8 11", "#fff", 2, 0.8)
    for x, y, scale in ((404, 440, 0.9), (418, 540, 0.85), (500, 530, 0.85), (412, 716, 1.1)):
        motifs.palm(canvas, x, y, scale)
    motifs.palm(canvas, 502, 780, 0.95)
    buildings.sandcastle(canvas, 550, 688)
    buildings.pier(canvas, 584, 1112, 460)
    for x in (600, 700, 800, 900):
        motifs.street_lamp(canvas, x, 462)
        if x < 900:
            motifs.bunting(canvas, (x, 424), (x + 100, 424), 7)
    buildings.big_wheel(canvas, 1052, 480)
    motifs.rock(canvas, 598, 314, 0.9)
    motifs.rock(canvas, 704, 706, 0.8)
