"""What may happen where in an edition of the funfair."""

from dataclasses import replace

from shtuka.boards.generator.editions import hats
from shtuka.boards.generator.editions import hideouts as common
from shtuka.boards.generator.editions.plan import Nook, Plan, Procession, Zone, area, points
from shtuka.boards.generator.world import Ground
from shtuka.boards.generator.worlds.castle.hideouts import REEDS
from shtuka.boards.generator.worlds.circus import cast, hideouts
from shtuka.boards.generator.worlds.circus import recipes as r
from shtuka.boards.generator.worlds.circus.scenery import paint_scenery
from shtuka.boards.generator.worlds.farm.cast import DOVE, KITE
from shtuka.boards.generator.worlds.jungle.cast import BUTTERFLY, FLAMINGO
from shtuka.boards.generator.worlds.seaside import cast as seaside

VISITORS = (*r.EVERYONE, cast.HORSE, seaside.RABBIT)

# fmt: off
SKY = Zone(
    "sky",
    Ground.AIR,
    [
        points(
            "0,0 1200,0 1200,200 996,200 860,222 700,204 600,204 440,230 "
            "0,206"
        ),
    ],
    [r.BALLOONS, r.PARACHUTING, r.WINGED, r.BUBBLE, r.UMBRELLA, r.AEROPLANE, r.FIREWORK, r.AIRLIFT],
    bystanders=(seaside.BALLOON, KITE, DOVE, cast.PAPER_PLANE, cast.AIRSHIP),
    hideouts=[common.CLOUD, hideouts.BASKET],
    hiders=r.HIDERS,
    giants=[cast.AIRSHIP],
)
RAILS = Zone(
    "rails",
    Ground.LAND,
    [
        area(0, 84, 72, 89), area(170, 187, 300, 192), area(320, 186, 424, 191),
        area(556, 77, 646, 82), area(750, 184, 840, 190), area(962, 77, 1010, 83),
        area(1000, 74, 1100, 79), area(1096, 77, 1144, 84),
    ],
    [r.COASTER, r.UNICYCLE, r.RIDING, r.BALL, r.TOWING],
    bystanders=(cast.CLOWN, cast.KANGAROO, cast.PENGUIN, cast.POPCORN, seaside.STEAM_ENGINE),
)
# A ride that shared its zone would often be missing from its own track.
CARS = replace(RAILS, name="cars", recipes=[r.COASTER])
ROOFS = Zone(
    "roofs",
    Ground.LAND,
    [
        points("300,284 440,268 560,248 620,232 620,296 300,296"),
        points("1000,284 860,268 740,248 680,232 680,296 1000,296"),
        area(600, 290, 700, 297),
        points("10,382 80,368 148,342 216,368 286,382 286,394 10,394"),
    ],
    [r.CANNON, r.SUNBATHING, r.BLOWING, r.IN_LOVE, r.BUBBLES, r.DREAMING, r.UPSIDE_DOWN, r.HULA],
    bystanders=(cast.CLOWN, cast.KANGAROO, cast.POODLE, cast.PENGUIN, cast.TEDDY, *r.SNACKS),
    nooks=[
        Nook("roof", (398, 269)), Nook("roof", (902, 269)), Nook("carousel", (236, 367)),
    ],
    hiders=r.HIDERS,
)
DOME = Zone(
    "dome",
    Ground.AIR,
    [area(326, 306, 974, 378)],
    [r.TRAPEZE, r.HANGING_RING],
    bystanders=(seaside.BALLOON, DOVE, cast.PAPER_PLANE, cast.AIRSHIP, BUTTERFLY),
)
OVER_THE_RING = replace(
    DOME,
    name="over the ring",
    areas=[points("340,346 960,346 976,440 800,420 500,420 324,440")],
    recipes=[r.BALLOONS, r.WINGED, r.BUBBLE, r.UMBRELLA, r.FIREWORK],
    hideouts=[hideouts.BASKET],
    hiders=r.HIDERS,
)
ROUND_THE_TOWER = replace(OVER_THE_RING, name="round the tower", areas=[area(1104, 304, 1198, 396)])
STANDS = Zone(
    "stands",
    Ground.LAND,
    [points("322,476 480,442 650,430 820,442 978,476 978,510 820,478 650,468 480,478 322,510")],
    [r.HOLDING, r.BLOWING, r.DREAMING, r.IN_LOVE, r.BUBBLES, r.BALANCING],
    bystanders=r.EVERYONE,
    nooks=[Nook("curtains", (321, 556), "right"), Nook("curtains", (979, 556), "left")],
    hiders=r.HIDERS,
)
RING = Zone(
    "ring",
    Ground.LAND,
    [
        points(
            "334,544 380,512 490,490 650,482 810,490 920,512 966,544 920,578 810,599 650,607 "
            "490,599 380,578"
        ),
    ],
    [r.CANNON, r.HOOP, r.TIGHTROPE, r.BALL, r.UNICYCLE, r.CONJURING, r.BAREBACK, r.JUGGLING,
     r.PLATES, r.PIE, r.HULA, r.WEIGHTLIFTING],
    bystanders=(*r.PEOPLE, *r.BEASTS, cast.HORSE, cast.SKITTLE, cast.DRUM, seaside.RABBIT),
    hideouts=[hideouts.PEDESTAL, hideouts.GIFT],
    hiders=r.HIDERS,
    giants=[cast.ELEPHANT, cast.STRONGMAN, cast.LION],
)
CAROUSEL = Zone(
    "carousel",
    Ground.LAND,
    [points("10,480 100,470 110,480 186,480 196,470 286,480 286,496 148,505 10,496")],
    [r.CAROUSEL, r.TEACUP],
    bystanders=(cast.HORSE, cast.ZEBRA, cast.CAMEL, cast.LION, cast.TEDDY, cast.POODLE),
)
MEADOWS = Zone(
    "meadows",
    Ground.LAND,
    [
        points(
            "0,240 150,232 330,246 460,244 420,258 292,276 292,336 270,368 200,350 148,304 90,350 "
            "0,372"
        ),
        points(
            "850,244 940,232 1000,212 1100,212 1200,230 1200,326 1130,326 1120,380 1076,380 "
            "1076,424 1110,424 1108,494 1006,494 1006,276"
        ),
    ],
    [r.STILTS, r.TRAMPOLINE, r.SEESAW, r.TOWING, r.HOLDING, r.BALANCING, r.JUGGLING, r.SUNBATHING,
     r.MALLET, r.BAREBACK, r.SPRING],
    bystanders=VISITORS,
    hideouts=[common.TENT, common.BUSH, hideouts.CART],
    nooks=[
        Nook("helter-skelter", (1126, 462), "left"), Nook("helter-skelter", (1179, 466), "right"),
    ],
    hiders=r.HIDERS,
    giants=[cast.TEDDY, cast.CAMEL, cast.KANGAROO],
)
PATHS = Zone(
    "paths",
    Ground.LAND,
    [
        points(
            "0,524 76,526 80,564 130,566 130,530 176,530 180,572 230,572 232,526 294,516 294,590 "
            "350,624 380,630 380,672 530,674 530,640 672,642 676,678 726,678 726,640 816,634 "
            "780,798 724,798 724,756 676,756 676,798 604,798 604,720 496,720 496,798 "
            "316,798 306,752 250,700 200,656 100,632 0,630"
        ),
        points("1006,494 1076,494 1078,546 1200,548 1200,644 826,644 840,630 950,612 1006,580"),
        area(1104, 487, 1200, 496),
        area(500, 792, 600, 798),
    ],
    [r.STILTS, r.TRAMPOLINE, r.SEESAW, r.MALLET, r.HOLDING, r.BUBBLES, r.UNICYCLE, r.PIE,
     r.CONJURING, r.HULA, r.IN_LOVE, r.TEACUP],
    bystanders=VISITORS,
    hideouts=[hideouts.BOOTH, hideouts.CART, hideouts.GIFT, common.BUSH],
    nooks=[
        Nook("gate", (550, 716)), Nook("market stall", (204, 529), size=28),
        Nook("market stall", (404, 629), size=28), Nook("market stall", (700, 713), size=28),
        Nook("market stall", (1182, 503), size=28), Nook("market stall", (104, 521), size=28),
    ],
    hiders=r.HIDERS,
    giants=[cast.TEDDY, cast.POPCORN, cast.CLOWN],
)
RINK = Zone(
    "rink",
    Ground.LAND,
    [points("830,662 1200,662 1200,790 798,790")],
    [r.DODGEM, r.RIDING, r.UNICYCLE, r.SPRING, r.BALL, r.TEACUP],
    bystanders=(*r.PEOPLE, cast.PENGUIN, cast.POODLE, cast.KANGAROO, cast.SKITTLE, cast.TEDDY),
    hideouts=[hideouts.PEDESTAL, hideouts.BOOTH],
    hiders=r.HIDERS,
)
DODGEMS = replace(RINK, name="dodgems", recipes=[r.DODGEM], hideouts=())
LAKE = Zone(
    "lake",
    Ground.WATER,
    [points("0,656 90,654 176,672 220,712 274,744 294,780 290,800 0,800")],
    [r.SWAN_BOAT, r.LIFEBUOY, r.SURFING, r.SAILING, r.FISHING],
    bystanders=(cast.RUBBER_DUCK, cast.HIPPO, cast.PENGUIN, FLAMINGO, seaside.SAILING_BOAT),
    hideouts=[REEDS],
    hiders=r.HIDERS,
    giants=[cast.RUBBER_DUCK],
)

PLAN = Plan(
    paint_scenery,
    [SKY, RAILS, CARS, ROOFS, DOME, OVER_THE_RING, ROUND_THE_TOWER, STANDS, RING, CAROUSEL, MEADOWS,
     PATHS, RINK, DODGEMS, LAKE],
    [hats.TOP_HAT, hats.CROWN, hats.CAP, hats.SOMBRERO, hats.PIRATE_HAT, cast.PARTY_HAT],
    [
        Procession([cast.PENGUIN, cast.POODLE, cast.SKITTLE], Ground.LAND,
                   points("10,556 90,592 200,598 260,666 330,698")),
        Procession([cast.ELEPHANT, cast.CAMEL, cast.CLOWN], Ground.LAND,
                   points("1190,278 1110,288 1056,380 1040,460 1056,560 1010,616")),
        Procession([cast.RUBBER_DUCK], Ground.WATER, points("12,690 170,700 220,740 270,792")),
    ],
)
# fmt: on
