"""What people have built at the seaside."""

import math

from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.motifs import PASTELS
from shtuka.boards.generator.sketch import oval

_WALLS = ("#fde3c8", "#fbd0cc", "#fff3c9", "#d6e6f7", "#e6d9f3", "#fffaf0", "#d3eedd")
_ROOFS = ("#ee9f8a", "#e8ae86", "#e3929a", "#9db7da")
_GLASS, _WHITE, _CORAL, _TIMBER = "#a9cde8", "#fffdf8", "#f2948e", "#c9a37e"


def house(
    canvas: Canvas, left: int, ground: int, width: int, height: int, *, terrace: bool = False
) -> None:
    """With `terrace`, its roof is flat enough to stand on."""
    wall, roof = canvas.rng.choice(_WALLS), canvas.rng.choice(_ROOFS)
    with canvas.thing("terrace" if terrace else "house", left, ground):
        canvas.box(0, -height, width, height, wall)
        canvas.fill(f"M{width - 5} 0v{-height}h5V0z", "#8a6f8f", 0.13)
        if terrace:
            canvas.fill(f"M-3 {10 - height}l6-14h{width - 6}l6 14z", roof)
            tiles = "q3 4 6 0" * (width // 6)
            canvas.stroke(f"M{width % 6 / 2} {4 - height}{tiles}", _WHITE, 0.8, 0.5)
        else:
            canvas.box(width - 11, -height - width * 0.42, 5, width * 0.42, "#d9b3a3")
            canvas.fill(f"M-3 {1 - height}L{width / 2} {-height - width * 0.5}L{width + 3} "
                        f"{1 - height}z", roof)  # fmt: skip
        _front(canvas, width, height - (11 if terrace else 0), roof)


def _front(canvas: Canvas, width: int, height: int, door_colour: str) -> None:
    bays = max(1, (width - 4) // 14)
    door = canvas.rng.randint(0, bays - 1)
    windows = ""
    for bay in range(bays):
        x = round((width - 4) * (bay + 0.5) / bays, 1)
        for storey in range(max(1, height // 19)):
            if (bay, storey) == (door, 0):
                canvas.fill(f"M{x - 4:g} 0v-10a4 4 0 0 1 8 0V0z", door_colour)
            else:
                windows += f"M{x - 3:g} {-15 - 18 * storey}h6v9h-6z"
    if windows:
        canvas.stroke(windows, _WHITE, 2)
        canvas.fill(windows, _GLASS)


def viaduct(canvas: Canvas, deck: int, length: int) -> None:
    with canvas.thing("viaduct", 0, deck):
        arches = "h-7v-32a16.5 16.5 0 0 0-33 0v32" * (length // 40)
        canvas.fill(f"M0 0H{length}v62{arches}z", "#ecd9c0")
        canvas.stroke(f"M0 9H{length}", "#dcc3a5", 2.5, dashes="7 3")
        canvas.box(0, -1, length, 6, "#d8bb9c")
        canvas.stroke(f"M0 0H{length}", "#9b9bb3", 1.8)
    with canvas.thing("tunnel", length, deck + 4):
        canvas.fill("M-20 0Q-26-48 8-46Q44-40 56-2Q20 8-20 0z", "#b4dd96")
        canvas.fill("M-14 0v-22a16 18 0 0 1 32 0V0z", "#ecd9c0")
        canvas.fill("M-10 0v-21a11 13 0 0 1 22 0V0z", "#9d96b0")


def windmill(canvas: Canvas, x: int, y: int) -> None:
    with canvas.thing("windmill", x, y):
        canvas.fill("M-19 0l7-52h24l7 52z", _WHITE)
        canvas.fill("M8 0l-2-52h6l7 52z", "#eadfdc")
        canvas.fill("M-15-51a15 16 0 0 1 30 0z", _CORAL)
        canvas.fill("M-5 0v-10a5 5 0 0 1 10 0V0z", _TIMBER)
        for turn in range(4):
            cos, sin = math.cos(0.6 + turn * math.pi / 2), math.sin(0.6 + turn * math.pi / 2)
            corners = [(10, 0), (42, 0), (42, 11), (10, 8)]
            sail = "L".join(
                f"{u * cos - v * sin:.1f} {u * sin + v * cos - 54:.1f}" for u, v in corners
            )
            canvas.fill(f"M{sail}z", "#ffe6ae")
            canvas.stroke(f"M0-54l{43 * cos:.1f} {43 * sin:.1f}", _TIMBER, 1.8)
        canvas.disc(0, -54, 3, _TIMBER)


def lighthouse(canvas: Canvas, x: int, y: int) -> None:
    with canvas.thing("lighthouse", x, y):
        canvas.fill("M0-127L-190-160v62zM0-127L70-139v24z", "#fff6b8", 0.5)
        canvas.fill("M-22 0l9-114h26l9 114z", _WHITE)
        for low in (14, 52, 90):
            wide, narrow = 22 - low * 9 / 114, 22 - (low + 19) * 9 / 114
            canvas.fill(
                f"M{-wide:.1f} {-low}H{wide:.1f}L{narrow:.1f} {-low - 19}H{-narrow:.1f}z", _CORAL
            )
        canvas.fill("M11 0l-4-114h6l9 114z", "#8a6f8f", 0.12)
        canvas.box(-10, -137, 20, 22, "#ffe58a")
        canvas.stroke("M-10-137v22M10-137v22M-18-122h36M-18-122v7M18-122v7", "#96a0bb", 1.4)
        canvas.box(-19, -116, 38, 4, "#96a0bb")
        canvas.fill("M-14-136q4-12 14-15q10 3 14 15z", _CORAL)
        canvas.fill("M-4 0v-8a4 4 0 0 1 8 0V0zM-2.5-46h5v8h-5zM-2.5-84h5v8h-5z", "#96b4d6")


def pier(canvas: Canvas, left: int, right: int, top: int) -> None:
    with canvas.thing("pier", left, top):
        length = right - left
        posts = range(30, length, 38)
        canvas.fill(f"M20 30H{length + 4}v20H20z", "#4fa5cf", 0.22)
        canvas.stroke("".join(f"M{x} 30l38 16m0-16l-38 16" for x in posts[:-1]), _TIMBER, 1.5)
        canvas.stroke("".join(f"M{x} 28v22" for x in posts), "#bb9370", 4.5)
        canvas.stroke("".join(f"M{x - 7} 51q7 4 14 0" for x in posts), "#fff", 1.4, 0.8)
        canvas.fill(f"M6 0H{length - 6}l6 27H0z", "#f0d3a8")
        canvas.stroke("".join(f"M{x + 3} 1l-2 25" for x in range(8, length - 8, 9)), "#e0bd8f", 0.8)
        canvas.box(0, 27, length, 5, _TIMBER)
        railing = "".join(f"M{x} 0v-12" for x in range(8, length - 4, 13))
        canvas.stroke(f"{railing}M8-12H{length - 8}", _WHITE, 1.5)


def big_wheel(canvas: Canvas, x: int, y: int) -> None:
    hub, radius = -60, 46
    rim = [
        (radius * math.cos(car * math.tau / 10), hub + radius * math.sin(car * math.tau / 10))
        for car in range(10)
    ]
    with canvas.thing("big wheel", x, y):
        canvas.stroke("".join(f"M0 {hub}L{u:.1f} {v:.1f}" for u, v in rim), _WHITE, 1.3)
        canvas.stroke(oval(0, hub, radius) + oval(0, hub, 28), _WHITE, 2.6)
        canvas.stroke(f"M-22 0L0 {hub}L22 0M-14-22h28", "#b79ddb", 3.6)
        canvas.disc(0, hub, 6, "#ffd98a")
        for car, (u, v) in enumerate(rim):
            cabin = f"M{u - 7:.1f} {v + 3:.1f}h14a7 8 0 0 1-14 0zm1-3a6 4 0 0 1 12 0z"
            canvas.fill(cabin, (_CORAL, "#ffd36e", "#b79ddb", "#fbc19b", "#f9b6c8")[car % 5])


def fountain(canvas: Canvas, x: int, y: int) -> None:
    with canvas.thing("fountain", x, y):
        canvas.fill("M-40-12v9a40 12 0 0 0 80 0v-9z", "#c5c2d8")
        canvas.fill(oval(0, -12, 40, 12), "#e4e1ee")
        canvas.fill(oval(0, -12, 35, 9), "#9fdcf0")
        canvas.fill("M-6-11l3-22q-15-2-17-9h40q-2 7-17 9l3 22q-6 3-12 0z", "#c5c2d8")
        jets = "M0-42v-24M0-52q-10-24-16 9M0-52q10-24 16 9M-19-41q-8 4-8 27M19-41q8 4 8 27"
        canvas.stroke(jets, "#8fd0ee", 2.6)
        canvas.stroke(jets, "#fff", 1, dashes="3 4")


def stall(canvas: Canvas, x: int, y: int, colour: str) -> None:
    with canvas.thing("market stall", x, y):
        canvas.stroke("M-17 0v-30M17 0v-30", _TIMBER, 1.6)
        canvas.box(-19, -12, 38, 12, "#e6c79f")
        for stripe in range(6):
            awning = f"M{-18 + stripe * 6} -39h6L{-14 + stripe * 7} -28a3.5 3.5 0 0 1-7 0z"
            canvas.fill(awning, _WHITE if stripe % 2 else colour)
        for ware in range(5):
            canvas.disc(-12 + ware * 6, -14, 2.8, PASTELS[ware])


def beach_hut(canvas: Canvas, x: int, y: int, colour: str) -> None:
    with canvas.thing("beach hut", x, y):
        canvas.fill(oval(2, 0, 16, 3), "#c9a468", 0.3)
        canvas.fill("M-11 0v-23l11-9l11 9V0z", _WHITE)
        canvas.stroke("M-9-1v-22M-3-1v-27M3-1v-27M9-1v-22", colour, 3)
        canvas.box(-4, -16, 8, 16, colour)
        canvas.stroke("M-13-22l13-11l13 11", _TIMBER, 2.6)


def sandcastle(canvas: Canvas, x: int, y: int) -> None:
    with canvas.thing("sandcastle", x, y):
        canvas.fill(oval(0, -1, 47, 11), "#a9e0ee")
        canvas.fill(oval(0, -3, 40, 8), "#efce92")
        canvas.fill("M-12-10l2-44h-3v-9h5v4h5v-4h6v4h5v-4h5v9h-3l2 44z", "#e4bc7c")
        canvas.fill("M-24-1v-27h6v4h6v-4h6v4h12v-4h6v4h6v-4h6v27z", "#edc98b")
        for side in (-28, 28):
            canvas.fill(f"M{side - 9} -1l2-33h-2v-8h4v3h3v-3h4v3h3v-3h4v8h-2l2 33z", "#e4bc7c")
            canvas.box(side - 1.5, -27, 3, 7, "#c99e62")
        canvas.fill("M-6-1v-9a6 6 0 0 1 12 0v9zM-2-48h4v8h-4z", "#c99e62")
        canvas.stroke("M0-63v-16", _TIMBER, 1.2)
        canvas.fill("M0-79l13 4l-13 5z", _CORAL)


def tent(canvas: Canvas, x: int, y: int, colour: str) -> None:
    with canvas.thing("tent", x, y):
        canvas.fill("M-22 0l13-24h20l13 24z", colour)
        canvas.fill("M-22 0l13-24l13 24z", _WHITE, 0.55)
        canvas.fill("M-14 0l5-16l5 16z", "#9d96b0")


def train(canvas: Canvas, x: int, y: int) -> None:
    """An engine and two open wagons, with their middles 48 apart."""
    with canvas.thing("steam engine", x, y):
        canvas.fill(oval(-17, -41, 4) + oval(-10, -49, 5.5) + oval(1, -54, 7), _WHITE, 0.9)
        canvas.fill("M-24-6v-12q0-5 5-5l-1-11h8l-1 11H3v-11h19v28z", _CORAL)
        canvas.fill("M7-30h11v9H7z", _WHITE)
        canvas.stroke("M1-35h23M20-9h80", "#96a0bb", 2.6)
        canvas.fill(oval(-15, -4, 4) + oval(-4, -4, 4) + oval(12, -6, 6), "#96a0bb")
    for place, colour in ((48, PASTELS[2]), (96, PASTELS[3])):
        with canvas.thing("wagon", x + place, y):
            canvas.fill("M-21-21h42l-2 16h-38z", colour)
            canvas.stroke("M-21-20h42", _WHITE, 2)
            canvas.fill(oval(-11, -4, 4) + oval(11, -4, 4), "#96a0bb")
