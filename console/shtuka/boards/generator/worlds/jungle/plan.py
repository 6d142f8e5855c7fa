"""What may happen where in an edition of the jungle."""

from shtuka.boards.generator.editions import hats
from shtuka.boards.generator.editions.hideouts import CLOUD, CRATE, ROCK, STUMP, TENT
from shtuka.boards.generator.editions.plan import Nook, Plan, Procession, Zone, area, points
from shtuka.boards.generator.world import Ground
from shtuka.boards.generator.worlds.castle.cast import BAT
from shtuka.boards.generator.worlds.jungle import cast, hideouts, wildlife
from shtuka.boards.generator.worlds.jungle import recipes as r
from shtuka.boards.generator.worlds.jungle.scenery import paint_scenery
from shtuka.boards.generator.worlds.kitchen.cast import ANT, BEE, CATERPILLAR
from shtuka.boards.generator.worlds.seaside.cast import CROCODILE, FISH, HELICOPTER, SNAIL, TURTLE
from shtuka.boards.generator.worlds.seaside.visitors import ELEPHANT, PINEAPPLE

_FLYERS = (wildlife.FLYING_PARROT, cast.BUTTERFLY, BAT, BEE, wildlife.FLYING_TOUCAN)
_CLIMBERS = (*r.APES, cast.PARROT, wildlife.TOUCAN, wildlife.SNAKE, wildlife.FROG, CATERPILLAR)
_WALKERS = (*r.EVERYONE, cast.PEACOCK, TURTLE, SNAIL)
_AMONG_THE_TREES = (
    r.SWINGING,
    r.LADDER,
    r.AIRLIFTING,
    r.LEAF,
    r.DAISY,
    r.PARACHUTING,
    r.GLIDING,
    r.BALLOONS,
)

SKY = Zone(
    "sky",
    Ground.AIR,
    [points("380,0 900,0 900,104 790,104 776,230 620,240 560,200 330,230 310,100 390,80")],
    [
        r.WINGED,
        r.PARACHUTING,
        r.GLIDING,
        r.BALLOONING,
        r.AIRLIFTING,
        r.RAINING,
        r.BALLOONS,
        r.LEAF,
        r.DAISY,
    ],
    bystanders=(*_FLYERS, HELICOPTER),
    hideouts=[CLOUD],
    hiders=r.SITTERS,
    giants=[cast.BUTTERFLY],
)
CANOPY = Zone(
    "canopy",
    Ground.AIR,
    [area(0, 0, 380, 84), area(900, 0, 1200, 84)],
    _AMONG_THE_TREES,
    bystanders=(*_FLYERS, cast.PARROT, wildlife.TOUCAN),
    hideouts=[hideouts.NEST, hideouts.FLOWER],
    hiders=r.SITTERS,
)
UNDER_THE_BOUGHS = Zone(
    "under the boughs",
    Ground.AIR,
    [
        area(0, 84, 310, 150),
        area(900, 84, 1200, 144),
        area(0, 208, 300, 256),
        area(950, 204, 1200, 256),
        area(0, 310, 240, 400),
        area(1010, 310, 1200, 410),
    ],
    _AMONG_THE_TREES,
    bystanders=_FLYERS,
)
BOUGHS = Zone(
    "boughs",
    Ground.LAND,
    [
        points("0,186 40,188 80,196 80,202 0,196"),
        points("122,196 160,186 240,186 296,174 296,182 240,196 122,204"),
        points("0,276 40,279 80,288 80,297 0,286"),
        points("122,296 170,288 290,285 290,295 122,304"),
        points("914,174 960,184 1030,183 1078,194 1078,200 960,194 914,182"),
        points("1122,184 1200,174 1200,184 1122,194"),
        points("1010,286 1078,294 1078,302 1010,296"),
        points("1122,294 1200,289 1200,298 1122,302"),
    ],
    [
        r.HAMMOCK,
        r.SHELTERING,
        r.HATCHING,
        r.DREAMING,
        r.JUGGLING,
        r.BALANCING,
        r.IN_LOVE,
        r.DRUMMING,
    ],
    bystanders=_CLIMBERS,
    hideouts=[hideouts.NEST, hideouts.FLOWER],
    hiders=r.SITTERS,
    nooks=[
        Nook("tree", (82, 178), "left"),
        Nook("tree", (117, 280), "right"),
        Nook("tree", (1083, 176), "left"),
        Nook("tree", (1117, 278), "right"),
        Nook("tree", (121, 420), "right"),
    ],
)
HEIGHTS = Zone(
    "heights",
    Ground.LAND,
    [
        points("316,262 402,258 402,296 344,324 336,350 250,380 250,320 316,312"),
        points("500,258 750,254 722,300 700,336 644,330 640,316 500,296"),
        area(244, 382, 394, 396),
        points("400,383 500,392 600,383 600,390 500,398 400,390"),
        area(606, 381, 668, 394),
    ],
    [
        r.ERUPTING,
        r.SLIPPING,
        r.CARRIED,
        r.RIDING,
        r.MAP,
        r.HATCHING,
        r.NETTING,
        r.LEAPING,
        r.SHELTERING,
    ],
    bystanders=_WALKERS,
    hideouts=[hideouts.FERN, ROCK],
    hiders=r.SITTERS,
    nooks=[Nook("waterfall", (404, 476), "left"), Nook("waterfall", (496, 474), "right")],
    giants=[cast.DINOSAUR, cast.GORILLA],
)
CLIFF_FOOT = Zone(
    "foot of the cliff",
    Ground.LAND,
    [area(258, 487, 396, 497), area(506, 486, 640, 496)],
    [r.FISHING, r.TREASURE, r.SHELTERING, r.DRUMMING, r.MAP, r.PHOTOGRAPHING, r.DREAMING],
    bystanders=(*_CLIMBERS, cast.FLAMINGO, TURTLE),
    hideouts=[hideouts.FERN, ROCK],
    hiders=r.SITTERS,
)
GORGE = Zone(
    "gorge",
    Ground.AIR,
    [area(260, 404, 640, 484), area(350, 306, 630, 346)],
    [r.GLIDING, r.PARACHUTING, r.AIRLIFTING, r.WINGED, r.LEAF, r.DAISY, r.LADDER],
    bystanders=_FLYERS,
)
TEMPLE = Zone(
    "temple",
    Ground.LAND,
    [
        *(
            area(850 - half, top - 1, 850 + half, top + 6)
            for half, top in ((62, 190), (88, 240), (118, 290), (150, 340), (176, 390), (200, 440))
        ),
        points("828,196 872,196 892,490 808,490"),
        area(660, 488, 1040, 497),
    ],
    [
        r.POSING,
        r.TREASURE,
        r.DRUMMING,
        r.JUGGLING,
        r.MAP,
        r.SLIPPING,
        r.CARRIED,
        r.IN_LOVE,
        r.BALANCING,
    ],
    bystanders=(*_CLIMBERS, *r.THINGS, cast.TIGER, cast.PEACOCK),
    hideouts=[hideouts.URN],
    hiders=r.SITTERS,
    nooks=[
        Nook("volcano", (450, 90)),
        Nook("temple", (814, 175), "left"),
        Nook("urn", (752, 371), size=28),
        Nook("urn", (950, 421), size=28),
        Nook("temple", (938, 275), "right"),
    ],
)
FOREST = Zone(
    "forest",
    Ground.LAND,
    [
        points("0,420 66,420 60,474 0,496"),
        points(
            "140,420 236,420 246,500 320,540 318,600 340,630"
            " 310,690 316,780 0,780 0,512 180,512 140,470"
        ),
        points("660,520 830,510 820,580 860,640 850,720 760,706 640,700 660,600"),
    ],
    [
        r.FLYTRAP,
        r.NETTING,
        r.PHOTOGRAPHING,
        r.CARRIED,
        r.RIDING,
        r.HATCHING,
        r.SLIPPING,
        r.LEAPING,
        r.SHELTERING,
        r.MAP,
        r.TREASURE,
    ],
    bystanders=_WALKERS,
    hideouts=[hideouts.FERN, hideouts.FLOWER, STUMP],
    hiders=r.SITTERS,
    nooks=[Nook("urn", (148, 657), size=28)],
    giants=[ELEPHANT, cast.DINOSAUR, wildlife.FROG, PINEAPPLE],
)
CAMP = Zone(
    "camp",
    Ground.LAND,
    [
        points(
            "830,510 1200,514 1200,786 1108,786 1108,712 1000,712 1000,786 930,776 860,720"
            " 860,640 820,580 980,606 1104,606 1124,560 1090,522 1000,556 980,606 820,580"
        ),
        area(1000, 592, 1104, 606),
        area(1000, 772, 1108, 786),
        points("1140,430 1200,430 1200,494 1160,484"),
    ],
    [
        r.TOASTING,
        r.HAMMOCK,
        r.DRIVING,
        r.MAP,
        r.PHOTOGRAPHING,
        r.DRUMMING,
        r.NETTING,
        r.CARRIED,
        r.DREAMING,
    ],
    bystanders=(*r.APES, *r.THINGS, cast.TIGER, cast.JEEP, wildlife.TOUCAN, wildlife.SNAKE),
    hideouts=[TENT, CRATE],
    hiders=r.SITTERS,
    nooks=[Nook("tent", (1056, 716), size=32)],
    giants=[wildlife.BANANA, cast.STONE_HEAD],
)
RIVER = Zone(
    "river",
    Ground.WATER,
    [
        points(
            "340,566 530,566 540,530 610,548 642,590 620,656 540,690 440,706 470,728 760,730"
            " 850,754 900,798 370,798 330,730 350,664 420,626 500,612 370,598"
        ),
        area(408, 280, 490, 296),
    ],
    [r.RAFTING, r.PADDLING, r.LILY_PAD, r.FERRIED, r.LIFEBUOY, r.SURFING],
    bystanders=(CROCODILE, TURTLE, FISH, cast.FLAMINGO, wildlife.FROG, ELEPHANT, wildlife.COCONUT),
    hideouts=[hideouts.REEDS, ROCK],
    hiders=r.SITTERS,
    giants=[cast.FLAMINGO, cast.DINOSAUR],
)

PLAN = Plan(
    paint_scenery,
    [
        SKY,
        CANOPY,
        UNDER_THE_BOUGHS,
        BOUGHS,
        HEIGHTS,
        CLIFF_FOOT,
        GORGE,
        TEMPLE,
        FOREST,
        CAMP,
        RIVER,
    ],
    [hats.CROWN, hats.TOP_HAT, hats.CAP, hats.SOMBRERO, hats.PIRATE_HAT, hats.CHEFS_HAT],
    [
        Procession(
            [ANT, wildlife.FROG], Ground.LAND, points("14,740 60,706 180,700 220,610 316,596")
        ),
        Procession(
            [ANT, TURTLE, SNAIL], Ground.LAND, points("850,516 880,594 930,604 980,694 1180,704")
        ),
        Procession(
            [cast.BUTTERFLY, wildlife.FLYING_PARROT],
            Ground.AIR,
            points("520,150 590,110 700,106 770,60 860,40"),
        ),
    ],
)
