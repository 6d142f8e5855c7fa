"""Events that could only happen in a kitchen."""

from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, GREEN, RED, STEEL, YELLOW
from shtuka.boards.generator.sketch import Sketch, line, oval, ovals, patch
from shtuka.boards.generator.worlds.kitchen.cast import FORK, SALT_SHAKER, SILVER, TEAPOT

_TEA, _CRUST = "#b8672c", "#d9963f"


def with_headroom(actor: Figure, size: float) -> float:
    """A hat adds to a figure's height, and must not shrink it."""
    return size * max(1, actor.art.box.h / 40)


def _spoon() -> Sketch:
    """Lying level, with its bowl on the left and the origin at its middle."""
    return line("M-14 0H29", SILVER, 2.6, "outline") + patch(oval(-21, 0, 9, 4.8), SILVER)


@shape(
    "carrying off",
    "{a:a} carrying off {b:a}",
    "{a:nom} утаскивает {b:acc}",
    looks_like=["holding", "balancing"],
)
def carrying_off(thief: Figure, loot: Figure) -> Sketch:
    arms = line("M-2-14L-12-34M1-14L8-35", width=1.3)
    runner = thief.body.stood((1, 0), 30)
    long_and_thin = loot.art.box.w < loot.art.box.h * 0.7
    load = loot.art.turned(-90) if long_and_thin else loot.art
    load = load.stood((-2, runner.box.top + 1), 42 if long_and_thin else 33, -6)
    sketch = arms + runner + load
    return sketch + props.speed_lines(17, -17)


@shape(
    "popping out of a toaster", "{a:a} popping out of a toaster", "{a:nom} выпрыгивает из тостера"
)
def toasted(actor: Figure) -> Sketch:
    toaster = (
        patch("M-15-2h5v4h-5zM10-2h5v4h-5zM18-15h6v3.5h-6z", STEEL)
        + patch("M-19 0v-15q0-8 8-8h22q8 0 8 8V0z", "#5cc4c0")
        + line("M-11-20h22M-11-16.5h22", width=1.8, edge="none")
        + patch(oval(10, -7, 3), "#fff")
        + line("M-14-11v6", "#d6f7f4", 1.8, "none")
    )
    whoosh = line("M-9-26l-3-5M0-26v-4M9-26l3-5", RED, 1.2)
    return toaster + whoosh + actor.bust.stood((0, -29), with_headroom(actor, 33), 14)


@shape("shivering", "{a:a} shivering in a scarf", "{a:nom} мёрзнет в шарфе")
def shivering(actor: Figure) -> Sketch:
    x, y = (
        (actor.face[0], actor.face[1] + 10) if actor.face else (actor.crown.x, actor.crown.y + 15)
    )
    reach = actor.girth + 1
    tail = patch("M-3 0h6l3 12l-2-1l-1 2l-2-1.5l-1.5 2l-1.5-2z", BLUE)
    tail += line("M-2 5l6-1M-1.5 9l6-1", "#fff", 1.4, "none")
    band = patch(f"M{-reach} -3q{reach} 3 {2 * reach} 0v5.5q{-reach} 3 {-2 * reach} 0z", BLUE)
    stripes = "".join(f"M{across} -1v3.5" for across in range(3 - int(reach), int(reach) - 1, 4))
    scarf = tail.pinned((0, 0), (reach - 3, 0), turn=-20) + band
    scarf += line(stripes, "#fff", 1.4, "none")
    scarf = scarf.pinned((0, 0), (x, y + 1))
    box = actor.art.box
    zigzag = "l-2 3l2 3l-2 3l2 3"
    shivers = line(f"M{box.left - 4} 6{zigzag}M{box.right + 6} 6{zigzag}", BLUE, 1.1)
    return actor.body + scarf + shivers


@shape(
    "in an ice cube",
    "{a:a} frozen in an ice cube",
    "{a:nom} {a:замёрз/замёрзла/замёрзло} в кубике льда",
)
def frozen(actor: Figure) -> Sketch:
    cube = patch("M-20-18l8-8h38v37l-8 9h-38z", "#8fd2f2") + patch("M-20-18h38v38h-38z", "#d4f1fd")
    gleam = line("M18-18l8-8M-17-8l7-7M9 17l6-6", "#fff", 1.5, "none")
    return cube + actor.bust.centred((-1, 1), 32, -10) + gleam


@shape("in a jar", "{a:a} shut in a jar", "{a:nom} сидит в банке с крышкой")
def in_a_jar(actor: Figure) -> Sketch:
    glass = patch("M-14-22v3q-6 2-6 8v27q0 5 5 5h30q5 0 5-5v-27q0-6-6-8v-3z", "#e2f6ec")
    lid = patch("M-16-28h32v7h-32z", RED)
    lid += line("M-11-26v3M-4-26v3M4-26v3M11-26v3", "#fff", 0.8, "none")
    return glass + lid + actor.bust.stood((0, 19), 33)


@shape("fencing", "{a:a} and {b:a} fencing with forks", "{a:nom} и {b:nom} фехтуют вилками")
def fencing(actor: Figure, rival: Figure) -> Sketch:
    forks = FORK.art.pinned(FORK.hand, (-14, -14), 1.05, 14)
    forks += FORK.art.pinned(FORK.hand, (14, -14), 1.05, -14)
    clash = line("M0-49v-5M-5-49l-3-4M5-49l3-4", RED, 1.3)
    arms = line("M-24-13l10-2M24-13l-10-2", width=1.4)
    pair = actor.body.mirrored().stood((-27, 0), 33) + rival.body.stood((27, 0), 33)
    return arms + forks + pair + clash


@shape("seesawing", "{a:a} and {b:a} on a spoon see-saw", "{a:nom} и {b:nom} качаются на ложке")
def seesawing(actor: Figure, partner: Figure) -> Sketch:
    riders = actor.body.mirrored().stood((-20, -2), 29) + partner.body.stood((19, -1), 29)
    return patch("M0 0l8 14H-8z", RED) + (_spoon() + riders).pinned((0, 0), (0, 0), turn=-15)


@shape(
    "paddling",
    "{a:a} afloat on {b:a}",
    "{a:nom} плывёт на {b:prep}",
    looks_like=["riding", "sailing in"],
    submerged=0.07,
)
def paddling(actor: Figure, raft: Figure) -> Sketch:
    sketch = actor.bust.stood((0, 2), with_headroom(actor, 32)) + raft.art.pinned(
        raft.hand, (0, 0), 1.35
    )
    return sketch + _spoon().pinned((0, 0), (23, 8), 0.6, -140)


@shape(
    "driving",
    "{a:a} driving {b:a} on wheels",
    "{a:nom} едет на {b:prep} с колёсами",
    looks_like=["riding"],
)
def driving(actor: Figure, car: Figure) -> Sketch:
    chassis = car.art.pinned(car.hand, (0, 0), 1.35)
    axle = chassis.box.bottom - 2
    wheels = patch(oval(-13, axle, 6) + oval(13, axle, 6), "#4b5563")
    hubs = patch(oval(-13, axle, 2.4) + oval(13, axle, 2.4), SILVER, "none")
    return (
        actor.bust.stood((0, 2), with_headroom(actor, 32))
        + chassis
        + wheels
        + hubs
        + props.speed_lines(20, -21)
    )


@shape("on spaghetti", "{a:a} dangling from spaghetti", "{a:nom} висит на макаронине")
def on_spaghetti(actor: Figure) -> Sketch:
    fork = FORK.art.pinned((18, 8), (0, -28), 1.25, -80)
    strand = line("M-4-34v12M0-34v12M4-34v12C4-14-7-14-3-5T1 20", "#ffe08a", 2, "outline")
    return fork + strand + actor.body.centred((0, 14), with_headroom(actor, 35), 10)


@shape("dancing in a frying pan", "{a:a} dancing in a frying pan", "{a:nom} пляшет на сковородке")
def frying(actor: Figure) -> Sketch:
    flame = patch("M0 0C-7 0-5-7 0-13C5-7 7 0 0 0z", "#ff9330")
    flame += patch(oval(0, -3, 2, 2.6), YELLOW, "none")
    flames = Sketch()
    for x in (-12, 12, 0):
        flames += flame.pinned((0, 0), (x, 17), 0.9, x)
    handle = line("M19-2l16-5", props.DARK_WOOD, 3.4, "outline")
    pan = patch("M-21-2l4 9h34l4-9z", "#3f4752") + patch(oval(0, -2, 21, 5), "#7d8996")
    notes = props.note(-28, -9) + props.note(21, -27)
    return handle + pan + flames + actor.body.stood((1, -2), with_headroom(actor, 39), -14) + notes


@shape(
    "pouring tea over",
    "{a:a} pouring tea over {b:a}",
    "{a:nom} поливает чаем {b:acc}",
    subject=TEAPOT,
)
def showered_with_tea(victim: Figure) -> Sketch:
    soaked = victim.body.stood((0, 0), with_headroom(victim, 32))
    soaked = soaked.pinned(soaked.box.midtop, (-13, -28))
    stream = line(f"M-5-39Q-13-38-14 {soaked.box.top + 12}", _TEA, 3, "outline")
    drops = patch(oval(-25, -29, 1.5, 2) + oval(-29, -23, 1.3, 1.8) + oval(-3, -25, 1.5, 2), _TEA)
    return stream + soaked + drops + TEAPOT.bust.centred((11, -44), 36, -32)


@shape("salting", "{a:a} salting {b:a}", "{a:nom} солит {b:acc}", subject=SALT_SHAKER)
def salted(victim: Figure) -> Sketch:
    grains = ovals([(-6, -37), (-11, -38), (-9, -33), (-15, -34), (-4, -32), (-20, -31)], 1)
    shaker = SALT_SHAKER.bust.centred((11, -45), 30, -112)
    dish = victim.body.stood((0, 0), with_headroom(victim, 32))
    return dish.pinned(dish.box.midtop, (-9, -30)) + patch(grains, "#fff") + shaker


@shape("in a burger", "{a:a} inside a burger", "{a:nom} внутри бургера")
def in_a_burger(actor: Figure) -> Sketch:
    base = patch("M-21-7h42q0 8-7 8h-28q-7 0-7-8z", _CRUST)
    lettuce = line("M-22-8q4-4 7 0t7 0t8 0t7 0t7 0t8 0", GREEN, 3.4, "outline")
    top = patch("M-21 0a21 14 0 0 1 42 0z", _CRUST) + patch("M-19 0h38l-9 4l-6-3h-14l-5 3z", YELLOW)
    top += line("M-10-6l2-1M-1-10h2M8-7l2 1M-1-4h2", "#fff6dc", 1.3, "none")
    filling = actor.bust.stood((0, -7), 30)
    return base + filling + lettuce + top.pinned((0, 0), (2, filling.box.top + 2), turn=10)
