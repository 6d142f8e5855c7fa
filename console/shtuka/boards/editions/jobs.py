"""What the console asks its worker to do about an edition, and what it is told."""

from enum import StrEnum, auto

from shtuka.boards.editions.edition import Edition
from shtuka.boards.source import Fragment
from shtuka.value import Value


class Purpose(StrEnum):
    SPARE = auto()
    OFFER = auto()
    """A spare that phones list among their PDFs."""
    PLAYED = auto()
    PLAYED_ON_PAPER = auto()


class Job(Value):
    edition: Edition
    purpose: Purpose


class Problem(StrEnum):
    NEWER = auto()
    """Its file is from a newer release, whose board this one might not make."""
    FAILED = auto()


class Made(Value):
    fragments: tuple[Fragment, ...] = ()
    problem: Problem | None = None
    was_damaged: bool = False
    written: bool = False
    """False on a full or read-only disk. It can be played all the same."""
