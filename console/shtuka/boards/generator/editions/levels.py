"""What makes an edition easy or hard. Sizes are in board units, of which a cell has 100."""

from dataclasses import dataclass

from shtuka.boards.editions.edition import Level

LARGEST = 90


@dataclass(frozen=True)
class Difficulty:
    smallest: float
    """A fragment's longer side."""
    skew: float
    """From 0, with sizes spread evenly, to 1, with most of them small."""
    legibility: float
    """How many times the least legible size every named figure must be."""
    family: tuple[int, int]
    """The fewest and most tasks among look-alikes."""
    hats: float
    """The share of families that wear hats, of those that can."""
    decoys: int
    bystanders: int
    bystanders_hats: float
    tasks_in_nooks: int
    squeeze: float = 1
    """The share of its least size that a fragment may have in a cell where nothing else fits."""


DIFFICULTIES = {
    Level.EASY: Difficulty(54, 0.4, 1.6, (2, 3), 0.5, 0, 70, 0, 0, squeeze=0.8),
    Level.NORMAL: Difficulty(29, 0.1, 1, (3, 4), 0.6, 24, 165, 0.15, 3),
    Level.HARD: Difficulty(28, 0.6, 0.95, (4, 5), 0.9, 45, 220, 0.45, 6),
}
