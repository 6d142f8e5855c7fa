"""What may happen where in an edition of the seaside."""

from shtuka.boards.generator.editions import hats
from shtuka.boards.generator.editions.hideouts import BUSH, CLOUD, FENCE, ROCK
from shtuka.boards.generator.editions.plan import Nook, Plan, Procession, Zone, area, ledge, points
from shtuka.boards.generator.world import Ground
from shtuka.boards.generator.worlds.farm.cast import HOT_AIR_BALLOON
from shtuka.boards.generator.worlds.seaside import cast, hideouts, visitors
from shtuka.boards.generator.worlds.seaside import recipes as r
from shtuka.boards.generator.worlds.seaside.scenery import paint_scenery

_FLYERS = (
    *[visitors.FLYING_SEAGULL] * 3,
    cast.BALLOON,
    cast.HELICOPTER,
    HOT_AIR_BALLOON,
    cast.SAUCER,
)
_STROLLERS = (*r.TOURISTS, *r.THINGS, cast.PENGUIN, visitors.SEAGULL)

SKY = Zone(
    "sky",
    Ground.AIR,
    [points("0,0 1200,0 1200,204 590,210 520,150 330,92 196,76 0,72")],
    [
        r.WINGED,
        r.BALLOONS,
        r.PARACHUTING,
        r.RAINING,
        r.AIRLIFTING,
        r.SNATCHING,
        r.PILOTING,
        r.ROCKETING,
    ],
    bystanders=_FLYERS,
    hideouts=[CLOUD],
    hiders=r.SITTERS,
    giants=[HOT_AIR_BALLOON],
)
HILL = Zone(
    "hill",
    Ground.LAND,
    [
        points("0,88 120,92 180,104 320,122 376,140 376,184 226,184 226,140 74,140 74,184 0,184"),
        points(
            "404,196 460,190 462,166 520,200 566,240 586,294 520,304 492,350 462,388 420,400"
            " 430,310 404,290"
        ),
    ],
    [r.KITE, r.PAINTING, r.HANDSTAND, r.DREAMING, r.TOWING, r.IN_LOVE, r.RIDING, r.LIFTING],
    bystanders=(*_STROLLERS, cast.SNAIL, cast.RABBIT),
    hideouts=[BUSH, FENCE],
    hiders=r.SITTERS,
    nooks=[
        Nook("wagon", (152, 163), size=32),
        Nook("wagon", (200, 163)),
        Nook("tunnel", (430, 148)),
    ],
    giants=[cast.GIRAFFE, cast.SNAIL, visitors.ELEPHANT],
)
ROOFS = Zone(
    "roofs",
    Ground.LAND,
    [
        area(0, 276, 92, 286),
        area(114, 291, 194, 297),
        area(206, 280, 294, 290),
        area(310, 292, 394, 298),
        area(1108, 266, 1200, 284),
    ],
    [r.TRUMPETING, r.STRUMMING, r.DREAMING, r.SUNBATHING, r.KITE, r.HIDING, r.BALANCING, r.LIFTING],
    bystanders=(visitors.SEAGULL, cast.CAT, cast.MONKEY, cast.MOUSE, visitors.CACTUS, cast.PENGUIN),
    hideouts=[hideouts.FLOWER_TUB],
    hiders=r.SITTERS,
    nooks=[
        Nook("lighthouse", (1130, 246), "left"),
        Nook("terrace", (250, 278), size=32),
        Nook("terrace", (46, 274), size=32),
    ],
)
OVER_THE_TOWN = Zone(
    "over the town",
    Ground.AIR,
    [area(0, 196, 396, 244)],
    [r.BALLOONS, r.PARACHUTING, r.SNATCHING, r.WINGED, r.PILOTING, r.ROCKETING],
    bystanders=_FLYERS,
)
ROAD = Zone(
    "road",
    Ground.LAND,
    [
        points(
            "0,370 110,358 200,354 300,366 366,394 392,470 388,556 340,644 262,696 140,724"
            " 70,782 0,800 0,760 112,686 240,656 310,608 344,540 340,440 300,408 200,398"
            " 110,402 0,412"
        )
    ],
    [r.DRIVING, r.RIDING, r.TOWING, r.SELLING, r.BALANCING, r.JUGGLING],
    bystanders=(
        visitors.BUS,
        cast.BICYCLE,
        cast.TURTLE,
        cast.CRAB,
        cast.SNAIL,
        visitors.SUITCASE,
        cast.DOG,
        cast.PENGUIN,
    ),
    hideouts=[hideouts.MANHOLE],
    hiders=r.SITTERS,
)
SQUARE = Zone(
    "square",
    Ground.LAND,
    [
        points("0,426 72,426 76,456 106,458 106,496 0,504"),
        points("194,456 238,454 242,426 280,432 282,476 330,478 290,504 194,504"),
        area(104, 490, 196, 506),
    ],
    [r.SELLING, r.JUGGLING, r.STRUMMING, r.TRUMPETING, r.BALANCING, r.PAINTING, r.LIFTING],
    bystanders=_STROLLERS,
    hideouts=[hideouts.MANHOLE, hideouts.FLOWER_TUB],
    hiders=r.SITTERS,
    nooks=[
        Nook("market stall", (212, 406)),
        Nook("market stall", (306, 430)),
    ],
)
PARK = Zone(
    "park",
    Ground.LAND,
    [
        points(
            "0,556 120,548 124,516 172,516 176,556 326,560 300,604 236,646 140,664 136,600"
            " 96,600 90,630 0,620"
        ),
        points(
            "346,660 402,650 402,780 394,798 120,798 112,760 150,734 172,730 176,764 222,764"
            " 226,716 262,706 272,724 330,722"
        ),
    ],
    [
        r.KITE,
        r.BALL,
        r.HIDING,
        r.HANDSTAND,
        r.LIFTING,
        r.IN_LOVE,
        r.PAINTING,
        r.JUGGLING,
        r.DREAMING,
        r.STRUMMING,
    ],
    bystanders=(*_STROLLERS, cast.RABBIT, cast.DUCK, cast.SNAIL),
    hideouts=[BUSH, FENCE, hideouts.FLOWER_TUB],
    hiders=r.SITTERS,
    nooks=[
        Nook("tree", (214, 526), "right"),
        Nook("tree", (286, 528), "left"),
        Nook("tree", (118, 602)),
        Nook("tent", (301, 693)),
    ],
    giants=[cast.GIRAFFE, visitors.PEAR, visitors.STRAWBERRY],
)
POND = Zone(
    "pond",
    Ground.WATER,
    [points("0,644 70,642 98,664 76,690 0,698")],
    [r.BOATING, r.SAILING, r.LIFEBUOY, r.AIRBED, r.BOTTLED],
    bystanders=(cast.DUCK, cast.TURTLE, cast.CROCODILE, cast.SAILING_BOAT, visitors.BEACH_BALL),
)
BEACH = Zone(
    "beach",
    Ground.LAND,
    [
        points(
            "516,336 548,314 588,320 610,390 586,450 580,496 594,510 590,590 620,618 680,650"
            " 692,706 750,728 790,772 790,798 414,798 416,690 604,690 604,628 500,620 500,690"
            " 416,690 422,640 430,470 440,434 548,436 548,392 504,388"
        )
    ],
    [
        r.BUILDING,
        r.SUNBATHING,
        r.BALL,
        r.TREASURE,
        r.KITE,
        r.SHADED,
        r.SELLING,
        r.JUGGLING,
        r.LIFTING,
        r.HIDING,
    ],
    bystanders=(
        *r.LOCALS,
        *r.THINGS,
        visitors.SEAGULL,
        visitors.BEACH_BALL,
        cast.SNOWMAN,
        cast.DOG,
    ),
    hideouts=[hideouts.SAND, hideouts.BUCKET, hideouts.SHELL],
    hiders=r.SITTERS,
    nooks=[
        Nook("beach hut", (541, 414), "right"),
        Nook("beach hut", (467, 416), "left"),
        Nook("sandcastle", (579, 648), size=28),
        Nook("sandcastle", (514, 668), "left"),
    ],
    giants=[cast.CRAB, visitors.ICE_CREAM, visitors.PINEAPPLE],
)
PIER = Zone(
    "pier",
    Ground.LAND,
    [area(590, 464, 1020, 486), ledge(1020, 1108, 485)],
    [r.ANGLING, r.SELLING, r.BALANCING, r.PAINTING, r.RIDING, r.STRUMMING, r.SUNBATHING, r.SHADED],
    bystanders=(*r.LOCALS, visitors.SEAGULL, visitors.SUITCASE, visitors.ICE_CREAM, cast.CAT),
)
BAY = Zone(
    "bay",
    Ground.WATER,
    [
        points(
            "620,240 1084,240 1084,318 1200,322 1200,606 770,606 806,740 786,726 722,686 700,636"
            " 622,586 618,534 1126,534 1126,440 1108,372 998,366 994,420 630,420 636,370 616,310"
        )
    ],
    [r.SAILING, r.SURFING, r.LIFEBUOY, r.AIRBED, r.BOTTLED, r.SKIING, r.SPOUT, r.BOATING],
    bystanders=(
        cast.DOLPHIN,
        cast.SEAL,
        cast.DUCK,
        cast.TURTLE,
        cast.SAILING_BOAT,
        cast.SHARK,
        visitors.BEACH_BALL,
        visitors.SEAGULL,
    ),
    hideouts=[hideouts.WAVE, ROCK],
    hiders=(*r.SITTERS, cast.DOLPHIN, visitors.SEAHORSE),
    giants=[cast.WHALE, cast.DUCK],
)
DEEP = Zone(
    "deep",
    Ground.AIR,
    [points("800,616 1200,616 1200,764 830,764")],
    [r.SUBMARINE, r.BUBBLE, r.SEA_DREAMS, r.SEA_LOVE, r.SEA_TOWING, r.SEA_JUGGLING],
    bystanders=(*r.SWIMMERS, cast.FISH, cast.OCTOPUS, cast.TURTLE),
    giants=[cast.OCTOPUS, visitors.JELLYFISH],
)
SEA_BED = Zone(
    "sea bed",
    Ground.LAND,
    [area(796, 782, 1200, 797)],
    [r.SEA_TREASURE, r.SEA_JUGGLING, r.SEA_LOVE, r.SEA_DREAMS],
    bystanders=(cast.CRAB, visitors.STARFISH, cast.OCTOPUS, cast.ANCHOR, cast.BOOT),
    hideouts=[hideouts.SHELL],
    hiders=(visitors.SEAHORSE, cast.DOLPHIN, cast.CRAB, cast.SHARK, visitors.STARFISH),
    nooks=[Nook("wreck", (1050, 744)), Nook("wreck", (1134, 745))],
)

PLAN = Plan(
    paint_scenery,
    [SKY, HILL, ROOFS, OVER_THE_TOWN, ROAD, SQUARE, PARK, POND, BEACH, PIER, BAY, DEEP, SEA_BED],
    [hats.CROWN, hats.TOP_HAT, hats.CAP, hats.SOMBRERO, hats.PIRATE_HAT, hats.HORNED_HELMET],
    [
        Procession(
            [cast.CRAB, cast.TURTLE, cast.PENGUIN],
            Ground.LAND,
            points("430,780 490,716 590,712 620,690 670,660"),
        ),
        Procession(
            [cast.DUCK, cast.SAILING_BOAT],
            Ground.WATER,
            points("980,256 900,292 800,316 700,310 650,350"),
        ),
        Procession(
            [cast.FISH, visitors.SEAHORSE],
            Ground.AIR,
            points("1186,640 1100,696 1000,708 900,700 840,750"),
        ),
    ],
)
