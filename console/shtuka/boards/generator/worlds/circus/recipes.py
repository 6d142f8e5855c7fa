"""Who may do what, and with what, in an edition of the funfair."""

from functools import partial

from shtuka.boards.generator.editions.plan import Recipe
from shtuka.boards.generator.event import Event
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.props import BLUE, GREEN, RED, YELLOW
from shtuka.boards.generator.shapes import alone, pastimes, travel
from shtuka.boards.generator.worlds.castle.mishaps import under_an_umbrella
from shtuka.boards.generator.worlds.circus import acts, cast, rides, stunts
from shtuka.boards.generator.worlds.seaside import cast as seaside

PEOPLE = (cast.CLOWN, cast.STRONGMAN, cast.BALLERINA)
HEAVIES = (cast.HIPPO, cast.ELEPHANT, cast.CAMEL)
BEASTS = (*HEAVIES, cast.ZEBRA, cast.POODLE, cast.KANGAROO, cast.LION, cast.PENGUIN)
SNACKS = (cast.POPCORN, cast.HOT_DOG, cast.LIVE_CANDYFLOSS)
THINGS = (*SNACKS, cast.DRUM, cast.ACCORDION, cast.SKITTLE)
"""Those that grow a face and limbs."""
TOYS = (cast.TEDDY, *THINGS)
UPRIGHT = (*PEOPLE, cast.LION, cast.PENGUIN, *TOYS)
"""Those who stand on two legs, and have their hands free."""
EVERYONE = (*PEOPLE, *BEASTS, *TOYS)
HIDERS = (
    *PEOPLE, cast.LION, cast.ZEBRA, cast.POODLE, cast.CAMEL, cast.KANGAROO, cast.ELEPHANT,
    cast.PENGUIN, cast.TEDDY, *SNACKS, cast.ACCORDION,
)  # fmt: skip
"""Those who can be told from their upper half."""

_BACKS = {"horse": (22, 12), "zebra": (25, 14.5), "elephant": (28, 13), "hippo": (23, 15)}


def _standing_on(rider: Figure, mount: Figure) -> Event:
    return acts.standing_on(rider, mount, back=_BACKS[mount.name])


def _in_a_dodgem(actor: Figure) -> Event:
    """The colour is no part of the words, and only keeps the rink from looking all alike."""
    return rides.in_a_dodgem(actor, (RED, BLUE, GREEN, YELLOW)[len(f"{actor.noun:a}") % 4])


# In the air
WINGED = Recipe(
    alone.winged,
    (*PEOPLE, *HEAVIES, cast.ZEBRA, cast.POODLE, cast.LION, *TOYS, cast.VIOLIN, cast.SAXOPHONE),
)
BALLOONS = Recipe(travel.on_balloons, EVERYONE, hats=True)
PARACHUTING = Recipe(travel.parachuting, EVERYONE, hats=True)
BUBBLE = Recipe(alone.in_a_bubble, EVERYONE, hats=True)
UMBRELLA = Recipe(under_an_umbrella, (*UPRIGHT, cast.KANGAROO), hats=True)
AEROPLANE = Recipe(stunts.in_an_aeroplane, EVERYONE, hats=True)
FIREWORK = Recipe(stunts.on_a_firework, EVERYONE, hats=True)
AIRLIFT = Recipe(travel.airlifting, (cast.AIRSHIP,), (*BEASTS, *PEOPLE, cast.TEDDY, cast.DRUM))
TRAPEZE = Recipe(acts.on_a_trapeze, EVERYONE, hats=True)
HANGING_RING = Recipe(stunts.in_a_hanging_ring, EVERYONE, hats=True)

# In the ring
CANNON = Recipe(acts.shot_from_a_cannon, EVERYONE, hats=True)
HOOP = Recipe(acts.through_a_hoop, (*BEASTS, cast.HORSE, cast.CLOWN, cast.TEDDY, cast.POPCORN))
TIGHTROPE = Recipe(stunts.between_two_posts, EVERYONE, hats=True)
BALL = Recipe(acts.on_a_ball, EVERYONE, hats=True)
UNICYCLE = Recipe(acts.on_a_unicycle, EVERYONE, hats=True)
CONJURING = Recipe(
    acts.conjuring,
    (*UPRIGHT, cast.POODLE),
    (seaside.RABBIT, cast.CAMEL, cast.ELEPHANT, cast.CLOWN, cast.SAXOPHONE, cast.RUBBER_DUCK),
)
BAREBACK = Recipe(
    _standing_on,
    (*PEOPLE, cast.POODLE, cast.PENGUIN, cast.TEDDY, cast.POPCORN, cast.HOT_DOG),
    (cast.HORSE, cast.ZEBRA, cast.ELEPHANT, cast.HIPPO),
    hats=True,
)
JUGGLING = Recipe(
    pastimes.juggling,
    (*UPRIGHT, cast.POODLE, cast.KANGAROO),
    (cast.SKITTLE, cast.VIOLIN, cast.HOT_DOG, cast.DRUM, cast.TEDDY),
)
PLATES = Recipe(stunts.spinning_plates, (cast.CLOWN, cast.LION, cast.PENGUIN, *TOYS), hats=True)
PIE = Recipe(
    stunts.throwing_a_pie,
    UPRIGHT,
    (*PEOPLE, cast.LION, cast.CAMEL, cast.ZEBRA, cast.ELEPHANT),
)
HULA = Recipe(stunts.hula_hooping, (*UPRIGHT, cast.KANGAROO), hats=True)
WEIGHTLIFTING = Recipe(alone.weightlifting, THINGS)
BALANCING = Recipe(
    pastimes.balancing,
    (*PEOPLE, *BEASTS, cast.TEDDY),
    (cast.DRUM, cast.POPCORN, cast.SKITTLE, cast.RUBBER_DUCK, seaside.CAKE),
)
UPSIDE_DOWN = Recipe(alone.upside_down, (*PEOPLE, *BEASTS, cast.TEDDY))
BLOWING = Recipe(
    pastimes.playing,
    (*PEOPLE, cast.LION, cast.ZEBRA, cast.CAMEL, cast.KANGAROO, cast.POODLE, cast.TEDDY),
    (cast.SAXOPHONE, seaside.TRUMPET),
    hats=True,
)

# On the rides
COASTER = Recipe(rides.on_the_coaster, EVERYONE, hats=True)
CAROUSEL = Recipe(rides.on_the_carousel, EVERYONE, hats=True)
TEACUP = Recipe(stunts.in_a_teacup, EVERYONE, hats=True)
DODGEM = Recipe(_in_a_dodgem, (*EVERYONE, cast.HORSE), hats=True)
SPRING = Recipe(stunts.on_a_spring, EVERYONE, hats=True)
RIDING = Recipe(travel.riding, EVERYONE, (seaside.SKATEBOARD, seaside.SCOOTER), hats=True)
TRAMPOLINE = Recipe(rides.on_a_trampoline, (*EVERYONE, cast.HORSE), hats=True)
SEESAW = Recipe(
    rides.outweighing,
    (cast.POODLE, cast.BALLERINA, cast.TEDDY, cast.RUBBER_DUCK, *SNACKS, cast.SKITTLE),
    (*HEAVIES, cast.STRONGMAN, cast.LION),
)

# About the grounds
STILTS = Recipe(acts.on_stilts, (*UPRIGHT, cast.ZEBRA, cast.ELEPHANT), hats=True)
MALLET = Recipe(stunts.with_a_mallet, (*UPRIGHT, cast.KANGAROO), hats=True)
BUBBLES = Recipe(stunts.blowing_bubbles, (*UPRIGHT, cast.KANGAROO), hats=True)
HOLDING = Recipe(
    partial(pastimes.holding, lean=42),
    (*PEOPLE, cast.LION, cast.PENGUIN, cast.TEDDY, cast.DRUM, cast.ACCORDION, cast.SKITTLE),
    (cast.LOLLIPOP, cast.CANDYFLOSS),
    hats=True,
)
DREAMING = Recipe(
    pastimes.dreaming,
    (*PEOPLE, *BEASTS, cast.HORSE, cast.TEDDY),
    (cast.CANDYFLOSS, cast.HOT_DOG, cast.TEDDY, cast.POPCORN, seaside.BICYCLE, cast.VIOLIN),
)
IN_LOVE = Recipe(
    pastimes.in_love,
    (cast.CLOWN, cast.STRONGMAN, cast.LION, cast.CAMEL, cast.HIPPO, cast.DRUM, cast.HOT_DOG),
    (cast.BALLERINA, cast.VIOLIN, cast.CANDYFLOSS, cast.RUBBER_DUCK, cast.ZEBRA),
    hats=True,
)
TOWING = Recipe(
    travel.towing,
    (cast.POODLE, cast.BALLERINA, cast.PENGUIN, cast.TEDDY, cast.HOT_DOG, cast.SKITTLE),
    (*HEAVIES, cast.STRONGMAN, seaside.STEAM_ENGINE),
)
SUNBATHING = Recipe(alone.sunbathing, UPRIGHT, hats=True)

# On the lake
SWAN_BOAT = Recipe(rides.in_a_swan_boat, EVERYONE, hats=True)
LIFEBUOY = Recipe(travel.in_a_lifebuoy, EVERYONE, hats=True)
SURFING = Recipe(travel.surfing, EVERYONE, hats=True)
SAILING = Recipe(travel.sailing_in, HIDERS, (seaside.BATHTUB, seaside.BARREL))
FISHING = Recipe(
    partial(pastimes.fishing, from_boat=True),
    UPRIGHT,
    (cast.SAXOPHONE, cast.RUBBER_DUCK, cast.VIOLIN, seaside.BOOT, seaside.FISH),
)
