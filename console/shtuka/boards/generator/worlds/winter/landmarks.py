"""What grows on the mountain, and what people have built there."""

from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.sketch import oval

SNOW, TIMBER, LAMPLIGHT, IRON, CORAL = "#f7faff", "#cfa584", "#ffeaa0", "#8791b8", "#f0989a"
_WALLS = ("#ecc9a4", "#f3c6c0", "#f7e2b8", "#e2bb9c", "#dcc8e8")


def fir(canvas: Canvas, x: float, y: float, scale: float = 1) -> None:
    green = canvas.rng.choice(("#86bdb6", "#97c8bd", "#7fb2b8"))
    with canvas.thing("fir", x, y, scale):
        canvas.box(-2, -6, 4, 7, "#b79c94")
        canvas.fill("M0-46l10 16h-4l9 13h-5l9 13h-38l9-13h-5l9-13h-4z", green)
        canvas.fill("M0-47l8 13q-4 2-6-1q-4 4-10 1zM-7-28q7 4 14 0l4 6q-6 3-9 0q-6 4-13 0z"
                    "M-11-15q11 4 22 0l3 5q-8 3-12 0q-8 4-16 0z", "#edf5fc")  # fmt: skip


def chalet(canvas: Canvas, x: float, y: float, scale: float = 1) -> None:
    """Its ridge is 56 above its doorstep."""
    with canvas.thing("chalet", x, y, scale):
        canvas.fill(oval(0, 1, 42, 6), "#fff3c4", 0.5)
        canvas.fill("M-31 0v-33L0-52l31 19V0z", canvas.rng.choice(_WALLS))
        canvas.stroke("M-30-6h60M-30-12h60M-30-18h60M-30-30h60M-20-38h40", TIMBER, 0.8, 0.6)
        canvas.fill("M-24-16h11v10h-11zM13-16h11v10H13zM-13-38h9v9h-9zM4-38h9v9H4z", LAMPLIGHT)
        canvas.fill("M-5 0v-12a5 5 0 0 1 10 0V0z", CORAL)
        balusters = "".join(f"M{post} -27v6" for post in range(-24, 25, 4))
        canvas.stroke(f"M-26-27h52M-26-21h52{balusters}", "#bb8f72", 1.2)
        canvas.stroke("M-37-28L0-50l37 22", "#bb8f72", 4)
        canvas.stroke("M-38-32L0-54l38 22", SNOW, 6.5)


def station(canvas: Canvas, x: int, y: int) -> None:
    with canvas.thing("lift station", x, y):
        canvas.box(-32, -50, 64, 50, "#f3c6c0")
        canvas.box(-25, -42, 50, 26, "#a7a3cf")
        canvas.stroke(
            oval(0, -29, 10) + "M-10-29h20M0-39v20M-7-36l14 14M7-36l-14 14", LAMPLIGHT, 1.8
        )
        canvas.fill("M-7 0v-12H7V0z", TIMBER)
        canvas.stroke("M-37-49L0-62l37 13", CORAL, 7)
        canvas.stroke("M-38-53L0-66l38 13M-38 1h76", SNOW, 6)


def pylon(canvas: Canvas, x: int, top: int, height: int) -> None:
    with canvas.thing("pylon", x, top):
        braces = "".join(f"M-4 {y}l8 10l-8 10" for y in range(4, height - 19, 20))
        canvas.stroke(f"M-7 {height}L-3 0h6L7 {height}M-12 0h24{braces}", "#a3abcf", 1.8)


def cable_car(canvas: Canvas, x: int, y: int) -> None:
    with canvas.thing("cable car", x, y):
        canvas.stroke("M-9-3l18 6M0 0v14", IRON, 3)
        canvas.fill("M-19 14h38q7 0 7 16t-7 22h-38q-7-6-7-22t7-16z", CORAL)
        canvas.fill("M-21 21h12v14h-12zM-6 21H6v14H-6zM9 21h12v14H9z", LAMPLIGHT)
        canvas.stroke("M-20 14h40M-22 42h44", SNOW, 3.4)


def gondola(canvas: Canvas, x: int, y: int) -> None:
    """Open, with its rim 46 below the cable."""
    canvas.stroke(f"M{x - 5} {y - 0.5}l10 1M{x} {y}v5h14q5 0 5 5v37", IRON, 2)
    with canvas.thing("gondola", x, y + 46):
        canvas.fill("M-21 0h42l-2 11q-1 4-6 4h-26q-5 0-6-4z", CORAL)
        canvas.stroke("M-21 1h42", SNOW, 2.6)


def ski_jump(canvas: Canvas) -> None:
    with canvas.thing("ski jump", 20, 140):
        canvas.stroke(
            "M0 0v96M26 6v92M0 20l26 24L0 68l26 24M54 58v44"
            "M26 44l28 40M88 108v44M120 134v28M156 142v24M88 150l32-14l36 28",
            TIMBER,
            3,
        )
        ramp = "M-4 0h26C52 44 70 140 168 138"
        canvas.stroke(ramp, CORAL, 15)
        canvas.stroke(ramp, SNOW, 9)
        canvas.stroke(ramp, "#bccbee", 1.4)
        canvas.box(-8, -26, 28, 20, "#f7e2b8")
        canvas.box(-2, -21, 16, 9, "#a7b8e6")
        canvas.fill("M-13-25L6-38l19 13z", CORAL)


def clock_tower(canvas: Canvas, x: int, y: int) -> None:
    with canvas.thing("clock tower", x, y):
        canvas.box(-17, -72, 34, 72, "#fbeedd")
        canvas.box(10, -72, 7, 72, "#ecd9cc")
        canvas.fill("M-22-70Q-6-80 0-102Q6-80 22-70z", CORAL)
        canvas.disc(0, -53, 12, TIMBER)
        canvas.disc(0, -53, 10, LAMPLIGHT)
        canvas.stroke("M0-60v7l5 3", IRON, 1.5)
        canvas.fill("M-7 0v-16a7 7 0 0 1 14 0V0z", TIMBER)
        canvas.stroke("M-21-70h42M-19-33h38", SNOW, 3.5)


def igloo(canvas: Canvas, x: int, y: int) -> None:
    with canvas.thing("igloo", x, y):
        canvas.fill(oval(2, 0, 46, 7), "#a9b9e4", 0.6)
        canvas.fill("M-38 0a38 46 0 0 1 76 0z", SNOW)
        courses = "M-36-13q36 6 72 0M-30-27q30 5 60 0M-19-39q19 3 38 0"
        canvas.stroke(
            f"{courses}M-22-11V0M-14-25v14M8-25v14M-2-37v12M17-38l3 12M-19-38l-3 12", "#b9cbee", 1.2
        )
        canvas.fill("M0 3v-10a15 16 0 0 1 30 0V3z", "#d6e2f8")
        canvas.fill("M6 3v-9a9 10 0 0 1 18 0v9z", "#ffdf94")
