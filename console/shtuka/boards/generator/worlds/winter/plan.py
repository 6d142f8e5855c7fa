"""What may happen where in an edition of the mountain."""

from shtuka.boards.generator.editions import hats
from shtuka.boards.generator.editions.hideouts import CLOUD, ROCK
from shtuka.boards.generator.editions.plan import Nook, Plan, Procession, Zone, area, points
from shtuka.boards.generator.world import Ground
from shtuka.boards.generator.worlds.castle.cast import BAT, OWL
from shtuka.boards.generator.worlds.farm.cast import DOVE, HOT_AIR_BALLOON
from shtuka.boards.generator.worlds.seaside.cast import BALLOON, HELICOPTER, RABBIT
from shtuka.boards.generator.worlds.winter import cast, guests, hideouts
from shtuka.boards.generator.worlds.winter import recipes as r
from shtuka.boards.generator.worlds.winter.scenery import paint_scenery

_IN_THE_AIR = (*[guests.SNOWFLAKE] * 3, guests.FLYING_OWL, DOVE, BALLOON, HELICOPTER)
_FOLK = (*r.EVERYONE, RABBIT)

SKY = Zone(
    "sky",
    Ground.AIR,
    [
        points(
            "0,0 1200,0 1200,284 840,300 790,270 690,250 580,226 400,160"
            " 296,96 290,40 200,50 110,50 90,76 0,90"
        )
    ],
    [
        r.WINGED,
        r.BALLOONS,
        r.PARACHUTING,
        r.RAINING,
        r.SLEIGH,
        r.STAR,
        r.MOON,
        r.SNOWFLAKE,
        r.DELIVERING,
    ],
    bystanders=_IN_THE_AIR,
    hideouts=[CLOUD],
    hiders=r.SITTERS,
    giants=[HOT_AIR_BALLOON, guests.SNOWFLAKE],
)
SLOPES = Zone(
    "slopes",
    Ground.LAND,
    [
        points(
            "60,108 100,94 130,64 176,62 212,100 212,120 290,120 400,204 560,246 700,292 790,322"
            " 790,400 780,490 690,496 400,512 310,520"
            " 220,470 130,420 0,384 0,170 56,170 80,250 100,300"
            " 200,310 200,264 130,250"
        )
    ],
    [
        r.SKIING,
        r.SNOWBOARDING,
        r.SLEDGING,
        r.SNOWMOBILE,
        r.PULLING,
        r.ROLLING,
        r.SNOWBALLING,
        r.LEAPING,
        r.SHOVELLING,
        r.COCOA,
    ],
    bystanders=_FOLK,
    hideouts=[hideouts.SNOWDRIFT, hideouts.IGLOO, ROCK],
    hiders=r.SITTERS,
    nooks=[
        *(Nook("gondola", at) for at in points("448,165 546,175 848,255 948,265 1048,274")),
        Nook("lift station", (1122, 268), "left"),
        Nook("lift station", (280, 96), "right"),
        Nook("ski jump", (160, 268)),
    ],
    giants=[cast.SNOWMAN, cast.MAMMOTH, cast.POLAR_BEAR],
)
ROOFS = Zone(
    "roofs",
    Ground.LAND,
    [area(x - 20, y + 11, x + 20, y + 15) for x, y in points("850,360 942,371 1052,372 1150,357")],
    [r.CHIMNEY, r.ACCORDION, r.LIGHTS, r.DREAMING, r.JUGGLING, r.BALANCING],
    bystanders=(OWL, cast.PENGUIN, guests.FOX, guests.GINGERBREAD_MAN, guests.PRESENT),
)
VILLAGE = Zone(
    "village",
    Ground.LAND,
    [
        points("790,440 926,440 926,616 890,620 830,570 840,510 780,500"),
        points("974,450 1200,442 1200,606 974,614"),
        area(890, 516, 1010, 612),
        area(800, 340, 1200, 356),
    ],
    [
        r.GLOBE,
        r.COCOA,
        r.LIGHTS,
        r.KNITTING,
        r.JUGGLING,
        r.ACCORDION,
        r.IN_LOVE,
        r.SHOVELLING,
        r.PULLING,
        r.SNOWMOBILE,
    ],
    bystanders=_FOLK,
    hideouts=[hideouts.LOGS, hideouts.SNOWDRIFT],
    hiders=r.SITTERS,
    nooks=[Nook("clock tower", (935, 484), "left"), Nook("clock tower", (965, 484), "right")],
    giants=[guests.GINGERBREAD_MAN, guests.CHRISTMAS_TREE, guests.PRESENT],
)
WOODS = Zone(
    "woods",
    Ground.LAND,
    [
        points("0,462 130,468 140,430 220,476 180,496 0,496"),
        area(0, 562, 306, 594),
        points(
            "310,590 394,590 394,546 780,544 830,574"
            " 800,584 720,550 540,552 490,586 410,636 380,616"
        ),
    ],
    [
        r.DRYING,
        r.TOASTING,
        r.LIGHTS,
        r.DREAMING,
        r.SNOWBALLING,
        r.ROLLING,
        r.IN_LOVE,
        r.COCOA,
        r.ACCORDION,
    ],
    bystanders=(*r.BEASTS, OWL, RABBIT, cast.SNOWMAN, guests.CHRISTMAS_TREE),
    hideouts=[hideouts.LOGS, hideouts.SNOWDRIFT],
    hiders=r.SITTERS,
    nooks=[Nook("igloo", (352, 543), size=32)],
)
CAVE = Zone(
    "cave",
    Ground.LAND,
    [area(0, 686, 384, 700), area(0, 778, 398, 797)],
    [r.FROZEN, r.DREAMING, r.KNITTING, r.JUGGLING, r.TOASTING, r.BALANCING, r.COCOA],
    bystanders=(
        cast.MAMMOTH,
        cast.POLAR_BEAR,
        cast.PENGUIN,
        guests.WALRUS,
        guests.HEDGEHOG,
        guests.SOCK,
        guests.MITTEN,
    ),
    hideouts=[hideouts.CRYSTALS],
    hiders=r.SITTERS,
)
UNDER_THE_ICICLES = Zone(
    "under the icicles",
    Ground.AIR,
    [area(0, 620, 350, 660), area(0, 712, 388, 752)],
    [r.SNOWFLAKE, r.BALLOONS, r.DELIVERING, r.BUBBLE, r.SLEIGH, r.PARACHUTING],
    bystanders=(BAT, BAT, guests.SNOWFLAKE, guests.FLYING_OWL, BALLOON, DOVE),
)
LAKE = Zone(
    "lake",
    Ground.LAND,
    [points("506,596 560,566 720,568 800,596 860,636 884,720 878,798 412,798 412,690 430,652")],
    [r.SKATING, r.HOCKEY, r.FISHING, r.BALANCING, r.PULLING, r.FROZEN, r.SLEDGING],
    bystanders=(
        cast.PENGUIN,
        cast.SWAN,
        cast.POLAR_BEAR,
        guests.WALRUS,
        guests.FOX,
        cast.SNOWMAN,
        *r.THINGS,
    ),
    hideouts=[hideouts.ICE_HOLE, hideouts.IGLOO],
    hiders=r.SITTERS,
    giants=[cast.PENGUIN],
)
HOT_SPRING = Zone(
    "hot spring",
    Ground.WATER,
    [points("940,680 980,656 1200,652 1200,798 950,798 930,750")],
    [r.BATHING, r.TUB, r.DUCK, r.LIFEBUOY, r.BALANCING],
    bystanders=(
        cast.SWAN,
        cast.PENGUIN,
        guests.WALRUS,
        cast.POLAR_BEAR,
        cast.MAMMOTH,
        guests.TANGERINE,
    ),
    hideouts=[ROCK],
    hiders=r.SITTERS,
)

PLAN = Plan(
    paint_scenery,
    [SKY, SLOPES, ROOFS, VILLAGE, WOODS, CAVE, UNDER_THE_ICICLES, LAKE, HOT_SPRING],
    [
        hats.BOBBLE_HAT,
        guests.EARFLAP_HAT,
        hats.CROWN,
        hats.TOP_HAT,
        hats.SOMBRERO,
        hats.HORNED_HELMET,
    ],
    [
        Procession(
            [cast.PENGUIN, cast.SWAN],
            Ground.LAND,
            points("440,780 500,712 600,704 700,620 780,604"),
        ),
        Procession(
            [guests.HEDGEHOG, cast.PENGUIN, guests.GINGERBREAD_MAN],
            Ground.LAND,
            points("690,410 600,396 500,310 400,296 320,220"),
        ),
        Procession([cast.DEER], Ground.AIR, points("1150,30 1080,100 1000,112 900,108 830,160")),
    ],
)
