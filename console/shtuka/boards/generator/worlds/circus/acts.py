"""Shapes of event from the circus ring."""

from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, DARK_WOOD, RED, STEEL, WOOD, YELLOW
from shtuka.boards.generator.sketch import Point, Sketch, emoji, line, oval, patch

PURPLE = "#8e63c9"


def star(at: Point, size: float, colour: str = YELLOW) -> Sketch:
    points = "M0-10L3-3.6L9.5-3L4.6 1.6L6 8L0 4.8L-6 8L-4.6 1.6L-9.5-3L-3-3.6z"
    return patch(points, colour).pinned((0, 0), at, size / 20)


def posed(figure: Sketch, at: Point, size: float, turn: float = 0) -> Sketch:
    """As `stood`, but a hat adds to its height and hardly shrinks it."""
    return figure.pinned(figure.box.midbottom, at, size / min(figure.box.longer_side, 42), turn)


@shape("shot from a cannon", "{a:a} shot from a cannon", "{a:nom} вылетает из пушки")
def shot_from_a_cannon(actor: Figure) -> Sketch:
    barrel = patch("M-15-7L9-8a8 8 0 0 1 0 16L-15 7z", "#46507a")
    barrel += patch("M-18-9h4V9h-4z", YELLOW)
    wheel = patch(oval(21, 19, 8), RED) + line("M15 19h12M21 13v12M17 15l8 8m0-8l-8 8", "#fff", 1)
    blast = patch("M4 4L-9 3l5-4l-8-6l9 0l-2-8l7 5l4-8l2 11z", "#ffa733")
    sketch = blast + barrel.pinned((0, 0), (16, 9), turn=35) + wheel
    return sketch + actor.bust.centred((-19, -17), 34, 20)


@shape("through a hoop", "{a:a} jumping through a hoop", "{a:nom} прыгает сквозь обруч")
def through_a_hoop(actor: Figure) -> Sketch:
    far, near = "M0-23a13 23 0 0 0 0 46", "M0-23a13 23 0 0 1 0 46"
    sketch = line("M0 23v8M-8 31H8", BLUE, 2.4, "outline") + line(far, RED, 3, "outline")
    sketch += actor.bust.centred((-4, 0), 36, 10) + line(near, RED, 3, "outline")
    return sketch + props.speed_lines(18, 4)


@shape("on stilts", "{a:a} walking on stilts", "{a:nom} ходит на ходулях")
def on_stilts(actor: Figure) -> Sketch:
    poles = line("M-11-20L-13 30M11-20l6 46", WOOD, 2.4, "outline")
    poles += patch("M-11 0h7l-7.5 6zM13.5 0h-8l9 6z", RED)
    return poles + posed(actor.body, (0, 0), 38)


@shape("on a tightrope", "{a:a} walking a tightrope", "{a:nom} идёт по канату")
def on_a_tightrope(actor: Figure) -> Sketch:
    rope = line("M-29-4L0 0L29-4", DARK_WOOD, 1.5, "outline")
    pole = line("M-26-12L26-21", BLUE, 1.5, "outline")
    return rope + pole + actor.body.stood((0, -0.5), 40, -4)


@shape("on a trapeze", "{a:a} swinging on a trapeze", "{a:nom} качается на трапеции")
def on_a_trapeze(actor: Figure) -> Sketch:
    ropes = line("M-20 0L-17-52M20 0L17-52", DARK_WOOD, 1.1)
    bar = line("M-22 0h44", RED, 2.6, "outline")
    return ropes + bar + posed(actor.bust, (0, 0), 34)


@shape("on a ball", "{a:a} balancing on a ball", "{a:nom} балансирует на шаре")
def on_a_ball(actor: Figure) -> Sketch:
    ball = patch(oval(0, 13, 14), BLUE) + star((0, 13), 19)
    return ball + posed(actor.body, (0, 1), 35, 5)


@shape("on a unicycle", "{a:a} riding a unicycle", "{a:nom} едет на одноколёсном велосипеде")
def on_a_unicycle(actor: Figure) -> Sketch:
    wheel = patch(oval(0, 18, 10), "#3b4252") + patch(oval(0, 18, 7.3), "#fff", "none")
    wheel += line("M-7 18H7M0 11v14M-5 13L5 23M5 13L-5 23", STEEL, 0.6, "none")
    frame = line("M0 0V18l4 3h3M-7 0H7", RED, 2.2, "outline")
    return (wheel + frame + posed(actor.bust, (0, 0), 34)).turned(-6)


@shape("conjuring", "{a:a} conjuring {b:a} out of a hat", "{a:nom} достаёт из шляпы {b:acc}")
def conjuring(actor: Figure, surprise: Figure) -> Sketch:
    hat = emoji("🎩").centred((-13, 27), 23, 180)
    wand = line("M10 21L1 8", width=1.8) + star((0, 4), 7)
    sketch = surprise.art.stood((-13, 18), 23, -8) + hat + wand
    return sketch + actor.body.stood((20, 38), 35)


@shape("standing on", "{a:a} standing on {b:a}", "{a:nom} стоит на {b:prep}", looks_like=["riding"])
def standing_on(rider: Figure, mount: Figure, *, back: Point) -> Sketch:
    """`back` is where the rider stands on the mount."""
    return mount.body + posed(rider.body, back, 25, 4)
