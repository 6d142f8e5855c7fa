"""More events for space, which only editions use."""

from shtuka.boards.generator import props
from shtuka.boards.generator.event import shape
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, DARK_WOOD, GREEN, PINK, RED, STEEL, YELLOW
from shtuka.boards.generator.sketch import Sketch, line, oval, ovals, patch
from shtuka.boards.generator.worlds.kitchen.shapes import with_headroom
from shtuka.boards.generator.worlds.space import cast
from shtuka.boards.generator.worlds.space.cast import ORANGE, SILVER
from shtuka.boards.generator.worlds.space.shapes import reaching


@shape("abducting", "{a:a} beaming up {b:a}", "{a:nom} похищает {b:acc}", subject=cast.SAUCER)
def abducted(victim: Figure) -> Sketch:
    lifted = victim.bust.centred((0, 0), with_headroom(victim, 31), -12)
    lifted = lifted.pinned(lifted.box.midtop, (0, 9))
    foot = lifted.box.bottom + 1
    beam = patch(f"M-9 0H9L24 {foot}Q0 {foot + 6}-24 {foot}z", "#fff09a", "halo")
    return beam + lifted + cast.SAUCER.art.stood((0, 6), 46)


@shape("sitting on", "{a:a} sitting on {b:a}", "{a:nom} сидит на {b:prep}", prop=cast.CRESCENT)
def on_a_crescent(actor: Figure) -> Sketch:
    return actor.bust.stood((0, -3), with_headroom(actor, 34), -6) + cast.CRESCENT.art


@shape("lassoing", "{a:a} lassoing {b:a}", "{a:nom} ловит арканом {b:acc}", looks_like=["walking"])
def lassoing(actor: Figure, quarry: Figure) -> Sketch:
    back = line("M-40 4a16 6 0 0 1 32 0", DARK_WOOD, 1.5)
    front = line("M-40 4a16 6 0 0 0 32 0q8 2 3 8t10 10", DARK_WOOD, 1.5)
    return back + quarry.art.centred((-24, 2), 25, -10) + front + reaching(actor)


@shape("photographing", "{a:a} photographing {b:a}", "{a:nom} фотографирует {b:acc}")
def photographing(actor: Figure, model: Figure) -> Sketch:
    camera = patch("M-9 15h4l1.5-3h6l1.5 3h4v13H-9z", "#3f4752")
    camera += patch(oval(-1, 21.5, 4.4), SILVER, "none") + patch(oval(-1, 21.5, 2.6), BLUE, "none")
    flash = line("M-11 12l-4-3M-7 10l-2-5M-2 9V4", ORANGE, 1.4)
    taker = reaching(actor)
    return model.body.mirrored().stood((-29, taker.box.bottom), 30) + taker + flash + camera


@shape("repairing", "{a:a} mending {b:a} with a spanner", "{a:nom} чинит {b:acc} гаечным ключом")
def repairing(actor: Figure, machine: Figure) -> Sketch:
    spanner = patch("M-2 4V-13a6.5 6.5 0 0 1-1-12v7h6v-7a6.5 6.5 0 0 1-1 12V4z", SILVER)
    mechanic = reaching(actor)
    broken = machine.art.stood((-24, mechanic.box.bottom), 34, -6)
    return broken + spanner.pinned((0, 0), (5, 22), 0.95, -68) + mechanic


@shape("on springs", "{a:a} bouncing on a spring", "{a:nom} прыгает на пружине")
def on_a_spring(actor: Figure) -> Sketch:
    coil = line("M-8 0H8l-16-4l16-4l-16-4l16-4l-16-4H6", RED, 1.8, "outline")
    wobble = line("M-14-4q-3-6 0-12M14-4q3-6 0-12", STEEL, 0.9)
    return coil + wobble + actor.bust.stood((0, -18), with_headroom(actor, 36), -6)


@shape("on a treadmill", "{a:a} running on a treadmill", "{a:nom} бежит по беговой дорожке")
def on_a_treadmill(actor: Figure) -> Sketch:
    frame = line("M-22-4l-4-26l9 3", SILVER, 2.4, "outline")
    frame += patch("M-32-38l11 3l-2 8l-11-3z", GREEN)
    belt = line("M-22-4h44", "#3f4752", 7, "outline")
    belt += patch(ovals([(x, -4) for x in range(-22, 23, 11)], 2), YELLOW, "none")
    runner = actor.body.stood((3, -7), with_headroom(actor, 35), -8)
    return frame + belt + runner + props.speed_lines(21, -26)


@shape("in a sleeping bag", "{a:a} floating in a sleeping bag", "{a:nom} парит в спальном мешке")
def in_a_sleeping_bag(actor: Figure) -> Sketch:
    hood = patch("M-18 2V-9a18 18 0 0 1 36 0V2z", "#3bb3a0")
    hood += patch("M-14.5 2V-9a14.5 14.5 0 0 1 29 0V2z", "#fff3d6", "none")
    bag = patch("M-18 0h36q1 20-6 34q-3 6-12 6t-12-6q-7-14-6-34z", "#3bb3a0")
    bag += line("M-17 9q17 4 34 0M-16 18q16 4 32 0M-14 27q14 4 28 0", "#1f8878", 1, "none")
    bag += line("M0 1v30", YELLOW, 1.8, "none") + patch("M0 0h11L0 11z", "#fff3d6")
    return (hood + actor.bust.pinned(actor.waist, (0, 0), 0.9) + bag).turned(-38)


@shape("in a flower", "{a:a} sitting in a giant flower", "{a:nom} сидит в огромном цветке")
def in_a_flower(actor: Figure) -> Sketch:
    plant = line("M0 30V10", GREEN, 2.8, "outline")
    plant += patch("M0 30q-17 1-19-12q16-1 19 12q3-13 19-12q-2 13-19 12z", GREEN)
    sides = patch("M0 14Q-24 14-27-8Q-8-8 0 4Q8-8 27-8Q24 14 0 14z", "#ee4f8b")
    petals = sides + patch("M0 15Q-16 7 0-4Q16 7 0 15z", PINK)
    return plant + actor.bust.stood((0, 4), with_headroom(actor, 34)) + petals


@shape("riding", "{a:a} flying on {b:a}", "{a:nom} летит на {b:prep}")
def astride(actor: Figure, mount: Figure) -> Sketch:
    """Like `flying_on`, with a rider large enough for its helmet and hat to show."""
    rider = actor.body.stood((0, 3), with_headroom(actor, 36))
    return (mount.art.pinned(mount.hand, (0, 0), 1.25) + rider).turned(10)


@shape("playing", "{a:a} playing the {b:bare}", "{a:nom} играет на {b:prep}", prop=cast.GUITAR)
def strumming(actor: Figure) -> Sketch:
    """Like `playing`, with the notes clear of a large head."""
    box = actor.art.box
    guitar = cast.GUITAR.art.pinned(cast.GUITAR.hand, (box.centerx, box.bottom - 4), 0.85)
    return actor.body + guitar + props.note(box.left - 9, 14) + props.note(box.left - 6, 3)
