"""What goes with what at the seaside."""

from functools import partial

from shtuka.boards.generator.editions.plan import Recipe
from shtuka.boards.generator.shapes import alone, pastimes, travel
from shtuka.boards.generator.worlds.seaside import cast, holidays, visitors
from shtuka.boards.generator.worlds.seaside.cast import (
    CAT,
    COW,
    CRAB,
    CROCODILE,
    DOG,
    DOLPHIN,
    DUCK,
    GIRAFFE,
    MONKEY,
    MOUSE,
    OCTOPUS,
    PENGUIN,
    PIG,
    SEAL,
    SHARK,
    SNAIL,
    SNOWMAN,
    TURTLE,
    WHALE,
)
from shtuka.boards.generator.worlds.seaside.visitors import (
    CACTUS,
    CHEESE,
    ELEPHANT,
    ICE_CREAM,
    JELLYFISH,
    PEAR,
    PINEAPPLE,
    SEAGULL,
    SEAHORSE,
    STARFISH,
    STRAWBERRY,
    SUITCASE,
    TEAPOT,
)

TOURISTS = (ELEPHANT, GIRAFFE, CROCODILE, MONKEY, CAT, DOG, COW)
LOCALS = (PENGUIN, SEAL, CRAB, OCTOPUS, TURTLE, STARFISH)
SWIMMERS = (SHARK, DOLPHIN, JELLYFISH, SEAHORSE)
FRUIT = (PINEAPPLE, PEAR, STRAWBERRY)
THINGS = (*FRUIT, CACTUS, ICE_CREAM, SUITCASE, TEAPOT, CHEESE)
ANIMALS = (*TOURISTS, *LOCALS)
EVERYONE = (*ANIMALS, *THINGS)
LANDLUBBERS = (*TOURISTS, *THINGS)
# A rim would hide an octopus's eyes, and an ice cream's cone.
_STOUT_THINGS = (*FRUIT, CACTUS, SUITCASE, TEAPOT, CHEESE)
SITTERS = (*TOURISTS, PENGUIN, SEAL, CRAB, STARFISH, *_STOUT_THINGS)
TREATS = (cast.DOUGHNUT, cast.CAKE, ICE_CREAM, cast.APPLE)
JETSAM = (cast.BOOT, cast.ANCHOR, cast.ALARM_CLOCK, cast.UMBRELLA, TEAPOT, SUITCASE)
WARES = (cast.DOUGHNUT, cast.APPLE, PINEAPPLE, cast.UMBRELLA, visitors.BEACH_BALL)

WINGED = Recipe(
    alone.winged,
    (ELEPHANT, PIG, COW, CROCODILE, TURTLE, WHALE, SHARK, *THINGS, cast.ALARM_CLOCK, visitors.BUS),
)
BALLOONS = Recipe(travel.on_balloons, (*ANIMALS, WHALE, SHARK, *THINGS, SNOWMAN))
PARACHUTING = Recipe(travel.parachuting, EVERYONE, hats=True)
RAINING = Recipe(pastimes.raining, (cast.CLOUD,), (*WARES, SUITCASE))
AIRLIFTING = Recipe(
    travel.airlifting,
    (cast.HELICOPTER,),
    (GIRAFFE, ELEPHANT, WHALE, SHARK, OCTOPUS, cast.BATHTUB, visitors.BUS, cast.CAKE, SNOWMAN),
)
SNATCHING = Recipe(
    travel.airlifting, (visitors.FLYING_SEAGULL,), (*TREATS, *JETSAM, CRAB, CAT, PIG)
)
PILOTING = Recipe(holidays.piloting, (*SITTERS, DOLPHIN), hats=True)
ROCKETING = Recipe(travel.flying_on, EVERYONE, (cast.ROCKET,), hats=True)

DRIVING = Recipe(holidays.driving, (*SITTERS, DOLPHIN, SEAGULL), hats=True)
RIDING = Recipe(travel.riding, EVERYONE, (cast.BICYCLE, cast.SKATEBOARD, cast.SCOOTER), hats=True)
TOWING = Recipe(
    travel.towing,
    (SNAIL, MOUSE, CRAB, TURTLE, SEAGULL, STRAWBERRY),
    (visitors.BUS, WHALE, cast.BATHTUB, ELEPHANT, cast.ANCHOR, cast.CAKE),
)
SELLING = Recipe(holidays.selling, (*ANIMALS, CACTUS, TEAPOT, SNOWMAN), WARES, hats=True)
STRUMMING = Recipe(pastimes.playing, (*FRUIT, CACTUS, CHEESE), (cast.GUITAR,), hats=True)
TRUMPETING = Recipe(pastimes.playing, (CAT, DOG, COW), (cast.TRUMPET,), hats=True)
JUGGLING = Recipe(
    pastimes.juggling, (OCTOPUS, CRAB, PENGUIN, MONKEY, STARFISH, CACTUS, PEAR, ICE_CREAM), WARES
)
BALANCING = Recipe(
    pastimes.balancing,
    (SEAL, PENGUIN, TURTLE, ELEPHANT, CROCODILE, SEAGULL, DOG),
    (cast.CAKE, TEAPOT, SUITCASE, visitors.BEACH_BALL, PINEAPPLE, cast.ALARM_CLOCK),
)
DREAMING = Recipe(
    pastimes.dreaming,
    (*TOURISTS, PENGUIN, SEAL, TURTLE, SEAGULL),
    (*TREATS, cast.ROCKET, cast.BICYCLE, cast.FISH),
)
PAINTING = Recipe(
    pastimes.painting,
    (CAT, DOG, COW, PENGUIN, SEAGULL, CACTUS, PEAR),
    (cast.ANCHOR, WHALE, PINEAPPLE, CRAB, cast.CAKE),
    hats=True,
)
IN_LOVE = Recipe(
    pastimes.in_love,
    (CACTUS, PINEAPPLE, CRAB, SEAL, PENGUIN, ELEPHANT),
    (cast.BALLOON, TEAPOT, visitors.BEACH_BALL, cast.UMBRELLA, SNOWMAN),
    hats=True,
)
HIDING = Recipe(
    travel.hiding_in, (*TOURISTS, PENGUIN, SEAL, SEAGULL, PEAR, CACTUS), (cast.BARREL, cast.TEACUP)
)
HANDSTAND = Recipe(
    alone.upside_down, (GIRAFFE, ELEPHANT, CAT, DOG, TURTLE, CACTUS, PEAR, PINEAPPLE)
)
LIFTING = Recipe(alone.weightlifting, (*THINGS, CRAB))
KITE = Recipe(holidays.flying_a_kite, EVERYONE, hats=True)
BALL = Recipe(holidays.playing_ball, EVERYONE, (SEAL, CRAB, PENGUIN, OCTOPUS, DOG, SNOWMAN))
SUNBATHING = Recipe(alone.sunbathing, (SNOWMAN, PENGUIN, OCTOPUS, STARFISH, MONKEY, *THINGS))
BUILDING = Recipe(holidays.building, EVERYONE, hats=True)
TREASURE = Recipe(holidays.finding_treasure, EVERYONE, hats=True)
SHADED = Recipe(
    pastimes.holding,
    (SNOWMAN, ICE_CREAM, CACTUS, PEAR, PINEAPPLE, SUITCASE),
    (cast.UMBRELLA,),
    hats=True,
)

_ANGLERS = (PENGUIN, CAT, MONKEY, SEAGULL, SNOWMAN, CACTUS, PEAR, PINEAPPLE)
ANGLING = Recipe(pastimes.fishing, _ANGLERS, JETSAM, hats=True)
BOATING = Recipe(partial(pastimes.fishing, from_boat=True), _ANGLERS, JETSAM, hats=True)
SAILING = Recipe(
    travel.sailing_in, (*LANDLUBBERS, SNOWMAN), (cast.BATHTUB, cast.TEACUP, cast.BARREL), hats=True
)
SURFING = Recipe(travel.surfing, (*EVERYONE, SNOWMAN), hats=True)
LIFEBUOY = Recipe(travel.in_a_lifebuoy, (*LANDLUBBERS, SNOWMAN), hats=True)
AIRBED = Recipe(holidays.on_an_airbed, (*EVERYONE, SHARK), hats=True)
BOTTLED = Recipe(holidays.in_a_bottle, (*EVERYONE, visitors.BUS, SNOWMAN))
SKIING = Recipe(holidays.water_skiing, (*LANDLUBBERS, PENGUIN), (DOLPHIN, SHARK, DUCK, TURTLE))
SPOUT = Recipe(holidays.on_a_spout, (*LANDLUBBERS, PENGUIN, CRAB), hats=True)

SUBMARINE = Recipe(holidays.in_a_submarine, (*TOURISTS, *_STOUT_THINGS), hats=True)
BUBBLE = Recipe(alone.in_a_bubble, (*LANDLUBBERS, SEAGULL), hats=True)
_DIVERS = (SHARK, DOLPHIN, OCTOPUS, JELLYFISH, SEAHORSE, TURTLE)
SEA_DREAMS = Recipe(pastimes.dreaming, _DIVERS, (*TREATS, cast.BICYCLE, cast.UMBRELLA, cast.BOOT))
SEA_LOVE = Recipe(
    pastimes.in_love, _DIVERS, (cast.ANCHOR, cast.UMBRELLA, cast.BOOT, cast.GUITAR), hats=True
)
SEA_TOWING = Recipe(
    travel.towing,
    (SEAHORSE, JELLYFISH, cast.FISH),
    (WHALE, SHARK, cast.BATHTUB, visitors.BUS, cast.ANCHOR),
)
SEA_JUGGLING = Recipe(pastimes.juggling, (OCTOPUS, JELLYFISH, STARFISH), (*WARES, SUITCASE))
SEA_TREASURE = Recipe(holidays.finding_treasure, (*_DIVERS, CRAB, STARFISH), hats=True)
