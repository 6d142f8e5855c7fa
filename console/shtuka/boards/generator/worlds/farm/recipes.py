"""Who may do what in an edition of the farm, zone by zone."""

from functools import partial

from shtuka.boards.generator.editions.plan import Recipe
from shtuka.boards.generator.shapes import alone, pastimes, travel
from shtuka.boards.generator.worlds.farm import cast, shapes
from shtuka.boards.generator.worlds.seaside import cast as seaside

LONG_LEGGED = (cast.COW, cast.SHEEP, cast.GOAT, cast.HORSE, cast.DONKEY)
BEASTS = (cast.PIG, *LONG_LEGGED)
BIRDS = (cast.HEN, cast.GOOSE, cast.TURKEY, cast.CHICK)
PETS = (seaside.CAT, seaside.DOG)
ANIMALS = (*BEASTS, *BIRDS, seaside.CAT)
VEGETABLES = (cast.PUMPKIN, cast.CORN, cast.BEETROOT, cast.TOMATO, cast.CUCUMBER, cast.CARROT)
WALKING_THINGS = (*VEGETABLES, cast.EGG, cast.WATERING_CAN)
EVERYONE = (*ANIMALS, *WALKING_THINGS)
HARVEST = (cast.APPLE, cast.PUMPKIN, cast.EGG, cast.TOMATO, cast.CARROT)
WISHES = (cast.TRACTOR, seaside.CAKE, seaside.ROCKET, cast.BICYCLE, seaside.ICE_CREAM, cast.APPLE)
SWIMMERS = (*ANIMALS, cast.PUMPKIN, cast.TOMATO, cast.CUCUMBER, cast.EGG)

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
SUNBATHING = Recipe(alone.sunbathing, (cast.SCARECROW, *BIRDS, *WALKING_THINGS))
BANJO = Recipe(
    pastimes.playing, (cast.SCARECROW, *VEGETABLES), (cast.BANJO, seaside.GUITAR), hats=True
)
ACCORDION = Recipe(shapes.squeezing, ANIMALS, (cast.ACCORDION,), hats=True)
UPSIDE_DOWN = Recipe(alone.upside_down, (*LONG_LEGGED, *BIRDS, *PETS, cast.SCARECROW))
PAINTING = Recipe(
    pastimes.painting, ANIMALS, (cast.SUNFLOWER, cast.TRACTOR, cast.APPLE, cast.PUMPKIN), hats=True
)

SKY = [
    Recipe(alone.winged, (*BEASTS, *PETS, *WALKING_THINGS, cast.TRACTOR, cast.WELLY)),
    Recipe(travel.on_balloons, (*BEASTS, *VEGETABLES, cast.HAYSTACK, cast.TRACTOR, cast.SCARECROW)),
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
]
FIELDS = [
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
]
BARN = [
    HIDING,
    DREAMING,
    KNITTING,
    HATCHING,
    ACCORDION,
    PAINTING,
    Recipe(shapes.napping, (*BEASTS, *PETS, cast.HEN, cast.GOOSE, cast.TURKEY), mirrors=False),
]
YARD = [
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
]
LANE = [DRIVING, RIDING, WHEELING, TOWING, STILTS, WELLIES]
ORCHARD = [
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
]
VEGETABLE_PATCH = [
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
    Recipe(shapes.uprooting, (*ANIMALS, seaside.MOUSE), (cast.BEETROOT, cast.CARROT), hats=True),
]
POND = [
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
]
