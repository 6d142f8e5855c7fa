"""Who may do what, and with what, in an edition of the castle."""

from shtuka.boards.generator.editions.plan import Recipe
from shtuka.boards.generator.event import Event
from shtuka.boards.generator.figures import Figure
from shtuka.boards.generator.shapes import alone, pastimes, travel
from shtuka.boards.generator.worlds.castle import antics, cast, mishaps
from shtuka.boards.generator.worlds.seaside import cast as seaside

SPOOKS = (cast.GHOST, cast.SKELETON, cast.VAMPIRE, cast.MUMMY)
PEOPLE = (cast.KNIGHT, cast.WIZARD, cast.PRINCESS)
FOLK = (*SPOOKS, *PEOPLE, cast.DRAGON)
PETS = (cast.BLACK_CAT, cast.FROG, cast.RAT, cast.SPIDER)
THINGS = (
    cast.PUMPKIN, cast.CANDLE, cast.BOOK, cast.ARMCHAIR, cast.TOADSTOOL, cast.TEAPOT, cast.BELL,
)  # fmt: skip
WINGLESS = (cast.SKELETON, cast.VAMPIRE, cast.MUMMY, *PEOPLE, *PETS, *THINGS)
"""Those who cannot fly by themselves."""
HANDY = (*FOLK, cast.FROG, cast.OWL, *THINGS)
"""Those who can hold something."""
EVERYONE = (*FOLK, *PETS, cast.OWL, *THINGS)
HIDERS = (
    *FOLK,
    cast.FROG,
    cast.OWL,
    cast.BLACK_CAT,
    cast.PUMPKIN,
    cast.CANDLE,
    cast.BOOK,
    cast.TOADSTOOL,
    cast.SPIDER,
    cast.BELL,
)
"""Those who can be told from their upper half."""

_MOUTHS = {"vampire": (15, 16), "dragon": (2, 16), "skeleton": (16, 15), "wizard": (16, 21)}


def _brushing_teeth(actor: Figure) -> Event:
    return antics.brushing_teeth(actor, _MOUTHS[actor.name])


def _fishing_from_a_boat(actor: Figure, catch: Figure) -> Event:
    return pastimes.fishing(actor, catch, from_boat=True)


def _holding_out(actor: Figure, thing: Figure) -> Event:
    return pastimes.holding(actor, thing, lean=36)


# In the air
WINGED = Recipe(
    mishaps.on_black_wings, (*THINGS, *PEOPLE, cast.FROG, cast.SKELETON, cast.MUMMY), hats=True
)
UMBRELLA = Recipe(mishaps.under_an_umbrella, (*SPOOKS, *PEOPLE, cast.FROG, *THINGS), hats=True)
FLYING = Recipe(travel.flying_on, (*WINGLESS, cast.GHOST), (cast.BROOM, cast.CARPET), hats=True)
FLYING_BED = Recipe(travel.flying_on, (*FOLK, cast.PUMPKIN, cast.FROG), (cast.BED,), hats=True)
PARACHUTING = Recipe(travel.parachuting, WINGLESS, hats=True)
BALLOONS = Recipe(
    travel.on_balloons, (*WINGLESS, cast.CAULDRON, cast.CHEST, cast.CASTLE), hats=True
)
AIRLIFT = Recipe(
    travel.airlifting,
    (cast.BAT, cast.CROW, cast.GHOST),
    (
        cast.PUMPKIN,
        cast.ARMCHAIR,
        cast.TEAPOT,
        cast.KNIGHT,
        cast.CHEST,
        cast.FROG,
        cast.BELL,
        cast.CAULDRON,
        cast.PRINCESS,
        cast.BLACK_CAT,
        cast.TOADSTOOL,
        cast.BOOK,
        seaside.CHEESE,
        seaside.CAKE,
    ),
)
BUBBLE = Recipe(alone.in_a_bubble, EVERYONE, hats=True)
WEB = Recipe(mishaps.in_a_web, (*FOLK, cast.BAT, cast.FROG, *THINGS), hats=True)
CHANDELIER = Recipe(
    antics.swinging,
    (*FOLK, *PETS, cast.PUMPKIN, cast.ARMCHAIR, cast.TOADSTOOL, cast.TEAPOT),
    hats=True,
)

# On foot
READING = Recipe(antics.reading, (*HANDY, cast.SPIDER), hats=True)
DANCING = Recipe(antics.dancing, (*FOLK, *THINGS), (*SPOOKS, cast.PRINCESS, cast.KNIGHT, cast.FROG))
FIDDLING = Recipe(antics.fiddling, (*HANDY, cast.SPIDER), hats=True)
SLIDING = Recipe(antics.sliding, EVERYONE, hats=True)
BREWING = Recipe(antics.brewing, HANDY, hats=True)
SCARING = Recipe(
    antics.scaring,
    (cast.RAT, cast.SPIDER, cast.FROG, cast.PRINCESS, cast.PUMPKIN, cast.TEAPOT, cast.TOADSTOOL),
    (cast.GHOST, cast.VAMPIRE, cast.MUMMY, cast.KNIGHT, cast.WIZARD, cast.DRAGON),
)
HAUNTING = Recipe(antics.scaring, SPOOKS, (*PEOPLE, cast.ARMCHAIR, cast.BLACK_CAT), hats=True)
KNITTING = Recipe(antics.knitting, (*HANDY, cast.SPIDER), hats=True)
TOASTING = Recipe(
    antics.toasting,
    (cast.DRAGON,),
    (cast.SAUSAGE, cast.TOMATO, cast.TOADSTOOL, seaside.CHEESE, seaside.DOUGHNUT),
    hats=True,
)
STARGAZING = Recipe(antics.stargazing, HANDY, hats=True)
ASLEEP = Recipe(antics.asleep, HIDERS, hats=True, mirrors=False)
IN_A_CHEST = Recipe(antics.in_a_chest, HIDERS, hats=True)
IN_A_POT = Recipe(travel.hiding_in, HIDERS, (cast.CAULDRON, seaside.TEACUP))
BRUSHING = Recipe(
    _brushing_teeth, (cast.VAMPIRE, cast.DRAGON, cast.SKELETON, cast.WIZARD), hats=True
)
FORTUNE = Recipe(antics.fortune_telling, HANDY, hats=True)
JUGGLING = Recipe(
    pastimes.juggling,
    (*FOLK, cast.SPIDER, cast.ARMCHAIR, cast.TEAPOT, cast.BELL),
    (cast.TOMATO, cast.PUMPKIN, cast.TOADSTOOL, cast.CANDLE),
)
BALANCING = Recipe(
    pastimes.balancing,
    (*SPOOKS, cast.PRINCESS, cast.DRAGON, cast.FROG, cast.OWL, cast.ARMCHAIR),
    (cast.PUMPKIN, cast.CANDLE, cast.TEAPOT, cast.CAULDRON, cast.BOOK, seaside.CAKE),
)
HOLDING = Recipe(
    _holding_out,
    (*FOLK, *THINGS),
    (cast.LOLLIPOP, seaside.ICE_CREAM),
    hats=True,
)
DREAMING = Recipe(
    pastimes.dreaming,
    (*FOLK, *PETS, cast.PUMPKIN, cast.ARMCHAIR),
    (cast.CASTLE, seaside.BICYCLE, seaside.ICE_CREAM, cast.TOMATO, seaside.CHEESE, seaside.CAKE),
)
IN_LOVE = Recipe(
    pastimes.in_love,
    (*FOLK, cast.CANDLE, cast.TEAPOT, cast.BELL),
    (cast.FROG, cast.DRAGON, cast.TOMATO, cast.ARMCHAIR, cast.PUMPKIN, cast.MUMMY),
    hats=True,
)
PAINTING = Recipe(
    pastimes.painting,
    (*FOLK, cast.CANDLE, cast.BOOK),
    (cast.PUMPKIN, cast.CASTLE, cast.FROG, cast.BLACK_CAT, cast.DRAGON),
)
SUNBATHING = Recipe(alone.sunbathing, (*FOLK, cast.FROG, *THINGS), hats=True)
WEIGHTLIFTING = Recipe(alone.weightlifting, THINGS)
UPSIDE_DOWN = Recipe(
    alone.upside_down,
    (*PEOPLE, cast.SKELETON, cast.VAMPIRE, cast.MUMMY, cast.DRAGON, cast.FROG, cast.ARMCHAIR),
)
TOWING = Recipe(
    travel.towing,
    (cast.RAT, cast.FROG, cast.SPIDER, cast.BLACK_CAT, cast.TOADSTOOL),
    (cast.PUMPKIN, cast.CASTLE, cast.CHEST, cast.DRAGON, cast.ARMCHAIR, cast.CAULDRON),
)
RIDING = Recipe(travel.riding, (*FOLK, *THINGS), (seaside.SKATEBOARD, seaside.SCOOTER), hats=True)
JUMPING = Recipe(
    travel.jumping_over,
    (cast.BLACK_CAT, cast.FROG, cast.SKELETON, cast.KNIGHT, cast.PRINCESS, cast.ARMCHAIR),
    (cast.CANDLE, cast.PUMPKIN, cast.CAULDRON, cast.TOADSTOOL),
    hats=True,
)
CAGE = Recipe(mishaps.in_a_cage, (*FOLK, *PETS, *THINGS), hats=True)
THRONE = Recipe(mishaps.on_a_throne, EVERYONE, hats=True)
SWORD = Recipe(mishaps.drawing_a_sword, HANDY, hats=True)
CATAPULT = Recipe(mishaps.in_a_catapult, WINGLESS, hats=True)
CHAINED = Recipe(mishaps.with_a_ball_and_chain, (*FOLK, cast.FROG, *THINGS), hats=True)
ENCHANTING = Recipe(
    mishaps.enchanting,
    (cast.WIZARD, cast.PRINCESS, cast.OWL, cast.SKELETON, cast.GHOST, cast.BOOK, cast.TOADSTOOL),
    (cast.FROG, cast.PUMPKIN, cast.TEAPOT, cast.BLACK_CAT, cast.ARMCHAIR, cast.SAUSAGE),
    hats=True,
)

# On the water
SAILING = Recipe(
    travel.sailing_in,
    (*HIDERS, cast.ARMCHAIR),
    (cast.CAULDRON, seaside.BATHTUB, seaside.TEACUP),
    hats=True,
)
LIFEBUOY = Recipe(travel.in_a_lifebuoy, (*FOLK, cast.BLACK_CAT, cast.OWL, *THINGS), hats=True)
SURFING = Recipe(travel.surfing, (*FOLK, cast.BLACK_CAT, *THINGS), hats=True)
LILY_PAD = Recipe(mishaps.on_a_lily_pad, (*FOLK, cast.BLACK_CAT, *THINGS), hats=True)
FISHING = Recipe(
    _fishing_from_a_boat,
    (*FOLK, cast.PUMPKIN, cast.CANDLE),
    (cast.SAUSAGE, cast.CHEST, cast.TEAPOT, seaside.BOOT, seaside.FISH),
)
