"""People have printed these editions. Add lines; never change one."""

import hashlib

import msgspec

from shtuka.art.emoji import emoji_path
from shtuka.boards.builtin.layout import Emoji
from shtuka.boards.editions.edition import Edition, Level
from shtuka.boards.generator.editions.survey import recipes_of, samples

PINS = {
    Edition("farm", 1, Level.EASY): "b1f5b83e2c298e45f12b2ff533221f0e",
    Edition("farm", 1, Level.NORMAL): "f39ebff6f6e820deac33f585b538f808",
    Edition("farm", 1, Level.HARD): "77c029c1b03d4f55ead19171690b44d5",
    Edition("seaside", 2, Level.NORMAL): "a36ef25de1b422b3f93aa30ec5effc46",
    Edition("space", 77, Level.EASY): "22f5c5e900604f2d24189a3d6c1a8445",
    Edition("castle", 9999, Level.HARD): "f7063af48d21bde8ecc04cf4a46d1ccd",
    Edition("kitchen", 500, Level.NORMAL): "869e1eb847c29e7b97bad2ceb7fe3f39",
    Edition("winter", 1234, Level.EASY): "a22030bc3439c3e07760ae5b52f5fb04",
    Edition("circus", 4096, Level.HARD): "a7134013cdab6d424ec8b4bd872ae695",
    Edition("jungle", 31, Level.NORMAL): "7658bf64af3184baf6aa0537966d8b57",
}
# One edition uses few of a world's recipes, so these cover them all.
PLAN_PINS = {
    "farm": "db956d7d13411f581535ef4797566fae",
    "seaside": "9468abc2e1ef331238754c452df97038",
    "space": "dcd18cd2678ac033369bb97ff5f32010",
    "castle": "f53f7b07c72ebb8a3f5bad7cd0fd22d6",
    "kitchen": "b03b171d68cd5aba5600c1bec1192fc2",
    "winter": "e5f2ecc2e3180e746827fc09f4ebf631",
    "circus": "6edbf4628f62701a6633bf88d546de2a",
    "jungle": "4c85b99b7341d16ccad94f89eda5f1c2",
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
