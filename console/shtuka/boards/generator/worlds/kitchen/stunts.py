"""More events for the kitchen, which only editions use."""

from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, DARK_WOOD, GREEN, PINK, RED, STEEL, WOOD, YELLOW
from shtuka.boards.generator.shapes import alone
from shtuka.boards.generator.sketch import Sketch, line, oval, ovals, patch
from shtuka.boards.generator.worlds.kitchen.cast import SAUCEPAN, SILVER
from shtuka.boards.generator.worlds.kitchen.guests import SPOON
from shtuka.boards.generator.worlds.kitchen.shapes import with_headroom


@shape("winged", "{a:a} flapping its wings", "{a:nom} машет крыльями")
def flapping(actor: Figure) -> Sketch:
    """Worded so that the wings cannot be taken for a hat's."""
    return alone.winged.draw(actor)


@shape("bouncing on jelly", "{a:a} bouncing on a jelly", "{a:nom} прыгает на желе")
def bouncing(actor: Figure) -> Sketch:
    jelly = patch(oval(0, 0, 24, 4), "#fff")
    jelly += patch("M-19-1l4-15q2-5 7-3q8-4 16 0q5-2 7 3l4 15q-19 4-38 0z", "#ee4f8b")
    jelly += line("M-8-16l-2 14M0-16v15M8-16l2 14", "#ffb1cf", 1.6, "none")
    wobble = line("M-22-16q-3 4-2 9M22-16q3 4 2 9M-15-22l-3-5M15-22l3-5", STEEL, 0.9)
    return jelly + wobble + actor.body.stood((0, -22), with_headroom(actor, 36), -10)


@shape("drumming on", "{a:a} drumming on a saucepan", "{a:nom} барабанит по кастрюле")
def drumming(actor: Figure) -> Sketch:
    pan = SAUCEPAN.art.turned(180).stood((-17, 0), 32)
    spoons = SPOON.art.pinned(SPOON.hand, (2, -18), 0.65, -78)
    spoons += SPOON.art.pinned(SPOON.hand, (2, -23), 0.65, -42)
    arms = line("M14-15L2-18M14-17L2-23", width=1.3)
    return (
        pan
        + arms
        + spoons
        + actor.body.stood((17, 0), with_headroom(actor, 38))
        + props.note(-26, -25)
    )


@shape("on the scales", "{a:a} standing on the scales", "{a:nom} стоит на весах")
def weighed(actor: Figure) -> Sketch:
    scales = line("M0-20v-5", STEEL, 3) + patch("M-20-27h40q-3 4-9 4h-22q-6 0-9-4z", SILVER)
    scales += patch("M-16 0l4-17q1-4 5-4H7q4 0 5 4l4 17z", RED) + patch(oval(0, -10, 8), "#fff")
    scales += line("M-6-10h1.5M0-16v1.5M6-10h-1.5M0-9l4-5", width=1.1, edge="none")
    return scales + actor.body.stood((0, -27), with_headroom(actor, 36))


@shape("on pancakes", "{a:a} sitting on a stack of pancakes", "{a:nom} сидит на стопке блинов")
def on_pancakes(actor: Figure) -> Sketch:
    stack = patch(oval(0, 0, 25, 4.5), "#bfe0f7")
    for layer, across in enumerate((0, 1.5, -1, 1, -0.5)):
        stack += patch(oval(across, -3 - 3.6 * layer, 19, 4), "#f3c06a")
    stack += patch("M-15-19q14-4 29 0q2 3-3 4v7q-2 3-4 0v-6h-13v3q-2 3-4 0v-4q-6-1-5-4z", "#b3303f")
    return stack + actor.bust.stood((0, -17), with_headroom(actor, 33))


@shape("skiing", "{a:a} skiing", "{a:nom} катается на лыжах")
def skiing(actor: Figure) -> Sketch:
    skis = line("M-25-7q1 4 6 4h39", BLUE, 2.2, "outline")
    skis += line("M-28-3q1 4 6 4h40", RED, 2.2, "outline")
    pole = line("M0-18L27-5M24-9l-2 5", STEEL, 1.2, "outline")
    return (
        pole
        + skis
        + actor.body.stood((-2, -1), with_headroom(actor, 38), -8)
        + props.speed_lines(21, -22)
    )


@shape("on an icicle", "{a:a} hanging from an icicle", "{a:nom} висит на сосульке")
def on_an_icicle(actor: Figure) -> Sketch:
    ice = patch("M-17-30h36l-4 13l-4-9l-7 34l-8-33l-4 11l-4-11l-2 5z", "#8fd2f2")
    ice += line("M1-27l2 17", "#fff", 1.4, "none") + line("M-17-30h36", "#fff", 3, "outline")
    body = actor.body.stood((0, 0), with_headroom(actor, 36), 12)
    body = body.pinned(body.box.midtop, (-9, -5))
    return ice + line("M-6 14Q6 12 4-2", width=1.4) + patch(oval(4, -2, 2), "#fff") + body


@shape("in a ladle", "{a:a} swinging in a ladle", "{a:nom} качается в половнике")
def in_a_ladle(actor: Figure) -> Sketch:
    handle = line("M18 2V-38q0-6 5-6t4 6", SILVER, 3, "outline")
    bowl = patch("M-19 0h39a19.5 16 0 0 1-39 0z", SILVER)
    bowl += line("M-13 4q2 6 8 8", "#fff", 1.6, "none")
    swing = line("M-24 3q1 8 7 13M-28 7q1 5 5 9", STEEL, 0.9)
    return (handle + actor.bust.stood((-2, 3), with_headroom(actor, 34)) + bowl + swing).turned(8)


@shape("under an umbrella", "{a:a} flying with an umbrella", "{a:nom} летит с зонтиком")
def with_an_umbrella(actor: Figure) -> Sketch:
    x, y = actor.hand
    reach = y - actor.art.box.top
    umbrella = line(f"M0 {-reach - 18}V4q0 3-3 3t-3-3", DARK_WOOD, 1.4, "outline")
    canopy = patch("M-20 0a20 15 0 0 1 40 0q-5-4-10 0q-5-4-10 0q-5-4-10 0q-5-4-10 0z", "#8a5fd0")
    canopy += patch(ovals([(-11, -7), (0, -10), (11, -7)], 2), "#fff", "none")
    umbrella += canopy.pinned((0, 0), (0, -reach - 2))
    return umbrella.pinned((0, 0), (x, y), turn=-8) + actor.arm((x, y)) + actor.body


@shape("sweeping", "{a:a} sweeping with a broom", "{a:nom} подметает метлой")
def sweeping(actor: Figure) -> Sketch:
    broom = line("M1-33L-15-10", WOOD, 2, "outline")
    broom += patch("M-17-14l6 4l-3 11l-15-2z", YELLOW) + line("M-17-13l5 3", RED, 2.2, "none")
    broom += line("M-17-8l-6 6M-15-7l-3 6", "#c98a1c", 0.7, "none")
    dust = patch(oval(-32, -5, 3) + oval(-29, -11, 2), "#dfe3ea")
    return (
        dust
        + line("M12-15L-7-21", width=1.3)
        + broom
        + actor.body.stood((14, 0), with_headroom(actor, 38))
    )


@shape("in a doughnut", "{a:a} floating in a doughnut", "{a:nom} плавает в пончике", submerged=0.06)
def in_a_doughnut(actor: Figure) -> Sketch:
    back = line("M-17 0a17 5 0 0 1 34 0", PINK, 10, "outline")
    front = line("M-17 3a17 5 0 0 0 34 0", "#dd9f55", 12, "outline")
    front += line("M-17 0a17 5 0 0 0 34 0", PINK, 9, "none")
    front += line("M-17 1l2 2M-3 4l3 1M12 5l2-2", "#fff", 1.4, "none")
    front += line("M-10 5l2-2M5 6l1-2M18 0l1 2", GREEN, 1.4, "none")
    return back + actor.bust.stood((0, 4), with_headroom(actor, 35)) + front


@shape("diving", "{a:a} diving in flippers", "{a:nom} ныряет в ластах")
def diving(actor: Figure) -> Sketch:
    box = actor.art.box
    flipper = line("M0-4V4", width=1.6) + patch("M-2 3h4l5 14l-5-2l-2 3l-2-3l-5 2z", "#ff7a2f")
    flippers = flipper.pinned((0, 0), (box.centerx - 4, box.bottom), turn=22)
    flippers += flipper.pinned((0, 0), (box.centerx + 4, box.bottom), turn=-22)
    bubbles = patch(oval(box.right + 4, 12, 2.6) + oval(box.right + 7, 5, 1.7), "#e9f9ff")
    return (flippers + actor.bust + bubbles).turned(-50)
