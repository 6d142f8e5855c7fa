"""The farm's own drawings. Figures fill an emoji's box; other props stand on the origin."""

from shtuka.boards.drawing.markup import INK
from shtuka.boards.generator.props import BLUE, DARK_WOOD, GREEN, RED, STEEL, YELLOW, cloud
from shtuka.boards.generator.sketch import Sketch, line, oval, patch

STRAW, MUD, SHELL = "#f7cf5c", "#80533a", "#fff4dc"


def sheep() -> Sketch:
    legs = line("M14 26v9M18 26v8M26 26v9M30 26v8", "#4b4453", 2.2, "outline")
    fleece = cloud("#fff").centred((21, 19), 30)
    curls = line("M19 15q3-2 4 1M26 19q3-2 4 1M18 22q3-2 4 1", "#b9bccb", 0.8, "none")
    head = patch("M5 8q9-2 8 7q-3 8-10 7q-5-3 2-14zM11 10q7-1 7 5q-6 0-7-5z", "#5d5566")
    eye = patch(oval(7, 13.5, 2), "#fff", "none") + patch(oval(6.5, 13.6, 1), INK, "none")
    return legs + fleece + curls + head + eye + cloud("#fff").centred((9, 7), 11)


def goat() -> Sketch:
    coat = "#e3b985"
    horns = line("M8 8Q8 0 15 0M11 8Q13 3 18 4", "#7b6a62", 2, "outline")
    legs = line("M14 25v10M18 25v9M28 25v9M31.5 24v11M32 18l3-4", coat, 2.4, "outline")
    beard = patch("M2 15l1 9l5-8z", "#fff")
    body = patch("M0 14L6 7q6-2 8 4l3 5h11q6 1 5 8q0 4-5 4H16q-6-1-7-11q-9 2-9-3z", coat)
    marks = patch(oval(24, 21, 4.5, 3.4) + "M11 10q6-2 8 2q-5 2-8-2z", DARK_WOOD, "none")
    return horns + legs + beard + body + marks + patch(oval(7, 11.5, 1.1), INK, "none")


def horse() -> Sketch:
    """Twemoji's gallops, and so cannot stand on anything."""
    coat, hair = "#b5623c", "#4a2f2a"
    tail = patch("M31 17q7 0 6 13q-5-2-5-8z", hair)
    legs = line("M14 24v10M18 24v9.5M27 24v9.5M31 23v11", coat, 2.6, "outline")
    hooves = line("M13.5 35h1M17.5 34.5h1M26.5 34.5h1M30.5 35h1", hair, 2.4, "none")
    mane = patch("M8 3q11-1 13 13l-7 2z", hair)
    body = patch("M0 13L5 5l1-5l3 4q5 2 8 12h10q6 0 6 6q0 5-5 5H16q-6-1-7-14l-5 4q-4 0-4-4z", coat)
    blaze = patch("M0 13l5-7.5l1.2 1L2.5 14z", "#fff3e0", "none")
    return tail + legs + hooves + mane + body + blaze + patch(oval(7.4, 8, 1.1), INK, "none")


def scarecrow() -> Sketch:
    pole = line("M18 28v12", DARK_WOOD, 2.2, "outline")
    wisps = "M6 17l-6-2l2 3l-3 2l4 1l-2 3l5-2zM30 17l6-2l-2 3l3 2l-4 1l2 3l-5-2z"
    straw = patch(wisps + "M12 29l-1 6l4-3l3 3l3-3l4 3l-1-6z", STRAW)
    shirt = patch("M5 16h26v6h-7l1 9H11l1-9H5z", BLUE) + patch("M18 23h4v4h-4z", RED, "none")
    head = patch(oval(18, 10, 6.5), "#f7e0b0")
    face = patch(oval(15.4, 10, 1) + oval(20.4, 10, 1), INK, "none")
    face += line("M15 13q3 2.2 6 0", INK, 0.7, "none")
    hat = patch("M7 7l6-3l2-6h6l2 6l6 3z", DARK_WOOD)
    return pole + straw + shirt + head + face + hat


def pumpkin() -> Sketch:
    stalk = patch("M16 10l1-7l5 1l-2 6z", "#4d8a3a")
    lobes = patch(oval(10, 21, 10, 12) + oval(26, 21, 10, 12), "#ee7f1a")
    return stalk + lobes + patch(oval(18, 21, 9.5, 13), "#fb9b2d")


def corn() -> Sketch:
    cob = patch("M10 28Q8-1 18-1T26 28z", "#ffd93b")
    kernels = line(
        "M14 3v21M18 0v26M22 3v21M13 4h10M11 8h14M11 20h14M11 24h14", "#dd9f14", 0.6, "none"
    )
    return cob + kernels + patch("M18 35Q6 35 3 16Q14 20 18 30Q22 20 33 16Q30 35 18 35z", GREEN)


def beetroot() -> Sketch:
    leaves = patch("M18 12Q5 9 6-1Q16 0 18 12Q11 1 18-5Q25 1 18 12Q20 0 30-1Q31 9 18 12z", GREEN)
    veins = line("M10 3l8 9V0M26 3l-8 9", "#a02a68", 0.9, "none")
    return leaves + veins + patch("M18 11C35 11 33 28 21 32l-2 6l-3-6C3 28 1 11 18 11z", "#b83a7c")


def watering_can() -> Sketch:
    handle = line("M28 14c12-3 11 14 1 15M14 12q6-12 13 0", "#2f9c8c", 2.2, "outline")
    spout = line("M12 28L2 14", "#45bfae", 3, "outline") + patch("M-3 14l7-6l1 8z", YELLOW)
    return handle + spout + patch("M12 11h17l2 22H10z", "#45bfae")


def welly() -> Sketch:
    boot = patch("M13 3h18l-1 30H3q-2-9 11-11z", RED)
    return boot + patch("M2 32h29v3H2z", "#4b4453") + line("M14 6.5h16", "#fff", 1.8, "none")


def haystack() -> Sketch:
    heap = patch(
        "M0 34Q1 12 12 7l-1-4l5 2l2-4l2 4l5-2l-1 4Q35 12 36 34l-5-2l-4 3l-5-2l-4 2l-5-2l-4 2l-4-3z",
        STRAW,
    )
    stalks = "M12 12l-3 6M18 10v7M24 12l3 6M7 22l-2 7M14 21l-1 8M22 21l1 8M29 22l2 7"
    return heap + line(stalks, "#c08a24", 0.9, "none")


def hay_bale() -> Sketch:
    stalks = "M-19-10h7M-6-4h9M-5-11h8M13-7h6M-19-4h5M-24-12l-3-2M24-4l3 1"
    bale = patch("M-23-15h46q2 7 0 15h-46q-2-8 0-15z", STRAW)
    twine = line("M-10-15V0M10-15V0", RED, 1.2, "none")
    return bale + line(stalks, "#c08a24", 0.9, "none") + twine


def wheelbarrow() -> Sketch:
    """Its handles end at (22, -19)."""
    frame = line("M-15-5L22-19M6-12L9 0", DARK_WOOD, 1.8, "outline")
    wheel = patch(oval(-15, -5, 5.5), "#4b4453") + patch(oval(-15, -5, 2), YELLOW, "none")
    return frame + patch("M-23-21h34L6-10H-13z", "#3d9a5b") + wheel


def tractor() -> Sketch:
    """With no cab, to show the driver, who sits at (10, -20)."""
    pipes = line("M-17-22v-11M-5-21l3-7M-5-30l6 3", STEEL, 1.8, "outline")
    sketch = pipes + patch("M-25-9v-11q0-3 3-3H-4l3 5h19v9z", RED)
    sketch += line("M-21-19v6M-18-19v6M-15-19v6", "#fff", 0.9, "none")
    for x, radius in ((-17, 6.5), (12, 11.5)):
        sketch += patch(oval(x, -radius, radius), "#4b4453")
        sketch += patch(oval(x, -radius, radius / 2), YELLOW, "none")
    return sketch


def flowerpot() -> Sketch:
    return patch("M-10-11h20L7 0H-7z", "#d9703f") + patch("M-12-15h24v4h-24z", "#e88a56")


def eggshell() -> Sketch:
    return patch("M-18-21l6 5l6-6l6 6l6-6l6 6l6-5C19-6 10 0 0 0S-19-6-18-21z", SHELL)


def bucket() -> Sketch:
    pail = patch("M4 9h28l-4 24H8z", "#aebccb") + line("M3 9h30", "#d5dde6", 2.4, "outline")
    return pail + line("M4 12Q18 32 32 12", STEEL, 1.2, "none") + line("M15 22h6", RED, 2.6, "none")


def basket() -> Sketch:
    handles = line("M2 12C-3 2 8 2 7 12M34 12C39 2 28 2 29 12", "#c58545", 1.6, "outline")
    weave = "M3 18h30M5 24h26M9 13l2 17M15 13l1 17M21 13l-1 17M27 13l-2 17"
    body = patch("M1 12h34q-1 14-7 19H8Q2 26 1 12z", "#e5ad66")
    rim = line("M1 12h34", "#c58545", 2.6, "outline")
    return handles + body + line(weave, DARK_WOOD, 0.8, "none") + rim
