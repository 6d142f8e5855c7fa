"""What may happen where in an edition of the space station."""

from shtuka.boards.generator.editions import hats
from shtuka.boards.generator.editions.plan import Nook, Plan, Procession, Zone, area, points
from shtuka.boards.generator.world import Ground
from shtuka.boards.generator.worlds.space import cast, crew, hideouts, recipes
from shtuka.boards.generator.worlds.space.recipes import ABOARD, CREW, JUNK, RATIONS, SPACEFARERS
from shtuka.boards.generator.worlds.space.scenery import paint_scenery

HIDERS = [each for each in ABOARD if each is not crew.COW]
"""Half of a small cow is only a dark blot."""
ADRIFT = (*RATIONS, *JUNK, *recipes.UPRIGHT, crew.CAT, crew.DOG)

SPACE = Zone(
    "space",
    Ground.AIR,
    [
        points(
            "60,0 1200,0 1200,196 1150,168 1100,158 1050,166 1044,84 1000,68 958,90 950,150 "
            "1000,160 1010,196 970,250 958,304 932,304 924,230 880,150 810,90 700,66 590,92 "
            "520,150 480,202 438,202 420,130 370,80 300,62 230,80 180,130 162,200 180,272 "
            "230,322 300,338 380,314 390,302 466,302 480,390 530,462 568,490 568,574 500,540 "
            "446,516 446,410 374,410 362,492 250,470 120,462 0,470 0,80 50,66"
        ),
        points(
            "622,524 700,534 790,516 850,476 896,530 1030,534 1030,478 916,480 884,444 906,410 "
            "1010,410 1050,432 1100,440 1160,428 1200,400 1200,748 1150,766 1130,800 842,800 "
            "710,668 622,604"
        ),
    ],
    recipes.SPACE,
    bystanders=(*CREW, *recipes.HEAVENLY, cast.ROCKET, cast.SAUCER, cast.SOCK),
    hideouts=[hideouts.PARCEL, hideouts.ASTEROID],
    hiders=HIDERS,
    nooks=[
        Nook("Earth", (59, 36), "right"),
        Nook("planet", (1000, 79)),
        Nook("planet", (1178, 758), size=34),
        Nook("solar panel", (76, 195), size=34),
        Nook("solar panel", (139, 282), "right"),
        Nook("module", (276, 73), size=34),
        Nook("module", (172, 176), "left"),
        Nook("station", (672, 77), size=34),
        Nook("greenhouse", (1128, 171), size=34),
        Nook("airlock", (1023, 505), "right"),
        Nook("rocket", (381, 456), "left"),
    ],
    giants=[cast.ROCKET, cast.SAUCER, crew.ASTRONAUT, crew.COW, cast.SATELLITE],
)
MODULE = Zone(
    "weightless module",
    Ground.AIR,
    [
        points(
            "300,88 356,103 397,144 412,200 397,256 356,297 300,312 244,297 203,256 188,200 "
            "203,144 244,103"
        ),
        area(424, 214, 480, 290),
        area(918, 318, 980, 394),
    ],
    recipes.WEIGHTLESS,
    bystanders=ADRIFT,
    hideouts=[hideouts.PORTHOLE, hideouts.PARCEL],
    hiders=HIDERS,
)
CABIN_AIR = Zone(
    "cabin air",
    Ground.AIR,
    [
        points("700,92 770,104 840,152 560,152 630,104"),
        points("516,204 884,204 904,252 496,252"),
        area(496, 304, 904, 352),
        points("516,404 884,404 848,448 552,448"),
    ],
    recipes.WEIGHTLESS,
    bystanders=ADRIFT,
    hideouts=[hideouts.PORTHOLE],
    hiders=HIDERS,
)
DECKS = Zone(
    "decks",
    Ground.LAND,
    [
        area(596, 180, 804, 195),
        area(494, 280, 906, 295),
        area(510, 380, 890, 395),
        points("584,476 816,476 790,491 610,491"),
    ],
    recipes.DECKS,
    bystanders=ABOARD,
    hideouts=[hideouts.HATCH, hideouts.PARCEL],
    hiders=HIDERS,
    nooks=[Nook("console", (570, 161), size=28), Nook("console", (830, 161), size=28)],
)
GREENHOUSE = Zone(
    "greenhouse",
    Ground.LAND,
    [area(988, 287, 1200, 295), points("1010,374 1190,374 1170,394 1030,394")],
    recipes.GREENHOUSE,
    bystanders=(*SPACEFARERS, crew.CACTUS, crew.HEN, crew.COW, crew.PIG, crew.TURTLE),
    hideouts=[hideouts.FLOWERPOT],
    hiders=HIDERS,
)
GREENHOUSE_AIR = Zone(
    "greenhouse air",
    Ground.AIR,
    [points("1100,186 1160,202 1198,250 1002,250 1040,202"), area(992, 304, 1200, 344)],
    recipes.WEIGHTLESS,
    bystanders=(*SPACEFARERS, crew.HEN, crew.PIG, crew.TEAPOT),
)
MOON = Zone(
    "moon",
    Ground.LAND,
    [
        points("0,484 120,476 250,486 260,560 140,560 140,680 300,680 300,800 0,800"),
        points(
            "150,478 250,486 350,506 350,544 456,544 560,590 560,650 650,650 700,682 818,800 "
            "200,800 200,680 260,680 260,560 150,560"
        ),
    ],
    recipes.MOON,
    bystanders=(*ABOARD, cast.BUGGY, cast.CHEESE),
    hideouts=[hideouts.CRATER, hideouts.HATCH, hideouts.SOLAR_PANEL],
    hiders=(*HIDERS, cast.CHEESE),
    nooks=[
        Nook("moon base", (163, 608), "left"),
        Nook("moon base", (237, 608), "right"),
        Nook("lift", (574, 612), "left", 26),
        Nook("moon", (232, 478), size=32),
        Nook("moon", (662, 645), size=32),
    ],
    giants=[crew.ALIEN, crew.ROBOT, crew.HEN, crew.GIRAFFE],
)
ASTEROID_BELT = Zone(
    "asteroid belt",
    Ground.AIR,
    [points("780,720 860,570 1200,450 1200,640 1000,700 930,800 842,800")],
    recipes.ASTEROID_BELT,
    bystanders=(*SPACEFARERS, cast.COMET, cast.SAUCER, cast.SATELLITE, cast.DOUGHNUT),
    hideouts=[hideouts.ASTEROID, hideouts.SOLAR_PANEL],
    hiders=HIDERS,
    giants=[cast.COMET, crew.TURTLE, cast.DOUGHNUT],
)

PLAN = Plan(
    paint_scenery,
    [SPACE, ASTEROID_BELT, MODULE, CABIN_AIR, DECKS, GREENHOUSE, GREENHOUSE_AIR, MOON],
    [hats.CROWN, hats.TOP_HAT, hats.SOMBRERO, hats.CAP, hats.BOBBLE_HAT, hats.PIRATE_HAT],
    [
        Procession(
            [crew.ALIEN, crew.ROBOT, crew.PENGUIN],
            Ground.LAND,
            points("270,584 400,640 490,724 600,786"),
        ),
        Procession(
            [cast.SAUCER, cast.ROCKET], Ground.AIR, points("880,790 970,712 1090,690 1190,600")
        ),
        Procession([cast.SAUCER, crew.STAR], Ground.AIR, points("14,440 110,340 200,316 320,396")),
    ],
)
