"""What may happen where in an edition of the castle."""

from dataclasses import replace

from shtuka.boards.generator.editions import hats
from shtuka.boards.generator.editions import hideouts as common
from shtuka.boards.generator.editions.plan import Nook, Plan, Procession, Zone, area, ledge, points
from shtuka.boards.generator.world import Ground
from shtuka.boards.generator.worlds.castle import cast, hideouts
from shtuka.boards.generator.worlds.castle import recipes as r
from shtuka.boards.generator.worlds.castle.scenery import paint_scenery
from shtuka.boards.generator.worlds.seaside import cast as seaside
from shtuka.boards.generator.worlds.winter.cast import SWAN

FLIERS = (cast.BAT, cast.GHOST, cast.MOTH, cast.KEY, cast.FEATHER)

# fmt: off
SKY = Zone(
    "sky",
    Ground.AIR,
    [
        points("0,0 1200,0 1200,96 990,96 990,140 612,150 612,96 490,96 490,136 300,140 270,186 "
"190,186 190,340 90,320 0,300"),
        area(1110, 60, 1200, 250),
    ],
    [r.WINGED, r.FLYING, r.FLYING_BED, r.PARACHUTING, r.BALLOONS, r.AIRLIFT, r.BUBBLE,
     r.UMBRELLA],
    bystanders=(cast.BAT, cast.GHOST, cast.CROW, cast.MOTH, cast.KEY, cast.DRAGON),
    hideouts=[common.CLOUD],
    hiders=r.HIDERS,
    giants=[cast.GHOST, cast.BAT],
)
ROOFS = Zone(
    "roofs",
    Ground.LAND,
    [ledge(312, 492, 178), ledge(608, 698, 192), ledge(702, 992, 184), ledge(1110, 1196, 292)],
    [r.STARGAZING, r.SUNBATHING, r.CATAPULT, r.JUMPING, r.UPSIDE_DOWN, r.FIDDLING, r.DREAMING,
     r.HOLDING],
    bystanders=(cast.KNIGHT, cast.OWL, cast.BLACK_CAT, cast.VAMPIRE, cast.DRAGON, cast.BELL),
    hideouts=[hideouts.TRAPDOOR],
    nooks=[
        *(Nook("spire", at) for at in ((220, 165), (581, 65), (1019, 65))),
        *(Nook("battlements", at) for at in ((462.5, 160), (833.5, 166), (1147.5, 274))),
    ],
    hiders=r.HIDERS,
)
TOWERS = Zone(
    "towers",
    Ground.LAND,
    [
        *(area(210, y - 4, 290, y) for y in (295, 387, 483, 582)),
        area(510, 183, 590, 187),
        *(area(1010, y - 4, 1090, y) for y in (193, 289)),
    ],
    [r.FORTUNE, r.KNITTING, r.STARGAZING, r.CAGE, r.WEIGHTLIFTING, r.HOLDING, r.DREAMING,
     r.THRONE, r.UPSIDE_DOWN],
    bystanders=(*r.PEOPLE, cast.OWL, cast.RAT, cast.SPIDER, cast.BELL, cast.CANDLE),
    hideouts=[hideouts.TRAPDOOR, hideouts.BOOKS, hideouts.GOLD],
    hiders=r.HIDERS,
)
LIBRARY = Zone(
    "library",
    Ground.LAND,
    [ledge(312, 488, 276), ledge(312, 488, 378), area(314, 478, 486, 495)],
    [r.READING, r.BALANCING, r.ENCHANTING, r.HAUNTING, r.KNITTING, r.FORTUNE, r.DREAMING],
    bystanders=(cast.BOOK, cast.OWL, cast.WIZARD, cast.CANDLE, cast.ARMCHAIR, cast.SPIDER),
    hideouts=[hideouts.BOOKS],
    nooks=[Nook("bookcase", (376, 258), "right"), Nook("bookcase", (426, 458), "left")],
    hiders=r.HIDERS,
)
HALL = Zone(
    "hall",
    Ground.LAND,
    [ledge(600, 694, 266), ledge(504, 600, 378), area(560, 484, 692, 495)],
    [r.SLIDING, r.PAINTING, r.SCARING, r.HAUNTING, r.RIDING, r.CHAINED, r.CAGE],
    bystanders=(cast.KNIGHT, cast.MUMMY, cast.BLACK_CAT, cast.RAT, cast.CANDLE, cast.ARMCHAIR),
    hideouts=[hideouts.TRAPDOOR],
    hiders=r.HIDERS,
)
STAIRS = Zone(
    "stairs",
    Ground.LAND,
    [
        points("502,311 600,258 600,274 502,327"),
        points("600,354 696,406 696,422 600,370"),
        points("516,487 610,441 696,409 696,423 610,455 530,495"),
    ],
    [r.UPSIDE_DOWN, r.BALANCING, r.HOLDING, r.WEIGHTLIFTING, r.RIDING, r.JUGGLING],
    bystanders=(*r.SPOOKS, cast.PRINCESS, cast.FROG, cast.CANDLE, cast.PUMPKIN),
    hideouts=[hideouts.BOOKS],
    hiders=r.HIDERS,
)
BEDROOM = Zone(
    "bedroom",
    Ground.LAND,
    [area(712, 279, 986, 290)],
    [r.ASLEEP, r.BRUSHING, r.DREAMING, r.IN_A_CHEST, r.KNITTING, r.HAUNTING],
    bystanders=(cast.PRINCESS, cast.VAMPIRE, cast.BLACK_CAT, cast.CANDLE, cast.ARMCHAIR),
    hideouts=[hideouts.BOOKS],
    hiders=r.HIDERS,
)
BALLROOM = Zone(
    "ballroom",
    Ground.LAND,
    [area(718, 457, 980, 496), area(712, 578, 986, 595)],
    [r.DANCING, r.FIDDLING, r.THRONE, r.IN_LOVE, r.JUGGLING, r.RIDING, r.HOLDING],
    bystanders=(*r.FOLK, cast.FROG, cast.CANDLE, cast.TEAPOT, cast.BELL),
    hideouts=[hideouts.TRAPDOOR],
    nooks=[Nook("curtains", (732, 346), "right", 26), Nook("table", (850, 553), size=32)],
    hiders=r.HIDERS,
    giants=[cast.SKELETON, cast.CANDLE, cast.PRINCESS],
)
LABORATORY = Zone(
    "laboratory",
    Ground.LAND,
    [area(1010, 384, 1182, 395), area(1010, 478, 1182, 489)],
    [r.BREWING, r.ENCHANTING, r.READING, r.FORTUNE, r.CAGE, r.IN_A_POT],
    bystanders=(cast.WIZARD, cast.FROG, cast.RAT, cast.TOADSTOOL, cast.BOOK, cast.CAULDRON),
    hideouts=[hideouts.BOOKS],
    hiders=r.HIDERS,
)
KITCHEN = Zone(
    "kitchen",
    Ground.LAND,
    [area(314, 581, 690, 595)],
    [r.BREWING, r.TOASTING, r.JUGGLING, r.IN_A_POT, r.BALANCING, r.IN_LOVE, r.JUMPING],
    bystanders=(cast.TEAPOT, cast.PUMPKIN, cast.RAT, cast.BLACK_CAT, cast.TOADSTOOL, cast.CAULDRON),
    hideouts=[hideouts.TRAPDOOR, common.CRATE],
    nooks=[Nook("fireplace", (372, 562), "left"), Nook("fireplace", (432, 562), "right")],
    hiders=r.HIDERS,
)
WALLS = Zone(
    "walls",
    Ground.AIR,
    [
        *(area(208, y, 292, y + 50) for y in (210, 308, 400, 500)),
        area(508, 108, 592, 156),
        *(area(1008, y, 1092, y + 50) for y in (108, 206)),
        area(504, 206, 694, 250), area(604, 276, 694, 362), area(504, 388, 610, 440),
        area(708, 200, 990, 254), area(730, 306, 968, 440), area(708, 510, 990, 550),
        area(1006, 306, 1186, 356), area(1006, 406, 1186, 454), area(440, 508, 694, 556),
        area(310, 508, 372, 556),
    ],
    [r.WINGED, r.FLYING, r.BUBBLE, r.WEB, r.UMBRELLA, r.AIRLIFT],
    bystanders=FLIERS,
    hideouts=[hideouts.PORTRAIT, hideouts.CLOCK],
    hiders=r.HIDERS,
)
CEILING = Zone(
    "ballroom ceiling",
    Ground.AIR,
    [area(716, 306, 800, 372), area(900, 306, 984, 372)],
    [r.CHANDELIER],
    bystanders=FLIERS,
    hideouts=[hideouts.PORTRAIT],
    hiders=r.HIDERS,
)
VAULTS = Zone(
    "vaults",
    Ground.AIR,
    [
        area(420, 604, 890, 656), area(428, 696, 892, 756),
        area(924, 612, 1180, 654), area(912, 702, 1190, 750),
    ],
    [r.WINGED, r.FLYING, r.BUBBLE, r.WEB, r.UMBRELLA, r.AIRLIFT],
    bystanders=FLIERS,
    hideouts=[hideouts.HOLE],
    hiders=r.HIDERS,
)
SHELVES = replace(
    VAULTS,
    name="shelves",
    areas=[area(310, 192, 490, 246), area(310, 284, 490, 346), area(310, 386, 490, 446)],
    hideouts=[hideouts.PORTRAIT],
)
# Only ghosts pass through floors. They break up the rows that the storeys make.
BETWEEN_FLOORS = Zone(
    "between floors",
    Ground.AIR,
    [
        area(200, 276, 1100, 310), area(200, 376, 600, 410), area(1000, 376, 1196, 410),
        area(200, 476, 1190, 510), area(300, 576, 1000, 612), area(400, 676, 1190, 710),
    ],
    [],
    bystanders=[cast.GHOST],
)
GROUNDS = Zone(
    "grounds",
    Ground.LAND,
    [
        points("0,398 90,382 192,390 192,530 120,540 90,558 90,578 0,578"),
        ledge(96, 204, 576),
    ],
    [r.SWORD, r.CATAPULT, r.TOWING, r.SCARING, r.HAUNTING, r.RIDING, r.JUMPING, r.PAINTING,
     r.SUNBATHING, r.IN_LOVE],
    bystanders=(cast.PUMPKIN, cast.TOADSTOOL, cast.KNIGHT, cast.MUMMY, cast.OWL, *r.PETS),
    hideouts=[hideouts.WELL, common.STUMP, common.BUSH],
    nooks=[Nook("rock", (267, 613), size=26), Nook("rock", (20, 609), size=26)],
    hiders=r.HIDERS,
    giants=[cast.PUMPKIN, cast.TOADSTOOL, cast.KNIGHT],
)
# A giant here would hide the laboratory.
GARDEN = replace(GROUNDS, name="garden", areas=[area(1004, 520, 1200, 592)], nooks=(), giants=())
MOAT = Zone(
    "moat",
    Ground.WATER,
    [points("0,646 90,640 110,612 196,612 200,646 292,656 304,696 376,710 404,750 386,800 0,800")],
    [r.SAILING, r.LIFEBUOY, r.SURFING, r.LILY_PAD, r.FISHING],
    bystanders=(cast.FROG, SWAN, seaside.DUCK, cast.PUMPKIN, cast.CHEST),
    hideouts=[hideouts.REEDS, common.ROCK],
    hiders=r.HIDERS,
    giants=[SWAN, cast.FROG],
)
CELLARS = Zone(
    "cellars",
    Ground.LAND,
    [
        area(316, 670, 400, 690), area(418, 681, 594, 689), area(608, 681, 696, 689),
        area(712, 675, 892, 683), area(426, 787, 598, 795), area(612, 787, 788, 795),
        area(802, 783, 894, 791),
    ],
    [r.CHAINED, r.IN_A_CHEST, r.SCARING, r.CAGE, r.ASLEEP, r.KNITTING, r.WEIGHTLIFTING, r.DANCING,
     r.TOWING, r.BALANCING],
    bystanders=(*r.SPOOKS, cast.RAT, cast.SPIDER, cast.TOADSTOOL, cast.CANDLE, cast.CHEST),
    hideouts=[hideouts.TRAPDOOR, common.CRATE],
    nooks=[Nook("barrel", (882, 663), size=26), Nook("barrel", (713, 771), size=26)],
    hiders=r.HIDERS,
)
CAVE = Zone(
    "cave",
    Ground.LAND,
    [
        area(912, 682, 1000, 692), area(1004, 676, 1094, 688), area(1104, 693, 1190, 696),
        points("914,788 976,784 1040,764 1104,782 1186,788 1186,796 914,796"),
    ],
    [r.TOASTING, r.BRUSHING, r.IN_A_CHEST, r.THRONE, r.SWORD, r.SCARING, r.DREAMING, r.IN_LOVE],
    bystanders=(cast.DRAGON, cast.KNIGHT, cast.SKELETON, cast.RAT, cast.SPIDER, cast.CHEST),
    hideouts=[hideouts.GOLD, common.ROCK],
    nooks=[Nook("gold", (1044, 762), size=32)],
    hiders=r.HIDERS,
    giants=[cast.DRAGON],
)

PLAN = Plan(
    paint_scenery,
    [SKY, ROOFS, TOWERS, LIBRARY, HALL, STAIRS, BEDROOM, BALLROOM, LABORATORY, KITCHEN, WALLS,
     CEILING, VAULTS, SHELVES, BETWEEN_FLOORS, GROUNDS, GARDEN, MOAT, CELLARS, CAVE],
    [hats.CROWN, hats.TOP_HAT, hats.WITCH_HAT, hats.HORNED_HELMET, hats.CHEFS_HAT, cast.JESTER_HAT],
    [
        Procession([cast.BAT, cast.GHOST], Ground.AIR,
                   points("14,296 100,216 196,108 300,22")),
        Procession([cast.TOADSTOOL, cast.RAT, cast.PUMPKIN], Ground.LAND,
                   points("180,398 100,404 98,476 40,530 84,574")),
        Procession([seaside.DUCK, SWAN], Ground.WATER,
                   points("150,630 196,690 290,722 390,790")),
    ],
)
# fmt: on
