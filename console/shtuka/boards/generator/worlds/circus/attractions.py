"""The big structures of the funfair."""

import math
from itertools import pairwise

from shtuka.boards.generator import motifs
from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.motifs import PASTELS
from shtuka.boards.generator.sketch import Point, oval

CORAL, CREAM, GOLD, LILAC, TEAL = "#f5a09c", "#fffaf0", "#ffdc8a", "#c3aee8", "#96d6d2"

# Where the rails pass, and how many degrees downhill they run there.
_RAILS = (
    (-20, 88, 0), (60, 88, 3), (146, 178, 26), (250, 192, 0), (350, 192, 0), (454, 181, -20),
    (553, 87, -12), (648, 84, 12), (747, 184, 14), (850, 180, -14), (953, 89, -12),
    (1050, 78, 0), (1147, 89, 12), (1220, 125, 30),
)  # fmt: skip
_LOOP = "M340 192C450 192 440 12 350 12S250 192 360 192"


def _rail_points() -> list[Point]:
    points: list[Point] = []
    for (x, y, leaving), (next_x, next_y, arriving) in pairwise(_RAILS):
        run = next_x - x
        second = y + run * 0.4 * math.tan(math.radians(leaving))
        third = next_y - run * 0.4 * math.tan(math.radians(arriving))
        for step in range(20):
            t = step / 20
            height = (1 - t) ** 3 * y + 3 * t * (1 - t) * ((1 - t) * second + t * third)
            points.append((x + run * t, height + t**3 * next_y))
    return points


def roller_coaster(canvas: Canvas) -> None:
    points = _rail_points()
    rails = "M" + "L".join(f"{x:.1f} {y + 1:.1f}" for x, y in points)
    trestles = "".join(f"M{x:.0f} {y:.0f}V250" for x, y in points[::7])
    for (x, y), (next_x, next_y) in pairwise(points[::7]):
        for low in range(250, int(max(y, next_y)) + 28, -28):
            trestles += f"M{x:.0f} {low}L{next_x:.0f} {low - 28}"
    with canvas.thing("roller coaster", 0, 0):
        canvas.stroke(trestles, "#f3c3cf", 1.8, 0.7)
        for track in (_LOOP, rails):
            canvas.stroke(track, "#ec8fa6", 9)
            canvas.stroke(track, "#fff1f0", 4, dashes="6 3")


def striped_roof(canvas: Canvas, peak: Point, half: int, eaves: int, colour: str) -> None:
    x, top = peak
    stripes = 2 * (half // 30) + 5
    width = 2 * half / stripes
    bend = top + (eaves - top) * 0.55
    for stripe in range(stripes):
        left = stripe * width - half
        right = left + width
        canvas.fill(
            f"M{x} {top}Q{x + left * 0.4:.1f} {bend:.1f} {x + left:.1f} {eaves - 18}v18"
            f"a{width / 2:.1f} 9 0 0 0 {width:.1f} 0v-18"
            f"Q{x + right * 0.4:.1f} {bend:.1f} {x} {top}z",
            CREAM if stripe % 2 else colour,
        )
    canvas.stroke(f"M{x - half} {eaves - 2}h{2 * half}", GOLD, 4)
    canvas.stroke(f"M{x} {top}v-17", "#c9a37e", 1.6)
    canvas.fill(f"M{x} {top - 17}l18 5l-18 5z", colour)
    canvas.disc(x, top, 4, GOLD)


def _stands(canvas: Canvas) -> None:
    for tier in range(4):
        y = 436 + 17 * tier
        canvas.stroke(f"M316 {y + 44}Q650 {y - 50} 984 {y + 44}", "#c4b3e6", 10)
        for seat in range(1, 44):
            along = (seat + tier % 2 / 2) / 45
            x, level = 316 + 668 * along, y + 38 - 188 * along * (1 - along)
            canvas.fill(f"M{x - 4:.0f} {level + 3:.0f}v-4a4 4 0 0 1 8 0v4z", PASTELS[seat % 6], 0.7)


def big_top(canvas: Canvas) -> None:
    with canvas.thing("big top", 0, 0):
        canvas.fill("M306 300H994V570Q960 628 650 630T306 570z", "#ddd0f2")
        canvas.box(306, 300, 688, 130, canvas.fade(300, 430, "#b9aee6", "#ddd0f2"))
        _stands(canvas)
        canvas.fill(oval(650, 552, 332, 74), "#e8908f")
        canvas.fill(oval(650, 544, 332, 74), CORAL)
        canvas.stroke(oval(650, 544, 326, 69), CREAM, 8, dashes="24 24")
        canvas.fill(oval(650, 544, 318, 64), "#fdeabb")
        canvas.stroke(oval(650, 544, 230, 42), "#f8d99a", 5)
        canvas.fill("M650 512l30 22l96 2l-76 16l26 24l-76-14l-76 14l26-24l-76-16l96-2z", "#f8d99a")
        for source, target in ((400, 560), (900, 740)):
            canvas.fill(f"M{source} 305L{target - 62} 560q62 24 124 0z", "#fffbe0", 0.33)
        for x in (497, 803):
            canvas.stroke(f"M{x - 4} 305V478M{x + 4} 305V478", CREAM, 2)
            canvas.stroke(f"M{x} 305V478", CREAM, 8, dashes="1.5 7")
            canvas.box(x - 11, 377, 22, 5, GOLD)
    with canvas.thing("curtains", 0, 0):
        for x, side in ((298, 1), (1002, -1)):
            curtain = f"M{x} 300h{42 * side}q0 100 {-28 * side} 160q{14 * side} 50 {12 * side} 112"
            canvas.fill(f"{curtain}H{x}z", CORAL)
            canvas.stroke(f"M{x + 20 * side} 305q0 90 {-13 * side} 155v108", "#fbc7c2", 3)
            canvas.stroke(f"M{x} 461h{14 * side}", GOLD, 5)
    with canvas.thing("roof", 0, 0):
        striped_roof(canvas, (650, 212), 356, 300, CORAL)
        canvas.disc(650, 266, 24, GOLD)
        canvas.fill("M650 247l5 13l14 1l-11 9l4 14l-12-8l-12 8l4-14l-11-9l14-1z", CREAM)


def carousel(canvas: Canvas) -> None:
    with canvas.thing("carousel", 0, 0):
        canvas.fill("M8 486v12a140 20 0 0 0 280 0v-12z", TEAL)
        canvas.fill(oval(148, 486, 140, 20), "#fff0cf")
        canvas.box(112, 400, 72, 78, "#f9d3dc")
        canvas.stroke("M126 424v40M148 424v40M170 424v40", "#eaf6fb", 13)
        canvas.stroke("M14 400v86M98 400v72M198 400v72M282 400v86", GOLD, 4)
        canvas.stroke("M14 400v86M98 400v72M198 400v72M282 400v86", CREAM, 4, dashes="4 6")
        striped_roof(canvas, (148, 328), 142, 398, TEAL)


def dodgem_rink(canvas: Canvas) -> None:
    floor = "M826 652H1210V794H790z"
    with canvas.thing("dodgem rink", 0, 0):
        canvas.stroke(floor, GOLD, 13)
        canvas.stroke(floor, CORAL, 13, dashes="14 14")
        canvas.fill(floor, "#d3e2f3")
        seams = "".join(f"M{x} 652L{x + (x - 1010) // 5} 794" for x in range(866, 1200, 42))
        canvas.stroke(f"{seams}M820 678H1200M812 710H1200M802 748H1200", "#ecf3fb", 1.8)
        canvas.stroke("M900 650v-38M1000 650v-38M1100 650v-38M1197 650v-38", LILAC, 3.4)
        for x in (900, 1000, 1100):
            motifs.bunting(canvas, (x, 612), (x + 100, 612), 6)


def helter_skelter(canvas: Canvas, x: int, y: int) -> None:
    with canvas.thing("helter-skelter", x, y):
        canvas.fill(oval(0, 0, 40, 7), "#5f9f63", 0.2)
        canvas.fill("M-29 0l13-128h32L29 0z", CREAM)
        canvas.stroke("M-17-2l8-124M0-2v-124M17-2l-8-124", CORAL, 6)
        canvas.stroke("M20-116Q8-96-24-90M25-80Q8-58-29-52M29-42Q14-8-38-4", "#9fc4ee", 10)
        canvas.stroke("M20-120Q8-100-24-94M25-84Q8-62-29-56M29-46Q14-12-38-8", "#e2effc", 2.5)
        canvas.fill("M-23-127q18-10 23-30q5 20 23 30z", LILAC)
        canvas.disc(0, -158, 3.5, GOLD)
        canvas.fill("M8 0v-8a6 6 0 0 1 12 0V0z", "#b6a5d6")


def gate(canvas: Canvas, x: int, y: int) -> None:
    with canvas.thing("gate", x, y):
        canvas.stroke("M-34-42a34 32 0 0 1 68 0", CORAL, 13)
        canvas.stroke("M-34-42a34 32 0 0 1 68 0", CREAM, 4, dashes="4 6")
        for side in (-36, 36):
            canvas.box(side - 9, -44, 18, 44, LILAC)
            canvas.fill(f"M{side - 12} -43l12-19l12 19z", GOLD)
            canvas.fill(f"M{side - 4} -18v-12a4 4 0 0 1 8 0v12z", CREAM)
