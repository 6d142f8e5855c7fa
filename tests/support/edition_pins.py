"""People have printed these editions. Add lines; never change one."""

import hashlib

import msgspec

from shtuka.art.emoji import emoji_path
from shtuka.boards.builtin.layout import Emoji
from shtuka.boards.editions.edition import Edition, Level
from shtuka.boards.generator.editions.survey import recipes_of, samples

PINS = {
    Edition("farm", 1, Level.EASY): "81f8b296774d7397a5c2d659c7d7a09b",
    Edition("farm", 1, Level.NORMAL): "0e2bad403749efe7de97641b38955a5c",
    Edition("farm", 1, Level.HARD): "57a7b4b0982069bb1882e7c7b344bb0a",
    Edition("seaside", 2, Level.NORMAL): "b0966e7c7271a10ca452ff45b172a6a9",
    Edition("space", 77, Level.EASY): "4fe9e0b0f5427824d794be84f64a6025",
    Edition("castle", 9999, Level.HARD): "b73767002522ea2edd74219d3bf15005",
    Edition("kitchen", 500, Level.NORMAL): "576062023b953247f6bbf886f64ebad9",
    Edition("winter", 1234, Level.EASY): "fb93c4945790df2de61cf0bffdd0f9f5",
    Edition("circus", 4096, Level.HARD): "176246691cfa659cec951aa6cb4812e2",
    Edition("jungle", 31, Level.NORMAL): "36a179b39459ee495497e4d6ed5a5f96",
}
# One edition uses few of a world's recipes, so these cover them all.
PLAN_PINS = {
    "farm": "385c8ab6e3019d2a20e715dd49d8e73a",
    "seaside": "b5195fcd982b60712ebb54bfb69e6865",
    "space": "2fc1a0f8270037c9d65a84f898ee4ad6",
    "castle": "2e3867033159b34a12793ad25b2ab213",
    "kitchen": "35a87e03ca23c15d199dde477a62abab",
    "winter": "6752920e66ea70013ba934319da0cf57",
    "circus": "d48ba7861429592cc90f177f4521df81",
    "jungle": "4ae1e63b492d63370b88156fdfe7ba00",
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
