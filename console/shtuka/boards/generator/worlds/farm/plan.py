"""The farm's zones, and who is at home in each."""

from shtuka.boards.generator.editions import hats, hideouts
from shtuka.boards.generator.editions.hideouts import Hideout, flat, streak
from shtuka.boards.generator.editions.plan import Nook, Plan, Procession, Zone, area, points
from shtuka.boards.generator.world import Ground
from shtuka.boards.generator.worlds.farm import cast, recipes
from shtuka.boards.generator.worlds.farm.recipes import (
    ANIMALS,
    BEASTS,
    BIRDS,
    VEGETABLES,
    WALKING_THINGS,
)
from shtuka.boards.generator.worlds.farm.scenery import paint_scenery
from shtuka.boards.generator.worlds.jungle.cast import BUTTERFLY
from shtuka.boards.generator.worlds.kitchen.cast import BEE
from shtuka.boards.generator.worlds.seaside import cast as seaside

HAY = Hideout(
    "hay",
    "{a:a} hiding behind a bale of hay",
    "{a:nom} прячется за тюком сена",
    flat("M-20-2h40q3 0 3 3v13q0 3-3 3h-40q-3 0-3-3V1q0-3 3-3z", "#e6b94f")
    + streak("M-19 3h6M-6 5h9M13 2h6M-18 11h5M-4 12h8M14 10h5M-23 4l-3-2M23 9l3-1", "#f8dd8a", 1.2)
    + streak("M-10-2v19M10-2v19", "#b98936", 1.4),
)

SKY = Zone(
    "sky",
    Ground.AIR,
    [
        points("0,0 1110,0 1110,62 870,84 720,134 520,190 380,214 250,178 130,214 0,200"),
        area(0, 200, 90, 400),
    ],
    recipes.SKY,
    bystanders=(seaside.BALLOON, BEE, BUTTERFLY, cast.DOVE, cast.KITE),
    hideouts=[hideouts.CLOUD],
    hiders=(*BEASTS, *BIRDS, *VEGETABLES),
    giants=[cast.HOT_AIR_BALLOON],
)
FIELDS = Zone(
    "fields",
    Ground.LAND,
    [
        points(
            "560,196 720,146 870,100 1010,76 1120,84 1120,100 1200,104 1200,226 760,256 710,216 "
            "600,216 590,276 530,240"
        ),
        points("392,226 494,212 490,270 596,346 510,392 428,398 436,330"),
        area(76, 216, 126, 236),
        area(0, 412, 78, 442),
        area(1120, 86, 1200, 104),
    ],
    recipes.FIELDS,
    bystanders=(*BEASTS, cast.SCARECROW, cast.SUNFLOWER, cast.CORN, seaside.RABBIT, seaside.MOUSE),
    hideouts=[HAY, hideouts.BURROW],
    nooks=[Nook("house", (640, 223)), Nook("house", (615, 278), "left"), Nook("silo", (42, 228))],
    giants=[cast.SCARECROW, cast.COW, cast.HEN],
)
BARN = Zone(
    "barn",
    Ground.LAND,
    [area(132, 282, 368, 292), area(102, 376, 398, 392), area(102, 482, 398, 492)],
    recipes.BARN,
    bystanders=(*BIRDS, cast.PIG, cast.GOAT, cast.HORSE, seaside.CAT, seaside.MOUSE, cast.EGG),
    hideouts=[HAY, hideouts.CRATE],
    nooks=[
        Nook("barn", (250, 186)),
        Nook("barn", (82, 476), "left"),
        Nook("silo", (73, 384), "right"),
    ],
)
YARD = Zone(
    "yard",
    Ground.LAND,
    [
        points(
            "0,446 76,446 76,506 430,506 436,404 520,400 606,352 660,404 720,440 716,486 "
            "590,580 524,650 520,740 420,640 380,612 0,612"
        )
    ],
    recipes.YARD,
    bystanders=(*ANIMALS, seaside.DOG, cast.EGG, cast.WATERING_CAN, cast.BUCKET),
    hideouts=[hideouts.FENCE, hideouts.CRATE, HAY],
    giants=[cast.HEN, cast.PIG, cast.GOOSE],
)
LANE = Zone(
    "lane",
    Ground.LAND,
    [
        points(
            "506,236 590,288 720,372 796,450 772,520 646,640 630,720 680,800 556,800 524,690 "
            "570,590 724,470 700,416 606,356 500,270"
        )
    ],
    recipes.LANE,
    bystanders=(
        cast.TRACTOR,
        cast.BICYCLE,
        seaside.DOG,
        seaside.SNAIL,
        cast.GOOSE,
        cast.HORSE,
        cast.DONKEY,
        cast.PUMPKIN,
    ),
)
ORCHARD = Zone(
    "orchard",
    Ground.LAND,
    [points("660,316 760,272 1200,236 1200,508 1000,508 800,530 806,440 730,366")],
    recipes.ORCHARD,
    bystanders=(*ANIMALS, seaside.RABBIT, seaside.PEAR, cast.APPLE, cast.BASKET),
    hideouts=[hideouts.BUSH, hideouts.STUMP, hideouts.TENT],
    nooks=[
        Nook("apple tree", (850, 289), size=32),
        Nook("apple tree", (895, 330), "right"),
        Nook("apple tree", (962, 330), "left"),
        Nook("apple tree", (1150, 284), size=32),
        Nook("apple tree", (1099, 424), "right"),
        Nook("apple tree", (943, 432), "right"),
        Nook("apple tree", (1000, 210)),
    ],
    giants=[cast.GOAT, cast.DONKEY],
)
VEGETABLE_PATCH = Zone(
    "vegetable patch",
    Ground.LAND,
    [
        points(
            "812,552 1000,526 1100,528 1100,600 1200,600 1200,800 700,800 650,720 680,630 800,610"
        )
    ],
    recipes.VEGETABLE_PATCH,
    bystanders=(
        *WALKING_THINGS,
        cast.SCARECROW,
        seaside.RABBIT,
        seaside.SNAIL,
        cast.HEN,
        cast.GOAT,
    ),
    hideouts=[hideouts.BURROW, hideouts.CRATE, hideouts.BUSH],
    nooks=[Nook("greenhouse", (1108, 572), "left"), Nook("well", (764, 529))],
    giants=[cast.PUMPKIN, cast.BEETROOT, cast.CARROT],
)
POND = Zone(
    "pond",
    Ground.WATER,
    [points("0,640 220,640 370,636 410,680 490,750 494,800 0,800")],
    recipes.POND,
    bystanders=(cast.DUCK, cast.GOOSE, seaside.TURTLE, seaside.SAILING_BOAT, cast.PIG),
)

PLAN = Plan(
    paint_scenery,
    [SKY, FIELDS, BARN, YARD, LANE, ORCHARD, VEGETABLE_PATCH, POND],
    [hats.CROWN, hats.TOP_HAT, hats.CAP, hats.SOMBRERO, hats.BOBBLE_HAT, hats.CHEFS_HAT],
    [
        Procession(
            [cast.CHICK, cast.GOOSE], Ground.LAND, points("440,440 500,496 400,520 290,604")
        ),
        Procession([cast.DUCK], Ground.WATER, points("20,730 100,700 200,712 300,690 380,720")),
        Procession(
            [seaside.SNAIL, seaside.MOUSE],
            Ground.LAND,
            points("1190,690 1090,716 990,690 890,718 800,700"),
        ),
    ],
)
