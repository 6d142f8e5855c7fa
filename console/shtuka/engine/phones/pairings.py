"""Which phone belongs to which player."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta

from shtuka.engine.input.inputs import ServerAddress
from shtuka.engine.saving.records import Document
from shtuka.engine.saving.save_queue import SaveQueue
from shtuka.engine.seats import Player
from shtuka.engine.views import Face, face_of
from shtuka.value import Value, replace

TV_PREFIX = "tv:"
TV_PATH, JOIN_PATH = "/pair", "/join"
"""The short addresses, which need no code."""
BADGES = "🍉🎈🌵🚀🎩🍄🔔🌈🍋⚓🎲🍩🔑🌻🚲🎸"


class PhoneOwner(Value):
    """A player, as somebody whom a phone can belong to."""

    player: Player
    seats: Collection[int]
    """Any of them confirms the phone."""

    @property
    def key(self) -> str:
        return owner_key(self.player)

    @property
    def face(self) -> Face:
        return face_of(self.player)


class Claim(Value):
    phone: str
    badge: str
    """Shown on both the phone and the console, so that nobody confirms a stranger's phone."""


@dataclass(frozen=True)
class Pairings:
    code: Annotated[str, Meta(pattern=r"^[0-9A-Za-z_-]{1,64}$")]
    phones: Mapping[str, str] = field(default_factory=dict)
    """By their owners' keys."""
    address: Annotated[str, Meta(max_length=15)] | None = None
    """Of this computer, if the host has chosen one."""


PHONES = Document("phones", 1, Pairings)


def owner_key(player: Player) -> str:
    """The same in every game."""
    return f"player:{player.animal}"


def is_tv(phone: str) -> bool:
    return phone.startswith(TV_PREFIX)


class PhonePairings:
    def __init__(self, saves: SaveQueue, new_code: Callable[[], str]) -> None:
        self.connected: set[str] = set()
        self.claims: dict[str, Claim] = {}
        """By owner, the oldest first. A `Visit` is listed under its own name."""
        self.verdicts: dict[str, bool] = {}
        """Of the visits, until they have been told."""
        self.asked_at = -math.inf
        """When a phone last changed which claim is the oldest."""
        self.address: ServerAddress | None = None
        self._saves = saves
        self._new_code = new_code
        self._claims_made = 0

    @property
    def _saved(self) -> Pairings | None:
        return self._saves.load(PHONES)

    @property
    def code(self) -> str | None:
        """None while phones are off."""
        return self._saved.code if self._saved else None

    @property
    def by_owner(self) -> Mapping[str, str]:
        return self._saved.phones if self._saved else {}

    @property
    def oldest_claim(self) -> Claim | None:
        return next(iter(self.claims.values()), None)

    @property
    def chosen_address(self) -> str | None:
        return self._saved.address if self._saved else None

    @property
    def has_tv(self) -> bool:
        return any(map(is_tv, self.connected))

    def choose_address(self, address: str) -> None:
        if saved := self._saved:
            self._saves.save(PHONES, replace(saved, address=address))

    def switch_on(self) -> None:
        if self.code is None:
            self._saves.save(PHONES, Pairings(self._new_code()))

    def switch_off(self) -> None:
        self._saves.save(PHONES, None)
        self.connected.clear()
        self.claims.clear()
        self.verdicts.clear()
        self.address = None

    def has_phone(self, owner: str) -> bool:
        """True for a sleeping phone too, or the console would show its secrets to all."""
        return owner in self.by_owner

    def is_present(self, owner: str) -> bool:
        return self.by_owner.get(owner) in self.connected

    def owns(self, phone: str, owner: str) -> bool:
        return self.by_owner.get(owner) == phone

    def claim(self, phone: str, owner: str) -> None:
        """While one phone's claim to a player waits to be confirmed, others are ignored."""
        if owner not in self.claims:
            self.withdraw(phone)
            self.claims[owner] = Claim(phone, BADGES[self._claims_made % len(BADGES)])
            self._claims_made += 1

    def withdraw(self, phone: str) -> None:
        self.claims = {key: claim for key, claim in self.claims.items() if claim.phone != phone}

    def visit(self, phone: str, badge: str) -> None:
        self.claims[phone] = Claim(phone, badge)

    def answer_visit(self, phone: str, yes: bool) -> None:
        self.withdraw(phone)
        self.verdicts[phone] = yes

    def hang_up(self, phone: str) -> None:
        self.connected.discard(phone)
        self.verdicts.pop(phone, None)
        self.withdraw(phone)

    def short_address(self, path: str) -> str:
        """Empty until the server can be reached."""
        url = self.address.url if self.address else None
        return urlsplit(url).netloc + path if url else ""

    def pair(self, phone: str, owner: str) -> None:
        """A player has one phone, and a phone has one player."""
        self.withdraw(phone)
        others = {other: theirs for other, theirs in self.by_owner.items() if theirs != phone}
        self._write({**others, owner: phone})

    def restore(self, earlier: Mapping[str, str]) -> None:
        """Gives back the phones that have not been paired anew."""
        now = self.by_owner
        self._write({**{key: p for key, p in earlier.items() if p not in now.values()}, **now})

    def release(self, unwanted: Callable[[str], bool]) -> None:
        """Of owners. A visit is nobody's yet, and keeps waiting."""
        claims = self.claims.items()
        self.claims = {key: c for key, c in claims if key == c.phone or not unwanted(key)}
        self._write({key: phone for key, phone in self.by_owner.items() if not unwanted(key)})

    def _write(self, phones: Mapping[str, str]) -> None:
        if saved := self._saved:
            self._saves.save(PHONES, replace(saved, phones=phones))
