"""What the server allows. A device is one network address; a phone is one page's token."""

from dataclasses import dataclass

from cachetools import LRUCache


@dataclass(frozen=True)
class Rate:
    per_second: float
    at_once: int


MAX_PHONES = 32
MAX_PHONES_PER_DEVICE = 16
"""So that no one device can take the places of a full table."""
MAX_CONNECTIONS = 256
MAX_CONNECTIONS_PER_DEVICE = 48

MAX_MESSAGE_BYTES = 512
MAX_TEXT_CHARACTERS = 100
"""Of a tap's target or a name, which the engine shortens further."""
MAX_HEADER_BYTES = 4096
"""Of each line of a request."""
MAX_HEADERS = 48

MESSAGES = Rate(per_second=15, at_once=30)
"""From one phone. A faster one is disconnected."""
STROKES = Rate(per_second=60, at_once=240)
"""Instead, for the messages of a drawing. The page sends at most 30 a second of a long stroke."""
VISITS = Rate(per_second=0.05, at_once=3)
"""New badges, for one device with no code."""
MAX_VISITS = 8
VISIT_SECONDS = 8.0
"""A badge is withdrawn when its page has not reloaded for this long."""
JOINS = Rate(per_second=2, at_once=32)
"""From one device."""
REQUESTS = Rate(per_second=50, at_once=400)
"""From one device, with or without the code."""

AUTH_SECONDS = 5.0
"""For a new connection to present the code."""
IDLE_SECONDS = 15.0
"""Between two requests on one connection."""
HEARTBEAT_SECONDS = 10.0
"""A silent phone is pinged after this long, and has half as long again to answer."""
SEND_SECONDS = 10.0
"""For a phone to take a view."""
CLOSE_SECONDS = 1.0
"""For a phone to acknowledge that it is being disconnected."""

MAX_RENDERED_BYTES = 16_000_000
"""Kept in memory, of pictures and of PDFs each."""


class TokenBucket:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.at_once)
        self._counted_at: float | None = None

    def take(self, now: float) -> bool:
        if self._counted_at is not None:
            earned = (now - self._counted_at) * self._rate.per_second
            self._left = min(self._rate.at_once, self._left + earned)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class TokenBuckets(LRUCache[str | None, TokenBucket]):
    """One for each device, forgetting those that have been quiet longest."""

    def __init__(self, rate: Rate) -> None:
        super().__init__(MAX_CONNECTIONS)
        self._rate = rate

    def __missing__(self, device: str | None) -> TokenBucket:
        bucket = self[device] = TokenBucket(self._rate)
        return bucket
