"""What goes with what in the kitchen."""

from shtuka.boards.generator.editions.plan import Recipe
from shtuka.boards.generator.shapes import alone, pastimes, travel
from shtuka.boards.generator.worlds.kitchen import cast, guests, shapes, stunts
from shtuka.boards.generator.worlds.seaside.cast import DOUGHNUT, ICE_CREAM, TEACUP

LIMBED = (cast.MOUSE, cast.ANT, cast.SPIDER, guests.FROG, guests.HEDGEHOG)
WINGLESS = (*LIMBED, cast.CATERPILLAR, guests.SNAIL)
"""These also hold their heads clear of a cup's rim, which the ladybird does not."""
PESTS = (*WINGLESS, cast.LADYBIRD)
FLIERS = (cast.BEE, guests.FLY)
VEGETABLES = (cast.TOMATO, cast.CUCUMBER, cast.AUBERGINE, cast.ONION, guests.BROCCOLI)
SAVOURIES = (*VEGETABLES, guests.MUSHROOM, cast.EGG, cast.SAUSAGE)
CHILLED = (*SAVOURIES, cast.LEMON, guests.CHEESE)
TREATS = (cast.CUPCAKE, cast.BISCUIT)
FOOD = (*CHILLED, *TREATS)
THINGS = (*FOOD, cast.SALT_SHAKER, cast.TEAPOT)
EVERYONE = (*PESTS, *THINGS)
SMALL_FRY = (*PESTS, *FOOD)
SITTERS = (*WINGLESS, *CHILLED, cast.BISCUIT)
"""Those who can still be named from their upper half."""
SNACKS = (cast.PIZZA, cast.PRETZEL, DOUGHNUT, cast.WATERMELON, cast.BANANA, cast.CUPCAKE)
LOOT = (*SNACKS, cast.SAUSAGE, guests.CHEESE, cast.LOLLIPOP, cast.FORK)

SHIVERING = Recipe(
    shapes.shivering, (cast.MOUSE, cast.CATERPILLAR, guests.SNAIL, guests.FROG, *CHILLED), hats=True
)
FROZEN = Recipe(shapes.frozen, (*PESTS, *FLIERS, *CHILLED), hats=True)
SKIING = Recipe(stunts.skiing, (*PESTS, *CHILLED), hats=True)
ICICLE = Recipe(stunts.on_an_icicle, (*LIMBED, *CHILLED), hats=True)
JELLY = Recipe(stunts.bouncing, SMALL_FRY, hats=True)
JAR = Recipe(shapes.in_a_jar, (*PESTS, *FLIERS, *VEGETABLES, guests.MUSHROOM), hats=True)

STEALING = Recipe(shapes.carrying_off, PESTS, LOOT)
TOWING = Recipe(travel.towing, PESTS, (*SNACKS, guests.CHEESE, cast.TEAPOT), hats=True)
DREAMING = Recipe(pastimes.dreaming, PESTS, (*SNACKS, guests.CHEESE, ICE_CREAM))
BALANCING = Recipe(
    pastimes.balancing,
    (*PESTS, cast.CUCUMBER, cast.SAUSAGE, cast.EGG),
    # Nothing that is stolen, since that is carried overhead too.
    (TEACUP, cast.TEAPOT, cast.TOMATO, cast.LEMON, cast.SAUCEPAN),
)
JUGGLING = Recipe(
    pastimes.juggling,
    (*LIMBED, cast.CUCUMBER, cast.SAUSAGE, cast.ONION, cast.TEAPOT),
    (cast.EGG, cast.TOMATO, cast.PRETZEL, DOUGHNUT, cast.BANANA, cast.CUPCAKE),
    hats=True,
)
IN_LOVE = Recipe(
    pastimes.in_love,
    (*PESTS, cast.CUCUMBER, cast.SAUSAGE, cast.SALT_SHAKER, cast.TEAPOT),
    (cast.TOMATO, cast.CUPCAKE, TEACUP, guests.CHEESE, cast.PRETZEL),
    hats=True,
)
PAINTING = Recipe(
    pastimes.painting,
    (*PESTS, cast.EGG, cast.AUBERGINE),
    (cast.PIZZA, cast.BANANA, cast.TEAPOT, cast.WATERMELON, cast.PRETZEL),
    hats=True,
)
SUNBATHING = Recipe(alone.sunbathing, (*LIMBED, *FOOD), hats=True)
WEIGHTLIFTING = Recipe(alone.weightlifting, THINGS)
TOASTED = Recipe(shapes.toasted, SMALL_FRY, hats=True)
FRYING = Recipe(shapes.frying, (*PESTS, *SAVOURIES), hats=True)
BURGER = Recipe(
    shapes.in_a_burger, [each for each in (*SMALL_FRY, *FLIERS) if each is not guests.FROG]
)
PANCAKES = Recipe(stunts.on_pancakes, (*PESTS, *FLIERS, *CHILLED), hats=True)
WEIGHED = Recipe(stunts.weighed, EVERYONE, hats=True)
DRUMMING = Recipe(stunts.drumming, (*LIMBED, *THINGS), hats=True)
SWEEPING = Recipe(stunts.sweeping, (*LIMBED, cast.CATERPILLAR, *THINGS), hats=True)
TEA = Recipe(
    shapes.showered_with_tea,
    (*PESTS, *TREATS, cast.LEMON, cast.EGG, cast.SAUSAGE),
    hats=True,
)
SALTED = Recipe(shapes.salted, (*LIMBED, cast.CATERPILLAR, *SAVOURIES, cast.CUPCAKE), hats=True)
IN_A_CUP = Recipe(travel.hiding_in, SITTERS, (TEACUP,), hats=True)
FENCING = Recipe(
    shapes.fencing,
    (cast.CUCUMBER, cast.AUBERGINE, cast.ONION, cast.EGG, guests.BROCCOLI, guests.MUSHROOM),
    (cast.SAUSAGE, *LIMBED, cast.TOMATO, cast.SALT_SHAKER),
)
SEESAW = Recipe(
    shapes.seesawing, PESTS, (cast.EGG, cast.LEMON, cast.TOMATO, guests.MUSHROOM, *TREATS)
)
ROLLING = Recipe(travel.riding, SMALL_FRY, (cast.ROLLING_PIN,), hats=True)
DRIVING = Recipe(
    shapes.driving,
    (*WINGLESS, cast.EGG, cast.SAUSAGE, cast.ONION, guests.MUSHROOM),
    (cast.BANANA, cast.WATERMELON, cast.SPONGE),
    hats=True,
)

PADDLING = Recipe(
    shapes.paddling,
    (*WINGLESS, cast.EGG, cast.SAUSAGE, cast.CUCUMBER, cast.ONION),
    (cast.SPONGE, cast.BANANA, cast.WATERMELON),
    hats=True,
)
SAILING = Recipe(travel.sailing_in, SITTERS, (cast.SAUCEPAN, TEACUP), hats=True)
IN_A_DOUGHNUT = Recipe(stunts.in_a_doughnut, SMALL_FRY, hats=True)
SURFING = Recipe(travel.surfing, EVERYONE, hats=True)
DIVING = Recipe(stunts.diving, THINGS, hats=True)
BUBBLE = Recipe(alone.in_a_bubble, EVERYONE, hats=True)

WINGED = Recipe(
    stunts.flapping, (cast.MOUSE, guests.SNAIL, guests.FROG, guests.HEDGEHOG, *THINGS), hats=True
)
BALLOONS = Recipe(travel.on_balloons, (*WINGLESS, *THINGS))
PARACHUTING = Recipe(travel.parachuting, (*WINGLESS, *THINGS), hats=True)
UMBRELLA = Recipe(stunts.with_an_umbrella, (*WINGLESS, *THINGS), hats=True)
SPAGHETTI = Recipe(shapes.on_spaghetti, (*PESTS, *SAVOURIES, guests.CHEESE), hats=True)
LADLE = Recipe(stunts.in_a_ladle, SITTERS, hats=True)
AIRLIFT = Recipe(
    travel.airlifting, FLIERS, (*SNACKS, guests.CHEESE, cast.TEAPOT, cast.SAUCEPAN), hats=True
)
FLYING = Recipe(
    travel.flying_on,
    (*WINGLESS, cast.EGG, cast.SAUSAGE, cast.TOMATO, cast.ONION, guests.MUSHROOM, cast.CUCUMBER),
    (guests.PAPER_PLANE, guests.KETCHUP),
    hats=True,
)

WALL = (SPAGHETTI, LADLE, FLYING, AIRLIFT, WINGED, PARACHUTING)
WINDOW = (WINGED, BALLOONS, PARACHUTING, UMBRELLA, AIRLIFT, FLYING)
CUPBOARD_FRONTS = (SPAGHETTI, LADLE, FLYING, AIRLIFT, BUBBLE, BALLOONS)
COLD_AIR = (ICICLE, SPAGHETTI, AIRLIFT, FLYING, PARACHUTING, LADLE)
WATERFALL = (DIVING, BUBBLE, UMBRELLA, SURFING)
BOATING = (PADDLING, SAILING, IN_A_DOUGHNUT, SURFING)
SHELVES = (JAR, IN_A_CUP, WEIGHED, STEALING, BALANCING, DREAMING, SEESAW, SALTED)
SILL = (SUNBATHING, PAINTING, IN_LOVE, DREAMING, JAR, WEIGHTLIFTING)
FRIDGE = (SHIVERING, FROZEN, SKIING, JELLY, JAR, STEALING, WEIGHTLIFTING)
WORKTOP = (TOASTED, ROLLING, FENCING, JUGGLING, WEIGHED, SALTED, TEA, DRUMMING, BURGER)
STOVE = (FRYING, PANCAKES, SALTED, DRUMMING, SUNBATHING, TEA)
FLOOR = (STEALING, TOWING, DRIVING, ROLLING, SWEEPING, FENCING, SEESAW, JUGGLING, PAINTING)
TABLE = (TEA, BURGER, PANCAKES, JELLY, IN_A_CUP, FENCING, SEESAW, IN_LOVE, TOASTED, SALTED)
