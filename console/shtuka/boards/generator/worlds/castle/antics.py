"""The shapes of event that belong to the castle."""

from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, DARK_WOOD, RED, STEEL, WOOD, YELLOW
from shtuka.boards.generator.sketch import Point, Sketch, curve, emoji, line, oval, patch
from shtuka.boards.generator.worlds.castle import cast, portraits
from shtuka.boards.generator.worlds.castle.portraits import LIME, ORANGE, PURPLE, SILVER, WHITE


def sparkle(at: Point, size: float) -> Sketch:
    return patch("M0-5l1.4 3.6L5 0L1.4 1.4L0 5l-1.4-3.6L-5 0l3.6-1.4z", YELLOW).centred(at, size)


@shape("reading", "{a:a} reading a book of spells", "{a:nom} читает книгу заклинаний")
def reading(actor: Figure) -> Sketch:
    cover = patch("M-14-7L0-3L14-7V7L0 11L-14 7z", RED)
    pages = patch("M-12.5-9.5Q-4-10 0-6Q4-10 12.5-9.5V5L0 9L-12.5 5z", WHITE)
    text = line(
        "M0-6V8M-10-5l7 2m-7 1.5l7 2m-7 1.5l7 2M10-5l-7 2m7 1.5l-7 2m7 1.5l-7 2", STEEL, 0.7, "none"
    )
    book = (cover + pages + text).centred((actor.hand[0] - 4, 22), 24, -14)
    return actor.body + book + sparkle((-5, 6), 7) + sparkle((2, 2), 5)


@shape("dancing with", "{a:a} dancing with {b:a}", "{a:nom} танцует с {b:ins}")
def dancing(actor: Figure, partner: Figure) -> Sketch:
    sketch = line("M-9-20Q0-14 9-20", "#fff", 2.2, "outline")
    sketch += partner.body.mirrored().stood((-13, 0), 35, -13) + actor.body.stood((13, 0), 35, 13)
    return sketch + props.note(-5, -36) + props.note(3, -40)


@shape("playing", "{a:a} playing the {b:bare}", "{a:nom} играет на {b:prep}", prop=cast.VIOLIN)
def fiddling(actor: Figure) -> Sketch:
    bow = line("M-3 35L5 15", DARK_WOOD, 1.1, "outline")
    sketch = actor.body + cast.VIOLIN.art.centred((1, 26), 30) + bow
    return sketch + props.note(-12, 14) + props.note(-5, 9)


@shape("sliding", "{a:a} sliding down a banister", "{a:nom} съезжает по перилам")
def sliding(actor: Figure) -> Sketch:
    posts = "".join(f"M{x} {-x * 0.5}v15" for x in range(-18, 25, 8))
    rail = line(posts, WOOD, 1.6, "outline") + patch(f"M-22 26v-4{'h8v-4' * 5}h8v24z", SILVER)
    rail += line("M25-12.5L-22 11q-6 2-6-3q1-3 4-2", DARK_WOOD, 3, "outline")
    return rail + actor.bust.stood((0, 1), 34, -20) + props.speed_lines(14, -22)


@shape("swinging", "{a:a} swinging on a chandelier", "{a:nom} качается на люстре")
def swinging(actor: Figure) -> Sketch:
    lamp = line("M0-42V0M-23-8q2 10 23 8q21 2 23-8M-15-8q0 7 15 8q15-1 15-8", YELLOW, 2, "outline")
    for x in (-23, -15, 15, 23):
        lamp += line(f"M{x} -9v-6", WHITE, 2.6, "outline")
        lamp += patch(f"M{x} -24q4.5 6 0 7q-4.5-1 0-7z", ORANGE)
    lamp += patch("M0 1l3 4l-3 5l-3-5zM-12 1l2 3l-2 4l-2-4zM12 1l2 3l-2 4l-2-4z", "#aee6f7")
    return (lamp + actor.bust.stood((0, -1), 30)).turned(14)


@shape("brewing", "{a:a} brewing a potion", "{a:nom} варит зелье")
def brewing(actor: Figure) -> Sketch:
    x, y = actor.hand
    floor = actor.body.box.bottom
    pot = patch(oval(18, 12, 12, 4) + oval(10, 3, 3) + oval(17, -4, 2.2) + oval(9, -9, 1.6), LIME)
    ladle = line(curve((x + 1, floor - 26), (x - 8, floor - 12)), WOOD, 1.6, "outline")
    sketch = actor.arm((x, y - 3)) + actor.body + ladle
    return sketch + (pot + portraits.CAULDRON).pinned((18, 36), (x - 10, floor + 1), 0.72)


@shape("scaring", "{a:a} scaring {b:a}", "{a:nom} пугает {b:acc}")
def scaring(actor: Figure, victim: Figure) -> Sketch:
    fright = line("M-30-40l-3-4M-23-42l-1-5M-25-4h8M-23-1h5", STEEL, 1)
    shout = line("M-1-24l-5-2M0-29l-4-4M-1-19h-5", RED, 1.3)
    alarm = line("M-14-47v6m0 3v.1", RED, 2.2)
    sketch = victim.body.mirrored().stood((-19, -8), 29, -18) + actor.body.stood((17, 0), 37, -10)
    return sketch + fright + shout + alarm


@shape("knitting", "{a:a} knitting a sock", "{a:nom} вяжет носок")
def knitting(actor: Figure) -> Sketch:
    needles = line("M-9-5L8 3M9-5L-8 3", STEEL, 1.2, "outline")
    sock = patch("M-5 0H5v13q0 6-7 6h-10a4 4 0 0 1 0-8h4q3 0 3-3z", RED)
    sock += line("M-4.2 4h8.4M-4.2 7.5h8.4M-11.5 12v6", YELLOW, 1.6, "none")
    wool = line("M5 1q8 6 7 14", RED, 0.7) + patch(oval(12, 16, 4), RED)
    wool += line("M9 15q3-2 6 0M9.5 18q3-2 5.5 0", WHITE, 0.6, "none")
    return actor.body + (sock + needles + wool).pinned((0, 0), (actor.hand[0] - 3, 20))


@shape("toasting", "{a:a} toasting {b:a}", "{a:nom} поджаривает {b:acc}")
def toasting(actor: Figure, snack: Figure) -> Sketch:
    flame = patch("M-1 13Q-10 3-21 5l4 4l-8 3l8 3l-4 5Q-9 21-1 13z", ORANGE)
    flame += patch("M-3 13Q-9 8-16 12Q-9 17-3 13z", YELLOW, "none")
    stick = line("M6 24Q-16 29-24 10", DARK_WOOD, 1.2)
    return flame + stick + snack.art.centred((-25, 9), 19, -20) + actor.body


@shape("stargazing", "{a:a} looking through a telescope", "{a:nom} смотрит в телескоп")
def stargazing(actor: Figure) -> Sketch:
    floor = actor.body.box.bottom
    tripod = line(f"M-6 7L-14 {floor}M-6 7L1 {floor}", DARK_WOOD, 1.6, "outline")
    tube = patch("M0-1.5h-8v3h8z", STEEL) + patch("M-7-3L-27-4.5v9L-7 3z", RED)
    tube += patch("M-26-5.5h-4v11h4z", YELLOW)
    return tripod + tube.pinned((0, 0), (10, 12), turn=24) + actor.body


@shape("asleep", "{a:a} snoring in bed", "{a:nom} храпит в кровати")
def asleep(actor: Figure) -> Sketch:
    frame = line("M-24 12V-8M24 12V-18M-24 7h48", DARK_WOOD, 3, "outline")
    pillow = patch(oval(14, -6, 9, 6), WHITE)
    quilt = patch("M-22 6V-3Q-8-12 2-11Q6-1 22-1V6z", PURPLE)
    quilt += patch(oval(-14, 0, 1.6) + oval(-5, -4, 1.6) + oval(2, 2, 1.6), YELLOW, "none")
    snores = line("M-17-24h5l-5 5h5M-26-35h7l-7 7h7", BLUE, 1.4)
    return frame + pillow + actor.bust.stood((6, 0), 35, 14) + quilt + snores


@shape("hiding in", "{a:a} hiding in {b:a}", "{a:nom} прячется в {b:prep}", prop=cast.CHEST)
def in_a_chest(actor: Figure) -> Sketch:
    return portraits.CHEST_LID + actor.bust.stood((18, 23), 30) + portraits.CHEST


@shape("brushing teeth", "{a:a} brushing his teeth", "{a:nom} чистит зубы")
def brushing_teeth(actor: Figure, mouth: Point) -> Sketch:
    brush = line("M-2 2h-21", BLUE, 2.4, "outline") + patch("M-9 1v-5h8v5z", WHITE)
    brush += line("M-7-3v3M-5-3v3M-3-3v3", BLUE, 0.5, "none")
    foam = patch(oval(-1, 4, 2) + oval(-11, -7, 1.6) + oval(-15, -11, 2.2), "#d6f7f0")
    return actor.body + (foam + brush).pinned((0, 0), mouth, turn=-14)


@shape("fortune telling", "{a:a} gazing into a crystal ball", "{a:nom} смотрит в хрустальный шар")
def fortune_telling(actor: Figure) -> Sketch:
    floor = actor.body.box.bottom
    table = patch(f"M-17 {floor}l2-11h18l2 11z", RED)
    ball = emoji("🔮").stood((-6, floor - 11), 20)
    sparkles = sparkle((-17, floor - 31), 7) + sparkle((-9, floor - 24), 6)
    return actor.body + table + ball + sparkles
