"""Events about how one figure looks."""

from dataclasses import replace

from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.sketch import Sketch, line, oval, patch


def _hatted(actor: Figure, hat: Figure) -> Sketch:
    head = actor.crown
    return actor.art + hat.art.pinned(hat.hand, (head.x, head.y), head.width / 36, head.tilt)


def in_hat(actor: Figure, hat: Figure) -> Figure:
    """A figure that keeps its hat on, in words and picture, whatever else it does."""
    return replace(
        actor,
        noun=actor.noun.followed_by(f"in {hat.noun:a}", f"в {hat.noun:prep}"),
        art=_hatted(actor, hat),
        facts=(*actor.facts, (actor.name, "wearing", hat.name)),
    )


@shape("idle", "{a:a}", "{a:nom}")
def idle(actor: Figure) -> Sketch:
    return actor.body


@shape("wearing", "{a:a} wearing {b:a}", "{a:nom} в {b:prep}")
def wearing(actor: Figure, hat: Figure) -> Sketch:
    return replace(actor, art=_hatted(actor, hat)).body


@shape("upside down", "{a:a} upside down", "{a:nom} вверх ногами")
def upside_down(actor: Figure) -> Sketch:
    flipped = actor.body.turned(174)
    left, top = flipped.box.topleft
    right = flipped.box.right
    wobble = line(f"M{left} {top + 1}q-4 3-3 8M{right} {top}q4 3 3 8", props.STEEL, 0.9)
    return flipped + wobble


@shape(
    "towering over",
    "a giant {a:bare} beside a tiny {b:bare}",
    "{a:гигантский/гигантская/гигантское} {a:nom} рядом с "
    "{b:крошечным/крошечной/крошечным} {b:ins}",
    submerged=0.06,
)
def giant(actor: Figure, beside: Figure) -> Sketch:
    return actor.body.stood((6, 0), 52) + beside.art.stood((-27, 1), 19)


@shape("three in a row", "three {a:many} in a row", "три {a:few} в ряд")
def three_in_a_row(actor: Figure) -> Sketch:
    sketch = Sketch()
    for place in (1, 0, -1):
        sketch += actor.body.stood((place * (actor.body.box.w * 0.8), -place * 2), 36)
    return sketch


@shape("winged", "{a:a} with wings", "{a:nom} с крыльями")
def winged(actor: Figure) -> Sketch:
    box = actor.art.box
    right = props.wing().pinned((0, 0), (box.centerx + 7, box.centery - 2))
    left = props.wing().mirrored().pinned((36, 0), (box.centerx - 5, box.centery - 4))
    return (left + right + actor.bust).turned(8)


@shape("in a bubble", "{a:a} inside a bubble", "{a:nom} внутри пузыря")
def in_a_bubble(actor: Figure) -> Sketch:
    skin = patch(oval(0, 0, 25), "#e9f9ff")
    gleam = line("M-20-7A21 21 0 0 1-7-20", "#8fd0f0", 2, "none")
    strays = patch(oval(25, -21, 3.4) + oval(20, -28, 2), "#e9f9ff")
    return skin + gleam + actor.bust.centred((0, 0), 33, -12) + strays


@shape("sunbathing", "{a:a} relaxing in a deckchair", "{a:nom} отдыхает в шезлонге")
def sunbathing(actor: Figure) -> Sketch:
    lounger = actor.body.stood((-2, -9), 35, 26)
    return props.parasol().pinned((0, 0), (25, 0), turn=-20) + props.deckchair() + lounger


@shape("weightlifting", "{a:a} lifting a barbell", "{a:nom} поднимает штангу")
def weightlifting(actor: Figure) -> Sketch:
    x = actor.face[0] if actor.face else actor.crown.x
    bar = actor.art.box.top - (3 if actor.face else -2)
    arms = actor.arm((x - 13, bar)) + actor.arm((x + 13, bar))
    return props.barbell((x, bar)) + arms + actor.body
