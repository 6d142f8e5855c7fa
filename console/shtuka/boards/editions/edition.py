"""What names an edition: a world, a number and a level."""

import re
from collections.abc import Container
from enum import StrEnum
from functools import lru_cache
from random import Random

from shtuka.translations import _, current_language
from shtuka.value import Value

NUMBERS = range(1, 10_000)

LATIN_COLUMNS = "ABCDEFGHJKLM"
"""Layouts, decks and the record of seen tasks use these in every language."""
CYRILLIC_COLUMNS = "АГДЖИЛПФЦШЮЯ"
"""None looks like a digit, or like a Latin letter of another column. The pairs that are most often
misheard or misread (Б П, Д Т, Г К, Ш Щ, И Ы) have one letter each."""
COLUMNS = {"en": LATIN_COLUMNS, "ru": CYRILLIC_COLUMNS}


class Level(StrEnum):
    """The values are part of stored keys."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


_KEY = re.compile(rf"([a-z][a-z0-9]*)-([1-9][0-9]{{0,3}})-({'|'.join(Level)})")


class Edition(Value):
    world: str
    """The key of the built-in board."""
    number: int
    level: Level = Level.NORMAL

    @property
    def key(self) -> str:
        return f"{self.world}-{self.number}-{self.level}"

    @property
    def label(self) -> str:
        """What follows the world's title."""
        text = {
            Level.EASY: _("easy edition {number}"),
            Level.NORMAL: _("normal edition {number}"),
            Level.HARD: _("hard edition {number}"),
        }[self.level]
        return text.format(number=self.number)


@lru_cache(maxsize=4096)
def edition_of(key: str) -> Edition | None:
    """None for the key of any other kind of board."""
    found = _KEY.fullmatch(key)
    return Edition(found[1], int(found[2]), Level(found[3])) if found else None


def unused_edition(world: str, level: Level, used: Container[str], rng: Random) -> Edition:
    """One whose key is not among those `used`, unless they all are."""
    start = rng.randrange(len(NUMBERS))
    for step in range(len(NUMBERS)):
        edition = Edition(world, NUMBERS[(start + step) % len(NUMBERS)], level)
        if edition.key not in used:
            break
    return edition


def level_name(level: Level) -> str:
    return {Level.EASY: _("Easy"), Level.NORMAL: _("Normal"), Level.HARD: _("Hard")}[level]


def edition_columns() -> str:
    """By the console's language, never one player's: the whole table calls the same letters."""
    return COLUMNS[current_language()]
