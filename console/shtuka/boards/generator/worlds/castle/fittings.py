"""The castle's masonry and furnishings."""

from shtuka.boards.generator.canvas import Canvas
from shtuka.boards.generator.motifs import PASTELS
from shtuka.boards.generator.sketch import oval

STONE, SHADE, TIMBER = "#c4bdd0", "#aaa1bd", "#c7a48c"
GLOW, GOLD, ROSE, SLATE = "#fff1b8", "#ecc878", "#e6a3b8", "#9c86cc"


def masonry(canvas: Canvas, left: int, top: int, right: int, bottom: int) -> None:
    canvas.box(left, top, right - left, bottom - top, STONE)
    for row, y in enumerate(range(top + 5, bottom - 3, 9)):
        canvas.stroke(f"M{left + row % 2 * 7} {y}H{right}", "#d6d0df", 6.5, dashes="13 3")


def battlements(canvas: Canvas, left: int, right: int, y: int) -> None:
    half = (right - left) / 2
    with canvas.thing("battlements", left + half, y):
        canvas.stroke(f"M{-half:g} -14H{half:g}", STONE, 12, dashes="14 9")
        canvas.box(-half, -9, 2 * half, 9, STONE)
        canvas.box(-half, -2, 2 * half, 7, "#e2dde9")


def spire(canvas: Canvas, x: int, eaves: int, reach: int, height: int) -> None:
    with canvas.thing("spire", x, eaves):
        bend = f"{reach * 0.3:g} {-height * 0.35:g} 0 {-height}"
        canvas.fill(
            f"M{-reach} 0Q-{bend}Q{reach * 0.3:g} {-height * 0.35:g} {reach} 0Q0 10 {-reach} 0z",
            SLATE,
        )
        canvas.fill(f"M{reach} 0Q{bend}L{reach * 0.25:g} 5z", "#8872bb")
        for share in (0.12, 0.28, 0.44):
            half = reach * (1 - share) ** 2 * 0.9
            canvas.stroke(
                f"M{-half:.1f} {-height * share:.1f}h{2 * half:.1f}", "#b9a7de", 1.6, dashes="5 3"
            )
        canvas.stroke(f"M0 {-height}v-13", "#8872bb", 1.4)
        canvas.fill(f"M0 {-height - 14}l17 4l-17 5z", "#f9bd88")


def arch(canvas: Canvas, x: float, floor: int, half: int, height: int, colour: str) -> None:
    rise = min(half, 38)
    canvas.fill(
        f"M{x - half} {floor}v{rise - height}a{half} {rise} 0 0 1 {2 * half} 0V{floor}z", colour
    )


def window(
    canvas: Canvas, x: int, sill: int, half: int, height: int, glass: str = "#b9abe4"
) -> None:
    with canvas.thing("window", x, sill):
        arch(canvas, 0, 2, half + 2, height + 4, "#f6f1f7")
        arch(canvas, 0, 0, half, height, glass)
        canvas.stroke(f"M0 0v{-height}M{-half} {-height // 2}h{2 * half}", "#f6f1f7", 1.2)


def bookcase(canvas: Canvas, x: int, floor: int, width: int, shelves: int) -> None:
    with canvas.thing("bookcase", x, floor):
        canvas.box(0, -18 * shelves - 3, width, 18 * shelves + 3, "#dcc0a8")
        for shelf in range(shelves):
            for left in range(3, width - 5, 6):
                height = canvas.rng.randint(10, 15)
                canvas.box(left, -18 * shelf - 2 - height, 5, height, canvas.rng.choice(PASTELS))


def flasks(canvas: Canvas, x: int, y: int, count: int) -> None:
    with canvas.thing("flask", x, y):
        canvas.box(-9, 0, 15 * count + 3, 2.5, TIMBER)
        for each in range(count):
            flask = f"M{15 * each - 6} 0l4-9v-6h4v6l4 9z"
            canvas.fill(flask, ("#8fd6a8", ROSE, "#b79ddb", GOLD)[each % 4])


def stairs(canvas: Canvas, x: int, y: int, steps: int, tread: int, riser: int) -> None:
    """Descending from a point, to the left if `tread` is negative."""
    with canvas.thing("staircase", x, y):
        flight = "M0 0" + f"h{tread}v{riser}" * steps
        canvas.fill(f"{flight}h{-2 * tread}L0 {2 * riser}z", SHADE)
        canvas.stroke(flight, ROSE, 2.6)


def cobweb(canvas: Canvas, x: int, y: int, side: int) -> None:
    with canvas.thing("cobweb", x, y):
        threads = f"M0 0l{28 * side} 12M0 0l{13 * side} 27"
        for r in (10, 18, 26):
            threads += f"M{r * side} 0L{r * 0.8 * side:.1f} {r * 0.35:.1f}"
            threads += f"L{r * 0.38 * side:.1f} {r * 0.8:.1f}L0 {r}"
        canvas.stroke(threads, "#fff", 0.9, 0.9)


def torch(canvas: Canvas, x: int, y: int) -> None:
    with canvas.thing("torch", x, y):
        canvas.disc(0, -5, 15, GLOW, 0.45)
        canvas.fill("M-3 0h6L0 15z", TIMBER)
        canvas.fill("M0-13q9 12 0 13q-9-1 0-13z", "#fbc178")


def cask(canvas: Canvas, x: int, y: int) -> None:
    with canvas.thing("barrel", x, y):
        canvas.disc(0, -11, 11, TIMBER)
        canvas.disc(0, -11, 8.5, "#dcc0a8")
        canvas.stroke("M-3-18v14M3-18v14", TIMBER, 0.9)


def bare_tree(canvas: Canvas, x: int, y: int, scale: float) -> None:
    with canvas.thing("tree", x, y, scale):
        canvas.fill("M-14 0Q0-18-6-52h9Q12-20 15 0z", "#9a8ab5")
        canvas.stroke(
            "M-2-48Q-28-54-30-74q2-12 11-7M0-50Q4-78 20-86q12-2 9 8M4-34q28-4 32-24"
            "q0-9-8-7M-3-28q-24 2-32-14M2-64q-12-12-6-28",
            "#9a8ab5",
            4,
        )


def chandelier(canvas: Canvas, x: int, ceiling: int) -> None:
    with canvas.thing("chandelier", x, ceiling):
        canvas.disc(0, 44, 42, "#fffbe0", 0.6)
        for reach, drop in ((34, 50), (18, 32)):
            canvas.stroke(f"M0 0v66M{-reach} {drop}q{reach} 22 {2 * reach} 0", GOLD, 2.6)
            for across in (-reach, -reach // 2, reach // 2, reach):
                base = drop + (0 if abs(across) == reach else 8)
                canvas.stroke(f"M{across} {base}v-8", "#fff", 3)
                canvas.fill(oval(across, base - 12, 2, 3.4), "#fbc178")
                canvas.fill(f"M{across} {base + 5}l2 4l-2 4l-2-4z", "#b9d9f0")
