"""Shapes of event that only the mountain's editions use."""

from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, DARK_WOOD, GREEN, PINK, RED, STEEL, YELLOW
from shtuka.boards.generator.sketch import Sketch, curve, line, oval, ovals, patch
from shtuka.boards.generator.worlds.seaside.holidays import seated
from shtuka.boards.generator.worlds.winter import guests, sports


@shape("skiing", "{a:a} on skis", "{a:nom} едет на лыжах")
def skiing(actor: Figure) -> Sketch:
    """Level, so that it suits a piste that falls either way."""
    return sports.skiing.draw(actor)


@shape("snowboarding", "{a:a} snowboarding", "{a:nom} едет на сноуборде")
def snowboarding(actor: Figure) -> Sketch:
    board = patch("M-20-4h40a5 5 0 0 1 0 10h-40a5 5 0 0 1 0-10z", "#9b59d0")
    board += line("M-19 4l3-6M-14 4l3-6M13 4l3-6M18 4l3-6", YELLOW, 1.6, "none")
    spray = sports.snowball((27, 4), 3.6) + sports.snowball((31, -4), 2.4)
    return spray + (board + actor.body.stood((0, 2), 37)).pinned((0, 0), (0, 0), turn=12)


@shape("on a snowmobile", "{a:a} driving a snowmobile", "{a:nom} едет на снегоходе")
def on_a_snowmobile(actor: Figure) -> Sketch:
    runners = line("M-32 13q1 5 7 5h17M-15 18l2-8", STEEL, 2, "outline")
    track = patch("M2 10h21a4.5 4.5 0 0 1 0 9H2a4.5 4.5 0 0 1 0-9z", "#3a3f4d")
    track += patch(ovals([(3, 14.5), (12.5, 14.5), (22, 14.5)], 2), "#ccd6dd", "none")
    body = patch("M-20-2l6-11l3 1l-2 10z", "#d9f4fb") + patch(
        "M-28 9q0-11 14-12l5 3h35l-2 11h-48z", YELLOW
    )
    return runners + seated(actor, 8, 1) + track + body + line("M-20 5h41", RED, 2, "none")


@shape("in a sleigh", "{a:a} flying in a sleigh", "{a:nom} летит в санях", looks_like=["sledging"])
def in_a_sleigh(actor: Figure) -> Sketch:
    runner = line("M-10 13v6M12 13v6M24 19h-44c-10 0-10-10-3-9", YELLOW, 2, "outline")
    body = patch("M-24-6q6-2 7 6h32q1-12 10-12q2 26-12 26h-24q-11 0-13-20z", RED)
    sparks = patch("M0-5Q0 0 5 0Q0 0 0 5Q0 0-5 0Q0 0 0-5z", YELLOW)
    trail = sparks.centred((31, 12), 9) + sparks.centred((32, 0), 6)
    return runner + seated(actor, -1, 1) + body + line("M-13 7h28", "#fff", 1.4, "none") + trail


@shape("on a star", "{a:a} riding a shooting star", "{a:nom} летит на звезде")
def on_a_star(actor: Figure) -> Sketch:
    tail = line("M8 8l22-5", PINK, 3, "outline") + line("M8 13l25 1", "#8fe0d8", 3, "outline")
    star = patch("M-4-6l5 9l14 1l-10 9l3 13l-12-7l-12 7l3-13l-10-9l14-1z", YELLOW)
    return tail + star + actor.bust.stood((-3, 4), 35, -6)


@shape("on a snowflake", "{a:a} hanging from a snowflake", "{a:nom} висит на снежинке")
def on_a_snowflake(actor: Figure) -> Sketch:
    strings = line("M-9-44L0-12L9-44", width=0.7)
    return strings + guests.SNOWFLAKE.art.centred((0, -52), 31) + actor.body.stood((0, 1), 36, -6)


@shape("on the moon", "{a:a} sitting on a crescent moon", "{a:nom} сидит на полумесяце")
def on_the_moon(actor: Figure) -> Sketch:
    moon = patch("M11-38C42-22 32 16 0 15Q-19 14-27-4Q-12 4 2 1C20-4 23-24 11-38z", YELLOW)
    return moon + actor.bust.stood((-4, 3), 34, 6)


@shape(
    "rolling a snowball",
    "{a:a} rolling a huge snowball",
    "{a:nom} катит снежный ком",
    looks_like=["in a snowball"],
)
def rolling(actor: Figure) -> Sketch:
    swirl = line(
        "M-17-16a2.5 2.5 0 0 1 5 0a5.5 5.5 0 0 1-11 0a8.5 8.5 0 0 1 17 0", "#9db9e0", 1.1, "none"
    )
    return sports.snowball((-17, -16), 16) + swirl + actor.body.stood((14, 0), 35, -10)


@shape("shovelling", "{a:a} shovelling snow", "{a:nom} чистит снег лопатой")
def shovelling(actor: Figure) -> Sketch:
    heap = patch("M-35 0q-2-9 6-10q3-9 11-4q7 1 5 14z", "#fff")
    shovel = line("M8-20L-12-9", DARK_WOOD, 2, "outline") + patch("M-15-16l7 13l-13 5l-6-13z", RED)
    return heap + shovel + actor.body.stood((12, 1), 36, -5)


@shape(
    "drinking cocoa", "{a:a} drinking cocoa through a straw", "{a:nom} пьёт какао через трубочку"
)
def drinking_cocoa(actor: Figure) -> Sketch:
    mug = line("M-26-15q-9 0-6 8q1 3 6 2", BLUE, 2.4, "outline") + patch(
        "M-27-19h21v15q0 4-4 4h-13q-4 0-4-4z", BLUE
    )
    mug += patch(oval(-16.5, -19, 10.5, 3), "#8a5130") + props.heart((-16.5, -8), 8, 0)
    steam = line("M-22-25q-3-3 0-6t0-6M-16-26q-3-3 0-6t0-6", "#fff", 1.5, "outline")
    straw = line("M-12-19l3-9l14 5", RED, 1.8, "outline")
    return mug + steam + straw + actor.body.stood((13, 0), 36)


@shape(
    "in a garland",
    "{a:a} tangled in fairy lights",
    "{a:nom} {a:запутался/запуталась/запуталось} в гирлянде",
)
def in_fairy_lights(actor: Figure) -> Sketch:
    x, y = actor.waist
    wire = curve((-24, -4), (24, -5), 3) + "q5 6-2 9Q0 13-22 7q-5 2-6 8"
    lights = line(wire, "#2f7a45", 1.3)
    bulbs = [(-22, -1), (-8, 1), (7, 1), (22, -2), (15, 9), (0, 12), (-15, 11), (-28, 16)]
    for bulb, colour in zip(bulbs, (RED, YELLOW, BLUE, GREEN) * 2, strict=True):
        lights += patch(oval(*bulb, 2.8, 3.4), colour)
    return actor.body + lights.pinned((0, 0), (x, y + 1), 0.9)


@shape("in a tub", "{a:a} floating in a wooden tub", "{a:nom} плавает в деревянной кадке")
def in_a_tub(actor: Figure) -> Sketch:
    tub = patch("M-23 0h46l-4 18h-38z", props.WOOD)
    tub += line("M-12 1l1 16M0 1v16M12 1l-1 16", DARK_WOOD, 0.7, "none")
    return seated(actor, 0, 1, 1) + tub + line("M-21.5 5h43", STEEL, 2, "none")


@shape(
    "on a rubber duck",
    "{a:a} riding a rubber duck",
    "{a:nom} плывёт на резиновой уточке",
    submerged=0.07,
)
def on_a_rubber_duck(actor: Figure) -> Sketch:
    duck = patch("M-27-9l-7 2l7 3z", "#ff7a2e")
    duck += patch("M-25-1a8.5 8.5 0 1 1 13-1q18 3 34-5q5 23-18 23h-18q-17-2-11-17z", YELLOW)
    duck += patch(oval(-21, -10, 1.3), "#3a3f4d", "none") + line(
        "M-6 6q8 7 18-1", "#e0a21f", 1.2, "none"
    )
    return actor.bust.stood((5, 2), 34) + duck
