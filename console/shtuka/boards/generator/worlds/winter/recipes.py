"""What goes with what on the mountain."""

from shtuka.boards.generator.editions.plan import Recipe
from shtuka.boards.generator.shapes import alone, pastimes, travel
from shtuka.boards.generator.worlds.castle.cast import OWL
from shtuka.boards.generator.worlds.seaside.visitors import CACTUS, ICE_CREAM, TEAPOT
from shtuka.boards.generator.worlds.winter import cast, comforts, festivities, sports
from shtuka.boards.generator.worlds.winter.cast import (
    DEER,
    LLAMA,
    MAMMOTH,
    OTTER,
    PENGUIN,
    POLAR_BEAR,
    PRETZEL,
    SNOWMAN,
    SWAN,
)
from shtuka.boards.generator.worlds.winter.guests import (
    BELL,
    CHRISTMAS_TREE,
    FLYING_OWL,
    FOX,
    GINGERBREAD_MAN,
    HEDGEHOG,
    MITTEN,
    MOOSE,
    PRESENT,
    SOCK,
    TANGERINE,
    WALRUS,
)

HOOFED = (MAMMOTH, MOOSE, DEER, LLAMA)
BEASTS = (*HOOFED, POLAR_BEAR, FOX, WALRUS, HEDGEHOG, OTTER)
ANIMALS = (*BEASTS, PENGUIN, SWAN, OWL)
THINGS = (MITTEN, SOCK, PRESENT, CHRISTMAS_TREE, BELL, TANGERINE, GINGERBREAD_MAN, TEAPOT, CACTUS)
EVERYONE = (*ANIMALS, *THINGS, SNOWMAN)
WINGLESS = (*BEASTS, PENGUIN, *THINGS, SNOWMAN)
# A rim would hide a hedgehog's face, a mammoth's trunk, and the shape of a sock or a bell.
SITTERS = (
    MOOSE,
    DEER,
    LLAMA,
    POLAR_BEAR,
    FOX,
    WALRUS,
    PENGUIN,
    SWAN,
    OWL,
    OTTER,
    CACTUS,
    PRESENT,
    CHRISTMAS_TREE,
    TANGERINE,
    GINGERBREAD_MAN,
)
HANDY = (
    OTTER,
    POLAR_BEAR,
    FOX,
    PENGUIN,
    WALRUS,
    SNOWMAN,
    GINGERBREAD_MAN,
    CHRISTMAS_TREE,
    MITTEN,
    TANGERINE,
)
SHOWERS = (MITTEN, SOCK, PRESENT, PRETZEL, TANGERINE)
TRINKETS = (*SHOWERS, BELL, TEAPOT)

WINGED = Recipe(alone.winged, (MAMMOTH, POLAR_BEAR, WALRUS, HEDGEHOG, *THINGS, SNOWMAN))
BALLOONS = Recipe(travel.on_balloons, WINGLESS)
PARACHUTING = Recipe(travel.parachuting, WINGLESS, hats=True)
RAINING = Recipe(pastimes.raining, (cast.CLOUD,), SHOWERS)
SLEIGH = Recipe(festivities.in_a_sleigh, SITTERS, hats=True)
STAR = Recipe(festivities.on_a_star, WINGLESS, hats=True)
SNOWFLAKE = Recipe(festivities.on_a_snowflake, WINGLESS, hats=True)
MOON = Recipe(festivities.on_the_moon, EVERYONE, hats=True)
BUBBLE = Recipe(alone.in_a_bubble, WINGLESS, hats=True)
DELIVERING = Recipe(
    travel.airlifting, (FLYING_OWL,), (*TRINKETS, MAMMOTH, WALRUS, SNOWMAN, CHRISTMAS_TREE)
)

SKIING = Recipe(festivities.skiing, EVERYONE, hats=True)
SNOWBOARDING = Recipe(festivities.snowboarding, EVERYONE, hats=True)
SLEDGING = Recipe(sports.sledging, EVERYONE, hats=True)
SNOWMOBILE = Recipe(festivities.on_a_snowmobile, SITTERS, hats=True)
PULLING = Recipe(
    sports.pulling_on_a_sledge,
    (HEDGEHOG, PENGUIN, FOX, GINGERBREAD_MAN, MITTEN, TANGERINE),
    (MAMMOTH, WALRUS, DEER, CHRISTMAS_TREE, PRESENT, SNOWMAN),
)
ROLLING = Recipe(festivities.rolling, (*ANIMALS, *THINGS), hats=True)
SNOWBALLING = Recipe(sports.snowballing, HANDY, (MOOSE, MAMMOTH, SNOWMAN, LLAMA, CACTUS))
LEAPING = Recipe(travel.jumping_over, (*HOOFED, FOX), (SNOWMAN, PRESENT, WALRUS, TEAPOT))
SHOVELLING = Recipe(festivities.shovelling, EVERYONE, hats=True)

CHIMNEY = Recipe(comforts.in_a_chimney, (*SITTERS, SNOWMAN), hats=True)
GLOBE = Recipe(comforts.in_a_snow_globe, EVERYONE)
COCOA = Recipe(festivities.drinking_cocoa, EVERYONE, hats=True)
LIGHTS = Recipe(
    festivities.in_fairy_lights,
    (
        *HOOFED,
        POLAR_BEAR,
        FOX,
        OTTER,
        PENGUIN,
        SWAN,
        OWL,
        CACTUS,
        SNOWMAN,
        MITTEN,
        SOCK,
        GINGERBREAD_MAN,
    ),
    hats=True,
)
KNITTING = Recipe(
    comforts.knitting,
    (POLAR_BEAR, FOX, PENGUIN, OWL, WALRUS, CACTUS, CHRISTMAS_TREE, TANGERINE),
    (MITTEN, SOCK),
    hats=True,
)
JUGGLING = Recipe(pastimes.juggling, HANDY, SHOWERS)
ACCORDION = Recipe(
    pastimes.playing,
    (POLAR_BEAR, PENGUIN, FOX, OWL, CHRISTMAS_TREE, MITTEN, BELL),
    (cast.ACCORDION,),
    hats=True,
)
IN_LOVE = Recipe(
    pastimes.in_love, (*HANDY, HEDGEHOG), (SOCK, TEAPOT, CACTUS, BELL, ICE_CREAM), hats=True
)
DREAMING = Recipe(
    pastimes.dreaming, ANIMALS, (ICE_CREAM, CACTUS, PRETZEL, PRESENT, TANGERINE, MITTEN)
)
BALANCING = Recipe(
    pastimes.balancing, (WALRUS, PENGUIN, SWAN, POLAR_BEAR, LLAMA, MAMMOTH, FOX), TRINKETS
)
DRYING = Recipe(comforts.drying_on_antlers, (MOOSE, DEER), (SOCK, MITTEN, PRETZEL))
TOASTING = Recipe(comforts.toasting, HANDY, (PRETZEL, ICE_CREAM, SOCK), hats=True)
FROZEN = Recipe(comforts.frozen, (*ANIMALS, *THINGS), hats=True)

SKATING = Recipe(
    sports.skating, (*HOOFED, POLAR_BEAR, FOX, PENGUIN, OWL, *THINGS, SNOWMAN), hats=True
)
HOCKEY = Recipe(
    sports.playing_hockey, (*HANDY, MOOSE, SWAN), (PRETZEL, BELL, TEAPOT, PRESENT), hats=True
)
FISHING = Recipe(sports.ice_fishing, HANDY, (SOCK, BELL, TEAPOT, PRETZEL, PRESENT), hats=True)

BATHING = Recipe(
    comforts.bathing, (MAMMOTH, LLAMA, POLAR_BEAR, FOX, WALRUS, PENGUIN, SWAN, OWL, CACTUS, MITTEN)
)
TUB = Recipe(festivities.in_a_tub, SITTERS, hats=True)
DUCK = Recipe(festivities.on_a_rubber_duck, (*SITTERS, SNOWMAN), hats=True)
LIFEBUOY = Recipe(travel.in_a_lifebuoy, (*HOOFED, FOX, OWL, *THINGS, SNOWMAN), hats=True)
