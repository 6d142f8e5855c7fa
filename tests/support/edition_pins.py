"""People have printed these editions. Add lines; never change one."""

import hashlib

import msgspec

from shtuka.art.emoji import emoji_path
from shtuka.boards.builtin.layout import Emoji
from shtuka.boards.editions.edition import Edition, Level
from shtuka.boards.generator.editions.survey import recipes_of, samples

PINS = {
    Edition("farm", 1, Level.EASY): "d5b268d67eefebd7c810518ca43d863b",
    Edition("farm", 1, Level.NORMAL): "ee03e319e326bf03ffc4303d7c998ad5",
    Edition("farm", 1, Level.HARD): "8be12b56aab6626fdaa0a995bf148ead",
    Edition("seaside", 2, Level.NORMAL): "fdd334e99b308447240f372c5aa98f3e",
    Edition("space", 77, Level.EASY): "b2d6f6f19471fc2209987500ee4ee701",
    Edition("castle", 9999, Level.HARD): "f7063af48d21bde8ecc04cf4a46d1ccd",
    Edition("kitchen", 500, Level.NORMAL): "66463ece66379f479be9cea79727f85d",
    Edition("winter", 1234, Level.EASY): "b3acded759d6b68358ba1d5944daaf36",
    Edition("circus", 4096, Level.HARD): "a7134013cdab6d424ec8b4bd872ae695",
    Edition("jungle", 31, Level.NORMAL): "894c2de00378d6aafdf642226bbe9c17",
}
# One edition uses few of a world's recipes, so these cover them all.
PLAN_PINS = {
    "farm": "c271196ca0bd5d5abe2ab9f3be6f012d",
    "seaside": "c80abb69885234ba01de2a47fdb5f3e6",
    "space": "37d52ce288f25d328d3b93c847da9029",
    "castle": "f53f7b07c72ebb8a3f5bad7cd0fd22d6",
    "kitchen": "8090e6cfad4d4fb7874ff16db3da418a",
    "winter": "179c5154ce181bed00998d25b4ac8d40",
    "circus": "6edbf4628f62701a6633bf88d546de2a",
    "jungle": "90c61b6680a1a234626f07544a85b4e6",
}


def fingerprint(layout):
    """Covers the layout and every illustration that it draws."""
    parts = (part for each in (*layout.vignettes, *layout.extras) for part in each.parts)
    emoji = sorted({part.emoji for part in parts if isinstance(part, Emoji)})
    art = b"".join(emoji_path(each).read_bytes() for each in emoji)
    return hashlib.sha256(msgspec.json.encode(layout) + art).hexdigest()[:32]


def plan_fingerprint(plan):
    """Covers every zone, and every figure in every recipe."""
    castings = (each for recipe in recipes_of(plan) for each in samples(recipe, plan))
    events = [(each.event.sketch, each.event.descriptions, each.event.shows) for each in castings]
    zones = [
        (zone.ground, zone.areas, zone.nooks, [each.body for each in zone.giants])
        for zone in plan.zones
    ]
    files = [(each.route, [one.body for one in each.figures]) for each in plan.processions]
    return hashlib.sha256(msgspec.json.encode((events, zones, files))).hexdigest()[:32]
