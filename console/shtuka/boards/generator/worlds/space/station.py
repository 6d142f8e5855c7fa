"""The station, cut away: a hub of four decks, a weightless module and a greenhouse."""

import math

from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.motifs import PASTELS
from shtuka.boards.generator.sketch import oval

HULL, TRIM, CORAL, GLASS = "#fdfdff", "#aab3d6", "#f5a79c", "#b5d6f5"
_HUB_RADIUS = 212


def paint_station(canvas: Canvas) -> None:
    _solar_wings(canvas)
    _tube(canvas, "M594 470V640", 26)
    _tube(canvas, "M380 252H520", 78)
    _tube(canvas, "M880 356H1020", 78)
    _tube(canvas, "M840 440L905 505H985", 22)
    _hub(canvas)
    for x in (548, 808):
        with canvas.thing("console", x, 186):
            _console(canvas)
    _weightless_module(canvas)
    _greenhouse(canvas)
    with canvas.thing("airlock", 1000, 505):
        canvas.disc(0, 0, 24, TRIM)
        canvas.disc(0, 0, 21, HULL)
        porthole(canvas, 0, 0, 11)


def porthole(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.disc(x, y, radius + 2.5, TRIM)
    canvas.disc(x, y, radius, GLASS)
    canvas.stroke(f"M{x - radius / 2:g} {y}l{radius / 2:g} {-radius / 2:g}", HULL, 1.5)


def _vent(canvas: Canvas, x: float, y: float) -> None:
    """Not a porthole, which a figure that floats past would seem to look in at."""
    canvas.box(x - 12, y - 8, 24, 16, HULL)
    canvas.stroke("".join(f"M{x - 8} {y + down}h16" for down in (-4, 0, 4)), TRIM, 1.6)


def _tube(canvas: Canvas, path: str, width: int) -> None:
    canvas.stroke(path, TRIM, width + 16)
    canvas.stroke(path, HULL, width + 11)
    canvas.stroke(path, CORAL, width + 16, dashes="5 24")
    canvas.stroke(path, "#e3f5fa", width)
    canvas.stroke(path, "#cfe8f3", width, dashes="5 24")


def _solar_wings(canvas: Canvas) -> None:
    with canvas.thing("solar panel", 50, 250):
        canvas.stroke("M-36-5H150M-36 5H150M94-5l8 10l8-10l8 10l8-10l8 10", HULL, 2.6)
        for left in (-40, 4, 48):
            for top in (-56, 10):
                canvas.fill(f"M{left + 6} {top}h38l-6 46h-38z", "#9db8ee")
                rungs = "".join(
                    f"M{left + 6 - down / 8:g} {top + down}h38" for down in (11, 23, 35)
                )
                canvas.stroke(f"{rungs}M{left + 25} {top}l-6 46", "#e4edfd", 1)
    with canvas.thing("dish", 806, 112):
        canvas.stroke("M-6 12L8-14L24-38", HULL, 3)
        canvas.fill("M-8-40L36-12Q0 4-8-40z", HULL)
        canvas.disc(24, -38, 3.5, CORAL)


def _shell(canvas: Canvas, radius: int, inside: str) -> None:
    canvas.disc(0, 0, radius + 15, TRIM)
    canvas.disc(0, 0, radius + 12, HULL)
    canvas.stroke(oval(0, 0, radius + 7), CORAL, 4, dashes="22 14 3 14")
    canvas.disc(0, 0, radius + 2, TRIM)
    canvas.disc(0, 0, radius, inside)


def _deck(canvas: Canvas, top: int, bottom: int, colour: str) -> None:
    """The slice of the hub between two heights."""
    upper, lower = (round(math.sqrt(_HUB_RADIUS**2 - y**2), 1) for y in (top, bottom))
    arc = f"A{_HUB_RADIUS} {_HUB_RADIUS} 0 0 1"
    canvas.fill(
        f"M{-upper} {top}H{upper}{arc} {lower} {bottom}H{-lower}{arc} {-upper} {top}z", colour
    )


def _hub(canvas: Canvas) -> None:
    with canvas.thing("station", 700, 300):
        _shell(canvas, _HUB_RADIUS, "#dff1fb")
        for top, bottom, wall, floor in (
            (-211, -104, "#dff1fb", "#bcd8ee"),
            (-104, -4, "#fff4d2", "#f5dca6"),
            (-4, 96, "#fde3e4", "#f3c3c8"),
            (96, 192, "#dcf3ea", "#b6dfd0"),
        ):
            _deck(canvas, top, bottom, wall)
            _deck(canvas, bottom - 18, bottom, floor)
            _deck(canvas, bottom - 1, bottom + 4, TRIM)
        _deck(canvas, 194, 211, "#d3d8ec")
        canvas.stroke("M-92-180q92-40 184 0v24h-184zM-30-196v40M30-196v40", HULL, 3)
        for x, y in ((-100, -70), (0, -74), (100, -70), (-190, 22), (0, 26), (190, 22)):
            _vent(canvas, x, y)
        for x, top in ((-100, -2), (100, -2), (0, 98)):
            rungs = "".join(f"M{x - 6} {top + down}h12" for down in range(8, 82, 9))
            canvas.stroke(f"M{x - 6} {top}v84M{x + 6} {top}v84{rungs}", TRIM, 1.6)
        for x in (-150, -50, 50, 150):
            canvas.fill(f"M{x - 8} -100h16l26 76h-68z", HULL, 0.5)
            canvas.fill(f"M{x - 9} -100a9 6 0 0 0 18 0z", "#ffd36e")
        for side in (-1, 1):
            pipe = f"M{170 * side} 110H{130 * side}v18H{112 * side}v42"
            canvas.stroke(pipe, "#9fd0bf", 7)
            canvas.stroke(pipe, HULL, 9, dashes="2 17")
            canvas.disc(130 * side, 112, 8, HULL)
            canvas.stroke(f"M{130 * side} 112l4-4", CORAL, 1.6)


def _console(canvas: Canvas) -> None:
    canvas.fill("M0 0l5-26h34l5 26z", "#b9c4e6")
    canvas.stroke("M9-17h6l3-5l4 9l3-4h9", HULL, 1.4)
    for button, colour in enumerate(PASTELS[:5]):
        canvas.disc(8 + 7 * button, -6, 2.3, colour)


def _weightless_module(canvas: Canvas) -> None:
    with canvas.thing("module", 300, 200):
        _shell(canvas, 116, "#f6e6f8")
        seams = (
            oval(0, 0, 116, 45) + oval(0, 0, 45, 116) + oval(0, 0, 88, 116) + oval(0, 0, 116, 88)
        )
        canvas.stroke(seams, "#e8d0ef", 1.6)
        _vent(canvas, 0, 0)
        for x, y in ((0, -100), (-100, 0), (100, 0), (0, 100)):
            canvas.stroke(oval(x, y, 6), "#ffd36e", 2.6)


def _greenhouse(canvas: Canvas) -> None:
    with canvas.thing("greenhouse", 1100, 300):
        _shell(canvas, 118, "#eefadf")
        canvas.stroke(oval(0, 0, 50, 118) + oval(0, 0, 94, 118) + "M-96-68h192", HULL, 2.4)
        canvas.fill("M-88 78H88A118 118 0 0 1-88 78z", "#dcc5a6")
        canvas.fill("M-117-14h234v12h-234zM-92 73h184l-9 10h-166z", "#bfe39f")
        canvas.box(-118, -4, 236, 5, TRIM)
        for x, y in ((0, -12), (0, 76), (-104, -12), (-106, 50)):
            canvas.stroke(f"M{x} {y}v-46", "#a3d48f", 2)
            for up in (8, 22, 36):
                canvas.fill(f"M{x} {y - up}q-10 0-10-9q9 0 10 9q1-12 10-12q0 10-10 12z", "#a3d48f")
            canvas.disc(x, y - 48, 4, CORAL)
