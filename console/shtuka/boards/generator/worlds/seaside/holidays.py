"""Shapes of event for a day at the sea."""

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, DARK_WOOD, GREEN, PINK, RED, STEEL, YELLOW
from shtuka.boards.generator.sketch import Sketch, curve, line, oval, ovals, patch
from shtuka.boards.generator.worlds.seaside import cast, visitors

_GLASS, _SAND, _TYRE = "#d9f4fb", "#eebb62", "#3a3f4d"


def seated(actor: Figure, x: float = 0, y: float = 0, scale: float = 0.95) -> Sketch:
    """With its waist on a rim, so that whatever is drawn below leaves its face clear."""
    return actor.bust.pinned(actor.waist, (x, y), scale)


@shape("in a submarine", "{a:a} steering a submarine", "{a:nom} плывёт на подводной лодке")
def in_a_submarine(actor: Figure) -> Sketch:
    dome = patch("M-22 2v-12a20 22 0 0 1 40 0V2z", _GLASS)
    fittings = line("M23 4v-16h-3", STEEL, 2.4, "outline") + patch("M29 10l8-8v16z", RED)
    hull = patch("M-21-1H18q13 3 13 11T18 21h-39a11 11 0 0 1 0-22z", YELLOW)
    portholes = patch(ovals([(-16, 10), (-2, 10), (12, 10)], 4), BLUE)
    return dome + seated(actor, -2, 0, 0.85) + fittings + hull + portholes


@shape("in a bottle", "{a:a} adrift in a bottle", "{a:nom} плывёт в бутылке", submerged=0.08)
def in_a_bottle(actor: Figure) -> Sketch:
    cork = patch("M-40-4h8v8h-8z", props.WOOD)
    glass = patch("M-34-6h7q4-13 14-13h31q5 0 5 5v28q0 5-5 5h-31q-10 0-14-13h-7z", "#b9efd4")
    gleam = line("M-22-7q3-8 9-8M19-12v12", "#fff", 1.6, "none")
    return (cork + glass + gleam + actor.bust.centred((0, 0), 32)).turned(12)


@shape("on an airbed", "{a:a} floating on an airbed", "{a:nom} плывёт на матрасе", submerged=0.03)
def on_an_airbed(actor: Figure) -> Sketch:
    bed = patch("M-21-7h38q0-6 7-6t6 8L23 6h-48q-5 0-4-4z", PINK)
    ribs = line("M-24 2h45M-21-2.5h44", "#fff", 1.4, "none")
    return bed + ribs + actor.bust.stood((-2, 0), 35, 8)


@shape(
    "water-skiing behind",
    "{a:a} water-skiing behind {b:a}",
    "{a:nom} на водных лыжах за {b:ins}",
    looks_like=["towing"],
    submerged=0.03,
)
def water_skiing(actor: Figure, tug: Figure) -> Sketch:
    rope = line(curve((-20, -10), (14, -16)), DARK_WOOD, 1.1)
    skis = line("M-1-9q2 4 7 4l26 2M-4-5q2 4 7 4l27 2", RED, 2, "outline")
    spray = patch(oval(35, -8, 2.2) + oval(34, -15, 1.5), "#fff")
    return rope + tug.art.stood((-21, 3), 26) + skis + spray + actor.body.stood((17, -1), 33, 8)


@shape(
    "on a spout",
    "{a:a} on top of a whale's spout",
    "{a:nom} сидит на фонтане кита",
    prop=cast.WHALE,
    submerged=0.05,
)
def on_a_spout(actor: Figure) -> Sketch:
    jet = patch("M-9-16l-1-12q-14 3-14-3q5-6 17-4q12-2 17 4q0 6-14 3l-1 12z", "#bfe9ff")
    return jet + cast.WHALE.art.stood((0, 0), 38) + actor.bust.stood((-7, -33), 31, -6)


@shape("driving", "{a:a} driving a car", "{a:nom} за рулём автомобиля")
def driving(actor: Figure) -> Sketch:
    screen = patch("M-20 0l5-11l2 1l-2 10z", _GLASS)
    body = patch("M-31 13V7q0-6 10-7h44q7 0 7 7v6z", RED) + patch(oval(-28, 5, 2), YELLOW, "none")
    hubs = [(-17, 13), (18, 13)]
    wheels = patch(ovals(hubs, 6), _TYRE) + patch(ovals(hubs, 2.4), "#fff", "none")
    return screen + seated(actor, 4, 1) + body + wheels


@shape("piloting", "{a:a} flying a plane", "{a:nom} летит на самолёте")
def piloting(actor: Figure) -> Sketch:
    body = patch("M-23 0h42l8-12h6L30 7Q5 17-21 14q-7-7-2-14z", RED)
    wing = patch("M-13 7H5l9 14H2z", YELLOW)
    propeller = patch(oval(-28, -1, 2, 8) + oval(-28, 15, 2, 8), "#dfe6ec")
    return seated(actor, -2, 1, 0.9) + body + wing + propeller + patch(oval(-27, 7, 2.6), YELLOW)


@shape("building", "{a:a} building a sandcastle", "{a:nom} строит замок из песка")
def building(actor: Figure) -> Sketch:
    flag = line("M-20-26v-11", DARK_WOOD, 1) + patch("M-20-37l-9 3l9 3z", RED)
    walls = "M-35 0l1-18h3v3h3v-3h2v-9h3v3h2v-3h2v3h2v-3h3v9h2v3h3v-3h3L-5 0z"
    castle = patch(walls, _SAND) + patch("M-23 0v-6a3 3 0 0 1 6 0v6z", DARK_WOOD, "none")
    spade = line("M6-13L-4-23", BLUE, 1.8, "outline") + patch("M-6-20l5-5l-4-5q-7-1-6 6z", BLUE)
    return flag + castle + spade + actor.body.stood((13, 0), 35)


@shape("flying a kite", "{a:a} flying a kite", "{a:nom} запускает воздушного змея")
def flying_a_kite(actor: Figure) -> Sketch:
    string = line("M8-14Q-12-16-20-36", INK, 0.7) + line("M-16-28q-12 4-8 10t-5 9", RED, 1.1)
    kite = patch("M-26-53l14 4l-4 22l-16-13z", YELLOW)
    kite += patch("M-26-53l14 4l-20 9l16 13z", RED, "none")
    return string + kite + actor.body.stood((10, 0), 35)


@shape("playing ball with", "{a:a} playing ball with {b:a}", "{a:nom} играет в мяч с {b:ins}")
def playing_ball(actor: Figure, partner: Figure) -> Sketch:
    flight = line("M-18-33q2-8 8-10M18-37q-3-6-8-7", STEEL, 0.8)
    players = partner.body.mirrored().stood((-18, 0), 30) + actor.body.stood((17, 0), 33)
    return flight + players + visitors.BEACH_BALL.art.centred((0, -42), 16, 25)


@shape("selling", "{a:a} selling {b:many}", "{a:nom} продаёт {b:noms}")
def selling(actor: Figure, ware: Figure) -> Sketch:
    posts = line("M-34-14v-26M-2-14v-26", DARK_WOOD, 1.4, "outline")
    awning = patch("M-38-37l5-9h30l5 9z", "#fff")
    awning += patch("M-38-37l5-9h6l-3 9zM-22-37l1-9h6l1 9zM-6-37l-3-9h6l5 9z", GREEN, "none")
    wares = ware.art.stood((-26, -14), 18) + ware.art.stood((-11, -14), 18)
    cart = patch("M-36-15H0v11h-36z", GREEN) + patch(ovals([(-28, -3), (-8, -3)], 3.6), YELLOW)
    return posts + awning + wares + cart + actor.body.stood((18, 0), 34)


@shape(
    "finding treasure",
    "{a:a} finding a treasure chest",
    "{a:nom} {a:нашёл/нашла/нашло} сундук с золотом",
)
def finding_treasure(actor: Figure) -> Sketch:
    lid = patch("M-31-14l-2-11q0-6 6-6h17q6 0 6 6l-2 11z", "#7a4524")
    gold = patch(ovals([(-26, -15), (-11, -15), (-22, -18), (-15, -18), (-18, -14)], 4), YELLOW)
    chest = patch("M-32-14h27V0h-27z", "#b5652f") + line("M-27-13v12M-10-13v12", YELLOW, 2, "none")
    glints = line("M-28-35l-2-4M-18-35v-5M-9-35l2-4", "#f4a300", 1.3)
    lock = patch(oval(-18.5, -9, 2.2), YELLOW)
    return lid + gold + chest + lock + glints + actor.body.stood((14, 0), 35)
