"""What is saved between evenings, and the interface of a store."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any, Generic, Protocol, TypeVar

import msgspec

T = TypeVar("T")

RECENT_GAMES = 20

# Bounds like these are checked when a document is decoded.
Seconds = Annotated[float, msgspec.Meta(gt=-1, lt=1e9)]
Points = Annotated[int, msgspec.Meta(gt=-100_000, lt=100_000)]


@dataclass(frozen=True)
class Standing:
    """One pawn's finish. `names` are as shown then: one player, or a team's members."""

    names: tuple[str, ...]
    icon: str
    score: int
    won: bool


class RecordKind(StrEnum):
    FASTEST_GRAB = "fastest-grab"
    CLOSEST_RACE = "closest-race"
    HIGHEST_SCORE = "highest-score"

    @property
    def lower_is_better(self) -> bool:
        return self is not RecordKind.HIGHEST_SCORE


@dataclass(frozen=True)
class Record:
    kind: RecordKind
    value: float
    """Seconds, or points."""
    holder: str
    icon: str


@dataclass(frozen=True)
class Result:
    key: str
    """Unique to one game played. Saving the same key again replaces the result in place."""
    game: str
    standings: tuple[Standing, ...]
    feats: tuple[Record, ...] = ()
    board: str | None = None


@dataclass(frozen=True)
class Document(Generic[T]):
    """A named, versioned snapshot of immutable dataclasses."""

    name: str
    version: int
    shape: type[T] = field(compare=False)
    lists: tuple[str, ...] = field(default=(), compare=False)
    """Paths of long lists, such as "game/deck". Only the items that change are written."""
    oldest: int | None = field(default=None, compare=False)
    """The first version with this shape. A value is saved as its `least_version`, if it has one."""

    def version_for(self, value: object) -> int:
        return getattr(value, "least_version", self.version)

    def reads(self, version: int) -> bool:
        return (self.oldest or self.version) <= version <= self.version

    def decode(self, json: bytes) -> T:
        """Raises ValueError if it cannot be true. A shape's `check` method has the last word."""
        value = msgspec.json.decode(json, type=self.shape)
        check(value)
        return value


def check(value: object) -> None:
    if method := getattr(value, "check", None):
        method()


@dataclass(frozen=True)
class Changes:
    """One transaction. A value of None deletes the document, or withdraws the result."""

    documents: Mapping[Document[Any], object | None] = field(default_factory=dict)
    results: Mapping[str, Result | None] = field(default_factory=dict)
    kept: Mapping[Document[Any], object] = field(default_factory=dict)
    """Values to set aside, where a person can find them."""
    after_reload: bool = False
    """The engine has handled `Reloaded`, so nothing here stems from older documents."""


class Store(Protocol):
    def load(self, document: Document[T]) -> T | None:
        """As it was at start-up or at `Reloaded`. None if it is missing or cannot be true."""

    def records(self, game: str) -> Sequence[Record]:
        """The best record of each kind among committed results. Never waits for the disk."""

    def recent(self) -> Sequence[Result]:
        """The last RECENT_GAMES results, the latest first. Never waits for the disk."""

    def save(self, ticket: int, changes: Changes) -> None:
        """Start a commit and return at once. `Saved` reaches the engine when it is over."""
