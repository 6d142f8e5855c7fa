"""What goes with what in the jungle."""

from shtuka.boards.generator.editions.plan import Recipe
from shtuka.boards.generator.shapes import alone, pastimes, travel
from shtuka.boards.generator.worlds.castle.cast import TOADSTOOL
from shtuka.boards.generator.worlds.jungle import adventures, exploits
from shtuka.boards.generator.worlds.jungle.cast import (
    BUTTERFLY,
    COMPASS,
    DINOSAUR,
    FLAMINGO,
    GORILLA,
    JEEP,
    ORANGUTAN,
    PARROT,
    PEACOCK,
    RHINO,
    SLOTH,
    STONE_HEAD,
    TIGER,
)
from shtuka.boards.generator.worlds.jungle.wildlife import (
    BACKPACK,
    BANANA,
    COCONUT,
    DIAMOND,
    DRUM,
    FLYING_PARROT,
    FLYING_TOUCAN,
    FROG,
    SNAKE,
    TOUCAN,
)
from shtuka.boards.generator.worlds.seaside.cast import BOOT, CLOUD, CROCODILE, TURTLE
from shtuka.boards.generator.worlds.seaside.holidays import finding_treasure
from shtuka.boards.generator.worlds.seaside.visitors import ELEPHANT, PINEAPPLE
from shtuka.boards.generator.worlds.space.shapes import netting

APES = (GORILLA, ORANGUTAN, SLOTH)
HEAVIES = (RHINO, ELEPHANT, DINOSAUR, TIGER)
BIRDS = (PARROT, TOUCAN, FLAMINGO)
BEASTS = (*APES, *HEAVIES, SNAKE, FROG, CROCODILE)
ANIMALS = (*BEASTS, *BIRDS)
THINGS = (BANANA, PINEAPPLE, BACKPACK, DIAMOND, STONE_HEAD, TOADSTOOL)
EVERYONE = (*ANIMALS, TURTLE, *THINGS)
WINGLESS = (*BEASTS, TURTLE, *THINGS)
# A rim would hide the chin by which a stone head is known.
SITTERS = (*ANIMALS, BANANA, PINEAPPLE, TOADSTOOL, DIAMOND)
HANDY = (*APES, FROG, BANANA, PINEAPPLE, BACKPACK, DIAMOND)
SHOWERS = (BANANA, COCONUT, DIAMOND, PINEAPPLE, DRUM, TOADSTOOL)
FINDS = (BANANA, COCONUT, DIAMOND, PINEAPPLE, COMPASS, BOOT)

WINGED = Recipe(
    alone.winged, (*APES, RHINO, ELEPHANT, TIGER, FROG, CROCODILE, TURTLE, *THINGS, JEEP)
)
PARACHUTING = Recipe(travel.parachuting, WINGLESS, hats=True)
GLIDING = Recipe(exploits.gliding, WINGLESS, hats=True)
BALLOONING = Recipe(exploits.ballooning, SITTERS)
AIRLIFTING = Recipe(
    travel.airlifting,
    (FLYING_PARROT, FLYING_TOUCAN, BUTTERFLY),
    (*HEAVIES, GORILLA, SLOTH, JEEP, STONE_HEAD, DRUM, BACKPACK, PINEAPPLE),
)
LEAF = Recipe(exploits.flying_on_a_leaf, WINGLESS, hats=True)
DAISY = Recipe(exploits.on_a_daisy, WINGLESS, hats=True)
BALLOONS = Recipe(travel.on_balloons, (*WINGLESS, JEEP))
LADDER = Recipe(exploits.on_a_rope_ladder, (*HANDY, TOADSTOOL, STONE_HEAD), hats=True)
RAINING = Recipe(pastimes.raining, (CLOUD,), SHOWERS)
SWINGING = Recipe(exploits.swinging, EVERYONE, hats=True)

HAMMOCK = Recipe(
    adventures.in_a_hammock, (*BEASTS, *BIRDS, BANANA, DIAMOND, TOADSTOOL), mirrors=False
)
SHELTERING = Recipe(adventures.under_a_leaf, EVERYONE)
HATCHING = Recipe(adventures.hatching, (*BEASTS, *THINGS, JEEP))
DREAMING = Recipe(pastimes.dreaming, ANIMALS, (*FINDS, JEEP))
JUGGLING = Recipe(pastimes.juggling, HANDY, SHOWERS)
BALANCING = Recipe(
    pastimes.balancing, (SNAKE, FLAMINGO, TOUCAN, DINOSAUR, FROG, STONE_HEAD, TIGER), (*FINDS, DRUM)
)
IN_LOVE = Recipe(
    pastimes.in_love,
    (SNAKE, *BIRDS, GORILLA, STONE_HEAD, BANANA),
    (PEACOCK, DRUM, COMPASS, JEEP, BOOT),
    hats=True,
)
DRUMMING = Recipe(adventures.drumming, (*HANDY, TOUCAN, ELEPHANT, TOADSTOOL), hats=True)
SLIPPING = Recipe(
    adventures.slipping,
    (*APES, *HEAVIES, FLAMINGO, PINEAPPLE, BACKPACK, DIAMOND, STONE_HEAD, TOADSTOOL),
)
CARRIED = Recipe(
    adventures.carried_by_ants,
    (*APES, *HEAVIES, STONE_HEAD, JEEP, DRUM, PINEAPPLE, BACKPACK, DIAMOND),
    hats=True,
)
ERUPTING = Recipe(adventures.erupting, SHOWERS)
POSING = Recipe(exploits.on_a_pedestal, (*EVERYONE, PEACOCK), hats=True)
TREASURE = Recipe(finding_treasure, EVERYONE, hats=True)
MAP = Recipe(exploits.reading_a_map, EVERYONE, hats=True)
FLYTRAP = Recipe(exploits.in_a_flytrap, SITTERS)
NETTING = Recipe(netting, HANDY, (BUTTERFLY, FLYING_PARROT, FROG, SNAKE), hats=True)
PHOTOGRAPHING = Recipe(
    adventures.photographing, HANDY, (PEACOCK, FLAMINGO, TIGER, STONE_HEAD, DINOSAUR)
)
TOASTING = Recipe(
    adventures.toasting,
    (*APES, DINOSAUR, FROG, BACKPACK, STONE_HEAD),
    (BANANA, BOOT, PINEAPPLE, TOADSTOOL),
    hats=True,
)
DRIVING = Recipe(exploits.driving, SITTERS, hats=True)
RIDING = Recipe(
    travel.riding, (*APES, *BIRDS, FROG, BANANA, PINEAPPLE, BACKPACK), (RHINO, TIGER), hats=True
)
LEAPING = Recipe(
    travel.jumping_over,
    (TIGER, RHINO, ELEPHANT, FROG, BANANA),
    (JEEP, STONE_HEAD, DRUM, TURTLE),
    hats=True,
)
FISHING = Recipe(pastimes.fishing, HANDY, (BOOT, COMPASS, DIAMOND, TURTLE), hats=True)

RAFTING = Recipe(adventures.rafting, (*EVERYONE, PEACOCK), hats=True)
PADDLING = Recipe(exploits.paddling, SITTERS, hats=True)
LILY_PAD = Recipe(exploits.on_a_lily_pad, EVERYONE, hats=True)
FERRIED = Recipe(exploits.on_a_crocodile, (*APES, *HEAVIES, *BIRDS, FROG, *THINGS), hats=True)
LIFEBUOY = Recipe(travel.in_a_lifebuoy, (*APES, *HEAVIES, *THINGS), hats=True)
SURFING = Recipe(travel.surfing, EVERYONE, hats=True)
