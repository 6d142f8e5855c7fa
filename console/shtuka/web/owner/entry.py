"""How a browser becomes the owner's, and how it is known afterwards."""

import hashlib
import secrets
import time
import unicodedata

import msgspec
from aiohttp import web

from shtuka.engine.owner.access import CODE_DIGITS, OWNER_PATH, is_same
from shtuka.engine.owner.errands import Enter
from shtuka.translations import _
from shtuka.web.limits import TokenBuckets
from shtuka.web.owner import limits, transfers
from shtuka.web.owner.answers import RefusedError, json_answer
from shtuka.web.owner.link import ConsoleLink

COOKIE = "shtuka-owner"
_COOKIE_SECONDS = 7 * 86400
"""So that it outlasts a closed browser. The console decides how long it works."""
_DEVICES = {
    **{name: name for name in ("iPhone", "iPad", "Android", "Windows")},
    **{"Macintosh": "Mac", "CrOS": "Chromebook", "Linux": "Linux"},
}


class _Typed(msgspec.Struct):
    code: str


class Entry:
    def __init__(self, link: ConsoleLink) -> None:
        self._link = link
        self._tries = TokenBuckets(limits.ENTRIES)

    def is_the_owners(self, request: web.Request) -> bool:
        digest, secret = self._link.snapshot.digest, request.cookies.get(COOKIE)
        return bool(digest and secret and is_same(_digest(secret), digest))

    async def enter(self, request: web.Request) -> web.Response:
        if not self._tries[request.remote].take(time.monotonic()):
            raise RefusedError(429, _("Too many tries. Wait a moment."))
        body = await transfers.read_small(request, limits.MAX_CODE_BYTES)
        try:
            code = _tidy(msgspec.json.decode(body, type=_Typed).code)
        except (msgspec.DecodeError, UnicodeError):
            raise web.HTTPBadRequest from None
        secret = secrets.token_urlsafe(32)
        errand = Enter(code, _digest(secret), _device(request))
        # With no code on show, a stranger's request never reaches the engine.
        if not (self._link.snapshot.key and await self._link.ask(errand)):
            raise RefusedError(403, self._why_not(code))
        response = json_answer({"value": None})
        response.set_cookie(
            COOKIE,
            secret,
            max_age=_COOKIE_SECONDS,
            path=f"{OWNER_PATH}/",
            httponly=True,
            samesite="Strict",
        )
        return response

    def _why_not(self, code: str) -> str:
        if self._link.snapshot.key and len(code) <= CODE_DIGITS:
            return _("That is not the console's number. If it shows none, ask it for a new code.")
        return _("This code is used or too old. Ask the console for a new one.")


def _tidy(code: str) -> str:
    """Without the spaces or dashes that people type between digits."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code)))


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _device(request: web.Request) -> str:
    """For the console's screen, so in our own words."""
    agent = request.headers.get("User-Agent", "")
    kind = next((name for sign, name in _DEVICES.items() if sign in agent), None)
    return f"{kind} ({request.remote})" if kind else str(request.remote)
