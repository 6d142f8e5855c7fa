"""Random choices that come out the same in every version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Python promises a repeatable sequence for `random()` alone, so all else is made from that."""

    def __init__(self, seed: str) -> None:
        self.random = Random(seed).random

    def happens(self, probability: float) -> bool:
        return self.random() < probability

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def near_zero(self, spread: float) -> float:
        """Roughly normal, with this standard deviation."""
        return 2 * spread * (self.random() + self.random() + self.random() - 1.5)

    def randint(self, low: int, high: int) -> int:
        return low + int((high - low + 1) * self.random())

    def choice(self, options: Sequence[T]) -> T:
        return options[self.randint(0, len(options) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())
