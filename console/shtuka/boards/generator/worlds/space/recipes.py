"""What goes with what in space."""

from shtuka.boards.generator.editions.plan import Recipe
from shtuka.boards.generator.shapes import alone, pastimes, travel
from shtuka.boards.generator.worlds.seaside.cast import ALARM_CLOCK
from shtuka.boards.generator.worlds.space import cast, crew, shapes, stunts

BEASTS = (crew.DOG, crew.CAT, crew.COW, crew.PIG, crew.GIRAFFE, crew.TURTLE, crew.HEN)
SPACEFARERS = (crew.ASTRONAUT, crew.ALIEN, crew.ROBOT)
UPRIGHT = (*SPACEFARERS, crew.PENGUIN, crew.MOUSE, crew.TEDDY)
"""Those with a hand free."""
CREW = (*UPRIGHT, *BEASTS)
STOWAWAYS = (crew.TELEVISION, crew.CACTUS, crew.TEAPOT)
HANDY = (*UPRIGHT, crew.TELEVISION, crew.CACTUS)
ABOARD = (*CREW, *STOWAWAYS)
EVERYONE = (*ABOARD, crew.STAR)
RATIONS = (cast.PIZZA, cast.BURGER, cast.DOUGHNUT, cast.CHEESE, cast.ICE_CREAM)
JUNK = (cast.SOCK, crew.TEAPOT, ALARM_CLOCK, cast.GUITAR)
HEAVENLY = (crew.STAR, cast.PLANET, cast.COMET, cast.SATELLITE)

JETTING = Recipe(shapes.jetting, (*EVERYONE, crew.EARTH), hats=True)
FLYING = Recipe(stunts.astride, ABOARD, (cast.COMET, cast.ROCKET, cast.SATELLITE), hats=True)
PILOTING = Recipe(shapes.piloting, EVERYONE, hats=True)
CRESCENT = Recipe(stunts.on_a_crescent, ABOARD, hats=True)
ORBITING = Recipe(
    shapes.orbiting, ABOARD, (cast.PLANET, cast.DOUGHNUT, cast.BURGER, cast.CHEESE), hats=True
)
SWALLOWED = Recipe(shapes.swallowing, (*ABOARD, cast.SOCK, cast.PIZZA, cast.ROCKET), hats=True)
ABDUCTED = Recipe(stunts.abducted, [each for each in ABOARD if each is not crew.ALIEN], hats=True)
STAR_CATCHING = Recipe(shapes.netting, HANDY, (*HEAVENLY, cast.SAUCER), hats=True)
LASSOING = Recipe(stunts.lassoing, UPRIGHT, (crew.STAR, cast.ROCKET, crew.COW, crew.PIG), hats=True)
PLANET_JUGGLING = Recipe(pastimes.juggling, HANDY, (cast.PLANET, crew.STAR), hats=True)
CLAIMING = Recipe(
    shapes.planting_a_flag, UPRIGHT, (cast.CHEESE, cast.DOUGHNUT, cast.BURGER), hats=True
)
ATTRACTING = Recipe(
    shapes.attracting,
    UPRIGHT,
    (cast.SATELLITE, crew.TEAPOT, ALARM_CLOCK, crew.ROBOT, cast.SAUCER),
    hats=True,
)
REPAIRING = Recipe(
    stunts.repairing,
    UPRIGHT,
    (cast.SATELLITE, cast.ROCKET, crew.TELEVISION, crew.ROBOT, ALARM_CLOCK),
    hats=True,
)

SNACK_CATCHING = Recipe(shapes.netting, HANDY, (*RATIONS, cast.SOCK), hats=True)
JUGGLING = Recipe(pastimes.juggling, HANDY, (cast.DOUGHNUT, cast.BURGER, cast.SOCK), hats=True)
SLEEPING_BAG = Recipe(
    stunts.in_a_sleeping_bag, (*UPRIGHT, crew.CACTUS, crew.HEN, crew.GIRAFFE), hats=True
)
HOOPING = Recipe(shapes.hooping, (*HANDY, crew.STAR, crew.EARTH), hats=True)
IN_A_CUP = Recipe(travel.hiding_in, (*UPRIGHT, crew.HEN, crew.GIRAFFE), (cast.TEACUP,), hats=True)

TREADMILL = Recipe(stunts.on_a_treadmill, ABOARD, hats=True)
SKATING = Recipe(travel.riding, ABOARD, (cast.SKATEBOARD,), hats=True)
GUITAR = Recipe(stunts.strumming, (*UPRIGHT, crew.CACTUS), hats=True)
DREAMING = Recipe(pastimes.dreaming, CREW, (*RATIONS, crew.EARTH, cast.ROCKET))
BALANCING = Recipe(pastimes.balancing, CREW, (cast.BURGER, crew.TEAPOT, cast.PLANET, ALARM_CLOCK))
IN_LOVE = Recipe(
    pastimes.in_love,
    UPRIGHT,
    (crew.TEAPOT, crew.CACTUS, crew.TELEVISION, ALARM_CLOCK, cast.SATELLITE),
    hats=True,
)
PAINTING = Recipe(
    pastimes.painting, HANDY, (cast.PLANET, cast.ROCKET, cast.SAUCER, crew.COW), hats=True
)
STARGAZING = Recipe(shapes.stargazing, (*CREW, crew.CACTUS), hats=True)
WATERING = Recipe(
    shapes.watering, UPRIGHT, (crew.STAR, cast.PLANET, cast.SOCK, cast.DOUGHNUT), hats=True
)
FLOWER = Recipe(stunts.in_a_flower, (*CREW, crew.TELEVISION), hats=True)

DRIVING = Recipe(shapes.driving, EVERYONE, hats=True)
SPRINGING = Recipe(stunts.on_a_spring, ABOARD, hats=True)
WALKING = Recipe(
    shapes.walking, UPRIGHT, (crew.STAR, crew.TELEVISION, crew.EARTH, crew.TEAPOT), hats=True
)
PHOTOGRAPHING = Recipe(
    stunts.photographing, UPRIGHT, (crew.PIG, crew.COW, crew.HEN, crew.CACTUS), hats=True
)
SUNBATHING = Recipe(alone.sunbathing, (*HANDY, crew.HEN, crew.TEAPOT), hats=True)

SPACE = (
    *(JETTING, FLYING, PILOTING, CRESCENT, ORBITING, SWALLOWED, ABDUCTED),
    *(STAR_CATCHING, LASSOING, PLANET_JUGGLING, CLAIMING, ATTRACTING),
)
ASTEROID_BELT = (CLAIMING, LASSOING, REPAIRING, FLYING, PILOTING, ATTRACTING)
WEIGHTLESS = (SNACK_CATCHING, JUGGLING, SLEEPING_BAG, HOOPING, IN_A_CUP, JETTING)
DECKS = (
    *(TREADMILL, SKATING, GUITAR, DREAMING, BALANCING, IN_LOVE),
    *(PAINTING, STARGAZING, REPAIRING),
)
GREENHOUSE = (WATERING, FLOWER, IN_LOVE, SUNBATHING, PAINTING, GUITAR)
MOON = (
    *(DRIVING, SPRINGING, WALKING, PHOTOGRAPHING, SUNBATHING),
    *(STARGAZING, CLAIMING, REPAIRING, DREAMING, PLANET_JUGGLING),
)
