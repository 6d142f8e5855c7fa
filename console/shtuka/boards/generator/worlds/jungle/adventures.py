"""The shapes of event that belong to the jungle."""

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import DARK_WOOD, GREEN, RED, STEEL, WOOD, YELLOW
from shtuka.boards.generator.sketch import Sketch, emoji, line, oval, patch
from shtuka.boards.generator.worlds.jungle import cast

_VINE = "#3f8f3a"


@shape("swinging", "{a:a} swinging on a vine", "{a:nom} качается на лиане")
def swinging(actor: Figure) -> Sketch:
    leaves = patch("M0-24q8-8 12-2q-5 5-12 2zM0-17q-8-8-12-2q5 5 12 2z", GREEN)
    vine = line("M0-33q2 12 0 22V20q0 7 5 5", _VINE, 2, "outline") + leaves
    loop = line("M-8 12q8 4 16 0", _VINE, 2, "outline")
    sketch = (vine + actor.body.centred((0, 7), 37) + loop).turned(20)
    return sketch + props.speed_lines(sketch.box.right - 4, 8)


@shape("in a hammock", "{a:a} lying in a hammock", "{a:nom} лежит в гамаке")
def in_a_hammock(actor: Figure) -> Sketch:
    posts = line("M-27 12V-15M27 12V-15", DARK_WOOD, 2.4, "outline")
    cloth = patch("M-27-12Q0 6 27-12Q18 9 0 9T-27-12z", RED)
    stripe = line("M-19-3Q0 10 19-3", YELLOW, 1.6, "none")
    snores = line("M-21-24h4l-4 4h4M-15-33h5l-5 5h5", INK, 1)
    return posts + actor.bust.stood((-1, 4), 34, 14) + cloth + stripe + snores


@shape("rafting", "{a:a} sailing on a raft", "{a:nom} плывёт на плоту", submerged=0.03)
def rafting(actor: Figure) -> Sketch:
    logs = Sketch()
    for row in range(3):
        logs += line(f"M{-20 - 2 * row} {3.6 * row - 3:.1f}h46", WOOD, 3.6, "outline")
    mast = line("M21-3V-43", DARK_WOOD, 1.5, "outline") + patch("M21-43l-13 4l13 5z", RED)
    lashings = line("M-14-4l-4 9M19-4l-4 9", DARK_WOOD, 1, "none")
    return mast + logs + lashings + actor.body.stood((-2, -1), 35)


@shape("hatching", "{a:a} hatching from an egg", "{a:nom} вылупляется из яйца")
def hatching(actor: Figure) -> Sketch:
    shell = patch("M-18-3l6 5l6-6l6 6l6-6l6 6l6-5C19 25-19 25-18-3z", "#fffaf0")
    cap = patch("M-9 0C-8-14 8-14 9 0l-4.5-3l-4.5 4l-4.5-4z", "#fffaf0")
    specks = patch(oval(-8, 8, 2) + oval(2, 12, 1.6) + oval(9, 6, 1.8), "#9fd3f0", "none")
    return actor.bust.stood((0, 2), 33) + shell + specks + cap.centred((22, -25), 16, 40)


@shape("drumming", "{a:a} beating a drum", "{a:nom} бьёт в барабан", prop=cast.DRUM)
def drumming(actor: Figure) -> Sketch:
    sticks = line("M10-20L-6-26M8-14L-9-20", WOOD, 1.6, "outline")
    sticks += patch(oval(-7, -26.5, 2.2) + oval(-10, -20.5, 2.2), RED)
    sketch = cast.DRUM.art.stood((-12, 0), 22) + sticks + actor.body.stood((14, 0), 36)
    return sketch + props.note(-19, -29) + props.note(-11, -34)


@shape("photographing", "{a:a} photographing {b:a}", "{a:nom} фотографирует {b:acc}")
def photographing(actor: Figure, model: Figure) -> Sketch:
    tripod = line("M3-16l-4 16M3-16l4 16", DARK_WOOD, 1.2)
    # Seen from the side, so that it is plain who is photographing whom.
    camera = patch("M-1-24l-7-2v11l7-2z", STEEL) + patch("M-1-26h2v-3h5v3h4v12H-1z", "#31373d")
    camera += patch(oval(-8, -20.5, 1.8, 5.5), "#8fd0f0") + patch(oval(5, -21, 1.6), RED, "none")
    flash = patch("M0-42l2 4l5-2l-2 4l4 2l-5 1l1 4l-5-2l-4 2v-4l-5-1l5-2l-2-4l4 2z", YELLOW)
    sketch = model.art.mirrored().stood((-21, 0), 24) + actor.body.stood((24, 0), 33)
    return sketch + tripod + flash + camera


@shape("toasting", "{a:a} toasting {b:a} over a campfire", "{a:nom} жарит {b:acc} на костре")
def toasting(actor: Figure, snack: Figure) -> Sketch:
    fire = line("M-26 0l16-3M-26-3l16 3", DARK_WOOD, 2.4, "outline")
    fire += emoji("🔥").stood((-18, -2), 16)
    spit = line("M14-11L-28-36", DARK_WOOD, 1.3, "outline")
    return fire + spit + snack.art.centred((-18, -31), 21) + actor.body.stood((13, 0), 35)


@shape("carried by ants", "{a:a} carried by ants", "{a:nom} едет на муравьях")
def carried_by_ants(load: Figure) -> Sketch:
    ant = line("M-1-5l-3 5M0-5v5M1-5l3 5M-1-6l-1-7M1-6l2-7M-6-8l-2-3", INK, 0.8)
    ant += patch(oval(-5, -6.5, 2.3) + oval(0, -5.5, 2, 1.6) + oval(5, -5.5, 3.2, 2.4), "#a33b26")
    sketch = load.bust.stood((0, -11), 38, -4)
    for x in (-17, 0, 17):
        sketch += ant.pinned((0, 0), (x, 0))
    return sketch


@shape(
    "erupting",
    "{a:a} spewing out {b:many}",
    "{a:nom} извергает {b:noms}",
    looks_like=["juggling"],
    subject=cast.VOLCANO,
)
def erupting(load: Figure) -> Sketch:
    sketch = line("M-3-24l-9-10M0-24v-14M3-24l9-10", "#f4900c", 1.8)
    sketch += cast.VOLCANO.bust.stood((0, 0), 42)
    for x, y, turn in ((-19, -36, -30), (0, -46, 5), (19, -36, 30)):
        sketch += load.art.centred((x, y), 18, turn)
    return sketch


@shape(
    "under a leaf",
    "{a:a} sheltering from the rain under a leaf",
    "{a:nom} прячется от дождя под листом",
)
def under_a_leaf(actor: Figure) -> Sketch:
    leaf = patch("M20-38Q0-58-25-35Q-2-31 20-38z", GREEN)
    stalk = line("M14-8Q26-30 19-38Q0-46-20-36", _VINE, 1.4)
    rain = line(
        "M-22-52l-1 5M-11-56l-1 5M1-57l-1 5M13-55l-1 5M-27-30l-1 5M-25-19l-1 5", props.BLUE, 1.5
    )
    return leaf + stalk + rain + actor.body.stood((0, 0), 33)


@shape(
    "slipping",
    "{a:a} slipping on a banana skin",
    "{a:nom} {a:поскользнулся/поскользнулась/поскользнулось} на банановой кожуре",
    looks_like=["jumping over"],
)
def slipping(actor: Figure) -> Sketch:
    peel = patch("M-1-12h3Q3-3 14-2Q7 2 2-3Q2 2-2 2Q-4-1-3-4Q-8 2-14-1Q-3-4-1-12z", "#ffdc45")
    skid = line("M14-6q7-2 10-8M-21-27q-3 5-2 10", STEEL, 0.9)
    return peel + skid + actor.body.centred((3, -31), 35, 42)
