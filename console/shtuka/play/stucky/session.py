"""A game of Stucky at this table, as it is saved."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, Literal

from msgspec import Meta

from shtuka.checks import ensure, one_of
from shtuka.engine.phones.pairings import PhoneOwner, owner_key
from shtuka.engine.saving.preferences import Override
from shtuka.engine.saving.records import Document, Seconds
from shtuka.engine.seats import ANIMALS, BANKS, SEATS, Name, Player
from shtuka.engine.views import Face, face_of
from shtuka.games.stucky import Game
from shtuka.games.stucky.bots import BOTS
from shtuka.games.stucky.consistency import check_game
from shtuka.games.stucky.layout import PLAYERS
from shtuka.translations import _
from shtuka.value import replace

BOT = 1
"""The console always takes the foot end."""
_PLAYER: Any = Literal[0, 1]
REGULARS = (Player(animal=0, seat=1), Player(animal=6, seat=7))


class Pace(StrEnum):
    GENTLE = "gentle"
    STEADY = "steady"
    BRISK = "brisk"
    FIERCE = "fierce"

    @property
    def seconds(self) -> float:
        """About how long a bot takes over a move in Speed."""
        return {Pace.GENTLE: 4.0, Pace.STEADY: 2.5, Pace.BRISK: 1.6, Pace.FIERCE: 0.9}[self]


@dataclass(frozen=True)
class Options:
    bot: str | None = None
    names: tuple[Name, Name] = ("", "")
    """Of the Fox and the Penguin, who play when there are no `people`."""
    open_hands: bool = False
    face_to_face: bool = False
    pace: Pace = Pace.STEADY
    decks: int = 2
    """For Speed."""
    people: tuple[Player, ...] = ()
    """At the head end and the foot end. A bot takes the second one's place, and their colour."""

    def check(self) -> None:
        one_of((*BOTS, None), self.bot, "bot")
        one_of((1, 2), self.decks, "decks")
        one_of((0, len(PLAYERS)), len(self.people), "number of people")

    def person(self, player: int) -> Player:
        if not self.people:
            return replace(REGULARS[player], name=self.names[player])
        person = self.people[player]
        if player and person.seat == self.people[0].seat:
            # Team-mates share a seat, but rivals need a colour and a tone each.
            return replace(person, seat=(person.seat + 3) % len(SEATS) + 1)
        return person

    def is_bot(self, player: int | None) -> bool:
        return self.bot is not None and player == BOT

    def owner_key(self, player: int) -> str:
        return owner_key(self.person(player))

    def player_of(self, owner: str) -> int:
        return [self.owner_key(player) for player in PLAYERS].index(owner)

    def phone_owners(self) -> list[PhoneOwner]:
        return [PhoneOwner(self.person(p), BANKS[p]) for p in PLAYERS if not self.is_bot(p)]

    def face(self, player: int) -> Face:
        face = face_of(self.person(player))
        if self.bot is not None and player == BOT:
            return Face("🤖", bot_name(self.bot), face.colour)
        return face


def bot_name(bot: str) -> str:
    return {"random": _("Rookie"), "greedy": _("Greedy"), "expert": _("Expert")}[bot]


@dataclass(frozen=True)
class Session:
    key: str
    options: Options
    game: Game
    earlier: tuple[Game, ...] = ()
    """What undo can go back to: the states since a card was last revealed."""
    quiet_seconds: Seconds = 0.0
    """In Speed, the time played since a piece was taken or a site created."""
    guided: bool = False
    undone: tuple[Game, ...] = ()
    """What undo has left since the last move, the latest last."""
    phones_given_up: tuple[str, ...] = ()
    """Their hands are played on the console. They are their players' again in the next game."""

    def check(self) -> None:
        self.options.check()
        for game in (self.game, *self.earlier, *self.undone):
            check_game(game)
            ensure(game.speed == self.game.speed, "undo leads to another game")

    def without_phones(self) -> "Session":
        """For a backup, which names no phone."""
        return replace(self, phones_given_up=())


HAS_PLAYED = Document("stucky.has-played", 1, bool)
_ANIMAL: Any = Annotated[int, Meta(ge=0, lt=len(ANIMALS))]
LINEUP: Document[tuple[int, int]] = Document("stucky.lineup", 1, tuple[_ANIMAL, _ANIMAL])
"""The animals at the two ends, for both games."""


class SaveKeys:
    """The documents of one of the two games."""

    def __init__(self, game: str) -> None:
        self.game = game
        self.session = Document(f"{game}.game", 1, Session, lists=("earlier",))
        self.options = Document(f"{game}.options", 1, Override[Options])
        self.last_winner: Document[int] = Document(f"{game}.last-winner", 1, _PLAYER)
        self.last_rival = Document(f"{game}.last-rival", 1, str)
        """The bot that had the foot end in the last game; empty for a person."""

    def all(self) -> list[Document[Any]]:
        return [self.session, self.options, self.last_winner, self.last_rival, HAS_PLAYED, LINEUP]
