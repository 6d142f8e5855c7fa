"""Shapes of event that belong in space."""

from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, DARK_WOOD, GREEN, RED, STEEL
from shtuka.boards.generator.sketch import Point, Sketch, curve, line, oval, patch
from shtuka.boards.generator.worlds.kitchen.shapes import with_headroom
from shtuka.boards.generator.worlds.space import cast
from shtuka.boards.generator.worlds.space.cast import GLASS, PURPLE, SILVER


def _sunk(actor: Figure, size: float, share: float) -> Sketch:
    """With this share of its height below the origin."""
    bust = actor.bust.stood((0, 0), with_headroom(actor, size))
    return bust.pinned((0, 0), (0, bust.box.h * share))


def reaching(actor: Figure) -> Sketch:
    """With its hand where an astronaut's is, at (5, 22)."""
    return (actor.arm(actor.hand) + actor.body).pinned(actor.hand, (5, 22))


@shape("flying with", "{a:a} flying with {b:a}", "{a:nom} летит на {b:prep}", prop=cast.JETPACK)
def jetting(actor: Figure) -> Sketch:
    box = actor.art.box
    if actor.animate and actor.crown.x < 12:
        pack = cast.JETPACK.art.pinned((0, 0), (box.centerx + 7, box.bottom - 20), turn=-75)
    else:
        pack = cast.JETPACK.art.pinned((0, 0), (box.right - 1, box.bottom - 18), turn=-15)
    return pack + actor.body


@shape("orbiting", "{a:a} orbiting {b:a}", "{a:nom} летает вокруг {b:gen}")
def orbiting(actor: Figure, centre: Figure) -> Sketch:
    path = line("M-4-24C-38-18-38 20 0 20S36-4 25-16", PURPLE, 1.3)
    arrow = patch("M22-20l9 3l-7 6z", PURPLE, "halo")
    return (
        path
        + arrow
        + centre.art.centred((0, 3), 27)
        + actor.bust.stood((6, -12), with_headroom(actor, 32), -10)
    )


@shape("asleep on", "{a:a} asleep on {b:a}", "{a:nom} спит на {b:prep}", prop=cast.CRESCENT)
def asleep(actor: Figure, eyelid: str, *eyes: Point) -> Sketch:
    """`eyelid` is the colour that covers each open eye."""
    sleeper = actor.art
    for x, y in eyes:
        sleeper += patch(oval(x, y, 1.9), eyelid, "none")
        sleeper += line(curve((x - 1.5, y), (x + 1.5, y), 0.9), width=0.8, edge="none")
    snores = line("M13-41h5l-5 6h5M21-47h7l-7 8h7", "#2f5f9e", 1.4)
    return sleeper.stood((7, -4), 40, -24) + cast.CRESCENT.art + snores


@shape(
    "swallowing", "{a:a} swallowing {b:a}", "{a:nom} засасывает {b:acc}", subject=cast.BLACK_HOLE
)
def swallowing(meal: Figure) -> Sketch:
    draught = line("M-44-17Q-28-19-17-11M-44 18Q-28 20-17 12", PURPLE, 1.1)
    return cast.BLACK_HOLE.art + draught + meal.bust.centred((-27, 0), with_headroom(meal, 32), 25)


@shape("netting", "{a:a} catching {b:a} in a net", "{a:nom} ловит сачком {b:acc}")
def netting(actor: Figure, quarry: Figure) -> Sketch:
    net = line(curve((5, 22), (-3, 1)), DARK_WOOD, 1.6, "outline")
    net += patch("M-20-3C-20-25 0-25-2-1z", "#fff")
    net += line("M-15-2v-15M-10-2v-17M-5-2v-12M-19-8h16M-17-13h12", STEEL, 0.5, "none")
    net += line(oval(-11, -1, 9.5, 3), GREEN, 1.6, "outline")
    return net + reaching(actor) + quarry.art.centred((-14, 16), 22, -15)


@shape("vacuuming", "{a:a} vacuuming up {b:many}", "{a:nom} собирает пылесосом {b:noms}")
def vacuuming(actor: Figure, litter: Figure) -> Sketch:
    sketch = line("M5 22C22 14 34 14 38 31", STEEL, 2.2, "outline")
    sketch += patch("M31 36q0-10 9-10t8 10z", RED) + patch(oval(42, 36, 3.2), "#4b5563")
    sketch += actor.body + line("M6 21L-5 29", SILVER, 2.4, "outline")
    sketch += patch("M-4 26l3 4l-5 9l-8-11z", RED)
    for x, y, turn in ((-20, 35, 20), (-21, 18, -25), (-9, 10, 10)):
        sketch += litter.art.centred((x, y), 15, turn)
    return sketch


@shape("attracting", "{a:a} pulling {b:a} with a magnet", "{a:nom} притягивает магнитом {b:acc}")
def attracting(actor: Figure, thing: Figure) -> Sketch:
    magnet = line("M-6 16h4a6 6 0 0 1 0 12h-4", RED, 4.4, "outline")
    magnet += patch("M-11 13.8h5v4.4h-5zM-11 25.8h5v4.4h-5z", "#fff")
    sparks = line("M-13 12l-3-3l-1 3l-4-3M-13 32l-3 3l-1-3l-4 3", cast.ORANGE, 1.1)
    return magnet + reaching(actor) + sparks + thing.art.centred((-25, 21), 24, 20)


@shape(
    "walking", "{a:a} taking {b:a} for a walk", "{a:nom} выгуливает {b:acc}", looks_like=["towing"]
)
def walking(actor: Figure, pet: Figure) -> Sketch:
    walker = reaching(actor)
    led = pet.body.stood((-23, walker.box.bottom), 27)
    return line(curve((5, 22), led.box.center, 3), RED, 1.3) + walker + led


@shape("watering", "{a:a} watering {b:a} in a pot", "{a:nom} поливает {b:acc} в горшке")
def watering(actor: Figure, crop: Figure) -> Sketch:
    can = line("M-3 20l-9-8M3 16q6 1 2 8", BLUE, 1.8, "outline")
    can += patch("M-7 16l10-3l3 11l-10 3zM-15 13l4-4l1 5z", BLUE)
    shower = line("M-16 11l-3 1M-16 15l-2 2M-13 17l-1 3", BLUE, 1)
    plant = line("M-26 32V18", GREEN, 1.6, "outline") + crop.art.centred((-29, 12), 21)
    plant += patch("M-26 29q-8 0-8-5q7-1 8 5q1-6 8-5q0 5-8 5z", GREEN)
    plant += patch("M-33 30h14l-2 9h-10z", "#d9703f")
    gardener = reaching(actor)
    return plant + shower + can + gardener.pinned((0, gardener.box.bottom), (0, 39))


@shape("planting a flag on", "{a:a} planting a flag on {b:a}", "{a:nom} ставит флаг на {b:acc}")
def planting_a_flag(actor: Figure, ground: Figure) -> Sketch:
    explorer = reaching(actor)
    feet = explorer.box.bottom
    flag = line(f"M2 {feet + 10}V-8", SILVER, 1.5, "outline")
    flag += patch("M2-8q-5-3-9 0t-9 0v12q5 3 9 0t9 0z", RED)
    below = ground.art.centred((0, 0), 38)
    return below.pinned(below.box.midtop, (12, feet - 6)) + flag + explorer


@shape(
    "looking through",
    "{a:a} looking through {b:a}",
    "{a:nom} смотрит в {b:acc}",
    prop=cast.TELESCOPE,
)
def stargazing(actor: Figure) -> Sketch:
    box = actor.body.box
    telescope = cast.TELESCOPE.art.stood((box.left - 21, box.bottom), 50)
    return actor.body + telescope


@shape("climbing out of a crater", "{a:a} climbing out of a crater", "{a:nom} вылезает из кратера")
def in_a_crater(actor: Figure) -> Sketch:
    hole = patch(oval(0, 0, 21, 6), "#4f4868")
    rim = patch("M-21 0q21 9 42 0q3 9 10 13q-31 9-62 0q7-4 10-13z", "#c2b8a8")
    cracks = line("M-14 6l-3 6M1 8v6M15 6l3 6", "#8f8577", 1, "none")
    return hole + _sunk(actor, 46, 0.14) + rim + cracks


@shape("driving", "{a:a} driving {b:a}", "{a:nom} едет на {b:prep}", prop=cast.BUGGY)
def driving(actor: Figure) -> Sketch:
    return _sunk(actor, 39, 0.08) + cast.BUGGY.art + props.speed_lines(26, 3)


@shape("piloting", "{a:a} piloting {b:a}", "{a:nom} управляет {b:ins}", prop=cast.SAUCER)
def piloting(actor: Figure) -> Sketch:
    pilot = _sunk(actor, 36, 0.06)
    top = min(-50, pilot.box.top * 1.5)
    dome = patch(f"M-23 0C-35 {top} 35 {top} 23 0z", GLASS)
    lamps = patch(oval(-18, 4, 2) + oval(0, 6, 2) + oval(18, 4, 2), props.YELLOW, "none")
    hull = patch(oval(0, 4, 31, 8), PURPLE) + lamps
    return dome + pilot + hull


@shape("spinning", "{a:a} spinning {b:a}", "{a:nom} крутит {b:acc}", prop=cast.HOOP)
def hooping(actor: Figure) -> Sketch:
    box = actor.art.box
    reach, waist = box.w / 2 + 9, (box.centerx, box.bottom - (8 if actor.face else 12))
    halves = (f"M{-reach} 0a{reach} 6 0 0 {side} {2 * reach} 0" for side in (1, 0))
    back, front = (
        line(half, "#f0489c", 1.8, "outline").pinned((0, 0), waist, turn=-10) for half in halves
    )
    arms = actor.arm((box.left - 4, 8)) + actor.arm((box.right + 4, 6))
    return back + arms + actor.body + front
