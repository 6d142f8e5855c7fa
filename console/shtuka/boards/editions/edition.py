"""What names an edition: a world, a number and a level."""

from enum import StrEnum

from shtuka.value import Value

NUMBERS = range(1, 10_000)


class Level(StrEnum):
    """The values are part of stored keys."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Edition(Value):
    world: str
    """The key of the built-in board."""
    number: int
    level: Level = Level.NORMAL

    @property
    def key(self) -> str:
        return f"{self.world}-{self.number}-{self.level}"
