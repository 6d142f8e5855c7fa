"""The castle's shapes of event that only its editions use."""

from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import DARK_WOOD, GREEN, PINK, RED, STEEL, WOOD, YELLOW
from shtuka.boards.generator.sketch import Sketch, curve, line, oval, ovals, patch
from shtuka.boards.generator.worlds.castle.antics import sparkle
from shtuka.boards.generator.worlds.castle.portraits import NIGHT, PURPLE, SILVER


@shape("in a web", "{a:a} stuck in a cobweb", "{a:nom} {a:застрял/застряла/застряло} в паутине")
def in_a_web(actor: Figure) -> Sketch:
    rim = "M0-28Q7-18 20-20Q18-7 28 0Q18 7 20 20Q7 18 0 28"
    rim += "Q-7 18-20 20Q-18 7-28 0Q-18-7-20-20Q-7-18 0-28z"
    spokes = line("M0-30V30M-30 0H30M-21.5-21.5l43 43M21.5-21.5l-43 43", NIGHT, 0.8)
    rings = (line(rim, NIGHT, 0.8 / size).pinned((0, 0), (0, 0), size) for size in (1, 0.74, 0.48))
    return sum(rings, spokes) + actor.bust.centred((0, 0), 34, -14)


@shape("in a cage", "{a:a} sitting in a birdcage", "{a:nom} сидит в птичьей клетке")
def in_a_cage(actor: Figure) -> Sketch:
    dome = "M-21 0V-26a21 20 0 0 1 42 0V0"
    inside = patch(f"{dome}z", "#fffaf0", "halo")
    # The bars in the middle are behind it, so that none crosses its face.
    inside += line("M-7 0V-28Q-7-42 0-46Q7-42 7-28V0M0 0V-46M-21-26h42", "#c98a3c", 1, "none")
    bars = line("M-14.5 0V-27Q-14-42 0-46Q14-42 14.5-27V0", "#c98a3c", 1, "none")
    frame = line(f"{dome}{oval(0, -50, 3.5)}", YELLOW, 1.6, "outline")
    return inside + bars + actor.bust.stood((0, 0), 35) + frame + patch("M-23-1h46v5h-46z", YELLOW)


@shape("on a throne", "{a:a} sitting on a throne", "{a:nom} сидит на троне")
def on_a_throne(actor: Figure) -> Sketch:
    back = patch("M-18 0v-34l7 2L0-44l11 12l7-2V0z" + ovals([(-18, -36), (18, -36)], 3), YELLOW)
    back += patch("M-14 0v-28l5 1L0-37l9 10l5-1V0z", "#fde3ea", "none")
    seat = patch("M-22 13V-9h5V1h34V-9h5v22h-5V8h-34v5z", YELLOW) + patch("M-17-2h34v5h-34z", RED)
    return back + seat + actor.bust.stood((0, 0), 35)


@shape("drawing a sword", "{a:a} pulling a sword from a stone", "{a:nom} вытаскивает меч из камня")
def drawing_a_sword(actor: Figure) -> Sketch:
    x, y = actor.hand
    floor = actor.body.box.bottom
    sword = patch("M-3-27h6L1.6-7h-3.2z", "#dcecf7") + line("M0-26v18", STEEL, 0.6, "none")
    sword += line("M0-28v-7", DARK_WOOD, 2, "outline")
    sword += line("M-6-25.5q6-3 12 0", YELLOW, 2, "outline") + patch(oval(0, -37, 2.2), YELLOW)
    stone = patch("M-13 0l2-6l6-3H5l5 4l1 5z", "#8a93a8")
    reach = line(curve((x + 2, y), (x - 7, floor - 31), 2), "#fff", 2.2, "outline")
    stuck = (sword + stone).pinned((0, 0), (x - 8, floor))
    glove = patch(oval(x - 8, floor - 31, 2.4), "#fff")
    return reach + actor.arm((x, y)) + actor.body + stuck + glove


@shape("catapulted", "{a:a} sitting in a catapult", "{a:nom} сидит в катапульте")
def in_a_catapult(actor: Figure) -> Sketch:
    arm = line("M-14 17L10 5", WOOD, 3, "outline")
    frame = line("M-26 19H14M-20 19L-11-3L-2 19", DARK_WOOD, 3, "outline")
    frame += line("M6 8V18", STEEL, 1)
    wheels = ovals([(-20, 21), (9, 21)], 5)
    frame += patch(wheels, WOOD) + patch(ovals([(-20, 21), (9, 21)], 1.5), NIGHT, "none")
    bowl = patch("M3-2h28q-2 9-14 9T3-2z", WOOD)
    return arm + frame + actor.bust.stood((17, 1), 33) + bowl


@shape("chained", "{a:a} dragging a ball and chain", "{a:nom} тащит ядро на цепи")
def with_a_ball_and_chain(actor: Figure) -> Sketch:
    links = ovals([(3, -3), (8, -2), (13, -2), (18, -3), (23, -5)], 2.8, 1.7)
    ball = patch(oval(33, -9, 9), "#4a4860") + line("M28-10q0-4 4-5", SILVER, 1.3, "none")
    return line(links, NIGHT, 1.2) + ball + actor.body.stood((-6, 0), 37, -7)


@shape("enchanting", "{a:a} casting a spell on {b:a}", "{a:nom} заколдовывает {b:acc}")
def enchanting(actor: Figure, victim: Figure) -> Sketch:
    x, y = actor.hand
    glow = patch(oval(x - 24, y - 8, 15), "#c9f79a", "halo")
    wand = line(curve((x + 1, y + 1), (x - 6, y - 9)), NIGHT, 1.6) + sparkle((x - 7, y - 10), 9)
    sketch = glow + victim.art.centred((x - 24, y - 8), 23, -18) + wand + actor.arm((x, y))
    return sketch + actor.body + sparkle((x - 35, y + 4), 7) + sparkle((x - 17, y - 23), 7)


@shape(
    "on a lily pad",
    "{a:a} floating on a lily pad",
    "{a:nom} плывёт на листе кувшинки",
    submerged=0.02,
)
def on_a_lily_pad(actor: Figure) -> Sketch:
    pad = patch("M-6 7.5A25 8 0 1 1 6 7.5L0 3z", GREEN)
    petal = patch("M0 0Q-5-5 0-11Q5-5 0 0z", PINK)
    petals = (petal.pinned((0, 0), (-20, 0), turn=turn) for turn in (-70, 70, -35, 35, 0))
    return sum(petals, pad) + actor.body.stood((3, 1), 35)


@shape("winged", "{a:a} flapping black wings", "{a:nom} машет чёрными крыльями")
def on_black_wings(actor: Figure) -> Sketch:
    wing = patch("M14 22Q4-2-17 6q7 2 6 10q7-3 9 5q6-3 9 5z", NIGHT)
    wing += line("M8 14L-9 14M8 16L-1 20", "#74649a", 0.9, "none")
    return wing + wing.mirrored() + actor.bust


@shape("on an umbrella", "{a:a} flying with an umbrella", "{a:nom} летит с зонтиком")
def under_an_umbrella(actor: Figure) -> Sketch:
    x, y = actor.hand
    canopy = patch("M-20-26a20 15 0 0 1 40 0q-5-4-10 0q-5-4-10 0q-5-4-10 0q-5-4-10 0z", PURPLE)
    canopy += line("M-10-27Q-9-38 0-41Q9-38 10-27", "#c9b3ec", 0.9, "none")
    umbrella = line("M0-44V3q0 4-4 3", DARK_WOOD, 1.4) + canopy
    return umbrella.pinned((0, 0), (x, y), turn=-16) + actor.arm((x, y)) + actor.body
