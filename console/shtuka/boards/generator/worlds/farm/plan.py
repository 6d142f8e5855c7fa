"""What may happen where in an edition of the farm."""

from functools import partial

from shtuka.boards.generator.editions import hats, hideouts
from shtuka.boards.generator.editions.hideouts import Hideout, flat, streak
from shtuka.boards.generator.editions.plan import Nook, Plan, Procession, Recipe, Zone, area
from shtuka.boards.generator.shapes import alone, pastimes, travel
from shtuka.boards.generator.world import Ground
from shtuka.boards.generator.worlds.farm import cast, shapes
from shtuka.boards.generator.worlds.farm.scenery import paint_scenery
from shtuka.boards.generator.worlds.jungle.cast import BUTTERFLY
from shtuka.boards.generator.worlds.kitchen.cast import BEE
from shtuka.boards.generator.worlds.seaside import cast as seaside

BEASTS = (cast.PIG, cast.COW, cast.SHEEP, cast.GOAT, cast.HORSE, cast.DONKEY)
BIRDS = (cast.HEN, cast.GOOSE, cast.TURKEY, cast.CHICK)
PETS = (seaside.CAT, seaside.DOG)
ANIMALS = (*BEASTS, *BIRDS, seaside.CAT)
VEGETABLES = (cast.PUMPKIN, cast.CORN, cast.BEETROOT, cast.TOMATO, cast.CUCUMBER, cast.CARROT)
WALKING_THINGS = (*VEGETABLES, cast.EGG, cast.WATERING_CAN)
EVERYONE = (*ANIMALS, *WALKING_THINGS)
HARVEST = (cast.APPLE, cast.PUMPKIN, cast.EGG, cast.TOMATO, cast.CARROT)
WISHES = (cast.TRACTOR, seaside.CAKE, seaside.ROCKET, cast.BICYCLE, seaside.ICE_CREAM, cast.APPLE)

HAY = Hideout(
    "hay",
    "{a:a} behind a bale of hay",
    "{a:nom} за тюком сена",
    flat("M-20-2h40q3 0 3 3v13q0 3-3 3h-40q-3 0-3-3V1q0-3 3-3z", "#e6b94f")
    + streak("M-19 3h6M-6 5h9M13 2h6M-18 11h5M-4 12h8M14 10h5M-23 4l-3-2M23 9l3-1", "#f8dd8a", 1.2)
    + streak("M-10-2v19M10-2v19", "#b98936", 1.4),
)

HIDING = Recipe(
    travel.hiding_in, (*ANIMALS, *VEGETABLES), (cast.BUCKET, cast.BASKET, cast.WELLY), hats=True
)
DREAMING = Recipe(pastimes.dreaming, ANIMALS, WISHES)
BALANCING = Recipe(pastimes.balancing, ANIMALS, (*HARVEST, cast.WELLY, cast.BUCKET))
JUGGLING = Recipe(pastimes.juggling, (cast.SCARECROW, *BIRDS, *VEGETABLES), HARVEST[:3], hats=True)
STILTS = Recipe(shapes.on_stilts, EVERYONE, hats=True)
WELLIES = Recipe(shapes.in_wellies, (*BIRDS, cast.SHEEP, cast.PIG))
HATCHING = Recipe(shapes.hatching, (*BEASTS, *PETS, cast.TRACTOR, cast.SCARECROW, cast.PUMPKIN))
KNITTING = Recipe(shapes.knitting, (cast.SHEEP, cast.GOAT, *BIRDS, *VEGETABLES), hats=True)
WHEELING = Recipe(
    shapes.wheeling, (*BIRDS, cast.SCARECROW, cast.CARROT, cast.CORN), BEASTS, hats=True
)
DRIVING = Recipe(shapes.driving, EVERYONE, hats=True)
RIDING = Recipe(
    travel.riding, EVERYONE, (cast.BICYCLE, cast.SKATEBOARD, seaside.SCOOTER), hats=True
)
TOWING = Recipe(
    travel.towing,
    (*BIRDS, seaside.SNAIL, seaside.MOUSE),
    (cast.TRACTOR, cast.HAYSTACK, cast.COW, cast.PUMPKIN),
)
IN_LOVE = Recipe(
    pastimes.in_love,
    (cast.SCARECROW, *ANIMALS),
    (cast.SUNFLOWER, cast.TRACTOR, cast.PUMPKIN, cast.WELLY),
    hats=True,
)
SEESAW = Recipe(
    shapes.outweighing,
    (cast.CHICK, cast.EGG, cast.HEN, cast.TOMATO, cast.APPLE),
    (*BEASTS, cast.TRACTOR),
)
SKIPPING = Recipe(shapes.skipping, WALKING_THINGS, hats=True)
SUNBATHING = Recipe(alone.sunbathing, (cast.SCARECROW, *BIRDS, *WALKING_THINGS), hats=True)
BANJO = Recipe(
    pastimes.playing, (cast.SCARECROW, *VEGETABLES), (cast.BANJO, seaside.GUITAR), hats=True
)
ACCORDION = Recipe(shapes.squeezing, ANIMALS, (cast.ACCORDION,), hats=True)
UPSIDE_DOWN = Recipe(alone.upside_down, (*ANIMALS, cast.SCARECROW))
PAINTING = Recipe(
    pastimes.painting, ANIMALS, (cast.SUNFLOWER, cast.TRACTOR, cast.APPLE, cast.PUMPKIN), hats=True
)

SKY = Zone(
    "sky",
    Ground.AIR,
    [
        [
            (0, 0),
            (1110, 0),
            (1110, 62),
            (870, 84),
            (720, 134),
            (520, 190),
            (380, 214),
            (250, 178),
            (130, 214),
            (0, 200),
        ]
    ],
    [
        Recipe(alone.winged, (*BEASTS, *PETS, *WALKING_THINGS, cast.TRACTOR, cast.WELLY)),
        Recipe(
            travel.on_balloons, (*BEASTS, *VEGETABLES, cast.HAYSTACK, cast.TRACTOR, cast.SCARECROW)
        ),
        Recipe(travel.parachuting, (*EVERYONE, cast.SCARECROW), hats=True),
        Recipe(
            pastimes.raining,
            (cast.CLOUD,),
            (cast.WELLY, cast.PUMPKIN, cast.APPLE, cast.EGG, seaside.DOUGHNUT),
        ),
        Recipe(
            travel.beaming_up,
            (cast.SAUCER,),
            (*ANIMALS, cast.SCARECROW, cast.TRACTOR, cast.PUMPKIN),
        ),
        Recipe(
            travel.airlifting,
            (cast.HELICOPTER,),
            (*BEASTS, cast.SCARECROW, cast.TRACTOR, cast.HAYSTACK),
        ),
        Recipe(travel.flying_on, EVERYONE, (seaside.ROCKET,), hats=True),
        Recipe(alone.in_a_bubble, EVERYONE, hats=True),
    ],
    bystanders=(seaside.BALLOON, BEE, BUTTERFLY, cast.DOVE, cast.KITE),
    hideouts=[hideouts.CLOUD],
    hiders=(*BEASTS, *BIRDS, *VEGETABLES),
    giants=[cast.HOT_AIR_BALLOON],
)
FIELDS = Zone(
    "fields",
    Ground.LAND,
    [
        [
            (560, 196),
            (720, 146),
            (870, 100),
            (1010, 76),
            (1120, 84),
            (1120, 100),
            (1200, 104),
            (1200, 226),
            (760, 256),
            (710, 216),
            (600, 216),
            (590, 276),
            (530, 240),
        ],
        [(392, 226), (494, 212), (490, 270), (596, 346), (510, 392), (428, 398), (436, 330)],
        area(76, 216, 126, 236),
        area(0, 412, 78, 442),
        area(1120, 86, 1200, 104),
    ],
    [
        DRIVING,
        TOWING,
        STILTS,
        IN_LOVE,
        SUNBATHING,
        UPSIDE_DOWN,
        DREAMING,
        BALANCING,
        Recipe(
            travel.jumping_over,
            BEASTS,
            (cast.HAYSTACK, cast.TRACTOR, cast.PUMPKIN, cast.SCARECROW),
            hats=True,
        ),
        Recipe(travel.hiding_in, (*BEASTS, *BIRDS), (cast.HAYSTACK,), hats=True),
    ],
    bystanders=(*BEASTS, cast.SCARECROW, cast.SUNFLOWER, cast.CORN, seaside.RABBIT, seaside.MOUSE),
    hideouts=[HAY, hideouts.BURROW],
    nooks=[Nook("house", (640, 223)), Nook("house", (615, 278), "left"), Nook("silo", (42, 228))],
    giants=[cast.SCARECROW, cast.COW, cast.HEN],
)
BARN = Zone(
    "barn",
    Ground.LAND,
    [area(132, 282, 368, 292), area(102, 376, 398, 392), area(102, 482, 398, 492)],
    [
        HIDING,
        DREAMING,
        KNITTING,
        HATCHING,
        ACCORDION,
        PAINTING,
        Recipe(shapes.napping, (*BEASTS, *PETS, cast.HEN, cast.PUMPKIN), hats=True, mirrors=False),
    ],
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
        [
            (0, 446),
            (76, 446),
            (76, 506),
            (430, 506),
            (436, 404),
            (520, 400),
            (606, 352),
            (660, 404),
            (720, 440),
            (716, 486),
            (590, 580),
            (524, 650),
            (520, 740),
            (420, 640),
            (380, 612),
            (0, 612),
        ]
    ],
    [
        WELLIES,
        HATCHING,
        JUGGLING,
        SEESAW,
        STILTS,
        WHEELING,
        HIDING,
        BALANCING,
        ACCORDION,
        Recipe(shapes.in_a_puddle, (*ANIMALS, cast.SCARECROW), hats=True),
        Recipe(alone.weightlifting, WALKING_THINGS),
    ],
    bystanders=(*ANIMALS, seaside.DOG, cast.DUCK, cast.EGG, cast.WATERING_CAN, cast.BUCKET),
    hideouts=[hideouts.FENCE, hideouts.CRATE, HAY],
    giants=[cast.HEN, cast.PIG, cast.GOOSE],
)
LANE = Zone(
    "lane",
    Ground.LAND,
    [
        [
            (506, 236),
            (590, 288),
            (720, 372),
            (796, 450),
            (772, 520),
            (646, 640),
            (630, 720),
            (680, 800),
            (556, 800),
            (524, 690),
            (570, 590),
            (724, 470),
            (700, 416),
            (606, 356),
            (500, 270),
        ]
    ],
    [DRIVING, RIDING, WHEELING, TOWING, STILTS, WELLIES],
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
    [
        [
            (660, 316),
            (760, 272),
            (1200, 236),
            (1200, 508),
            (1000, 508),
            (800, 530),
            (806, 440),
            (730, 366),
        ]
    ],
    [
        BALANCING,
        BANJO,
        ACCORDION,
        JUGGLING,
        UPSIDE_DOWN,
        SEESAW,
        HIDING,
        IN_LOVE,
        PAINTING,
        SUNBATHING,
        KNITTING,
        Recipe(shapes.swinging, EVERYONE, hats=True),
    ],
    bystanders=(*ANIMALS, seaside.RABBIT, seaside.PEAR, cast.APPLE, cast.BASKET),
    hideouts=[hideouts.BUSH, hideouts.STUMP, hideouts.TENT],
    nooks=[
        Nook("apple tree", (850, 289), size=32),
        Nook("apple tree", (895, 330), "right"),
        Nook("apple tree", (962, 330), "left"),
        Nook("apple tree", (1150, 284), size=32),
        Nook("apple tree", (1005, 424), "left"),
        Nook("apple tree", (943, 432), "right"),
        Nook("apple tree", (1000, 210)),
    ],
    giants=[cast.GOAT, cast.DONKEY],
)
VEGETABLE_PATCH = Zone(
    "vegetable patch",
    Ground.LAND,
    [
        [
            (812, 552),
            (1000, 526),
            (1100, 528),
            (1100, 600),
            (1200, 600),
            (1200, 800),
            (700, 800),
            (650, 720),
            (680, 630),
            (800, 610),
        ]
    ],
    [
        SKIPPING,
        WHEELING,
        BANJO,
        SUNBATHING,
        JUGGLING,
        KNITTING,
        Recipe(
            shapes.watering,
            VEGETABLES,
            (cast.SUNFLOWER, cast.WELLY, cast.CHICK, seaside.CACTUS, cast.EGG),
            hats=True,
        ),
        Recipe(
            shapes.uprooting, (*ANIMALS, seaside.MOUSE), (cast.BEETROOT, cast.CARROT), hats=True
        ),
    ],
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
SWIMMERS = (*ANIMALS, cast.PUMPKIN, cast.TOMATO, cast.CUCUMBER, cast.EGG)
POND = Zone(
    "pond",
    Ground.WATER,
    [[(0, 640), (220, 640), (370, 636), (410, 680), (490, 750), (494, 800), (0, 800)]],
    [
        Recipe(
            travel.sailing_in,
            SWIMMERS,
            (cast.WELLY, cast.BUCKET, cast.BASKET, seaside.BATHTUB),
            hats=True,
        ),
        Recipe(shapes.rafting, (*SWIMMERS, cast.SCARECROW), hats=True),
        Recipe(travel.in_a_lifebuoy, SWIMMERS, hats=True),
        Recipe(
            partial(pastimes.fishing, from_boat=True),
            (cast.SCARECROW, seaside.CAT, *BIRDS, cast.CORN, cast.CARROT),
            (cast.WELLY, cast.BUCKET, seaside.FISH, cast.PUMPKIN),
        ),
    ],
    bystanders=(cast.DUCK, cast.GOOSE, seaside.TURTLE, seaside.SAILING_BOAT, cast.PIG),
)

PLAN = Plan(
    paint_scenery,
    [SKY, FIELDS, BARN, YARD, LANE, ORCHARD, VEGETABLE_PATCH, POND],
    [hats.CROWN, hats.TOP_HAT, hats.CAP, hats.SOMBRERO, hats.BOBBLE_HAT, hats.CHEFS_HAT],
    [
        Procession(
            [cast.CHICK, cast.GOOSE], Ground.LAND, [(440, 440), (500, 496), (400, 520), (290, 604)]
        ),
        Procession(
            [cast.DUCK], Ground.WATER, [(20, 730), (100, 700), (200, 712), (300, 690), (380, 720)]
        ),
        Procession(
            [seaside.SNAIL, seaside.MOUSE],
            Ground.LAND,
            [(1190, 690), (1090, 716), (990, 690), (890, 718), (800, 700)],
        ),
    ],
)
