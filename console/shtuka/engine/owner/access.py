"""Who may use the owner's page: a code that works once, and then one browser until it is idle."""

import hmac
import math
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated

from msgspec import Meta

from shtuka.engine.flow import Flow
from shtuka.engine.input.inputs import ServerAddress
from shtuka.engine.phones.pairings import PhonePairings
from shtuka.engine.saving.records import Document
from shtuka.engine.saving.save_queue import SaveQueue
from shtuka.value import Value, replace

OWNER_PATH = "/owner"
CODE_SECONDS = 5 * 60
CODE_DIGITS = 6
MOST_GUESSES = 5
"""At the digits, from all browsers together."""
IDLE_SECONDS = 30 * 60
FAREWELL_SECONDS = 60.0
"""The server stays up this long after access ends, so that an open page can be told."""
_SAVE_EVERY = 60.0


@dataclass(frozen=True)
class OwnerSession:
    digest: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$")]
    """Of the browser's secret, which the console itself never has."""
    device: Annotated[str, Meta(max_length=40)]
    active_at: float
    """On the wall clock, which is all that a restarted console can go by."""
    address: Annotated[str, Meta(max_length=15)] | None = None


OWNER_SESSION = Document("owner.session", 1, OwnerSession)


class OneTimeCode(Value):
    key: str
    """In the QR code."""
    digits: str
    """To type instead."""
    expires_at: float
    guesses_left: int = MOST_GUESSES


def is_same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


class OwnerAccess:
    def __init__(
        self,
        flow: Flow,
        saves: SaveQueue,
        phones: PhonePairings,
        new_key: Callable[[], str],
        wall_clock: Callable[[], float],
    ) -> None:
        self.code: OneTimeCode | None = None
        self.address: ServerAddress | None = None
        """With the code's key in its `url`, if there is a code."""
        self.has_ended = False
        """A browser has lost its access since the last code was offered."""
        self._flow = flow
        self._saves = saves
        self._phones = phones
        self._new_key = new_key
        self._wall_clock = wall_clock
        self._serve_until = -math.inf
        self._active_at = flow.now
        self._chosen_address: str | None = None
        if session := self.session:
            # A clock that has gone back says nothing about how long the console was off.
            self._active_at -= abs(wall_clock() - session.active_at)
            self._chosen_address = session.address
            if self._idle_at <= flow.now:
                saves.save(OWNER_SESSION, None)

    @property
    def session(self) -> OwnerSession | None:
        return self._saves.load(OWNER_SESSION)

    @property
    def needs_the_server(self) -> bool:
        return bool(self.code or self.session) or self._flow.now < self._serve_until

    @property
    def chosen_address(self) -> str | None:
        return self._chosen_address

    def choose_address(self, address: str) -> None:
        """There is one server, so the guests' phones move too."""
        self._chosen_address = address
        self._phones.choose_address(address)

    def offer_code(self) -> None:
        """In place of any earlier one."""
        self.has_ended = False
        number = int.from_bytes(sha256(self._new_key().encode()).digest()) % 10**CODE_DIGITS
        digits = str(number).zfill(CODE_DIGITS)
        self.code = OneTimeCode(self._new_key(), digits, self._flow.now + CODE_SECONDS)

    def withdraw_code(self) -> None:
        if self.code:
            self.code = None
            self._serve_until = self._flow.now + FAREWELL_SECONDS

    def enter(self, given: str, digest: str, device: str) -> bool:
        """The right key or digits make this browser the owner's, in place of any other."""
        if (code := self.code) is None:
            return False
        if is_same(given, code.key) or (code.guesses_left and is_same(given, code.digits)):
            self.withdraw_code()
            self._active_at = self._flow.now
            session = OwnerSession(digest, device, self._wall_clock(), self._chosen_address)
            self._saves.save(OWNER_SESSION, session)
            return True
        # Guessing uses up only the digits, or a guest could keep the owner out.
        if len(given) == CODE_DIGITS:
            self.code = replace(code, guesses_left=max(0, code.guesses_left - 1))
        return False

    def note_activity(self) -> None:
        if session := self.session:
            self._active_at = self._flow.now
            if abs((now := self._wall_clock()) - session.active_at) >= _SAVE_EVERY:
                session = replace(session, active_at=now, address=self._chosen_address)
                self._saves.save(OWNER_SESSION, session)

    def end(self) -> None:
        self.has_ended = True
        self._saves.save(OWNER_SESSION, None)
        self._serve_until = self._flow.now + FAREWELL_SECONDS

    def advance(self) -> None:
        """Ends whatever has run out."""
        now = self._flow.now
        if self.code and now >= self.code.expires_at:
            self.withdraw_code()
        if (session := self.session) and (now >= self._idle_at or self._has_slept(session)):
            self.end()
        if not self.needs_the_server:
            self.address = self._chosen_address = None
        elif chosen := self._phones.chosen_address:
            self._chosen_address = chosen

    def next_deadline(self, now: float) -> float:
        return min(
            self.code.expires_at if self.code else math.inf,
            self._idle_at if self.session else math.inf,
            self._serve_until if now < self._serve_until else math.inf,
        )

    def _has_slept(self, session: OwnerSession) -> bool:
        """The engine's own clock stands still while a laptop sleeps."""
        return self._wall_clock() - session.active_at > IDLE_SECONDS + _SAVE_EVERY

    @property
    def _idle_at(self) -> float:
        return self._active_at + IDLE_SECONDS
