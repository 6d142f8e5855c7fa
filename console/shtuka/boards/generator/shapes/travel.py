"""Events about getting somewhere, by land, sea or air."""

from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.sketch import Sketch, curve, line, patch


def _inside(actor: Figure, vessel: Figure, sunk: float) -> Sketch:
    """`sunk` is the share of the actor that is below the rim, where the vessel's grip is."""
    box = actor.art.box
    rim = box.bottom - min(box.h, 36) * sunk
    # A hat adds to its height, and must not shrink it.
    sitter = actor.bust.pinned((box.centerx, rim), (0, 0), 33 / min(box.longer_side, 38))
    return sitter + vessel.art.pinned(vessel.hand, (0, 0), 1.3)


@shape("riding", "{a:a} riding {b:a}", "{a:nom} едет на {b:prep}")
def riding(actor: Figure, mount: Figure) -> Sketch:
    sketch = mount.art.pinned(mount.hand, (0, 0), 1.2) + actor.body.stood((0, 1), 34)
    return sketch + props.speed_lines(sketch.box.right - 1, -14)


@shape("riding", "{a:a} flying on {b:a}", "{a:nom} летит на {b:prep}")
def flying_on(actor: Figure, mount: Figure) -> Sketch:
    return (mount.art.pinned(mount.hand, (0, 0), 1.3) + actor.body.stood((0, 2), 31)).turned(14)


@shape(
    "sailing in", "{a:a} sailing in {b:a}", "{a:nom} плывёт в {b:prep}", looks_like=["hiding in"]
)
def sailing_in(actor: Figure, vessel: Figure) -> Sketch:
    return _inside(actor, vessel, 0.22)


@shape(
    "hiding in", "{a:a} hiding in {b:a}", "{a:nom} прячется в {b:prep}", looks_like=["sailing in"]
)
def hiding_in(actor: Figure, vessel: Figure) -> Sketch:
    return _inside(actor, vessel, 0.24)


@shape("surfing", "{a:a} surfing", "{a:nom} катается на сёрфе", submerged=0.1)
def surfing(actor: Figure) -> Sketch:
    return (props.surf() + actor.body.stood((-4, 1), 36)).turned(-5)


@shape(
    "in a lifebuoy",
    "{a:a} floating in a lifebuoy",
    "{a:nom} плавает в спасательном круге",
    submerged=0.06,
)
def in_a_lifebuoy(actor: Figure) -> Sketch:
    back, front = props.lifebuoy()
    return back + actor.bust.stood((0, 4), 35) + front


@shape("on balloons", "{a:a} carried off by balloons", "{a:nom} летит на воздушных шариках")
def on_balloons(actor: Figure) -> Sketch:
    knot = actor.art.box.center[0], actor.art.box.top + actor.art.box.h * 0.12
    tether = line(curve(knot, actor.art.box.center), width=0.6)
    return props.balloons(knot) + tether + actor.body.turned(-7)


@shape("parachuting", "{a:a} parachuting", "{a:nom} спускается на парашюте")
def parachuting(actor: Figure) -> Sketch:
    box = actor.art.box
    return (props.parachute((box.centerx, box.top + 9)) + actor.body).turned(10)


@shape("chasing", "{a:a} chasing {b:a}", "{a:nom} гонится за {b:ins}", submerged=0.08)
def chasing(actor: Figure, quarry: Figure) -> Sketch:
    hunter = actor.body.stood((17, -3), 33, -12)
    sketch = quarry.body.stood((-17, 0), 26, -10) + hunter
    return sketch + props.speed_lines(hunter.box.right - 6, hunter.box.top - 2)


@shape("towing", "{a:a} towing {b:a}", "{a:nom} тянет на буксире {b:acc}", submerged=0.08)
def towing(actor: Figure, load: Figure) -> Sketch:
    rope = line(curve((-16, -13), (16, -13), 5), props.DARK_WOOD, 1.1)
    return rope + load.art.stood((20, 0), 29, -4) + actor.body.stood((-20, 0), 29)


@shape("jumping over", "{a:a} jumping over {b:a}", "{a:nom} прыгает через {b:acc}", submerged=0.06)
def jumping_over(actor: Figure, hurdle: Figure) -> Sketch:
    trail = line("M27-3Q27-17 21-26M22-2Q22-12 18-19", props.STEEL, 0.9)
    return hurdle.art.stood((0, 0), 24) + trail + actor.body.stood((-1, -26), 33, -14)


@shape("airlifting", "{a:a} carrying {b:a}", "{a:nom} несёт {b:acc}")
def airlifting(aircraft: Figure, load: Figure) -> Sketch:
    sling = line("M0-4V8M0 8L-6 31M0 8L6 31", width=0.9)
    return sling + aircraft.art.stood((3, 0), 32, -6) + load.art.centred((0, 25), 32, 5)


@shape("beaming up", "{a:a} beaming up {b:a}", "{a:nom} похищает {b:acc}")
def beaming_up(saucer: Figure, victim: Figure) -> Sketch:
    beam = patch("M-8 0H8L22 41Q0 47-22 41z", "#fff09a", "halo")
    return beam + victim.art.centred((0, 26), 29, -16) + saucer.art.stood((0, 6), 46)
