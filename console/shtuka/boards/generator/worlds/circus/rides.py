"""Shapes of event from the fairground's rides and games."""

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, GREEN, RED, STEEL, YELLOW
from shtuka.boards.generator.sketch import Sketch, emoji, line, oval, patch
from shtuka.boards.generator.worlds.circus.acts import PURPLE, posed, star


def seated(actor: Figure) -> Sketch:
    """Sunk a little behind a rim that runs through the origin."""
    squat = actor.art.box.bottom - actor.crown.y < 26
    return posed(actor.bust, (0, 2 if squat or actor.face else 6), 34)


@shape("on the coaster", "{a:a} in a roller-coaster car", "{a:nom} мчится в вагончике по горкам")
def on_the_coaster(actor: Figure) -> Sketch:
    car = patch("M-23 13Q-25 0-15-2l3 2H15l2-5h5V13z", PURPLE) + star((0, 6), 10)
    wheels = patch(oval(-13, 14, 3.6) + oval(13, 14, 3.6), YELLOW)
    return seated(actor) + car + wheels + props.speed_lines(21, -14)


@shape("in a dodgem", "{a:a} driving a dodgem", "{a:nom} едет в машинке автодрома")
def in_a_dodgem(actor: Figure, colour: str) -> Sketch:
    mast = line("M22 2V-32", STEEL, 1.3) + star((22, -34), 9)
    car = patch("M-26 11Q-26-3-13-3l3 3H14q1-5 6-5t5 16z", colour)
    car += patch(oval(-20, 4, 2.5), "#fff") + line("M-25 12H24", "#3b4252", 5.5, "outline")
    return mast + seated(actor) + car


@shape("on the carousel", "{a:a} riding a carousel horse", "{a:nom} сидит на карусельной лошадке")
def on_the_carousel(actor: Figure) -> Sketch:
    horse = emoji("🎠").pinned((19, 16), (0, 0), 1.15)
    pole = line("M-5.3-33V0", YELLOW, 2, "outline")
    return pole + horse + posed(actor.bust, (3, 1), 27)


@shape("on a trampoline", "{a:a} bouncing on a trampoline", "{a:nom} прыгает на батуте")
def on_a_trampoline(actor: Figure) -> Sketch:
    frame = line("M-18 2v8M18 2v8M0 5v7", STEEL, 2, "outline") + patch(oval(0, 0, 23, 6), GREEN)
    frame += patch(oval(0, 0, 18, 3.6), "#3b4252", "none")
    bounce = line("M-8-8l-1-4M0-8v-5M8-8l1-4", STEEL, 0.9)
    return frame + bounce + posed(actor.body, (0, -15), 35, -10)


@shape(
    "on a seesaw", "{a:a} outweighing {b:a} on a seesaw", "{a:nom} перевешивает {b:acc} на качелях"
)
def outweighing(actor: Figure, other: Figure) -> Sketch:
    plank = line("M-32 0h64", RED, 2.6, "outline")
    plank += actor.bust.stood((-19, -1), 27) + other.bust.stood((18, -1), 31)
    return patch("M0 0l7 11H-7z", BLUE) + plank.pinned((0, 0), (0, 0), turn=-16)


@shape("in a swan boat", "{a:a} in a swan boat", "{a:nom} плывёт в лодке-лебеде", submerged=0.05)
def in_a_swan_boat(actor: Figure) -> Sketch:
    swan = line("M-20 6C-33 0-17-16-25-19", "#fff", 5, "outline")
    swan += patch("M-28-21l-7 4l8 1z", "#ff8a33") + patch(oval(-25, -19, 4), "#fff")
    swan += patch(oval(-26, -20, 0.9), INK, "none")
    swan += patch("M-25 1H14l11-7Q25 15 10 15H-14Q-25 13-25 1z", "#fff")
    return seated(actor) + swan + line("M-9 5Q3 14 15 4M-2 5h9", "#9db7da", 1.1, "none")
