"""Shapes of event that belong on a farm."""

from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, DARK_WOOD, GREEN, RED, STEEL, WOOD, YELLOW, note
from shtuka.boards.generator.sketch import Sketch, curve, line, oval, ovals, patch
from shtuka.boards.generator.worlds.farm import props


@shape("wheeling", "{a:a} pushing {b:a} in a wheelbarrow", "{a:nom} везёт {b:acc} в тачке")
def wheeling(actor: Figure, load: Figure) -> Sketch:
    pusher = actor.arm(actor.hand) + actor.body
    return load.art.stood((-6, -17), 27, -6) + props.wheelbarrow() + pusher.stood((29, 0), 34, -8)


@shape("driving", "{a:a} driving a tractor", "{a:nom} за рулём трактора")
def driving(actor: Figure) -> Sketch:
    sketch = actor.bust.stood((11, -17), 32) + props.tractor()
    return sketch + patch(oval(-16, -38, 2.2) + oval(-12, -44, 3.2), "#dfe3ea")


@shape("watering", "{a:a} watering {b:a}", "{a:nom} поливает {b:acc}")
def watering(actor: Figure, plant: Figure) -> Sketch:
    can = props.watering_can().centred((1, -41), 24, -35)
    drops = line("M-13-38l-5 4M-12-36l-2 5M-15-40l-6 2", BLUE, 1.2)
    potted = plant.art.stood((-20, -9), 24) + props.flowerpot().stood((-20, 0), 20)
    arm = line("M7-35Q7-22 16-17", width=1.5)
    return (
        potted + drops + arm + can + patch(oval(7, -35, 2), "#fff") + actor.body.stood((15, 0), 34)
    )


@shape("hatching", "{a:a} hatching from an egg", "{a:nom} вылупляется из яйца")
def hatching(actor: Figure) -> Sketch:
    lid = props.eggshell().centred((20, -42), 19, 215)
    return actor.bust.stood((-1, -11), 34) + props.eggshell() + lid


@shape("on stilts", "{a:a} on stilts", "{a:nom} ходит на ходулях")
def on_stilts(actor: Figure) -> Sketch:
    poles = line("M-10 0L-4-38M11 0L5-38M-6-25h-5M7-25h5", WOOD, 2.2, "outline")
    return poles + actor.body.stood((0, -25), 36)


@shape("in wellies", "{a:a} in rubber boots", "{a:nom} в резиновых сапогах")
def in_wellies(actor: Figure) -> Sketch:
    boots = props.welly().stood((-7, 0), 16, 4) + props.welly().stood((4, 1), 16, -4)
    return actor.art.stood((0, -9), 36) + boots


@shape("swinging", "{a:a} on a swing", "{a:nom} качается на качелях")
def swinging(actor: Figure) -> Sketch:
    bough = line("M-25-47Q0-51 25-48", DARK_WOOD, 3, "outline")
    leaves = patch("M-22-48q-8-1-8-8q8 0 8 8zM20-49q1-8 9-8q0 8-9 8z", GREEN)
    ropes = line("M-17-49L-23-2M18-49L13 0", DARK_WOOD, 1.1)
    seat = line("M-25-2L15 0", RED, 3, "outline")
    return ropes + leaves + bough + seat + actor.body.stood((-5, -2), 34, 4)


@shape("outweighing", "{a:a} outweighing {b:a} on a seesaw", "{a:nom} перевешивает {b:acc}")
def outweighing(actor: Figure, other: Figure) -> Sketch:
    plank = patch("M-6 0L0-11L6 0z", RED) + line("M-29-2L29-21", WOOD, 2.6, "outline")
    return plank + actor.art.stood((-18, -7), 23, -16) + other.art.stood((20, -19), 30, -16)


@shape("napping", "{a:a} tucked up on a bale of hay", "{a:nom} лежит на сене под одеялом")
def napping(actor: Figure) -> Sketch:
    blanket = patch("M-5-14Q-7-34 9-33T23-14z", BLUE)
    blanket += patch(ovals([(3, -26), (13, -27), (8, -19), (18, -19)], 1.7), "#fff", "none")
    snores = line("M2-44h5l-5 6h5M11-51h7l-7 8h7", "#3a5fb0", 1.4)
    return actor.bust.stood((-3, -12), 35, 10) + blanket + props.hay_bale() + snores


@shape("knitting", "{a:a} knitting a sock", "{a:nom} вяжет носок")
def knitting(actor: Figure) -> Sketch:
    sock = patch("M-17-24H-5V-6q0 6-7 6h-11a4.5 4.5 0 0 1 0-9h6z", BLUE)
    stripes = line("M-16-19h10M-16-13h10M-22-8v7", YELLOW, 2, "none")
    needles = line("M-22-32L2-20M0-33L-22-21", STEEL, 1.1, "outline")
    wool = line(curve((-6, -24), (2, -4)), BLUE) + patch(oval(2, -3, 4.5), BLUE)
    wool += line("M-1-5q4 0 5 5m-2-6q3 1 3.5 4", "#fff", 0.6, "none")
    knitter = (actor.arm(actor.hand) + actor.body).stood((9 if actor.face else 18, 0), 40)
    return knitter + sock + stripes + needles + wool


@shape(
    "playing", "{a:a} playing the {b:bare}", "{a:nom} играет на {b:prep}", looks_like=["holding"]
)
def squeezing(actor: Figure, accordion: Figure) -> Sketch:
    """Like `playing`, but clear of the face of an animal that stands side on."""
    sketch = actor.body.stood((8, 0), 38) + accordion.art.stood((-7, 3), 24, -10)
    return sketch + note(-22, -21) + note(-19, -32)


@shape("in a puddle", "{a:a} splashing in the mud", "{a:nom} плещется в грязи")
def in_a_puddle(actor: Figure) -> Sketch:
    puddle = patch(
        "M-26-2q-2-7 12-7q14-4 26 0q16 0 14 7q3 6-12 6q-10 5-20 1q-22 2-20-7z", props.MUD
    )
    ripple = line("M-14-3q14 7 28 0", "#b98a62", 1.6, "none")
    drop = patch("M0 5C-7-5 7-5 0 5z", props.MUD)
    sketch = puddle + actor.body.stood((0, 0), 36, -6) + ripple
    for x, y, turn in ((-25, -14, -55), (-23, -25, -30), (25, -14, 55), (22, -25, 30)):
        sketch += drop.centred((x, y), 7, turn)
    for x, y, radius in ((2, -13, 2.4), (-3, -17, 1.5), (5, -18, 1.3)):
        sketch += patch(oval(x, y, radius), props.MUD, "none")
    return sketch


@shape("uprooting", "{a:a} pulling up a huge {b:bare}", "{a:nom} выдёргивает из земли {b:acc}")
def uprooting(actor: Figure, root: Figure) -> Sketch:
    soil = patch("M-33 1q2-10 16-10T0 1z", props.MUD)
    rope = line("M-14-26L14-14", "#f4d9a0", 1.6, "outline")
    noose = line("M-20-27q5 4 11 1", "#f4d9a0", 1.8, "outline")
    strain = line("M30-27l4-4M33-21l5-2", BLUE, 1.2)
    puller = actor.body.stood((18, 0), 31, 16)
    return rope + root.art.stood((-18, 1), 42, 10) + noose + soil + strain + puller


@shape("skipping", "{a:a} with a skipping rope", "{a:nom} прыгает через скакалку")
def skipping(actor: Figure) -> Sketch:
    x, y = actor.face or actor.art.box.center
    reach = actor.girth + 9
    rope = f"M{x - reach} {y + 4}C{x - reach - 9} -22 {x + reach + 9} -22 {x + reach} {y + 4}"
    arms = actor.arm((x - reach, y + 4)) + actor.arm((x + reach, y + 4))
    return line(rope, RED, 1.4) + arms + actor.body


@shape("weathervane", "{a:a} standing on a weathervane", "{a:nom} стоит на флюгере")
def as_a_weathervane(actor: Figure) -> Sketch:
    arrow = line("M0 0v-12M-20-12h40", STEEL, 1.8, "outline")
    arrow += patch("M-27-12l9-5v10zM15-12l5-5h7l-4 5l4 5h-7z" + oval(0, -4, 2.6), YELLOW)
    return arrow + actor.art.stood((0, -13), 34)


@shape("rafting", "{a:a} sailing on a raft", "{a:nom} плывёт на плоту", submerged=0.02)
def rafting(actor: Figure) -> Sketch:
    sail = line("M19-4v-42", DARK_WOOD, 1.6, "outline") + patch("M20-45Q34-32 33-15H20z", RED)
    logs = Sketch()
    for x in range(-20, 29, 8):
        logs += patch(oval(x, -3, 4.2), WOOD) + patch(oval(x, -3, 1.5), DARK_WOOD, "none")
    return sail + actor.body.stood((-3, -6), 35) + logs
