"""Space from back to front: sky, planets, the asteroid belt, the station and the moon."""

from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.sketch import oval, repeated
from shtuka.boards.generator.worlds.space.station import (
    CORAL,
    GLASS,
    HULL,
    TRIM,
    paint_station,
    porthole,
)

_COMPASS = ((1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7))


def paint_scenery(canvas: Canvas) -> None:
    for paint in (_sky, _planets, _asteroid_belt, paint_station, _moon, _moon_base, _launch_pad):
        paint(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.box(0, 0, 1200, 800, canvas.fade(0, 800, "#cfd3f7", "#d8e4fb"))
    for width in (190, 120, 56):
        canvas.stroke("M-40 440C200 400 380 380 480 160S800 0 1240 90", "#f6e4fa", width, 0.28)
    dust = repeated("h.1", canvas.scatter(420, 0, 0, 1200, 800))
    canvas.stroke(dust, "#fff", 2, 0.9)
    for x, y in canvas.scatter(130, 0, 0, 1200, 800):
        with canvas.thing("star", x, y, canvas.rng.uniform(0.5, 1.1)):
            canvas.fill(
                "M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7z", canvas.rng.choice(("#fff", "#fff6c4"))
            )


def _planets(canvas: Canvas) -> None:
    canvas.disc(12, 24, 56, "#fff", 0.35)
    with canvas.thing("Earth", 12, 24):
        canvas.disc(0, 0, 48, "#a6d6f5")
        canvas.fill(
            "M-34-30q14-14 26-10q6 10-6 16t-8 16q16 0 16 14t-12 30q-8-16-8-30q-16-14-8-36z",
            "#b9e4ac",
        )
        canvas.fill("M16-40q22 8 29 30q-12-4-10 10t-12 26q-4-18-12-24t4-18q-8-12 1-24z", "#b9e4ac")
    _ringed_planet(canvas, 1000, 112, 0.95, "#fbd3b0", "#f6b9a0")
    _ringed_planet(canvas, 1196, 812, 1.6, "#f7c9df", "#eeb0d0")
    for x, y, radius, colour in (
        (104, 396, 17, "#f7bfae"),
        (498, 96, 11, "#b4e4d6"),
        (1102, 104, 13, "#fbe6a6"),
    ):
        with canvas.thing("planet", x, y, radius / 10):
            canvas.disc(0, 0, 10, colour)
            canvas.fill(oval(-3, -3, 3) + oval(4, 3, 2), "#fff", 0.45)


def _ringed_planet(canvas: Canvas, x: int, y: int, scale: float, colour: str, band: str) -> None:
    with canvas.thing("planet", x, y, scale):
        canvas.stroke("M-60 20A63 15-18 0 1 60-20", "#fff6dc", 8)
        canvas.disc(0, 0, 36, colour)
        canvas.fill("M-35-8Q0-8 25-26l6 8Q0 2-36 1zM-22 28Q10 28 34 12l-5 9Q8 34-12 34z", band)
        canvas.stroke("M-60 20A63 15-18 0 0 60-20", "#fff6dc", 8)
        canvas.stroke("M-60 20A63 15-18 0 0 60-20", band, 1.4)


def _asteroid_belt(canvas: Canvas) -> None:
    for width in (170, 100):
        canvas.stroke("M760 820Q880 590 1240 520", "#f3ecf6", width, 0.35)
    for step in range(96):
        along = step / 95
        x = 760 + 240 * along + 240 * along**2 + canvas.rng.near_zero(26)
        y = 820 - 460 * along + 160 * along**2 + canvas.rng.near_zero(34)
        with canvas.thing("asteroid", x, y, canvas.rng.choice((0.25, 0.3, 0.45, 0.7, 1.1))):
            reaches = [canvas.rng.uniform(10, 15) for _ in range(8)]
            corners = "L".join(
                f"{reach * across:.0f} {reach * down:.0f}"
                for reach, (across, down) in zip(reaches, _COMPASS, strict=True)
            )
            canvas.fill(f"M{corners}z", canvas.rng.choice(("#c3bad6", "#d3c4cc", "#b9b9d8")))
            canvas.fill(oval(-3, -3, 3.4) + oval(5, 4, 2), "#fff", 0.35)


def _moon(canvas: Canvas) -> None:
    canvas.disc(120, 1400, 946, "#fff", 0.3)
    with canvas.thing("moon", 120, 600):
        canvas.fill("M-120-110l30-42l26 18l30-26l44 36l50-20l40 28l60-8l40 40z", "#c9c3dc")
        canvas.disc(0, 800, 930, "#e9e0cf")
        canvas.disc(-14, 806, 924, "#f7f1df")
    canvas.fill(
        "M0 640q90-40 170 10t40 100t-210 30zM380 640q90-30 160 20t-30 70t-130-90z", "#efe7d5"
    )
    track = "M-10 590C150 560 300 590 400 650S520 790 700 796"
    canvas.stroke(track, "#e4d9c4", 30, dashes="3 4")
    canvas.stroke(track, "#f1e9d6", 18)
    for x, y, scale in (
        (96, 512, 0.8), (206, 508, 0.6), (390, 574, 0.8), (104, 700, 1.2), (304, 716, 0.9),
        (506, 616, 0.8), (398, 782, 1.3), (604, 700, 1), (700, 730, 0.7), (196, 790, 1),
        (10, 620, 0.8), (22, 712, 0.5), (500, 720, 0.55), (786, 790, 0.5), (290, 524, 0.5),
    ):  # fmt: skip
        with canvas.thing("crater", x, y, scale):
            canvas.fill(oval(0, 2, 31, 13), "#e4dac6")
            canvas.fill(oval(0, 0, 28, 11), "#fffbf0")
            canvas.fill(oval(0, 0, 22, 8), "#d5cabb")
            canvas.fill(oval(2, 2.5, 18, 5.5), "#e6ddcc")
    pebbles = canvas.scatter(70, 0, 540, 420, 798) + canvas.scatter(40, 420, 670, 660, 798)
    canvas.stroke(repeated("h2", pebbles), "#dbd0bd", 2.2)
    with canvas.thing("lift", 594, 626):
        canvas.fill("M-27 0a27 30 0 0 1 54 0q-27 8-54 0z", HULL)
        canvas.fill("M-9 3v-12a9 9 0 0 1 18 0V3z", TRIM)


def _moon_base(canvas: Canvas) -> None:
    with canvas.thing("moon base", 200, 634):
        canvas.fill(oval(0, 2, 60, 9), "#dbd0bd")
        canvas.stroke("M0-50v-24M-7-82q-5 6 0 12M7-82q5 6 0 12", TRIM, 2)
        canvas.disc(0, -76, 3.4, CORAL)
        canvas.fill("M-48 0a48 54 0 0 1 96 0z", GLASS)
        canvas.stroke("M-22 0Q-22-40 0-54Q22-40 22 0M-44-20h88M-32-39h64", HULL, 1.8)
        canvas.box(-52, -7, 104, 9, HULL)
        canvas.fill("M-14 4v-14a14 14 0 0 1 28 0V4z", HULL)
        canvas.fill("M-8 4v-13a8 8 0 0 1 16 0V4z", CORAL)


def _launch_pad(canvas: Canvas) -> None:
    with canvas.thing("rocket", 402, 516):
        canvas.fill("M-40 0h80l8 16h-96z", "#c9cde4")
        canvas.stroke("M26 0v-84h12V0M26 0l12-14l-12-14l12-14l-12-14l12-14l-12-14M26-60H8", TRIM, 2)
        canvas.fill("M-16-40Q-36-24-32 0l18-12h20L24 0Q28-24 8-40z", CORAL)
        canvas.fill("M-17-8C-26-50-22-80-4-102C14-80 18-50 9-8z", HULL)
        canvas.fill("M-17-79Q-13-91-4-102Q5-91 9-79z", CORAL)
        porthole(canvas, -4, -58, 7)
