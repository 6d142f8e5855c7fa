"""What may happen where in an edition of the kitchen."""

from shtuka.boards.generator.editions import hats
from shtuka.boards.generator.editions.plan import Nook, Plan, Procession, Zone, area, ledge, points
from shtuka.boards.generator.world import Ground
from shtuka.boards.generator.worlds.jungle.cast import BUTTERFLY
from shtuka.boards.generator.worlds.kitchen import cast, guests, hideouts, recipes
from shtuka.boards.generator.worlds.kitchen.recipes import FLIERS, PESTS, SITTERS, TREATS
from shtuka.boards.generator.worlds.kitchen.scenery import paint_scenery
from shtuka.boards.generator.worlds.seaside.cast import BALLOON, ICE_CREAM, SAILING_BOAT, TEACUP

ALOFT = (*FLIERS, BUTTERFLY, guests.DANGLING_SPIDER, guests.PAPER_PLANE, BALLOON)
AFLOAT = (guests.RUBBER_DUCK, TEACUP, SAILING_BOAT, cast.SPONGE)

WALL = Zone(
    "wall",
    Ground.AIR,
    [
        points("0,0 468,0 468,66 296,62 206,72 0,68"),
        points("308,92 474,92 474,204 484,262 308,262 308,216 412,216 412,182 308,182"),
        points(
            "828,0 1000,0 1000,40 950,56 950,262 750,262 750,210 912,200 912,164 828,164 "
            "828,112 908,112 908,82 828,82"
        ),
        points(
            "1010,22 1094,22 1094,0 1200,0 1200,64 1094,64 1094,94 1200,94 1200,182 1086,182 "
            "1086,214 1200,214 1200,258 1050,258 1050,50"
        ),
        area(500, 208, 664, 270),
    ],
    recipes.WALL,
    bystanders=(*ALOFT, guests.HUNG_SPOON),
    hideouts=[hideouts.OVEN_GLOVE, hideouts.HOLE],
    hiders=SITTERS,
    nooks=[
        Nook("clock", (1000, 51), size=32),
        Nook("clock", (959, 98), "left"),
        Nook("fridge", (302, 112), "right"),
    ],
)
WINDOW = Zone(
    "window",
    Ground.AIR,
    [area(484, 14, 816, 170)],
    recipes.WINDOW,
    bystanders=ALOFT,
    hiders=SITTERS,
    nooks=[Nook("curtain", (527, 56), "right", 34), Nook("curtain", (773, 58), "left", 34)],
    giants=FLIERS,
)
CUPBOARD_FRONTS = Zone(
    "cupboard fronts",
    Ground.AIR,
    [
        points("310,402 594,402 594,530 504,530 504,444 310,444"),
        points("708,402 900,402 900,420 1200,420 1200,516 900,516 900,440 708,440"),
    ],
    recipes.CUPBOARD_FRONTS,
    bystanders=(*FLIERS, BUTTERFLY, guests.DANGLING_SPIDER, guests.HUNG_SPOON),
)
SHELVES = Zone(
    "shelves",
    Ground.LAND,
    [
        *(ledge(*ends) for ends in ((4, 200, 77), (302, 474, 70), (308, 404, 192))),
        *(ledge(*ends) for ends in ((822, 902, 92), (840, 906, 174))),
        *(ledge(1106, 1198, y) for y in (74, 192)),
        *(area(x, y - 8, x + 84, y) for x, y in ((318, 472), (410, 494), (708, 468), (806, 490))),
    ],
    recipes.SHELVES,
    bystanders=(*PESTS, *TREATS, cast.SALT_SHAKER, cast.TEAPOT, cast.ONION, TEACUP),
    hideouts=[hideouts.SACK, hideouts.GRATER],
    hiders=SITTERS,
    nooks=[
        Nook("plate", (419, 50), "right", 26),
        Nook("jar", (1178, 54), "left", 28),
        Nook("drawer", (330, 475), size=36),
        Nook("drawer", (478, 497)),
        Nook("drawer", (726, 471), size=36),
        Nook("drawer", (872, 493), size=34),
    ],
)
SILL = Zone(
    "windowsill",
    Ground.LAND,
    [area(492, 184, 808, 195)],
    recipes.SILL,
    bystanders=(*PESTS, cast.TOMATO, cast.LEMON, cast.ONION),
)
FRIDGE = Zone(
    "fridge",
    Ground.LAND,
    [
        *(area(14, y - 9, 192, y + 2) for y in (188, 292, 384, 493)),
        *(ledge(214, 292, y) for y in (173, 275, 389, 492)),
    ],
    recipes.FRIDGE,
    bystanders=(*recipes.CHILLED, cast.MOUSE, cast.CATERPILLAR, ICE_CREAM),
    hideouts=[hideouts.CABBAGE, hideouts.SNOWDRIFT],
    hiders=SITTERS,
    nooks=[
        Nook("door rack", (232, 172), size=36),
        Nook("door rack", (276, 388), size=34),
        Nook("door rack", (278, 491), size=26),
        Nook("jar", (169, 362), "left"),
        Nook("jar", (111, 272), "right"),
    ],
)
COLD_AIR = Zone(
    "cold air",
    Ground.AIR,
    [
        *(area(12, top, 194, top + 48) for top in (96, 200, 300, 396)),
        *(area(214, top, 292, top + 48) for top in (88, 194, 296, 410)),
    ],
    recipes.COLD_AIR,
    bystanders=(guests.SNOWFLAKE, *FLIERS, guests.DANGLING_SPIDER),
)
WORKTOP = Zone(
    "worktop",
    Ground.LAND,
    [
        points("324,274 664,274 664,288 502,288 490,390 308,390"),
        points("748,274 902,274 896,390 810,390 798,288 748,288"),
        points("1100,286 1116,274 1200,274 1200,390 1106,390"),
    ],
    recipes.WORKTOP,
    bystanders=recipes.EVERYONE,
    hideouts=[hideouts.LOAF, hideouts.GRATER, hideouts.SACK, hideouts.CABBAGE],
    hiders=SITTERS,
    nooks=[Nook("sink", (590, 291), size=26)],
    giants=[cast.TEAPOT, cast.TOMATO, guests.BROCCOLI],
)
STOVE = Zone(
    "stove",
    Ground.LAND,
    [points("906,272 956,272 956,340 1044,340 1044,272 1094,272 1100,392 900,392")],
    recipes.STOVE,
    bystanders=(*recipes.SAVOURIES, cast.TEAPOT, cast.SALT_SHAKER),
    nooks=[Nook("cooking pot", (1000, 234)), Nook("pie", (1036, 461), size=34)],
)
SINK = Zone(
    "sink",
    Ground.WATER,
    [
        points("516,320 784,320 792,380 508,380"),
        points("548,556 706,556 704,580 676,598 590,602 532,586"),
    ],
    recipes.BOATING,
    bystanders=(*AFLOAT, cast.SAUCEPAN),
    hideouts=[hideouts.FOAM],
    hiders=SITTERS,
)
WATERFALL = Zone(
    "waterfall",
    Ground.AIR,
    [area(600, 396, 704, 528)],
    recipes.WATERFALL,
    bystanders=(guests.RUBBER_DUCK, cast.SPONGE, cast.FORK, guests.SPOON, TEACUP),
)
MILK = Zone(
    "spilt milk",
    Ground.WATER,
    [
        points(
            "120,572 190,580 232,608 310,636 400,654 490,686 540,728 660,760 736,798 560,798 "
            "460,774 418,742 380,714 290,686 206,654 178,618 120,598"
        )
    ],
    recipes.BOATING,
    bystanders=(*AFLOAT, cast.BANANA, guests.FROG),
)
FLOOR = Zone(
    "floor",
    Ground.LAND,
    [
        points("0,630 100,612 164,630 196,666 286,698 380,728 420,768 500,800 0,800"),
        points(
            "200,550 300,564 310,540 540,540 516,576 560,610 680,608 720,580 724,540 818,540 "
            "770,716 774,794 712,760 640,732 556,712 510,668 400,638 310,616 240,590"
        ),
        area(826, 770, 1172, 798),
    ],
    recipes.FLOOR,
    bystanders=(*PESTS, *recipes.SAVOURIES, cast.BISCUIT, cast.LEMON),
    hideouts=[hideouts.SLIPPER, hideouts.SACK, hideouts.CABBAGE],
    hiders=SITTERS,
    nooks=[Nook("milk carton", (46, 539), size=28), Nook("table", (820, 772), "right")],
    giants=[guests.CAT, guests.SNAIL, cast.MOUSE, guests.HEDGEHOG],
)
TABLE = Zone(
    "table",
    Ground.LAND,
    [points("828,548 1054,548 1044,686 1156,686 1146,548 1200,548 1200,712 782,712")],
    recipes.TABLE,
    bystanders=(*PESTS, *TREATS, cast.TEAPOT, cast.SALT_SHAKER, cast.EGG, guests.CHEESE),
    hideouts=[hideouts.LOAF],
    hiders=SITTERS,
    nooks=[Nook("cake", (1062, 614), "left", 34), Nook("cake", (1138, 614), "right", 34)],
    giants=[cast.CUPCAKE, cast.TEAPOT, guests.CHEESE],
)

PLAN = Plan(
    paint_scenery,
    [
        *(WALL, WINDOW, CUPBOARD_FRONTS, COLD_AIR, WATERFALL, SINK, MILK),
        *(SHELVES, SILL, FRIDGE, WORKTOP, STOVE, FLOOR, TABLE),
    ],
    [hats.CHEFS_HAT, hats.CROWN, hats.PIRATE_HAT, hats.SOMBRERO, hats.CAP, hats.HORNED_HELMET],
    [
        Procession(
            [cast.ANT, cast.MOUSE], Ground.LAND, points("362,552 420,604 520,630 600,704 700,716")
        ),
        Procession(
            [cast.ANT, cast.LADYBIRD, guests.SNAIL],
            Ground.LAND,
            points("14,650 90,712 200,716 310,794"),
        ),
        Procession(
            [guests.RUBBER_DUCK], Ground.WATER, points("130,588 220,630 310,680 410,706 500,764")
        ),
    ],
)
