"""The funfair's shapes of event that only its editions use."""

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, DARK_WOOD, GREEN, RED, STEEL, WOOD, YELLOW
from shtuka.boards.generator.sketch import Sketch, curve, line, oval, ovals, patch
from shtuka.boards.generator.worlds.circus import rides
from shtuka.boards.generator.worlds.circus.acts import posed, star


@shape("on a tightrope", "{a:a} walking a tightrope", "{a:nom} идёт по канату")
def between_two_posts(actor: Figure) -> Sketch:
    rope = line("M-27-5L0 0L27-5", DARK_WOOD, 1.2)
    posts = line("M-27-7V17M27-7V17M-31 17h8M23 17h8", RED, 2.4, "outline")
    pole = line("M-24-14L24-22", BLUE, 1.5, "outline")
    return rope + posts + pole + posed(actor.body, (0, -0.5), 38, -4)


@shape("on the rings", "{a:a} sitting in a hanging ring", "{a:nom} сидит в подвесном кольце")
def in_a_hanging_ring(actor: Figure) -> Sketch:
    ring = line("M0-23v-12", DARK_WOOD, 1.3) + line(oval(0, 0, 23), YELLOW, 2.6, "outline")
    bow = patch("M0-24l-7-4v8l14-8v8z", RED)
    return ring + bow + posed(actor.bust, (0, 19), 33)


@shape("spinning plates", "{a:a} spinning plates on sticks", "{a:nom} крутит тарелки на палочках")
def spinning_plates(actor: Figure) -> Sketch:
    sketch = Sketch()
    for hand, tip in (((2, 24), (-7, -3)), ((34, 24), (43, -7))):
        x, y = tip
        sketch += line(curve(hand, tip), DARK_WOOD, 1.2) + line(curve(hand, (18, 24)), width=1.4)
        sketch += patch(oval(x, y - 2, 10, 3.6), "#fff")
        sketch += line(oval(x, y - 2, 6, 1.7), BLUE, 1, "none")
        sketch += line(f"M{x - 7} {y - 8}q7-3 14 0", STEEL, 0.8)
    return sketch + actor.body


@shape("throwing at", "{a:a} throwing a cream pie at {b:a}", "{a:nom} кидает торт в {b:acc}")
def throwing_a_pie(actor: Figure, target: Figure) -> Sketch:
    pie = patch(ovals([(-6, -2), (0, -4), (6, -2)], 4), "#fff") + patch(oval(0, -9, 2), RED)
    pie += patch("M-11 0h22l-3 5H-8z", WOOD)
    flight = pie.pinned((0, 0), (-4, -33), turn=-55) + props.speed_lines(5, -31)
    return target.body.mirrored().stood((-23, 0), 32, -10) + posed(actor.body, (22, 0), 34) + flight


@shape("on a spring", "{a:a} bouncing on a big spring", "{a:nom} скачет на большой пружине")
def on_a_spring(actor: Figure) -> Sketch:
    spring = line("M0 1" + "c14 1 14 7 0 7c-14 0-14-3 0-2" * 3 + "v4", "#ccd6dd", 1.7, "outline")
    ends = line("M-13 0h26M-11 24h22", RED, 2.6, "outline")
    return spring + ends + posed(actor.body, (0, -1), 36, -6)


@shape("at the striker", "{a:a} swinging a big mallet", "{a:nom} бьёт молотом по силомеру")
def with_a_mallet(actor: Figure) -> Sketch:
    x, y = actor.hand
    striker = patch("M-3-4v-40h6v40z", "#fff") + line("M0-8v-10", GREEN, 3, "none")
    striker += line("M0-20v-9", YELLOW, 3, "none") + line("M0-31v-10", RED, 3, "none")
    striker += patch("M-6-44a6 7 0 0 1 12 0z", YELLOW) + patch("M-6 0v-4h19v4z", BLUE)
    mallet = line("M2 0H-11", WOOD, 2, "outline") + patch("M-18-8h9V8h-9z", RED)
    sketch = striker.pinned((0, 0), (x - 25, actor.body.box.bottom)) + actor.arm((x, y))
    return sketch + mallet.pinned((0, 0), (x, y), turn=14) + actor.body


@shape("blowing bubbles", "{a:a} blowing soap bubbles", "{a:nom} пускает мыльные пузыри")
def blowing_bubbles(actor: Figure) -> Sketch:
    x, y = actor.hand
    sketch = line(f"M{x} {y}l-5-6{oval(x - 7, y - 8.5, 3)}", RED, 1.4)
    for across, up, radius in ((17, 11, 4), (14, 24, 6.5), (26, 20, 3)):
        sketch += patch(oval(x - across, y - up, radius), "#c9efff")
        sketch += patch(
            oval(x - across - radius / 3, y - up - radius / 3, radius / 4), "#fff", "none"
        )
    return sketch + actor.arm((x, y)) + actor.body


@shape("hula hooping", "{a:a} twirling a hula hoop", "{a:nom} крутит хулахуп")
def hula_hooping(actor: Figure) -> Sketch:
    x, y = actor.waist
    far = line("M-25 0a25 6 0 0 1 50 0", "#f0569b", 2.2, "outline")
    near = line("M-25 0a25 6 0 0 0 50 0", "#f0569b", 2.2, "outline")
    near += line("M-29-3q-3 4 1 8M29-5q4 4 0 8", STEEL, 0.9)
    return (
        far.pinned((0, 0), (x, y - 1), turn=-9)
        + actor.body
        + near.pinned((0, 0), (x, y - 1), turn=-9)
    )


@shape("in a plane", "{a:a} flying a little aeroplane", "{a:nom} управляет самолётом")
def in_an_aeroplane(actor: Figure) -> Sketch:
    plane = patch("M-20 0H12l9-1l4-11h5V4Q0 18-20 13q-5-6 0-13z", RED)
    plane += patch(oval(-26, 6, 1.8, 12), "#e3e8ee") + patch(oval(-24, 6, 2.6), YELLOW)
    return rides.seated(actor) + plane + patch("M-9 7H5l9 13H5z", YELLOW)


@shape("on a firework", "{a:a} riding a firework", "{a:nom} летит на петарде")
def on_a_firework(actor: Figure) -> Sketch:
    rocket = line("M0 10H32", WOOD, 1.4, "outline") + patch("M-15 0h30v11h-30z", BLUE)
    rocket += line("M-9 10l4-9M0 10l4-9M8 10l4-9", "#fff", 2, "none") + patch(
        "M-14-3v17l-13-8.5z", RED
    )
    sparks = line("M15 4q4-4 8-2", INK, 1) + star((25, 1), 11, "#ffa733") + star((31, -8), 6)
    return (rocket + sparks + posed(actor.bust, (0, 1), 33)).turned(16)


@shape("in a teacup", "{a:a} spinning in a giant teacup", "{a:nom} кружится в огромной чашке")
def in_a_teacup(actor: Figure) -> Sketch:
    cup = line("M18 4c12-3 11 12-4 11", "#fff", 2.6, "outline") + patch(
        oval(0, 21, 23, 3.4), "#fff"
    )
    cup += patch("M-20 0h40q0 16-12 20H-8Q-20 16-20 0z", BLUE)
    cup += patch(ovals([(-11, 7), (0, 12), (11, 7)], 2.6), "#fff", "none")
    return rides.seated(actor) + cup + line("M-24 5q-5 6 1 11M-27 1q-7 9-1 16", STEEL, 0.9)
